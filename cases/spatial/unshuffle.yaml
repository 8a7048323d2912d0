op: pixel_unshuffle
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, 2*H, 2*W]}
    matrix: {factor: [2, 1]}
  empty-batch:
    args: {x: [0, 3, 4, 6]}
    expect: {shape: [0, 12, 2, 3]}
