# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: fft.fft
cases:
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, norm: ortho}, {x: [0], n: 1, axis: 1}, {x: [], n: 0, axis: 1}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], n: 1, axis: 1}}
---
op: fft.fftn
cases:
  corner-shapes-match: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], s: [], axes: [-1]}, {x: [1], s: [0, 1], axes: [-1], norm: ortho}]}
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0], axes: [1], norm: forward}, {x: [0], s: [], axes: [2]}, {x: [1, 0], axes: [-3], norm: ortho}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], axes: [-3], norm: ortho}}
---
op: [fft.fftn, fft.rfftn]
cases:
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1], s: [0, 1], axes: [-1], norm: ortho}}
---
op: fft.fftshift
cases:
  corner-axis-in-range: {args: {x: [0], axes: 1}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: [fft.fftshift, fft.ifftshift]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [0], axes: 1}}
---
op: fft.hfft
cases:
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1}, {x: [1, 0], n: 1, axis: 2, norm: forward}, {x: [], n: 0, axis: 1, norm: ortho}]}
---
op: [fft.hfft, fft.ihfft]
cases:
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], n: 1, axis: 2, norm: forward}}
---
op: fft.ifft
cases:
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, norm: forward}, {x: [0], axis: 1, norm: ortho}, {x: [0], n: 0, axis: 1},
           {x: [1, 0], axis: 2}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], n: 0, axis: 1}}
---
op: fft.ifftn
cases:
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], axes: [-3]}, {x: [], s: [0, 1], axes: [-3], norm: ortho}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [], s: [0, 1], axes: [-3], norm: ortho}}
  corner-shapes-match: {args: {x: [1], s: [0, 1], axes: [-1]}, dtype: complex64, wrt: none, expect: {raises: true}}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1], s: [0, 1], axes: [-1]}}
---
op: fft.ifftshift
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axes: 1}, {x: [1, 0, 1], axes: -5}]}
---
op: fft.ihfft
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, norm: ortho}, {x: [1, 0], n: 1, axis: 2, norm: forward}, {x: [], n: 0, axis: 1}]}
---
op: fft.irfft
cases:
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, norm: forward}, {x: [1, 0], axis: 2}, {x: [], n: 0, axis: 1}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0], axis: 1, norm: forward}}
---
op: fft.irfftn
cases:
  corner-axis-in-range: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0], axes: [-2], norm: forward}, {x: [1, 0], s: [1, 0], axes: [-3]},
           {x: [], s: [0, 1], axes: [2], norm: ortho}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], s: [1, 0], axes: [-3]}}
  corner-shapes-match: {dtype: complex64, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], s: [], axes: [1], norm: forward}, {x: [1, 0], s: [], axes: [0]}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], s: [], axes: [1], norm: forward}}
---
op: fft.rfft
cases:
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], axis: 1, norm: ortho}, {x: [1, 0], axis: 2}, {x: [], n: 0, axis: 1, norm: forward}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [], n: 0, axis: 1, norm: forward}}
---
op: fft.rfftn
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], s: [], axes: [0]}, {x: [1], s: [0, 1, 1], axes: [0]},
           {x: [1], s: [0, 1], axes: [-1], norm: ortho}]}
  corner-axis-in-range: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], axes: [2]}, {x: [], s: [1, 0], axes: [2]}]}
  corner-axis-in-range-dtypes: {dtype: [float64, float16, bfloat16, int64, int32], wrt: [all], expect: {raises: true},
    args: {x: [], s: [1, 0], axes: [2]}}
