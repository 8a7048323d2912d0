# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: block_diag
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{xs: [[0, 1], [1, 1, 1]]}, {xs: [[1, 0], [1, 1, 1]]}]}
  corner-rank-dtypes: {args: {xs: [[1, 0], [1, 1, 1]]}, wrt: [all], expect: {raises: true}}
---
op: broadcast_arrays
cases:
  corner-broadcast: {args: {xs: [[0], [1, 0, 2]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {args: {xs: [[0], [1, 0, 2]]}, wrt: [all], expect: {raises: true}}
  corner: {args: {xs: [[1, 0, 1]]}, dtype: float32, wrt: [all]}
---
op: broadcast_to
cases:
  corner-broadcast: {args: {x: [0], shape: [0, 1, 1]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-broadcast-dtypes: {args: {x: [0], shape: [0, 1, 1]}, wrt: [all], expect: {raises: true}}
  corner: {args: {x: [], shape: [0, 1, 1]}, dtype: float32, wrt: [all]}
---
op: chunk
cases:
  corner-pieces: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], chunks: 0}, {x: [1, 0, 1], chunks: 0}]}
  corner-pieces-dtypes: {args: {x: [0], chunks: 0}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range: {args: {x: [1], chunks: 0, axis: 1}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [1], chunks: 0, axis: 1}, wrt: [all], expect: {raises: true}}
  corner-rank: {args: {x: [], chunks: 0}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], chunks: 0}, wrt: [all], expect: {raises: true}}
---
op: concat
cases:
  corner-joined-shape: {args: {xs: [[1, 0], [1, 1]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-joined-shape-dtypes: {args: {xs: [[1, 0], [1, 1]]}, wrt: [all], expect: {raises: true}}
  corner-joined-ranks: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{xs: [[0, 1], []]}, {xs: [[1, 0], []]}]}
  corner-joined-ranks-dtypes: {args: {xs: [[1, 0], []]}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {xs: [[0]], axis: 1}, wrt: [all], expect: {raises: true}}
---
op: diag
cases:
  corner-rank-dtypes: {args: {x: [0, 1, 1]}, wrt: [all], expect: {raises: true}}
---
op: diag_embed
cases:
  corner-axes-distinct-dtypes: {args: {x: [0], axis1: 1}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [0], axis2: 2}, wrt: [all], expect: {raises: true}}
---
op: dstack
cases:
  corner-joined-shape: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{xs: [[], [0, 1]]}, {xs: [[], [1, 0]]}]}
  corner-joined-shape-dtypes: {args: {xs: [[], [0, 1]]}, wrt: [all], expect: {raises: true}}
  corner-joined-ranks-dtypes: {args: {xs: [[1, 1, 1, 0], []]}, wrt: [all], expect: {raises: true}}
---
op: expand_dims
cases:
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: [-1, -1]}, {x: [1, 0, 1], axis: [0, 0]}]}
  corner-axes-distinct-dtypes: {args: {x: [0], axis: [-1, -1]}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [0], axis: 2}, wrt: [all], expect: {raises: true}}
---
op: flatten
cases:
  corner-axes-paired-dtypes: {args: {x: [1, 0], start_axis: 1, end_axis: 0}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [0], start_axis: 1}, wrt: [all], expect: {raises: true}}
---
op: [flip, unstack]
cases:
  corner-axis-in-range-dtypes: {args: {x: [0], axis: 1}, wrt: [all], expect: {raises: true}}
---
op: hstack
cases:
  corner-joined-ranks: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{xs: [[], [0, 1]]}, {xs: [[], [1, 0]]}]}
  corner-joined-ranks-dtypes: {args: {xs: [[], [0, 1]]}, wrt: [all], expect: {raises: true}}
  corner-joined-shape: {args: {xs: [[1, 1], [0, 1]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-joined-shape-dtypes: {args: {xs: [[1, 1], [0, 1]]}, wrt: [all], expect: {raises: true}}
---
op: moveaxis
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], source: 0, destination: 3}, {x: [1, 0, 1], source: 0, destination: 3},
           {x: [1, 1, 0], source: [-4], destination: []}]}
  corner-axis-in-range-dtypes: {args: {x: [1, 1, 0], source: [-4], destination: []}, wrt: [all], expect: {raises: true}}
  corner-axes-paired: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], source: [-1], destination: []}, {x: [1, 1, 0], source: [-3], destination: []}]}
  corner-axes-paired-dtypes: {args: {x: [0, 1, 1], source: [-1], destination: []}, wrt: [all], expect: {raises: true}}
  corner-axes-distinct: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 1], source: [-3, 0], destination: []}}
  corner-axes-distinct-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], source: [-3, 0], destination: []}}
---
op: narrow
cases:
  corner-rank: {args: {x: [], axis: 0, start: 0, length: 0}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], axis: 0, start: 0, length: 0}, wrt: [all], expect: {raises: true}}
  corner-window-fits: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 0, start: 0, length: 1}, {x: [1, 0, 1], axis: 0, start: 0, length: 2}]}
  corner-window-fits-dtypes: {args: {x: [0], axis: 0, start: 0, length: 1}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, start: 0, length: 1}, {x: [1, 0, 1], axis: 3, start: 0, length: 1}]}
  corner-axis-in-range-dtypes: {args: {x: [0], axis: 1, start: 0, length: 1}, wrt: [all], expect: {raises: true}}
---
op: pad
cases:
  corner-no-edge-dtypes: {args: {x: [1, 0], pad: [0, 1, 1, 0], mode: reflect}, wrt: [all], expect: {raises: true}}
---
op: permute_dims
cases:
  corner-axes-paired: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], axes: [1, 0]}, {x: [1, 0, 1], axes: [1, 0]}]}
  corner-axes-paired-dtypes: {args: {x: [1, 0, 1], axes: [1, 0]}, wrt: [all], expect: {raises: true}}
---
op: repeat
cases:
  corner-repeated-shape: {args: {x: [1, 0], counts: [2]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-repeated-shape-dtypes: {args: {x: [1, 0], counts: [2]}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], repeats: 1, axis: 2}, {x: [], repeats: 0, axis: 1}]}
  corner-axis-in-range-dtypes: {args: {x: [1, 0], repeats: 1, axis: 2}, wrt: [all], expect: {raises: true}}
  corner-rank: {args: {x: [], counts: [1, 0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], counts: [1, 0]}, wrt: [all], expect: {raises: true}}
---
op: reshape
cases:
  corner-reshape-count-dtypes: {args: {x: [0], shape: []}, wrt: [all], expect: {raises: true}}
---
op: roll
cases:
  corner-axis-in-range-dtypes: {args: {x: [0], shift: 0, axis: 1}, wrt: [all], expect: {raises: true}}
  corner-axes-paired-dtypes: {args: {x: [0], shift: [1, 2], axis: [0, 0, 0]}, wrt: [all], expect: {raises: true}}
---
op: rot90
cases:
  corner-rank-dtypes: {args: {x: [0]}, wrt: [all], expect: {raises: true}}
---
op: split
cases:
  corner-pieces: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], sizes: [0, 2]}, {x: [1, 0, 1], sizes: 0}]}
  corner-pieces-dtypes: {args: {x: [0], sizes: [0, 2]}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], sizes: 0, axis: 1}, {x: [1, 0, 1], sizes: 0, axis: -4}]}
  corner-axis-in-range-dtypes: {args: {x: [0], sizes: 0, axis: 1}, wrt: [all], expect: {raises: true}}
---
op: squeeze
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], axis: [-4]}, {x: [1, 1, 0], axis: 3}]}
  corner-axis-in-range-dtypes: {args: {x: [1, 1, 0], axis: 3}, wrt: [all], expect: {raises: true}}
  corner-squeeze-length: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], axis: 0}, {x: [1, 1, 0], axis: -1}]}
  corner-squeeze-length-dtypes: {args: {x: [1, 1, 0], axis: -1}, wrt: [all], expect: {raises: true}}
  corner-axes-distinct-dtypes: {args: {x: [0], axis: [0, -1]}, wrt: [all], expect: {raises: true}}
---
op: stack
cases:
  corner-joined-shape-dtypes: {args: {xs: [[], [0]]}, wrt: [all], expect: {raises: true}}
  corner-axis-in-range: {args: {xs: [[0]], axis: 2}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {xs: [[0]], axis: 2}, wrt: [all], expect: {raises: true}}
---
op: tensor_split
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 1], sections: [0], axis: -4}}
  corner-axis-in-range-dtypes: {args: {x: [1, 0, 1], sections: [0], axis: -4}, wrt: [all], expect: {raises: true}}
---
op: unflatten
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, shape: [1, 0]}, {x: [1], axis: 1, shape: [0, 1]}, {x: [1], axis: 1, shape: [0]}]}
  corner-axis-in-range-dtypes: {args: {x: [0], axis: 1, shape: [1, 0]}, wrt: [all], expect: {raises: true}}
  corner-reshape-count: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1], axis: 0, shape: [0, 1]}, {x: [1], axis: 0, shape: [1, 0]}]}
  corner-reshape-count-dtypes: {args: {x: [1], axis: 0, shape: [0, 1]}, wrt: [all], expect: {raises: true}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [], axis: 0, shape: [0]}, {x: [], axis: 0, shape: [1, 0]}]}
  corner-rank-dtypes: {args: {x: [], axis: 0, shape: [0]}, wrt: [all], expect: {raises: true}}
---
op: unfold
cases:
  corner-axis-in-range: {args: {x: [0], axis: 1, size: 1, step: 1}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {args: {x: [0], axis: 1, size: 1, step: 1}, wrt: [all], expect: {raises: true}}
  corner-window-fits: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 1], axis: 0, size: 2, step: 1}}
  corner-window-fits-dtypes: {args: {x: [1, 0, 1], axis: 0, size: 2, step: 1}, wrt: [all], expect: {raises: true}}
---
op: view_as_complex
cases:
  corner-shapes-match: {args: {x: [0]}, dtype: float32, expect: {raises: true}}
---
op: vstack
cases:
  corner-joined-shape: {args: {xs: [[], [1, 0]]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-joined-shape-dtypes: {args: {xs: [[], [1, 0]]}, wrt: [all], expect: {raises: true}}
  corner-joined-ranks: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{xs: [[0, 1], [1, 1, 1]]}, {xs: [[1, 0], [1, 1, 1]]}]}
  corner-joined-ranks-dtypes: {args: {xs: [[1, 0], [1, 1, 1]]}, wrt: [all], expect: {raises: true}}
