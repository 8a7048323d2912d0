op: beta_entropy
added_in: 3
cases:
  any-dimension:
    args: {alpha: [M, N]}
    matrix: {beta: [[M, N], []]}
    wrt: [none, all]
    expect: {shape: [M, N]}
---
op: binomial_entropy
added_in: 3
cases:
  any-dimension:
    args: {probabilities: [M, N]}
    expect: {shape: [M, N]}
---
op: poisson_kl
added_in: 3
cases:
  any-dimension:
    args: {x: [M, N], y: [M, N]}
    wrt: [none, all]
    expect: {shape: [M, N]}
---
op: categorical_log_prob
added_in: 3
cases:
  any-dimension:
    args: {index: [N]}
    matrix: {weights: [[K], [N, K]]}
  no-values:
    args: {weights: [3], index: [0]}
    wrt: all
    expect: {shape: [0], grad: {weights: 0}}
---
op: softmax_transform
added_in: 3
cases:
  any-batch:
    each: [{x: [N, 3]}, {x: [N, T, 3]}]
  empty-batch:
    args: {x: [0, 3]}
    expect: {shape: [0, 3]}
