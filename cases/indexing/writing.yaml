op: [scatter, scatter_add]
cases:
  any-dimension:
    each:
      - {x: [I+A, B], index: [I, B], source: [I, B], axis: 0}
      - {x: [B, 4], index: [B, I], source: [B, I], axis: -1}
---
op: [scatter, scatter_add, scatter_reduce]
cases:
  other-ranks:
    each:
      - {x: [I+A], index: [I], source: [I]}
      - {x: [A, 4, B], index: [A, I, B], source: [A, I, B], axis: 1}
      - {x: [2, 1, A, 3], index: [2, 1, A, I], source: [2, 1, A, I], axis: 3}
    dtype: &few [float32, float64, bfloat16, int64, int32]
  shorter-index:
    each:
      - {x: [3, 4], index: [I, J], source: [I, J]}
      - {x: [3, 2], index: [I, 2], source: [3, 2]}
    dtype: *few
  nothing-written:
    args: {x: {shape: [3, 2], values: 5}, index: [0, 2], source: [0, 2]}
    dtype: float32
    expect: {value: 5, grad: {source: {shape: [0, 2]}}}
  invalid:
    each:
      - {x: [0, 2], index: [1, 2], source: [1, 2]}
      - {x: [3, 0], index: [1, 2], source: [1, 2]}
      - {x: [3, 2], index: [1, 2], source: [0, 2]}
      - {x: [3, 2], index: [0, 2], source: [0, 2], axis: 2}
      - {x: [3, 2], index: [0], source: [0]}
      - {x: [3, 2], index: [0, 3], source: [0, 3]}
    dtype: float32
    expect: {raises: true}
---
op: scatter_reduce
cases:
  any-reduction:
    args: {x: [3, B], index: [I, B], source: [I, B]}
    matrix: {reduce: [sum, prod, mean, amax, amin], include_self: [true, false]}
  nothing-into-nothing:
    args: {x: [2, 0], index: [2, 0], source: [2, 0], axis: -1}
    matrix: {reduce: [sum, prod, mean, amax, amin], include_self: [true, false]}
    dtype: float32
    wrt: [none, all]
---
op: index_add
cases:
  any-dimension:
    each:
      - {x: [A, B], index: [I], source: [I, B]}
      - {x: [A, B], index: [I], source: [A, I], axis: -1}
  other-ranks:
    args: {index: [I]}
    each:
      - {x: [A], source: [I]}
      - {x: [A, 3, B], source: [A, I, B], axis: 1}
      - {x: [2, 1, 3, B], source: [2, 1, I, B], axis: -2}
    dtype: &few [float32, float64, bfloat16, int64, int32]
  scaled:
    args: {x: [3, B], index: [I], source: [I, B]}
    matrix: {alpha: [0, 2]}
    dtype: *few
  nothing-added:
    args: {x: {shape: [3, 2], values: 5}, index: [0], source: [0, 2]}
    matrix: {alpha: [1, nan]}
    dtype: float32
    wrt: none  # the control adds the NaN, which has no gradient
    expect: {value: 5}
  invalid:
    each:
      - {x: [3, 2], index: [0], source: [2, 2]}
      - {x: [3, 2], index: [2], source: [0, 2]}
      - {x: [3, 2], index: [0], source: [0, 3]}
      - {x: [3, 0], index: [2], source: [2, 2]}
      - {x: [3, 2], index: [0], source: [0, 2], axis: 2}
      - {x: [2, 0], index: {values: [2]}, source: [1, 0]}
    dtype: float32
    expect: {raises: true}
---
op: index_fill
cases:
  any-dimension:
    args: {index: [I], value: []}
    each:
      - {x: [I+A, B]}
      - {x: [B, I+A], axis: -1}
  other-ranks:
    args: {index: [I], value: []}
    each:
      - {x: [I+A]}
      - {x: [A, 4, B], axis: 1}
      - {x: [2, 1, 3, B], axis: -2}
    dtype: [float32, float64, int64]
  nothing-filled:
    args: {x: {shape: [3, 2], values: 5}, index: [0], value: {shape: [], values: nan}}
    dtype: float32
    wrt: [none, [x]]  # the control writes the NaN, which has no gradient
    expect: {value: 5}
  unused-value:
    args: {x: [3, 2], index: [0], value: []}
    dtype: float32
    expect: {grad: {value: 0}}
  invalid:
    args: {value: []}
    each:
      - {x: [3, 2], index: [0], axis: 2}
      - {x: [0, 2], index: [2], axis: -3}
      - {x: [0, 2], index: [1]}
      - {x: [2, 0], index: [1], axis: -1}
      - {x: [0, 0], index: [1]}
      - {x: [2, 0], index: {values: [2]}}
    dtype: float32
    expect: {raises: true}
---
op: index_put
cases:
  any-dimension:
    args: {x: [I+A, B], indices: [[I]], values: [I, B]}
    matrix: {accumulate: [false, true]}
  several-indices:
    each:
      - {x: [3, 4], indices: [[I], [I]], values: [I]}
      - {x: [3, 4], indices: [[I, 1], [J]], values: []}
      - {x: [3, 4, 1, B], indices: [[I], [1]], values: [B]}
      - {x: [A, B], indices: [{shape: [A], dtype: bool}], values: [1]}
    matrix: {accumulate: [false, true]}
    dtype: [float32, int64]
  nothing-put:
    args: {x: {shape: [3, 2], values: 5}, indices: [[0]], values: {shape: [2], values: nan}}
    matrix: {accumulate: [false, true]}
    dtype: float32
    wrt: [none, [x]]  # the control writes the NaN, which has no gradient
    expect: {value: 5}
  unused-values:
    args: {x: [3, 2], indices: [[0]], values: [2]}
    matrix: {accumulate: [false, true]}
    dtype: float32
    expect: {grad: {values: 0}}
  invalid:
    each:
      - {x: [0, 2], indices: [[1]], values: [2]}
      - {x: [3, 2], indices: [[0]], values: [2, 2]}
      - {x: [3, 2], indices: [[2]], values: [0, 2]}
      - {x: [3, 2], indices: [[0], [2]], values: []}
      - {x: [3], indices: [[0], [0]], values: []}
    matrix: {accumulate: [false, true]}
    dtype: float32
    expect: {raises: true}
---
op: one_hot
cases:
  any-dimension:
    args: {num_classes: C}
    matrix: {x: [[], [A], [A, B], [2, A, 1, B]]}
  no-indices:
    args: {x: [2, 0], num_classes: 3}
    expect: {shape: [2, 0, 3]}
---
op: index_put
added_in: 2
cases:
  scalar-indices:  # a 0-d index takes an axis away, as an integer does
    each:
      - {x: [2, B], indices: [[]], values: []}
      - {x: [2, 3, B], indices: [[], []], values: [B]}
    dtype: float32
  more-scalar-indices-than-axes:
    each:
      - {x: [A], indices: [[], []]}
      - {x: [A, B], indices: [[], [], []]}
    args: {values: []}
    dtype: float32
    expect: {raises: true}
