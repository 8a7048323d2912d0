# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: all
cases:
  corner-axes-distinct: {dtype: bool, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [0, -1]}, {x: [0], axis: [0, 0], keepdims: true}]}
  corner-axis-in-range: {dtype: bool, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, keepdims: true}, {x: [0], axis: 1}]}
---
op: [aminmax, min, mode, nansum, sum]
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, keepdims: true}, {x: [0], axis: 1}]}
---
op: aminmax
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1}}
---
op: any
cases:
  corner-axis-in-range: {dtype: bool, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, keepdims: true}, {x: [1, 0, 1], axis: 4}]}
  corner-axes-distinct: {args: {x: [0], axis: [0, -1], keepdims: true}, dtype: bool, wrt: none, expect: {raises: true}}
---
op: [argmax, argmin, count_nonzero, median, nanmean, nanmedian, prod, var_mean]
cases:
  corner-axis-in-range: {args: {x: [0], axis: 1, keepdims: true}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: [argmax, argmin]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1, keepdims: true}}
---
op: bincount
cases:
  corner-rank: {dtype: int64, wrt: none, expect: {raises: true},
    each: [{x: [], weights: [0, 1]}, {x: [], weights: [0]}]}
  corner-shapes-match: {args: {x: [1], weights: [1, 0]}, dtype: int64, wrt: none, expect: {raises: true}}
---
op: corrcoef
cases:
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1]}}
---
op: count_nonzero
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [0, 0]}, {x: [1, 0, 1], axis: [1, -2], keepdims: true}]}
---
op: cov
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], aweights: []}, {x: [1], fweights: [1, 0], aweights: [1, 0]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1], fweights: [1, 0], aweights: [1, 0]}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], aweights: []}, {x: [1, 1, 1], fweights: [0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1], fweights: [0]}}
---
op: [cummax, cummin, logcumsumexp]
cases:
  corner-axis-in-range: {args: {x: [0], axis: 1}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: [cummax, cummin, mode]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1}}
---
op: [cumulative_prod, cumulative_sum]
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], axis: 1, include_initial: true}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1, include_initial: true}}
  corner: {args: {x: [1, 0, 1], axis: 1, include_initial: true}, dtype: float32, wrt: [all]}
---
op: diff
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], prepend: [0]}, {x: [0], prepend: [0, 1]}, {x: [1, 0], prepend: [1, 0], append: [1]},
           {x: [1], append: [0, 1]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], prepend: [0]}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 0], prepend: [0, 1, 0], append: [0, 1, 0]}, {x: [1, 1], prepend: [0, 1], append: [0, 1]},
           {x: [1, 1], prepend: [2, 0]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 0], prepend: [0, 1, 0], append: [0, 1, 0]}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, prepend: [0]}, {x: [], axis: 1, append: [0]}, {x: [], axis: 1, append: [1, 0]},
           {x: [], axis: 1, prepend: [0, 1], append: [0, 1]}]}
  corner-axis-in-range-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [], axis: 1, prepend: [0, 1], append: [0, 1]}}
  corner: {each: [{x: [1, 0], append: [1, 1]}, {x: [1, 2], append: [1, 0]}], dtype: float32, wrt: [all]}
  corner-dtypes: {args: {x: [1, 0], append: [1, 1]}, dtype: [float64, float16, bfloat16, complex64], wrt: [all]}
---
op: dist
cases:
  corner: {args: {x: [], y: [1, 0, 1]}, dtype: float32, wrt: [all]}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], y: [1, 0, 2]}, {x: [1, 0, 1], y: [2, 1]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], y: [1, 0, 2]}}
---
op: histogram
cases:
  corner: {args: {x: [1, 0, 1], bins: 1, weights: [1, 0, 1]}, dtype: float32, wrt: [all]}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [], bins: 1, low: -1, high: 1, weights: [0], density: true}}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], bins: 1, low: -1, high: 1, weights: [0], density: true}}
  corner-some-bins: {args: {x: [1, 0, 1], bins: 0}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: kthvalue
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], k: 0, axis: 1}, {x: [1, 0, 1], k: 1, axis: 3}, {x: [], k: 0, axis: 1, keepdims: true}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], k: 0, axis: 1}}
---
op: logcumsumexp
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1}}
---
op: [logsumexp, max]
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, keepdims: true}, {x: [1, 0, 1], axis: [3]}]}
---
op: logsumexp
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [0, -1], keepdims: true}, {x: [1, 0, 1], axis: [1, -2]}]}
---
op: [max, min, nanmean]
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], axis: [-1, -1], keepdims: true}}
---
op: [mean, var]
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], axis: [0, 0], keepdims: true}}
---
op: mean
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, keepdims: true}, {x: [1, 0, 1], axis: [-4]}]}
---
op: [median, nanmedian]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1, keepdims: true}}
---
op: median
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [-1, -1], keepdims: true}, {x: [0], axis: [-1, 0]}]}
  corner-axes-distinct-dtypes: {args: {x: [0], axis: [-1, 0]}, wrt: [all], expect: {raises: true}}
---
op: nanmedian
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [0, -1], keepdims: true}, {x: [0], axis: [0, 0]}]}
  corner-axes-distinct-dtypes: {args: {x: [0], axis: [0, 0]}, wrt: [all], expect: {raises: true}}
---
op: nanquantile
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], q: [1, 1], interpolation: lower}, {x: [], q: [1, 0], keepdims: true, interpolation: higher}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], q: [1, 1], interpolation: lower}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], q: [], axis: 1, interpolation: midpoint}, {x: [0], q: [], axis: 1, interpolation: nearest},
           {x: [0], q: [], axis: 1, keepdims: true, interpolation: lower},
           {x: [], q: [0], axis: 1, interpolation: higher}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], q: [], axis: 1, keepdims: true, interpolation: lower}}
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], q: [], axis: [0, -1]}, {x: [1], q: [0], axis: [0, 0], interpolation: midpoint}]}
  corner-axes-distinct-dtypes: {args: {x: [0], q: [], axis: [0, -1]}, wrt: [all], expect: {raises: true}}
---
op: [nanquantile, quantile]
cases:
  corner: {dtype: float32, wrt: [all],
    each: [{x: [], q: [0], interpolation: higher}, {x: [], q: [0], interpolation: lower},
           {x: [], q: [0], interpolation: midpoint}, {x: [], q: [0], interpolation: nearest}]}
---
op: nansum
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [-1, -1], keepdims: true}, {x: [0], axis: [0, 0]}, {x: [1, 0, 1], axis: [1, -2]}]}
---
op: prod
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [-1, -1], keepdims: true}, {x: [1, 1, 0, 1], axis: [1, -3]}]}
---
op: quantile
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], q: [1, 1], keepdims: true, interpolation: higher}, {x: [0], q: [1, 1]}, {x: [1, 0, 1], q: [1, 1]},
           {x: [], q: [1, 0], interpolation: lower}, {x: [], q: [1, 0], interpolation: midpoint},
           {x: [], q: [1, 0], interpolation: nearest}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], q: [1, 1], keepdims: true, interpolation: higher}}
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], q: [], axis: [-1, 0], keepdims: true, interpolation: nearest},
           {x: [0], q: [], axis: [0, 0], interpolation: higher}, {x: [0], q: [], axis: [0, 0]},
           {x: [1], q: [0], axis: [0, 0], interpolation: lower}]}
  corner-axes-distinct-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1], q: [0], axis: [0, 0], interpolation: lower}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [], q: [0], axis: 1, keepdims: true}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], q: [0], axis: 1, keepdims: true}}
---
op: std
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [-1, 0], keepdims: true}, {x: [0], axis: [0, -1]}, {x: [1, 0, 1], axis: [1, -2]}]}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1}, {x: [1, 0, 1], axis: -4}]}
---
op: sum
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], axis: [-1, 0], keepdims: true}}
---
op: trapezoid
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], points: [0], dx: 0, axis: 1}, {x: [1, 0], axis: 2}]}
  corner-axis-in-range-dtypes: {args: {x: [0], points: [0], dx: 0, axis: 1}, wrt: [all], expect: {raises: true}}
  corner-broadcast: {args: {x: [3, 1, 0], points: [1], axis: 0}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, complex64], wrt: [all], expect: {raises: true},
    args: {x: [3, 1, 0], points: [1], axis: 0}}
---
op: var
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1}, {x: [1, 0, 1], axis: 4}]}
---
op: var_mean
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [-1, -1], keepdims: true}, {x: [0], axis: [-1, -1]}]}
