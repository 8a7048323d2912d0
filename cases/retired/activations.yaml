# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: glu
cases:
  corner-gated-halves: {args: {x: [1, 0, 1]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-gated-halves-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1]}}
  corner-axis-in-range: {args: {x: [1, 0, 1], axis: -4}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], axis: -4}}
---
op: log_softmax
cases:
  corner-axis-in-range: {args: {x: [1, 0, 1], axis: 3}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], axis: 3}}
---
op: prelu
cases:
  corner-slope-per-channel: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], weight: [0]}, {x: [1, 0, 1], weight: [2]}]}
  corner-slope-per-channel-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1], weight: [0]}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], weight: [1, 0]}, {x: [1, 1, 0], weight: [1, 1]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], weight: [1, 0]}}
  corner: {args: {x: [1, 0, 1], weight: []}, dtype: float32, wrt: [all]}
---
op: softmax
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1}}
