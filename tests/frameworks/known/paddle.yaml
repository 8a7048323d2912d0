# Faults that a refusal elsewhere, a failed export or an alternative of another framework could hide.
- {backend: paddle, id: "setitem/other-slices/x:0x6/key:...+::2/value:3/float32/wrt:value", verdict: uninitialised}
- {backend: paddle, id: "conv1d/any-extent/x:0x2x0/weight:3x2x3/bias:3/float32", verdict: wrong-shape}
- {backend: paddle, id: "conv1d/batch-and-channels/x:2x0x3/weight:4x0x2/bias:4/float32", verdict: unexpected-error}
- {backend: paddle, id: "searchsorted/mismatched/x:0/y:2/sorter:3/float32", verdict: missing-error}
- {backend: paddle, id: "searchsorted/sorter/x:2x0/y:2x3/sorter:2x0/float32", verdict: pass}
# The same happens with no zero length: at length 1, or with the window as far past the edge.
- {backend: paddle, id: "avg_pool2d/strided-nothing/x:2x2x0x4/kernel_size:2x2/stride:3/float32/wrt:x", verdict: bad-control}
- {backend: paddle, id: "avg_pool2d/strided-nothing/x:2x2x0x4/kernel_size:2x2/stride:2/ceil_mode:true/float32/wrt:x", verdict: bad-control}
- {backend: paddle, id: "conv2d/any-extent/x:2x2x0x0/weight:3x2x3x3/bias:3/float32", verdict: bad-control}
- {backend: paddle, id: "conv2d/derived.left-out/x:2x2x0x0/weight:3x2x2x2/bias:3/float32", verdict: bad-control}
- {backend: paddle, id: "hypot/unused-x/x:3=nan,inf,0/y:0x1/float32/wrt:x,y", verdict: bad-control}
# On purpose.
- {backend: paddle, id: "avg_pool2d/padding-alone/x:2x2x0x4/kernel_size:2x2/padding:1/float32", verdict: divergent}
- {backend: paddle, id: "repeat/along-an-axis/x:2x0x4/counts:0/axis:1/float32", verdict: divergent}
# It also crashes on wider targets whose stated lengths are all 0.
- {backend: paddle, id: "ctc_loss/any-dimension/x:2x3x4/target:3x0/input_lengths:3/target_lengths:3/float32", verdict: bad-control}
