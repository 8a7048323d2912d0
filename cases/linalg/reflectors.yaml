op: linalg.householder_product
added_in: 3
cases:
  any-dimension:
    each: [{x: [K+N+M, K+N], tau: [K]}, {x: [B, K, K], tau: [B, K]}, {x: [B, K+M, K], tau: [B, K]}]
  no-reflectors:
    args: {x: [3, 2], tau: [0]}
    expect: {value: [[1, 0], [0, 1], [0, 0]]}
---
op: linalg.ormqr
added_in: 3
cases:
  any-dimension:
    each:
      - {x: [M, M], tau: [M], y: [M, P]}
      - {x: [M, M], tau: [M], y: [P, M], left: false}
      - {x: [B, M, M], tau: [B, M], y: [B, M, P], transpose: true}
    wrt: [none, [y], all]
  unused-reflectors:
    args: {x: [2, 2], tau: [2], y: [2, 0]}
    wrt: all
    expect: {shape: [2, 0], grad: {x: 0, tau: 0}}
