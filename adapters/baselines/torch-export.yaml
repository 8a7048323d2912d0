format: 1
backend: torch:export
version: "2.13.0"
covers: the smoke tier
covered:
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients]
    select: "*"
entries:
  - select: adaptive_avg_pool1d/**/x:*x0/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_avg_pool1d/**/x:0x*/**/output_size:0/**
      - adaptive_avg_pool1d/any-dimension/x:2x0x4/output_size:2/float32/wrt:x
      - adaptive_avg_pool1d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool2d/**/x:0x*/**/output_size:0x*/**
      - adaptive_avg_pool2d/**/x:0x0x4x5/**
      - adaptive_avg_pool2d/**/x:2x0x4x5/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool2d/**/x:2x0x3/**
      - adaptive_avg_pool2d/any-dimension/x:*x0/**
      - adaptive_avg_pool2d/any-dimension/x:2x3x0x5/output_size:2x3/float32/wrt:x
      - adaptive_avg_pool2d/derived.other-forms/x:2x3x0x0/output_size:2x3/float32/wrt:x
      - adaptive_avg_pool2d/nothing-to-nothing
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_avg_pool3d/**/output_size:0x3x2/**
      - adaptive_avg_pool3d/**/x:2x0x3x3/**
      - adaptive_avg_pool3d/any-dimension/x:*x0/**
      - adaptive_avg_pool3d/any-dimension/x:2x3x0x5x6/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/any-dimension/x:2x3x4x0x6/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/derived.other-forms/x:2x3x0x0x6/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/nothing-to-nothing
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: adaptive_avg_pool3d/**/x:0x*/**/output_size:0x*/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool3d/**/x:0x0x4x5x6/**
      - adaptive_avg_pool3d/**/x:2x0x4x5x6/**/output_size:2x3x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses no input or output channels
  - select:
      - adaptive_max_pool2d/**/output_size:0x3/**
      - adaptive_max_pool2d/any-dimension/x:0x0x0x0/output_size:2x3/float32/wrt:x
      - adaptive_max_pool2d/nothing-to-nothing
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_max_pool2d/**/x:0x0x4x5/**
      - adaptive_max_pool2d/**/x:2x0x4x5/**/output_size:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses no input or output channels
  - select: adaptive_max_pool2d/**/x:0x2x3x3/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select: addmv/**/beta:2/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with an empty matrix and a beta other than 0, the result has the shape of the input, which is not broadcast
  - select: avg_pool1d/**/x:*x0/**/kernel_size:2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool1d/**/x:0x0x6/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/any-dimension/**/x:2x0x8x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/any-dimension/**/x:*x0/**
      - avg_pool2d/any-dimension/x:2x3x0x5/kernel_size:2x1/stride:2,1/float32/wrt:x
      - avg_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/any-dimension/**/x:2x0x8x5x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool3d/any-dimension/**/x:*x0/**
      - avg_pool3d/any-dimension/**/x:2x3x0x5x6/**
      - avg_pool3d/any-dimension/x:2x3x8x0x6/kernel_size:2x1x1/stride:2,1,1/float32/wrt:x
      - avg_pool3d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: batch_norm/**/running_mean:0/**/running_var:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no channels it reads element 0 of the empty weight or bias
  - select:
      - bilinear/**/weight:3x0x2/**
      - bilinear/**/x:*x0/**/bias:5/**/wrt:x,y,weight,bias/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an input with no features is reshaped to [-1, 0], which is ambiguous, so the call raises instead of giving the bias
  - select: bincount/any-length/**/weights:0/**
    tier: smoke
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the weights are ignored, so the counts are integers and not floats
  - select: bincount/**/weights:*x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with no samples the length of the weights is not checked
  - select: conv1d/**/x:2x2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv1d/**/weight:4x0x2/**
      - conv1d/**/x:0x3/**/weight:3x0x2/**
      - conv1d/**/x:2x0x3/**/wrt:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv1d/**/x:0x*/**/bias:0/**
      - conv1d/batch-and-channels/**/x:2x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv1d/any-extent
      - conv1d/unbatched/**/x:2x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv2d/**/x:2x2x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv2d/**/padding:1/**/wrt:x,weight/**
      - conv2d/any-extent
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv2d/**/weight:4x0x0x2/**
      - conv2d/**/weight:4x0x2x2/**
      - conv2d/**/x:0x3x3/**/weight:3x0x2x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv2d/**/x:0x*/**/weight:0x*/**
      - conv2d/batch-and-channels/**/x:2x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv3d/**/x:0x3x3x3/**/weight:3x0x2x2x2/**
      - conv3d/**/x:2x0x3x3x3/**/wrt:*/**
      - conv3d/derived.other-forms/**/x:0x0x3x3x3/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the graph infers a channel for each filter, but its run gives none
  - select: conv3d/**/x:2x2x3x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv3d/**/padding:1/**/wrt:x,weight/**
      - conv3d/any-extent
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x # x #). Kernel size: (# x # x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv3d/**/x:0x*/**/bias:0/**
      - conv3d/batch-and-channels/**/x:2x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose1d/**/x:0x2x3/**/wrt:*/**
      - conv_transpose1d/stride-past-filter/**/x:0x2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose1d/**/x:2x3x3/**/bias:0/**
      - conv_transpose1d/empty-filter/**/x:2x2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose1d/**/weight:0x4x0/**
      - conv_transpose1d/**/x:*x0/**/weight:0x*/**
      - conv_transpose1d/**/x:*x0/**/weight:3x0x2/**
      - conv_transpose1d/**/x:2x2x0/**
      - conv_transpose1d/derived.left-out/**/weight:2x3x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose1d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose1d/batch-and-channels/**/x:2x0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose2d/**/x:0x*/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose2d/**/x:2x2x3x3/**
      - conv_transpose2d/**/x:2x3x3x3/**/bias:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose2d/**/weight:0x4x0x2/**
      - conv_transpose2d/**/x:2x0x0x3/**
      - conv_transpose2d/**/x:2x2x0x4/**
      - conv_transpose2d/**/x:2x2x2x0/**
      - conv_transpose2d/**/x:2x2x3x0/**
      - conv_transpose2d/**/x:2x3x0x3/**
      - conv_transpose2d/derived.left-out/**/x:2x0x3/**
      - conv_transpose2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Given input size per channel: (# x #). Calculated output size per channel: (# x #). Output size is too small"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose2d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose2d/batch-and-channels/**/x:2x0x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose3d/**/weight:3x0x0x2x2/**
      - conv_transpose3d/**/x:2x2x3x3x3/**
      - conv_transpose3d/batch-and-channels/**/x:2x3x3x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose3d/**/x:0x2x3x3x3/**/wrt:*/**
      - conv_transpose3d/derived.other-forms/**/x:0x3x3x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose3d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose3d/batch-and-channels/**/x:2x0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x4x5/**
      - conv_transpose3d/**/x:2x2x3x0x5/**
      - conv_transpose3d/**/x:2x2x3x4x0/**
      - conv_transpose3d/**/x:2x3x0x3x3/**
      - conv_transpose3d/**/x:2x3x3x0x3/**
      - conv_transpose3d/**/x:2x3x3x3x0/**
      - conv_transpose3d/derived.left-out/**/weight:2x3x2x2x2/**
      - conv_transpose3d/derived.other-forms/x:2x0x3x3x3/weight:0x4x0x2x2/bias:4/float32/wrt:x,weight,bias
      - conv_transpose3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Given input size per channel: (# x # x #). Calculated output size per channel: (# x # x #). Output size is too small"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: count_nonzero/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: dist/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: embedding_bag/**/index:4/**/wrt:weight/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: with indices but no offsets, and so no bags, the backward pass crashes
  - select:
      - embedding_bag/any-dimension/**/index:*x0/**
      - embedding_bag/derived.other-forms/**/index:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: bags of length 0 get their offsets from a range with a step of 0, which raises
  - select:
      - fft.fft/**/x:*x0/**/axis:0/**
      - fft.fft/any-axis/x:0x3/complex64/wrt:x
      - fft.fft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.fftn/batched
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.hfft/**/x:*x0/**/axis:0/**
      - fft.hfft/any-axis/x:0x3/complex64/wrt:x
      - fft.hfft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.hfftn/**/axes:1,2/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ifft/**/x:*x0/**/axis:0/**
      - fft.ifft/any-axis/x:0x3/complex64/wrt:x
      - fft.ifft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.ifftn/batched
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ihfft/**/x:*x0/**/axis:*/**
      - fft.ihfft/higher-ranks
      - fft.ihfft/norms
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.irfft/**/x:*x0/**/axis:0/**
      - fft.irfft/any-axis/x:0x3/complex64/wrt:x
      - fft.irfft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.irfftn/batched
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.rfft/**/x:*x0/**/axis:*/**
      - fft.rfft/higher-ranks
      - fft.rfft/norms
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.rfftn/**/norm:forward/**
      - fft.rfftn/batched
      - fft.rfftn/higher-ranks
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fractional_max_pool2d/**/x:*x0x*/**/output_size:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: fractional_max_pool2d/any-dimension/**/x:*x0x*/**/output_size:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select: getitem/**/x:0x*/**/key:1:3+.../**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the graph's formula for the length is not clamped at 0, and no guard refuses the empty input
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
    error: "RuntimeError: grid_sampler(#): expected input to have non-empty spatial dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: group_norm/any-dimension/**/x:2x6x0/**
    tier: smoke
    verdict: wrong-value
    phase: backward
    reason: groups with no elements give a NaN weight gradient instead of zeros
  - select: group_norm/**/num_groups:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: a group count of 0 is divided by before it is checked
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/source:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select: index_fill/invalid/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select: instance_norm/**/x:0x*/**/wrt:x,weight,bias/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select:
      - interpolate/**/mode:area/**
      - interpolate/**/x:0x0x0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Input and output sizes should be greater than #, but got input (H: #, W: #) output (H: #, W: #)"
      - "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - interpolate/**/x:2x0x4/**
      - interpolate/derived.other-forms/x:0x0x4x5/size:2x8/float32/wrt:x
      - interpolate/images/x:2x0x4x5/size:2x8/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: a check refuses no input or output channels
  - select: istft/**/wrt:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: istft(CPUComplexFloatType[#], n_fft=#, hop_length=#, win_length=#, window=None, center=#, normalized=#, onesided=None, length=None, return_complex=#) : input tensor cannot be empty."
      - "RuntimeError: istft(CPUComplexFloatType[#], n_fft=#, hop_length=#, win_length=#, window=torch.FloatTensor{[#]}, center=#, normalized=#, onesided=None, length=None, return_complex=#) : input tensor can"
    reason: "refused on purpose: istft takes no empty tensor (the check in its kernel)"
  - select:
      - linalg.cond/**/p:-2/**
      - linalg.cond/**/p:2/**
      - linalg.cond/**/x:*x0x*/**
      - linalg.cond/**/x:0x3x3/**
      - linalg.cond/rectangular
      - linalg.cond/two-batch-dimensions
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: the result for an empty input is made afresh, detached from the graph
  - select:
      - linalg.diagonal/**/offset:-1/**
      - linalg.diagonal/offset/**/x:2x3x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the graph's formula for the length is not clamped at 0, and no guard refuses the empty input
  - select: linalg.householder_product/any-dimension
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no reflectors the gradient of x is missing, instead of zeros
  - select:
      - linalg.lu_unpack/**/pivots:2x0x4x2/**
      - linalg.lu_unpack/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    or:
      - bad-control
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.lu_unpack/**/x:0x5x2/**
      - linalg.lu_unpack/**/x:2x0x4x5x2/**
      - linalg.lu_unpack/**/x:5x2/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: bad-control
    or:
      - missing-error
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: linalg.ormqr/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no reflectors the gradient of x is missing, instead of zeros
  - select: linalg.vector_norm/**/ord:*/**
    except: linalg.vector_norm/**/ord:-inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on the dimension #because this dimension is empty and the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: linalg.vector_norm/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - local_response_norm/**/x:*x0x*/**
      - local_response_norm/empty-batch
    except: local_response_norm/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an empty input is viewed with a length of -1, which is ambiguous
  - select: local_response_norm/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
    reason: with no channels the pooling inside it is left with no room for its window
  - select:
      - local_response_norm/**/x:2x3x4x0/**
      - local_response_norm/any-dimension/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/**/x:0x3x4/**
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - lp_pool2d/any-dimension/**/x:*x0/**
      - lp_pool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: amax(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: an empty list of axes means every axis
  - select:
      - max_pool1d/**/x:0x0x6/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - max_pool2d/**/x:0x0x6x6/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/any-dimension/**/x:2x0x8x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0x5/**
      - max_pool2d/any-dimension/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool3d/**/x:0x0x6x6x6/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/any-dimension/**/x:2x0x8x5x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses no input or output channels
  - select:
      - max_pool3d/**/x:2x3x0x5x6/**
      - max_pool3d/**/x:2x3x8x0x6/**
      - max_pool3d/any-dimension/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool1d/any-dimension/**/x:2x0x4/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool2d/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - max_unpool3d/any-dimension/**/x:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool3d/any-dimension/**/x:2x0x4x1x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select: mean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: median/**/x:0x0x0/**/axis:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "IndexError: median(#): Expected reduction dim # to have non-zero size."
    reason: a check refuses a median over an axis of length 0
  - select: min/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: amin(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: an empty list of axes means every axis
  - select:
      - multi_margin_loss/**/x:0x3/**/reduction:sum/**
      - multi_margin_loss/any-dimension/x:0x3/target:0/float32/wrt:x
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: with no samples the mean loss is never written
  - select: multi_margin_loss/**/x:0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected non-empty vector or matrix with optional #-dim batch size, but got: [#]"
    reason: a margin loss needs a class, even for an empty batch
  - select:
      - multilabel_margin_loss/**/x:0x3/**/reduction:sum/**
      - multilabel_margin_loss/any-dimension/x:0x3/target:0x3/float32/wrt:x
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: the sum or mean over an empty batch is never written
  - select: multilabel_margin_loss/any-dimension/**/x:0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected non-empty vector or matrix with optional #-dim batch size, but got: [#]"
    reason: a margin loss needs a class, even for an empty batch
  - select: nanmean/no-axes
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with an empty list of axes the graph infers no reduction, and the kernel reduces every axis, with nothing empty too
  - select: nanmedian/**/x:0x0x0/**/axis:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "IndexError: median(#): Expected reduction dim # to have non-zero size."
    reason: a check refuses a median over an axis of length 0
  - select:
      - nanquantile/**/q:scalar/**/wrt:x/**
      - nanquantile/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select: nansum/no-axes
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with an empty list of axes the graph infers no reduction, and the kernel reduces every axis, with nothing empty too
  - select: normalize/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: pad/**/mode:reflect/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: reflect and replicate check that only the batch axis is empty
  - select: pairwise_distance/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: pixel_shuffle/**/upscale_factor:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: tracing divides by a factor of 0 instead of checking it
  - select: pixel_unshuffle/derived.other-forms
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: an empty input comes back in its own shape, not unshuffled
    link: https://github.com/pytorch/pytorch/pull/192816
  - select:
      - quantile/**/q:scalar/**/wrt:x/**
      - quantile/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select: scaled_dot_product_attention/shared-batch/**/query:1x2x3x2/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with empty keys or values the output takes the query's batch length, not the broadcast one
  - select:
      - scaled_dot_product_attention/**/query:*x0x*/**/wrt:query,key,value,bias/**
      - scaled_dot_product_attention/masked/**/bias:0x2x3x5/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with an empty operand the additive mask is left out of the graph and gets no gradient
  - select:
      - squeeze/**/x:0x1x2/**
      - squeeze/**/x:2x1x0/**/float32
      - squeeze/other-length
    tier: smoke
    verdict: divergent
    phase: forward
    reason: torch.squeeze documents that an axis of another length stays
  - select: std/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: stft/**/x:0x6/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: sum/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: tensordot/**/y:1x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select: trapezoid/any-axis/**/x:0x3x4/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - unfold_image/**/padding:*/**
      - unfold_image/**/x:2x0x4/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:0x3x4/**
      - unfold_image/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: a check refuses no input or output channels
  - select:
      - unique/along-an-axis
      - unique/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: a check refuses any other axis of length 0
  - select: unique_consecutive/**/axis:-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - unique_consecutive/**/axis:0/**
      - unique_consecutive/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: a check refuses any other axis of length 0
  - select: var/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: var_mean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select:
      - add/**/float32
      - addcdiv/**/float32
      - addcmul/**/float32
      - addmm/derived.near-misses/**/x:*x0/**
      - addmm/mismatched/**/x:2x4/**
      - addmv/derived.near-misses/**/input:0/**
      - addmv/mismatched
      - affine_grid/**/theta:2x0x3/**
      - affine_grid/**/theta:2x2x0/**
      - atan2/**/float32
      - avg_pool3d/**/x:2x0x4x5/**
      - baddbmm/**/input:0x2x3/**
      - baddbmm/derived.near-misses/**/input:*x0/**
      - baddbmm/derived.near-misses/**/input:*x0x*/**
      - batch_norm/**/x:0x0x4/**
      - batch_norm/**/x:2x0x3/**
      - batch_norm/**/x:2x4x0/**
      - batch_norm/derived.near-misses/**/bias:0/**
      - batch_norm/derived.near-misses/**/running_mean:0/**
      - batch_norm/derived.near-misses/**/running_var:0/**
      - batch_norm/derived.near-misses/**/weight:0/**
      - bidirectional_lstm/any-dimension/**/x:0x3x4/**
      - bilinear/**/bias:0/**
      - bilinear/**/x:*x0/**/weight:5x3x4/**
      - bilinear/derived.near-misses/**/weight:*x0x*/**
      - bilinear/mismatch
      - binary_cross_entropy/**/target:0x*/**/float32
      - binary_cross_entropy/**/x:0/**/float32
      - binary_cross_entropy/**/x:2/**
      - binary_cross_entropy/**/x:2x3/**
      - binary_cross_entropy_with_logits/**/x:2x3/**
      - binary_cross_entropy_with_logits/derived.near-misses
      - bitwise_and/derived.near-misses
      - bitwise_and/mismatched
      - bitwise_left_shift/derived.near-misses
      - bitwise_left_shift/mismatched
      - bitwise_or/derived.near-misses
      - bitwise_or/mismatched
      - bitwise_right_shift/derived.near-misses
      - bitwise_right_shift/mismatched
      - bitwise_xor/derived.near-misses
      - bitwise_xor/mismatched
      - block_diag/**/wrt:*/**
      - bmm/**/y:0x0x5/**
      - bmm/derived.near-misses/**/x:*x0/**
      - broadcast_arrays/derived.near-misses
      - broadcast_to/**/shape:3x0x3x2x2/**
      - broadcast_to/derived.near-misses/**/x:0x1/**
      - cdist/**/x:*x0/**/y:4x3/**
      - cdist/**/x:0x2x3/**
      - cdist/**/y:0x0/**
      - cdist/**/y:4x0x2/**
      - channel_shuffle/**/x:*x0/**
      - channel_shuffle/**/x:0x7x4x5/**
      - channel_shuffle/**/x:2x7x0x5/**
      - channel_shuffle/any-dimension/**/x:*x0x*/**
      - cholesky_solve/**/x:0x*/**/float32
      - cholesky_solve/**/x:2x3/**/float32
      - cholesky_solve/**/x:3x0x4/**
      - cholesky_solve/mismatched
      - chunk/halves/**/x:4x0/**
      - clip/**/x:*x0/**/float32
      - clip/mismatched
      - complex/**/float32
      - conv1d/**/x:0x2x3/**/weight:*x0/**
      - conv1d/**/x:0x2x3/**/weight:3x0x2/**
      - conv1d/**/x:2x3x0/**
      - conv1d/**/x:2x3x3/**/weight:*x0/**
      - conv1d/derived.left-out/**/weight:3x2x2/**
      - conv1d/derived.near-misses/**/x:*x0x*/**
      - conv2d/**/x:0x2x3x3/**/weight:3x0x2x2/**
      - conv2d/**/x:0x2x3x3/**/wrt:*/**
      - conv2d/**/x:2x3x3x0/**
      - conv2d/**/x:2x3x3x3/**/weight:3x2x2x0/**
      - conv2d/derived.left-out/**/weight:3x2x2x2/**
      - conv2d/derived.near-misses/**/x:*x0x*/**
      - conv2d/derived.other-forms/**/x:*x0x*/**/bias:0/**
      - conv3d/**/weight:0x3x0x2x2/**
      - conv3d/**/x:0x2x3x3x3/**/weight:3x0x2x2x2/**
      - conv3d/**/x:0x2x3x3x3/**/wrt:*/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/**/x:2x3x3x3x3/**/weight:3x2x2x2x0/**
      - conv3d/derived.left-out/**/weight:3x2x2x2x2/**
      - conv3d/derived.near-misses/**/x:*x0x*/**
      - conv3d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv_transpose1d/**/weight:2x3x2/**/bias:0/**
      - conv_transpose1d/**/x:*x0/**/float32
      - conv_transpose1d/**/x:*x0x*/**/float32
      - conv_transpose1d/**/x:0x2x3/**/weight:0x3x2/**
      - conv_transpose1d/unbatched/**/x:2x0/**
      - conv_transpose2d/**/weight:2x3x2x2/**/bias:0/**
      - conv_transpose2d/**/x:*x0/**/float32
      - conv_transpose2d/**/x:*x0x*/**/float32
      - conv_transpose2d/**/x:0x2x3x3/**/weight:0x3x2x2/**
      - conv_transpose2d/unbatched/**/x:2x0x3/**
      - conv_transpose3d/**/bias:3/**/float32
      - conv_transpose3d/**/weight:2x3x2x2x2/**/bias:0/**
      - conv_transpose3d/**/x:*x0x*/**/float32
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:0x3x2x2x2/**
      - conv_transpose3d/unbatched/**/x:2x0x3x3/**
      - copysign/**/float32
      - cosine_similarity/mismatch
      - cross_entropy/derived.near-misses/**/probabilities:0x0/**
      - cross_entropy/derived.near-misses/**/target:0x0/**
      - diff/**/n:4/**
      - diff/**/x:2x3/**/float32
      - diff/derived.near-misses/**/prepend:2x0/**
      - dist/derived.near-misses
      - divide/**/float32
      - dot/mismatched-vectors
      - einsum/**/xs:0x0+3x4/**
      - einsum/invalid/**/wrt:*/**
      - embedding_bag/**/mode:max/**
      - equal/derived.near-misses
      - equal/mismatched
      - fft.fftn/**/x:*x0x*/**
      - fft.hfft/given-length/**/n:4/**
      - fft.hfftn/**/x:0x0/**
      - fft.hfftn/padded-from-nothing/**/x:2x0/**
      - fft.ifftn/**/x:*x0x*/**
      - fft.irfft/given-length/**/n:4/**
      - fft.irfftn/**/x:*x0x*/**
      - fft.irfftn/**/x:0x0/**
      - fft.irfftn/padded-from-nothing/**/x:2x0/**
      - fft.rfftn/**/x:2x0x4/**
      - floor_divide/derived.near-misses
      - floor_divide/mismatched
      - fmax/**/float32
      - fmin/**/float32
      - fmod/**/float32
      - fold/**/x:0x12/**
      - fold/**/x:0x12x20/**
      - fold/**/x:2x0x20/**
      - fractional_max_pool2d/**/output_size:2x2/**
      - fractional_max_pool2d/**/x:0x3x0x5/**
      - fractional_max_pool3d/**/output_size:2x2x2/**
      - fractional_max_pool3d/**/x:*x0x*/**/output_size:0x2x3/**
      - fractional_max_pool3d/**/x:*x0x*/**/output_size:2x2x3/**
      - fractional_max_pool3d/**/x:0x*/**/wrt:x/**
      - gcd/derived.near-misses
      - gcd/mismatched
      - getitem/**/x:3x0/**
      - getitem/**/x:3x4/**
      - glu/any-axis
      - greater/derived.near-misses
      - greater/mismatched
      - greater_equal/derived.near-misses
      - greater_equal/mismatched
      - grid_sample/**/x:0x3x4x2/**
      - grid_sample/**/x:2x2x2x2/**
      - grid_sample/**/x:2x2x3x3/**
      - grid_sample/**/x:3x0x4x2/**
      - gru/**/h:3x0/**/float32
      - gru/**/x:0x*/**/weight_ih:15x4/**
      - gru/**/x:2x0x4/**/float32
      - gru/mismatch
      - gru_cell/**/x:*x0/**
      - heaviside/**/float32
      - hstack/**/xs:2x2x2x0+2x2x2x3/**
      - hypot/**/float32
      - index_put/**/indices:0x0+3/**
      - inner/**/y:2x3/**
      - inner/derived.near-misses
      - inner/mismatched-vectors
      - instance_norm/**/x:2x0x4/**
      - instance_norm/**/x:2x0x4x5/**
      - instance_norm/derived.near-misses/**/bias:0/**
      - instance_norm/derived.near-misses/**/weight:0/**
      - instance_norm/invalid/**/x:*x0x*/**
      - isclose/derived.near-misses
      - isclose/mismatched
      - kl_div/derived.near-misses
      - kl_div/mismatch
      - kron
      - l1_loss/derived.near-misses
      - l1_loss/mismatch
      - layer_norm/**/normalized_shape:3/**
      - layer_norm/**/x:0x3x0/**
      - layer_norm/**/x:2x0x5/**
      - lcm/derived.near-misses
      - lcm/mismatched
      - lerp/**/float32
      - less/derived.near-misses
      - less/mismatched
      - less_equal/derived.near-misses
      - less_equal/mismatched
      - linalg.cholesky/derived.near-misses
      - linalg.cond/**/p:-1/**
      - linalg.cond/**/p:-inf/**
      - linalg.cond/**/p:1/**
      - linalg.cond/**/p:inf/**
      - linalg.cross/**/x:0/**
      - linalg.cross/**/y:2x3/**
      - linalg.cross/derived.left-out
      - linalg.cross/invalid/**/x:3x0/**
      - linalg.det/derived.near-misses
      - linalg.diagonal/**/x:0x0/**/offset:1/**
      - linalg.diagonal/**/x:2x0/**
      - linalg.eig/derived.near-misses
      - linalg.eigh/derived.near-misses
      - linalg.eigvals/derived.near-misses
      - linalg.eigvalsh/derived.near-misses
      - linalg.householder_product/derived.near-misses/**/tau:0x3/**
      - linalg.inv/derived.near-misses
      - linalg.lu_solve/**/x:2x3x0x5/**
      - linalg.lu_solve/**/x:2x3x4x0/**
      - linalg.lu_solve/**/y:0x0/**
      - linalg.matrix_exp/derived.near-misses
      - linalg.matrix_norm/**/x:0x0/**/ord:*/**
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float32/wrt:x
      - linalg.matrix_norm/batched/**/ord:*/**
      - linalg.matrix_power/derived.near-misses
      - linalg.matrix_rank/**/x:2x3x0/**
      - linalg.matrix_rank/hermitian-not-square/**/x:0x3/**
      - linalg.multi_dot/**/xs:2x0+3x4/**
      - linalg.multi_dot/derived.other-forms
      - linalg.multi_dot/three
      - linalg.multi_dot/two
      - linalg.multi_dot/vector-ends
      - linalg.ormqr/derived.left-out
      - linalg.pinv/**/x:2x3x0/**
      - linalg.slogdet/derived.near-misses
      - linalg.solve/**/x:0x2x3x3/**
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve/**/x:3x0x0/**
      - linalg.solve/derived.near-misses/**/x:0x0/**
      - linalg.solve_triangular/**/x:*x0/**/float32
      - linalg.solve_triangular/**/y:3x2x1/**
      - linalg.solve_triangular/derived.left-out
      - linear/**/x:*x0/**/weight:4x3/**
      - linear/**/x:2x0x2/**
      - linear/**/x:2x3/**/weight:0x0/**
      - linear/mismatch
      - logaddexp/**/float32
      - logical_and/derived.near-misses
      - logical_and/mismatched
      - logical_or/derived.near-misses
      - logical_or/mismatched
      - logical_xor/derived.near-misses
      - logical_xor/mismatched
      - lp_pool2d/**/x:2x0x4/**
      - lstm/**/x:0x*/**/weight_ih:20x4/**
      - lstm/derived.near-misses/**/x:*x0x*/**
      - lstm_cell/**/x:*x0/**
      - masked_fill/derived.near-misses
      - masked_scatter/derived.near-misses
      - matmul/**/x:0x2x3/**
      - matmul/**/x:2x4/**
      - matmul/derived.near-misses/**/x:*x0/**
      - matmul/mismatched-vector
      - matmul/mismatched-vectors
      - max_pool1d/**/x:*x0/**
      - max_pool3d/**/x:2x0x4x5/**
      - max_unpool1d/derived.near-misses/**/x:*x0/**
      - max_unpool1d/derived.near-misses/**/x:*x0x*/**
      - max_unpool2d/derived.near-misses/**/x:*x0/**
      - max_unpool2d/derived.near-misses/**/x:*x0x*/**
      - max_unpool3d/derived.near-misses/**/x:*x0/**
      - max_unpool3d/derived.near-misses/**/x:*x0x*/**
      - maximum/**/float32
      - minimum/**/float32
      - mm/**/x:2x4/**
      - mm/derived.near-misses
      - mm/mismatched-matrices/**/x:2x0/**
      - mse_loss/derived.near-misses
      - mse_loss/mismatch
      - multi_head_attention/**/memory:2x4x4/**
      - multi_head_attention/**/query:0x*/**
      - multi_head_attention/**/query:2x3x4/**
      - multi_margin_loss/derived.near-misses
      - multilabel_margin_loss/derived.near-misses/**/x:*x0/**
      - multiply/**/float32
      - mv/derived.near-misses/**/x:0x0/**
      - mv/mismatched-vector/**/x:2x3/**
      - narrow/**/start:1/**
      - nextafter/derived.near-misses
      - nextafter/mismatched
      - nll_loss/**/x:0x3x4/**/float32
      - nll_loss/mismatch/**/x:0x3/**
      - not_equal/derived.near-misses
      - not_equal/mismatched
      - pad/**/x:0x5/**
      - pairwise_distance/derived.near-misses/**/x:0x*/**
      - pairwise_distance/mismatch
      - pdist/any-dimension/**/x:0x*/**
      - pixel_shuffle/any-dimension
      - pixel_shuffle/derived.near-misses
      - pixel_shuffle/other-ranks
      - pixel_unshuffle/**/x:*x0/**
      - pixel_unshuffle/any-dimension/**/x:*x0x*/**
      - polar/**/float32
      - pow/**/float32
      - prelu/**/x:0x0/**/weight:3/**
      - prelu/**/x:2x0x3/**
      - prelu/wrong-count/**/x:2x3/**
      - remainder/**/float32
      - repeat/derived.near-misses/**/axis:1/**
      - repeat/invalid/**/counts:0/**
      - rms_norm/**/normalized_shape:3/**
      - rms_norm/**/x:0x3x0/**
      - rms_norm/**/x:2x0x5/**
      - rnn/**/h:3x0/**/float32
      - rnn/**/x:0x*/**/weight_ih:5x4/**
      - rnn/**/x:2x0x4/**/float32
      - rnn/mismatch
      - rnn_cell/**/x:*x0/**
      - scaled_dot_product_attention/**/query:3x0x4x5/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/derived.near-misses/**/bias:*/**
      - scaled_dot_product_attention/derived.near-misses/**/key:*x0/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**
      - scaled_dot_product_attention/mismatch
      - scatter/derived.near-misses/**/index:0x4/**
      - scatter_add/derived.near-misses/**/index:0x4/**
      - scatter_reduce/**/source:0x4x3/**
      - searchsorted/**/x:3/**
      - setitem/**/key:...+::2/**
      - smooth_l1_loss/derived.near-misses
      - smooth_l1_loss/mismatch
      - split/derived.near-misses
      - split/one-size
      - squeeze/**/x:0x0/**
      - stack/**/xs:2x2x2x0+2x2x2x3/**
      - stack/shapes-differ
      - stft/**/hop:2/**
      - stft/any-dimension/**/x:*x0/**
      - stft/any-dimension/**/x:0/**
      - subtract/**/float32
      - take_along_axis/**/index:0x0/**
      - take_along_axis/**/x:0/**
      - take_along_axis/**/x:0x3/**
      - take_along_axis/**/x:2x0/**
      - tensor_split/**/x:0/**
      - tensor_split/**/x:0x2/**
      - tensor_split/derived.left-out
      - tensor_split/number-of-pieces/**/x:2x0x4/**
      - tensordot/**/y:0x*/**/float32
      - tensordot/derived.near-misses
      - topk/derived.near-misses/**/x:0x0/**
      - trapezoid/**/points:0/**
      - trapezoid/**/points:0x0/**
      - trapezoid/**/x:0x0/**
      - trapezoid/**/x:0x3/**/axis:0/**
      - unflatten/derived.near-misses/**/x:*x0x*/**
      - unflatten/derived.near-misses/**/x:0x0/**
      - unfold/**/x:2x0/**
      - unfold/derived.near-misses
      - unfold_image/any-dimension/x:0x0x0x0/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float32/wrt:x
      - unstack/any-axis/**/float32
      - vecdot/derived.near-misses
      - view_as_complex/**/x:0/**
      - view_as_complex/**/x:0x0/**
      - view_as_complex/derived.near-misses
      - vstack/derived.near-misses
      - where/derived.near-misses
      - xlogy/**/float32
    tier: smoke
    verdict: unsupported
    reason: a guard of the program refuses these lengths
  - select: heaviside/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - adaptive_softmax_loss/**/target:0x*/**
      - adaptive_softmax_loss/**/target:2=4/**
      - adaptive_softmax_loss/**/x:0x2x3/**
      - corrcoef/bad-rank
      - cov/**/fweights:2/**
      - cov/bad-rank
      - ctc_loss/**/target:0x3x5/**
      - ctc_loss/**/x:0x2x3x4/**
      - fake_quantize/**/axis:2/**
      - histogram/derived.near-misses
      - linalg.lstsq/**/x:3/**
      - linalg.trace/not-a-matrix
      - poisson_kl/**/x:2x0x2/**
      - poisson_kl/derived.near-misses/**/x:2x0/**
      - segment_reduce/**/x:2x4x0/**
      - segment_reduce/derived.near-misses/**/ids:0/**
      - segment_reduce/mismatch
      - sparse.sampled_addmm/**/x:0/**
      - sparse.sampled_addmm/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: allclose
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: DataDependentOutputException: aten.allclose.default"
  - select:
      - corrcoef/any-shape
      - cov/**/x:2x0/**
      - cov/any-shape
      - cov/weighted
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: DataDependentOutputException: aten.equal.default"
  - select:
      - ctc_loss/**/target:0x5/**
      - ctc_loss/**/wrt:x/**
      - ctc_loss/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: DynamicOutputShapeException: aten._ctc_loss.Tensor"
  - select: linalg.lstsq
    except: linalg.lstsq/**/x:3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: DynamicOutputShapeException: aten.linalg_lstsq.default"
  - select:
      - adaptive_softmax_loss/**/x:0x0/**
      - adaptive_softmax_loss/**/x:3x3/**
      - adaptive_softmax_loss/any-dimension
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 0) (unhinted: Eq(u0, 0)). (Size-like ..."
  - select:
      - beta_entropy
      - binomial_entropy
      - categorical_log_prob
      - poisson_kl/**/wrt:x,y/**
      - poisson_kl/**/x:0x*/**
      - segment_reduce/**/x:*x0x*/**
      - segment_reduce/**/x:4x0/**
      - segment_reduce/any-dimension/**/x:0x3/**
      - segment_reduce/derived.near-misses/**/x:0x0/**
      - segment_reduce/other-ranks
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like ..."
  - select: asarray/**/source:list/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: GuardOnDataDependentSymNode: Could not guard on data-dependent expression zuf0 (unhinted: zuf0). (Size-like symbols: none)"
  - select:
      - asarray/**/source:numpy/**
      - from_dlpack/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: .numpy() is not supported for tensor subclasses."
  - select:
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Calculated padded input size per channel: (1 x 3 x 3). Kernel size: (2 x 2 x 2). Kernel size can't be greater ..."
  - select:
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Calculated padded input size per channel: (1 x 3). Kernel size: (2 x 2). Kernel size can't be greater than ..."
  - select:
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x4/**
      - conv1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Calculated padded input size per channel: (1). Kernel size: (2). Kernel size can't be greater than actual ..."
  - select:
      - from_dlpack/**/x:*x0/**
      - from_dlpack/other-ranks
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Cannot access data pointer of Tensor (e.g. FakeTensor, FunctionalTensor). If you're using ..."
  - select:
      - cov/**/x:2x3/**
      - linalg.cond/**/p:nuc/**
      - linalg.cond/**/x:0x0/**/p:fro/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Cannot call numel() on tensor with symbolic sizes/strides"
  - select: unfold_image/**/kernel_size:6x7/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given an input with spatial size (4, 5), kernel_size=[6, 7], dilation=[1, 1], padding=[0, 0], stride=[1, 1], ..."
  - select: conv_transpose2d/**/padding:5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size per channel: [2, 3]. Calculated output size per channel: [-6, -3]. Output size is too small"
  - select:
      - conv_transpose1d/derived.other-forms/**/padding:*/**
      - conv_transpose1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size per channel: [2]. Calculated output size per channel: [0]. Output size is too small"
  - select: conv_transpose3d/**/padding:6/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size per channel: [3, 3, 3]. Calculated output size per channel: [-8, -8, -8]. Output size is too ..."
  - select: avg_pool1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (2x1x2). Calculated output size: (2x1x0). Output size is too small"
  - select:
      - avg_pool2d/no-room
      - max_pool2d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (2x2x4). Calculated output size: (2x0x2). Output size is too small"
  - select: max_pool3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (2x2x4x4). Calculated output size: (2x0x2x2). Output size is too small"
  - select:
      - lp_pool2d/**/x:0x3x4x5/**/kernel_size:6x7/**
      - lp_pool2d/derived.other-forms/**/x:2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (3x4x5). Calculated output size: (3x-1x-1). Output size is too small"
  - select: lp_pool2d/derived.other-forms/**/x:2x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (s85x4x5). Calculated output size: (s85x-1x-1). Output size is too small"
  - select: max_pool2d/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (s85x8x5). Calculated output size: (s85x0x5). Output size is too small"
  - select: max_pool3d/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Given input size: (s85x8x5x6). Calculated output size: (s85x0x5x6). Output size is too small"
  - select: avg_pool3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: input image (T: 2 H: 4 W: 4) smaller than kernel size (kT: 3 kH: 3 kW: 3)"
  - select:
      - max_pool1d/derived.other-forms
      - max_pool1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: max_pool1d() Invalid computed output size: 0"
  - select: stft/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: stft expected 0 < n_fft <= 3, but got n_fft=4"
  - select:
      - bidirectional_lstm/**/x:2x3x4/**
      - gru/any-dimension/**/weight_ih:0x4/**
      - lstm/**/x:2x3x4/**
      - rnn/**/weight_ih:0x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: hidden_size should be of type int, got: SymInt"
  - select:
      - bidirectional_lstm/**/x:0x0x0/**
      - bidirectional_lstm/**/x:2x3x0/**
      - gru/**/weight_ih:15x0/**
      - gru/**/x:0x0x0/**
      - lstm/**/weight_ih:20x0/**
      - lstm/**/x:0x0x0/**
      - rnn/**/weight_ih:5x0/**
      - rnn/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: input_size should be of type int, got: SymInt"
  - select:
      - sparse.mask/**/pattern:*x0/**
      - sparse.mask/**/x:*x0/**/pattern:0x*/**
      - sparse.mask/any-dimension
      - sparse.softmax
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: UnsupportedOperatorException: aten._to_sparse.default"
  - select:
      - sparse.sampled_addmm/**/input:2x0/**/y:*x0/**
      - sparse.sampled_addmm/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: UnsupportedOperatorException: aten._to_sparse_csr.default"
  - select:
      - fake_quantize/**/x:*x0/**
      - fake_quantize/any-dimension
      - fake_quantize/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: UnsupportedOperatorException: aten.fake_quantize_per_channel_affine_cachemask.default"
  - select:
      - histogram/any-shape
      - histogram/derived.other-forms
      - histogram/options/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: UnsupportedOperatorException: aten.histogram.bin_ct"
  - select: sparse.mask/derived.near-misses/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: UnsupportedOperatorException: aten.sparse_mask.default"
  - select: sparse.sampled_addmm/**/input:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: UnsupportedOperatorException: aten.sparse_sampled_addmm.default"
  - select: getitem/**/key:::-1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: step must be greater than zero"
  - select:
      - interpolate/**/x:0x*/**/size:*x0/**/wrt:x/**
      - interpolate/derived.other-forms/**/size:0/**
      - interpolate/scaled
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ZeroDivisionError: division by zero"
  - select:
      - adaptive_avg_pool1d/**/x:2x2x2x3/**
      - adaptive_avg_pool1d/**/x:2x2x3/**
      - adaptive_avg_pool2d/**/x:2x2x2x3x3/**
      - adaptive_avg_pool2d/**/x:2x2x3x3/**
      - adaptive_avg_pool3d/**/x:2x2x2x3x3x3/**
      - adaptive_avg_pool3d/**/x:2x2x3x3x3/**
      - adaptive_max_pool2d/**/x:2x2x2x3x3/**
      - adaptive_max_pool2d/**/x:2x2x3x3/**
      - affine_grid/**/size:*x0x*/**
      - affine_grid/**/theta:2x3x3/**
      - affine_grid/any-dimension
      - arange
      - avg_pool2d/**/x:2x2x4x4/**
      - avg_pool3d/**/x:2x2x4x4x4/**
      - bidirectional_lstm/derived.other-forms
      - broadcast_to/**/wrt:x/**
      - broadcast_to/**/x:2x1x2/**
      - concat/no-tensors
      - dstack/no-tensors
      - einsum/**/equation:i=i/**
      - empty
      - eye
      - fft.fft/**/x:2x3/**
      - fft.fftfreq
      - fft.fftn/**/x:2x3/**
      - fft.hfft/**/x:2x3/**
      - fft.hfftn/**/x:2x3/**
      - fft.ifft/**/x:2x3/**
      - fft.ifftn/**/x:2x3/**
      - fft.ihfft/**/x:2x3/**
      - fft.irfft/**/x:2x3/**
      - fft.irfftn/**/x:2x3/**
      - fft.rfft/**/x:2x3/**
      - fft.rfftfreq
      - fft.rfftn/**/x:2x3/**
      - fold/**/output_size:0x5/**
      - fold/**/x:2x12x5/**
      - fold/**/x:4x0/**
      - fold/any-dimension/**/x:*x0/**
      - fold/derived.other-forms
      - fractional_max_pool2d/**/x:2x2x2x4x5/**
      - fractional_max_pool2d/**/x:2x2x4x5/**
      - fractional_max_pool2d/derived.other-forms/**/x:2x2x4x0/**
      - fractional_max_pool3d/**/x:1x2x4x4x5/**
      - fractional_max_pool3d/**/x:2x1x2x4x4x5/**
      - fractional_max_pool3d/**/x:2x3x4x4x5/**
      - fractional_max_pool3d/derived.other-forms/**/x:1x2x4x4x0/**
      - full
      - gru/derived.other-forms/**/weight_ih:0x4/**
      - histogram/**/x:2/**
      - hstack/no-tensors
      - index_put/**/indices:0x0/**
      - interpolate/**/x:2x2x3x3/**
      - interpolate/**/x:2x3x4/**
      - interpolate/**/x:2x3x4x5/**
      - interpolate/any-volume
      - layer_norm/**/normalized_shape:0/**
      - layer_norm/bias-over-two-axes
      - linalg.multi_dot/**/xs:empty/**
      - linspace
      - lp_pool2d/**/kernel_size:6x0/**
      - lstm/derived.other-forms/**/weight_ih:0x4/**
      - max_pool2d/**/x:2x2x4x4/**
      - max_pool3d/**/x:2x2x4x4x4/**
      - narrow/**/start:2/**
      - one_hot/**/num_classes:0/**
      - ones
      - repeat/**/x:2x3/**/repeats:0/**
      - reshape/any-dimension
      - reshape/derived.near-misses
      - rms_norm/**/normalized_shape:0/**
      - rms_norm/other-ranks/**/x:0x*/**
      - segment_reduce/**/count:0/**
      - setitem/**/x:0x3/**/value:0x*/**
      - setitem/**/x:2/**
      - setitem/derived.other-forms/**/x:3x4/**
      - setitem/slice
      - slice_scatter/nothing-replaced
      - split/**/sizes:0,0/**
      - split/other-axes/**/x:2x0x4/**
      - stack/no-tensors
      - tile/**/x:2x3/**
      - tile/**/x:scalar/**
      - topk/**/x:2x4/**
      - unflatten/**/axis:0/**
      - unflatten/**/shape:0x0/**
      - unflatten/**/x:2x3/**
      - unfold/**/x:2x3/**
      - unfold/**/x:2x4/**
      - unfold_image/**/kernel_size:6x0/**
      - unravel_index/**/index:0/**
      - unravel_index/**/index:0x0/**
      - vstack/no-tensors
      - zeros
    tier: smoke
    verdict: unsupported
    reason: no valid call with the same parameters has nothing empty, so the zero would be a constant of the program
  - select:
      - deform_conv2d
      - fft.dct
      - fft.idct
      - gather_nd
      - interp
      - intersect1d
      - linalg.tridiagonal_solve
      - multiplex
      - nms
      - polyval
      - roi_align
      - scatter_nd
      - setdiff1d
      - setxor1d
      - sparse.reshape
      - sparse_segment_reduce
      - union1d
      - unique_all
      - unpackbits
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - median/**/axis:0,0/**
      - median/**/keepdims:true/**
      - nanmedian/**/axis:0,0/**
      - nanmedian/**/keepdims:true/**
      - prod/**/keepdims:true/**
      - prod/**/x:0x3/**
      - prod/no-axes
    tier: smoke
    verdict: unsupported
    reason: the call reduces one axis, or the whole tensor to a scalar
  - select:
      - chunk/halves/**/x:0x*/**
      - chunk/other-axes
    tier: smoke
    verdict: unsupported
    reason: the program's formulas hold only in its declared range, which starts at 2
  - select:
      - nanquantile/**/axis:0,0/**
      - quantile/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: torch's quantiles take no list of axes
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: torch's scans have no include_initial
  - select: count_nonzero/**/keepdims:true/**
    tier: smoke
    verdict: unsupported
    reason: torch.count_nonzero has no keepdim
  - select: take/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: torch.take has no mode that wraps or clips
  - select: linalg.trace/**/wrt:x/**
    except: linalg.trace/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: torch.trace takes one matrix, and no offset
  - select: expand_dims/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: unsqueeze adds one axis
  - select: dist/**/p:0/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #0 'self'"
  - select: scatter_add/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Function ScatterAddBackward0 returned an invalid gradient at index 1 - got [1, 3] but expected shape compatible with [2, 3]"
  - select: scatter/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Function ScatterBackward0 returned an invalid gradient at index 1 - got [1, 3] but expected shape compatible with [2, 3]"
  - select:
      - scatter_reduce/**/source:3x2/**
      - scatter_reduce/**/x:0x4x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Function ScatterReduceBackward0 returned an invalid gradient at index 1 - got [1, 4, 3] but expected shape compatible with [2, 4, 3]"
  - select:
      - clip/**/max:1x0x1/**
      - clip/**/x:2x1/**
      - clip/derived.other-forms/**/max:*/**
      - clip/one-operand-empty
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: output with shape [2, 3] doesn't match the broadcast shape [4, 2, 3]"
  - select: logsumexp/no-axes
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: output with shape [] doesn't match the broadcast shape [1, 1]"
  - select: embedding_bag/derived.other-forms/**/index:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: a guard of the program refuses these lengths"
  - select: linalg.cond/not-square
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: RuntimeError: Cannot call numel() on tensor with symbolic sizes/strides"
