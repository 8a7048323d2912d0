format: 1
backend: paddle:prim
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
  - select: adaptive_avg_pool2d/**/x:0x2x4x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: adaptive_avg_pool3d/**/x:0x2x4x4x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
  - select: adaptive_max_pool2d/**/x:0x2x4x4/**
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
      - addmm/empty-inner-matrix-input/**/wrt:input,y/**
      - addmm/empty-inner-matrix-input/**/wrt:y/**
      - addmm/empty-inner-scales-input/**/wrt:input,y/**
      - addmm/empty-inner-scales-input/**/wrt:y/**
      - addmm/empty-inner/**/wrt:input,y/**
      - addmm/empty-inner/**/wrt:y/**
      - addmm/no-columns/**/wrt:input,x/**
      - addmm/no-columns/**/wrt:x/**
      - addmm/no-rows-or-columns/**/wrt:input,y/**
      - addmm/no-rows-or-columns/**/wrt:y/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "ValueError: InvalidArgumentError: Required tensor shall not be nullptr, but received nullptr."
    reason: the composite gradient fails on a null tensor when an operand is empty and another needs no gradient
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
  - select: avg_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (spatial-no-extent/nan-average): the average of a window over an empty input is NaN, even where its padding counts"
  - select:
      - batch_norm/**/running_mean:3/**/training:true/**
      - batch_norm/momentum
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: once decomposed, a training batch with no values turns the running statistics into NaN
  - select: bilinear/any-dimension/**/weight:5x0x4/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: with no input features the result is computed from unwritten memory, and is not the bias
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
  - select: conv2d/**/x:2x0x4x5/**/wrt:x,weight/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has a negative length where the formula goes below 0, with no zero length too
  - select: conv3d/**/x:2x2x3x3x3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select: conv_transpose1d/**/x:*x0/**/weight:2x0x1/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select: conv_transpose1d/**/padding:4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Each dimension value of 'shape' in ReshapeOp must not be negative except one unknown dimension. But received shape = [#], shape[#] = #."
    reason: the inferred length of the result is negative, and a reshape refuses it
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
  - select: conv_transpose3d/**/x:2x3x3x3x3/**/padding:6/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the result of an empty input has a negative length where the formula goes below 0
  - select:
      - corrcoef/**/x:0x0/**
      - corrcoef/**/x:0x3/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: once decomposed, the call segfaults when a diagonal is empty
  - select: corrcoef/**/x:2x0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: once decomposed, no observations give correlations of 1, not NaN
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
      - diag/matrix
      - diag/outside-the-matrix
    tier: smoke
    verdict: crash
    phase: forward
    reason: once decomposed, the call segfaults when a diagonal is empty
  - select:
      - diff/**/x:0/**/append:0/**
      - diff/**/x:0x*/**/axis:0/**/wrt:x/**
      - diff/**/x:0x0/**
      - diff/derived.other-forms/**/prepend:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Each value of attribute 'shape' is expected to be no less than #. But received: shape[#] = #; shape = [#]."
    reason: the composite gradient of an empty slice asks for a shape with a negative length
  - select: dist/mismatch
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
  - select:
      - gather/**/index:2x4/**
      - gather/**/index:3/**
      - gather/**/index:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: getitem/**/x:0x*/**/key:1:3+.../**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Each value of attribute 'shape' is expected to be no less than #. But received: shape[#] = #; shape = [#]."
    reason: the composite gradient of an empty slice asks for a shape with a negative length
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
  - select: group_norm/**/x:2x6x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: once decomposed, an input with no extent loses its batch length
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
  - select: index_add/**/source:2x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select: index_fill/**/index:1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_put/**/indices:scalar@bool/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: the composite gradient of values is unwritten and misshapen when the input is empty
  - select: index_put/more-scalar-indices-than-axes
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a key that does not fit the tensor is accepted when a tensor is empty
  - select:
      - index_put/**/indices:0x2/**
      - index_put/derived.other-forms/**/x:3x4/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has a wrong shape with nothing empty too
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
  - select: index_select/any-dimension/x:0x3/index:4/float32/wrt:x
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: gather accepts an index into an empty axis, and returns unwritten memory
  - select: index_select/other-ranks
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: the decomposed op gathers along axis 0 of an empty input, whichever axis is named
  - select:
      - index_select/**/x:2x0/**/axis:1/**
      - index_select/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: index_select/**/x:0x3/**/axis:1/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: the executor gives None for a result of shape [#]"
    reason: the executor gives None in place of an empty result
  - select:
      - instance_norm/**/x:*x0x*/**
      - instance_norm/**/x:0x*/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: the decomposed op ends the process with SIGFPE on an empty input
  - select:
      - kron/**/x:0/**
      - kron/**/x:0x*/**
      - kron/**/x:2x0/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: the composite gradient ends the process with SIGFPE when a length is 0
  - select:
      - kron/**/x:2/**
      - kron/**/x:2x3/**
      - kron/**/x:scalar/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) repeats should be larger than zero"
    reason: the composite gradient repeats 0 times, which repeat_interleave refuses
  - select: linalg.multi_dot/scalar-operand
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an operand of the wrong rank is accepted when a tensor is empty
  - select: linalg.slogdet
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select:
      - linalg.vector_norm/**/ord:-inf/**
      - linalg.vector_norm/any-order/**/ord:inf/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select: linalg.vector_norm/any-axis/**/ord:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select: linalg.vector_norm/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - log_softmax/**/x:0/**
      - log_softmax/any-axis/**/x:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the decomposed softmax takes a maximum along its axis, which raises when that axis is empty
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
  - select:
      - matmul/**/x:0x2x3/**
      - matmul/**/x:2x2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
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
  - select: max_pool2d/invalid/**/stride:1/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select: max_pool3d/invalid/**/stride:1/**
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
  - select: meshgrid
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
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
  - select: nansum/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: nll_loss/sequences/x:0x3x4/target:0x4/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (weighted-mean-of-nothing/zero): the sum is not divided when the weights add up to 0, as when every target is ignored, so the mean is 0"
  - select: normalize/**/p:inf/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select: one_hot/**/x:scalar/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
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
  - select: pairwise_distance/**/p:inf/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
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
  - select:
      - scaled_dot_product_attention/**/key:0x2x4x2/**
      - scaled_dot_product_attention/**/query:3x0x4x5/**
      - scaled_dot_product_attention/**/query:3x2x0x2/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - scaled_dot_product_attention/**/key:0x2x0x2/**
      - scaled_dot_product_attention/**/key:2x2x0x4/**/wrt:*/**
      - scaled_dot_product_attention/**/query:*x0/**/value:*x0x*/**/wrt:*/**
      - scaled_dot_product_attention/**/query:2x2x3x2/**/value:*x0x*/**
      - scaled_dot_product_attention/**/query:2x3x2/**
      - scaled_dot_product_attention/**/query:2x3x4x5/**/value:*x0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the decomposed softmax takes a maximum along its axis, which raises when that axis is empty
  - select: scatter/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - scatter/**/index:0x0/**
      - scatter/**/x:2x4/**
      - scatter/any-dimension/**/index:0x4/**
      - scatter/other-ranks
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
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
  - select: scatter_reduce/**/x:0x2/**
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
  - select:
      - setitem/derived.other-forms/**/x:3x4/**
      - setitem/index-tensors
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has a wrong shape with nothing empty too
  - select:
      - softmax/**/x:0/**
      - softmax/any-axis/**/x:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the decomposed softmax takes a maximum along its axis, which raises when that axis is empty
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
  - select: stack/**/xs:0x3+3x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that differ are accepted when a tensor is empty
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
      - take/**/index:2x3x1/**
      - take/**/index:4/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: once decomposed, an index into an empty tensor is accepted, and unwritten memory is returned
  - select:
      - take/something-from-nothing/**/mode:clip/**
      - take/something-from-nothing/x:0x4/index:2x3/float*/**
    tier: quick
    verdict: uninitialised
    phase: forward
    reason: once decomposed, an index into an empty tensor is accepted, and unwritten memory is returned
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/**/index:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: tensor_split/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Each value of attribute 'shape' is expected to be no less than #. But received: shape[#] = #; shape = [#]."
    reason: the composite gradient of an empty slice asks for a shape with a negative length
  - select: tensordot/**/y:1x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select:
      - tile/**/repetitions:0/**
      - tile/**/repetitions:0x*/**/wrt:x/**
      - tile/**/repetitions:4x0/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: the composite gradient ends the process with SIGFPE when a length is 0
  - select:
      - topk/**/k:3/**/wrt:x/**
      - topk/**/x:5x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: for an empty input the result has a length of -1 in place of k
  - select: topk/**/k:4/**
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
  - select:
      - trapezoid/at-points/**/points:0x3/**
      - trapezoid/at-points/**/x:0x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Each value of attribute 'shape' is expected to be no less than #. But received: shape[#] = #; shape = [#]."
    reason: the composite gradient of an empty slice asks for a shape with a negative length
  - select:
      - trapezoid/**/x:2x0/**/axis:1/**
      - trapezoid/**/x:2x0/**/points:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the executor gives another shape than the inferred one, for one sample too
  - select: unstack/**/wrt:x/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select: var/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select: vecdot/**/y:2x1/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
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
  - select:
      - index_put/several-indices/**/values:1/**
      - setitem/masks
    tier: smoke
    verdict: unsupported
    reason: a kernel that this call needs does not take float32
  - select:
      - index_fill/any-dimension
      - index_fill/other-ranks
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - getitem/**/x:0x3/**/key:2:9+:/**
      - group_norm/**/x:0x6/**
      - lerp/**/y:3x1x1/**
      - lerp/broadcast
      - lerp/one-operand-empty
      - tensor_split/odd-positions
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: min/two-zeros
    tier: quick
    verdict: unsupported
    reason: no op of this call is decomposed
  - select:
      - acos
      - acosh
      - adaptive_avg_pool2d/**/output_size:-1x3/**
      - adaptive_avg_pool2d/**/x:*x0/**/wrt:x/**
      - adaptive_avg_pool2d/any-dimension
      - adaptive_avg_pool2d/any-output
      - adaptive_avg_pool2d/derived.other-forms/**/x:*x0x*/**
      - adaptive_avg_pool2d/nothing-to-nothing
      - adaptive_avg_pool3d/**/output_size:*x0x*/**/wrt:x/**
      - adaptive_avg_pool3d/**/output_size:-1x3x2/**
      - adaptive_avg_pool3d/**/output_size:2x3x2/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:*x0x*/**/output_size:0x*/**
      - adaptive_avg_pool3d/any-output
      - adaptive_avg_pool3d/nothing-to-nothing
      - adaptive_max_pool2d/**/output_size:*x0/**/wrt:x/**
      - adaptive_max_pool2d/**/x:0x0x4x5/**
      - adaptive_max_pool2d/**/x:2x0x4x5/**
      - adaptive_max_pool2d/any-dimension/x:0x*/**
      - adaptive_max_pool2d/any-output
      - adaptive_max_pool2d/nothing-to-nothing
      - all/any-axis
      - all/no-axes
      - allclose
      - arange
      - argmax/**/float32
      - argmin/**/float32
      - argsort/any-dimension
      - argsort/other-ranks
      - argwhere/all-zero
      - argwhere/any-dimension
      - asarray
      - asin
      - asinh
      - astype
      - atanh
      - avg_pool2d/**/kernel_size:3x3/**
      - avg_pool2d/**/padding:1/**
      - avg_pool2d/any-dimension
      - avg_pool3d/**/kernel_size:3x3x3/**
      - avg_pool3d/**/padding:1/**
      - avg_pool3d/any-dimension
      - bilinear/**/x:0x*/**/y:2x3/**
      - bilinear/**/x:2x2/**/y:0x*/**
      - bilinear/no-bias
      - bincount/**/minlength:-1/**
      - bincount/**/weights:2/**
      - bincount/any-length
      - bitwise_and/rank-4
      - bitwise_and/same-shape
      - bitwise_invert
      - bitwise_left_shift/rank-4
      - bitwise_left_shift/same-shape
      - bitwise_or/rank-4
      - bitwise_or/same-shape
      - bitwise_right_shift/rank-4
      - bitwise_right_shift/same-shape
      - bitwise_xor/rank-4
      - bitwise_xor/same-shape
      - broadcast_arrays/**/wrt:xs_0,xs_1/**
      - broadcast_to/**/x:0x*/**/float32
      - broadcast_to/**/x:2x3/**
      - broadcast_to/derived.near-misses
      - broadcast_to/incompatible/**/x:0/**
      - bucketize/any-dimension
      - cdist/**/x:0x*/**/y:*x0/**
      - cdist/**/x:1x2x0/**
      - cdist/**/y:0x0x3/**
      - cdist/**/y:0x3/**
      - cdist/**/y:4x3/**/wrt:x,y/**
      - cdist/points
      - cholesky_solve/**/wrt:x,y/**
      - chunk/halves
      - chunk/other-axes
      - clone
      - complex/**/wrt:x,y/**
      - concat/**/xs:2x2x2x0+2x2x2x3/**
      - conj
      - conv2d/**/weight:3x2x2x0/**/float32
      - conv2d/**/weight:3x4x2x2/**
      - conv2d/**/x:2x2x0x0/**
      - conv2d/**/x:2x3x3x3/**/weight:*x0x*/**
      - conv2d/batch-and-channels/**/bias:0/**
      - conv2d/batch-and-channels/**/wrt:x,weight/**
      - conv2d/derived.left-out/**/float32
      - conv2d/derived.left-out/**/x:0x2x3x3/**
      - conv2d/derived.other-forms/**/weight:0x*/**
      - conv2d/invalid/**/weight:3x0x2x2/**
      - conv2d/invalid/**/x:2x0x3x3/**
      - conv3d/**/weight:0x3x2x2x2/**
      - conv3d/**/weight:3x2x2x2x0/**/float32
      - conv3d/**/weight:3x4x2x2x2/**
      - conv3d/**/x:2x2x0x0x0/**
      - conv3d/**/x:2x3x3x3x3/**/weight:*x0x*/**
      - conv3d/batch-and-channels/**/bias:0/**
      - conv3d/batch-and-channels/**/wrt:x,weight/**
      - conv3d/derived.left-out/**/float32
      - conv3d/derived.left-out/**/x:0x2x3x3x3/**
      - conv3d/invalid/**/weight:3x0x2x2x2/**
      - conv3d/invalid/**/x:2x0x3x3x3/**
      - conv_transpose2d/**/weight:2x0x0x1/**
      - conv_transpose2d/**/x:0x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:x,weight/**
      - conv_transpose2d/batch-and-channels/**/wrt:x,weight/**
      - conv_transpose2d/groups/**/wrt:x,weight/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x3/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/wrt:x,weight/**
      - conv_transpose3d/**/x:2x0x3x3x3/**/padding:6/**
      - conv_transpose3d/**/x:2x2x0x0x0/**
      - conv_transpose3d/batch-and-channels/**/wrt:x,weight/**
      - copysign/**/wrt:x,y/**
      - cosh
      - count_nonzero/any-axis
      - count_nonzero/no-axes
      - cummax/any-axis
      - cummin/any-axis
      - deg2rad
      - diag_embed/**/wrt:x/**
      - diff/**/prepend:2x1/**
      - diff/**/x:2x3/**/float32
      - digamma
      - dist/**/p:*/**
      - dist/**/x:*x0x*/**
      - dist/broadcast
      - dropout/any-probability
      - dstack/**/xs:2x2x2x0+2x2x2x3/**
      - einsum/**/equation:ij=ji/**
      - einsum/**/equation:ij=k/**
      - einsum/matrices
      - einsum/one-operand/**/xs:0x*/**
      - einsum/three-operands
      - einsum/two-operands
      - embedding/**/index:2=0,3/**
      - embedding/any-dimension
      - embedding/derived.other-forms
      - embedding/padding
      - empty/any-dimension
      - empty_like
      - equal/rank-4
      - equal/same-shape
      - erfinv
      - fft.fft/**/x:2x0/**/axis:0/**
      - fft.fft/any-axis/x:0x3/complex64/wrt:x
      - fft.fft/derived.left-out
      - fft.fftn/batched
      - fft.fftshift/any-axis
      - fft.fftshift/higher-ranks
      - fft.fftshift/vector
      - fft.hfft/**/x:0x3/**/n:4/**
      - fft.hfft/any-axis
      - fft.ifft/**/x:2x0/**/axis:0/**
      - fft.ifft/any-axis/x:0x3/complex64/wrt:x
      - fft.ifft/derived.left-out
      - fft.ifftn/batched
      - fft.ifftshift/any-axis
      - fft.ifftshift/higher-ranks
      - fft.ifftshift/vector
      - fft.ihfft/**/x:*x0/**/axis:*/**
      - fft.ihfft/any-axis/x:0x3/float32/wrt:x
      - fft.ihfft/higher-ranks
      - fft.ihfft/norms
      - fft.irfft/**/x:0x3/**/n:4/**
      - fft.irfft/any-axis
      - fft.irfftn/**/x:0/**
      - fft.irfftn/all-axes/**/x:*x0/**
      - fft.irfftn/batched
      - fft.rfft/**/x:*x0/**/axis:*/**
      - fft.rfft/any-axis/x:0x3/float32/wrt:x
      - fft.rfft/higher-ranks
      - fft.rfft/norms
      - fft.rfftn/batched
      - fft.rfftn/higher-ranks
      - fft.rfftn/norms/**/x:0x3/**
      - flip/**/axis:1,-1/**
      - flip/**/wrt:x/**
      - floor_divide/rank-4
      - floor_divide/same-shape
      - full/any-dimension
      - getitem/**/key:...+-1/**
      - getitem/**/key:...+::2/**
      - getitem/**/key:::-1/**
      - greater/rank-4
      - greater/same-shape
      - greater_equal/rank-4
      - greater_equal/same-shape
      - grid_sample
      - hardtanh
      - histogram/any-shape
      - histogram/derived.other-forms
      - histogram/options/**/bins:3/**
      - hstack/**/xs:2x2x2x0+2x2x2x3/**
      - imag
      - index_add/**/index:2/**
      - index_add/derived.left-out
      - index_fill/derived.left-out
      - index_put/**/x:3x2/**
      - index_put/derived.near-misses
      - interpolate/**/x:2x3x4x0/**/mode:*/**
      - interpolate/aligned
      - interpolate/derived.other-forms/**/size:2x8/**
      - interpolate/images/**/mode:*/**
      - interpolate/images/**/x:0x3x4x5/**
      - interpolate/images/**/x:2x0x4x5/**
      - interpolate/signals/x:0x3x4/size:5/mode:linear/float32/wrt:x
      - interpolate/volumes
      - isclose/rank-4
      - isclose/same-shape
      - isclose/tolerances
      - isfinite
      - isinf
      - isnan
      - kthvalue/**/x:0x0x0/**
      - kthvalue/**/x:0x3x4/**/axis:0/**
      - kthvalue/**/x:2x0x4/**/axis:1/**
      - kthvalue/any-axis/x:2x3x0/k:2/float32/wrt:x
      - l1_loss/unused-nan
      - less/rank-4
      - less/same-shape
      - less_equal/rank-4
      - less_equal/same-shape
      - lgamma
      - linalg.cholesky/**/wrt:x/**
      - linalg.cross/any-axis
      - linalg.cross/higher-ranks
      - linalg.det
      - linalg.diagonal/**/wrt:x/**
      - linalg.eig/any-dimension
      - linalg.eigh/any-dimension
      - linalg.eigvals/any-dimension
      - linalg.eigvalsh/any-dimension
      - linalg.inv/**/x:*x0x*/**
      - linalg.inv/**/x:0x3/**
      - linalg.inv/any-dimension
      - linalg.lstsq/any-dimension
      - linalg.lstsq/derived.other-forms/**/x:*x0/**
      - linalg.lu/any-dimension
      - linalg.matrix_norm/**/wrt:x/**
      - linalg.matrix_power/**/wrt:x/**
      - linalg.matrix_rank
      - linalg.multi_dot/derived.other-forms
      - linalg.multi_dot/four
      - linalg.multi_dot/three
      - linalg.multi_dot/two
      - linalg.multi_dot/vector-ends
      - linalg.qr/**/wrt:x/**
      - linalg.qr/complete
      - linalg.solve/**/wrt:x,y/**
      - linalg.solve/**/x:0x0/**
      - linalg.solve/**/x:0x2x2/**
      - linalg.solve/**/x:2x2/**
      - linalg.solve/**/x:3x0x0/**
      - linalg.solve_triangular/**/x:*x0/**/y:0x*/**
      - linalg.solve_triangular/**/x:0x*/**/y:2x3/**
      - linalg.solve_triangular/**/x:0x2x2/**/y:0x*/**
      - linalg.solve_triangular/**/x:2x2/**
      - linalg.solve_triangular/any-dimension
      - linalg.solve_triangular/broadcast
      - linalg.solve_triangular/derived.left-out
      - linalg.solve_triangular/derived.other-forms
      - linalg.solve_triangular/other-triangles
      - linalg.svd/**/wrt:x/**
      - linalg.svdvals/any-dimension
      - linalg.trace/**/wrt:x/**
      - linspace/no-samples/start:0/stop:12/num:0/float32
      - log10
      - log1p
      - log2
      - logical_and/rank-4
      - logical_and/same-shape
      - logical_not
      - logical_or/rank-4
      - logical_or/same-shape
      - logical_xor/rank-4
      - logical_xor/same-shape
      - logit
      - masked_select/derived.near-misses
      - masked_select/mismatched
      - matmul/**/x:*x0x*/**/wrt:x,y/**
      - matmul/**/x:0x*/**/y:0x*/**
      - matmul/**/x:2x3/**/y:*x0/**
      - matmul/**/x:3x0x2x4/**
      - matmul/batch-on-one-side
      - matmul/matrices
      - matmul/matrix-vector
      - matmul/one-row-or-column
      - matmul/vector-matrix
      - matmul/vectors
      - max_pool2d/**/kernel_size:0x1/**
      - max_pool2d/**/kernel_size:3x3/**
      - max_pool2d/any-dimension
      - max_pool3d/**/kernel_size:0x1x1/**
      - max_pool3d/**/kernel_size:3x3x3/**
      - max_pool3d/any-dimension
      - median/any-axis
      - min/any-axis/**/axis:*/**
      - mm/matrices
      - mm/one-row-or-column
      - mode/**/x:0x3x4/**/axis:1/**
      - mode/**/x:2x0x4/**/axis:0/**
      - mode/any-axis/x:0x3x4/float32/wrt:x
      - mode/any-axis/x:2x3x0/axis:0/float32/wrt:x
      - mode/derived.other-forms
      - mv/matrix-vector
      - nanmedian/any-axis
      - negative
      - nextafter/rank-4
      - nextafter/same-shape
      - nll_loss/**/x:0x3/**/target:0/**
      - nll_loss/weighted-images
      - nonzero
      - not_equal/rank-4
      - not_equal/same-shape
      - ones/any-dimension
      - pad/**/pad:1,/**
      - permute_dims/not-a-permutation/**/axes:0,/**
      - pixel_shuffle/any-dimension
      - positive
      - prelu/**/weight:1/**
      - prelu/per-channel/**/weight:3/**
      - real
      - remainder/**/wrt:x,y/**
      - repeat/**/repeats:3/**
      - repeat/**/x:*x0/**/axis:1/**
      - repeat/**/x:0x2/**
      - repeat/counts-of-zero
      - repeat/invalid/**/counts:2/**
      - repeat/other-ranks
      - reshape/**/x:2x0x4/**
      - reshape/ambiguous/**/x:0x3/**
      - reshape/derived.near-misses
      - round
      - scatter_reduce/derived.near-misses/**/x:0/**
      - searchsorted/any-dimension
      - searchsorted/mismatched/**/sorter:*/**
      - searchsorted/sorter
      - setitem/**/key:...+::2/**
      - setitem/**/key:.../**
      - setitem/**/key:1:1+.../**
      - setitem/**/key:1:3+.../**
      - setitem/**/key:2x0x2@bool/**
      - setitem/**/x:2/**
      - setitem/**/x:3x2/**
      - setitem/derived.other-forms/**/value:3/**
      - sign
      - signbit
      - sinh
      - softplus
      - split/**/sizes:2,3/**
      - split/**/sizes:6,-2/**
      - split/listed-sizes
      - split/other-axes
      - take_along_axis/**/index:2x2/**
      - take_along_axis/derived.left-out
      - tan
      - tensor_split/number-of-pieces
      - tile/derived.near-misses
      - topk/derived.near-misses/**/x:0x0/**
      - trapezoid/**/points:3/**
      - trapezoid/**/x:0x3/**/axis:1/**
      - trapezoid/any-axis/x:0x3x4/float32/wrt:x
      - trapezoid/spacing
      - tril/**/x:*x0x*/**
      - tril/**/x:0x*/**
      - tril/matrix
      - triu/**/x:*x0x*/**
      - triu/**/x:0x*/**
      - triu/matrix
      - unflatten/**/shape:0x-1/**
      - unflatten/**/x:0x6/**/axis:1/**
      - unflatten/**/x:2x3/**
      - unflatten/derived.near-misses/**/x:*x0/**
      - unique/**/axis:1/**
      - unique/along-an-axis
      - unique/derived.left-out
      - unique/flattened
      - unique_all
      - unique_consecutive/**/axis:1/**
      - unique_consecutive/along-an-axis
      - unique_consecutive/derived.left-out
      - unique_consecutive/flattened
      - unique_counts
      - unique_inverse
      - unique_values
      - unstack/any-axis/**/float32
      - vecdot/derived.left-out
      - view_as_complex/any-dimension
      - view_as_real
      - vstack/**/xs:2x2x2x0+2x2x2x3/**
      - zeros/any-dimension
    except:
      - asarray/**/source:*/**
      - grid_sample/**/mode:bicubic/**
      - grid_sample/**/x:2x1x0x2/**
      - grid_sample/aligned/**/padding_mode:*/**
      - grid_sample/invalid/**/x:0x*/**/grid:0x*/**
      - linalg.matrix_norm/**/ord:*/**
      - tensor_split/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: no op of this call is decomposed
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
      - index_put/**/indices:0x1+3/**
      - index_put/**/indices:3+1/**
      - index_put/**/x:3x4x1x0/**
    tier: smoke
    verdict: unsupported
    reason: the backward pass raises with nothing empty too
  - select:
      - max/axis-of-one/**/*float16/**
      - max/axis-of-one/**/float32
      - max/axis-of-one/**/float64
      - max/axis-of-one/**/int*/**
      - max/axis-out-of-range
      - max/duplicate-axis
      - max/empty-axis
      - max/empty-batch/**/float32
      - max/two-zeros-kept/**/float32
      - max/two-zeros/**/float32
      - maximum/equal-shapes/**/float32
      - maximum/no-rows-against-a-longer-row/**/float32
      - maximum/no-rows-against-a-row/**/float32
      - maximum/one-stretched-to-zero/**/float32
      - maximum/zero-against-one/**/float32
      - min/axis-of-one
      - min/axis-out-of-range
      - min/duplicate-axis
      - min/empty-axis
      - min/empty-batch
      - min/two-zeros-kept
      - minimum/equal-shapes/**/float32
      - minimum/no-rows-against-a-longer-row/**/float32
      - minimum/no-rows-against-a-row/**/float32
      - minimum/one-stretched-to-zero/**/float32
      - minimum/zero-against-one/**/float32
      - subtract/equal-shapes/**/float32
      - subtract/no-rows-against-a-longer-row/**/float32
      - subtract/no-rows-against-a-row/**/float32
      - subtract/one-stretched-to-zero/**/float32
      - subtract/zero-against-one/**/float32
    tier: quick
    verdict: unsupported
    reason: the call is refused before it can be decomposed
  - select:
      - adaptive_avg_pool1d/**/x:0x0x3x4/**
      - adaptive_avg_pool1d/**/x:0x2x4x4/**
      - adaptive_avg_pool1d/**/x:2x2x2x3/**
      - adaptive_avg_pool2d/**/x:0x0x3x4x5/**
      - adaptive_avg_pool2d/**/x:0x2x4x4x4/**
      - adaptive_avg_pool2d/**/x:2x2x2x3x3/**
      - adaptive_avg_pool3d/**/x:0x0x3x4x5x6/**
      - adaptive_avg_pool3d/**/x:0x2x4x4x4x4/**
      - adaptive_avg_pool3d/**/x:2x2x2x3x3x3/**
      - adaptive_max_pool2d/**/x:0x0x3x4x5/**
      - adaptive_max_pool2d/**/x:0x2x4x4x4/**
      - adaptive_max_pool2d/**/x:2x2x2x3x3/**
      - add/**/float32
      - addmm/**/input:scalar/**
      - addmm/derived.near-misses
      - addmm/mismatched
      - all/bad-axis
      - all/derived.near-misses
      - any/bad-axis
      - any/derived.near-misses
      - argmax/bad-axis
      - argmin/bad-axis
      - argsort/**/axis:2/**
      - argsort/derived.near-misses
      - argwhere/no-axes
      - atan2/**/float32
      - avg_pool1d/derived.near-misses
      - avg_pool1d/invalid
      - avg_pool2d/derived.near-misses
      - avg_pool2d/invalid
      - avg_pool3d/derived.near-misses
      - avg_pool3d/invalid
      - baddbmm
      - batch_norm/**/x:0/**
      - batch_norm/**/x:2x3x4/**/running_mean:3/**/running_var:3/**
      - batch_norm/**/x:2x4x0/**
      - bilinear/**/bias:0x5/**
      - bilinear/**/weight:4x2/**
      - bilinear/**/weight:4x2x0/**
      - bilinear/**/x:*x0/**/y:2x3/**
      - bilinear/derived.near-misses/**/weight:0x*/**
      - bilinear/derived.near-misses/**/weight:5x0x4/**
      - bilinear/derived.near-misses/**/x:*x0/**
      - bilinear/mismatch/**/bias:*/**
      - bilinear/mismatch/**/x:0x3/**
      - binary_cross_entropy/**/float32
      - binary_cross_entropy/wrong-weight
      - binary_cross_entropy_with_logits/**/float32
      - binary_cross_entropy_with_logits/**/x:2x3/**
      - binary_cross_entropy_with_logits/wrong-weight
      - bincount/**/x:0x2/**
      - bincount/**/x:2/**
      - bincount/derived.near-misses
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
      - block_diag/**/float32
      - bmm/derived.near-misses
      - bmm/mismatched-batches
      - broadcast_arrays/**/float32
      - broadcast_to/incompatible/**/x:1x0/**
      - bucketize/boundaries-not-flat
      - bucketize/derived.near-misses
      - cdist/derived.near-misses
      - cdist/invalid
      - cholesky_solve/**/float32
      - chunk/**/float32
      - chunk/derived.left-out
      - chunk/uneven
      - complex/**/float32
      - concat/**/xs:0x2x0x3+0x2x0x4/**
      - concat/**/xs:0x2x2x2+0x2x2/**
      - concat/bad-axis
      - concat/columns-differ
      - concat/no-tensors
      - conv1d/**/bias:5/**
      - conv1d/**/weight:*x0x*/**/bias:4/**
      - conv1d/**/weight:0x4x3x2/**
      - conv1d/**/weight:3x1x2/**
      - conv1d/invalid/**/x:0x*/**/weight:3x2x2/**
      - conv2d/**/bias:6/**
      - conv2d/**/weight:0x4x3x2x2/**
      - conv2d/**/weight:3x1x2x2/**
      - conv2d/**/x:*x0x*/**/bias:4/**
      - conv2d/invalid/**/x:0x*/**/weight:3x2x2x2/**
      - conv3d/**/weight:0x4x3x2x2x2/**
      - conv3d/**/weight:3x1x2x2x2/**
      - conv3d/**/x:*x0x*/**/bias:4/**
      - conv3d/invalid/**/x:0x*/**/weight:3x2x2x2x2/**
      - conv_transpose1d/**/float32
      - conv_transpose2d/**/float32
      - conv_transpose3d/**/float32
      - copysign/**/float32
      - corrcoef/bad-rank
      - cosine_similarity/**/x:2x3/**
      - cosine_similarity/bad-axis
      - cosine_similarity/derived.left-out
      - cosine_similarity/mismatch
      - count_nonzero/bad-axis
      - count_nonzero/derived.near-misses
      - cov/bad-rank
      - cov/mismatch
      - cov/weighted
      - cross_entropy/**/probabilities:0x2/**
      - cross_entropy/**/x:*x0x*/**/float32
      - cross_entropy/**/x:0x3x2/**
      - cross_entropy/**/x:scalar/**
      - cummax/bad-axis
      - cummax/derived.near-misses
      - cummin/bad-axis
      - cummin/derived.near-misses
      - cumulative_prod/bad-axis
      - cumulative_prod/derived.near-misses
      - cumulative_sum/bad-axis
      - cumulative_sum/derived.near-misses
      - diag/bad-rank
      - diag_embed/**/float32
      - diff/**/append:2x0x1/**
      - diff/**/n:-1/**
      - diff/bad-axis
      - diff/derived.near-misses/**/x:*x0/**
      - diff/derived.near-misses/**/x:0x*/**
      - diff/invalid/**/x:*x0/**
      - diff/rounds
      - divide/**/float32
      - dropout/bad-probability
      - dstack/**/xs:0x2x0x3+0x2x0x4/**
      - dstack/**/xs:0x2x2x2+0x2x2/**
      - dstack/**/xs:2x0+2/**
      - dstack/no-tensors
      - einsum/**/equation:ii=i/**
      - einsum/**/float32
      - einsum/invalid/**/equation:ij,jk=ik/**
      - embedding/**/weight:3x2/**
      - embedding/derived.near-misses
      - embedding/table-is-no-matrix
      - empty/derived.near-misses
      - empty/negative-length
      - equal/derived.near-misses
      - equal/mismatched
      - expand_dims/**/axis:4/**
      - expand_dims/bad-axis
      - eye/negative-length
      - fft.fft/**/x:2x3/**
      - fft.fft/derived.near-misses
      - fft.fftfreq
      - fft.fftn/**/x:2x3/**
      - fft.fftn/derived.near-misses
      - fft.fftshift/derived.near-misses
      - fft.fftshift/invalid
      - fft.hfft/**/x:2x3/**
      - fft.hfft/derived.near-misses
      - fft.ifft/**/x:2x3/**
      - fft.ifft/derived.near-misses
      - fft.ifftn/**/x:2x3/**
      - fft.ifftn/derived.near-misses
      - fft.ifftshift/derived.near-misses
      - fft.ifftshift/invalid
      - fft.ihfft/**/x:2x3/**
      - fft.ihfft/invalid
      - fft.irfft/**/x:2x3/**
      - fft.irfft/derived.near-misses
      - fft.irfftn/**/x:2x3/**
      - fft.irfftn/derived.near-misses
      - fft.rfft/**/x:2x3/**
      - fft.rfft/invalid
      - fft.rfftfreq
      - fft.rfftn/**/x:2x3/**
      - fft.rfftn/invalid
      - flatten/**/float32
      - flip/**/axis:2/**
      - flip/derived.near-misses
      - floor_divide/derived.near-misses
      - floor_divide/mismatched
      - fmax/**/float32
      - fmin/**/float32
      - full/derived.near-misses
      - full/negative-length
      - gather/derived.near-misses
      - gather/invalid
      - gcd/derived.near-misses
      - gcd/mismatched
      - getitem/**/key:0+.../**
      - getitem/**/x:3x4/**
      - getitem/derived.near-misses
      - glu/bad-axis
      - glu/derived.near-misses
      - glu/odd-length
      - greater/derived.near-misses
      - greater/mismatched
      - greater_equal/derived.near-misses
      - greater_equal/mismatched
      - grid_sample/invalid/**/x:0x*/**/grid:0x*/**
      - group_norm/**/x:*x0x*/**
      - group_norm/**/x:2x0/**
      - group_norm/derived.near-misses
      - group_norm/invalid
      - heaviside/**/float32
      - histogram/**/bins:0/**
      - histogram/derived.near-misses
      - histogram/invalid
      - hstack/**/xs:0x2x0x3+0x2x0x4/**
      - hstack/**/xs:0x2x2x2+0x2x2/**
      - hstack/derived.near-misses
      - hstack/no-tensors
      - hstack/rows-differ
      - hypot/**/float32
      - index_fill/**/x:0x2/**/axis:*/**
      - index_fill/**/x:3x2/**
      - index_select/bad-axis
      - inner/**/x:scalar/**
      - inner/**/y:scalar/**
      - inner/derived.near-misses
      - inner/mismatched
      - inner/mismatched-vectors
      - instance_norm/**/weight:0x3/**
      - instance_norm/**/x:0/**
      - instance_norm/**/x:2x2x0/**
      - instance_norm/**/x:2x3x4/**/weight:3/**
      - interpolate
      - isclose/derived.near-misses
      - isclose/mismatched
      - kl_div/**/x:1x3=nan/**
      - kl_div/**/x:2x0/**/float32
      - kl_div/**/x:2x1/**/reduction:sum/**
      - kl_div/**/x:scalar/**
      - kl_div/batch-mean/**/x:0/**
      - kl_div/batch-mean/**/x:0x*/**
      - kl_div/broadcast/**/x:0/**
      - kl_div/broadcast/x:2x1/target:2x0/float32/wrt:target
      - kl_div/mismatch
      - kthvalue/**/x:2x0/**
      - kthvalue/bad-axis
      - l1_loss/derived.near-misses
      - l1_loss/mismatch
      - layer_norm/**/x:0/**
      - layer_norm/derived.near-misses
      - layer_norm/invalid/**/wrt:x/**
      - layer_norm/other-ranks/**/x:0x*/**
      - lcm/derived.near-misses
      - lcm/mismatched
      - lerp/**/float32
      - less/derived.near-misses
      - less/mismatched
      - less_equal/derived.near-misses
      - less_equal/mismatched
      - linalg.cholesky/**/float32
      - linalg.cond
      - linalg.cross/broadcast
      - linalg.cross/derived.left-out
      - linalg.cross/derived.other-forms
      - linalg.cross/invalid
      - linalg.diagonal/not-a-matrix
      - linalg.eig/**/float32
      - linalg.eigh/**/float32
      - linalg.eigvals/**/float32
      - linalg.eigvalsh/**/float32
      - linalg.inv/**/x:0x2x3/**
      - linalg.inv/not-a-matrix
      - linalg.lstsq/**/float32
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/derived.other-forms/**/x:0x*/**
      - linalg.lstsq/other-shapes
      - linalg.lu/not-a-matrix
      - linalg.matrix_exp
      - linalg.matrix_norm/**/ord:2/**
      - linalg.matrix_norm/**/ord:inf/**
      - linalg.matrix_norm/**/x:*x0/**/ord:*/**
      - linalg.matrix_norm/**/x:2x0x4/**/ord:-2/**
      - linalg.matrix_norm/not-a-matrix
      - linalg.matrix_power/**/float32
      - linalg.multi_dot/invalid
      - linalg.pinv/**/hermitian:true/**
      - linalg.pinv/not-a-matrix
      - linalg.qr/not-a-matrix
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve/**/y:0x2/**
      - linalg.solve_triangular/**/x:2x2x0/**
      - linalg.solve_triangular/**/y:0x2/**
      - linalg.solve_triangular/**/y:3x2x1/**
      - linalg.svd/not-a-matrix
      - linalg.svdvals/not-a-matrix
      - linalg.trace/not-a-matrix
      - linalg.vector_norm/**/float32
      - linear/derived.near-misses
      - linear/mismatch
      - log_softmax/bad-axis
      - log_softmax/derived.near-misses
      - logaddexp/**/float32
      - logcumsumexp/bad-axis
      - logcumsumexp/derived.near-misses
      - logical_and/derived.near-misses
      - logical_and/mismatched
      - logical_or/derived.near-misses
      - logical_or/mismatched
      - logical_xor/derived.near-misses
      - logical_xor/mismatched
      - logsumexp/bad-axis
      - logsumexp/derived.near-misses
      - masked_fill/derived.near-misses
      - masked_fill/mismatched
      - masked_scatter/derived.near-misses
      - masked_scatter/invalid
      - matmul/**/x:2x0x2x4x2/**
      - matmul/**/x:scalar/**
      - matmul/derived.near-misses/**/x:*x0/**
      - matmul/derived.near-misses/**/x:2x0x2x4/**
      - matmul/mismatched-matrices
      - matmul/mismatched-vector
      - matmul/mismatched-vectors
      - matrix_transpose/vector
      - max
      - max_pool1d/**/x:0x0x3x8/**
      - max_pool1d/**/x:0x2x4x4/**
      - max_pool2d/**/x:0x0x3x8x5/**
      - max_pool2d/**/x:0x2x4x4x4/**
      - max_pool3d/**/x:0x0x3x8x5x6/**
      - max_pool3d/**/x:0x2x4x4x4x4/**
      - maximum/**/float32
      - mean/bad-axis
      - mean/derived.near-misses
      - median/**/axis:3/**
      - median/bad-axis
      - min
      - minimum/**/float32
      - mm/derived.near-misses
      - mm/mismatched-matrices
      - moveaxis/**/float32
      - mse_loss/derived.near-misses
      - mse_loss/mismatch
      - multiply/**/float32
      - mv/derived.near-misses
      - mv/mismatched-vector
      - nanmean/bad-axis
      - nanmean/derived.near-misses
      - nanmedian/bad-axis
      - nanmedian/derived.near-misses
      - nanquantile/**/q:0/**
      - nanquantile/**/x:2x3/**
      - nanquantile/derived.near-misses
      - nanquantile/invalid/**/q:scalar/**
      - nansum/bad-axis
      - nansum/derived.near-misses
      - nextafter/derived.near-misses
      - nextafter/mismatched
      - nll_loss/**/float32
      - nll_loss/**/x:*x0/**
      - nll_loss/**/x:2x0x4/**
      - normalize/bad-axis
      - normalize/derived.left-out
      - not_equal/derived.near-misses
      - not_equal/mismatched
      - ones/derived.near-misses
      - ones/negative-length
      - pad/**/pad:-2,-2/**
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped
      - pad/derived.near-misses/**/x:2x0x4x5/**
      - pairwise_distance/derived.near-misses
      - pairwise_distance/mismatch
      - permute_dims/**/axes:0,0/**
      - permute_dims/**/axes:0,2/**
      - permute_dims/derived.near-misses
      - pixel_shuffle/derived.near-misses
      - pixel_shuffle/invalid
      - polar/**/float32
      - pow/**/float32
      - prelu/**/weight:0/**
      - prelu/derived.near-misses
      - prelu/wrong-count
      - prod/bad-axis
      - prod/derived.near-misses
      - quantile/**/q:0/**
      - quantile/**/x:2x3/**
      - quantile/derived.near-misses
      - quantile/invalid/**/q:scalar/**
      - remainder/**/float32
      - repeat/**/counts:0/**
      - repeat/**/repeats:0/**
      - repeat/derived.near-misses/**/x:0x3/**
      - repeat/invalid/**/repeats:*/**
      - reshape/**/x:0x0/**/float32
      - reshape/other-count
      - roll/**/float32
      - rot90/**/float32
      - scaled_dot_product_attention/**/key:1x2x0x3/**
      - scaled_dot_product_attention/**/value:1x2x4x2/**
      - scaled_dot_product_attention/derived.near-misses/**/key:2x3x6x0/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x0x4/**
      - scaled_dot_product_attention/mismatch/**/query:0x2x3x2/**
      - scatter/**/x:3x0/**
      - scatter/**/x:3x2/**
      - scatter/derived.near-misses
      - scatter_add/**/x:3x0/**
      - scatter_add/**/x:3x2/**
      - scatter_add/derived.near-misses
      - scatter_reduce/**/x:3x2/**
      - scatter_reduce/derived.near-misses/**/x:*x0/**
      - scatter_reduce/invalid/**/x:3x0/**
      - searchsorted/**/x:2x3/**
      - searchsorted/derived.near-misses
      - searchsorted/mismatched/**/x:0x3/**
      - searchsorted/mismatched/**/x:2x0/**
      - setitem/**/key:0+.../**
      - setitem/**/key:0x2x0@bool/**
      - setitem/**/x:3x0/**
      - setitem/invalid/**/x:0x*/**
      - smooth_l1_loss/**/float32
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/broadcast
      - smooth_l1_loss/derived.other-forms
      - softmax/bad-axis
      - softmax/derived.near-misses
      - sort/**/axis:2/**
      - sort/derived.near-misses
      - split/**/sizes:1,2/**
      - split/**/sizes:2,2/**
      - split/derived.left-out
      - squeeze/**/axis:2/**
      - stack/**/xs:0x2x0x3+0x2x0x4/**
      - stack/**/xs:0x3+0x2/**
      - stack/bad-axis
      - stack/no-tensors
      - std/bad-axis
      - std/derived.near-misses
      - subtract/**/float32
      - sum/bad-axis
      - sum/derived.near-misses
      - take_along_axis/**/index:0x2/**
      - take_along_axis/**/x:3x4/**
      - tensor_split/**/float32
      - tensor_split/**/x:2/**
      - tensordot/**/float32
      - tensordot/invalid/**/y:0x*/**
      - tensordot/invalid/**/y:3x4/**
      - tile/negative
      - topk/**/axis:2/**
      - topk/**/k:-1/**
      - topk/**/k:0/**
      - trapezoid/bad-axis
      - trapezoid/derived.near-misses
      - trapezoid/mismatch
      - tril/vector
      - triu/vector
      - unflatten/**/axis:2/**
      - unflatten/**/x:*x0x*/**/float32
      - unflatten/**/x:2x0/**/shape:2x2/**
      - unflatten/**/x:scalar/**
      - unique/**/axis:2/**
      - unique/derived.near-misses
      - unique_consecutive/**/axis:2/**
      - unique_consecutive/derived.near-misses
      - unstack/bad-axis
      - unstack/derived.near-misses
      - var/bad-axis
      - var/derived.near-misses
      - vecdot/**/axis:-3/**
      - vecdot/derived.near-misses
      - vecdot/invalid/**/x:0x*/**
      - vecdot/mismatched-vectors
      - view_as_complex/**/float32
      - vstack/**/xs:0x2x0x3+0x2x0x4/**
      - vstack/**/xs:0x2x2x2+0x2x2/**
      - vstack/columns-differ
      - vstack/no-tensors
      - where/derived.near-misses
      - where/mismatched
      - zeros/derived.near-misses
      - zeros/negative-length
    except:
      - interpolate/**/mode:*/**
      - interpolate/derived.other-forms/**/size:2x8/**
      - interpolate/images/**/x:0x3x4x5/**
      - interpolate/images/**/x:2x0x4x5/**
      - linalg.matrix_norm/**/ord:-inf/**
      - max/any-axis/**/axis:*/**
      - max/axis-of-one
      - max/empty-batch
      - max/two-zeros
      - max/two-zeros-kept
      - min/any-axis/**/axis:*/**
      - min/two-zeros
    tier: smoke
    verdict: unsupported
    reason: the call is refused before it can be decomposed
  - select: batch_norm/**/running_mean:0/**/training:true/**
    tier: smoke
    verdict: unsupported
    reason: the decomposed op has no gradient, with nothing empty too
  - select: linalg.solve_triangular/from-the-right
    tier: smoke
    verdict: unsupported
    reason: triangular_solve solves from the left only
