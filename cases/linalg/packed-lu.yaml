op: linalg.lu_unpack
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [K+M, K], pivots: [K]}
      - {x: [K, K+N], pivots: [K]}
      - {x: [B, K, K], pivots: [B, K]}
  no-columns:
    args: {x: [2, 0], pivots: [0]}
    expect: {shape: [[2, 2], [2, 0], [0, 0]], value: [[1, 0], [0, 1]]}
---
op: linalg.lu_solve
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [M, M], pivots: [M], y: [M, K]}
      - {x: [B, M, M], pivots: [B, M], y: [B, M, K]}
  no-right-hand-sides:
    args: {x: [2, 2], pivots: [2], y: [2, 0]}
    expect: {shape: [2, 0], grad: {x: 0}}
