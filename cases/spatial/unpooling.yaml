op: lp_pool2d
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, H, W], kernel_size: [2, 1]}
    each: [{}, {p: 4, stride: [2, 1], ceil_mode: true}]
  empty-batch:
    args: {x: [0, 3, 4, 6], kernel_size: [2, 2], stride: 2}
    expect: {shape: [0, 3, 2, 3]}
---
op: max_unpool2d
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, H, W], index: [N, C, H, W], kernel_size: [2, 2]}
  empty-batch:
    args: {x: [0, 3, 2, 3], index: [0, 3, 2, 3], kernel_size: [2, 3]}
    expect: {shape: [0, 3, 4, 9]}
---
op: max_unpool1d
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, W], index: [N, C, W], kernel_size: [2]}
---
op: max_unpool3d
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C, D, 1, W], index: [N, C, D, 1, W], kernel_size: [1, 2, 2]}
