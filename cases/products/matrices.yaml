op: [matmul, mm]
cases:
  matrices:
    args: {x: [M, K], y: [K, N]}
  one-row-or-column:
    each: [{x: [1, K], y: [K, N]}, {x: [M, K], y: [K, 1]}, {x: [M, 1], y: [1, N]}]
    dtype: float32
  empty-inner:
    args: {x: [20, 0], y: [0, 100]}
    wrt: none
    expect: {shape: [20, 100], value: 0}
  mismatched-matrices:
    each:
      - {x: [2, 0], y: [4, 3]}
      - {x: [2, 4], y: [0, 3]}
      - {x: [2, 0], y: [1, 3]}
      - {x: [0, 2], y: [4, 3]}
      - {x: [3, 2], y: [4, 0]}
    dtype: [float32, int64]
    expect: {raises: true}
---
op: [matmul, bmm]
cases:
  batches:
    args: {x: [B, M, K], y: [B, K, N]}
  empty-inner-batches:
    args: {x: [2, 3, 0], y: [2, 0, 4]}
    wrt: none
    expect: {shape: [2, 3, 4], value: 0}
  mismatched-batches:
    each:
      - {x: [0, 2, 3], y: [2, 3, 4]}
      - {x: [2, 2, 3], y: [0, 3, 4]}
      - {x: [2, 2, 0], y: [3, 0, 4]}
      - {x: [2, 0, 3], y: [3, 3, 4]}
      - {x: [0, 2, 3], y: [0, 5, 4]}
      - {x: [2, 2, 0], y: [2, 3, 4]}
      - {x: [], y: [0, 3, 4]}
    dtype: [float32, int64]
    expect: {raises: true}
---
op: [matmul, mv]
cases:
  matrix-vector:
    args: {x: [M, K], y: [K]}
  empty-vector:
    args: {x: [3, 0], y: [0]}
    wrt: none
    expect: {shape: [3], value: 0}
  mismatched-vector:
    each: [{x: [2, 0], y: [3]}, {x: [2, 3], y: [0]}, {x: [0, 2], y: [3]}, {x: [2, 0], y: [1]}, {x: [2, 0], y: []}]
    dtype: [float32, int64]
    expect: {raises: true}
---
op: [matmul, dot, inner, vecdot]
cases:
  vectors:
    args: {x: [K], y: [K]}
    expect: {shape: [], value: 0}
  mismatched-vectors:
    each: [{x: [0], y: [3]}, {x: [3], y: [0]}]
    dtype: [float32, int64]
    expect: {raises: true}
---
op: matmul
cases:
  vector-matrix:
    args: {x: [K], y: [K, N]}
  batch-on-one-side:
    each:
      - {x: [B, M, K], y: [K, N]}
      - {x: [M, K], y: [B, K, N]}
      - {x: [B, M, K], y: [K]}
      - {x: [K], y: [B, K, N]}
    dtype: [float32, complex64]
  broadcast-batch:
    each:
      - {x: [B, M, K], y: [1, K, 2]}
      - {x: [1, 2, K], y: [B, K, N]}
      - {x: [A, 1, 2, K], y: [B, K, 2]}
      - {x: [A, B, 2, K], y: [A, B, K, 2]}
      - {x: [A, 2, M, 2], y: [A, 1, 2, N]}
    dtype: float32
---
op: linalg.multi_dot
cases:
  two:
    args: {xs: [[M, K], [K, N]]}
  three:
    args: {xs: [[M, J], [J, K], [K, N]]}
    wrt: [none, all]
  three-each-gradient:
    args: {xs: [[M, J], [J, K], [K, N]]}
    dtype: float32
  four:
    args: {xs: [[M, I], [I, J], [J, K], [K, 2]]}
    dtype: float32
    wrt: [none, all]
  vector-ends:
    matrix: {xs: [[[K], [K]], [[K], [K, N]], [[M, K], [K]], [[J], [J, K], [K]], [[J], [J, K], [K, N]], [[M, J], [J, K], [K]]]}
    dtype: float32
    wrt: [none, all]
  empty-link:
    args: {xs: [[2, 3], [3, 0], [0, 4]]}
    wrt: none
    expect: {shape: [2, 4], value: 0}
  invalid:
    each:
      - {xs: []}
      - {xs: [[0, 2]]}
      - {xs: [[2, 0], [3, 4]]}
      - {xs: [[0, 2], [3, 4]]}
      - {xs: [[2, 0], [0, 3], [4, 2]]}
      - {xs: [[2, 0], [0], [0, 2]]}
    dtype: float32
    expect: {raises: true}
---
op: linalg.multi_dot
added_in: 2
cases:
  scalar-operand:  # the ends of a chain may be vectors, but no less
    matrix: {xs: [[[K], []], [[], [K]], [[M, K], []], [[], [K, N]]]}
    dtype: [float32, float64]
    expect: {raises: true}
