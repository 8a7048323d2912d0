format: 1
backend: paddle:static
version: "3.3.1"
covers: the smoke tier
covered:
  - cases: bundled
    tier: quick
    suite: 2
    with: [gradients]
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
    suite: 2
    with: [gradients]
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
      - adaptive_max_pool2d/**/x:0x2x4x4/**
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
  - select: all/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - allclose/**/y:3x0/**
      - allclose/derived.near-misses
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
  - select: bilinear/any-dimension/**/weight:5x0x4/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: with no input features the result is computed from unwritten memory, and is not the bias
  - select: binary_cross_entropy/derived.left-out
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a NaN weight spreads to the gradient, with nothing empty too
  - select: binary_cross_entropy_with_logits/**/weight:3=nan/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a NaN weight spreads to the gradient, with nothing empty too
  - select: bincount/**/weights:2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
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
  - select: conv1d/**/weight:4x0x2/**/wrt:x,weight/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the result has no output channels either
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
      - conv1d/**/x:0x3x3/**/weight:0x3x2/**
      - conv1d/batch-and-channels/**/bias:0/**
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
  - select: conv2d/**/weight:4x0x2x2/**/wrt:x,weight/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the result has no output channels either
  - select:
      - conv2d/**/bias:6/**
      - conv2d/**/x:*x0x*/**/bias:4/**/wrt:x,weight,bias/**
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
      - conv2d/batch-and-channels/**/bias:0/**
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
  - select: conv3d/**/x:2x0x3x3x3/**/wrt:x,weight/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the result has no output channels either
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
  - select: conv3d/derived.other-forms/**/bias:0/**
    except: conv3d/**/x:0x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - conv_transpose1d/**/padding:4/**
      - conv_transpose1d/**/x:*x0/**/weight:2x0x1/**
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
  - select:
      - conv_transpose2d/**/x:*x0/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:2x2x0x3/**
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
  - select:
      - cross_entropy/**/target:2/**
      - cross_entropy/**/x:2x0x4/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select:
      - cross_entropy/**/x:0x3/**/weight:3/**
      - cross_entropy/any-dimension/x:0x0/target:0/weight:0/float32/wrt:x
      - cross_entropy/ignored-class
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: in a static graph the mean over an empty batch is 0 when an index is ignored, where eager mode gives NaN
  - select: cross_entropy/all-ignored
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select:
      - dist/derived.near-misses
      - dist/mismatch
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
      - fft.fft/any-axis/x:0x3/axis:0/complex64/wrt:x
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
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:0x3/axis:0/complex64/wrt:x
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
      - fft.ihfft/any-axis/x:0x3/axis:0/float32/wrt:x
      - fft.ihfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: fft.irfftn/all-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.rfft/**/x:0x0/**
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:0x3/axis:0/float32/wrt:x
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
  - select:
      - fft.rfftn/**/x:0/**
      - fft.rfftn/all-axes/**/x:*x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: fft.rfftn/all-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select: flip/**/axis:1,-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select:
      - gather/**/index:2x4/**
      - gather/**/index:3/**
      - gather/**/index:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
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
  - select: group_norm/any-dimension/**/x:2x6x0/**
    tier: smoke
    verdict: wrong-value
    phase: backward
    reason: groups with no elements give the weight a gradient of NaN, not zeros
  - select: group_norm/**/weight:0/**/bias:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The Attr(groups) of Op(group_norm) must be less than or equal to the number of channels. But received: groups is [#], channels is [#], the Attr(data_layout) is [NCHW]. Th"
    reason: "on purpose (groups-of-no-channels/refused): the call raises, since there are more groups than channels"
  - select: histogram/**/density:true/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: the density of no samples is 0, where that of samples outside the range is NaN
  - select: index_add/**/axis:2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an axis out of range is accepted when a tensor is empty
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/source:2x4/**
      - index_add/**/source:3/**
      - index_add/**/source:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: index_add/derived.left-out
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: index_add/**/source:2x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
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
  - select: index_put/**/x:3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a key that does not fit the tensor is not refused with nothing empty either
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
      - interpolate/**/x:0x3x4x5/**/size:0x8/**
      - interpolate/any-size
      - interpolate/images/x:0x0x0x0/size:2x8/float32/wrt:x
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
  - select:
      - linalg.det/**/x:0x2x3/**
      - linalg.det/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select: linalg.det/not-a-matrix
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select:
      - linalg.inv/**/x:*x0x*/**
      - linalg.inv/**/x:0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a matrix that is not square is accepted when a tensor is empty
  - select: linalg.matrix_exp/any-dimension
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: every empty input raises, from a maximum over an empty axis inside the op
  - select:
      - linalg.matrix_norm/**/ord:2/**
      - linalg.matrix_norm/**/ord:inf/**
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**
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
  - select: linalg.solve/mismatched/**/y:2x3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a 0x0 matrix is accepted with right-hand sides that have rows, and the result is never written
  - select:
      - linalg.solve/**/x:3x0x0/**
      - linalg.solve/**/y:3x2x1/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - linalg.solve/**/y:*x0/**/float32
      - linalg.solve/**/y:0x3x1/**
      - linalg.solve/mismatched/**/y:0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select:
      - linalg.solve/**/x:0x0x1x2x2/**
      - linalg.solve/**/x:0x1x2x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inferred shape does not broadcast the batches, with nothing empty too
  - select:
      - linalg.solve_triangular/**/x:0x0/**/float32
      - linalg.solve_triangular/**/y:0x3x1/**
      - linalg.solve_triangular/derived.left-out
      - linalg.solve_triangular/mismatched/**/y:0x3/**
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
  - select: logsumexp/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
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
  - select:
      - matmul/**/x:0x2x3/**
      - matmul/**/x:2x2x3/**
      - matmul/**/x:3x0x2x4/**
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
  - select:
      - mode/**/x:0x3x4/**/axis:0/**
      - mode/**/x:2x0x4/**/axis:1/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: an axis of length 0 that is not the last ends the process with SIGFPE
  - select:
      - mode/any-axis/x:0x0x0/axis:0/float32/wrt:x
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
  - select: nanmean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - nanquantile/**/x:0x3x4/**/axis:0/**
      - nanquantile/any-axis/x:0x0x0/q:scalar/float32/wrt:x
      - nanquantile/any-axis/x:0x3x4/q:scalar/float32/wrt:x
      - nanquantile/any-axis/x:2x0x4/q:scalar/float32/wrt:x
      - nanquantile/any-axis/x:2x3x0/q:scalar/float32/wrt:x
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
      - nll_loss/**/x:0x0/**
      - nll_loss/**/x:0x0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Expected # or more classes (got num classes0)"
    reason: "on purpose (loss-without-classes/raises): scores with no classes are refused, even for an empty batch"
  - select:
      - nll_loss/**/x:0x3/**/weight:3/**
      - nll_loss/any-dimension/x:0x3/target:0/float32/wrt:x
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
  - select: pad/**/pad:1,/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select: permute_dims/not-a-permutation/**/axes:0,/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a list with the wrong number of entries is accepted when a tensor is empty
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
  - select:
      - quantile/**/x:0x3x4/**/axis:0/**
      - quantile/any-axis/x:0x0x0/q:scalar/float32/wrt:x
      - quantile/any-axis/x:0x3x4/q:scalar/float32/wrt:x
      - quantile/any-axis/x:2x0x4/q:scalar/float32/wrt:x
      - quantile/any-axis/x:2x3x0/q:scalar/float32/wrt:x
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
  - select: repeat/**/counts:2x1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select: repeat/**/repeats:0/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) repeats should be larger than zero"
    reason: "on purpose (zero-repeats/positive-only): the call raises"
  - select: repeat/along-an-axis/**/counts:0/**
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
  - select:
      - scaled_dot_product_attention/**/key:0x2x4x2/**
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
      - scatter_reduce/**/x:0x2/**
      - scatter_reduce/derived.near-misses/**/x:0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - scatter_reduce/**/source:3x2/**
      - scatter_reduce/derived.other-forms/**/x:0x4x3/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a source larger than the index gets a gradient of the index's shape, with nothing empty too
  - select: searchsorted/**/sorter:3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: searchsorted/**/x:3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - setitem/**/x:0x6/**
      - setitem/**/x:2x2x1x0/**
      - setitem/**/x:4x0/**/value:scalar/**
      - setitem/derived.other-forms/**/value:3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: setitem/**/value:2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - setitem/**/x:2/**
      - setitem/slice/**/x:2x3/**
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
      - squeeze/**/axis:0/**/float32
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
  - select: sum/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/**/index:4x3/**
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
  - select:
      - topk/**/k:4/**
      - topk/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: for an empty input the result has a length of -1 in place of k
  - select:
      - topk/**/x:0/**/k:1/**
      - topk/**/x:3x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a k above the axis's length is accepted when a tensor is empty
  - select: topk/**/k:0/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the attribute of k in the topk must >= # or be a Tensor, but received # ."
    reason: "on purpose (top-none/raises): k must be at least 1"
  - select:
      - trapezoid/**/points:3/**
      - trapezoid/**/x:0x3/**/axis:1/**
      - trapezoid/any-axis/x:0x3x4/float32/wrt:x
      - trapezoid/spacing
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty input with given points raises that a tensor holds no memory
  - select:
      - trapezoid/**/x:2x0/**/axis:1/**
      - trapezoid/**/x:2x0/**/points:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the executor gives another shape than the inferred one, for one sample too
  - select:
      - unflatten/**/x:0x6/**/axis:1/**
      - unflatten/**/x:2x3/**
      - unflatten/**/x:2x3x0/**
      - unflatten/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a shape with another number of elements is accepted when a tensor is empty
  - select: unflatten/**/shape:0x-1/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (ambiguous-length/zeros-cancel): the -1 is inferred from the lengths that are not 0, on both sides"
  - select:
      - unique/**/axis:1/**
      - unique/along-an-axis
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel ends the process along an axis of an empty tensor, which eager mode never hands it
  - select:
      - unique/derived.left-out
      - unique/flattened/**/x:0x*/**/return_inverse:true/**
      - unique/flattened/x:2x0/return_inverse:true/float32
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
      - unique_consecutive/flattened/**/x:0x*/**/return_inverse:true/**
      - unique_consecutive/flattened/x:2x0/return_inverse:true/float32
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
  - select:
      - vecdot/**/y:2x1/**
      - vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select:
      - allclose/**/x:2/**
      - allclose/mismatched/**/x:0/**
      - isclose/**/x:2/**
      - isclose/mismatched/**/x:0/**
      - kl_div/**/target:2x3/**
      - kl_div/**/x:1x3=nan/**
      - kl_div/**/x:2x3/**
      - kl_div/broadcast
      - kl_div/derived.other-forms
      - linalg.cross/**/y:2x3/**
      - linalg.cross/broadcast
      - linalg.cross/derived.other-forms
      - smooth_l1_loss/**/target:2x3/**
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/**/x:2x3/**
      - smooth_l1_loss/broadcast
      - smooth_l1_loss/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: Paddle does not broadcast the operands of this op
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
      - max_pool1d/**/dilation:*/**
      - max_pool1d/unbatched
      - max_pool2d/**/dilation:*/**
      - max_pool2d/unbatched
      - max_pool3d/**/dilation:*/**
      - max_pool3d/unbatched
    tier: smoke
    verdict: unsupported
    reason: Paddle's max pooling takes a batch, not a single image, and has no dilation
  - select: pixel_shuffle/other-ranks
    tier: smoke
    verdict: unsupported
    reason: Paddle's pixel_shuffle takes exactly one batch axis
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's scans cannot add the initial value
  - select: smooth_l1_loss/beta
    tier: smoke
    verdict: unsupported
    reason: Paddle's smooth_l1_loss divides by beta
  - select: asarray/**/source:*/**
    tier: smoke
    verdict: unsupported
    reason: a graph's value has no NumPy array or list to start from
  - select: repeat/invalid/**/counts:0/**
    tier: smoke
    verdict: unsupported
    reason: a tensor of counts needs an entry for each element
  - select: addmm/**/input:scalar/**
    tier: smoke
    verdict: unsupported
    reason: addmm takes no 0-D input
  - select: baddbmm/**/alpha:0.5/**
    tier: smoke
    verdict: unsupported
    reason: baddbmm broadcasts only some shapes of input
  - select: cosine_similarity/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: cosine_similarity does not broadcast operands of different ranks
  - select: diff/rounds
    tier: smoke
    verdict: unsupported
    reason: diff needs an n of at least 1
  - select:
      - inner/**/x:scalar/**
      - inner/**/y:scalar/**
    tier: smoke
    verdict: unsupported
    reason: in a static graph inner takes no 0-D operand
  - select:
      - layer_norm/**/normalized_shape:0x3/**
      - layer_norm/**/x:0x0/**
      - layer_norm/other-ranks/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: layer_norm needs an axis before the normalised ones
  - select:
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/derived.other-forms/**/x:0x*/**
      - linalg.lstsq/other-shapes
    tier: smoke
    verdict: unsupported
    reason: lstsq does not broadcast, and takes no vector
  - select: clip/**/wrt:x,max/**
    tier: smoke
    verdict: unsupported
    reason: max gets no gradient, with nothing empty too
  - select: clip/scalar-bounds/**/min:scalar/**
    tier: smoke
    verdict: unsupported
    reason: min gets no gradient, with nothing empty too
  - select:
      - interpolate/**/size:0/**
      - interpolate/**/x:2x0x4/**
      - interpolate/**/x:2x3x4/**
      - interpolate/derived.near-misses/**/x:0x3x4/**
      - interpolate/signals/x:0x3x4/size:5/float32/wrt:x
      - interpolate/signals/x:2x3x0/size:5/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: nearest interpolation takes 4 or 5 axes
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
  - select:
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped
    tier: smoke
    verdict: unsupported
    reason: pad does not crop a tensor of this rank
  - select: clip/**/min:*/**
    except: clip/scalar-bounds
    tier: smoke
    verdict: unsupported
    reason: paddle.clip takes one number for each bound
  - select: eye/**/k:1/**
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
      - binary_cross_entropy/any-dimension
      - binary_cross_entropy/weighted
      - binary_cross_entropy_with_logits/**/weight:0x*/**/wrt:*/**
      - binary_cross_entropy_with_logits/**/x:2x0/**/wrt:*/**
      - binary_cross_entropy_with_logits/any-dimension
    tier: smoke
    verdict: unsupported
    reason: target gets no gradient, with nothing empty too
  - select:
      - addcdiv
      - addcmul
      - addmv
      - aminmax
      - erfc
      - exp2
      - fmod
      - from_dlpack
      - narrow
      - rms_norm
      - unfold
      - var_mean
      - xlogy
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - chunk/derived.left-out
      - chunk/uneven
    tier: smoke
    verdict: unsupported
    reason: the number of chunks must divide the axis
  - select: linalg.solve_triangular/from-the-right
    tier: smoke
    verdict: unsupported
    reason: triangular_solve solves from the left only
  - select:
      - index_fill/any-dimension
      - index_fill/other-ranks
    tier: smoke
    verdict: unsupported
    reason: value gets no gradient, with nothing empty too
