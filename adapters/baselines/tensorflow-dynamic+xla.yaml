format: 1
backend: tensorflow:dynamic+xla
version: "2.22.0"
covers: the smoke tier
covered:
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients]
    select: "*"
entries:
  - select: argwhere/no-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InvalidArgumentError: Concatenate expects at least one argument."
    reason: under XLA, a 0-D tensor leads to a concatenation of no operands
  - select: avg_pool1d/any-dimension/**/x:2x3x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: Input to reshape is a tensor with # values, but the requested shape has #"
    reason: the gradient of a signal with no samples has one, and cannot be reshaped to the input
  - select:
      - avg_pool2d/**/x:0x0x0x0/**
      - avg_pool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: wrong-shape
    phase: backward
    reason: the gradient of an image with no rows has one row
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
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "UnknownError: <unknown>:#: error: loc(fused[\"AvgPool3D:\", \"AvgPool3D\"]): 'builtin.unrealized_conversion_cast' op unsupported op for export to XLA"
    reason: a spatial length of 0 passes the op's checks, and fails in the export to XLA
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
  - select:
      - bmm/**/y:0x0x5/**
      - bmm/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with unknown lengths, lengths that do not match are accepted, with nothing empty too
  - select: cholesky_solve/**/x:0x3x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with unknown lengths, empty operands whose lengths do not match are accepted
  - select:
      - conv1d/batch-and-channels/**/wrt:x,weight/**
      - conv1d/invalid/**/weight:3x0x2/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a filter with no input channels ends the compilation with SIGFPE
  - select: conv1d/derived.left-out/**/x:0x2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv2d/**/weight:4x0x2x2/**/wrt:x,weight/**
      - conv2d/invalid/**/weight:3x0x2x2/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a filter with no input channels ends the compilation with SIGFPE
  - select: conv2d/depthwise
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "InvalidArgumentError: Window <proto>"
    reason: the gradient of the filter takes an image with no columns as its window, which XLA refuses
  - select: conv2d/derived.left-out/**/x:0x2x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select:
      - conv3d/batch-and-channels/**/wrt:x,weight/**
      - conv3d/invalid/**/weight:3x0x2x2x2/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a filter with no input channels ends the compilation with SIGFPE
  - select: conv3d/derived.left-out/**/x:0x2x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Window <proto>"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: cross_entropy/**/target:0x*/**/float32
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with unknown lengths, empty operands whose lengths do not match are accepted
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
    error: "InvalidArgumentError: Indices and updates specified for empty output. indices shape: [#]"
    reason: with an empty batch, an inner scatter refuses its empty output
  - select: ctc_loss/longer-than-stored
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a length beyond what is stored is accepted, with nothing empty too
  - select: diag/outside-the-matrix
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: an empty input gives fresh zeros, detached from the tape
  - select:
      - einsum/**/xs:0x0+3x4/**
      - einsum/invalid/**/wrt:*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with unknown lengths, lengths that do not match are accepted, with nothing empty too
  - select:
      - embedding/**/index:2=0,3/**
      - embedding/**/index:scalar/**/weight:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: XLA checks no index, with nothing empty too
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
  - select:
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/**/x:0x0/**
      - fft.irfft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.irfftn/all-axes/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.rfft/**/x:0x0/**
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.rfftn/all-axes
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
  - select: getitem/**/x:3x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the same mistake is not refused with nothing empty either
  - select: index_add/**/source:4x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Indices and updates specified for empty output. indices shape: [#]"
    reason: an explicit check refuses to scatter into an empty tensor, even empty slices
  - select: index_put/any-dimension/**/x:5x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InvalidArgumentError: Indices and updates specified for empty output. indices shape: [#]"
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
      - interpolate/**/x:0x*/**/size:*x0/**/wrt:x/**
      - interpolate/**/x:0x0x0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "InvalidArgumentError: input size must be positive, got [#]"
      - "InvalidArgumentError: output size must be positive, got [#]"
    reason: an explicit check refuses a spatial length of 0, in the input, the filter or the result
  - select: l1_loss/**/wrt:*/**
    except:
      - l1_loss/**/reduction:*/**
      - l1_loss/**/x:scalar/**
      - l1_loss/broadcast/**/x:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
  - select:
      - linalg.diagonal/**/offset:-1/**
      - linalg.diagonal/**/offset:1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an offset beyond the matrix aborts the compilation, also if the matrix has elements
  - select: linalg.lstsq/**/x:0x0x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with unknown lengths, empty operands whose lengths do not match are accepted
  - select:
      - linalg.matrix_norm/**/ord:inf/**
      - linalg.matrix_norm/**/x:2x3x0/**/ord:1/**
      - linalg.matrix_norm/any-order/**/ord:1/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the largest of no magnitudes is -inf
  - select: linalg.solve/**/x:3x0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with unknown lengths, lengths that do not match are accepted, with nothing empty too
  - select: linalg.solve_triangular/**/y:*x0/**/float32
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with unknown lengths, empty operands whose lengths do not match are accepted
  - select:
      - linalg.vector_norm/**/x:0/**/ord:inf/**
      - linalg.vector_norm/any-axis/**/ord:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the largest of no magnitudes is -inf
  - select: masked_select/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the same mistake is not refused with nothing empty either
  - select:
      - matmul/**/x:0x2x3/**
      - matmul/**/y:0x4x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with unknown lengths, lengths that do not match are accepted, with nothing empty too
  - select:
      - max/**/x:0x0x0/**
      - max/any-axis/x:2x0x4/float32/wrt:x
      - max/any-axis/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select:
      - min/**/x:0x0x0/**
      - min/any-axis/x:2x0x4/float32/wrt:x
      - min/any-axis/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the maximum of nothing is -inf or the lowest integer, and the minimum the opposite
  - select: mse_loss/**/wrt:*/**
    except:
      - mse_loss/**/reduction:*/**
      - mse_loss/**/x:scalar/**
      - mse_loss/broadcast/**/x:0/**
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
  - select: pad/**/mode:reflect/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "InternalError: RET_CHECK failure (tensorflow/compiler/tf2xla/kernels/mirror_pad_op.cc:#) lhs_padding >= # && lhs_padding <= dim_size - excluded_edges"
    reason: as documented, each width of a reflection must be below its axis's length, which 0 on an empty axis is not
  - select: repeat/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: in a graph, a negative count is accepted when the input is empty
  - select:
      - repeat/**/x:2x3x0x5/**
      - repeat/derived.left-out
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with unknown lengths, lengths that do not match are accepted, with nothing empty too
  - select: reshape/ambiguous
    tier: smoke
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
  - select: segment_reduce/**/reduce:max/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: the extreme of an empty segment is the lowest or highest finite number
  - select:
      - smooth_l1_loss/any-dimension/x:0/target:0/float32/wrt:x,target
      - smooth_l1_loss/any-dimension/x:0x0/target:0x0/float32/wrt:x,target
      - smooth_l1_loss/any-dimension/x:2x0/target:2x0/float32/wrt:x,target
      - smooth_l1_loss/broadcast/x:0x3/target:1x3/float32/wrt:target
      - smooth_l1_loss/broadcast/x:2x1/target:2x0/float32/wrt:target
      - smooth_l1_loss/derived.left-out
      - smooth_l1_loss/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    reason: tf.compat.v1.losses defines the mean of no terms as 0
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
      - linalg.qr/**/x:*x0/**/wrt:x/**
      - linalg.qr/**/x:0x3/**
      - linalg.qr/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: QrGrad not implemented with dynamic shapes
  - select:
      - linalg.pinv/**/x:2x0x4/**
      - linalg.pinv/**/x:2x3x0/**
      - linalg.pinv/tolerance
      - linalg.svd/**/x:*x0/**
      - linalg.svd/**/x:0x3/**
      - linalg.svd/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: SVD gradient has not been implemented for input with unknown inner matrix shape.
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
  - select: conv_transpose2d/**/x:2x2x2x3/**/padding:5/**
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
  - select: lstm/**/weight_hh:20x5/**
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
      - interpolate/**/x:0x0x3x4x5/**
      - interpolate/**/x:0x3x4/**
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
      - embedding_bag/**/index:*x0/**/wrt:*/**
      - embedding_bag/**/index:2x3=4/**
      - embedding_bag/**/offsets:*/**/wrt:*/**
      - embedding_bag/**/weight:0x*/**
      - interpolate/**/x:0x0x4x5/**
      - interpolate/images/**/x:2x0x4x5/**
      - intersect1d/any-dimension/**/x:2/**
      - intersect1d/known-unique
      - linalg.eig/**/x:*x0x*/**
      - linalg.eig/any-dimension
      - linalg.eigvals/**/x:*x0x*/**
      - linalg.eigvals/any-dimension
      - segment_reduce/**/ids:2/**
      - segment_reduce/**/ids:4/**
      - segment_reduce/**/reduce:mean/**
      - segment_reduce/**/reduce:min/**
      - segment_reduce/**/reduce:prod/**
      - setdiff1d/any-dimension/**/y:0/**
      - setdiff1d/any-dimension/**/y:3/**
      - setdiff1d/known-unique
      - sparse.reshape/**/shape:-1x0/**
      - sparse.reshape/**/shape:3x2/**
      - sparse.softmax
      - sparse_segment_reduce/**/index:0/**/count:5/**
      - sparse_segment_reduce/**/index:8/**
      - sparse_segment_reduce/**/x:2x3x0/**
      - sparse_segment_reduce/**/x:2x3x0x5/**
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
  - select:
      - ceil
      - floor
      - heaviside/**/wrt:x,y/**
      - linalg.matrix_exp/any-dimension
      - round
      - trunc
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - embedding_bag/**/weight:scalar/**
      - embedding_bag/derived.near-misses/**/offsets:*/**
      - fft.idct/**/n:4/**
      - linalg.eig/**/x:0x2x3/**
      - linalg.eig/not-a-matrix
      - linalg.eigvals/**/x:0x2x3/**
      - linalg.eigvals/not-a-matrix
      - linalg.tridiagonal_solve
      - segment_reduce/derived.near-misses/**/ids:0/**
      - sparse_segment_reduce/**/index:scalar/**
      - unfold_image/**/kernel_size:0x3/**
    except: linalg.tridiagonal_solve/derived.near-misses/**/lower:0x6/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - sparse.sampled_addmm/**/input:2x3/**
      - sparse.sampled_addmm/**/x:*x0/**
      - sparse.sampled_addmm/**/x:0x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: 'NoneType' object is not subscriptable"
  - select: conv_transpose2d/derived.near-misses/**/weight:*x0x*/**/stride:3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: Failed to convert elements of [2, 4, 7, None] to Tensor. Consider casting elements to a supported type. See ..."
  - select: unfold_image/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: Failed to convert elements of [2, 9, 6, None] to Tensor. Consider casting elements to a supported type. See ..."
  - select: unfold_image/any-dimension/**/x:0x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: Failed to convert elements of [None, 9, 6, 3] to Tensor. Consider casting elements to a supported type. See ..."
  - select: unfold_image/**/x:0x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: Failed to convert elements of [None, 9, 6, None] to Tensor. Consider casting elements to a supported type. See ..."
  - select:
      - conv_transpose1d/**/x:0x2x3/**/weight:2x0x1/**
      - conv_transpose1d/derived.near-misses/**/weight:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: Tensors in list passed to 'values' of 'ConcatV2' Op have types [int32, int32, <NOT CONVERTIBLE TO TENSOR>] that ..."
  - select:
      - unfold_image/any-dimension/x:0x0x0x0/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: unsupported operand type(s) for *: 'NoneType' and 'NoneType'"
  - select:
      - conv_transpose1d/**/weight:2x3x0/**/wrt:x,weight/**
      - conv_transpose1d/**/x:*x0/**/weight:2x4x1/**
      - conv_transpose1d/stride-past-filter
      - conv_transpose2d/**/x:*x0/**/stride:3/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:x,weight/**
      - conv_transpose3d/derived.left-out/**/x:0x2x3x3x3/**
      - linalg.tridiagonal_solve/derived.near-misses/**/lower:0x6/**
      - tensor_split/**/x:0x2/**
      - tensor_split/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: unsupported operand type(s) for -: 'NoneType' and 'int'"
  - select: kron/**/y:0x2x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Cannot convert a partially known TensorShape (2, None) to a Tensor."
  - select:
      - kron/derived.other-forms
      - lstm/**/bias:0/**
      - lstm_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Cannot convert a partially known TensorShape (None,) to a Tensor."
  - select: unstack/**/axis:1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Cannot infer argument `num` from shape (2, None, 4)"
  - select: unstack/any-axis/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Cannot infer argument `num` from shape (None, None)"
  - select:
      - polyval/**/coefficients:0/**
      - unstack/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Cannot infer argument `num` from shape (None,)"
  - select: unfold_image/**/kernel_size:6x7/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Computed output size would be negative: -1 [input_size: 4, effective_filter_size: 6, stride: 1] for '{{node ..."
  - select:
      - tril/matrix
      - triu/matrix
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Currently, the last two dimensions of the input array need to be known."
  - select: linalg.cross/**/x:2x1x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Dimension 0 in both shapes must be equal, but are 2 and 1. Shapes are [2,1,3] and [1,?,3]. for '{{node Cross}} = ..."
  - select: linalg.cross/**/x:0x1x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Dimension 1 in both shapes must be equal, but are 1 and 3. Shapes are [?,1,3] and [1,3,3]. for '{{node Cross}} = ..."
  - select: linalg.solve/**/x:0x1x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Dimension 1 in both shapes must be equal, but are 1 and 3. Shapes are [?,1] and [1,3]. for '{{node MatrixSolve}} ..."
  - select:
      - chunk/derived.left-out
      - chunk/uneven
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Dimension size must be evenly divisible by 2 but is 5"
  - select: avg_pool1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node AvgPool1D}} = AvgPool[T=DT_FLOAT, ..."
  - select: avg_pool2d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node AvgPool2D}} = AvgPool[T=DT_FLOAT, ..."
  - select: avg_pool3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node AvgPool3D}} = AvgPool3D[T=DT_FLOAT, ..."
  - select: max_pool1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node MaxPool1d}} = MaxPool[T=DT_FLOAT, ..."
  - select: max_pool2d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node MaxPool2d}} = MaxPool[T=DT_FLOAT, ..."
  - select: max_pool3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 3 from 2 for '{{node MaxPool3D}} = MaxPool3D[T=DT_FLOAT, ..."
  - select: conv1d/derived.other-forms/**/wrt:x,weight/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 6 from 4 for '{{node conv1d}} = Conv2D[T=DT_FLOAT, ..."
  - select: conv2d/derived.other-forms/**/wrt:x,weight/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Negative dimension size caused by subtracting 7 from 4 for '{{node Conv2D}} = Conv2D[T=DT_FLOAT, ..."
  - select: conv_transpose2d/**/x:0x2x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: None values not supported."
  - select:
      - pad/cropped
      - pad/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Paddings must be non-negative for '{{node Pad}} = Pad[T=DT_FLOAT, Tpaddings=DT_INT32](inputs, Pad/paddings)' ..."
  - select: clip/**/max:1x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes () and (1, None) are incompatible"
  - select:
      - l1_loss/**/x:scalar/**
      - mse_loss/**/x:scalar/**
      - smooth_l1_loss/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes () and (None,) are incompatible"
  - select: clip/derived.other-forms/**/x:1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (1,) and (None, None) are incompatible"
  - select:
      - clip/**/max:1/**
      - clip/**/x:2x1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (2, 1) and (4, 2, 1) are incompatible"
  - select:
      - clip/**/max:2x0x2/**
      - clip/**/min:2x0x2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (2, None) and (2, 2, 2) are incompatible"
  - select:
      - l1_loss/**/x:2x0/**/target:2/**
      - mse_loss/**/x:2x0/**/target:2/**
      - smooth_l1_loss/**/x:2x0/**/target:2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (2, None) and (2,) are incompatible"
  - select: clip/**/min:3x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (2,) and (1, None, 2) are incompatible"
  - select:
      - l1_loss/**/target:scalar/**
      - mse_loss/**/target:scalar/**
      - smooth_l1_loss/**/target:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (None,) and () are incompatible"
  - select: clip/**/min:0x1x1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Shapes (None,) and (1, None, None) are incompatible"
  - select: linalg.diagonal/**/offset:5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: lower_diag_index is out of bound. for '{{node diag_part}} = MatrixDiagPartV3[T=DT_FLOAT, ..."
  - select:
      - arange
      - avg_pool2d/**/x:2x2x4x4/**
      - avg_pool3d/**/x:2x2x4x4x4/**
      - broadcast_to/**/wrt:x/**
      - broadcast_to/**/x:2x1x2/**
      - concat/no-tensors
      - dstack/no-tensors
      - einsum/**/equation:i=i/**
      - empty
      - eye
      - fft.dct/**/x:2x3/**
      - fft.fft/**/x:2x3/**
      - fft.fftn/**/x:2x3/**
      - fft.idct/**/x:2x3/**
      - fft.ifft/**/x:2x3/**
      - fft.ifftn/**/x:2x3/**
      - fft.irfft/**/x:2x3/**
      - fft.irfftn/**/x:2x3/**
      - fft.rfft/**/x:2x3/**
      - fft.rfftn/**/x:2x3/**
      - full
      - hstack/no-tensors
      - index_put/**/indices:0x0/**
      - interpolate/**/x:2x2x3x3/**
      - interpolate/**/x:2x3x4/**
      - interpolate/**/x:2x3x4x5/**
      - interpolate/any-volume
      - linspace
      - lstm/derived.other-forms/**/weight_ih:0x4/**
      - max_pool2d/**/x:2x2x4x4/**
      - max_pool3d/**/x:2x2x4x4x4/**
      - narrow/**/start:2/**
      - nms/**/limit:0/**
      - one_hot/**/num_classes:0/**
      - ones
      - repeat/**/x:2x3/**/repeats:0/**
      - reshape/any-dimension
      - reshape/derived.near-misses
      - scatter_nd/**/shape:0x*/**/wrt:updates/**
      - scatter_nd/**/shape:0x4x3/**
      - scatter_nd/**/shape:4x0/**
      - segment_reduce/**/count:0/**
      - setdiff1d/derived.other-forms/**/size:3/**
      - sparse.reshape/**/shape:0x*/**
      - sparse.reshape/any-dimension
      - sparse.reshape/derived.other-forms
      - sparse_segment_reduce/**/count:0/**
      - split/**/sizes:0,0/**
      - split/other-axes/**/x:2x0x4/**
      - stack/no-tensors
      - tile/**/x:2x3/**
      - tile/**/x:scalar/**
      - topk/**/x:2x4/**
      - unfold_image/**/kernel_size:6x0/**
      - unravel_index/**/index:0/**
      - unravel_index/**/index:0x0/**
      - vstack/no-tensors
      - zeros
    tier: smoke
    verdict: unsupported
    reason: no valid call with the same parameters has nothing empty, so the zero would be a constant of the program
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
      - topk/**/axis:*/**/wrt:x/**
      - topk/any-dimension/**/x:0x7/**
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
      - setdiff1d/**/x:0x*/**
      - setdiff1d/**/y:0x0/**
      - setdiff1d/any-dimension/**/y:*x0/**
      - union1d/**/size:*/**
      - union1d/**/x:0x*/**
      - union1d/**/y:*x0/**
    except: setdiff1d/derived.other-forms/**/size:3/**
    tier: smoke
    verdict: unsupported
    reason: tf.sets takes the integers along one axis as a set, and no static size
  - select:
      - fft.fft/**/axis:*/**
      - fft.fft/**/n:4/**
      - fft.fft/derived.left-out
      - fft.fft/derived.near-misses
      - fft.ifft/**/axis:*/**
      - fft.ifft/**/n:4/**
      - fft.ifft/derived.left-out
      - fft.ifft/derived.near-misses
      - fft.irfft/**/axis:*/**
      - fft.rfft/**/axis:*/**
      - fft.rfft/norms
    tier: smoke
    verdict: unsupported
    reason: tf.signal transforms only the last axis, has one scaling, and takes a length only for real signals
  - select:
      - fft.fftn/**/x:*x0x*/**
      - fft.fftn/**/x:0/**
      - fft.fftn/**/x:0x3/**
      - fft.fftn/**/x:2x0/**/axes:*/**
      - fft.fftn/padded-from-nothing
      - fft.ifftn/**/x:*x0x*/**
      - fft.ifftn/**/x:0/**
      - fft.ifftn/**/x:0x3/**
      - fft.ifftn/**/x:2x0/**/axes:*/**
      - fft.ifftn/padded-from-nothing
      - fft.irfftn/**/axes:0,/**
      - fft.irfftn/**/x:0/**
      - fft.irfftn/derived.near-misses/**/axes:1,2/**
      - fft.rfftn/**/x:0x3/**
      - fft.rfftn/**/x:2x0/**/axes:*/**
      - fft.rfftn/invalid/x:0x4/**
      - fft.rfftn/norms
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
      - index_put/**/indices:0x2/**
      - index_put/**/values:1/**
      - index_put/**/values:scalar/**
      - index_put/**/x:*x0/**/values:0/**
      - index_put/**/x:0x2/**
      - index_put/**/x:5x4/**
      - index_put/derived.near-misses/**/values:0/**
    tier: smoke
    verdict: unsupported
    reason: tf.tensor_scatter_nd_update takes no masks, and broadcasts neither the indices nor the values
  - select: tile/**/x:2x0x2/**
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
  - select: unravel_index/**/index:0x3/**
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
  - select: fft.irfft/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "the gradient cannot be traced with these lengths unknown: Dimensions must be equal, but are 2 and 3 for '{{node gradient_tape/irfft/mul_2}} = ..."
  - select: fmod/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: "the gradient cannot be traced with these lengths unknown: gradient registry has no entry for: TruncateMod"
  - select:
      - diag/only-the-offset
      - diagflat/**/offset:*/**
    tier: smoke
    verdict: unsupported
    reason: "the gradient cannot be traced with these lengths unknown: lower_diag_index is out of bound. for '{{node gradient_tape/cond/gradients/cond/diag_grad/diag_part}} = ..."
  - select: diag_embed/only-the-offset
    tier: smoke
    verdict: unsupported
    reason: "the gradient cannot be traced with these lengths unknown: lower_diag_index is out of bound. for '{{node gradient_tape/diag_part}} = MatrixDiagPartV3[T=DT_FLOAT, ..."
  - select: bitcast/**/to:*/**
    tier: smoke
    verdict: unsupported
    reason: to another width, tf.bitcast adds or removes an axis
  - select: batch_norm/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: FusedBatchNormV3 needs a scale and an offset, and takes images"
  - select:
      - linalg.cross/**/x:1x3/**
      - linalg.cross/**/y:2x3/**
      - linalg.cross/broadcast/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Both inputs must be of same shape: [2,3] vs. [1,3]"
  - select: fft.irfftn/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Incompatible shapes: [2,2,3] vs. [4]"
  - select: fft.dct/**/n:4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Input 1 to node `dct/rfft` with op RFFT must be a compile-time constant."
  - select: linalg.matrix_norm/**/ord:2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Input 1 to node `norm/ListDiff` with op ListDiff must be a compile-time constant."
  - select: masked_select/all-false
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Input to reshape is a tensor with 3 values, but the requested shape has 6"
  - select: index_put/**/x:3x2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: InvalidArgumentError: Must have updates.shape = indices.shape[:batch_dim] + buffer_shape[num_index_dims:], got updates.shape: [1,2], indices.shape: ..."
  - select: max_pool2d/**/padding:1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: UnimplementedError: XLA does not support pooling ops with explicit padding."
  - select: unstack/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: Cannot infer argument `num` from shape (2, None, 4)"
  - select: unstack/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: Cannot infer argument `num` from shape (None, 3)"
  - select: unstack/bad-axis/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: Cannot infer argument `num` from shape (None, None)"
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
