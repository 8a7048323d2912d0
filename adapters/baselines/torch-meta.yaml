format: 1
backend: torch:meta
version: "2.13.0"
covers: the quick tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    with: [gradients, layouts]
    select: "*"
entries:
  - select:
      - adaptive_avg_pool1d/**/output_size:0/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:*x0x*/**/output_size:2/**/wrt:x/**
    tier: quick
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, torch.Size([#]) with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool2d/**/output_size:*x0/**/wrt:x/**
      - adaptive_avg_pool2d/**/output_size:0x*/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:0x0x4x5/**
      - adaptive_avg_pool2d/any-dimension/x:0x0x0x0/output_size:2x3/float32/wrt:x
      - adaptive_avg_pool2d/any-dimension/x:2x0x4x5/output_size:2x3/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, torch.Size([#]) with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool3d/**/output_size:0x*/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:0x0x4x5x6/**
      - adaptive_avg_pool3d/**/x:2x2x3x3x3/**/wrt:x/**
      - adaptive_avg_pool3d/any-dimension/x:0x0x0x0x0/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/any-dimension/x:2x0x4x5x6/output_size:2x3x2/float32/wrt:x
      - adaptive_avg_pool3d/nothing-to-nothing
    tier: quick
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes torch.Size([#]) with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_max_pool2d/**/output_size:0x3/**
      - adaptive_max_pool2d/**/x:0x0x3/**
      - adaptive_max_pool2d/any-dimension/x:0x0x0x0/**
      - adaptive_max_pool2d/nothing-to-nothing
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes torch.Size([#]) with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_max_pool2d/**/x:0x0x4x5/**
      - adaptive_max_pool2d/any-dimension/**/x:2x0x4x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes torch.Size([#]) with dimension # being empty"
    reason: a check refuses no input or output channels
  - select:
      - adaptive_max_pool2d/**/x:2x2x3x3/**/wrt:x/**
      - adaptive_max_pool2d/**/x:2x3x3/**
      - adaptive_max_pool2d/any-output/**/output_size:0x*/**/wrt:x/**
    tier: quick
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes torch.Size([#]) with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - addmm/derived.near-misses/**/input:2x3/**/y:*x0/**
      - addmm/derived.near-misses/**/x:0x4/**/y:4x3/**
      - addmm/derived.near-misses/**/x:2x4/**/y:4x3/**
      - addmm/derived.near-misses/input:2x3/x:0x0/y:0x3/beta:0/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check that the added input broadcasts to the product, also with nothing empty
  - select:
      - addmv/**/x:0x*/**/alpha:0.5/**/beta:2/**
      - addmv/derived.left-out/**/x:0x*/**/alpha:0.5/**
      - addmv/derived.left-out/**/x:0x*/**/beta:2/**
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: with an empty matrix and a beta other than 0, the result has the shape of the input, which is not broadcast
  - select:
      - addmv/derived.near-misses/**/x:2x3/**/y:3/**
      - addmv/derived.near-misses/input:0x*/**
      - addmv/derived.near-misses/input:2/x:0x0/y:0/beta:0/float32
      - addmv/derived.near-misses/input:2/x:0x3/y:3/beta:0/float32
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check that the added input broadcasts to the product, also with nothing empty
  - select: addmv/mismatched/**/x:0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check that the added input broadcasts to the product, also with nothing empty
  - select:
      - affine_grid/**/theta:0x2x3/**
      - affine_grid/any-dimension
      - affine_grid/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: Expected non-zero, positive output size. Got [#]"
    reason: affine_grid takes no size of 0, not even for the batch
  - select:
      - arange/**/start:1/**
      - arange/**/stop:2/**
      - arange/derived.left-out/**/step:*/**
      - arange/step-leads-away
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: upper bound and lower bound inconsistent with step sign"
    reason: torch.arange checks that the step leads towards the end
  - select:
      - argsort/bad-axis
      - argsort/derived.near-misses
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the axis, also with nothing empty
  - select:
      - avg_pool1d/**/x:*x0/**/kernel_size:2/**
      - avg_pool1d/**/x:*x0/**/kernel_size:3/**
      - avg_pool1d/no-room
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool1d/**/x:*x0x*/**/kernel_size:3/**
      - avg_pool1d/**/x:0x3/**/kernel_size:2/**
      - avg_pool1d/**/x:2x0x4/**
      - avg_pool1d/any-dimension/x:2x0x8/**
      - avg_pool1d/derived.left-out/**/x:2x0x8/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool2d/**/x:*x0/**/kernel_size:2x1/**
      - avg_pool2d/**/x:*x0/**/kernel_size:2x2/**
      - avg_pool2d/**/x:*x0/**/kernel_size:3x3/**
      - avg_pool2d/**/x:0x0x0x4/**
      - avg_pool2d/**/x:2x0x4/**
      - avg_pool2d/**/x:2x2x0x4/**
      - avg_pool2d/**/x:2x3x0x4/**
      - avg_pool2d/**/x:2x3x0x5/**/wrt:x/**
      - avg_pool2d/any-dimension/x:2x3x0x5/**
      - avg_pool2d/average-of-padding
      - avg_pool2d/derived.left-out/x:0x2x0x4/**
      - avg_pool2d/derived.left-out/x:1x2x0x2/kernel_size:2x2/float32/wrt:x
      - avg_pool2d/no-room
      - avg_pool2d/padding-alone/**/x:*x0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/**/x:0x3x4/**/kernel_size:2x2/**
      - avg_pool2d/**/x:2x0x4x4/**
      - avg_pool2d/**/x:2x0x6x6/**
      - avg_pool2d/any-dimension/x:2x0x8x5/**
      - avg_pool2d/derived.left-out/x:2x0x8x5/kernel_size:2x1/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
    reason: a check refuses no input or output channels
  - select:
      - avg_pool3d/**/x:*x0/**/kernel_size:2x1x1/**
      - avg_pool3d/**/x:*x0/**/kernel_size:2x2x2/**
      - avg_pool3d/**/x:*x0/**/kernel_size:3x3x3/**
      - avg_pool3d/**/x:*x0x*/**/kernel_size:2x2x2/**/float32
      - avg_pool3d/any-dimension/**/x:*x0x*/**/float32
      - avg_pool3d/any-dimension/**/x:*x0x*/**/wrt:x/**
      - avg_pool3d/average-of-padding
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x1x1/**
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x2x2/**
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:3x3x3/**
      - avg_pool3d/no-room
      - avg_pool3d/padding-alone/**/x:*x0x*/**
      - avg_pool3d/padding-not-counted/**/x:*x0x*/**/wrt:x/**
      - avg_pool3d/strided-nothing
      - avg_pool3d/unbatched/**/x:*x0x*/**
    except:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:2x0x4x4x4/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - avg_pool3d/**/x:2x0x8x5x6/**
      - avg_pool3d/derived.left-out/**/kernel_size:3x3x3/**/ceil_mode:true/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has length zero!"
      - "RuntimeError: input image (T: # H: # W: #) smaller than kernel size (kT: # kH: # kW: #)"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x4x5/**/kernel_size:2x2x2/**
      - avg_pool3d/**/x:2x0x4x4x4/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - avg_pool3d/any-dimension/x:2x0x8x5x6/**
      - avg_pool3d/derived.left-out/**/x:2x0x8x5x6/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has length zero!"
    reason: a check refuses no input or output channels
  - select:
      - batch_norm/**/running_mean:scalar/**
      - batch_norm/**/running_var:scalar/**
      - batch_norm/**/x:2x4x0/**
      - batch_norm/**/x:scalar/**
      - batch_norm/derived.left-out/**/float32
      - batch_norm/derived.near-misses/x:*x0x*/**
      - batch_norm/derived.near-misses/x:0x2x3x4/running_mean:3/running_var:3/weight:3/bias:3/momentum:0.25/eps:0.0009765625/float32
      - batch_norm/invalid
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips the checks of its rank and of the per-channel tensors
  - select:
      - batch_norm/**/bias:0/**/wrt:*/**
      - batch_norm/**/x:*x0/**/weight:0/**
      - batch_norm/**/x:*x0x*/**/weight:0/**
      - batch_norm/optional-inputs/**/bias:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no channels it reads element 0 of the empty weight or bias
  - select: bidirectional_lstm/**/x:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: a check refuses a hidden size of 0
  - select: bidirectional_lstm/any-dimension/**/x:0x3x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: a check refuses a sequence with no time steps
  - select:
      - bilinear/**/weight:*x0x*/**/float32/**/wrt:*/**
      - bilinear/**/y:2x0/**/wrt:x,y,weight/**
      - bilinear/any-dimension/**/x:*x0/**
      - bilinear/bias-alone
      - bilinear/no-bias/**/weight:*x0x*/**
      - bilinear/no-bias/**/y:2x0/**
      - bilinear/other-ranks/**/weight:*x0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an input with no features is reshaped to [-1, 0], which is ambiguous, so the call raises instead of giving the bias
  - select: bitcast/**/x:*x0/**/to:int64/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: self.stride(#) must be divisible by # to view <dtype> as <dtype> (different element sizes), but got #"
    reason: a new tensor whose last axis is empty has strides of 1, which a view as a wider dtype refuses
  - select:
      - broadcast_to/**/shape:-2x0/**
      - broadcast_to/**/shape:-2x0x3x2/**
      - broadcast_to/**/shape:-2x0x5x6x2/**
      - broadcast_to/**/shape:0x-2/**
      - broadcast_to/derived.near-misses/**/x:0x1x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: beside a length of 0, a length of -2 is accepted and becomes part of the shape
  - select:
      - bucketize/boundaries-not-flat
      - bucketize/derived.near-misses
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the rank of the sorted sequence, also with nothing empty
  - select:
      - channel_shuffle/**/x:2x0x4x5/**/wrt:x/**
      - channel_shuffle/any-dimension/x:0x0x0x0/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Number of groups to divide channels in must be positive. Value of groups:#"
    reason: the backward pass shuffles with channels / groups as its groups, which is 0 when there are no channels
  - select: concat/**/xs:0+0/**/axis:*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the axis is not checked when every tensor has shape [0]
  - select:
      - concat/**/xs:0+2x3/**
      - concat/derived.left-out/**/xs:0x0+0/**
      - concat/derived.left-out/**/xs:2x3+0/**
      - concat/derived.near-misses/**/xs:0x0+0/**
      - concat/empty-vector-beside-a-matrix/**/xs:2x3+0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch.cat documents that a tensor of shape [0] joins any rank
  - select: conv1d/derived.near-misses/**/weight:*x0x*/**/groups:*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select:
      - conv1d/**/dilation:0/**
      - conv1d/**/weight:0x3x2/**/bias:4/**
      - conv1d/**/weight:3x2x2x2/**
      - conv1d/**/weight:4x3x2/**/bias:0/**
      - conv1d/derived.near-misses/**/dilation:*/**
      - conv1d/derived.near-misses/x:2x0x3/weight:0x0x2/bias:4/float32
      - conv1d/invalid/**/bias:*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv1d/**/weight:*x0x*/**/bias:8/**
      - conv1d/**/weight:4x0x1/**
      - conv1d/**/weight:4x0x2/**/wrt:*/**
      - conv1d/**/x:1x0x3/**
      - conv1d/**/x:2x0x3/**/wrt:*/**
      - conv1d/batch-and-channels/**/x:2x0x3/**
      - conv1d/derived.left-out/x:0x3/weight:3x0x2/float32/wrt:x,weight
      - conv1d/derived.more-dtypes
      - conv1d/options/**/x:2x0x4/**
      - conv1d/unbatched/**/weight:3x0x2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv1d/**/weight:0x3x6/**
      - conv1d/**/x:*x0/**/weight:3x2x1/**/wrt:x,weight/**
      - conv1d/**/x:*x0/**/weight:3x2x3/**
      - conv1d/**/x:0x2x1/**
      - conv1d/**/x:1x1x1/**
      - conv1d/**/x:2x2x1/**
      - conv1d/**/x:2x3x0/**/weight:0x*/**
      - conv1d/any-extent/**/x:*x0/**/weight:3x2x1/**
      - conv1d/derived.left-out/**/x:*x0/**/bias:3/**
      - conv1d/derived.left-out/**/x:2x0/**
      - conv1d/derived.left-out/x:2x2x0/weight:2x1x2/groups:2/float32/wrt:x,weight
      - conv1d/derived.other-forms/**/x:2x0/**
      - conv1d/derived.other-forms/**/x:2x0x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv2d/**/groups:4/**
      - conv2d/**/x:2x0x3x3/**/groups:5/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select:
      - conv2d/**/dilation:0/**
      - conv2d/**/weight:0x3x2x2/**/bias:4/**
      - conv2d/**/weight:3x2x2x2x2/**
      - conv2d/**/weight:4x3x2x2/**/bias:0/**
      - conv2d/derived.near-misses/**/dilation:*/**
      - conv2d/derived.near-misses/x:2x0x3x3/weight:0x0x2x2/bias:4/float32
      - conv2d/invalid/**/bias:*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv2d/**/weight:1x1x3x3/**
      - conv2d/**/x:*x0/**/weight:3x2x1x1/**/wrt:*/**
      - conv2d/**/x:*x0/**/weight:3x2x3x3/**
      - conv2d/**/x:*x0x*/**/weight:3x2x1x1/**/wrt:*/**
      - conv2d/**/x:*x0x*/**/weight:3x2x3x3/**
      - conv2d/**/x:0x2x1x3/**
      - conv2d/**/x:0x2x3x1/**
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x2x1x3/**
      - conv2d/**/x:2x2x1x4/**
      - conv2d/**/x:2x2x3x1/**
      - conv2d/**/x:2x3x0x3/**
      - conv2d/**/x:2x3x3x0/**/weight:0x*/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/any-extent/**/x:*x0/**/weight:3x2x1x1/**
      - conv2d/any-extent/**/x:*x0x*/**/weight:3x2x1x1/**
      - conv2d/depthwise/**/x:*x0/**/weight:10x1x2x1/**
      - conv2d/derived.left-out/**/x:*x0/**/weight:2x1x2x2/**/wrt:*/**
      - conv2d/derived.left-out/**/x:*x0/**/wrt:x,weight,bias/**
      - conv2d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv2d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2/**/wrt:*/**
      - conv2d/derived.left-out/**/x:2x0x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv2d/**/weight:4x0x2x2/**/wrt:*/**
      - conv2d/**/weight:8x0x2x2/**
      - conv2d/**/x:1x0x3x3/**
      - conv2d/**/x:2x0x3x3/**/wrt:*/**
      - conv2d/**/x:2x0x4x4/**
      - conv2d/batch-and-channels/**/x:2x0x3x3/**
      - conv2d/derived.left-out/x:0x3x3/weight:3x0x2x2/float32/wrt:x,weight
      - conv2d/derived.more-dtypes
      - conv2d/unbatched/**/weight:3x0x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select: conv2d/depthwise/**/x:0x2x1x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
    reason: a check refuses no input or output channels
  - select:
      - conv3d/**/groups:5/**
      - conv3d/**/x:2x0x3x3x3/**/groups:6/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select:
      - conv3d/**/dilation:0/**
      - conv3d/**/weight:0x3x2x2x2/**/bias:4/**
      - conv3d/**/weight:3x2x2x2x2x2/**
      - conv3d/**/weight:4x3x2x2x2/**/bias:0/**
      - conv3d/derived.near-misses/**/dilation:*/**
      - conv3d/derived.near-misses/x:2x0x3x3x3/weight:0x0x2x2x2/bias:4/float32
      - conv3d/invalid/**/bias:*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv3d/**/weight:1x1x3x3x3/**
      - conv3d/**/x:*x0/**/weight:3x2x3x3x3/**
      - conv3d/**/x:*x0x*/**/weight:0x3x2x2x2/**
      - conv3d/**/x:*x0x*/**/weight:3x2x3x3x3/**
      - conv3d/**/x:0x2x1x3x3/**
      - conv3d/**/x:0x2x3x1x3/**
      - conv3d/**/x:0x2x3x3x1/**
      - conv3d/**/x:2x0x0x3x3/**
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x0x4x5/**
      - conv3d/**/x:2x2x1x3x3/**
      - conv3d/**/x:2x2x3x1x3/**
      - conv3d/**/x:2x2x3x3x1/**
      - conv3d/**/x:2x2x3x4x0/**/weight:3x2x1x1x1/**/wrt:*/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/any-extent/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/any-extent/**/x:2x2x3x4x0/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:*x0/**/weight:2x1x2x2x2/**/wrt:*/**
      - conv3d/derived.left-out/**/x:*x0/**/wrt:x,weight,bias/**
      - conv3d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:2x1x2x2x2/**/wrt:*/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:2x0x3x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Calculated padded input size per channel: (# x # x #). Kernel size: (# x # x #). Kernel size can't be greater than actual input size"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv3d/**/weight:8x0x2x2x2/**
      - conv3d/**/x:1x0x3x3x3/**
      - conv3d/**/x:2x0x3x3x3/**/wrt:*/**
      - conv3d/**/x:2x0x4x4x4/**
      - conv3d/batch-and-channels/**/weight:4x0x2x2x2/**
      - conv3d/derived.left-out/x:0x3x3x3/weight:3x0x2x2x2/float32/wrt:x,weight
      - conv3d/derived.more-dtypes
      - conv3d/derived.other-forms/**/x:0x0x3x3x3/**
      - conv3d/unbatched/**/weight:3x0x2x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select: conv_transpose1d/**/x:2x0x3/**/groups:5/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select:
      - conv_transpose1d/**/bias:5/**
      - conv_transpose1d/**/groups:0/**
      - conv_transpose1d/**/groups:4/**
      - conv_transpose1d/**/stride:0/**
      - conv_transpose1d/**/stride:2/**/dilation:*/**
      - conv_transpose1d/**/weight:2x2x4x1/**
      - conv_transpose1d/**/x:0x0x3/**/stride:2/**
      - conv_transpose1d/**/x:0x2/**
      - conv_transpose1d/**/x:0x2x3/**/groups:5/**
      - conv_transpose1d/**/x:2x0x3/**/weight:*x0x*/**
      - conv_transpose1d/**/x:2x2x3/**/weight:0x*/**
      - conv_transpose1d/**/x:2x3x3/**/weight:2x0x1/**
      - conv_transpose1d/**/x:2x3x3/**/weight:2x3x0/**
      - conv_transpose1d/derived.left-out/**/float32
      - conv_transpose1d/derived.near-misses/x:2x0x3/weight:2x4x1/stride:2/float32
      - conv_transpose1d/invalid/**/x:0x2x3/**
      - conv_transpose1d/invalid/**/x:0x3x3/**
      - conv_transpose1d/invalid/**/x:2x0x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select: conv_transpose1d/**/x:2x2x0/**/stride:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv_transpose1d/**/weight:0x4x0/**
      - conv_transpose1d/**/x:0x0x3/**/weight:0x4x2/**
      - conv_transpose1d/**/x:1x0x3/**
      - conv_transpose1d/**/x:2x0x0/**
      - conv_transpose1d/**/x:2x0x4/**
      - conv_transpose1d/batch-and-channels/**/weight:0x4x2/**
      - conv_transpose1d/derived.left-out/**/weight:0x4x2/**/wrt:*/**
      - conv_transpose1d/derived.left-out/x:0x3/weight:0x3x2/float32/wrt:x,weight
      - conv_transpose1d/derived.more-dtypes
      - conv_transpose1d/derived.other-forms/**/x:0x3/**
      - conv_transpose1d/groups/**/weight:0x4x2/**
      - conv_transpose1d/unbatched/**/weight:0x3x2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv_transpose1d/**/weight:2x3x1/**/padding:1/**
      - conv_transpose1d/**/x:*x0/**/padding:1/**
      - conv_transpose1d/**/x:*x0/**/weight:2x0x1/**
      - conv_transpose1d/**/x:*x0/**/weight:2x3x1/**
      - conv_transpose1d/**/x:2x2x0/**/weight:2x4x1/**/wrt:x,weight/**
      - conv_transpose1d/derived.other-forms/**/padding:*/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given input size per channel: [#]. Calculated output size per channel: [#]. Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv_transpose2d/**/x:2x0x3x3/**/groups:5/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select:
      - conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**/stride:3/**
      - conv_transpose2d/**/x:2x2x0x3/**/stride:3/**
      - conv_transpose2d/**/x:2x2x0x4/**/padding:1/**
      - conv_transpose2d/**/x:2x2x3x0/**/padding:1/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
      - conv_transpose2d/unbatched/**/x:2x0x3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Trying to create tensor with negative dimension #: [#]"
    reason: the meta kernel does not check an output length below 0, and fails as it makes the tensor
  - select:
      - conv_transpose2d/**/bias:3/**/groups:5/**
      - conv_transpose2d/**/bias:5/**
      - conv_transpose2d/**/stride:0/**
      - conv_transpose2d/**/stride:3/**/dilation:*/**
      - conv_transpose2d/**/weight:*x0x*/**/groups:5/**
      - conv_transpose2d/**/weight:2x2x3x1x1/**
      - conv_transpose2d/**/x:0x2x2/**
      - conv_transpose2d/**/x:0x2x2x3/**/groups:5/**
      - conv_transpose2d/**/x:2x2x2x3/**/weight:0x*/**
      - conv_transpose2d/**/x:2x3x0x4/**
      - conv_transpose2d/**/x:2x3x2x3/**
      - conv_transpose2d/**/x:2x3x3x3/**/bias:3/**
      - conv_transpose2d/derived.left-out/**/float32
      - conv_transpose2d/derived.near-misses/x:0x0x2x3/weight:2x4x1x1/stride:3/float32
      - conv_transpose2d/derived.near-misses/x:0x2x2x3/weight:2x4x1x1/stride:3/groups:0/float32
      - conv_transpose2d/derived.near-misses/x:2x0x2x3/weight:2x4x1x1/stride:3/float32
      - conv_transpose2d/derived.near-misses/x:2x0x3x3/weight:2x0x4x2x2/bias:4/float32
      - conv_transpose2d/invalid/**/x:0x2x3x3/**
      - conv_transpose2d/invalid/**/x:0x3x3x3/**
      - conv_transpose2d/invalid/**/x:2x0x3x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select: conv_transpose2d/**/x:2x2x2x0/**/stride:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv_transpose2d/**/padding:5/**
      - conv_transpose2d/**/x:0x2x0x0/**/padding:1/**
      - conv_transpose2d/**/x:0x2x0x0/**/weight:2x3x1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given input size per channel: [#]. Calculated output size per channel: [#]. Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose2d/**/weight:0x4x0x2/**
      - conv_transpose2d/**/x:0x0x3x3/**/weight:0x4x2x2/**
      - conv_transpose2d/**/x:1x0x3x3/**
      - conv_transpose2d/**/x:2x0x0x3/**
      - conv_transpose2d/**/x:2x0x4x4/**
      - conv_transpose2d/batch-and-channels/**/weight:0x4x2x2/**
      - conv_transpose2d/derived.left-out/**/weight:0x4x2x2/**/wrt:*/**
      - conv_transpose2d/derived.left-out/x:0x3x3/weight:0x3x2x2/float32/wrt:x,weight
      - conv_transpose2d/derived.more-dtypes
      - conv_transpose2d/derived.other-forms/**/x:0x3x3/**
      - conv_transpose2d/groups/**/weight:0x4x2x2/**
      - conv_transpose2d/unbatched/**/weight:0x3x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select: conv_transpose3d/**/x:2x0x3x3x3/**/groups:6/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv_transpose3d/**/weight:2x3x2x2x2/**/padding:1/**
    except: conv_transpose3d/**/x:0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: Trying to create tensor with negative dimension #: [#]"
    reason: the meta kernel does not check an output length below 0, and fails as it makes the tensor
  - select:
      - conv_transpose3d/**/bias:3/**/groups:6/**
      - conv_transpose3d/**/stride:0/**
      - conv_transpose3d/**/weight:0x0x4x2x2x2/**
      - conv_transpose3d/**/weight:2x0x4x2x2x2/**
      - conv_transpose3d/**/weight:2x2x3x1x1x1/**
      - conv_transpose3d/**/x:0x0x3x3x3/**/weight:3x4x2x2x2/**
      - conv_transpose3d/**/x:0x3x3x3/**/weight:3x4x2x2x2/**
      - conv_transpose3d/**/x:0x3x3x3x3/**/groups:6/**
      - conv_transpose3d/**/x:2x3x0x4x5/**
      - conv_transpose3d/**/x:2x3x3x0x5/**
      - conv_transpose3d/**/x:2x3x3x3x3/**/bias:3/**
      - conv_transpose3d/**/x:2x3x3x3x3/**/bias:4/**
      - conv_transpose3d/**/x:2x3x3x3x3/**/groups:6/**
      - conv_transpose3d/**/x:2x3x3x3x3/**/weight:3x4x2x2x2/**
      - conv_transpose3d/**/x:2x3x3x4x0/**
      - conv_transpose3d/derived.left-out/**/float32
      - conv_transpose3d/derived.near-misses/**/dilation:*/**
      - conv_transpose3d/derived.near-misses/**/weight:0x0x2x2x2/**
      - conv_transpose3d/derived.near-misses/x:0x3x3x3x3/weight:3x4x2x2x2/bias:4/groups:0/float32
      - conv_transpose3d/derived.near-misses/x:2x0x3x3x3/weight:3x4x2x2x2/bias:4/float32
      - conv_transpose3d/invalid/**/x:0x2x3x3x3/**
      - conv_transpose3d/invalid/**/x:0x3x3x3x3/**
      - conv_transpose3d/invalid/**/x:2x0x3x3x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv_transpose3d/**/padding:6/**
      - conv_transpose3d/**/x:0x2x0x0x0/**/padding:1/**
      - conv_transpose3d/**/x:0x2x0x0x0/**/weight:2x3x1x1x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given input size per channel: [#]. Calculated output size per channel: [#]. Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose3d/**/weight:0x4x0x2x2/**
      - conv_transpose3d/**/x:0x0x3x3x3/**/weight:0x4x2x2x2/**
      - conv_transpose3d/**/x:1x0x3x3x3/**
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x0x4x4x4/**
      - conv_transpose3d/batch-and-channels/**/weight:0x4x2x2x2/**
      - conv_transpose3d/derived.left-out/**/weight:0x4x2x2x2/**/wrt:*/**
      - conv_transpose3d/derived.left-out/x:0x3x3x3/weight:0x3x2x2x2/float32/wrt:x,weight
      - conv_transpose3d/derived.more-dtypes
      - conv_transpose3d/derived.other-forms/**/x:0x3x3x3/**
      - conv_transpose3d/groups/**/x:2x0x3x3x3/**
      - conv_transpose3d/unbatched/**/weight:0x3x2x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select: count_nonzero/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - cummax/bad-axis
      - cummax/derived.near-misses
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the axis is not checked when the input is empty
  - select:
      - cummin/bad-axis
      - cummin/derived.near-misses
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the axis is not checked when the input is empty
  - select:
      - dist/**/p:-1/**
      - dist/**/p:-inf/**
      - dist/**/p:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the -inf norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - embedding_bag/**/index:*x0/**/weight:4x5/**
      - embedding_bag/any-dimension/index:0x0/**
      - embedding_bag/derived.other-forms/**/index:2x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: step must be nonzero"
    reason: bags of length 0 get their offsets from a range with a step of 0, which raises
  - select:
      - fold/any-dimension/**/output_size:0x*/**
      - fold/any-dimension/**/x:*x0/**
      - fold/derived.left-out/**/wrt:x/**
      - fold/derived.more-dtypes
      - fold/unbatched/**/x:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)"
      - "RuntimeError: output_size should be greater than zero, but got [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fold/any-dimension/**/x:2x0x20/**
      - fold/any-dimension/**/x:2x0x30/**
      - fold/derived.other-forms
      - fold/unbatched/**/x:0x12/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)"
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool2d/**/x:0x0x4x5/**
      - fractional_max_pool2d/**/x:0x4x5/**
      - fractional_max_pool2d/any-dimension/**/x:2x0x4x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d: Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # empty"
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool2d/derived.other-forms/**/x:*x0x*/**
      - fractional_max_pool2d/derived.other-forms/**/x:2x2x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d: Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fractional_max_pool3d/**/x:*x0x*/**/output_size:0x2x3/**
      - fractional_max_pool3d/derived.other-forms/**/x:1x2x4x4x0/**
      - fractional_max_pool3d/derived.other-forms/x:0x3x0x4x5/output_size:2x2x3/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fractional_max_pool3d/**/x:0x0x4x4x5/**
      - fractional_max_pool3d/any-dimension/**/x:2x0x4x4x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - gather/**/x:0/**/index:*x0/**
      - gather/**/x:0x2x0/**
      - gather/derived.left-out/**/index:0x*/**/float32
      - gather/derived.left-out/x:2x3x0/index:2x5x0/float32
      - gather/derived.near-misses/**/index:0/**
      - gather/derived.near-misses/**/index:0x*/**
      - gather/invalid/**/index:0/**
      - gather/invalid/**/x:2x4/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - grid_sample/**/x:2x1x0x2/**/padding_mode:*/**
      - grid_sample/**/x:2x2x2x2/**
      - grid_sample/**/x:2x3x2x0/**/padding_mode:*/**
      - grid_sample/**/x:3x3x4x2/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: with an empty input or grid the meta kernel skips checks that the CPU makes
  - select:
      - grid_sample/**/grid:1x1x1x2x3/**
      - grid_sample/**/x:0x3x0x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: grid_sampler(#): expected input to have non-empty spatial dimensions, but input has sizes torch.Size([#]) with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: group_norm/**/num_groups:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: a group count of 0 is divided by before it is checked
  - select:
      - group_norm/**/x:*x0/**/weight:*/**/bias:6/**/wrt:*/**
      - group_norm/**/x:*x0x*/**/weight:*/**/bias:*/**/wrt:*/**
      - group_norm/derived.left-out/**/x:*x0/**
      - group_norm/derived.left-out/**/x:*x0x*/**
      - group_norm/optional-inputs/**/x:*x0/**/wrt:*/**
      - group_norm/optional-inputs/**/x:2x0x4/**/wrt:*/**
      - group_norm/other-ranks/**/x:*x0/**/wrt:*/**
      - group_norm/zero-gradients/**/x:*x0/**
    except:
      - group_norm/**/wrt:bias/**
      - group_norm/**/wrt:weight,bias/**
      - group_norm/**/wrt:weight/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: the decomposed backward pass divides by the size of an empty group
  - select: gru/**/weight_ih:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: "a check refuses a hidden size of 0"
  - select:
      - gru/**/x:0x3x0/**
      - gru/**/x:2x3x0/**/weight_ih:15x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: input_size must be greater than zero"
    reason: a recurrent layer cannot be built with no input features
  - select:
      - gru/**/x:0x3x4/**/h:3x5/**
      - gru/derived.other-forms/**/x:0x0x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: "a check refuses a sequence with no time steps"
  - select:
      - hstack/**/xs:0x0+0/**
      - hstack/**/xs:2x2+0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch.cat documents that a tensor of shape [0] joins any rank
  - select:
      - index_add/**/x:0/**/source:4x0/**
      - index_add/**/x:0x2x0/**
      - index_add/**/x:2x3/**/source:4x0/**
      - index_add/derived.near-misses/**/index:4/**/source:4x3/**
      - index_add/invalid/**/source:0x3/**
      - index_add/invalid/**/x:3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the source's shape, also with nothing empty
  - select: index_add/derived.left-out/**/x:0x3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the source's shape, also with nothing empty
  - select:
      - index_put/**/x:*x0/**/values:2x4/**
      - index_put/**/x:0x5x0/**
      - index_put/**/x:0x5x4/**
      - index_put/**/x:4/**
      - index_put/**/x:5x4/**
      - index_put/derived.near-misses/**/values:0x*/**
      - index_put/derived.near-misses/**/x:0x3/**
      - index_put/derived.near-misses/**/x:3x4/**
      - index_put/invalid/**/values:scalar/**
      - index_put/invalid/**/x:3x2/**
      - index_put/more-scalar-indices-than-axes
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the indices and values against the input, also with nothing empty
  - select:
      - instance_norm/**/x:2x0x4/**/bias:3/**
      - instance_norm/invalid/**/x:2x0x3/**
      - instance_norm/invalid/**/x:2x2x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input skips the checks of its rank and of the per-channel tensors
  - select:
      - instance_norm/**/x:*x0x*/**/bias:0/**
      - instance_norm/**/x:*x0x*/**/weight:0/**
      - instance_norm/**/x:0x*/**/bias:*/**/wrt:*/**
      - instance_norm/**/x:0x3x4x5/**
      - instance_norm/any-dimension/**/x:0x*/**
      - instance_norm/derived.left-out/**/x:0x*/**/wrt:x,weight/**
      - instance_norm/optional-inputs/**/x:0x3x4/**/bias:3/**
      - instance_norm/optional-inputs/**/x:0x3x4/**/weight:3/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select:
      - interpolate/**/x:2x3x0/**/mode:linear/**
      - interpolate/**/x:2x3x0x2x5/**/mode:trilinear/**
      - interpolate/**/x:2x3x0x3/**
      - interpolate/**/x:2x3x0x5/**/mode:bicubic/**
      - interpolate/**/x:2x3x0x5/**/mode:bilinear/**
      - interpolate/**/x:2x3x2x0x2/**
      - interpolate/**/x:2x3x3x0/**
      - interpolate/**/x:2x3x4x0/**/mode:bicubic/**
      - interpolate/**/x:2x3x4x2x0/**/mode:trilinear/**
      - interpolate/images/x:2x3x4x0/size:2x8/mode:bilinear/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the meta kernel samples from an extent of 0, which the CPU refuses
  - select:
      - interpolate/**/scale_factor:0.0/**/mode:bilinear/**
      - interpolate/**/size:0/**/mode:linear/**
      - interpolate/**/size:0x*/**/mode:bilinear/**
      - interpolate/**/x:2x2x3x3/**/mode:bilinear/**
      - interpolate/any-size/x:0x2x3x3/size:0x0/mode:bicubic/**
      - interpolate/any-size/x:2x2x3x3/size:0x4/mode:bicubic/**
      - interpolate/any-size/x:2x2x3x3/size:3x0/mode:bicubic/**
      - interpolate/any-volume/**/mode:trilinear/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: division by zero"
    reason: on meta tensors an output length of 0 is divided by, where the CPU refuses it with a check
  - select:
      - interpolate/**/x:0x*/**/mode:nearest-exact/**
      - interpolate/**/x:2x0x4x2x5/**/mode:nearest-exact/**
      - interpolate/any-size/x:0x2x3x3/size:0x0/float*/**
      - interpolate/any-size/x:0x2x3x3/size:3x4/float*/**
      - interpolate/derived.left-out/**/size:2/**
      - interpolate/derived.other-forms/x:0x*/**
      - interpolate/images/x:0x0x0x0/size:2x8/float*/**
      - interpolate/images/x:0x3x4x5/size:2x8/float*/**
      - interpolate/images/x:2x0x4x5/size:2x8/float*/**
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.0/float*/**
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.5/float*/**
      - interpolate/scaled/x:0x0x0x4/scale_factor:2.0/float*/**
      - interpolate/scaled/x:0x3x4x4/scale_factor:0.0/float*/**
      - interpolate/scaled/x:0x3x4x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:0x3x4x4/scale_factor:0.5/float*/**
      - interpolate/scaled/x:0x3x4x4/scale_factor:2.0/float*/**
      - interpolate/scaled/x:2x0x4x4/scale_factor:0.0/float*/**
      - interpolate/scaled/x:2x0x4x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:2x0x4x4/scale_factor:0.5/float*/**
      - interpolate/scaled/x:2x0x4x4/scale_factor:2.0/float*/**
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.0/float*/**
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.125/float*/**
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.5/float*/**
      - interpolate/scaled/x:2x3x0x4/scale_factor:2.0/float*/**
      - interpolate/signals/**/x:*x0x*/**/mode:nearest-exact/**
      - interpolate/signals/x:0x0x0/size:0/float*/**
      - interpolate/signals/x:0x3x4/size:5/float*/**
      - interpolate/signals/x:2x0x4/size:5/float*/**
      - interpolate/volumes/x:0x0x0x2x0/size:3x3x2/float*/**
      - interpolate/volumes/x:0x3x4x2x5/size:3x3x2/float*/**
      - interpolate/volumes/x:2x0x4x2x5/size:3x3x2/float*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "TypeError: cond must be a <dtype>, but got <class '<dtype>'>"
    reason: the meta kernel's check of an empty input passes an integer as its condition, and raises TypeError
    link: https://github.com/pytorch/pytorch/pull/195376
  - select:
      - interpolate/**/scale_factor:0.125/**/mode:bilinear/**/wrt:x/**
      - interpolate/aligned/x:0x0x0/size:5/mode:linear/align_corners:true/float32/wrt:x
      - interpolate/aligned/x:0x0x0x3/size:5x1/mode:bilinear/align_corners:true/float32/wrt:x
      - interpolate/aligned/x:0x0x2x0x2/size:3x3x3/mode:trilinear/align_corners:true/float32/wrt:x
      - interpolate/aligned/x:0x0x3x0/size:5x2/mode:bicubic/align_corners:true/float32/wrt:x
      - interpolate/derived.left-out/**/size:5/**
      - interpolate/derived.left-out/x:0x0x0x3/size:5x1/mode:bilinear/float32/wrt:x
      - interpolate/derived.left-out/x:0x0x2x0x2/size:3x3x3/mode:trilinear/float32/wrt:x
      - interpolate/derived.left-out/x:0x0x3x0/size:5x2/mode:bicubic/float32/wrt:x
      - interpolate/images/x:0x0x0x0/size:2x8/mode:bicubic/float32/wrt:x
      - interpolate/images/x:0x0x0x0/size:2x8/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:0x0x0x4/scale_factor:0.5/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:0x0x0x4/scale_factor:2.0/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:2x3x0x4/scale_factor:0.5/mode:bilinear/float32/wrt:x
      - interpolate/scaled/x:2x3x0x4/scale_factor:2.0/mode:bilinear/float32/wrt:x
      - interpolate/volumes/x:0x0x0x2x0/size:3x3x2/mode:trilinear/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: backward
    error:
      - "RuntimeError: Input and output sizes should be greater than #, but got input (D: #, H: #, W: #) output (D: #, H: #, W: #)"
      - "RuntimeError: Input and output sizes should be greater than #, but got input (H: #, W: #) output (H: #, W: #)"
      - "RuntimeError: Input and output sizes should be greater than #, but got input (W: #) and output (W: #)"
    reason: interpolation takes and gives no depth, height or width of 0
  - select:
      - interpolate/**/size:0/**/mode:area/**/wrt:x/**
      - interpolate/**/size:0x*/**/mode:area/**/wrt:x/**
      - interpolate/**/x:2x2x3x3/**/mode:area/**/wrt:x/**
      - interpolate/images/x:0x0x0x0/size:2x8/mode:area/float32/wrt:x
      - interpolate/images/x:2x0x4x5/size:2x8/mode:area/float32/wrt:x
      - interpolate/signals/**/x:*x0x*/**/mode:area/**/wrt:x/**
      - interpolate/volumes/x:0x0x0x2x0/size:3x3x2/mode:area/float32/wrt:x
      - interpolate/volumes/x:2x0x4x2x5/size:3x3x2/mode:area/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: backward
    error:
      - "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, torch.Size([#]) with dimension # being empty"
      - "RuntimeError: adaptive_avg_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes torch.Size([#]) with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - interpolate/**/x:2x2x3x3/**/mode:nearest-exact/**
      - interpolate/**/x:2x3x4/**/mode:nearest-exact/**
      - interpolate/any-size/x:2x2x3x3/size:0x4/float*/**
      - interpolate/any-size/x:2x2x3x3/size:3x0/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:0x0x0/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:0x3x4/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:2x0x4/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:2x3x0/float*/**
      - interpolate/scaled/x:2x3x4x4/scale_factor:0.0/float*/**
      - interpolate/scaled/x:2x3x4x4/scale_factor:0.125/float*/**
      - interpolate/signals/x:2x3x4/size:0/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Input and output sizes should be greater than #, but got input size torch.Size([#]) and output size [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: linalg.cond/**/wrt:x/**
    except:
      - linalg.cond/**/p:-1/**
      - linalg.cond/**/p:-inf/**
      - linalg.cond/**/p:1/**
      - linalg.cond/**/p:fro/**
      - linalg.cond/**/p:inf/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: the result for an empty input is made afresh, detached from the graph
  - select:
      - linalg.cond/not-square/**/p:1/**
      - linalg.cond/not-square/**/p:inf/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: orders 1 and inf need a square matrix, but an empty input skips that check
  - select: linalg.householder_product/**/wrt:tau/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: "with no reflectors or an empty operand, inputs get no gradient"
  - select:
      - linalg.householder_product/**/wrt:x,tau/**
      - linalg.householder_product/**/wrt:x/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: "with no reflectors or an empty operand, inputs get no gradient"
  - select: linalg.lu_unpack/**/x:0x2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked against the factors, so empty ones are read past or ignored
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: linalg.lu_unpack/derived.near-misses
    except:
      - linalg.lu_unpack/**/x:0/**
      - linalg.lu_unpack/**/x:0x2/**
      - linalg.lu_unpack/**/x:scalar/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked against the factors, so empty ones are read past or ignored
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**/wrt:x/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/**/x:*x0x*/**/ord:inf/**/wrt:x/**
      - linalg.matrix_norm/**/x:0x3/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/**/x:2x0x4/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/any-order/**/x:0x*/**/ord:inf/**/wrt:x/**
      - linalg.matrix_norm/two-batch-dimensions/x:2x3x0x5/ord:2/float32/wrt:x
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: orders 1, 2 and inf of nothing return fresh zeros, detached from the graph
  - select: linalg.matrix_rank/hermitian-not-square
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select:
      - linalg.ormqr/**/tau:2x0/**/wrt:x,tau,y/**
      - linalg.ormqr/**/x:0x*/**/wrt:x,tau,y/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: "with no reflectors or an empty operand, inputs get no gradient"
  - select: linalg.pinv/hermitian-not-square
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select:
      - linalg.vector_norm/**/x:0x3/**/axis:-1/**/ord:-2/**
      - linalg.vector_norm/**/x:0x3/**/axis:-1/**/ord:-inf/**
      - linalg.vector_norm/**/x:0x3x4/**/axis:-1/**/ord:inf/**
      - linalg.vector_norm/**/x:2x0x4/**/axis:-1/**/ord:inf/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on the dimension # because this dimension is empty and the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the -inf norm on the dimension # because this dimension is empty and the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity"
    reason: the meta kernel takes a negative axis for an empty one, and refuses a norm that the CPU gives
    link: https://github.com/pytorch/pytorch/issues/197097
  - select:
      - linalg.vector_norm/**/axis:0,1/**/ord:-2/**
      - linalg.vector_norm/**/x:*x0/**/ord:-2/**
      - linalg.vector_norm/**/x:0/**/ord:-1/**
      - linalg.vector_norm/**/x:0x*/**/ord:-1/**
      - linalg.vector_norm/derived.left-out/**/ord:-1/**
      - linalg.vector_norm/derived.left-out/x:0x3/ord:-2/float32/wrt:x
      - linalg.vector_norm/other-orders-kept/x:0x3/keepdims:true/ord:-2/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on the dimension # because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - linalg.vector_norm/**/x:*x0/**/axis:-1/**/ord:inf/**
      - linalg.vector_norm/**/x:*x0/**/axis:0,2/**/ord:inf/**
      - linalg.vector_norm/**/x:0/**/ord:inf/**
      - linalg.vector_norm/**/x:0x0/**/ord:inf/**
      - linalg.vector_norm/**/x:0x0x0/**/ord:inf/**
      - linalg.vector_norm/**/x:0x3x4/**/axis:0,2/**/ord:inf/**
      - linalg.vector_norm/**/x:2x0x4/**/axis:1/**/ord:inf/**
      - linalg.vector_norm/any-axis/x:0x3x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/ord:*/**
      - linalg.vector_norm/any-order/**/x:0x3/**/ord:inf/**
      - linalg.vector_norm/derived.left-out/**/ord:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: linalg.vector_norm/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: logsumexp/no-axes
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an empty list of axes, which the CPU refuses, gives a length of 1 on every axis, also with nothing empty
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/**/x:*x0/**/kernel_size:2x1/**
      - lp_pool2d/**/x:2x0x4/**
      - lp_pool2d/**/x:2x3x0x5/**/kernel_size:2x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
      - "RuntimeError: Given input size: (#). Calculated output size: (#x-#x-#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
      - lp_pool2d/derived.other-forms/**/x:0x*/**/kernel_size:2x1/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
    reason: a check refuses no input or output channels
  - select: lstm/**/weight_ih:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: "a check refuses a hidden size of 0"
  - select:
      - lstm/**/weight_ih:20x0/**/wrt:x,h,c,weight_ih,weight_hh/**
      - lstm/any-dimension/**/weight_ih:20x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: input_size must be greater than zero"
    reason: a recurrent layer cannot be built with no input features
  - select:
      - lstm/**/x:0x0x4/**
      - lstm/any-dimension/**/x:0x3x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: "a check refuses a sequence with no time steps"
  - select: max/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: reducing over zero-size dimension for reduction operation without identity"
    reason: an empty list of axes means every axis
  - select:
      - max_pool1d/**/x:*x0/**/kernel_size:2/**/stride:*/**
      - max_pool1d/derived.left-out/**/x:*x0/**
      - max_pool1d/derived.other-forms
      - max_pool1d/no-room
      - max_pool1d/padding-alone/**/x:0x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: max_pool1d(#) Invalid computed output size: #"
      - "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool1d/**/x:*x0x*/**/kernel_size:3/**
      - max_pool1d/**/x:0x3/**/kernel_size:2/**
      - max_pool1d/any-dimension/x:2x0x8/**
      - max_pool1d/derived.left-out/x:0x0x5/kernel_size:2/float32/wrt:x
      - max_pool1d/derived.left-out/x:2x0x5/kernel_size:2/float32/wrt:x
      - max_pool1d/derived.left-out/x:2x0x8/kernel_size:2/float32/wrt:x
      - max_pool1d/dilated/**/x:*x0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - max_pool2d/**/x:*x0/**/kernel_size:2x1/**
      - max_pool2d/**/x:0x2x0x4/**/wrt:x/**
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/**/x:2x3x0x5/**/wrt:x/**
      - max_pool2d/any-dimension/x:2x3x0x5/**
      - max_pool2d/derived.left-out/**/x:*x0/**/wrt:x/**
      - max_pool2d/derived.left-out/**/x:2x2x0x4/**
      - max_pool2d/derived.other-forms
      - max_pool2d/no-room
      - max_pool2d/padding-alone/x:0x2x0x4/**
      - max_pool2d/padding-alone/x:0x2x4x0/**
      - max_pool2d/strided-nothing
      - max_pool2d/unbatched/**/x:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool2d/**/x:0x3x4/**/kernel_size:2x2/**
      - max_pool2d/any-dimension/x:2x0x8x5/**
      - max_pool2d/derived.left-out/x:0x0x5x5/kernel_size:2x2/float32/wrt:x
      - max_pool2d/derived.left-out/x:0x0x6x6/**
      - max_pool2d/derived.left-out/x:2x0x5x5/kernel_size:2x2/float32/wrt:x
      - max_pool2d/derived.left-out/x:2x0x6x6/**
      - max_pool2d/derived.left-out/x:2x0x8x5/kernel_size:2x1/float32/wrt:x
      - max_pool2d/dilated/**/x:*x0x*/**
      - max_pool2d/options/**/x:*x0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got: torch.Size([#])"
    reason: a check refuses no input or output channels
  - select:
      - max_pool3d/**/x:*x0/**/kernel_size:2x1x1/**
      - max_pool3d/**/x:2x3x4x0/**
      - max_pool3d/any-dimension/x:2x3x0x5x6/**
      - max_pool3d/any-dimension/x:2x3x8x0x6/**
      - max_pool3d/derived.left-out/**/x:*x0/**/wrt:x/**
      - max_pool3d/derived.left-out/**/x:2x2x4x0x4/**
      - max_pool3d/derived.left-out/x:0x2x0x4x4/**
      - max_pool3d/derived.left-out/x:0x2x4x0x4/**
      - max_pool3d/derived.left-out/x:2x0x4x5/kernel_size:2x2x2/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x2x0x4x4/**
      - max_pool3d/derived.left-out/x:2x3x0x5/kernel_size:2x2x2/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x3x0x5x6/kernel_size:2x1x1/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x3x8x0x6/kernel_size:2x1x1/float32/wrt:x
      - max_pool3d/derived.other-forms
      - max_pool3d/no-room
      - max_pool3d/padding-alone/x:0x2x0x4x4/**
      - max_pool3d/padding-alone/x:0x2x4x0x4/**
      - max_pool3d/padding-alone/x:0x2x4x4x0/**
      - max_pool3d/strided-nothing
      - max_pool3d/unbatched/**/x:*x0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
      - "RuntimeError: max_pool3d_with_indices(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has length zero!"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool3d/**/x:0x0x6x6x6/**
      - max_pool3d/**/x:0x3x4x5/**/kernel_size:2x2x2/**
      - max_pool3d/**/x:2x0x6x6x6/**
      - max_pool3d/any-dimension/x:2x0x8x5x6/**
      - max_pool3d/derived.left-out/x:0x0x5x5x5/kernel_size:2x2x2/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x0x5x5x5/kernel_size:2x2x2/float32/wrt:x
      - max_pool3d/derived.left-out/x:2x0x8x5x6/kernel_size:2x1x1/float32/wrt:x
      - max_pool3d/dilated/**/x:*x0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices(#): Expected input's non-batch dimensions to have positive length, but input has a shape of torch.Size([#]) and non-batch dimension # has length zero!"
    reason: a check refuses no input or output channels
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool1d/any-dimension/**/x:2x0x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool2d/any-dimension/**/x:2x0x4x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - max_unpool3d/any-dimension/**/x:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_unpool3d/any-dimension/**/x:2x0x4x1x5/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d(#): Expected input to have non-zero size for non-batch dimensions, but got torch.Size([#]) with dimension # being empty."
    reason: a check refuses no input or output channels
  - select: mean/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: min/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: reducing over zero-size dimension for reduction operation without identity"
    reason: an empty list of axes means every axis
  - select:
      - mode/**/x:0/**
      - mode/**/x:0x*/**/axis:0/**
      - mode/**/x:0x0/**
      - mode/**/x:0x0x0/**
      - mode/**/x:2x0/**/axis:1/**
      - mode/**/x:2x0x4/**/axis:1/**
      - mode/any-axis/x:2x3x0/float*/**
      - mode/any-axis/x:2x3x0/keepdims:*/**
      - mode/beside-length-one/**/axis:1/**
      - mode/derived.left-out/**/x:*x0/**
      - mode/four-axes/**/x:2x2x0x2/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the meta kernel gives a mode of an empty axis, which the CPU refuses
  - select: mse_loss/**/wrt:*/**
    except:
      - mse_loss/**/reduction:*/**
      - mse_loss/derived.more-dtypes
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: the decomposed backward pass of the mean divides by an element count of 0
  - select: multi_head_attention/**/query:3x3x4/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: with no keys, a batch of keys that is not the query's is accepted
  - select: multi_margin_loss/**/x:0x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected non-empty vector or matrix with optional #-dim batch size, but got: torch.Size([#])"
    reason: a margin loss needs a class, even for an empty batch
  - select: multilabel_margin_loss/any-dimension/**/x:0x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected non-empty vector or matrix with optional #-dim batch size, but got: torch.Size([#])"
    reason: a margin loss needs a class, even for an empty batch
  - select:
      - nanquantile/**/int*/**
      - nanquantile/**/q:4/**
      - nanquantile/**/x:*x0/**/axis:1/**
      - nanquantile/**/x:0/**
      - nanquantile/**/x:0x*/**/axis:0/**
      - nanquantile/**/x:0x0/**
      - nanquantile/**/x:0x3x2x4/**
      - nanquantile/**/x:2x0x2x4/**
      - nanquantile/any-axis/**/float32/**
      - nanquantile/any-axis/x:0x3x4/q:scalar/float64/wrt:x
      - nanquantile/derived.left-out/**/q:scalar/**
      - nanquantile/derived.left-out/**/x:0x*/**/wrt:x/**
      - nanquantile/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select: normalize/**/x:*x0/**/p:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: pad/**/mode:*/**
    except:
      - pad/**/mode:circular/**
      - pad/**/x:0x3x2x2x3/**
      - pad/**/x:0x3x2x3/**
      - pad/**/x:0x3x3/**
      - pad/nothing-to-extend
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: torch.Size([#])"
    reason: reflect and replicate check that only the batch axis is empty
  - select: pairwise_distance/**/x:*x0/**/p:inf/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension # because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: pixel_shuffle/**/upscale_factor:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: the meta kernel divides by a factor of 0 instead of checking it
    link: https://github.com/pytorch/pytorch/pull/195224
  - select: pixel_unshuffle/derived.near-misses
    except:
      - pixel_unshuffle/**/factor:-1/**
      - pixel_unshuffle/**/factor:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the meta kernel accepts an empty input whose lengths the factor does not divide
  - select:
      - quantile/**/int*/**
      - quantile/**/q:4/**
      - quantile/**/x:*x0/**/axis:1/**
      - quantile/**/x:0/**
      - quantile/**/x:0x*/**/axis:0/**
      - quantile/**/x:0x0/**
      - quantile/**/x:0x3x2x4/**
      - quantile/**/x:2x0x2x4/**
      - quantile/any-axis/**/float32/**
      - quantile/any-axis/x:0x3x4/q:scalar/float64/wrt:x
      - quantile/derived.left-out/**/q:scalar/**
      - quantile/derived.left-out/**/x:0x*/**/wrt:x/**
      - quantile/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select: rnn/**/weight_ih:0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: "a check refuses a hidden size of 0"
  - select:
      - rnn/**/x:0x3x0/**
      - rnn/**/x:2x3x0/**/weight_ih:5x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: input_size must be greater than zero"
    reason: a recurrent layer cannot be built with no input features
  - select:
      - rnn/**/x:0x3x4/**/h:3x5/**
      - rnn/derived.other-forms/**/x:0x0x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: "a check refuses a sequence with no time steps"
  - select: roll/**/shift:1,1,1/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty input returns early, before its shifts and axes are checked
  - select: scaled_dot_product_attention/shared-batch/**/query:1x2x3x2/**
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: with empty keys or values the output takes the query's batch length, not the broadcast one
  - select:
      - scaled_dot_product_attention/**/query:*x0x*/**/wrt:query,key,value,bias/**
      - scaled_dot_product_attention/**/query:0x2x3x4/**/wrt:query,key,value,bias/**
      - scaled_dot_product_attention/bias/query:0x2x0x2/key:0x2x0x2/value:0x2x0x0/bias:0x0/float32/wrt:bias
      - scaled_dot_product_attention/bias/query:0x2x3x2/key:0x2x4x2/value:0x2x4x5/bias:3x4/float32/wrt:bias
      - scaled_dot_product_attention/bias/query:2x2x0x2/key:2x2x4x2/value:2x2x4x5/bias:0x4/float32/wrt:bias
      - scaled_dot_product_attention/bias/query:2x2x3x2/key:2x2x0x2/value:2x2x0x5/bias:3x0/float32/wrt:bias
      - scaled_dot_product_attention/bias/query:2x2x3x2/key:2x2x4x2/value:2x2x4x0/bias:3x4/float32/wrt:bias
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: with an empty operand the additive mask is left out of the graph and gets no gradient
  - select:
      - scaled_dot_product_attention/**/key:1x2x4x3/**
      - scaled_dot_product_attention/**/query:0x2x3x5/**
      - scaled_dot_product_attention/**/query:0x3x3/**
      - scaled_dot_product_attention/**/query:0x3x4x0/**
      - scaled_dot_product_attention/**/query:2x2x3x3/**
      - scaled_dot_product_attention/**/query:2x2x3x5/**
      - scaled_dot_product_attention/**/query:2x3x4x6/**
      - scaled_dot_product_attention/**/query:3x2x3x4/**
      - scaled_dot_product_attention/**/query:3x3x0x5/**
      - scaled_dot_product_attention/**/query:3x3x4x5/**
      - scaled_dot_product_attention/derived.near-misses/**/key:*x0x*/**/value:0x*/**
      - scaled_dot_product_attention/derived.near-misses/**/key:0x*/**/value:*x0x*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:*x0x*/**/key:2x2x4x2/**
      - scaled_dot_product_attention/derived.near-misses/**/query:*x0x*/**/key:2x2x5x4/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**/bias:*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x4/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x3x4x5/**/key:2x3x6x5/**
      - scaled_dot_product_attention/derived.near-misses/query:0x0x4x5/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:2x0x4x6/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:3x0x4x5/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/mismatch/**/key:0x*/**
      - scaled_dot_product_attention/mismatch/**/value:*x0x*/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: with an empty operand, mismatched features, key counts, batches and masks are accepted
  - select:
      - scatter/**/x:0x5x0/**
      - scatter/**/x:2x5x0/**
      - scatter/derived.near-misses/**/index:0x*/**
      - scatter/invalid/**/index:0/**
      - scatter/invalid/**/index:0x3/**
    except: scatter/**/axis:2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_add/**/x:0x5x0/**
      - scatter_add/**/x:2x5x0/**
      - scatter_add/derived.near-misses/**/index:0x*/**
      - scatter_add/invalid/**/index:0/**
      - scatter_add/invalid/**/index:0x3/**
    except: scatter_add/**/axis:2/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_reduce/**/index:0/**/source:0x0/**
      - scatter_reduce/**/x:5/**/source:2/**
      - scatter_reduce/derived.near-misses/**/index:0x*/**
      - scatter_reduce/invalid/**/index:0/**
      - scatter_reduce/invalid/**/index:0x3/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - searchsorted/**/x:scalar/**/y:0/**
      - searchsorted/**/x:scalar/**/y:2x0x1x3/**
      - searchsorted/**/x:scalar/**/y:3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the rank of the sorted sequence, also with nothing empty
  - select:
      - select_scatter/**/x:*x0/**/source:3/**
      - select_scatter/**/x:0x3/**/axis:*/**
      - select_scatter/**/x:2/**
      - select_scatter/**/x:2x3/**
      - select_scatter/**/x:scalar/**
      - select_scatter/derived.left-out/x:2x0x4/source:2x4/index:-1/float32
      - select_scatter/derived.left-out/x:2x3x0/source:2x0/index:-1/float32
      - select_scatter/derived.near-misses/**/x:*x0/**/axis:*/**
      - select_scatter/derived.near-misses/**/x:0x3x4/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: on meta tensors the source's shape and the axis are not checked, also with nothing empty
  - select:
      - setitem/**/key:0x2@int64/**
      - setitem/**/key:3x0@bool/**
      - setitem/derived.near-misses/**/key:2@int64/**
      - setitem/derived.near-misses/**/x:*x0/**/key:2x0@bool/**
      - setitem/invalid/**/key:0@int64/**
      - setitem/invalid/**/key:2@bool/**
      - setitem/invalid/**/key:2@int64/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the indices and values against the input, also with nothing empty
  - select:
      - slice_scatter/derived.left-out
      - slice_scatter/derived.near-misses
    tier: quick
    verdict: bad-control
    phase: forward
    reason: on meta tensors the source's shape and the axis are not checked, also with nothing empty
  - select: smooth_l1_loss/**/wrt:*/**
    except:
      - smooth_l1_loss/**/beta:0/**
      - smooth_l1_loss/**/reduction:*/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: the decomposed backward pass of the mean divides by an element count of 0
  - select:
      - softmax/bad-axis
      - softmax/derived.near-misses
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the axis, also with nothing empty
  - select:
      - sort/bad-axis
      - sort/derived.near-misses
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check the axis, also with nothing empty
  - select:
      - squeeze/derived.near-misses/**/axis:0/**
      - squeeze/other-length
    tier: quick
    verdict: divergent
    phase: forward
    reason: torch.squeeze documents that an axis of another length stays
  - select: std/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - stft/any-dimension/**/x:*x0/**
      - stft/any-dimension/**/x:0/**
      - stft/derived.left-out/**/x:*x0/**
      - stft/derived.left-out/**/x:0/**
      - stft/derived.other-forms
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: stft(MetaFloatType[#], n_fft=#, hop_length=#, win_length=#, window=MetaFloatType{[#]}, normalized=#, onesided=None, return_complex=#, align_to_window=None) : expected # < n_fft < #, but"
      - "RuntimeError: stft(MetaFloatType[#], n_fft=#, hop_length=#, win_length=#, window=None, normalized=#, onesided=None, return_complex=#, align_to_window=None) : expected # < n_fft < #, but got n_fft=#"
    reason: "a check refuses a signal that gives no frame"
  - select: sum/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - tensordot/**/x:0x1/**
      - tensordot/**/x:0x1x4/**
      - tensordot/**/x:2x0x1/**
      - tensordot/**/x:2x1x0/**
      - tensordot/**/x:2x1x4/**
      - tensordot/**/y:1x3/**/axes:1/**
      - tensordot/**/y:1x4/**
      - tensordot/invalid/**/x:2x1/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select: trapezoid/**/int*/**
    tier: quick
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the result keeps the integer dtype, and is otherwise a float
  - select:
      - trapezoid/**/points:0/**/wrt:points/**
      - trapezoid/**/points:0x3/**/wrt:points/**
      - trapezoid/**/points:1x0/**/wrt:points/**
      - trapezoid/**/x:0x0/**/wrt:points/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - trapezoid/**/points:0x0/**/wrt:*/**
      - trapezoid/**/points:1x0/**/wrt:*/**
      - trapezoid/**/x:*x0/**/axis:-2/**/wrt:x/**
      - trapezoid/**/x:*x0/**/axis:1/**/wrt:x/**
      - trapezoid/**/x:*x0/**/points:0/**/wrt:*/**
      - trapezoid/**/x:0/**/wrt:x/**
      - trapezoid/**/x:0x*/**/axis:0/**/wrt:x/**
      - trapezoid/any-axis/**/x:*x0/**/wrt:*/**
      - trapezoid/any-axis/**/x:*x0x*/**/axis:*/**/wrt:*/**
      - trapezoid/at-points/**/points:0x3/**/wrt:*/**
      - trapezoid/derived.left-out/**/x:*x0/**
      - trapezoid/no-samples/**/wrt:x/**
      - trapezoid/other-ranks/x:2x3x0x5/axis:-2/float32/wrt:x
      - trapezoid/spacing/**/x:*x0/**/wrt:x/**
    except:
      - trapezoid/**/wrt:points/**
      - trapezoid/**/x:2x3x0/**/axis:*/**
      - trapezoid/any-axis/x:2x0x4/axis:0/**
      - trapezoid/other-ranks/**/x:2x3x4x0/**
    tier: quick
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - trapezoid/**/points:4/**
      - trapezoid/**/x:2x0/**/points:0x*/**
      - trapezoid/derived.near-misses/**/axis:0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: the number of points is not checked when there are no samples
  - select:
      - unfold_image/**/x:*x0/**/kernel_size:2x3/**
      - unfold_image/**/x:*x0x*/**/kernel_size:2x2/**
      - unfold_image/**/x:*x0x*/**/kernel_size:6x7/**
      - unfold_image/**/x:2x3x0/**
      - unfold_image/**/x:2x3x0x5/**/kernel_size:2x3/**
      - unfold_image/unbatched/**/x:*x0x*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:2x0x4x5/**/kernel_size:2x3/**
      - unfold_image/unbatched/**/x:0x3x4/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor for input with possible # batch size and non-zero dimensions, but got: (#)"
    reason: a check refuses no input or output channels
  - select:
      - unfold_image/**/x:0x3x4x5/**/kernel_size:6x7/**
      - unfold_image/**/x:2x3x4x5/**/kernel_size:6x7/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given an input with spatial size (#), kernel_size=[#], dilation=[#], padding=[#], stride=[#], the calculated shape of the array of sliding blocks is (#), but its components must be at le"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: var/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: var_mean/no-axes
    tier: quick
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: vecdot/derived.near-misses/**/axis:1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the axis is not checked for two vectors, also with nothing empty
  - select:
      - vecdot/**/x:1x0x4/**
      - vecdot/**/x:2x0x4x1/**
      - vecdot/**/y:2x1/**
      - vecdot/derived.left-out/**/float32
      - vecdot/derived.near-misses/**/x:0x1/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select:
      - heaviside/**/bfloat16/**
      - index_fill/**/bfloat16/**
    tier: quick
    verdict: unsupported
    reason: no bfloat16 gradient, even with nothing empty
  - select:
      - fft.fft/**/bfloat16/**
      - fft.fftn/**/bfloat16/**
      - fft.hfft/**/bfloat16/**
      - fft.ifft/**/bfloat16/**
      - fft.ifftn/**/bfloat16/**
      - fft.ihfft/**/bfloat16/**
      - fft.irfft/**/bfloat16/**
      - fft.irfftn/**/bfloat16/**
      - fft.rfft/**/bfloat16/**
      - fft.rfftn/**/bfloat16/**
      - imag/**/bfloat16/**
      - nanquantile/**/bfloat16/**
      - quantile/**/bfloat16/**
    tier: quick
    verdict: unsupported
    reason: no bfloat16 support, even with nothing empty
  - select:
      - corrcoef/**/bool/**
      - cov/**/bool/**
      - elu/**/bool/**
      - hardtanh/**/bool/**
      - imag/**/bool/**
      - isin/**/bool/**
      - leaky_relu/**/bool/**
      - linalg.cond/**/bool/**
      - linalg.det/**/bool/**
      - linalg.eigvals/**/bool/**
      - linalg.matrix_norm/**/bool/**
      - linalg.matrix_rank/**/bool/**
      - linalg.pinv/**/bool/**
      - linalg.qr/**/bool/**
      - linalg.slogdet/**/bool/**
      - linalg.svd/**/bool/**
      - linalg.svdvals/**/bool/**
      - linalg.vector_norm/**/bool/**
      - logaddexp/**/bool/**
      - mean/derived.more-dtypes
      - nanmean/**/bool/**
      - positive/derived.more-dtypes
      - relu6/**/bool/**
      - trapezoid/**/bool/**
      - unravel_index/derived.more-dtypes
      - vecdot/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select: index_fill/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: no complex64 gradient, even with nothing empty
  - select:
      - bilinear/derived.more-dtypes
      - clip/**/complex64/**
      - deg2rad/**/complex64/**
      - elu/**/complex64/**
      - embedding/**/complex64/**
      - fmax/**/complex64/**
      - fmin/**/complex64/**
      - hardswish/**/complex64/**
      - hardtanh/**/complex64/**
      - isin/**/complex64/**
      - istft/**/complex64/**
      - leaky_relu/**/complex64/**
      - log_softmax/**/complex64/**
      - max/**/complex64/**
      - max_pool1d/**/complex64/**
      - max_pool2d/**/complex64/**
      - max_pool3d/**/complex64/**
      - maximum/**/complex64/**
      - median/**/complex64/**
      - min/**/complex64/**
      - minimum/**/complex64/**
      - mse_loss/derived.more-dtypes
      - nan_to_num/**/complex64/**
      - relu/**/complex64/**
      - relu6/**/complex64/**
      - round/**/complex64/**
      - select_scatter/**/complex64/**
      - silu/derived.more-dtypes
      - slice_scatter/**/complex64/**
      - softmax/**/complex64/**
      - sort/**/complex64/**
      - xlogy/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select:
      - fft.fft/**/float16/**
      - fft.fftn/**/float16/**
      - fft.ifft/**/float16/**
      - fft.ifftn/**/float16/**
      - fft.ihfft/**/float16/**
      - fft.rfft/**/float16/**
      - fft.rfftn/**/float16/**
      - fractional_max_pool3d/derived.more-dtypes
      - heaviside/**/float16/**
      - index_fill/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 gradient, even with nothing empty
  - select:
      - imag/**/float16/**
      - nanquantile/**/float16/**
      - quantile/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select:
      - heaviside/**/float32/**/wrt:*/**
      - linalg.cond/**/p:-1/**/wrt:x/**
      - linalg.cond/**/p:-inf/**/wrt:x/**
      - linalg.cond/**/p:1/**/wrt:x/**
      - linalg.cond/**/p:fro/**/wrt:x/**
      - linalg.cond/**/p:inf/**/wrt:x/**
      - multilabel_margin_loss/**/x:0x3/**/float32/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - adaptive_softmax_loss/**/target:2x2/**
      - adaptive_softmax_loss/**/x:*x0x*/**
      - adaptive_softmax_loss/**/x:0x*/**/target:2/**
      - adaptive_softmax_loss/**/x:2x3/**/projection:4x3/**
      - adaptive_softmax_loss/**/x:3/**
      - adaptive_softmax_loss/derived.near-misses/**/target:2/**/head:*x0/**
      - adaptive_softmax_loss/derived.near-misses/**/x:0x3/**
      - allclose/derived.near-misses
      - allclose/mismatched
      - beta_entropy/**/float32/**
      - corrcoef/bad-rank
      - corrcoef/derived.near-misses
      - cov/bad-rank
      - cov/derived.near-misses
      - cov/mismatch
      - ctc_loss/**/x:scalar/**
      - histogram/derived.left-out/**/low:-2/**
      - imag/**/float32/**
      - istft/**/float32/**
    tier: quick
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - fractional_max_pool3d/**/float64/**
      - heaviside/**/float64/**
      - index_fill/**/float64/**
      - multi_margin_loss/**/float64/**
      - multilabel_margin_loss/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 gradient, even with nothing empty
  - select:
      - beta_entropy/**/float64/**
      - imag/**/float64/**
      - istft/**/float64/**
    tier: quick
    verdict: unsupported
    reason: no float64 support, even with nothing empty
  - select:
      - elu/**/int32/**
      - imag/**/int32/**
      - leaky_relu/**/int32/**
      - linalg.cond/**/int32/**
      - linalg.det/**/int32/**
      - linalg.eig/**/int32/**
      - linalg.eigvals/**/int32/**
      - linalg.inv/**/int32/**
      - linalg.matrix_norm/**/int32/**
      - linalg.matrix_rank/**/int32/**
      - linalg.pinv/**/int32/**
      - linalg.qr/**/int32/**
      - linalg.slogdet/**/int32/**
      - linalg.solve/**/int32/**
      - linalg.svd/**/int32/**
      - linalg.svdvals/**/int32/**
      - linalg.vector_norm/**/int32/**
      - mean/**/int32/**
      - nanmean/**/int32/**
      - one_hot/**/int32/**
      - scaled_dot_product_attention/derived.more-dtypes
      - stft/**/int32/**
      - vecdot/**/int32/**
    tier: quick
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select:
      - elu/**/int64/**
      - imag/**/int64/**
      - leaky_relu/**/int64/**
      - linalg.cond/**/int64/**
      - linalg.det/**/int64/**
      - linalg.eig/**/int64/**
      - linalg.eigvals/**/int64/**
      - linalg.inv/**/int64/**
      - linalg.matrix_norm/**/int64/**
      - linalg.matrix_rank/**/int64/**
      - linalg.pinv/**/int64/**
      - linalg.qr/**/int64/**
      - linalg.slogdet/**/int64/**
      - linalg.solve/**/int64/**
      - linalg.svd/**/int64/**
      - linalg.svdvals/**/int64/**
      - linalg.vector_norm/**/int64/**
      - mean/**/int64/**
      - nanmean/**/int64/**
      - stft/**/int64/**
      - vecdot/**/int64/**
    tier: quick
    verdict: unsupported
    reason: no int64 support, even with nothing empty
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
      - segment_reduce
      - setdiff1d
      - setxor1d
      - sparse.reshape
      - sparse_segment_reduce
      - union1d
      - unique_all
      - unpackbits
    tier: quick
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - adaptive_softmax_loss/**/target:2=-4/**
      - adaptive_softmax_loss/**/target:2=4/**
      - adaptive_softmax_loss/**/x:*x0/**/target:0/**
      - adaptive_softmax_loss/**/x:2x0/**/target:2/**
      - adaptive_softmax_loss/any-dimension
      - adaptive_softmax_loss/no-features
      - allclose
      - argwhere
      - asarray/**/source:*/**
      - binomial_entropy
      - categorical_log_prob
      - from_dlpack
      - getitem/**/key:2@bool/**
      - getitem/**/key:2x0@bool/**
      - getitem/**/key:3@bool=false/**
      - getitem/**/key:3x0@bool/**
      - getitem/**/key:scalar@int64+.../**
      - getitem/mask
      - getitem/masks
      - nonzero
      - poisson_kl
      - repeat/**/counts:*/**/wrt:x/**
      - repeat/along-an-axis/**/counts:*/**
      - repeat/counts-of-zero
      - repeat/derived.near-misses/x:2x3x0/counts:3=-4/axis:1/float32
      - repeat/invalid/x:0x2/counts:2=2,-1/axis:1/float32
      - repeat/other-ranks/**/counts:*/**
      - setitem/**/key:scalar@int64/**
    except:
      - allclose/derived.near-misses
      - allclose/mismatched
    tier: quick
    verdict: unsupported
    reason: the call needs values, and a meta tensor has none
  - select: concat/flattened
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when axis is given
  - select:
      - nanquantile/**/axis:0,0/**
      - nanquantile/**/axis:0,2/**
      - quantile/**/axis:0,0/**
      - quantile/**/axis:0,2/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when axis is left out or axis is one number
  - select:
      - expand_dims/**/axis:-2,-2/**
      - expand_dims/**/axis:0,0/**
      - expand_dims/derived.near-misses/**/x:2x0/**
      - expand_dims/several
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when axis is one number
  - select:
      - median/**/axis:0,0/**
      - median/any-axis/x:0x0x0/keepdims:*/**
      - median/any-axis/x:0x3x4/keepdims:*/**
      - median/any-axis/x:2x0x4/keepdims:*/**
      - median/any-axis/x:2x3x0/keepdims:*/**
      - median/derived.left-out/**/keepdims:true/**
      - median/several-axes
      - nanmedian/**/axis:0,0/**
      - nanmedian/any-axis/x:0x0x0/keepdims:*/**
      - nanmedian/any-axis/x:0x3x4/keepdims:*/**
      - nanmedian/any-axis/x:2x0x4/keepdims:*/**
      - nanmedian/any-axis/x:2x3x0/keepdims:*/**
      - nanmedian/derived.left-out/**/keepdims:true/**
      - nanmedian/several-axes
      - prod/**/axis:0,0/**
      - prod/**/axis:0,1/**
      - prod/**/axis:0,2/**
      - prod/**/axis:1,1/**
      - prod/any-axis/x:0x0x0/keepdims:*/**
      - prod/any-axis/x:0x3x4/keepdims:*/**
      - prod/any-axis/x:2x0x4/keepdims:*/**
      - prod/any-axis/x:2x3x0/keepdims:*/**
      - prod/derived.left-out/**/keepdims:true/**
      - prod/no-axes
      - prod/several-axes
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when axis is one number or (axis is left out and keepdims is off)
  - select: linspace/**/endpoint:false/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when endpoint is on
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when include_initial is off
  - select: eye/**/k:*/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when k is 0
  - select: count_nonzero/**/keepdims:true/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when keepdims is off
  - select:
      - clip/derived.left-out/**/wrt:x/**
      - clip/derived.other-forms/**/wrt:x/**
      - clip/scalar-bounds/x:0x0/float*/**
      - clip/scalar-bounds/x:0x3/float*/**
      - clip/scalar-bounds/x:2x0/float*/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when min is given or max is given
  - select: take/**/mode:*/**
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when mode is raise
  - select:
      - linalg.trace/**/x:*x0x*/**
      - linalg.trace/**/x:0x3x4/**
      - linalg.trace/any-dimension/x:2x3x0/**
      - linalg.trace/offset
      - linalg.trace/two-batch-dimensions
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when x's rank is at most 2 and offset is 0
  - select:
      - bincount
      - corrcoef/**/int*/**
      - corrcoef/any-shape
      - corrcoef/no-observations
      - corrcoef/no-variables
      - cov/**/complex64/**
      - cov/**/correction:0/**
      - cov/**/int*/**
      - cov/any-shape
      - cov/no-observations
      - cov/no-variables
      - cov/weighted
      - ctc_loss
      - fake_quantize
      - histogram
      - linalg.lstsq
      - masked_select
      - sparse.mask
      - sparse.sampled_addmm
      - sparse.softmax
      - unique
      - unique_consecutive
      - unique_counts
      - unique_inverse
      - unique_values
    except:
      - ctc_loss/**/x:scalar/**
      - histogram/derived.left-out/**/low:-2/**
    tier: quick
    verdict: unsupported
    reason: the op has no kernel for meta
  - select:
      - index_put/**/indices:2@bool/**/wrt:x,values/**
      - index_put/**/values:1/**/wrt:values/**
      - index_put/**/x:0x*/**/values:1/**/wrt:x,values/**
      - setitem/masks/**/wrt:value/**
      - setitem/masks/**/wrt:x,value/**
    tier: quick
    verdict: unsupported
    reason: a mask needs values, and a meta tensor has none
  - select: index_fill/**/value:scalar/**/float32/**/wrt:*/**
    except:
      - index_fill/**/wrt:x/**
      - index_fill/invalid
    tier: quick
    verdict: unsupported
    reason: the backward pass calls unique, which has no meta kernel
  - select:
      - dist/**/p:0/**/wrt:x,y/**
      - dist/**/p:0/**/wrt:y/**
    tier: quick
    verdict: unsupported
    reason: the norm of order 0 has no gradient, also with nothing empty
  - select:
      - scatter_add/**/source:3x2/**/wrt:source/**
      - scatter_add/**/source:3x2/**/wrt:x,source/**
      - scatter_add/derived.other-forms
    tier: quick
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter/**/source:3x2/**/wrt:source/**
      - scatter/**/source:3x2/**/wrt:x,source/**
      - scatter/derived.other-forms
    tier: quick
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter_reduce/**/source:3x2/**/wrt:source/**
      - scatter_reduce/**/source:3x2/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/**/x:0x4x3/**
    tier: quick
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select: avg_pool3d/derived.left-out/**/kernel_size:3x3x3/**/ceil_mode:true/**
    except:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x6x6x6/**
      - avg_pool3d/**/x:2x0x6x6x6/**
    tier: quick
    verdict: unsupported
    reason: avg_pool3d refuses an input that is shorter than the window, whatever the padding
  - select: linalg.cross/**/y:3/**
    tier: quick
    verdict: unsupported
    reason: the operands of cross must have one rank
  - select:
      - getitem/**/key:1:1:-1/**
      - getitem/**/key:::-1/**
      - getitem/derived.near-misses/**/x:0/**
      - setitem/**/x:2/**
    tier: quick
    verdict: unsupported
    reason: a slice cannot have a negative step
  - select:
      - getitem/**/key:0x2x0@bool/**
      - getitem/**/key:2x0x2@bool/**
      - getitem/**/key:2x2x0@bool/**
      - repeat/derived.left-out/**/x:0x3/**/counts:*/**/float32
      - repeat/derived.left-out/**/x:2x3/**
      - repeat/derived.near-misses/**/counts:*/**/axis:*/**
      - repeat/invalid/**/axis:0/**
      - repeat/invalid/**/x:2x3/**
    except:
      - repeat/**/counts:3=-4/**
      - repeat/derived.left-out/**/counts:2/**
    tier: quick
    verdict: unsupported
    reason: the call needs values, and a meta tensor has none
  - select: linalg.trace/not-a-matrix
    tier: quick
    verdict: unsupported
    reason: the framework has this call only when x's rank is at most 2 and offset is 0
  - select:
      - dist/**/p:0/**/wrt:x/**
      - linalg.vector_norm/**/ord:0/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: the norm of order 0 has no gradient, also with nothing empty
  - select:
      - fractional_max_pool3d/**/x:0x4x4x5/**
      - fractional_max_pool3d/**/x:1x2x4x4x5/**/wrt:x/**
      - fractional_max_pool3d/**/x:2x3x4x4x5/**
      - fractional_max_pool3d/any-dimension/x:0x3x4x4x5/output_size:2x2x3/float32/wrt:x
      - fractional_max_pool3d/derived.other-forms/**/x:0x3x4x4x5/**
      - fractional_max_pool3d/empty-batch/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: NotImplementedError: aten::fractional_max_pool3d_backward: attempted to run this operator with Meta tensors, but there was no fake impl or Meta kernel ..."
  - select: multi_margin_loss/**/x:0x3/**/float32/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: NotImplementedError: aten::multi_margin_loss_backward: attempted to run this operator with Meta tensors, but there was no fake impl or Meta kernel ..."
  - select:
      - cross_entropy/**/x:2x0x4x5/**
      - cross_entropy/any-dimension/**/x:2x0/**
      - cross_entropy/derived.near-misses/**/x:2x0/**/target:*/**
      - cross_entropy/no-class-to-name
      - embedding/**/index:2/**/weight:0x*/**
      - embedding/**/index:2=0,3/**
      - embedding/**/index:2x3/**/weight:0x*/**
      - embedding/**/index:scalar=2/**
      - embedding/any-dimension/**/index:scalar/**/weight:0x*/**
      - embedding_bag/**/index:2x3/**/weight:0x*/**
      - embedding_bag/**/index:2x3=4/**
      - embedding_bag/any-dimension/**/weight:0x4/**
      - gather/**/index:3/**
      - gather/any-dimension/**/index:2x4/**
      - gather/any-dimension/**/index:4x3/**
      - gather/derived.left-out/**/index:2x2/**
      - gather/other-ranks/**/x:2x0x4/**
      - getitem/**/key:1@int64=2/**
      - getitem/**/key:4@int64+4@int64/**
      - getitem/**/x:0x3/**/key:4@int64/**
      - getitem/**/x:2x0/**/key:...+4@int64/**
      - index_add/**/index:1=2/**
      - index_add/**/index:4=4/**
      - index_add/**/source:3/**
      - index_add/**/x:0x0x3/**
      - index_add/**/x:2x0/**/axis:-1/**
      - index_add/any-dimension/**/source:4x3/**
      - index_add/derived.near-misses/**/x:0x0/**
      - index_fill/**/index:2=5/**
      - index_fill/**/x:0/**/index:2/**
      - index_fill/**/x:0x4/**
      - index_fill/**/x:0x5x4/**
      - index_fill/derived.left-out/**/float32
      - index_fill/invalid/**/index:1/**
      - index_fill/invalid/**/x:*x0/**
      - index_put/**/indices:2=5/**
      - index_put/**/indices:3=4+1/**
      - index_put/**/x:0x*/**/indices:3+1/**
      - index_put/**/x:0x2/**
      - index_put/derived.near-misses/x:0x0/indices:2/values:2x0/float32
      - index_put/derived.near-misses/x:0x4/indices:2/values:2x4/float32
      - index_select/**/index:3/**
      - index_select/**/index:4=4/**
      - index_select/**/x:2x0/**/axis:-1/**
      - index_select/**/x:2x0x3/**
      - index_select/any-dimension/**/x:*x0/**/index:4/**/axis:1/**
      - index_select/any-dimension/x:0x3/index:4/float*/**
      - index_select/beyond-the-axis
      - index_select/derived.left-out/**/float32
      - index_select/derived.near-misses/**/x:0x*/**
      - index_select/derived.near-misses/x:0/index:4/float32
      - index_select/other-ranks/**/x:2x2x1x0/**
      - masked_scatter/**/x:2x3/**/mask:2x3/**
      - masked_scatter/**/x:scalar/**
      - masked_scatter/invalid/**/source:0/**
      - masked_scatter/one-place-and-no-source
      - nll_loss/**/x:2x0x4x5/**
      - nll_loss/any-dimension/**/x:2x0/**
      - nll_loss/derived.near-misses/**/x:2x0/**
      - nll_loss/no-class-to-name
      - one_hot/**/x:2/**
      - one_hot/**/x:2x2x1x3/**
      - one_hot/**/x:2x3/**
      - one_hot/**/x:scalar/**
      - scatter/**/x:0x2/**
      - scatter/derived.near-misses/x:0x4/index:2x4/source:2x4/float32
      - scatter_add/**/x:0x2/**
      - scatter_add/derived.near-misses/x:0x4/index:2x4/source:2x4/float32
      - scatter_reduce/**/x:0/**/source:2/**
      - scatter_reduce/**/x:0x2/**
      - select_scatter/**/index:-3/**
      - select_scatter/**/index:3/**
      - select_scatter/**/x:*x0x*/**/axis:1/**
      - select_scatter/**/x:0/**
      - select_scatter/**/x:0x*/**/source:3/**
      - select_scatter/any-dimension/**/x:0x*/**/source:0/**
      - select_scatter/derived.left-out/**/x:0x*/**/float32
      - setitem/**/key:1@int64/**
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/any-dimension/**/index:4x3/**
      - take_along_axis/other-ranks/**/x:2x0x4/**
    tier: quick
    verdict: unsupported
    reason: without values this mistake cannot be seen
