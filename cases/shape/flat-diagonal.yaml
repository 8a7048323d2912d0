op: diagflat
added_in: 3
cases:
  any-dimension:
    matrix: {x: [[N], [M, N]]}
    expect: {shape: [0, 0]}
  only-the-offset:
    args: {x: [0, 3]}
    matrix: {offset: [2, -2]}
    expect: {shape: [2, 2], value: 0}
