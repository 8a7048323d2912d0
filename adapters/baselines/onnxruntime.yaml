format: 1
backend: onnxruntime
version: "1.32.0"
covers: the quick tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    select: "*"
entries:
  - select: adaptive_avg_pool1d/**/x:2x0x4/**/output_size:1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalAveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: adaptive_avg_pool1d/**/x:2x3x0/**/output_size:1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalAveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: adaptive_avg_pool2d/**/x:2x0x4x5/**/output_size:1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalAveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - adaptive_avg_pool2d/**/x:2x3x0x5/**/output_size:1x1/**
      - adaptive_avg_pool2d/**/x:2x3x4x0/**/output_size:1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalAveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: adaptive_avg_pool3d/**/x:2x0x4x5x6/**/output_size:1x1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalAveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - adaptive_avg_pool3d/**/x:2x3x0x5x6/**/output_size:1x1x1/**
      - adaptive_avg_pool3d/**/x:2x3x4x0x6/**/output_size:1x1x1/**
      - adaptive_avg_pool3d/**/x:2x3x4x5x0/**/output_size:1x1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalAveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: adaptive_max_pool2d/**/x:2x0x4x5/**/output_size:1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GlobalMaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - affine_grid/**/size:2x0x0x5/**
      - affine_grid/**/theta:2x2x3/**/size:2x3x0x5/**
      - affine_grid/any-dimension/**/size:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: AffineGrid: affine_grid.cc:# Compute AffineGrid: size[#] (H=#) must be positive"
      - "Fail: AffineGrid: affine_grid.cc:# Compute AffineGrid: size[#] (W=#) must be positive"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - all/**/axis:0,1/**
      - all/**/axis:1/**/float32/**
      - all/**/int*/**
      - all/**/x:0x3/**/axis:0/**
      - all/**/x:0x3x4/**/axis:0,2/**
      - all/**/x:0x3x4/**/axis:0/**
      - all/**/x:2x0/**/axis:1/**
      - all/**/x:2x0x2x4/**
      - all/**/x:2x0x4/**/axis:1/**
      - all/**/x:2x2x0x2/**
      - all/**/x:2x3x2x0/**
      - all/any-axis/**/float*/**
      - all/any-axis/x:0x0x0/bool
      - all/any-axis/x:0x0x0/keepdims:true/bool
      - all/any-axis/x:0x3x4/bool
      - all/any-axis/x:0x3x4/keepdims:true/bool
      - all/any-axis/x:2x0x4/bool
      - all/any-axis/x:2x0x4/keepdims:true/bool
      - all/any-axis/x:2x3x0/axis:-1/**
      - all/any-axis/x:2x3x0/axis:0,2/**
      - all/any-axis/x:2x3x0/bool
      - all/any-axis/x:2x3x0/keepdims:true/bool
      - all/derived.left-out
      - all/of-nothing
      - all/vector
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeException: ReduceMin: ReduceMin is not defined for empty set with <dtype> type"
    reason: ReduceMin and ReduceMax refuse an empty set of booleans, although ONNX defines the result
  - select:
      - all/**/axis:1,1/**
      - all/**/x:2x0x4/**/axis:0,0/**
      - all/**/x:2x3x0/**/axis:0,0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - any/**/axis:0,1/**
      - any/**/axis:1/**/float32/**
      - any/**/int*/**
      - any/**/x:0x3/**/axis:0/**
      - any/**/x:0x3x4/**/axis:0,2/**
      - any/**/x:0x3x4/**/axis:0/**
      - any/**/x:2x0/**/axis:1/**
      - any/**/x:2x0x2x4/**
      - any/**/x:2x0x4/**/axis:1/**
      - any/**/x:2x2x0x2/**
      - any/**/x:2x3x2x0/**
      - any/any-axis/**/float*/**
      - any/any-axis/x:0x0x0/bool
      - any/any-axis/x:0x0x0/keepdims:true/bool
      - any/any-axis/x:0x3x4/bool
      - any/any-axis/x:0x3x4/keepdims:true/bool
      - any/any-axis/x:2x0x4/bool
      - any/any-axis/x:2x0x4/keepdims:true/bool
      - any/any-axis/x:2x3x0/axis:-1/**
      - any/any-axis/x:2x3x0/axis:0,2/**
      - any/any-axis/x:2x3x0/bool
      - any/any-axis/x:2x3x0/keepdims:true/bool
      - any/derived.left-out
      - any/of-nothing
      - any/vector
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeException: ReduceMax: ReduceMax is not defined for empty set with <dtype> type"
    reason: ReduceMin and ReduceMax refuse an empty set of booleans, although ONNX defines the result
  - select:
      - any/**/axis:1,1/**
      - any/**/x:2x0x4/**/axis:0,0/**
      - any/**/x:2x3x0/**/axis:0,0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - argmax/**/x:0x0/**/axis:*/**
      - argmax/**/x:0x0x0/**/axis:*/**
      - argmax/derived.near-misses/x:0x0x4/axis:0/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an axis of length 0 is accepted if the result is empty too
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
    link: https://github.com/microsoft/onnxruntime/issues/11232
  - select:
      - avg_pool1d/**/x:2x0x4/**
      - avg_pool1d/**/x:2x0x6/**
      - avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32
      - avg_pool1d/derived.left-out/x:2x0x8/kernel_size:2/float32
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool1d/**/x:2x2x0/**
      - avg_pool1d/**/x:2x3x0/**/kernel_size:2/**
      - avg_pool1d/average-of-padding
      - avg_pool1d/derived.left-out/x:1x2x0/kernel_size:2/float32
      - avg_pool1d/no-room/**/x:0x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: AveragePool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool2d/**/x:2x0x4x4/**
      - avg_pool2d/**/x:2x0x6x6/**
      - avg_pool2d/any-dimension/x:2x0x8x5/kernel_size:2x1/stride:2,1/float32
      - avg_pool2d/derived.left-out/**/x:2x0x8x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool2d/**/x:2x2x0x4/**
      - avg_pool2d/**/x:2x2x4x0/**
      - avg_pool2d/**/x:2x3x0x4/**
      - avg_pool2d/any-dimension/x:2x3x0x5/kernel_size:2x1/stride:2,1/float32
      - avg_pool2d/any-dimension/x:2x3x8x0/kernel_size:2x1/stride:2,1/float32
      - avg_pool2d/average-of-padding
      - avg_pool2d/derived.left-out/**/x:2x3x0x5/**
      - avg_pool2d/derived.left-out/x:1x2x0x2/kernel_size:2x2/float32
      - avg_pool2d/derived.left-out/x:2x3x8x0/kernel_size:2x1/float32
      - avg_pool2d/no-room/**/x:0x2x0x4/**
      - avg_pool2d/no-room/**/x:0x2x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: AveragePool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool3d/**/x:2x0x4x4x4/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - avg_pool3d/any-dimension/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - avg_pool3d/derived.left-out/**/x:2x0x8x5x6/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool3d/**/x:2x2x0x4x4/**
      - avg_pool3d/**/x:2x2x4x0x4/**
      - avg_pool3d/**/x:2x2x4x4x0/**
      - avg_pool3d/**/x:2x3x0x4x4/**
      - avg_pool3d/**/x:2x3x0x5x6/**/kernel_size:2x1x1/**
      - avg_pool3d/any-dimension/x:2x3x8x0x6/kernel_size:2x1x1/stride:2,1,1/float32
      - avg_pool3d/any-dimension/x:2x3x8x5x0/kernel_size:2x1x1/stride:2,1,1/float32
      - avg_pool3d/average-of-padding
      - avg_pool3d/derived.left-out/**/x:2x3x8x0x6/**
      - avg_pool3d/derived.left-out/x:1x2x0x2x2/kernel_size:2x2x2/float32
      - avg_pool3d/derived.left-out/x:2x3x8x5x0/kernel_size:2x1x1/float32
      - avg_pool3d/no-room/**/x:*x0x*/**
      - avg_pool3d/no-room/**/x:0x2x4x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: AveragePool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: bidirectional_lstm/any-dimension/**/x:2x0x4/**
    tier: quick
    verdict: crash
    phase: forward
    reason: the kernel aborts on no time steps (GRU) or an empty batch (LSTM)
  - select: bidirectional_lstm/**/weight_ih:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: <path>:# onnxruntime::LSTMBase::LSTMBase(const onnxruntime::OpKernelInfo&) info.GetAttr(\"hidden_size\", &<dtype>_value).IsOK(#) && <dtype>_value > # was false."
    reason: "follows recurrent-no-units/refused: The call raises."
  - select: broadcast_to/**/shape:1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Expand broadcasts both ways, so a target length of 1 keeps the input's length, empty or not
  - select:
      - concat/**/xs:2x2+2x0/**
      - concat/**/xs:2x2x2x0+2x2x2x3/**
      - concat/**/xs:2x2x2x1+2x2x2x0/**
      - concat/**/xs:2x2x2x3+2x2x2x0/**
      - concat/derived.left-out/**/xs:2x0+2x4/**
      - concat/derived.left-out/**/xs:2x0x3+2x4x3/**
      - concat/derived.left-out/**/xs:2x2x0x2+2x2x1x2/**
      - concat/derived.left-out/**/xs:2x2x3+2x0x3/**
      - concat/derived.left-out/**/xs:2x3+2x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: Concat does not check an empty input's other lengths, yet makes room for it, and leaves that unwritten
  - select:
      - concat/**/xs:0x2x0x3+0x2x0x4/**
      - concat/**/xs:0x4+0x3/**
      - concat/**/xs:2x2x2x3+0x0x0x4/**
      - concat/columns-differ
      - concat/derived.left-out/**/xs:0x2x0x2+0x2x1x2/**
      - concat/derived.left-out/**/xs:0x2x3x2+0x2x1x2/**
      - concat/derived.left-out/**/xs:0x3+0x4/**
      - concat/derived.left-out/**/xs:2x2x0+2x4x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: Concat does not check an empty input's other lengths
  - select:
      - conv1d/**/weight:0x3x6/**
      - conv1d/**/x:*x0/**/weight:3x2x3/**
      - conv1d/**/x:0x2x1/**
      - conv1d/**/x:1x1x1/**
      - conv1d/**/x:2x2x1/**
      - conv1d/**/x:2x3x0/**/weight:0x*/**
      - conv1d/any-extent/**/x:*x0/**/weight:3x2x1/**
      - conv1d/derived.left-out/**/weight:*x0/**
      - conv1d/derived.left-out/**/x:*x0/**/bias:3/**
      - conv1d/derived.left-out/**/x:*x0/**/weight:3x2x1/**
      - conv1d/derived.left-out/x:2x2x0/weight:2x1x2/groups:2/float32
      - conv1d/derived.other-forms/**/weight:*x0/**
      - conv1d/derived.other-forms/**/x:2x0x4/**
      - conv1d/empty-filter
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (Conv) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: Conv: Invalid input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv2d/**/weight:1x1x3x3/**
      - conv2d/**/x:*x0/**/weight:3x2x3x3/**
      - conv2d/**/x:0x2x1x3/**
      - conv2d/**/x:0x2x3x1/**
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x2x0x4/**/weight:3x2x3x3/**
      - conv2d/**/x:2x2x1x3/**
      - conv2d/**/x:2x2x1x4/**
      - conv2d/**/x:2x2x3x1/**
      - conv2d/**/x:2x3x3x0/**/weight:0x*/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/any-extent/**/x:*x0/**/weight:3x2x1x1/**
      - conv2d/any-extent/x:2x2x0x4/weight:3x2x1x1/bias:3/float32
      - conv2d/depthwise/**/x:*x0/**
      - conv2d/derived.left-out/**/weight:3x2x0x2/**
      - conv2d/derived.left-out/**/weight:3x2x2x0/**
      - conv2d/derived.left-out/**/x:*x0/**/groups:2/**
      - conv2d/derived.left-out/**/x:*x0/**/weight:3x2x1x1/**
      - conv2d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv2d/derived.left-out/x:2x2x0x3/weight:2x1x2x2/groups:2/float32
      - conv2d/derived.left-out/x:2x2x0x4/weight:3x2x1x1/float32
      - conv2d/derived.left-out/x:2x2x3x0/weight:3x2x2x2/bias:3/float32
      - conv2d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv2d/derived.other-forms/**/x:2x0x3x3/**
      - conv2d/derived.other-forms/**/x:2x3x3x3/**
      - conv2d/empty-filter
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (Conv) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: Conv: Invalid input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv3d/**/weight:1x1x3x3x3/**
      - conv3d/**/x:*x0/**/weight:3x2x3x3x3/**
      - conv3d/**/x:*x0x*/**/weight:3x2x3x3x3/**
      - conv3d/**/x:0x2x1x3x3/**
      - conv3d/**/x:0x2x3x1x3/**
      - conv3d/**/x:0x2x3x3x1/**
      - conv3d/**/x:2x0x0x3x3/**
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x2x1x3x3/**
      - conv3d/**/x:2x2x3x1x3/**
      - conv3d/**/x:2x2x3x3x1/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/any-extent/**/x:*x0/**/weight:3x2x1x1x1/**
      - conv3d/any-extent/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/weight:3x2x0x2x2/**
      - conv3d/derived.left-out/**/weight:3x2x2x0x2/**
      - conv3d/derived.left-out/**/weight:3x2x2x2x0/**
      - conv3d/derived.left-out/**/x:*x0/**/bias:3/**
      - conv3d/derived.left-out/**/x:*x0/**/groups:2/**
      - conv3d/derived.left-out/**/x:*x0/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/x:2x2x0x3x4/weight:2x1x2x2x2/groups:2/float32
      - conv3d/derived.left-out/x:2x2x2x0x4/weight:2x1x2x2x2/groups:2/float32
      - conv3d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv3d/derived.other-forms/**/x:2x0x3x3x3/**
      - conv3d/derived.other-forms/**/x:2x3x3x3x3/**
      - conv3d/empty-filter
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (Conv) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: Conv: Invalid input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv_transpose1d/**/weight:*x0/**/bias:0/**
      - conv_transpose1d/**/weight:2x3x1/**/padding:1/**
      - conv_transpose1d/**/x:*x0/**/weight:*x0x*/**/stride:*/**
      - conv_transpose1d/**/x:*x0/**/weight:2x3x1/**
      - conv_transpose1d/**/x:0x2x3/**/weight:*x0/**
      - conv_transpose1d/any-extent/**/x:*x0/**/padding:1/**
      - conv_transpose1d/derived.left-out/**/weight:*x0/**
      - conv_transpose1d/derived.left-out/**/x:*x0/**/padding:1/**
      - conv_transpose1d/derived.left-out/x:0x2x0/weight:2x0x1/float32
      - conv_transpose1d/derived.left-out/x:2x2x0/weight:2x4x1/float32
      - conv_transpose1d/derived.other-forms/**/x:2x0x3/**
      - conv_transpose1d/derived.other-forms/**/x:2x2x3/**
      - conv_transpose1d/empty-filter
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (ConvTranspose) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: ConvTranspose: Computed output dimension is <= # for dim #. Input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv_transpose2d/**/weight:2x3x1x1/**/padding:1/**
      - conv_transpose2d/**/weight:2x4x0x1/**
      - conv_transpose2d/**/weight:3x0x0x2/**
      - conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:*x0/**/weight:2x3x1x1/**
      - conv_transpose2d/**/x:*x0x*/**/bias:3/**/padding:1/**
      - conv_transpose2d/**/x:0x*/**/weight:*x0/**
      - conv_transpose2d/**/x:2x2x0x3/**/stride:3/**
      - conv_transpose2d/**/x:2x2x3x0/**/padding:1/**
      - conv_transpose2d/any-extent/x:2x2x0x4/weight:2x3x1x1/bias:3/float32
      - conv_transpose2d/derived.left-out/**/weight:2x3x0x2/**
      - conv_transpose2d/derived.left-out/**/x:*x0x*/**/weight:2x3x2x2/**/padding:*/**
      - conv_transpose2d/derived.left-out/**/x:2x2x3x3/**
      - conv_transpose2d/derived.left-out/x:2x2x0x4/weight:2x3x1x1/float32
      - conv_transpose2d/derived.left-out/x:2x2x2x0/weight:2x4x1x1/float32
      - conv_transpose2d/derived.other-forms/**/x:2x0x3x3/**
      - conv_transpose2d/derived.other-forms/**/x:2x2x2x3/**
      - conv_transpose2d/empty-filter
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (ConvTranspose) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: ConvTranspose: Computed output dimension is <= # for dim #. Input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv_transpose3d/**/x:2x2x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x3x4/**
      - conv_transpose3d/**/x:2x2x2x0x4/**
      - conv_transpose3d/**/x:2x2x3x0x3/**
      - conv_transpose3d/**/x:2x2x3x0x5/**/weight:2x3x3x3x3/**
      - conv_transpose3d/any-extent/x:2x2x0x4x5/weight:2x3x3x3x3/bias:3/float32
      - conv_transpose3d/derived.left-out/x:2x2x0x4x5/weight:2x3x2x2x2/bias:3/float32
      - conv_transpose3d/derived.left-out/x:2x2x0x4x5/weight:2x3x3x3x3/float32
      - conv_transpose3d/derived.left-out/x:2x2x3x0x5/weight:2x3x2x2x2/bias:3/float32
    tier: quick
    verdict: crash
    phase: forward
    reason: a 3-D ConvTranspose segfaults if its input has no depth or no height, and its output has elements
  - select:
      - conv_transpose3d/**/weight:2x3x1x1x1/**/padding:1/**
      - conv_transpose3d/**/x:*x0x*/**/bias:3/**/padding:1/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/**/x:2x2x3x4x0/**/padding:1/**
      - conv_transpose3d/any-extent/**/x:*x0x*/**/weight:2x3x1x1x1/**
      - conv_transpose3d/any-extent/x:2x2x3x4x0/weight:2x3x1x1x1/bias:3/float32
      - conv_transpose3d/derived.left-out/**/weight:2x3x2x2x0/**
      - conv_transpose3d/derived.left-out/**/x:*x0/**/weight:2x3x1x1x1/**
      - conv_transpose3d/derived.left-out/**/x:*x0x*/**/weight:2x3x1x1x1/**
      - conv_transpose3d/derived.left-out/**/x:*x0x*/**/weight:2x3x2x2x2/**/padding:1/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv_transpose3d/derived.other-forms/**/x:2x0x3x3x3/**
      - conv_transpose3d/derived.other-forms/**/x:2x3x3x3x3/**
      - conv_transpose3d/empty-filter
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (ConvTranspose) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: ConvTranspose: Computed output dimension is <= # for dim #. Input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - count_nonzero/**/axis:0,0/**
      - count_nonzero/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: cross_entropy/**/x:1x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty target, or a weight beside an empty batch, is not checked against the scores
  - select:
      - cross_entropy/**/x:*x0x*/**/target:0x*/**
      - cross_entropy/**/x:0x3x3x2/**
      - cross_entropy/**/x:2x3x4x0/**
      - cross_entropy/all-ignored
      - cross_entropy/any-dimension/**/x:0x*/**/float*/**
      - cross_entropy/derived.left-out/**/target:0x*/**
      - cross_entropy/derived.left-out/x:0x3/target:0/weight:3=nan/float32
      - cross_entropy/ignored-class/**/x:0x*/**
      - cross_entropy/images/**/target:0x*/**
      - cross_entropy/mean-of-nothing
      - cross_entropy/sequences/**/target:0x*/**
      - cross_entropy/unused-weight
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "Fail: SoftmaxCrossEntropyLoss is expanded into other nodes, and one of those fails"
    reason: the node is expanded into others, and one of those cannot take the empty tensor
  - select: cross_entropy/**/x:2x3/**/target:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shapes of the target and the weight are not checked against the scores, with nothing empty too
  - select:
      - cumulative_prod/bad-axis
      - cumulative_prod/derived.near-misses
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the axis of an empty input is not checked
  - select:
      - cumulative_sum/bad-axis
      - cumulative_sum/derived.near-misses
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the axis of an empty input is not checked
  - select:
      - deform_conv2d/**/weight:0x0x2x2/**
      - deform_conv2d/any-dimension/**/weight:0x*/**
      - deform_conv2d/any-dimension/**/x:*x0x*/**
      - deform_conv2d/derived.left-out/**/weight:0x*/**
      - deform_conv2d/derived.left-out/**/x:2x0x3x3/**
      - deform_conv2d/derived.other-forms/**/x:0x3x3x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndParse Input channels C must be positive."
      - "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndParse Output channels M (oC) must be positive."
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: deform_conv2d/**/weight:0x2x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndParse Output channels M (oC) must be positive."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select: deform_conv2d/any-extent/**/x:1x2x0x2/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndComputeCommonDims Invalid deform conv dimensions."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - dstack/**/xs:0+2/**
      - dstack/**/xs:2x2+0x0/**
      - dstack/**/xs:2x2x2x0+2x2x2x3/**
      - dstack/**/xs:2x2x2x1+2x2x2x0/**
      - dstack/**/xs:2x2x2x3+2x2x2x0/**
      - dstack/derived.near-misses
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: Concat does not check an empty input's other lengths, yet makes room for it, and leaves that unwritten
  - select:
      - dstack/**/xs:0x2x0x3+0x2x0x4/**
      - dstack/**/xs:2x2x2x3+0x0x0x4/**
      - dstack/**/xs:2x3x0+2x2x1/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: Concat does not check an empty input's other lengths
  - select:
      - einsum/**/xs:0x2x0x0+0x2x3x0/**
      - einsum/**/xs:0x2x3x4+0x2x3x4/**
      - einsum/**/xs:2x2x3x0+2x2x3x0/**
    tier: quick
    verdict: crash
    phase: forward
    reason: Einsum dies with SIGFPE on attention scores with an empty batch or no features
  - select:
      - fft.fft/**/x:*x0x*/**/axis:-2/**
      - fft.fft/**/x:0/**/axis:0/**
      - fft.fft/**/x:0x0x0/**
      - fft.fft/**/x:0x3x0/**
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/x:0x0/**
      - fft.fft/any-axis/x:0x3/axis:0/complex64
      - fft.fft/any-axis/x:2x0/complex64
      - fft.fft/derived.left-out/**/axis:*/**
      - fft.fft/derived.left-out/x:0x2x3x0/float32
      - fft.fft/derived.left-out/x:2x2x3x0/float32
      - fft.fft/derived.left-out/x:3x0/complex64
      - fft.fft/higher-ranks/x:2x3x0/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select:
      - fft.fft/derived.left-out/**/x:2x0/**
      - fft.fft/given-length/x:0x3/n:5/axis:0/complex64
      - fft.fft/given-length/x:2x0/n:4/complex64
      - fft.fft/one-point/**/x:2x0/**
      - fft.fft/padded-from-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select:
      - fft.ifft/**/x:*x0x*/**/axis:-2/**
      - fft.ifft/**/x:0/**/axis:0/**
      - fft.ifft/**/x:0x0x0/**
      - fft.ifft/**/x:0x3x0/**
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/x:0x0/**
      - fft.ifft/any-axis/x:0x3/axis:0/complex64
      - fft.ifft/any-axis/x:2x0/complex64
      - fft.ifft/derived.left-out/**/axis:*/**
      - fft.ifft/derived.left-out/x:0x2x3x0/float32
      - fft.ifft/derived.left-out/x:2x2x3x0/float32
      - fft.ifft/derived.left-out/x:3x0/complex64
      - fft.ifft/higher-ranks/x:2x3x0/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select:
      - fft.ifft/derived.left-out/**/x:2x0/**
      - fft.ifft/given-length/x:0x3/n:5/axis:0/complex64
      - fft.ifft/given-length/x:2x0/n:4/complex64
      - fft.ifft/one-point/**/x:2x0/**
      - fft.ifft/padded-from-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select:
      - fft.irfft/derived.left-out/**/x:2x0/**
      - fft.irfft/given-length/x:0x3/n:5/axis:0/complex64
      - fft.irfft/given-length/x:2x0/n:4/complex64
      - fft.irfft/padded-from-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select: fft.irfft/derived.near-misses/**/x:0x1/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select:
      - fft.rfft/**/x:0x0x0/**
      - fft.rfft/**/x:0x3x0/**
      - fft.rfft/any-axis/x:0x0/**
      - fft.rfft/derived.left-out/x:0x2x3x0/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: the half spectrum of no points has one term, by ONNX's formula
  - select:
      - fft.rfft/derived.left-out/**/x:2x0/**
      - fft.rfft/given-length/x:0x3/n:5/axis:0/float32
      - fft.rfft/given-length/x:2x0/n:4/float32
      - fft.rfft/one-point/**/x:2x0/**
      - fft.rfft/padded-from-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select: fmod/nothing-is-divided-by-zero
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Mod: element_wise_ops.cc:# operator(#) Integer modulo by zero"
    reason: "refused on purpose: Mod refuses an integer divisor of 0, even with nothing to divide (its check in element_wise_ops.cc)"
  - select:
      - fold/**/float16/**
      - fold/**/output_size:0x10/**
      - fold/**/output_size:8x0/**
      - fold/**/x:*x0/**/dilation:2/**
      - fold/any-dimension/**/output_size:0x*/**
      - fold/any-dimension/**/x:*x0/**/float32/**
      - fold/derived.left-out/x:0x0x0/output_size:0x0/kernel_size:2x2/float32
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Col2Im: col2im.cc:# Compute All 'image_shape' values must be positive."
      - "Fail: Col2Im: col2im.cc:# Compute Padded image extent is smaller than the dilated kernel for spatial dimension #."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - fold/any-dimension/**/x:*x0x*/**/output_size:4x5/**
      - fold/any-dimension/**/x:2x0x20/**
      - fold/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Col2Im: col2im.cc:# Compute 'input' dim[#] (#) must be a positive multiple of prod(block_shape) (#)."
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - gather_nd/**/index:4x1=4/**
      - gather_nd/derived.near-misses/**/x:0x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "indices into an empty tensor are not checked"
  - select:
      - grid_sample/**/grid:1x1x1x2x3/**
      - grid_sample/**/x:*x0/**/grid:0x1x2x2/**
      - grid_sample/**/x:0x1x0x2/**
      - grid_sample/aligned/x:2x3x2x0/grid:2x1x2x2/align_corners:true/float32
      - grid_sample/derived.left-out/x:2x3x2x0/grid:2x1x2x2/float32
      - grid_sample/derived.other-forms/**/grid:0x*/**
      - grid_sample/derived.other-forms/**/grid:2x5x1x2/**
      - grid_sample/derived.other-forms/x:2x3x0x2/grid:2x0x1x2/float32
      - grid_sample/images/x:0x0x0x2/grid:0x0x1x2/float32
      - grid_sample/images/x:2x3x0x2/grid:2x5x1x2/float*/**
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/float32
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/mode:bicubic/float32
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/mode:nearest/float32
      - grid_sample/padding-alone
      - grid_sample/widths/**/x:1x2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: GridSample: grid_sample.cc:# Compute Input spatial dimensions must be non-empty for sampling. Dimension # has size #"
    reason: GridSample checks that the input's spatial lengths are positive
  - select: group_norm/**/float*/**
    except:
      - group_norm/**/x:1x0x0x1x2/**/num_groups:1/**
      - group_norm/derived.near-misses
      - group_norm/invalid
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "Fail: GroupNormalization is expanded into other nodes, and one of those fails"
    reason: the node is expanded into others, and one of those cannot take the empty tensor
  - select:
      - gru/**/float16/**
      - gru/**/x:*x0x*/**/h:0x5/**
      - gru/**/x:0x3x0/**
      - gru/**/x:0x3x4/**/weight_hh:15x5/**
      - gru/**/x:2x3x0/**/weight_ih:15x0/**/float32/**
      - gru/**/x:3x0x4/**
    tier: quick
    verdict: crash
    phase: forward
    reason: the kernel aborts on no time steps (GRU) or an empty batch (LSTM)
  - select: gru/**/weight_ih:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: <path>:# onnxruntime::DeepCpuGruOp::DeepCpuGruOp(const onnxruntime::OpKernelInfo&) info.GetAttr(\"hidden_size\", &<dtype>_value).IsOK(#) && <dtype>_value > # was f"
    reason: "follows recurrent-no-units/refused: The call raises."
  - select:
      - hstack/**/xs:2x2x2x0+2x2x2x3/**
      - hstack/**/xs:2x2x2x1+2x2x2x0/**
      - hstack/**/xs:2x2x2x3+2x2x2x0/**
      - hstack/**/xs:2x3+0x3/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: Concat does not check an empty input's other lengths, yet makes room for it, and leaves that unwritten
  - select:
      - hstack/**/xs:0x2x0x3+0x2x0x4/**
      - hstack/**/xs:2x2+0x0/**
      - hstack/**/xs:2x2x2x3+0x0x0x4/**
      - hstack/**/xs:3x0+2x2/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: Concat does not check an empty input's other lengths
  - select: interpolate/**/scale_factor:0.0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: [ONNXRuntimeError] : # : FAIL : upsamplebase.h:# ScalesValidation Scale value should be greater than #."
    reason: Resize checks that each scale is positive, and that no empty axis grows
  - select:
      - interpolate/**/size:0x4/**
      - interpolate/**/size:2x0/**
      - interpolate/**/x:0x*/**/size:0x8/**
      - interpolate/**/x:0x0x0x0/**
      - interpolate/**/x:0x0x0x2x0/**
      - interpolate/**/x:0x0x2x0x2/**
      - interpolate/**/x:0x2x3x3/**/size:*x0/**
      - interpolate/aligned/**/x:*x0/**/mode:bicubic/**
      - interpolate/aligned/**/x:*x0/**/size:5/**
      - interpolate/aligned/**/x:0x*/**/mode:bilinear/**
      - interpolate/any-size/**/x:2x2x3x3/**/size:*x0/**
      - interpolate/any-volume
      - interpolate/derived.left-out/**/x:*x0/**
      - interpolate/derived.left-out/**/x:0x*/**/size:*/**/mode:bilinear/**
      - interpolate/derived.other-forms/**/size:0/**
      - interpolate/signals/**/x:2x3x4/**
    except:
      - interpolate/**/mode:area/**
      - interpolate/**/x:0x3x4x3/**
      - interpolate/**/x:2x3x0/**
      - interpolate/**/x:2x3x3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Exception during initialization: <path>:# onnxruntime::UpsampleBase::UpsampleBase(const KernelInfoType&) [with KernelInfoType = onnxruntime::OpKernelInfo] [ONNXRuntimeError] : # : FAIL : upsampl"
      - "Fail: Resize: upsamplebase.h:# ParseScalesDataAndAdjustOutputSize Input dim is zero but required output dim is non-zero. Cannot scale # by any factor to generate a non-zero value. Dimension: # Input d"
      - "Fail: Resize: upsamplebase.h:# ScalesValidation Scale value should be greater than #."
    reason: Resize checks that each scale is positive, and that no empty axis grows
  - select: layer_norm/**/normalized_shape:3/**/weight:0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select: layer_norm/mismatched-bias/**/x:2x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select:
      - layer_norm/**/normalized_shape:*x0/**/weight:*/**
      - layer_norm/**/x:*x0x*/**/normalized_shape:0x*/**
      - layer_norm/**/x:0x3/**/normalized_shape:0x3/**
      - layer_norm/any-dimension/**/x:*x0/**
      - layer_norm/derived.left-out/**/normalized_shape:0/**
      - layer_norm/derived.left-out/**/x:*x0/**
      - layer_norm/other-ranks/**/normalized_shape:0/**
      - layer_norm/with-bias/**/bias:0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgument: LayerNormalization: Size of X.shape[axis:] must be at least #, got #"
    reason: "refused on purpose: the normalised axes must hold at least one element (its check kLayerNormInvalidSize)"
  - select:
      - linalg.vector_norm/**/axis:0,0/**
      - linalg.vector_norm/bad-axis/x:0x3/axis:1,-1/float32
      - linalg.vector_norm/bad-axis/x:3x0/axis:1,-1/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - logsumexp/**/axis:0,0/**
      - logsumexp/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/**/x:2x3x0x5/**/kernel_size:2x1/**
      - lp_pool2d/**/x:2x3x4x0/**/kernel_size:2x1/**
      - lp_pool2d/any-dimension/x:0x0x0x0/kernel_size:2x1/float32
      - lp_pool2d/derived.left-out/x:0x0x0x0/kernel_size:2x1/p:4/ceil_mode:true/float32
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: LpPool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: LpPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: LpPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - lstm/**/x:0x0x4/**
      - lstm/**/x:3x0x4/**
      - lstm/any-dimension/**/h:0x5/**
      - lstm/derived.left-out/**/h:0x5/**
    tier: quick
    verdict: crash
    phase: forward
    reason: "the kernel aborts on no time steps (GRU) or an empty batch (LSTM)"
  - select: lstm/**/x:0x3x4/**/final_state:true/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: "with no time steps the final cell state is never written"
  - select: lstm/**/weight_ih:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: <path>:# onnxruntime::LSTMBase::LSTMBase(const onnxruntime::OpKernelInfo&) info.GetAttr(\"hidden_size\", &<dtype>_value).IsOK(#) && <dtype>_value > # was false."
    reason: "follows recurrent-no-units/refused: The call raises."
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
      - max/**/x:*x0/**/axis:-1/**
      - max/**/x:*x0/**/axis:0,2/**
      - max/**/x:*x0x*/**/axis:1/**
      - max/**/x:0x*/**/axis:0/**
      - max/**/x:0x2x3x4/**
      - max/**/x:0x3x4/**/axis:0,2/**
      - max/**/x:2x0x2x4/**
      - max/**/x:2x2x0x2/**
      - max/any-axis/x:0x0x0/**
      - max/any-axis/x:0x3x4/float32
      - max/any-axis/x:0x3x4/keepdims:true/float32
      - max/any-axis/x:2x0x4/float32
      - max/any-axis/x:2x0x4/keepdims:true/float32
      - max/any-axis/x:2x3x0/float32
      - max/any-axis/x:2x3x0/keepdims:true/float32
      - max/beside-length-one/**/axis:1/**
      - max/derived.left-out
      - max/empty-axis
      - max/matrix/**/x:*x0/**/axis:1/**
      - max/several-axes/**/x:*x0/**
      - max/several-axes/**/x:0x3/**
      - max/vector
    tier: quick
    verdict: divergent
    phase: forward
    reason: the extreme of nothing is an infinity, or the end of an integer dtype's range, as ONNX specifies
  - select:
      - max_pool1d/**/x:2x0x5/**
      - max_pool1d/**/x:2x0x6/**
      - max_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32
      - max_pool1d/derived.left-out/x:2x0x8/kernel_size:2/float32
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - max_pool1d/any-dimension/x:2x3x0/kernel_size:2/stride:2,/float32
      - max_pool1d/derived.left-out/**/x:2x2x0/**
      - max_pool1d/derived.left-out/x:2x3x0/kernel_size:2/float32
      - max_pool1d/derived.other-forms
      - max_pool1d/no-room/**/x:*x0/**
      - max_pool1d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: MaxPool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - max_pool2d/**/x:2x0x5x5/**
      - max_pool2d/**/x:2x0x6x6/**
      - max_pool2d/any-dimension/x:2x0x8x5/kernel_size:2x1/stride:2,1/float32
      - max_pool2d/derived.left-out/**/x:2x0x8x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - max_pool2d/any-dimension/x:2x3x0x5/kernel_size:2x1/stride:2,1/float32
      - max_pool2d/any-dimension/x:2x3x8x0/kernel_size:2x1/stride:2,1/float32
      - max_pool2d/derived.left-out/**/x:2x2x0x4/**
      - max_pool2d/derived.left-out/**/x:2x2x4x0/**
      - max_pool2d/derived.left-out/x:2x3x0x5/kernel_size:2x1/float32
      - max_pool2d/derived.left-out/x:2x3x8x0/kernel_size:2x1/float32
      - max_pool2d/derived.other-forms
      - max_pool2d/no-room/**/x:*x0/**
      - max_pool2d/no-room/**/x:*x0x*/**
      - max_pool2d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: MaxPool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - max_pool3d/**/x:2x0x5x5x5/**
      - max_pool3d/**/x:2x0x6x6x6/**
      - max_pool3d/any-dimension/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/derived.left-out/**/x:2x0x8x5x6/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - max_pool3d/any-dimension/x:2x3x0x5x6/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/any-dimension/x:2x3x8x0x6/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/any-dimension/x:2x3x8x5x0/kernel_size:2x1x1/stride:2,1,1/float32
      - max_pool3d/derived.left-out/**/x:2x2x0x4x4/**
      - max_pool3d/derived.left-out/**/x:2x2x4x0x4/**
      - max_pool3d/derived.left-out/**/x:2x2x4x4x0/**
      - max_pool3d/derived.left-out/x:2x3x0x5x6/kernel_size:2x1x1/float32
      - max_pool3d/derived.left-out/x:2x3x8x0x6/kernel_size:2x1x1/float32
      - max_pool3d/derived.left-out/x:2x3x8x5x0/kernel_size:2x1x1/float32
      - max_pool3d/derived.other-forms
      - max_pool3d/no-room/**/x:*x0/**
      - max_pool3d/no-room/**/x:*x0x*/**
      - max_pool3d/strided-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: MaxPool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: MaxUnpool: Unpool.cc:# Compute Computed output dimension is not positive for axis #. Check kernel_shape, strides, and pads attributes."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: MaxUnpool: Unpool.cc:# Compute Computed output dimension is not positive for axis #. Check kernel_shape, strides, and pads attributes."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - max_unpool3d/any-dimension/**/x:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: MaxUnpool: Unpool.cc:# Compute Computed output dimension is not positive for axis #. Check kernel_shape, strides, and pads attributes."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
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
      - min/**/x:*x0/**/axis:-1/**
      - min/**/x:*x0/**/axis:0,2/**
      - min/**/x:*x0x*/**/axis:1/**
      - min/**/x:0x*/**/axis:0/**
      - min/**/x:0x2x3x4/**
      - min/**/x:0x3x4/**/axis:0,2/**
      - min/**/x:2x0x2x4/**
      - min/**/x:2x2x0x2/**
      - min/any-axis/x:0x0x0/**
      - min/any-axis/x:0x3x4/float32
      - min/any-axis/x:0x3x4/keepdims:true/float32
      - min/any-axis/x:2x0x4/float32
      - min/any-axis/x:2x0x4/keepdims:true/float32
      - min/any-axis/x:2x3x0/float32
      - min/any-axis/x:2x3x0/keepdims:true/float32
      - min/beside-length-one/**/axis:1/**
      - min/derived.left-out
      - min/empty-axis
      - min/matrix/**/x:*x0/**/axis:1/**
      - min/several-axes/**/x:*x0/**
      - min/several-axes/**/x:0x3/**
      - min/vector
    tier: quick
    verdict: divergent
    phase: forward
    reason: the extreme of nothing is an infinity, or the end of an integer dtype's range, as ONNX specifies
  - select:
      - nll_loss/**/x:1x3/**
      - nll_loss/mismatch/x:0x3/target:0/weight:2/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty target, or a weight beside an empty batch, is not checked against the scores
  - select: nll_loss/all-ignored
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "Fail: NegativeLogLikelihoodLoss is expanded into other nodes, and one of those fails"
    reason: the node is expanded into others, and one of those cannot take the empty tensor
  - select:
      - nll_loss/**/weight:2/**/reduction:none/**
      - nll_loss/derived.near-misses/**/x:0x3x4/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shapes of the target and the weight are not checked against the scores, with nothing empty too
  - select: nll_loss/**/x:2x3/**/target:0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shapes of the target and the weight are not checked against the scores, with nothing empty too
  - select:
      - one_hot/**/x:*x0/**/num_classes:0/**
      - one_hot/**/x:0/**/num_classes:0/**
      - one_hot/derived.other-forms/**/x:2x0x1x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgument: OneHot: Depth is negative."
    reason: OneHot checks that there is at least one class
  - select:
      - pad/empty-batch-or-channels/**/mode:circular/**
      - pad/other-ranks/**/mode:circular/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "Fail: Pad: Unexpected mode of #"
    reason: Pad's path for an empty input lacks the wrap mode
  - select:
      - prod/**/axis:0,0/**
      - prod/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: remainder/nothing-is-divided-by-zero
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: Mod: element_wise_ops.cc:# operator(#) Integer modulo by zero"
    reason: "refused on purpose: Mod refuses an integer divisor of 0, even with nothing to divide (its check in element_wise_ops.cc)"
  - select: rms_norm/**/normalized_shape:3/**/weight:0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select:
      - rms_norm/**/weight:*x0/**
      - rms_norm/**/x:0x*/**/normalized_shape:0x*/**
      - rms_norm/**/x:2x3x0x5/**
      - rms_norm/any-dimension/**/normalized_shape:0/**
      - rms_norm/derived.left-out/**/normalized_shape:*x0/**
      - rms_norm/derived.left-out/**/normalized_shape:0/**
      - rms_norm/other-ranks/**/normalized_shape:0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "InvalidArgument: RMSNormalization: Size of X.shape[axis:] must be at least #, got #"
    reason: "refused on purpose: the normalised axes must hold at least one element (its check kLayerNormInvalidSize)"
  - select: rnn/**/x:0x3x4/**/final_state:true/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows recurrent-no-steps/zero-state: The final state is all zeros."
  - select:
      - roi_align/derived.left-out/x:2x3x0x5/boxes:6x4/counts:2/output_size:2x3/sampling_ratio:2/float32
      - roi_align/derived.left-out/x:2x3x4x0/boxes:6x4/counts:2/output_size:2x3/sampling_ratio:2/float32
    tier: quick
    verdict: wrong-value
    or: pass
    phase: forward
    reason: an image with no rows or columns is read out of bounds
  - select: scaled_dot_product_attention/**/float64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: Attention in float64 misses float64's tolerance, with nothing empty too
  - select:
      - scaled_dot_product_attention/**/is_causal:true/**
      - scaled_dot_product_attention/**/mask:3x5/**
      - scaled_dot_product_attention/**/scale:0.5/**
      - scaled_dot_product_attention/**/scale:2/**
      - scaled_dot_product_attention/**/value:1x2x0x4/**
      - scaled_dot_product_attention/any-dimension
      - scaled_dot_product_attention/bias
      - scaled_dot_product_attention/derived.left-out
      - scaled_dot_product_attention/derived.other-forms
      - scaled_dot_product_attention/equal-widths/**/float32/**
      - scaled_dot_product_attention/equal-widths/query:2x2x3x4/key:2x2x0x4/value:2x2x0x4/float16
      - scaled_dot_product_attention/masked/**/bias:*/**
      - scaled_dot_product_attention/masked/**/mask:0x0/**
      - scaled_dot_product_attention/masked/**/mask:0x5/**
      - scaled_dot_product_attention/masked/**/mask:3x0/**
      - scaled_dot_product_attention/no-features/query:1x1x1x0/key:1x1x2x0/value:1x1x2x2=1,2,3,6/float32
      - scaled_dot_product_attention/other-widths
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "Fail: Attention: Batch size must be greater than #"
      - "Fail: Attention: Head size must be greater than #"
      - "Fail: Attention: KV number of heads must be greater than #"
      - "Fail: Attention: KV sequence length must be greater than #"
      - "Fail: Attention: Q sequence length must be greater than #"
      - "Fail: Attention: V head size must be greater than #"
    reason: "refused on purpose: Attention takes no length of 0, not even an empty batch (its checks in AttentionParameters::checkParameters and attention_helper.h)"
  - select:
      - squeeze/**/axis:0,-2/**
      - squeeze/**/axis:0,0/**
      - squeeze/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - stack/**/xs:0+2/**
      - stack/**/xs:1+0/**
      - stack/**/xs:2+0/**
      - stack/**/xs:2x2x2x0+2x2x2x3/**
      - stack/**/xs:2x2x2x1+2x2x2x0/**
      - stack/**/xs:2x2x2x3+0x0x0x4/**
      - stack/**/xs:2x2x2x3+2x2x2x0/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: Concat does not check an empty input's other lengths, yet makes room for it, and leaves that unwritten
  - select:
      - stack/**/xs:0x2x0x3+0x2x0x4/**
      - stack/**/xs:0x3+0x2/**
      - stack/**/xs:0x3+3x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: Concat does not check an empty input's other lengths
  - select:
      - stft/any-dimension/**/x:*x0/**
      - stft/derived.left-out/**/x:*x0/**
      - stft/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "Fail: STFT: Ensure that the dft size is smaller than the signal."
    reason: "follows no-frames/refused: The call raises."
  - select:
      - sum/**/axis:0,0/**
      - sum/**/axis:1,1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - unique/**/x:2x0/**/axis:0/**/float32/**
      - unique/**/x:2x2x0x2/**
    tier: quick
    verdict: crash
    phase: forward
    reason: Unique aborts the process if the slices along its axis have no elements
  - select:
      - vstack/**/xs:0+2/**
      - vstack/**/xs:2x0+2/**
      - vstack/**/xs:2x2x2x0+2x2x2x3/**
      - vstack/**/xs:2x2x2x1+2x2x2x0/**
      - vstack/**/xs:2x2x2x3+2x2x2x0/**
      - vstack/**/xs:scalar+0/**
      - vstack/empty-vector-is-a-row
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: Concat does not check an empty input's other lengths, yet makes room for it, and leaves that unwritten
  - select:
      - vstack/**/xs:0x2x0x3+0x2x0x4/**
      - vstack/**/xs:2x2x2x3+0x0x0x4/**
      - vstack/columns-differ
    tier: quick
    verdict: missing-error
    phase: forward
    reason: Concat does not check an empty input's other lengths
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
  - select:
      - acos/**/float64/**
      - acosh/**/float64/**
      - addmm/**/int*/**
      - addmv/**/int*/**
      - argwhere/**/float64/**
      - asin/**/float64/**
      - asinh/**/float64/**
      - atan/**/float64/**
      - atanh/**/float64/**
      - avg_pool1d/**/float64/**
      - avg_pool2d/**/float64/**
      - avg_pool3d/**/float64/**
      - conv1d/batch-and-channels/**/float64/**
      - conv2d/batch-and-channels/**/float64/**
      - conv3d/batch-and-channels/**/float64/**
      - conv_transpose1d/batch-and-channels/**/float64/**
      - conv_transpose2d/batch-and-channels/**/float64/**
      - conv_transpose3d/batch-and-channels/**/float64/**
      - cosh/**/float64/**
      - elu/**/float64/**
      - erf/**/float64/**
      - eye/**/bool/**
      - fold/**/float64/**
      - gelu/**/float64/**
      - hardswish/**/float64/**
      - instance_norm/**/float64/**
      - leaky_relu/**/float64/**
      - linalg.det/**/float64/**
      - linear/**/int*/**
      - local_response_norm/**/float64/**
      - lp_pool2d/**/float64/**
      - masked_fill/**/bool/**
      - max_unpool1d/**/float64/**
      - max_unpool2d/**/float64/**
      - max_unpool3d/**/float64/**
      - nonzero/**/float64/**
      - one_hot/**/int32/**
      - pixel_shuffle/**/bool/**
      - pixel_shuffle/**/int*/**
      - prelu/**/float64/**
      - relu/**/int64/**
      - rnn/**/float64/**
      - sinh/**/float64/**
      - softplus/**/float64/**
      - tan/**/float64/**
      - unique/**/bool/**
      - unique/**/int32/**
      - unique_all/**/bool/**
      - unique_all/**/int32/**
      - unique_counts/**/bool/**
      - unique_counts/**/int32/**
      - unique_inverse/**/bool/**
      - unique_inverse/**/int32/**
      - unique_values/**/bool/**
      - unique_values/**/int32/**
      - where/**/bool/**
    tier: quick
    verdict: unsupported
    reason: CPUExecutionProvider has no kernel for a node of this call in this dtype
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
      - fft.rfft/**/axis:3/**
      - fft.rfft/derived.near-misses/**/axis:2/**
      - fft.rfft/invalid/**/axis:*/**
      - fft.rfft/norms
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
      - fft.rfft/**/int*/**
      - fft.rfft/derived.more-dtypes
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
  - select: tensor_split
    except:
      - tensor_split/**/sections:1/**
      - tensor_split/**/sections:2/**
    tier: quick
    verdict: unsupported
    reason: Split takes no positions, and cuts an uneven axis differently for more than two pieces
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
      - bidirectional_lstm/**/float64/**
      - gru/**/float64/**
      - lstm/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 support, even with nothing empty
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
      - fft.irfftn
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
      - mean/any-axis/x:0x3x4/float*/**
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
      - batch_norm/**/running_mean:3/**/running_var:3/**/training:true/**
      - batch_norm/**/x:*x0/**/running_mean:2/**/training:true/**
      - batch_norm/**/x:2x2x0x1x2/**/training:true/**
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/bias:2/training:true/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/training:true/float32
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/weight:2/training:true/float32
      - batch_norm/momentum
      - batch_norm/zero-gradients/**/training:true/**
    tier: quick
    verdict: unsupported
    reason: "the framework leaves this undefined: ONNX takes a batch's statistics with ReduceMean, which is undefined for an empty set (ONNX: BatchNormalization, ReduceMean)"
  - select:
      - getitem/**/key:3x0@bool/**
      - getitem/**/x:3x0/**
      - getitem/derived.near-misses/**/key:2x0@bool/**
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
      - fft.irfft/**/*float16/**
      - fft.irfft/**/axis:2/**
      - fft.irfft/**/float*/**
      - fft.irfft/**/int*/**
      - fft.irfft/**/n:4/**/axis:*/**
      - fft.irfft/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: the one-sided inverse DFT takes only a complex signal, the backward norm and an axis in range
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
      - fft.rfft/**/bfloat16/**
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
      - scaled_dot_product_attention/mismatch/**/query:2x2x3x2/**
      - scaled_dot_product_attention/shared-batch
    tier: quick
    verdict: unsupported
    reason: Attention does not broadcast the batch
  - select:
      - scaled_dot_product_attention/**/mask:2x1x1x0/**
      - scaled_dot_product_attention/**/mask:2x1x1x5/**
      - scaled_dot_product_attention/derived.near-misses/query:0x2x3x5/key:0x2x5x4/value:0x2x5x2/mask:0x1x1x5/float32
      - scaled_dot_product_attention/masked/query:0x2x0x0/key:0x2x0x0/value:0x2x0x2/mask:0x1x1x0/float32
      - scaled_dot_product_attention/masked/query:0x2x3x4/key:0x2x5x4/value:0x2x5x2/mask:0x1x1x5/float32
    tier: quick
    verdict: unsupported
    reason: Attention does not broadcast a mask over the queries
  - select: dropout/**/p:1/**
    tier: quick
    verdict: unsupported
    reason: Dropout takes no ratio of 1
  - select:
      - einsum/**/equation:...ij,...jk=...ik/**
      - einsum/broadcast/**/equation:...i,...i=.../**
    tier: quick
    verdict: unsupported
    reason: an ellipsis must stand for as many axes in each operand
  - select: one_hot/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: OneHot takes no 0-D indices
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
