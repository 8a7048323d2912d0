# Deliberate, as torch's tests or documentation say: in the backward pass too, and whichever axis is empty.
- {backend: torch, id: "adaptive_avg_pool2d/any-dimension/x:2x0x4x5/output_size:2x3/float32/wrt:x", verdict: divergent}
- {backend: torch, id: "adaptive_max_pool2d/unbatched/x:2x3x3/output_size:0x2/float32/wrt:x", verdict: divergent}
- {backend: torch, id: "quantile/any-axis/x:0x3x4/q:scalar/axis:-1/float32", verdict: divergent}
- {backend: torch, id: "quantile/other-ranks/x:0/q:scalar/float32", verdict: divergent}
- {backend: torch, id: "scatter/derived.other-forms/x:2x1x0x3/index:2x1x0x3/source:2x1x2x3/axis:3/float32/wrt:source", verdict: divergent}
# A convolution may refuse these calls, but only by a check. The first has one; the others fail by accident.
- {backend: torch, id: "conv1d/batch-and-channels/x:2x3x3/weight:0x3x2/float32", verdict: divergent}
- {backend: torch, id: "conv_transpose1d/options/x:0x3x4/weight:3x0x1/bias:0/float32", verdict: unexpected-error}
- {backend: torch, id: "conv_transpose1d/batch-and-channels/x:2x3x3/weight:3x0x2/float32", verdict: unexpected-error}
- {backend: torch, id: "conv_transpose1d/any-extent/x:0x2x0/weight:2x3x2/bias:3/padding:1/float32", verdict: unexpected-error}
- {backend: torch, id: "median/derived.more-dtypes/x:0x3x4/int64", verdict: wrong-value}
