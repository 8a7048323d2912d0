format: 1
backend: openvino
version: "2026.5.1"
covers: the quick tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    select: "*"
entries:
  - select:
      - addmm/**/x:*x0x*/**
      - addmm/**/x:0x2x4/**
      - addmm/**/x:2x2x0/**
      - addmm/**/x:2x2x4/**
      - addmm/**/x:2x3x4/**
      - addmm/**/x:4/**
      - addmm/**/y:0x4x3/**
      - addmm/**/y:2x4x3/**
      - addmm/derived.near-misses/input:0x2x3/x:2x4/y:4x3/beta:0/float32
      - addmm/derived.near-misses/input:2x0/x:2x4/y:0x4x0/beta:0/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Gemm checks neither the operands' ranks nor, with beta 0, the added input, with nothing empty too
  - select: addmm/ignored-nan
    tier: quick
    verdict: bad-control
    phase: forward
    reason: beta 0 keeps a NaN of the added input, with nothing empty too
  - select:
      - addmv/**/input:0x*/**
      - addmv/**/x:*x0x*/**
      - addmv/**/x:0x2x3/**
      - addmv/**/x:2x2x0/**
      - addmv/**/x:3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Gemm checks neither the operands' ranks nor, with beta 0, the added input, with nothing empty too
  - select:
      - addmv/ignored-nan/**/float32/**
      - addmv/ignored-nan/input:2=nan/x:2x0/y:0/beta:0/float16
    tier: quick
    verdict: bad-control
    phase: forward
    reason: beta 0 keeps a NaN of the added input, with nothing empty too
  - select:
      - affine_grid/**/theta:0x0x3/**
      - affine_grid/**/theta:0x3x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select:
      - affine_grid/**/size:2x0x0x5/**
      - affine_grid/any-dimension/theta:0x2x3/size:0x0x0x0/float32
      - affine_grid/any-dimension/theta:2x2x3/size:2x3x0x5/float32
      - affine_grid/any-dimension/theta:2x2x3/size:2x3x4x0/float32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: 'start' cannot be nan or infinite."
    reason: "a size of 0 makes an inner range start at a number that is not finite"
  - select:
      - all/**/axis:0,0/**
      - all/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - any/**/axis:0,0/**
      - any/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - arange/**/start:1/**
      - arange/**/stop:2/**
      - arange/derived.left-out/**/step:*/**
      - arange/step-leads-away
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: Range counts the distance whatever its sign, so a step that leads away from the end gives elements
  - select:
      - argmax/**/x:0x2x3x4/**
      - argmax/**/x:0x3/**/axis:0/**
      - argmax/**/x:0x3x4/**/axis:0/**
      - argmax/**/x:0x4/**
      - argmax/**/x:1x0/**/axis:1/**
      - argmax/**/x:2x0/**/axis:1/**
      - argmax/**/x:2x0x4/**/axis:1/**
      - argmax/**/x:2x2x0x2/**
      - argmax/**/x:2x3x0/**/axis:-1/**
      - argmax/any-axis/x:0x0x0/float32
      - argmax/any-axis/x:0x0x0/keepdims:true/float32
      - argmax/any-axis/x:0x3x4/float32
      - argmax/any-axis/x:0x3x4/keepdims:true/float32
      - argmax/any-axis/x:2x0x4/float32
      - argmax/any-axis/x:2x0x4/keepdims:true/float32
      - argmax/any-axis/x:2x3x0/float32
      - argmax/any-axis/x:2x3x0/keepdims:true/float32
      - argmax/derived.left-out
      - argmax/vector
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - argmax/**/x:0x0/**/axis:*/**
      - argmax/**/x:0x0x0/**/axis:*/**
      - argmax/derived.near-misses/x:0x0x4/axis:0/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an axis of length 0 is accepted if the result is empty too
  - select:
      - argmin/**/x:0x2x3x4/**
      - argmin/**/x:0x3/**/axis:0/**
      - argmin/**/x:0x3x4/**/axis:0/**
      - argmin/**/x:0x4/**
      - argmin/**/x:1x0/**/axis:1/**
      - argmin/**/x:2x0/**/axis:1/**
      - argmin/**/x:2x0x4/**/axis:1/**
      - argmin/**/x:2x2x0x2/**
      - argmin/**/x:2x3x0/**/axis:-1/**
      - argmin/any-axis/x:0x0x0/float32
      - argmin/any-axis/x:0x0x0/keepdims:true/float32
      - argmin/any-axis/x:0x3x4/float32
      - argmin/any-axis/x:0x3x4/keepdims:true/float32
      - argmin/any-axis/x:2x0x4/float32
      - argmin/any-axis/x:2x0x4/keepdims:true/float32
      - argmin/any-axis/x:2x3x0/float32
      - argmin/any-axis/x:2x3x0/keepdims:true/float32
      - argmin/derived.left-out
      - argmin/vector
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - argmin/**/x:0x0/**/axis:*/**
      - argmin/**/x:0x0x0/**/axis:*/**
      - argmin/derived.near-misses/x:0x0x4/axis:0/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an axis of length 0 is accepted if the result is empty too
  - select:
      - argwhere/derived.other-forms
      - argwhere/no-axes
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: NonZero gives a scalar one coordinate, where ONNX specifies none
  - select:
      - avg_pool1d/**/x:2x3x0/**/padding:1/**
      - avg_pool1d/average-of-padding
      - avg_pool1d/padding-alone/**/x:2x2x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - avg_pool1d/**/x:0x*/**/count_include_pad:false/**
      - avg_pool1d/**/x:0x*/**/kernel_size:3/**/stride:*/**
      - avg_pool1d/**/x:0x*/**/padding:1/**
      - avg_pool1d/any-dimension/**/x:0x*/**/float32/**
      - avg_pool1d/any-dimension/x:0x3x8/kernel_size:2/stride:2,/float16
      - avg_pool1d/derived.left-out/x:0x0x0/**
      - avg_pool1d/derived.left-out/x:0x0x6/**
      - avg_pool1d/derived.left-out/x:0x2x0/kernel_size:2/float32
      - avg_pool1d/derived.left-out/x:0x2x0/kernel_size:3/float32
      - avg_pool1d/derived.left-out/x:0x2x4/kernel_size:2/float32
      - avg_pool1d/derived.left-out/x:0x2x6/kernel_size:2/float32
      - avg_pool1d/derived.left-out/x:0x3x6/**
      - avg_pool1d/derived.left-out/x:0x3x8/kernel_size:2/float32
      - avg_pool1d/options/**/x:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - avg_pool1d/**/x:2x0x4/**
      - avg_pool1d/**/x:2x0x6/**
      - avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32
      - avg_pool1d/derived.left-out/x:2x0x8/kernel_size:2/float32
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - avg_pool1d/**/x:2x2x0/**/stride:*/**
      - avg_pool1d/**/x:2x2x2/**
      - avg_pool1d/any-dimension/x:2x3x0/kernel_size:2/stride:2,/float32
      - avg_pool1d/derived.left-out/**/x:2x2x0/**/kernel_size:2/**
      - avg_pool1d/derived.left-out/x:1x2x0/kernel_size:2/float32
      - avg_pool1d/derived.left-out/x:2x2x0/kernel_size:3/float32
      - avg_pool1d/derived.left-out/x:2x3x0/kernel_size:2/count_include_pad:false/float32
      - avg_pool1d/derived.left-out/x:2x3x0/kernel_size:2/float32
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - avg_pool2d/**/x:2x3x0x4/**/padding:1/**
      - avg_pool2d/average-of-padding
      - avg_pool2d/padding-alone/**/x:2x2x0x4/**
      - avg_pool2d/padding-alone/**/x:2x2x4x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - avg_pool2d/**/x:0x*/**/count_include_pad:false/**
      - avg_pool2d/**/x:0x*/**/kernel_size:3x3/**/stride:*/**
      - avg_pool2d/**/x:0x*/**/padding:1/**
      - avg_pool2d/any-dimension/**/x:0x*/**/float32/**
      - avg_pool2d/any-dimension/x:0x3x8x5/kernel_size:2x1/stride:2,1/float16
      - avg_pool2d/derived.left-out/**/x:0x*/**/kernel_size:2x1/**
      - avg_pool2d/derived.left-out/x:0x0x6x6/**
      - avg_pool2d/derived.left-out/x:0x2x0x4/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:0x2x0x4/kernel_size:3x3/float32
      - avg_pool2d/derived.left-out/x:0x2x4x0/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:0x2x4x0/kernel_size:3x3/float32
      - avg_pool2d/derived.left-out/x:0x2x4x4/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:0x2x4x6/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:0x2x6x4/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:0x3x6x6/**
      - avg_pool2d/options/**/x:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - avg_pool2d/**/x:2x0x4x4/**
      - avg_pool2d/**/x:2x0x6x6/**
      - avg_pool2d/any-dimension/x:2x0x8x5/kernel_size:2x1/stride:2,1/float32
      - avg_pool2d/derived.left-out/**/x:2x0x8x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - avg_pool2d/**/x:2x2x2x4/**
      - avg_pool2d/**/x:2x2x4x0/**/stride:*/**
      - avg_pool2d/**/x:2x2x4x2/**
      - avg_pool2d/any-dimension/**/x:2x3x0x5/**
      - avg_pool2d/any-dimension/x:2x3x8x0/kernel_size:2x1/stride:2,1/float32
      - avg_pool2d/derived.left-out/**/x:2x2x0x4/**/kernel_size:2x2/**
      - avg_pool2d/derived.left-out/**/x:2x2x4x0/**/kernel_size:2x2/**
      - avg_pool2d/derived.left-out/**/x:2x3x0x5/**
      - avg_pool2d/derived.left-out/x:1x2x0x2/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:2x2x0x4/kernel_size:3x3/float32
      - avg_pool2d/derived.left-out/x:2x2x4x0/kernel_size:3x3/float32
      - avg_pool2d/derived.left-out/x:2x3x0x4/kernel_size:2x2/count_include_pad:false/float32
      - avg_pool2d/derived.left-out/x:2x3x8x0/kernel_size:2x1/float32
      - avg_pool2d/no-room/**/x:2x2x0x4/**
      - avg_pool2d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - avg_pool3d/**/x:2x3x0x4x4/**/padding:1/**
      - avg_pool3d/average-of-padding
      - avg_pool3d/padding-alone/**/x:2x2x0x4x4/**
      - avg_pool3d/padding-alone/**/x:2x2x4x0x4/**
      - avg_pool3d/padding-alone/**/x:2x2x4x4x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - avg_pool3d/**/x:0x*/**/count_include_pad:false/**
      - avg_pool3d/**/x:0x*/**/kernel_size:3x3x3/**/stride:*/**
      - avg_pool3d/**/x:0x*/**/padding:1/**
      - avg_pool3d/any-dimension/**/x:0x*/**/float32/**
      - avg_pool3d/any-dimension/x:0x3x8x5x6/kernel_size:2x1x1/stride:2,1,1/float16
      - avg_pool3d/derived.left-out/**/x:0x*/**/kernel_size:2x1x1/**
      - avg_pool3d/derived.left-out/x:0x0x6x6x6/**
      - avg_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:3x3x3/float32
      - avg_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:3x3x3/float32
      - avg_pool3d/derived.left-out/x:0x2x4x4x0/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x2x4x4x0/kernel_size:3x3x3/float32
      - avg_pool3d/derived.left-out/x:0x2x4x4x4/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x2x4x4x6/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x2x4x6x4/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x2x6x4x4/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:0x3x6x6x6/**
      - avg_pool3d/options/**/x:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - avg_pool3d/**/x:2x0x4x4x4/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - avg_pool3d/any-dimension/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - avg_pool3d/derived.left-out/**/x:2x0x8x5x6/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - avg_pool3d/**/x:2x2x2x4x4/**
      - avg_pool3d/**/x:2x2x4x0x4/**/stride:*/**
      - avg_pool3d/**/x:2x2x4x2x4/**
      - avg_pool3d/**/x:2x2x4x4x0/**/stride:*/**
      - avg_pool3d/**/x:2x2x4x4x2/**
      - avg_pool3d/any-dimension/**/x:2x3x8x0x6/**
      - avg_pool3d/any-dimension/x:2x3x0x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - avg_pool3d/any-dimension/x:2x3x8x5x0/kernel_size:2x1x1/stride:2,1,1/float32
      - avg_pool3d/derived.left-out/**/x:2x2x0x4x4/**/kernel_size:2x2x2/**
      - avg_pool3d/derived.left-out/**/x:2x2x4x0x4/**/kernel_size:2x2x2/**
      - avg_pool3d/derived.left-out/**/x:2x2x4x4x0/**/kernel_size:2x2x2/**
      - avg_pool3d/derived.left-out/**/x:2x3x0x5x6/**
      - avg_pool3d/derived.left-out/**/x:2x3x8x0x6/**
      - avg_pool3d/derived.left-out/x:1x2x0x2x2/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:2x2x0x4x4/kernel_size:3x3x3/float32
      - avg_pool3d/derived.left-out/x:2x2x4x0x4/kernel_size:3x3x3/float32
      - avg_pool3d/derived.left-out/x:2x2x4x4x0/kernel_size:3x3x3/float32
      - avg_pool3d/derived.left-out/x:2x3x0x4x4/kernel_size:2x2x2/count_include_pad:false/float32
      - avg_pool3d/derived.left-out/x:2x3x8x5x0/kernel_size:2x1x1/float32
      - avg_pool3d/no-room/**/x:2x2x0x4x4/**
      - avg_pool3d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: batch_norm/**/running_mean:0/**/running_var:0/**
    except:
      - batch_norm/**/training:true/**
      - batch_norm/derived.near-misses
    tier: quick
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: the initializer 'bias' has shape [#], but is read with shape [#]"
      - "RuntimeError: the initializer 'running_mean' has shape [#], but is read with shape [#]"
      - "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - bidirectional_lstm/**/weight_ih:0x*/**
      - bidirectional_lstm/**/x:2x3x0/**/float32/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: broadcast_to/**/shape:1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Expand broadcasts both ways, so a target length of 1 keeps the input's length, empty or not
  - select: broadcast_to/derived.near-misses/**/x:scalar/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Expand does not refuse a negative length, and crashes on one with nothing empty
  - select: conv1d/**/x:2x2x0/**/stride:-1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv1d/**/x:2x2x0/**/weight:3x2x2/**/padding:1/**
      - conv1d/groups/**/x:2x2x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv1d/**/dilation:-1/**
      - conv1d/**/weight:4x3x2/**/bias:0/**
      - conv1d/**/weight:4x3x2/**/stride:-1/**
      - conv1d/invalid/**/bias:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select:
      - conv1d/**/weight:0x*/**/groups:2/**
      - conv1d/**/weight:8x0x2/**
      - conv1d/**/x:*x0/**/weight:0x3x2/**
      - conv1d/**/x:0x0x4/**
      - conv1d/**/x:1x0x3/**
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x4/**
      - conv1d/batch-and-channels/**/weight:*x0x*/**/float32/**
      - conv1d/batch-and-channels/**/weight:0x*/**
      - conv1d/batch-and-channels/x:2x0x3/weight:4x0x2/bias:4/float16
      - conv1d/derived.left-out/**/weight:3x2x0/**
      - conv1d/derived.other-forms/**/weight:*x0/**
      - conv1d/derived.other-forms/**/x:0x*/**
      - conv1d/empty-filter
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: conv1d/**/x:0x2x0/**/weight:3x2x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: negative dimensions are not allowed"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select: conv1d/**/x:1x1x1/**/stride:2/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while converting elements to byte size"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select: conv1d/**/x:2x2x0/**/weight:3x2x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while multiplying dim and stride"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv1d/derived.left-out/**/x:*x0/**/bias:3/**
      - conv1d/derived.left-out/x:1x1x1/weight:1x1x3/float32
      - conv1d/derived.left-out/x:2x2x0/weight:2x1x2/groups:2/float32
      - conv1d/filter-past-input/x:1x1x1/weight:1x1x3/bias:1/float32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Can't clone desc if new dims are undefined"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv1d/**/groups:0/**
      - conv1d/derived.near-misses/x:0x3x3/weight:4x3x2/bias:4/groups:-1/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a group count below 1 is accepted, with nothing empty too
  - select: conv2d/**/weight:3x2x1x1/**/stride:-1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv2d/**/x:2x2x0x3/**/weight:3x2x2x2/**/padding:1/**
      - conv2d/**/x:2x2x0x4/**/padding:1/**
      - conv2d/**/x:2x2x3x0/**/padding:1/**
      - conv2d/groups/**/padding:1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv2d/**/dilation:-1/**
      - conv2d/**/weight:4x3x2x2/**/bias:0/**
      - conv2d/**/weight:4x3x2x2/**/stride:-1/**
      - conv2d/invalid/**/bias:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select:
      - conv2d/**/weight:0x*/**/groups:2/**
      - conv2d/**/weight:8x0x2x2/**
      - conv2d/**/x:0x0x4x4/**
      - conv2d/**/x:1x0x3x3/**
      - conv2d/**/x:2x0x4x4/**
      - conv2d/**/x:2x3x4x4/**
      - conv2d/batch-and-channels/**/weight:*x0x*/**/float32/**
      - conv2d/batch-and-channels/**/weight:0x*/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:4x0x2x2/bias:4/float16
      - conv2d/derived.left-out/**/weight:3x2x2x0/**
      - conv2d/derived.left-out/**/x:2x2x3x3/**
      - conv2d/derived.left-out/x:0x2x3x3/weight:3x2x0x2/float32
      - conv2d/derived.other-forms/**/weight:*x0x*/**
      - conv2d/derived.other-forms/**/weight:0x*/**
      - conv2d/empty-filter
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: conv2d/**/weight:1x1x3x3/**/stride:2/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while accumulating element count"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select: conv2d/**/x:0x2x0x0/**/weight:3x2x3x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: negative dimensions are not allowed"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv2d/**/x:2x2x0x4/**/weight:3x2x3x3/**
      - conv2d/**/x:2x2x3x0/**/weight:3x2x3x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while multiplying dim and stride"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv2d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv2d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2/**/groups:2/**
      - conv2d/derived.left-out/x:1x1x1x6/weight:1x1x3x3/float32
      - conv2d/derived.left-out/x:1x1x6x1/weight:1x1x3x3/float32
      - conv2d/derived.left-out/x:2x2x2x0/weight:2x1x2x2/groups:2/float32
      - conv2d/derived.left-out/x:2x2x3x0/weight:3x2x2x2/bias:3/float32
      - conv2d/filter-past-input/x:1x1x1x6/weight:1x1x3x3/bias:1/float32
      - conv2d/filter-past-input/x:1x1x6x1/weight:1x1x3x3/bias:1/float32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Can't clone desc if new dims are undefined"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv2d/**/groups:0/**
      - conv2d/derived.near-misses/x:0x3x3x3/weight:4x3x2x2/bias:4/groups:-1/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a group count below 1 is accepted, with nothing empty too
  - select: conv3d/**/weight:3x2x1x1x1/**/stride:-1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv3d/**/x:2x2x0x3x3/**/padding:1/**
      - conv3d/**/x:2x2x0x4x5/**/padding:1/**
      - conv3d/**/x:2x2x3x0x3/**/padding:1/**
      - conv3d/**/x:2x2x3x0x5/**/padding:1/**
      - conv3d/**/x:2x2x3x3x0/**/padding:1/**
      - conv3d/**/x:2x2x3x4x0/**/padding:1/**
      - conv3d/groups/**/padding:1/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv3d/**/dilation:-1/**
      - conv3d/**/weight:4x3x2x2x2/**/bias:0/**
      - conv3d/**/weight:4x3x2x2x2/**/stride:-1/**
      - conv3d/invalid/**/bias:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select:
      - conv3d/**/weight:0x*/**/groups:2/**
      - conv3d/**/weight:8x0x2x2x2/**
      - conv3d/**/x:0x0x4x4x4/**
      - conv3d/**/x:1x0x3x3x3/**
      - conv3d/**/x:2x0x4x4x4/**
      - conv3d/**/x:2x3x4x4x4/**
      - conv3d/batch-and-channels/**/weight:*x0x*/**/float32/**
      - conv3d/batch-and-channels/**/weight:0x*/**
      - conv3d/batch-and-channels/x:2x0x3x3x3/weight:4x0x2x2x2/bias:4/float16
      - conv3d/derived.left-out/**/weight:3x2x2x2x0/**
      - conv3d/derived.left-out/**/x:0x2x3x3x3/**/weight:*x0x*/**
      - conv3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv3d/derived.other-forms/**/weight:*x0x*/**
      - conv3d/derived.other-forms/**/weight:0x3x2x2x2/**
      - conv3d/empty-filter
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv3d/**/weight:1x1x3x3x3/**/stride:2/**
      - conv3d/**/x:2x2x3x4x0/**/weight:3x2x3x3x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while accumulating element count"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select: conv3d/**/x:0x2x0x0x0/**/weight:3x2x3x3x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: negative dimensions are not allowed"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv3d/**/x:2x2x0x4x5/**/weight:3x2x3x3x3/**
      - conv3d/**/x:2x2x3x0x5/**/weight:3x2x3x3x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while multiplying dim and stride"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv3d/derived.left-out/**/x:*x0/**/groups:2/**
      - conv3d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2x2/**/groups:2/**
      - conv3d/derived.left-out/x:1x1x1x4x6/weight:1x1x3x3x3/float32
      - conv3d/derived.left-out/x:1x1x6x4x1/weight:1x1x3x3x3/float32
      - conv3d/derived.left-out/x:2x2x3x3x0/weight:3x2x2x2x2/bias:3/float32
      - conv3d/derived.left-out/x:2x2x3x4x0/weight:3x2x2x2x2/bias:3/float32
      - conv3d/filter-past-input/x:1x1x1x4x6/weight:1x1x3x3x3/bias:1/float32
      - conv3d/filter-past-input/x:1x1x6x4x1/weight:1x1x3x3x3/bias:1/float32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Can't clone desc if new dims are undefined"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv3d/**/groups:0/**
      - conv3d/derived.near-misses/x:0x3x3x3x3/weight:4x3x2x2x2/bias:4/groups:-1/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a group count below 1 is accepted, with nothing empty too
  - select:
      - conv_transpose1d/**/x:*x0/**/weight:*x0x*/**
      - conv_transpose1d/**/x:*x0x*/**/groups:2/**
      - conv_transpose1d/**/x:0x2x3/**/weight:*x0/**
      - conv_transpose1d/**/x:2x3x4/**
      - conv_transpose1d/batch-and-channels/**/weight:*x0x*/**
      - conv_transpose1d/batch-and-channels/**/weight:0x*/**/float*/**
      - conv_transpose1d/bias-alone
      - conv_transpose1d/derived.left-out/**/bias:0/**
      - conv_transpose1d/derived.left-out/**/x:*x0x*/**/weight:0x*/**
      - conv_transpose1d/derived.left-out/**/x:2x2x3/**
      - conv_transpose1d/derived.other-forms/**/x:*x0x*/**
      - conv_transpose1d/empty-filter
      - conv_transpose1d/options/**/x:*x0x*/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x3/**
    except:
      - conv_transpose1d/**/float64/**
      - conv_transpose1d/derived.left-out/**/bias:8/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: conv_transpose1d/**/x:2x2x0/**/stride:3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while multiplying dim and stride"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv_transpose1d/**/x:2x2x0/**/weight:2x1x2/**
      - conv_transpose1d/**/x:2x2x0/**/weight:2x3x3/**
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x3x2/float32
      - conv_transpose1d/one-empty-extent
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: ParameterMismatch: Can not clone with new dims. Descriptor's shape: {# - ?, # - ?} is incompatible with provided dimensions: {#}."
    reason: a transposed convolution of an input with no extent fails in a memory descriptor
  - select:
      - conv_transpose1d/any-extent/**/x:*x0/**/padding:1/**
      - conv_transpose1d/derived.left-out/**/x:*x0/**/padding:1/**
      - conv_transpose1d/stride-past-filter/x:2x2x0/weight:2x4x1/stride:2/float32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Can't clone desc if new dims are undefined"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select: conv_transpose1d/**/groups:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a group count below 1 is accepted, with nothing empty too
  - select:
      - conv_transpose2d/**/weight:*x0x*/**/groups:2/**
      - conv_transpose2d/**/weight:0x4x2x2/**/groups:2/**
      - conv_transpose2d/**/weight:3x0x0x2/**
      - conv_transpose2d/**/x:0x0x4x4/**
      - conv_transpose2d/**/x:0x2x2x0/**
      - conv_transpose2d/**/x:0x2x3x3/**/weight:*x0x*/**
      - conv_transpose2d/**/x:2x0x4x4/**
      - conv_transpose2d/**/x:2x3x4x4/**
      - conv_transpose2d/**/x:2x6x3x3/**
      - conv_transpose2d/batch-and-channels/**/weight:*x0x*/**
      - conv_transpose2d/batch-and-channels/**/weight:0x*/**/float32/**
      - conv_transpose2d/batch-and-channels/x:2x0x3x3/weight:0x4x2x2/bias:4/float16
      - conv_transpose2d/bias-alone
      - conv_transpose2d/derived.left-out/**/weight:2x3x2x0/**
      - conv_transpose2d/derived.left-out/**/x:2x2x3x3/**
      - conv_transpose2d/derived.left-out/x:1x0x3x3/weight:0x2x2x2/float32
      - conv_transpose2d/derived.left-out/x:2x2x2x3/weight:2x0x1x1/float32
      - conv_transpose2d/derived.other-forms/**/bias:4/**
      - conv_transpose2d/derived.other-forms/**/stride:3/**
      - conv_transpose2d/derived.other-forms/**/weight:3x0x2x2/**
      - conv_transpose2d/empty-filter
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv_transpose2d/**/x:*x0/**/padding:1/**
      - conv_transpose2d/**/x:2x2x0x4/**/padding:1/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Can't clone desc if new dims are undefined"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv_transpose2d/**/x:*x0/**/weight:2x1x2x2/**
      - conv_transpose2d/**/x:*x0x*/**/weight:2x1x2x2/**
      - conv_transpose2d/**/x:2x2x0x3/**/weight:2x3x2x2/**
      - conv_transpose2d/**/x:2x2x0x4/**/weight:2x3x3x3/**
      - conv_transpose2d/**/x:2x2x3x0/**/weight:2x3x3x3/**
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x2x2/bias:3/float32
      - conv_transpose2d/derived.left-out/x:2x2x3x0/weight:2x3x2x2/float32
      - conv_transpose2d/one-empty-extent
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: ParameterMismatch: Can not clone with new dims. Descriptor's shape: {# - ?, # - ?, # - ?} is incompatible with provided dimensions: {#}."
    reason: a transposed convolution of an input with no extent fails in a memory descriptor
  - select: conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: CpuBlockedMemoryDesc::getCurrentMemSizeImp overflow while multiplying dim and stride"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select: conv_transpose2d/**/groups:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a group count below 1 is accepted, with nothing empty too
  - select:
      - conv_transpose3d/**/weight:*x0x*/**/groups:2/**
      - conv_transpose3d/**/weight:0x4x2x2x2/**/groups:2/**
      - conv_transpose3d/**/x:0x0x4x4x4/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/**/x:2x0x4x4x4/**
      - conv_transpose3d/**/x:2x3x4x4x4/**
      - conv_transpose3d/batch-and-channels/**/weight:*x0x*/**
      - conv_transpose3d/batch-and-channels/**/weight:0x*/**/float32/**
      - conv_transpose3d/batch-and-channels/x:2x0x3x3x3/weight:0x4x2x2x2/bias:4/float16
      - conv_transpose3d/bias-alone
      - conv_transpose3d/derived.left-out/**/bias:0/**
      - conv_transpose3d/derived.left-out/**/weight:2x3x2x2x0/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv_transpose3d/derived.left-out/x:1x0x3x3x3/weight:0x2x2x2x2/float32
      - conv_transpose3d/derived.other-forms/**/bias:0/**
      - conv_transpose3d/derived.other-forms/**/bias:4/**
      - conv_transpose3d/empty-filter
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv_transpose3d/**/x:*x0/**/padding:1/**
      - conv_transpose3d/**/x:2x2x0x4x5/**/padding:1/**
      - conv_transpose3d/**/x:2x2x3x0x5/**/padding:1/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Can't clone desc if new dims are undefined"
    reason: an output length that the formula makes negative is neither clamped nor checked, and fails deep inside
  - select:
      - conv_transpose3d/**/x:*x0/**/weight:2x1x2x2x2/**
      - conv_transpose3d/**/x:*x0x*/**/weight:2x1x2x2x2/**
      - conv_transpose3d/**/x:2x2x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x4x5/**/weight:2x3x3x3x3/**
      - conv_transpose3d/**/x:2x2x3x0x3/**
      - conv_transpose3d/**/x:2x2x3x0x5/**/weight:2x3x3x3x3/**
      - conv_transpose3d/any-extent/x:2x2x3x4x0/weight:2x3x3x3x3/bias:3/float32
      - conv_transpose3d/derived.left-out/x:2x2x0x4x5/weight:2x3x2x2x2/bias:3/float32
      - conv_transpose3d/derived.left-out/x:2x2x3x0x5/weight:2x3x2x2x2/bias:3/float32
      - conv_transpose3d/derived.left-out/x:2x2x3x3x0/weight:2x3x2x2x2/float32
      - conv_transpose3d/derived.left-out/x:2x2x3x4x0/weight:2x3x2x2x2/bias:3/float32
      - conv_transpose3d/derived.left-out/x:2x2x3x4x0/weight:2x3x3x3x3/float32
      - conv_transpose3d/one-empty-extent
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: ParameterMismatch: Can not clone with new dims. Descriptor's shape: {# - ?, # - ?, # - ?, # - ?} is incompatible with provided dimensions: {#}."
    reason: a transposed convolution of an input with no extent fails in a memory descriptor
  - select: conv_transpose3d/**/groups:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a group count below 1 is accepted, with nothing empty too
  - select:
      - count_nonzero/**/axis:0,0/**
      - count_nonzero/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - cross_entropy/**/target:2=-100/**/ignore_index:*/**
      - cross_entropy/**/target:2=2/**
      - cross_entropy/**/x:2x0x4x5/**
      - cross_entropy/any-dimension/x:2x0/target:2/float32
      - cross_entropy/any-dimension/x:2x0/target:2/reduction:*/**
      - cross_entropy/sequences/x:2x0x4/target:2x4/float32
      - cross_entropy/sequences/x:2x0x4/target:2x4/reduction:*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: a target is not checked against scores with no classes
  - select: cross_entropy/**/x:0x*/**/target:*/**/weight:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: cross_entropy/mismatch/**/weight:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shapes of the target and the weight are not checked against the scores, with nothing empty too
  - select:
      - cumulative_sum/bad-axis
      - cumulative_sum/derived.near-misses
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the axis of an empty input is not checked
  - select: deform_conv2d/any-extent/**/x:1x2x0x2/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: deform_conv2d/derived.near-misses/x:0x3x3x3/offset:0x8x2x2/weight:4x3x2x2/bias:0/mask:0x4x2x2/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select:
      - deform_conv2d/**/x:0x*/**/weight:0x*/**
      - deform_conv2d/any-dimension/**/offset:2x8x2x2/**/float32/**
      - deform_conv2d/derived.left-out/**/offset:2x8x2x2/**
      - deform_conv2d/derived.other-forms/**/weight:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - deform_conv2d/any-extent/**/offset:*x0/**
      - deform_conv2d/any-extent/**/offset:*x0x*/**
      - deform_conv2d/derived.other-forms/**/weight:6x3x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: einsum/**/xs:0x1x0+0x0/**
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: Einsum broadcasts ellipses of different ranks to lengths of 1 where they are 0
  - select:
      - einsum/derived.near-misses/**/equation:bii=b/**
      - einsum/invalid/**/equation:ii=i/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: lengths that must be equal are not checked if the result is empty
  - select:
      - einsum/**/xs:0x1+0x2/**
      - einsum/**/xs:2x1+0x2/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Matmul input shapes are incompatible shape A: (#) shape B: (#)"
    reason: Einsum broadcasts a length of 1 against other lengths, but fails against 0
  - select:
      - einsum/**/xs:0x1x3+4x3/**
      - einsum/**/xs:2x1x3+0x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: [cpu]reshape: the shape of input data (#) conflicts with the reshape pattern (#)"
    reason: Einsum broadcasts a length of 1 against other lengths, but fails against 0
  - select:
      - embedding/**/bool/**
      - embedding/**/float16/**
      - embedding/**/int*/**
      - embedding/any-dimension/**/weight:*x0/**/float32/**
      - embedding/derived.left-out/**/weight:*x0/**
      - embedding/derived.other-forms/**/weight:0x*/**
      - embedding/rank-3/**/weight:3x0/**
    except: embedding/**/index:scalar/**/weight:0x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - expand_dims/**/axis:-2,-2/**
      - expand_dims/**/axis:0,0/**
      - expand_dims/derived.near-misses/**/x:2x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - fake_quantize/**/x:2x2/**
      - fake_quantize/derived.left-out/**/x:2x0x4/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: empty scales are read as a scalar, and so accepted for any channels
  - select: fake_quantize/**/x:2x0/**/axis:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis out of range is accepted for a single scale, with nothing empty too
  - select: fft.fft/**/x:2x3/**
    tier: quick
    verdict: crash
    phase: forward
    reason: DFT segfaults on a length of 0 for a signal that has elements
  - select:
      - fft.fft/derived.left-out/**/x:2x0/**
      - fft.fft/given-length/x:0x3/n:5/axis:0/complex64
      - fft.fft/given-length/x:2x0/n:4/complex64
      - fft.fft/one-point/**/x:2x0/**
      - fft.fft/padded-from-nothing
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: fft.fft/**/n:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a length of -1 stands for the whole axis, with nothing empty too
  - select:
      - fft.fft/**/x:*x0/**/n:0/**
      - fft.fft/**/x:*x0x*/**/axis:-2/**
      - fft.fft/**/x:0/**/axis:0/**
      - fft.fft/**/x:0x0x0/**
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/x:0x0/**
      - fft.fft/any-axis/x:0x3/axis:0/complex64
      - fft.fft/any-axis/x:2x0/complex64
      - fft.fft/derived.left-out/**/axis:*/**
      - fft.fft/derived.left-out/x:0x2x3x0/float32
      - fft.fft/derived.left-out/x:2x2x3x0/float32
      - fft.fft/derived.left-out/x:3x0/complex64
      - fft.fft/derived.near-misses/**/n:0/**
      - fft.fft/derived.near-misses/x:0x3x0/complex64
      - fft.fft/higher-ranks/x:2x3x0/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select: fft.ifft/**/x:2x3/**
    tier: quick
    verdict: crash
    phase: forward
    reason: DFT segfaults on a length of 0 for a signal that has elements
  - select:
      - fft.ifft/derived.left-out/**/x:2x0/**
      - fft.ifft/given-length/x:0x3/n:5/axis:0/complex64
      - fft.ifft/given-length/x:2x0/n:4/complex64
      - fft.ifft/one-point/**/x:2x0/**
      - fft.ifft/padded-from-nothing
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: fft.ifft/**/n:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a length of -1 stands for the whole axis, with nothing empty too
  - select:
      - fft.ifft/**/x:*x0/**/n:0/**
      - fft.ifft/**/x:*x0x*/**/axis:-2/**
      - fft.ifft/**/x:0/**/axis:0/**
      - fft.ifft/**/x:0x0x0/**
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/x:0x0/**
      - fft.ifft/any-axis/x:0x3/axis:0/complex64
      - fft.ifft/any-axis/x:2x0/complex64
      - fft.ifft/derived.left-out/**/axis:*/**
      - fft.ifft/derived.left-out/x:0x2x3x0/float32
      - fft.ifft/derived.left-out/x:2x2x3x0/float32
      - fft.ifft/derived.left-out/x:3x0/complex64
      - fft.ifft/derived.near-misses/**/n:0/**
      - fft.ifft/derived.near-misses/x:0x3x0/complex64
      - fft.ifft/higher-ranks/x:2x3x0/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select:
      - fold/any-dimension/**/x:2x18x0/**/float32/**
      - fold/any-dimension/x:2x18x0/output_size:1x7/kernel_size:2x3/float16
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - fold/**/output_size:0x10/**
      - fold/derived.left-out/**/output_size:8x0/**
      - fold/derived.left-out/**/x:2x12x0/**/dilation:2/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: For given inputs and parameters the total number of data blocks must be equal to #. Got: #"
    reason: "no channels are reported as not divisible by the window"
  - select:
      - fold/**/x:0x0x0/**/dilation:2/**
      - fold/any-dimension/**/x:*x0x*/**
      - fold/derived.left-out/x:0x0x0/output_size:0x0/kernel_size:2x2/float32
      - fold/derived.other-forms
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: First non-batch dimension is not evenly divisible by Product(kernel_shape). Got: #"
    reason: "no channels are reported as not divisible by the window"
  - select:
      - gather/**/index:3/**
      - gather/**/x:0x3/**/index:4x3/**
      - gather/any-dimension/**/index:2x4/**
      - gather/other-ranks/**/x:2x0x4/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - gather/derived.left-out/**/index:0x0/**
      - gather/derived.left-out/**/index:2x0/**
      - gather/derived.left-out/**/x:2x3x4/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: GatherElements needs an index of the input's lengths off the axis, empty or not
  - select:
      - gather_nd/**/index:4x1x2/**
      - gather_nd/**/index:4x2/**
      - gather_nd/**/index:4x5x2/**
      - gather_nd/**/x:0/**
      - gather_nd/**/x:0x2x3/**
      - gather_nd/any-dimension/**/x:0x3/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - gather_nd/**/index:4x1=4/**
      - gather_nd/derived.near-misses/**/x:0x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "indices into an empty tensor are not checked"
  - select:
      - getitem/**/key:0/**
      - getitem/**/key:4@int64+4@int64/**
      - getitem/**/x:0x3/**/key:0+.../**
      - getitem/**/x:0x3/**/key:scalar@int64+.../**
      - getitem/**/x:2x0/**/key:...+-1/**
      - getitem/**/x:2x0/**/key:...+4@int64/**
      - getitem/index-tensor/**/x:0x3/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - getitem/**/key:1@int64=2/**
      - getitem/**/key:4+.../**
      - getitem/**/key::+3/**
      - getitem/**/x:0x0/**/key:scalar@int64+.../**
      - getitem/integers/**/x:0x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: Gather reads 0 for an index that is out of range, as OpenVINO specifies
  - select:
      - grid_sample/**/float16/**
      - grid_sample/**/x:2x1x0x2/**/padding_mode:*/**
      - grid_sample/**/x:2x3x2x0/**/padding_mode:*/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - grid_sample/aligned/x:2x3x2x0/grid:2x1x2x2/align_corners:true/float32
      - grid_sample/derived.left-out/x:2x3x2x0/grid:2x1x2x2/float32
      - grid_sample/images/x:2x3x0x2/grid:2x5x1x2/float32
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/float32
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/mode:bicubic/float32
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/mode:nearest/float32
      - grid_sample/padding-alone
      - grid_sample/widths/**/grid:1x2x3x2/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: group_norm/**/num_groups:3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the channels of an empty input are not checked against the groups or the parameters
  - select:
      - group_norm/**/x:*x0x*/**/num_groups:1/**/weight:0/**
      - group_norm/**/x:*x0x*/**/num_groups:2/**/weight:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - group_norm/derived.left-out/**/x:*x0x*/**/bias:0/**
      - group_norm/optional-inputs/**/bias:0/**
    except: group_norm/**/weight:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'bias' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - gru/**/float16/**
      - gru/any-dimension/x:0x0x0/h:0x0/weight_ih:0x0/weight_hh:0x0/float32
      - gru/any-dimension/x:2x3x0/h:3x5/weight_ih:15x0/weight_hh:15x5/float32
      - gru/any-dimension/x:2x3x4/h:3x0/weight_ih:0x4/weight_hh:0x0/float32
      - gru/derived.left-out/**/weight_ih:*x0/**
      - gru/derived.near-misses/x:2x3x4/h:3x5/weight_ih:15x0/weight_hh:15x5/float32
      - gru/derived.other-forms/**/x:*x0/**
    tier: quick
    verdict: crash
    phase: forward
    reason: GRU crashes with no input features
  - select: gru/**/x:0x3x4/**/final_state:true/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: gru/**/x:2x3x0/**/h:3x2/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: gru/**/x:2x0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select: gru/**/x:*x0/**/bias:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/index:4=4/**
      - index_add/**/source:3/**
      - index_add/**/x:0x0/**/source:4x0/**
      - index_add/any-dimension/**/source:4x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select:
      - index_put/**/indices:2=5/**
      - index_put/**/indices:3=4+1/**
      - index_put/**/x:0x*/**/indices:3+1/**
      - index_put/**/x:0x2/**
      - index_put/derived.near-misses/x:0x0/indices:2/values:2x0/float32
      - index_put/derived.near-misses/x:0x4/indices:2/values:2x4/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select:
      - index_select/**/index:3/**
      - index_select/**/x:0x2x3/**
      - index_select/**/x:2x0/**/axis:-1/**
      - index_select/**/x:2x0/**/axis:1/**
      - index_select/**/x:2x0x3/**
      - index_select/any-dimension/x:0x3/index:4/float32
      - index_select/derived.left-out/**/x:0x3x3/**
      - index_select/derived.left-out/**/x:0x4/**
      - index_select/derived.near-misses/x:0/index:4/float32
      - index_select/other-ranks/**/x:2x2x1x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - index_select/**/index:4=4/**
      - index_select/beyond-the-axis
      - index_select/derived.near-misses/x:0x0/index:4/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: Gather reads 0 for an index that is out of range, as OpenVINO specifies
  - select:
      - instance_norm/**/x:0x2x3x4/**
      - instance_norm/derived.near-misses/**/x:*x0x*/**
      - instance_norm/invalid/**/weight:*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the channels of an empty input are not checked against the groups or the parameters
  - select: instance_norm/**/bias:0/**
    except: instance_norm/**/weight:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'bias' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: instance_norm/**/x:*x0x*/**/weight:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - interpolate/**/x:2x2x0x3/**
      - interpolate/**/x:2x3x0/**
      - interpolate/**/x:2x3x0x2x5/**
      - interpolate/**/x:2x3x0x3/**
      - interpolate/**/x:2x3x2x0x2/**
      - interpolate/**/x:2x3x4x2x0/**
      - interpolate/aligned/**/x:*x0/**/mode:bicubic/**
      - interpolate/derived.left-out/**/x:*x0/**/mode:bicubic/**
      - interpolate/images/**/x:*x0/**
      - interpolate/images/**/x:2x3x0x5/**/float32/**
    except:
      - interpolate/**/mode:area/**
      - interpolate/**/x:0x*/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - interpolate/**/size:0x5/**
      - interpolate/**/x:0x3x4/**/size:*x0/**
      - interpolate/**/x:0x3x4/**/size:2x8/**
      - interpolate/**/x:2x0x4x5/**/size:2x2x8/**
      - interpolate/**/x:2x3x4/**/size:0x*/**
      - interpolate/**/x:2x3x4x5/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Resize ignores sizes beyond the input's rank, with nothing empty too
  - select: layer_norm/**/normalized_shape:3/**/weight:0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the channels of an empty input are not checked against the groups or the parameters
  - select:
      - layer_norm/**/bias:*x0/**
      - layer_norm/**/weight:*x0/**
      - layer_norm/**/x:*x0x*/**/normalized_shape:0x*/**/weight:*/**
      - layer_norm/**/x:2x0x4/**/normalized_shape:0x*/**
      - layer_norm/other-ranks/**/normalized_shape:0x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: the initializer 'bias' has shape [#], but is read with shape [#]"
      - "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - layer_norm/**/bias:scalar/**
      - layer_norm/**/weight:scalar/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select: layer_norm/**/x:2x3/**/normalized_shape:3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select:
      - linalg.vector_norm/**/axis:0,0/**
      - linalg.vector_norm/bad-axis/x:0x3/axis:1,-1/float32
      - linalg.vector_norm/bad-axis/x:3x0/axis:1,-1/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - linear/derived.near-misses/x:2x3/weight:2x3/bias:0/float32
      - linear/mismatch/**/bias:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select:
      - linear/**/float16/**
      - linear/**/int*/**
      - linear/**/x:0x*/**/weight:*x0/**
      - linear/**/x:2x2x3x0/**
      - linear/**/x:2x2x3x4/**
      - linear/any-dimension/**/weight:*x0/**/float32/**
      - linear/any-dimension/**/weight:0x*/**
      - linear/bias-alone
      - linear/derived.left-out/**/weight:*x0/**
      - linear/derived.other-forms/**/weight:0x*/**
      - linear/other-ranks/**/weight:*x0/**
      - linear/other-ranks/**/weight:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - linear/**/weight:4x4/**
      - linear/**/x:*x0/**/weight:4x3/**
      - linear/**/x:0x2/**/weight:4x3/**
      - linear/**/x:0x4/**
      - linear/**/x:2x0x4x2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: some lengths that must be equal are not checked, with nothing empty too
  - select:
      - logsumexp/**/axis:0,0/**
      - logsumexp/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - lp_pool2d/**/x:0x*/**/kernel_size:6x7/**
      - lp_pool2d/any-dimension/**/x:0x*/**/float32/**
      - lp_pool2d/derived.left-out/**/x:0x*/**
      - lp_pool2d/derived.other-forms/x:0x0x4x5/kernel_size:2x1/float32
      - lp_pool2d/empty-batch
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select: lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:6x7/**
      - lp_pool2d/**/x:2x3x0x5/**/kernel_size:2x1/**
      - lp_pool2d/**/x:2x3x4x0/**/kernel_size:2x1/**
      - lp_pool2d/**/x:2x3x4x5/**/kernel_size:6x7/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: lstm/**/x:0x3x4/**/final_state:true/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: lstm/**/x:2x3x0/**/h:3x2/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - lstm/**/weight_ih:20x5/**
      - lstm/**/x:2x0x0/**
      - lstm/**/x:2x0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select:
      - lstm/**/float16/**
      - lstm/**/weight_hh:0x0/**
      - lstm/**/x:0x3x0/**
      - lstm/**/x:2x3x0/**/h:3x5/**/c:3x5/**/float32/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - max/**/axis:0,0/**
      - max/**/axis:1,1/**
      - max/derived.near-misses/**/x:0x0x2/**
      - max/duplicate-axis
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - max/**/x:0x0x0/**/axis:*/**
      - max/derived.near-misses/x:0x0x4/axis:0/float32
      - max/empty-axis/x:0x0x2/axis:0/float32
      - max/matrix/**/x:0x0/**
      - max/several-axes/**/x:0x0x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the extreme of nothing is an infinity, or the end of an integer dtype's range, as ONNX specifies
  - select: max_pool1d/padding-alone/**/x:2x2x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - max_pool1d/**/x:0x*/**/kernel_size:3/**
      - max_pool1d/any-dimension/**/x:0x*/**/float*/**
      - max_pool1d/derived.left-out/**/x:0x*/**/kernel_size:2/**
      - max_pool1d/dilated/**/x:0x*/**
      - max_pool1d/padding-alone/**/x:0x*/**
    except:
      - max_pool1d/**/float64/**
      - max_pool1d/**/x:0x0/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/derived.left-out/**/x:0x2x2/**
      - max_pool1d/derived.left-out/x:0x2x0/kernel_size:3/ceil_mode:true/float32
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - max_pool1d/**/x:2x0x5/**
      - max_pool1d/**/x:2x0x6/**
      - max_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32
      - max_pool1d/derived.left-out/x:2x0x8/kernel_size:2/float32
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_pool1d/**/x:2x2x0/**/stride:*/**
      - max_pool1d/**/x:2x2x2/**
      - max_pool1d/any-dimension/x:2x3x0/kernel_size:2/stride:2,/float32
      - max_pool1d/derived.left-out/**/x:2x2x0/**/kernel_size:2/**
      - max_pool1d/derived.left-out/x:2x2x0/kernel_size:3/float32
      - max_pool1d/derived.left-out/x:2x3x0/kernel_size:2/float32
      - max_pool1d/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_pool2d/padding-alone/**/x:2x2x0x4/**
      - max_pool2d/padding-alone/**/x:2x2x4x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - max_pool2d/**/x:0x*/**/kernel_size:3x3/**/stride:*/**
      - max_pool2d/any-dimension/**/x:0x*/**/float32/**
      - max_pool2d/any-dimension/x:0x3x8x5/kernel_size:2x1/stride:2,1/float16
      - max_pool2d/derived.left-out/**/x:0x*/**/kernel_size:2x1/**
      - max_pool2d/derived.left-out/x:0x0x5x5/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x0x6x6/**
      - max_pool2d/derived.left-out/x:0x2x0x4/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x2x0x4/kernel_size:3x3/float32
      - max_pool2d/derived.left-out/x:0x2x4x0/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x2x4x0/kernel_size:3x3/float32
      - max_pool2d/derived.left-out/x:0x2x4x4/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x2x4x6/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x2x6x4/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x3x5x5/kernel_size:2x2/float32
      - max_pool2d/derived.left-out/x:0x3x6x6/**
      - max_pool2d/dilated/**/x:0x*/**
      - max_pool2d/options/**/x:0x*/**
      - max_pool2d/padding-alone/**/x:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - max_pool2d/**/x:2x0x5x5/**
      - max_pool2d/**/x:2x0x6x6/**
      - max_pool2d/any-dimension/x:2x0x8x5/kernel_size:2x1/stride:2,1/float32
      - max_pool2d/derived.left-out/**/x:2x0x8x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_pool2d/**/x:2x2x2x4/**
      - max_pool2d/**/x:2x2x4x0/**/stride:*/**
      - max_pool2d/**/x:2x2x4x2/**
      - max_pool2d/any-dimension/**/x:2x3x0x5/**
      - max_pool2d/any-dimension/x:2x3x8x0/kernel_size:2x1/stride:2,1/float32
      - max_pool2d/derived.left-out/**/x:2x2x0x4/**/kernel_size:2x2/**
      - max_pool2d/derived.left-out/**/x:2x2x4x0/**/kernel_size:2x2/**
      - max_pool2d/derived.left-out/**/x:2x3x0x5/**
      - max_pool2d/derived.left-out/x:2x2x0x4/kernel_size:3x3/float32
      - max_pool2d/derived.left-out/x:2x2x4x0/kernel_size:3x3/float32
      - max_pool2d/derived.left-out/x:2x3x8x0/kernel_size:2x1/float32
      - max_pool2d/derived.other-forms
      - max_pool2d/no-room/**/x:2x2x0x4/**
      - max_pool2d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_pool3d/padding-alone/**/x:2x2x0x4x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x0x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x4x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - max_pool3d/**/x:0x*/**/kernel_size:3x3x3/**/stride:*/**
      - max_pool3d/any-dimension/**/x:0x*/**/float32/**
      - max_pool3d/any-dimension/x:0x3x8x5x6/kernel_size:2x1x1/stride:2,1,1/float16
      - max_pool3d/derived.left-out/**/x:0x*/**/kernel_size:2x1x1/**
      - max_pool3d/derived.left-out/x:0x0x5x5x5/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x0x6x6x6/**
      - max_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x2x0x4x4/kernel_size:3x3x3/float32
      - max_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x2x4x0x4/kernel_size:3x3x3/float32
      - max_pool3d/derived.left-out/x:0x2x4x4x0/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x2x4x4x0/kernel_size:3x3x3/float32
      - max_pool3d/derived.left-out/x:0x2x4x4x4/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x2x4x4x6/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x2x4x6x4/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x2x6x4x4/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x3x5x5x5/kernel_size:2x2x2/float32
      - max_pool3d/derived.left-out/x:0x3x6x6x6/**
      - max_pool3d/dilated/**/x:0x*/**
      - max_pool3d/options/**/x:0x*/**
      - max_pool3d/padding-alone/**/x:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - max_pool3d/**/x:2x0x5x5x5/**
      - max_pool3d/**/x:2x0x6x6x6/**
      - max_pool3d/any-dimension/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/derived.left-out/**/x:2x0x8x5x6/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Channel count is zero."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_pool3d/**/x:2x2x2x4x4/**
      - max_pool3d/**/x:2x2x4x0x4/**/stride:*/**
      - max_pool3d/**/x:2x2x4x2x4/**
      - max_pool3d/**/x:2x2x4x4x0/**/stride:*/**
      - max_pool3d/**/x:2x2x4x4x2/**
      - max_pool3d/any-dimension/x:2x3x0x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/any-dimension/x:2x3x8x0x6/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/any-dimension/x:2x3x8x5x0/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/derived.left-out/**/x:2x2x0x4x4/**/kernel_size:2x2x2/**
      - max_pool3d/derived.left-out/**/x:2x2x4x0x4/**/kernel_size:2x2x2/**
      - max_pool3d/derived.left-out/**/x:2x2x4x4x0/**/kernel_size:2x2x2/**
      - max_pool3d/derived.left-out/x:2x2x0x4x4/kernel_size:3x3x3/float32
      - max_pool3d/derived.left-out/x:2x2x4x0x4/kernel_size:3x3x3/float32
      - max_pool3d/derived.left-out/x:2x2x4x4x0/kernel_size:3x3x3/float32
      - max_pool3d/derived.left-out/x:2x3x0x5x6/kernel_size:2x1x1/float32
      - max_pool3d/derived.left-out/x:2x3x8x0x6/kernel_size:2x1x1/float32
      - max_pool3d/derived.left-out/x:2x3x8x5x0/kernel_size:2x1x1/float32
      - max_pool3d/derived.other-forms
      - max_pool3d/no-room/**/x:2x2x0x4x4/**
      - max_pool3d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_unpool1d/**/index:0x0x4/**
      - max_unpool1d/**/x:0x0x4/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select:
      - max_unpool2d/**/index:0x0x4x5/**
      - max_unpool2d/**/x:0x0x4x5/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select:
      - max_unpool3d/**/index:0x0x4x1x5/**
      - max_unpool3d/**/x:0x0x4x1x5/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select:
      - mean/**/axis:0,0/**
      - mean/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: mean/**/int*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: ReduceMean keeps an integer dtype, as ONNX specifies
  - select:
      - min/**/axis:0,0/**
      - min/**/axis:1,1/**
      - min/derived.near-misses/**/x:0x0x2/**
      - min/duplicate-axis
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - min/**/x:0x0x0/**/axis:*/**
      - min/derived.near-misses/x:0x0x4/axis:0/float32
      - min/empty-axis/x:0x0x2/axis:0/float32
      - min/matrix/**/x:0x0/**
      - min/several-axes/**/x:0x0x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: the extreme of nothing is an infinity, or the end of an integer dtype's range, as ONNX specifies
  - select:
      - nll_loss/**/x:2x0x4x5/**
      - nll_loss/any-dimension/x:2x0/target:2/float32
      - nll_loss/any-dimension/x:2x0/target:2/reduction:*/**
      - nll_loss/derived.near-misses/**/x:2x0/**
      - nll_loss/sequences/x:2x0x4/target:2x4/float32
      - nll_loss/sequences/x:2x0x4/target:2x4/reduction:*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: a target is not checked against scores with no classes
  - select: nll_loss/**/x:0x*/**/weight:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: nll_loss/**/weight:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shapes of the target and the weight are not checked against the scores, with nothing empty too
  - select:
      - one_hot/**/x:2/**
      - one_hot/**/x:2x2x1x3/**
      - one_hot/**/x:2x3/**
      - one_hot/**/x:scalar/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: an index beyond the classes gives a row of zeros, as ONNX specifies
  - select:
      - pad/empty-batch-or-channels/**/mode:reflect/**
      - pad/other-ranks/**/mode:reflect/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: REFLECT padding mode requires that 'pads_begin[D]' and 'pads_end[D]' must be not greater than 'data_shape[D] - #'."
    reason: reflecting demands that each width is below its axis's length, so even a width of 0 fails on an empty axis
  - select: permute_dims/**/axes:empty/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an empty permutation stands for reversing the axes, with nothing empty too
  - select:
      - pixel_shuffle/**/x:0x0x0x1/**
      - pixel_shuffle/**/x:2x0x4x1/**
      - pixel_shuffle/any-dimension/x:0x0x0x0/upscale_factor:2/float32
      - pixel_shuffle/any-dimension/x:2x0x4x5/upscale_factor:2/float32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Dimension value: [#] must be a multiple of divisor: #"
    reason: DepthToSpace takes 0 channels for no multiple of the block
  - select: prelu/wrong-count/**/weight:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select: prelu/**/x:*x0x*/**/weight:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - prod/**/axis:0,0/**
      - prod/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - rms_norm/**/weight:scalar/**
      - rms_norm/derived.near-misses/x:0x3/normalized_shape:3/weight:0x3/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select: rms_norm/**/x:2x3/**/weight:*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select: rnn/**/x:0x3x4/**/final_state:true/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: rnn/**/x:2x3x0/**/h:3x2/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: rnn/**/x:2x0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "shapes are not checked when the batch is empty"
  - select:
      - rnn/**/float16/**
      - rnn/**/weight_hh:0x0/**
      - rnn/**/x:0x3x0/**
      - rnn/**/x:2x3x0/**/weight_ih:5x0/**/float32/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - roi_align/**/x:2x3x0x0/**
      - roi_align/**/x:2x3x0x5/**/boxes:6x4/**/counts:2/**/output_size:2x3/**/float32/**
      - roi_align/any-dimension/**/x:2x3x4x0/**
      - roi_align/derived.left-out/**/x:2x3x4x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - scaled_dot_product_attention/**/float16/**
      - scaled_dot_product_attention/**/key:2x2x3x0/**
      - scaled_dot_product_attention/**/query:1x2x2x0/**
      - scaled_dot_product_attention/**/query:2x2x3x0/**/value:2x2x5x2/**
      - scaled_dot_product_attention/**/query:2x2x3x2/**/key:1x2x0x2/**
      - scaled_dot_product_attention/**/query:2x2x3x4/**/value:2x2x0x2/**
      - scaled_dot_product_attention/**/scale:2/**
      - scaled_dot_product_attention/**/value:1x2x0x4/**
      - scaled_dot_product_attention/any-dimension/**/query:2x3x4x0/**
      - scaled_dot_product_attention/any-dimension/query:2x3x4x5/key:2x3x0x5/value:2x3x0x7/float32
      - scaled_dot_product_attention/bias/query:2x2x3x2/key:2x2x0x2/value:2x2x0x5/bias:3x0/float32
      - scaled_dot_product_attention/derived.left-out/query:2x2x3x2/key:2x2x0x2/value:2x2x0x5/float32
      - scaled_dot_product_attention/equal-widths/query:2x2x3x4/key:2x2x0x4/value:2x2x0x4/float32
      - scaled_dot_product_attention/no-features/query:1x1x1x0/key:1x1x2x0/value:1x1x2x2=1,2,3,6/float32
      - scaled_dot_product_attention/shared-batch/**/key:2x2x0x2/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - scaled_dot_product_attention/**/query:1x2x3x0/**
      - scaled_dot_product_attention/**/query:2x2x3x3/**
      - scaled_dot_product_attention/**/query:2x2x3x5/**
      - scaled_dot_product_attention/**/query:2x3x4x5/**/key:2x3x6x0/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x3x4x5/**/key:*x0x*/**
      - scaled_dot_product_attention/derived.near-misses/query:2x3x4x0/key:2x3x6x5/value:2x3x6x7/float32
      - scaled_dot_product_attention/mismatch/**/key:*x0x*/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - scaled_dot_product_attention/**/key:0x2x4x3/**
      - scaled_dot_product_attention/**/query:0x2x3x5/**
      - scaled_dot_product_attention/**/query:1x2x0x2/**
      - scaled_dot_product_attention/**/query:2x0x4x6/**
      - scaled_dot_product_attention/**/query:2x2x0x3/**
      - scaled_dot_product_attention/**/query:2x2x0x5/**
      - scaled_dot_product_attention/**/query:2x3x4x6/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: lengths that must be equal are not checked if the result is empty
  - select:
      - scaled_dot_product_attention/**/query:0x3x4x0/**
      - scaled_dot_product_attention/**/query:0x3x4x5/**/key:*x0x*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: some lengths that must be equal are not checked, with nothing empty too
  - select:
      - scatter/**/x:0x2/**
      - scatter/derived.near-misses/x:0x4/index:2x4/source:2x4/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select: scatter/**/x:3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: scatter/derived.near-misses/**/x:5x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: scatter/invalid/**/index:0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select:
      - scatter_add/**/x:0x2/**
      - scatter_add/derived.near-misses/x:0x4/index:2x4/source:2x4/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select: scatter_add/**/x:3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: scatter_add/derived.near-misses/**/x:5x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: scatter_add/invalid/**/index:0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select:
      - scatter_reduce/**/x:0x2/**
      - scatter_reduce/derived.near-misses/**/x:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select:
      - scatter_reduce/**/x:0x4x0/**/source:0x4x3/**
      - scatter_reduce/**/x:0x4x1/**
      - scatter_reduce/invalid/**/index:0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: scatter_reduce/**/x:3x0/**/source:1x2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: squeeze/other-length/**/x:0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - squeeze/**/axis:0,-2/**
      - squeeze/**/axis:1,1/**
      - squeeze/**/x:1x0/**/axis:0,0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: stack/**/xs:0+2/**
    tier: quick
    verdict: crash
    phase: forward
    reason: Concat writes its inputs before it checks their lengths, which segfaults if the first is empty or much shorter
  - select: stack/**/xs:2x2x2x0+2x2x2x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Concat does not refuse all lengths that differ, with nothing empty too
  - select:
      - stft/any-dimension/**/x:*x0/**
      - stft/derived.left-out/**/x:*x0/**
      - stft/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Provided frame size is # but must be in range [#]."
    reason: "follows no-frames/refused: The call raises."
  - select:
      - sum/**/axis:0,0/**
      - sum/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - take/any-dimension/x:0x3/index:4/float32
      - take/any-dimension/x:2x0/index:4/float32
      - take/derived.near-misses
      - take/other-ranks/x:0/index:scalar/float32
      - take/other-ranks/x:2x1x0x3/index:2x3x1/float32
      - take/something-from-nothing/x:0x4/index:2x3/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Gather refuses no index that is out of range, with nothing empty too
  - select:
      - topk/**/x:0/**/k:1/**
      - topk/**/x:2x7x0/**
      - topk/**/x:3x0/**
      - topk/derived.left-out/**/k:2/**
      - topk/derived.left-out/x:2x4x0/k:3/float32
      - topk/derived.near-misses/**/x:0/**
      - topk/derived.near-misses/x:2x0/k:3/float32
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - topk/**/k:4/**
      - topk/**/k:8/**
      - topk/derived.left-out/**/x:2x0x4x1/**
      - topk/derived.near-misses/x:0x0/k:3/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: k is not checked against the axis of an empty input
  - select:
      - topk/**/x:2x1x4/**
      - topk/**/x:2x2x1x1/**
      - topk/**/x:3/**
      - topk/**/x:3x4/**
      - topk/any-dimension/**/x:2x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: TopK node with name 't1' K (#) must be greater or equal to #."
    reason: TopK checks that k is positive, as ONNX requires
  - select:
      - unique/**/axis:1/**/return_inverse:true/**
      - unique/**/bool/**
      - unique/**/int*/**
      - unique/along-an-axis
      - unique/derived.left-out
      - unique/flattened/**/float32/**
      - unique/flattened/x:0/float16
      - unique/other-ranks
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select:
      - unique_all/**/bool/**
      - unique_all/**/float32/**
      - unique_all/**/int*/**
      - unique_all/any-dimension/x:0/float16
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select:
      - unique_counts/**/bool/**
      - unique_counts/**/float32/**
      - unique_counts/**/int*/**
      - unique_counts/any-dimension/x:0/float16
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select:
      - unique_inverse/**/bool/**
      - unique_inverse/**/float32/**
      - unique_inverse/**/int*/**
      - unique_inverse/any-dimension/x:0/float16
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select:
      - unique_values/**/bool/**
      - unique_values/**/float32/**
      - unique_values/**/int*/**
      - unique_values/any-dimension/x:0/float16
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select: vstack/**/xs:0+2/**
    tier: quick
    verdict: crash
    phase: forward
    reason: Concat writes its inputs before it checks their lengths, which segfaults if the first is empty or much shorter
  - select:
      - scaled_dot_product_attention/**/query:scalar/**
      - scaled_dot_product_attention/**/scale:0/**
      - scaled_dot_product_attention/**/value:0x4x2/**
      - scaled_dot_product_attention/unbatched
    tier: quick
    verdict: unsupported
    reason: Attention needs a batch axis and a head axis, and the runtimes take a scale of 0 for none
  - select: batch_norm/**/float32/**
    except: batch_norm/**/running_mean:*/**
    tier: quick
    verdict: unsupported
    reason: BatchNormalization needs running statistics
  - select: bitcast/**/to:*/**
    tier: quick
    verdict: unsupported
    reason: BitCast keeps the width
  - select: clip/**/float32/**
    except:
      - clip/**/min:scalar/**/max:scalar/**
      - clip/derived.left-out/**/max:scalar/**
      - clip/derived.left-out/**/min:scalar/**
      - clip/derived.left-out/x:0/float32
      - clip/derived.other-forms/x:2x0x4/float32
      - clip/scalar-bounds
    tier: quick
    verdict: unsupported
    reason: Clip takes only scalar bounds
  - select:
      - fold/**/x:0x12/**
      - fold/**/x:0x18/**
      - fold/**/x:2x0/**
      - fold/unbatched
    tier: quick
    verdict: unsupported
    reason: Col2Im takes a batch, not a single image
  - select:
      - concat/no-tensors
      - concat/wider-dtype-is-empty
      - dstack/no-tensors
      - hstack/no-tensors
      - stack/no-tensors
      - vstack/no-tensors
      - vstack/wider-dtype-is-empty
    tier: quick
    verdict: unsupported
    reason: Concat takes one or more tensors of one dtype
  - select:
      - fft.fft/**/axis:-3/**
      - fft.fft/derived.near-misses/**/axis:2/**
      - fft.fft/derived.near-misses/**/n:4/**
      - fft.fft/invalid/**/axis:2/**
      - fft.fft/norms
      - fft.ifft/**/axis:-3/**
      - fft.ifft/derived.near-misses/**/axis:2/**
      - fft.ifft/derived.near-misses/**/n:4/**
      - fft.ifft/invalid/**/axis:2/**
      - fft.ifft/norms
    tier: quick
    verdict: unsupported
    reason: DFT has only the backward norm, and an axis out of range could name its axis of real and imaginary parts
  - select:
      - divide/**/bfloat16/**
      - divide/**/complex64/**
      - divide/**/int*/**
      - divide/derived.more-dtypes
      - divide/mixed-dtypes
    tier: quick
    verdict: unsupported
    reason: Div is true division only for real floats of one dtype
  - select:
      - broadcast_to/**/shape:scalar/**
      - broadcast_to/incompatible/**/shape:0/**
    tier: quick
    verdict: unsupported
    reason: Expand broadcasts both ways, so it could not refuse a shape of lower rank
  - select:
      - embedding/**/padding_idx:*/**
      - embedding/derived.near-misses/**/index:0x3/**
      - embedding/derived.near-misses/**/index:scalar/**
      - embedding/table-is-no-matrix
    tier: quick
    verdict: unsupported
    reason: Gather has no padding index, and would take a table of any rank
  - select: take/**/mode:*/**
    tier: quick
    verdict: unsupported
    reason: Gather neither wraps nor clips an index
  - select:
      - addmv/**/y:0x*/**
      - addmv/**/y:2x0/**
      - addmv/**/y:2x3/**
      - addmv/**/y:scalar/**
    tier: quick
    verdict: unsupported
    reason: Gemm gets the vector as a column, so it could not refuse another rank
  - select: linear/**/weight:scalar/**
    tier: quick
    verdict: unsupported
    reason: Gemm takes only a matrix of weights
  - select:
      - inner/**/x:*x0x*/**
      - inner/**/x:0/**
      - inner/**/x:2/**
      - inner/**/x:scalar/**
      - inner/**/y:0/**
      - inner/**/y:2/**
      - inner/**/y:4/**
      - inner/other-ranks/**/x:*x0/**
      - inner/other-ranks/**/x:0x*/**
    tier: quick
    verdict: unsupported
    reason: Gemm takes only matrices
  - select: normalize/**/p:*/**
    except: normalize/**/p:1/**
    tier: quick
    verdict: unsupported
    reason: LpNormalization has only the orders 1 and 2, and no eps
  - select:
      - lp_pool2d/**/x:0x0x3x4x5/**
      - lp_pool2d/**/x:0x2x3x4x5/**
      - lp_pool2d/**/x:0x3x4/**
      - lp_pool2d/**/x:2x0x4/**
    tier: quick
    verdict: unsupported
    reason: LpPool takes only a batch, of the op's own rank
  - select:
      - bmm/**/x:0x0x3x4/**
      - bmm/**/x:0x2x3x4/**
      - bmm/**/x:2x2x3x0/**
      - bmm/**/x:2x2x3x4/**
      - bmm/**/x:3x4/**
      - bmm/**/x:scalar/**
      - bmm/**/y:2x0x4x5/**
      - bmm/**/y:2x2x0x5/**
      - bmm/**/y:4x5/**
      - bmm/derived.near-misses/**/x:2x0x4/**
      - bmm/derived.near-misses/x:0x3x4/y:0x0x4x5/float32
      - bmm/derived.near-misses/x:2x3x4/y:0x2x4x5/float32
      - mv/**/x:0/**
      - mv/**/x:0x0x3/**
      - mv/**/x:0x2x3/**
      - mv/**/x:2x2x0/**
      - mv/**/y:0x*/**
      - mv/**/y:2x3/**
      - mv/**/y:scalar/**
    tier: quick
    verdict: unsupported
    reason: MatMul takes more ranks than this op does, so it could not refuse the others
  - select:
      - max_unpool1d/**/index:3x4/**
      - max_unpool1d/**/x:0x0x3x4/**
      - max_unpool1d/**/x:0x2x3x4/**
      - max_unpool1d/**/x:0x3/**
      - max_unpool1d/**/x:2x0x3x4/**
      - max_unpool1d/**/x:2x2x0x4/**
      - max_unpool1d/**/x:2x2x3x0/**
      - max_unpool1d/**/x:3x4/**
      - max_unpool1d/**/x:scalar/**
      - max_unpool1d/derived.near-misses/x:2x3x4/index:0x2x3x4/kernel_size:2/float32
      - max_unpool2d/**/index:3x4x5/**
      - max_unpool2d/**/x:0x0x3x4x5/**
      - max_unpool2d/**/x:0x2x3x4x5/**
      - max_unpool2d/**/x:0x3x4/**
      - max_unpool2d/**/x:2x0x3x4x5/**
      - max_unpool2d/**/x:2x2x0x4x5/**
      - max_unpool2d/**/x:2x2x3x0x5/**
      - max_unpool2d/**/x:2x2x3x4x0/**
      - max_unpool2d/**/x:3x4x5/**
      - max_unpool2d/**/x:scalar/**
      - max_unpool2d/derived.near-misses/x:2x3x4x5/index:0x2x3x4x5/kernel_size:2x2/float32
      - max_unpool3d/**/index:3x4x1x5/**
      - max_unpool3d/**/x:0x0x3x4x1x5/**
      - max_unpool3d/**/x:0x2x3x4x1x5/**
      - max_unpool3d/**/x:0x3x4x1/**
      - max_unpool3d/**/x:2x0x3x4x1x5/**
      - max_unpool3d/**/x:2x2x0x4x1x5/**
      - max_unpool3d/**/x:2x2x3x0x1x5/**
      - max_unpool3d/**/x:2x2x3x4x1x0/**
      - max_unpool3d/**/x:3x4x1x5/**
      - max_unpool3d/**/x:scalar/**
      - max_unpool3d/derived.near-misses/x:2x3x4x1x5/index:0x2x3x4x1x5/kernel_size:1x2x2/float32
    tier: quick
    verdict: unsupported
    reason: MaxUnpool takes only a batch, of the op's own rank
  - select:
      - nll_loss/**/x:scalar/**
      - nll_loss/no-class-to-name
    tier: quick
    verdict: unsupported
    reason: NegativeLogLikelihoodLoss needs a batch axis
  - select:
      - linalg.matrix_norm/**/bfloat16/**
      - linalg.matrix_norm/**/complex64/**
      - linalg.matrix_norm/**/ord:*/**
      - linalg.matrix_norm/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: ONNX has a node for the Frobenius norm alone, and it keeps the dtype, which suits only real floats
  - select:
      - linalg.vector_norm/**/bfloat16/**
      - linalg.vector_norm/**/complex64/**
      - linalg.vector_norm/**/ord:-2/**
      - linalg.vector_norm/**/ord:-inf/**
      - linalg.vector_norm/**/ord:0/**
      - linalg.vector_norm/**/ord:3/**
      - linalg.vector_norm/**/x:0/**/ord:*/**
      - linalg.vector_norm/any-axis/**/ord:*/**
      - linalg.vector_norm/any-order/**/x:0x*/**/ord:*/**
      - linalg.vector_norm/any-order/**/x:2x0/**/ord:*/**
      - linalg.vector_norm/bad-axis/**/ord:*/**
      - linalg.vector_norm/derived.left-out/**/x:*x0/**/ord:*/**
      - linalg.vector_norm/derived.left-out/**/x:0x*/**/ord:*/**
      - linalg.vector_norm/derived.more-dtypes
    except: linalg.vector_norm/**/ord:1/**
    tier: quick
    verdict: unsupported
    reason: ONNX has the vector norms of order 1 and 2 alone, and keeps the dtype, which suits only real floats
  - select:
      - add/mixed-dtypes
      - maximum/mixed-dtypes
      - minimum/mixed-dtypes
      - multiply/mixed-dtypes
      - pow/mixed-dtypes
      - remainder/mixed-dtypes
      - subtract/mixed-dtypes
    tier: quick
    verdict: unsupported
    reason: ONNX promotes nothing, so operands need one dtype
  - select:
      - abs/**/complex64/**
      - abs/derived.more-dtypes
      - acos/**/complex64/**
      - acos/derived.more-dtypes
      - acosh/**/complex64/**
      - acosh/**/int*/**
      - acosh/derived.more-dtypes
      - add/**/complex64/**
      - add/derived.more-dtypes
      - argmax/derived.more-dtypes
      - argmin/derived.more-dtypes
      - argsort/derived.more-dtypes
      - asin/**/complex64/**
      - asin/derived.more-dtypes
      - asinh/**/complex64/**
      - asinh/**/int*/**
      - asinh/derived.more-dtypes
      - atan/**/complex64/**
      - atan/**/int*/**
      - atan/derived.more-dtypes
      - atanh/**/complex64/**
      - atanh/derived.more-dtypes
      - bitwise_and/**/bool/**
      - bitwise_invert/**/bool/**
      - bitwise_left_shift/derived.more-dtypes
      - bitwise_or/**/bool/**
      - bitwise_right_shift/derived.more-dtypes
      - bitwise_xor/**/bool/**
      - ceil/**/int*/**
      - ceil/derived.more-dtypes
      - clip/derived.more-dtypes
      - cos/**/complex64/**
      - cos/**/int*/**
      - cos/derived.more-dtypes
      - cosh/**/complex64/**
      - cosh/**/int*/**
      - cosh/derived.more-dtypes
      - dot/**/complex64/**
      - dot/derived.more-dtypes
      - einsum/**/complex64/**
      - einsum/derived.more-dtypes
      - elu/derived.more-dtypes
      - erf/**/int*/**
      - erf/derived.more-dtypes
      - exp/**/complex64/**
      - exp/**/int*/**
      - exp/derived.more-dtypes
      - floor/**/int*/**
      - floor/derived.more-dtypes
      - gelu/derived.more-dtypes
      - hardswish/derived.more-dtypes
      - hardtanh/**/bool/**
      - isinf/**/complex64/**
      - isinf/**/int*/**
      - isinf/derived.more-dtypes
      - isnan/**/complex64/**
      - isnan/**/int*/**
      - isnan/derived.more-dtypes
      - leaky_relu/derived.more-dtypes
      - linalg.multi_dot/**/complex64/**
      - linalg.multi_dot/derived.more-dtypes
      - linalg.outer/**/complex64/**
      - linalg.outer/derived.more-dtypes
      - log/**/complex64/**
      - log/**/int*/**
      - log/derived.more-dtypes
      - matmul/**/complex64/**
      - matmul/derived.more-dtypes
      - max_pool1d/derived.more-dtypes
      - max_pool2d/derived.more-dtypes
      - max_pool3d/derived.more-dtypes
      - maximum/derived.more-dtypes
      - minimum/derived.more-dtypes
      - mm/**/complex64/**
      - mm/derived.more-dtypes
      - multiply/**/complex64/**
      - multiply/derived.more-dtypes
      - mv/**/complex64/**
      - mv/derived.more-dtypes
      - pow/**/complex64/**
      - pow/derived.more-dtypes
      - prod/**/bool/**
      - prod/**/complex64/**
      - reciprocal/**/complex64/**
      - reciprocal/derived.more-dtypes
      - relu/derived.more-dtypes
      - relu6/**/bool/**
      - round/**/complex64/**
      - round/**/int*/**
      - round/derived.more-dtypes
      - sign/**/complex64/**
      - sign/derived.more-dtypes
      - sin/**/complex64/**
      - sin/**/int*/**
      - sin/derived.more-dtypes
      - sinh/**/complex64/**
      - sinh/**/int*/**
      - sinh/derived.more-dtypes
      - softplus/derived.more-dtypes
      - sort/derived.more-dtypes
      - sqrt/**/complex64/**
      - sqrt/**/int*/**
      - sqrt/derived.more-dtypes
      - square/derived.more-dtypes
      - sum/**/bool/**
      - sum/**/complex64/**
      - tan/**/complex64/**
      - tan/**/int*/**
      - tan/derived.more-dtypes
      - tanh/**/complex64/**
      - tanh/**/int*/**
      - tanh/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: ONNX's node for this op takes no bool
  - select:
      - addmm/**/complex64/**
      - addmv/**/complex64/**
      - all/**/complex64/**
      - any/**/complex64/**
      - bmm/**/complex64/**
      - conv1d/**/complex64/**
      - conv1d/derived.more-dtypes
      - conv2d/**/complex64/**
      - conv2d/derived.more-dtypes
      - conv3d/**/complex64/**
      - conv3d/derived.more-dtypes
      - conv_transpose1d/**/complex64/**
      - conv_transpose1d/derived.more-dtypes
      - conv_transpose2d/**/complex64/**
      - conv_transpose2d/derived.more-dtypes
      - conv_transpose3d/**/complex64/**
      - conv_transpose3d/derived.more-dtypes
      - count_nonzero/**/complex64/**
      - cumulative_prod/**/complex64/**
      - cumulative_sum/**/complex64/**
      - equal/**/complex64/**
      - greater/**/bool/**
      - greater/derived.more-dtypes
      - greater_equal/**/bool/**
      - greater_equal/derived.more-dtypes
      - less/**/bool/**
      - less/derived.more-dtypes
      - less_equal/**/bool/**
      - less_equal/derived.more-dtypes
      - linalg.det/**/bool/**
      - linalg.det/**/complex64/**
      - linalg.det/**/int*/**
      - linear/**/complex64/**
      - log_softmax/derived.more-dtypes
      - logical_and/derived.more-dtypes
      - logical_not/**/complex64/**
      - logical_or/derived.more-dtypes
      - logical_xor/derived.more-dtypes
      - max/**/complex64/**
      - mean/**/complex64/**
      - mean/derived.more-dtypes
      - min/**/complex64/**
      - negative/**/complex64/**
      - normalize/derived.more-dtypes
      - not_equal/**/complex64/**
      - rnn/**/complex64/**
      - sigmoid/**/complex64/**
      - sigmoid/derived.more-dtypes
      - silu/derived.more-dtypes
      - softmax/derived.more-dtypes
      - subtract/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: ONNX's node for this op takes no complex64
  - select: arange/**/float16/**
    tier: quick
    verdict: unsupported
    reason: ONNX's node for this op takes no float16
  - select:
      - fft.fft/**/int*/**
      - fft.fft/derived.more-dtypes
      - fft.ifft/**/int*/**
      - fft.ifft/derived.more-dtypes
      - scaled_dot_product_attention/derived.more-dtypes
      - stft/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: ONNX's node for this op takes no int32
  - select:
      - adaptive_avg_pool1d
      - adaptive_avg_pool2d
      - adaptive_avg_pool3d
      - adaptive_max_pool2d
    except:
      - adaptive_avg_pool1d/**/output_size:1/**
      - adaptive_avg_pool2d/**/output_size:1x1/**
      - adaptive_avg_pool3d/**/output_size:1x1x1/**
      - adaptive_max_pool2d/**/output_size:1x1/**
    tier: quick
    verdict: unsupported
    reason: "ONNX's only adaptive pooling is the global one: of a batch, to a size of 1"
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: quick
    verdict: unsupported
    reason: ONNX's scans need an axis, and cannot lengthen it by the initial value
  - select:
      - abs/**/float64/**
      - acos/**/float64/**
      - acosh/**/float64/**
      - add/same-shape/**/float64/**
      - addmm/**/float64/**
      - addmv/**/float64/**
      - affine_grid/**/float64/**
      - all/**/float64/**
      - any/**/float64/**
      - argmax/**/float64/**
      - argmin/**/float64/**
      - argsort/**/float64/**
      - argwhere/**/float64/**
      - asin/**/float64/**
      - asinh/**/float64/**
      - astype/**/float64/**
      - atan/**/float64/**
      - atanh/**/float64/**
      - avg_pool1d/**/float64/**
      - avg_pool2d/**/float64/**
      - avg_pool3d/**/float64/**
      - batch_norm/**/float64/**
      - bidirectional_lstm/**/float64/**
      - bmm/**/float64/**
      - broadcast_arrays/**/float64/**
      - broadcast_to/**/float64/**
      - ceil/**/float64/**
      - clip/**/float64/**
      - clone/**/float64/**
      - concat/**/float64/**
      - conv1d/batch-and-channels/**/float64/**
      - conv2d/batch-and-channels/**/float64/**
      - conv3d/batch-and-channels/**/float64/**
      - conv_transpose1d/batch-and-channels/**/float64/**
      - conv_transpose2d/batch-and-channels/**/float64/**
      - conv_transpose3d/batch-and-channels/**/float64/**
      - cos/**/float64/**
      - cosh/**/float64/**
      - count_nonzero/**/float64/**
      - cross_entropy/**/float64/**
      - cumulative_prod/**/float64/**
      - cumulative_sum/**/float64/**
      - deform_conv2d/**/float64/**
      - divide/same-shape/**/float64/**
      - dot/**/float64/**
      - dropout/**/float64/**
      - dstack/**/float64/**
      - einsum/**/float64/**
      - elu/**/float64/**
      - embedding/**/float64/**
      - equal/**/float64/**
      - erf/**/float64/**
      - exp/**/float64/**
      - exp2/**/float64/**
      - expand_dims/**/float64/**
      - fft.fft/**/float64/**
      - fft.ifft/**/float64/**
      - flatten/**/float64/**
      - flip/**/float64/**
      - floor/**/float64/**
      - fmod/**/float64/**
      - fold/**/float64/**
      - full_like/**/float64/**
      - gather/**/float64/**
      - gather_nd/**/float64/**
      - gelu/**/float64/**
      - getitem/**/float64/**
      - greater/**/float64/**
      - greater_equal/**/float64/**
      - grid_sample/**/float64/**
      - group_norm/**/float64/**
      - gru/**/float64/**
      - hardswish/**/float64/**
      - hardtanh/**/float64/**
      - hstack/**/float64/**
      - index_add/**/float64/**
      - index_put/**/float64/**
      - index_select/**/float64/**
      - instance_norm/**/float64/**
      - isinf/**/float64/**
      - isnan/**/float64/**
      - layer_norm/**/float64/**
      - leaky_relu/**/float64/**
      - less/**/float64/**
      - less_equal/**/float64/**
      - linalg.det/**/float64/**
      - linalg.matrix_norm/**/float64/**
      - linalg.multi_dot/**/float64/**
      - linalg.outer/**/float64/**
      - linalg.vector_norm/**/float64/**
      - linear/**/float64/**
      - local_response_norm/**/float64/**
      - log/**/float64/**
      - log_softmax/**/float64/**
      - logical_and/**/float64/**
      - logical_not/**/float64/**
      - logical_or/**/float64/**
      - logical_xor/**/float64/**
      - logsumexp/**/float64/**
      - lp_pool2d/**/float64/**
      - lstm/**/float64/**
      - masked_fill/**/float64/**
      - masked_select/**/float64/**
      - matmul/**/float64/**
      - matrix_transpose/**/float64/**
      - max/**/float64/**
      - max_pool1d/**/float64/**
      - max_pool2d/**/float64/**
      - max_pool3d/**/float64/**
      - max_unpool1d/**/float64/**
      - max_unpool2d/**/float64/**
      - max_unpool3d/**/float64/**
      - maximum/same-shape/**/float64/**
      - mean/**/float64/**
      - meshgrid/**/float64/**
      - min/**/float64/**
      - minimum/same-shape/**/float64/**
      - mm/**/float64/**
      - moveaxis/**/float64/**
      - multiply/same-shape/**/float64/**
      - mv/**/float64/**
      - negative/**/float64/**
      - nll_loss/**/float64/**
      - nonzero/**/float64/**
      - normalize/**/float64/**
      - not_equal/**/float64/**
      - ones_like/**/float64/**
      - pad/**/float64/**
      - permute_dims/**/float64/**
      - pixel_shuffle/**/float64/**
      - positive/**/float64/**
      - pow/same-shape/**/float64/**
      - prelu/**/float64/**
      - prod/**/float64/**
      - reciprocal/**/float64/**
      - relu/**/float64/**
      - relu6/**/float64/**
      - remainder/same-shape/**/float64/**
      - reshape/**/float64/**
      - rms_norm/**/float64/**
      - rnn/**/float64/**
      - roi_align/**/float64/**
      - round/**/float64/**
      - scaled_dot_product_attention/**/float64/**
      - scatter/**/float64/**
      - scatter_add/**/float64/**
      - scatter_reduce/**/float64/**
      - sigmoid/**/float64/**
      - sign/**/float64/**
      - silu/**/float64/**
      - sin/**/float64/**
      - sinh/**/float64/**
      - softmax/**/float64/**
      - softplus/**/float64/**
      - sort/**/float64/**
      - split/**/float64/**
      - sqrt/**/float64/**
      - square/**/float64/**
      - squeeze/**/float64/**
      - stack/**/float64/**
      - stft/**/float64/**
      - subtract/same-shape/**/float64/**
      - sum/**/float64/**
      - take/**/float64/**
      - tan/**/float64/**
      - tanh/**/float64/**
      - tile/**/float64/**
      - topk/**/float64/**
      - tril/**/float64/**
      - triu/**/float64/**
      - unique/**/float64/**
      - unique_all/**/float64/**
      - unique_counts/**/float64/**
      - unique_inverse/**/float64/**
      - unique_values/**/float64/**
      - vstack/**/float64/**
      - where/**/float64/**
      - zeros_like/**/float64/**
    tier: quick
    verdict: unsupported
    reason: OpenVINO computes float64 in float32
  - select:
      - bitcast
      - cumulative_prod
      - linalg.det/**/float16/**
      - linalg.det/**/float32/**
    except:
      - bitcast/**/to:*/**
      - cumulative_prod/**/bfloat16/**
      - cumulative_prod/**/complex64/**
      - cumulative_prod/**/float64/**
      - cumulative_prod/**/include_initial:true/**
    tier: quick
    verdict: unsupported
    reason: OpenVINO's ONNX frontend lacks a node of this call
  - select:
      - prelu/**/weight:0x*/**
      - prelu/**/weight:2x0/**
      - prelu/**/weight:2x3/**
      - prelu/**/weight:3x2/**
      - prelu/**/weight:scalar/**
      - prelu/**/x:0/**
    tier: quick
    verdict: unsupported
    reason: PRelu is given a vector of slopes along axis 1, so it needs such a vector and such an axis
  - select: exp2/**/x:0/**
    except: exp2/**/float*/**
    tier: quick
    verdict: unsupported
    reason: Pow keeps the dtype, so it is exp2 only for real floats
  - select:
      - logsumexp/**/bfloat16/**
      - logsumexp/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: ReduceLogSumExp keeps the dtype, so it is logsumexp only for real floats
  - select:
      - interpolate/**/mode:area/**
      - interpolate/**/x:0x2/**
      - interpolate/**/x:0x2x3/**/mode:bilinear/**
    tier: quick
    verdict: unsupported
    reason: Resize has no area mode, and could not refuse a mode that does not suit the rank
  - select: stft/**/x:0/**
    tier: quick
    verdict: unsupported
    reason: STFT takes a batch of signals
  - select:
      - scatter_reduce/**/include_self:false/**
      - scatter_reduce/**/reduce:mean/**
    tier: quick
    verdict: unsupported
    reason: ScatterElements has no mean, and always includes the input's own value
  - select:
      - index_add/**/alpha:*/**
      - index_add/**/axis:*/**
    tier: quick
    verdict: unsupported
    reason: ScatterND has no alpha, and indexes only from the first axis
  - select:
      - index_put/**/indices:2@bool/**
      - index_put/**/x:0x*/**/values:1/**
      - index_put/derived.near-misses/**/x:0x3/**
    tier: quick
    verdict: unsupported
    reason: ScatterND takes no mask
  - select:
      - cross_entropy/**/label_smoothing:0.25/**
      - cross_entropy/**/probabilities:*/**
      - cross_entropy/**/x:scalar/**
      - cross_entropy/no-class-to-name
    tier: quick
    verdict: unsupported
    reason: SoftmaxCrossEntropyLoss needs a batch axis and class indices, and has no label smoothing
  - select:
      - softplus/beta-and-threshold
      - softplus/derived.left-out
    tier: quick
    verdict: unsupported
    reason: Softplus has no beta and no threshold
  - select:
      - split/**/sizes:-2/**
      - split/**/sizes:0/**
      - split/**/sizes:2/**
    tier: quick
    verdict: unsupported
    reason: Split takes the size of each piece, not a common one
  - select:
      - linalg.multi_dot/**/xs:0+0+0/**
      - linalg.multi_dot/**/xs:0+3x4/**
      - linalg.multi_dot/**/xs:0/**
      - linalg.multi_dot/**/xs:0x0/**
      - linalg.multi_dot/**/xs:0x2/**
      - linalg.multi_dot/**/xs:0x2x3+3x4/**
      - linalg.multi_dot/**/xs:0x3/**
      - linalg.multi_dot/**/xs:2x0+0+0x2/**
      - linalg.multi_dot/**/xs:2x0/**
      - linalg.multi_dot/**/xs:empty/**
      - linalg.multi_dot/**/xs:scalar+0x4/**
      - linalg.multi_dot/scalar-operand
      - linalg.multi_dot/vector-ends
    tier: quick
    verdict: unsupported
    reason: a chain of MatMul nodes is multi_dot only for two or more matrices
  - select:
      - dropout/**/float16/**
      - remainder/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select: remainder/**/float32/**
    tier: quick
    verdict: unsupported
    reason: Mod takes floats only with fmod
  - select:
      - getitem/**/key:...+0@bool/**
      - getitem/**/key:...+3@bool/**
      - getitem/**/key::+:/**
      - getitem/**/key:::-1+:/**
      - getitem/**/key:scalar@bool=false/**
      - getitem/**/x:2x3x0/**
      - getitem/**/x:2x3x2/**
      - getitem/**/x:3x0x2/**
      - getitem/**/x:3x2x2/**
    tier: quick
    verdict: unsupported
    reason: no node takes a mask or several index tensors beside other parts of a key, nor a key that is too long
  - select:
      - adaptive_softmax_loss
      - addcdiv
      - addcmul
      - allclose
      - aminmax
      - angle
      - asarray
      - atan2
      - baddbmm
      - beta_entropy
      - bilinear
      - binary_cross_entropy
      - binary_cross_entropy_with_logits
      - bincount
      - binomial_entropy
      - block_diag
      - bucketize
      - categorical_log_prob
      - cdist
      - channel_shuffle
      - cholesky_solve
      - chunk
      - complex
      - conj
      - copysign
      - corrcoef
      - cosine_similarity
      - cov
      - ctc_loss
      - cummax
      - cummin
      - deg2rad
      - diag
      - diag_embed
      - diagflat
      - diff
      - digamma
      - dist
      - embedding_bag
      - empty
      - empty_like
      - erfc
      - erfinv
      - expm1
      - fft.dct
      - fft.fftfreq
      - fft.fftn
      - fft.fftshift
      - fft.hfft
      - fft.hfftn
      - fft.idct
      - fft.ifftn
      - fft.ifftshift
      - fft.ihfft
      - fft.irfft
      - fft.irfftn
      - fft.rfft
      - fft.rfftfreq
      - fft.rfftn
      - floor_divide
      - fmax
      - fmin
      - fractional_max_pool2d
      - fractional_max_pool3d
      - from_dlpack
      - gcd
      - glu
      - gru_cell
      - heaviside
      - histogram
      - hypot
      - imag
      - index_fill
      - interp
      - intersect1d
      - isclose
      - isfinite
      - isin
      - istft
      - kl_div
      - kron
      - kthvalue
      - l1_loss
      - lcm
      - lerp
      - lgamma
      - linalg.cholesky
      - linalg.cond
      - linalg.cross
      - linalg.diagonal
      - linalg.eig
      - linalg.eigh
      - linalg.eigvals
      - linalg.eigvalsh
      - linalg.householder_product
      - linalg.inv
      - linalg.lstsq
      - linalg.lu
      - linalg.lu_solve
      - linalg.lu_unpack
      - linalg.matrix_exp
      - linalg.matrix_power
      - linalg.matrix_rank
      - linalg.ormqr
      - linalg.pinv
      - linalg.qr
      - linalg.slogdet
      - linalg.solve
      - linalg.solve_triangular
      - linalg.svd
      - linalg.svdvals
      - linalg.trace
      - linalg.tridiagonal_solve
      - linspace
      - log10
      - log1p
      - log2
      - logaddexp
      - logcumsumexp
      - logit
      - lstm_cell
      - masked_scatter
      - median
      - mode
      - mse_loss
      - multi_head_attention
      - multi_margin_loss
      - multilabel_margin_loss
      - multiplex
      - nan_to_num
      - nanmean
      - nanmedian
      - nanquantile
      - nansum
      - narrow
      - nextafter
      - pairwise_distance
      - pdist
      - pixel_unshuffle
      - poisson_kl
      - polar
      - polyval
      - quantile
      - real
      - repeat
      - rnn_cell
      - roll
      - rot90
      - rsqrt
      - scatter_nd
      - searchsorted
      - segment_reduce
      - select_scatter
      - setdiff1d
      - setitem
      - setxor1d
      - signbit
      - sinc
      - slice_scatter
      - smooth_l1_loss
      - softmax_transform
      - sparse.mask
      - sparse.reshape
      - sparse.sampled_addmm
      - sparse.softmax
      - sparse_segment_reduce
      - std
      - take_along_axis
      - tensor_split
      - tensordot
      - trapezoid
      - trunc
      - unflatten
      - unfold
      - unfold_image
      - union1d
      - unique_consecutive
      - unpackbits
      - unravel_index
      - unstack
      - var
      - var_mean
      - vecdot
      - view_as_complex
      - view_as_real
      - xlogy
    tier: quick
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - pad/**/pad:1,/**
      - pad/**/pad:1,0,0,1,1,0,0/**
      - pad/**/pad:1,0,1/**
    tier: quick
    verdict: unsupported
    reason: the exporter pairs the widths, so no node would see an odd number of them
  - select:
      - flatten/derived.near-misses
      - flatten/invalid
      - matrix_transpose/vector
      - moveaxis/derived.near-misses
      - moveaxis/invalid
    tier: quick
    verdict: unsupported
    reason: the exporter works out these axes, so no node would see a bad one
  - select:
      - mean/**/axis:0,1/**
      - mean/**/x:0/**
      - mean/**/x:0x3/**/axis:0/**
      - mean/**/x:0x3x4/**/axis:0,2/**
      - mean/**/x:0x3x4/**/axis:0/**
      - mean/**/x:1x0/**/axis:1/**
      - mean/**/x:2x0/**/axis:1/**
      - mean/**/x:2x0x2x4/**
      - mean/**/x:2x0x4x5/**/axis:1/**
      - mean/**/x:2x2x0x2/**
      - mean/**/x:2x3x2x0/**
      - mean/all-axes
      - mean/all-axes-kept
      - mean/any-axis/x:0x0x0/float32
      - mean/any-axis/x:0x0x0/keepdims:true/float32
      - mean/any-axis/x:0x3x4/float16
      - mean/any-axis/x:0x3x4/float32
      - mean/any-axis/x:0x3x4/keepdims:true/float32
      - mean/any-axis/x:2x0x4/axis:1/**
      - mean/any-axis/x:2x0x4/float32
      - mean/any-axis/x:2x0x4/keepdims:true/float32
      - mean/any-axis/x:2x3x0/axis:-1/**
      - mean/any-axis/x:2x3x0/axis:0,2/**
      - mean/any-axis/x:2x3x0/float32
      - mean/any-axis/x:2x3x0/keepdims:true/float32
      - mean/derived.left-out
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: ONNX leaves the mean of an empty set undefined (ONNX: ReduceMean)"
  - select:
      - batch_norm/**/running_mean:0/**/bias:0/**/training:true/**
      - batch_norm/**/running_mean:0/**/weight:0/**/training:true/**
      - batch_norm/**/running_mean:3/**/running_var:3/**/training:true/**
      - batch_norm/**/x:2x2x0x1x2/**/training:true/**
      - batch_norm/derived.left-out/**/x:*x0/**/running_var:2/**/training:true/**
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/bias:2/training:true/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/training:true/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/weight:2/training:true/float32
      - batch_norm/momentum/**/momentum:1/**
      - batch_norm/zero-gradients/**/training:true/**
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: ONNX takes a batch's statistics with ReduceMean, which is undefined for an empty set (ONNX: BatchNormalization, ReduceMean)"
  - select:
      - adaptive_max_pool2d/**/x:2x3x0x5/**/output_size:1x1/**
      - adaptive_max_pool2d/**/x:2x3x4x0/**/output_size:1x1/**
      - max/**/axis:0,1/**
      - max/**/x:0x2x3x4/**
      - max/**/x:0x3/**/axis:0/**
      - max/**/x:0x3x4/**/axis:0,2/**
      - max/**/x:0x3x4/**/axis:0/**
      - max/**/x:0x4/**
      - max/**/x:1x0/**/axis:1/**
      - max/**/x:2x0/**/axis:1/**
      - max/**/x:2x0x2x4/**
      - max/**/x:2x0x4/**/axis:1/**
      - max/**/x:2x2x0x2/**
      - max/**/x:2x3x2x0/**
      - max/any-axis/x:0x0x0/float32
      - max/any-axis/x:0x0x0/keepdims:true/float32
      - max/any-axis/x:0x3x4/float32
      - max/any-axis/x:0x3x4/keepdims:true/float32
      - max/any-axis/x:2x0x4/float32
      - max/any-axis/x:2x0x4/keepdims:true/float32
      - max/any-axis/x:2x3x0/axis:-1/**
      - max/any-axis/x:2x3x0/axis:0,2/**
      - max/any-axis/x:2x3x0/float32
      - max/any-axis/x:2x3x0/keepdims:true/float32
      - max/derived.left-out
      - max/empty-axis/**/x:0x1x2/**
      - max/vector
      - min/**/axis:0,1/**
      - min/**/x:0x2x3x4/**
      - min/**/x:0x3/**/axis:0/**
      - min/**/x:0x3x4/**/axis:0,2/**
      - min/**/x:0x3x4/**/axis:0/**
      - min/**/x:0x4/**
      - min/**/x:1x0/**/axis:1/**
      - min/**/x:2x0/**/axis:1/**
      - min/**/x:2x0x2x4/**
      - min/**/x:2x0x4/**/axis:1/**
      - min/**/x:2x2x0x2/**
      - min/**/x:2x3x2x0/**
      - min/any-axis/x:0x0x0/float32
      - min/any-axis/x:0x0x0/keepdims:true/float32
      - min/any-axis/x:0x3x4/float32
      - min/any-axis/x:0x3x4/keepdims:true/float32
      - min/any-axis/x:2x0x4/float32
      - min/any-axis/x:2x0x4/keepdims:true/float32
      - min/any-axis/x:2x3x0/axis:-1/**
      - min/any-axis/x:2x3x0/axis:0,2/**
      - min/any-axis/x:2x3x0/float32
      - min/any-axis/x:2x3x0/keepdims:true/float32
      - min/derived.left-out
      - min/empty-axis/**/x:0x1x2/**
      - min/vector
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: OpenVINO promises no maximum or minimum of nothing, and gives the last finite float for ONNX's infinity (OpenVINO: ReduceMax-1, ReduceMin-1)"
  - select:
      - adaptive_avg_pool1d/**/x:2x3x0/**/output_size:1/**
      - adaptive_avg_pool2d/**/x:2x3x0x5/**/output_size:1x1/**
      - adaptive_avg_pool2d/**/x:2x3x4x0/**/output_size:1x1/**
      - adaptive_avg_pool3d/**/x:2x3x0x5x6/**/output_size:1x1x1/**
      - adaptive_avg_pool3d/**/x:2x3x4x0x6/**/output_size:1x1x1/**
      - adaptive_avg_pool3d/**/x:2x3x4x5x0/**/output_size:1x1x1/**
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: a global average is a mean, and ONNX defines none for an empty set (ONNX: GlobalAveragePool, ReduceMean)"
  - select:
      - getitem/**/key:3x0@bool/**
      - getitem/derived.near-misses/**/key:2x0@bool/**
      - getitem/invalid/**/key:2@bool/**
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: a mask reaches GatherND as a list of positions, so no node sees whether its shape fits (ONNX: NonZero, GatherND)"
  - select:
      - astype/**/to:bfloat16/**
      - astype/**/to:complex64/**
      - eye/**/bfloat16/**
      - eye/**/complex64/**
      - full/**/bfloat16/**
      - full/**/complex64/**
      - ones/**/bfloat16/**
      - ones/**/complex64/**
      - zeros/**/bfloat16/**
      - zeros/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: the graph cannot take or give bfloat16
  - select:
      - arange/**/bfloat16/**
      - arange/derived.more-dtypes
      - argwhere/**/complex64/**
      - broadcast_arrays/**/complex64/**
      - broadcast_to/**/complex64/**
      - clone/**/complex64/**
      - concat/**/complex64/**
      - dstack/**/complex64/**
      - embedding/**/complex64/**
      - expand_dims/**/complex64/**
      - flatten/**/complex64/**
      - flip/**/complex64/**
      - fold/derived.more-dtypes
      - full_like/**/complex64/**
      - gather/**/complex64/**
      - gather_nd/**/complex64/**
      - getitem/**/complex64/**
      - hardtanh/**/complex64/**
      - hstack/**/complex64/**
      - index_add/**/complex64/**
      - index_put/**/complex64/**
      - index_select/**/complex64/**
      - masked_fill/**/complex64/**
      - masked_select/**/complex64/**
      - matrix_transpose/**/complex64/**
      - meshgrid/**/complex64/**
      - moveaxis/**/complex64/**
      - nonzero/**/complex64/**
      - ones_like/**/complex64/**
      - pad/**/complex64/**
      - permute_dims/**/complex64/**
      - pixel_shuffle/**/complex64/**
      - positive/**/complex64/**
      - relu6/**/complex64/**
      - reshape/**/complex64/**
      - scatter/**/complex64/**
      - scatter_add/**/complex64/**
      - split/**/complex64/**
      - square/**/complex64/**
      - squeeze/**/complex64/**
      - stack/**/complex64/**
      - take/**/complex64/**
      - tile/**/complex64/**
      - tril/**/complex64/**
      - triu/**/complex64/**
      - unique/derived.more-dtypes
      - unique_all/derived.more-dtypes
      - unique_counts/derived.more-dtypes
      - unique_inverse/derived.more-dtypes
      - unique_values/derived.more-dtypes
      - vstack/**/complex64/**
      - where/**/complex64/**
      - zeros_like/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: the graph cannot take or give complex64
  - select:
      - avg_pool1d/**/x:0/**
      - avg_pool1d/**/x:0x0/**
      - avg_pool1d/**/x:0x2x4x4/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/**/x:2x0/**
      - avg_pool1d/derived.near-misses/**/kernel_size:2/**/stride:2,/**
      - avg_pool2d/**/x:0x0x0/**
      - avg_pool2d/**/x:0x2x4x4x4/**
      - avg_pool2d/**/x:0x3/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/**/x:0x4/**
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/**/x:2x3x0/**
      - avg_pool2d/derived.near-misses/**/kernel_size:2x1/**/stride:2,1/**
      - avg_pool3d/**/x:0x0x0x0/**
      - avg_pool3d/**/x:0x2x4x4x4x4/**
      - avg_pool3d/**/x:0x3x4/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/**/x:0x4x4/**
      - avg_pool3d/**/x:2x0x4x5/**
      - avg_pool3d/**/x:2x3x0x5/**
      - avg_pool3d/**/x:2x3x4x0/**
      - avg_pool3d/derived.near-misses/**/kernel_size:2x1x1/**/stride:2,1,1/**
      - conv1d/**/x:0x0x3x3/**
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x2x0x3/**
      - conv1d/**/x:2x2x2x3/**
      - conv1d/**/x:2x2x3x3/**
      - conv1d/**/x:2x3/**
      - conv1d/**/x:scalar/**
      - conv2d/**/x:0x0x3x3x3/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv2d/**/x:2x0x4/**
      - conv2d/**/x:2x2x0x3x3/**
      - conv2d/**/x:2x2x2x3x3/**
      - conv2d/**/x:2x2x3x3x3/**
      - conv2d/**/x:2x3x3/**
      - conv2d/**/x:scalar/**
      - conv3d/**/x:0x0x3x3x3x3/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv3d/**/x:2x0x4x5/**
      - conv3d/**/x:2x2x0x3x3x3/**
      - conv3d/**/x:2x2x2x3x3x3/**
      - conv3d/**/x:2x2x3x3x3x3/**
      - conv3d/**/x:2x3x3x3/**
      - conv3d/**/x:scalar/**
      - conv_transpose1d/**/x:0x0x2x3/**
      - conv_transpose1d/**/x:0x2/**
      - conv_transpose1d/**/x:0x2x2x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose1d/**/x:2x2x2x3/**
      - conv_transpose1d/**/x:2x2x3x3/**
      - conv_transpose1d/**/x:2x3/**
      - conv_transpose1d/**/x:scalar/**
      - conv_transpose1d/derived.near-misses/x:2x2x0x3/weight:0x4x2/bias:4/float32
      - conv_transpose2d/**/x:0x0x2x2x3/**
      - conv_transpose2d/**/x:0x2x2/**
      - conv_transpose2d/**/x:0x2x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x0x3x3/**
      - conv_transpose2d/**/x:2x2x2x2x3/**
      - conv_transpose2d/**/x:2x2x2x3x3/**
      - conv_transpose2d/**/x:2x2x3x3x3/**
      - conv_transpose2d/**/x:2x3x3/**
      - conv_transpose2d/**/x:scalar/**
      - conv_transpose3d/**/x:0x0x3x3x3x3/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x3x3x3/**
      - conv_transpose3d/**/x:2x2x2x3x3x3/**
      - conv_transpose3d/**/x:2x2x3x3x3x3/**
      - conv_transpose3d/**/x:2x3x3x3/**
      - conv_transpose3d/**/x:scalar/**
      - max_pool1d/**/x:0/**
      - max_pool1d/**/x:0x0/**
      - max_pool1d/**/x:0x0x3x8/**
      - max_pool1d/**/x:0x2x3x8/**
      - max_pool1d/**/x:0x2x4x4/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/**/x:2x0/**
      - max_pool2d/**/x:0x0x0/**
      - max_pool2d/**/x:0x0x3x8x5/**
      - max_pool2d/**/x:0x2x3x8x5/**
      - max_pool2d/**/x:0x2x4x4x4/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:0x4/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0/**
      - max_pool2d/derived.near-misses/**/kernel_size:2x2/**
      - max_pool3d/**/x:0x0x0x0/**
      - max_pool3d/**/x:0x0x3x8x5x6/**
      - max_pool3d/**/x:0x2x3x8x5x6/**
      - max_pool3d/**/x:0x2x4x4x4x4/**
      - max_pool3d/**/x:0x3x4/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/**/x:0x4x4/**
      - max_pool3d/**/x:2x0x4x5/**
      - max_pool3d/**/x:2x3x0x5/**
      - max_pool3d/**/x:2x3x4x0/**
      - pixel_shuffle/**/x:0x3/**
      - pixel_shuffle/**/x:0x3x4/**
      - pixel_shuffle/**/x:0x4/**
      - pixel_shuffle/**/x:2x0x4/**
      - pixel_shuffle/other-ranks
    tier: quick
    verdict: unsupported
    reason: the node takes only a batch, of the op's own rank
  - select:
      - abs/**/bfloat16/**
      - acos/**/bfloat16/**
      - acosh/**/bfloat16/**
      - add/**/bfloat16/**
      - addmm/**/bfloat16/**
      - addmv/**/bfloat16/**
      - all/**/bfloat16/**
      - any/**/bfloat16/**
      - argmax/**/bfloat16/**
      - argmin/**/bfloat16/**
      - argsort/**/bfloat16/**
      - argwhere/**/bfloat16/**
      - asin/**/bfloat16/**
      - asinh/**/bfloat16/**
      - astype/**/bfloat16/**
      - atan/**/bfloat16/**
      - atanh/**/bfloat16/**
      - avg_pool1d/**/bfloat16/**
      - avg_pool2d/**/bfloat16/**
      - avg_pool3d/**/bfloat16/**
      - batch_norm/**/bfloat16/**
      - bmm/**/bfloat16/**
      - broadcast_arrays/**/bfloat16/**
      - broadcast_to/**/bfloat16/**
      - ceil/**/bfloat16/**
      - clip/**/bfloat16/**
      - clone/**/bfloat16/**
      - concat/**/bfloat16/**
      - conv1d/**/bfloat16/**
      - conv2d/**/bfloat16/**
      - conv3d/**/bfloat16/**
      - conv_transpose1d/**/bfloat16/**
      - conv_transpose2d/**/bfloat16/**
      - conv_transpose3d/**/bfloat16/**
      - cos/**/bfloat16/**
      - cosh/**/bfloat16/**
      - count_nonzero/**/bfloat16/**
      - cross_entropy/**/bfloat16/**
      - cumulative_prod/**/bfloat16/**
      - cumulative_sum/**/bfloat16/**
      - dot/**/bfloat16/**
      - dropout/**/bfloat16/**
      - dstack/**/bfloat16/**
      - einsum/**/bfloat16/**
      - elu/**/bfloat16/**
      - embedding/**/bfloat16/**
      - equal/**/bfloat16/**
      - erf/**/bfloat16/**
      - exp/**/bfloat16/**
      - expand_dims/**/bfloat16/**
      - fft.fft/**/bfloat16/**
      - fft.ifft/**/bfloat16/**
      - flatten/**/bfloat16/**
      - flip/**/bfloat16/**
      - floor/**/bfloat16/**
      - fmod/**/bfloat16/**
      - fold/**/bfloat16/**
      - full_like/**/bfloat16/**
      - gather/**/bfloat16/**
      - gelu/**/bfloat16/**
      - getitem/**/bfloat16/**
      - greater/**/bfloat16/**
      - greater_equal/**/bfloat16/**
      - grid_sample/**/bfloat16/**
      - group_norm/**/bfloat16/**
      - gru/**/bfloat16/**
      - hardswish/**/bfloat16/**
      - hardtanh/**/bfloat16/**
      - hstack/**/bfloat16/**
      - index_add/**/bfloat16/**
      - index_put/**/bfloat16/**
      - index_select/**/bfloat16/**
      - instance_norm/**/bfloat16/**
      - isinf/**/bfloat16/**
      - isnan/**/bfloat16/**
      - layer_norm/**/bfloat16/**
      - leaky_relu/**/bfloat16/**
      - less/**/bfloat16/**
      - less_equal/**/bfloat16/**
      - linalg.det/**/bfloat16/**
      - linalg.multi_dot/**/bfloat16/**
      - linalg.outer/**/bfloat16/**
      - linear/**/bfloat16/**
      - local_response_norm/**/bfloat16/**
      - log/**/bfloat16/**
      - log_softmax/**/bfloat16/**
      - logical_and/**/bfloat16/**
      - logical_not/**/bfloat16/**
      - logical_or/**/bfloat16/**
      - logical_xor/**/bfloat16/**
      - lstm/**/bfloat16/**
      - masked_fill/**/bfloat16/**
      - masked_select/**/bfloat16/**
      - matmul/**/bfloat16/**
      - matrix_transpose/**/bfloat16/**
      - max/**/bfloat16/**
      - max_pool1d/**/bfloat16/**
      - max_pool2d/**/bfloat16/**
      - max_pool3d/**/bfloat16/**
      - maximum/**/bfloat16/**
      - mean/**/bfloat16/**
      - meshgrid/**/bfloat16/**
      - min/**/bfloat16/**
      - minimum/**/bfloat16/**
      - mm/**/bfloat16/**
      - moveaxis/**/bfloat16/**
      - multiply/**/bfloat16/**
      - mv/**/bfloat16/**
      - negative/**/bfloat16/**
      - nll_loss/**/bfloat16/**
      - nonzero/**/bfloat16/**
      - normalize/**/bfloat16/**
      - not_equal/**/bfloat16/**
      - ones_like/**/bfloat16/**
      - pad/**/bfloat16/**
      - permute_dims/**/bfloat16/**
      - pixel_shuffle/**/bfloat16/**
      - positive/**/bfloat16/**
      - pow/**/bfloat16/**
      - prelu/**/bfloat16/**
      - prod/**/bfloat16/**
      - reciprocal/**/bfloat16/**
      - relu/**/bfloat16/**
      - relu6/**/bfloat16/**
      - remainder/**/bfloat16/**
      - reshape/**/bfloat16/**
      - rms_norm/**/bfloat16/**
      - rnn/**/bfloat16/**
      - round/**/bfloat16/**
      - scaled_dot_product_attention/**/bfloat16/**
      - scatter/**/bfloat16/**
      - scatter_add/**/bfloat16/**
      - scatter_reduce/**/bfloat16/**
      - sigmoid/**/bfloat16/**
      - sign/**/bfloat16/**
      - silu/**/bfloat16/**
      - sin/**/bfloat16/**
      - sinh/**/bfloat16/**
      - softmax/**/bfloat16/**
      - softplus/**/bfloat16/**
      - sort/**/bfloat16/**
      - split/**/bfloat16/**
      - sqrt/**/bfloat16/**
      - square/**/bfloat16/**
      - squeeze/**/bfloat16/**
      - stack/**/bfloat16/**
      - subtract/**/bfloat16/**
      - sum/**/bfloat16/**
      - take/**/bfloat16/**
      - tan/**/bfloat16/**
      - tanh/**/bfloat16/**
      - tile/**/bfloat16/**
      - topk/**/bfloat16/**
      - tril/**/bfloat16/**
      - triu/**/bfloat16/**
      - unique/**/bfloat16/**
      - unique_all/**/bfloat16/**
      - unique_counts/**/bfloat16/**
      - unique_inverse/**/bfloat16/**
      - unique_values/**/bfloat16/**
      - vstack/**/bfloat16/**
      - where/**/bfloat16/**
      - zeros_like/**/bfloat16/**
    tier: quick
    verdict: unsupported
    reason: the runtime is fed NumPy arrays, and NumPy has no bfloat16
  - select:
      - group_norm/**/x:0x6/**/weight:6/**/bias:6/**
      - group_norm/other-ranks/**/x:2x0/**
      - group_norm/other-ranks/x:0x0/**
    tier: quick
    verdict: unsupported
    reason: GroupNormalization has no kernel for a matrix
  - select:
      - group_norm/derived.left-out/**/x:0x0/**
      - group_norm/derived.left-out/**/x:0x6/**
      - group_norm/derived.left-out/**/x:2x0/**
    tier: quick
    verdict: unsupported
    reason: GroupNormalization has no kernel for a matrix
  - select:
      - grid_sample/**/grid:0x4x1x1x3/**
      - grid_sample/**/x:0x3x2x2x2/**
      - grid_sample/volumes
    tier: quick
    verdict: unsupported
    reason: GridSample takes only images
  - select:
      - avg_pool1d/derived.left-out/**/x:*x0/**/kernel_size:3/**/ceil_mode:true/**
      - avg_pool1d/derived.left-out/**/x:0x2x2/**
      - avg_pool2d/derived.left-out/**/x:*x0/**/kernel_size:3x3/**/ceil_mode:true/**
      - avg_pool2d/derived.left-out/**/x:0x2x2x4/**
      - avg_pool2d/derived.left-out/**/x:0x2x4x2/**
      - avg_pool2d/derived.left-out/x:0x2x0x4/kernel_size:3x3/ceil_mode:true/float32
      - avg_pool2d/derived.left-out/x:2x2x0x4/kernel_size:3x3/ceil_mode:true/float32
      - avg_pool3d/derived.left-out/**/kernel_size:3x3x3/**/ceil_mode:true/**
      - max_pool1d/derived.left-out/**/x:*x0/**/kernel_size:3/**/ceil_mode:true/**
      - max_pool1d/derived.left-out/**/x:0x2x2/**
      - max_pool2d/derived.left-out/**/x:*x0/**/kernel_size:3x3/**/ceil_mode:true/**
      - max_pool2d/derived.left-out/**/x:0x2x2x4/**
      - max_pool2d/derived.left-out/**/x:0x2x4x2/**
      - max_pool2d/derived.left-out/x:0x2x0x4/kernel_size:3x3/ceil_mode:true/float32
      - max_pool2d/derived.left-out/x:2x2x0x4/kernel_size:3x3/ceil_mode:true/float32
      - max_pool3d/derived.left-out/**/kernel_size:3x3x3/**/ceil_mode:true/**
    except:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x6x6x6/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - max_pool3d/**/x:0x0x6x6x6/**
      - max_pool3d/**/x:0x3x6x6x6/**
      - max_pool3d/**/x:2x0x6x6x6/**
    tier: quick
    verdict: unsupported
    reason: pooling refuses a window that overhangs the padded input
  - select:
      - gather/derived.left-out/**/index:0x1x2x0/**
      - gather/derived.left-out/**/index:0x1x2x3/**
      - gather/derived.left-out/**/index:3x0/**
      - gather/derived.left-out/**/x:0x4/**
      - gather/derived.left-out/**/x:2x1x3x0/**
      - gather/shorter-index
    tier: quick
    verdict: unsupported
    reason: GatherElements needs an index of the input's lengths off the axis
  - select: dropout/**/float32/**
    except: dropout/**/training:false/**
    tier: quick
    verdict: unsupported
    reason: Dropout has no training mode
  - select:
      - squeeze/**/x:1x0x1/**
      - squeeze/every-unit-axis
    tier: quick
    verdict: unsupported
    reason: the CPU plugin takes no result whose rank depends on the lengths
  - select: pad/**/mode:circular/**
    tier: quick
    verdict: unsupported
    reason: the ONNX frontend lacks Pad's wrap mode
    link: https://github.com/openvinotoolkit/openvino/issues/37772
  - select:
      - local_response_norm/**/x:0x0x0/**
      - local_response_norm/**/x:0x3x4/**
      - local_response_norm/**/x:2x0x4/**
      - local_response_norm/**/x:2x3x0/**
      - local_response_norm/derived.near-misses
    tier: quick
    verdict: unsupported
    reason: the runtimes' LRN takes 2-D images
  - select: fold/**/x:0x12x2/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: Col2Im takes a batch, not a single image"
  - select:
      - fake_quantize/**/x:0x3x4/**/axis:*/**
      - fake_quantize/any-dimension/**/x:2x3x0/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: FakeQuantize node with name 't1' doesn't support non per-tensor quantization for axis: 2"
