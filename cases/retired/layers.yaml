# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: bilinear
cases:
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], y: [0, 1], weight: [3, 1, 1], bias: [2]}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], y: [1], weight: [1, 1, 1]}, {x: [1, 0], y: [1], weight: [1, 0, 1]},
           {x: [1, 1], y: [0], weight: [1, 1, 1]}, {x: [1, 1], y: [1], weight: [0, 1, 1], bias: [0]},
           {x: [1], y: [1, 0], weight: [1, 1, 0]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1], y: [1], weight: [0, 1, 1], bias: [0]}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], y: [], weight: []}, {x: [1, 0], y: [], weight: []}, {x: [], y: [0], weight: []},
           {x: [], y: [1, 0], weight: []}, {x: [], y: [], weight: [0], bias: [0]}, {x: [], y: [], weight: [1, 1, 0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], y: [], weight: [0], bias: [0]}}
  corner-contracted-lengths: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1], y: [1, 0], weight: [1, 1, 1], bias: []}, {x: [1], y: [1], weight: [0, 2, 1]},
           {x: [1], y: [1], weight: [1, 0, 1]}]}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1], y: [1, 0], weight: [1, 1, 1], bias: []}}
  corner: {args: {x: [1], y: [0], weight: [1, 1, 0]}, dtype: float32, wrt: [all]}
---
op: cosine_similarity
cases:
  corner-axis-in-range: {args: {x: [0], y: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], y: [0]}}
  corner-broadcast: {args: {x: [1, 0, 2], y: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 2], y: [0]}}
---
op: embedding
cases:
  corner-rank: {args: {index: [], weight: [0], padding_idx: 0}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {index: [], weight: [0], padding_idx: 0}}
---
op: linear
cases:
  corner-contracted-lengths: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], weight: [1, 1], bias: [0]}}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], weight: [1, 1], bias: [0]}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], weight: [2, 0], bias: [3]}}
  corner-rank: {args: {x: [], weight: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], weight: [0]}, wrt: [all], expect: {raises: true}}
---
op: normalize
cases:
  corner-axis-in-range: {args: {x: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [0]}, dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true}}
---
op: pairwise_distance
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], y: [2], keepdims: true}, {x: [2], y: [0]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], y: [2], keepdims: true}}
  corner-dtypes: {args: {x: [0], y: []}, dtype: [float16, bfloat16], wrt: [all]}
---
op: scaled_dot_product_attention
cases:
  corner-contracted-lengths: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{query: [0, 1], key: [1, 0], value: [0, 1]},
           {query: [1, 0, 2, 1], key: [1, 0, 2, 1], value: [1, 0, 1, 1], is_causal: true},
           {query: [1, 0], key: [1, 1], value: [1, 1], scale: 0.5},
           {query: [1, 2, 1, 1], key: [1, 2, 1, 0], value: [1, 2, 1, 1]}]}
  corner-contracted-lengths-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {query: [1, 0, 2, 1], key: [1, 0, 2, 1], value: [1, 0, 1, 1], is_causal: true}}
  corner: {dtype: float32, wrt: [all],
    args: {query: [2, 0, 1, 3], key: [2, 0, 1, 3], value: [2, 0, 1, 0], bias: [1, 1]}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{query: [0, 2], key: [2, 2], value: [2, 1], bias: [4], scale: 0.5},
           {query: [4, 0, 2, 0, 0], key: [4, 0, 2, 2, 0], value: [4, 0, 2, 2, 2], mask: [0, 2, 1]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {query: [4, 0, 2, 0, 0], key: [4, 0, 2, 2, 0], value: [4, 0, 2, 2, 2], mask: [0, 2, 1]}}
