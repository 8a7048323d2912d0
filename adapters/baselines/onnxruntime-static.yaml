format: 1
backend: onnxruntime:static
version: "1.32.0"
covers: the smoke tier
covered:
  - cases: bundled
    tier: smoke
    suite: 3
    select: "*"
entries:
  - select:
      - affine_grid/**/size:2x0x0x5/**
      - affine_grid/**/theta:2x2x3/**/size:2x3x0x5/**
      - affine_grid/any-dimension/**/size:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: AffineGrid: affine_grid.cc:# Compute AffineGrid: size[#] (H=#) must be positive"
      - "Fail: AffineGrid: affine_grid.cc:# Compute AffineGrid: size[#] (W=#) must be positive"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select: all/any-axis
    except: all/**/axis:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeException: ReduceMin: ReduceMin is not defined for empty set with <dtype> type"
    reason: ReduceMin and ReduceMax refuse an empty set of booleans, although ONNX defines the result
  - select: all/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: any/any-axis
    except: any/**/axis:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeException: ReduceMax: ReduceMax is not defined for empty set with <dtype> type"
    reason: ReduceMin and ReduceMax refuse an empty set of booleans, although ONNX defines the result
  - select: any/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: argwhere/no-axes
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: NonZero gives a scalar one coordinate, where ONNX specifies none
    link: https://github.com/microsoft/onnxruntime/issues/11232
  - select:
      - avg_pool1d/any-dimension/**/x:2x0x8/**
      - avg_pool1d/any-dimension/x:2x3x0/kernel_size:2/stride:2,/float32
      - avg_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/any-dimension
      - avg_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
      - "Fail: Node (ReorderOutput) Op (ReorderOutput) [ShapeInferenceError] invalid channel count"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - avg_pool3d/any-dimension
      - avg_pool3d/padding-alone
    except: avg_pool3d/**/x:0x0x0x0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: AveragePool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: bidirectional_lstm/any-dimension/**/x:2x0x4/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel aborts on no time steps (GRU) or an empty batch (LSTM)
  - select: bidirectional_lstm/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: <path>:# onnxruntime::LSTMBase::LSTMBase(const onnxruntime::OpKernelInfo&) info.GetAttr(\"hidden_size\", &<dtype>_value).IsOK(#) && <dtype>_value > # was false."
    reason: "follows recurrent-no-units/refused: The call raises."
  - select:
      - conv1d/**/weight:3x2x1/**
      - conv1d/**/x:0x2x3/**/weight:*x0/**
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x0/**
      - conv1d/**/x:2x3x4/**
      - conv1d/derived.other-forms/**/weight:*x0/**
      - conv1d/empty-filter
      - conv1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (Conv) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: Conv: Invalid input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv2d/**/weight:0x3x0x2/**
      - conv2d/**/weight:3x2x1x1/**
      - conv2d/**/weight:4x0x0x2/**
      - conv2d/**/x:*x0/**/weight:0x*/**
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/derived.left-out/**/x:0x2x3x3/**
      - conv2d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv2d/empty-filter
      - conv2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (Conv) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: Conv: Invalid input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv3d/**/weight:3x2x1x1x1/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/derived.left-out/**/x:0x2x3x3x3/**
      - conv3d/derived.other-forms/**/x:*x0/**
      - conv3d/derived.other-forms/**/x:*x0x*/**
      - conv3d/empty-filter
      - conv3d/no-room
    except: conv3d/**/x:0x0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (Conv) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: Conv: Invalid input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv_transpose1d/**/weight:2x3x1/**
      - conv_transpose1d/**/x:0x2x3/**/weight:*x0/**
      - conv_transpose1d/derived.other-forms/**/padding:*/**
      - conv_transpose1d/derived.other-forms/**/weight:*x0/**
      - conv_transpose1d/empty-filter
      - conv_transpose1d/stride-past-filter
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (ConvTranspose) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: ConvTranspose: Computed output dimension is <= # for dim #. Input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - conv_transpose2d/**/weight:3x0x0x2/**
      - conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:0x2x3x3/**/weight:*x0x*/**
      - conv_transpose2d/**/x:0x2x3x3/**/weight:2x3x2x0/**
      - conv_transpose2d/**/x:2x2x2x3/**/padding:*/**
      - conv_transpose2d/any-extent/**/weight:2x3x1x1/**
      - conv_transpose2d/derived.other-forms/**/x:2x0x3x3/**
      - conv_transpose2d/empty-filter
      - conv_transpose2d/stride-past-filter
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (ConvTranspose) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: ConvTranspose: Computed output dimension is <= # for dim #. Input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select: conv_transpose3d/**/x:*x0x*/**/weight:2x3x3x3x3/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a 3-D ConvTranspose segfaults if its input has no depth or no height, and its output has elements
  - select:
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:2x3x2x2x0/**
      - conv_transpose3d/any-extent/**/weight:2x3x1x1x1/**
      - conv_transpose3d/derived.other-forms/**/x:2x0x3x3x3/**
      - conv_transpose3d/derived.other-forms/**/x:2x3x3x3x3/**
      - conv_transpose3d/empty-filter
      - conv_transpose3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Node (#) Op (ConvTranspose) [ShapeInferenceError] Attribute kernel_shape must only contain positive values"
      - "InvalidArgument: ConvTranspose: Computed output dimension is <= # for dim #. Input shape: {#}"
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select: count_nonzero/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - cross_entropy/any-dimension/**/x:0x*/**
      - cross_entropy/ignored-class
      - cross_entropy/sequences
      - cross_entropy/weighted-images
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "Fail: Node (#) Op (Reshape) [ShapeInferenceError] Invalid Target shape product of #. Product cannot be # in combination with #"
    reason: the node is expanded into a Reshape with 0 and -1, which fails for empty scores
  - select:
      - cumulative_prod/bad-axis
      - cumulative_prod/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the axis of an empty input is not checked
  - select:
      - cumulative_sum/bad-axis
      - cumulative_sum/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the axis of an empty input is not checked
  - select: deform_conv2d/**/stride:2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndComputeCommonDims Invalid deform conv dimensions."
      - "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndParse Output channels M (oC) must be positive."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - deform_conv2d/**/weight:0x0x2x2/**
      - deform_conv2d/**/x:0x3x3x3/**/weight:0x*/**
      - deform_conv2d/any-dimension/**/weight:0x*/**
      - deform_conv2d/any-dimension/**/x:*x0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndParse Input channels C must be positive."
      - "Fail: DeformConv: deform_conv_attributes.h:# DeformConvValidateAndParse Output channels M (oC) must be positive."
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - fft.fft/**/n:4/**
      - fft.fft/given-length/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex64
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select:
      - fft.ifft/**/n:4/**
      - fft.ifft/given-length/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex64
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points has length 0, by ONNX's formula
  - select:
      - fft.irfft/**/n:4/**
      - fft.irfft/given-length/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select:
      - fft.rfft/**/n:4/**
      - fft.rfft/**/x:0x3/**/n:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: DFT: dft.cc:# discrete_fourier_transform DFT input signal dimension must be greater than zero when the output is non-empty."
    reason: "refused on purpose: DFT does not pad an empty signal (its test DFT_EmptySignalWithExplicitLength)"
  - select: fft.rfft/**/x:0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the half spectrum of no points has one term, by ONNX's formula
  - select: fold/**/x:*x0x*/**/output_size:5x7/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: Col2Im: col2im.cc:# Compute 'input' dim[#] (#) must be a positive multiple of prod(block_shape) (#)."
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - fold/any-dimension/**/x:*x0/**
      - fold/any-dimension/**/x:2x12x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Col2Im: col2im.cc:# Compute All 'image_shape' values must be positive."
      - "Fail: Col2Im: col2im.cc:# Compute Padded image extent is smaller than the dilated kernel for spatial dimension #."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select: gather_nd/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices into an empty tensor are not checked
  - select:
      - grid_sample/**/grid:0x1x2x2/**
      - grid_sample/**/grid:1x1x1x2x3/**
      - grid_sample/**/x:0x0x0x2/**
      - grid_sample/**/x:0x3x0x2x2/**
      - grid_sample/**/x:1x2x2x0/**
      - grid_sample/**/x:2x3x0x2/**
      - grid_sample/derived.other-forms/**/grid:2x5x1x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: GridSample: grid_sample.cc:# Compute Input spatial dimensions must be non-empty for sampling. Dimension # has size #"
    reason: GridSample checks that the input's spatial lengths are positive
  - select:
      - group_norm/any-dimension
      - group_norm/optional-inputs
      - group_norm/other-ranks
      - group_norm/zero-gradients
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "Fail: GroupNormalization is expanded into other nodes, and one of those fails"
    reason: the node is expanded into others, and one of those cannot take the empty tensor
  - select:
      - gru/any-dimension/**/weight_hh:15x5/**
      - gru/derived.other-forms/**/weight_hh:15x5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel aborts on no time steps (GRU) or an empty batch (LSTM)
  - select: gru/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: <path>:# onnxruntime::DeepCpuGruOp::DeepCpuGruOp(const onnxruntime::OpKernelInfo&) info.GetAttr(\"hidden_size\", &<dtype>_value).IsOK(#) && <dtype>_value > # was f"
    reason: "follows recurrent-no-units/refused: The call raises."
  - select:
      - interpolate/**/size:0/**
      - interpolate/**/size:2x0/**
      - interpolate/**/x:0x0x0x0/**
      - interpolate/any-size
      - interpolate/any-volume
      - interpolate/scaled
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: Exception during initialization: [ONNXRuntimeError] : # : FAIL : upsamplebase.h:# ScalesValidation Scale value should be greater than #."
      - "Fail: Resize: upsamplebase.h:# ParseScalesDataAndAdjustOutputSize Input dim is zero but required output dim is non-zero. Cannot scale # by any factor to generate a non-zero value. Dimension: # Input d"
      - "Fail: Resize: upsamplebase.h:# ScalesValidation Scale value should be greater than #."
    reason: Resize checks that each scale is positive, and that no empty axis grows
  - select: layer_norm/mismatched-bias
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the scale and bias need only broadcast to the input, with nothing empty too
  - select:
      - layer_norm/**/x:*x0/**/normalized_shape:0/**
      - layer_norm/bias-over-two-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgument: LayerNormalization: Size of X.shape[axis:] must be at least #, got #"
    reason: "refused on purpose: the normalised axes must hold at least one element (its check kLayerNormInvalidSize)"
  - select: linalg.vector_norm/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: logsumexp/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/any-dimension/**/x:*x0x*/**
      - lp_pool2d/any-dimension/**/x:2x3x4x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: LpPool: Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations."
      - "Fail: LpPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - lstm/**/x:0x0x4/**
      - lstm/any-dimension/**/h:0x5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel aborts on no time steps (GRU) or an empty batch (LSTM)
  - select: lstm/**/bias:20/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: with no time steps the final cell state is never written
  - select: lstm/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: Exception during initialization: <path>:# onnxruntime::LSTMBase::LSTMBase(const onnxruntime::OpKernelInfo&) info.GetAttr(\"hidden_size\", &<dtype>_value).IsOK(#) && <dtype>_value > # was false."
    reason: "follows recurrent-no-units/refused: The call raises."
  - select: max/**/axis:1,1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - max/**/x:0x0x0/**
      - max/any-axis/x:2x0x4/float32
      - max/any-axis/x:2x3x0/float32
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the extreme of nothing is an infinity, or the end of an integer dtype's range, as ONNX specifies
  - select:
      - max_pool1d/**/x:2x3x0/**
      - max_pool1d/any-dimension/**/x:2x0x8/**
      - max_pool1d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select:
      - max_pool2d/**/x:0x0x6x6/**
      - max_pool2d/any-dimension
      - max_pool2d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
      - "Fail: Node (ReorderOutput) Op (ReorderOutput) [ShapeInferenceError] invalid channel count"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: max_pool3d/**/kernel_size:2x1x1/**
    except: max_pool3d/**/x:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: MaxPool: Invalid input shape. Only N can be zero. Got:{#}"
    reason: pooling checks that only the batch is empty, and that no output length is negative
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: MaxUnpool: Unpool.cc:# Compute Computed output dimension is not positive for axis #. Check kernel_shape, strides, and pads attributes."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: MaxUnpool: Unpool.cc:# Compute Computed output dimension is not positive for axis #. Check kernel_shape, strides, and pads attributes."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select:
      - max_unpool3d/any-dimension/**/x:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: MaxUnpool: Unpool.cc:# Compute Computed output dimension is not positive for axis #. Check kernel_shape, strides, and pads attributes."
    reason: convolution checks that the filter's and the output's spatial lengths are positive
  - select: mean/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select: min/**/axis:1,1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - min/**/x:0x0x0/**
      - min/any-axis/x:2x0x4/float32
      - min/any-axis/x:2x3x0/float32
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the extreme of nothing is an infinity, or the end of an integer dtype's range, as ONNX specifies
  - select: nll_loss/all-ignored
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "Fail: NegativeLogLikelihoodLoss is expanded into other nodes, and one of those fails"
    reason: the node is expanded into others, and one of those cannot take the empty tensor
  - select:
      - one_hot/**/x:*x0/**/num_classes:0/**
      - one_hot/**/x:0/**/num_classes:0/**
      - one_hot/derived.other-forms/**/x:2x0x1x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgument: OneHot: Depth is negative."
    reason: OneHot checks that there is at least one class
  - select: pad/**/mode:circular/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "Fail: Pad: Unexpected mode of #"
    reason: Pad's path for an empty input lacks the wrap mode
  - select: prod/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - rms_norm/**/x:*x0/**/weight:*/**
      - rms_norm/other-ranks/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgument: RMSNormalization: Size of X.shape[axis:] must be at least #, got #"
    reason: "refused on purpose: the normalised axes must hold at least one element (its check kLayerNormInvalidSize)"
  - select: rnn/**/bias:5/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows recurrent-no-steps/zero-state: The final state is all zeros."
  - select:
      - scaled_dot_product_attention/**/query:0x2x0x0/**
      - scaled_dot_product_attention/**/query:2x2x0x4/**/value:*x0x*/**
      - scaled_dot_product_attention/**/scale:0.5/**
      - scaled_dot_product_attention/any-dimension
      - scaled_dot_product_attention/bias
      - scaled_dot_product_attention/derived.other-forms
      - scaled_dot_product_attention/equal-widths
      - scaled_dot_product_attention/masked/**/bias:*/**
      - scaled_dot_product_attention/masked/**/mask:3x0/**
      - scaled_dot_product_attention/masked/**/query:2x2x0x4/**
    tier: smoke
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
  - select: squeeze/**/axis:0,-2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - stft/any-dimension/**/x:*x0/**
      - stft/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "Fail: STFT: Ensure that the dft size is smaller than the signal."
    reason: "follows no-frames/refused: The call raises."
  - select: sum/bad-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is accepted, with nothing empty too
  - select:
      - unique/**/x:2x0/**/axis:0/**
      - unique/**/x:2x2x0x2/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: Unique aborts the process if the slices along its axis have no elements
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
      - fft.rfft/invalid/**/axis:2/**
      - fft.rfft/norms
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
  - select:
      - tensor_split/**/sections:0/**
      - tensor_split/**/sections:3/**
      - tensor_split/derived.left-out
      - tensor_split/derived.near-misses
      - tensor_split/odd-positions
    tier: smoke
    verdict: unsupported
    reason: Split takes no positions, and cuts an uneven axis differently for more than two pieces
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
      - batch_norm/**/running_mean:3/**/training:true/**
      - batch_norm/momentum
    tier: smoke
    verdict: unsupported
    reason: "the framework leaves this undefined: ONNX takes a batch's statistics with ReduceMean, which is undefined for an empty set (ONNX: BatchNormalization, ReduceMean)"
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
  - select: fft.irfft/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: the one-sided inverse DFT takes only a complex signal, the backward norm and an axis in range
  - select:
      - local_response_norm/**/x:0x3x4/**
      - local_response_norm/**/x:2x0x4/**
      - local_response_norm/**/x:2x3x0/**
      - local_response_norm/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: the runtimes' LRN takes 2-D images
  - select: scaled_dot_product_attention/shared-batch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: Fail: Attention: inconsistent batch_size (between Q and K)"
  - select:
      - scaled_dot_product_attention/**/mask:0x1x1x5/**
      - scaled_dot_product_attention/**/mask:2x1x1x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: Fail: Attention: inconsistent q_sequence_length (between attn_mask and Q)"
  - select: one_hot/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: Fail: Node () Op (OneHot) [ShapeInferenceError] Indices tensor must have rank >= 1"
