format: 1
backend: torch:compile
version: "2.13.0"
covers: the smoke tier
covered:
  - cases: bundled
    tier: full
    suite: 3
    with: [eager, gradients, layouts]
    select:
      - add/same-shape/*/complex64*
      - dist/any-order/x:0x3/y:0x3/p:inf/float32/wrt:x,y
  - cases: bundled
    tier: quick
    suite: 3
    with: [eager, gradients, layouts]
    select:
      - add/same-shape
      - addmm/empty-inner
      - argmax/matrix
      - concat/rows
      - cross_entropy/mean-of-nothing
      - cumulative_sum/vector
      - index_select/empty-index
      - layer_norm/zero-gradients
      - matmul/matrices
      - max/matrix
      - mean/matrix
      - softmax/axis-of-one
      - sum/matrix
      - take/empty-index
      - take/something-from-nothing
      - var/matrix
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients, layouts]
    select: "*"
entries:
  - select:
      - adaptive_avg_pool1d/**/x:2x0/**
      - adaptive_avg_pool1d/any-dimension/x:2x3x0/output_size:2/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InductorError: LoweringException: ZeroDivisionError: division by zero"
    reason: inductor's adaptive pooling divides by the input's length of 0, where eager mode has a check
  - select:
      - adaptive_avg_pool1d/**/output_size:0/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:*x0x*/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select:
      - adaptive_avg_pool2d/**/x:2x0x3/**
      - adaptive_avg_pool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: compiled, adaptive pooling accepts an image with no rows, and its backward pass segfaults
  - select:
      - adaptive_avg_pool2d/**/x:2x3x0x0/**
      - adaptive_avg_pool2d/any-dimension/x:2x3x4x0/output_size:2x3/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InductorError: LoweringException: ZeroDivisionError: division by zero"
    reason: inductor's adaptive pooling divides by the input's length of 0, where eager mode has a check
  - select:
      - adaptive_avg_pool2d/**/output_size:*x0/**/wrt:x/**
      - adaptive_avg_pool2d/**/output_size:0x*/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:0x0x4x5/**
      - adaptive_avg_pool2d/**/x:2x0x4x5/**/wrt:x/**
      - adaptive_avg_pool2d/any-dimension/x:0x0x0x0/output_size:2x3/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select:
      - adaptive_avg_pool3d/**/output_size:0x*/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:0x0x4x5x6/**
      - adaptive_avg_pool3d/any-dimension/x:0x0x0x0x0/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/any-dimension/x:2x0x4x5x6/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/any-output
      - adaptive_avg_pool3d/nothing-to-nothing
    tier: smoke
    verdict: divergent
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select:
      - adaptive_avg_pool3d/**/x:2x0x3x3/**
      - adaptive_avg_pool3d/**/x:2x3x0x0x6/**
      - adaptive_avg_pool3d/**/x:2x3x0x5x6/**/output_size:2x3x2/**
      - adaptive_avg_pool3d/**/x:2x3x4x0x6/**/output_size:2x3x2/**
      - adaptive_avg_pool3d/**/x:2x3x4x5x0/**/output_size:2x3x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_max_pool2d/**/output_size:0x3/**
      - adaptive_max_pool2d/any-dimension/x:0x0x0x0/output_size:2x3/float32/wrt:x
      - adaptive_max_pool2d/nothing-to-nothing
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes torch.Size([#]) with dimension # being empty') on fake tenso"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_max_pool2d/**/x:0x0x4x5/**
      - adaptive_max_pool2d/**/x:2x0x4x5/**/output_size:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes torch.Size([#]) with dimension # being empty') on fake tenso"
    reason: a check refuses no input or output channels
  - select:
      - adaptive_max_pool2d/**/x:2x2x3x3/**
      - adaptive_max_pool2d/any-output
    tier: smoke
    verdict: divergent
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select:
      - add/same-shape/x:0/y:0/complex64
      - add/same-shape/x:0/y:0/complex64/wrt:x
      - add/same-shape/x:0/y:0/complex64/wrt:x,y
      - add/same-shape/x:0/y:0/complex64/wrt:y
      - add/same-shape/x:0x3/y:0x3/complex64
      - add/same-shape/x:0x3/y:0x3/complex64/wrt:x
      - add/same-shape/x:0x3/y:0x3/complex64/wrt:x,y
      - add/same-shape/x:0x3/y:0x3/complex64/wrt:y
    verdict: unexpected-error
    phase: forward
    error: "InductorError: LoweringException: RuntimeError: self.stride(#) must be # to view <dtype> as <dtype> (different element sizes), but got #"
    reason: inductor adds complex tensors through a real view, and an empty one has strides that cannot be viewed back
  - select:
      - add/same-shape/x:0x0/y:0x0/complex64
      - add/same-shape/x:0x0/y:0x0/complex64/wrt:x
      - add/same-shape/x:0x0/y:0x0/complex64/wrt:x,y
      - add/same-shape/x:0x0/y:0x0/complex64/wrt:y
      - add/same-shape/x:2x0/y:2x0/complex64
      - add/same-shape/x:2x0/y:2x0/complex64/wrt:x
      - add/same-shape/x:2x0/y:2x0/complex64/wrt:x,y
      - add/same-shape/x:2x0/y:2x0/complex64/wrt:y
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: inductor adds complex tensors through a real view, and an empty one has strides that cannot be viewed back
  - select: addmv/**/beta:2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: with an empty matrix the result keeps the added input's shape, so the backward pass cannot be traced
  - select: addmv/**/input:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check that the added input broadcasts to the product, also with nothing empty
  - select:
      - affine_grid/**/theta:0x2x3/**
      - affine_grid/any-dimension
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: ValueError('Expected non-zero, positive output size. Got [#]') on fake tensors"
    reason: affine_grid takes no size of 0, not even for the batch
  - select: all/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: any/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: arange/step-leads-away
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('upper bound and lower bound inconsistent with step sign') on fake tensors"
    reason: torch.arange checks that the step leads towards the end
  - select:
      - avg_pool1d/**/x:*x0/**/kernel_size:2/**
      - avg_pool1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size: (#). Calculated output size: (#). Output size is too small') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool1d/**/x:0x0x6/**
      - avg_pool1d/**/x:0x3/**
      - avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/**/x:0x3x4/**
      - avg_pool2d/any-dimension/**/x:2x0x8x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/any-dimension/**/x:*x0/**
      - avg_pool2d/any-dimension/x:2x3x0x5/kernel_size:2x1/stride:2,1/float32/wrt:x
      - avg_pool2d/no-room
      - avg_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size: (#). Calculated output size: (#). Output size is too small') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x4x5/**
      - avg_pool3d/any-dimension/**/x:2x0x8x5x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError(\"avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has length zero!\") on"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool3d/**/x:2x0x4x5/**
      - avg_pool3d/any-dimension/**/x:*x0/**
      - avg_pool3d/any-dimension/x:2x3x0x5x6/kernel_size:2x1x1/stride:2,1,1/float32/wrt:x
      - avg_pool3d/any-dimension/x:2x3x8x0x6/kernel_size:2x1x1/stride:2,1,1/float32/wrt:x
      - avg_pool3d/no-room
      - avg_pool3d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError(\"avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has length zero!\") on"
      - "TorchRuntimeError: RuntimeError('input image (T: # H: # W: #) smaller than kernel size (kT: # kH: # kW: #)') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - batch_norm/**/x:0x0x4/**
      - batch_norm/**/x:2x4x0/**
      - batch_norm/invalid
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty input skips the checks of its rank and of the per-channel tensors
  - select: batch_norm/**/running_mean:0/**/running_var:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no channels it reads element 0 of the empty weight or bias
  - select:
      - bilinear/**/weight:*x0x*/**/wrt:x,y,weight,bias/**
      - bilinear/**/weight:5x3x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TorchRuntimeError: RuntimeError('cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous') on fake tensors"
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
  - select: block_diag/**/xs:0+3/**
    tier: smoke
    verdict: wrong-value
    phase: backward
    reason: the backward pass skips the row that a vector of length 0 takes up, so later blocks get another row's gradient
  - select:
      - categorical_log_prob/**/weights:0/**
      - categorical_log_prob/**/weights:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: compiled, an index out of range is not checked when there is nothing to read
  - select:
      - channel_shuffle/**/x:0x0x0x0/**
      - channel_shuffle/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: the backward pass shuffles with channels / groups as its groups, which is 0 when there are no channels
  - select: conv1d/**/x:0x2x3/**/weight:3x2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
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
      - conv1d/**/x:*x0/**/weight:0x*/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x4/**
      - conv1d/any-extent
      - conv1d/derived.other-forms/**/x:2x3x3/**
      - conv1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size\") on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv1d/**/x:0x*/**/bias:0/**
      - conv1d/batch-and-channels/**/x:2x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: a check refuses no input or output channels
  - select: conv2d/**/x:0x2x3x3/**/wrt:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select: conv2d/**/x:2x2x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: conv2d/options
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "AssertionError: expected size #==#, stride #==# at dim=#; expected size #==#, stride #==# at dim=#; expected size #==#, stride #==# at dim=#"
    reason: for an empty batch, the weight's gradient has other strides than inductor expects, and its assertion fails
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
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - conv2d/**/x:2x0x3/**
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x3x3x0/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/any-extent
      - conv2d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv2d/derived.other-forms/**/x:2x3x3x3/**
      - conv2d/groups
      - conv2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size\") on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv3d/**/x:0x2x3x3x3/**/wrt:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select: conv3d/**/x:2x2x3x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv3d/**/weight:0x3x0x2x2/**
      - conv3d/**/weight:3x2x2x2x2/**/wrt:*/**
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/any-extent
      - conv3d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv3d/groups
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (# x # x #). Kernel size: (# x # x #). Kernel size can't be greater than actual input size\") on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv3d/**/x:0x*/**/bias:0/**
      - conv3d/batch-and-channels/**/x:2x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - conv3d/**/x:0x3x3x3/**/weight:3x0x2x2x2/**
      - conv3d/**/x:2x0x3x3x3/**/wrt:*/**
      - conv3d/derived.other-forms/**/x:0x0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select: conv_transpose1d/**/x:0x2x3/**/wrt:*/**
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
      - conv_transpose1d/**/padding:*/**
      - conv_transpose1d/**/weight:2x3x2/**/wrt:x,weight/**
      - conv_transpose1d/**/x:*x0/**/weight:0x*/**
      - conv_transpose1d/any-extent
      - conv_transpose1d/derived.other-forms/**/x:2x0x3/**
      - conv_transpose1d/derived.other-forms/x:2x3x0/weight:3x0x2/bias:0/float32/wrt:x,weight,bias
      - conv_transpose1d/stride-past-filter
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size per channel: [#]. Calculated output size per channel: [#]. Output size is too small') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose1d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose1d/batch-and-channels/**/x:2x0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: a check refuses no input or output channels
  - select: conv_transpose2d/**/x:0x2x2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Trying to create tensor with negative dimension #: [#]') on fake tensors"
    reason: the meta kernel does not check an output length below 0, and fails as it makes the tensor
  - select:
      - conv_transpose2d/**/x:0x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select: conv_transpose2d/**/x:2x2x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: conv_transpose2d/**/x:2x3x3x3/**/bias:0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose2d/groups
      - conv_transpose2d/options
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "AssertionError: expected size #==#, stride #==# at dim=#; expected size #==#, stride #==# at dim=#; expected size #==#, stride #==# at dim=#"
    reason: for an empty batch, the weight's gradient has other strides than inductor expects, and its assertion fails
  - select:
      - conv_transpose2d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose2d/batch-and-channels/**/x:2x0x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose2d/**/x:2x0x0x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x2x0/**
      - conv_transpose2d/**/x:2x3x0x3/**
      - conv_transpose2d/any-extent
      - conv_transpose2d/derived.other-forms/**/x:2x0x3x3/**
      - conv_transpose2d/derived.other-forms/**/x:2x2x2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size per channel: [#]. Calculated output size per channel: [#]. Output size is too small') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv_transpose2d/no-room
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: Given input size per channel: (# x #). Calculated output size per channel: (# x #). Output size is too small"
    reason: "refused on purpose: sampling and convolution take and give no depth, height or width of 0 (the checks in their kernels)"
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
      - conv_transpose3d/**/padding:*/**
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/**/x:2x3x0x3x3/**
      - conv_transpose3d/**/x:2x3x3x0x3/**
      - conv_transpose3d/**/x:2x3x3x3x0/**
      - conv_transpose3d/any-extent
      - conv_transpose3d/derived.other-forms/**/x:2x0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given input size per channel: (# x # x #). Calculated output size per channel: (# x # x #). Output size is too small"
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size per channel: [#]. Calculated output size per channel: [#]. Output size is too small') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose3d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose3d/batch-and-channels/**/x:2x0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: a check refuses no input or output channels
  - select: count_nonzero/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: dist/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity') on fake tensors"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: dist/any-order/x:0x3/y:0x3/p:inf/float32/wrt:x,y
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity') on fake tensors"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - embedding/**/index:2=0,3/**
      - embedding/any-dimension/index:scalar/weight:0x0/float32/wrt:weight
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: compiled, an index out of range is not checked when there is nothing to read
  - select: embedding_bag/**/index:4/**/wrt:weight/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: with indices but no offsets, and so no bags, the backward pass crashes
  - select:
      - embedding_bag/**/index:*x0/**/weight:4x5/**
      - embedding_bag/any-dimension/**/index:*x0/**
      - embedding_bag/derived.other-forms/**/index:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TorchRuntimeError: RuntimeError('step must be nonzero') on fake tensors"
    reason: bags of length 0 get their offsets from a range with a step of 0, which raises
  - select: fake_quantize/any-dimension/**/scale:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TorchRuntimeError: RuntimeError(\"min(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument.\") on fake tensors"
    reason: the range of the zero points is checked through their minimum, and with no channels there is none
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
  - select:
      - fft.fftn/**/x:0x0x0/**
      - fft.fftn/batched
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
  - select:
      - fft.ifftn/**/x:0x0x0/**
      - fft.ifftn/batched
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
  - select:
      - fft.irfftn/**/x:0x0x0/**
      - fft.irfftn/batched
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
  - select:
      - fold/**/output_size:0x5/**/wrt:x/**
      - fold/**/x:4x0/**
      - fold/any-dimension/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)') on fake tensors"
      - "TorchRuntimeError: RuntimeError('output_size should be greater than zero, but got [#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fold/**/x:*x0x*/**/output_size:5x7/**
      - fold/**/x:0x12/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool2d/**/x:0x0x4x5/**
      - fractional_max_pool2d/**/x:0x4x5/**
      - fractional_max_pool2d/**/x:2x0x4x5/**/output_size:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('fractional_max_pool2d: Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # empty') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool2d/derived.other-forms/**/x:*x0x*/**
      - fractional_max_pool2d/derived.other-forms/**/x:2x2x4x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('fractional_max_pool2d: Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # empty') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fractional_max_pool3d/**/x:0x0x4x4x5/**
      - fractional_max_pool3d/any-dimension/**/x:2x0x4x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty.') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool3d/derived.other-forms/**/output_size:0x2x3/**
      - fractional_max_pool3d/derived.other-forms/x:0x3x0x4x5/output_size:2x2x3/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty.') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - gather/**/x:3x4/**
      - gather/derived.near-misses
    tier: smoke
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select: grid_sample/derived.near-misses/**/grid:*x0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with an empty input or grid the meta kernel skips checks that the CPU makes
  - select:
      - grid_sample/**/grid:1x2x3x2/**
      - grid_sample/images/**/x:2x3x0x2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InductorError: LoweringException: IndexError: index is out of bounds for dimension with size #"
    reason: inductor indexes an image with no pixels, where eager mode has a check
  - select:
      - grid_sample/**/grid:1x1x1x2x3/**
      - grid_sample/**/x:0x3x0x2x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('grid_sampler(#): expected input to have non-empty spatial dimensions, but input has sizes torch.Size([#]) with dimension # being empty') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - grid_sample/**/x:0x0x0x2/**
      - grid_sample/**/x:0x0x2x0/**
      - grid_sample/**/x:1x2x2x0/**/grid:1x2x0x2/**
      - grid_sample/**/x:2x0x0x2/**
      - grid_sample/**/x:2x3x0x2/**/grid:*x0x*/**
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: grid_sampler(#): expected input to have non-empty spatial dimensions, but input has sizes [#] with dimension # being empty"
    reason: "refused on purpose: sampling and convolution take and give no depth, height or width of 0 (the checks in their kernels)"
  - select:
      - group_norm/**/x:*x0/**/weight:*/**
      - group_norm/**/x:2x0x4/**
      - group_norm/**/x:2x6x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: the decomposed backward pass divides by the size of an empty group
  - select:
      - histogram/**/weights:2x0x2/**
      - histogram/derived.near-misses/**/weights:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: empty weights are accepted whatever the shape of the empty input
  - select:
      - histogram/**/weights:0x0/**
      - histogram/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: weights of another rank than the input's are accepted, also with one element
  - select: index_add/**/index:1=2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select: index_fill/invalid/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select:
      - instance_norm/**/x:2x0x3/**
      - instance_norm/**/x:2x2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty input skips the checks of its rank and of the per-channel tensors
  - select:
      - instance_norm/**/x:*x0x*/**/weight:0/**
      - instance_norm/**/x:0x*/**/wrt:x,weight,bias/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select: interpolate/**/x:2x3x0x5/**/mode:area/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: compiled, adaptive pooling accepts an image with no rows, and its backward pass segfaults
  - select:
      - interpolate/images/x:2x3x0x5/size:2x8/float32/wrt:x
      - interpolate/images/x:2x3x4x0/size:2x8/float32/wrt:x
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the meta kernel samples from an extent of 0, which the CPU refuses
  - select:
      - interpolate/**/size:*x0/**/wrt:x/**
      - interpolate/**/size:0/**
      - interpolate/any-size
      - interpolate/scaled
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TorchRuntimeError: ZeroDivisionError('division by zero') on fake tensors"
    reason: on meta tensors an output length of 0 is divided by, where the CPU refuses it with a check
  - select:
      - interpolate/**/x:*x0/**/size:2x8/**/mode:area/**
      - interpolate/**/x:2x3x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InductorError: LoweringException: ZeroDivisionError: division by zero"
    reason: inductor's adaptive pooling divides by the input's length of 0, where eager mode has a check
  - select: interpolate/**/size:0x8/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: "refused on purpose: adaptive pooling has no backward pass if any length but the batch's is 0 (test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py)"
  - select: istft/**/wrt:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('istft input tensor cannot be empty') on fake tensors"
    reason: "refused on purpose: istft takes no empty tensor (the check in its kernel)"
  - select:
      - linalg.cond/**/p:-2/**
      - linalg.cond/**/p:2/**
      - linalg.cond/**/p:nuc/**
      - linalg.cond/**/x:*x0x*/**
      - linalg.cond/**/x:0x3x3/**
      - linalg.cond/rectangular
      - linalg.cond/two-batch-dimensions
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: the result for an empty input is made afresh, detached from the graph
  - select: linalg.householder_product/any-dimension
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select: linalg.lu_unpack/**/x:0x2/**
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
      - linalg.lu_unpack/**/x:5x2/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: bad-control
    or:
      - missing-error
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.matrix_norm/**/ord:1/**
      - linalg.matrix_norm/**/ord:2/**
      - linalg.matrix_norm/**/ord:inf/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: orders 1, 2 and inf of nothing return fresh zeros, detached from the graph
  - select: linalg.matrix_rank/hermitian-not-square
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select: linalg.ormqr/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select: linalg.pinv/hermitian-not-square
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select: linalg.vector_norm/**/ord:*/**
    except: linalg.vector_norm/**/ord:-inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity') on fake tensors"
      - "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the # norm on the dimension # because this dimension is empty and the operation does not have an identity') on fake tensors"
      - "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity') on fake tensors"
      - "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity') on fake tensors"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: linalg.vector_norm/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: logsumexp/no-axes
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an empty list of axes, which the CPU refuses, gives a length of 1 on every axis, also with nothing empty
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/**/x:*x0/**/wrt:x/**
      - lp_pool2d/**/x:2x0x4/**
      - lp_pool2d/**/x:2x3x0x5/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size: (#). Calculated output size: (#x-#x-#). Output size is too small') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/**/x:0x3x4/**
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
    reason: a check refuses no input or output channels
  - select: max/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('reducing over zero-size dimension for reduction operation without identity') on fake tensors"
    reason: an empty list of axes means every axis
  - select:
      - max_pool1d/**/x:*x0/**/stride:*/**
      - max_pool1d/derived.other-forms
      - max_pool1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('max_pool1d(#) Invalid computed output size: #') on fake tensors"
      - "TorchRuntimeError: RuntimeError('max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool1d/**/x:0x0x6/**
      - max_pool1d/**/x:0x3/**
      - max_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - max_pool2d/**/x:*x0/**/kernel_size:2x1/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0x5/**
      - max_pool2d/derived.other-forms
      - max_pool2d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given input size: (#). Calculated output size: (#). Output size is too small') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool2d/**/x:0x0x6x6/**
      - max_pool2d/**/x:0x3x4/**
      - max_pool2d/any-dimension/**/x:2x0x8x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - max_pool3d/**/x:*x0/**/kernel_size:2x1x1/**
      - max_pool3d/**/x:2x0x4x5/**
      - max_pool3d/**/x:2x3x0x5x6/**
      - max_pool3d/**/x:2x3x8x0x6/**
      - max_pool3d/derived.other-forms
      - max_pool3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError(\"max_pool3d_with_indices(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has lengt"
      - "TorchRuntimeError: RuntimeError('Given input size: (#). Calculated output size: (#). Output size is too small') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool3d/**/x:0x0x6x6x6/**
      - max_pool3d/**/x:0x3x4x5/**
      - max_pool3d/any-dimension/**/x:2x0x8x5x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError(\"max_pool3d_with_indices(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has lengt"
    reason: a check refuses no input or output channels
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty.') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool1d/any-dimension/**/x:2x0x4/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty.') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty.') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool2d/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty.') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - max_unpool3d/any-dimension/**/x:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_unpooling3d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty.') on fake tensors"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool3d/any-dimension/**/x:2x0x4x1x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('max_unpooling3d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty.') on fake tensors"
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
    error: "TorchRuntimeError: RuntimeError('reducing over zero-size dimension for reduction operation without identity') on fake tensors"
    reason: an empty list of axes means every axis
  - select: mse_loss/**/wrt:*/**
    except: mse_loss/**/reduction:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: the decomposed backward pass of the mean divides by an element count of 0
  - select: multi_head_attention/**/query:3x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with no keys, a batch of keys that is not the query's is accepted
  - select: multi_margin_loss/**/x:0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected non-empty vector or matrix with optional #-dim batch size, but got: torch.Size([#])') on fake tensors"
    reason: a margin loss needs a class, even for an empty batch
  - select:
      - multilabel_margin_loss/**/x:*x0/**
      - multilabel_margin_loss/derived.near-misses
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: compiled, the loss is not the one that eager mode gives, also with nothing empty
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
    error: "TorchRuntimeError: RuntimeError('quantile(#) input tensor must be non-empty') on fake tensors"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select: nll_loss/all-ignored
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: kernel, <path>:#, index out of bounds: # <= tmp6 < #L"
    reason: compiled, an ignored target is looked up as class 0, which scores with no classes lack
  - select: normalize/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity') on fake tensors"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: pad/**/mode:reflect/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: torch.Size([#])') on fake tensors"
    reason: reflect and replicate check that only the batch axis is empty
  - select: pairwise_distance/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity') on fake tensors"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - pixel_unshuffle/**/x:0x3x8/**
      - pixel_unshuffle/**/x:2x3x9x0/**
      - pixel_unshuffle/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the meta kernel accepts an empty input whose lengths the factor does not divide
  - select:
      - quantile/**/q:scalar/**/wrt:x/**
      - quantile/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('quantile(#) input tensor must be non-empty') on fake tensors"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select: repeat/along-an-axis/**/x:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "InductorError: LoweringException: IndexError: index is out of bounds for dimension with size #"
    reason: inductor refuses to index an empty axis, even with no indices
  - select: roll/**/shift:1,1,1/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty input returns early, before its shifts and axes are checked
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
      - scaled_dot_product_attention/**/query:3x3x4x5/**
      - scaled_dot_product_attention/derived.near-misses/**/query:*x0x*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with an empty operand, mismatched features, key counts, batches and masks are accepted
  - select:
      - scatter/**/index:0x0x4/**
      - scatter/**/x:3x2/**
      - scatter/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_add/**/index:0x0x4/**
      - scatter_add/**/x:3x2/**
      - scatter_add/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_reduce/**/x:5/**/index:2x0/**
      - scatter_reduce/derived.near-misses/**/index:0x*/**
      - scatter_reduce/derived.near-misses/**/x:3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select: smooth_l1_loss/**/wrt:*/**
    except:
      - smooth_l1_loss/**/reduction:*/**
      - smooth_l1_loss/beta
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: the decomposed backward pass of the mean divides by an element count of 0
  - select:
      - squeeze/derived.near-misses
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
  - select: stft/any-dimension/**/x:0x6/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - stft/**/x:*x0/**/wrt:*/**
      - stft/**/x:0/**/wrt:*/**
      - stft/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('stft expected # < n_fft <= #, but got n_fft=#') on fake tensors"
    reason: a check refuses a signal that gives no frame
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
  - select:
      - trapezoid/**/x:0x*/**/axis:0/**/wrt:*/**
      - trapezoid/at-points/**/points:0/**
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select: trapezoid/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the number of points is not checked when there are no samples
  - select:
      - unfold_image/**/kernel_size:6x7/**
      - unfold_image/**/x:*x0/**/wrt:x/**
      - unfold_image/**/x:2x0x4/**
      - unfold_image/**/x:2x3x0x5/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given an input with spatial size (#), kernel_size=[#], dilation=[#], padding=[#], stride=[#], the calculated shape of the array of sliding blocks is (#), but its compo"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:0x3x4/**
      - unfold_image/any-dimension/**/x:2x0x4x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)') on fake tensors"
    reason: a check refuses no input or output channels
  - select:
      - unique/**/axis:0/**
      - unique/**/x:0x2x0x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: a check refuses any other axis of length 0
  - select:
      - unique_consecutive/**/axis:0/**
      - unique_consecutive/**/x:0x2x0x2/**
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
  - select:
      - var_mean/**/keepdims:true/**
      - var_mean/any-axis/x:0x0x0/float32/wrt:x
      - var_mean/any-axis/x:2x0x4/float32/wrt:x
      - var_mean/any-axis/x:2x3x0/float32/wrt:x
      - var_mean/correction
      - var_mean/no-axes
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: compiled, the mean of nothing is 0, where eager mode gives NaN
    link: https://github.com/pytorch/pytorch/issues/197108
  - select: vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select: from_dlpack
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Attempted to call function marked as skipped"
  - select:
      - adaptive_softmax_loss
      - bidirectional_lstm/**/weight_ih:20x4/**
      - gru/**/weight_ih:15x4/**
      - gru/mismatch
      - gru_cell
      - lstm/**/weight_ih:20x4/**
      - lstm_cell
      - rnn/**/weight_ih:5x4/**
      - rnn/mismatch
      - rnn_cell
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Attempted to use `torch.nn.Parameter()` constructor with Dynamo"
  - select:
      - sparse.mask
      - sparse.sampled_addmm
      - sparse.softmax
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Attempted to wrap sparse Tensor with VariableTracker"
  - select:
      - allclose
      - corrcoef/any-shape
      - cov/any-shape
      - cov/weighted
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Data dependent operator"
  - select: segment_reduce
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Data-dependent branching"
  - select:
      - ctc_loss
      - linalg.lstsq
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Dynamic shape operator"
  - select: poisson_kl
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Failed to trace builtin operator"
  - select:
      - bidirectional_lstm/**/x:*x0/**
      - gru/**/weight_ih:*x0/**
      - lstm/**/weight_ih:*x0/**
      - rnn/**/weight_ih:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Observed exception"
  - select: asarray/**/source:list/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Tensor.tolist() with non-integer tensor"
  - select:
      - binomial_entropy
      - corrcoef/bad-rank
      - cov/bad-rank
      - cov/mismatch
      - linalg.trace/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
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
  - select: eye/**/n_cols:3/**
    tier: smoke
    verdict: unsupported
    reason: torch.eye takes no offset
  - select: linspace/**/endpoint:false/**
    tier: smoke
    verdict: unsupported
    reason: torch.linspace always includes its end
  - select:
      - take/empty-index/**/mode:*/**
      - take/something-from-nothing/**/mode:*/**
    tier: quick
    verdict: unsupported
    reason: torch.take has no mode that wraps or clips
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
  - select:
      - unique/**/axis:-1/**
      - unique/**/x:2x2x0x2/**
      - unique/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: expected size 2==2, stride 1==2 at dim=0; expected size 2==2, stride 2==1 at dim=1"
  - select:
      - unique_consecutive/**/x:2x2x0x2/**
      - unique_consecutive/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: expected size 2==2, stride 2==4 at dim=0; expected size 2==2, stride 4==2 at dim=1"
  - select: unique_consecutive/**/axis:-1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: wrong number of dimensions2 for op: torch.ops.aten.unique_consecutive.default"
  - select:
      - affine_grid/**/size:2x0x0x5/**
      - dist/**/p:0/**/wrt:x,y/**
      - heaviside/**/wrt:x,y/**
      - index_put/**/x:0x3/**
      - linalg.cond/**/p:-1/**
      - linalg.cond/**/p:-inf/**
      - linalg.cond/**/p:1/**
      - linalg.cond/**/p:inf/**
      - linalg.cond/**/x:0x0/**/p:fro/**
      - nanmean/no-axes
      - nansum/no-axes
      - scatter/derived.other-forms
      - scatter_add/derived.other-forms
      - scatter_reduce/**/source:3x2/**
      - scatter_reduce/**/x:0x4x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: BackendCompilerFailed: backend='inductor' raised:"
  - select:
      - getitem/**/key:::-1/**
      - setitem/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: TorchRuntimeError: ValueError('step must be greater than zero') on fake tensors"
