op: multiplex
added_in: 3
cases:
  any-dimension:
    args: {xs: [[N, C], [N, C]], index: [N]}
    expect: {shape: [N, C]}
