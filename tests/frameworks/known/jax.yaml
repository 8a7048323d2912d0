- {backend: jax, id: "take/nothing-from-nothing/x:0x4/index:0x3/float32", verdict: wrong-shape}
- {backend: jax, id: "linalg.det/any-dimension/x:0x0/float32/wrt:x", verdict: unexpected-error}
- {backend: jax, id: "median/any-axis/x:0x3x4/float32/wrt:x", verdict: unexpected-error}
- {backend: jax, id: "reshape/ambiguous/x:0x3/shape:0x-1/float32", verdict: unexpected-error}
- {backend: jax, id: "conv2d/derived.left-out/x:0x2x3x3/weight:3x2x0x2/float32/wrt:x,weight", verdict: divergent}
# The error would be our binding's own.
- {backend: jax, id: "pad/bad-widths/x:0x3/pad:1,/float32", verdict: unsupported}
- {backend: jax, id: "index_fill/invalid/x:3x2/index:0/value:scalar/axis:2/float32", verdict: unsupported}
