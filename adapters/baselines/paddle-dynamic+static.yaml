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
  - select: all/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
      - atan2/broadcast-high-rank
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: avg_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-extent/nan-average: The average of a window over an empty input is NaN, even where its padding counts."
  - select: avg_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows spatial-no-extent/nan-average: The average of a window over an empty input is NaN, even where its padding counts."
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
    error: "ValueError: InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select:
      - conv1d/**/x:*x0/**/weight:0x*/**
      - conv1d/**/x:2x3x4/**
      - conv1d/derived.other-forms/**/x:2x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv1d/**/x:0x3x3/**/weight:0x3x2/**
      - conv1d/batch-and-channels/**/bias:0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "follows spatial-no-channels/refused: The call raises."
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
    error: "ValueError: InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y"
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv2d/batch-and-channels/**/bias:0/**
      - conv2d/derived.other-forms/**/x:0x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "follows spatial-no-channels/refused: The call raises."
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
    error: "ValueError: InvalidArgumentError: Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y"
    reason: with no input channels the result has no output channels, so adding the bias raises
  - select:
      - conv3d/batch-and-channels/**/bias:0/**
      - conv3d/derived.other-forms/**/x:0x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select: conv3d/derived.other-forms/**/bias:0/**
    except: conv3d/**/x:0x3x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the size of filter at axis # should be greater than #"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv_transpose1d/**/padding:4/**
      - conv_transpose1d/**/x:*x0/**/weight:2x0x1/**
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
    reason: "follows spatial-no-extent/refused: The call raises."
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
  - select:
      - conv_transpose2d/**/weight:0x4x0x2/**
      - conv_transpose2d/**/weight:2x0x0x1/**
      - conv_transpose2d/**/weight:2x3x0x2/**/wrt:*/**
      - conv_transpose2d/**/weight:2x3x2x0/**/wrt:*/**
      - conv_transpose2d/**/weight:3x0x0x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: conv_transpose2d/stride-past-filter/**/x:2x2x2x0/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
    reason: "follows spatial-no-extent/refused: The call raises."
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select: cosine_similarity/mismatch/**/x:*x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program gives wrong values with nothing empty too
  - select: count_nonzero/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
  - select: ctc_loss/**/target:0x3x5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: operands that do not fit each other segfault when one is empty
  - select:
      - ctc_loss/**/x:2x3x4/**/target:0x5/**
      - ctc_loss/any-dimension/**/x:2x3x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select:
      - ctc_loss/**/x:0x3x4/**
      - ctc_loss/**/x:2x0x4/**/input_lengths:0/**
      - ctc_loss/derived.other-forms
      - ctc_loss/no-steps
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: The input size can not be zero. (at <path>:#)"
    reason: "follows ctc-no-scores/refused: The call raises."
  - select: diag/only-the-offset
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - dist/derived.near-misses
      - dist/mismatch
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: shapes that do not broadcast are accepted when a tensor is empty
  - select:
      - fft.fft/**/n:5/**
      - fft.fft/**/x:2x0/**/n:4/**
      - fft.fft/padded-from-nothing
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
    reason: "follows no-points/empty: An axis that is transformed over no points has length 0 in the result."
  - select:
      - fft.fftn/**/x:*x0x*/**
      - fft.fftn/**/x:0x3/**/s:*/**
      - fft.fftn/padded-from-nothing
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: fft.fftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-points/empty: An axis that is transformed over no points has length 0 in the result."
  - select:
      - fft.ifft/**/n:5/**
      - fft.ifft/**/x:2x0/**/n:4/**
      - fft.ifft/padded-from-nothing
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
    reason: "follows no-points/empty: An axis that is transformed over no points has length 0 in the result."
  - select:
      - fft.ifftn/**/x:*x0x*/**
      - fft.ifftn/**/x:0x3/**/s:*/**
      - fft.ifftn/padded-from-nothing
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: fft.ifftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-points/empty: An axis that is transformed over no points has length 0 in the result."
  - select:
      - fft.ihfft/**/n:5/**
      - fft.ihfft/**/x:0/**
      - fft.ihfft/any-axis/x:0x0/float32/wrt:x
      - fft.ihfft/any-axis/x:2x0/float32/wrt:x
      - fft.ihfft/given-length/**/x:2x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.irfftn/**/x:*x0x*/**
      - fft.irfftn/**/x:0x*/**/axes:0,1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.rfft/**/n:5/**
      - fft.rfft/**/x:0/**
      - fft.rfft/any-axis/x:0x0/float32/wrt:x
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
      - fft.rfft/given-length/**/x:2x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select:
      - fft.rfftn/**/s:4/**
      - fft.rfftn/**/x:0x0/**
      - fft.rfftn/**/x:2x0x4/**
      - fft.rfftn/all-axes
      - fft.rfftn/one-length/**/x:2x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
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
    error: "ValueError: InvalidArgumentError: The Attr(groups) of Op(group_norm) must be less than or equal to the number of channels. But received: groups is [#], channels is [#], the Attr(data_layout) is [NCHW]"
    reason: "follows groups-of-no-channels/refused: The call raises, since there are more groups than channels."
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
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - kl_div/batch-mean/**/x:0/**
      - kl_div/batch-mean/**/x:0x*/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program gives wrong values with nothing empty too
  - select:
      - layer_norm/**/x:0x3x0/**
      - layer_norm/**/x:2x0/**
      - layer_norm/**/x:2x0x5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the same mistake is not refused with nothing empty either
  - select:
      - linalg.cond/**/x:*x0/**
      - linalg.cond/rectangular
    except:
      - linalg.cond/**/p:fro/**
      - linalg.cond/**/p:nuc/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: the check for an empty matrix sees only -1, and the program then takes the maximum of no singular values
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
  - select:
      - linalg.matrix_norm/**/ord:2/**
      - linalg.matrix_norm/**/ord:inf/**
      - linalg.matrix_norm/**/x:*x0/**/ord:1/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: "follows largest-magnitude-of-nothing/raises: The norm is defined by a maximum, and raises as a maximum of nothing does."
  - select:
      - linalg.pinv/**/x:*x0/**
      - linalg.pinv/**/x:0x3/**/wrt:x/**
      - linalg.pinv/**/x:2x0x4/**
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
  - select: linalg.solve/mismatched/**/y:2x3/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: a 0x0 matrix is accepted with right-hand sides that have rows, and the result is never written
  - select: linalg.solve/**/y:1x0x2x0/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: a batch length of -1 is broadcast with 1 to 1, so the inferred shape is wrong for any other batch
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
  - select: linalg.solve/**/y:1x3x2x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inferred shape does not broadcast the batches, with nothing empty too
  - select:
      - linalg.solve_triangular/**/x:0x0/**/float32
      - linalg.solve_triangular/**/y:0x3x1/**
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
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select: logsumexp/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - lp_pool2d/any-dimension/**/x:2x3x0x5/**
      - lp_pool2d/any-dimension/x:0x0x0x0/kernel_size:2x1/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: the output size must be greater than or equal to #. But received: output_size = # due to the settings of input_size(#), padding(#), k_size(#) and stride(#). Please ch"
    reason: "follows spatial-no-extent/refused: The call raises."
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
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - max_pool1d/**/x:0x2x4/**
      - max_pool1d/derived.near-misses/**/kernel_size:0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows maximum-of-empty-window/zero: Such an element is 0."
  - select:
      - max_pool2d/**/x:0x2x4x4/**
      - max_pool2d/derived.near-misses/**/kernel_size:0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows maximum-of-empty-window/zero: Such an element is 0."
  - select:
      - max_pool3d/**/x:0x2x4x4x4/**
      - max_pool3d/derived.near-misses/**/kernel_size:0x*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool3d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows maximum-of-empty-window/zero: Such an element is 0."
  - select: mean/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select: min/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: Cannot perform reduction along an axis (#) that has a size of #."
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - nll_loss/**/x:0x3/**/weight:3/**
      - nll_loss/any-dimension/x:0x3/target:0/float32/wrt:x
      - nll_loss/ignored-class
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows weighted-mean-of-nothing/zero: The sum is not divided when the weights add up to 0, as when every target is ignored, so the mean is 0."
  - select: nms/**/boxes:0x4/**/scores:3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: scores that do not fit the boxes are accepted when there is no box
  - select: nms/**/boxes:3x4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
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
  - select: prod/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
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
  - select: repeat/**/counts:2x1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an operand of the wrong rank is not refused with nothing empty either
  - select: repeat/along-an-axis/**/counts:0/**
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
  - select:
      - reshape/**/x:0x3/**/shape:0x-1/**
      - reshape/**/x:2x0x4/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows ambiguous-length/zeros-cancel: The -1 is inferred from the lengths that are not 0, on both sides."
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
      - segment_reduce/**/reduce:min/**
      - segment_reduce/any-dimension/x:0x0/ids:0/float32/wrt:x
      - segment_reduce/any-dimension/x:0x3/ids:0/float32/wrt:x
      - segment_reduce/any-dimension/x:0x3/ids:0/reduce:max/float32/wrt:x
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
      - setitem/**/x:0x6/**
      - setitem/**/x:2x2x1x0/**
      - setitem/**/x:4x0/**/value:scalar/**
      - setitem/derived.other-forms/**/value:3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select:
      - setitem/**/key:0+.../**
      - setitem/**/value:2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a value that does not fit the selection is accepted when either is empty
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
    reason: "follows squeeze-length/axis-stays: An axis of another length stays as it is."
  - select: std/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - stft/any-dimension/**/x:*x0/**/wrt:x/**
      - stft/derived.other-forms/x:0x3/n:4/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: Attribute(frame_length) of FrameOp should be less equal than sequence length, but got (#) > (#)."
    reason: the check of the signal's length sees only -1, so the refusal comes from the framing op
  - select:
      - stft/any-dimension/x:0/n:4/float32/wrt:x
      - stft/derived.near-misses/**/x:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the program infers or gives a wrong shape with nothing empty too
  - select: sum/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/**/index:4x3/**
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
    reason: "follows contracted-one/broadcast: The 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros."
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
  - select: trapezoid/**/x:2x0/**/axis:1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the executor gives another shape than the inferred one, for one sample too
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
  - select: unflatten/**/x:0x6/**/axis:1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the same mistake is not refused with nothing empty either
  - select: unflatten/**/shape:0x-1/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows ambiguous-length/zeros-cancel: The -1 is inferred from the lengths that are not 0, on both sides."
  - select:
      - unfold_image/**/kernel_size:6x7/**
      - unfold_image/any-dimension/x:0x0x0x0/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x0x5/kernel_size:2x3/float32/wrt:x
      - unfold_image/any-dimension/x:2x3x4x0/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: InvalidArgumentError: The sliding blocks calculated from input spatial size (#), kernel_sizes (#), strides (#), dilations (#), is (#), which should be a positive integer."
    reason: "follows spatial-no-extent/refused: The call raises."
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
  - select:
      - unstack/**/x:0x*/**/float32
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
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - vecdot/**/y:2x1/**
      - vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "follows contracted-one/broadcast: The 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros."
  - select:
      - allclose/**/x:2/**
      - allclose/mismatched/**/x:0/**
      - isclose/**/x:2/**
      - isclose/mismatched/**/x:0/**
      - kl_div/**/target:1x3/**
      - kl_div/**/target:2x3/**
      - kl_div/**/x:1x3=nan/**
      - kl_div/**/x:2x1/**
      - kl_div/**/x:2x3/**
      - kl_div/derived.other-forms
      - smooth_l1_loss/**/target:1x3/**
      - smooth_l1_loss/**/target:2x3/**
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/**/x:2x1/**
      - smooth_l1_loss/**/x:2x3/**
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
  - select: nms/**/limit:3/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's nms heeds top_k only if the boxes have categories
  - select:
      - lp_pool2d/derived.other-forms/**/x:0x3x4/**
      - lp_pool2d/derived.other-forms/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: Paddle's ops on patches take a batch, not a single image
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
  - select:
      - fold/**/x:0x12/**
      - unfold_image/unbatched
    tier: smoke
    verdict: unsupported
    reason: Paddle's unfold and fold take a batch, not a single image
  - select: asarray/**/source:*/**
    tier: smoke
    verdict: unsupported
    reason: a graph's value has no NumPy array or list to start from
  - select: repeat/invalid/**/counts:0/**
    tier: smoke
    verdict: unsupported
    reason: a tensor of counts needs an entry for each element
  - select: clip/**/wrt:x,max/**
    tier: smoke
    verdict: unsupported
    reason: max gets no gradient, with nothing empty too
  - select: clip/scalar-bounds/**/min:scalar/**
    tier: smoke
    verdict: unsupported
    reason: min gets no gradient, with nothing empty too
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
      - adaptive_avg_pool1d/**/x:2x2x2x3/**
      - adaptive_avg_pool1d/**/x:2x2x3/**
      - adaptive_avg_pool2d/**/x:2x2x2x3x3/**
      - adaptive_avg_pool2d/**/x:2x2x3x3/**
      - adaptive_avg_pool3d/**/x:2x2x2x3x3x3/**
      - adaptive_avg_pool3d/**/x:2x2x3x3x3/**
      - adaptive_max_pool2d/**/x:2x2x2x3x3/**
      - adaptive_max_pool2d/**/x:2x2x3x3/**
      - arange
      - avg_pool1d/**/x:2x2x4/**
      - avg_pool2d/**/x:2x2x4x4/**
      - avg_pool3d/**/x:2x2x4x4x4/**
      - broadcast_to/**/wrt:x/**
      - broadcast_to/**/x:2x1x2/**
      - broadcast_to/**/x:2x3/**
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
      - group_norm/**/x:2x6x3/**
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
      - lp_pool2d/derived.near-misses/**/x:2x3x4x5/**
      - lstm/derived.other-forms/**/x:0x3x4/**
      - max_pool1d/**/x:2x2x4/**
      - max_pool2d/**/x:2x2x4x4/**
      - max_pool3d/**/x:2x2x4x4x4/**
      - nms/**/limit:0/**
      - one_hot/**/num_classes:0/**
      - ones
      - pixel_shuffle/**/x:2x12x2x2/**
      - repeat/**/x:2x3/**/repeats:0/**
      - reshape/any-dimension
      - reshape/derived.near-misses
      - roi_align/**/boxes:3x4/**
      - scaled_dot_product_attention/masked/**/is_causal:true/**
      - scatter_nd/any-dimension/**/index:2x1/**
      - scatter_nd/any-dimension/**/shape:*x0/**
      - scatter_nd/derived.near-misses/**/shape:0x4x3/**
      - scatter_nd/derived.other-forms
      - segment_reduce/**/count:0/**
      - setitem/**/key:1:1+.../**/wrt:x,value/**
      - setitem/**/x:2/**
      - setitem/derived.other-forms/**/x:3x4/**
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
      - unfold_image/derived.near-misses/**/x:2x3x4x5/**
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
      - interp
      - intersect1d
      - narrow
      - rms_norm
      - setdiff1d
      - setxor1d
      - unfold
      - union1d
      - unravel_index/any-dimension
      - unravel_index/derived.other-forms
      - var_mean
      - xlogy
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - addmm/**/input:scalar/**
      - addmm/derived.near-misses/**/input:*x0/**
      - addmm/mismatched/**/input:2x3/**
      - addmm/mismatched/**/x:2x4/**
      - allclose/**/x:2x0x2/**
      - allclose/**/y:2x0x2/**
      - argwhere/no-axes
      - baddbmm/**/alpha:0.5/**
      - baddbmm/**/input:2x2x3/**
      - baddbmm/derived.near-misses/**/input:*x0/**
      - baddbmm/derived.near-misses/**/input:*x0x*/**
      - bilinear/**/x:*x0/**/y:2x3/**
      - bilinear/**/x:2x2/**/y:2x3/**
      - bilinear/derived.near-misses/**/weight:0x3x4/**
      - bilinear/derived.near-misses/**/weight:5x0x4/**
      - bilinear/derived.near-misses/**/x:*x0/**
      - bincount/derived.near-misses/**/weights:*/**
      - bincount/invalid/**/weights:*/**
      - block_diag/**/wrt:xs_0,xs_1/**
      - block_diag/**/xs:0x0+2x2x2/**
      - block_diag/**/xs:2x2+0x0+1x2/**
      - block_diag/derived.near-misses
      - cdist/**/x:*x0/**/y:3x4/**
      - cdist/**/x:2x4/**
      - cdist/derived.near-misses/**/x:*x0/**
      - cholesky_solve/**/y:*x0/**/float32
      - cholesky_solve/mismatched
      - chunk/derived.left-out
      - chunk/uneven
      - conv_transpose1d/**/x:*x0/**/float32
      - conv_transpose1d/**/x:*x0x*/**/float32
      - conv_transpose1d/invalid/**/weight:0x3x2/**
      - conv_transpose2d/**/x:*x0/**/float32
      - conv_transpose2d/derived.near-misses/**/x:*x0x*/**
      - conv_transpose2d/invalid/**/weight:0x3x2x2/**
      - conv_transpose2d/invalid/**/x:2x0x3x3/**
      - conv_transpose3d/**/bias:3/**/float32
      - conv_transpose3d/**/weight:3x4x2x2x2/**/float32
      - conv_transpose3d/invalid/**/weight:0x3x2x2x2/**
      - conv_transpose3d/invalid/**/x:2x0x3x3x3/**
      - cosine_similarity/derived.other-forms
      - cov/**/aweights:*/**
      - cov/**/x:2x3/**
      - cov/weighted
      - cross_entropy/weighted-images
      - ctc_loss/**/x:0x0x0/**
      - ctc_loss/**/x:2x3x0/**
      - diff/rounds
      - dot/mismatched-vectors
      - embedding/**/weight:0x*/**
      - fold/**/x:*x0x*/**/float32
      - fold/**/x:0x*/**/kernel_size:2x2/**
      - fold/**/x:0x18x20/**
      - fold/any-dimension/**/output_size:5x7/**
      - fold/mismatch
      - gcd/**/x:0x0/**
      - gcd/**/x:2x0/**/y:*x0/**
      - gcd/rank-4
      - gcd/same-shape
      - getitem/**/x:3x0/**
      - gru/**/bias:0/**
      - gru_cell/**/weight_ih:*x0/**
      - histogram/derived.near-misses/**/weights:*/**
      - histogram/invalid
      - index_add/**/x:0x3x0/**
      - inner/**/x:*x0/**
      - inner/derived.other-forms
      - inner/mismatched-vectors
      - inner/vectors
      - instance_norm/**/x:0x0x4/**
      - instance_norm/derived.near-misses/**/weight:0/**
      - interpolate/**/size:2x0/**
      - interpolate/**/x:0x*/**/size:0/**
      - interpolate/**/x:0x*/**/size:0x*/**
      - interpolate/**/x:2x0x4/**
      - interpolate/derived.near-misses/**/x:0x3x4/**
      - interpolate/scaled
      - interpolate/signals/x:0x3x4/size:5/float32/wrt:x
      - interpolate/signals/x:2x3x0/size:5/float32/wrt:x
      - isclose/**/x:2x0x2/**
      - isclose/**/y:2x0x2/**
      - isin/**/x:0/**
      - isin/**/x:0x0/**
      - isin/**/x:2x0/**
      - isin/**/x:2x0x1x3/**
      - kl_div/**/x:2x0/**/target:2/**
      - kl_div/**/x:scalar/**
      - kl_div/broadcast/**/x:0/**
      - layer_norm/derived.near-misses/**/normalized_shape:0x3/**
      - lcm/**/x:0x0/**
      - lcm/**/x:2x0/**/y:*x0/**
      - lcm/rank-4
      - lcm/same-shape
      - linalg.cholesky/**/x:*x0x*/**
      - linalg.cholesky/**/x:0x3/**
      - linalg.cond/not-square/**/x:0x3/**
      - linalg.cross
      - linalg.eig/**/x:*x0x*/**
      - linalg.eig/**/x:0x3/**
      - linalg.eigh/**/x:*x0x*/**
      - linalg.eigh/**/x:0x3/**
      - linalg.eigvals/**/x:*x0x*/**
      - linalg.eigvals/**/x:0x3/**
      - linalg.eigvalsh/**/x:*x0x*/**
      - linalg.eigvalsh/**/x:0x3/**
      - linalg.householder_product/any-dimension
      - linalg.householder_product/derived.near-misses/**/tau:0x3/**
      - linalg.lstsq/**/float32
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/derived.other-forms/**/x:0x*/**
      - linalg.lstsq/other-shapes
      - linalg.matrix_exp/**/x:0x*/**
      - linalg.matrix_exp/not-square
      - linalg.matrix_power/**/x:0x*/**
      - linalg.matrix_power/derived.near-misses
      - linalg.matrix_rank/hermitian-not-square/**/x:0x3/**
      - linalg.multi_dot/**/xs:2x0+0+0x2/**
      - linalg.multi_dot/**/xs:2x0+3x4/**
      - linalg.multi_dot/scalar-operand
      - linalg.ormqr/any-dimension/**/x:0x*/**
      - linalg.ormqr/derived.left-out
      - linalg.ormqr/derived.near-misses
      - linalg.pinv/hermitian-not-square/**/x:0x3/**
      - linalg.solve/**/x:0x3/**
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve_triangular/**/x:0x3/**
      - linalg.solve_triangular/**/x:2x2x0/**
      - linalg.solve_triangular/**/y:3x2x1/**
      - linalg.solve_triangular/derived.left-out
      - local_response_norm/any-dimension/**/x:*x0/**
      - local_response_norm/any-dimension/**/x:*x0x*/**
      - local_response_norm/derived.other-forms
      - lp_pool2d/derived.other-forms/**/kernel_size:6x7/**
      - lstm/**/bias:0/**
      - lstm_cell/**/weight_ih:*x0/**
      - masked_scatter/any-dimension/**/x:0x0/**
      - max_unpool2d/derived.near-misses/**/x:*x0/**
      - max_unpool2d/derived.near-misses/**/x:*x0x*/**
      - multi_margin_loss/derived.near-misses
      - mv/derived.near-misses/**/x:*x0/**
      - mv/mismatched-vector/**/x:2x0/**
      - mv/mismatched-vector/**/x:2x3/**
      - nll_loss/**/x:*x0/**
      - nll_loss/sequences
      - pad/**/pad:1,0,0,1,1,0,0,-1/**
      - pad/cropped
      - pdist/any-dimension/**/x:0x*/**
      - pixel_shuffle/**/x:2x0x4x5/**
      - pixel_shuffle/any-dimension/x:0x0x0x0/upscale_factor:2/float32/wrt:x
      - pixel_shuffle/derived.near-misses
      - prelu/**/weight:0/**
      - prelu/**/x:0x0/**
      - prelu/**/x:2x0/**
      - prelu/derived.near-misses/**/x:*x0x*/**
      - repeat/**/repeats:0/**/axis:*/**/wrt:x/**
      - repeat/**/x:*x0/**/repeats:0/**
      - rnn/**/bias:0/**
      - rnn_cell/**/weight_ih:*x0/**
      - roi_align/derived.other-forms/**/output_size:0x3/**
      - roi_align/derived.other-forms/**/output_size:2x0/**
      - scaled_dot_product_attention/**/key:2x3x6x0/**/wrt:query,key,value/**
      - scaled_dot_product_attention/**/query:*x0/**/key:0x*/**
      - scaled_dot_product_attention/**/query:0x3x3/**
      - scaled_dot_product_attention/**/query:1x2x3x0/**
      - scaled_dot_product_attention/equal-widths
      - scatter/**/x:3x0/**
      - scatter/derived.near-misses/**/x:3x4/**
      - scatter_add/**/x:3x0/**
      - scatter_add/derived.near-misses/**/x:3x4/**
      - scatter_nd/derived.near-misses/**/index:0x0x1/**
      - scatter_nd/derived.near-misses/**/index:0x3/**
      - scatter_nd/derived.near-misses/**/updates:2x0/**
      - scatter_reduce/**/x:3x0/**/index:1x2/**
      - scatter_reduce/derived.near-misses/**/index:0x*/**
      - searchsorted/**/x:2x3/**
      - searchsorted/derived.near-misses/**/x:0x3/**
      - searchsorted/mismatched/**/x:0x3/**
      - setitem/**/x:0x2/**
      - setitem/**/x:3x0/**
      - signbit/**/x:0x0/**
      - smooth_l1_loss/**/x:2x0/**/target:2/**
      - smooth_l1_loss/**/x:scalar/**
      - smooth_l1_loss/broadcast/**/x:0/**
      - stft/any-dimension/**/hop:2/**
      - stft/derived.other-forms/**/window:4/**
      - stft/derived.other-forms/**/x:2x3/**
      - take/**/index:0x0/**
      - tensor_split/**/x:2/**
      - tensordot/**/x:*x0/**/y:3x4/**
      - tensordot/**/x:*x0x*/**/float32
      - tensordot/**/x:0x*/**/y:*x0/**/axes:*/**
      - tensordot/**/x:2x3x0/**
      - tensordot/**/y:0x2/**
      - tensordot/**/y:0x4x5/**
      - tensordot/derived.near-misses
      - tensordot/derived.other-forms
      - tensordot/no-axes
      - topk/**/x:0x*/**/k:0/**
      - topk/derived.other-forms/**/k:0/**
      - topk/other-ranks/**/x:0/**
      - trapezoid/derived.near-misses/**/points:0x0/**
      - unflatten/**/x:2x0x3x3/**
      - view_as_complex/**/x:0/**
      - view_as_complex/**/x:0x0/**
      - view_as_complex/derived.near-misses
    except:
      - linalg.cross/**/x:0x*/**/y:0x*/**/wrt:x,y/**
      - linalg.cross/any-axis
    tier: smoke
    verdict: unsupported
    reason: the framework cannot build this call with the emptied lengths unknown
  - select:
      - gru/**/float32
      - gru/any-dimension/**/wrt:x,h,weight_ih,weight_hh/**
      - gru/derived.other-forms/**/weight_hh:15x5/**
      - lstm/**/h:0x*/**/wrt:x,h,c,weight_ih,weight_hh/**
      - lstm/**/weight_hh:20x5/**/wrt:x,h,c,weight_ih,weight_hh/**
      - lstm/**/x:2x3x4/**/wrt:x,h,c,weight_ih,weight_hh/**
      - lstm/derived.near-misses
      - rnn/**/float32
      - rnn/**/wrt:x,h,weight_ih,weight_hh/**
    tier: smoke
    verdict: unsupported
    reason: the kernel of Paddle's recurrent layers always takes a bias
  - select:
      - atan2/**/x:scalar/**
      - atan2/broadcast/**/x:0/**
      - max_unpool2d/any-dimension/**/x:*x0/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
      - take_along_axis/broadcast
      - tensordot/all-axes
      - trapezoid/**/x:2x0/**/points:0/**
    tier: smoke
    verdict: unsupported
    reason: the program refuses this call with nothing empty too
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
