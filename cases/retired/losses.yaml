# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: binary_cross_entropy
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], target: [2]}, {x: [2, 0], target: [0, 1], weight: [0]}, {x: [2], target: [0]}]}
  corner-shapes-match-dtypes: {args: {x: [2, 0], target: [0, 1], weight: [0]}, wrt: [all], expect: {raises: true}}
---
op: binary_cross_entropy_with_logits
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], target: [2]}, {x: [1, 0], target: [2], weight: [1, 0]},
           {x: [2], target: [0], reduction: sum, pos_weight: [0]}, {x: [2], target: [0]}]}
  corner-shapes-match-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [2], target: [0], reduction: sum, pos_weight: [0]}}
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], target: [1, 0], pos_weight: [0, 2]}, {x: [2], target: [2], reduction: none, pos_weight: [0]}]}
  corner-broadcast-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], target: [1, 0], pos_weight: [0, 2]}}
---
op: cross_entropy
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], target: []}, {x: [1, 1], target: [0], reduction: sum}, {x: [1], target: [], weight: [0, 1]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], target: []}}
---
op: kl_div
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], target: [2], reduction: sum}, {x: [0], target: [2]},
           {x: [1, 0], target: [2], reduction: batchmean, log_target: true}, {x: [2], target: [0]}]}
  corner-broadcast-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 0], target: [2], reduction: batchmean, log_target: true}}
  corner: {args: {x: [], target: [0], log_target: true}, dtype: float32, wrt: [all]}
---
op: l1_loss
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], target: [2]}, {x: [1, 0], target: [2], reduction: sum}, {x: [2], target: [0]}]}
  corner-broadcast-dtypes: {args: {x: [1, 0], target: [2], reduction: sum}, wrt: [all], expect: {raises: true}}
  corner: {args: {x: [1, 0], target: []}, dtype: float32, wrt: [all]}
---
op: mse_loss
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], target: [2], reduction: sum}, {x: [0], target: [2]}, {x: [1, 0], target: [1, 0, 2]}]}
  corner-broadcast-dtypes: {args: {x: [1, 0], target: [1, 0, 2]}, wrt: [all], expect: {raises: true}}
  corner-dtypes: {args: {x: [0], target: []}, dtype: [float32], wrt: [all]}
---
op: nll_loss
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], target: []}, {x: [1, 1], target: [0], reduction: sum}, {x: [1], target: [], weight: [1, 0]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 0], target: []}, wrt: [all], expect: {raises: true}}
---
op: smooth_l1_loss
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], target: [2], reduction: sum}, {x: [1, 0], target: [2]}, {x: [2], target: [0]}]}
  corner-broadcast-dtypes: {args: {x: [0], target: [2], reduction: sum}, wrt: [all], expect: {raises: true}}
  corner-dtypes: {args: {x: [], target: [0]}, dtype: [float32], wrt: [all]}
