op: channel_shuffle
added_in: 3
cases:
  any-dimension:
    args: {x: [N, 2*C, H, W]}
    expect: {shape: [N, 2*C, H, W]}
