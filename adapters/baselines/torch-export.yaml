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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - adaptive_avg_pool1d/**/x:0x*/**/output_size:0/**
      - adaptive_avg_pool1d/any-dimension/x:2x0x4/output_size:2/float32/wrt:x
      - adaptive_avg_pool1d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select:
      - adaptive_avg_pool2d/**/x:0x*/**/output_size:0x*/**
      - adaptive_avg_pool2d/**/x:0x0x4x5/**
      - adaptive_avg_pool2d/**/x:2x0x4x5/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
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
    reason: "follows spatial-no-extent/refused: The call raises."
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select: adaptive_avg_pool3d/**/x:0x*/**/output_size:0x*/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select:
      - adaptive_avg_pool3d/**/x:0x0x4x5x6/**
      - adaptive_avg_pool3d/**/x:2x0x4x5x6/**/output_size:2x3x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - adaptive_max_pool2d/**/output_size:0x3/**
      - adaptive_max_pool2d/any-dimension/x:0x0x0x0/output_size:2x3/float32/wrt:x
      - adaptive_max_pool2d/nothing-to-nothing
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - adaptive_max_pool2d/**/x:0x0x4x5/**
      - adaptive_max_pool2d/**/x:2x0x4x5/**/output_size:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select: adaptive_max_pool2d/**/x:0x2x3x3/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - avg_pool1d/**/x:0x0x6/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/any-dimension/**/x:2x0x8x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/any-dimension/**/x:*x0/**
      - avg_pool2d/any-dimension/x:2x3x0x5/kernel_size:2x1/stride:2,1/float32/wrt:x
      - avg_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/any-dimension/**/x:2x0x8x5x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - avg_pool3d/any-dimension/**/x:*x0/**
      - avg_pool3d/any-dimension/x:2x3x0x5x6/kernel_size:2x1x1/stride:2,1,1/float32/wrt:x
      - avg_pool3d/any-dimension/x:2x3x8x0x6/kernel_size:2x1x1/stride:2,1,1/float32/wrt:x
      - avg_pool3d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "follows spatial-no-extent/refused: The call raises."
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
  - select:
      - chunk/halves/**/x:0x*/**
      - chunk/other-axes/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: the exported program divides by the length of a chunk, which is 0
  - select:
      - conv1d/**/x:0x3/**/weight:3x0x2/**
      - conv1d/**/x:2x0x3/**/wrt:*/**
      - conv1d/derived.other-forms/x:0x0x3/weight:4x0x2/bias:4/float32/wrt:x,weight,bias
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the output has no channels either, instead of one for each filter
  - select: conv1d/**/x:2x2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv1d/**/x:0x*/**/bias:0/**
      - conv1d/batch-and-channels/**/weight:0x3x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - conv1d/any-extent/**/x:*x0/**
      - conv1d/unbatched/**/x:2x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv2d/**/weight:4x0x2x2/**
      - conv2d/**/x:0x3x3/**/weight:3x0x2x2/**
      - conv2d/**/x:2x0x3x3/**/wrt:*/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the output has no channels either, instead of one for each filter
  - select: conv2d/**/x:2x2x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv2d/**/padding:1/**/wrt:x,weight/**
      - conv2d/**/x:2x2x3x0/**
      - conv2d/any-extent/**/x:*x0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv2d/**/x:0x*/**/bias:0/**
      - conv2d/batch-and-channels/**/weight:0x3x2x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - conv3d/**/x:0x3x3x3/**/weight:3x0x2x2x2/**
      - conv3d/**/x:2x0x3x3x3/**/wrt:*/**
      - conv3d/derived.other-forms/**/x:0x0x3x3x3/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the output has no channels either, instead of one for each filter
  - select: conv3d/**/x:2x2x3x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv3d/**/padding:1/**/wrt:x,weight/**
      - conv3d/**/x:2x2x3x4x0/**
      - conv3d/any-extent/**/x:*x0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x # x #). Kernel size: (# x # x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv3d/**/x:0x*/**/bias:0/**
      - conv3d/batch-and-channels/**/x:2x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - conv_transpose1d/**/x:0x*/**/weight:2x0x1/**
      - conv_transpose1d/**/x:0x2x3/**/weight:2x3x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose1d/**/x:2x2x3/**/weight:*x0/**
      - conv_transpose1d/**/x:2x3x3/**/bias:0/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose1d/**/weight:0x4x0/**
      - conv_transpose1d/**/x:*x0/**/weight:0x*/**
      - conv_transpose1d/**/x:2x2x0/**
      - conv_transpose1d/derived.left-out/**/weight:2x3x2/**
      - conv_transpose1d/derived.other-forms/**/x:2x3x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv_transpose1d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose1d/batch-and-channels/**/x:2x0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - conv_transpose2d/**/weight:2x0x0x1/**
      - conv_transpose2d/**/x:2x2x3x3/**
      - conv_transpose2d/**/x:2x3x3x3/**/bias:0/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose2d/**/x:0x*/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose2d/**/weight:0x4x0x2/**
      - conv_transpose2d/**/weight:2x3x3x3/**
      - conv_transpose2d/**/x:2x0x0x3/**
      - conv_transpose2d/**/x:2x2x0x0/**
      - conv_transpose2d/**/x:2x2x0x3/**
      - conv_transpose2d/**/x:2x2x0x4/**
      - conv_transpose2d/**/x:2x2x2x0/**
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv_transpose2d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose2d/batch-and-channels/**/x:2x0x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "follows spatial-no-channels/refused: The call raises."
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
      - conv_transpose3d/batch-and-channels/**/weight:0x4x2x2x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x0x0/**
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select: count_nonzero/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - diff/**/x:0/**/append:0/**
      - diff/**/x:0x0/**
      - diff/**/x:2x0/**/prepend:*x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the graph's formula for the length assumes a longer input, and no guard refuses the empty one
  - select: dist/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
    reason: "follows extreme-distance-of-nothing/raises: The call raises."
  - select:
      - fft.fft/**/x:*x0/**/axis:0/**
      - fft.fft/**/x:0x3/**/n:4/**
      - fft.fft/any-axis/x:0x3/complex64/wrt:x
      - fft.fft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.fftn/**/x:0x3x4/**
      - fft.fftn/batched
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.hfft/**/x:*x0/**/axis:0/**
      - fft.hfft/**/x:0x3/**/n:4/**
      - fft.hfft/any-axis/x:0x3/complex64/wrt:x
      - fft.hfft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ifft/**/x:*x0/**/axis:0/**
      - fft.ifft/**/x:0x3/**/n:4/**
      - fft.ifft/any-axis/x:0x3/complex64/wrt:x
      - fft.ifft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ifftn/**/x:0x3x4/**
      - fft.ifftn/batched
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ihfft/**/x:*x0/**/axis:*/**
      - fft.ihfft/**/x:0x3/**/n:4/**
      - fft.ihfft/any-axis/**/x:0x3/**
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
      - fft.irfft/**/x:0x3/**/n:4/**
      - fft.irfft/any-axis/x:0x3/complex64/wrt:x
      - fft.irfft/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.irfftn/**/x:0x3x4/**
      - fft.irfftn/batched
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.rfft/**/x:*x0/**/axis:*/**
      - fft.rfft/**/x:0x3/**/n:4/**
      - fft.rfft/any-axis/**/x:0x3/**
      - fft.rfft/higher-ranks
      - fft.rfft/norms
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.rfftn/**/x:0x3/**/s:1/**
      - fft.rfftn/batched
      - fft.rfftn/given-lengths/**/x:0x*/**
      - fft.rfftn/higher-ranks
      - fft.rfftn/norms/**/x:0x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - getitem/**/x:0x3/**/key:2:9+:/**
      - getitem/derived.other-forms/**/x:0x*/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the graph's formula for the length assumes a longer input, and no guard refuses the empty one
  - select:
      - grid_sample/**/grid:1x1x1x2x3/**
      - grid_sample/**/x:*x0x*/**/grid:0x4x1x1x3/**
      - grid_sample/**/x:0x0x0x2/**
      - grid_sample/**/x:1x2x2x0/**
      - grid_sample/**/x:2x3x0x2/**
      - grid_sample/aligned/**/x:*x0x*/**
      - grid_sample/derived.other-forms/**/grid:2x5x1x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: grid_sampler(#): expected input to have non-empty spatial dimensions, but input has sizes [#] with dimension # being empty"
    reason: "follows spatial-no-extent/refused: The call raises."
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
      - interpolate/**/x:*x0/**/mode:area/**
      - interpolate/**/x:0x0x0x0/**
      - interpolate/**/x:2x3x0x5/**/mode:area/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Input and output sizes should be greater than #, but got input (H: #, W: #) output (H: #, W: #)"
      - "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - interpolate/**/x:2x0x4/**
      - interpolate/derived.other-forms/x:0x0x4x5/size:2x8/float32/wrt:x
      - interpolate/images/x:2x0x4x5/size:2x8/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - linalg.cond/**/p:-2/**
      - linalg.cond/**/p:2/**
      - linalg.cond/**/x:*x0x*/**
      - linalg.cond/**/x:0x3x3/**
      - linalg.cond/any-order/x:0x0/float32/wrt:x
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
    reason: the graph's formula for the length assumes a longer input, and no guard refuses the empty one
  - select: linalg.householder_product/any-dimension
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no reflectors the gradient of x is missing, instead of zeros
  - select: linalg.ormqr/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no reflectors the gradient of x is missing, instead of zeros
  - select:
      - linalg.vector_norm/**/ord:-1/**
      - linalg.vector_norm/**/ord:-2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: "follows negative-order-of-nothing/raises: The call raises, as the order has no identity."
  - select: linalg.vector_norm/**/ord:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: "follows largest-magnitude-of-nothing/raises: The norm is defined by a maximum, and raises as a maximum of nothing does."
  - select: linalg.vector_norm/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - local_response_norm/**/x:*x0x*/**
      - local_response_norm/**/x:0x3x4x5/**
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
      - lp_pool2d/derived.other-forms/**/x:0x*/**/kernel_size:2x1/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - lp_pool2d/any-dimension/**/x:*x0/**
      - lp_pool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select: max/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: amax(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - max_pool1d/**/x:0x0x6/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - max_pool2d/**/x:0x0x6x6/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/any-dimension/x:2x0x8x5/kernel_size:2x1/stride:2,1/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0x5/**
      - max_pool2d/any-dimension/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - max_pool3d/**/x:0x0x6x6x6/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/any-dimension/**/x:2x0x8x5x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - max_pool3d/**/x:2x3x0x5x6/**
      - max_pool3d/**/x:2x3x8x0x6/**
      - max_pool3d/any-dimension/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "follows spatial-no-extent/refused: The call raises."
  - select: max_unpool2d/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: "follows spatial-no-channels/refused: The call raises."
  - select: mean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select: median/**/x:0x*/**/axis:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "IndexError: median(#): Expected reduction dim # to have non-zero size."
    reason: "follows quantile-of-nothing/raises: A median or quantile over an axis of length 0 raises."
  - select: min/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: amin(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - multi_margin_loss/**/weight:3/**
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
    reason: "refused on purpose: multi_margin_loss needs a class, even for an empty batch (its check, which names the batch as the one length that may be 0)"
  - select: nanmean/no-axes
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with an empty list of axes the graph infers no reduction, and the kernel reduces every axis, with nothing empty too
  - select: nanmedian/**/x:0x*/**/axis:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "IndexError: median(#): Expected reduction dim # to have non-zero size."
    reason: "follows quantile-of-nothing/raises: A median or quantile over an axis of length 0 raises."
  - select:
      - nanquantile/**/q:scalar/**/wrt:x/**
      - nanquantile/**/x:0x0/**
      - nanquantile/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: "refused on purpose: quantile takes no empty tensor, whichever axis is empty (test_quantile_error in torch's tests)"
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
    reason: "follows largest-magnitude-of-nothing/raises: The norm is defined by a maximum, and raises as a maximum of nothing does."
  - select: pad/**/x:*x0x*/**/mode:reflect/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "follows padded-beside-empty/empty-batch-only: Reflecting and replicating raise unless only the batch axis is empty."
  - select: pairwise_distance/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: "follows largest-magnitude-of-nothing/raises: The norm is defined by a maximum, and raises as a maximum of nothing does."
  - select: pixel_shuffle/**/upscale_factor:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: tracing divides by a factor of 0 instead of checking it
  - select:
      - quantile/**/q:scalar/**/wrt:x/**
      - quantile/**/x:0x0/**
      - quantile/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: "refused on purpose: quantile takes no empty tensor, whichever axis is empty (test_quantile_error in torch's tests)"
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
    reason: "follows squeeze-length/axis-stays: An axis of another length stays as it is."
  - select: std/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select: tensordot/**/y:1x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows contracted-one/broadcast: The 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros."
  - select:
      - trapezoid/**/x:0x*/**/axis:0/**/wrt:x/**
      - trapezoid/**/x:2x0/**/axis:1/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:0x3x4/**
      - unfold_image/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select:
      - unfold_image/**/x:2x0x4/**
      - unfold_image/**/x:2x3x0x5/**/padding:*/**
      - unfold_image/**/x:2x3x4x0/**/stride:2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - unique/**/axis:-1/**
      - unique/along-an-axis/**/x:*x0/**
      - unique/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: "follows empty-slices-equal/raises: No other axis may have length 0."
  - select: unique_consecutive/**/axis:-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - unique_consecutive/**/x:*x0/**/axis:0/**
      - unique_consecutive/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: "follows empty-slices-equal/raises: No other axis may have length 0."
  - select: var/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select: var_mean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select: vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows contracted-one/broadcast: The 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros."
  - select:
      - add/**/float32
      - addcdiv/**/float32
      - addcmul/**/float32
      - addmm/derived.near-misses/**/x:*x0/**
      - addmm/mismatched/**/x:2x4/**
      - addmv/derived.near-misses/**/input:0/**
      - addmv/mismatched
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
      - cdist/**/y:4x0x2/**
      - cdist/derived.near-misses/**/y:0x0/**
      - cholesky_solve/**/x:0x*/**/float32
      - cholesky_solve/**/x:2x3/**/float32
      - cholesky_solve/**/x:3x0x4/**
      - cholesky_solve/mismatched
      - chunk/**/x:0x9/**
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
      - conv3d/**/x:2x0x0x3x3/**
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
      - diff/any-axis/**/axis:0/**
      - diff/derived.near-misses/**/prepend:2x0/**
      - diff/other-ranks/**/x:0x3/**
      - dist/derived.near-misses
      - divide/**/float32
      - dot/mismatched-vectors
      - einsum/**/xs:0x0+3x4/**
      - einsum/invalid/**/wrt:*/**
      - equal/derived.near-misses
      - equal/mismatched
      - fft.fftn/**/x:*x0x*/**
      - fft.hfft/given-length/**/x:2x0/**
      - fft.ifftn/**/x:*x0x*/**
      - fft.irfft/given-length/**/x:2x0/**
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
      - fold/**/x:0x12x30/**
      - fold/any-dimension/**/output_size:5x7/**
      - gcd/derived.near-misses
      - gcd/mismatched
      - getitem/**/x:3x0/**
      - getitem/**/x:3x4/**
      - glu/**/axis:1/**
      - glu/**/x:0/**
      - glu/any-axis/**/x:*x0/**
      - greater/derived.near-misses
      - greater/mismatched
      - greater_equal/derived.near-misses
      - greater_equal/mismatched
      - grid_sample/**/x:2x2x2x2/**
      - grid_sample/**/x:2x2x3x3/**
      - grid_sample/**/x:3x0x4x2/**
      - grid_sample/derived.near-misses/**/x:0x3x4x2/**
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
      - linalg.diagonal/**/x:0x*/**/offset:1/**
      - linalg.diagonal/**/x:2x0/**
      - linalg.eig/derived.near-misses
      - linalg.eigh/derived.near-misses
      - linalg.eigvals/derived.near-misses
      - linalg.eigvalsh/derived.near-misses
      - linalg.householder_product/derived.near-misses/**/tau:0x3/**
      - linalg.inv/derived.near-misses
      - linalg.matrix_exp/derived.near-misses
      - linalg.matrix_norm/any-order/x:0x0/ord:*/**
      - linalg.matrix_norm/any-order/x:0x3/ord:2/float32/wrt:x
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float32/wrt:x
      - linalg.matrix_norm/any-order/x:2x0/ord:1/float32/wrt:x
      - linalg.matrix_norm/batched/**/ord:*/**
      - linalg.matrix_power/derived.near-misses
      - linalg.matrix_rank/**/x:2x3x0/**
      - linalg.matrix_rank/hermitian-not-square/**/x:0x3/**
      - linalg.multi_dot/**/wrt:*/**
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
      - lstm/**/x:*x0/**/weight_ih:20x4/**
      - lstm/**/x:0x*/**/weight_ih:20x4/**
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
      - max_unpool2d/derived.near-misses/**/x:*x0/**
      - max_unpool2d/derived.near-misses/**/x:*x0x*/**
      - maximum/**/float32
      - minimum/**/float32
      - mm/**/x:2x4/**
      - mm/derived.near-misses
      - mm/mismatched-matrices/**/x:2x0/**
      - mse_loss/derived.near-misses
      - mse_loss/mismatch
      - multi_margin_loss/derived.near-misses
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
      - polar/**/float32
      - pow/**/float32
      - prelu/**/x:0x0/**/weight:3/**
      - prelu/**/x:2x0x3/**
      - prelu/wrong-count/**/x:2x3/**
      - remainder/**/float32
      - repeat/derived.near-misses/**/axis:1/**
      - repeat/invalid/**/x:2x3/**
      - rms_norm/**/normalized_shape:3/**
      - rms_norm/**/x:0x3x0/**
      - rms_norm/**/x:2x0x5/**
      - rnn/**/h:3x0/**/float32
      - rnn/**/x:0x*/**/weight_ih:5x4/**
      - rnn/**/x:2x0x4/**/float32
      - rnn/mismatch
      - rnn_cell/**/x:*x0/**
      - scaled_dot_product_attention/**/key:0x0x0x0/**
      - scaled_dot_product_attention/**/query:3x0x4x5/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/derived.near-misses/**/bias:*/**
      - scaled_dot_product_attention/derived.near-misses/**/key:*x0/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**
      - scaled_dot_product_attention/mismatch
      - scatter/derived.near-misses/**/index:0x4/**
      - scatter_add/derived.near-misses/**/index:0x4/**
      - scatter_reduce/derived.near-misses/**/x:0x4x0/**
      - searchsorted/**/x:3/**
      - setitem/**/x:*x0/**/key:...+::2/**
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
      - trapezoid/**/x:0x0/**
      - trapezoid/at-points/x:0x3/points:0x3/axis:0/float32/wrt:x,points
      - trapezoid/at-points/x:2x0/points:0/float32/wrt:x,points
      - trapezoid/derived.near-misses/**/points:*/**
      - trapezoid/mismatch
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
    except:
      - linalg.multi_dot/**/xs:2x0+0+0x2/**
      - linalg.multi_dot/scalar-operand
    tier: smoke
    verdict: unsupported
    reason: a guard of the program refuses these lengths
  - select:
      - clip/**/max:1x0x1/**
      - clip/**/x:2x1/**
      - clip/derived.other-forms/**/wrt:x,min,max/**
      - clip/one-operand-empty
    tier: smoke
    verdict: unsupported
    reason: clip in place cannot broadcast its input
  - select: heaviside/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: heaviside has no derivative
  - select: logsumexp/no-axes
    tier: smoke
    verdict: unsupported
    reason: logsumexp fails on an empty list of axes, also with nothing empty
  - select:
      - adaptive_avg_pool1d/**/x:2x2x2x3/**
      - adaptive_avg_pool1d/**/x:2x2x3/**
      - adaptive_avg_pool2d/**/x:2x2x2x3x3/**
      - adaptive_avg_pool2d/**/x:2x2x3x3/**
      - adaptive_avg_pool3d/**/x:2x2x2x3x3x3/**
      - adaptive_avg_pool3d/**/x:2x2x3x3x3/**
      - adaptive_max_pool2d/**/x:2x2x2x3x3/**
      - adaptive_max_pool2d/**/x:2x2x3x3/**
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
      - fft.fft/**/x:2x3/**
      - fft.fftfreq
      - fft.fftn/**/x:2x3/**
      - fft.hfft/**/x:2x3/**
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
      - full
      - gru/derived.other-forms/**/x:0x3x4/**
      - histogram/**/x:2/**
      - hstack/no-tensors
      - index_put/**/indices:0x0/**
      - interpolate/**/x:2x2x3x3/**
      - interpolate/**/x:2x3x4/**
      - interpolate/**/x:2x3x4x5/**
      - interpolate/any-volume
      - layer_norm/**/normalized_shape:0/**
      - layer_norm/**/weight:0x*/**/wrt:*/**
      - linalg.multi_dot/**/xs:empty/**
      - linspace
      - lp_pool2d/**/kernel_size:6x0/**
      - lstm/derived.other-forms/**/x:0x3x4/**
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
      - scaled_dot_product_attention/masked/**/is_causal:true/**
      - setitem/**/x:0x3/**/value:0x*/**
      - setitem/**/x:2/**
      - setitem/derived.other-forms/**/x:3x4/**
      - setitem/slice/**/key:1:1+.../**
      - split/**/sizes:0,0/**
      - split/other-axes/**/x:2x0x4/**
      - stack/no-tensors
      - tile/**/x:2x3/**
      - tile/**/x:scalar/**
      - topk/**/x:2x4/**
      - topk/**/x:3x4/**
      - unflatten/**/axis:0/**
      - unflatten/**/shape:0x0/**
      - unflatten/**/x:2x3/**
      - unfold/**/x:2x3/**
      - unfold/**/x:2x4/**
      - unfold_image/**/kernel_size:6x0/**
      - unravel_index/**/shape:0/**
      - unravel_index/**/shape:0x*/**
      - unravel_index/derived.other-forms
      - vstack/no-tensors
      - zeros
    tier: smoke
    verdict: unsupported
    reason: no valid call with the same parameters has nothing empty, so the zero would be a constant of the program
  - select:
      - scatter/derived.other-forms
      - scatter_add/derived.other-forms
      - scatter_reduce/**/source:3x2/**
      - scatter_reduce/derived.other-forms/**/x:0x4x3/**
    tier: smoke
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - interp
      - intersect1d
      - nms
      - roi_align
      - scatter_nd
      - segment_reduce
      - setdiff1d
      - setxor1d
      - union1d
      - unique_all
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
      - allclose
      - asarray/**/source:*/**
      - avg_pool1d/no-room
      - avg_pool2d/no-room
      - avg_pool3d/no-room
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x4/**
      - conv1d/no-room
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/no-room
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/no-room
      - conv_transpose1d/derived.other-forms/**/padding:*/**
      - conv_transpose1d/no-room
      - conv_transpose2d/**/padding:5/**
      - conv_transpose3d/**/padding:6/**
      - corrcoef
      - cov
      - ctc_loss
      - from_dlpack
      - getitem/**/key:::-1/**
      - gru/**/weight_ih:15x0/**
      - gru/any-dimension/**/weight_ih:*x0/**
      - histogram/**/bins:2/**
      - histogram/**/bins:3/**
      - histogram/derived.near-misses
      - interpolate/**/x:0x*/**/size:*x0/**/wrt:x/**
      - interpolate/**/x:0x*/**/size:0/**
      - interpolate/**/x:0x3x4x5/**/size:0x8/**
      - interpolate/scaled
      - linalg.cond/**/p:fro/**
      - linalg.cond/**/p:nuc/**
      - linalg.lstsq
      - lp_pool2d/**/kernel_size:6x7/**
      - lstm/**/weight_ih:20x0/**
      - lstm/any-dimension/**/weight_ih:*x0/**
      - max_pool1d/derived.other-forms
      - max_pool1d/no-room
      - max_pool2d/derived.other-forms
      - max_pool2d/no-room
      - max_pool3d/derived.other-forms
      - max_pool3d/no-room
      - rnn/**/weight_ih:*x0/**
      - stft/derived.other-forms
      - unfold_image/**/kernel_size:6x7/**
    tier: smoke
    verdict: unsupported
    reason: the framework cannot build this call with the emptied lengths unknown
  - select: dist/**/p:0/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: the norm of order 0 has no gradient, also with nothing empty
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
  - select: clip/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: torch.clip needs a bound
  - select: count_nonzero/**/keepdims:true/**
    tier: smoke
    verdict: unsupported
    reason: torch.count_nonzero has no keepdim
  - select: take/**/mode:*/**
    tier: smoke
    verdict: unsupported
    reason: torch.take has no mode that wraps or clips
  - select: linalg.trace
    except:
      - linalg.trace/**/x:0x0/**
      - linalg.trace/any-dimension/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: torch.trace takes one matrix, and no offset
  - select: expand_dims/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: unsqueeze adds one axis
