# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: argsort
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], axis: 1, descending: true, stable: false}}
---
op: [argsort, sort]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1, descending: true, stable: false}}
---
op: bucketize
cases:
  corner-rank: {args: {x: [1, 0, 1], boundaries: [], right: true}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], boundaries: [], right: true}}
---
op: gather
cases:
  corner-index-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], index: [1]}, {x: [2, 0], index: [2, 4, 0]}]}
  corner-index-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [2, 0], index: [2, 4, 0]}}
---
op: getitem
cases:
  corner-key-fits: {args: {x: [], key: [{shape: [0], dtype: bool}]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-key-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [], key: [{shape: [0], dtype: bool}]}}
  corner-index-out-of-bounds: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0], key: [{shape: [], values: [0]}]}}
---
op: index_add
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], index: [1], source: [1, 0]}, {x: [1, 0, 1], index: [1], source: [1]},
           {x: [1], index: [1], source: [0]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], index: [1], source: [1, 0]}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], index: [1, 0], source: [], axis: 2}, {x: [0], index: [], source: [1, 0], axis: 1},
           {x: [1, 0], index: [], source: [0], axis: 2}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], index: [], source: [1, 0], axis: 1}}
---
op: index_fill
cases:
  corner-index-out-of-bounds: {args: {x: [0], index: [1], value: []}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-index-out-of-bounds-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], index: [1], value: []}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0], index: [], value: [], axis: 2}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], index: [], value: [], axis: 2}}
---
op: index_put
cases:
  corner-index-out-of-bounds: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0], indices: [[], []], values: []}}
  corner-index-out-of-bounds-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], indices: [[], []], values: []}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], indices: [[]], values: [0]}, {x: [0], indices: [[]], values: [0]},
           {x: [1, 0], indices: [[]], values: [2]}, {x: [1, 1], indices: [[1, 0]], values: [0]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], indices: [[]], values: [0]}}
  corner-key-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], indices: [[], [], []], values: []}, {x: [0], indices: [[], []], values: []},
           {x: [1, 0], indices: [[], [], []], values: []}, {x: [], indices: [[]], values: [0]},
           {x: [], indices: [[]], values: [1, 0]}]}
  corner-key-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], indices: [[], []], values: []}}
  corner-dtypes: {dtype: [float64, float16, bfloat16, complex64], wrt: [all],
    args: {x: [1, 0], indices: [[]], values: []}}
---
op: index_select
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], index: [], axis: 1}, {x: [1, 0, 1], index: [], axis: -4}, {x: [], index: [1, 0], axis: 1}]}
  corner-index-out-of-bounds: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 1], index: [1], axis: 1}}
---
op: masked_fill
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], mask: [2], value: []}, {x: [2], mask: [0], value: []}, {x: [3, 0, 1], mask: [2, 0, 1], value: []}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [3, 0, 1], mask: [2, 0, 1], value: []}}
  corner: {args: {x: [], mask: [1, 0, 1], value: []}, dtype: float32, wrt: [all]}
---
op: masked_scatter
cases:
  corner: {dtype: float32, wrt: [all],
    each: [{x: [], mask: [0], source: [0]}, {x: [], mask: [1, 0, 1], source: [1, 0, 1]}]}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], mask: [2], source: [0]}, {x: [2], mask: [0], source: []},
           {x: [3, 0, 1], mask: [2, 0, 1], source: [1, 0, 1]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [3, 0, 1], mask: [2, 0, 1], source: [1, 0, 1]}}
  corner-source-suffices-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [], mask: [], source: [0]}}
---
op: masked_select
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], mask: [2]}, {x: [2], mask: [0]}, {x: [3, 0, 1], mask: [2, 0, 1]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [3, 0, 1], mask: [2, 0, 1]}}
  corner: {args: {x: [], mask: [1, 0, 1]}, dtype: float32, wrt: [all]}
---
op: scatter
cases:
  corner-index-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], index: [1], source: [1]}, {x: [0], index: [1], source: [0]},
           {x: [1], index: [1, 0], source: [1, 0]}]}
  corner-index-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1], index: [1, 0], source: [1, 0]}}
  corner-index-out-of-bounds: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [0, 1, 1], index: [1, 1, 1], source: [1, 1, 1]}}
  corner-index-out-of-bounds-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1], index: [1, 1, 1], source: [1, 1, 1]}}
  corner: {args: {x: [1, K+1], index: [1, K], source: [1, K+1]}, dtype: float32, wrt: [all]}
  corner-dtypes: {args: {x: [1, K+1], index: [1, K], source: [1, K+1]}, dtype: [float16, complex64], wrt: [all]}
---
op: scatter_add
cases:
  corner-index-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], index: [1], source: [1]}, {x: [1], index: [1, 0], source: [1, 0]}]}
  corner-index-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1], index: [1, 0], source: [1, 0]}}
  corner-index-out-of-bounds-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [0], index: [1], source: [1]}}
  corner: {args: {x: [1, K], index: [1, K], source: [1, K+1]}, dtype: float32, wrt: [all]}
  corner-dtypes: {args: {x: [1, K], index: [1, K], source: [1, K+1]}, dtype: [float16, complex64], wrt: [all]}
---
op: scatter_reduce
cases:
  corner-index-out-of-bounds: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], index: [1], source: [1], include_self: false}, {x: [0], index: [1], source: [1], reduce: amax},
           {x: [0], index: [1], source: [1], reduce: amin}, {x: [0], index: [1], source: [1], reduce: prod}]}
  corner-index-out-of-bounds-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], index: [1], source: [1], include_self: false}}
  corner-index-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], index: [1], source: [1], reduce: amax}, {x: [0], index: [2], source: [1], reduce: mean},
           {x: [1], index: [1], source: [0], include_self: false}, {x: [1], index: [1], source: [1, 0], reduce: amin}]}
  corner-index-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], index: [1], source: [1], reduce: amax}}
  corner: {dtype: float32, wrt: [all],
    each: [{x: [K, 1], index: [K, 1], source: [K+1, 1]}, {x: [1, K], index: [1, K], source: [1, K+1], reduce: prod},
           {x: [K+1], index: [K], source: [K+1], reduce: amin, include_self: false}]}
  corner-dtypes: {args: {x: [K, 1], index: [K, 1], source: [K+1, 1]}, dtype: [float16], wrt: [all]}
---
op: searchsorted
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], y: [], side: right}, {x: [1], y: [], sorter: [0, 1]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], y: [], side: right}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [], y: [0], side: right}, {x: [], y: [0]}, {x: [], y: [1, 0, 1]}, {x: [], y: [], sorter: [0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [], y: [0]}}
---
op: setitem
cases:
  corner-index-out-of-bounds: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0], key: [{shape: [], values: [0]}, {shape: [], values: [0]}], value: []}}
  corner-index-out-of-bounds-dtypes: {dtype: [float16, bfloat16, int32, complex64], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], key: [{shape: [], values: [0]}, {shape: [], values: [0]}], value: []}}
  corner-key-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], key: ["...", "..."], value: [0]}, {x: [], key: [{shape: [0]}], value: []},
           {x: [], key: [{slice: [null, null, -1]}], value: [1, 0]}]}
  corner-key-fits-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], key: ["...", "..."], value: [0]}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], key: [], value: [2]}, {x: [0], key: [], value: [2]}, {x: [1, 0], key: [], value: [2]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], key: [], value: [2]}}
---
op: sort
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, descending: true, stable: false}, {x: [0], axis: 1}]}
---
op: take_along_axis
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], index: []}, {x: [0], index: [0, 1]}, {x: [1, 0], index: []}, {x: [1], index: [1, 0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], index: [0, 1]}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 3, 1], index: [0, 2, 1]}, {x: [1, 0], index: [1, 2], axis: 0}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0, 3, 1], index: [0, 2, 1]}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], index: [], axis: 1}, {x: [1, 0], index: [], axis: 2}, {x: [], index: [0], axis: 1}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], index: [], axis: 1}}
---
op: topk
cases:
  corner-top-k: {args: {x: [0], k: 1, largest: false}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-top-k-dtypes: {dtype: [float64, float16, bfloat16, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], k: 1, largest: false}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], k: 1, axis: 1, largest: false}, {x: [1, 0], k: 1, axis: 2}, {x: [], k: 0, axis: 1}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], k: 1, axis: 1, largest: false}}
---
op: unique
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, return_inverse: true, return_counts: true}, {x: [1, 0, 1], axis: -5}]}
  corner: {args: {x: [0, 1], axis: 1, return_counts: true}, dtype: float32, wrt: [all]}
---
op: [unique, unique_consecutive]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1, return_inverse: true, return_counts: true}}
---
op: unique_consecutive
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, return_inverse: true, return_counts: true}, {x: [1, 0, 1], axis: 3}]}
  corner: {dtype: float32, wrt: [all],
    each: [{x: [0, 1], axis: 1, return_counts: true}, {x: [1, 0, 1], axis: 0, return_inverse: true}]}
---
op: where
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{condition: [1, 0, 1], x: [0, 1, 1], y: [2, 0, 1]}, {condition: [], x: [1, 0, 3], y: [2]},
           {condition: [], x: [2], y: [0]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {condition: [1, 0, 1], x: [0, 1, 1], y: [2, 0, 1]}}
  corner: {dtype: float32, wrt: [all],
    each: [{condition: [], x: [0], y: []}, {condition: [], x: [1, 0, 1], y: [1, 0, 1]}]}
