op: segment_reduce
added_in: 3
cases:
  any-dimension:
    args: {x: [2*N, C], ids: [2*N]}
    matrix: {reduce: [sum, mean, max, min, prod], count: [null, S]}
  other-ranks:
    args: {ids: [N]}
    matrix: {x: [[N], [N, 2, C]], reduce: [sum, max], count: [null, S]}
    dtype: float32
  no-rows:
    args: {x: [0, 3], ids: [0]}
    expect: {shape: [0, 3]}
  rows-of-nothing:
    args: {x: [3, 0], ids: {values: [0, 0, 1]}}
    matrix: {reduce: [sum, mean, max, min, prod]}
    dtype: float32
    expect: {shape: [2, 0]}
  empty-products:
    args: {x: [0, 3], ids: [0], reduce: prod, count: 2}
    expect: {shape: [2, 3], value: 1}
  mismatch:
    each: [{x: [0, 3], ids: [2]}, {x: [2, 3], ids: [0]}, {x: [3, 0], ids: [2]}]
    matrix: {count: [null, 2]}
    dtype: float32
    expect: {raises: true}
---
op: sparse_segment_reduce
added_in: 3
cases:
  any-dimension:
    args: {x: [N, C], index: [2*E], ids: [2*E], count: S}
    matrix: {reduce: [sum, mean]}
  no-edges:
    args: {x: [4, 3], index: [0], ids: [0], count: 2, reduce: mean}
    wrt: all
    expect: {shape: [2, 3], value: 0, grad: {x: 0}}
