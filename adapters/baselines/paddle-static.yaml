format: 1
backend: paddle:static
version: "3.3.1"
covers: the smoke tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    with: [eager, gradients]
    select:
      - addmm/empty-inner
      - addmm/empty-inner-matrix-input
      - addmm/empty-inner-scales-input
      - addmm/no-columns
      - addmm/no-rows-or-columns
      - index_select/empty-index
      - max/axis-of-one
      - max/axis-out-of-range
      - max/duplicate-axis
      - max/empty-axis
      - max/empty-batch
      - max/two-zeros
      - max/two-zeros-kept
      - maximum/equal-shapes
      - maximum/no-rows-against-a-longer-row
      - maximum/no-rows-against-a-row
      - maximum/one-stretched-to-zero
      - maximum/zero-against-one
      - mean/all-axes
      - mean/all-axes-kept
      - mean/empty-axis
      - mean/empty-axis-kept
      - mean/only-axis-kept
      - mean/other-axis
      - mean/other-axis-kept
      - min/axis-of-one
      - min/axis-out-of-range
      - min/duplicate-axis
      - min/empty-axis
      - min/empty-batch
      - min/two-zeros
      - min/two-zeros-kept
      - minimum/equal-shapes
      - minimum/no-rows-against-a-longer-row
      - minimum/no-rows-against-a-row
      - minimum/one-stretched-to-zero
      - minimum/zero-against-one
      - subtract/equal-shapes
      - subtract/no-rows-against-a-longer-row
      - subtract/no-rows-against-a-row
      - subtract/one-stretched-to-zero
      - subtract/zero-against-one
      - take/empty-index
      - take/nothing-from-nothing
      - take/something-from-nothing
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients]
    select: "*"
entries:
  - select:
      - adaptive_avg_pool1d/**/x:0x2x4/**
      - adaptive_avg_pool1d/**/x:2x0x4/**/output_size:-1/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_avg_pool2d/**/x:0x2x4x4/**
      - adaptive_avg_pool2d/derived.near-misses/**/x:2x0x4x5/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_avg_pool3d/**/x:0x2x4x4x4/**
      - adaptive_avg_pool3d/derived.near-misses/**/x:2x0x4x5x6/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_max_pool2d/**/output_size:-1x3/**
      - adaptive_max_pool2d/invalid
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - adaptive_max_pool2d/**/x:2x3x0x5/**
      - adaptive_max_pool2d/**/x:2x3x4x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window with no element of the input is accepted
  - select:
      - addmm/empty-inner-matrix-input/**/wrt:input,x/**
      - addmm/empty-inner-matrix-input/**/wrt:input,y/**
      - addmm/empty-inner-matrix-input/**/wrt:x/**
      - addmm/empty-inner-matrix-input/**/wrt:y/**
      - addmm/empty-inner-scales-input/**/wrt:input,x/**
      - addmm/empty-inner-scales-input/**/wrt:input,y/**
      - addmm/empty-inner/**/wrt:input,x/**
      - addmm/empty-inner/**/wrt:input,y/**
    tier: quick
    verdict: crash
    phase: backward
    reason: the backward pass segfaults over an inner length of 0 when only one factor needs a gradient
    link: https://github.com/PaddlePaddle/Paddle/pull/79511
  - select:
      - addmm/empty-inner-scales-input/**/wrt:x,y/**
      - addmm/empty-inner-scales-input/**/wrt:x/**
      - addmm/empty-inner-scales-input/**/wrt:y/**
      - addmm/empty-inner/**/wrt:x,y/**
      - addmm/empty-inner/**/wrt:x/**
      - addmm/empty-inner/**/wrt:y/**
    tier: quick
    verdict: bad-control
    phase: backward
    reason: the backward pass segfaults for a 1-D input that needs no gradient, with nothing empty too
    link: https://github.com/PaddlePaddle/Paddle/pull/79511
  - select: affine_grid/**/size:*x0/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a width or height of 0 is divided by
  - select:
      - affine_grid/**/theta:0x3x3/**
      - affine_grid/**/theta:2x3x3/**/size:*x0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: theta's shape is never checked
  - select: all/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: allclose/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: any/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: argmax/any-axis/**/wrt:x/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: an axis of length 0 is accepted, and the indices are never written
  - select: argmin/any-axis/**/wrt:x/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: an axis of length 0 is accepted, and the indices are never written
  - select: argwhere/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least #"
    reason: "on purpose (no-coordinates/raises): the tensor must have an axis"
  - select: avg_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (spatial-no-extent/nan-average): the average of a window over an empty input is NaN, even where its padding counts"
  - select: avg_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (spatial-no-extent/nan-average): the average of a window over an empty input is NaN, even where its padding counts"
  - select:
      - baddbmm/any-dimension
      - baddbmm/scales
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "RuntimeError: (PreconditionNotMet) The Input variable 'input' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
      - "RuntimeError: (PreconditionNotMet) The Input variable 'x' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
    reason: any empty operand is taken for an uninitialised variable, and refused
  - select:
      - batch_norm/**/x:0x2x3/**
      - batch_norm/**/x:2x0x3/**
      - batch_norm/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: beta_entropy/**/wrt:alpha,beta/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: `concentration` parameter must be at least one dimensional"
    reason: "refused on purpose: a Dirichlet distribution, on which Beta rests, takes no empty tensor (the check in paddle.distribution.Dirichlet, whose comment calls a 0-sized tensor invalid)"
  - select: bidirectional_lstm/any-dimension/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Input tensor array size should > #,but the received is #"
    reason: with no steps, the empty list of outputs is stacked, which raises
  - select: bidirectional_lstm/any-dimension/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty operand raises that a tensor holds no memory
  - select: bidirectional_lstm/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of LSTMCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: bilinear/any-dimension/**/x:2x0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: with no input features the result is computed from unwritten memory, and is not the bias
  - select: binomial_entropy
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
  - select: bmm/batches/**/x:2x3x0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a product over length 0 is never written
  - select: broadcast_to/**/shape:0x-2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a negative size is not refused with nothing empty either
  - select:
      - categorical_log_prob/**/weights:0/**
      - categorical_log_prob/**/weights:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index is accepted for a distribution with no categories
  - select:
      - cdist/**/x:0x0x3/**
      - cdist/**/y:0x0x3/**
      - cdist/broadcast-batch/**/x:*x0x*/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: for an empty operand the batch axes are dropped or not broadcast
    link: https://github.com/PaddlePaddle/Paddle/pull/78440
  - select:
      - cdist/**/x:0x3/**
      - cdist/points
    tier: smoke
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
    link: https://github.com/PaddlePaddle/Paddle/pull/78440
  - select: conv1d/**/x:2x2x3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select: conv1d/**/x:2x0x4/**/wrt:x,weight/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - conv1d/**/bias:5/**
      - conv1d/**/weight:*x0x*/**/bias:4/**/wrt:x,weight,bias/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select: conv1d/**/weight:4x0x2/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv1d/**/x:*x0/**/weight:0x*/**
      - conv1d/**/x:2x3x4/**
      - conv1d/derived.other-forms/**/x:2x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv1d/batch-and-channels/**/bias:0/**
      - conv1d/derived.other-forms/**/x:0x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select: conv2d/**/x:2x2x3x3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select:
      - conv2d/**/bias:6/**
      - conv2d/**/weight:4x0x2x2/**/bias:4/**
      - conv2d/derived.other-forms/**/x:2x0x3x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select: conv2d/**/x:2x0x4x5/**/wrt:x,weight/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has a negative length where the formula goes below 0, with no zero length too
  - select: conv2d/**/weight:4x0x2x2/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select:
      - conv2d/**/x:2x3x3x0/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/derived.other-forms/**/x:*x0x*/**/weight:0x*/**
      - conv2d/derived.other-forms/**/x:2x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv2d/batch-and-channels/**/weight:0x*/**
      - conv2d/depthwise
      - conv2d/derived.other-forms/**/x:0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select: conv3d/**/x:2x2x3x3x3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select:
      - conv3d/**/weight:4x0x0x2x2/**
      - conv3d/**/weight:4x0x2x2x2/**/bias:4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select:
      - conv3d/batch-and-channels/**/bias:0/**
      - conv3d/derived.other-forms/**/x:0x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select: conv3d/batch-and-channels/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-channels/none-out: A convolution over no input channels has no output channels."
  - select: conv3d/derived.other-forms/**/bias:0/**
    except: conv3d/**/x:0x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose1d/**/x:2x2x3/**/weight:2x0x1/**
      - conv_transpose1d/stride-past-filter/**/x:0x2x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - conv_transpose1d/**/padding:5/**
      - conv_transpose1d/stride-past-filter/**/x:2x2x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: conv_transpose2d/**/padding:5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has a negative length where the formula goes below 0, with no zero length too
  - select: conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: conv_transpose3d/**/x:2x3x3x3x3/**/padding:6/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: conv_transpose3d/**/x:2x0x3x3x3/**/padding:6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: count_nonzero/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: cross_entropy/**/target:2/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select: cross_entropy/any-dimension/x:0x0/target:0/weight:0/float32/wrt:x
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: in a static graph the weighted mean over an empty batch is 0, where eager mode gives NaN
  - select: cross_entropy/ignored-class
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: in a graph the mean is 0 when no target counts, also if none is empty and all are ignored
  - select: ctc_loss/**/target:3x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: target lengths that are all 0 end the process with SIGFPE, whatever the shapes
  - select: ctc_loss/derived.near-misses/**/x:2x3x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the shapes of the targets and the lengths are not checked, also with nothing empty; an empty one may segfault
  - select:
      - ctc_loss/**/reduction:*/**
      - ctc_loss/derived.other-forms
      - ctc_loss/no-steps
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The input size can not be zero. (at <path>:#)"
    reason: a check refuses empty scores
  - select: deform_conv2d/derived.near-misses/**/mask:0x4x2x2/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: empty offsets that do not fit the images are not checked, and end the process
  - select:
      - deform_conv2d/**/offset:*x0/**/wrt:*/**
      - deform_conv2d/**/x:2x3x1x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The output's size is expected to be greater than #. But received: output's size is #. The output's size is computed by ((input_size + # * padding - (dilation * (filter_si"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: dist/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: dot/mismatched-vectors
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: contracted lengths that differ are accepted when a tensor is empty
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select: fft.fftfreq
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: d or n should not be #."
    reason: "on purpose (no-frequencies/raises): the window length is a divisor, so 0 is refused"
  - select: fft.fftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select: fft.hfftn/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select: fft.ifftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ihfft/**/x:0x0/**
      - fft.ihfft/any-axis/**/x:0/**
      - fft.ihfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select:
      - fft.rfft/**/x:0x0/**
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: fft.rfftfreq
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: d or n should not be #."
    reason: "on purpose (no-frequencies/raises): the window length is a divisor, so 0 is refused"
  - select: fft.rfftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: flip/**/axis:1,-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select: fold/**/x:2x0x20/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its memory.But received Tensor's dimension is #, memory's size is #."
    reason: no channels are refused only by a check of memory deep inside the op
  - select:
      - fold/any-dimension/**/x:*x0/**
      - fold/any-dimension/**/x:2x12x6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: (InvalidArgument) The `output_height` should be greater than zero, but received output_height: # ."
      - "ValueError: (InvalidArgument) The `output_width` should be greater than zero, but received output_width: # ."
      - "ValueError: (InvalidArgument) The sliding blocks calculated from input spatial size (#), kernel_sizes (#), strides (#), dilations (#), is (#), which should be a positive integer."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: fractional_max_pool2d/**/output_size:-1x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: beside a length of 0, a negative output size is accepted and becomes part of the shape
  - select: fractional_max_pool2d/**/output_size:2x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an image with no pixels is accepted, although the output needs a maximum of them
  - select: fractional_max_pool3d/**/output_size:-1x2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: beside a length of 0, a negative output size is accepted and becomes part of the shape
  - select:
      - fractional_max_pool3d/**/output_size:2x2x2/**
      - fractional_max_pool3d/**/x:2x3x4x0x5/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an image with no pixels is accepted, although the output needs a maximum of them
  - select: gather/**/index:3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - gather_nd/**/index:4x5x2/**
      - gather_nd/**/x:0x2x3/**
      - gather_nd/any-dimension/**/index:4x1/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
  - select: gather_nd/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
  - select: getitem/**/key::+:/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a key that does not fit the tensor is not refused with nothing empty either
  - select:
      - grid_sample/**/x:2x1x0x2/**
      - grid_sample/aligned/**/padding_mode:*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an image with no pixel to sample is accepted
  - select: grid_sample/**/x:0x0x3x4x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select: group_norm/**/weight:0/**/bias:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The Attr(groups) of Op(group_norm) must be less than or equal to the number of channels. But received: groups is [#], channels is [#], the Attr(data_layout) is [NCHW]. Th"
    reason: "on purpose (groups-of-no-channels/refused): the call raises, since there are more groups than channels"
  - select: group_norm/any-dimension/**/x:2x6x0/**
    tier: smoke
    verdict: divergent
    phase: backward
    reason: "follows empty-groups-gradient/nan: Unless the batch is empty, the gradient of the weight is NaN."
  - select: gru/**/bias:15/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: gru/**/bias:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of GRUCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: gru_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of GRUCell must be greater than #, but now equals to #"
    reason: "on purpose (recurrent-no-units/refused): the call raises"
  - select: histogram/**/density:true/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: the density of no samples is 0, where that of samples outside the range is NaN
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/source:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: index_add/**/x:3x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select: index_add/derived.left-out
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - index_fill/**/index:1/**
      - index_fill/derived.left-out
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_put/more-scalar-indices-than-axes
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a key that does not fit the tensor is accepted when a tensor is empty
  - select: index_put/**/x:0x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_select/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - instance_norm/**/x:2x0x3/**
      - instance_norm/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - interpolate/**/size:*x0/**/wrt:x/**
      - interpolate/**/x:0x0x0x0/**
      - interpolate/any-size
      - interpolate/scaled
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "AssertionError: Each dimension size given in out_shape must be greater than #."
      - "ValueError: (InvalidArgument) The shape of input(x) should be larger than #, but received shape[#] is #"
      - "ValueError: Attr(scale) should be greater than zero."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - kl_div/batch-mean/**/x:0/**
      - kl_div/batch-mean/**/x:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: batchmean divides by the batch's length in Python, which raises for an empty batch
  - select: linalg.cond/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: only support x is nonempty tensor in static graph mode"
    reason: "refused on purpose: in a static graph, cond takes no empty tensor (the check in paddle.linalg.cond)"
  - select: linalg.det/**/x:0x*/**/float32
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select: linalg.det/not-a-matrix
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select: linalg.householder_product/**/x:0x0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) can not reshape # to #, because the unspecified dimension # can be any number and is ambiguous"
    reason: an empty matrix makes an inner reshape ambiguous, or leaves the backward pass a null tensor
  - select:
      - linalg.householder_product/**/tau:0/**
      - linalg.householder_product/**/x:0x3x3/**
      - linalg.householder_product/**/x:2x4x0/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: in a graph, x gets a gradient on its diagonal, which the op does not read, with nothing empty too
  - select: linalg.inv/**/x:*x0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select: linalg.lu_solve/any-dimension
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The dims of Input(X) should be greater than #."
    reason: an inner helper of the LU kernel refuses any length of 0
  - select: linalg.lu_unpack/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the shape of the pivots is not checked
  - select:
      - linalg.lu_unpack/**/x:0x5x2/**
      - linalg.lu_unpack/**/x:5x2/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0/**
      - linalg.lu_unpack/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked
  - select: linalg.matrix_exp/any-dimension
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: every empty input raises, from a maximum over an empty axis inside the op
  - select:
      - linalg.matrix_norm/**/ord:1/**
      - linalg.matrix_norm/**/ord:2/**
      - linalg.matrix_norm/**/ord:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select: linalg.matrix_rank/hermitian-not-square
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select: linalg.multi_dot/scalar-operand
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an operand of the wrong rank is accepted when a tensor is empty
  - select: linalg.ormqr/**/x:0x0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) can not reshape # to #, because the unspecified dimension # can be any number and is ambiguous"
    reason: an empty matrix makes an inner reshape ambiguous, or leaves the backward pass a null tensor
  - select:
      - linalg.ormqr/any-dimension/**/x:0x0/**
      - linalg.ormqr/any-dimension/**/x:0x3x3/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: in a graph, x gets a gradient on its diagonal, which the op does not read, with nothing empty too
  - select: linalg.pinv/hermitian
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: in a static graph the cutoff is a maximum of the singular values, which raises when there are none
  - select: linalg.qr/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: the backward pass of an empty input raises that a tensor holds no memory
  - select: linalg.slogdet
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inferred shape of slogdet is wrong, with nothing empty too
  - select:
      - linalg.solve/**/x:0x*/**/float32
      - linalg.solve/derived.near-misses/**/x:2x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: linalg.solve/**/x:3x0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: linalg.solve/**/y:1x3x2x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inferred shape does not broadcast the batches, with nothing empty too
  - select:
      - linalg.solve_triangular/**/x:0x*/**/y:0x*/**/float32
      - linalg.solve_triangular/derived.left-out
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - linalg.svd/any-dimension/**/x:0x3/**
      - linalg.svd/any-dimension/**/x:2x0x4/**
      - linalg.svd/any-dimension/**/x:2x3x0/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: the square factor of a matrix with no rows or no columns is never written
  - select:
      - linalg.vector_norm/**/ord:-2/**
      - linalg.vector_norm/any-order/x:0/ord:-1/float32/wrt:x
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: for a negative order, the norm of no elements is 0, not inf
  - select: linalg.vector_norm/**/ord:-inf/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the smallest of no magnitudes is accepted
  - select: linalg.vector_norm/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - local_response_norm/**/x:*x0/**
      - local_response_norm/**/x:2x3x0x5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Expected every dim's size to be larger than #, but the size of the #-th dim is #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - local_response_norm/any-dimension/x:2x0x4/float32/wrt:x
      - local_response_norm/any-dimension/x:2x0x4x5/float32/wrt:x
      - local_response_norm/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Expected every dim's size to be larger than #, but the size of the #-th dim is #"
    reason: "on purpose (spatial-no-channels/refused): the call raises"
  - select: logsumexp/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/**/x:0x0x0x0/**
      - lp_pool2d/**/x:2x3x0x5/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please check"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: lstm/**/bias:20/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: lstm/**/bias:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of LSTMCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: lstm_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of LSTMCell must be greater than #, but now equals to #"
    reason: "on purpose (recurrent-no-units/refused): the call raises"
  - select: masked_scatter/one-place-and-no-source
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a mask that selects an element reads an empty source unchecked
  - select: masked_scatter/all-false
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "IndexError: OutOfRangeError: The index is out of bounds, please check whether the dimensions of index and input meet the requirements. It should be less than [#] and greater or equal to [#], but recei"
    reason: the gradient of an empty source raises, although the mask selects nothing
  - select: matmul/**/x:0x2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: max/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: max_pool1d/**/kernel_size:0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select:
      - max_pool2d/**/kernel_size:0x*/**
      - max_pool2d/**/x:2x2x4x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select:
      - max_pool3d/**/kernel_size:0x*/**
      - max_pool3d/**/x:2x2x4x4x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool3d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select: mean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: min/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: mode/**/axis:1/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: an axis of length 0 that is not the last ends the process with SIGFPE
  - select:
      - mode/**/x:0x0x0/**
      - mode/any-axis/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an axis of length 0, with no position to give, is accepted
  - select: mode/bad-axis
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select:
      - multi_head_attention/**/query:0x3x4/**/wrt:*/**
      - multi_head_attention/**/query:2x0x4/**
      - multi_head_attention/any-dimension/**/query:2x3x4/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select:
      - multi_head_attention/**/query:3x0x4/**
      - multi_head_attention/**/query:3x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: when an operand is empty, batches or features that do not match are accepted
  - select:
      - multilabel_margin_loss/**/x:0x0/**
      - multilabel_margin_loss/**/x:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: with no classes, Python divides by their number as the graph is built
  - select: multilabel_margin_loss/derived.near-misses/**/target:*x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: shapes are never compared
  - select: multiplex/any-dimension/**/index:0/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: the backward pass of an input with no rows ends the process with SIGFPE
  - select: nanmean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: nanquantile/any-axis
    except: nanquantile/**/axis:0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: a quantile of no elements is 0, where the median is NaN
  - select: nanquantile/**/q:2=0.5,1.5/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a level outside 0 to 1 is accepted when a tensor is empty
  - select: nanquantile/several-levels
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: list index out of range"
    reason: an empty tensor of levels raises IndexError
  - select: nanquantile/derived.other-forms
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a tensor of one level loses its axis in the result, with nothing empty too
  - select: nansum/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - nll_loss/**/x:*x0/**/reduction:*/**
      - nll_loss/**/x:*x0/**/target:0/**
      - nll_loss/**/x:0x0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Expected # or more classes (got num classes0)"
    reason: "on purpose (loss-without-classes/raises): scores with no classes are refused, even for an empty batch"
  - select:
      - nll_loss/ignored-class
      - nll_loss/sequences/x:0x3x4/target:0x4/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (weighted-mean-of-nothing/zero): the sum is not divided when the weights add up to 0, as when every target is ignored, so the mean is 0"
  - select: pad/**/pad:1,0,1,-5/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: pad/nothing-to-extend
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: extending an axis with no elements from its edge is accepted
  - select: pad/bad-widths
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select: permute_dims/**/x:0x3/**/axes:0,/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a list with the wrong number of entries is accepted when a tensor is empty
  - select: poisson_kl/**/wrt:x,y/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
  - select: prelu/per-channel/**/weight:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) For mode 'all', size of weight Alpha must be one. But received alpha's size: #."
    reason: a weight of length 0 is taken for a single slope and refused, although there are no channels
  - select: prod/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: quantile/any-axis
    except: quantile/**/axis:0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: a quantile of no elements is 0, where the median is NaN
  - select: quantile/**/q:2=0.5,1.5/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a level outside 0 to 1 is accepted when a tensor is empty
  - select: quantile/several-levels
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: list index out of range"
    reason: an empty tensor of levels raises IndexError
  - select: quantile/derived.other-forms
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a tensor of one level loses its axis in the result, with nothing empty too
  - select: repeat/**/repeats:0/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) repeats should be larger than zero"
    reason: "on purpose (zero-repeats/positive-only): the call raises"
  - select: repeat/along-an-axis/**/x:0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can't be #."
    reason: "refused on purpose: a tensor of counts must have an entry (the check in repeat_interleave's shape inference)"
  - select:
      - reshape/**/x:2x0x4/**
      - reshape/ambiguous/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (ambiguous-length/zeros-cancel): the -1 is inferred from the lengths that are not 0, on both sides"
  - select: reshape/derived.near-misses
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (reshape-count/zero-copies): a 0 stands for the input's length on the same axis"
  - select: rnn/**/bias:5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: rnn/**/bias:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of SimpleRNNCell must be greater than #, but now equals to #"
    reason: a check refuses a hidden size of 0
  - select: rnn_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: hidden_size of SimpleRNNCell must be greater than #, but now equals to #"
    reason: "on purpose (recurrent-no-units/refused): the call raises"
  - select:
      - roi_align/**/x:0x3x4x5/**
      - roi_align/counted-but-absent
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: counts that do not fit the boxes or the images are not refused with nothing empty either
  - select:
      - roi_align/**/output_size:0x*/**/wrt:x/**
      - roi_align/**/output_size:2x0/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: (InvalidArgument) The 'pooled_height' attribute in RoiAlignOp is invalid. The height must be greater than #. But received 'pooled_height' = #"
      - "ValueError: (InvalidArgument) The 'pooled_width' attribute in RoiAlignOp is invalid. The width must be greater than #. But received 'pooled_width' = #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - scaled_dot_product_attention/**/query:3x2x0x2/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/**/query:3x2x3x4/**
      - scaled_dot_product_attention/derived.near-misses/**/key:2x0x6x5/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: scatter/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: scatter/derived.other-forms
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select: scatter_add/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: scatter_add/derived.other-forms
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select:
      - scatter_nd/any-dimension/**/updates:2x3/**
      - scatter_nd/derived.near-misses/**/updates:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with no indices the updates are broadcast onto the result, and indices into an empty result are not checked
  - select:
      - scatter_reduce/**/x:0x2/**
      - scatter_reduce/derived.near-misses/**/x:0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - scatter_reduce/**/source:3x2/**
      - scatter_reduce/**/x:0x4x3/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select: searchsorted/**/x:3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - segment_reduce/**/reduce:min/**
      - segment_reduce/any-dimension/x:0x3/ids:0/reduce:mean/float32/wrt:x
    tier: smoke
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: segment_reduce/**/x:scalar/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: operands that do not fit each other segfault when one is empty
  - select:
      - select_scatter/**/x:0x0x0/**
      - select_scatter/**/x:0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the index is not checked against its axis
  - select:
      - setitem/**/key:0:1+.../**
      - setitem/**/x:2x2x1x0/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: setitem/**/x:0x4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: setitem/**/x:2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The value (#) of the non-singleton dimension does not match the corresponding value (#) in shape for expand_v2 op."
    reason: an empty value for an empty slice fails to broadcast
  - select: setitem/**/key:2x0x2@bool/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a key that does not fit the tensor is not refused with nothing empty either
  - select:
      - slice_scatter/**/x:0x*/**/float32
      - slice_scatter/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty source is expanded to a wrong length, and an empty input's source and axis are not checked
  - select: slice_scatter/**/start:*/**/wrt:x,source/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The value (#) of the non-singleton dimension does not match the corresponding value (#) in shape for expand_v2 op."
    reason: an empty value for an empty slice fails to broadcast
  - select: softmax_transform/**/x:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: slice_item # at dim # should be >= # and < x.shape[#]: #"
    reason: it takes the first row of the maxima, and an empty batch has none
  - select:
      - sparse_segment_reduce/**/index:0/**/count:5/**/wrt:x/**
      - sparse_segment_reduce/**/x:2x0/**/wrt:x/**
      - sparse_segment_reduce/derived.other-forms/**/x:2x3x0/**
      - sparse_segment_reduce/derived.other-forms/**/x:2x3x0x5/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no edges and a given count, the result loses its feature axes
  - select:
      - sparse_segment_reduce/**/x:0x*/**/index:8/**
      - sparse_segment_reduce/derived.near-misses/**/x:2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty operand returns early, before the indices, their lengths and the rank are checked
  - select: sparse_segment_reduce/derived.other-forms/**/count:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-segments/ignored: A count of 0 stands for none, and the result has as many rows as the input."
  - select: split/**/sizes:6,-2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: split/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: sizes that do not add up to the axis are accepted when a tensor is empty
  - select: split/one-size
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (one-empty-piece/no-pieces): a positive size fits no times, which gives no piece"
  - select: squeeze/**/axis:0,-2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select:
      - squeeze/derived.near-misses
      - squeeze/other-length
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (squeeze-length/axis-stays): an axis of another length stays as it is"
  - select: std/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - stft/**/x:0/**/wrt:x/**
      - stft/derived.near-misses/**/x:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: in a graph a signal with one axis keeps the batch axis that was added to it, with nothing empty too
  - select:
      - stft/**/x:*x0/**/wrt:x/**
      - stft/derived.other-forms/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Attribute(frame_length) of FrameOp should be less equal than sequence length, but got (#) > (#)."
    reason: a check refuses a signal that gives no frame
  - select: sum/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: tensor_split/**/x:2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "AssertionError: len(num_or_sections) must not be more than input.shape[dim]."
    reason: "refused on purpose: in a static graph, an axis cannot be split into more pieces than it has elements (the check in paddle.split)"
  - select: tensordot/**/y:1x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select:
      - tile/**/repetitions:-1/**
      - tile/derived.near-misses/**/x:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select:
      - topk/**/k:3/**/wrt:x/**
      - topk/**/x:5x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: for an empty input the result has a length of -1 in place of k
  - select: topk/**/k:1/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a k above the axis's length is accepted when a tensor is empty
  - select: topk/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: for an empty input the result has a length of -1 in place of k
  - select: topk/**/k:0/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the attribute of k in the topk must >= # or be a Tensor, but received # ."
    reason: "on purpose (top-none/raises): k must be at least 1"
  - select:
      - trapezoid/**/points:3/**
      - trapezoid/spacing
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty input with given points raises that a tensor holds no memory
  - select: trapezoid/**/x:2x0/**/points:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the executor gives another shape than the inferred one, for one sample too
  - select:
      - unflatten/**/x:2x3/**
      - unflatten/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a shape with another number of elements is accepted when a tensor is empty
  - select: unflatten/**/x:2x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (ambiguous-length/zeros-cancel): the -1 is inferred from the lengths that are not 0, on both sides"
  - select:
      - unfold_image/**/kernel_size:6x7/**
      - unfold_image/**/x:0x0x0x0/**
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: The sliding blocks calculated from input spatial size (#), kernel_sizes (#), strides (#), dilations (#), is (#), which should be a positive integer."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - unique/**/axis:1/**
      - unique/along-an-axis
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel ends the process along an axis of an empty tensor, which eager mode never hands it
  - select:
      - unique/derived.left-out
      - unique/flattened/**/return_inverse:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inverse is 1-D in a static graph, with nothing empty too
  - select:
      - unique_all/**/x:0x*/**
      - unique_all/**/x:2x0/**
      - unique_all/**/x:2x0x1x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inverse is 1-D in a static graph, with nothing empty too
  - select:
      - unique_consecutive/**/axis:1/**
      - unique_consecutive/along-an-axis
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel ends the process along an axis of an empty tensor, which eager mode never hands it
  - select:
      - unique_consecutive/derived.left-out
      - unique_consecutive/flattened/**/return_inverse:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inverse is 1-D in a static graph, with nothing empty too
  - select:
      - unique_inverse/**/x:0x*/**
      - unique_inverse/**/x:2x0/**
      - unique_inverse/**/x:2x0x1x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inverse is 1-D in a static graph, with nothing empty too
  - select: var/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select: bitcast
    tier: smoke
    verdict: unsupported
    reason: Paddle has this function only in eager mode
  - select: cross_entropy/**/weight:*x0/**
    tier: smoke
    verdict: unsupported
    reason: Paddle weights soft and smoothed labels by another formula, and smooths along the last axis only
  - select:
      - scaled_dot_product_attention/**/query:2x0/**
      - scaled_dot_product_attention/**/query:scalar/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's attention takes floats with 3 or 4 axes
  - select: batch_norm/no-running-statistics
    tier: smoke
    verdict: unsupported
    reason: Paddle's batch_norm needs running statistics
  - select:
      - bilinear/**/x:0x2x3/**
      - bilinear/**/y:0x2x4/**
      - bilinear/other-ranks
    tier: smoke
    verdict: unsupported
    reason: Paddle's bilinear takes only matrices
  - select: channel_shuffle/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: Paddle's channel_shuffle takes only a batch of 2-D images
  - select:
      - adaptive_avg_pool1d/**/x:0x3/**
      - adaptive_avg_pool1d/unbatched
      - adaptive_avg_pool2d/**/x:0x3x3/**
      - adaptive_avg_pool2d/unbatched
      - adaptive_avg_pool3d/**/x:0x3x3x3/**
      - adaptive_avg_pool3d/unbatched
      - adaptive_max_pool2d/**/x:2x0x3/**
      - adaptive_max_pool2d/unbatched
      - avg_pool1d/unbatched
      - avg_pool2d/unbatched
      - avg_pool3d/unbatched
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's convolutions and pools take a batch, not a single image
  - select: grid_sample/**/mode:bicubic/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's grid_sample has no bicubic mode
  - select: interpolate/**/mode:nearest-exact/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's interpolate has no nearest-exact mode
  - select:
      - max_pool1d/derived.other-forms
      - max_pool1d/unbatched
      - max_pool2d/derived.other-forms
      - max_pool2d/unbatched
      - max_pool3d/derived.other-forms
      - max_pool3d/unbatched
    tier: smoke
    verdict: unsupported
    reason: Paddle's max pooling takes a batch, not a single image, and has no dilation
  - select: nms/**/limit:0/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's nms heeds top_k only if the boxes have categories
  - select:
      - fold/unbatched
      - fractional_max_pool2d/**/x:0x4x5/**
      - fractional_max_pool3d/**/x:0x4x4x5/**
      - lp_pool2d/**/x:0x3x4/**
      - lp_pool2d/**/x:2x0x4/**
      - unfold_image/unbatched
    tier: smoke
    verdict: unsupported
    reason: Paddle's ops on patches take a batch, not a single image
  - select: pixel_shuffle/other-ranks
    tier: smoke
    verdict: unsupported
    reason: Paddle's pixel_shuffle takes exactly one batch axis
  - select:
      - pixel_unshuffle/**/x:0x3x8/**
      - pixel_unshuffle/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: Paddle's pixel_unshuffle takes exactly one batch axis
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's scans cannot add the initial value
  - select:
      - segment_reduce/**/count:*/**
      - segment_reduce/**/reduce:prod/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's segment reductions take no count of segments, and have no product
  - select: smooth_l1_loss/beta
    tier: smoke
    verdict: unsupported
    reason: Paddle's smooth_l1_loss divides by beta
  - select: asarray/**/source:*/**
    tier: smoke
    verdict: unsupported
    reason: a graph's value has no NumPy array or list to start from
  - select:
      - max/axis-of-one/x:0x1x2/axis:1,/bfloat16/wrt:x
      - min/axis-of-one/x:0x1x2/axis:1,/bfloat16/wrt:x
    tier: quick
    verdict: unsupported
    reason: no bfloat16 gradient, even with nothing empty
  - select:
      - max/axis-of-one/**/float16/**
      - min/axis-of-one/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select:
      - clip/**/max:scalar/**/wrt:*/**
      - diag_embed/**/wrt:x/**
      - kl_div/**/target:2x0/**/wrt:x,target/**
      - kl_div/any-dimension
      - kl_div/log-target
      - lerp/**/wrt:x,y,weight/**
      - linalg.eigvals/any-dimension
      - linalg.lstsq/any-dimension
      - linalg.lstsq/derived.other-forms/**/x:*x0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - cov/**/aweights:*/**
      - cov/**/x:2x3/**
      - cov/weighted
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: clip/**/min:*/**
    except: clip/scalar-bounds
    tier: smoke
    verdict: unsupported
    reason: paddle.clip takes one number for each bound
  - select: eye/**/n_cols:3/**
    tier: smoke
    verdict: unsupported
    reason: paddle.eye has no offset
  - select: linspace/**/endpoint:false/**
    tier: smoke
    verdict: unsupported
    reason: paddle.linspace always includes its end
  - select: median/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: paddle.median reduces one axis or all
  - select: expand_dims/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: paddle.unsqueeze inserts axes one after another, which is the same only for ascending axes from 0 up
  - select:
      - addcdiv
      - addcmul
      - addmv
      - aminmax
      - embedding_bag
      - erfc
      - exp2
      - fake_quantize
      - fft.dct
      - fft.idct
      - fmod
      - from_dlpack
      - interp
      - intersect1d
      - linalg.tridiagonal_solve
      - narrow
      - polyval
      - rms_norm
      - setdiff1d
      - setxor1d
      - sparse.mask
      - sparse.reshape
      - sparse.sampled_addmm
      - sparse.softmax
      - unfold
      - union1d
      - unpackbits
      - unravel_index
      - var_mean
      - xlogy
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select: adaptive_softmax_loss
    tier: smoke
    verdict: unsupported
    reason: the call needs the targets' values, which a static graph does not have
  - select:
      - gru/**/float32
      - gru/**/wrt:x,h,weight_ih,weight_hh/**
      - lstm/**/wrt:x,h,c,weight_ih,weight_hh/**
      - lstm/derived.near-misses
      - rnn/**/float32
      - rnn/**/wrt:x,h,weight_ih,weight_hh/**
    tier: smoke
    verdict: unsupported
    reason: the kernel of Paddle's recurrent layers always takes a bias
  - select: linalg.solve_triangular/from-the-right
    tier: smoke
    verdict: unsupported
    reason: triangular_solve solves from the left only
  - select: chunk/uneven
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: The input's size along the split dimension must be evenly divisible by Attr(num_or_sections). But 2 is not evenly divisible by 5."
  - select:
      - inner/**/x:scalar/**
      - inner/**/y:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: IndexError: list index out of range"
  - select:
      - allclose/mismatched
      - isclose/mismatched
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: (PreconditionNotMet) The value at dim 0 of Input(Input) is not equal to the Input(Other): 1 != 2."
  - select:
      - istft/**/x:0x3x2/**
      - stft/**/window:4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: TypeError: object of type 'paddle.base.libpaddle.pir.Value' has no len()"
  - select:
      - interpolate/**/size:0/**
      - interpolate/**/x:2x0x4/**
      - interpolate/**/x:2x3x4/**
      - interpolate/derived.near-misses/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: 'NEAREST' only support 4-D or 5-D tensor."
  - select: cosine_similarity/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [3] and the shape of Y = [2]. ..."
  - select:
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/derived.other-forms/**/x:0x3x4/**
      - linalg.lstsq/other-shapes
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) Expects input tensor x and y to have the same batch dimension, but got x's batch dimension [2] and y's batch dimension [1] ..."
  - select:
      - kl_div/**/target:1x3/**
      - kl_div/**/x:1x3=nan/**
      - kl_div/**/x:2x1/**
      - kl_div/derived.other-forms
      - kl_div/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) Input(X) and Input(Target) should in same shape. but received X dimension[0](2) != Target dimension[0](1)"
  - select:
      - kl_div/**/x:scalar/**
      - kl_div/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) Input(X) rank and Input(Target) rank should be same, but received X rank(1) != Target rank(0)"
  - select:
      - smooth_l1_loss/**/x:scalar/**
      - smooth_l1_loss/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) Input(input) rank and Input(label) rank should be same, but received input rank(1) != label rank(0)"
  - select:
      - linalg.cross/**/y:2x3/**
      - linalg.cross/broadcast
      - linalg.cross/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) The 'shape' of Input(X) should be equal to the 'shape' of Input(Y). But received Input(X).dimensions = [2, 3], ..."
  - select:
      - smooth_l1_loss/**/target:1x3/**
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/**/x:2x1/**
      - smooth_l1_loss/derived.other-forms
      - smooth_l1_loss/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) The Input(input) and Input(label) should have the same shape, but received input shape [2, 3] != label shape [1, 3]"
  - select:
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) The element of 'paddings' should >= 0, but received -1 for index 2."
  - select: repeat/invalid/**/counts:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: The length of Input(RepeatsTensor) must be the same as length of Input(X) in axis. But received: [1], required: [3]."
  - select: addmm/**/input:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: The dimension of input should be 2 or 1 but receive input's shape: paddle.Size([])"
  - select: baddbmm/**/alpha:0.5/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: The dimension of input should be 3 or 2 but received input's shape: paddle.Size([])"
  - select: chunk/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: The value of 'chunks' must be greater than 0 and less than or equal to the size of the dimension specified by 'axis', but received chunks=3 ..."
  - select:
      - binary_cross_entropy/any-dimension
      - binary_cross_entropy/weighted
      - binary_cross_entropy_with_logits/**/x:0x*/**/wrt:*/**
      - binary_cross_entropy_with_logits/**/x:2x0/**/wrt:*/**
      - binary_cross_entropy_with_logits/any-dimension
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: the gradient of target is missing"
  - select:
      - index_fill/any-dimension
      - index_fill/other-ranks
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: the gradient of value is missing"
