op: embedding_bag
added_in: 3
cases:
  any-dimension:
    args: {weight: [V, D]}
    each: [{index: [B, L]}, {index: [2*L], offsets: [B]}]
    matrix: {mode: [mean, sum, max]}
  with-factors:
    args: {index: [2*L], weight: [3, D], offsets: [B], mode: sum, factors: [2*L]}
    dtype: float32
    wrt: [none, all]
  empty-bags:
    args: {index: [0], weight: [4, 3], offsets: [2]}
    matrix: {mode: [mean, max]}
    dtype: float32
    wrt: all
    expect: {shape: [2, 3], value: 0, grad: {weight: 0}}
