op: sparse.softmax
added_in: 3
cases:
  any-dimension:
    each: [{x: [M, N]}, {x: [B, M, N]}]
  no-columns:
    args: {x: [3, 0]}
    expect: {shape: [3, 0]}
---
op: sparse.reshape
added_in: 3
cases:
  any-dimension:
    args: {x: [M, N]}
    each: [{shape: [N, M]}, {shape: [M*N]}, {shape: [-1, 2]}]
  empty-batch:
    args: {x: [0, 6], shape: [-1, 2, 3]}
    expect: {shape: [0, 2, 3]}
---
op: sparse.mask
added_in: 3
cases:
  any-dimension:
    each: [{x: [M, N], pattern: [M, N]}, {x: [B, M, N], pattern: [B, M, N]}]
  other-shape:
    args: {x: [0, 3], pattern: [2, 3]}
    expect: {raises: true}
---
op: sparse.sampled_addmm
added_in: 3
cases:
  any-dimension:
    args: {input: [M, N], x: [M, K], y: [K, N]}
    each: [{}, {alpha: 0.5, beta: 2}]
  empty-inner:
    args: {input: {values: [[1, 0], [0, 3]]}, x: [2, 0], y: [0, 2], beta: 2}
    expect: {value: [[2, 0], [0, 6]]}
