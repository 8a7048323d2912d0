format: 1
backend: paddle:dynamic+static
version: "3.3.1"
covers: the smoke tier
covered:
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
  - select: affine_grid/**/theta:0x3x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: theta's shape is never checked
  - select: all/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-axes/all-axes): an empty list means every axis, as None does"
  - select:
      - allclose/derived.near-misses/**/x:0x0/**
      - allclose/derived.near-misses/**/y:0x0/**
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
  - select:
      - atan2/**/x:2x1/**
      - atan2/**/x:2x1x3x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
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
      - "RuntimeError: PreconditionNotMetError: The Input variable 'input' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
      - "RuntimeError: PreconditionNotMetError: The Input variable 'x' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
    reason: any empty operand is taken for an uninitialised variable, and refused
  - select:
      - batch_norm/**/x:0x2x3/**
      - batch_norm/**/x:2x0x3/**
      - batch_norm/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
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
  - select: bilinear/any-dimension/**/x:2x0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: with no input features the result is computed from unwritten memory, and is not the bias
  - select: binomial_entropy
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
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
    error: "ValueError: InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y"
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
    error: "ValueError: InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y"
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
    error: "ValueError: InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y"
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
  - select: conv_transpose1d/**/weight:*x0/**/wrt:*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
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
  - select:
      - conv_transpose2d/**/weight:3x0x0x2/**
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:*/**
      - conv_transpose2d/**/x:2x0x3x3/**/weight:*x0x*/**
      - conv_transpose2d/empty-filter
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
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
  - select:
      - conv_transpose3d/**/x:0x2x3x3x3/**/wrt:*/**
      - conv_transpose3d/derived.other-forms/x:2x0x3x3x3/weight:0x4x0x2x2/bias:4/float32/wrt:x,weight,bias
      - conv_transpose3d/derived.other-forms/x:2x3x3x3x3/weight:3x0x0x2x2/bias:0/float32/wrt:x,weight,bias
      - conv_transpose3d/empty-filter
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: conv_transpose3d/**/x:2x0x3x3x3/**/padding:6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: cosine_similarity/mismatch/**/x:*x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program gives wrong values with nothing empty too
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
    error: "ValueError: InvalidArgumentError: The input size can not be zero. (at <path>:#)"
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
    error: "ValueError: InvalidArgumentError: The output's size is expected to be greater than #. But received: output's size is #. The output's size is computed by ((input_size + # * padding - (dilation * (filte"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: diag/only-the-offset
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: diagflat/**/offset:*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: dist/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - fft.fft/**/n:4/**
      - fft.fft/given-length/**/x:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.fftn/**/x:0x*/**/s:*/**
      - fft.fftn/**/x:2x0x4/**
      - fft.fftn/padded-from-nothing
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: fft.fftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.hfftn/**/x:0x3/**
      - fft.hfftn/padded-from-nothing/**/x:0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: fft.hfftn/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ifft/**/n:4/**
      - fft.ifft/given-length/**/x:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ifftn/**/x:0x*/**/s:*/**
      - fft.ifftn/**/x:2x0x4/**
      - fft.ifftn/padded-from-nothing
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: fft.ifftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/empty): an axis that is transformed over no points has length 0 in the result"
  - select:
      - fft.ihfft/**/n:4/**
      - fft.ihfft/**/x:0/**
      - fft.ihfft/any-axis/x:0x0/float32/wrt:x
      - fft.ihfft/any-axis/x:2x0/float32/wrt:x
      - fft.ihfft/given-length/**/x:0x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.irfftn/**/x:0x*/**/s:*/**
      - fft.irfftn/**/x:2x0x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.rfft/**/n:4/**
      - fft.rfft/**/x:0/**
      - fft.rfft/any-axis/x:0x0/float32/wrt:x
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
      - fft.rfft/given-length/**/x:0x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.rfftn/**/s:1/**
      - fft.rfftn/**/x:0x0/**
      - fft.rfftn/**/x:2x0x4/**
      - fft.rfftn/all-axes
      - fft.rfftn/one-length/**/x:0x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: flip/**/axis:1,-1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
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
    error: "ValueError: InvalidArgumentError: The Attr(groups) of Op(group_norm) must be less than or equal to the number of channels. But received: groups is [#], channels is [#], the Attr(data_layout) is [NCHW]"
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
    reason: an empty batch ends the process with SIGFPE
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
  - select: instance_norm/**/x:2x0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: interpolate/**/x:0x0x0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: The shape of input(x) should be larger than #, but received shape[#] is #"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select:
      - kl_div/batch-mean/**/x:0/**
      - kl_div/batch-mean/**/x:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program gives wrong values with nothing empty too
  - select:
      - layer_norm/**/x:0x3x0/**
      - layer_norm/**/x:2x0x5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the same mistake is not refused with nothing empty either
  - select:
      - linalg.cond/**/p:-1/**
      - linalg.cond/**/p:-2/**
      - linalg.cond/**/p:-inf/**
      - linalg.cond/**/p:1/**
      - linalg.cond/**/p:2/**
      - linalg.cond/**/p:inf/**
      - linalg.cond/any-order/**/x:*x0x*/**
      - linalg.cond/rectangular
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: the check for an empty matrix sees only -1, and the program then takes the maximum of no singular values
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
  - select:
      - linalg.matrix_norm/**/ord:1/**
      - linalg.matrix_norm/**/ord:2/**
      - linalg.matrix_norm/**/ord:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: "on purpose (largest-magnitude-of-nothing/raises): the norm is defined by a maximum, and raises as a maximum of nothing does"
  - select:
      - linalg.pinv/**/x:*x0/**
      - linalg.pinv/**/x:2x0x4/**
      - linalg.pinv/tolerance
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: the check for an empty matrix sees only -1, and the program then takes the maximum of no singular values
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
      - linalg.solve_triangular/**/y:0x3x0/**
      - linalg.solve_triangular/**/y:0x3x1/**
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
  - select:
      - lp_pool2d/any-dimension/**/x:2x3x0x5/**
      - lp_pool2d/any-dimension/x:0x0x0x0/kernel_size:2x1/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please ch"
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: lstm/**/bias:20/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: an empty batch ends the process with SIGFPE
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
      - matmul/**/x:2x1x2x4/**
      - matmul/**/x:2x1x4x5x6/**
      - matmul/**/y:2x1x4x2/**
      - matmul/**/y:2x1x4x6x7/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: a batch length of -1 is broadcast with 1 to 1, so the inferred shape is wrong for any other batch
  - select: matmul/**/x:0x2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select: max/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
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
  - select: max_pool2d/**/kernel_size:0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (maximum-of-empty-window/zero): such an element is 0"
  - select: max_pool3d/**/kernel_size:0x*/**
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
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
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
  - select: multilabel_margin_loss/**/target:2x0/**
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
  - select: nanquantile/**/q:0/**/keepdims:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call hangs with nothing empty too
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
  - select: nll_loss/ignored-class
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
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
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
  - select: quantile/**/q:0/**/keepdims:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call hangs with nothing empty too
  - select: quantile/derived.other-forms
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a tensor of one level loses its axis in the result, with nothing empty too
  - select: repeat/along-an-axis/**/x:0x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: The length of Input(RepeatsTensor) can't be #."
    reason: "refused on purpose: a tensor of counts must have an entry (the check in repeat_interleave's shape inference)"
  - select: reshape/**/shape:-1x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a length of -1 beside a 0 is accepted, although it could be any length
  - select: reshape/**/x:2x0x4/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (ambiguous-length/zeros-cancel): the -1 is inferred from the lengths that are not 0, on both sides"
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
  - select: scaled_dot_product_attention/shared-batch
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: a batch length of -1 is broadcast with 1 to 1, so the inferred shape is wrong for any other batch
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
      - select_scatter/**/x:0x3/**
      - select_scatter/derived.left-out/**/x:0x3x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the index is not checked against its axis
  - select: select_scatter/**/x:2x0x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with unknown lengths, the source is not checked against a slice of an empty tensor
  - select: select_scatter/**/x:0x0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with unknown lengths, an index of -1 does not write the last slice, with nothing empty too
  - select:
      - setitem/**/key:0:1+.../**
      - setitem/**/x:2x2x1x0/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select:
      - setitem/**/key:0+.../**
      - setitem/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a value that does not fit the selection is accepted when either is empty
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
  - select: slice_scatter/**/axis:1/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The value (#) of the non-singleton dimension does not match the corresponding value (#) in shape for expand_v2 op."
    reason: an empty value for an empty slice fails to broadcast
  - select: softmax_transform/**/x:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Decrease dim should be #, but now received #"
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
  - select: sparse_segment_reduce/**/x:0x*/**/index:8/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty operand returns early, before the indices, their lengths and the rank are checked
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
  - select: squeeze/**/axis:0,-2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an axis that is named twice is not refused with nothing empty either
  - select:
      - squeeze/**/x:0x*/**/float32
      - squeeze/other-length
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the same mistake is not refused with nothing empty either
  - select: squeeze/derived.near-misses/**/x:2x1x0/**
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
      - stft/**/x:0x3/**/wrt:x/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: Attribute(frame_length) of FrameOp should be less equal than sequence length, but got (#) > (#)."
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
  - select:
      - tensor_split/**/axis:*/**/float32
      - tensor_split/invalid/**/x:0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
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
  - select:
      - trapezoid/**/points:3/**
      - trapezoid/spacing
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty input with given points raises that a tensor holds no memory
  - select: trapezoid/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program gives wrong values with nothing empty too
  - select:
      - unflatten/**/x:2x0x20/**
      - unflatten/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a shape that does not multiply to the axis's length is accepted when the tensor is empty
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
  - select:
      - unstack/**/x:0x*/**
      - unstack/any-axis/**/float32
      - unstack/derived.near-misses
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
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
  - select:
      - fold/**/x:0x12/**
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
      - segment_reduce/**/reduce:prod/**
      - segment_reduce/**/x:0x3/**/count:*/**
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
      - channel_shuffle/**/groups:-1/**
      - linalg.lstsq/**/x:3/**
      - linalg.multi_dot/**/xs:2x0+0+0x2/**
      - linalg.multi_dot/scalar-operand
      - linalg.ormqr/derived.near-misses
      - poisson_kl/**/x:2x0x2/**
      - poisson_kl/derived.near-misses/**/x:2x0/**
      - trapezoid/**/x:2x0/**/points:0/**
      - trapezoid/derived.near-misses/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: interpolate/**/x:0x*/**/size:*x0/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: Each dimension size given in out_shape must be greater than 0."
  - select:
      - tensordot/derived.other-forms/**/x:*x0x*/**
      - tensordot/listed-axes/**/x:0x3x4/**
      - tensordot/two-axes/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: Each dimension value of 'shape' in reshape must not be negative except one unknown dimension. But received ..."
  - select:
      - bidirectional_lstm/**/x:2x3x0/**
      - gru_cell/**/h:2x4/**
      - lstm_cell/**/weight_ih:16x0/**
      - rnn_cell/**/h:2x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: Expected every dim's size to be larger than or equal to 0, but the size of the 1-th dim is -1"
  - select:
      - inner/**/x:0/**
      - inner/**/x:0x0/**
      - inner/**/x:2x0/**
      - inner/**/y:0/**
      - inner/derived.near-misses
      - inner/derived.other-forms
      - isin/**/x:0x0/**
      - linalg.householder_product/any-dimension/**/x:*x0/**
      - linalg.ormqr/**/x:0x0x0/**
      - masked_scatter/any-dimension/**/x:0x0/**
      - signbit/**/x:0x0/**
      - take/**/index:0x0/**
      - tensordot/derived.other-forms/**/y:3x4x0/**
      - tensordot/no-axes
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: Only one dimension value of 'shape' in reshape can be -1. But received shape[1] is also -1."
  - select:
      - cross_entropy/weighted-images
      - unflatten/**/x:2x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: Only one dimension value of 'shape' in reshape can be -1. But received shape[2] is also -1."
  - select: linalg.cholesky/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: Shape must have at least 2 dimensions and last two dimensions must be equal."
  - select: linalg.ormqr/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The column dimension of x and the row dimension of y should be the same"
  - select:
      - tensordot/**/y:0x*/**/float32
      - tensordot/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The dimensional size for 'x' and 'y' in tensordot should match each other, but 'x' has size -1 in dim 1 ..."
  - select: linalg.householder_product/**/x:2x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The input x must have the same batch dimensions with input tau."
  - select: chunk/uneven
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The input's size along the split dimension must be evenly divisible by Attr(num_or_sections). But 2 is not ..."
  - select:
      - fold/**/x:0x12x20/**
      - fold/**/x:2x0x20/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The number of elements must greater or equal than zero."
  - select: linalg.householder_product/**/x:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The rows of input x must be greater than or equal to the columns of input x."
  - select:
      - prelu/**/x:0x0/**/weight:3/**
      - prelu/**/x:2x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The weight size should be equal to x input channel in prelu() when weight shape is not [1]."
  - select:
      - cdist/**/x:*x0/**/y:4x3/**
      - cdist/**/y:0x0/**
      - cdist/**/y:4x0x2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: The x and y must have same last dimension, But received Input x's last dimension is -1, Input y's last ..."
  - select: tensor_split/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: AssertionError: len(num_or_sections) must not be more than input.shape[dim]."
  - select:
      - getitem/**/x:3x0/**
      - setitem/**/x:3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: IndexError: The shape of boolean index 2 did not match indexed tensor -1 along axis 0"
  - select: inner/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: IndexError: list index out of range"
  - select: multiplex/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: (PreconditionNotMet) All the candidate tensors must have the same size."
  - select:
      - allclose/**/x:2x0x2/**
      - allclose/**/y:2x0x2/**
      - isclose/**/x:2x0x2/**
      - isclose/**/y:2x0x2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: (PreconditionNotMet) Input(Input) and Input(Other) must have the same dimension size."
  - select: dot/mismatched-vectors
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: (PreconditionNotMet) ShapeError: The shape of input tensor X: [-1] should be exactly the same with input ..."
  - select: linalg.solve_triangular/**/y:3x2x1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: (PreconditionNotMet) The size of tensor x (-1) must match the size of tensor y (3) at non-singleton dimension 0."
  - select:
      - cholesky_solve/**/x:0x2x1/**
      - cholesky_solve/**/x:3x0x4/**
      - cholesky_solve/**/x:3x2x1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: (PreconditionNotMet) The size of tensor x (3) must match the size of tensor y (-1) at non-singleton dimension 0."
  - select:
      - scatter/**/x:3x0/**
      - scatter/derived.near-misses/**/index:0x4/**
      - scatter_add/**/x:3x0/**
      - scatter_add/derived.near-misses/**/index:0x4/**
      - scatter_reduce/**/source:0x4x3/**
      - scatter_reduce/**/x:3x0/**/index:1x2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: RuntimeError: Size does not match at dimension 1 expected index paddle.Size([1, 2]) to be smaller than self paddle.Size([3, ..."
  - select:
      - scaled_dot_product_attention/**/key:2x3x6x0/**/wrt:query,key,value/**
      - scaled_dot_product_attention/**/query:*x0/**/key:0x*/**
      - scaled_dot_product_attention/**/query:1x2x3x0/**
      - scaled_dot_product_attention/derived.near-misses/**/key:0x4x2/**
      - scaled_dot_product_attention/equal-widths
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: (InvalidType) Check data type error for op: softmax, input: x, x.dtype: complex128, and expected_dtype: bfloat16, ..."
  - select: cov/weighted
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: bool(Tensor) is not supported in static graph mode. Because it's value is not available during the static mode."
  - select:
      - linalg.householder_product/**/tau:0/**
      - linalg.ormqr/any-dimension/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: num_rows should be a non-negative int."
  - select:
      - istft/**/x:0x3x2/**
      - stft/**/window:4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TypeError: object of type 'paddle.base.libpaddle.pir.Value' has no len()"
  - select:
      - interpolate/**/x:2x0x4/**
      - interpolate/derived.other-forms/**/size:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: 'NEAREST' only support 4-D or 5-D tensor."
  - select: stft/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Attribute(frame_length) of FrameOp should be less equal than sequence length, but got (4) > (3)."
  - select: cosine_similarity/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = ..."
  - select:
      - pixel_unshuffle/**/x:*x0/**
      - pixel_unshuffle/**/x:2x3x0x10/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Downscale factor[2] should divide both height[8] and width[-1]"
  - select:
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/**/x:3x0x4/**
      - linalg.lstsq/**/x:3x3x0/**
      - linalg.lstsq/**/x:3x3x4/**
      - linalg.lstsq/**/y:1x3x5/**
      - linalg.lstsq/other-shapes
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Expects input tensor x and y to have the same batch dimension, but got x's batch dimension ..."
  - select: prelu/**/weight:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) For mode 'all', size of weight Alpha must be one. But received alpha's size: -1."
  - select: argwhere/no-axes
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Input(Condition) should have number of dimension at least 1"
  - select:
      - kl_div/**/x:2x0/**/target:2/**
      - kl_div/**/x:scalar/**
      - kl_div/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Input(X) rank and Input(Target) rank should be same, but received X rank(1) != Target rank(0)"
  - select:
      - linalg.cross/**/x:0/**
      - linalg.cross/derived.left-out
      - linalg.cross/invalid/**/x:3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Input(X/Y).dims()[dim] should be equal to 3.But received Input(X/Y).dims()[dim] = -1."
  - select:
      - smooth_l1_loss/**/x:2x0/**/target:2/**
      - smooth_l1_loss/**/x:scalar/**
      - smooth_l1_loss/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Input(input) rank and Input(label) rank should be same, but received input rank(1) != label ..."
  - select: nll_loss/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Only one dimension value of 'shape' in ReshapeOp can be -1. But received shape = [-1, 3, 1, ..."
  - select: instance_norm/**/x:0x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) ShapeError: the shape of bias must equal to [-1]But received: the shape of bias is [3]"
  - select: instance_norm/**/x:2x3x4/**/weight:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) ShapeError: the shape of scale must equal to [3]But received: the shape of scale is [-1]"
  - select:
      - sparse_segment_reduce/**/index:7/**
      - sparse_segment_reduce/derived.near-misses/**/x:2x3/**
      - sparse_segment_reduce/derived.near-misses/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) Src_index and Dst_index should have the same shape."
  - select: roi_align/derived.other-forms/**/output_size:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The 'pooled_height' attribute in RoiAlignOp is invalid. The height must be greater than 0. But ..."
  - select: roi_align/derived.other-forms/**/x:2x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The 'pooled_width' attribute in RoiAlignOp is invalid. The width must be greater than 0. But ..."
  - select: bincount/**/x:2/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The 'shape' of Input(Weights) must be equal to the 'shape' of Input(X).But received: the ..."
  - select:
      - linalg.cross/**/y:2x3/**
      - linalg.cross/broadcast
      - linalg.cross/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The 'shape' of Input(X) should be equal to the 'shape' of Input(Y). But received ..."
  - select: index_add/**/x:0x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The add_value parameter does not supported broadcast, so input_dim[i](3) must be equal to ..."
  - select:
      - max_unpool1d/derived.near-misses/**/x:*x0/**
      - max_unpool1d/derived.near-misses/**/x:*x0x*/**
      - max_unpool2d/derived.near-misses/**/x:*x0/**
      - max_unpool2d/derived.near-misses/**/x:*x0x*/**
      - max_unpool3d/derived.near-misses/**/x:*x0/**
      - max_unpool3d/derived.near-misses/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The dimensions of Input(X) must equal to be the dimensions of Input(Indices), but received ..."
  - select:
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The element of 'paddings' should >= 0, but received -1 for index 2."
  - select:
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve_triangular/**/x:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The inner-most 2 dimensions of Input(X) all should be square matrices But received X's ..."
  - select: linalg.eig/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The input matrix must be a square matrix, but receive a matrix with -1 rows and 2 columns"
  - select:
      - channel_shuffle/**/x:0x0x0x0/**
      - channel_shuffle/**/x:0x7x4x5/**
      - channel_shuffle/**/x:2x7x0x5/**
      - channel_shuffle/**/x:2x7x4x0/**
      - channel_shuffle/any-dimension/x:2x0x4x5/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The number of groups to divide channels in [2] should divide the number of channel [-1]"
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
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The number of input channels should be equal to filter channels for Op(conv_transpose). But ..."
  - select: affine_grid/**/theta:2x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The second dimension of input 'theta' in AffineGridOp should be >= 2. But received second ..."
  - select:
      - bilinear/**/weight:0x0x4/**
      - bilinear/**/weight:4x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The second dimension of input(Bias) must be equal to the first dimension of the input(Weight)."
  - select:
      - bilinear/derived.near-misses/**/weight:5x0x4/**
      - bilinear/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The second dimension of input(X) must be equal to the second dimension of the input(Weight)."
  - select:
      - bilinear/**/weight:4x2x0/**
      - bilinear/**/y:*x0/**/weight:5x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The second dimension of input(Y) must be equal to the third dimension of the input(Weight)."
  - select:
      - linalg.matrix_power/**/wrt:x/**
      - linalg.matrix_power/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The size of Input(X) should greater than or equal to 0."
  - select:
      - view_as_complex/**/x:0/**
      - view_as_complex/**/x:0x0/**
      - view_as_complex/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The size of the last dimension of input(X)does not equals 2.Expected the size of last ..."
  - select:
      - pixel_shuffle/**/x:2x0x4x5/**
      - pixel_shuffle/any-dimension/x:0x0x0x0/upscale_factor:2/float32/wrt:x
      - pixel_shuffle/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The square of upscale_factor[4] should divide the number of channel[-1]"
  - select: affine_grid/**/theta:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The third dimension of input 'theta' in AffineGridOp should be >= 3. But received third ..."
  - select:
      - ctc_loss/**/x:2x3x0/**
      - ctc_loss/any-dimension/**/target:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) The value of Attr(blank) should be in interval [0, 0), but received"
  - select:
      - mv/derived.near-misses/**/x:0x0/**
      - mv/mismatched-vector/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) X's second dimension is expected to be equal to Vec's first dimension, but received X'shape = ..."
  - select: linalg.matrix_rank/hermitian-not-square/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) if hermitian == true, matrix should be n*n"
  - select:
      - cholesky_solve/**/x:0x2/**
      - cholesky_solve/**/y:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) input Matrix Y should be square matrix,But Got last shape of -1 x 2"
  - select:
      - repeat/**/repeats:0/**/axis:*/**/wrt:x/**
      - repeat/**/x:*x0/**/repeats:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) repeats should be larger than zero"
  - select:
      - topk/**/x:0x*/**/k:0/**
      - topk/derived.other-forms/**/k:0/**
      - topk/other-ranks/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) the attribute of k in the topk must >= 1 or be a Tensor, but received 0 ."
  - select: cholesky_solve/**/x:0x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) the first dim of Matrix X must be equal to the first dim of Matrix Y,But Got 3 and -1"
  - select: linalg.multi_dot/**/xs:2x0+3x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) the input matrix does not meet the multiplication requirements."
  - select: lp_pool2d/**/kernel_size:6x7/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: (InvalidArgument) the output size must be greater than or equal to 0. But received: output_size = -1 due to the ..."
  - select:
      - block_diag/**/wrt:xs_0,xs_1/**
      - block_diag/**/xs:2x2+0x0+1x2/**
      - gcd/**/x:0x0/**
      - gcd/**/y:0x0/**
      - gcd/rank-4
      - gcd/same-shape
      - lcm/**/x:0x0/**
      - lcm/**/y:0x0/**
      - lcm/rank-4
      - lcm/same-shape
      - linalg.householder_product/**/x:0x3x3/**
      - linalg.matrix_exp/any-dimension
      - linalg.ormqr/any-dimension/**/x:0x3x3/**
      - multilabel_margin_loss/**/x:0x*/**
      - multilabel_margin_loss/**/x:2x0/**
      - pdist/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: All elements in ``shape`` must be positive when it's a list or tuple"
  - select: interpolate/scaled
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Attr(scale) should be greater than zero."
  - select: nll_loss/**/x:*x0/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Expected 1 or more classes (got num classes-1)"
  - select:
      - local_response_norm/**/x:*x0/**
      - local_response_norm/**/x:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Expected every dim's size to be larger than 0, but the size of the 2-th dim is -1"
  - select:
      - baddbmm/**/input:*x0x*/**/y:0x5x4/**
      - baddbmm/derived.near-misses/**/input:*x0x*/**/y:2x5x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: If input's dimension[1] is not equal to x's dimension[1], input's dimension[1] must be 1. But received input's ..."
  - select: baddbmm/derived.near-misses/**/input:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: If input's dimension[2] is not equal to y's dimension[2], input's dimension[2] must be 1. But received input's ..."
  - select: poisson_kl/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: KL divergence of two poisson distributions should share the same `batch_shape`."
  - select: linalg.matrix_exp/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: Last 2 dimensions of the tensor must be square"
  - select: addmm/**/input:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The dimension of input should be 2 or 1 but receive input's shape: paddle.Size([])"
  - select: baddbmm/**/alpha:0.5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The dimension of input should be 3 or 2 but received input's shape: paddle.Size([])"
  - select: addmm/derived.near-misses/**/x:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The input Variable x's width must be equal with Variable y' height. But received x's shape = paddle.Size([2, ..."
  - select: baddbmm/**/y:0x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The input Variable x's width must be equal with Variable y's height. But received x's shape = paddle.Size([-1, ..."
  - select:
      - linalg.eigh/derived.near-misses
      - linalg.eigvalsh/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The input matrix must be batches of square matrices. But received x's dimension: [-1, -1, 2]"
  - select: addmm/mismatched/**/input:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The input's shape: paddle.Size([-1]) is not broadcastable with [x.shape[0], y.shape[1]]: [2,3]"
  - select: multi_margin_loss/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The label's shape[0] should be equal to input's shape[0], but received input's shape[0] -1 and label's shape[0]:2."
  - select: linalg.eigvals/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The last two dimensions of Input(x) should be equal, but received x's shape = [-1, -1, 2]"
  - select: cov/mismatch/**/aweights:*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The number of Input(aweights) should equal to x's dim[1]: -1, but received size of Input(aweights) is 2."
  - select: cov/**/fweights:0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The number of Input(fweights) should equal to x's dim[1]: 3, but received size of Input(fweights) is -1."
  - select: chunk/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: The value of 'chunks' must be greater than 0 and less than or equal to the size of the dimension specified by ..."
  - select:
      - addmm/derived.near-misses/**/input:0x0/**
      - addmm/mismatched/**/y:4x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: When y's dimension[1] is not equal with input's dimension[1], input's dimension[1] must be 1 but got 3"
  - select:
      - gru/**/bias:0/**
      - gru_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: hidden_size of GRUCell must be greater than 0, but now equals to -1"
  - select:
      - bidirectional_lstm/**/x:0x0x0/**
      - bidirectional_lstm/**/x:2x3x4/**
      - lstm/**/bias:0/**
      - lstm_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: hidden_size of LSTMCell must be greater than 0, but now equals to -1"
  - select:
      - rnn/**/bias:0/**
      - rnn_cell/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: hidden_size of SimpleRNNCell must be greater than 0, but now equals to -1"
  - select:
      - isin/**/x:0/**
      - isin/**/x:2x0/**
      - isin/**/x:2x0x1x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: math domain error"
  - select: embedding/**/weight:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: padding_idx must be within [--1, -1)"
  - select: linalg.lu_solve/**/y:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: the rows of `b` must be equal to the rows of `lu`, but got -1 and 2"
  - select: linalg.lstsq/**/x:0x*/**/float32
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: ValueError: x with shape (*, M = -1, N) and y with shape (*, M = 3, K) should have same M."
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
      - deform_conv2d/**/weight:0x2x2x2/**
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
      - nms/**/limit:0/**
      - one_hot/**/num_classes:0/**
      - ones
      - repeat/**/x:2x3/**/repeats:0/**
      - reshape/any-dimension
      - reshape/derived.near-misses
      - roi_align/**/boxes:3x4/**
      - scatter_nd/**/shape:0x*/**/wrt:updates/**
      - scatter_nd/**/shape:0x4x3/**
      - scatter_nd/**/shape:4x0/**
      - segment_reduce/**/count:0/**
      - setitem/**/x:0x3/**/value:0x*/**
      - setitem/**/x:2/**
      - setitem/derived.other-forms/**/x:3x4/**
      - setitem/slice
      - slice_scatter/nothing-replaced
      - sparse_segment_reduce/**/count:0/**
      - split/**/sizes:0,0/**
      - split/other-axes/**/x:2x0x4/**
      - stack/no-tensors
      - tile/**/x:2x3/**
      - tile/**/x:scalar/**
      - topk/**/x:2x4/**
      - unflatten/**/axis:0/**
      - unflatten/**/shape:0x0/**
      - unflatten/**/x:2x3/**
      - unfold_image/**/kernel_size:6x0/**
      - vstack/no-tensors
      - zeros
    tier: smoke
    verdict: unsupported
    reason: no valid call with the same parameters has nothing empty, so the zero would be a constant of the program
  - select: clip/**/min:*/**
    except: clip/scalar-bounds
    tier: smoke
    verdict: unsupported
    reason: paddle.clip takes one number for each bound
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
      - gru/**/weight_hh:15x5/**/wrt:x,h,weight_ih,weight_hh/**
      - lstm/**/weight_hh:20x5/**/wrt:x,h,c,weight_ih,weight_hh/**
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
      - max_unpool1d/any-dimension/**/index:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
      - max_unpool2d/any-dimension/**/x:2x3x4x0/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
      - max_unpool3d/any-dimension/**/x:2x3x4x1x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
  - select:
      - allclose/mismatched
      - isclose/mismatched
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: RuntimeError: PreconditionNotMetError: The value at dim 0 of Input(Input) is not equal to the Input(Other): 1 != 2."
  - select: istft/**/x:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: All elements of the input 'repeat_times' for tile op must be positive integers, but the value received is -1."
  - select:
      - kl_div/**/target:1x3/**
      - kl_div/**/x:1x3=nan/**
      - kl_div/**/x:2x1/**
      - kl_div/derived.other-forms
      - kl_div/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: Input(X) and Input(Target) should in same shape. but received X dimension[0](2) != Target dimension[0](1)"
  - select: tensordot/all-axes
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: The 'shape' in ReshapeOp is invalid. The input tensor X'size must be equal to the capacity of 'shape'. But received ..."
  - select:
      - smooth_l1_loss/**/target:1x3/**
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/**/x:2x1/**
      - smooth_l1_loss/derived.other-forms
      - smooth_l1_loss/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: The Input(input) and Input(label) should have the same shape, but received input shape [2, 3] != label shape [1, 3]"
  - select:
      - atan2/**/x:scalar/**
      - atan2/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: The expanded size (-1) for non-existing dimensions must be positive for expand_v2 op."
  - select: repeat/invalid/**/counts:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: The length of Input(RepeatsTensor) must be the same as length of Input(X) in axis. But received: [1], required: [3]."
  - select: take_along_axis/broadcast
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: The value (2) of the non-singleton dimension does not match the corresponding value (1) in shape for expand_v2 op."
  - select: max_unpool3d/**/x:0x0x0x1x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: index should less than output tensor depth * output tensor height * output tensor width. Expected 12 < 4, but got 12 ..."
  - select: max_unpool2d/**/x:0x0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: InvalidArgumentError: index should less than output tensor height * output tensor width. Expected 14 < 4, but got 14 >= 4. Please check ..."
  - select: linalg.cholesky/**/x:2x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: AssertionError: Shape must have at least 2 dimensions and last two dimensions must be equal."
  - select: tensordot/derived.left-out/**/y:4x2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: AssertionError: The dimensional size for 'x' and 'y' in tensordot should match each other, but 'x' ..."
  - select:
      - fold/**/x:*x0x*/**/float32
      - fold/**/x:0x18x20/**
      - fold/mismatch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: AssertionError: The number of elements must greater or equal than zero."
  - select: prelu/**/weight:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: AssertionError: The weight size should be equal to x input channel in prelu() when weight shape is ..."
  - select: cdist/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: AssertionError: The x and y must have same last dimension, But received Input x's last dimension is ..."
  - select: linalg.solve_triangular/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: RuntimeError: (PreconditionNotMet) The size of tensor x (-1) must match the size of tensor y (2) at ..."
  - select: searchsorted/derived.near-misses/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: RuntimeError: (Unavailable) The dimensions of sorted_sequence tensor ( -1, 3 ) and values tensor ( ..."
  - select:
      - scatter/**/index:0x0x4/**
      - scatter_add/**/index:0x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: RuntimeError: Size does not match at dimension 0 expected index paddle.Size([2, 4]) to be smaller ..."
  - select: scatter_reduce/derived.near-misses/**/index:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: RuntimeError: Size does not match at dimension 0 expected index paddle.Size([2]) to be smaller than ..."
  - select: interpolate/derived.near-misses/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: 'NEAREST' only support 4-D or 5-D tensor."
  - select: pixel_unshuffle/**/x:2x3x0x5/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) Downscale factor[2] should divide both height[-1] and width[4]"
  - select: bincount/**/weights:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) The 'shape' of Input(Weights) must be equal to the 'shape' of ..."
  - select: linalg.eig/**/x:2x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) The input matrix must be a square matrix, but receive a matrix with -1 ..."
  - select: affine_grid/**/theta:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) The second dimension of input 'theta' in AffineGridOp should be >= 2. ..."
  - select: bilinear/**/bias:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) The second dimension of input(Bias) must be equal to the first ..."
  - select: histogram/derived.near-misses/**/weights:*/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) The shape of weight should be equal to the shape of input.But received ..."
  - select: linalg.matrix_power/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) The size of Input(X) should greater than or equal to 0."
  - select:
      - scatter_nd/**/index:0x0x1/**
      - scatter_nd/**/index:0x3/**
      - scatter_nd/derived.near-misses/**/updates:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) Updates has wrong shape. The dimensions of Updates and Input(Updates) ..."
  - select: mv/**/y:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) X's second dimension is expected to be equal to Vec's first dimension, ..."
  - select: cholesky_solve/**/x:scalar/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: (InvalidArgument) the first dim of Matrix X must be equal to the first dim of Matrix ..."
  - select:
      - block_diag/**/xs:0x0+2x2x2/**
      - block_diag/derived.near-misses
      - linalg.matrix_exp/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: All elements in ``shape`` must be positive when it's a list or tuple"
  - select: linalg.matrix_exp/**/x:2x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: Last 2 dimensions of the tensor must be square"
  - select: addmm/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: The input Variable x's width must be equal with Variable y' height. But received x's ..."
  - select:
      - linalg.eigh/**/x:2x0x1/**
      - linalg.eigvalsh/**/x:2x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: The input matrix must be batches of square matrices. But received x's dimension: [2, -1, 3]"
  - select: linalg.eigvals/**/x:2x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: The last two dimensions of Input(x) should be equal, but received x's shape = [2, -1, 3]"
  - select: linalg.lu_solve/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: ValueError: `pivots` shape[-1] must be equal to `lu` shape[-1], but got 2 and -1"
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
