op: fractional_max_pool2d
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [N, C, 4, 5], output_size: [2, 3]}
      - {x: [2, 2, 2*H, 2*W], output_size: [2, 2]}
      - {x: [2, 2, 4, 5], output_size: [P, Q]}
  empty-batch:
    args: {x: [0, 2, 4, 5], output_size: [2, 3]}
    expect: {shape: [0, 2, 2, 3]}
---
op: fractional_max_pool3d
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [N, C, 4, 4, 5], output_size: [2, 2, 3]}
      - {x: [1, 2, 2*D, 4, 2*W], output_size: [2, 2, 2]}
      - {x: [1, 2, 4, 4, 5], output_size: [P, 2, Q]}
  empty-batch:
    args: {x: [0, 2, 4, 4, 5], output_size: [2, 2, 3]}
    expect: {shape: [0, 2, 2, 2, 3]}
