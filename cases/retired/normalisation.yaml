# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: batch_norm
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], running_mean: [1, 0], running_var: [0]}, {x: [1, 0], running_var: [], bias: [0]},
           {x: [1, 1], running_mean: [0], weight: [0]}, {x: [1, 1], running_var: [0, 1]},
           {x: [1, 2, 0], running_var: []}, {x: [1, 2], running_mean: [], bias: [0, 1]},
           {x: [1, 2], running_var: [], weight: [0, 1]}]}
  corner-shapes-match-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [0, 1], running_mean: [1, 0], running_var: [0]}}
---
op: group_norm
cases:
  corner-group-count: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], num_groups: 0}, {x: [1, 1], num_groups: 0, weight: [0], bias: [0]}]}
  corner-group-count-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1], num_groups: 0, weight: [0], bias: [0]}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], num_groups: 1, bias: [0]}, {x: [1, 2, 0], num_groups: 1, weight: []},
           {x: [1, 2], num_groups: 1, weight: [0]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], num_groups: 1, bias: [0]}}
  corner-rank: {args: {x: [], num_groups: 0, weight: [0], bias: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], num_groups: 0, weight: [0], bias: [0]}, wrt: [all], expect: {raises: true}}
---
op: instance_norm
cases:
  corner-shapes-match: {args: {x: [1, 1, 0, 1], weight: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0, 1], weight: [0]}}
  corner-rank: {args: {x: [], bias: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {args: {x: [], bias: [0]}, wrt: [all], expect: {raises: true}}
---
op: layer_norm
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [], normalized_shape: [1], weight: [1, 0], bias: [1, 0]}}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], normalized_shape: [1], weight: [1, 0], bias: [1, 0]}}
---
op: rms_norm
cases:
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0], normalized_shape: [1]}}
