# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: add
cases:
  corner-broadcast: {args: {x: [0], y: [1, 0, 2]}, dtype: float32, expect: {raises: true}}
---
op: addcdiv
cases:
  corner-broadcast: {args: {input: [2], x: [], y: [0]}, dtype: float32, expect: {raises: true}}
---
op: addcmul
cases:
  corner-broadcast: {args: {input: [1, 0, 2], x: [1, 0, 3], y: [3, 0, 2]}, dtype: float32, expect: {raises: true}}
---
op: allclose
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 2], y: [1, 0, 3], equal_nan: true}}
---
op: [atan2, xlogy]
cases:
  corner-broadcast: {args: {x: [2, 0, 1], y: [3, 0, 1]}, dtype: float32, expect: {raises: true}}
---
op: bitwise_and
cases:
  corner-broadcast: {dtype: int64, wrt: none, expect: {raises: true},
    each: [{x: [0], y: [1, 0, 2]}, {x: [1, 0, 1], y: [2, 1]}]}
---
op: [bitwise_left_shift, bitwise_or]
cases:
  corner-broadcast: {dtype: int64, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], y: [2, 1]}, {x: [2], y: [1, 0, 3]}]}
---
op: [bitwise_right_shift, gcd]
cases:
  corner-broadcast: {args: {x: [1, 0, 1, 1], y: [2, 0, 1]}, dtype: int64, wrt: none, expect: {raises: true}}
---
op: bitwise_xor
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [1, 0, 3]}, dtype: int64, wrt: none, expect: {raises: true}}
---
op: clip
cases:
  corner-broadcast: {args: {x: [1, 0, 3], min: [1, 0, 2]}, dtype: float32, expect: {raises: true}}
  corner: {args: {x: [], min: [1, 0, 1]}, dtype: float32, wrt: [all]}
---
op: [complex, hypot, maximum]
cases:
  corner-broadcast: {args: {x: [2], y: [1, 0, 3]}, dtype: float32, expect: {raises: true}}
---
op: [copysign, heaviside]
cases:
  corner-broadcast: {each: [{x: [0], y: [1, 0, 2]}, {x: [1, 0, 2], y: [0]}], dtype: float32, expect: {raises: true}}
---
op: divide
cases:
  corner-broadcast: {args: {x: [1, 0, 1, 1], y: [2, 0, 1]}, dtype: float32, expect: {raises: true}}
---
op: equal
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [1, 0, 3]}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: floor_divide
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 2], y: [0]}, {x: [2, 1], y: [1, 0, 1]}]}
---
op: fmax
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [0]}, dtype: float32, expect: {raises: true}}
---
op: fmin
cases:
  corner-broadcast: {each: [{x: [1, 0, 2], y: [0]}, {x: [2, 1], y: [1, 0, 1]}], dtype: float32, expect: {raises: true}}
---
op: [fmod, minimum]
cases:
  corner-broadcast: {each: [{x: [1, 0, 2], y: [0]}, {x: [2], y: [1, 0, 3]}], dtype: float32, expect: {raises: true}}
---
op: greater
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: [greater_equal, less_equal]
cases:
  corner-broadcast: {args: {x: [0], y: [1, 0, 2]}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: isclose
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 0, 1], y: [2, 1], equal_nan: true}}
---
op: lcm
cases:
  corner-broadcast: {dtype: int64, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 2], y: [0]}, {x: [2, 1], y: [1, 0, 1]}]}
---
op: lerp
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [], weight: [0]}, dtype: float32, expect: {raises: true}}
---
op: less
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 3], y: [2]}, {x: [2, 1], y: [1, 0, 1]}]}
---
op: logaddexp
cases:
  corner-broadcast: {args: {x: [2], y: [0]}, dtype: float32, expect: {raises: true}}
---
op: logical_and
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [1, 0, 3]}, dtype: bool, wrt: none, expect: {raises: true}}
---
op: logical_or
cases:
  corner-broadcast: {args: {x: [0], y: [1, 0, 2]}, dtype: bool, wrt: none, expect: {raises: true}}
---
op: logical_xor
cases:
  corner-broadcast: {dtype: bool, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 3], y: [2]}, {x: [2], y: [1, 0, 3]}]}
---
op: multiply
cases:
  corner-broadcast: {args: {x: [1, 0, 1], y: [1, 0, 2, 1]}, dtype: float32, expect: {raises: true}}
---
op: nextafter
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], y: [1, 0, 2]}, {x: [1, 0, 2], y: [3]}]}
---
op: not_equal
cases:
  corner-broadcast: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1], y: [2, 0, 1]}, {x: [1, 0, 2], y: [0]}]}
---
op: [polar, remainder]
cases:
  corner-broadcast: {args: {x: [2, 0, 1], y: [1, 0, 1, 1]}, dtype: float32, expect: {raises: true}}
---
op: pow
cases:
  corner-broadcast: {args: {x: [3, 0, 1], y: [2, 0, 1]}, dtype: float32, expect: {raises: true}}
---
op: subtract
cases:
  corner-broadcast: {args: {x: [1, 0, 2], y: [1, 0, 3]}, dtype: float32, expect: {raises: true}}
