format: 1
backend: torch
version: "2.13.0"
covers: the full tier
covered:
  - cases: bundled
    tier: full
    suite: 3
    with: [expanded-cotangent, forward-mode, gradients, layouts, number, out, out-resized, second-order, vmap, vmap-empty]
    select: "*"
entries:
  - select: adaptive_avg_pool1d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - adaptive_avg_pool1d/**/x:*x0/**/output_size:0/**
      - adaptive_avg_pool1d/**/x:*x0/**/output_size:4/**
      - adaptive_avg_pool1d/any-dimension/**/x:*x0/**/output_size:2/**
      - adaptive_avg_pool1d/average-of-nothing
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_avg_pool1d/**/x:0x0x4/**/output_size:2/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:0x3/**/output_size:0/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:2x0x4/**/output_size:0/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:2x0x4/**/output_size:2/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:2x3/**
      - adaptive_avg_pool1d/any-output/**/output_size:0/**/wrt:x/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select: adaptive_avg_pool2d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - adaptive_avg_pool2d/**/output_size:3x0/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:0x0x4x5/**/output_size:2x3/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:0x3x3/**/output_size:0x*/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:2x0x4x5/**/output_size:0x*/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:2x0x4x5/**/output_size:2x3/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:2x2x3x3/**/wrt:x/**
      - adaptive_avg_pool2d/**/x:2x3x3/**
      - adaptive_avg_pool2d/any-output/**/output_size:0x*/**/wrt:x/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool2d/**/x:0x3x0x5/**/output_size:2x3/**
      - adaptive_avg_pool2d/**/x:2x0x3/**/output_size:0x2/**
      - adaptive_avg_pool2d/**/x:2x3x0/**
      - adaptive_avg_pool2d/any-dimension/**/x:*x0/**/output_size:2x3/**
      - adaptive_avg_pool2d/any-dimension/x:0x0x0x5/output_size:2x3/**
      - adaptive_avg_pool2d/any-dimension/x:2x0x0x5/output_size:2x3/**
      - adaptive_avg_pool2d/any-dimension/x:2x3x0x5/output_size:2x3/**
      - adaptive_avg_pool2d/average-of-nothing
      - adaptive_avg_pool2d/derived.other-forms/x:2x3x0x0/**
      - adaptive_avg_pool2d/nothing-to-nothing
      - adaptive_avg_pool2d/unbatched/**/x:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: adaptive_avg_pool3d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - adaptive_avg_pool3d/**/output_size:3x4x0/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:0x3x3x3/**/output_size:0x2x2/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:2x2x3x3x3/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:2x3x3x3/**
      - adaptive_avg_pool3d/any-output/**/output_size:*x0x*/**/wrt:x/**
      - adaptive_avg_pool3d/any-output/**/output_size:0x*/**/wrt:x/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool3d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_avg_pool3d/**/x:*x0x*/**/output_size:2x3x2/**/bfloat16/**
      - adaptive_avg_pool3d/any-dimension/**/x:*x0/**/output_size:2x3x2/**
      - adaptive_avg_pool3d/any-dimension/**/x:*x0x*/**/output_size:2x3x2/**/float32/**
      - adaptive_avg_pool3d/average-of-nothing
      - adaptive_avg_pool3d/derived.other-forms/**/output_size:2x3x2/**
      - adaptive_avg_pool3d/derived.other-forms/**/x:2x0x3x3/**
      - adaptive_avg_pool3d/derived.other-forms/**/x:2x0x4x5x6/**
      - adaptive_avg_pool3d/nothing-to-nothing
      - adaptive_avg_pool3d/unbatched/**/x:*x0x*/**
    except:
      - adaptive_avg_pool3d/**/x:0x0x4x5x6/**
      - adaptive_avg_pool3d/any-dimension/**/x:2x0x4x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_avg_pool3d/**/x:0x0x4x5x6/**/output_size:2x3x2/**
      - adaptive_avg_pool3d/**/x:2x0x4x5x6/**/output_size:2x3x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses no input or output channels
  - select: adaptive_max_pool2d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - adaptive_max_pool2d/**/output_size:3x0/**/wrt:x/**
      - adaptive_max_pool2d/**/x:0x3x3/**/output_size:0x2/**/wrt:x/**
      - adaptive_max_pool2d/**/x:2x2x3x3/**/wrt:x/**
      - adaptive_max_pool2d/**/x:2x3x3/**
      - adaptive_max_pool2d/any-output/**/output_size:0x*/**/wrt:x/**
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_max_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - adaptive_max_pool2d/**/x:*x0x*/**/output_size:0x2/**
      - adaptive_max_pool2d/**/x:0x0x3/**
      - adaptive_max_pool2d/**/x:2x0x4x0/**
      - adaptive_max_pool2d/any-dimension/x:0x0x0x0/**
      - adaptive_max_pool2d/any-dimension/x:0x0x0x5/**
      - adaptive_max_pool2d/any-dimension/x:0x0x4x0/**
      - adaptive_max_pool2d/any-dimension/x:0x3x0x0/**
      - adaptive_max_pool2d/any-dimension/x:0x3x0x5/**
      - adaptive_max_pool2d/any-dimension/x:0x3x4x0/**
      - adaptive_max_pool2d/any-dimension/x:2x0x0x0/**
      - adaptive_max_pool2d/any-dimension/x:2x0x0x5/**
      - adaptive_max_pool2d/derived.other-forms/**/output_size:0x3/**
      - adaptive_max_pool2d/nothing-to-nothing
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - adaptive_max_pool2d/any-dimension/**/x:0x0x4x5/**
      - adaptive_max_pool2d/any-dimension/**/x:2x0x4x5/**
      - adaptive_max_pool2d/derived.other-forms/**/x:0x0x4x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: adaptive_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses no input or output channels
  - select:
      - add/**/x:scalar/**/check:vmap-empty/**
      - add/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: addmm/**/input:scalar/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: addmm/ignored-nan/**/check:vmap/**
    verdict: bad-control
    phase: forward
    reason: "under vmap a NaN in the input survives a beta of 0, also with nothing empty"
  - select:
      - addmv/**/alpha:0.5/**/beta:2/**/wrt:*/**
      - addmv/**/input:1/**/beta:2/**
      - addmv/**/input:scalar/**/beta:2/**/check:vmap/**
      - addmv/broadcast-input/input:scalar/x:2x0/y:0/alpha:0.5/beta:2/float32/check:out
      - addmv/broadcast-input/input:scalar/x:2x0/y:0/alpha:0.5/beta:2/float32/check:out-resized
      - addmv/derived.left-out/**/alpha:0.5/**
      - addmv/derived.left-out/**/input:scalar/**/beta:2/**
    verdict: wrong-shape
    phase: forward
    reason: with an empty matrix and a beta other than 0, the result has the shape of the input, which is not broadcast
  - select:
      - affine_grid/**/theta:0x2x3/**
      - affine_grid/**/theta:2x2x3/**/size:2x3x4x0/**
      - affine_grid/any-dimension/**/size:*x0x*/**
      - affine_grid/derived.other-forms
    verdict: divergent
    phase: forward
    error: "ValueError: Expected non-zero, positive output size. Got [#]"
    reason: affine_grid takes no size of 0, not even for the batch
  - select:
      - arange/**/start:1/**
      - arange/**/stop:2/**
      - arange/derived.left-out/**/step:*/**
      - arange/step-leads-away
    verdict: divergent
    phase: forward
    error: "RuntimeError: upper bound and lower bound inconsistent with step sign"
    reason: torch.arange checks that the step leads towards the end
  - select:
      - atan2/**/x:scalar/**/check:vmap-empty/**
      - atan2/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: avg_pool1d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - avg_pool1d/**/x:*x0/**/padding:1/**
      - avg_pool1d/**/x:*x0/**/wrt:x/**
      - avg_pool1d/any-dimension/**/x:*x0/**
      - avg_pool1d/derived.left-out/**/x:*x0/**
      - avg_pool1d/derived.other-forms
      - avg_pool1d/no-room
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool1d/**/x:*x0x*/**/kernel_size:3/**
      - avg_pool1d/**/x:0x0x4/**
      - avg_pool1d/**/x:0x3/**/kernel_size:2/**
      - avg_pool1d/**/x:2x0x4/**
      - avg_pool1d/any-dimension/x:0x0x8/**
      - avg_pool1d/any-dimension/x:2x0x8/**
      - avg_pool1d/derived.left-out/**/x:2x0x8/**
      - avg_pool1d/derived.left-out/x:0x0x8/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select: avg_pool2d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - avg_pool2d/**/x:*x0/**/kernel_size:2x2/**/wrt:x/**
      - avg_pool2d/**/x:*x0/**/kernel_size:3x3/**
      - avg_pool2d/**/x:*x0x*/**/kernel_size:2x2/**/stride:*/**
      - avg_pool2d/any-dimension/**/x:*x0/**
      - avg_pool2d/any-dimension/x:0x0x0x5/**
      - avg_pool2d/any-dimension/x:0x3x0x5/**
      - avg_pool2d/any-dimension/x:2x0x0x5/**
      - avg_pool2d/any-dimension/x:2x3x0x5/**
      - avg_pool2d/average-of-padding
      - avg_pool2d/derived.left-out/**/x:*x0/**/kernel_size:2x1/**
      - avg_pool2d/derived.left-out/**/x:*x0/**/kernel_size:2x2/**
      - avg_pool2d/derived.left-out/x:0x0x0x4/**
      - avg_pool2d/derived.left-out/x:0x0x0x5/**
      - avg_pool2d/derived.left-out/x:0x0x4/**
      - avg_pool2d/derived.left-out/x:0x2x0x4/**
      - avg_pool2d/derived.left-out/x:0x3x0x4/**
      - avg_pool2d/derived.left-out/x:0x3x0x5/**
      - avg_pool2d/derived.left-out/x:1x2x0x2/**
      - avg_pool2d/derived.left-out/x:2x0x0x4/**
      - avg_pool2d/derived.left-out/x:2x0x0x5/**
      - avg_pool2d/derived.left-out/x:2x0x4/**
      - avg_pool2d/derived.left-out/x:2x2x0x4/**
      - avg_pool2d/derived.left-out/x:2x3x0x4/**
      - avg_pool2d/derived.left-out/x:2x3x0x5/**
      - avg_pool2d/derived.other-forms
      - avg_pool2d/no-room
      - avg_pool2d/padding-alone/**/x:*x0/**
      - avg_pool2d/padding-alone/**/x:*x0x*/**
      - avg_pool2d/padding-not-counted/x:0x0x0x4/**
      - avg_pool2d/padding-not-counted/x:0x3x0x4/**
      - avg_pool2d/padding-not-counted/x:2x0x0x4/**
      - avg_pool2d/padding-not-counted/x:2x3x0x4/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool2d/**/x:0x0x4x4/**
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/**/x:0x3x4/**/kernel_size:2x2/**
      - avg_pool2d/**/x:2x0x4x4/**
      - avg_pool2d/**/x:2x0x6x6/**
      - avg_pool2d/any-dimension/x:0x0x8x5/**
      - avg_pool2d/any-dimension/x:2x0x8x5/**
      - avg_pool2d/derived.left-out/**/x:2x0x8x5/**
      - avg_pool2d/derived.left-out/x:0x0x8x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select: avg_pool3d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - avg_pool3d/**/x:*x0/**/kernel_size:3x3x3/**
      - avg_pool3d/**/x:*x0x*/**/kernel_size:2x2x2/**/stride:*/**/wrt:x/**
      - avg_pool3d/**/x:2x2x2x4x4/**/float32/**
      - avg_pool3d/any-dimension/**/x:*x0/**/float*/**
      - avg_pool3d/any-dimension/**/x:*x0x*/**/float*/**
      - avg_pool3d/average-of-padding
      - avg_pool3d/derived.left-out/**/x:*x0/**/kernel_size:2x1x1/**
      - avg_pool3d/derived.left-out/**/x:*x0/**/kernel_size:2x2x2/**
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x1x1/**
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x2x2/**
      - avg_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:3x3x3/**
      - avg_pool3d/derived.other-forms/**/kernel_size:2x2x2/**
      - avg_pool3d/no-room
      - avg_pool3d/padding-alone/**/x:*x0/**/float*/**
      - avg_pool3d/padding-alone/**/x:*x0x*/**/float*/**
      - avg_pool3d/padding-not-counted/**/x:*x0x*/**
      - avg_pool3d/strided-nothing
      - avg_pool3d/unbatched/**/x:*x0/**
    except:
      - avg_pool3d/**/float16/**
      - avg_pool3d/**/x:0x0x4x4x4/**
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x0x8x5x6/**
      - avg_pool3d/**/x:2x0x4x4x4/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - avg_pool3d/**/x:2x0x8x5x6/**
      - avg_pool3d/derived.left-out/**/kernel_size:3x3x3/**/ceil_mode:true/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
      - "RuntimeError: input image (T: # H: # W: #) smaller than kernel size (kT: # kH: # kW: #)"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - avg_pool3d/**/x:0x0x4x4x4/**
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x4x5/**/kernel_size:2x2x2/**
      - avg_pool3d/**/x:2x0x4x4x4/**
      - avg_pool3d/**/x:2x0x6x6x6/**
      - avg_pool3d/any-dimension/x:0x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float32/**
      - avg_pool3d/any-dimension/x:0x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float64/**
      - avg_pool3d/any-dimension/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float32/**
      - avg_pool3d/any-dimension/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/float64/**
      - avg_pool3d/derived.left-out/**/x:2x0x8x5x6/**
      - avg_pool3d/derived.left-out/x:0x0x8x5x6/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: avg_pool3d(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses no input or output channels
  - select: baddbmm/**/input:scalar/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: batch_norm/optional-inputs/x:2x3x4/running_mean:3/running_var:3/float32/check:vmap-empty
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - batch_norm/**/running_mean:3/**/bias:2/**
      - batch_norm/**/running_mean:3/**/weight:2/**
      - batch_norm/**/running_var:3/**/bias:2/**
      - batch_norm/**/running_var:3/**/weight:2/**
      - batch_norm/**/x:0/**
      - batch_norm/**/x:2x0x3/**
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/bias:3/**
      - batch_norm/derived.left-out/x:0x2x3/running_mean:2/running_var:2/weight:3/**
      - batch_norm/derived.near-misses/**/running_mean:3/**/running_var:3/**/weight:3/**/bias:3/**
      - batch_norm/derived.near-misses/**/x:*x0x*/**/running_mean:3/**
      - batch_norm/derived.near-misses/**/x:0x*/**/weight:3/**/bias:3/**
      - batch_norm/invalid
    verdict: missing-error
    phase: forward
    reason: an empty input skips the checks of its rank and of the per-channel tensors
  - select:
      - batch_norm/**/bias:0/**/training:true/**
      - batch_norm/**/weight:0/**/training:true/**
      - batch_norm/any-dimension/**/weight:0/**
      - batch_norm/derived.left-out/**/running_mean:0/**
      - batch_norm/derived.other-forms/**/weight:0/**
      - batch_norm/optional-inputs/**/bias:0/**
      - batch_norm/optional-inputs/**/weight:0/**
      - batch_norm/other-ranks/**/weight:0/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no channels it reads element 0 of the empty weight or bias
  - select:
      - batch_norm/**/running_mean:*/**/weight:*/**/check:vmap-empty/**
      - batch_norm/optional-inputs/x:2x3x4/running_mean:3/running_var:3/bias:3/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: The size of tensor a (#) must match the size of tensor b (#) at non-singleton dimension #"
    reason: "vmap over a batch of 0 loses a length that it had folded the batch into, so the operands no longer broadcast"
  - select: batch_norm/no-running-statistics/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: input tensor must have at least one element, but got input_sizes = [#]"
    reason: "vmap over a batch of 0 folds the batch into the channels, and no channels are refused"
  - select: beta_entropy/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: under vmap over a batch of 0, a reshape with a length of -1 is ambiguous
  - select:
      - beta_entropy/any-dimension/**/alpha:0x*/**
      - beta_entropy/any-dimension/**/alpha:2x0/**
      - beta_entropy/derived.other-forms
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: the check of the parameters reshapes them with a length of -1, which is ambiguous for an empty batch
  - select: bidirectional_lstm/**/x:*x0/**
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: a check refuses a hidden size of 0
  - select: bidirectional_lstm/**/x:0x*/**/weight_ih:20x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: a check refuses a sequence with no time steps
  - select: bilinear/**/weight:5x3x4x0/**
    verdict: missing-error
    phase: forward
    reason: an empty weight of too high a rank is accepted
  - select:
      - bilinear/**/x:2x4/**/weight:*x0/**
      - bilinear/any-dimension/**/x:*x0/**
      - bilinear/bias-alone/**/weight:*x0x*/**
      - bilinear/derived.left-out/**/weight:*x0x*/**
      - bilinear/derived.other-forms
      - bilinear/no-bias/**/x:*x0/**
      - bilinear/other-ranks/**/weight:*x0x*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an input with no features is reshaped to [-1, 0], which is ambiguous, so the call raises instead of giving the bias
  - select: binary_cross_entropy_with_logits/**/weight:scalar/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - bincount/**/weights:0/**/check:vmap/**
      - bincount/any-length/**/weights:0/**/int32/**
      - bincount/any-length/**/weights:0/**/int64
      - bincount/any-length/**/weights:0/**/layout:*/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the weights are ignored, so the counts are integers and not floats
  - select: bincount/**/x:0/**/weights:*/**/int*/**
    except: bincount/**/weights:0/**
    verdict: missing-error
    phase: forward
    reason: with no samples the length of the weights is not checked
  - select:
      - binomial_entropy/**/probabilities:*x0/**
      - binomial_entropy/**/probabilities:0x*/**
      - binomial_entropy/derived.other-forms
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: max(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: the entropy takes the largest number of trials in the batch, and an empty batch has none
  - select: bitcast/**/x:*x0/**/to:int64/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: self.stride(#) must be divisible by # to view <dtype> as <dtype> (different element sizes), but got #"
    reason: a new tensor whose last axis is empty has strides of 1, which a view as a wider dtype refuses
  - select:
      - bitwise_and/**/x:scalar/**/check:vmap-empty/**
      - bitwise_and/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - bitwise_left_shift/**/x:scalar/**/y:2/**
      - bitwise_left_shift/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select:
      - bitwise_or/**/x:scalar/**/check:vmap-empty/**
      - bitwise_or/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - bitwise_right_shift/**/x:scalar/**/y:2/**
      - bitwise_right_shift/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select:
      - bitwise_xor/**/x:scalar/**/check:vmap-empty/**
      - bitwise_xor/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - block_diag/**/xs:0+3/**/layout:*/**
      - block_diag/**/xs:0+3/**/wrt:xs_1/**
      - block_diag/other-counts-and-ranks/xs:0+3/float32/wrt:xs_0,xs_1
    verdict: wrong-value
    phase: backward
    reason: the backward pass skips the row that a vector of length 0 takes up, so later blocks get another row's gradient
  - select: block_diag/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: torch.cat(#): expected a non-empty list of Tensors"
    reason: vmap over a batch of 0 loops over the batch, and joins an empty list
    link: https://github.com/pytorch/pytorch/pull/192941
  - select:
      - broadcast_to/**/shape:-2x0/**
      - broadcast_to/**/shape:-2x0x3x2/**
      - broadcast_to/**/shape:-2x0x5x6x2/**
      - broadcast_to/**/shape:0x-2/**
      - broadcast_to/**/shape:0x-2x3/**
      - broadcast_to/**/shape:0x-2x5x6x2/**
    verdict: missing-error
    phase: forward
    reason: beside a length of 0, a length of -2 is accepted and becomes part of the shape
  - select:
      - categorical_log_prob/**/index:1/**
      - categorical_log_prob/**/weights:2/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select: channel_shuffle/**/x:2x6x4x5/**
    verdict: wrong-shape
    phase: forward
    reason: vmap over a batch of 0 returns 0 for the length that it had folded the batch into
  - select:
      - channel_shuffle/**/x:*x0x*/**/*float16/**/wrt:x/**
      - channel_shuffle/**/x:*x0x*/**/float64/**/wrt:x/**
      - channel_shuffle/any-dimension/**/x:*x0x*/**/float32/**/wrt:x/**
      - channel_shuffle/derived.other-forms/**/x:*x0x*/**/wrt:x/**
    except:
      - channel_shuffle/**/check:*/**
      - channel_shuffle/**/x:0x6x0x0/**
      - channel_shuffle/**/x:0x6x0x5/**
      - channel_shuffle/**/x:2x2x0x4x5/**
      - channel_shuffle/**/x:2x2x6x0x5/**
      - channel_shuffle/**/x:2x6x0x0/**
      - channel_shuffle/**/x:2x6x0x5/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Number of groups to divide channels in must be positive. Value of groups:#"
    reason: the backward pass shuffles with channels / groups as its groups, which is 0 when there are no channels
  - select:
      - complex/broadcast/**/y:2/**
      - complex/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select: concat/**/xs:0+0/**/axis:*/**
    verdict: missing-error
    phase: forward
    reason: the axis is not checked when every tensor has shape [0]
  - select:
      - concat/**/xs:0+2x3/**
      - concat/derived.left-out/**/xs:0x0+0/**
      - concat/derived.left-out/**/xs:0x3+0/**
      - concat/derived.left-out/**/xs:2x0+0/**
      - concat/derived.left-out/**/xs:2x3+0/**
      - concat/derived.near-misses/**/xs:0x0+0/**
      - concat/empty-vector-beside-a-matrix/**/xs:2x3+0/**
    verdict: divergent
    phase: forward
    reason: torch.cat documents that a tensor of shape [0] joins any rank
  - select: conv1d/**/dilation:0/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv1d/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: "vmap over a batch of 0 folds the batch into the groups, and 0 groups are refused"
  - select: conv1d/**/x:0x2x3/**/weight:3x2x0/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv1d/derived.left-out/**/x:2x2x3/**
      - conv1d/derived.other-forms/**/x:2x2x3/**
      - conv1d/empty-filter/**/x:2x2x3/**/float32/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv1d/**/weight:*x0x*/**/bias:8/**
      - conv1d/**/x:1x0x3/**
      - conv1d/batch-and-channels/**/weight:4x0x2/**
      - conv1d/derived.left-out/**/weight:4x0x2/**
      - conv1d/derived.left-out/x:0x0x3/weight:8x0x2/**
      - conv1d/derived.left-out/x:0x0x4/weight:4x0x1/**
      - conv1d/derived.left-out/x:0x3/weight:3x0x2/**
      - conv1d/derived.left-out/x:2x0x3/weight:8x0x2/**
      - conv1d/derived.left-out/x:2x0x4/weight:4x0x1/**
      - conv1d/derived.more-dtypes/**/weight:*x0x*/**/bias:3/**
      - conv1d/derived.more-dtypes/**/weight:*x0x*/**/bias:4/**
      - conv1d/derived.more-dtypes/**/weight:4x0x2/**
      - conv1d/derived.other-forms/**/weight:*x0x*/**/bias:4/**
      - conv1d/derived.other-forms/**/weight:4x0x2/**
      - conv1d/derived.other-forms/**/x:0x3/**
      - conv1d/options/**/x:*x0x*/**/bias:4/**
      - conv1d/unbatched/**/weight:3x0x2/**
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv1d/**/weight:0x*/**/groups:2/**
      - conv1d/**/x:0x*/**/weight:0x*/**
      - conv1d/**/x:2x3/**
      - conv1d/batch-and-channels/**/weight:0x*/**
      - conv1d/derived.left-out/**/x:*x0x*/**/weight:0x*/**
      - conv1d/derived.left-out/**/x:2x3x4/**
      - conv1d/derived.more-dtypes/**/bias:0/**
      - conv1d/options/**/bias:0/**
    except: conv1d/derived.left-out/x:0x6x3/weight:0x3x2/bias:0/float32
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv1d/**/weight:0x3x0/**
      - conv1d/**/weight:0x3x6/**
      - conv1d/**/weight:5x0x6/**
      - conv1d/**/x:*x0/**/groups:2/**
      - conv1d/**/x:*x0/**/weight:0x*/**
      - conv1d/**/x:*x0/**/weight:3x2x3/**
      - conv1d/**/x:0x1/**
      - conv1d/**/x:0x2x1/**
      - conv1d/**/x:1x1x1/**
      - conv1d/**/x:2x2x1/**
      - conv1d/**/x:2x2x3/**/float64/**
      - conv1d/**/x:2x2x3/**/int32/**
      - conv1d/**/x:2x2x3/**/int64/**
      - conv1d/any-extent/**/x:*x0/**/weight:3x2x1/**
      - conv1d/any-extent/x:2x2x0/**
      - conv1d/derived.left-out/**/x:*x0/**/bias:3/**
      - conv1d/derived.left-out/**/x:*x0/**/weight:3x2x1/**
      - conv1d/derived.left-out/x:2x0/**
      - conv1d/derived.left-out/x:2x2x0/weight:3x2x2/**
      - conv1d/derived.more-dtypes/**/padding:1/**
      - conv1d/derived.more-dtypes/**/weight:3x2x1/**
      - conv1d/derived.other-forms/**/weight:4x3x2/**
      - conv1d/derived.other-forms/x:2x0/**
      - conv1d/one-empty-extent
      - conv1d/unbatched/**/x:2x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size"
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
      - "RuntimeError: kernel size should be greater than zero, but got kernel_height: # kernel_width: #"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv2d/**/dilation:0/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv2d/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: "vmap over a batch of 0 folds the batch into the groups, and 0 groups are refused"
  - select:
      - conv2d/**/x:0x2x3x3/**/weight:3x2x0x2/**
      - conv2d/**/x:0x2x3x3/**/weight:3x2x2x0/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv2d/derived.left-out/**/x:2x2x3x3/**
      - conv2d/derived.other-forms/**/x:2x2x3x3/**
      - conv2d/empty-filter/**/x:2x2x3x3/**/float32/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv2d/**/weight:*x0x*/**/bias:8/**
      - conv2d/**/x:1x0x3x3/**
      - conv2d/batch-and-channels/**/weight:4x0x2x2/**
      - conv2d/derived.left-out/**/weight:4x0x2x2/**
      - conv2d/derived.left-out/x:0x0x3x3/weight:8x0x2x2/**
      - conv2d/derived.left-out/x:0x0x4x4/weight:4x0x1x1/**
      - conv2d/derived.left-out/x:0x3x3/weight:3x0x2x2/**
      - conv2d/derived.left-out/x:2x0x3x3/weight:8x0x2x2/**
      - conv2d/derived.left-out/x:2x0x4x4/weight:4x0x1x1/**
      - conv2d/derived.more-dtypes/**/weight:*x0x*/**/bias:4/**
      - conv2d/derived.more-dtypes/**/weight:4x0x2x2/**
      - conv2d/derived.more-dtypes/**/x:0x3x3/**/bias:3/**
      - conv2d/derived.other-forms/**/weight:*x0x*/**/bias:4/**
      - conv2d/derived.other-forms/**/weight:4x0x2x2/**
      - conv2d/derived.other-forms/**/x:0x3x3/**
      - conv2d/options/**/x:*x0x*/**/bias:4/**
      - conv2d/unbatched/**/weight:3x0x2x2/**
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv2d/**/weight:0x*/**/groups:2/**
      - conv2d/**/x:2x3x3/**
      - conv2d/**/x:2x3x4x4/**/weight:0x*/**
      - conv2d/batch-and-channels/**/weight:0x*/**
      - conv2d/derived.left-out/**/x:*x0x*/**/weight:0x*/**
      - conv2d/derived.left-out/x:0x3x3/weight:0x*/**
      - conv2d/derived.left-out/x:0x3x4x4/weight:0x*/**
      - conv2d/derived.more-dtypes/**/bias:0/**
      - conv2d/derived.other-forms/**/x:0x*/**/bias:0/**
      - conv2d/options/**/bias:0/**
      - conv2d/unbatched/**/weight:0x0x2x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv2d/**/weight:0x3x0x2/**
      - conv2d/**/weight:1x1x3x3/**
      - conv2d/**/x:*x0/**/weight:2x1x2x2/**/groups:2/**
      - conv2d/**/x:*x0/**/weight:3x2x3x3/**
      - conv2d/**/x:*x0x*/**/weight:3x2x3x3/**
      - conv2d/**/x:0x1x3/**
      - conv2d/**/x:0x2x1x3/**
      - conv2d/**/x:0x2x3x1/**
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x2x0x3/**/groups:2/**
      - conv2d/**/x:2x2x0x3/**/weight:3x2x2x2/**
      - conv2d/**/x:2x2x0x4/**/weight:3x2x2x2/**
      - conv2d/**/x:2x2x1x3/**
      - conv2d/**/x:2x2x1x4/**/weight:10x1x2x1/**
      - conv2d/**/x:2x2x3x1/**
      - conv2d/**/x:2x2x3x3/**/float64/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/any-extent/**/x:*x0/**/weight:3x2x1x1/**
      - conv2d/any-extent/**/x:*x0x*/**/weight:3x2x1x1/**
      - conv2d/any-extent/x:2x2x0x0/**
      - conv2d/any-extent/x:2x2x3x0/**
      - conv2d/depthwise/**/x:*x0/**/weight:10x1x2x1/**
      - conv2d/depthwise/**/x:0x2x1x4/**/weight:10x1x2x1/**
      - conv2d/derived.left-out/**/x:*x0/**/bias:3/**
      - conv2d/derived.left-out/**/x:*x0/**/weight:3x2x1x1/**
      - conv2d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv2d/derived.left-out/**/x:*x0x*/**/weight:3x2x1x1/**
      - conv2d/derived.left-out/x:2x0x3/**
      - conv2d/derived.left-out/x:2x2x0x0/weight:3x2x2x2/**
      - conv2d/derived.left-out/x:2x2x3x0/**
      - conv2d/derived.more-dtypes/**/padding:1/**
      - conv2d/derived.more-dtypes/**/weight:3x2x1x1/**
      - conv2d/derived.more-dtypes/**/x:2x2x3x3/**
      - conv2d/derived.other-forms/**/weight:3x2x1x1/**
      - conv2d/derived.other-forms/**/weight:4x3x2x2/**
      - conv2d/derived.other-forms/**/x:*x0/**/bias:*/**
      - conv2d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv2d/derived.other-forms/**/x:2x0x3/**
      - conv2d/one-empty-extent
      - conv2d/unbatched/**/x:2x0x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x #). Kernel size: (# x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
      - "RuntimeError: kernel size should be greater than zero, but got kernel_height: # kernel_width: #"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv3d/**/dilation:0/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv3d/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: "vmap over a batch of 0 folds the batch into the groups, and 0 groups are refused"
  - select:
      - conv3d/**/x:0x2x3x3x3/**/weight:*x0x*/**/bias:3/**
      - conv3d/**/x:0x2x3x3x3/**/weight:3x2x2x2x0/**
      - conv3d/derived.left-out/**/x:0x2x3x3x3/**/weight:*x0x*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv3d/derived.other-forms/**/x:2x2x3x3x3/**
      - conv3d/empty-filter/**/x:2x2x3x3x3/**/float32/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv3d/**/weight:*x0x*/**/bias:8/**
      - conv3d/**/x:1x0x3x3x3/**
      - conv3d/batch-and-channels/**/weight:4x0x2x2x2/**
      - conv3d/derived.left-out/**/weight:4x0x2x2x2/**
      - conv3d/derived.left-out/x:0x0x3x3x3/weight:8x0x2x2x2/**
      - conv3d/derived.left-out/x:0x0x4x4x4/weight:4x0x1x1x1/**
      - conv3d/derived.left-out/x:0x3x3x3/weight:3x0x2x2x2/**
      - conv3d/derived.left-out/x:2x0x3x3x3/weight:8x0x2x2x2/**
      - conv3d/derived.left-out/x:2x0x4x4x4/weight:4x0x1x1x1/**
      - conv3d/derived.more-dtypes/**/x:0x*/**/weight:4x0x2x2x2/**
      - conv3d/derived.more-dtypes/**/x:0x3x3x3/**/bias:3/**
      - conv3d/derived.more-dtypes/**/x:2x0x3x3x3/**/weight:*x0x*/**
      - conv3d/derived.other-forms/**/x:0x*/**/weight:4x0x2x2x2/**
      - conv3d/derived.other-forms/**/x:0x3x3x3/**
      - conv3d/derived.other-forms/**/x:2x0x3x3x3/**
      - conv3d/options/**/x:*x0x*/**/bias:4/**
      - conv3d/unbatched/**/weight:3x0x2x2x2/**
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv3d/**/weight:0x*/**/groups:2/**
      - conv3d/**/x:2x3x3x3/**
      - conv3d/**/x:2x3x4x4x4/**/weight:0x*/**
      - conv3d/batch-and-channels/**/weight:0x*/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:0x*/**
      - conv3d/derived.left-out/x:0x3x3x3/weight:0x*/**
      - conv3d/derived.left-out/x:0x3x4x4x4/weight:0x*/**
      - conv3d/derived.more-dtypes/**/x:0x*/**/bias:0/**
      - conv3d/derived.more-dtypes/**/x:2x3x3x3x3/**
      - conv3d/derived.other-forms/**/x:0x*/**/bias:0/**
      - conv3d/options/**/bias:0/**
      - conv3d/unbatched/**/weight:0x0x2x2x2/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
    reason: a check refuses no input or output channels
  - select:
      - conv3d/**/weight:1x1x3x3x3/**
      - conv3d/**/x:*x0/**/groups:2/**
      - conv3d/**/x:*x0/**/weight:3x2x3x3x3/**
      - conv3d/**/x:*x0x*/**/weight:2x1x2x2x2/**/groups:2/**
      - conv3d/**/x:*x0x*/**/weight:3x2x3x3x3/**
      - conv3d/**/x:0x1x3x3/**
      - conv3d/**/x:0x2x1x3x3/**
      - conv3d/**/x:0x2x3x1x3/**
      - conv3d/**/x:0x2x3x3x1/**
      - conv3d/**/x:2x0x0x3x3/**
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x2x0x0x0/**/weight:3x2x2x2x2/**
      - conv3d/**/x:2x2x0x0x5/**
      - conv3d/**/x:2x2x0x3x3/**
      - conv3d/**/x:2x2x0x4x0/**
      - conv3d/**/x:2x2x0x4x5/**/weight:3x2x2x2x2/**
      - conv3d/**/x:2x2x1x3x3/**
      - conv3d/**/x:2x2x3x0x0/**
      - conv3d/**/x:2x2x3x0x3/**
      - conv3d/**/x:2x2x3x0x5/**/weight:3x2x2x2x2/**
      - conv3d/**/x:2x2x3x1x3/**
      - conv3d/**/x:2x2x3x3x1/**
      - conv3d/**/x:2x2x3x3x3/**/float64/**
      - conv3d/**/x:2x2x3x4x0/**/weight:3x2x2x2x2/**
      - conv3d/**/x:2x3x0x3x3/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/**/x:2x6x0x3x3/**
      - conv3d/any-extent/**/x:*x0/**/weight:3x2x1x1x1/**
      - conv3d/any-extent/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:*x0/**/bias:*/**
      - conv3d/derived.left-out/**/x:*x0/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:*x0x*/**/bias:3/**
      - conv3d/derived.left-out/**/x:*x0x*/**/weight:3x2x1x1x1/**
      - conv3d/derived.left-out/**/x:2x0x3x3/**
      - conv3d/derived.left-out/x:2x2x3x3x0/**
      - conv3d/derived.more-dtypes/**/weight:3x2x1x1x1/**
      - conv3d/derived.more-dtypes/**/x:2x0x3x3/**
      - conv3d/derived.more-dtypes/**/x:2x2x3x3x3/**
      - conv3d/derived.other-forms/**/weight:3x2x1x1x1/**
      - conv3d/derived.other-forms/**/weight:4x3x2x2x2/**
      - conv3d/derived.other-forms/**/x:*x0/**
      - conv3d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv3d/derived.other-forms/**/x:2x0x3x3/**
      - conv3d/derived.other-forms/**/x:2x3x3x3x3/**
      - conv3d/one-empty-extent
      - conv3d/unbatched/**/x:2x0x3x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Calculated padded input size per channel: (# x # x #). Kernel size: (# x # x #). Kernel size can't be greater than actual input size"
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
      - "RuntimeError: kernel size should be greater than zero, but got: # x # x # (TxHxW)"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv_transpose1d/invalid/**/dilation:0/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv_transpose1d/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: vmap over a batch of 0 folds the batch into the groups, and 0 groups are refused
  - select:
      - conv_transpose1d/**/weight:2x0x0/**/bfloat16/**
      - conv_transpose1d/**/x:2x3x3/**/bfloat16/**
    verdict: unexpected-error
    or: divergent
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: no output channels are refused by torch's own check, or by oneDNN if the processor lets it take this dtype
  - select:
      - conv_transpose1d/**/weight:3x0x0/**
      - conv_transpose1d/**/x:2x2x3/**/complex64/**
      - conv_transpose1d/**/x:2x3x3/**/complex64/**
      - conv_transpose1d/**/x:2x3x4/**/weight:3x0x2/**
      - conv_transpose1d/**/x:2x6x3/**/weight:6x0x2/**
      - conv_transpose1d/batch-and-channels/**/x:2x3x3/**/weight:3x0x2/**/float32/**
      - conv_transpose1d/derived.left-out/**/x:2x2x3/**/weight:*x0/**
      - conv_transpose1d/derived.other-forms/**/x:2x2x3/**/weight:*x0/**/float32/**
      - conv_transpose1d/empty-filter/**/x:2x2x3/**/float32/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x3/**/weight:2x0x1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose1d/**/x:0x*/**/weight:*x0/**/int64/**
      - conv_transpose1d/**/x:0x*/**/weight:2x0x1/**/float32/**
      - conv_transpose1d/**/x:0x*/**/weight:2x0x1/**/int64/**
      - conv_transpose1d/**/x:0x*/**/weight:6x0x2/**
      - conv_transpose1d/**/x:0x2x3/**/weight:*x0/**/float*/**
      - conv_transpose1d/**/x:0x3x4/**/weight:*x0x*/**
      - conv_transpose1d/batch-and-channels/x:0x3x3/weight:*x0x*/**
      - conv_transpose1d/derived.other-forms/**/x:0x*/**/stride:*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose1d/**/x:0x2x0/**/padding:1/**
      - conv_transpose1d/**/x:0x2x0/**/weight:2x4x1/**/stride:2/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select: conv_transpose1d/**/x:0x2x0/**/weight:2x4x1/**/stride:3/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: invalid shape dimension # at index # of shape [#]"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select: conv_transpose1d/**/x:2x2x3/**/padding:4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not construct a memory descriptor using a format tag"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: conv_transpose1d/derived.near-misses/**/dilation:0/**
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv_transpose1d/**/padding:5/**
      - conv_transpose1d/**/weight:2x3x2/**/int64/**
      - conv_transpose1d/**/weight:2x3x3/**/int64/**
      - conv_transpose1d/**/x:*x0/**/bias:4/**/int64/**
      - conv_transpose1d/**/x:*x0/**/weight:2x4x1/**/int64/**
      - conv_transpose1d/**/x:*x0/**/weight:3x0x2/**
      - conv_transpose1d/**/x:2x2x2/**/float*/**
      - conv_transpose1d/**/x:2x2x2/**/int64
      - conv_transpose1d/**/x:2x2x3/**/float64/**
      - conv_transpose1d/**/x:2x2x3/**/weight:*x0/**/int64/**
      - conv_transpose1d/any-extent/x:2x2x0/**
      - conv_transpose1d/derived.left-out/x:2x0/**
      - conv_transpose1d/derived.left-out/x:2x2x0/**
      - conv_transpose1d/derived.other-forms/**/x:*x0/**/bias:4/**
      - conv_transpose1d/derived.other-forms/**/x:*x0/**/padding:1/**
      - conv_transpose1d/derived.other-forms/**/x:0x3/**/bias:*/**
      - conv_transpose1d/derived.other-forms/**/x:2x2x0/**
      - conv_transpose1d/groups/**/x:2x2x0/**
      - conv_transpose1d/one-empty-extent
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**
      - conv_transpose1d/unbatched/**/x:2x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Given input size per channel: (# x #). Calculated output size per channel: (# x #). Output size is too small"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
      - "RuntimeError: kernel size should be greater than zero, but got kernel_height: # kernel_width: #"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose1d/**/weight:0x*/**/dilation:2/**
      - conv_transpose1d/**/weight:0x*/**/groups:2/**
      - conv_transpose1d/**/weight:0x*/**/padding:1/**
      - conv_transpose1d/**/x:0x*/**/weight:0x*/**/int64/**
      - conv_transpose1d/**/x:0x0x4/**
      - conv_transpose1d/**/x:1x0x3/**
      - conv_transpose1d/**/x:2x0x3/**/weight:0x*/**/int64/**
      - conv_transpose1d/**/x:2x0x4/**/weight:0x*/**
      - conv_transpose1d/**/x:2x3/**
      - conv_transpose1d/**/x:2x3x3/**/int64/**
      - conv_transpose1d/**/x:2x3x4/**/weight:3x0x1/**
      - conv_transpose1d/batch-and-channels/**/weight:0x*/**
      - conv_transpose1d/batch-and-channels/x:2x3x3/weight:3x0x2/bias:0/float64/**
      - conv_transpose1d/batch-and-channels/x:2x3x3/weight:3x0x2/float64/**
      - conv_transpose1d/derived.left-out/**/weight:0x*/**/bias:0/**
      - conv_transpose1d/derived.left-out/**/x:0x3/**
      - conv_transpose1d/derived.left-out/**/x:2x2x3/**/weight:*x0x*/**
      - conv_transpose1d/derived.more-dtypes/x:2x2x3/weight:2x0x1/stride:2/int64/**
      - conv_transpose1d/derived.other-forms/**/weight:0x*/**/stride:2/**
      - conv_transpose1d/derived.other-forms/**/x:0x*/**/bias:4/**
      - conv_transpose1d/derived.other-forms/x:0x3/weight:0x3x2/float*/**
      - conv_transpose1d/unbatched/**/x:0x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: non-empty #D or #D weight tensor expected, but got: [#]"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose1d/**/weight:2x0x0/**/float16/**
      - conv_transpose1d/**/x:2x3x3/**/float16/**
    verdict: divergent
    or: unexpected-error
    phase: forward
    error:
      - "RuntimeError: kernel size should be greater than zero, but got kernel_height: # kernel_width: #"
      - "RuntimeError: non-empty #D or #D weight tensor expected, but got: [#]"
    reason: no output channels are refused by torch's own check, or by oneDNN if the processor lets it take this dtype
  - select: conv_transpose2d/invalid/**/dilation:0/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv_transpose2d/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: vmap over a batch of 0 folds the batch into the groups, and 0 groups are refused
  - select: conv_transpose2d/**/stride:3/**/padding:5/**
    except: conv_transpose2d/**/via:channels-last/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not construct a memory descriptor using a format tag"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose2d/**/weight:2x0x0x1/**/bfloat16/**
      - conv_transpose2d/**/x:2x3x3x3/**/bfloat16/**
    verdict: unexpected-error
    or: divergent
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: no output channels are refused by torch's own check, or by oneDNN if the processor lets it take this dtype
  - select:
      - conv_transpose2d/**/weight:2x0x0x1/**/complex64/**
      - conv_transpose2d/**/weight:3x0x0x2/**
      - conv_transpose2d/**/x:2x2x2x3/**/weight:2x4x0x1/**
      - conv_transpose2d/**/x:2x3x3x3/**/complex64/**
      - conv_transpose2d/**/x:2x3x4x4/**/weight:3x0x2x2/**
      - conv_transpose2d/**/x:2x6x3x3/**/weight:6x0x2x2/**
      - conv_transpose2d/batch-and-channels/**/x:2x3x3x3/**/weight:3x0x2x2/**/float32/**
      - conv_transpose2d/derived.left-out/**/x:2x2x3x3/**
      - conv_transpose2d/derived.other-forms/**/weight:2x3x2x0/**
      - conv_transpose2d/derived.other-forms/**/x:2x2x2x3/**/weight:2x0x0x1/**/float32/**
      - conv_transpose2d/empty-filter/**/x:2x2x3x3/**/float32/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x3/**/weight:2x0x1x1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose2d/**/x:0x*/**/weight:*x0/**/float*/**
      - conv_transpose2d/**/x:0x*/**/weight:*x0x*/**/bias:3/**/int64/**
      - conv_transpose2d/**/x:0x*/**/weight:*x0x*/**/stride:3/**/float*/**
      - conv_transpose2d/**/x:0x*/**/weight:*x0x*/**/stride:3/**/int64/**
      - conv_transpose2d/**/x:0x*/**/weight:2x3x2x0/**/int64/**
      - conv_transpose2d/**/x:0x*/**/weight:6x0x2x2/**
      - conv_transpose2d/**/x:0x3x4x4/**/weight:*x0x*/**
      - conv_transpose2d/batch-and-channels/x:0x3x3x3/weight:*x0x*/**
      - conv_transpose2d/derived.left-out/x:0x2x2x0/weight:*x0x*/**
      - conv_transpose2d/derived.left-out/x:0x2x2x3/weight:*x0x*/**
      - conv_transpose2d/derived.left-out/x:0x2x3x3/weight:*x0x*/**
      - conv_transpose2d/derived.other-forms/**/x:0x*/**/stride:*/**
      - conv_transpose2d/empty-filter/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select: conv_transpose2d/**/x:0x2x0x0/**/padding:1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: only one dimension can be inferred"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select:
      - conv_transpose2d/**/x:0x2x0x4/**/padding:1/**
      - conv_transpose2d/**/x:0x2x3x0/**/padding:1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select: conv_transpose2d/derived.other-forms/x:2x2x2x3/weight:2x0x1x1/stride:3/padding:5/float32/wrt:x,weight/via:channels-last
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not construct a memory descriptor using strides"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: conv_transpose2d/stride-past-filter/**/x:0x2x2x0/**/weight:2x4x1x1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: invalid shape dimension # at index # of shape [#]"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select: conv_transpose2d/derived.near-misses/**/dilation:0/**
    verdict: bad-control
    phase: forward
    reason: a mistake in the channels, bias, rank, groups, stride or dilation is accepted, also with nothing empty
  - select:
      - conv_transpose2d/**/padding:1/**/int64/**
      - conv_transpose2d/**/weight:2x0x0x1/**/int64/**
      - conv_transpose2d/**/weight:2x1x2x2/**/int64/**
      - conv_transpose2d/**/weight:2x3x3x3/**/int64/**
      - conv_transpose2d/**/x:*x0/**/weight:2x1x2x2/**/float32/**
      - conv_transpose2d/**/x:*x0/**/weight:2x4x1x1/**/int64/**
      - conv_transpose2d/**/x:2x0x0x3/**/int64/**
      - conv_transpose2d/**/x:2x2x0x3/**
      - conv_transpose2d/**/x:2x2x0x4/**/int64/**
      - conv_transpose2d/**/x:2x2x2x3/**/weight:2x3x1x1/**/float*/**
      - conv_transpose2d/**/x:2x2x3x2/**
      - conv_transpose2d/**/x:2x2x3x3/**/float64/**
      - conv_transpose2d/**/x:2x2x3x3/**/int64/**
      - conv_transpose2d/**/x:2x3x0x3/**
      - conv_transpose2d/any-extent/**/x:2x2x0x4/**
      - conv_transpose2d/any-extent/x:2x2x0x0/**
      - conv_transpose2d/any-extent/x:2x2x3x0/**
      - conv_transpose2d/derived.left-out/**/x:2x2x0x4/**
      - conv_transpose2d/derived.left-out/x:2x0x3/**
      - conv_transpose2d/derived.left-out/x:2x2x0x0/**
      - conv_transpose2d/derived.left-out/x:2x2x2x0/**
      - conv_transpose2d/derived.left-out/x:2x2x3x0/**
      - conv_transpose2d/derived.other-forms/**/weight:2x4x1x1/**
      - conv_transpose2d/derived.other-forms/**/x:0x3x3/**/bias:*/**
      - conv_transpose2d/derived.other-forms/**/x:2x0x0x3/**
      - conv_transpose2d/derived.other-forms/**/x:2x0x3/**
      - conv_transpose2d/derived.other-forms/**/x:2x0x3x3/**/bias:4/**
      - conv_transpose2d/derived.other-forms/**/x:2x3x0x4/**
      - conv_transpose2d/derived.other-forms/x:2x2x2x0/**
      - conv_transpose2d/one-empty-extent
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
      - conv_transpose2d/unbatched/**/x:2x0x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Given input size per channel: (# x #). Calculated output size per channel: (# x #). Output size is too small"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
      - "RuntimeError: kernel size should be greater than zero, but got kernel_height: # kernel_width: #"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - conv_transpose2d/**/weight:0x*/**/dilation:2/**
      - conv_transpose2d/**/weight:0x*/**/groups:2/**
      - conv_transpose2d/**/weight:0x*/**/padding:1/**
      - conv_transpose2d/**/x:0x*/**/weight:0x*/**/int64/**
      - conv_transpose2d/**/x:0x0x4x4/**
      - conv_transpose2d/**/x:1x0x3x3/**
      - conv_transpose2d/**/x:2x0x3x3/**/int64/**
      - conv_transpose2d/**/x:2x0x4x4/**/weight:0x*/**
      - conv_transpose2d/**/x:2x3x3/**
      - conv_transpose2d/**/x:2x3x3x3/**/int64/**
      - conv_transpose2d/**/x:2x3x4x4/**/weight:3x0x1x1/**
      - conv_transpose2d/batch-and-channels/**/weight:0x*/**
      - conv_transpose2d/batch-and-channels/x:2x3x3x3/weight:3x0x2x2/bias:0/float64/**
      - conv_transpose2d/batch-and-channels/x:2x3x3x3/weight:3x0x2x2/float64/**
      - conv_transpose2d/derived.left-out/**/weight:0x*/**/bias:0/**
      - conv_transpose2d/derived.left-out/**/x:0x3x3/**
      - conv_transpose2d/derived.left-out/**/x:2x2x2x3/**/weight:*x0x*/**
      - conv_transpose2d/derived.more-dtypes/x:2x2x2x3/weight:2x0x1x1/stride:3/int64/**
      - conv_transpose2d/derived.other-forms/**/weight:0x*/**/stride:2/**
      - conv_transpose2d/derived.other-forms/**/x:0x0x3x3/**
      - conv_transpose2d/derived.other-forms/x:0x3x3/weight:0x3x2x2/float*/**
      - conv_transpose2d/unbatched/**/x:0x3x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: non-empty #D or #D weight tensor expected, but got: [#]"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose2d/**/weight:2x0x0x1/**/float16/**
      - conv_transpose2d/**/x:2x3x3x3/**/float16/**
    verdict: divergent
    or: unexpected-error
    phase: forward
    error:
      - "RuntimeError: kernel size should be greater than zero, but got kernel_height: # kernel_width: #"
      - "RuntimeError: non-empty #D or #D weight tensor expected, but got: [#]"
    reason: no output channels are refused by torch's own check, or by oneDNN if the processor lets it take this dtype
  - select: conv_transpose3d/**/dilation:0/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips a check of the dilation or the groups
  - select: conv_transpose3d/**/bias:0/**/padding:6/**
    except: conv_transpose3d/**/via:channels-last/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not construct a memory descriptor using a format tag"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select: conv_transpose3d/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: non-positive groups is not supported"
    reason: vmap over a batch of 0 folds the batch into the groups, and 0 groups are refused
  - select:
      - conv_transpose3d/**/weight:3x0x0x2x2/**
      - conv_transpose3d/**/x:2x2x3x4x5/**/weight:2x3x2x0x2/**
      - conv_transpose3d/**/x:2x3x3x3x3/**/complex64/**
      - conv_transpose3d/**/x:2x3x4x4x4/**/weight:3x0x2x2x2/**
      - conv_transpose3d/**/x:2x6x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/batch-and-channels/**/x:2x3x3x3x3/**/weight:*x0x*/**/float32/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x3x3/**
      - conv_transpose3d/derived.other-forms/**/x:2x2x3x3x3/**
      - conv_transpose3d/empty-filter/**/x:2x2x3x3x3/**/float32/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose3d/**/x:0x*/**/weight:2x3x2x2x0/**
      - conv_transpose3d/**/x:0x*/**/weight:3x0x2x2x2/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/**/x:0x3x4x4x4/**/weight:3x0x1x1x1/**
      - conv_transpose3d/**/x:0x6x3x3x3/**/weight:6x0x2x2x2/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select:
      - conv_transpose3d/**/x:0x2x0x0x0/**/padding:1/**
      - conv_transpose3d/**/x:0x2x0x0x5/**/padding:1/**
      - conv_transpose3d/**/x:0x2x0x4x0/**/padding:1/**
      - conv_transpose3d/**/x:0x2x3x0x0/**/padding:1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: only one dimension can be inferred"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select:
      - conv_transpose3d/**/x:0x2x0x4x5/**/padding:1/**
      - conv_transpose3d/**/x:0x2x3x0x5/**/padding:1/**
      - conv_transpose3d/**/x:0x2x3x4x0/**/padding:1/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: an output length below 0 is not checked for an empty batch, and goes into a reshape
  - select: conv_transpose3d/**/x:2x3x3x3x3/**/bfloat16/**
    verdict: unexpected-error
    or: divergent
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the deconvolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic inform"
    reason: no output channels are refused by torch's own check, or by oneDNN if the processor lets it take this dtype
  - select: conv_transpose3d/derived.other-forms/x:2x3x3x3x3/weight:3x0x2x2x2/bias:0/padding:6/float32/wrt:x,weight,bias/via:channels-last
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not construct a memory descriptor using strides"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv_transpose3d/**/weight:0x*/**/bias:0/**
      - conv_transpose3d/**/weight:0x*/**/dilation:2/**
      - conv_transpose3d/**/weight:0x*/**/groups:2/**
      - conv_transpose3d/**/weight:0x*/**/padding:1/**
      - conv_transpose3d/**/weight:0x*/**/stride:2/**
      - conv_transpose3d/**/x:0x0x4x4x4/**
      - conv_transpose3d/**/x:1x0x3x3x3/**
      - conv_transpose3d/**/x:2x0x4x4x4/**/weight:0x*/**
      - conv_transpose3d/**/x:2x3x3x3/**
      - conv_transpose3d/**/x:2x3x4x4x4/**/weight:3x0x1x1x1/**
      - conv_transpose3d/batch-and-channels/**/weight:0x*/**
      - conv_transpose3d/batch-and-channels/x:2x3x3x3x3/weight:3x0x2x2x2/bias:0/float64/**
      - conv_transpose3d/batch-and-channels/x:2x3x3x3x3/weight:3x0x2x2x2/float64/**
      - conv_transpose3d/derived.left-out/**/x:0x3x3x3/**
      - conv_transpose3d/derived.more-dtypes/**/x:0x*/**/weight:0x*/**
      - conv_transpose3d/derived.more-dtypes/**/x:2x3x3x3x3/**
      - conv_transpose3d/derived.more-dtypes/x:2x0x3x3x3/weight:0x4x2x2x2/bias:4/int*/**
      - conv_transpose3d/derived.more-dtypes/x:2x0x3x3x3/weight:0x4x2x2x2/int*/**
      - conv_transpose3d/derived.other-forms/**/x:0x0x3x3x3/**
      - conv_transpose3d/derived.other-forms/x:0x3x3x3/weight:0x3x2x2x2/float*/**
      - conv_transpose3d/unbatched/**/x:0x3x3x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: non-empty #D (n_output_plane x n_input_plane x kernel_depth x kernel_height x kernel_width) tensor expected for weight, but got: [#]"
    reason: a check refuses no input or output channels
  - select:
      - conv_transpose3d/**/x:*x0/**/weight:2x1x2x2x2/**
      - conv_transpose3d/**/x:*x0x*/**/weight:2x1x2x2x2/**
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x2x0x3x3/**
      - conv_transpose3d/**/x:2x2x2x3x3/**
      - conv_transpose3d/**/x:2x2x3x0x3/**
      - conv_transpose3d/**/x:2x2x3x2x3/**
      - conv_transpose3d/**/x:2x2x3x3x2/**
      - conv_transpose3d/**/x:2x2x3x3x3/**/float64/**
      - conv_transpose3d/**/x:2x3x0x3x3/**
      - conv_transpose3d/**/x:2x3x0x4x4/**
      - conv_transpose3d/**/x:2x3x3x0x3/**
      - conv_transpose3d/any-extent/**/x:2x2x0x4x5/**
      - conv_transpose3d/any-extent/**/x:2x2x3x0x5/**
      - conv_transpose3d/any-extent/x:2x2x0x0x0/**
      - conv_transpose3d/any-extent/x:2x2x0x0x5/**
      - conv_transpose3d/any-extent/x:2x2x0x4x0/**
      - conv_transpose3d/any-extent/x:2x2x3x0x0/**
      - conv_transpose3d/any-extent/x:2x2x3x4x0/**
      - conv_transpose3d/derived.left-out/**/x:2x2x0x4x5/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x0x5/**
      - conv_transpose3d/derived.left-out/x:2x0x3x3/**
      - conv_transpose3d/derived.left-out/x:2x2x0x0x0/**
      - conv_transpose3d/derived.left-out/x:2x2x0x0x5/**
      - conv_transpose3d/derived.left-out/x:2x2x0x4x0/**
      - conv_transpose3d/derived.left-out/x:2x2x3x0x0/**
      - conv_transpose3d/derived.left-out/x:2x2x3x3x0/**
      - conv_transpose3d/derived.left-out/x:2x2x3x4x0/**
      - conv_transpose3d/derived.more-dtypes/**/padding:1/**
      - conv_transpose3d/derived.more-dtypes/**/padding:6/**
      - conv_transpose3d/derived.more-dtypes/**/x:2x2x0x4x5/**
      - conv_transpose3d/derived.more-dtypes/**/x:2x2x3x0x5/**
      - conv_transpose3d/derived.more-dtypes/**/x:2x2x3x3x3/**
      - conv_transpose3d/derived.more-dtypes/**/x:2x2x3x4x0/**
      - conv_transpose3d/derived.other-forms/**/weight:2x3x1x1x1/**
      - conv_transpose3d/derived.other-forms/**/x:*x0/**
      - conv_transpose3d/derived.other-forms/**/x:0x3x3x3/**/bias:3/**
      - conv_transpose3d/derived.other-forms/**/x:2x0x3x3/**
      - conv_transpose3d/derived.other-forms/**/x:2x0x3x3x3/**/bias:4/**
      - conv_transpose3d/one-empty-extent
      - conv_transpose3d/unbatched/**/x:2x0x3x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead"
      - "RuntimeError: Given input size per channel: (# x # x #). Calculated output size per channel: (# x # x #). Output size is too small"
      - "RuntimeError: Only zero batch or zero channel inputs are supported, but got input shape: [#]"
      - "RuntimeError: non-empty #D (n_output_plane x n_input_plane x kernel_depth x kernel_height x kernel_width) tensor expected for weight, but got: [#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: conv_transpose3d/**/x:2x3x3x3x3/**/float16/**
    verdict: divergent
    or: unexpected-error
    phase: forward
    error: "RuntimeError: non-empty #D (n_output_plane x n_input_plane x kernel_depth x kernel_height x kernel_width) tensor expected for weight, but got: [#]"
    reason: no output channels are refused by torch's own check, or by oneDNN if the processor lets it take this dtype
  - select:
      - copysign/**/x:scalar/**/check:vmap-empty/**
      - copysign/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - corrcoef/**/x:2x2/**
      - corrcoef/any-shape/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: "under vmap over a batch of 0, a reshape with a length of -1 is ambiguous"
  - select:
      - count_nonzero/**/x:0/**/axis:empty/**
      - count_nonzero/no-axes
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: cov/**/x:2/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: "under vmap over a batch of 0, a reshape with a length of -1 is ambiguous"
  - select:
      - cross_entropy/**/x:2x3x2/**
      - cross_entropy/**/x:2x3x3/**
      - cross_entropy/sequences/**/x:2x3x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: "under vmap over a batch of 0, a reshape with a length of -1 is ambiguous"
  - select:
      - ctc_loss/**/x:0x0x4/**/input_lengths:0/**
      - ctc_loss/any-dimension/**/x:0x3x4/**
      - ctc_loss/any-dimension/**/x:2x0x4/**
      - ctc_loss/derived.other-forms
      - ctc_loss/no-steps
    verdict: divergent
    phase: forward
    error: "RuntimeError: log_probs tensor must not be empty"
    reason: "a check refuses empty scores"
  - select:
      - cummax/bad-axis
      - cummax/derived.near-misses
    verdict: missing-error
    phase: forward
    reason: the axis is not checked when the input is empty
  - select:
      - cummin/bad-axis
      - cummin/derived.near-misses
    verdict: missing-error
    phase: forward
    reason: the axis is not checked when the input is empty
  - select:
      - diff/any-axis/**/axis:0/**/check:out-resized/**
      - diff/one-end/x:0x3/axis:0/append:0x3/float32/check:out-resized
      - diff/one-end/x:2x0/prepend:2x0/float32/check:out-resized
      - diff/other-ranks/**/x:0x*/**/axis:0/**/check:out-resized/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: start out of range (expected to be in range of [#], but got #)"
    reason: "with out=, an empty axis is narrowed from position 1, which the plain call avoids"
  - select: diff/**/axis:2/**/n:0/**
    verdict: bad-control
    phase: forward
    reason: with n=0 the axis is not checked, also with nothing empty
  - select:
      - dist/**/x:2/**/check:vmap-empty/**
      - dist/broadcast/**/y:2/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select:
      - dist/**/p:-1/**
      - dist/**/p:-inf/**
      - dist/**/p:inf/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the -inf norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - divide/**/x:scalar/**/check:vmap-empty/**
      - divide/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - einsum/derived.more-dtypes/**/equation:...i=.../**
      - einsum/derived.more-dtypes/**/equation:bii=b/**
      - einsum/derived.more-dtypes/**/equation:ij,k=ik/**
      - einsum/derived.more-dtypes/**/equation:ij=/**
    verdict: bad-control
    phase: forward
    reason: a sum of booleans is a count and not a boolean, also with nothing empty
  - select:
      - embedding/**/index:0/**/check:second-order/**
      - embedding/**/index:0x*/**/check:second-order/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: "the second backward pass reshapes with a length of -1, which is ambiguous when there are no indices"
  - select: embedding/**/weight:0x*/**/check:vmap/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: step must be nonzero"
    reason: "the batching rule steps through the stacked weights by their number of rows, which is 0"
  - select:
      - embedding_bag/**/index:4/**/offsets:0/**/mode:max/**
      - embedding_bag/**/index:4/**/weight:3x4/**/float64/**
    verdict: crash
    phase: forward
    reason: with indices but no offsets, and so no bags, the maximum crashes
    link: https://github.com/pytorch/pytorch/pull/187104
  - select: embedding_bag/**/index:4/**/offsets:0/**/wrt:*/**
    except:
      - embedding_bag/**/check:*/**
      - embedding_bag/**/mode:max/**
      - embedding_bag/**/weight:3x0/**/mode:*/**
      - embedding_bag/**/weight:3x4/**/float64/**
    verdict: crash
    phase: backward
    reason: with indices but no offsets, and so no bags, the backward pass crashes
  - select:
      - embedding_bag/**/index:*x0/**/weight:4x5/**
      - embedding_bag/any-dimension/**/index:0x0/**
      - embedding_bag/any-dimension/**/index:2x0/**
      - embedding_bag/derived.other-forms/**/index:2x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: step must be nonzero"
    reason: bags of length 0 get their offsets from a range with a step of 0, which raises
  - select: embedding_bag/**/index:2x3/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: under vmap over a batch of 0, a reshape with a length of -1 is ambiguous
  - select:
      - fake_quantize/any-dimension/**/scale:0/**
      - fake_quantize/derived.left-out/**/x:*x0/**/scale:0/**
      - fake_quantize/derived.other-forms/**/scale:0/**
      - fake_quantize/no-channels/**/x:2x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: min(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: the range of the zero points is checked through their minimum, and with no channels there is none
  - select:
      - fft.fft/**/check:vmap-empty/**
      - fft.fft/**/n:2/**/complex64/**
      - fft.fft/**/n:2/**/float32/**
      - fft.fft/**/n:2/**/int*/**
      - fft.fft/**/x:0x*/**/n:4/**/complex64/**
      - fft.fft/**/x:0x*/**/n:4/**/float32/**
      - fft.fft/**/x:0x*/**/n:4/**/int*/**
      - fft.fft/**/x:2x2x0x3/**
      - fft.fft/**/x:2x3x0/**/axis:-2/**
      - fft.fft/any-axis/x:0x3/complex*/**
      - fft.fft/any-axis/x:0x3/float32/**
      - fft.fft/any-axis/x:0x3/float64/**
      - fft.fft/any-axis/x:0x3/int*/**
      - fft.fft/any-axis/x:2x0/axis:0/complex*/**
      - fft.fft/any-axis/x:2x0/axis:0/float32/**
      - fft.fft/any-axis/x:2x0/axis:0/float64/**
      - fft.fft/any-axis/x:2x0/axis:0/int*/**
      - fft.fft/derived.left-out/**/n:3/**
      - fft.fft/derived.left-out/**/x:0x*/**/complex64/**
      - fft.fft/derived.left-out/x:0x0x4/**
      - fft.fft/derived.left-out/x:0x2x3x3/**
      - fft.fft/derived.left-out/x:0x4/**
      - fft.fft/derived.more-dtypes/**/x:*x0/**/axis:*/**
      - fft.fft/derived.more-dtypes/**/x:*x0x*/**
      - fft.fft/derived.more-dtypes/x:0x3/bool/**
      - fft.fft/derived.other-forms/**/x:*x0/**/axis:*/**
      - fft.fft/derived.other-forms/**/x:0x*/**
      - fft.fft/derived.other-forms/x:2x0x3/**
      - fft.fft/given-length/**/x:*x0/**/axis:*/**/complex64/**
      - fft.fft/given-length/**/x:*x0/**/axis:*/**/float32/**
      - fft.fft/given-length/**/x:*x0/**/axis:*/**/int*/**
      - fft.fft/given-length/x:0x0/n:4/float64/**
      - fft.fft/given-length/x:0x0/n:5/axis:0/float64/**
      - fft.fft/given-length/x:0x3/n:4/float64/**
      - fft.fft/given-length/x:0x5/n:2/float64/**
      - fft.fft/given-length/x:2x0/n:5/axis:0/float64/**
      - fft.fft/higher-ranks/**/axis:2/**
      - fft.fft/higher-ranks/x:0x0x4/float*/**
      - fft.fft/higher-ranks/x:0x3x0/axis:*/**
      - fft.fft/higher-ranks/x:0x3x4/**
      - fft.fft/higher-ranks/x:2x0x4/float*/**
      - fft.fft/norms/**/x:0x3/**
      - fft.fft/one-point/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.fftn/**/axes:-2,-1/**
      - fft.fftn/**/axes:0,1,2/**
      - fft.fftn/**/check:vmap-empty/**
      - fft.fftn/**/x:*x0/**/s:4/**
      - fft.fftn/**/x:*x0x*/**/axes:0,/**
      - fft.fftn/**/x:0x0/**/s:1/**
      - fft.fftn/**/x:0x3/**/axes:1,/**
      - fft.fftn/**/x:0x3/**/s:1/**
      - fft.fftn/**/x:0x3x4/**/axes:1,2/**/complex64/**
      - fft.fftn/**/x:2x0/**/axes:0,/**/complex64/**
      - fft.fftn/**/x:2x2x0/**
      - fft.fftn/**/x:2x3x4x0/**
      - fft.fftn/batched/**/x:2x0/**/float32/**
      - fft.fftn/batched/x:0x3x4/axes:1,2/float32/**
      - fft.fftn/batched/x:0x3x4/axes:1,2/float64/**
      - fft.fftn/batched/x:0x3x4/axes:1,2/int*/**
      - fft.fftn/batched/x:2x0/axes:0,/float64/**
      - fft.fftn/batched/x:2x0/axes:0,/int32
      - fft.fftn/batched/x:2x0/axes:0,/int64
      - fft.fftn/derived.left-out/x:0x2x4/axes:*/**
      - fft.fftn/derived.left-out/x:0x3/axes:-1,/**
      - fft.fftn/derived.left-out/x:0x4/axes:*/**
      - fft.fftn/derived.more-dtypes/**/x:0x*/**/s:2x5/**
      - fft.fftn/derived.more-dtypes/x:0x2x3x4/**
      - fft.fftn/derived.more-dtypes/x:0x3x4/**
      - fft.fftn/derived.more-dtypes/x:2x0/axes:*/**
      - fft.fftn/derived.other-forms/**/x:0x*/**/axes:1,2/**
      - fft.fftn/given-lengths/**/x:0x*/**/complex64/**
      - fft.fftn/given-lengths/**/x:0x*/**/float32/**
      - fft.fftn/given-lengths/**/x:0x*/**/int*/**
      - fft.fftn/given-lengths/x:0x0x0/s:2x5/axes:1,2/float64/**
      - fft.fftn/given-lengths/x:0x0x4/s:2x5/axes:1,2/float64/**
      - fft.fftn/given-lengths/x:0x3x0/s:2x5/axes:1,2/float64/**
      - fft.fftn/given-lengths/x:0x3x4/s:2x5/axes:1,2/float64/**
      - fft.fftn/higher-ranks/**/x:2x0x4/**/axes:*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.hfft/**/check:vmap-empty/**
      - fft.hfft/**/n:2/**/complex64/**
      - fft.hfft/**/n:2/**/float32/**
      - fft.hfft/**/n:2/**/int*/**
      - fft.hfft/**/x:0x*/**/n:1/**
      - fft.hfft/**/x:0x*/**/n:4/**/complex64/**
      - fft.hfft/**/x:0x*/**/n:4/**/float32/**
      - fft.hfft/**/x:0x*/**/n:4/**/int*/**
      - fft.hfft/**/x:0x3x4/**
      - fft.hfft/**/x:2x2x0x3/**
      - fft.hfft/**/x:2x3x0/**/axis:-2/**
      - fft.hfft/any-axis/x:0x3/complex*/**
      - fft.hfft/any-axis/x:0x3/float32/**
      - fft.hfft/any-axis/x:0x3/float64/**
      - fft.hfft/any-axis/x:0x3/int*/**
      - fft.hfft/any-axis/x:2x0/axis:0/complex*/**
      - fft.hfft/any-axis/x:2x0/axis:0/float32/**
      - fft.hfft/any-axis/x:2x0/axis:0/float64/**
      - fft.hfft/any-axis/x:2x0/axis:0/int*/**
      - fft.hfft/derived.left-out/**/n:3/**
      - fft.hfft/derived.left-out/**/x:0x*/**/complex64/**
      - fft.hfft/derived.left-out/x:0x0x4/**
      - fft.hfft/derived.left-out/x:0x2x3x3/**
      - fft.hfft/derived.left-out/x:0x4/**
      - fft.hfft/derived.more-dtypes/**/x:*x0/**/axis:*/**
      - fft.hfft/derived.more-dtypes/**/x:*x0x*/**
      - fft.hfft/derived.more-dtypes/x:0x3/bool/**
      - fft.hfft/derived.other-forms/**/x:*x0/**/axis:*/**
      - fft.hfft/derived.other-forms/**/x:0x*/**
      - fft.hfft/derived.other-forms/x:2x0x3/**
      - fft.hfft/given-length/**/x:*x0/**/axis:*/**/complex64/**
      - fft.hfft/given-length/**/x:*x0/**/axis:*/**/float32/**
      - fft.hfft/given-length/**/x:*x0/**/axis:*/**/int*/**
      - fft.hfft/given-length/x:0x0/n:4/float64/**
      - fft.hfft/given-length/x:0x0/n:5/axis:0/float64/**
      - fft.hfft/given-length/x:0x3/n:4/float64/**
      - fft.hfft/given-length/x:0x5/n:2/float64/**
      - fft.hfft/given-length/x:2x0/n:5/axis:0/float64/**
      - fft.hfft/higher-ranks/**/axis:2/**
      - fft.hfft/higher-ranks/x:0x0x4/float*/**
      - fft.hfft/higher-ranks/x:0x3x0/axis:*/**
      - fft.hfft/higher-ranks/x:2x0x4/float*/**
      - fft.hfft/norms/**/x:0x3/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.hfftn/**/check:vmap-empty/**
      - fft.hfftn/**/x:*x0/**/float32/**
      - fft.hfftn/**/x:*x0/**/float64/**
      - fft.hfftn/**/x:*x0/**/int*/**
      - fft.hfftn/**/x:0x2x3/**/axes:1,2/**
      - fft.hfftn/**/x:2x2x0x3/**
      - fft.hfftn/derived.other-forms/**/axes:1,2/**/complex64/**
      - fft.hfftn/derived.other-forms/**/x:2x3x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ifft/**/check:vmap-empty/**
      - fft.ifft/**/n:2/**/complex64/**
      - fft.ifft/**/n:2/**/float32/**
      - fft.ifft/**/n:2/**/int*/**
      - fft.ifft/**/x:0x*/**/n:4/**/complex64/**
      - fft.ifft/**/x:0x*/**/n:4/**/float32/**
      - fft.ifft/**/x:0x*/**/n:4/**/int*/**
      - fft.ifft/**/x:2x2x0x3/**
      - fft.ifft/**/x:2x3x0/**/axis:-2/**
      - fft.ifft/any-axis/x:0x3/complex*/**
      - fft.ifft/any-axis/x:0x3/float32/**
      - fft.ifft/any-axis/x:0x3/float64/**
      - fft.ifft/any-axis/x:0x3/int*/**
      - fft.ifft/any-axis/x:2x0/axis:0/complex*/**
      - fft.ifft/any-axis/x:2x0/axis:0/float32/**
      - fft.ifft/any-axis/x:2x0/axis:0/float64/**
      - fft.ifft/any-axis/x:2x0/axis:0/int*/**
      - fft.ifft/derived.left-out/**/n:3/**
      - fft.ifft/derived.left-out/**/x:0x*/**/complex64/**
      - fft.ifft/derived.left-out/x:0x0x4/**
      - fft.ifft/derived.left-out/x:0x2x3x3/**
      - fft.ifft/derived.left-out/x:0x4/**
      - fft.ifft/derived.more-dtypes/**/x:*x0/**/axis:*/**
      - fft.ifft/derived.more-dtypes/**/x:*x0x*/**
      - fft.ifft/derived.more-dtypes/x:0x3/bool/**
      - fft.ifft/derived.other-forms/**/x:*x0/**/axis:*/**
      - fft.ifft/derived.other-forms/**/x:0x*/**
      - fft.ifft/derived.other-forms/x:2x0x3/**
      - fft.ifft/given-length/**/x:*x0/**/axis:*/**/complex64/**
      - fft.ifft/given-length/**/x:*x0/**/axis:*/**/float32/**
      - fft.ifft/given-length/**/x:*x0/**/axis:*/**/int*/**
      - fft.ifft/given-length/x:0x0/n:4/float64/**
      - fft.ifft/given-length/x:0x0/n:5/axis:0/float64/**
      - fft.ifft/given-length/x:0x3/n:4/float64/**
      - fft.ifft/given-length/x:0x5/n:2/float64/**
      - fft.ifft/given-length/x:2x0/n:5/axis:0/float64/**
      - fft.ifft/higher-ranks/**/axis:2/**
      - fft.ifft/higher-ranks/x:0x0x4/float*/**
      - fft.ifft/higher-ranks/x:0x3x0/axis:*/**
      - fft.ifft/higher-ranks/x:0x3x4/**
      - fft.ifft/higher-ranks/x:2x0x4/float*/**
      - fft.ifft/norms/**/x:0x3/**
      - fft.ifft/one-point/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ifftn/**/axes:-2,-1/**
      - fft.ifftn/**/axes:0,1,2/**
      - fft.ifftn/**/check:vmap-empty/**
      - fft.ifftn/**/x:*x0/**/s:4/**
      - fft.ifftn/**/x:*x0x*/**/axes:0,/**
      - fft.ifftn/**/x:0x0/**/s:1/**
      - fft.ifftn/**/x:0x3/**/axes:1,/**
      - fft.ifftn/**/x:0x3/**/s:1/**
      - fft.ifftn/**/x:0x3x4/**/axes:1,2/**/complex64/**
      - fft.ifftn/**/x:2x0/**/axes:0,/**/complex64/**
      - fft.ifftn/**/x:2x2x0/**
      - fft.ifftn/**/x:2x3x4x0/**
      - fft.ifftn/batched/**/x:2x0/**/float32/**
      - fft.ifftn/batched/x:0x3x4/axes:1,2/float32/**
      - fft.ifftn/batched/x:0x3x4/axes:1,2/float64/**
      - fft.ifftn/batched/x:0x3x4/axes:1,2/int*/**
      - fft.ifftn/batched/x:2x0/axes:0,/float64/**
      - fft.ifftn/batched/x:2x0/axes:0,/int32
      - fft.ifftn/batched/x:2x0/axes:0,/int64
      - fft.ifftn/derived.left-out/x:0x2x4/axes:*/**
      - fft.ifftn/derived.left-out/x:0x3/axes:-1,/**
      - fft.ifftn/derived.left-out/x:0x4/axes:*/**
      - fft.ifftn/derived.more-dtypes/**/x:0x*/**/s:2x5/**
      - fft.ifftn/derived.more-dtypes/x:0x2x3x4/**
      - fft.ifftn/derived.more-dtypes/x:0x3x4/**
      - fft.ifftn/derived.more-dtypes/x:2x0/axes:*/**
      - fft.ifftn/derived.other-forms/**/x:0x*/**/axes:1,2/**
      - fft.ifftn/given-lengths/**/x:0x*/**/complex64/**
      - fft.ifftn/given-lengths/**/x:0x*/**/float32/**
      - fft.ifftn/given-lengths/**/x:0x*/**/int*/**
      - fft.ifftn/given-lengths/x:0x0x0/s:2x5/axes:1,2/float64/**
      - fft.ifftn/given-lengths/x:0x0x4/s:2x5/axes:1,2/float64/**
      - fft.ifftn/given-lengths/x:0x3x0/s:2x5/axes:1,2/float64/**
      - fft.ifftn/given-lengths/x:0x3x4/s:2x5/axes:1,2/float64/**
      - fft.ifftn/higher-ranks/**/x:2x0x4/**/axes:*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.ihfft/**/check:vmap-empty/**
      - fft.ihfft/**/n:2/**/float32/**
      - fft.ihfft/**/n:2/**/int*/**
      - fft.ihfft/**/x:0x*/**/n:4/**/float32/**
      - fft.ihfft/**/x:0x*/**/n:4/**/int*/**
      - fft.ihfft/**/x:2x0/**/axis:0/**/int32/**
      - fft.ihfft/**/x:2x0/**/axis:0/**/int64/**
      - fft.ihfft/any-axis/x:0x3/float32/**
      - fft.ihfft/any-axis/x:0x3/float64/**
      - fft.ihfft/any-axis/x:0x3/int*/**
      - fft.ihfft/any-axis/x:2x0/axis:0/float32/**
      - fft.ihfft/any-axis/x:2x0/axis:0/float64/**
      - fft.ihfft/derived.left-out/**/n:3/**
      - fft.ihfft/derived.left-out/**/x:0x*/**/n:5/**
      - fft.ihfft/derived.left-out/x:0x0x4/**
      - fft.ihfft/derived.left-out/x:0x2x3x3/**
      - fft.ihfft/derived.left-out/x:0x4/**
      - fft.ihfft/derived.left-out/x:0x5/**
      - fft.ihfft/derived.more-dtypes/**/x:*x0/**/axis:*/**
      - fft.ihfft/derived.more-dtypes/**/x:*x0x*/**
      - fft.ihfft/derived.more-dtypes/x:0x3/bool/**
      - fft.ihfft/derived.more-dtypes/x:0x3x4/**
      - fft.ihfft/derived.other-forms
      - fft.ihfft/given-length/**/x:*x0/**/axis:*/**/float32/**
      - fft.ihfft/given-length/x:0x0/n:4/float64/**
      - fft.ihfft/given-length/x:0x0/n:5/axis:0/float64/**
      - fft.ihfft/given-length/x:0x0/n:5/axis:0/int*/**
      - fft.ihfft/given-length/x:0x3/n:4/float64/**
      - fft.ihfft/given-length/x:0x5/n:2/float64/**
      - fft.ihfft/given-length/x:2x0/n:5/axis:0/float64/**
      - fft.ihfft/higher-ranks/**/axis:2/**
      - fft.ihfft/higher-ranks/**/x:2x3x0/**/axis:-2/**
      - fft.ihfft/higher-ranks/x:0x0x4/float*/**
      - fft.ihfft/higher-ranks/x:0x3x0/axis:*/**
      - fft.ihfft/higher-ranks/x:0x3x4/**
      - fft.ihfft/higher-ranks/x:2x0x4/float*/**
      - fft.ihfft/norms/x:0x3/**
      - fft.ihfft/one-point/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.irfft/**/check:vmap-empty/**
      - fft.irfft/**/n:2/**/complex64/**
      - fft.irfft/**/n:2/**/float32/**
      - fft.irfft/**/n:2/**/int*/**
      - fft.irfft/**/x:0x*/**/n:1/**
      - fft.irfft/**/x:0x*/**/n:4/**/complex64/**
      - fft.irfft/**/x:0x*/**/n:4/**/float32/**
      - fft.irfft/**/x:0x*/**/n:4/**/int*/**
      - fft.irfft/**/x:0x3x4/**
      - fft.irfft/**/x:2x2x0x3/**
      - fft.irfft/**/x:2x3x0/**/axis:-2/**
      - fft.irfft/any-axis/x:0x3/complex*/**
      - fft.irfft/any-axis/x:0x3/float32/**
      - fft.irfft/any-axis/x:0x3/float64/**
      - fft.irfft/any-axis/x:0x3/int*/**
      - fft.irfft/any-axis/x:2x0/axis:0/complex*/**
      - fft.irfft/any-axis/x:2x0/axis:0/float32/**
      - fft.irfft/any-axis/x:2x0/axis:0/float64/**
      - fft.irfft/any-axis/x:2x0/axis:0/int*/**
      - fft.irfft/derived.left-out/**/n:3/**
      - fft.irfft/derived.left-out/**/x:0x*/**/complex64/**
      - fft.irfft/derived.left-out/x:0x0x4/**
      - fft.irfft/derived.left-out/x:0x2x3x3/**
      - fft.irfft/derived.left-out/x:0x4/**
      - fft.irfft/derived.more-dtypes/**/x:*x0/**/axis:*/**
      - fft.irfft/derived.more-dtypes/**/x:*x0x*/**
      - fft.irfft/derived.more-dtypes/x:0x3/bool/**
      - fft.irfft/derived.other-forms/**/x:*x0/**/axis:*/**
      - fft.irfft/derived.other-forms/**/x:0x*/**
      - fft.irfft/derived.other-forms/x:2x0x3/**
      - fft.irfft/given-length/**/x:*x0/**/axis:*/**/complex64/**
      - fft.irfft/given-length/**/x:*x0/**/axis:*/**/float32/**
      - fft.irfft/given-length/**/x:*x0/**/axis:*/**/int*/**
      - fft.irfft/given-length/x:0x0/n:4/float64/**
      - fft.irfft/given-length/x:0x0/n:5/axis:0/float64/**
      - fft.irfft/given-length/x:0x3/n:4/float64/**
      - fft.irfft/given-length/x:0x5/n:2/float64/**
      - fft.irfft/given-length/x:2x0/n:5/axis:0/float64/**
      - fft.irfft/higher-ranks/**/axis:2/**
      - fft.irfft/higher-ranks/x:0x0x4/float*/**
      - fft.irfft/higher-ranks/x:0x3x0/axis:*/**
      - fft.irfft/higher-ranks/x:2x0x4/float*/**
      - fft.irfft/norms/**/x:0x3/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.irfftn/**/axes:-2,-1/**
      - fft.irfftn/**/axes:0,1,2/**
      - fft.irfftn/**/check:vmap-empty/**
      - fft.irfftn/**/x:*x0/**/s:4/**
      - fft.irfftn/**/x:*x0x*/**/axes:0,/**
      - fft.irfftn/**/x:0x0/**/s:1/**
      - fft.irfftn/**/x:0x3/**/axes:1,/**
      - fft.irfftn/**/x:0x3/**/s:1/**
      - fft.irfftn/**/x:0x3x4/**/axes:1,2/**/complex64/**
      - fft.irfftn/**/x:2x0/**/axes:0,/**/complex64/**
      - fft.irfftn/**/x:2x2x0/**
      - fft.irfftn/**/x:2x3x4x0/**
      - fft.irfftn/batched/**/x:2x0/**/float32/**
      - fft.irfftn/batched/x:0x3x4/axes:1,2/float32/**
      - fft.irfftn/batched/x:0x3x4/axes:1,2/float64/**
      - fft.irfftn/batched/x:0x3x4/axes:1,2/int*/**
      - fft.irfftn/batched/x:2x0/axes:0,/float64/**
      - fft.irfftn/batched/x:2x0/axes:0,/int32
      - fft.irfftn/batched/x:2x0/axes:0,/int64
      - fft.irfftn/derived.left-out/x:0x2x4/axes:*/**
      - fft.irfftn/derived.left-out/x:0x3/axes:-1,/**
      - fft.irfftn/derived.left-out/x:0x4/axes:*/**
      - fft.irfftn/derived.more-dtypes/**/x:0x*/**/s:2x5/**
      - fft.irfftn/derived.more-dtypes/x:0x2x3x4/**
      - fft.irfftn/derived.more-dtypes/x:0x3x4/**
      - fft.irfftn/derived.more-dtypes/x:2x0/axes:*/**
      - fft.irfftn/derived.other-forms/**/x:0x*/**/axes:1,2/**
      - fft.irfftn/given-lengths/**/x:0x*/**/complex64/**
      - fft.irfftn/given-lengths/**/x:0x*/**/float32/**
      - fft.irfftn/given-lengths/**/x:0x*/**/int*/**
      - fft.irfftn/given-lengths/x:0x0x0/s:2x5/axes:1,2/float64/**
      - fft.irfftn/given-lengths/x:0x0x4/s:2x5/axes:1,2/float64/**
      - fft.irfftn/given-lengths/x:0x3x0/s:2x5/axes:1,2/float64/**
      - fft.irfftn/given-lengths/x:0x3x4/s:2x5/axes:1,2/float64/**
      - fft.irfftn/higher-ranks/**/x:2x0x4/**/axes:*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.rfft/**/check:vmap-empty/**
      - fft.rfft/**/n:2/**/float32/**
      - fft.rfft/**/n:2/**/int*/**
      - fft.rfft/**/x:0x*/**/n:4/**/float32/**
      - fft.rfft/**/x:0x*/**/n:4/**/int*/**
      - fft.rfft/**/x:2x0/**/axis:0/**/int32/**
      - fft.rfft/**/x:2x0/**/axis:0/**/int64/**
      - fft.rfft/any-axis/x:0x3/float32/**
      - fft.rfft/any-axis/x:0x3/float64/**
      - fft.rfft/any-axis/x:0x3/int*/**
      - fft.rfft/any-axis/x:2x0/axis:0/float32/**
      - fft.rfft/any-axis/x:2x0/axis:0/float64/**
      - fft.rfft/derived.left-out/**/n:3/**
      - fft.rfft/derived.left-out/**/x:0x*/**/n:5/**
      - fft.rfft/derived.left-out/x:0x0x4/**
      - fft.rfft/derived.left-out/x:0x2x3x3/**
      - fft.rfft/derived.left-out/x:0x4/**
      - fft.rfft/derived.left-out/x:0x5/**
      - fft.rfft/derived.more-dtypes/**/x:*x0/**/axis:*/**
      - fft.rfft/derived.more-dtypes/**/x:*x0x*/**
      - fft.rfft/derived.more-dtypes/x:0x3/bool/**
      - fft.rfft/derived.more-dtypes/x:0x3x4/**
      - fft.rfft/derived.other-forms
      - fft.rfft/given-length/**/x:*x0/**/axis:*/**/float32/**
      - fft.rfft/given-length/x:0x0/n:4/float64/**
      - fft.rfft/given-length/x:0x0/n:5/axis:0/float64/**
      - fft.rfft/given-length/x:0x0/n:5/axis:0/int*/**
      - fft.rfft/given-length/x:0x3/n:4/float64/**
      - fft.rfft/given-length/x:0x5/n:2/float64/**
      - fft.rfft/given-length/x:2x0/n:5/axis:0/float64/**
      - fft.rfft/higher-ranks/**/axis:2/**
      - fft.rfft/higher-ranks/**/x:2x3x0/**/axis:-2/**
      - fft.rfft/higher-ranks/x:0x0x4/float*/**
      - fft.rfft/higher-ranks/x:0x3x0/axis:*/**
      - fft.rfft/higher-ranks/x:0x3x4/**
      - fft.rfft/higher-ranks/x:2x0x4/float*/**
      - fft.rfft/norms/x:0x3/**
      - fft.rfft/one-point/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - fft.rfftn/**/axes:-2,-1/**
      - fft.rfftn/**/axes:0,1,2/**
      - fft.rfftn/**/x:*x0/**/s:4/**
      - fft.rfftn/**/x:0x*/**/s:1/**
      - fft.rfftn/**/x:0x*/**/s:2x5/**/float32/**
      - fft.rfftn/**/x:0x3/**/axes:1,/**
      - fft.rfftn/**/x:0x3x4/**/int*/**
      - fft.rfftn/**/x:2x0x4/**/axes:-1,0/**
      - fft.rfftn/**/x:2x3/**/check:*/**
      - fft.rfftn/**/x:2x3x4/**/check:*/**
      - fft.rfftn/batched/**/x:0x3x4/**/float32/**
      - fft.rfftn/batched/**/x:2x0/**/float32/**
      - fft.rfftn/batched/x:0x3x4/axes:1,2/float64/**
      - fft.rfftn/batched/x:2x0/axes:0,/float64/**
      - fft.rfftn/batched/x:2x0/axes:0,/int32
      - fft.rfftn/batched/x:2x0/axes:0,/int64
      - fft.rfftn/derived.left-out/x:0x2x4/axes:*/**
      - fft.rfftn/derived.left-out/x:0x3/axes:-1,/**
      - fft.rfftn/derived.left-out/x:0x4/axes:*/**
      - fft.rfftn/derived.more-dtypes/**/x:*x0/**/axes:0,/**
      - fft.rfftn/derived.more-dtypes/**/x:0x3x4/**
      - fft.rfftn/derived.other-forms/**/axes:-1,0/**
      - fft.rfftn/derived.other-forms/**/x:*x0/**
      - fft.rfftn/given-lengths/**/x:0x*/**/float64/**
      - fft.rfftn/given-lengths/x:0x0x0/s:2x5/axes:1,2/int*/**
      - fft.rfftn/given-lengths/x:0x0x4/s:2x5/axes:1,2/int*/**
      - fft.rfftn/given-lengths/x:0x3x0/s:2x5/axes:1,2/int*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - floor_divide/**/x:scalar/**/check:vmap-empty/**
      - floor_divide/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - fmax/**/x:scalar/**/check:vmap-empty/**
      - fmax/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - fmin/**/x:scalar/**/check:vmap-empty/**
      - fmin/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - fmod/**/x:scalar/**/check:vmap-empty/**
      - fmod/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: fold/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - fold/**/output_size:0x*/**/wrt:x/**
      - fold/**/output_size:8x0/**
      - fold/**/x:*x0/**/dilation:*/**
      - fold/any-dimension/**/output_size:0x*/**
      - fold/any-dimension/**/x:*x0/**
      - fold/derived.left-out/**/x:*x0/**/output_size:0x*/**
      - fold/derived.more-dtypes/**/x:*x0/**
      - fold/unbatched/**/x:*x0/**
    except: fold/derived.left-out/**/padding:1/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor for input with possibly # batch size and non-zero dimensions for input, but got: [#]"
      - "RuntimeError: Expected output spatial size to be positive, but got: output_size=(#)."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fold/**/x:0x0x20/**/wrt:x/**
      - fold/**/x:0x12/**/wrt:x/**
      - fold/any-dimension/**/x:*x0x*/**/output_size:4x5/**
      - fold/any-dimension/**/x:0x0x20/**
      - fold/any-dimension/**/x:2x0x20/**
      - fold/derived.more-dtypes/**/x:2x0x20/**
      - fold/derived.other-forms/**/x:0x0x20/**
      - fold/unbatched/**/x:0x12/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor for input with possibly # batch size and non-zero dimensions for input, but got: [#]"
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool2d/**/x:*x0/**/output_size:0x3/**
      - fractional_max_pool2d/**/x:0x3x0x5/**/output_size:2x3/**
      - fractional_max_pool2d/derived.other-forms/**/x:*x0x*/**/output_size:0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fractional_max_pool2d/**/x:2x0x4x5/**/output_size:2x3/**
      - fractional_max_pool2d/any-dimension/**/x:*x0x*/**/output_size:2x3/**
      - fractional_max_pool2d/derived.more-dtypes/x:0x0x4x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - fractional_max_pool3d/**/x:*x0/**/output_size:0x2x3/**
      - fractional_max_pool3d/derived.more-dtypes/x:0x3x0x4x5/**
      - fractional_max_pool3d/derived.other-forms/**/x:*x0x*/**/output_size:0x*/**
      - fractional_max_pool3d/derived.other-forms/x:0x3x0x4x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - fractional_max_pool3d/**/x:2x0x4x4x5/**/output_size:2x2x3/**
      - fractional_max_pool3d/any-dimension/**/x:*x0x*/**/output_size:2x2x3/**
      - fractional_max_pool3d/derived.more-dtypes/x:0x0x4x4x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: fractional_max_pool3d_out(#): Expected input to have non-zero size for non-batch dimensions, but got[#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - gather/derived.left-out/**/index:0x4/**
      - gather/derived.left-out/**/index:0x5x0/**
      - gather/derived.left-out/**/index:0x5x4/**
      - gather/derived.left-out/**/index:2x5x0/**
      - gather/derived.near-misses/**/index:*x0/**
      - gather/derived.near-misses/**/index:*x0x*/**
      - gather/derived.near-misses/**/index:0/**
      - gather/derived.near-misses/**/index:0x*/**
      - gather/invalid/**/index:0/**
      - gather/invalid/**/x:2x4/**
    except: gather/**/axis:2/**
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - gcd/**/x:scalar/**/y:2/**
      - gcd/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select:
      - getitem/**/key:1@int64=2/**
      - getitem/**/key:3@int64=3+:+3@int64/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select: getitem/**/key:2x1@int64+3@int64/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: shape mismatch: indexing tensors could not be broadcast together with shapes [#], [#], [#]"
    reason: "under vmap over a batch of 0, the index tensors do not broadcast together"
  - select: grid_sample/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - grid_sample/**/grid:1x1x0x2x3/**
      - grid_sample/**/grid:1x1x1x0x3/**
      - grid_sample/**/x:*x0/**/grid:0x1x2x2/**
      - grid_sample/**/x:0x1x0x2/**
      - grid_sample/**/x:2x0x0x2/**
      - grid_sample/**/x:2x1x0x2/**/grid:2x1x0x2/**
      - grid_sample/aligned/x:2x0x2x0/**
      - grid_sample/aligned/x:2x3x2x0/grid:2x1x2x2/align_corners:*/**
      - grid_sample/derived.left-out/x:2x0x2x0/**
      - grid_sample/derived.left-out/x:2x3x2x0/grid:2x1x2x2/float*/**
      - grid_sample/derived.other-forms/**/grid:0x4x1x1x3/**
      - grid_sample/derived.other-forms/**/x:*x0/**
      - grid_sample/derived.other-forms/x:2x3x0x2/**
      - grid_sample/derived.other-forms/x:2x3x0x2x2/**
      - grid_sample/derived.other-forms/x:2x3x2x0x2/**
      - grid_sample/images/**/x:2x3x0x2/**
      - grid_sample/images/x:0x0x0x2/**
      - grid_sample/images/x:0x3x0x2/**
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/float*/**
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/mode:bicubic/float*/**
      - grid_sample/modes/x:2x1x0x2/grid:2x1x4x2/mode:nearest/float*/**
      - grid_sample/padding-alone
      - grid_sample/volumes/**/grid:1x1x1x2x3/**
      - grid_sample/widths/**/x:1x2x2x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: grid_sampler(#): expected input to have non-empty spatial dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: group_norm/**/weight:*/**/wrt:*/**
    except:
      - group_norm/**/check:*/**
      - group_norm/**/weight:0/**
      - group_norm/**/wrt:bias/**
      - group_norm/**/wrt:x,bias/**
      - group_norm/**/wrt:x/**
      - group_norm/**/x:0x*/**
      - group_norm/derived.near-misses
    verdict: wrong-value
    phase: backward
    reason: groups with no elements give a NaN weight gradient instead of zeros
  - select: group_norm/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select: group_norm/**/num_groups:0/**
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: a group count of 0 is divided by before it is checked
  - select:
      - gru/**/weight_ih:0x*/**
      - gru/derived.more-dtypes/**/x:2x3x0/**
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: a check refuses a hidden size of 0
  - select:
      - gru/**/x:0x*/**/h:0x5/**/weight_ih:15x4/**
      - gru/**/x:0x3x4/**/h:3x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: "a check refuses a sequence with no time steps"
  - select:
      - gru/**/x:0x*/**/weight_ih:15x0/**
      - gru/any-dimension/**/weight_ih:15x0/**
      - gru/derived.left-out/**/weight_ih:15x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: input_size must be greater than zero"
    reason: a recurrent layer cannot be built with no input features
  - select:
      - heaviside/**/x:scalar/**/check:vmap-empty/**
      - heaviside/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - histogram/**/x:2x0/**/weights:0/**
      - histogram/derived.near-misses/**/bins:2/**
      - histogram/derived.near-misses/x:0/bins:3/weights:2x0/float32
    verdict: missing-error
    phase: forward
    reason: empty weights are accepted whatever the shape of the empty input
  - select:
      - histogram/**/weights:0x0/**
      - histogram/derived.near-misses/**/x:0x0/**
    verdict: bad-control
    phase: forward
    reason: weights of another rank than the input's are accepted, also with one element
  - select:
      - hstack/**/xs:0x0+0/**
      - hstack/**/xs:2x2+0/**
    verdict: divergent
    phase: forward
    reason: torch.cat documents that a tensor of shape [0] joins any rank
  - select:
      - hypot/**/x:scalar/**/check:vmap-empty/**
      - hypot/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/index:3=3/**
      - index_add/**/index:4=4/**
      - index_add/**/x:0x0x3/**
      - index_add/**/x:0x2/**
      - index_add/**/x:0x3/**/source:4x3/**
      - index_add/**/x:2x0x0/**
      - index_add/**/x:2x1x0x0/**
      - index_add/any-dimension/**/x:0x0/**/index:4/**
      - index_add/any-dimension/**/x:2x0/**/source:2x4/**
      - index_add/derived.near-misses/**/x:0x0/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select: index_add/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: stack expects a non-empty TensorList"
    reason: "vmap over a batch of 0 loops over the batch, and stacks an empty list"
  - select:
      - index_fill/**/index:1=2/**
      - index_fill/**/index:2=5/**
      - index_fill/**/index:3=3/**
      - index_fill/derived.left-out/x:0x4x0/index:4/**
      - index_fill/invalid/x:0x0/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select:
      - index_put/**/indices:2=5/**
      - index_put/**/indices:3=4+1/**
      - index_put/derived.near-misses/**/x:2x3x0/**
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when the result is empty, and refused otherwise
  - select: index_put/**/indices:2x1+3/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: shape mismatch: indexing tensors could not be broadcast together with shapes"
    reason: "under vmap over a batch of 0, the index tensors do not broadcast together"
  - select:
      - inner/**/y:scalar/**/check:vmap-empty/**
      - inner/other-ranks/**/y:2x3/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select:
      - instance_norm/**/x:2x1x2x0x1x2/**
      - instance_norm/**/x:2x2x0/**/bias:3/**
      - instance_norm/derived.near-misses/**/x:*x0/**/weight:3/**/bias:3/**
      - instance_norm/derived.near-misses/**/x:*x0x*/**/weight:3/**
      - instance_norm/invalid/**/x:2x0x3/**
    except: instance_norm/**/x:0x0x4/**
    verdict: missing-error
    phase: forward
    reason: an empty input skips the checks of its rank and of the per-channel tensors
  - select: instance_norm/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: input tensor must have at least one element, but got input_sizes = [#]"
    reason: "vmap over a batch of 0 folds the batch into the channels, and no channels are refused"
  - select:
      - instance_norm/any-dimension/**/weight:0/**
      - instance_norm/any-dimension/**/x:0x*/**
      - instance_norm/derived.left-out/**/bias:0/**
      - instance_norm/derived.left-out/**/weight:0/**
      - instance_norm/derived.left-out/**/x:0x*/**/bias:*/**
      - instance_norm/derived.left-out/**/x:0x*/**/weight:*/**
      - instance_norm/derived.other-forms/**/weight:0/**
      - instance_norm/derived.other-forms/**/x:0x*/**/bias:*/**
      - instance_norm/optional-inputs/**/bias:0/**
      - instance_norm/optional-inputs/**/weight:0/**
      - instance_norm/optional-inputs/**/x:0x*/**/bias:*/**
      - instance_norm/optional-inputs/**/x:0x*/**/weight:*/**
      - instance_norm/other-ranks/**/weight:0/**
      - instance_norm/other-ranks/**/x:0x*/**
      - instance_norm/zero-gradients/**/x:0x*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: with no samples or channels it reads element 0 of the repeated, empty weight or bias
  - select: interpolate/**/check:vmap-empty/**
    except: interpolate/**/mode:nearest-exact/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - interpolate/**/scale_factor:0.125/**
      - interpolate/**/size:0/**/mode:nearest-exact/**
      - interpolate/**/size:0x*/**/mode:bicubic/**
      - interpolate/**/size:0x*/**/mode:bilinear/**
      - interpolate/**/size:0x*/**/mode:nearest-exact/**
      - interpolate/**/size:2x0/**
      - interpolate/**/size:3x0/**/mode:bicubic/**
      - interpolate/**/size:3x0/**/mode:bilinear/**
      - interpolate/**/size:3x0/**/mode:nearest-exact/**
      - interpolate/**/size:3x0x2/**
      - interpolate/**/size:3x3x0/**
      - interpolate/**/x:0x3x0x2x5/**
      - interpolate/**/x:2x0x0x2x5/**
      - interpolate/aligned/x:0x0x0/**
      - interpolate/aligned/x:0x0x0x3/**
      - interpolate/aligned/x:0x0x2x0x2/**
      - interpolate/aligned/x:0x0x3x0/**
      - interpolate/aligned/x:0x3x0/**
      - interpolate/aligned/x:0x3x0x3/**
      - interpolate/aligned/x:0x3x2x0x2/**
      - interpolate/aligned/x:0x3x3x0/**
      - interpolate/aligned/x:2x0x0/**
      - interpolate/aligned/x:2x0x0x3/**
      - interpolate/aligned/x:2x0x2x0x2/**
      - interpolate/aligned/x:2x0x3x0/**
      - interpolate/any-size/x:0x2x3x3/size:0x0/float*/**
      - interpolate/any-size/x:0x2x3x3/size:0x4/float*/**
      - interpolate/any-size/x:0x2x3x3/size:3x0/float*/**
      - interpolate/any-size/x:2x2x3x3/size:0x0/float*/**
      - interpolate/any-size/x:2x2x3x3/size:0x4/float*/**
      - interpolate/any-size/x:2x2x3x3/size:3x0/float*/**
      - interpolate/any-volume
      - interpolate/derived.left-out/**/x:*x0/**/size:5/**
      - interpolate/derived.left-out/x:0x0x0x3/**
      - interpolate/derived.left-out/x:0x0x2x0x2/**
      - interpolate/derived.left-out/x:0x0x3x0/**
      - interpolate/derived.left-out/x:0x3x0x3/**
      - interpolate/derived.left-out/x:0x3x2x0x2/**
      - interpolate/derived.left-out/x:0x3x3x0/**
      - interpolate/derived.left-out/x:2x0x0x3/**
      - interpolate/derived.left-out/x:2x0x2x0x2/**
      - interpolate/derived.left-out/x:2x0x3x0/**
      - interpolate/derived.other-forms/**/mode:*/**
      - interpolate/derived.other-forms/**/size:0/**
      - interpolate/derived.other-forms/**/size:0x*/**
      - interpolate/images/x:0x0x0x0/**
      - interpolate/images/x:0x0x0x5/**
      - interpolate/images/x:0x0x4x0/**
      - interpolate/images/x:0x3x0x0/**
      - interpolate/images/x:0x3x0x5/**
      - interpolate/images/x:0x3x4x0/**
      - interpolate/images/x:2x0x0x0/**
      - interpolate/images/x:2x0x0x5/**
      - interpolate/images/x:2x0x4x0/**
      - interpolate/images/x:2x3x0x0/size:2x8/mode:area/**
      - interpolate/images/x:2x3x0x5/size:2x8/mode:area/**
      - interpolate/images/x:2x3x4x0/size:2x8/mode:area/**
      - interpolate/scaled/**/scale_factor:0.0/**
      - interpolate/scaled/x:0x0x0x4/**
      - interpolate/scaled/x:0x3x0x4/**
      - interpolate/scaled/x:2x0x0x4/**
      - interpolate/scaled/x:2x3x0x4/**
      - interpolate/signals/**/size:0/**/mode:linear/**
      - interpolate/signals/**/x:*x0/**/size:0/**
      - interpolate/signals/x:0x0x0/**
      - interpolate/signals/x:0x0x4/size:0/float*/**
      - interpolate/signals/x:0x3x0/**
      - interpolate/signals/x:0x3x4/size:0/float*/**
      - interpolate/signals/x:2x0x0/**
      - interpolate/signals/x:2x0x4/size:0/float*/**
      - interpolate/signals/x:2x3x0/size:5/mode:area/**
      - interpolate/signals/x:2x3x4/size:0/float*/**
      - interpolate/volumes/**/x:*x0/**/mode:area/**
      - interpolate/volumes/**/x:2x3x0x2x5/**/mode:area/**
      - interpolate/volumes/x:0x0x0x2x0/**
      - interpolate/volumes/x:0x0x0x2x5/**
      - interpolate/volumes/x:0x0x4x2x0/**
      - interpolate/volumes/x:0x3x0x2x0/**
      - interpolate/volumes/x:0x3x4x2x0/**
      - interpolate/volumes/x:2x0x0x2x0/**
      - interpolate/volumes/x:2x0x4x2x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Input and output sizes should be greater than #, but got input (D: #, H: #, W: #) output (D: #, H: #, W: #)"
      - "RuntimeError: Input and output sizes should be greater than #, but got input (H: #, W: #) output (H: #, W: #)"
      - "RuntimeError: Input and output sizes should be greater than #, but got input (W: #) and output (W: #)"
      - "RuntimeError: adaptive_avg_pool2d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
      - "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - interpolate/**/size:3x0/**/mode:area/**/wrt:x/**
      - interpolate/**/x:0x0x4/**/mode:area/**/wrt:x/**
      - interpolate/**/x:0x0x4x5/**/mode:area/**/wrt:x/**
      - interpolate/**/x:0x3x4/**/size:0/**/mode:area/**/wrt:x/**
      - interpolate/**/x:2x0x4/**/mode:area/**/wrt:x/**
      - interpolate/**/x:2x0x4x5/**/mode:area/**/wrt:x/**
      - interpolate/any-size/**/size:0x*/**/mode:area/**/wrt:x/**
      - interpolate/signals/x:2x3x4/size:0/mode:area/float32/wrt:x
    verdict: divergent
    phase: backward
    error: "RuntimeError: adaptive_avg_pool2d_backward(#): Expected grad_output to have non-zero size for non-batch dimensions, but grad_output has sizes [#] with dimension # being empty"
    reason: adaptive pooling has no backward pass if any length but the batch's is 0
  - select:
      - interpolate/**/x:0x0x4/**/size:5/**/mode:linear/**
      - interpolate/**/x:0x0x4x2x5/**
      - interpolate/**/x:0x0x4x4/**/scale_factor:0.5/**
      - interpolate/**/x:2x0x4x4/**/scale_factor:0.5/**
      - interpolate/aligned/x:0x0x2x4x2/**
      - interpolate/aligned/x:0x0x3x4/**
      - interpolate/aligned/x:0x0x4x3/**
      - interpolate/aligned/x:2x0x2x4x2/**
      - interpolate/aligned/x:2x0x3x4/**
      - interpolate/aligned/x:2x0x4/**
      - interpolate/aligned/x:2x0x4x3/**
      - interpolate/derived.left-out/x:0x0x2x4x2/**
      - interpolate/derived.left-out/x:0x0x3x4/**
      - interpolate/derived.left-out/x:0x0x4x3/**
      - interpolate/derived.left-out/x:2x0x2x4x2/**
      - interpolate/derived.left-out/x:2x0x3x4/**
      - interpolate/derived.left-out/x:2x0x4x3/**
      - interpolate/derived.other-forms/**/x:0x0x4x5/**
      - interpolate/images/x:0x0x4x5/size:2x8/bfloat16/**
      - interpolate/images/x:0x0x4x5/size:2x8/float*/**
      - interpolate/images/x:0x0x4x5/size:2x8/mode:bicubic/**
      - interpolate/images/x:0x0x4x5/size:2x8/mode:bilinear/**
      - interpolate/images/x:2x0x4x5/size:2x8/bfloat16/**
      - interpolate/images/x:2x0x4x5/size:2x8/float*/**
      - interpolate/images/x:2x0x4x5/size:2x8/mode:bicubic/**
      - interpolate/images/x:2x0x4x5/size:2x8/mode:bilinear/**
      - interpolate/scaled/x:0x0x4x4/scale_factor:2.0/**
      - interpolate/scaled/x:2x0x4x4/scale_factor:2.0/**
      - interpolate/signals/x:0x0x4/size:5/float*/**
      - interpolate/signals/x:0x0x4/size:5/mode:nearest-exact/**
      - interpolate/signals/x:2x0x4/size:5/float*/**
      - interpolate/signals/x:2x0x4/size:5/mode:linear/**
      - interpolate/signals/x:2x0x4/size:5/mode:nearest-exact/**
      - interpolate/volumes/**/x:2x0x4x2x5/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Non-empty #D data tensor expected but got a tensor with sizes [#]"
      - "RuntimeError: adaptive_avg_pool3d(#): Expected input to have non-zero size for non-batch dimensions, but input has sizes [#] with dimension # being empty"
    reason: a check refuses no input or output channels
  - select:
      - istft/**/x:0x3x5/**
      - istft/any-dimension/**/x:*x0/**
      - istft/any-dimension/**/x:0x*/**
      - istft/derived.left-out
      - istft/derived.other-forms
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: istft(CPUComplexFloatType[#], n_fft=#, hop_length=#, win_length=#, window=None, center=#, normalized=#, onesided=None, length=None, return_complex=#) : input tensor cannot be empty."
      - "RuntimeError: istft(CPUComplexFloatType[#], n_fft=#, hop_length=#, win_length=#, window=torch.FloatTensor{[#]}, center=#, normalized=#, onesided=None, length=None, return_complex=#) : input tensor can"
    reason: "refused on purpose: istft takes no empty tensor (the check in its kernel)"
  - select:
      - lcm/**/x:scalar/**/y:2/**
      - lcm/broadcast/x:2/y:scalar/int64/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select: linalg.cond/**/wrt:x/**
    except:
      - linalg.cond/**/check:*/**
      - linalg.cond/**/p:-1/**
      - linalg.cond/**/p:-inf/**
      - linalg.cond/**/p:1/**
      - linalg.cond/**/p:fro/**
      - linalg.cond/**/p:inf/**
    verdict: missing-grad
    phase: backward
    reason: the result for an empty input is made afresh, detached from the graph
  - select:
      - linalg.cond/**/x:0x2/**/p:-1/**
      - linalg.cond/derived.near-misses/x:0x2/p:-inf/float32
      - linalg.cond/not-square/**/p:1/**
      - linalg.cond/not-square/**/p:inf/**
    verdict: missing-error
    phase: forward
    reason: orders 1 and inf need a square matrix, but an empty input skips that check
  - select:
      - linalg.householder_product/**/layout:*/**
      - linalg.householder_product/**/wrt:x/**
      - linalg.householder_product/any-dimension/**/wrt:x,tau
      - linalg.householder_product/derived.more-dtypes/**/wrt:x,tau
      - linalg.householder_product/derived.other-forms/**/wrt:x,tau
      - linalg.householder_product/no-reflectors/**/wrt:x,tau
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select: linalg.householder_product/**/wrt:tau/**
    verdict: missing-grad
    phase: backward
    reason: "with no reflectors or an empty operand, inputs get no gradient"
  - select:
      - linalg.lstsq/**/x:2x3x2/**/via:gelsd/**
      - linalg.lstsq/any-dimension/x:2x3/y:2x0/float32/wrt:x,y/via:gelsd
      - linalg.lstsq/any-dimension/x:2x3x4/y:2x3x0/float32/wrt:x,y/via:gelsd
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: false INTERNAL ASSERT FAILED at \"<path>\":#, please report a bug to PyTorch. torch.linalg.lstsq: (Batch element #): Argument # has illegal value. Most certainly there is a bug in the impl"
      - "RuntimeError: false INTERNAL ASSERT FAILED at \"<path>\":#, please report a bug to PyTorch. torch.linalg.lstsq: Argument # has illegal value. Most certainly there is a bug in the implementation calling"
    reason: the gelsd driver trips an internal assert when there are no right-hand sides
  - select:
      - linalg.lu_unpack/**/pivots:0x3x2/**
      - linalg.lu_unpack/**/x:0x2/**
    verdict: missing-error
    or:
      - bad-control
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.lu_unpack/**/pivots:2x0x4x2/**
      - linalg.lu_unpack/**/x:0x5x2/**
      - linalg.lu_unpack/**/x:2x0x3x4x5x6/**
      - linalg.lu_unpack/**/x:2x2x0x4x5x6/**
      - linalg.lu_unpack/**/x:2x2x3x0x5/**
      - linalg.lu_unpack/**/x:2x2x3x0x5x6/**
      - linalg.lu_unpack/**/x:3x0/**/pivots:0x*/**
      - linalg.lu_unpack/**/x:3x3/**
      - linalg.lu_unpack/derived.near-misses/**/x:0x3x4x5/**
      - linalg.lu_unpack/derived.near-misses/**/x:5x2/**
      - linalg.lu_unpack/derived.near-misses/x:0x3x4x5x6/pivots:0x3x4x5x2/float32
    verdict: bad-control
    or:
      - missing-error
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.lu_unpack/**/pivots:2x0x3/**
      - linalg.lu_unpack/**/pivots:2x2x0/**
      - linalg.lu_unpack/**/pivots:2x2x0x4/**
      - linalg.lu_unpack/**/pivots:scalar/**
    verdict: bad-control
    or:
      - missing-error
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.lu_unpack/**/pivots:2x0x3x4x5/**
      - linalg.lu_unpack/**/pivots:2x2x0x4x5/**
      - linalg.lu_unpack/**/x:*x0/**/pivots:2x3/**
      - linalg.lu_unpack/**/x:*x0x*/**/pivots:0x3/**
      - linalg.lu_unpack/**/x:0x3x3x2/**
      - linalg.lu_unpack/**/x:0x3x4x5x2/**
      - linalg.lu_unpack/**/x:0x3x4x5x6x2/**
      - linalg.lu_unpack/**/x:2x3x4x0/**
      - linalg.lu_unpack/**/x:2x3x4x5x0/**
      - linalg.lu_unpack/**/x:3x0x2/**
      - linalg.lu_unpack/**/x:3x3x0x5/**
      - linalg.lu_unpack/derived.near-misses/**/x:2x3x0x5x6/**
      - linalg.lu_unpack/derived.near-misses/**/x:2x3x4x0x6/**
      - linalg.lu_unpack/derived.near-misses/x:0x3x0/pivots:0/float32
      - linalg.lu_unpack/derived.near-misses/x:2x0x4x5x2/pivots:2x0x4/float32
      - linalg.lu_unpack/derived.near-misses/x:2x2x0x4x5/pivots:2x0x4/float32
      - linalg.lu_unpack/derived.near-misses/x:2x2x3x4x0x6/pivots:2x3x4x0/float32
      - linalg.lu_unpack/derived.near-misses/x:2x3x0x5/pivots:2x2x3x0/float32
    verdict: bad-control
    or:
      - missing-error
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select:
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**/wrt:x/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/complex64/**/wrt:x/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/float32/**/wrt:x/**
      - linalg.matrix_norm/**/x:*x0/**/ord:2/**/float64/**/wrt:x/**
      - linalg.matrix_norm/**/x:*x0x*/**/ord:inf/**/wrt:x/**
      - linalg.matrix_norm/**/x:0x0/**/ord:inf/**/wrt:x/**
      - linalg.matrix_norm/**/x:0x3x0x5/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/**/x:2x0x0x5/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/**/x:2x3x0x5/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/any-order/x:0x3/ord:2/complex64/wrt:x
      - linalg.matrix_norm/any-order/x:0x3/ord:2/float32/wrt:*/**
      - linalg.matrix_norm/any-order/x:0x3/ord:2/float64/wrt:x
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/bfloat16/wrt:x
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/complex64/wrt:x
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float16/wrt:x
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float32/wrt:*/**
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float64/wrt:x
      - linalg.matrix_norm/batched-and-kept/**/x:*x0x*/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/batched/**/x:*x0x*/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/kept/**/ord:2/**/wrt:x/**
      - linalg.matrix_norm/two-batch-dimensions/x:0x0x0x5/ord:2/float32/wrt:*/**
    verdict: missing-grad
    phase: backward
    reason: orders 1, 2 and inf of nothing return fresh zeros, detached from the graph
  - select:
      - linalg.matrix_rank/derived.near-misses
      - linalg.matrix_rank/hermitian-not-square
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select:
      - linalg.ormqr/**/tau:0/**/float64/**/wrt:x,tau,y/**
      - linalg.ormqr/**/tau:2x0/**/wrt:x,tau,y/**
      - linalg.ormqr/**/x:0x*/**/layout:*/**
      - linalg.ormqr/**/x:0x*/**/y:0x*/**/wrt:x,tau,y
      - linalg.ormqr/any-dimension/x:0x0/tau:0/y:3x0/left:false/float32/wrt:x,tau,y
      - linalg.ormqr/derived.more-dtypes/**/x:0x0/**
    verdict: missing-grad
    phase: backward
    reason: with no reflectors or an empty operand, inputs get no gradient
  - select:
      - linalg.pinv/derived.near-misses/**/x:0x3/**
      - linalg.pinv/hermitian-not-square
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select:
      - linalg.vector_norm/**/axis:0,1/**/ord:-2/**
      - linalg.vector_norm/**/x:*x0/**/ord:-2/**/float*/**
      - linalg.vector_norm/any-order/**/x:0/**/ord:-1/**
      - linalg.vector_norm/any-order/**/x:0x*/**/ord:-1/**
      - linalg.vector_norm/derived.left-out/**/ord:-1/**
      - linalg.vector_norm/derived.left-out/x:0x3/ord:-2/**
      - linalg.vector_norm/other-orders-kept/x:0x3/keepdims:true/ord:-2/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the # norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - linalg.vector_norm/**/axis:empty/**/float32/**
      - linalg.vector_norm/**/axis:empty/**/wrt:x/**
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - linalg.vector_norm/**/x:*x0/**/axis:-1/**/ord:inf/**
      - linalg.vector_norm/**/x:*x0/**/axis:0,2/**/ord:inf/**
      - linalg.vector_norm/**/x:*x0x*/**/axis:1/**/ord:inf/**
      - linalg.vector_norm/**/x:0x*/**/axis:0,2/**/ord:inf/**
      - linalg.vector_norm/**/x:2x0x0/**/ord:inf/**
      - linalg.vector_norm/any-axis/x:0x0x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x0x0/ord:*/**
      - linalg.vector_norm/any-axis/x:0x0x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x0x4/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x0/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:0x3x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x0x4/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/keepdims:true/ord:*/**
      - linalg.vector_norm/any-axis/x:2x3x0/ord:*/**
      - linalg.vector_norm/any-order/**/x:0/**/ord:inf/**
      - linalg.vector_norm/any-order/**/x:0x*/**/ord:inf/**
      - linalg.vector_norm/derived.left-out/**/ord:inf/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity"
      - "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - local_response_norm/**/x:1x3x2x2/**
      - local_response_norm/**/x:2x3x4x5/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: "under vmap over a batch of 0, a reshape with a length of -1 is ambiguous"
  - select: local_response_norm/**/x:2x3x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: The size of tensor a (#) must match the size of tensor b (#) at non-singleton dimension #"
    reason: "under vmap over a batch of 0, the inner pooling gives a wrong shape, which then does not broadcast"
  - select:
      - logaddexp/**/x:scalar/**/check:vmap-empty/**
      - logaddexp/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - logcumsumexp/**/x:0x*/**/check:forward-mode/**
      - logcumsumexp/keeps-shape/**/check:forward-mode/**
      - logcumsumexp/vector/**/check:forward-mode/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: max(#): Expected reduction dim # to have non-zero size."
    reason: "the forward-mode formula takes the maximum of the empty axis"
  - select: logsumexp/derived.other-forms/**/x:0x3/**
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: lp_pool2d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/**/x:0x1x4/**
      - lp_pool2d/**/x:0x3x0x5/**
      - lp_pool2d/**/x:2x0x0x5/**
      - lp_pool2d/**/x:2x3x0/**
      - lp_pool2d/any-dimension/**/x:*x0/**
      - lp_pool2d/any-dimension/x:0x0x0x5/**
      - lp_pool2d/any-dimension/x:2x3x0x5/**
      - lp_pool2d/derived.left-out/**/x:*x0/**
      - lp_pool2d/derived.left-out/**/x:2x3x0x5/**
      - lp_pool2d/derived.left-out/x:0x0x0x5/**
      - lp_pool2d/derived.other-forms/**/x:2x0x4/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
      - "RuntimeError: Given input size: (#). Calculated output size: (#x-#x-#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - lp_pool2d/**/x:0x0x4x5/**/kernel_size:2x1/**
      - lp_pool2d/**/x:2x0x4x5/**/kernel_size:2x1/**
      - lp_pool2d/derived.other-forms/**/x:0x3x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - lstm/**/weight_ih:0x*/**
      - lstm/derived.more-dtypes/x:2x3x0/h:3x5/c:3x5/weight_ih:20x0/weight_hh:20x5/bfloat16/wrt:x,h,c,weight_ih,weight_hh
      - lstm/derived.more-dtypes/x:2x3x0/h:3x5/c:3x5/weight_ih:20x0/weight_hh:20x5/float*/**
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: a check refuses a hidden size of 0
  - select:
      - lstm/**/weight_ih:20x0/**/final_state:true/**
      - lstm/any-dimension/**/weight_ih:20x0/**
      - lstm/derived.other-forms/**/weight_ih:20x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: input_size must be greater than zero"
    reason: a recurrent layer cannot be built with no input features
  - select:
      - lstm/**/x:0x0x4/**/h:0x5/**
      - lstm/any-dimension/**/x:0x*/**/weight_ih:20x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: "a check refuses a sequence with no time steps"
  - select:
      - max/**/axis:empty/**/bool/**
      - max/**/axis:empty/**/float*/**
      - max/no-axes
    verdict: divergent
    phase: forward
    error: "RuntimeError: amax(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: an empty list of axes means every axis
  - select: max_pool1d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - max_pool1d/**/x:*x0x*/**/kernel_size:3/**/float*/**
      - max_pool1d/**/x:*x0x*/**/kernel_size:3/**/via:indices/**
      - max_pool1d/**/x:0x3/**/kernel_size:2/**/float*/**
      - max_pool1d/**/x:0x3/**/kernel_size:2/**/via:indices/**
      - max_pool1d/any-dimension/x:0x0x8/**
      - max_pool1d/any-dimension/x:2x0x8/**
      - max_pool1d/derived.left-out/x:0x0x5/**
      - max_pool1d/derived.left-out/x:0x0x8/**
      - max_pool1d/derived.left-out/x:2x0x5/**
      - max_pool1d/derived.left-out/x:2x0x8/**
      - max_pool1d/derived.more-dtypes/x:2x0x8/kernel_size:2/stride:2,/int64/via:indices
      - max_pool1d/dilated/**/x:*x0x*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select:
      - max_pool1d/**/x:2x0x8/**/dilation:*/**/via:indices/**
      - max_pool1d/any-dimension/**/x:*x0/**
      - max_pool1d/derived.left-out/**/x:*x0/**
      - max_pool1d/derived.more-dtypes/**/kernel_size:3/**/stride:1/**/via:indices/**
      - max_pool1d/derived.more-dtypes/x:0x0x0/kernel_size:2/stride:2,/int64/via:indices
      - max_pool1d/derived.more-dtypes/x:2x0/kernel_size:2/stride:1/int64/via:indices
      - max_pool1d/derived.more-dtypes/x:2x3x0/kernel_size:2/stride:2,/int64/via:indices
      - max_pool1d/derived.other-forms
      - max_pool1d/no-room
      - max_pool1d/padding-alone/x:0x2x0/**
      - max_pool1d/strided-nothing
      - max_pool1d/unbatched/**/x:*x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
      - "RuntimeError: Given input size: (#). Calculated output size: (#x-#). Output size is too small"
      - "RuntimeError: max_pool1d(#) Invalid computed output size: #"
      - "RuntimeError: max_pool1d: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: max_pool2d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - max_pool2d/**/dilation:9/**/int*/**
      - max_pool2d/**/kernel_size:3x3/**/stride:1/**/int*/**
      - max_pool2d/**/x:*x0/**/int*/**
      - max_pool2d/**/x:*x0/**/kernel_size:3x3/**
      - max_pool2d/**/x:2x3x0x5/**/int*/**
      - max_pool2d/any-dimension/**/x:*x0/**
      - max_pool2d/any-dimension/x:0x0x0x5/**
      - max_pool2d/any-dimension/x:0x3x0x5/**
      - max_pool2d/any-dimension/x:2x0x0x5/**
      - max_pool2d/any-dimension/x:2x3x0x5/**
      - max_pool2d/derived.left-out/**/x:*x0/**/kernel_size:2x1/**
      - max_pool2d/derived.left-out/**/x:*x0/**/kernel_size:2x2/**
      - max_pool2d/derived.left-out/**/x:0x2x0x4/**
      - max_pool2d/derived.left-out/**/x:2x2x0x4/**
      - max_pool2d/derived.left-out/**/x:2x3x0x5/**
      - max_pool2d/derived.left-out/x:0x0x0x5/**
      - max_pool2d/derived.left-out/x:0x0x4/**
      - max_pool2d/derived.left-out/x:0x3x0x5/**
      - max_pool2d/derived.left-out/x:2x0x0x5/**
      - max_pool2d/derived.left-out/x:2x0x4/**
      - max_pool2d/derived.more-dtypes/x:2x0x4/kernel_size:2x2/stride:1/int*/**
      - max_pool2d/derived.other-forms
      - max_pool2d/no-room
      - max_pool2d/padding-alone/x:0x2x0x4/**
      - max_pool2d/padding-alone/x:0x2x4x0/**
      - max_pool2d/strided-nothing
      - max_pool2d/unbatched/**/x:*x0/**
      - max_pool2d/unbatched/**/x:*x0x*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
      - "RuntimeError: Given input size: (#). Calculated output size: (#x-#). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool2d/**/x:0x0x6x6/**/float*/**
      - max_pool2d/**/x:0x0x6x6/**/int*/**
      - max_pool2d/**/x:0x3x4/**/int*/**
      - max_pool2d/**/x:0x3x4/**/kernel_size:2x2/**/float*/**
      - max_pool2d/**/x:2x0x6x6/**
      - max_pool2d/any-dimension/x:0x0x8x5/**
      - max_pool2d/any-dimension/x:2x0x8x5/**
      - max_pool2d/derived.left-out/**/x:2x0x8x5/**
      - max_pool2d/derived.left-out/x:0x0x5x5/**
      - max_pool2d/derived.left-out/x:0x0x8x5/**
      - max_pool2d/derived.left-out/x:2x0x5x5/**
      - max_pool2d/derived.more-dtypes/x:2x0x8x5/kernel_size:2x1/stride:2,1/int*/**
      - max_pool2d/dilated/**/x:*x0x*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with optional # dim batch size for input, but got:[#]"
    reason: a check refuses no input or output channels
  - select: max_pool3d/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - max_pool3d/**/kernel_size:3x3x3/**/stride:1/**/int*/**
      - max_pool3d/**/x:*x0/**/bfloat16
      - max_pool3d/**/x:*x0/**/bfloat16/**/wrt:x/**
      - max_pool3d/**/x:*x0/**/int*/**
      - max_pool3d/**/x:*x0/**/kernel_size:3x3x3/**
      - max_pool3d/**/x:*x0x*/**/kernel_size:2x1x1/**/bfloat16/**
      - max_pool3d/**/x:*x0x*/**/kernel_size:2x1x1/**/int*/**
      - max_pool3d/**/x:*x0x*/**/kernel_size:2x2x2/**/bfloat16
      - max_pool3d/**/x:*x0x*/**/kernel_size:2x2x2/**/bfloat16/**/wrt:x/**
      - max_pool3d/**/x:*x0x*/**/kernel_size:2x2x2/**/stride:1/**/layout:*/**
      - max_pool3d/**/x:*x0x*/**/stride:1/**/int32/**
      - max_pool3d/**/x:*x0x*/**/stride:1/**/int64
      - max_pool3d/any-dimension/**/x:*x0/**
      - max_pool3d/any-dimension/**/x:*x0x*/**/float*/**
      - max_pool3d/derived.left-out/**/x:*x0/**/kernel_size:2x1x1/**
      - max_pool3d/derived.left-out/**/x:*x0/**/kernel_size:2x2x2/**
      - max_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x1x1/**/float32
      - max_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x1x1/**/wrt:x/**
      - max_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:2x2x2/**
      - max_pool3d/derived.left-out/**/x:*x0x*/**/kernel_size:3x3x3/**
      - max_pool3d/derived.more-dtypes/**/x:*x0x*/**/stride:1/**/via:indices/**
      - max_pool3d/derived.other-forms
      - max_pool3d/no-room
      - max_pool3d/padding-alone/**/x:*x0/**/float*/**
      - max_pool3d/padding-alone/**/x:*x0x*/**/float*/**
      - max_pool3d/strided-nothing
      - max_pool3d/unbatched/**/x:*x0/**
      - max_pool3d/unbatched/**/x:*x0x*/**
    except:
      - max_pool3d/**/x:0x0x5x5x5/**
      - max_pool3d/**/x:0x0x6x6x6/**
      - max_pool3d/**/x:0x0x8x5x6/**
      - max_pool3d/**/x:2x0x5x5x5/**
      - max_pool3d/**/x:2x0x6x6x6/**
      - max_pool3d/**/x:2x2x0x4x4/**/padding:1/**
      - max_pool3d/any-dimension/**/x:2x0x8x5x6/**
      - max_pool3d/derived.left-out/**/x:2x0x8x5x6/**
      - max_pool3d/derived.more-dtypes/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/int*/**
      - max_pool3d/padding-alone/**/x:2x2x4x0x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x4x0/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Given input size: (#). Calculated output size: (#). Output size is too small"
      - "RuntimeError: Given input size: (#). Calculated output size: (#x-#). Output size is too small"
      - "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_pool3d/**/x:0x0x5x5x5/**
      - max_pool3d/**/x:0x0x6x6x6/**/float*/**
      - max_pool3d/**/x:0x0x6x6x6/**/int*/**
      - max_pool3d/**/x:0x3x4x5/**/int*/**
      - max_pool3d/**/x:0x3x4x5/**/kernel_size:2x2x2/**/float*/**
      - max_pool3d/**/x:2x0x5x5x5/**
      - max_pool3d/**/x:2x0x6x6x6/**
      - max_pool3d/any-dimension/x:0x0x8x5x6/**
      - max_pool3d/any-dimension/x:2x0x8x5x6/**
      - max_pool3d/derived.left-out/**/x:2x0x8x5x6/**
      - max_pool3d/derived.left-out/x:0x0x8x5x6/**
      - max_pool3d/derived.more-dtypes/x:2x0x8x5x6/kernel_size:2x1x1/stride:2,1,1/int*/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_pool3d_with_indices_out_cpu_template(#): Expected input's non-batch dimensions to have positive length, but input has a shape of [#] and non-batch dimension # has length zero!"
    reason: a check refuses no input or output channels
  - select:
      - max_unpool1d/**/x:0x0x4/**/index:*x0x*/**
      - max_unpool1d/any-dimension/**/x:2x0x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select: max_unpool1d/any-dimension/**/index:*x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_unpool2d/**/x:0x0x0x5/**
      - max_unpool2d/**/x:0x3x0x5/**
      - max_unpool2d/**/x:2x0x0x5/**
      - max_unpool2d/any-dimension/**/index:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_unpool2d/any-dimension/**/x:0x0x4x5/**
      - max_unpool2d/any-dimension/**/x:2x0x4x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling2d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - max_unpool3d/**/x:0x0x0x1x5/**
      - max_unpool3d/**/x:0x3x0x1x5/**
      - max_unpool3d/**/x:2x0x0x1x5/**
      - max_unpool3d/any-dimension/**/index:*x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - max_unpool3d/any-dimension/**/x:0x0x4x1x5/**
      - max_unpool3d/any-dimension/**/x:2x0x4x1x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: max_unpooling3d_forward_out_cpu(#): Expected input to have non-zero size for non-batch dimensions, but got [#] with dimension # being empty."
    reason: a check refuses no input or output channels
  - select:
      - maximum/**/x:scalar/**/check:vmap-empty/**
      - maximum/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - mean/**/axis:empty/**/float*/**
      - mean/no-axes/**/bfloat16/**
      - mean/no-axes/**/complex64/**
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: median/**/int*/**
    except: median/**/axis:*/**
    verdict: wrong-value
    phase: forward
    reason: the NaN of no elements is cast to the integer dtype, which gives its lowest value
    link: https://github.com/pytorch/pytorch/issues/71636
  - select:
      - median/**/x:*x0x*/**/axis:1/**
      - median/**/x:0/**/axis:0/**
      - median/**/x:0x3/**/axis:0/**
      - median/**/x:2x0/**/axis:1/**
      - median/**/x:2x2x0x3x2/**
      - median/any-axis/**/x:0x0x0/**/axis:*/**
      - median/any-axis/x:0x0x4/axis:0/**
      - median/any-axis/x:0x3x0/axis:-1/**
      - median/any-axis/x:0x3x0/axis:0/**
      - median/any-axis/x:0x3x4/axis:0/**
      - median/any-axis/x:2x0x0/axis:-1/**
      - median/any-axis/x:2x3x0/axis:-1/**
      - median/beside-length-one/x:1x0/axis:1/**
      - median/derived.more-dtypes/x:0x0x0/axis:0/int*/**
      - median/four-axes/**/x:2x2x0x2/**
      - median/matrix/**/x:0x0/**
    verdict: divergent
    phase: forward
    error: "IndexError: median(#): Expected reduction dim # to have non-zero size."
    reason: a check refuses a median over an axis of length 0
  - select:
      - median/**/x:2x3/**
      - median/any-axis/**/check:vmap-empty/**
    verdict: divergent
    phase: forward
    reason: "the median of an even count is the lower of the two middle values"
  - select: meshgrid/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: under vmap over a batch of 0, a reshape with a length of -1 is ambiguous
  - select:
      - min/**/axis:empty/**/bool/**
      - min/**/axis:empty/**/float*/**
      - min/no-axes
    verdict: divergent
    phase: forward
    error: "RuntimeError: amin(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: an empty list of axes means every axis
  - select:
      - minimum/**/x:scalar/**/check:vmap-empty/**
      - minimum/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - multi_head_attention/any-dimension/**/wrt:query,memory,weight,out_weight,bias/**/via:fused/**
      - multi_head_attention/derived.more-dtypes/**/wrt:query,memory,weight,out_weight,bias/**/via:fused/**
    verdict: missing-grad
    phase: backward
    reason: with an empty operand the additive mask is left out of the graph and gets no gradient
  - select: multi_head_attention/**/query:3x3x4/**
    verdict: missing-error
    phase: forward
    reason: with no keys, a batch of keys that is not the query's is accepted
  - select:
      - multi_margin_loss/**/x:0x3/**/reduction:sum/**/check:vmap/**
      - multi_margin_loss/**/x:0x3/**/reduction:sum/**/float64/**
      - multi_margin_loss/**/x:0x3/**/reduction:sum/**/layout:*/**
      - multi_margin_loss/**/x:0x3/**/reduction:sum/**/wrt:x
      - multi_margin_loss/**/x:0x3/**/target:0/**/reduction:sum/**/float32
      - multi_margin_loss/any-dimension/x:0x3/target:0/float*/**
      - multi_margin_loss/any-dimension/x:0x3/target:0/weight:3/p:2/float*/**
      - multi_margin_loss/derived.left-out/x:0x3/target:0/p:2/float*/**
      - multi_margin_loss/derived.left-out/x:0x3/target:0/weight:3/float*/**
      - multi_margin_loss/mean-of-nothing
    verdict: uninitialised
    phase: forward
    reason: "the sum or mean over an empty batch is never written"
  - select: multi_margin_loss/**/x:0x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected non-empty vector or matrix with optional #-dim batch size, but got: [#]"
    reason: a margin loss needs a class, even for an empty batch
  - select:
      - multilabel_margin_loss/**/target:0x3/**/reduction:sum/**/check:vmap/**
      - multilabel_margin_loss/**/target:0x3/**/reduction:sum/**/float32
      - multilabel_margin_loss/**/target:0x3/**/reduction:sum/**/float64/**
      - multilabel_margin_loss/**/target:0x3/**/reduction:sum/**/layout:*/**
      - multilabel_margin_loss/any-dimension/x:0x3/target:0x3/float*/**
      - multilabel_margin_loss/any-dimension/x:0x3/target:0x3/reduction:sum/float32/wrt:x
      - multilabel_margin_loss/sum-of-nothing/**/wrt:x
    verdict: uninitialised
    phase: forward
    reason: "the sum or mean over an empty batch is never written"
  - select: multilabel_margin_loss/any-dimension/**/x:0x0/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected non-empty vector or matrix with optional #-dim batch size, but got: [#]"
    reason: a margin loss needs a class, even for an empty batch
  - select:
      - multiply/**/x:scalar/**/check:vmap-empty/**
      - multiply/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - nanmean/**/axis:empty/**/float*/**
      - nanmean/no-axes
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: nanmedian/**/int*/**
    except: nanmedian/**/axis:*/**
    verdict: wrong-value
    phase: forward
    reason: the NaN of no elements is cast to the integer dtype, which gives its lowest value
    link: https://github.com/pytorch/pytorch/issues/95756
  - select:
      - nanmedian/**/x:*x0x*/**/axis:1/**
      - nanmedian/**/x:0/**/axis:0/**
      - nanmedian/**/x:0x3/**/axis:0/**
      - nanmedian/**/x:2x0/**/axis:1/**
      - nanmedian/**/x:2x2x0x3x2/**
      - nanmedian/any-axis/**/x:0x0x0/**/axis:*/**
      - nanmedian/any-axis/x:0x0x4/axis:0/**
      - nanmedian/any-axis/x:0x3x0/axis:-1/**
      - nanmedian/any-axis/x:0x3x0/axis:0/**
      - nanmedian/any-axis/x:0x3x4/axis:0/**
      - nanmedian/any-axis/x:2x0x0/axis:-1/**
      - nanmedian/any-axis/x:2x3x0/axis:-1/**
      - nanmedian/beside-length-one/x:1x0/axis:1/**
      - nanmedian/derived.more-dtypes/x:0x0x0/axis:0/int*/**
      - nanmedian/four-axes/**/x:2x2x0x2/**
      - nanmedian/matrix/**/x:0x0/**
    verdict: divergent
    phase: forward
    error: "IndexError: median(#): Expected reduction dim # to have non-zero size."
    reason: a check refuses a median over an axis of length 0
  - select:
      - nanmedian/**/x:2x3/**
      - nanmedian/any-axis/**/check:vmap-empty/**
    verdict: divergent
    phase: forward
    reason: "the median of an even count is the lower of the two middle values"
  - select: nanquantile/**/float*/**
    except:
      - nanquantile/**/axis:0,2/**
      - nanquantile/**/check:vmap-empty/**
      - nanquantile/**/float16/**
      - nanquantile/**/q:2=0.5,1.5/**
      - nanquantile/**/x:2x3/**
      - nanquantile/derived.near-misses
      - nanquantile/invalid
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select:
      - nansum/**/axis:empty/**/bool/**
      - nansum/**/axis:empty/**/float*/**
      - nansum/no-axes
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - nextafter/**/x:scalar/**/check:vmap-empty/**
      - nextafter/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - nll_loss/**/x:2x3x2/**
      - nll_loss/**/x:2x3x4/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: "under vmap over a batch of 0, a reshape with a length of -1 is ambiguous"
  - select: normalize/**/x:*x0/**/p:inf/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select:
      - one_hot/**/x:*x0/**/num_classes:0/**/int64/**
      - one_hot/**/x:*x0x*/**/num_classes:0/**/int64/**
      - one_hot/**/x:0/**/num_classes:0/**/int64/**
      - one_hot/**/x:0x*/**/num_classes:0/**/int64/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Can not infer total number of classes from empty tensor."
    reason: a check refuses an empty input with no classes
  - select:
      - pad/**/mode:reflect/**/check:vmap-empty/**
      - pad/**/mode:replicate/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - pad/**/x:*x0x*/**/pad:1,2/**/mode:*/**/*float16/**
      - pad/**/x:*x0x*/**/pad:1,2/**/mode:*/**/complex64/**
      - pad/**/x:*x0x*/**/pad:1,2/**/mode:*/**/float*/**
      - pad/**/x:*x0x*/**/pad:1,2/**/mode:*/**/int*/**
      - pad/**/x:*x0x*/**/pad:2,1,1,0/**/*float16/**
      - pad/**/x:*x0x*/**/pad:2,1,1,0/**/complex64/**
      - pad/**/x:*x0x*/**/pad:2,1,1,0/**/int*/**
      - pad/**/x:*x0x*/**/pad:2,1,1,0/**/mode:*/**/float*/**
      - pad/**/x:0x2x2x3/**
      - pad/**/x:0x3/**/mode:reflect/**
      - pad/**/x:2x2x0/**/mode:reflect/**
      - pad/**/x:2x2x0/**/mode:replicate/**
      - pad/other-ranks/**/x:*x0x*/**/mode:reflect/**
      - pad/other-ranks/**/x:*x0x*/**/mode:replicate/**
      - pad/other-ranks/**/x:0x3/**/mode:replicate/**
    except: pad/**/mode:circular/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: reflect and replicate check that only the batch axis is empty
  - select:
      - pairwise_distance/**/x:scalar/**/y:2/**
      - pairwise_distance/**/y:scalar/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select: pairwise_distance/**/x:*x0/**/p:inf/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: linalg.vector_norm cannot compute the inf norm on the dimension #because this dimension is empty and the operation does not have an identity"
    reason: a check refuses an infinite or negative order over no elements, for want of an identity
  - select: pdist/**/x:0x3/**/wrt:x/**
    except:
      - pdist/**/check:*/**
      - pdist/**/p:0/**
    verdict: crash
    phase: backward
    reason: the backward pass of pdist crashes when there are no points
    link: https://github.com/pytorch/pytorch/issues/197099
  - select: pixel_shuffle/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select: pixel_shuffle/**/wrt:x/**
    except:
      - pixel_shuffle/**/check:*/**
      - pixel_shuffle/**/upscale_factor:1/**
      - pixel_shuffle/**/x:0x0x0/**
      - pixel_shuffle/**/x:0x0x0x0/**
      - pixel_shuffle/**/x:0x0x0x1/**
      - pixel_shuffle/**/x:2x0x0x0/**
      - pixel_shuffle/**/x:2x0x0x1/**
      - pixel_shuffle/derived.near-misses
      - pixel_shuffle/invalid
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: the backward pass calls pixel_unshuffle, which returns an empty input unchanged, so the gradient has the output's shape
    link: https://github.com/pytorch/pytorch/pull/192816
  - select: pixel_unshuffle
    except:
      - pixel_unshuffle/**/check:out-resized/**
      - pixel_unshuffle/**/check:vmap-empty/**
      - pixel_unshuffle/**/factor:*/**
      - pixel_unshuffle/**/x:2x0x0x0/**
      - pixel_unshuffle/any-dimension/x:0x0x0x0/**
      - pixel_unshuffle/derived.near-misses
    verdict: wrong-shape
    phase: forward
    reason: an empty input comes back in its own shape, not unshuffled
    link: https://github.com/pytorch/pytorch/pull/192816
  - select: pixel_unshuffle/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select:
      - polar/broadcast/**/y:2/**
      - polar/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: vmap over a batch of 0 reads the first element of a mapped operand that has no other axes
  - select:
      - pow/**/x:scalar/**/check:vmap-empty/**
      - pow/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: quantile/**/float*/**
    except:
      - quantile/**/axis:0,2/**
      - quantile/**/check:vmap-empty/**
      - quantile/**/float16/**
      - quantile/**/q:2=0.5,1.5/**
      - quantile/**/x:2x3/**
      - quantile/derived.near-misses
      - quantile/invalid
    verdict: divergent
    phase: forward
    error: "RuntimeError: quantile(#) input tensor must be non-empty"
    reason: quantile takes no empty tensor, whichever axis is empty
  - select:
      - remainder/**/x:scalar/**/check:vmap-empty/**
      - remainder/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - reshape/inferred-as-zero/**/check:vmap-empty/**
      - reshape/inferred/**/check:vmap-empty/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: cannot reshape tensor of # elements into shape [#] because the unspecified dimension size # can be any value and is ambiguous"
    reason: under vmap over a batch of 0, a reshape with a length of -1 is ambiguous
  - select:
      - rnn/**/weight_ih:0x*/**
      - rnn/derived.more-dtypes/**/x:2x3x0/**
    verdict: divergent
    phase: forward
    error:
      - "ValueError: hidden_size must be greater than zero"
      - "ValueError: input_size must be greater than zero"
    reason: a check refuses a hidden size of 0
  - select:
      - rnn/**/x:0x*/**/weight_ih:5x0/**
      - rnn/any-dimension/**/weight_ih:5x0/**
      - rnn/derived.left-out/**/weight_ih:5x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: input_size must be greater than zero"
    reason: a recurrent layer cannot be built with no input features
  - select:
      - rnn/**/x:0x*/**/h:0x5/**/weight_ih:5x4/**
      - rnn/**/x:0x3x4/**/h:3x5/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected sequence length to be larger than # in RNN"
    reason: a check refuses a sequence with no time steps
  - select:
      - roll/**/axis:3/**
      - roll/**/shift:1,1/**
      - roll/derived.near-misses/**/float32
      - roll/invalid/**/shift:1/**
    verdict: missing-error
    phase: forward
    reason: an empty input returns early, before its shifts and axes are checked
  - select:
      - scaled_dot_product_attention/**/query:1x2x3x2/**/key:0x*/**/float32
      - scaled_dot_product_attention/derived.other-forms/**/query:1x2x3x4/**
      - scaled_dot_product_attention/shared-batch/**/query:1x2x3x2/**/check:vmap/**
      - scaled_dot_product_attention/shared-batch/**/query:1x2x3x2/**/wrt:query,key,value/**
      - scaled_dot_product_attention/shared-batch/query:1x2x3x2/key:2x2x0x2/value:2x2x0x2/float32
    verdict: wrong-shape
    phase: forward
    reason: with empty keys or values the output takes the query's batch length, not the broadcast one
  - select: scaled_dot_product_attention/**/bias:*/**/wrt:*/**
    except:
      - scaled_dot_product_attention/**/bias:2x2x3x5/**
      - scaled_dot_product_attention/**/check:*/**
      - scaled_dot_product_attention/**/query:1x2x3x4/**
      - scaled_dot_product_attention/**/wrt:key/**
      - scaled_dot_product_attention/**/wrt:query,key,value/**
      - scaled_dot_product_attention/**/wrt:query/**
      - scaled_dot_product_attention/**/wrt:value/**
      - scaled_dot_product_attention/derived.near-misses
      - scaled_dot_product_attention/mismatch
    verdict: missing-grad
    phase: backward
    reason: with an empty operand the additive mask is left out of the graph and gets no gradient
  - select:
      - scaled_dot_product_attention/**/key:1x2x4x3/**
      - scaled_dot_product_attention/**/key:2x0x2/**/value:2x4x2/**
      - scaled_dot_product_attention/**/key:2x0x6x5/**/value:0x0x6x7/**
      - scaled_dot_product_attention/**/key:2x4x0/**
      - scaled_dot_product_attention/**/query:0x3/**/key:4x0/**
      - scaled_dot_product_attention/**/query:2x2x3x3/**
      - scaled_dot_product_attention/**/query:2x2x3x4/**/key:0x2x5x4/**
      - scaled_dot_product_attention/**/query:2x2x3x5/**
      - scaled_dot_product_attention/**/query:2x3x0/**
      - scaled_dot_product_attention/**/query:2x3x4x6/**
      - scaled_dot_product_attention/**/query:3x2x3x4/**
      - scaled_dot_product_attention/**/query:3x3x0x5/**
      - scaled_dot_product_attention/**/query:3x3x4x5/**
      - scaled_dot_product_attention/derived.near-misses/**/key:0x0x6x5/**
      - scaled_dot_product_attention/derived.near-misses/**/key:2x4x2/**
      - scaled_dot_product_attention/derived.near-misses/**/query:*x0x*/**/key:2x2x4x2/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**/key:0x*/**/value:0x*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**/key:4x3/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x2/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x4/**/key:2x2x0x4/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x3x4x5/**/key:2x3x6x5/**
      - scaled_dot_product_attention/derived.near-misses/query:0x0x4x5/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:0x3/key:0x3/value:4x2/float32
      - scaled_dot_product_attention/derived.near-misses/query:2x0x4x6/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:2x2x0x4/**
      - scaled_dot_product_attention/derived.near-misses/query:2x2x0x5/**
      - scaled_dot_product_attention/derived.near-misses/query:3x0x4x5/key:2x0x6x5/value:2x0x6x7/float32
      - scaled_dot_product_attention/derived.near-misses/query:3x2x0x4/key:2x2x5x4/value:2x2x5x2/mask:0x5/float32
      - scaled_dot_product_attention/mismatch/**/key:0x*/**
      - scaled_dot_product_attention/mismatch/**/value:*x0x*/**
    verdict: missing-error
    phase: forward
    reason: with an empty operand, mismatched features, key counts, batches and masks are accepted
  - select:
      - scaled_dot_product_attention/**/key:1x2x0x2/**/*float16/**
      - scaled_dot_product_attention/unused-query/**/check:vmap/**
      - scaled_dot_product_attention/unused-query/**/float32
      - scaled_dot_product_attention/unused-query/**/float64/**
      - scaled_dot_product_attention/unused-query/**/layout:*/**
    verdict: bad-control
    phase: forward
    reason: NaN in the query reaches the output, also with one key
  - select:
      - scatter/**/source:2x1x2x3/**/wrt:x,source/**
      - scatter/derived.other-forms/x:2x1x0x3/index:2x1x0x3/source:2x1x2x3/axis:3/float32/wrt:source
    verdict: divergent
    phase: backward
    error: "RuntimeError: Function ScatterBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter/**/source:4/**
      - scatter/**/x:4/**
      - scatter/derived.near-misses/**/axis:1/**
      - scatter/derived.near-misses/**/index:*x0/**/axis:*/**
      - scatter/derived.near-misses/**/index:2x0/**
      - scatter/derived.near-misses/**/source:0x0/**
      - scatter/derived.near-misses/**/x:*x0x*/**
      - scatter/derived.near-misses/**/x:5x4/**/source:2x4/**
      - scatter/invalid/**/index:0/**
      - scatter/invalid/**/index:0x3/**
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_add/**/source:2x1x2x3/**/wrt:x,source/**
      - scatter_add/derived.other-forms/x:2x1x0x3/index:2x1x0x3/source:2x1x2x3/axis:3/float32/wrt:source
    verdict: divergent
    phase: backward
    error: "RuntimeError: Function ScatterAddBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter_add/**/source:4/**
      - scatter_add/**/x:4/**
      - scatter_add/derived.near-misses/**/axis:1/**
      - scatter_add/derived.near-misses/**/index:*x0/**/axis:*/**
      - scatter_add/derived.near-misses/**/index:2x0/**
      - scatter_add/derived.near-misses/**/source:0x0/**
      - scatter_add/derived.near-misses/**/x:*x0x*/**
      - scatter_add/derived.near-misses/**/x:5x4/**/source:2x4/**
      - scatter_add/invalid/**/index:0/**
      - scatter_add/invalid/**/index:0x3/**
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_reduce/**/source:2x4x3/**/reduce:prod/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/reduce:prod/float32/wrt:source
    verdict: bad-control
    phase: backward
    reason: the gradient of a source that is longer than the index, for which torch documents none, is wrong, also with nothing empty
  - select:
      - scatter_reduce/**/index:0/**/source:0x0/**
      - scatter_reduce/**/index:2x1x0x3x2/**
      - scatter_reduce/**/index:2x2x1x0x3/**
      - scatter_reduce/**/source:2x1x0x3x2/**
      - scatter_reduce/**/source:2x2x1x0x3/**
      - scatter_reduce/**/x:0/**/index:*x0/**
      - scatter_reduce/**/x:2x4x0x2/**
      - scatter_reduce/**/x:5/**/index:2x0/**
      - scatter_reduce/derived.near-misses/**/index:*x0/**/source:2x4x3/**
      - scatter_reduce/derived.near-misses/**/index:0x*/**
      - scatter_reduce/derived.near-misses/**/source:2x1x2x0/**
      - scatter_reduce/derived.near-misses/**/x:0x4x0/**
      - scatter_reduce/derived.near-misses/**/x:0x4x3/**/index:*x0x*/**
      - scatter_reduce/derived.near-misses/**/x:2x1x2x3/**
      - scatter_reduce/derived.near-misses/**/x:2x4x0/**/index:*x0/**
      - scatter_reduce/derived.near-misses/x:2x1x0x3x2/**
      - scatter_reduce/derived.near-misses/x:2x2x1x0x3/**
      - scatter_reduce/invalid/**/index:0/**
      - scatter_reduce/invalid/**/index:0x3/**
    verdict: divergent
    phase: forward
    reason: torch documents that nothing is checked when the index is empty
  - select:
      - scatter_reduce/**/source:2x1x2x3/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/**/reduce:amin/**/wrt:*/**
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/reduce:amax/float32/wrt:*/**
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/reduce:prod/float32/wrt:x
      - scatter_reduce/derived.other-forms/x:2x1x0x3/index:2x1x0x3/source:2x1x2x3/axis:3/float32/wrt:source
    verdict: divergent
    phase: backward
    error:
      - "RuntimeError: Function ScatterReduceBackward0 returned an invalid gradient at index # - got [#] but expected shape compatible with [#]"
      - "RuntimeError: The size of tensor a (#) must match the size of tensor b (#) at non-singleton dimension #"
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - segment_reduce/**/x:0/**/wrt:x/**
      - segment_reduce/**/x:0x0/**/bfloat16/**
      - segment_reduce/**/x:0x0/**/ids:0/**/float*/**
      - segment_reduce/**/x:0x3/**/bfloat16/**/wrt:x/**
      - segment_reduce/any-dimension/**/ids:0/**/float*/**
      - segment_reduce/derived.more-dtypes/**/x:0x3/**/float*/**/wrt:x/**
      - segment_reduce/derived.other-forms/**/ids:0/**
      - segment_reduce/no-rows/**/ids:0/**/float*/**
      - segment_reduce/other-ranks/**/ids:0/**/check:*/**
      - segment_reduce/other-ranks/**/x:0/**/float32
      - segment_reduce/other-ranks/**/x:0x*/**/float32
      - segment_reduce/other-ranks/**/x:0x*/**/wrt:x/**
    except:
      - segment_reduce/**/count:3/**
      - segment_reduce/**/count:4/**
      - segment_reduce/derived.other-forms/**/count:*/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: min(#): Expected reduction dim to be specified for input.numel(#) == #. Specify the reduction dim with the 'dim' argument."
    reason: the lengths are checked through their minimum, and with no segments there is none
  - select: setitem/**/key:2x1@int64+3@int64/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: shape mismatch: indexing tensors could not be broadcast together with shapes"
    reason: "under vmap over a batch of 0, the index tensors do not broadcast together"
  - select:
      - squeeze/**/x:2x0x1x3/**
      - squeeze/**/x:2x1x0x1x3/**
      - squeeze/**/x:2x1x2x1x0/**
      - squeeze/**/x:2x2x1x0/**
      - squeeze/derived.near-misses/**/axis:-1,/**
      - squeeze/derived.near-misses/**/axis:-1/**
      - squeeze/derived.near-misses/**/axis:0/**
      - squeeze/other-length
    verdict: divergent
    phase: forward
    reason: torch.squeeze documents that an axis of another length stays
  - select:
      - std/**/axis:empty/**/float*/**
      - std/no-axes
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - stft/**/x:0x8/**
      - stft/any-dimension/**/x:0x6/**
      - stft/derived.left-out/x:0x6/**
      - stft/derived.other-forms/**/x:0x6/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select:
      - stft/**/hop:5/**
      - stft/any-dimension/**/x:*x0/**
      - stft/any-dimension/**/x:0/**
      - stft/derived.left-out/**/x:*x0/**
      - stft/derived.left-out/**/x:0/**
      - stft/derived.other-forms/**/x:0x3/**
      - stft/derived.other-forms/**/x:2x3/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: stft(torch.DoubleTensor[#], n_fft=#, hop_length=#, win_length=#, window=None, normalized=#, onesided=None, return_complex=#, align_to_window=None) : expected # < n_fft < #, but got n_fft"
      - "RuntimeError: stft(torch.DoubleTensor[#], n_fft=#, hop_length=#, win_length=#, window=torch.DoubleTensor{[#]}, normalized=#, onesided=None, return_complex=#, align_to_window=None) : expected # < n_fft"
      - "RuntimeError: stft(torch.FloatTensor[#], n_fft=#, hop_length=#, win_length=#, window=None, normalized=#, onesided=None, return_complex=#, align_to_window=None) : expected # < n_fft < #, but got n_fft="
      - "RuntimeError: stft(torch.FloatTensor[#], n_fft=#, hop_length=#, win_length=#, window=torch.FloatTensor{[#]}, normalized=#, onesided=None, return_complex=#, align_to_window=None) : expected # < n_fft <"
    reason: a check refuses a signal that gives no frame
  - select:
      - subtract/**/x:scalar/**/check:vmap-empty/**
      - subtract/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select: sum/**/axis:empty/**
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - tensordot/**/x:0x1x3x4/**
      - tensordot/**/x:0x1x4/**
      - tensordot/**/x:1/**
      - tensordot/**/x:2x0x1/**
      - tensordot/**/x:2x1/**/y:*x0/**
      - tensordot/**/x:2x1x0x4/**
      - tensordot/**/x:2x1x3x0/**
      - tensordot/**/x:2x1x4/**
      - tensordot/**/y:1/**
      - tensordot/**/y:1x3/**/axes:1/**
      - tensordot/**/y:1x4/**
      - tensordot/derived.near-misses/**/x:0x1/**
      - tensordot/derived.near-misses/x:0x0x1/y:0x4x5/float32
      - tensordot/derived.near-misses/x:2x1x0/y:3x0x5/float32
      - tensordot/invalid/**/x:2x1/**
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select:
      - tile/**/repetitions:-2x1/**
      - tile/**/x:0x*/**/repetitions:-1x1x2x1/**
      - tile/**/x:0x3/**/repetitions:-1x5/**
      - tile/derived.near-misses/**/x:0/**
    verdict: missing-error
    phase: forward
    reason: a negative count is not checked, and times a length of 0 it gives 0
  - select:
      - trapezoid/**/points:0/**/int*/**
      - trapezoid/**/x:0x*/**/axis:0/**/int*/**
      - trapezoid/**/x:2x0/**/axis:1/**/int*/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the result keeps the integer dtype, and is otherwise a float
  - select:
      - trapezoid/**/points:0/**/bfloat16/**/wrt:*/**
      - trapezoid/**/points:0/**/complex64/**/wrt:*/**
      - trapezoid/**/points:0x0/**/bfloat16/**/wrt:*/**
      - trapezoid/**/points:0x0/**/complex64/**/wrt:*/**
      - trapezoid/**/points:0x0/**/float*/**/wrt:*/**
      - trapezoid/**/points:0x3/**/bfloat16/**/wrt:*/**
      - trapezoid/**/points:0x3/**/complex64/**/wrt:*/**
      - trapezoid/**/points:1x0/**/bfloat16/**/wrt:*/**
      - trapezoid/**/points:1x0/**/complex64/**/wrt:*/**
      - trapezoid/**/points:1x0/**/float*/**/wrt:*/**
      - trapezoid/**/x:*x0/**/dx:0.5/**/wrt:x/**
      - trapezoid/**/x:*x0/**/dx:0/**/wrt:x/**
      - trapezoid/**/x:*x0x*/**/axis:*/**/*float16/**/wrt:*/**
      - trapezoid/**/x:*x0x*/**/axis:*/**/complex64/**/wrt:*/**
      - trapezoid/**/x:0x2x3x4/**/wrt:x/**
      - trapezoid/**/x:0x3/**/axis:0/**/wrt:x/**
      - trapezoid/**/x:2x0/**/axis:1/**/wrt:x/**
      - trapezoid/any-axis/**/x:*x0/**/bfloat16/**/wrt:*/**
      - trapezoid/any-axis/**/x:*x0/**/complex64/**/wrt:*/**
      - trapezoid/any-axis/**/x:*x0/**/float*/**/wrt:*/**
      - trapezoid/any-axis/**/x:*x0x*/**/axis:*/**/float*/**/wrt:*/**
      - trapezoid/any-axis/**/x:0x*/**/axis:0/**/wrt:*/**
      - trapezoid/at-points/**/points:0/**/float*/**/wrt:*/**
      - trapezoid/at-points/**/points:0x3/**/float*/**/wrt:*/**
      - trapezoid/derived.left-out/**/x:*x0/**/wrt:*/**
      - trapezoid/derived.left-out/**/x:0/**/wrt:x/**
      - trapezoid/derived.other-forms/**/x:*x0/**/wrt:x/**
      - trapezoid/derived.other-forms/**/x:*x0x*/**/axis:-2/**/wrt:x/**
      - trapezoid/no-samples/**/wrt:x/**
      - trapezoid/other-ranks/**/x:*x0x*/**/wrt:x/**
      - trapezoid/other-ranks/**/x:0x0/**/wrt:x/**
      - trapezoid/vector/**/wrt:x/**
    except:
      - trapezoid/**/check:*/**
      - trapezoid/**/wrt:points/**
      - trapezoid/**/x:0x0x4x0/**/axis:-2/**
      - trapezoid/**/x:0x0x4x5/**
      - trapezoid/**/x:2x0x3x4x5/**
      - trapezoid/**/x:2x0x4x0/**/axis:-2/**
      - trapezoid/**/x:2x0x4x5/**
      - trapezoid/**/x:2x2x0x4x5/**
      - trapezoid/**/x:2x3x0/**/axis:*/**
      - trapezoid/any-axis/x:0x3x0/axis:1/**
      - trapezoid/any-axis/x:2x0x0/axis:0/**
      - trapezoid/any-axis/x:2x0x4/axis:0/**
      - trapezoid/derived.other-forms/**/x:*x0/**/axis:*/**
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - trapezoid/**/points:0/**/wrt:points/**
      - trapezoid/**/points:1x0/**/wrt:points/**
      - trapezoid/**/x:0x0/**/wrt:points/**
      - trapezoid/at-points/**/points:0x3/**/wrt:points/**
    verdict: missing-grad
    phase: backward
    reason: with no samples the result is detached from the graph
    link: https://github.com/pytorch/pytorch/issues/61619
  - select:
      - trapezoid/**/points:0x2/**
      - trapezoid/**/points:4/**
      - trapezoid/**/x:2x0/**/points:0x0/**
      - trapezoid/derived.near-misses/**/axis:0/**
    verdict: missing-error
    phase: forward
    reason: the number of points is not checked when there are no samples
  - select: unfold_image/**/check:vmap-empty/**
    verdict: wrong-shape
    phase: forward
    reason: "vmap over a batch of 0 returns 0 for the length that it had folded the batch into"
  - select: unfold_image
    except:
      - unfold_image/**/int*/**
      - unfold_image/**/kernel_size:0x*/**
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:0x2x3x4x5/**
      - unfold_image/**/x:0x3x4/**
      - unfold_image/**/x:0x3x4x5/**/kernel_size:2x3/**
      - unfold_image/**/x:2x0x4x5/**/kernel_size:2x3/**
      - unfold_image/any-dimension/**/x:2x3x4x5/**
      - unfold_image/derived.near-misses
      - unfold_image/empty-batch
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
      - "RuntimeError: Given input with spatial size (#), kernel_size=(#), dilation=(#), padding=(#), calculated shape of the array of sliding blocks as (#), but its components must be at least one."
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select:
      - unfold_image/**/x:0x0x4x5/**/bool/**
      - unfold_image/**/x:0x0x4x5/**/complex64/**
      - unfold_image/**/x:0x0x4x5/**/kernel_size:2x3/**/float32/**
      - unfold_image/**/x:0x3x4/**/bool/**
      - unfold_image/**/x:0x3x4/**/wrt:x/**
      - unfold_image/**/x:2x0x4x5/**/bool/**
      - unfold_image/**/x:2x0x4x5/**/complex64/**
      - unfold_image/any-dimension/**/x:0x0x4x5/**
      - unfold_image/any-dimension/**/x:2x0x4x5/**
      - unfold_image/derived.left-out/**/x:2x0x4x5/**
      - unfold_image/unbatched/**/x:0x3x4/**
    verdict: divergent
    phase: forward
    error: "RuntimeError: Expected #D or #D (batch mode) tensor with possibly # batch size and other non-zero dimensions for input, but got: [#]"
    reason: a check refuses no input or output channels
  - select:
      - unique/**/x:0x*/**/axis:1/**
      - unique/along-an-axis/x:0x0/**
      - unique/along-an-axis/x:0x3/axis:-1/**
      - unique/along-an-axis/x:2x0/axis:0/**
      - unique/derived.left-out/x:0x0/**
      - unique/derived.left-out/x:0x3/axis:-1/**
      - unique/derived.left-out/x:2x0/axis:0/**
      - unique/derived.other-forms/**/axis:*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: a check refuses any other axis of length 0
  - select:
      - unique_consecutive/**/x:0x*/**/axis:1/**
      - unique_consecutive/along-an-axis/x:0x0/**
      - unique_consecutive/along-an-axis/x:0x3/axis:-1/**
      - unique_consecutive/along-an-axis/x:2x0/axis:0/**
      - unique_consecutive/derived.left-out/x:0x0/**
      - unique_consecutive/derived.left-out/x:0x3/axis:-1/**
      - unique_consecutive/derived.left-out/x:2x0/axis:0/**
      - unique_consecutive/derived.other-forms/**/axis:*/**
    verdict: divergent
    phase: forward
    error:
      - "RuntimeError: Number of zero sized dimensions is more than one, so unique cannot be applied"
      - "RuntimeError: There are # sized dimensions, and they aren't selected, so unique cannot be applied"
    reason: a check refuses any other axis of length 0
  - select:
      - var/**/axis:empty/**/float*/**
      - var/no-axes
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: var_mean/**/axis:empty/**
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select:
      - vecdot/**/axis:1/**/*float16/**
      - vecdot/**/axis:1/**/complex64/**
      - vecdot/derived.near-misses/**/axis:1/**/float*/**
    verdict: bad-control
    phase: forward
    reason: the axis is not checked for two vectors, also with nothing empty
  - select:
      - vecdot/**/x:0x2x1x4/**
      - vecdot/**/x:1x0x4/**
      - vecdot/**/x:1x3x0/**
      - vecdot/**/x:1x3x4/**
      - vecdot/**/x:2x0x4x1/**
      - vecdot/**/x:2x2x1x0/**
      - vecdot/**/x:2x2x1x4/**
      - vecdot/**/y:2x1/**
      - vecdot/**/y:2x2x1x4/**
      - vecdot/derived.left-out/**/x:0x1/**
      - vecdot/derived.left-out/**/x:2x1/**
      - vecdot/derived.near-misses/**/x:0x1/**
      - vecdot/derived.near-misses/**/x:2x1/**
      - vecdot/derived.near-misses/x:0x3x4/y:1x3x4/axis:0/float32
    verdict: divergent
    phase: forward
    reason: a contracted length of 1 is broadcast, as documented
  - select: view_as_real/**/check:expanded-cotangent/**
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: Tensor must have a last dimension with stride #"
    reason: "an empty, expanded cotangent counts as contiguous and keeps its strides of 0, which view_as_complex refuses"
  - select:
      - xlogy/**/x:scalar/**/check:vmap-empty/**
      - xlogy/broadcast/x:2/y:scalar/float32/check:vmap-empty
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: "vmap over a batch of 0 reads the first element of a mapped operand that has no other axes"
  - select:
      - asarray/**/source:numpy/**/bfloat16/**
      - from_dlpack/**/source:numpy/**/bfloat16/**
    verdict: unsupported
    reason: NumPy has no bfloat16 array to convert
  - select: heaviside/**/bfloat16/**/wrt:*/**
    verdict: unsupported
    reason: no bfloat16 gradient, even with nothing empty
  - select:
      - avg_pool3d/**/bfloat16/**
      - fft.fft/**/bfloat16/**
      - fft.fftn/**/bfloat16/**
      - fft.hfft/**/bfloat16/**
      - fft.hfftn/**/bfloat16/**
      - fft.ifft/**/bfloat16/**
      - fft.ifftn/**/bfloat16/**
      - fft.ihfft/**/bfloat16/**
      - fft.irfft/**/bfloat16/**
      - fft.irfftn/**/bfloat16/**
      - fft.rfft/**/bfloat16/**
      - fft.rfftn/**/bfloat16/**
      - imag/**/bfloat16/**
      - linalg.det/**/bfloat16
      - nanquantile/**/bfloat16/**
      - quantile/**/bfloat16/**
    except:
      - nanquantile/**/axis:0,0/**
      - quantile/**/axis:0,0/**
    verdict: unsupported
    reason: no bfloat16 support, even with nothing empty
  - select:
      - abs/derived.more-dtypes
      - argmax/**/bool/**
      - argmin/**/bool/**
      - bincount/derived.more-dtypes
      - bitwise_left_shift/derived.more-dtypes
      - bitwise_right_shift/derived.more-dtypes
      - ceil/derived.more-dtypes
      - clip/**/min:*/**/bool/**
      - corrcoef/**/bool/**
      - cov/**/bool/**
      - dot/derived.more-dtypes
      - elu/**/bool/**
      - floor/derived.more-dtypes
      - gelu/**/bool/**
      - hardswish/**/bool/**
      - hardtanh/**/bool/**
      - histogram/**/bool/**
      - hypot/**/bool/**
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
      - linalg.trace/derived.more-dtypes/**/x:0x0/**
      - linalg.trace/derived.more-dtypes/**/x:0x3/**
      - linalg.vector_norm/**/bool/**
      - logaddexp/**/bool/**
      - logcumsumexp/**/bool/**
      - max_pool1d/**/bool/**
      - max_pool2d/**/bool/**
      - max_pool3d/**/bool/**
      - mean/derived.more-dtypes
      - median/**/bool/**
      - nanmean/**/bool/**
      - nanmedian/**/bool/**
      - nextafter/**/bool/**
      - positive/derived.more-dtypes
      - pow/derived.more-dtypes
      - relu/**/bool/**
      - relu6/**/bool/**
      - round/derived.more-dtypes
      - softplus/**/bool/**
      - std/**/bool/**
      - trapezoid/**/bool/**
      - trunc/derived.more-dtypes
      - unravel_index/derived.more-dtypes
      - var/**/bool/**
      - vecdot/derived.more-dtypes
    except:
      - median/**/axis:0,0/**
      - nanmedian/**/axis:0,0/**
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select:
      - linalg.cond/**/p:-1/**/complex64/**/wrt:x/**
      - linalg.cond/**/p:-inf/**/complex64/**/wrt:x/**
      - linalg.cond/**/p:1/**/complex64/**/wrt:x/**
      - linalg.cond/**/p:fro/**/complex64/**/wrt:x/**
      - linalg.cond/**/p:inf/**/complex64/**/wrt:x/**
    verdict: unsupported
    reason: no complex64 gradient, even with nothing empty
  - select:
      - arange/derived.more-dtypes
      - argmax/**/complex64/**
      - argmin/**/complex64/**
      - argsort/**/complex64/**
      - clip/**/min:*/**/complex64/**
      - deg2rad/**/complex64/**
      - elu/**/complex64/**
      - fmax/**/complex64/**
      - fmin/**/complex64/**
      - greater/derived.more-dtypes
      - greater_equal/derived.more-dtypes
      - hardswish/**/complex64/**
      - hardtanh/**/complex64/**
      - isin/**/complex64/**
      - leaky_relu/**/complex64/**
      - less/derived.more-dtypes
      - less_equal/derived.more-dtypes
      - log_softmax/**/complex64/**
      - max/**/complex64/**
      - max_pool1d/**/complex64/**
      - max_pool2d/**/complex64/**
      - max_pool3d/**/complex64/**
      - maximum/**/complex64/**
      - median/**/axis:3/**/complex64/**
      - median/**/complex64/**/wrt:x/**
      - min/**/complex64/**
      - minimum/**/complex64/**
      - mse_loss/derived.more-dtypes
      - nan_to_num/**/complex64/**
      - nanmean/**/complex64/**
      - nansum/**/complex64/**
      - relu/**/complex64/**
      - relu6/**/complex64/**
      - round/**/complex64/**
      - softmax/**/complex64/**
      - sort/**/complex64/**
      - unique/derived.more-dtypes
      - unique_counts/derived.more-dtypes
      - unique_inverse/derived.more-dtypes
      - unique_values/derived.more-dtypes
      - xlogy/**/complex64/**
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select: heaviside/**/float16/**/wrt:*/**
    verdict: unsupported
    reason: no float16 gradient, even with nothing empty
  - select:
      - avg_pool3d/**/float16/**
      - fft.fft/**/float16/**
      - fft.fftn/**/float16/**
      - fft.hfft/**/float16/**
      - fft.hfftn/**/float16/**
      - fft.ifft/**/float16/**
      - fft.ifftn/**/float16/**
      - fft.ihfft/**/float16/**
      - fft.irfft/**/float16/**
      - fft.irfftn/**/float16/**
      - fft.rfft/**/float16/**
      - fft.rfftn/**/float16/**
      - imag/**/float16/**
      - linalg.det/**/float16
      - nanquantile/**/float16/**
      - quantile/**/float16/**
    except:
      - nanquantile/**/axis:0,0/**
      - quantile/**/axis:0,0/**
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select:
      - imag/**/float32/**
      - istft/**/float32/**
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - heaviside/**/float64/**/wrt:*/**
      - linalg.cond/**/p:-1/**/float64/**/wrt:x/**
      - linalg.cond/**/p:-inf/**/float64/**/wrt:x/**
      - linalg.cond/**/p:1/**/float64/**/wrt:x/**
      - linalg.cond/**/p:fro/**/float64/**/wrt:x/**
      - linalg.cond/**/p:inf/**/float64/**/wrt:x/**
    verdict: unsupported
    reason: no float64 gradient, even with nothing empty
  - select:
      - imag/**/float64/**
      - istft/**/float64/**
    verdict: unsupported
    reason: no float64 support, even with nothing empty
  - select:
      - elu/**/int32/**
      - gelu/**/int32/**
      - hardswish/**/int32/**
      - histogram/**/int32/**
      - hypot/**/int32/**
      - imag/**/int32/**
      - interpolate/**/int32/**
      - leaky_relu/**/int32/**
      - linalg.cond/**/int32/**
      - linalg.det/**/int32/**
      - linalg.eig/**/int32/**
      - linalg.eigh/**/int32/**
      - linalg.eigvals/**/int32/**
      - linalg.eigvalsh/**/int32/**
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
      - log_softmax/**/int32/**
      - logaddexp/**/int32/**
      - logcumsumexp/**/int32/**
      - max_pool1d/**/int32/**
      - mean/**/int32/**
      - nanmean/**/int32/**
      - nextafter/**/int32/**
      - one_hot/**/int32/**
      - scaled_dot_product_attention/derived.more-dtypes
      - softmax/**/int32/**
      - softplus/**/int32/**
      - std/**/int32/**
      - stft/**/int32/**
      - unfold_image/**/int32/**
      - var/**/int32/**
      - vecdot/**/int32/**
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select:
      - elu/**/int64/**
      - gelu/**/int64/**
      - hardswish/**/int64/**
      - histogram/**/int64/**
      - hypot/**/int64/**
      - imag/**/int64/**
      - interpolate/**/int64/**
      - leaky_relu/**/int64/**
      - linalg.cond/**/int64/**
      - linalg.det/**/int64/**
      - linalg.eig/**/int64/**
      - linalg.eigh/**/int64/**
      - linalg.eigvals/**/int64/**
      - linalg.eigvalsh/**/int64/**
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
      - log_softmax/**/int64/**
      - logaddexp/**/int64/**
      - logcumsumexp/**/int64/**
      - mean/**/int64/**
      - nanmean/**/int64/**
      - nextafter/**/int64/**
      - softmax/**/int64/**
      - softplus/**/int64/**
      - std/**/int64/**
      - stft/**/int64/**
      - unfold_image/**/int64/**
      - var/**/int64/**
      - vecdot/**/int64/**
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
      - segment_reduce/**/complex64/**
      - segment_reduce/**/count:3/**/check:*/**
      - segment_reduce/**/ids:2/**/check:*/**
      - segment_reduce/**/ids:4/**/check:*/**
      - segment_reduce/**/int*/**
      - segment_reduce/**/x:0x3/**/count:*/**/check:*/**
      - segment_reduce/**/x:1x3/**
      - segment_reduce/rows-of-nothing/**/check:*/**
      - setdiff1d
      - setxor1d
      - sparse.reshape
      - sparse_segment_reduce
      - union1d
      - unique_all
      - unpackbits
    except:
      - segment_reduce/**/check:expanded-cotangent/**
      - segment_reduce/**/count:0/**/float32/**
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - getitem/**/check:out-resized/**
      - histogram/**/check:out-resized/**
      - histogram/**/check:out/**
      - linalg.lstsq/**/check:out-resized/**
      - linalg.lstsq/**/check:out/**
      - matrix_transpose/**/check:out-resized/**
      - median/**/check:out-resized/**
      - nanmedian/**/check:out-resized/**
      - sort/**/check:out-resized/**
    verdict: unsupported
    reason: the binding has no place for out=
  - select:
      - median/**/axis:0,0/**
      - median/**/axis:2,2/**
      - median/any-axis/x:0x0x0/keepdims:*/**
      - median/any-axis/x:0x0x4/keepdims:*/**
      - median/any-axis/x:0x3x0/keepdims:*/**
      - median/any-axis/x:0x3x4/keepdims:*/**
      - median/any-axis/x:2x0x0/keepdims:*/**
      - median/any-axis/x:2x0x4/keepdims:*/**
      - median/any-axis/x:2x3x0/keepdims:*/**
      - median/derived.left-out/**/keepdims:true/**
      - median/several-axes
      - nanmedian/**/axis:0,0/**
      - nanmedian/**/axis:2,2/**
      - nanmedian/any-axis/x:0x0x0/keepdims:*/**
      - nanmedian/any-axis/x:0x0x4/keepdims:*/**
      - nanmedian/any-axis/x:0x3x0/keepdims:*/**
      - nanmedian/any-axis/x:0x3x4/keepdims:*/**
      - nanmedian/any-axis/x:2x0x0/keepdims:*/**
      - nanmedian/any-axis/x:2x0x4/keepdims:*/**
      - nanmedian/any-axis/x:2x3x0/keepdims:*/**
      - nanmedian/derived.left-out/**/keepdims:true/**
      - nanmedian/several-axes
      - prod/**/axis:-1,1/**
      - prod/**/axis:0,1/**
      - prod/**/axis:0,2/**
      - prod/**/axis:1,1/**
      - prod/**/axis:empty/**
      - prod/**/x:0x3x2x4/**/axis:*/**
      - prod/**/x:2x0x2x4/**/axis:*/**
      - prod/**/x:2x3x2x0/**/axis:*/**
      - prod/any-axis/x:0x0x0/keepdims:*/**
      - prod/any-axis/x:0x0x4/keepdims:*/**
      - prod/any-axis/x:0x3x0/keepdims:*/**
      - prod/any-axis/x:0x3x4/keepdims:*/**
      - prod/any-axis/x:2x0x0/keepdims:*/**
      - prod/any-axis/x:2x0x4/keepdims:*/**
      - prod/any-axis/x:2x3x0/keepdims:*/**
      - prod/derived.left-out/**/keepdims:true/**
      - prod/derived.near-misses/x:0/axis:0,0/float32
      - prod/derived.near-misses/x:0x3x4/axis:0,0/**
      - prod/derived.near-misses/x:2x0/axis:0,0/float32
      - prod/derived.near-misses/x:2x0x4/axis:0,0/float32
      - prod/derived.near-misses/x:2x2x0x2/axis:2,2/float32
      - prod/derived.near-misses/x:2x3x0/axis:0,0/float32
    verdict: unsupported
    reason: the call reduces one axis, or the whole tensor to a scalar
  - select:
      - addcdiv/**/check:number/**
      - addcmul/**/check:number/**
      - addmm/**/check:number/**
      - addmv/**/check:number/**
      - allclose/**/check:number/**
      - atan2/**/check:number/**
      - baddbmm/**/check:number/**
      - binary_cross_entropy_with_logits/**/check:number/**
      - block_diag/**/check:number/**
      - broadcast_arrays/**/check:number/**
      - clip/one-operand-empty/**/check:number/**
      - complex/**/check:number/**
      - copysign/**/x:scalar/**/check:number/**
      - dist/**/check:number/**
      - dstack/**/check:number/**
      - einsum/**/check:number/**
      - embedding/**/check:number/**
      - equal/**/x:scalar/**/check:number/**
      - fmax/**/check:number/**
      - fmin/**/check:number/**
      - fmod/**/x:scalar/**/check:number/**
      - gcd/**/check:number/**
      - greater/**/x:scalar/**/check:number/**
      - greater_equal/**/x:scalar/**/check:number/**
      - heaviside/**/check:number/**
      - hstack/**/check:number/**
      - hypot/**/check:number/**
      - index_put/**/check:number/**
      - inner/**/check:number/**
      - isclose/**/check:number/**
      - kl_div/**/check:number/**
      - lcm/**/check:number/**
      - lerp/**/x:1/**/check:number/**
      - lerp/**/x:scalar/**/check:number/**
      - less/**/x:scalar/**/check:number/**
      - less_equal/**/x:scalar/**/check:number/**
      - logaddexp/**/check:number/**
      - logical_and/**/check:number/**
      - logical_or/**/check:number/**
      - logical_xor/**/check:number/**
      - masked_fill/**/x:0/**/check:number/**
      - masked_scatter/**/check:number/**
      - masked_select/**/check:number/**
      - maximum/**/check:number/**
      - minimum/**/check:number/**
      - nextafter/**/check:number/**
      - not_equal/**/x:scalar/**/check:number/**
      - pairwise_distance/**/check:number/**
      - polar/**/check:number/**
      - prelu/**/check:number/**
      - take/**/check:number/**
      - vstack/**/check:number/**
      - where/**/condition:scalar/**/check:number/**
    verdict: unsupported
    reason: the call takes no Python number for this operand
  - select:
      - adaptive_avg_pool1d/**/check:out-resized/**
      - adaptive_avg_pool2d/**/check:out-resized/**
      - adaptive_avg_pool3d/**/check:out-resized/**
      - adaptive_max_pool2d/**/check:out-resized/**
      - adaptive_softmax_loss/**/check:out-resized/**
      - adaptive_softmax_loss/**/check:out/**
      - allclose/**/check:out-resized/**
      - allclose/**/check:out/**
      - argwhere/**/check:out-resized/**
      - asarray/**/check:out-resized/**
      - astype/**/check:out-resized/**
      - avg_pool1d/**/check:out-resized/**
      - batch_norm/**/check:*/**
      - bidirectional_lstm/**/check:out-resized/**
      - bilinear/**/weight:0x3x4/**/check:out-resized/**
      - bilinear/**/weight:0x4x2/**/check:out-resized/**
      - bilinear/**/weight:5x3x4/**/check:out-resized/**
      - bilinear/**/weight:5x4x2/**/check:out-resized/**
      - binary_cross_entropy/**/check:out-resized/**
      - binary_cross_entropy/**/check:out/**
      - binary_cross_entropy_with_logits/**/check:out-resized/**
      - binary_cross_entropy_with_logits/**/check:out/**
      - bincount/**/check:out-resized/**
      - bincount/**/check:out/**
      - bitcast/**/check:out-resized/**
      - block_diag/**/check:out-resized/**
      - block_diag/**/check:out/**
      - broadcast_arrays/**/check:out-resized/**
      - broadcast_to/**/check:out-resized/**
      - cdist/**/check:out-resized/**
      - cdist/**/check:out/**
      - channel_shuffle/**/check:out-resized/**
      - chunk/**/check:out-resized/**
      - clone/**/check:out-resized/**
      - conj/**/check:out-resized/**
      - conv1d/**/check:out-resized/**
      - conv2d/**/check:out-resized/**
      - conv3d/**/check:out-resized/**
      - conv_transpose1d/**/check:out-resized/**
      - conv_transpose2d/**/check:out-resized/**
      - conv_transpose3d/**/check:out-resized/**
      - corrcoef/**/check:out-resized/**
      - corrcoef/**/check:out/**
      - cosine_similarity/**/check:out-resized/**
      - cosine_similarity/**/check:out/**
      - count_nonzero/**/check:out-resized/**
      - count_nonzero/**/check:out/**
      - cov/**/check:out-resized/**
      - cov/**/check:out/**
      - cross_entropy/**/check:out-resized/**
      - cross_entropy/**/check:out/**
      - ctc_loss/**/check:out-resized/**
      - ctc_loss/**/check:out/**
      - diag_embed/**/check:out-resized/**
      - diag_embed/**/check:out/**
      - diagflat/**/check:out-resized/**
      - diagflat/**/check:out/**
      - dist/**/check:out-resized/**
      - dist/**/check:out/**
      - dropout/**/check:out-resized/**
      - einsum/**/check:out-resized/**
      - einsum/**/check:out/**
      - elu/**/check:out-resized/**
      - embedding/**/check:out-resized/**
      - embedding_bag/**/index:0/**/check:out/**
      - embedding_bag/**/index:0x3/**/check:out-resized/**
      - embedding_bag/**/offsets:*/**/check:out-resized/**
      - embedding_bag/any-dimension/index:2x3/weight:4x0/float32/check:out-resized
      - empty_like/**/check:out-resized/**
      - expand_dims/**/check:out-resized/**
      - fake_quantize/**/scale:3/**/check:out-resized/**
      - fft.fftshift/**/check:out-resized/**
      - fft.ifftshift/**/check:out-resized/**
      - flatten/**/check:out-resized/**
      - flip/**/check:out-resized/**
      - fold/**/check:out-resized/**
      - fractional_max_pool2d/**/check:out-resized/**
      - fractional_max_pool3d/**/check:out-resized/**
      - from_dlpack/**/check:out-resized/**
      - full_like/**/check:out-resized/**
      - glu/**/check:out-resized/**
      - grid_sample/**/check:out-resized/**
      - group_norm/**/check:out-resized/**
      - gru/**/x:2x0x4/**/check:out-resized/**
      - gru/unused-weights/**/check:out-resized/**
      - gru_cell/**/check:out-resized/**
      - gru_cell/**/check:out/**
      - hardswish/**/check:out-resized/**
      - hardtanh/**/check:out-resized/**
      - imag/**/check:out-resized/**
      - index_fill/**/check:out-resized/**
      - index_fill/**/check:out/**
      - index_put/**/check:out-resized/**
      - index_put/**/check:out/**
      - instance_norm/**/eps:0/**/check:out-resized/**
      - instance_norm/**/x:2x2x0/**/check:out-resized/**
      - instance_norm/**/x:2x3x0/**/check:out-resized/**
      - instance_norm/optional-inputs/x:0x0x4/float32/check:out-resized
      - instance_norm/optional-inputs/x:0x3x4/float32/check:out-resized
      - instance_norm/optional-inputs/x:2x0x4/float32/check:out-resized
      - interpolate/**/check:out-resized/**
      - isclose/**/check:out-resized/**
      - isfinite/**/check:out-resized/**
      - isinf/**/check:out-resized/**
      - isnan/**/check:out-resized/**
      - kl_div/**/check:out-resized/**
      - kl_div/**/check:out/**
      - l1_loss/**/check:out-resized/**
      - l1_loss/**/check:out/**
      - layer_norm/**/check:out-resized/**
      - leaky_relu/**/check:out-resized/**
      - linalg.diagonal/**/check:out-resized/**
      - linalg.matrix_exp/**/check:out-resized/**
      - linalg.trace/**/check:out-resized/**
      - linalg.trace/any-dimension/x:0x0/float32/check:out
      - linalg.trace/any-dimension/x:0x3/float32/check:out
      - linalg.trace/empty-sum/x:0x4/float32/check:out
      - local_response_norm/**/check:out-resized/**
      - log_softmax/**/check:out-resized/**
      - lp_pool2d/**/check:out-resized/**
      - lstm/**/x:2x0x4/**/check:out-resized/**
      - lstm/unused-weights/**/check:out-resized/**
      - lstm_cell/**/check:out-resized/**
      - lstm_cell/**/check:out/**
      - masked_fill/**/check:out-resized/**
      - masked_scatter/**/check:out-resized/**
      - masked_scatter/**/check:out/**
      - max_pool1d/**/check:out-resized/**
      - max_pool2d/**/check:out-resized/**
      - max_pool3d/**/check:out-resized/**
      - max_unpool1d/**/check:out-resized/**
      - max_unpool2d/**/check:out-resized/**
      - max_unpool3d/**/check:out-resized/**
      - meshgrid/**/check:out-resized/**
      - moveaxis/**/check:out-resized/**
      - mse_loss/**/check:out-resized/**
      - mse_loss/**/check:out/**
      - multi_head_attention/**/check:out-resized/**
      - multi_head_attention/**/check:out/**
      - multi_margin_loss/**/x:0x3/**/check:out-resized/**
      - multi_margin_loss/**/x:0x3/**/check:out/**
      - multilabel_margin_loss/**/x:0x3/**/check:out-resized/**
      - multilabel_margin_loss/**/x:0x3/**/check:out/**
      - narrow/**/check:out-resized/**
      - nll_loss/**/check:out-resized/**
      - nll_loss/**/check:out/**
      - one_hot/**/check:out-resized/**
      - ones_like/**/check:out-resized/**
      - pad/**/check:out-resized/**
      - pad/**/check:out/**
      - pairwise_distance/**/check:out-resized/**
      - pairwise_distance/**/check:out/**
      - pdist/**/check:out-resized/**
      - pdist/**/check:out/**
      - permute_dims/**/check:out-resized/**
      - pixel_shuffle/**/check:out-resized/**
      - pixel_unshuffle/**/check:out-resized/**
      - poisson_kl/**/check:out-resized/**
      - positive/**/check:out-resized/**
      - prelu/**/check:out-resized/**
      - prod/**/check:*/**
      - real/**/check:out-resized/**
      - relu/**/check:out-resized/**
      - relu6/**/check:out-resized/**
      - repeat/**/check:out-resized/**
      - reshape/**/check:out-resized/**
      - rms_norm/**/check:out-resized/**
      - rnn/**/x:2x0x4/**/check:out-resized/**
      - rnn/unused-weights/**/check:out-resized/**
      - rnn_cell/**/check:out-resized/**
      - rnn_cell/**/check:out/**
      - roll/**/check:out-resized/**
      - rot90/**/check:out-resized/**
      - scaled_dot_product_attention/**/check:out-resized/**
      - scaled_dot_product_attention/**/check:out/**
      - select_scatter/**/check:out-resized/**
      - setitem/**/key:0@int64/**/check:out-resized/**
      - setitem/**/value:0x*/**/check:out-resized/**
      - setitem/**/x:*x0/**/check:out-resized/**
      - setitem/**/x:0x*/**/check:out-resized/**
      - setitem/**/x:3x2/**/check:out/**
      - setitem/index-tensor/x:3x4/key:0@int64/value:0x4/float32/check:out
      - setitem/index-tensors/**/check:out-resized/**
      - setitem/index-tensors/**/check:out/**
      - setitem/nothing-written/**/check:out/**
      - setitem/slice/**/check:out/**
      - sigmoid/**/check:out-resized/**
      - silu/**/check:out-resized/**
      - smooth_l1_loss/**/check:out-resized/**
      - smooth_l1_loss/**/check:out/**
      - softmax/**/check:out-resized/**
      - softmax_transform/**/check:out-resized/**
      - sparse.mask/**/check:out-resized/**
      - sparse.sampled_addmm/**/check:out-resized/**
      - sparse.sampled_addmm/**/check:out/**
      - sparse.softmax/**/check:out-resized/**
      - split/**/check:out-resized/**
      - split/**/check:out/**
      - squeeze/**/check:out-resized/**
      - tensor_split/**/check:out-resized/**
      - tensor_split/**/check:out/**
      - tile/**/check:out-resized/**
      - trapezoid/**/check:out-resized/**
      - trapezoid/**/check:out/**
      - unflatten/**/check:out-resized/**
      - unfold/**/check:out-resized/**
      - unfold_image/**/check:out-resized/**
      - unique/**/check:out-resized/**
      - unique_consecutive/**/check:out-resized/**
      - unravel_index/**/check:out-resized/**
      - unstack/**/check:out-resized/**
      - var_mean/**/check:out-resized/**
      - var_mean/**/check:out/**
      - view_as_complex/**/check:out-resized/**
      - view_as_real/**/check:out-resized/**
      - zeros_like/**/check:out-resized/**
    except:
      - batch_norm/**/bias:0/**
      - batch_norm/**/check:vmap-empty/**
      - batch_norm/**/check:vmap/**
      - batch_norm/**/weight:0/**
      - batch_norm/**/wrt:*/**
      - prod/**/axis:*/**
      - prod/**/check:vmap-empty/**
      - prod/**/check:vmap/**
      - prod/**/wrt:x/**
    verdict: unsupported
    reason: the call takes no out=
  - select:
      - channel_shuffle/**/x:2x0x4x5/**/check:second-order/**
      - channel_shuffle/any-dimension/x:0x0x4x5/float32/wrt:x/check:expanded-cotangent
      - channel_shuffle/any-dimension/x:0x0x4x5/float32/wrt:x/check:second-order
      - channel_shuffle/any-dimension/x:2x0x4x5/float32/wrt:x/check:expanded-cotangent
      - embedding_bag/any-dimension/**/index:4/**/check:second-order/**
      - embedding_bag/any-dimension/index:4/weight:3x0/offsets:0/float32/wrt:weight/check:expanded-cotangent
      - embedding_bag/any-dimension/index:4/weight:3x4/offsets:0/float32/wrt:weight/check:expanded-cotangent
      - embedding_bag/with-factors/index:4/weight:3x3/offsets:0/mode:sum/factors:4/float32/wrt:weight,factors/check:expanded-cotangent
      - embedding_bag/with-factors/index:4/weight:3x3/offsets:0/mode:sum/factors:4/float32/wrt:weight,factors/check:second-order
      - linalg.householder_product/**/check:expanded-cotangent/**
      - linalg.ormqr/**/x:0x*/**/check:expanded-cotangent/**
      - pdist/any-dimension/x:0x3/float32/wrt:x/check:expanded-cotangent
      - pdist/any-dimension/x:0x3/float32/wrt:x/check:second-order
      - pixel_shuffle/**/upscale_factor:2/**/wrt:x/**/check:*/**
      - scaled_dot_product_attention/**/wrt:query,key,value,bias/**/check:expanded-cotangent/**
      - trapezoid/**/x:0x*/**/axis:0/**/check:expanded-cotangent/**
      - trapezoid/**/x:0x0/**/check:expanded-cotangent/**
    except: pixel_shuffle/**/check:forward-mode/**
    verdict: unsupported
    reason: the plain backward pass does not pass, so there is nothing to build on
  - select:
      - adaptive_softmax_loss/**/head:3x0/**/check:vmap/**
      - affine_grid/**/check:vmap-empty/**
      - argwhere/**/check:vmap-empty/**
      - bilinear/**/check:vmap-empty/**
      - bincount/**/check:vmap-empty/**
      - cov/weighted/**/check:vmap-empty/**
      - cov/weighted/x:0x3/correction:0/aweights:3/float32/check:vmap
      - cov/weighted/x:0x3/correction:0/fweights:3/float32/check:vmap
      - cov/weighted/x:0x3/fweights:3/float32/check:vmap
      - ctc_loss/**/check:vmap-empty/**
      - diagflat/**/check:vmap-empty/**
      - embedding_bag/**/offsets:*/**/check:vmap-empty/**
      - fake_quantize/**/check:vmap-empty/**
      - fractional_max_pool2d/**/check:vmap-empty/**
      - fractional_max_pool3d/**/check:vmap-empty/**
      - from_dlpack/**/check:*/**
      - getitem/**/key:2@bool/**/check:vmap/**
      - getitem/**/x:2x2/**/check:vmap/**
      - histogram/**/check:vmap-empty/**
      - interpolate/**/mode:nearest-exact/**/check:vmap-empty/**
      - isclose/**/check:vmap-empty/**
      - isin/**/check:vmap-empty/**
      - istft/**/check:vmap-empty/**
      - kl_div/**/check:vmap-empty/**
      - linalg.cond/**/x:2x3x3/**/p:fro/**
      - linalg.cond/**/x:2x3x3/**/p:nuc/**
      - linalg.lu/**/check:vmap-empty/**
      - linalg.ormqr/**/check:vmap-empty/**
      - masked_fill/**/check:vmap-empty/**
      - masked_scatter/**/check:vmap-empty/**
      - max_unpool1d/**/check:vmap-empty/**
      - max_unpool2d/**/check:vmap-empty/**
      - max_unpool3d/**/check:vmap-empty/**
      - moveaxis/**/x:2/**
      - moveaxis/**/x:2x2x3x3/**
      - moveaxis/**/x:2x3/**
      - moveaxis/any-dimension/x:0/source:0/destination:-1/float32/check:vmap
      - moveaxis/any-dimension/x:0x0/source:1/destination:0/float32/check:vmap
      - moveaxis/to-the-end/**/check:vmap/**
      - moveaxis/to-the-end/**/x:2x3x4/**
      - multi_margin_loss/**/check:vmap-empty/**
      - multilabel_margin_loss/**/check:vmap-empty/**
      - nanquantile/**/check:vmap-empty/**
      - nonzero/**/check:*/**
      - pdist/**/check:vmap-empty/**
      - quantile/**/check:vmap-empty/**
      - repeat/**/counts:*/**/check:vmap-empty/**
      - scaled_dot_product_attention/**/query:1x1x1x2/**
      - scaled_dot_product_attention/**/query:1x2x3x4/**/check:vmap-empty/**
      - scaled_dot_product_attention/equal-widths/**/check:vmap-empty/**
      - setitem/**/key:2@bool/**/check:vmap/**
      - setitem/**/key:3@bool=false/**/check:vmap/**
      - sparse.mask/**/check:vmap-empty/**
      - sparse.sampled_addmm/**/check:vmap-empty/**
      - sparse.softmax/**/check:vmap-empty/**
      - stft/**/check:vmap-empty/**
      - take/**/check:vmap-empty/**
      - unique/**/check:*/**
      - unique_consecutive/**/check:*/**
      - unique_counts/**/check:*/**
      - unique_inverse/**/check:*/**
      - unique_values/**/check:*/**
    except:
      - from_dlpack/**/check:out-resized/**
      - from_dlpack/**/source:numpy/**
      - unique/**/check:out-resized/**
      - unique_consecutive/**/check:out-resized/**
    verdict: unsupported
    reason: torch has no batching rule for the op
  - select:
      - cdist/**/check:second-order/**
      - ctc_loss/**/check:second-order/**
      - embedding_bag/**/index:0/**/check:second-order/**
      - embedding_bag/**/index:0x3/**/check:second-order/**
      - embedding_bag/**/index:2x3/**/check:second-order/**
      - embedding_bag/with-factors/**/weight:3x0/**/check:second-order/**
      - multi_margin_loss/**/x:0x3/**/check:second-order/**
      - multilabel_margin_loss/**/x:0x3/**/check:second-order/**
      - pdist/**/p:*/**/check:second-order/**
      - pdist/**/x:*x0/**/check:second-order/**
      - pdist/one-point/**/check:second-order/**
    verdict: unsupported
    reason: torch has no derivative of the op's backward pass
  - select:
      - cdist/**/check:forward-mode/**
      - ctc_loss/**/check:forward-mode/**
      - embedding_bag/**/index:0x3/**/check:forward-mode/**
      - embedding_bag/**/index:2x3/**/check:forward-mode/**
      - embedding_bag/**/offsets:*/**/check:forward-mode/**
      - fake_quantize/**/scale:3/**/check:forward-mode/**
      - grid_sample/**/check:forward-mode/**
      - linalg.ormqr/**/check:forward-mode/**
      - multi_margin_loss/**/x:0x3/**/check:forward-mode/**
      - multilabel_margin_loss/**/x:0x3/**/check:forward-mode/**
      - pdist/**/check:forward-mode/**
    verdict: unsupported
    reason: torch has no forward-mode formula for the op
  - select:
      - nanquantile/**/axis:0,0/**
      - nanquantile/**/axis:0,2/**
      - nanquantile/derived.near-misses/x:0x3x2x4/q:scalar/axis:1,1/float32
      - nanquantile/derived.near-misses/x:2x0x2x4/q:scalar/axis:1,1/float32
      - nanquantile/derived.near-misses/x:2x3x2x0/q:scalar/axis:1,1/float32
      - quantile/**/axis:0,0/**
      - quantile/**/axis:0,2/**
      - quantile/derived.near-misses/x:0x3x2x4/q:scalar/axis:1,1/float32
      - quantile/derived.near-misses/x:2x0x2x4/q:scalar/axis:1,1/float32
      - quantile/derived.near-misses/x:2x3x2x0/q:scalar/axis:1,1/float32
    verdict: unsupported
    reason: torch's quantiles take no list of axes
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    verdict: unsupported
    reason: torch's scans have no include_initial
  - select: concat/flattened
    verdict: unsupported
    reason: torch.cat needs an axis
  - select: clip
    except:
      - clip/**/max:*/**
      - clip/**/min:*/**
    verdict: unsupported
    reason: torch.clip needs a bound
  - select: count_nonzero/**/keepdims:true/**
    verdict: unsupported
    reason: torch.count_nonzero has no keepdim
  - select: eye/**/k:*/**
    verdict: unsupported
    reason: torch.eye takes no offset
  - select: linspace/**/endpoint:false/**
    verdict: unsupported
    reason: torch.linspace always includes its end
  - select: take/**/mode:*/**
    verdict: unsupported
    reason: torch.take has no mode that wraps or clips
  - select:
      - linalg.trace/**/offset:*/**
      - linalg.trace/**/x:*x0x*/**
      - linalg.trace/**/x:0x3x0/**
      - linalg.trace/**/x:0x3x4/**
      - linalg.trace/**/x:0x3x4x5/**
      - linalg.trace/**/x:2x3x0/**
      - linalg.trace/derived.other-forms
      - linalg.trace/two-batch-dimensions
    verdict: unsupported
    reason: torch.trace takes one matrix, and no offset
  - select:
      - expand_dims/**/axis:-2,-2/**
      - expand_dims/**/axis:0,0/**
      - expand_dims/derived.near-misses/**/x:0x3/**
      - expand_dims/derived.near-misses/**/x:2x0/**
      - expand_dims/several
    verdict: unsupported
    reason: unsqueeze adds one axis
  - select:
      - histogram/**/*float16/**
      - linalg.multi_dot/**/xs:0x2x3+3x4/**/bool
      - linalg.multi_dot/**/xs:0x3/**/bool
      - linalg.multi_dot/derived.more-dtypes/**/xs:2x3+0x4/**
      - matmul/**/y:scalar/**/bool
      - matmul/derived.more-dtypes/x:2x0/y:3x4/bool
      - mm/derived.more-dtypes/x:2x0/y:3x4/bool
      - tensordot/**/axes:-1/**/bool
      - tensordot/**/x:0x1/**/bool
      - tensordot/**/x:0x2x3x4/**/bool
      - tensordot/derived.more-dtypes/x:0x3/y:scalar/axes:1/bool
      - tensordot/derived.more-dtypes/x:2x3x0/y:3x4/axes:1/bool
    except:
      - histogram/**/bins:0/**
      - histogram/**/density:true/**
      - histogram/**/low:-2/**
      - histogram/**/weights:*/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - mv/**/x:0x2x3/**/bool
      - mv/**/x:0x4/**/bool
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - einsum/**/xs:0x2x3+3x4/**/bool
      - einsum/derived.more-dtypes/**/equation:i,ij,j=/**
      - einsum/derived.more-dtypes/**/xs:0x4+3x4/**
      - matmul/**/x:2x3x4/**/bool
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: cdist/derived.near-misses/**/bfloat16
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: cdist/derived.near-misses/**/float16
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: cumulative_prod/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: cumulative_sum/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - inner/derived.more-dtypes/**/x:0/**/y:0/**
      - inner/derived.more-dtypes/**/y:2/**
      - matmul/derived.more-dtypes/**/x:0/**/y:0/**
      - tensordot/derived.more-dtypes/x:0x0/y:0x0/bool/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - histogram/**/x:0/**/bins:0/**/bfloat16/**
      - histogram/**/x:2/**/bfloat16/**
      - histogram/derived.near-misses/**/bfloat16/**
    except: histogram/**/low:-2/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - histogram/**/x:0/**/bins:0/**/float16/**
      - histogram/**/x:2/**/float16/**
      - histogram/derived.near-misses/**/float16/**
    except: histogram/**/low:-2/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - max_pool1d/**/int64
      - max_pool1d/**/int64/**/layout:*/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: pad/**/pad:1,2/**/mode:reflect/**/bool/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: pad/**/pad:2,1,1,0/**/mode:reflect/**/bool/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: pad/**/pad:1,2/**/mode:replicate/**/bool/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: pad/**/pad:2,1,1,0/**/mode:replicate/**/bool/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - bucketize/derived.more-dtypes/**/x:scalar/**
      - searchsorted/**/x:2x0/**/bool/**
      - searchsorted/**/x:scalar/**/bool/**
      - searchsorted/**/y:3/**/bool/**
      - searchsorted/**/y:scalar/**/bool/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - searchsorted/**/x:2x0/**/complex64/**
      - searchsorted/**/x:scalar/**/complex64
      - searchsorted/**/y:3/**/complex64/**
      - searchsorted/**/y:scalar/**/complex64/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: pad/**/x:2x2x0x2x2x3/**
    verdict: unsupported
    reason: only constant padding takes more than three axes
  - select:
      - dist/**/p:0/**/check:second-order/**
      - dist/**/p:0/**/layout:*/**
      - dist/**/p:0/**/wrt:y/**
      - dist/any-order/x:0x0/y:0x0/p:0/float32/wrt:x,y
      - dist/any-order/x:0x3/y:0x3/p:0/float32/wrt:x,y
      - dist/any-order/x:2x0/y:2x0/p:0/float32/wrt:x,y
      - dist/derived.other-forms/**/p:0/**/wrt:x,y
    verdict: unsupported
    reason: the norm of order 0 has no gradient, also with nothing empty
  - select:
      - scatter_add/**/source:2x2/**/complex64/**
      - scatter_add/**/source:2x2/**/float16/**
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter_add/**/source:2x2/**/bfloat16/**
      - scatter_add/**/source:2x2/**/float32/**/wrt:*/**
      - scatter_add/**/source:2x2/**/float64/**
      - scatter_add/**/source:2x4x2/**/wrt:*/**
      - scatter_add/**/source:3x2/**/wrt:source/**
      - scatter_add/**/source:3x2/**/wrt:x,source/**
      - scatter_add/derived.other-forms/**/index:0x3/**/wrt:*/**
      - scatter_add/derived.other-forms/**/x:0x4x3/**/wrt:*/**
    except: scatter_add/**/wrt:x/**
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter/**/source:2x2/**/complex64/**
      - scatter/**/source:2x2/**/float16/**
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter/**/source:2x2/**/bfloat16/**
      - scatter/**/source:2x2/**/float32/**/wrt:*/**
      - scatter/**/source:2x2/**/float64/**
      - scatter/**/source:2x4x2/**/wrt:*/**
      - scatter/**/source:3x2/**/wrt:source/**
      - scatter/**/source:3x2/**/wrt:x,source/**
      - scatter/derived.other-forms/**/index:0x3/**/wrt:*/**
      - scatter/derived.other-forms/**/x:0x4x3/**/wrt:*/**
    except: scatter/**/wrt:x/**
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter_reduce/**/source:2x3/**/wrt:x,source/**
      - scatter_reduce/**/source:2x4x2/**/wrt:x,source/**
      - scatter_reduce/**/source:2x4x3/**/include_self:false/**/wrt:x,source/**
      - scatter_reduce/**/source:3x2/**/float32/**/wrt:source/**
      - scatter_reduce/**/source:3x2/**/float32/**/wrt:x,source/**
      - scatter_reduce/**/x:2x4x3/**/source:2x4x3/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/**/reduce:mean/**/wrt:x,source/**
      - scatter_reduce/derived.other-forms/x:0x4/index:0x3/source:2x3/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/float32/wrt:x,source/**
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/include_self:false/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:0x4x3/index:0x4x3/source:2x4x3/axis:1/reduce:mean/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:2x4x0/index:2x4x0/source:2x4x2/axis:1/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:2x4x3/index:0x4x3/source:2x4x3/axis:1/float32/wrt:source
      - scatter_reduce/derived.other-forms/x:2x4x3/index:2x4x0/source:2x4x3/axis:1/float32/wrt:source
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select: scatter_reduce/**/source:2x4x3/**/float16/**
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select:
      - scatter_reduce/**/source:2x4x3/**/bfloat16/**
      - scatter_reduce/derived.other-forms/**/float64/**
      - scatter_reduce/shorter-index/x:3x2/index:0x2/source:3x2/bfloat16/wrt:source
      - scatter_reduce/shorter-index/x:3x2/index:0x2/source:3x2/bfloat16/wrt:x,source
      - scatter_reduce/shorter-index/x:3x2/index:0x2/source:3x2/float64/wrt:source
      - scatter_reduce/shorter-index/x:3x2/index:0x2/source:3x2/float64/wrt:x,source
    verdict: unsupported
    reason: scatter has a backward pass only if the source has the index's shape
  - select: bilinear/derived.more-dtypes/**/wrt:*/**
    verdict: unsupported
    reason: the op has no gradient for complex numbers
  - select: heaviside/**/float32/**/wrt:*/**
    except: heaviside/derived.near-misses
    verdict: unsupported
    reason: heaviside has no derivative
  - select: embedding/**/complex64/**/wrt:weight/**
    verdict: unsupported
    reason: the op has no gradient for complex numbers
  - select: avg_pool3d/derived.left-out/**/kernel_size:3x3x3/**/ceil_mode:true/**
    except:
      - avg_pool3d/**/x:0x0x6x6x6/**
      - avg_pool3d/**/x:0x3x6x6x6/**
      - avg_pool3d/**/x:2x0x6x6x6/**
    verdict: unsupported
    reason: avg_pool3d refuses an input that is shorter than the window, whatever the padding
  - select:
      - linalg.cross/**/y:0x2x3/**
      - linalg.cross/**/y:3/**
    verdict: unsupported
    reason: the operands of cross must have one rank
  - select:
      - linalg.matrix_power/**/n:-1/**/bfloat16/**
      - linalg.matrix_power/**/n:-2/**/bfloat16/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - linalg.matrix_power/**/n:-1/**/float16/**
      - linalg.matrix_power/**/n:-2/**/float16/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - linalg.matrix_norm/**/ord:-2/**/bfloat16/**
      - linalg.matrix_norm/**/ord:2/**/bfloat16/**
      - linalg.matrix_norm/**/ord:nuc/**/bfloat16/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - linalg.matrix_norm/**/ord:-2/**/float16/**
      - linalg.matrix_norm/**/ord:2/**/float16/**
      - linalg.matrix_norm/**/ord:nuc/**/float16/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - linalg.cond/**/check:expanded-cotangent/**
      - linalg.cond/**/x:0x3x3/**/p:*/**/float32/**/wrt:x/**
      - linalg.cond/**/x:0x3x4x4/**/p:1/**/wrt:x/**
      - linalg.cond/any-order/**/x:*x0/**/p:*/**/float32/**/wrt:x/**
      - linalg.cond/two-batch-dimensions/**/x:*x0x*/**/p:1/**/wrt:x/**
    except:
      - linalg.cond/**/check:forward-mode/**
      - linalg.cond/**/check:second-order/**
      - linalg.cond/**/p:-2/**/layout:*/**
      - linalg.cond/**/p:-2/**/wrt:x
      - linalg.cond/**/p:2/**/layout:*/**
      - linalg.cond/**/p:2/**/wrt:x
      - linalg.cond/**/p:nuc/**/layout:*/**
      - linalg.cond/**/p:nuc/**/wrt:x
    verdict: unsupported
    reason: the backward pass finds a saved tensor overwritten, also with nothing empty
  - select:
      - clip/**/x:scalar/**/*float16/**/wrt:max/**
      - clip/**/x:scalar/**/*float16/**/wrt:min,max/**
      - clip/**/x:scalar/**/*float16/**/wrt:x,max/**
      - clip/**/x:scalar/**/*float16/**/wrt:x,min,max
      - clip/one-operand-empty/**/min:scalar/**/*float16/**/wrt:*/**
      - clip/one-operand-empty/**/min:scalar/**/float64/**/wrt:*/**
      - clip/one-operand-empty/x:scalar/min:0/max:1/float64/wrt:max
      - clip/one-operand-empty/x:scalar/min:0/max:1/float64/wrt:min,max
      - clip/one-operand-empty/x:scalar/min:0/max:1/float64/wrt:x,max
      - clip/one-operand-empty/x:scalar/min:0/max:1/float64/wrt:x,min,max
    except: clip/**/x:1/**/wrt:max/**
    verdict: unsupported
    reason: clip in place cannot broadcast its input
  - select: clip/**/min:*/**/max:*/**/float32/**/wrt:*/**
    except:
      - clip/**/check:forward-mode/**
      - clip/**/max:1/**/wrt:min/**
      - clip/**/max:1/**/wrt:x,min/**
      - clip/**/max:1/**/wrt:x/**
      - clip/**/max:1x0/**/wrt:max/**
      - clip/**/max:scalar/**
      - clip/**/min:1/**
      - clip/**/min:3x0x1/**/wrt:min/**
      - clip/**/min:3x0x1/**/wrt:x,min/**
      - clip/**/min:3x0x1/**/wrt:x/**
      - clip/**/x:0x3/**
      - clip/**/x:1/**/wrt:max/**
      - clip/broadcast/**/max:*x0/**
      - clip/unused-nan
    verdict: unsupported
    reason: clip in place cannot broadcast its input
  - select:
      - logsumexp/**/x:0/**/axis:empty/**
      - logsumexp/derived.more-dtypes/**/axis:empty/**
      - logsumexp/derived.near-misses/**/x:2x0/**
      - logsumexp/no-axes
    verdict: unsupported
    reason: logsumexp fails on an empty list of axes, also with nothing empty
  - select: divide/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select:
      - atan2/**/int64/**/via:in-place/**
      - copysign/**/int64/**/via:in-place/**
      - xlogy/**/int64/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: silu/derived.more-dtypes/**/wrt:x/**
    verdict: unsupported
    reason: the op has no gradient for complex numbers
  - select:
      - group_norm/**/wrt:x,bias/**/check:expanded-cotangent/**
      - group_norm/**/wrt:x,bias/**/check:second-order/**
      - group_norm/**/x:2x4x0/**/check:second-order/**
      - group_norm/any-dimension/x:2x6x0/num_groups:2/weight:6/bias:6/eps:0.0009765625/float32/wrt:x,weight,bias/check:expanded-cotangent
      - group_norm/any-dimension/x:2x6x0/num_groups:2/weight:6/bias:6/eps:0.0009765625/float32/wrt:x,weight,bias/check:second-order
      - group_norm/derived.left-out/**/wrt:x,bias/**
      - group_norm/optional-inputs/**/bias:*/**/layout:*/**
      - group_norm/optional-inputs/**/wrt:bias/**
      - group_norm/optional-inputs/**/x:*x0/**/wrt:x,bias/**
      - group_norm/optional-inputs/**/x:*x0x*/**/wrt:x,bias/**
      - group_norm/optional-inputs/x:0x6x4/num_groups:2/bias:6/float32/wrt:x,bias
      - group_norm/optional-inputs/x:2x6x0/num_groups:2/weight:6/float32/wrt:x,weight/check:expanded-cotangent
      - group_norm/optional-inputs/x:2x6x0/num_groups:2/weight:6/float32/wrt:x,weight/check:second-order
      - group_norm/zero-gradients/x:2x4x0/num_groups:4/weight:4/bias:4/float32/wrt:x,weight,bias/check:expanded-cotangent
    verdict: unsupported
    reason: the backward pass fails for a bias without a weight, also with nothing empty
  - select: batch_norm/**/training:true/**/eps:0/**
    verdict: unsupported
    reason: batch_norm in training needs a positive eps
  - select:
      - getitem/**/key:1:1:-1/**
      - getitem/**/key:::-1/**
      - getitem/derived.near-misses/**/x:0/**
      - setitem/**/key:3:1:-1/**
      - setitem/**/x:2/**
    verdict: unsupported
    reason: a slice cannot have a negative step
  - select:
      - max/derived.near-misses/x:0x3/axis:2/keepdims:true/float32/via:max
      - max/derived.near-misses/x:2x0/axis:2/float32/via:max
      - median/derived.near-misses/x:0x3/axis:2/keepdims:true/float32
      - min/derived.near-misses/x:0x3/axis:2/keepdims:true/float32/via:min
      - min/derived.near-misses/x:2x0/axis:2/float32/via:min
      - nanmedian/derived.near-misses/x:0x3/axis:2/keepdims:true/float32
      - prod/derived.near-misses/**/axis:2/**
    verdict: unsupported
    reason: the call reduces one axis, or the whole tensor to a scalar
  - select:
      - interpolate/**/x:0x2x3x4/**/via:channels-last/**
      - interpolate/**/x:2x2x3x4/**/via:channels-last/**
    verdict: unsupported
    reason: the framework has this call only when x's rank is 4
  - select:
      - dist/**/p:0/**/wrt:x/**
      - linalg.vector_norm/**/ord:0/**/wrt:x/**
    except: linalg.vector_norm/**/check:*/**
    verdict: unsupported
    reason: the norm of order 0 has no gradient, also with nothing empty
  - select: linalg.trace/not-a-matrix
    verdict: unsupported
    reason: torch.trace takes one matrix, and no offset
  - select: tensordot/**/check:number/**
    verdict: unsupported
    reason: "the call takes no Python number for this operand"
  - select:
      - binary_cross_entropy/**/check:number/**
      - l1_loss/**/check:number/**
      - mse_loss/**/check:number/**
      - smooth_l1_loss/**/check:number/**
    verdict: unsupported
    reason: "the call takes no Python number for this operand"
  - select:
      - asarray/**/source:*/**/check:*/**
      - from_dlpack/**/source:numpy/**/check:vmap-empty/**
      - from_dlpack/**/source:numpy/**/check:vmap/**
    except: asarray/**/check:out-resized/**
    verdict: unsupported
    reason: "the call cannot be mapped over a batch, also with nothing empty"
  - select: layer_norm/**/wrt:x,bias/**/check:second-order/**
    verdict: unsupported
    reason: "the backward pass cannot be differentiated, also with nothing empty"
  - select:
      - linalg.solve/**/y:3x0/**/check:vmap/**
      - linalg.solve/**/y:3x4/**/check:vmap-empty/**
      - linalg.solve/**/y:3x4/**/check:vmap/**
      - linalg.solve/broadcast/x:2x0x0/y:0x4/float32/check:vmap
    verdict: unsupported
    reason: "the call cannot be mapped over a batch, also with nothing empty"
  - select:
      - linalg.solve/**/y:3/**/check:vmap-empty/**
      - linalg.solve/vector/x:0x3x3/y:3/float32/check:vmap
    verdict: unsupported
    reason: "the call cannot be mapped over a batch, also with nothing empty"
  - select:
      - linalg.lstsq/**/y:0/**/check:vmap/**
      - linalg.lstsq/**/y:2/**/check:vmap-empty/**
      - linalg.lstsq/other-shapes/x:2x0/y:2/float32/check:vmap
    verdict: unsupported
    reason: "the call cannot be mapped over a batch, also with nothing empty"
  - select:
      - allclose/**/check:vmap-empty/**
      - allclose/**/check:vmap/**
    verdict: unsupported
    reason: "the call cannot be mapped over a batch, also with nothing empty"
  - select:
      - masked_select/**/check:vmap-empty/**
      - masked_select/**/check:vmap/**
    verdict: unsupported
    reason: "the call cannot be mapped over a batch, also with nothing empty"
  - select:
      - dropout/**/x:2x3x4/**
      - dropout/**/x:2x3x4x5/**
      - dropout/any-dimension/**/x:2x3/**
      - dropout/any-dimension/x:2/float32/check:vmap-empty
      - gru/**/check:vmap-empty/**
      - gru/any-dimension/x:2x0x4/h:0x5/weight_ih:15x4/weight_hh:15x5/bias:15/final_state:true/float32/check:vmap
      - gru/any-dimension/x:2x0x4/h:0x5/weight_ih:15x4/weight_hh:15x5/bias:15/float32/check:vmap
      - gru/any-dimension/x:2x0x4/h:0x5/weight_ih:15x4/weight_hh:15x5/float32/check:vmap
      - gru/unused-weights/**/check:vmap/**
      - gru_cell/**/check:vmap-empty/**
      - gru_cell/**/check:vmap/**
      - lstm/**/check:vmap-empty/**
      - lstm/any-dimension/x:2x0x4/h:0x5/c:0x5/weight_ih:20x4/weight_hh:20x5/bias:20/final_state:true/float32/check:vmap
      - lstm/any-dimension/x:2x0x4/h:0x5/c:0x5/weight_ih:20x4/weight_hh:20x5/bias:20/float32/check:vmap
      - lstm/any-dimension/x:2x0x4/h:0x5/c:0x5/weight_ih:20x4/weight_hh:20x5/float32/check:vmap
      - lstm/unused-weights/**/check:vmap/**
      - lstm_cell/**/check:vmap-empty/**
      - lstm_cell/**/check:vmap/**
      - rnn/**/check:vmap-empty/**
      - rnn/any-dimension/x:2x0x4/h:0x5/weight_ih:5x4/weight_hh:5x5/bias:5/final_state:true/float32/check:vmap
      - rnn/any-dimension/x:2x0x4/h:0x5/weight_ih:5x4/weight_hh:5x5/bias:5/float32/check:vmap
      - rnn/any-dimension/x:2x0x4/h:0x5/weight_ih:5x4/weight_hh:5x5/float32/check:vmap
      - rnn/unused-weights/**/check:vmap/**
      - rnn_cell/**/check:vmap-empty/**
      - rnn_cell/**/check:vmap/**
    verdict: unsupported
    reason: "the call draws random numbers, which vmap refuses by default"
  - select:
      - getitem/**/key:...+3@bool/**/check:vmap-empty/**
      - getitem/**/key:0@bool/**/check:vmap/**
      - getitem/**/key:2x3@bool/**
      - getitem/mask/**/x:2x3/**
      - getitem/masks/**/x:0x*/**/check:vmap/**
      - getitem/masks/x:2x0/key:2x0@bool/float32/check:vmap
      - index_put/**/indices:0@bool/**/check:vmap/**
      - setitem/masks/**/check:vmap-empty/**
      - setitem/masks/**/x:0x*/**/check:vmap/**
      - setitem/masks/x:2x0/key:2x0@bool/value:scalar/float32/check:vmap
    verdict: unsupported
    reason: torch has no batching rule for the op
  - select:
      - conv_transpose1d/**/int32/**
      - conv_transpose2d/**/int32/**
    except:
      - conv_transpose1d/**/x:0x2x0/**/weight:2x3x1/**
      - conv_transpose1d/derived.more-dtypes/x:0x2x3/weight:2x4x1/stride:2/int*/**
      - conv_transpose2d/**/x:0x2x0x0/**
      - conv_transpose2d/derived.more-dtypes/x:0x2x2x3/weight:2x4x1x1/stride:3/int*/**
    verdict: unsupported
    reason: "with nothing empty too: NotImplementedError: \"slow_conv_transpose2d_out_cpu\" not implemented for 'Int'"
  - select:
      - sparse.mask/**/check:vmap/**
      - sparse.softmax/**/check:vmap/**
    verdict: unsupported
    reason: "with nothing empty too: NotImplementedError: Could not run 'aten::view' with arguments from the 'SparseCPU' backend. This could be because the operator doesn't exist for this ..."
  - select: sparse.sampled_addmm/**/check:vmap/**
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: Sparse CSR tensors do not have is_contiguous"
  - select: select_scatter/**/complex64/**/wrt:x,source/**
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: select_scatter does not support automatic differentiation for outputs with complex dtype."
  - select: slice_scatter/**/complex64/**/wrt:x,source/**
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: slice_scatter does not support automatic differentiation for outputs with complex dtype."
  - select:
      - adaptive_softmax_loss/**/check:vmap-empty/**
      - adaptive_softmax_loss/any-dimension/x:0x3/target:0/head:3x3/projection:4x3/tail:2x4/float32/check:vmap
      - adaptive_softmax_loss/any-dimension/x:2x3/target:2/head:3x3/projection:0x3/tail:2x0/float32/check:vmap
      - bidirectional_lstm/**/check:vmap-empty/**
      - bidirectional_lstm/any-dimension/x:2x0x4/weight_ih:20x4/weight_hh:20x5/reverse_ih:20x4/reverse_hh:20x5/float32/check:vmap
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: vmap: called random operation while in randomness error mode. Please either use the 'same' or 'different' randomness flags on vmap or ..."
