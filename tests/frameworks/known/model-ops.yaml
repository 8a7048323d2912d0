- {backend: torch, id: "multi_margin_loss/any-dimension/x:0x3/target:0/float32", verdict: uninitialised}
- {backend: torch, id: "pdist/any-dimension/x:0x3/float32/wrt:x", verdict: crash}
- {backend: torch, id: "pixel_unshuffle/any-dimension/x:0x3x8x10/float32", verdict: wrong-shape}
- {backend: paddle, id: "gru/any-dimension/x:0x3x4/h:3x5/weight_ih:15x4/weight_hh:15x5/bias:15/float32", verdict: crash}
- {backend: paddle, id: "segment_reduce/any-dimension/x:0x3/ids:0/float32", verdict: crash}
- {backend: tensorflow, id: "ctc_loss/any-dimension/x:2x3x4/target:3x0/input_lengths:3/target_lengths:3/float32", verdict: wrong-value}
- {backend: jax, id: "intersect1d/static-size/x:3/y:3/size:0/int64", verdict: unexpected-error}
# Deliberate: each is refused by a check.
- {backend: torch, id: "gru/any-dimension/x:0x3x4/h:3x5/weight_ih:15x4/weight_hh:15x5/float32", verdict: divergent}
