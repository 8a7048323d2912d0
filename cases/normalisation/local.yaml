op: local_response_norm
added_in: 3
cases:
  any-dimension:
    matrix: {x: [[N, C, H, W], [N, C, L]]}
  empty-batch:
    args: {x: [0, 3, 2, 2], size: 1}
    expect: {shape: [0, 3, 2, 2]}
