# In no tier. These cases run only when a selector names them, so that their ids keep working.
op: adaptive_avg_pool1d
cases:
  corner-rank: {args: {x: [1, 1, 1, 1], output_size: [0]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1], output_size: [0]}}
---
op: adaptive_avg_pool2d
cases:
  corner-rank: {args: {x: [1, 1, 1, 1, 1], output_size: [0, 1]}, dtype: float32, wrt: none, expect: {raises: true}}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1, 1], output_size: [0, 1]}}
---
op: adaptive_avg_pool3d
cases:
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 1, 1, 1, 1], output_size: []}}
---
op: adaptive_max_pool2d
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 1, 1, 1], output_size: [0, 1]}, {x: [], output_size: [0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], output_size: [0]}}
---
op: avg_pool1d
cases:
  corner: {args: {x: [1, 0], kernel_size: [2], stride: 1, padding: 1, ceil_mode: true}, dtype: float32, wrt: [all]}
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], kernel_size: [0], count_include_pad: false}, {x: [1, 0, 1], kernel_size: [0]},
           {x: [1, 1, 0], kernel_size: [0]}, {x: [1, 1], kernel_size: [0], ceil_mode: true}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1], kernel_size: [0], count_include_pad: false}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1], kernel_size: [], stride: 1}, {x: [1, 1, 0, 1], kernel_size: [], ceil_mode: true},
           {x: [1, 1, 1, 1], kernel_size: [0], count_include_pad: false}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1], kernel_size: [0], count_include_pad: false}}
---
op: avg_pool2d
cases:
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1], kernel_size: [0, 1], count_include_pad: false}, {x: [1, 0, 1], kernel_size: [1, 0]},
           {x: [1, 1, 0, 1], kernel_size: [1, 0], ceil_mode: true}, {x: [1, 1, 1, 0], kernel_size: [0, 1]}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1, 1], kernel_size: [0, 1], count_include_pad: false}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 1, 1], kernel_size: [], count_include_pad: false}, {x: [1, 1, 1, 1, 1], kernel_size: [0, 1]},
           {x: [1, 1, 1, 1, 1], kernel_size: [0]},
           {x: [1, 1, 1, 1, 1], kernel_size: [1, 0], stride: 1, ceil_mode: true}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1, 1], kernel_size: [1, 0], stride: 1, ceil_mode: true}}
---
op: avg_pool3d
cases:
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1, 1], kernel_size: [1, 1, 0]},
           {x: [1, 1, 0, 1, 1], kernel_size: [0, 1, 1], ceil_mode: true, count_include_pad: false},
           {x: [1, 1, 0, 1], kernel_size: [1, 1, 0]}, {x: [1, 1, 1, 0, 1], kernel_size: [1, 1, 0]},
           {x: [1, 1, 1, 1], kernel_size: [1, 0, 1]}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0, 1, 1], kernel_size: [0, 1, 1], ceil_mode: true, count_include_pad: false}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 0, 1, 1, 0], kernel_size: [0, 1, 1], stride: 1, count_include_pad: false},
           {x: [1, 1, 1, 1, 1, 0], kernel_size: [], ceil_mode: true}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [0, 1, 0, 1, 1, 0], kernel_size: [0, 1, 1], stride: 1, count_include_pad: false}}
---
op: conv1d
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], weight: [], bias: [0, 1]}, {x: [1, 1, 1, 1], weight: [0, 1, 1]},
           {x: [], weight: [0], bias: [0]}, {x: [], weight: [1, 1, 0]}]}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0], weight: [1, 2, 0]}, {x: [1, 1, 0], weight: [0, 1, 1], bias: [2]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 0], weight: [1, 2, 0]}, wrt: [all], expect: {raises: true}}
---
op: [conv1d, conv2d, conv_transpose1d]
cases:
  corner-rank-dtypes: {args: {x: [], weight: [0], bias: [0]}, wrt: [all], expect: {raises: true}}
---
op: conv2d
cases:
  corner: {args: {x: [1, 0, 1, 1], weight: [1, 0, 1, 2], bias: [1]}, dtype: float32, wrt: [all]}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 1], weight: []}, {x: [1, 1, 1, 1, 1], weight: [1, 1, 1, 0]}, {x: [], weight: [0], bias: [0]}]}
  corner-channels-divide: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0], weight: [1, 1, 1, 1], groups: 2},
           {x: [1, 1, 1, 0], weight: [1, 1, 0, 1], bias: [], groups: 2},
           {x: [1, 1, 1], weight: [1, 1, 1, 0], groups: 2}]}
  corner-channels-divide-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 0], weight: [1, 1, 0, 1], bias: [], groups: 2}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 1], weight: [2, 1, 1, 0], groups: 2}, {x: [1, 1, 1, 0], weight: [0, 1, 1, 1], groups: 2}]}
  corner-shapes-match-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0, 1], weight: [2, 1, 1, 0], groups: 2}}
---
op: conv3d
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 1, 1, 0], weight: [0], bias: []}, {x: [], weight: [], bias: [0]}]}
  corner-rank-dtypes: {args: {x: [1, 1, 1, 1, 0], weight: [0], bias: []}, wrt: [all], expect: {raises: true}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 0], weight: [1, 0, 1, 1, 1]}, {x: [1, 1, 1, 0, 1], weight: [0, 1, 1, 1, 1], groups: 2},
           {x: [1, 1, 1, 1, 0], weight: [0, 1, 1, 1, 1], groups: 2}]}
  corner-shapes-match-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 0, 1], weight: [0, 1, 1, 1, 1], groups: 2}}
  corner-channels-divide: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1, 1], weight: [1, 1, 1, 1, 1], groups: 2},
           {x: [1, 1, 0, 1, 1], weight: [1, 1, 1, 1, 1], groups: 2},
           {x: [1, 1, 1, 1, 0], weight: [1, 1, 1, 1, 1], groups: 2},
           {x: [1, 1, 1, 1], weight: [1, 1, 0, 1, 1], bias: [], groups: 2},
           {x: [1, 1, 1, 1], weight: [1, 1, 1, 0, 1], groups: 2}]}
  corner-channels-divide-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1], weight: [1, 1, 0, 1, 1], bias: [], groups: 2}}
---
op: conv_transpose1d
cases:
  corner-channels-divide: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], weight: [1, 1, 0], groups: 2}, {x: [1, 1, 0], weight: [1, 1, 1], groups: 2},
           {x: [1, 1], weight: [1, 0, 1], bias: [0], groups: 2},
           {x: [1, 1], weight: [1, 1, 1], bias: [0, 1], groups: 2}]}
  corner-channels-divide-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1], weight: [1, 0, 1], bias: [0], groups: 2}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], weight: []}, {x: [1, 1, 0], weight: []}, {x: [1, 1, 1, 1], weight: [0, 1, 1]},
           {x: [1, 1, 1, 1], weight: [1, 0, 1]}, {x: [], weight: [0], bias: [0]}]}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1], weight: [1, 1, 1]}, {x: [1, 1], weight: [2, 1, 0]}, {x: [1, 2, 0], weight: [1, 1, 1]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 1], weight: [2, 1, 0]}, wrt: [all], expect: {raises: true}}
---
op: conv_transpose2d
cases:
  corner-channels-divide: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 1], weight: [1, 1, 1, 1], groups: 2}, {x: [1, 1, 1, 0], weight: [1, 1, 1, 0], groups: 2},
           {x: [1, 1, 1], weight: [1, 0, 0, 1], bias: [1, 0], groups: 2}]}
  corner-channels-divide-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 0], weight: [1, 1, 1, 0], groups: 2}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1], weight: []}, {x: [1, 1, 0, 1], weight: [0], bias: [0]}, {x: [1, 1, 1, 0], weight: []},
           {x: [1, 1, 1, 1, 1], weight: [0, 1, 1, 1]}]}
  corner-rank-dtypes: {args: {x: [1, 1, 0, 1], weight: [0], bias: [0]}, wrt: [all], expect: {raises: true}}
  corner: {args: {x: [1, 0, 1, 1], weight: [0, 1, 1, 0], bias: [1]}, dtype: float32, wrt: [all]}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], weight: [0, 1, 1, 1]}, {x: [1, 1, 0, 1], weight: [1, 0, 1, 1], bias: [2]},
           {x: [1, 1, 2, 0], weight: [2, 2, 2, 1], bias: [2], groups: 2}]}
  corner-shapes-match-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0, 1], weight: [1, 0, 1, 1], bias: [2]}}
---
op: conv_transpose3d
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1, 1, 1], weight: [1, 1, 1, 0, 1]}, {x: [1, 1, 1, 0, 1, 0], weight: [1, 2, 0, 1, 1]},
           {x: [1, 1, 1, 1, 0], weight: [], bias: []}, {x: [], weight: [0]}, {x: [], weight: [], bias: [0]}]}
  corner-rank-dtypes: {args: {x: [1, 1, 1, 1, 0], weight: [], bias: []}, wrt: [all], expect: {raises: true}}
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0, 1, 1, 1], weight: [1, 1, 1, 0, 1]}, {x: [1, 1, 0, 1], weight: [2, 0, 1, 1, 1]},
           {x: [1, 1, 1, 1], weight: [2, 1, 1, 1, 0]}, {x: [1, 2, 1, 0, 1], weight: [1, 1, 1, 1, 1]}]}
  corner-shapes-match-dtypes: {args: {x: [1, 1, 0, 1], weight: [2, 0, 1, 1, 1]}, wrt: [all], expect: {raises: true}}
  corner-channels-divide: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 1, 1], weight: [1, 0, 1, 0, 1], groups: 2},
           {x: [1, 1, 0, 1], weight: [1, 1, 1, 1, 0], groups: 2},
           {x: [1, 1, 1, 0, 1], weight: [1, 1, 1, 1, 1], groups: 2},
           {x: [1, 1, 1, 1], weight: [1, 1, 0, 1, 1], groups: 2},
           {x: [1, 1, 1, 1], weight: [1, 1, 1, 0, 1], groups: 2},
           {x: [2, 1, 1, 2, 0], weight: [1, 0, 1, 1, 1], bias: [0], groups: 2}]}
  corner-channels-divide-dtypes: {wrt: [all], expect: {raises: true},
    args: {x: [2, 1, 1, 2, 0], weight: [1, 0, 1, 1, 1], bias: [0], groups: 2}}
---
op: grid_sample
cases:
  corner-shapes-match: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 1], grid: [1, 1, 0, 1], mode: bicubic}, {x: [1, 1, 1, 0], grid: [1, 1, 1, 1]},
           {x: [1, 1, 1, 1, 0], grid: [1, 1, 1, 1, 0]}, {x: [1, 1, 1, 1], grid: [1, 0, 1, 0], align_corners: true},
           {x: [1, 1, 1, 1], grid: [1, 0, 1, 1], mode: nearest},
           {x: [1, 1, 1, 1], grid: [1, 1, 0, 0], padding_mode: border},
           {x: [1, 1, 1, 1], grid: [1, 1, 0, 0], padding_mode: reflection}]}
  corner-shapes-match-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0, 1], grid: [1, 1, 0, 1], mode: bicubic}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1], grid: []}, {x: [1, 1, 0, 1], grid: []}, {x: [1, 1, 1, 0], grid: [], mode: bicubic},
           {x: [], grid: [0, 1, 1, 1], mode: nearest, padding_mode: border, align_corners: true},
           {x: [], grid: [0], padding_mode: reflection}, {x: [], grid: [1, 0, 1, 1]}, {x: [], grid: [1, 1, 0, 1]},
           {x: [], grid: [1, 1, 1, 0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], grid: [0, 1, 1, 1], mode: nearest, padding_mode: border, align_corners: true}}
  corner-nothing-to-sample-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 0], grid: [1, 1, 1, 2], padding_mode: reflection}}
---
op: interpolate
cases:
  corner-dtypes: {args: {x: [1, 1, 1], size: [0]}, dtype: [float64, float16, bfloat16], wrt: [all]}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [0], mode: bicubic}, {x: [1, 0, 1, 1], mode: linear}, {x: [1, 1, 0, 1], size: [0]},
           {x: [1, 1, 1, 0], scale_factor: 0, mode: trilinear, align_corners: true},
           {x: [], size: [0, 1], mode: linear}, {x: [], size: [1, 0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 0], scale_factor: 0, mode: trilinear, align_corners: true}}
---
op: max_pool1d
cases:
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], kernel_size: [0]}, {x: [1, 0], kernel_size: [0], ceil_mode: true},
           {x: [1, 1, 0], kernel_size: [0]}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 0], kernel_size: [0], ceil_mode: true}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 1, 1], kernel_size: [1, 0]}, {x: [], kernel_size: [0], stride: 1, ceil_mode: true}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [], kernel_size: [0], stride: 1, ceil_mode: true}}
---
op: max_pool2d
cases:
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1], kernel_size: [1, 0]}, {x: [1, 0, 1], kernel_size: [1, 0]},
           {x: [1, 1, 0, 1], kernel_size: [1, 0], ceil_mode: true}, {x: [1, 1, 1, 0], kernel_size: [1, 0]}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0, 1], kernel_size: [1, 0], ceil_mode: true}}
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 1, 1, 1], kernel_size: [0, 1], stride: 1, ceil_mode: true},
           {x: [1, 1, 1, 1, 1], kernel_size: [0]}, {x: [1, 1, 1, 1, 1], kernel_size: [1, 0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1, 1], kernel_size: [0, 1], stride: 1, ceil_mode: true}}
  corner-maximum-of-empty-window: {dtype: float32, wrt: none, expect: {raises: true},
    args: {x: [1, 1, 0], kernel_size: [2, 2], padding: 1}}
---
op: max_pool3d
cases:
  corner-rank: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0, 0, 1, 1], kernel_size: [1, 1, 0]}, {x: [1, 1, 1, 0, 1, 1], kernel_size: [], ceil_mode: true},
           {x: [1, 1, 1, 1, 1, 1], kernel_size: [0, 1, 1], stride: 2}, {x: [1, 1, 1, 1, 1, 1], kernel_size: [0]}]}
  corner-rank-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1, 1, 1], kernel_size: [0, 1, 1], stride: 2}}
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1, 1, 1], kernel_size: [1, 0, 1], ceil_mode: true}, {x: [1, 0, 1, 1], kernel_size: [1, 1, 0]},
           {x: [1, 1, 0, 1, 1], kernel_size: [0, 1, 1]}, {x: [1, 1, 1, 0, 1], kernel_size: [1, 0, 1]},
           {x: [1, 1, 1, 1, 0], kernel_size: [0, 1, 1]}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 1, 1, 0], kernel_size: [0, 1, 1]}}
---
op: pixel_shuffle
cases:
  corner-window-parameters: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 0, 1], upscale_factor: 0}, {x: [1, 1, 0, 1], upscale_factor: 0},
           {x: [1, 1, 1, 0], upscale_factor: 0}]}
  corner-window-parameters-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1, 0, 1], upscale_factor: 0}}
  corner-channels-divide: {dtype: float32, wrt: none, expect: {raises: true},
    each: [{x: [1, 1, 0], upscale_factor: 2}, {x: [1, 1, 1, 0], upscale_factor: 2}]}
  corner-channels-divide-dtypes: {dtype: [float64, float16, bfloat16, int64, int32, complex64, bool], wrt: [all], expect: {raises: true},
    args: {x: [1, 1, 0], upscale_factor: 2}}
