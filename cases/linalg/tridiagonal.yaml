op: linalg.tridiagonal_solve
added_in: 3
cases:
  any-dimension:
    each:
      - {lower: [2*N], main: [2*N], upper: [2*N], y: [2*N, K]}
      - {lower: [B, 2*N], main: [B, 2*N], upper: [B, 2*N], y: [B, 2*N, K]}
    wrt: [none, all]
  no-right-sides:
    args: {lower: [3], main: [3], upper: [3], y: [3, 0]}
    wrt: [[main]]
    expect: {shape: [3, 0], grad: {main: 0}}
