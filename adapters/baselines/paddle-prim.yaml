format: 1
backend: paddle:prim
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
  - select:
      - adaptive_max_pool2d/**/x:2x3x0x5/**
      - adaptive_max_pool2d/**/x:2x3x4x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window with no element of the input is accepted
  - select: adaptive_max_pool2d/invalid
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative size, step or count is accepted when a tensor is empty, and the result has a negative length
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
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: affine_grid/any-dimension/**/size:*x0/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a width or height of 0 is divided by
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
  - select: bidirectional_lstm/any-dimension/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty operand raises that a tensor holds no memory
  - select: bilinear/any-dimension/**/x:2x0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: with no input features the result is computed from unwritten memory, and is not the bias
  - select:
      - categorical_log_prob/**/weights:0/**
      - categorical_log_prob/**/weights:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index is accepted for a distribution with no categories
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
  - select: conv_transpose1d/stride-past-filter/**/x:0x2x0/**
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
    verdict: bad-control
    phase: forward
    reason: the decomposed clip turns NaN into its bound, with one observation too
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
      - diag/matrix
      - diag/outside-the-matrix
    tier: smoke
    verdict: crash
    phase: forward
    reason: once decomposed, the call segfaults when a diagonal is empty
  - select:
      - diff/**/x:0/**/append:0/**
      - diff/**/x:0x0/**
      - diff/derived.other-forms/**/prepend:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Each value of attribute 'shape' is expected to be no less than #. But received: shape[#] = #; shape = [#]."
    reason: the composite gradient of an empty slice asks for a shape with a negative length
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
  - select: fft.fftn/all-axes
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
  - select: fft.rfftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: fractional_max_pool2d/**/output_size:2x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an image with no pixels is accepted, although the output needs a maximum of them
  - select: fractional_max_pool3d/**/output_size:2x2x2/**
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
      - gather_nd/any-dimension/**/x:0x3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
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
  - select: gru/**/bias:15/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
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
  - select: index_fill/**/index:1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an index out of bounds is not refused with nothing empty either
  - select: index_put/**/x:0x3/**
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
  - select:
      - linalg.householder_product/**/tau:0/**
      - linalg.householder_product/**/x:2x4x0/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: in a graph, x gets a gradient on its diagonal, which the op does not read, with nothing empty too
  - select: linalg.multi_dot/scalar-operand
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an operand of the wrong rank is accepted when a tensor is empty
  - select:
      - linalg.ormqr/**/x:2x2/**
      - linalg.ormqr/any-dimension/**/x:0x0/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: in a graph, x gets a gradient on its diagonal, which the op does not read, with nothing empty too
  - select: linalg.slogdet
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select:
      - linalg.vector_norm/**/axis:0/**/ord:inf/**
      - linalg.vector_norm/**/ord:-inf/**
      - linalg.vector_norm/any-order/x:0/ord:inf/float32/wrt:x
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
  - select: lstm/**/bias:20/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: masked_scatter/one-place-and-no-source
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a mask that selects an element reads an empty source unchecked
  - select: matmul/**/x:0x2x3/**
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
      - multi_head_attention/**/query:*x0x*/**
      - multi_head_attention/any-dimension
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the decomposed layer segfaults, with nothing empty too
  - select: multi_margin_loss/**/x:2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a target is accepted although there are no classes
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
  - select: pdist/one-point
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the decomposed norm of a point's distance to itself makes the gradient NaN, with nothing empty too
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
  - select: rnn/**/bias:5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select:
      - roi_align/**/x:0x3x4x5/**
      - roi_align/counted-but-absent
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: counts that do not fit the boxes or the images are not refused with nothing empty either
  - select:
      - scaled_dot_product_attention/**/query:3x0x4x5/**
      - scaled_dot_product_attention/**/query:3x2x0x2/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - scaled_dot_product_attention/**/key:2x2x0x4/**/wrt:query,key,value/**
      - scaled_dot_product_attention/**/query:2x3x2/**
      - scaled_dot_product_attention/**/value:*x0x*/**/bias:*x0/**
      - scaled_dot_product_attention/**/value:0x2x0x2/**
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
      - scatter/**/x:3x4/**/wrt:x,source/**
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
  - select: scatter_nd/any-dimension/**/updates:2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with no indices the updates are broadcast onto the result, and indices into an empty result are not checked
  - select: scatter_reduce/**/x:0x2/**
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
  - select:
      - segment_reduce/**/reduce:min/**
      - segment_reduce/any-dimension/x:0x3/ids:0/reduce:mean/float32/wrt:x
    tier: smoke
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select:
      - select_scatter/**/x:0x0x0/**
      - select_scatter/**/x:0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the index is not checked against its axis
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
  - select:
      - sparse_segment_reduce/**/index:0/**/count:5/**/wrt:x/**
      - sparse_segment_reduce/**/x:2x0/**/wrt:x/**
      - sparse_segment_reduce/derived.other-forms/**/x:2x3x0/**
      - sparse_segment_reduce/derived.other-forms/**/x:2x3x0x5/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no edges and a given count, the result loses its feature axes
  - select: sparse_segment_reduce/any-dimension/**/x:0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty operand returns early, before the indices, their lengths and the rank are checked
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
  - select: stack/shapes-differ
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
  - select: topk/**/k:1/**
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
  - select: trapezoid/**/x:2x0/**/points:0/**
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
      - index_fill/any-dimension
      - index_fill/other-ranks
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - categorical_log_prob/derived.near-misses
      - getitem/**/x:0x3/**/key:2:9+:/**
      - group_norm/**/x:0x6/**
      - lerp/**/y:3x1x1/**
      - lerp/one-operand-empty
      - tensor_split/odd-positions
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - max/axis-of-one/**/bfloat16
      - max/axis-of-one/**/float32
      - max/axis-of-one/**/float64
      - max/axis-of-one/**/int*/**
      - max/empty-batch/**/float32
      - max/two-zeros-kept/**/float32
      - max/two-zeros/**/float32
      - min/axis-of-one/**/bfloat16
      - min/axis-of-one/**/float32/**
      - min/axis-of-one/**/float64/**
      - min/axis-of-one/**/int*/**
      - min/empty-batch
      - min/two-zeros
      - min/two-zeros-kept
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
      - affine_grid/**/size:0x3x4x5/**/wrt:theta/**
      - affine_grid/**/theta:0x3x3/**
      - affine_grid/**/theta:2x2x3/**/size:*x0x*/**
      - affine_grid/**/theta:2x3x3/**
      - affine_grid/derived.other-forms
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
      - asarray/copied
      - asarray/matrix/**/x:*x0/**
      - asarray/other-ranks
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
      - bilinear/no-bias
      - bincount/**/minlength:-1/**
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
      - broadcast_to/**/shape:0x-2/**
      - broadcast_to/derived.near-misses
      - bucketize/any-dimension
      - cdist/**/y:0x0x3/**
      - cdist/**/y:0x3/**
      - cdist/**/y:4x3/**/wrt:x,y/**
      - cdist/broadcast-batch/**/x:*x0/**
      - cdist/points
      - channel_shuffle/any-dimension
      - cholesky_solve/**/wrt:x,y/**
      - chunk/halves
      - chunk/other-axes
      - clone
      - complex/**/wrt:x,y/**
      - conj
      - conv2d/**/bias:3/**/float32
      - conv2d/batch-and-channels/**/wrt:x,weight/**
      - conv2d/derived.left-out/**/float32
      - conv2d/derived.left-out/**/x:0x2x3x3/**
      - conv2d/groups
      - conv2d/invalid/**/weight:3x0x2x2/**
      - conv3d/**/bias:3/**/float32
      - conv3d/batch-and-channels/**/wrt:x,weight/**
      - conv3d/derived.left-out/**/float32
      - conv3d/derived.left-out/**/x:0x2x3x3x3/**
      - conv3d/groups
      - conv3d/invalid/**/weight:3x0x2x2x2/**
      - conv_transpose2d/**/x:0x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:x,weight/**
      - conv_transpose2d/batch-and-channels/**/wrt:x,weight/**
      - conv_transpose3d/batch-and-channels/**/wrt:x,weight/**
      - conv_transpose3d/derived.left-out/**/x:0x2x3x3x3/**
      - copysign/**/wrt:x,y/**
      - cosh
      - count_nonzero/any-axis
      - count_nonzero/no-axes
      - cummax/any-axis
      - cummin/any-axis
      - deform_conv2d/**/offset:*x0x*/**/weight:4x3x2x2/**
      - deform_conv2d/**/offset:0x2x8x2x2/**
      - deform_conv2d/**/offset:1x8x1x2/**
      - deform_conv2d/**/weight:4x3x0x2/**
      - deform_conv2d/**/x:2x0x3x3/**
      - deform_conv2d/derived.near-misses/**/bias:*/**
      - deform_conv2d/derived.near-misses/**/x:*x0/**
      - deform_conv2d/derived.other-forms/**/weight:0x3x2x2/**
      - deg2rad
      - diag_embed/**/wrt:x/**
      - diff/**/x:2x3/**/float32
      - digamma
      - dist
      - dropout/any-probability
      - einsum/**/equation:ij=ji/**
      - einsum/matrices
      - einsum/one-operand/**/xs:0x*/**
      - einsum/three-operands
      - einsum/two-operands
      - embedding/**/index:0x*/**/wrt:weight/**
      - embedding/**/weight:2x0/**
      - embedding/any-dimension/**/index:0/**
      - embedding/padding
      - empty/any-dimension
      - empty_like
      - equal/rank-4
      - equal/same-shape
      - erfinv
      - fft.fft/**/x:2x0/**/axis:0/**
      - fft.fft/any-axis/**/x:0x3/**
      - fft.fft/derived.left-out
      - fft.fftn/batched
      - fft.fftshift/any-axis
      - fft.fftshift/higher-ranks
      - fft.fftshift/vector
      - fft.hfft/**/x:2x0/**/axis:0/**
      - fft.hfft/any-axis/**/x:0x3/**
      - fft.hfftn/**/x:0x2x3/**
      - fft.hfftn/**/x:0x2x3x0/**
      - fft.ifft/**/x:2x0/**/axis:0/**
      - fft.ifft/any-axis/**/x:0x3/**
      - fft.ifft/derived.left-out
      - fft.ifftn/batched
      - fft.ifftshift/any-axis
      - fft.ifftshift/higher-ranks
      - fft.ifftshift/vector
      - fft.ihfft/**/x:*x0/**/axis:*/**
      - fft.ihfft/higher-ranks
      - fft.ihfft/norms
      - fft.irfft/**/x:2x0/**/axis:0/**
      - fft.irfft/any-axis/**/x:0x3/**
      - fft.irfftn/batched
      - fft.rfft/**/x:*x0/**/axis:*/**
      - fft.rfft/higher-ranks
      - fft.rfft/norms
      - fft.rfftn/**/norm:forward/**
      - fft.rfftn/batched
      - fft.rfftn/higher-ranks
      - flip/**/wrt:x/**
      - flip/**/x:0x3/**
      - floor_divide/rank-4
      - floor_divide/same-shape
      - fold/**/x:0x12x20/**
      - fold/derived.other-forms
      - fractional_max_pool2d/**/x:0x3x4x5/**
      - fractional_max_pool2d/**/x:2x0x4x5/**
      - fractional_max_pool2d/**/x:2x2x4x5/**
      - fractional_max_pool2d/any-dimension/**/x:0x*/**
      - fractional_max_pool2d/derived.other-forms/**/x:*x0x*/**
      - fractional_max_pool2d/derived.other-forms/**/x:2x2x4x0/**
      - fractional_max_pool3d/**/output_size:0x*/**/wrt:x/**
      - fractional_max_pool3d/**/x:*x0x*/**/output_size:2x2x3/**
      - fractional_max_pool3d/**/x:0x3x4x4x5/**
      - fractional_max_pool3d/**/x:1x2x4x4x5/**
      - fractional_max_pool3d/**/x:2x3x4x4x5/**
      - fractional_max_pool3d/derived.near-misses/**/x:*x0x*/**
      - full/any-dimension
      - gather_nd/derived.near-misses/**/x:0x*/**
      - getitem/**/key:...+::2/**
      - getitem/**/key:::-1/**
      - greater/rank-4
      - greater/same-shape
      - greater_equal/rank-4
      - greater_equal/same-shape
      - grid_sample/**/mode:nearest/**
      - grid_sample/**/x:*x0x*/**/grid:0x*/**
      - grid_sample/**/x:0x1x3x2/**/padding_mode:*/**
      - grid_sample/derived.near-misses
      - grid_sample/derived.other-forms
      - grid_sample/images
      - grid_sample/volumes
      - grid_sample/widths
      - hardtanh
      - histogram/any-shape
      - histogram/derived.other-forms
      - histogram/options/**/x:0/**
      - hstack/**/xs:2x2x2x0+2x2x2x3/**
      - imag
      - index_add/derived.left-out
      - index_fill/derived.left-out
      - index_put/derived.near-misses
      - interpolate/**/x:2x3x4x0/**/mode:*/**
      - interpolate/aligned
      - interpolate/derived.other-forms/**/size:2x8/**
      - interpolate/images/**/mode:*/**
      - interpolate/images/**/x:2x0x4x5/**
      - interpolate/volumes
      - isclose/**/x:0x*/**/y:0x*/**
      - isclose/rank-4
      - isclose/same-shape
      - isfinite
      - isinf
      - isnan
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
      - linalg.householder_product/**/x:0x3x3/**
      - linalg.inv/**/x:*x0x*/**
      - linalg.inv/any-dimension
      - linalg.lstsq/any-dimension
      - linalg.lstsq/derived.other-forms/**/x:*x0/**
      - linalg.lu/any-dimension
      - linalg.lu_solve/derived.near-misses/**/x:0x0/**
      - linalg.lu_unpack
      - linalg.matrix_norm/**/wrt:x/**
      - linalg.matrix_power/**/wrt:x/**
      - linalg.matrix_rank
      - linalg.multi_dot/derived.other-forms
      - linalg.multi_dot/three
      - linalg.multi_dot/two
      - linalg.multi_dot/vector-ends
      - linalg.ormqr/any-dimension/**/x:0x3x3/**
      - linalg.qr/**/wrt:x/**
      - linalg.qr/complete
      - linalg.solve/**/wrt:x,y/**
      - linalg.solve/**/x:0x*/**
      - linalg.solve/**/x:2x2/**
      - linalg.solve/**/x:3x0x0/**
      - linalg.solve_triangular/**/x:0x*/**/wrt:x,y/**
      - linalg.solve_triangular/**/x:0x*/**/y:0x*/**
      - linalg.solve_triangular/**/y:0x*/**/wrt:x,y/**
      - linalg.solve_triangular/any-dimension
      - linalg.solve_triangular/derived.left-out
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
      - lp_pool2d/**/x:0x0x4x5/**
      - lp_pool2d/any-dimension/**/x:0x3x4x5/**
      - lp_pool2d/any-dimension/**/x:2x0x4x5/**
      - lp_pool2d/any-dimension/**/x:2x3x4x0/**
      - masked_select/derived.near-misses
      - matmul/**/x:*x0x*/**/wrt:x,y/**
      - matmul/**/x:2x3/**/y:*x0/**
      - matmul/batch-on-one-side
      - matmul/batches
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
      - max_unpool2d/any-dimension
      - max_unpool3d/any-dimension
      - median/any-axis
      - min/any-axis/**/axis:*/**
      - mm/matrices
      - mm/one-row-or-column
      - mode/**/x:0x3x4/**
      - mode/**/x:2x0x4/**/axis:0/**
      - mode/**/x:2x3x0/**/axis:0/**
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
      - pad/bad-widths
      - permute_dims/**/x:0x3/**/axes:0,/**
      - pixel_shuffle/any-dimension
      - pixel_unshuffle/any-dimension
      - positive
      - prelu/**/weight:1/**
      - prelu/per-channel/**/weight:3/**
      - real
      - remainder/**/wrt:x,y/**
      - repeat/**/x:*x0/**/axis:1/**
      - repeat/**/x:0x2/**
      - repeat/counts-of-zero
      - repeat/other-ranks
      - reshape/**/x:0x3/**/float32
      - reshape/**/x:2x0x4/**
      - reshape/derived.near-misses
      - roi_align/**/x:*x0/**/output_size:2x3/**
      - roi_align/**/x:*x0x*/**/output_size:2x3/**/wrt:x/**
      - roi_align/**/x:2x3x0x5/**
      - roi_align/any-dimension/**/boxes:0x4/**
      - roi_align/no-boxes
      - round
      - scatter_nd/derived.near-misses/**/updates:2x0/**
      - scatter_reduce/derived.near-misses/**/x:0/**
      - searchsorted/any-dimension
      - searchsorted/mismatched/**/sorter:*/**
      - searchsorted/sorter
      - segment_reduce/**/ids:4/**
      - segment_reduce/**/x:*x0x*/**
      - segment_reduce/**/x:scalar/**
      - segment_reduce/other-ranks
      - select_scatter/any-dimension/**/x:0x3x4/**
      - select_scatter/any-dimension/**/x:2x0/**
      - setitem/**/key:...+::2/**
      - setitem/**/key:.../**
      - setitem/**/key:0:1+.../**
      - setitem/**/key:1:1+.../**
      - setitem/**/key:2x0x2@bool/**
      - setitem/**/x:0x4x3/**
      - sign
      - signbit
      - sinh
      - slice_scatter/**/float32
      - slice_scatter/**/x:0x*/**
      - slice_scatter/**/x:2x0/**
      - softplus
      - sparse_segment_reduce/**/count:0/**
      - sparse_segment_reduce/**/x:0x0/**
      - sparse_segment_reduce/derived.near-misses/**/x:2x3/**
      - split/**/axis:1/**
      - split/**/sizes:2,3/**
      - split/listed-sizes
      - split/other-axes
      - take_along_axis/derived.left-out
      - tan
      - tensor_split/**/x:0/**
      - tensor_split/number-of-pieces/**/x:*x0/**
      - tensor_split/number-of-pieces/**/x:2x0x4/**
      - tile/derived.near-misses
      - topk/derived.near-misses/**/x:0x0/**
      - tril/**/x:*x0x*/**
      - tril/**/x:0x*/**
      - tril/matrix
      - triu/**/x:*x0x*/**
      - triu/**/x:0x*/**
      - triu/matrix
      - unflatten/**/x:*x0/**/float32
      - unflatten/**/x:2x3/**
      - unfold_image/**/padding:*/**
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:0x3x4x5/**/kernel_size:2x3/**
      - unfold_image/**/x:2x0x4x5/**/kernel_size:2x3/**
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
      - zeros/any-dimension
    except:
      - linalg.lu_unpack/**/x:0/**
      - linalg.matrix_norm/**/ord:*/**
    tier: smoke
    verdict: unsupported
    reason: no op of this call is decomposed
  - select:
      - trapezoid/**/points:3/**
      - trapezoid/spacing
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
  - select: fold/**/x:2x0x20/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: RuntimeError: PreconditionNotMetError: Tensor's dimension is out of bound.Tensor's dimension must be equal or less than the size of its ..."
  - select:
      - conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
      - conv_transpose3d/**/x:2x0x3x3x3/**/padding:6/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
  - select: bidirectional_lstm/any-dimension/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: Input tensor array size should > 0,but the received is 0"
  - select: grid_sample/**/x:2x2x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: Input(Grid) dimension[3] should be 2, but received 0"
  - select:
      - fft.hfft/any-axis/**/x:0/**
      - fft.hfft/any-axis/**/x:0x0/**
      - fft.hfft/any-axis/x:2x0/complex64/wrt:x
      - fft.hfftn/any-dimension/**/x:0x0/**
      - fft.hfftn/any-dimension/**/x:2x0/**
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/**/x:0x0/**
      - fft.irfft/any-axis/x:2x0/complex64/wrt:x
      - fft.irfftn/all-axes
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: Invalid fft n-point (-2)."
  - select: segment_reduce/mismatch
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: Segment_ids should be the same size as dimension 0 of input X."
  - select: linalg.lu_solve/any-dimension
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: The dims of Input(X) should be greater than 0."
  - select:
      - unfold_image/**/kernel_size:6x7/**
      - unfold_image/**/x:0x0x0x0/**
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: The sliding blocks calculated from input spatial size (4, 5), kernel_sizes (6, 7), strides (1, 1), dilations ..."
  - select:
      - setitem/**/x:2/**
      - setitem/invalid
      - slice_scatter/**/start:*/**/wrt:x,source/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: The value (0) of the non-singleton dimension does not match the corresponding value (1) in shape for ..."
  - select: index_put/**/x:3x2/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: The value (0) of the non-singleton dimension does not match the corresponding value (2) in shape for ..."
  - select:
      - embedding/**/index:2=0,3/**
      - embedding/**/index:scalar/**/weight:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: Variable value (input) of OP(embedding) expected >= 0 and < 0, but got 0. Please check input value."
  - select:
      - kthvalue/**/axis:1/**
      - kthvalue/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: input of kthvalue must have >= 2 columns in axis of 1"
  - select:
      - conv2d/**/x:*x0/**/weight:0x*/**
      - conv2d/batch-and-channels/**/weight:0x*/**
      - conv2d/derived.other-forms/**/weight:0x*/**
      - conv3d/batch-and-channels/**/bias:0/**
      - conv3d/derived.other-forms/**/bias:0/**
    tier: smoke
    verdict: unsupported
    reason: "no op of this call is decomposed: ValueError: InvalidArgumentError: the size of filter at axis 0 should be greater than 0"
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
  - select:
      - gather/**/x:0x4/**
      - scatter_reduce/**/x:3x2/**
      - take_along_axis/**/index:3x0/**
      - take_along_axis/**/x:0x4/**
      - unflatten/**/x:0x6/**
      - unflatten/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: 'axis' must be in the range of [-2, 2)"
  - select:
      - moveaxis/**/source:2/**
      - moveaxis/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: 'source' must be in the range of [-3, 3)"
  - select: moveaxis/**/destination:1,/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: 'source' must have the same number with 'destination'"
  - select: chunk/**/axis:-3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: (rank(x) + axis) must >= 0"
  - select:
      - interpolate/**/size:*x0/**/wrt:x/**
      - interpolate/any-size
      - interpolate/invalid
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: Each dimension size given in out_shape must be greater than 0."
  - select: einsum/**/xs:0x2x3+3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: Invalid equation: the label string 'ij' misses dimensions."
  - select: einsum/**/equation:i=i/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: Required at least one operand in Einsum API, but received 0"
  - select: linalg.cholesky/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: Shape must have at least 2 dimensions and last two dimensions must be equal."
  - select: tensordot/**/y:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The 'axes' in tensordot should not be negative, but received axes=-1."
  - select: linalg.ormqr/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The column dimension of x and the row dimension of y should be the same"
  - select: prelu/**/weight:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The dim count of weight shape should be 0 or 1 in prelu()."
  - select:
      - tensordot/**/x:*x0x*/**/float32
      - tensordot/**/y:*x0/**/float32
      - tensordot/**/y:0x*/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The dimensional size for 'x' and 'y' in tensordot should match each other, but 'x' has size 0 in dim 1 while ..."
  - select:
      - linalg.ormqr/**/x:0/**
      - linalg.ormqr/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The input x and y must have more than 2 dimensions, and input tau must have more than 1 dimension"
  - select: linalg.householder_product/derived.near-misses/**/x:7x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The input x must have more than 2 dimensions, and input tau must have more than 1 dimension,and the dimension ..."
  - select: linalg.householder_product/**/x:2x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The input x must have the same batch dimensions with input tau."
  - select:
      - chunk/uneven
      - glu/odd-length
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The input's size along the split dimension must be evenly divisible by Attr(num_or_sections). But 2 is not ..."
  - select: linalg.householder_product/**/x:2x3x4x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The last dim of x must be greater than tau."
  - select: cdist/**/x:0x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The p must be greater than or equal to 0, But received p is -1."
  - select:
      - linalg.householder_product/**/x:0x3x4x5/**
      - linalg.householder_product/**/x:2x3x4x5/**
      - linalg.householder_product/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The rows of input x must be greater than or equal to the columns of input x."
  - select:
      - prelu/**/weight:2/**
      - prelu/derived.near-misses/**/weight:3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The weight size should be equal to x input channel in prelu() when weight shape is not [1]."
  - select:
      - cdist/**/x:0x0/**
      - cdist/derived.near-misses/**/x:2x3/**
      - cdist/derived.near-misses/**/y:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The x and y must have same last dimension, But received Input x's last dimension is 3, Input y's last dimension ..."
  - select: pdist/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The x must be 2-dimensional"
  - select: cdist/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The x must be at least 2-dimensional, But received Input x's dimensional is 1."
  - select: cdist/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: The y must be at least 2-dimensional, But received Input y's dimensional is 1."
  - select: stft/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: hop_length should be > 0, but got -1."
  - select: istft/**/hop:-1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: hop_length should be in (0, win_length(4)], but got -1."
  - select: batch_norm/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: input dim must be larger than 1"
  - select:
      - unfold_image/**/x:0x0x3x4x5/**
      - unfold_image/**/x:0x2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: input should be the format of [N, C, H, W]"
  - select: fold/**/x:0x2x18x20/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: input should be the format of [N, C, L]"
  - select: tensor_split/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: len(num_or_sections) must not be more than input.shape[dim]."
  - select:
      - linalg.ormqr/**/tau:2x0x3/**
      - linalg.ormqr/derived.near-misses/**/tau:0x*/**
      - linalg.ormqr/derived.near-misses/**/y:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: the dimension of x is 1 larger than the dimension of tau"
  - select: istft/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: AssertionError: x should be a 2D or 3D complex tensor, but got rank of x is 1"
  - select: linalg.cross/**/axis:-3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: (OutOfRange) Attr(dim) is out of range, It's expected to be in range of [-2, 1]. But received Attr(dim) = -3."
  - select:
      - index_select/bad-axis
      - repeat/derived.near-misses/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: (OutOfRange) Attr(dim) is out of range, It's expected to be in range of [-2, 1]. But received Attr(dim) = 2."
  - select: diag_embed/**/axis1:3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: (OutOfRange) Dim1 is out of range (expected to be in range of [-3, 2], but got 3)."
  - select: linalg.diagonal/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: (OutOfRange) Input's dim is out of range (expected at least 2 dimensions, but got 1)."
  - select: linalg.trace/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: (OutOfRange) Input(x)'s dim is out of range (expected at least 2, but got 1)."
  - select:
      - cummax/bad-axis
      - cummax/derived.near-misses
      - cummin/bad-axis
      - cummin/derived.near-misses
      - cumulative_sum/bad-axis
      - cumulative_sum/derived.near-misses
      - logcumsumexp/bad-axis
      - logcumsumexp/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: (OutOfRange) axis is out of range (expected to be in range of [-3, 3), but got 3)."
  - select: getitem/**/key:2x0x2@bool/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: The dims of bool index doesn't match indexed array, the dims of bool index except to be equal or less than 2, but ..."
  - select:
      - getitem/**/key:0x2x0@bool/**
      - getitem/**/x:3x0/**
      - setitem/**/key:0x2x0@bool/**
      - setitem/**/x:3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: The shape of boolean index 2 did not match indexed tensor 3 along axis 0"
  - select: select_scatter/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: list assignment index out of range"
  - select:
      - cosine_similarity/bad-axis
      - cosine_similarity/derived.left-out
      - diff/**/x:0x3x4/**
      - inner/**/x:scalar/**
      - inner/**/y:scalar/**
      - nanquantile/**/q:0/**/wrt:x/**
      - quantile/**/q:0/**/wrt:x/**
      - split/**/sizes:2,2/**
      - stack/no-tensors
      - tensordot/derived.left-out/**/y:scalar/**
      - trapezoid/**/axis:3/**
      - trapezoid/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: list index out of range"
  - select:
      - getitem/integers
      - setitem/**/key:0+.../**
      - softmax_transform/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: slice_item 0 at dim 0 should be >= 0 and < x.shape[0]: 0"
  - select:
      - fft.fftshift/derived.near-misses
      - fft.fftshift/invalid
      - fft.ifftshift/derived.near-misses
      - fft.ifftshift/invalid
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: IndexError: slice_item 2 at dim 0 should be >= 0 and < x.shape[0]: 2"
  - select: multiplex/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) All the candidate tensors must have the same size."
  - select:
      - isclose/**/x:2x0x2/**
      - isclose/**/y:2x0x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size."
  - select:
      - baddbmm/**/input:0x*/**/wrt:input,x,y/**
      - baddbmm/**/input:2x0x4/**/wrt:input,x,y/**
      - baddbmm/**/input:2x3x0/**/y:2x5x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) The Input variable 'input' has not been initialized. You may need to confirm if you put ..."
  - select: baddbmm/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) The Input variable 'x' has not been initialized. You may need to confirm if you put ..."
  - select: linalg.solve_triangular/**/y:3x2x1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) The size of tensor x (0) must match the size of tensor y (3) at non-singleton dimension 0."
  - select:
      - cholesky_solve/**/x:0x2x1/**
      - cholesky_solve/**/x:3x0x4/**
      - cholesky_solve/**/x:3x2x1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) The size of tensor x (3) must match the size of tensor y (0) at non-singleton dimension 0."
  - select:
      - isclose/derived.near-misses/**/x:0x0/**
      - isclose/derived.near-misses/**/y:0x0/**
      - isclose/mismatched
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (PreconditionNotMet) The value at dim 0 of Input(Input) is not equal to the Input(Other): 0 != 2."
  - select:
      - searchsorted/derived.near-misses/**/x:0x*/**
      - searchsorted/mismatched/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: (Unavailable) The dimensions of sorted_sequence tensor ( 2, 0 ) and values tensor ( 3, 0 ) can not match. Because ..."
  - select:
      - scatter/**/x:3x0/**
      - scatter/derived.near-misses/**/index:0x4/**
      - scatter_add/**/x:3x0/**
      - scatter_add/derived.near-misses/**/index:0x4/**
      - scatter_reduce/**/source:0x4x3/**
      - scatter_reduce/**/x:3x0/**/index:1x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: Size does not match at dimension 1 expected index paddle.Size([1, 2]) to be smaller than self paddle.Size([3, 0]) ..."
  - select: select_scatter/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: RuntimeError: expected values to have a size equal to the slice of x. value size = paddle.Size([2, 4]) slice size = ..."
  - select: max/axis-of-one/**/float16/**
    tier: quick
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: TypeError: (InvalidType) Check data type error for op: max, input: x, x.dtype: float16, and expected_dtype: bfloat16, float32, ..."
  - select: min/axis-of-one/**/float16/**
    tier: quick
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: TypeError: (InvalidType) Check data type error for op: min, input: x, x.dtype: float16, and expected_dtype: bfloat16, float32, ..."
  - select: cov/weighted
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: TypeError: bool(Tensor) is not supported in static graph mode. Because it's value is not available during the static mode."
  - select: eye/**/n_cols:-2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: TypeError: num_columns should be a non-negative int."
  - select: eye/**/n_rows:-2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: TypeError: num_rows should be a non-negative int."
  - select: bitcast
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: Unsupported: Paddle has this function only in eager mode"
  - select: adaptive_softmax_loss
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: Unsupported: the call needs the targets' values, which a static graph does not have"
  - select:
      - interpolate/**/size:0/**
      - interpolate/**/x:2x0x4/**
      - interpolate/**/x:2x3x4/**
      - interpolate/derived.near-misses/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: 'NEAREST' only support 4-D or 5-D tensor."
  - select:
      - argmax/bad-axis
      - argmin/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) 'axis'(2) must be less than Rank(X)(2) of Input(X)."
  - select:
      - argsort/**/axis:2/**
      - argsort/derived.near-misses
      - sort/**/axis:2/**
      - sort/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) 'axis'(2) must be less than num_dims(2)."
  - select: nanmedian/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Attr(axes) has duplicated elements: 0."
  - select: stack/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Attr(axis) must be inside [-(rank+1), rank+1), where rank = 2, but received axis is:3"
  - select:
      - cumulative_prod/bad-axis
      - cumulative_prod/derived.near-misses
      - log_softmax/bad-axis
      - log_softmax/derived.near-misses
      - softmax/bad-axis
      - softmax/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Attr(axis) value should be in range [-R, R-1], R is the rank of Input(X)."
  - select:
      - normalize/bad-axis
      - normalize/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Attr(axis) value should be in range [-R, R-1], R is the rank of Input(X). But received axis: 2, ..."
  - select: linalg.vector_norm/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Attr(axis) value should be in range [-R, R-1], R is the rank of Input(X). But received axis: 3, ..."
  - select:
      - stft/**/x:*x0/**/wrt:x/**
      - stft/**/x:0/**/wrt:x/**
      - stft/derived.other-forms/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Attribute(frame_length) of FrameOp should be less equal than sequence length, but got (4) > (3)."
  - select:
      - max/duplicate-axis
      - min/duplicate-axis
    tier: quick
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Axis contains duplicate dimensions. Dimension 1 appears more than once in axis."
  - select:
      - all/bad-axis
      - any/bad-axis
      - count_nonzero/bad-axis
      - linalg.vector_norm/bad-axis
      - logsumexp/bad-axis
      - max/**/axis:1,1/**
      - mean/bad-axis
      - min/**/axis:1,1/**
      - nanmean/bad-axis
      - nansum/bad-axis
      - prod/bad-axis
      - std/bad-axis
      - sum/bad-axis
      - var/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Axis contains duplicate dimensions. Dimension 1 appears more than once in axis."
  - select:
      - cdist/**/x:0x2x3/**
      - conv_transpose1d/invalid/**/bias:0/**
      - conv_transpose2d/invalid/**/bias:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [0, ..."
  - select:
      - scaled_dot_product_attention/derived.near-misses/**/query:0x2x3x4/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x2x0x4/**
      - scaled_dot_product_attention/mismatch/**/query:1x2x3x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [1, ..."
  - select:
      - maximum/equal-shapes/**/float32
      - maximum/no-rows-against-a-longer-row/**/float32
      - maximum/no-rows-against-a-row/**/float32
      - maximum/one-stretched-to-zero/**/float32
      - maximum/zero-against-one/**/float32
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
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [2, ..."
  - select:
      - add/**/float32
      - atan2/**/float32
      - binary_cross_entropy/derived.near-misses/x:0x3/target:0x3/weight:0x0/float32
      - binary_cross_entropy/wrong-weight
      - binary_cross_entropy_with_logits/**/pos_weight:0x*/**
      - binary_cross_entropy_with_logits/**/target:2x3/**
      - binary_cross_entropy_with_logits/derived.near-misses/**/weight:0x0/**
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
      - complex/**/float32
      - conv1d/**/bias:5/**
      - conv1d/**/weight:*x0x*/**/bias:4/**
      - conv2d/**/bias:6/**
      - conv2d/**/x:*x0x*/**/bias:4/**
      - conv3d/**/x:*x0x*/**/bias:4/**
      - conv_transpose3d/**/weight:*x0x*/**/bias:4/**/float32
      - conv_transpose3d/invalid/**/bias:0/**
      - copysign/**/float32
      - divide/**/float32
      - equal/derived.near-misses
      - equal/mismatched
      - floor_divide/derived.near-misses
      - floor_divide/mismatched
      - fmax/**/float32
      - fmin/**/float32
      - gcd/derived.near-misses
      - gcd/mismatched
      - greater/derived.near-misses
      - greater/mismatched
      - greater_equal/derived.near-misses
      - greater_equal/mismatched
      - heaviside/**/float32
      - hypot/**/float32
      - l1_loss/derived.near-misses
      - l1_loss/mismatch
      - lcm/derived.near-misses
      - lcm/mismatched
      - less/derived.near-misses
      - less/mismatched
      - less_equal/derived.near-misses
      - less_equal/mismatched
      - linear/**/bias:0x*/**
      - linear/mismatch/**/x:2x3/**
      - logaddexp/**/float32
      - logical_and/derived.near-misses
      - logical_and/mismatched
      - logical_or/derived.near-misses
      - logical_or/mismatched
      - logical_xor/derived.near-misses
      - logical_xor/mismatched
      - lstm_cell/**/c:*x0/**/weight_ih:16x3/**
      - masked_fill/derived.near-misses
      - masked_scatter/derived.near-misses
      - maximum/**/float32
      - minimum/**/float32
      - mse_loss/derived.near-misses
      - mse_loss/mismatch
      - multiply/**/float32
      - nextafter/derived.near-misses
      - nextafter/mismatched
      - not_equal/derived.near-misses
      - not_equal/mismatched
      - pairwise_distance/derived.near-misses
      - pairwise_distance/mismatch
      - polar/**/float32
      - pow/**/float32
      - remainder/**/float32
      - subtract/**/float32
      - trapezoid/derived.near-misses/**/x:*x0/**
      - trapezoid/mismatch
      - where/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [2, ..."
  - select: vecdot/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [3, ..."
  - select:
      - cosine_similarity/**/x:2x3/**
      - cosine_similarity/mismatch
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [3] ..."
  - select:
      - beta_entropy/derived.near-misses
      - broadcast_arrays/derived.near-misses
      - getitem/**/x:3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) BroadcastTensorsOp inputs does not satisfy bcast semantics, please check axis = 0 in reverse ..."
  - select:
      - max/empty-axis
      - min/empty-axis
    tier: quick
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Cannot perform reduction along an axis (0) that has a size of 0."
  - select:
      - binomial_entropy
      - linalg.matrix_exp/any-dimension
      - linalg.matrix_norm/**/x:*x0x*/**/ord:*/**
      - linalg.matrix_norm/**/x:2x3x0/**/ord:*/**
      - linalg.matrix_norm/any-order/x:0x0/ord:*/**
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float32/wrt:x
      - linalg.pinv/hermitian
      - max/any-axis/x:0x0x0/float32/wrt:x
      - max/any-axis/x:2x0x4/float32/wrt:x
      - max/any-axis/x:2x3x0/float32/wrt:x
      - max/no-axes
      - min/any-axis/x:0x0x0/float32/wrt:x
      - min/any-axis/x:2x0x4/float32/wrt:x
      - min/any-axis/x:2x3x0/float32/wrt:x
      - min/no-axes
      - poisson_kl/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Cannot perform reduction along an axis (0) that has a size of 0."
  - select: deform_conv2d/**/weight:0x4x3x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Conv input dimension and filter dimension should be the same. The difference is [4]: [5]"
  - select: deform_conv2d/**/x:0x2x3x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Conv input should be 4-D tensor, get 5"
  - select:
      - pixel_unshuffle/**/x:2x3x9x0/**
      - pixel_unshuffle/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Downscale factor[2] should divide both height[0] and width[5]"
  - select: squeeze/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Each axis in Attr(axes) should be in the range of [-2, 1]But current axis is:2, input tensor's ..."
  - select:
      - permute_dims/**/axes:0,0/**
      - permute_dims/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Each element of axis should be unique. but axis[2] is -1 appear not only once"
  - select: linalg.pinv/hermitian-not-square
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Eigh op is designed for square matrix, consequently inner-most 2 dimensions of Input(X) should be ..."
  - select: tile/negative
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Every element of the input 'repeat_times' for tile op must be greater than or equal to 0, but the ..."
  - select: group_norm/**/num_groups:3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Expected number of channels in input to be divisible by num_groups, but got input channel is 4 ..."
  - select: fold/**/x:0x7x6/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Expected size of input's dimension 1 to be divisible by the product of kernel_size, but got ..."
  - select: bilinear/**/weight:0x5x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Expected the input(Weight) is a 3D tensor. But received 4D tensor."
  - select:
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/**/x:3x0x4/**
      - linalg.lstsq/**/x:3x3x0/**
      - linalg.lstsq/**/x:3x3x4/**
      - linalg.lstsq/**/y:1x3x5/**
      - linalg.lstsq/other-shapes
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Expects input tensor x and y to have the same batch dimension, but got x's batch dimension [0] ..."
  - select: linalg.eig/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Expects input tensor x to be not less than 2 dimensions, but got dimension 1"
  - select: prelu/**/weight:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) For mode 'all', size of weight Alpha must be one. But received alpha's size: 0."
  - select: fold/**/x:2x8x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Given input output_size (3, 4), kernel_sizes (2, 2), strides (1, 1), dilations (1, 1), which ..."
  - select: cross_entropy/wrong-probabilities
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) If Attr(soft_label) == true, the axis dimension of Input(X) and Input(Label) should be equal."
  - select:
      - matmul/**/x:scalar/**
      - matmul/derived.near-misses
      - matmul/mismatched-matrices
      - matmul/mismatched-vector
      - matmul/mismatched-vectors
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to the [0] dimension of Input(Y). ..."
  - select:
      - gru_cell/**/float32
      - lstm_cell/**/c:0x4/**/float32
      - lstm_cell/**/c:2x4/**/float32
      - lstm_cell/mismatch
      - rnn_cell/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) In operator matmul, the [1] dimension of Input(X) must be equal to the [1] dimension of Input(Y). ..."
  - select:
      - multi_head_attention/**/memory:2x4x0/**
      - multi_head_attention/**/query:2x3x0/**
      - multi_head_attention/derived.near-misses/**/query:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) In operator matmul, the [2] dimension of Input(X) must be equal to the [0] dimension of Input(Y). ..."
  - select:
      - linear/**/x:*x0/**/weight:4x3/**
      - linear/derived.near-misses/**/weight:0x0/**
      - linear/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) In operator matmul, the [3] dimension of Input(X) must be equal to the [0] dimension of Input(Y). ..."
  - select:
      - scaled_dot_product_attention/**/query:0x*/**/key:0x3x6x5/**
      - scaled_dot_product_attention/**/query:0x3x4x5/**
      - scaled_dot_product_attention/**/query:1x2x3x0/**
      - scaled_dot_product_attention/derived.near-misses/**/key:0x4x2/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) In operator matmul, the [3] dimension of Input(X) must be equal to the [3] dimension of Input(Y). ..."
  - select: searchsorted/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input sequences's dimension(0) must be greater or equal than 1"
  - select: pixel_shuffle/**/x:0x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input should be a 4-D tensor of format [N, C, H, W] or [N, H, W, C], but got 2."
  - select: argwhere/no-axes
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least 1"
  - select: gather_nd/derived.near-misses/**/index:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(Index).shape[-1] should be no greater than Input(X).rank"
  - select: cross_entropy/mismatch
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(Logits) and Input(Label) should in same shape in dimensions except axis."
  - select: binary_cross_entropy/**/x:2x0/**/target:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) and Input(Label) shall have the same rank.But received: the rank of Input(X) is [2], the ..."
  - select:
      - binary_cross_entropy_with_logits/**/weight:0x3/**
      - binary_cross_entropy_with_logits/**/x:2/**
      - binary_cross_entropy_with_logits/derived.near-misses/**/target:0x0/**
      - binary_cross_entropy_with_logits/derived.near-misses/**/x:0/**
      - binary_cross_entropy_with_logits/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) and Input(Label) shall have the same shape except the last dimension. But received: the ..."
  - select:
      - binary_cross_entropy/**/target:0x0/**/float32
      - binary_cross_entropy/**/x:0/**/float32
      - binary_cross_entropy/**/x:0x0/**/float32
      - binary_cross_entropy/**/x:2/**
      - binary_cross_entropy/**/x:2x3/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) and Input(Label) shall have the same shape. But received: the shape of Input(X) is [2, ..."
  - select:
      - bmm/**/x:3x3x4/**
      - bmm/mismatched-batches
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) and Input(Y) must have the same batch size in BmmOp, but received X's batch size: ..."
  - select: bmm/**/x:0x2x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) of BmmOp must be 3-dimensional in BmmOp, but received X's shape: [4]."
  - select: grid_sample/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) of GridSampleOp should be 4-D Tensor, but received X dimension size(3)"
  - select:
      - kl_div/**/x:2x0/**/target:2/**
      - kl_div/**/x:scalar/**
      - kl_div/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) rank and Input(Target) rank should be same, but received X rank(1) != Target rank(0)"
  - select: nll_loss/**/x:0x3x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) tensor shape should match to Input(Label) tensor shape."
  - select:
      - tril/vector
      - triu/vector
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X)'s rank must be at least 2 in TrilTriuOp."
  - select: bmm/derived.near-misses/**/x:0x*/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X)'s width must be equal with Input(Y)'s height in BmmOp,but receive X's width: [%s],Y's ..."
  - select:
      - linalg.cross/**/x:0/**
      - linalg.cross/derived.left-out
      - linalg.cross/invalid/**/x:3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X/Y).dims()[dim] should be equal to 3.But received Input(X/Y).dims()[dim] = 0."
  - select: bmm/**/y:0x2x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(Y) of BmmOp must be 3-dimensional in BmmOp, but received Y's shape: [4]."
  - select:
      - smooth_l1_loss/**/x:2x0/**/target:2/**
      - smooth_l1_loss/**/x:scalar/**
      - smooth_l1_loss/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(input) rank and Input(label) rank should be same, but received input rank(1) != label rank(0)"
  - select: einsum/**/equation:ii=i/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Same label have different shapes for label: `i`"
  - select:
      - einsum/**/xs:0x0+3x4/**
      - einsum/**/xs:2x0+3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Same label have different shapes for label: `j`"
  - select: nll_loss/mismatch/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: Expected input batch_size to match label batch_size,But received: the Input(x) ..."
  - select:
      - embedding/derived.near-misses
      - embedding/table-is-no-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: The dimensions of the 'lookup table' must be 2. But received lookup table's ..."
  - select:
      - batch_norm/**/bias:0x3/**
      - instance_norm/**/bias:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: the dimension of bias must equal to 1.But received: the shape of bias is [0, 3],the ..."
  - select: instance_norm/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: the dimension of input X must greater than or equal to 2. But received: the shape of ..."
  - select: instance_norm/**/weight:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: the dimension of scale must equal to 1.But received: the shape of scale is [0, 3], ..."
  - select: batch_norm/**/weight:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: the dimension of scale must equal to 1.But received: the shape of scale is [2], the ..."
  - select:
      - batch_norm/derived.near-misses/**/bias:0/**
      - instance_norm/**/x:2x2x0/**
      - instance_norm/**/x:2x3x4/**/bias:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: the shape of bias must equal to [3]But received: the shape of bias is [0]"
  - select:
      - batch_norm/**/x:2x4x0/**
      - batch_norm/derived.near-misses/**/weight:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) ShapeError: the shape of scale must equal to [4]But received: the shape of scale is [3]"
  - select:
      - sparse_segment_reduce/**/index:7/**
      - sparse_segment_reduce/derived.near-misses/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Src_index and Dst_index should have the same shape."
  - select: split/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Sum of Attr(num_or_sections) must be equal to the input's size along the split dimension. But ..."
  - select:
      - roi_align/**/output_size:-1x3/**
      - roi_align/**/output_size:0x*/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'pooled_height' attribute in RoiAlignOp is invalid. The height must be greater than 0. But ..."
  - select: roi_align/**/output_size:2x0/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'pooled_width' attribute in RoiAlignOp is invalid. The width must be greater than 0. But ..."
  - select:
      - reshape/other-count
      - unflatten/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of ..."
  - select: repeat/**/counts:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'shape' of Input(RepeatsTensor) must be 1-D tensor. But received: the 'shape' of Input(Index) ..."
  - select: bincount/**/weights:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'shape' of Input(Weights) must be 1-D tensor.But the dimension of Input(Weights) is [2]"
  - select: bincount/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'shape' of Input(Weights) must be equal to the 'shape' of Input(X).But received: the 'shape' ..."
  - select: bincount/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'shape' of Input(X) must be 1-D tensor.But the dimension of Input(X) is [2]"
  - select:
      - linalg.cross/**/y:2x3/**
      - linalg.cross/broadcast
      - linalg.cross/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 'shape' of Input(X) should be equal to the 'shape' of Input(Y). But received ..."
  - select:
      - diff/**/append:3x0/**
      - diff/**/x:3x3/**
      - dstack/**/xs:0x2x0x3+0x2x0x4/**
      - dstack/**/xs:2x0+2/**
      - hstack/**/xs:0x2x0x3+0x2x0x4/**
      - hstack/rows-differ
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 0-th dimension of input[0] and input[1] is expected to be equal.But received input[0]'s shape ..."
  - select:
      - concat/**/xs:0x2x0x3+0x2x0x4/**
      - concat/columns-differ
      - vstack/**/xs:0x2x0x3+0x2x0x4/**
      - vstack/columns-differ
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 1-th dimension of input[0] and input[1] is expected to be equal.But received input[0]'s shape ..."
  - select: stack/**/xs:0x2x0x3+0x2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The 3-th dimension of input[0] and input[1] is expected to be equal.But received input[0]'s shape ..."
  - select: group_norm/**/num_groups:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Attr(groups) of Op(group_norm) must be greater than or equal to 1. But received: groups is [0]."
  - select: group_norm/**/weight:0/**/bias:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Attr(groups) of Op(group_norm) must be less than or equal to the number of channels. But ..."
  - select:
      - nms/**/boxes:0x4x4/**
      - nms/**/scores:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input Boxes must be 2-dimension whose shape must be [N, 4] N is the number of boxes in last ..."
  - select: bilinear/**/bias:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input(Bias) must be a 2-D tensor with the 2nd dimension fixed to 1 (a row vector)."
  - select: group_norm/**/bias:0x6/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input(Bias) of Op(group_norm) should be 1-D Tensor. But received: 2-D Tensor, the shape of ..."
  - select: group_norm/**/weight:0x6/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input(Scale) of Op(group_norm) should be 1-D Tensor. But received: 2-D Tensor, the shape of ..."
  - select: linalg.matrix_power/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input(X) should have at least 2 dimensions. But received a 1 dimension tensor."
  - select: group_norm/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input(X)'s dimension of Op(group_norm) must be greater than 1. But received: 1-D Tensor, ..."
  - select:
      - smooth_l1_loss/**/target:1x3/**
      - smooth_l1_loss/**/x:0/**/float32
      - smooth_l1_loss/**/x:0x*/**/float32
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/**/x:2/**
      - smooth_l1_loss/**/x:2x1/**
      - smooth_l1_loss/derived.other-forms
      - smooth_l1_loss/mismatch
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Input(input) and Input(label) should have the same shape, but received input shape [0, 3] != ..."
  - select: sparse_segment_reduce/**/index:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The Src_index should be 1D, when it is not 2D, but we get 0"
  - select: fold/**/x:2x0x6/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The `kernel_sizes` should be greater than zero, but received kernel_height: 0 kernel_width: 5."
  - select:
      - unfold_image/**/kernel_size:0x3/**
      - unfold_image/**/kernel_size:6x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The `kernel_sizes` should be greater than zero, but received kernel_height: 6 kernel_width: 0."
  - select:
      - fold/**/output_size:0x*/**/float32
      - fold/**/x:0x18x20/**
      - fold/any-dimension/**/output_size:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The `output_height` should be greater than zero, but received output_height: 0 ."
  - select: fold/**/output_size:4x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The `output_width` should be greater than zero, but received output_width: 0 ."
  - select: concat/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The axis is expected to be in range of [-2, 2), but got 2"
  - select:
      - unique/**/axis:2/**
      - unique/derived.near-misses
      - unique_consecutive/**/axis:2/**
      - unique_consecutive/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The axis(2) should be less than the dimension size(2) of x."
  - select:
      - histogram/**/bins:-1/**
      - histogram/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The bins should be greater than or equal to 1.But received nbins is 0"
  - select: linalg.inv/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The dimension of Input(Input) is expected to be no less than 2. But received: Input(Input)'s ..."
  - select:
      - max_unpool1d/**/x:2x3x4/**
      - max_unpool1d/derived.near-misses/**/x:*x0/**
      - max_unpool1d/derived.near-misses/**/x:*x0x*/**
      - max_unpool2d/derived.near-misses/**/x:*x0/**
      - max_unpool2d/derived.near-misses/**/x:*x0x*/**
      - max_unpool3d/derived.near-misses/**/x:*x0/**
      - max_unpool3d/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The dimensions of Input(X) must equal to be the dimensions of Input(Indices), but received ..."
  - select:
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped
      - pad/derived.near-misses/**/x:2x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The element of 'paddings' should >= 0, but received -1 for index 2."
  - select:
      - roi_align/**/x:2x2x2x4x5/**
      - roi_align/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The format of Input(x) in RoiAlignOp is NCHW. And the rank of input must be 4. But received rank = 5"
  - select:
      - linalg.matrix_power/**/x:0x2x3/**
      - linalg.matrix_power/derived.near-misses
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve_triangular/**/x:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The inner-most 2 dimensions of Input(X) all should be square matrices But received X's shape[-2] ..."
  - select: affine_grid/**/theta:0x2x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input Theta's dimensions size should be 3. But received Theta's dimensions size=[4], Theta's ..."
  - select:
      - linalg.eig/**/x:*x0x*/**
      - linalg.eig/not-square
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input matrix must be a square matrix, but receive a matrix with 2 rows and 3 columns"
  - select:
      - ctc_loss/**/x:0x*/**
      - ctc_loss/**/x:2x0x4/**
      - ctc_loss/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input size can not be zero. (at /paddle/paddle/phi/infermeta/multiary.cc:5694)"
  - select: diag/bad-rank
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input tensor X's dimensions of DiagV2Op should be either 1 or 2, but received 3. (at ..."
  - select: linalg.solve/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input tensor X's dimensions of SolveOp should be larger than 1. But received X's dimensions = ..."
  - select: linalg.solve_triangular/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input tensor X's dimensions of TriangularSolveOp should be >= 2. But received X's dimensions ..."
  - select:
      - linear/**/weight:scalar/**
      - tensordot/**/axes:1,1+0,1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input tensor's dimension should be equal to or greater than the axis's size. But received ..."
  - select:
      - conv1d/**/weight:0x4x3x2/**
      - conv2d/**/weight:0x4x3x2x2/**
      - conv3d/**/weight:0x4x3x2x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The input's dimension and filter's dimension of Op(Conv) should be equal. But received: the ..."
  - select:
      - expand_dims/**/axis:4/**
      - expand_dims/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The insert dimension value should not be larger than the dimension size of input tensor"
  - select: scatter_nd/**/index:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The last dimension of Input(Index)'s shape should be no greater than the rank of Input(X), but ..."
  - select: linalg.inv/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The last two dimensions are expected to be equal. But received: 2 and 3; Input(Input)'s shape = ..."
  - select: repeat/**/counts:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can't be 0."
  - select: broadcast_to/incompatible/**/x:1x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The number of elements (1) of 'shape' for expand_v2 op must be greater than or equal to the rank ..."
  - select:
      - channel_shuffle/**/x:0x7x4x5/**
      - channel_shuffle/**/x:2x7x0x5/**
      - channel_shuffle/**/x:2x7x4x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The number of groups to divide channels in [2] should divide the number of channel [7]"
  - select:
      - deform_conv2d/derived.near-misses/**/weight:4x0x2x2/**
      - deform_conv2d/derived.near-misses/**/x:0x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The number of input channels should be equal to filter channels * groups. The difference is [3]: [0]"
  - select:
      - conv_transpose1d/**/x:*x0/**/float32
      - conv_transpose1d/**/x:*x0x*/**/float32
      - conv_transpose1d/invalid/**/weight:0x3x2/**
      - conv_transpose2d/**/x:*x0/**/float32
      - conv_transpose2d/**/x:*x0x*/**/float32
      - conv_transpose2d/invalid/**/weight:0x3x2x2/**
      - conv_transpose3d/derived.near-misses/**/bias:3/**
      - conv_transpose3d/derived.near-misses/**/x:0x0x3x3x3/**
      - conv_transpose3d/invalid/**/weight:0x3x2x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The number of input channels should be equal to filter channels for Op(conv_transpose). But ..."
  - select:
      - deform_conv2d/**/offset:*x0/**/wrt:*/**
      - deform_conv2d/**/stride:-1/**
      - deform_conv2d/**/x:2x3x1x6/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The output's size is expected to be greater than 0. But received: output's size is 0. The ..."
  - select: roi_align/**/boxes:0x6x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The rank of Input(boxes) in RoiAlignOp should be 2. But the rank of boxes is 3"
  - select: mv/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The rank of input Vec should be 1, but is 2"
  - select: mv/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The rank of input X should be 2, but is 3"
  - select: linalg.lu/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The rank of input must greater than 2."
  - select: linalg.svdvals/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The rank of input tensor must be >= 2"
  - select:
      - max/axis-out-of-range
      - min/axis-out-of-range
    tier: quick
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The reduce dim index 0 should be in the range [ -dimension(X), dimension(X) ) which dimension = ..."
  - select:
      - all/derived.near-misses
      - any/derived.near-misses
      - count_nonzero/derived.near-misses
      - linalg.matrix_norm/not-a-matrix
      - logsumexp/derived.near-misses
      - max/**/axis:2/**
      - mean/derived.near-misses
      - min/**/axis:2/**
      - nanmean/derived.near-misses
      - nansum/derived.near-misses
      - prod/derived.near-misses
      - std/derived.near-misses
      - sum/derived.near-misses
      - var/derived.near-misses
      - vecdot/invalid
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The reduce dim index 0 should be in the range [ -dimension(X), dimension(X) ) which dimension = ..."
  - select: permute_dims/**/axes:0,2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The reduce dim index 1 should be in the range [ -dimension(X), dimension(X) ) which dimension = ..."
  - select:
      - affine_grid/**/theta:0x0x3/**
      - affine_grid/**/theta:2x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The second dimension of input 'theta' in AffineGridOp should be >= 2. But received second ..."
  - select:
      - bilinear/**/weight:0x0x4/**
      - bilinear/**/weight:4x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The second dimension of input(Bias) must be equal to the first dimension of the input(Weight)."
  - select:
      - bilinear/derived.near-misses/**/weight:5x0x4/**
      - bilinear/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The second dimension of input(X) must be equal to the second dimension of the input(Weight)."
  - select:
      - bilinear/**/weight:4x2x0/**
      - bilinear/**/y:*x0/**/weight:5x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The second dimension of input(Y) must be equal to the third dimension of the input(Weight)."
  - select:
      - interpolate/images/x:0x0x0x0/size:2x8/float32/wrt:x
      - interpolate/images/x:2x3x0x5/size:2x8/float32/wrt:x
      - interpolate/images/x:2x3x4x0/size:2x8/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The shape of input(x) should be larger than 0, but received shape[3] is 0"
  - select: hstack/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The shape of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [0, ..."
  - select:
      - concat/**/xs:0x2x2x2+0x2x2/**
      - dstack/**/xs:0x2x2x2+0x2x2/**
      - vstack/**/xs:0x2x2x2+0x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The shape of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [0, 2, ..."
  - select:
      - diff/**/append:0x4x0/**
      - diff/**/append:2x0x1/**
      - diff/**/prepend:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The shape of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [2, ..."
  - select: lerp/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The shape of tensor a [2, 0]:1 must match shape of tensor b [2, 0, 2]:2. (at ..."
  - select: histogram/derived.near-misses/**/weights:*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The shape of weight should be equal to the shape of input.But received weight shape is [2, 0, 2], ..."
  - select: view_as_complex/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The size of the last dimension of input(X)does not equals 2.Expected the size of last dimension ..."
  - select: fold/**/x:2x18x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The sliding blocks calculated from input spatial size (0, 0), kernel_sizes (2, 3), strides (1, ..."
  - select:
      - pixel_shuffle/**/x:0x3x2x2/**
      - pixel_shuffle/**/x:2x3x0x2/**
      - pixel_shuffle/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The square of upscale_factor[4] should divide the number of channel[13]"
  - select:
      - conv1d/**/stride:0/**
      - conv2d/**/stride:0/**
      - conv3d/**/stride:0/**
      - conv_transpose1d/**/stride:0/**
      - conv_transpose2d/**/stride:0/**
      - conv_transpose3d/**/stride:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The stride of Op(Conv) should be larger than 0, but received stride is 0."
  - select: affine_grid/**/theta:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) The third dimension of input 'theta' in AffineGridOp should be >= 3. But received third ..."
  - select: max_unpool1d/**/x:0x2x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Unpool Input(X) must be of 4-dimensional, but received Input(X)'s dimensions is 5."
  - select: scatter_nd/derived.near-misses/**/updates:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Updates has wrong shape. The dimensions of Updates and Input(Updates) should match, but received ..."
  - select:
      - scatter_nd/**/index:0x0x1/**
      - scatter_nd/**/updates:0x2x3/**
      - scatter_nd/derived.near-misses/**/updates:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) Updates has wrong shape. The shape of Updates and Input(Updates) should be same, but received the ..."
  - select: roll/**/shift:1,1,1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) When dims.size() != 0, dims.size() should be equal to shifts.size(). But received dims.size() = ..."
  - select:
      - mv/**/x:0x0/**/y:3/**
      - mv/mismatched-vector
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) X's second dimension is expected to be equal to Vec's first dimension, but received X'shape = [0, ..."
  - select:
      - roll/**/axis:2/**
      - roll/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) axis is out of range, it should be in range [-2, 2), but received 2"
  - select: reshape/**/shape:0x-1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) can not reshape 0, 0 to 0, -1, because the unspecified dimension 1 can be any number and is ambiguous"
  - select: nll_loss/derived.near-misses/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) can not reshape 0, 0 to 0, 1, -1, because the unspecified dimension 2 can be any number and is ..."
  - select:
      - linalg.householder_product/**/x:0x0x0/**
      - linalg.ormqr/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) can not reshape 0, 0, 0 to -1, 0, 0, because the unspecified dimension 0 can be any number and is ..."
  - select:
      - concat/no-tensors
      - dstack/no-tensors
      - hstack/no-tensors
      - vstack/no-tensors
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) concat(): argument (position 1) must be list of Value, but got empty list (at ..."
  - select:
      - diag_embed/**/axis2:*/**/float32
      - diag_embed/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) diagonal dimensions should not be identical 4 vs -1."
  - select: nanmedian/**/axis:3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) each element of the axis should be in the range [ -dimension(X), dimension(X) ) which dimension = ..."
  - select:
      - cholesky_solve/**/x:0x2/**
      - cholesky_solve/**/y:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) input Matrix Y should be square matrix,But Got last shape of 0 x 2"
  - select: flip/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) max(axes) should be less than the input tensor X's axes of FlipOp. But received max(axes) = 3, ..."
  - select: flip/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) min(axes) should be less than the input tensor X's axes of FlipOp. But received min(axes) = 2, ..."
  - select: linalg.multi_dot/**/xs:empty/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) multi_dot(): argument (position 1) must be list of Value, but got empty list (at ..."
  - select:
      - repeat/**/repeats:-1/**
      - repeat/**/repeats:0/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) repeats should be larger than zero"
  - select:
      - topk/**/k:0/**/wrt:x/**
      - topk/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the attribute of k in the topk must >= 1 or be a Tensor, but received 0 ."
  - select: kthvalue/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the axis must be [-2, 2), but received 2 ."
  - select: topk/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the axis of topk must be [-2, 2), but you set axis is 2"
  - select:
      - adaptive_avg_pool2d/**/x:0x0x3x4x5/**
      - adaptive_avg_pool2d/**/x:0x2x4x4x4/**
      - adaptive_avg_pool2d/**/x:2x2x2x3x3/**
      - avg_pool2d/**/x:0x0x3x8x5/**
      - avg_pool2d/**/x:0x2x4x4x4/**
      - max_pool2d/**/x:0x0x3x8x5/**
      - max_pool2d/**/x:0x2x4x4x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the dimension of input minus the size of Attr(kernel_size_) must be equal to 2 in Op(pool). But ..."
  - select:
      - cholesky_solve/**/x:0x3x0/**
      - cholesky_solve/derived.near-misses/**/y:2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the first dim of Matrix X must be equal to the first dim of Matrix Y,But Got 3 and 2"
  - select: linalg.multi_dot/**/xs:2x0+3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the input matrix does not meet the multiplication requirements."
  - select:
      - avg_pool3d/**/x:0x0x3x8x5x6/**
      - avg_pool3d/**/x:0x2x4x4x4x4/**
      - max_pool3d/**/x:0x0x3x8x5x6/**
      - max_pool3d/**/x:0x2x4x4x4x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the input of Op(pool) should be 4-D or 5-D Tensor. But received: 6-D Tensor and it's shape is [0, ..."
  - select:
      - adaptive_avg_pool3d/**/x:0x0x3x4x5x6/**
      - adaptive_avg_pool3d/**/x:0x2x4x4x4x4/**
      - adaptive_avg_pool3d/**/x:2x2x2x3x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the input of Op(pool) should be 4-D or 5-D Tensor. But received: 6-D Tensor and it's shape is [2, ..."
  - select: linalg.multi_dot/**/xs:2x0+0+0x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the input tensor of multi_dot op must be 2D."
  - select: kthvalue/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the k in the kthvalue must >= 1, but received 0 ."
  - select:
      - lp_pool2d/**/kernel_size:6x7/**
      - lp_pool2d/**/x:0x0x0x0/**
      - lp_pool2d/**/x:2x3x0x5/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the output size must be greater than or equal to 0. But received: output_size = -1 due to the ..."
  - select: cholesky_solve/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the rank of input Y must greater or equal to 2"
  - select:
      - linalg.pinv/not-a-matrix
      - linalg.qr/not-a-matrix
      - linalg.svd/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) the rank of input must greater than 2"
  - select: pixel_shuffle/**/upscale_factor:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: (InvalidArgument) upscale_factor should not be 0."
  - select:
      - inner/derived.near-misses
      - inner/mismatched
      - inner/mismatched-vectors
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: After performing an optional transpose, Input X's last dim should be equal to Y's last dim for multiplication ..."
  - select:
      - mm/derived.near-misses
      - mm/mismatched-matrices
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: After performing an optional transpose, Input X's width should be equal to Y's width for multiplication ..."
  - select:
      - empty/derived.near-misses
      - empty/negative-length
      - full/derived.near-misses
      - full/negative-length
      - ones/derived.near-misses
      - ones/negative-length
      - scatter_nd/**/shape:-1x3/**
      - zeros/derived.near-misses
      - zeros/negative-length
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: All elements in ``shape`` must be positive when it's a list or tuple"
  - select: interpolate/scaled
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Attr(scale) should be greater than zero."
  - select:
      - nanquantile/**/axis:2/**
      - nanquantile/**/axis:3/**
      - quantile/**/axis:2/**
      - quantile/**/axis:3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Axis should be None, int, or a list, element should in range [-rank(x), rank(x))."
  - select: diff/**/n:-1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Diff expects input to be at least one-dimensional but got -1"
  - select: pixel_unshuffle/**/factor:-1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Downscale factor must be positive"
  - select:
      - moveaxis/**/source:0,0/**
      - nanquantile/**/axis:0,0/**
      - quantile/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Each element of 'source' must be unique!"
  - select:
      - adaptive_avg_pool1d/**/x:0x0x3x4/**
      - adaptive_avg_pool1d/**/x:0x2x4x4/**
      - adaptive_avg_pool1d/**/x:2x2x2x3/**
      - avg_pool1d/**/x:0x0x3x8/**
      - avg_pool1d/**/x:0x2x4x4/**
      - max_pool1d/**/x:0x0x3x8/**
      - max_pool1d/**/x:0x2x4x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Excepted Input X is 3-D tensor, but received 4-D <class 'paddle.base.libpaddle.pir.Value'>"
  - select:
      - adaptive_max_pool2d/**/x:0x0x3x4x5/**
      - adaptive_max_pool2d/**/x:2x2x2x3x3/**
      - fractional_max_pool2d/**/x:0x2x3x4x5/**
      - fractional_max_pool2d/**/x:2x2x2x4x5/**
      - lp_pool2d/**/x:0x0x3x4x5/**
      - lp_pool2d/**/x:0x2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Excepted Input X is 4-D tensor, but received 5-D <class 'paddle.base.libpaddle.pir.Value'>"
  - select:
      - fractional_max_pool3d/**/x:0x2x3x4x4x5/**
      - fractional_max_pool3d/**/x:2x1x2x4x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Excepted Input X is 5-D tensor, but received 6-D <class 'paddle.base.libpaddle.pir.Value'>"
  - select:
      - avg_pool1d/**/kernel_size:0/**
      - avg_pool2d/**/kernel_size:0x*/**
      - avg_pool2d/**/x:2x2x4x4/**
      - avg_pool3d/**/kernel_size:0x*/**
      - avg_pool3d/**/x:2x2x4x4x4/**
      - lp_pool2d/**/kernel_size:0x1/**
      - lp_pool2d/**/kernel_size:6x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Excepted the input kernel_size to be greater than 0.001 but received x: 0."
  - select: nll_loss/**/x:*x0/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected 1 or more classes (got num classes0)"
  - select: multilabel_margin_loss/**/target:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected 2D label tensor, but got 3D"
  - select: local_response_norm/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected 3D or higher dimensionality input, but got 2 dimensions"
  - select:
      - local_response_norm/**/x:*x0/**
      - local_response_norm/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected every dim's size to be larger than 0, but the size of the 2-th dim is 0"
  - select: nll_loss/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected input_dims - 1 = label_dims or input_dims == label_dims (got input_dims0, label_dims1)"
  - select: cross_entropy/**/probabilities:2x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected input_dims - 1 = label_dims or input_dims == label_dims (got input_dims2, label_dims3)"
  - select:
      - cross_entropy/**/x:0x0x3/**
      - nll_loss/**/x:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected input_dims - 1 = label_dims or input_dims == label_dims (got input_dims3, label_dims1)"
  - select:
      - glu/bad-axis
      - glu/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Expected value range of `axis` is [-3, 3), but received axis: 3"
  - select:
      - fft.fftn/derived.near-misses/**/axes:1,2/**
      - fft.hfftn/**/x:0x2/**
      - fft.ifftn/derived.near-misses/**/axes:1,2/**
      - fft.irfftn/derived.near-misses/**/axes:1,2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: FFT axes (1, 2) contains invalid value (2), it should be in range [-2, 2)"
  - select: fft.rfftn/**/axes:2,/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: FFT axes (2,) contains invalid value (2), it should be in range [-2, 2)"
  - select:
      - fft.fftn/**/s:-2x4/**
      - fft.fftn/**/x:2x3/**
      - fft.hfftn/**/s:-2x4/**
      - fft.hfftn/**/x:2x3/**
      - fft.ifftn/**/s:-2x4/**
      - fft.ifftn/**/x:2x3/**
      - fft.irfftn/**/s:-2x4/**
      - fft.irfftn/**/x:2x3/**
      - fft.rfftn/**/s:-2/**
      - fft.rfftn/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: FFT sizes (0, 0) contains invalid value (0)"
  - select: block_diag/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: For 'block_diag', the dimension of each elements in 'inputs' must be 0, 1, or 2, but got 3"
  - select:
      - layer_norm/derived.near-misses
      - layer_norm/invalid/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Given normalized_shape is [0], expected input with shape [*, 0], but got input shape [2, 3]"
  - select:
      - baddbmm/**/input:*x0x*/**/y:0x5x4/**
      - baddbmm/derived.near-misses/**/input:*x0x*/**/y:2x5x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: If input's dimension[1] is not equal to x's dimension[1], input's dimension[1] must be 1. But received input's ..."
  - select:
      - baddbmm/**/input:2x2x4/**
      - baddbmm/derived.near-misses/**/input:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: If input's dimension[2] is not equal to y's dimension[2], input's dimension[2] must be 1. But received input's ..."
  - select: median/**/axis:3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: In median, axis should be none or an integer in range [-rank(x), rank(x))."
  - select: conv_transpose1d/**/weight:0x2x4x1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input weight should be 3D tensor, but received weight with the shape of paddle.Size([0, 2, 4, 1])"
  - select: conv_transpose2d/**/weight:0x2x4x1x1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input weight should be 4D tensor, but received weight with the shape of paddle.Size([0, 2, 4, 1, 1])"
  - select: conv_transpose3d/**/weight:0x3x4x2x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input weight should be 5D tensor, but received weight with the shape of paddle.Size([0, 3, 4, 2, 2, 2])"
  - select:
      - conv1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input x should be 3D tensor, but received x with the shape of paddle.Size([0, 2, 3, 3])"
  - select:
      - conv2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input x should be 4D tensor, but received x with the shape of paddle.Size([0, 2, 3, 3, 3])"
  - select:
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input x should be 5D tensor, but received x with the shape of paddle.Size([0, 2, 3, 3, 3, 3])"
  - select:
      - linalg.eigh/not-a-matrix
      - linalg.eigvalsh/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input(input) only support >=2 tensor, but received length of Input(input) is 1."
  - select: corrcoef/bad-rank
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input(x) only support N-D (1<=N<=2) tensor in corrcoef, but received length of Input(input) is 3."
  - select: cov/bad-rank
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Input(x) only support N-D (1<=N<=2) tensor in cov, but received length of Input(input) is 3."
  - select:
      - fft.fft/**/n:-1/**
      - fft.fft/**/x:2x3/**
      - fft.hfft/**/n:-1/**
      - fft.hfft/**/x:2x3/**
      - fft.ifft/**/n:-1/**
      - fft.ifft/**/x:2x3/**
      - fft.ihfft/**/n:-2/**
      - fft.ihfft/**/x:2x3/**
      - fft.irfft/**/n:-1/**
      - fft.irfft/**/x:2x3/**
      - fft.rfft/**/n:-2/**
      - fft.rfft/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Invalid FFT argument n(0), it should be positive."
  - select:
      - fft.fft/**/axis:2/**
      - fft.hfft/**/axis:2/**
      - fft.ifft/**/axis:2/**
      - fft.ihfft/invalid/**/axis:2/**
      - fft.irfft/**/axis:2/**
      - fft.rfft/invalid/**/axis:2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Invalid FFT axis (2), it should be in range [-2, 2)"
  - select: poisson_kl/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: KL divergence of two poisson distributions should share the same `batch_shape`."
  - select:
      - linalg.matrix_exp/**/x:*x0x*/**
      - linalg.matrix_exp/not-square
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Last 2 dimensions of the tensor must be square"
  - select:
      - fft.fftn/**/s:0x3x4/**
      - fft.hfftn/**/s:0x3x4/**
      - fft.ifftn/**/s:0x3x4/**
      - fft.irfftn/**/s:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Length of FFT argument s should not be larger than the rank of input. Received s: (0, 3, 4), rank of x: 2"
  - select: fft.rfftn/**/x:0x2x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Length of s (1) and length of axes (2) does not match."
  - select:
      - rot90/**/axes:0,-7/**
      - rot90/derived.near-misses/**/x:2x2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Rotation axis1 out of range, axis1 = -7"
  - select: matrix_transpose/vector
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: Tensor.ndim(1) is required to be greater than or equal to 2."
  - select:
      - index_fill/**/x:0x2/**
      - index_fill/**/x:3x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The axis should be int, and in range [-rank(x), rank(x))"
  - select:
      - conv1d/**/weight:3x1x2/**
      - conv2d/**/weight:3x1x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The channel of input must be divisible by groups,received: the channel of input is 3, the shape of input is ..."
  - select: linalg.eigvals/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The dimension of Input(x) should be at least 2, but received x's dimension = 1, x's shape = [0]"
  - select: addmm/**/input:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The dimension of input should be 2 or 1 but receive input's shape: paddle.Size([])"
  - select:
      - baddbmm/**/alpha:0.5/**
      - baddbmm/**/input:0x2x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The dimension of input should be 3 or 2 but received input's shape: paddle.Size([])"
  - select: cross_entropy/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The dimension of input should be larger than zero!"
  - select:
      - addmm/**/y:0/**
      - addmm/derived.near-misses/**/input:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The dimension of x, y should be 2 but receive x's shape: paddle.Size([0, 2, 4]), y's shape: paddle.Size([4, 3])"
  - select:
      - baddbmm/**/x:0x2x3x5/**
      - baddbmm/**/y:0x2x5x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The dimension of x, y should be 3 but receive x's shape: paddle.Size([0, 2, 3, 5]), y's shape: paddle.Size([2, 5, 4])"
  - select: max_unpool3d/**/index:0x2x3x4x1x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The indices should have [N, C, D, H, W] format, but received paddle.Size([0, 2, 3, 4, 1, 5])."
  - select: max_unpool2d/**/index:0x2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The indices should have [N, C, H, W] format, but received paddle.Size([0, 2, 3, 4, 5])."
  - select: addmm/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The input Variable x's width must be equal with Variable y' height. But received x's shape = paddle.Size([2, 4]), ..."
  - select: baddbmm/**/y:0x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The input Variable x's width must be equal with Variable y's height. But received x's shape = paddle.Size([0, 3, ..."
  - select:
      - linalg.eigh/**/x:*x0x*/**
      - linalg.eigh/not-square
      - linalg.eigvalsh/**/x:*x0x*/**
      - linalg.eigvalsh/not-square
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The input matrix must be batches of square matrices. But received x's dimension: [0, 2, 3]"
  - select: linalg.matrix_exp/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The input tensor must be at least two-dimensional"
  - select: tensor_split/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The input tensor's dimension must be greater than 0 or axis which is 2, but got 2"
  - select: addmm/mismatched/**/input:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The input's shape: paddle.Size([0]) is not broadcastable with [x.shape[0], y.shape[1]]: [2,3]"
  - select: multi_margin_loss/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The label's shape[0] should be equal to input's shape[0], but received input's shape[0] 0 and label's shape[0]:2."
  - select:
      - linalg.eigvals/**/x:*x0x*/**
      - linalg.eigvals/not-square
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The last two dimensions of Input(x) should be equal, but received x's shape = [0, 2, 3]"
  - select: cov/mismatch/**/aweights:*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The number of Input(aweights) should equal to x's dim[1]: 0, but received size of Input(aweights) is 2."
  - select: cov/mismatch/**/fweights:*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The number of Input(fweights) should equal to x's dim[1]: 3, but received size of Input(fweights) is 2."
  - select:
      - conv3d/**/weight:3x1x2x2x2/**
      - conv_transpose3d/**/weight:3x1x2x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The number of input channels must be divisible by Attr(groups). Received: number of channels(3), groups(2)."
  - select:
      - linalg.lstsq/**/x:3/**
      - linalg.lu_unpack/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The shape of x should be (*, M, N), but received ndim is [1 < 2]"
  - select:
      - flatten/**/start_axis:2/**
      - flatten/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The start_axis should be a int, and in range [-rank(x), rank(x))"
  - select: flatten/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The stop_axis should be larger than stat_axis"
  - select:
      - chunk/**/x:0x4/**
      - chunk/derived.left-out
      - chunk/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The value of 'chunks' must be greater than 0 and less than or equal to the size of the dimension specified by ..."
  - select:
      - interpolate/**/x:2x3x4x5/**
      - interpolate/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The x and size should satisfy rank(x) - 2 == len(size)."
  - select: max_unpool3d/**/x:0x2x3x4x1x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The x should have [N, C, D, H, W] format, but received paddle.Size([0, 2, 3, 4, 1, 5])."
  - select: max_unpool2d/**/x:0x2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: The x should have [N, C, H, W] format, but received paddle.Size([0, 2, 3, 4, 5])."
  - select:
      - addmm/**/input:2x4/**
      - addmm/derived.near-misses/**/input:0x0/**
      - addmm/mismatched/**/y:4x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: When y's dimension[1] is not equal with input's dimension[1], input's dimension[1] must be 1 but got 3"
  - select:
      - unstack/bad-axis
      - unstack/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: `axis` must be in the range [-2, 2)"
  - select: beta_entropy/**/wrt:alpha,beta/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: `concentration` parameter must be at least one dimensional"
  - select:
      - gather/**/x:3x4/**
      - gather/derived.near-misses
      - scatter/**/index:0x0x4/**
      - scatter/**/x:3x2/**
      - scatter/derived.near-misses/**/x:0x*/**
      - scatter_add/**/index:0x0x4/**
      - scatter_add/**/x:3x2/**
      - scatter_add/derived.near-misses/**/x:0x*/**
      - scatter_reduce/**/x:5/**/index:2x0/**
      - scatter_reduce/derived.near-misses/**/index:0x0/**
      - searchsorted/derived.near-misses/**/y:3/**
      - take_along_axis/**/x:3x4/**/index:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: `indices` and `arr` must have the same number of dimensions!"
  - select: scatter_reduce/derived.near-misses/**/source:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: `indices` and `values` must have the same number of dimensions!"
  - select:
      - linalg.lu_solve/**/pivots:2x3x4/**
      - linalg.lu_solve/**/x:0x3x4x5/**
      - linalg.lu_solve/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: `lu` shape[-1] must be equal to `lu` shape[-2], but got 5 and 4"
  - select:
      - fft.fftfreq
      - fft.rfftfreq
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: d or n should not be 0."
  - select:
      - rot90/**/axes:0,0/**
      - rot90/**/axes:2,-1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: expected rotation axes to be different, but got axis0 = 0, and axis1 = 0"
  - select: rot90/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: expected total dims >= 2, but got total dims = 1"
  - select: rot90/**/axes:0,/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: expected total rotation axes == 2, but got axes = 1"
  - select: channel_shuffle/**/groups:-1/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: groups must be positive"
  - select:
      - gru/**/bias:0/**
      - gru_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: hidden_size of GRUCell must be greater than 0, but now equals to 0"
  - select:
      - bidirectional_lstm/**/weight_ih:0x*/**
      - lstm/**/bias:0/**
      - lstm_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: hidden_size of LSTMCell must be greater than 0, but now equals to 0"
  - select:
      - rnn/**/bias:0/**
      - rnn_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: hidden_size of SimpleRNNCell must be greater than 0, but now equals to 0"
  - select: linalg.cond/not-a-matrix
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: input should be a matrix or batches of matrices, but the dimension of received input is 1"
  - select:
      - tensor_split/**/sections:0/**
      - tensor_split/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: num_or_indices must be larger than 0."
  - select: linalg.cond/not-square
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: only support p is fro when input is a square matrix or batches of square matrices"
  - select: linalg.cond/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: only support x is nonempty tensor in static graph mode"
  - select: dropout/bad-probability
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: p argument should between 0 and 1"
  - select: embedding/**/weight:3x2/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: padding_idx must be within [-3, 3)"
  - select:
      - nanquantile/**/q:0x*/**
      - quantile/**/q:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: q should be a 0-D tensor or a 1-D tensor"
  - select:
      - bucketize/boundaries-not-flat
      - bucketize/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: sorted_sequence tensor must be 1 dimension, but got dim 2"
  - select:
      - conv_transpose1d/**/x:0x3x3/**
      - conv_transpose2d/**/x:0x3x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: the channel of input must be divisible by groups,received: the channel of input is 3, the shape of input is ..."
  - select: linalg.lu_solve/**/y:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: the rows of `b` must be equal to the rows of `lu`, but got 0 and 2"
  - select: linalg.lstsq/**/x:0x*/**/float32
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ValueError: x with shape (*, M = 0, N) and y with shape (*, M = 3, K) should have same M."
  - select:
      - kl_div/batch-mean/**/x:0/**
      - kl_div/batch-mean/**/x:0x*/**
      - multilabel_margin_loss/**/x:0x0/**
      - multilabel_margin_loss/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "the call is refused before it can be decomposed: ZeroDivisionError: float division by zero"
  - select:
      - istft/**/x:0x3x2/**
      - stft/**/window:4/**
    tier: smoke
    verdict: unsupported
    reason: the check of the window takes its len(), which a graph's value does not have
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
  - select:
      - index_put/**/indices:3+1/**
      - index_put/**/x:3x4x1x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) The 0-th dimension of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [3, 1], input[1]'s ..."
  - select: index_put/**/indices:0x1+3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: (InvalidArgument) The shape of input[0] and input[1] is expected to be equal.But received input[0]'s shape = [2, 1, 1], input[1]'s shape = ..."
  - select:
      - index_put/several-indices/**/values:1/**
      - setitem/masks
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: Index holds the wrong type, it holds [bool],but desires to be [int32] or [int64]"
  - select: batch_norm/**/running_mean:0/**/training:true/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: op 'pd_op.variance' has no grad op, consider enable prim to decompose it."
  - select:
      - kl_div/**/x:1x3=nan/**
      - kl_div/broadcast/x:2x1/target:2x0/float32/wrt:target
      - kl_div/broadcast/x:2x1/target:2x0/reduction:sum/float32/wrt:target
      - kl_div/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: the call is refused before it can be decomposed: ValueError: (InvalidArgument) Input(X) and Input(Target) should in same shape. but received X ..."
  - select: pdist/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: the gradient of x is missing"
