# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: cholesky_solve
cases:
  corner-square-matrix: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], y: [0, 2, 1]}, {x: [1, 0, 1], y: [1, 0], upper: true}, {x: [1, 1, 0], y: [2, 1]},
           {x: [], y: [1, 1, 0]}]}
  corner-square-matrix-dtypes: {args: {x: [0, 1, 1], y: [0, 2, 1]}, wrt: [all], expect: {raises: true}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1], y: [0, 2, 2]}, {x: [1, 1], y: [1, 0, 0]}, {x: [1, 2, 0], y: [1, 1]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 1], y: [1, 0, 0]}, wrt: [all], expect: {raises: true}}
  corner-broadcast: {args: {x: [2, 0, 1], y: [3, 0, 0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {args: {x: [2, 0, 1], y: [3, 0, 0]}, wrt: [all], expect: {raises: true}}
---
op: linalg.cholesky
cases:
  corner-square-matrix: {args: {x: [1, 0], upper: true}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-square-matrix-dtypes: {args: {x: [1, 0], upper: true}, wrt: [all], expect: {raises: true}}
  corner-rank: {args: {x: [0], upper: true}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [0], upper: true}, wrt: [all], expect: {raises: true}}
---
op: linalg.cond
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], p: -1}, {x: [0], p: inf}, {x: [0], p: nuc}]}
  corner-rank-dtypes: {args: {x: [0], p: nuc}, wrt: [all], expect: {raises: true}}
  corner-square-matrix: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], p: -1}, {x: [1, 0], p: nuc}, {x: [1, 1, 0], p: inf}]}
  corner-square-matrix-dtypes: {args: {x: [1, 0], p: nuc}, wrt: [all], expect: {raises: true}}
---
op: [linalg.det, linalg.eigh, linalg.eigvals, linalg.eigvalsh, linalg.inv, linalg.matrix_exp]
cases:
  corner-square-matrix-dtypes: {args: {x: [0, 1]}, wrt: [all], expect: {raises: true}}
---
op: [linalg.det, linalg.diagonal, linalg.eig, linalg.eigh, linalg.eigvals, linalg.eigvalsh, linalg.inv, linalg.lu,
     linalg.matrix_exp, linalg.matrix_norm, linalg.qr, linalg.slogdet, linalg.trace]
cases:
  corner-rank-dtypes: {args: {x: [0]}, wrt: [all], expect: {raises: true}}
---
op: [linalg.eig, linalg.slogdet]
cases:
  corner-square-matrix-dtypes: {args: {x: [1, 0]}, wrt: [all], expect: {raises: true}}
---
op: linalg.lstsq
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], y: [0, 1, 1]}, {x: [1, 0, 1], y: [1, 1, 0]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 0, 1], y: [1, 1, 0]}, wrt: [all], expect: {raises: true}}
  corner-rank: {args: {x: [], y: [1, 1, 0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], y: [1, 1, 0]}, wrt: [all], expect: {raises: true}}
  corner-broadcast: {args: {x: [0, 1, 1, 1], y: [2, 0, 1, 1]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {args: {x: [0, 1, 1, 1], y: [2, 0, 1, 1]}, wrt: [all], expect: {raises: true}}
---
op: linalg.matrix_power
cases:
  corner-square-matrix: {args: {x: [1, 1, 0], n: 0}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-square-matrix-dtypes: {args: {x: [1, 1, 0], n: 0}, wrt: [all], expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [0], n: 0}, wrt: [all], expect: {raises: true}}
---
op: linalg.matrix_rank
cases:
  corner-square-matrix: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], rtol: 0.0, hermitian: true}, {x: [1, 1, 0], hermitian: true}]}
  corner-square-matrix-dtypes: {args: {x: [1, 0, 1], rtol: 0.0, hermitian: true}, wrt: [all], expect: {raises: true}}
---
op: linalg.pinv
cases:
  corner-square-matrix: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], rtol: 0.001, hermitian: true}, {x: [1, 1, 0], hermitian: true}]}
  corner-square-matrix-dtypes: {args: {x: [1, 0, 1], rtol: 0.001, hermitian: true}, wrt: [all], expect: {raises: true}}
  corner-rank: {args: {x: [0], hermitian: true}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [0], hermitian: true}, wrt: [all], expect: {raises: true}}
---
op: linalg.solve
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 0], y: [1, 1, 0]}, {x: [1, 1], y: [1, 0, 1]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 0, 0], y: [1, 1, 0]}, wrt: [all], expect: {raises: true}}
  corner-square-matrix: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 2, 1], y: [0, 1, 1]}, {x: [1, 1, 0], y: [1, 0, 1]}, {x: [2, 1], y: [1, 1, 0]}]}
  corner-square-matrix-dtypes: {args: {x: [0, 2, 1], y: [0, 1, 1]}, wrt: [all], expect: {raises: true}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 0, 0], y: [2, 0, 1]}, {x: [2, 1, 1], y: [1, 0, 1, 1]}, {x: [3, 0, 0], y: [2, 0, 1]}]}
  corner-broadcast-dtypes: {args: {x: [1, 0, 0, 0], y: [2, 0, 1]}, wrt: [all], expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], y: [0]}, wrt: [all], expect: {raises: true}}
---
op: linalg.solve_triangular
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 0], y: [1, 1]}, {x: [1, 1], y: [1, 0, 1], upper: true, unitriangular: true},
           {x: [1, 1], y: [1, 1, 0], left: false}]}
  corner-shapes-match-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1], y: [1, 0, 1], upper: true, unitriangular: true}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 0, 0], y: [2, 0, 1]}, {x: [2, 0, 0], y: [0, 0, 1], unitriangular: true},
           {x: [2, 1, 1], y: [3, 1, 0]}, {x: [3, 1, 1], y: [0, 2, 1, 1]}]}
  corner-broadcast-dtypes: {args: {x: [2, 0, 0], y: [0, 0, 1], unitriangular: true}, wrt: [all], expect: {raises: true}}
  corner-square-matrix: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], y: [], upper: true}, {x: [0, 2, 1], y: [0, 1, 1], left: false}, {x: [1, 0, 1], y: []},
           {x: [1, 0], y: [1, 0, 1], unitriangular: true}, {x: [2, 1], y: [1, 1, 0]}]}
  corner-square-matrix-dtypes: {args: {x: [0, 2, 1], y: [0, 1, 1], left: false}, wrt: [all], expect: {raises: true}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [], y: [0, 1, 1]}, {x: [], y: [0], upper: true, unitriangular: true}]}
  corner-rank-dtypes: {args: {x: [], y: [0], upper: true, unitriangular: true}, wrt: [all], expect: {raises: true}}
---
op: linalg.svd
cases:
  corner-rank: {args: {x: [0], full_matrices: false}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [0], full_matrices: false}, wrt: [all], expect: {raises: true}}
---
op: linalg.vector_norm
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 1], axis: [-1, -1], keepdims: true}}
  corner-axes-distinct-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], axis: [-1, -1], keepdims: true}}
  corner-axis-in-range: {args: {x: [0], axis: 1, keepdims: true}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [0], axis: 1, keepdims: true}, wrt: [all], expect: {raises: true}}
