# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: addmm
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [0, 1], x: [0, 1], y: []}, {input: [0], x: [0], y: []}, {input: [1, 0], x: [], y: [1, 0]},
           {input: [], x: [], y: [0, 1]}]}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [0, 1], x: [1, 1], y: [1, 1]}, {input: [1, 0], x: [1, 1], y: [1, 1]}]}
  corner-contracted-lengths: {dtype: float32, wrt: none, expect: {raises: true},
    args: {input: [1, 0], x: [1, 1], y: [2, 0]}}
---
op: addmv
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [0, 1], x: [], y: []}, {input: [0], x: [0, 1], y: []}, {input: [], x: [0], y: [0]},
           {input: [], x: [1, 0], y: [1, 0]}]}
  corner-rank-dtypes: {args: {input: [], x: [0], y: [0]}, wrt: [all], expect: {raises: true}}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {input: [], x: [1, 1], y: [0]}}
  corner-broadcast: {args: {input: [0, 1], x: [1, 1], y: [1]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {input: [0, 1], x: [1, 1], y: [1]}}
---
op: baddbmm
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [0, 1, 1], x: [0], y: [0, 1, 1]}, {input: [0], x: [0, 1, 1], y: [0]},
           {input: [1, 0, 1], x: [], y: []}, {input: [1, 1, 0], x: [], y: [1, 1, 0]}, {input: [], x: [1, 0, 1], y: []},
           {input: [], x: [1, 1, 0], y: []}, {input: [], x: [], y: [1, 0, 1]}]}
  corner-rank-dtypes: {args: {input: [0], x: [0, 1, 1], y: [0]}, wrt: [all], expect: {raises: true}}
  corner-contracted-lengths: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [1, 0, 1], x: [1, 0, 2], y: [1, 1, 1]}, {input: [1, 1, 0], x: [1, 1, 2], y: [1, 1, 0]},
           {input: [], x: [1, 1, 1], y: [1, 0, 1]}]}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {input: [1, 0, 1], x: [1, 0, 2], y: [1, 1, 1]}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [1, 0, 2], x: [1, 0, 1], y: [1, 1, 1]}, {input: [1, 1, 0], x: [1, 1, 1], y: [1, 1, 1]},
           {input: [2, 0], x: [1, 1, 1], y: [1, 1, 0]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {input: [2, 0], x: [1, 1, 1], y: [1, 1, 0]}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{input: [1, 1, 0], x: [2, 1, 2], y: [1, 2, 0]}, {input: [], x: [1, 0, 1], y: [2, 1, 1]},
           {input: [], x: [1, 1, 0], y: [0, 1, 1]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {input: [1, 1, 0], x: [2, 1, 2], y: [1, 2, 0]}}
---
op: bmm
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], y: []}, {x: [0], y: [0]}, {x: [1, 0, 1], y: []}, {x: [1, 1, 0], y: []},
           {x: [], y: [1, 0, 1]}]}
  corner-contracted-lengths: {args: {x: [1, 1, 2], y: [1, 1, 0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 2], y: [1, 1, 0]}}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1], y: [1, 1, 1]}}
---
op: [bmm, mv]
cases:
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], y: [0]}}
---
op: cdist
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [2, 1, 1], y: [0, 1, 1]}, {x: [3, 1, 0], y: [2, 1, 0]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [2, 1, 1], y: [0, 1, 1]}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], y: [1, 0]}, {x: [1, 1], y: [0, 2]}, {x: [1, 2], y: [0, 1, 1]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1], y: [1, 0]}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], y: []}, {x: [1, 0], y: []}, {x: [], y: [0]}]}
  corner-rank-dtypes: {args: {x: [], y: [0]}, dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true}}
---
op: [dot, matmul]
cases:
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1], y: [0]}}
---
op: einsum
cases:
  corner-einsum-equation: {args: {equation: "ij,jk->ik", xs: [[0]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-einsum-equation-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {equation: "ij,jk->ik", xs: [[0]]}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {equation: "ij,ij->j", xs: [[1, 2], [1, 0]]}}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {equation: "ii,ij->j", xs: [[1, 0], [1, 1]]}}
---
op: inner
cases:
  corner-contracted-lengths: {args: {x: [1], y: [1, 0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1], y: [1, 0]}}
---
op: linalg.cross
cases:
  corner-cross-product-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1], y: [0]}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], y: [0], axis: 1}, {x: [1, 0], y: [1, 0], axis: 2}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], y: [0], axis: 1}}
  corner-dtypes: {args: {x: [3], y: [0, 3]}, dtype: [float16, bfloat16], wrt: [all]}
  corner-broadcast: {args: {x: [3, 2], y: [3, 0], axis: 0}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [3, 2], y: [3, 0], axis: 0}}
---
op: linalg.multi_dot
cases:
  corner-contracted-lengths: {args: {xs: [[1], [0]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {xs: [[1], [0]]}}
  corner-chain-of-two: {args: {xs: [[0]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-chain-of-two-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {xs: [[0]]}}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {xs: [[0], []]}}
---
op: matmul
cases:
  corner-broadcast: {args: {x: [0, 1, 1], y: [2, 1, 0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1], y: [2, 1, 0]}}
---
op: mm
cases:
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 1], y: [0, 1]}}
---
op: mv
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], y: []}, {x: [0], y: [0]}, {x: [], y: [0, 1]}]}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 1], y: [0]}}
---
op: tensordot
cases:
  corner-contracted-one: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], y: [0, 1, 1], axes: 1}, {x: [1, 1], y: [1, 0, 1]}, {x: [2, 2, 3], y: [2, 1, 0]}]}
  corner-contracted-one-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], y: [0, 1, 1], axes: 1}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0], y: []}, {x: [], y: [1, 0, 1]}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [], y: [1, 0, 1]}}
  corner-contracted-lengths: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 2], y: [1, 3]}, {x: [0, 1], y: [2, 1, 0]}, {x: [1, 0, 2], y: [0, 1, 1], axes: 1},
           {x: [1, 1, 0], y: [2, 0, 1], axes: 1}]}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 2], y: [0, 1, 1], axes: 1}}
  corner: {args: {x: [], y: [1, 0, 1], axes: 0}, dtype: float32, wrt: [all]}
---
op: vecdot
cases:
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], y: [2]}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [], y: [0], axis: 1}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], y: [2, 0, 1]}, {x: [2, 1], y: [0, 1]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1], y: [2, 0, 1]}}
  corner-contracted-one: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 3, 1], y: [0, 3, 4]}, {x: [1], y: [0]}]}
  corner-contracted-one-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0, 3, 1], y: [0, 3, 4]}}
  corner-dtypes: {args: {x: [1, 1], y: [1, 0], axis: 0}, dtype: [float64, float16, bfloat16], wrt: [all]}
