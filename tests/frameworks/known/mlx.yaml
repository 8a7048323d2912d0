- {backend: mlx, id: "argmax/matrix/x:0x3/axis:1/float32", verdict: unexpected-error}
- {backend: mlx, id: "logsumexp/matrix/x:0x3/axis:1/float32", verdict: unexpected-error}
- {backend: mlx, id: "softmax/bad-axis/x:0x6/axis:2/float32", verdict: missing-error}
# MLX follows none of the alternatives that these happen to match.
- {backend: mlx, id: "batch_norm/optional-inputs/x:0x3x4/running_mean:3/running_var:3/training:true/float32", verdict: wrong-value}
- {backend: mlx, id: "interpolate/scaled/x:2x3x0x4/scale_factor:0.5/float32", verdict: unexpected-error}
- {backend: mlx, id: "index_add/any-dimension/x:0x3/index:4/source:0x4/axis:-1/float32", verdict: unexpected-error}
# It leaves the first undefined, and refuses the second on purpose.
- {backend: mlx, id: "take_along_axis/other-ranks/x:2x0x4/index:2x5x4/axis:1/float32", verdict: unsupported}
- {backend: mlx, id: "kron/other-ranks/x:2x0/y:3x2x4x5/float32", verdict: divergent}
# In float16, vectors of zeros give NaN too.
- {backend: mlx, id: "cosine_similarity/any-dimension/x:2x0/y:2x0/float16/wrt:x,y", verdict: bad-control}
- {backend: mlx, id: "scaled_dot_product_attention/causal/query:0x2x3x4/key:0x2x3x4/value:0x2x3x5/is_causal:true/float32", verdict: pass}
