format: 1
backend: openvino:static
version: "2026.5.1"
covers: the smoke tier
covered:
  - cases: bundled
    tier: smoke
    suite: 3
    select: "*"
entries:
  - select: addmm/**/x:0x2x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: Gemm checks neither the operands' ranks nor, with beta 0, the added input, with nothing empty too
  - select:
      - addmv/**/input:0x*/**
      - addmv/**/x:0x2x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: Gemm checks neither the operands' ranks nor, with beta 0, the added input, with nothing empty too
  - select: affine_grid/derived.near-misses/**/size:0x3x4x5/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes are not checked when the batch is empty
  - select:
      - affine_grid/**/size:2x0x0x5/**
      - affine_grid/**/theta:2x2x3/**/size:2x3x0x5/**
      - affine_grid/any-dimension/**/size:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: 'start' cannot be nan or infinite."
    reason: a size of 0 makes an inner range start at a number that is not finite
  - select: all/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: any/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: arange/step-leads-away
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: Range counts the distance whatever its sign, so a step that leads away from the end gives elements
  - select:
      - argmax/**/x:0x0x0/**
      - argmax/any-axis/x:2x0x4/float32
      - argmax/any-axis/x:2x3x0/float32
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - argmin/**/x:0x0x0/**
      - argmin/any-axis/x:2x0x4/float32
      - argmin/any-axis/x:2x3x0/float32
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: argwhere/**/x:0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: with a fixed length of 0, NonZero's result has a row, which is never written
  - select: argwhere/no-axes
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: NonZero gives a scalar one coordinate, where ONNX specifies none
  - select: avg_pool1d/padding-alone
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - avg_pool1d/**/x:0x*/**/kernel_size:3/**
      - avg_pool1d/any-dimension/**/x:0x*/**
      - avg_pool1d/padding-not-counted
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - avg_pool1d/**/x:2x2x2/**
      - avg_pool1d/any-dimension/**/x:2x0x8/**
      - avg_pool1d/any-dimension/**/x:2x3x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: avg_pool2d/padding-alone
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - avg_pool2d/**/x:0x*/**/kernel_size:3x3/**
      - avg_pool2d/any-dimension/**/x:0x*/**
      - avg_pool2d/padding-not-counted
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - avg_pool2d/**/x:2x2x2x4/**
      - avg_pool2d/any-dimension/**/x:2x0x8x5/**
      - avg_pool2d/any-dimension/**/x:2x3x0x5/**
      - avg_pool2d/any-dimension/**/x:2x3x8x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: avg_pool3d/padding-alone
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - avg_pool3d/**/x:0x*/**/kernel_size:3x3x3/**
      - avg_pool3d/any-dimension/**/x:0x*/**
      - avg_pool3d/padding-not-counted
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - avg_pool3d/**/x:2x2x2x4x4/**
      - avg_pool3d/any-dimension/**/x:2x0x8x5x6/**
      - avg_pool3d/any-dimension/**/x:2x3x0x5x6/**
      - avg_pool3d/any-dimension/**/x:2x3x8x0x6/**
      - avg_pool3d/any-dimension/**/x:2x3x8x5x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - batch_norm/any-dimension/x:0x0x0/running_mean:0/running_var:0/weight:0/bias:0/momentum:0.25/eps:0.0009765625/float32
      - batch_norm/any-dimension/x:2x0x4/running_mean:0/running_var:0/weight:0/bias:0/momentum:0.25/eps:0.0009765625/float32
      - batch_norm/other-ranks/x:4x0/running_mean:0/running_var:0/weight:0/bias:0/float32
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: bidirectional_lstm/**/x:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - broadcast_arrays/**/xs:0x0+0x0/**
      - broadcast_arrays/**/xs:0x0+scalar/**
      - broadcast_arrays/**/xs:0x3+0x3/**
      - broadcast_arrays/**/xs:2x0+2x0/**
      - broadcast_arrays/**/xs:2x0x4+2x0x4/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - broadcast_arrays/**/xs:0x1+1x3/**
      - broadcast_arrays/**/xs:2x1+1x0/**
      - broadcast_arrays/**/xs:2x1x4+2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Input shape dimension equal # cannot be broadcasted (numpy mode) to #. Allowed input dimension value would be #"
    reason: with fixed lengths, Expand turns a target length of 0 into 1, which the input then does not fit
  - select:
      - broadcast_to/**/x:0/**
      - broadcast_to/other-ranks/**/x:0x*/**
      - broadcast_to/stretched/**/x:0x*/**
      - broadcast_to/stretched/**/x:1x0/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: broadcast_to/**/x:1/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with fixed lengths, Expand keeps a length of 1 where the target has 0
  - select: broadcast_to/**/shape:0x-2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: Expand does not refuse a negative length, and crashes on one with nothing empty
  - select: conv1d/any-extent/**/weight:3x2x2/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv1d/**/x:0x2x3/**/weight:*x0/**
      - conv1d/batch-and-channels
      - conv1d/derived.other-forms
      - conv1d/empty-filter
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv1d/**/weight:3x2x1/**
      - conv1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - conv2d/any-extent/**/padding:1/**
      - conv2d/groups
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv2d/**/x:*x0/**/weight:0x*/**
      - conv2d/batch-and-channels
      - conv2d/derived.left-out/**/x:0x2x3x3/**
      - conv2d/derived.other-forms
      - conv2d/empty-filter
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv2d/**/weight:3x2x1x1/**
      - conv2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - conv3d/any-extent/**/padding:1/**
      - conv3d/groups
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - conv3d/batch-and-channels
      - conv3d/derived.left-out/**/x:0x2x3x3x3/**
      - conv3d/derived.other-forms
      - conv3d/empty-filter
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv3d/**/weight:3x2x1x1x1/**
      - conv3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: conv_transpose1d/**/x:2x2x0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: with fixed lengths, an input with no extent gives a longer output than the formula, which is never written
  - select: conv_transpose1d/any-extent/**/x:0x2x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with fixed lengths, an input with no extent gives a longer output than the formula, which is never written
  - select:
      - conv_transpose1d/**/x:0x2x3/**/weight:*x0/**
      - conv_transpose1d/batch-and-channels
      - conv_transpose1d/derived.other-forms
      - conv_transpose1d/empty-filter
      - conv_transpose1d/stride-past-filter/**/x:0x2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv_transpose2d/**/x:2x2x0x4/**
      - conv_transpose2d/**/x:2x2x3x0/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: with fixed lengths, an input with no extent gives a longer output than the formula, which is never written
  - select: conv_transpose2d/**/x:0x2x0x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with fixed lengths, an input with no extent gives a longer output than the formula, which is never written
  - select:
      - conv_transpose2d/**/x:0x2x2x0/**
      - conv_transpose2d/**/x:0x2x3x3/**/weight:*x0x*/**
      - conv_transpose2d/**/x:0x2x3x3/**/weight:2x3x2x0/**
      - conv_transpose2d/batch-and-channels
      - conv_transpose2d/derived.other-forms
      - conv_transpose2d/empty-filter
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - conv_transpose3d/**/x:2x2x0x4x5/**
      - conv_transpose3d/**/x:2x2x3x0x5/**
      - conv_transpose3d/**/x:2x2x3x4x0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: with fixed lengths, an input with no extent gives a longer output than the formula, which is never written
  - select: conv_transpose3d/**/x:0x2x0x0x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with fixed lengths, an input with no extent gives a longer output than the formula, which is never written
  - select:
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:2x3x2x2x0/**
      - conv_transpose3d/batch-and-channels
      - conv_transpose3d/derived.other-forms
      - conv_transpose3d/empty-filter
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: count_nonzero/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: cross_entropy/weighted-images
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: cross_entropy/**/x:0x0/**/weight:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - cumulative_sum/bad-axis
      - cumulative_sum/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the axis of an empty input is not checked
  - select: deform_conv2d/any-extent/**/x:1x2x0x2/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - deform_conv2d/any-dimension/**/weight:0x*/**
      - deform_conv2d/any-dimension/**/x:2x0x3x3/**
      - deform_conv2d/derived.other-forms/**/weight:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - deform_conv2d/**/weight:6x3x2x2/**
      - deform_conv2d/any-extent/**/offset:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: einsum/**/equation:bii=b/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - embedding/**/weight:3x4/**
      - embedding/**/weight:4x5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - embedding/**/index:0/**/weight:0x*/**
      - embedding/**/index:0x*/**/weight:0x*/**
      - embedding/**/weight:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: expand_dims/**/axis:0,0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: fake_quantize/derived.left-out
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: empty scales are read as a scalar, and so accepted for any channels
  - select: fft.fft/**/x:2x3/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - fft.fft/**/n:4/**
      - fft.fft/given-length/**/x:0x3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: fft.fft/**/n:-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a length of -1 stands for the whole axis, with nothing empty too
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex64
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select: fft.ifft/**/x:2x3/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - fft.ifft/**/n:4/**
      - fft.ifft/given-length/**/x:0x3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: fft.ifft/**/n:-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a length of -1 stands for the whole axis, with nothing empty too
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex64
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select: fold/**/x:2x18x0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: fold/**/x:0x0x1/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the number of columns is not checked when the batch is empty
  - select: gather/**/index:3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - gather_nd/**/index:4x5x2/**
      - gather_nd/**/x:0x2x3/**
      - gather_nd/any-dimension/**/index:4x1/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: gather_nd/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices into an empty tensor are not checked
  - select:
      - getitem/derived.other-forms/**/x:2x3/**
      - getitem/index-tensor
      - getitem/integers/**/x:0x0/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: getitem/integers/**/x:0x3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - grid_sample/**/grid:1x2x3x2/**
      - grid_sample/**/x:2x1x0x2/**
      - grid_sample/aligned/**/padding_mode:*/**
      - grid_sample/images/**/x:2x3x0x2/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: group_norm/**/weight:0/**/bias:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - gru/**/weight_ih:15x0/**
      - gru/derived.other-forms/**/x:0x3x4/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: GRU crashes with no input features
  - select: gru/**/bias:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: gru/**/x:*x0x*/**/h:0x5/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Dimension `batch_size` is not matched between inputs."
    reason: with fixed lengths, an empty batch does not match the state that the reader makes for it
  - select: gru/any-dimension/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the LBR GRU forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information."
    reason: a sequence of no steps reaches oneDNN, which cannot describe it
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/source:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select:
      - index_put/**/x:*x0/**/values:0/**
      - index_put/derived.other-forms/**/indices:*x0/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: index_put/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select: index_put/derived.other-forms/**/x:3x4x1x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: updates_shape[indices_rank-#:] shape must be input_shape[indices_shape[#]:]"
    reason: with fixed lengths, the updates are not expanded to a length of 0, so ScatterND refuses them
  - select:
      - index_select/**/x:0x0/**
      - index_select/**/x:0x3/**/axis:1/**
      - index_select/**/x:2x3/**
      - index_select/any-dimension/x:2x0/index:4/float32
      - index_select/other-ranks
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - index_select/**/x:2x0/**/axis:1/**
      - index_select/**/x:2x0x3/**
      - index_select/any-dimension/x:0x3/index:4/float32
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: instance_norm/**/x:*x0x*/**/weight:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select:
      - interpolate/images/x:2x3x0x5/size:2x8/float32
      - interpolate/images/x:2x3x4x0/size:2x8/float32
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - interpolate/**/size:2x2x8/**
      - interpolate/derived.near-misses/**/size:0x*/**
      - interpolate/derived.near-misses/**/x:0x3x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: Resize ignores sizes beyond the input's rank, with nothing empty too
  - select:
      - layer_norm/**/x:*x0/**/normalized_shape:0/**
      - layer_norm/bias-over-two-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: the initializer 'bias' has shape [#], but is read with shape [#]"
      - "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: linalg.vector_norm/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: linear/mismatch/**/x:2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select:
      - linear/**/x:0/**
      - linear/any-dimension/**/weight:0x*/**
      - linear/any-dimension/**/weight:4x0/**
      - linear/derived.other-forms/**/weight:0x*/**
      - linear/derived.other-forms/**/x:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: logsumexp/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/any-dimension/**/x:0x*/**
      - lp_pool2d/derived.other-forms/**/x:0x3x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:6x7/**
      - lp_pool2d/any-dimension/**/x:2x0x4x5/**
      - lp_pool2d/any-dimension/**/x:2x3x0x5/**
      - lp_pool2d/any-dimension/**/x:2x3x4x0/**
      - lp_pool2d/derived.other-forms/**/x:2x3x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - lstm/**/x:0x0x4/**
      - lstm/any-dimension/**/h:0x5/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Dimension `batch_size` is not matched between inputs."
    reason: with fixed lengths, an empty batch does not match the state that the reader makes for it
  - select:
      - lstm/any-dimension/**/weight_ih:*x0/**
      - lstm/derived.other-forms/**/x:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: lstm/any-dimension/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the LSTM forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information."
    reason: a sequence of no steps reaches oneDNN, which cannot describe it
  - select:
      - masked_select/any-dimension
      - masked_select/broadcast
      - masked_select/derived.other-forms
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: max/**/axis:1,1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: max_pool1d/padding-alone
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - max_pool1d/**/x:0x*/**/kernel_size:3/**
      - max_pool1d/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - max_pool1d/**/x:2x2x2/**
      - max_pool1d/**/x:2x3x0/**
      - max_pool1d/any-dimension/**/x:2x0x8/**
      - max_pool1d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: max_pool2d/padding-alone
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - max_pool2d/**/x:0x*/**/kernel_size:3x3/**
      - max_pool2d/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - max_pool2d/**/x:2x0x8x5/**/kernel_size:2x1/**
      - max_pool2d/**/x:2x2x2x4/**
      - max_pool2d/**/x:2x3x0x5/**
      - max_pool2d/**/x:2x3x8x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: max_pool3d/padding-alone
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - max_pool3d/**/x:0x*/**/kernel_size:3x3x3/**
      - max_pool3d/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Batch size is zero."
    reason: "refused on purpose: pooling takes no empty batch (its check in pooling_shape_inference_util.hpp)"
  - select:
      - max_pool3d/**/x:2x0x8x5x6/**/kernel_size:2x1x1/**
      - max_pool3d/**/x:2x2x2x4x4/**
      - max_pool3d/**/x:2x3x0x5x6/**
      - max_pool3d/**/x:2x3x8x0x6/**
      - max_pool3d/**/x:2x3x8x5x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Channel count is zero."
      - "RuntimeError: Kernel after dilation has size (dim: #) larger than the data shape after padding (dim: #) at axis #."
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: MaxUnpool inferred output dimension must be positive and fit in <dtype>. Got input shape: [#]"
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: MaxUnpool inferred output dimension must be positive and fit in <dtype>. Got input shape: [#]"
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select:
      - max_unpool3d/any-dimension/**/x:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: MaxUnpool inferred output dimension must be positive and fit in <dtype>. Got input shape: [#]"
    reason: pooling checks that there is a channel, and that the window fits in the padded input
  - select: mean/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: meshgrid
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: min/**/axis:1,1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: nll_loss/weighted-images
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: nll_loss/**/x:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: nms/any-dimension
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select: one_hot/**/x:scalar/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an index beyond the classes gives a row of zeros, as ONNX specifies
  - select:
      - pad/empty-batch-or-channels/**/mode:reflect/**
      - pad/other-ranks/**/mode:reflect/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: REFLECT padding mode requires that 'pads_begin[D]' and 'pads_end[D]' must be not greater than 'data_shape[D] - #'."
    reason: reflecting demands that each width is below its axis's length, so even a width of 0 fails on an empty axis
  - select:
      - prelu/**/x:0x2x3/**
      - prelu/wrong-count
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty bias or slope, or a negative stride beside an empty input, is not refused
  - select: prelu/per-channel/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: prelu/**/x:2x0x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a slope of another length is accepted for one channel, with nothing empty too
  - select: prod/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: reshape/ambiguous
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with fixed lengths, a -1 beside a 0 is accepted
  - select: rms_norm/any-dimension/**/x:2x3x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: rms_norm/**/x:2x3/**/weight:*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select: rnn/**/x:*x0x*/**/h:0x5/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Dimension `batch_size` is not matched between inputs."
    reason: with fixed lengths, an empty batch does not match the state that the reader makes for it
  - select:
      - rnn/any-dimension/**/weight_ih:*x0/**
      - rnn/derived.other-forms/**/x:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the initializer 'weight_ih' has shape [#], but is read with shape [#]"
    reason: the ONNX reader turns an initializer with no elements into a scalar, so the node refuses it
  - select: rnn/any-dimension/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the vanilla RNN forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: a sequence of no steps reaches oneDNN, which cannot describe it
  - select:
      - roi_align/**/x:*x0/**/boxes:6x4/**/output_size:2x3/**
      - roi_align/**/x:2x3x0x5/**/boxes:6x4/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select:
      - scaled_dot_product_attention/**/query:2x3x4x0/**
      - scaled_dot_product_attention/bias/**/bias:*x0/**
      - scaled_dot_product_attention/masked/**/value:2x2x0x2/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: scatter/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select: scatter/**/x:3x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select: scatter_add/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select: scatter_add/**/x:3x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select:
      - scatter_reduce/**/x:0x2/**
      - scatter_reduce/derived.near-misses/**/x:0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices are not checked if the tensor that is written to is empty
  - select:
      - scatter_reduce/**/source:0x4x3/**
      - scatter_reduce/**/x:3x0/**/index:1x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the index's shape is not checked against the input's, with nothing empty too
  - select:
      - squeeze/**/axis:0,-2/**
      - squeeze/derived.near-misses
      - squeeze/other-length
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis whose length is not 1 is accepted, with nothing empty too
  - select:
      - stft/any-dimension/**/x:*x0/**
      - stft/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Provided frame size is # but must be in range [#]."
    reason: "follows no-frames/refused: The call raises."
  - select: sum/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - take/**/index:0x*/**
      - take/**/index:2x0x1/**
      - take/**/x:*x0/**/index:0/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with fixed lengths, an empty operand or result ends the process with SIGFPE
  - select:
      - take/**/index:2x3x1/**
      - take/**/index:4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: Gather refuses no index that is out of range, with nothing empty too
  - select: topk/**/k:1/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a node with an empty input is not run, so its output stays unwritten
  - select: topk/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: k is not checked against the axis of an empty input
  - select: topk/any-dimension/**/x:2x4/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: TopK node with name 't1' K (#) must be greater or equal to #."
    reason: TopK checks that k is positive, as ONNX requires
  - select:
      - unique/**/axis:-1/**
      - unique/along-an-axis/**/x:2x0/**
      - unique/derived.left-out
      - unique/derived.other-forms
      - unique/flattened
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select: unique_all
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select: unique_counts
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select: unique_inverse
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select: unique_values
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Cannot get dims for non static shape"
    reason: Unique of an empty input leaves its outputs without a shape
  - select:
      - scaled_dot_product_attention/**/key:0x4x2/**
      - scaled_dot_product_attention/**/query:scalar/**
      - scaled_dot_product_attention/unbatched
    tier: smoke
    verdict: unsupported
    reason: Attention needs a batch axis and a head axis, and the runtimes take a scale of 0 for none
  - select: batch_norm/no-running-statistics
    tier: smoke
    verdict: unsupported
    reason: BatchNormalization needs running statistics
  - select: bitcast/**/to:*/**
    tier: smoke
    verdict: unsupported
    reason: BitCast keeps the width
  - select: clip/**/min:*/**
    except: clip/scalar-bounds
    tier: smoke
    verdict: unsupported
    reason: Clip takes only scalar bounds
  - select: fold/unbatched
    tier: smoke
    verdict: unsupported
    reason: Col2Im takes a batch, not a single image
  - select:
      - concat/no-tensors
      - dstack/no-tensors
      - hstack/no-tensors
      - stack/no-tensors
      - vstack/no-tensors
    tier: smoke
    verdict: unsupported
    reason: Concat takes one or more tensors of one dtype
  - select:
      - fft.fft/**/axis:2/**
      - fft.ifft/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: DFT has only the backward norm, and an axis out of range could name its axis of real and imaginary parts
  - select: broadcast_to/incompatible/**/x:1x0/**
    tier: smoke
    verdict: unsupported
    reason: Expand broadcasts both ways, so it could not refuse a shape of lower rank
  - select:
      - embedding/**/padding_idx:*/**
      - embedding/derived.near-misses
      - embedding/table-is-no-matrix
    tier: smoke
    verdict: unsupported
    reason: Gather has no padding index, and would take a table of any rank
  - select: take/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: Gather neither wraps nor clips an index
  - select: addmv/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: Gemm gets the vector as a column, so it could not refuse another rank
  - select: linear/**/weight:scalar/**
    tier: smoke
    verdict: unsupported
    reason: Gemm takes only a matrix of weights
  - select:
      - inner/**/x:0/**
      - inner/**/y:0/**
      - inner/**/y:2x0/**
      - inner/other-ranks
    tier: smoke
    verdict: unsupported
    reason: Gemm takes only matrices
  - select: normalize/**/p:inf/**
    tier: smoke
    verdict: unsupported
    reason: LpNormalization has only the orders 1 and 2, and no eps
  - select:
      - lp_pool2d/**/x:0x3x4/**
      - lp_pool2d/**/x:2x0x4/**
      - lp_pool2d/derived.near-misses/**/kernel_size:2x1/**
    tier: smoke
    verdict: unsupported
    reason: LpPool takes only a batch, of the op's own rank
  - select:
      - bmm/**/x:0x2x3x4/**
      - bmm/**/y:0x2x4x5/**
      - mv/**/x:0x2x3/**
      - mv/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: MatMul takes more ranks than this op does, so it could not refuse the others
  - select:
      - max_unpool1d/**/index:0x2x3x4/**
      - max_unpool1d/**/x:0x2x3x4/**
      - max_unpool2d/**/index:0x2x3x4x5/**
      - max_unpool2d/**/x:0x2x3x4x5/**
      - max_unpool3d/**/index:0x2x3x4x1x5/**
      - max_unpool3d/**/x:0x2x3x4x1x5/**
    tier: smoke
    verdict: unsupported
    reason: MaxUnpool takes only a batch, of the op's own rank
  - select: nll_loss/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: NegativeLogLikelihoodLoss needs a batch axis
  - select: linalg.matrix_norm/**/ord:*/**
    tier: smoke
    verdict: unsupported
    reason: ONNX has a node for the Frobenius norm alone, and it keeps the dtype, which suits only real floats
  - select: linalg.vector_norm/**/ord:*/**
    tier: smoke
    verdict: unsupported
    reason: ONNX has the vector norms of order 1 and 2 alone, and keeps the dtype, which suits only real floats
  - select:
      - adaptive_avg_pool1d
      - adaptive_avg_pool2d
      - adaptive_avg_pool3d
      - adaptive_max_pool2d
    tier: smoke
    verdict: unsupported
    reason: "ONNX's only adaptive pooling is the global one: of a batch, to a size of 1"
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: ONNX's scans need an axis, and cannot lengthen it by the initial value
  - select:
      - bitcast/**/x:*x0/**
      - bitcast/derived.other-forms
      - cumulative_prod/any-axis
      - cumulative_prod/bad-axis
      - cumulative_prod/derived.near-misses
      - linalg.det
    tier: smoke
    verdict: unsupported
    reason: OpenVINO's ONNX frontend lacks a node of this call
  - select: prelu/**/weight:0x*/**
    tier: smoke
    verdict: unsupported
    reason: PRelu is given a vector of slopes along axis 1, so it needs such a vector and such an axis
  - select: interpolate/**/mode:area/**
    tier: smoke
    verdict: unsupported
    reason: Resize has no area mode, and could not refuse a mode that does not suit the rank
  - select: stft/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: STFT takes a batch of signals
  - select:
      - scatter_reduce/**/include_self:false/**
      - scatter_reduce/**/reduce:mean/**
    tier: smoke
    verdict: unsupported
    reason: ScatterElements has no mean, and always includes the input's own value
  - select:
      - index_add/**/axis:*/**
      - index_add/scaled
    tier: smoke
    verdict: unsupported
    reason: ScatterND has no alpha, and indexes only from the first axis
  - select:
      - index_put/**/indices:2@bool/**
      - index_put/**/x:0x*/**/values:1/**
    tier: smoke
    verdict: unsupported
    reason: ScatterND takes no mask
  - select:
      - cross_entropy/**/probabilities:*/**
      - cross_entropy/**/x:scalar/**
      - cross_entropy/smoothed
    tier: smoke
    verdict: unsupported
    reason: SoftmaxCrossEntropyLoss needs a batch axis and class indices, and has no label smoothing
  - select: softplus/beta-and-threshold
    tier: smoke
    verdict: unsupported
    reason: Softplus has no beta and no threshold
  - select: split/one-size
    tier: smoke
    verdict: unsupported
    reason: Split takes the size of each piece, not a common one
  - select:
      - linalg.multi_dot/**/xs:2x0+0+0x2/**
      - linalg.multi_dot/**/xs:empty/**
      - linalg.multi_dot/scalar-operand
      - linalg.multi_dot/vector-ends
    tier: smoke
    verdict: unsupported
    reason: a chain of MatMul nodes is multi_dot only for two or more matrices
  - select: remainder
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: getitem/**/key::+:/**
    tier: smoke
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
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select: pad/bad-widths
    tier: smoke
    verdict: unsupported
    reason: the exporter pairs the widths, so no node would see an odd number of them
  - select:
      - flatten/derived.near-misses
      - flatten/invalid
      - matrix_transpose/vector
      - moveaxis/derived.near-misses
      - moveaxis/invalid
    tier: smoke
    verdict: unsupported
    reason: the exporter works out these axes, so no node would see a bad one
  - select: mean/any-axis
    except: mean/**/axis:*/**
    tier: smoke
    verdict: unsupported
    reason: "the framework leaves this undefined: ONNX leaves the mean of an empty set undefined (ONNX: ReduceMean)"
  - select:
      - batch_norm/**/running_mean:*/**/weight:*/**/training:true/**
      - batch_norm/optional-inputs/**/training:true/**
    tier: smoke
    verdict: unsupported
    reason: "the framework leaves this undefined: ONNX takes a batch's statistics with ReduceMean, which is undefined for an empty set (ONNX: BatchNormalization, ReduceMean)"
  - select:
      - max/**/x:0x0x0/**
      - max/any-axis/x:2x0x4/float32
      - max/any-axis/x:2x3x0/float32
      - min/**/x:0x0x0/**
      - min/any-axis/x:2x0x4/float32
      - min/any-axis/x:2x3x0/float32
    tier: smoke
    verdict: unsupported
    reason: "the framework leaves this undefined: OpenVINO promises no maximum or minimum of nothing, and gives the last finite float for ONNX's infinity (OpenVINO: ReduceMax-1, ReduceMin-1)"
  - select: getitem/**/x:3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the framework leaves this undefined: a mask reaches GatherND as a list of positions, so no node sees whether its shape fits (ONNX: NonZero, GatherND)"
  - select:
      - astype/**/to:bfloat16/**
      - astype/**/to:complex64/**
    tier: smoke
    verdict: unsupported
    reason: the graph cannot take or give bfloat16
  - select:
      - avg_pool1d/derived.near-misses/**/kernel_size:2/**
      - avg_pool1d/invalid/**/kernel_size:2/**
      - avg_pool1d/unbatched
      - avg_pool2d/**/x:0x0x3x8x5/**
      - avg_pool2d/invalid/**/kernel_size:2x2/**
      - avg_pool2d/unbatched
      - avg_pool3d/derived.near-misses/**/x:0x*/**
      - avg_pool3d/invalid/**/kernel_size:2x2x2/**
      - avg_pool3d/unbatched
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - max_pool1d/derived.near-misses/**/kernel_size:2/**
      - max_pool1d/invalid/**/kernel_size:2/**
      - max_pool1d/unbatched
      - max_pool2d/**/x:0x*/**/kernel_size:2x2/**
      - max_pool2d/**/x:0x0x3x8x5/**
      - max_pool2d/unbatched
      - max_pool3d/**/x:0x*/**/kernel_size:2x2x2/**
      - max_pool3d/derived.near-misses/**/x:0x*/**
      - max_pool3d/unbatched
      - pixel_shuffle/**/x:0x4/**
      - pixel_shuffle/other-ranks
    tier: smoke
    verdict: unsupported
    reason: the node takes only a batch, of the op's own rank
  - select:
      - local_response_norm/**/x:0x3x4/**
      - local_response_norm/**/x:2x0x4/**
      - local_response_norm/**/x:2x3x0/**
      - local_response_norm/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: the runtimes' LRN takes 2-D images
  - select:
      - grid_sample/**/grid:0x4x1x1x3/**
      - grid_sample/volumes
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: GridSample is only supported for 4D input tensors. Got rank: 5"
  - select: gather/shorter-index
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Shapes [3,3] and [2,3] are not consistent, `data` and `indices` must have equal or intersecting dimensions, except for the dimension at ..."
  - select:
      - dropout/**/x:0x*/**
      - dropout/**/x:2x0/**
      - dropout/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Training mode is not supported for Dropout op"
  - select: pad/**/mode:circular/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Unsupported padding mode: [wrap]"
