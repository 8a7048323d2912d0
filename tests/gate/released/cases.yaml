op: [abs, cos, exp, floor, sin, tan]
cases:
  no-rows: {args: {x: [0, 3]}, dtype: float32, wrt: none}
---
op: [max, mean]
cases:
  empty-axis: {args: {x: [0, 3], axis: 0}, dtype: float32, wrt: none}
---
op: negative
cases:
  any-length: {args: {x: [N]}, dtype: [float16, float32]}
---
op: subtract
cases:
  mismatch:
    args: {x: [0, 3], y: [2, 3]}
    dtype: float32
    expect: {raises: true}
---
op: sum
cases:
  dropped:
    args: {x: [0, 3], axis: 0}
    dtype: float32
    wrt: none
    expect: {shape: [3], value: 0}
  kept: {args: {x: [0, 3], axis: 0, keepdims: true}, dtype: float32, wrt: none}
