op: affine_grid
added_in: 3
cases:
  any-dimension:
    args: {theta: [N, 2, 3], size: [N, C, H, W]}
    matrix: {align_corners: [false, true]}
  empty-batch:
    args: {theta: [0, 2, 3], size: [0, 1, 3, 4]}
    expect: {shape: [0, 3, 4, 2]}
