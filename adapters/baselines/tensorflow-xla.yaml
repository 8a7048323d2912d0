format: 1
backend: tensorflow:xla
version: "2.22.0"
covers: the smoke tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    with: [eager, gradients]
    select:
      - conv2d/batch-and-channels
      - fft.rfft/given-length
      - max/vector
      - mean/vector
      - reshape/ambiguous
      - softmax
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients]
    select: "*"
entries:
  - select: arange/step-leads-away
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Requires start <= limit when delta > #: #/# for '{{node range}} = Range[Tidx=DT_FLOAT](range/start, range/limit, range/delta)' with input shapes: [#], [#], [#] and with computed input tens"
    reason: tf.range refuses a step that leads away from the stop
  - select: argwhere/no-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: Concatenate expects at least one argument."
    reason: under XLA, a 0-D tensor leads to a concatenation of no operands
  - select:
      - avg_pool1d/any-dimension/**/x:*x0/**
      - avg_pool1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node AvgPool1D}} = AvgPool[T=DT_FLOAT, data_format=\"NHWC\", ksize=[#], padding=\"VALID\", strides=[#]](AvgPool1D/ExpandDims)' wit"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - avg_pool2d/any-dimension/**/x:*x0/**
      - avg_pool2d/any-dimension/**/x:2x3x0x5/**
      - avg_pool2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node AvgPool2D}} = AvgPool[T=DT_FLOAT, data_format=\"NHWC\", ksize=[#], padding=\"VALID\", strides=[#]](transpose)' with input sha"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - avg_pool3d/**/x:0x2x4x4x4/**
      - avg_pool3d/**/x:2x0x8x5x6/**/kernel_size:0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: under XLA, a window of length 0 is accepted
  - select:
      - avg_pool3d/any-dimension/**/x:*x0/**
      - avg_pool3d/any-dimension/**/x:2x3x0x5x6/**
      - avg_pool3d/any-dimension/**/x:2x3x8x0x6/**
      - avg_pool3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node AvgPool3D}} = AvgPool3D[T=DT_FLOAT, data_format=\"NDHWC\", ksize=[#], padding=\"VALID\", strides=[#]](transpose)' with input"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: batch_norm/no-running-statistics/**/weight:3/**
    tier: smoke
    verdict: wrong-value
    phase: backward
    reason: under XLA, the gradient of the scale is NaN for an empty batch
  - select: batch_norm/**/running_mean:3/**/weight:3/**/training:true/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the running statistics of an empty batch become NaN
  - select: binary_cross_entropy/any-dimension/x:0/target:0/float32/wrt:x,target
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: binary_cross_entropy_with_logits/any-dimension/x:0/target:0/float32/wrt:x,target
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: bincount/**/weights:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: empty weights of any shape are taken for no weights
  - select: bincount/**/minlength:-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a negative minlength is accepted, with nothing empty too
  - select: bincount/**/weights:0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: weights of another rank are accepted, with nothing empty too
  - select: bincount/**/x:2/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: weights of length 0 stand for weights of 1
  - select: conv1d/**/weight:4x0x2/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Depth of filter must not be # for '{{node conv1d}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use_cudnn_on_gpu=true](conv1"
    reason: an explicit check refuses a channel count of 0
  - select:
      - conv1d/**/x:0x2x3/**/wrt:x,weight/**
      - conv1d/derived.other-forms/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: Window <proto>"
      - "ValueError: Depth of filter must not be # for '{{node conv1d}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use_cudnn_on_gpu=true](conv1"
      - "ValueError: Negative dimension size caused by subtracting # from # for '{{node conv1d}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv2d/**/x:0x2x3x3/**/wrt:x,weight/**
      - conv2d/derived.other-forms/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: Window <proto>"
      - "ValueError: Depth of filter must not be # for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use_cudnn_on_gpu=true](trans"
      - "ValueError: Negative dimension size caused by subtracting # from # for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv2d/batch-and-channels/x:0x0x3x3/weight:0x0x2x2/float*/**
      - conv2d/batch-and-channels/x:2x0x3x3/weight:4x0x2x2/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Depth of filter must not be # for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use_cudnn_on_gpu=true](trans"
      - "ValueError: Negative dimension size caused by subtracting # from # for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use"
    reason: an explicit check refuses a channel count of 0
  - select: conv2d/depthwise
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Depth of filter must not be # for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use_cudnn_on_gpu=true](trans"
      - "ValueError: Negative dimension size caused by subtracting # from # for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, data_format=\"NHWC\", dilations=[#], explicit_paddings=[#], padding=\"VALID\", strides=[#], use"
    reason: an explicit check refuses a channel count of 0
  - select: conv3d/batch-and-channels/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Depth of filter must not be # for '{{node Conv3D}} = Conv3D[T=DT_FLOAT, data_format=\"NDHWC\", dilations=[#], padding=\"VALID\", strides=[#]](transpose, transpose_#)' with input shapes: [#], ["
    reason: an explicit check refuses a channel count of 0
  - select: conv3d/derived.left-out/**/x:0x2x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: conv_transpose1d/**/x:0x2x3/**/weight:2x0x1/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with no output channels, XLA's lowering ends the process with SIGFPE
  - select: conv_transpose1d/derived.left-out/**/x:0x2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: conv_transpose2d/**/x:0x2x2x3/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: with no output channels, XLA's lowering ends the process with SIGFPE
  - select: conv_transpose2d/derived.left-out/**/x:0x2x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: conv_transpose3d/derived.left-out/**/x:0x2x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - cross_entropy/**/x:0x0x0/**
      - cross_entropy/probabilities/**/probabilities:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "InvalidArgumentError: Input to reshape is a tensor with # values, but the requested shape has #"
      - "InvalidArgumentError: logits and labels must have the same first dimension, got logits shape [#] and labels shape [#]"
    reason: scores with no classes are flattened by a reshape to [-1, 0], which infers the wrong number of rows
  - select:
      - cross_entropy/other-probabilities/x:0x3x4/probabilities:0x3x4/float32/wrt:x
      - cross_entropy/probabilities/x:0x3/probabilities:0x3/float32/wrt:x
      - cross_entropy/sequences/x:0x3x4/target:0x4/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: ctc_loss/**/target:3x0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: with labels of width 0, the loss is too small by log 2
  - select: ctc_loss/derived.other-forms
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: Indices and updates specified for empty input for '{{node ctc_loss_dense/TensorScatterAdd}} = TensorScatterAdd[T=DT_FLOAT, Tindices=DT_<dtype>, bad_indices_policy=\"\"](ctc_loss_dense/Empty,"
    reason: with an empty batch, an inner scatter refuses its empty output
  - select: ctc_loss/longer-than-stored
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a length beyond what is stored is accepted, with nothing empty too
  - select: diag/**/wrt:x/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: an empty input gives fresh zeros, detached from the tape
  - select: diag_embed/only-the-offset
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: lower_diag_index is out of bound. for '{{node gradient_tape/diag_part}} = MatrixDiagPartV3[T=DT_FLOAT, align=\"RIGHT_LEFT\"](weights, diag/k, gradient_tape/diag_part/padding_value)' with inp"
    reason: the forward pass takes an empty diagonal at an offset, but its gradient refuses that offset
  - select: diagflat
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: an empty input gives fresh zeros, detached from the tape
  - select:
      - embedding/**/index:2=0,3/**
      - embedding/**/index:scalar/**/weight:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: XLA checks no index, with nothing empty too
  - select:
      - fft.dct/any-dimension/x:0x3/float32/wrt:x
      - fft.dct/derived.other-forms
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: Input dimension # must have length of at least # but got: #"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.dct/**/x:2x3x0/**
      - fft.dct/any-dimension/x:0x0/float32/wrt:x
      - fft.dct/any-dimension/x:2x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.fftn/all-axes/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.ifftn/all-axes/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.irfft/**/n:-1/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: under XLA, a negative transform length aborts the process
  - select: fft.irfft/**/n:4/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: Fill dimensions must be >= # for '{{node gradient_tape/irfft/ones}} = Fill[T=DT_FLOAT, index_type=DT_<dtype>](gradient_tape/irfft/ones/packed, gradient_tape/irfft/ones/Const)' with input s"
    reason: an empty input is not padded to the transform's length, which its gradient takes for granted
  - select:
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/**/x:0x0/**
      - fft.irfft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.irfftn/padded-from-nothing/**/x:0x3/**
    tier: smoke
    verdict: wrong-shape
    phase: backward
    reason: an empty input is not padded to the transform's length, so its gradient has the padded shape
  - select: fft.irfftn/padded-from-nothing/**/x:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: Fill dimensions must be >= # for '{{node gradient_tape/irfft2d/ones}} = Fill[T=DT_FLOAT, index_type=DT_<dtype>](gradient_tape/irfft2d/ones/packed, gradient_tape/irfft2d/ones/Const)' with i"
    reason: an empty input is not padded to the transform's length, which its gradient takes for granted
  - select: fft.irfftn/padded-from-nothing/**/x:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: Input dimension # must have length of at least # but got: #"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.irfftn/**/s:0x3/**
      - fft.irfftn/all-axes/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.rfft/given-length/**/x:0x3/**/n:4/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: Input dimension # must have length of at least # but got: #"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select: fft.rfft/given-length/x:2x0/n:4/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: Dimensions must be equal, but are # and # for '{{node gradient_tape/rfft/add_#}} = AddV2[T=DT_FLOAT](gradient_tape/rfft/mul_#, gradient_tape/rfft/Real)' with input shapes: [#], [#]."
    reason: an empty input is not padded to the transform's length, which its gradient takes for granted
  - select: fft.rfft/padded-from-nothing
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: Dimensions must be equal, but are # and # for '{{node gradient_tape/rfft/add_#}} = AddV2[T=DT_FLOAT](gradient_tape/rfft/mul_#, gradient_tape/rfft/Real)' with input shapes: [#], [#]."
    reason: an empty input is not padded to the transform's length, which its gradient takes for granted
  - select:
      - fft.rfft/**/x:0x0/**
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
    except: fft.rfft/given-length
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.rfft/given-length/**/n:0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.rfftn/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: Input dimension # must have length of at least # but got: #"
    reason: an empty input is not padded to the transform's length, and the kernel then refuses it as too short
  - select:
      - fft.rfftn/all-axes
      - fft.rfftn/given-lengths/**/x:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - gather_nd/**/index:4x5x2/**
      - gather_nd/**/x:0x*/**/index:4x1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_add/**/source:4x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Indices and updates specified for empty input for '{{node TensorScatterAdd}} = TensorScatterAdd[T=DT_FLOAT, Tindices=DT_<dtype>, bad_indices_policy=\"\"](inputs, ExpandDims, inputs_#)' with"
    reason: an explicit check refuses to scatter into an empty tensor, even empty slices
  - select: index_put/any-dimension/**/x:5x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Indices and updates specified for empty input for '{{node TensorScatterUpdate}} = TensorScatterUpdate[T=DT_FLOAT, Tindices=DT_<dtype>, bad_indices_policy=\"\"](inputs, stack, inputs_#)' with"
    reason: an explicit check refuses to scatter into an empty tensor, even empty slices
  - select:
      - index_select/**/x:2x0/**/axis:1/**
      - index_select/any-dimension/x:0x3/index:4/float32/wrt:x
      - index_select/derived.near-misses
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: XLA checks no index, with nothing empty too
  - select:
      - interpolate/**/size:2x0/**
      - interpolate/**/x:0x0x0x0/**
      - interpolate/any-size
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: input size must be positive, got [#]"
      - "InvalidArgumentError: output size must be positive, got [#]"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: l1_loss/any-dimension
    except: l1_loss/**/reduction:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: linalg.diagonal/offset
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: lower_diag_index is out of bound. for '{{node diag_part}} = MatrixDiagPartV3[T=DT_FLOAT, align=\"RIGHT_LEFT\"](inputs, diag_part/k, diag_part/padding_value)' with input shapes: [#], [#], [#]"
    reason: an explicit check refuses an offset outside the matrix
  - select:
      - linalg.matrix_norm/**/ord:inf/**
      - linalg.matrix_norm/**/x:2x3x0/**/ord:1/**
      - linalg.matrix_norm/any-order/**/ord:1/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the largest of no magnitudes is -inf
  - select:
      - linalg.vector_norm/**/x:0/**/ord:inf/**
      - linalg.vector_norm/any-axis/**/ord:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the largest of no magnitudes is -inf
  - select:
      - max/**/x:0x0x0/**
      - max/any-axis/x:2x0x4/float32/wrt:x
      - max/any-axis/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select: max/vector
    tier: quick
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select:
      - max_pool1d/**/x:0x0x6/**
      - max_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node MaxPool1d}} = MaxPool[T=DT_FLOAT, data_format=\"NHWC\", explicit_paddings=[#], ksize=[#], padding=\"VALID\", strides=[#]](Max"
    reason: shape inference slides a window over the channels too, and so refuses to have none
  - select:
      - max_pool1d/any-dimension/**/x:*x0/**
      - max_pool1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node MaxPool1d}} = MaxPool[T=DT_FLOAT, data_format=\"NHWC\", explicit_paddings=[#], ksize=[#], padding=\"VALID\", strides=[#]](Max"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - max_pool2d/**/x:0x0x6x6/**
      - max_pool2d/any-dimension/x:2x0x8x5/kernel_size:2x1/stride:2,1/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node MaxPool2d}} = MaxPool[T=DT_FLOAT, data_format=\"NHWC\", explicit_paddings=[#], ksize=[#], padding=\"VALID\", strides=[#]](tra"
    reason: shape inference slides a window over the channels too, and so refuses to have none
  - select:
      - max_pool2d/**/x:2x3x0x5/**
      - max_pool2d/any-dimension/**/x:*x0/**
      - max_pool2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node MaxPool2d}} = MaxPool[T=DT_FLOAT, data_format=\"NHWC\", explicit_paddings=[#], ksize=[#], padding=\"VALID\", strides=[#]](tra"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - max_pool3d/**/x:2x3x0x5x6/**
      - max_pool3d/**/x:2x3x8x0x6/**
      - max_pool3d/any-dimension/**/x:*x0/**
      - max_pool3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Negative dimension size caused by subtracting # from # for '{{node MaxPool3D}} = MaxPool3D[T=DT_FLOAT, data_format=\"NDHWC\", ksize=[#], padding=\"VALID\", strides=[#]](transpose)' with input"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - min/**/x:0x0x0/**
      - min/any-axis/x:2x0x4/float32/wrt:x
      - min/any-axis/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select: mse_loss/any-dimension
    except: mse_loss/**/reduction:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select:
      - nms/**/boxes:0x*/**
      - nms/**/scores:0x4/**
      - nms/mismatch
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: XLA cannot compile this call, whatever the sizes
  - select: one_hot/**/x:scalar/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an index that is no class gives a row of zeros, as documented
  - select: pad/**/mode:reflect/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InternalError: RET_CHECK failure (tensorflow/compiler/tf2xla/kernels/mirror_pad_op.cc:#) lhs_padding >= # && lhs_padding <= dim_size - excluded_edges"
    reason: as documented, each width of a reflection must be below its axis's length, which 0 on an empty axis is not
  - select: polyval/**/coefficients:0/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no coefficients the result is fresh zeros, detached from the tape
  - select: repeat/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: in a graph, a negative count is accepted when the input is empty
  - select: reshape/ambiguous
    tier: quick
    verdict: divergent
    phase: forward
    reason: a -1 beside a 0 is inferred from the other lengths
  - select:
      - rot90/**/axes:0,0/**
      - rot90/**/axes:2,-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an invalid pair of axes is accepted, with nothing empty too
  - select: scatter_nd/**/index:2x1/**/shape:4x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Indices and updates specified for empty input for '{{node ScatterNd}} = ScatterNd[T=DT_FLOAT, Tindices=DT_<dtype>, bad_indices_policy=\"\"](inputs, inputs_#, Const)' with input shapes: [#],"
    reason: "refused on purpose: an empty result takes no indices (the check in the ScatterNd kernel)"
  - select: segment_reduce/**/reduce:max/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the extreme of an empty segment is the lowest or highest finite number
  - select:
      - smooth_l1_loss/any-dimension/x:0/target:0/float32/wrt:x,target
      - smooth_l1_loss/any-dimension/x:0x0/target:0x0/float32/wrt:x,target
      - smooth_l1_loss/any-dimension/x:2x0/target:2x0/float32/wrt:x,target
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select: softmax/**/float64/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: Reduction axis # is empty in shape [#]"
    reason: the float64 gradient takes an argmax over the empty axis
  - select:
      - sort/**/x:0x*/**/axis:0/**
      - sort/other-ranks
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: Requires delta != #: #"
    reason: the gradient builds a range whose step is the length of the axis, which is 0
  - select: squeeze/**/axis:0,-2/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows squeezed-twice/once: The axis is removed once."
  - select: stack/no-tensors
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty list gives a tensor of shape [0]
  - select:
      - stft/**/x:0x3/**
      - stft/any-dimension/x:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: UnsortedSegmentSum requires indices shape to be prefix of data_shape, but dimension # differs # vs. #"
    reason: the gradient of framing an empty signal passes segment ids that do not fit its data
  - select: stft/derived.near-misses/**/x:0x6/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a negative step is never refused
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a read out of range gives 0
  - select: tensordot/**/y:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: contracted lengths are compared only by their product, which any 0 makes 0
  - select:
      - topk/**/x:*x0/**/k:0/**
      - topk/other-ranks/**/x:0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: Requires delta != #: #"
    reason: the gradient builds a range whose step is the length of the axis, which is 0
  - select:
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/any-dimension/x:2x0x4x5/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: crash
    phase: forward
    reason: under XLA, an image with no channels ends the process with SIGSEGV
  - select: unfold_image/any-dimension/**/x:0x3x4x5/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: UnsortedSegmentSum requires indices shape to be prefix of data_shape, but dimension # differs # vs. #"
    reason: the gradient of an empty input builds segments of the wrong shape
  - select:
      - unfold_image/**/kernel_size:6x7/**
      - unfold_image/**/x:0x0x0x0/**
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Computed output size would be negative: # [input_size: #, effective_filter_size: #, stride: #] for '{{node ExtractImagePatches}} = ExtractImagePatches[T=DT_FLOAT, ksizes=[#], padding=\"VALI"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: unravel_index/**/index:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Input dims cannot be zero or negative, got dim = # at index #"
    reason: "refused on purpose: unravel_index takes no shape with a length of 0 (the check in XLA's UnravelIndex kernel)"
  - select: from_dlpack
    tier: smoke
    verdict: unsupported
    reason: DLPack works on eager tensors only
  - select:
      - batch_norm/**/wrt:x/**
      - batch_norm/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: FusedBatchNormV3 needs a scale and an offset, and takes images
  - select:
      - tensor_split/**/float32
      - tensor_split/number-of-pieces
    tier: smoke
    verdict: unsupported
    reason: TensorFlow cannot split an axis into a number of uneven pieces
  - select:
      - flatten/**/start_axis:*/**
      - flatten/some-axes
    tier: smoke
    verdict: unsupported
    reason: TensorFlow flattens only the whole tensor
  - select:
      - cholesky_solve/upper
      - linalg.cholesky/upper
    tier: smoke
    verdict: unsupported
    reason: TensorFlow has only the lower Cholesky factor
  - select:
      - conv_transpose1d/**/x:*x0/**/weight:2x4x1/**
      - conv_transpose1d/stride-past-filter
      - conv_transpose2d/**/x:*x0/**/stride:3/**
      - conv_transpose2d/**/x:2x2x2x3/**/padding:5/**
    tier: smoke
    verdict: unsupported
    reason: TensorFlow must be told the output's shape, and the formula gives a negative length
  - select: fake_quantize/**/axis:*/**
    tier: smoke
    verdict: unsupported
    reason: TensorFlow quantises along the last axis only
  - select:
      - cross_entropy/**/weight:*/**
      - cross_entropy/ignored-class
      - cross_entropy/smoothed
    tier: smoke
    verdict: unsupported
    reason: TensorFlow takes no class weights, smooths only probabilities, ignores a class only unreduced, and reduces only in float32
  - select:
      - conv1d/**/weight:3x1x2/**
      - conv2d/**/weight:3x1x2x2/**
      - conv2d/derived.left-out/**/weight:2x1x2x2/**
      - conv3d/**/weight:3x1x2x2x2/**
    tier: smoke
    verdict: unsupported
    reason: TensorFlow takes no count of groups, and would infer another from the channels
  - select:
      - lstm_cell/**/weight_hh:16x4/**
      - lstm_cell/mismatch
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's LSTM kernels need a bias
  - select:
      - lstm/**/weight_hh:20x5/**
      - lstm/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's LSTM kernels need a bias, and give no final state
  - select:
      - mv/**/x:0x2x3/**
      - mv/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's function takes other ranks too, where this op must raise
  - select:
      - interpolate/**/mode:*/**
      - interpolate/**/size:5/**
      - interpolate/**/x:0x3x4/**
      - interpolate/**/x:2x3x4/**
      - interpolate/any-volume
      - interpolate/derived.near-misses/**/x:0x*/**
      - interpolate/scaled
    except: interpolate/**/mode:bilinear/**
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's resize kernels take 2-D images and a size, and share only the nearest and bilinear modes
  - select:
      - linalg.lstsq/**/x:3/**
      - linalg.solve/**/x:0/**
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve/**/y:*x0/**/float32
      - linalg.solve/**/y:0x2x4/**
      - linalg.solve/**/y:3x4/**
      - linalg.solve/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's solvers need operands of one rank
  - select: embedding_bag/**/mode:max/**
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's sparse lookups have no maximum
  - select:
      - std/correction
      - var/correction
    tier: smoke
    verdict: unsupported
    reason: TensorFlow's variance takes no correction
  - select:
      - embedding_bag/**/index:*x0/**/weight:4x5/**
      - embedding_bag/**/weight:0x*/**
      - embedding_bag/**/weight:4x0/**
      - embedding_bag/**/wrt:weight,factors/**
      - interpolate/**/x:0x0x4x5/**
      - interpolate/images/**/x:2x0x4x5/**
      - intersect1d/any-dimension/**/x:2/**
      - intersect1d/known-unique
      - linalg.eig/any-dimension
      - linalg.eigvals/any-dimension
      - lstm/**/bias:0/**
      - lstm_cell/**/weight_ih:0x*/**
      - segment_reduce/**/ids:2/**
      - segment_reduce/**/ids:4/**
      - segment_reduce/**/reduce:mean/**
      - segment_reduce/**/reduce:min/**
      - segment_reduce/**/reduce:prod/**
      - setdiff1d/any-dimension/**/y:0/**
      - setdiff1d/any-dimension/**/y:3/**
      - setdiff1d/known-unique
      - sparse.reshape/**/x:0x3/**
      - sparse.reshape/any-dimension
      - sparse.reshape/derived.other-forms
      - sparse.softmax
      - sparse_segment_reduce/**/wrt:x/**
      - sparse_segment_reduce/**/x:0x0/**
      - union1d/any-dimension/**/x:0/**
      - union1d/any-dimension/**/x:2/**
      - unique_counts/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: XLA has no kernel for an op of this call
  - select:
      - getitem/**/x:3x4/**
      - getitem/derived.other-forms/**/x:2x3/**
      - getitem/index-tensor
    tier: smoke
    verdict: unsupported
    reason: a key is integers, slices, None and an ellipsis, or else one mask
  - select: embedding_bag/**/index:4/**/offsets:0/**
    tier: smoke
    verdict: unsupported
    reason: a ragged tensor cannot hold an index that is in no bag
  - select: softmax/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select: fft.rfft/given-length/x:0x5/n:2/float32/wrt:x
    tier: quick
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - ceil
      - floor
      - fmod/**/wrt:x,y/**
      - heaviside/**/wrt:x,y/**
      - round
      - trunc
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - embedding_bag/**/offsets:0x0/**
      - embedding_bag/derived.near-misses/**/index:0/**
      - embedding_bag/derived.near-misses/**/index:0x3/**
      - embedding_bag/derived.near-misses/**/index:2x0/**
      - linalg.eig/**/float32
      - linalg.eigvals/**/float32
      - linalg.tridiagonal_solve
      - segment_reduce/derived.near-misses/**/ids:0/**
      - sparse.reshape/**/shape:3x2/**
      - sparse.reshape/**/x:2x3/**
      - sparse_segment_reduce/derived.near-misses
    except: sparse_segment_reduce/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: softmax/**/int32/**
    tier: quick
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select: softmax/**/int64/**
    tier: quick
    verdict: unsupported
    reason: no int64 support, even with nothing empty
  - select:
      - linalg.svd/any-dimension/**/x:0x3/**
      - linalg.svd/any-dimension/**/x:2x0x4/**
      - linalg.svd/any-dimension/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: svd gradient is not implemented for abs(m - n) > 1 when full_matrices is True
  - select:
      - masked_select/**/x:2x0x2/**
      - masked_select/broadcast
      - masked_select/derived.near-misses/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: tf.boolean_mask does not broadcast
  - select:
      - clip/**/x:2x0x4/**/wrt:*/**
      - clip/mismatched/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: tf.clip_by_value needs both bounds
  - select: smooth_l1_loss/beta
    tier: smoke
    verdict: unsupported
    reason: tf.compat.v1.losses computes in float32; its Huber loss is this op only for a beta of 1
  - select: binary_cross_entropy/**/weight:*/**
    tier: smoke
    verdict: unsupported
    reason: tf.compat.v1.losses computes in float32; its weights do not broadcast
  - select:
      - asarray/**/source:list/**
      - asarray/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.convert_to_tensor takes no copy flag, and a traced tensor has no values to convert
  - select: expand_dims/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: tf.expand_dims takes one axis
  - select:
      - diff/**/append:*/**
      - diff/**/prepend:*/**
    tier: smoke
    verdict: unsupported
    reason: tf.experimental.numpy.diff takes no prepend and no append
  - select:
      - take/**/x:*x0/**
      - take/**/x:0x3/**
      - take/other-ranks
    tier: smoke
    verdict: unsupported
    reason: tf.experimental.numpy.take has no mode that raises
  - select: eye/**/n_cols:3/**
    tier: smoke
    verdict: unsupported
    reason: tf.eye takes no offset
  - select:
      - unfold_image/**/padding:*/**
      - unfold_image/derived.near-misses/**/kernel_size:2x3/**
      - unfold_image/unbatched
    tier: smoke
    verdict: unsupported
    reason: tf.image.extract_patches takes a batch, and no width of padding
  - select: linalg.cross/**/axis:*/**
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.cross works on the last axis only
  - select:
      - diag_embed/**/axis1:*/**
      - diag_embed/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.diag fills the last two axes only
  - select:
      - matmul/**/x:0/**
      - matmul/**/x:scalar/**
      - matmul/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.matmul takes no vectors
  - select:
      - linalg.matrix_rank/**/hermitian:true/**
      - linalg.matrix_rank/tolerance
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.matrix_rank takes no relative tolerance and no hermitian flag
  - select: linalg.pinv/**/hermitian:true/**
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.pinv takes no hermitian flag
  - select: linalg.trace/offset
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.trace takes no offset
  - select:
      - linalg.solve_triangular/from-the-right
      - linalg.solve_triangular/other-triangles
    tier: smoke
    verdict: unsupported
    reason: tf.linalg.triangular_solve solves from the left, and always reads the diagonal
  - select: linspace/**/endpoint:false/**
    tier: smoke
    verdict: unsupported
    reason: tf.linspace always includes the end
  - select:
      - argmax/**/x:2x3x0/**/wrt:x/**
      - argmax/any-axis/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.argmax needs an axis, and never keeps it
  - select:
      - argmin/**/x:2x3x0/**/wrt:x/**
      - argmin/any-axis/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.argmin needs an axis, and never keeps it
  - select: bincount/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.bincount takes any rank, where this op must raise
  - select: cumulative_prod/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.cumprod cannot lengthen the axis by the identity
  - select: cumulative_sum/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.cumsum cannot lengthen the axis by the identity
  - select: normalize/**/p:inf/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.l2_normalize has only the Euclidean norm
  - select:
      - topk/**/axis:*/**
      - topk/**/largest:false/**
    tier: smoke
    verdict: unsupported
    reason: tf.math.top_k finds only the largest, along the last axis
  - select:
      - binary_cross_entropy_with_logits/**/pos_weight:*/**/wrt:x,target/**
      - binary_cross_entropy_with_logits/**/weight:*/**
      - binary_cross_entropy_with_logits/derived.near-misses/**/pos_weight:*/**
      - binary_cross_entropy_with_logits/positive-weight/**/reduction:sum/**
      - binary_cross_entropy_with_logits/positive-weight/x:2x0/target:2x0/pos_weight:0/float32/wrt:target
    tier: smoke
    verdict: unsupported
    reason: tf.nn takes no weight and does not reduce; tf.compat.v1.losses computes in float32
  - select:
      - avg_pool1d/**/padding:1/**
      - avg_pool1d/**/x:0x3x6/**
      - avg_pool1d/derived.near-misses/**/kernel_size:2/**
      - avg_pool1d/invalid/**/kernel_size:2/**
      - avg_pool1d/unbatched
    tier: smoke
    verdict: unsupported
    reason: tf.nn.avg_pool1d needs a batch axis, and takes no explicit padding and no ceil mode
  - select:
      - avg_pool2d/**/kernel_size:2x2/**
      - avg_pool2d/**/x:0x3x6x6/**
      - avg_pool2d/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.avg_pool2d needs a batch axis, and takes no explicit padding and no ceil mode
  - select:
      - avg_pool3d/**/kernel_size:2x2x2/**
      - avg_pool3d/**/x:0x3x6x6x6/**
      - avg_pool3d/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.avg_pool3d needs a batch axis, and takes no explicit padding and no ceil mode
  - select:
      - conv1d/**/bias:*/**
      - conv1d/**/x:*x0/**/weight:3x2x2/**
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.conv1d needs a batch axis, and takes no explicit padding and no bias and no count of groups
  - select:
      - conv_transpose1d/**/bias:*/**
      - conv_transpose1d/**/padding:4/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:0x3x3/**
      - conv_transpose1d/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.conv1d_transpose needs a batch axis, and takes no explicit padding and no bias and no groups
  - select: conv2d/batch-and-channels/**/bias:*/**
    tier: quick
    verdict: unsupported
    reason: tf.nn.conv2d needs a batch axis, and takes no bias and no count of groups
  - select:
      - conv2d/**/bias:*/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.conv2d needs a batch axis, and takes no bias and no count of groups
  - select:
      - conv_transpose2d/**/bias:*/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:0x3x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.conv2d_transpose needs a batch axis, and takes no bias and no groups
  - select:
      - conv3d/**/bias:*/**
      - conv3d/**/weight:2x1x2x2x2/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.conv3d needs a batch axis, and takes no explicit padding and no bias and no count of groups
  - select:
      - conv_transpose3d/**/bias:*/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.conv3d_transpose needs a batch axis, and takes no explicit padding and no bias and no groups
  - select: ctc_loss/**/reduction:*/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.ctc_loss has no reduction
  - select: dropout/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: tf.nn.dropout always trains, and needs a rate below 1
  - select: elu/alpha
    tier: smoke
    verdict: unsupported
    reason: tf.nn.elu takes no alpha
  - select:
      - embedding/**/padding_idx:*/**
      - embedding/derived.near-misses
      - embedding/table-is-no-matrix
    tier: smoke
    verdict: unsupported
    reason: tf.nn.embedding_lookup has no padding index, and takes a table of any rank
  - select:
      - local_response_norm/**/x:0x3x4/**
      - local_response_norm/**/x:2x0x4/**
      - local_response_norm/**/x:2x3x0/**
      - local_response_norm/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: tf.nn.local_response_normalization takes a batch of 2-D images
  - select:
      - max_pool1d/**/x:0x3x6/**
      - max_pool1d/derived.near-misses/**/kernel_size:2/**
      - max_pool1d/derived.other-forms
      - max_pool1d/invalid/**/kernel_size:2/**
      - max_pool1d/padding-alone
      - max_pool1d/unbatched
    tier: smoke
    verdict: unsupported
    reason: tf.nn.max_pool1d needs a batch axis, and takes no explicit padding and no dilation and no ceil mode
  - select:
      - max_pool2d/**/ceil_mode:true/**
      - max_pool2d/**/x:0x*/**/kernel_size:2x2/**
      - max_pool2d/derived.near-misses/**/x:0x*/**
      - max_pool2d/derived.other-forms
      - max_pool2d/unbatched
    tier: smoke
    verdict: unsupported
    reason: tf.nn.max_pool2d needs a batch axis, and takes no dilation and no ceil mode
  - select:
      - max_pool3d/**/kernel_size:2x2x2/**
      - max_pool3d/**/x:0x3x6x6x6/**
      - max_pool3d/derived.near-misses/**/x:0x*/**
      - max_pool3d/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: tf.nn.max_pool3d needs a batch axis, and takes no explicit padding and no dilation and no ceil mode
  - select: var_mean
    tier: smoke
    verdict: unsupported
    reason: tf.nn.moments needs axes, and takes no correction
  - select: softplus/beta-and-threshold
    tier: smoke
    verdict: unsupported
    reason: tf.nn.softplus takes no beta and no threshold
  - select:
      - linalg.matrix_norm/**/ord:-1/**
      - linalg.matrix_norm/**/ord:-2/**
      - linalg.matrix_norm/**/x:2x0/**
      - linalg.matrix_norm/any-order/x:0x3/ord:nuc/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: tf.norm has only the matrix orders fro, 1, 2 and inf
  - select:
      - linalg.vector_norm/**/ord:-1/**
      - linalg.vector_norm/**/ord:-inf/**
      - linalg.vector_norm/**/x:0x3/**
      - linalg.vector_norm/no-axes
      - linalg.vector_norm/other-orders-kept
    tier: smoke
    verdict: unsupported
    reason: tf.norm takes a positive order, and reads two axes as a matrix
  - select:
      - pad/**/mode:circular/**
      - pad/**/x:0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.pad neither replicates nor wraps
  - select:
      - searchsorted/**/sorter:*/**
      - searchsorted/**/x:0/**
      - searchsorted/**/x:2/**
      - searchsorted/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: tf.searchsorted takes no sorter, and needs operands of one rank
  - select:
      - intersect1d/**/size:*/**
      - intersect1d/**/x:0x*/**
      - intersect1d/**/y:*x0/**
      - setdiff1d/**/size:*/**
      - setdiff1d/**/y:*x0/**
      - setdiff1d/derived.other-forms
      - union1d/**/size:*/**
      - union1d/**/x:0x*/**
      - union1d/**/y:*x0/**
    tier: smoke
    verdict: unsupported
    reason: tf.sets takes the integers along one axis as a set, and no static size
  - select: fft.rfft/given-length/**/n:5/**
    tier: quick
    verdict: unsupported
    reason: tf.signal transforms only the last axis, has one scaling, and takes a length only for real signals
  - select:
      - fft.fft/**/axis:*/**
      - fft.fft/**/n:*/**
      - fft.ifft/**/axis:*/**
      - fft.ifft/**/n:*/**
      - fft.irfft/**/axis:*/**
      - fft.rfft/**/axis:*/**
      - fft.rfft/norms
    tier: smoke
    verdict: unsupported
    reason: tf.signal transforms only the last axis, has one scaling, and takes a length only for real signals
  - select:
      - fft.fftn/**/x:*x0/**/axes:*/**
      - fft.fftn/**/x:0/**
      - fft.fftn/**/x:0x3/**
      - fft.fftn/given-lengths
      - fft.ifftn/**/x:*x0/**/axes:*/**
      - fft.ifftn/**/x:0/**
      - fft.ifftn/**/x:0x3/**
      - fft.ifftn/given-lengths
      - fft.irfftn/**/axes:0,/**
      - fft.irfftn/**/x:0/**
      - fft.irfftn/derived.near-misses/**/axes:1,2/**
      - fft.rfftn/**/axes:0,/**
      - fft.rfftn/**/x:0x4/**
      - fft.rfftn/norms
      - fft.rfftn/one-length
    tier: smoke
    verdict: unsupported
    reason: tf.signal transforms the last two or three axes, has one scaling, and takes lengths only if real
  - select: fft.dct/**/axis:*/**
    tier: smoke
    verdict: unsupported
    reason: tf.signal.dct transforms only the last axis
  - select: fft.idct
    except: fft.idct/**/norm:ortho/**
    tier: smoke
    verdict: unsupported
    reason: tf.signal.idct transforms only the last axis, and inverts dct only with the norm ortho
  - select:
      - istft/**/hop:-1/**
      - istft/**/hop:2/**
      - istft/empty-batch
    tier: smoke
    verdict: unsupported
    reason: tf.signal.inverse_stft does not divide by the overlap of the windows
  - select:
      - narrow/**/start:-2/**
      - narrow/**/x:scalar/**
      - narrow/invalid
    tier: smoke
    verdict: unsupported
    reason: tf.slice names no axis, takes no negative start, and reads a length of -1 as the rest
  - select: split/one-size
    tier: smoke
    verdict: unsupported
    reason: tf.split takes a size for each piece, not a common one
  - select:
      - index_add/**/axis:*/**
      - index_add/scaled
    tier: smoke
    verdict: unsupported
    reason: tf.tensor_scatter_nd_add indexes the first axis, and takes no alpha
  - select:
      - index_put/**/indices:0x*/**
      - index_put/**/values:1/**
      - index_put/**/values:scalar/**
      - index_put/**/x:*x0/**/values:0/**
      - index_put/**/x:0x2/**
      - index_put/**/x:5x4/**
      - index_put/derived.near-misses/**/values:0/**
    tier: smoke
    verdict: unsupported
    reason: tf.tensor_scatter_nd_update takes no masks, and broadcasts neither the indices nor the values
  - select:
      - tile/**/x:*x0x*/**
      - tile/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: tf.tile needs one count for each axis
  - select:
      - unique_counts/**/x:*x0/**
      - unique_counts/**/x:2x0x1x3/**
      - unique_inverse/**/x:0x*/**
      - unique_inverse/**/x:2x0/**
      - unique_inverse/**/x:2x0x1x3/**
      - unique_values/**/x:*x0/**
      - unique_values/**/x:2x0x1x3/**
    tier: smoke
    verdict: unsupported
    reason: tf.unique takes only a vector
  - select: unravel_index/**/index:0x*/**
    tier: smoke
    verdict: unsupported
    reason: tf.unravel_index takes one index, or a vector of them
  - select:
      - adaptive_avg_pool1d
      - adaptive_avg_pool2d
      - adaptive_avg_pool3d
      - adaptive_max_pool2d
      - adaptive_softmax_loss
      - addcdiv
      - addcmul
      - addmm
      - addmv
      - affine_grid
      - aminmax
      - baddbmm
      - beta_entropy
      - bidirectional_lstm
      - bilinear
      - binomial_entropy
      - block_diag
      - bucketize
      - categorical_log_prob
      - cdist
      - channel_shuffle
      - copysign
      - corrcoef
      - cosine_similarity
      - cov
      - cummax
      - cummin
      - deform_conv2d
      - dist
      - fft.fftfreq
      - fft.hfft
      - fft.hfftn
      - fft.ihfft
      - fft.rfftfreq
      - fmax
      - fmin
      - fold
      - fractional_max_pool2d
      - fractional_max_pool3d
      - gather
      - glu
      - grid_sample
      - group_norm
      - gru
      - gru_cell
      - hardswish
      - hardtanh
      - histogram
      - index_fill
      - instance_norm
      - interp
      - isin
      - kl_div
      - kthvalue
      - layer_norm
      - lerp
      - linalg.cond
      - linalg.householder_product
      - linalg.lu
      - linalg.lu_solve
      - linalg.lu_unpack
      - linalg.matrix_power
      - linalg.multi_dot
      - linalg.ormqr
      - linear
      - logit
      - lp_pool2d
      - masked_fill
      - masked_scatter
      - max_unpool1d
      - max_unpool2d
      - max_unpool3d
      - median
      - mode
      - multi_head_attention
      - multi_margin_loss
      - multilabel_margin_loss
      - multiplex
      - nan_to_num
      - nanmedian
      - nanquantile
      - nll_loss
      - pairwise_distance
      - pdist
      - pixel_shuffle
      - pixel_unshuffle
      - poisson_kl
      - polar
      - prelu
      - quantile
      - rms_norm
      - rnn
      - rnn_cell
      - roi_align
      - scaled_dot_product_attention
      - scatter
      - scatter_add
      - scatter_reduce
      - select_scatter
      - setitem
      - setxor1d
      - slice_scatter
      - softmax_transform
      - sparse.mask
      - trapezoid
      - unflatten
      - unfold
      - unique
      - unique_all
      - unique_consecutive
      - unpackbits
      - vecdot
      - view_as_complex
      - view_as_real
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select: bitcast/**/to:*/**
    tier: smoke
    verdict: unsupported
    reason: to another width, tf.bitcast adds or removes an axis
  - select: batch_norm/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: FusedBatchNormV3 needs a scale and an offset, and takes images"
  - select: linalg.matrix_norm/**/ord:2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Input 1 to node `norm/ListDiff` with op ListDiff must be a compile-time constant."
  - select: masked_select/all-false
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Input to reshape is a tensor with 3 values, but the requested shape has 6"
  - select:
      - linalg.matrix_exp/**/x:0x3x3/**
      - linalg.matrix_exp/**/x:0x3x4x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: XLA compilation requires a fixed tensor list size. Set the max number of elements. This could also happen if you're using a ..."
  - select: max_pool2d/**/padding:1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: UnimplementedError: XLA does not support pooling ops with explicit padding."
  - select: linalg.solve/**/x:0x1x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimension 0 in both shapes must be equal, but are 2 and 1. Shapes are [2,1] and [1,3]. for '{{node MatrixSolve}} = MatrixSolve[T=DT_FLOAT, ..."
  - select:
      - linalg.cross/**/y:2x3/**
      - linalg.cross/broadcast
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimension 0 in both shapes must be equal, but are 2 and 1. Shapes are [2,3] and [1,3]. for '{{node Cross}} = Cross[T=DT_FLOAT](inputs, ..."
  - select:
      - chunk/derived.left-out
      - chunk/uneven
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimension size must be evenly divisible by 2 but is 5"
  - select: index_put/**/x:3x2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimensions [0,1) of indices[shape=[2,1]] = [2] must match dimensions [0,1) of updates[shape=[1,2]] = [1]: Dimension 0 in both shapes must be ..."
  - select: einsum/**/xs:2x0+3x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimensions must be equal, but are 1 and 3 for '{{node einsum/Einsum}} = Einsum[N=2, T=DT_FLOAT, equation=\"ij,jk->ik\"](inputs, inputs_1)' ..."
  - select: fft.irfft/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimensions must be equal, but are 2 and 3 for '{{node gradient_tape/irfft/mul_2}} = Mul[T=DT_COMPLEX64](gradient_tape/irfft/rfft, ..."
  - select: fft.irfftn/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Dimensions must be equal, but are 3 and 4 for '{{node gradient_tape/irfft2d/mul_2}} = Mul[T=DT_COMPLEX64](gradient_tape/irfft2d/rfft2d, ..."
  - select:
      - pad/cropped
      - pad/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Paddings must be non-negative for '{{node Pad}} = Pad[T=DT_FLOAT, Tpaddings=DT_INT32](inputs, Pad/paddings)' with input shapes: [2,5], [2,2] ..."
  - select:
      - masked_select/**/x:2x1/**
      - masked_select/**/x:2x1x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Shapes (2, 1) and (2, 2) are incompatible"
  - select:
      - clip/**/max:1x0x1/**
      - clip/**/x:2x1/**
      - clip/derived.other-forms/**/max:*/**
      - clip/one-operand-empty
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Shapes (2, 1) and (4, 2, 1) are incompatible"
  - select:
      - l1_loss/**/x:1x3=nan/**
      - l1_loss/broadcast
      - l1_loss/derived.other-forms
      - l1_loss/mismatch
      - mse_loss/**/x:1x3=nan/**
      - mse_loss/broadcast
      - mse_loss/derived.other-forms
      - mse_loss/mismatch
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/broadcast
      - smooth_l1_loss/derived.other-forms
      - smooth_l1_loss/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Shapes (2, 3) and (1, 3) are incompatible"
  - select: argmax/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: tf.math.argmax needs an axis, and never keeps it"
  - select: argmin/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: tf.math.argmin needs an axis, and never keeps it"
  - select: searchsorted/mismatched/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: tf.searchsorted takes no sorter, and needs operands of one rank"
