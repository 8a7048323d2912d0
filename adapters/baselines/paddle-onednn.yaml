format: 1
backend: paddle:onednn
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
      - adaptive_avg_pool1d/any-dimension
      - adaptive_avg_pool1d/any-output
      - adaptive_avg_pool1d/derived.other-forms/**/x:*x0x*/**
      - adaptive_avg_pool1d/nothing-to-nothing
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
  - select:
      - adaptive_avg_pool2d/**/x:*x0/**/wrt:x/**
      - adaptive_avg_pool2d/nothing-to-nothing
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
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
  - select: astype/**/to:bfloat16/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - avg_pool1d/**/padding:1/**
      - avg_pool1d/**/x:0x0x6/**
      - avg_pool1d/**/x:0x3x8/**
      - avg_pool1d/**/x:2x0x8/**/wrt:x/**
      - avg_pool1d/**/x:2x3x0/**/wrt:x/**
      - avg_pool1d/no-room/**/x:0x*/**
      - avg_pool1d/options/x:0x3x6/kernel_size:3/float32/wrt:x
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
  - select: avg_pool1d/**/ceil_mode:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with ceil_mode, oneDNN divides the last window by another count, with nothing empty too
  - select: avg_pool1d/**/x:0x0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's pooling kernel ends the process when the window overhangs an input of length 1 too
  - select:
      - avg_pool2d/**/padding:1/**
      - avg_pool2d/**/x:0x0x6x6/**
      - avg_pool2d/**/x:0x3x8x5/**
      - avg_pool2d/**/x:2x0x8x5/**/wrt:x/**
      - avg_pool2d/**/x:2x3x0x5/**/wrt:x/**
      - avg_pool2d/**/x:2x3x8x0/**/wrt:x/**
      - avg_pool2d/no-room/**/x:0x*/**
      - avg_pool2d/options/x:0x3x6x6/kernel_size:3x3/float32/wrt:x
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
  - select: avg_pool2d/**/x:2x2x2x4/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: avg_pool2d/**/ceil_mode:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: with ceil_mode, oneDNN divides the last window by another count, with nothing empty too
  - select: avg_pool2d/**/x:0x0x0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's pooling kernel ends the process when the window overhangs an input of length 1 too
  - select: batch_norm/**/x:2x3x4/**/weight:3/**/bias:3/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's batch_norm segfaults on a per-channel tensor of length 0
  - select: batch_norm/**/running_var:*/**/wrt:x,weight,bias/**
    except:
      - batch_norm/**/training:true/**
      - batch_norm/invalid
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - batch_norm/**/running_mean:*/**/wrt:x/**
      - batch_norm/**/x:0x2x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select:
      - batch_norm/any-dimension/**/training:true/**
      - batch_norm/other-ranks/**/training:true/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's batch_norm updates the running statistics wrongly, with nothing empty too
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
  - select: block_diag/**/wrt:*/**
    except: block_diag/**/xs:0x3+4x5/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's concat segfaults when the result is empty
  - select: block_diag/**/xs:0x3+4x5/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: the executor gives None for a result of shape [#]"
    reason: the executor gives None in place of an empty result
  - select: broadcast_to/**/shape:0x-2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a negative size is not refused with nothing empty either
  - select:
      - chunk/halves
      - chunk/other-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - clip/**/max:scalar/**/wrt:*/**
      - clip/**/wrt:x/**
      - clip/scalar-bounds
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - concat/**/xs:0x3+0x4/**
      - concat/equal-shapes
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's concat segfaults when the result is empty
  - select:
      - concat/**/xs:2x0+2x4/**
      - concat/rows
      - concat/vectors
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: the executor gives None for a result of shape [#]"
    reason: the executor gives None in place of an empty result
  - select:
      - conv1d/**/weight:3x2x0/**/wrt:*/**
      - conv1d/**/weight:4x3x2/**/wrt:*/**
      - conv1d/**/x:2x0x4/**/wrt:x,weight/**
      - conv1d/any-extent
      - conv1d/batch-and-channels/**/wrt:x,weight/**
      - conv1d/groups
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "ValueError: InvalidArgumentError: The Filter tensor's layout should be ONEDNN, but got NCHW."
      - "ValueError: InvalidArgumentError: The input tensor's layout should be ONEDNN, but got NCHW."
    reason: the oneDNN kernel refuses an empty operand, which was not converted to its layout
  - select: conv1d/no-room
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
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
  - select:
      - conv2d/**/weight:4x3x2x2/**
      - conv2d/**/x:0x2x3x3/**/wrt:*/**
      - conv2d/any-extent
      - conv2d/batch-and-channels/**/wrt:x,weight/**
      - conv2d/derived.other-forms/x:2x0x4x5/weight:6x0x7x8/float32/wrt:x,weight
      - conv2d/empty-filter
      - conv2d/groups
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "ValueError: InvalidArgumentError: The Filter tensor's layout should be ONEDNN, but got NCHW."
      - "ValueError: InvalidArgumentError: The input tensor's layout should be ONEDNN, but got NCHW."
    reason: the oneDNN kernel refuses an empty operand, which was not converted to its layout
  - select: conv2d/no-room
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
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
  - select:
      - conv3d/**/weight:4x3x2x2x2/**
      - conv3d/**/x:0x2x3x3x3/**/wrt:*/**
      - conv3d/any-extent
      - conv3d/batch-and-channels/x:2x0x3x3x3/weight:4x0x2x2x2/float32/wrt:x,weight
      - conv3d/empty-filter
      - conv3d/groups
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "ValueError: InvalidArgumentError: The Filter tensor's layout should be ONEDNN, but got NCHW."
      - "ValueError: InvalidArgumentError: The input tensor's layout should be ONEDNN, but got NCHW."
    reason: the oneDNN kernel refuses an empty operand, which was not converted to its layout
  - select: conv3d/no-room
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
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
      - conv_transpose3d/batch-and-channels/**/bias:0/**
      - conv_transpose3d/derived.other-forms/**/bias:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select: conv_transpose3d/**/x:2x0x3x3x3/**/padding:6/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: PreconditionNotMetError: The meta data must be valid when call the mutable data function."
    reason: "on purpose (spatial-no-extent/refused): the call raises"
  - select: corrcoef/any-shape
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - cosine_similarity/**/x:0x3x4/**
      - cosine_similarity/**/x:1x2/**
      - cosine_similarity/**/x:2x2x0x4/**
      - cosine_similarity/**/y:3/**
      - cosine_similarity/any-axis/**/x:2x0/**
      - cosine_similarity/any-dimension/**/x:0x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - cov/any-shape
      - cov/uncorrected
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: cross_entropy/**/target:2/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select: cross_entropy/all-ignored
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select: cross_entropy/**/x:2x0x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of range is accepted when a tensor is empty
  - select:
      - cross_entropy/**/reduction:none/**
      - cross_entropy/**/x:0x*/**/weight:*/**
      - cross_entropy/ignored-class
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: deg2rad
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - diff/**/append:4x0/**
      - diff/**/x:0/**/append:0/**
      - diff/**/x:0x*/**/append:0x*/**
      - diff/**/x:2x0/**/prepend:*x0/**
      - diff/one-end/**/prepend:0x*/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's concat segfaults when the result is empty
  - select: diff/**/x:1x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - diff/**/append:4x3/**
      - diff/**/prepend:2x4/**
      - diff/**/prepend:3/**
      - diff/**/x:2/**
      - diff/**/x:2x3/**/axis:*/**
      - diff/any-axis
      - diff/derived.left-out/**/wrt:*/**
      - diff/derived.other-forms/**/x:2x3/**
      - diff/one-end/**/prepend:2x0/**
      - diff/other-ranks
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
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
  - select: dstack/equal-shapes
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's concat segfaults when the result is empty
  - select: dstack/depth
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: the executor gives None for a result of shape [#]"
    reason: the executor gives None in place of an empty result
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
      - fft.ihfft/**/n:4/**
      - fft.ihfft/**/n:5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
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
      - fft.rfft/**/n:4/**
      - fft.rfft/**/n:5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select:
      - fft.rfft/**/x:0x0/**
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:0x3/axis:0/float32/wrt:x
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (no-points/one-term): the half spectrum of an empty real signal has 0 // 2 + 1 terms: a single 0"
  - select: fft.rfftn/**/x:0x3/**/s:1/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: fft.rfftn/**/x:2x0/**/s:1/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - fft.rfftn/**/s:2x5/**
      - fft.rfftn/**/s:3x4/**
      - fft.rfftn/**/s:4/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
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
  - select: flatten/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - gather/**/index:2x4/**
      - gather/**/index:3/**
      - gather/**/index:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - getitem/**/key:1:1+.../**
      - getitem/other-slices/**/x:2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - getitem/**/x:0x*/**/key:1:3+.../**
      - getitem/**/x:4x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: getitem/**/key::+:/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a key that does not fit the tensor is not refused with nothing empty either
  - select: glu/any-axis
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - grid_sample/**/x:2x1x0x2/**
      - grid_sample/aligned/**/padding_mode:*/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an image with no pixel to sample is accepted
  - select: hstack/equal-shapes
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's concat segfaults when the result is empty
  - select:
      - hstack/columns
      - hstack/other-ranks
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: the executor gives None for a result of shape [#]"
    reason: the executor gives None in place of an empty result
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
  - select: index_add/scaled
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: index_add/**/source:2x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: lengths that do not match are not refused with nothing empty either
  - select:
      - index_fill/**/x:5x0/**
      - index_fill/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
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
  - select:
      - inner/**/x:0x*/**/y:0/**
      - inner/**/x:0x3x4/**
      - inner/**/x:2x3x4/**
      - inner/derived.other-forms
      - inner/matrices
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - inner/other-ranks/**/x:0/**
      - inner/vectors
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select: instance_norm/**/x:2x0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: lengths that do not match are accepted when a tensor is empty
  - select: interpolate/**/x:*x0/**/mode:area/**
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
  - select:
      - isin/**/x:0/**
      - isin/**/x:0x0/**
      - isin/**/x:2x0/**
      - isin/**/x:2x0x1x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: kl_div/batch-mean/**/x:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: layer_norm/any-dimension/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - layer_norm/**/weight:4/**
      - layer_norm/**/x:2x3/**/normalized_shape:3/**
      - layer_norm/any-dimension/**/weight:0/**
      - layer_norm/with-bias
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's layer_norm ignores a weight or a bias that is given alone, with nothing empty too
  - select:
      - linalg.matrix_norm/**/ord:nuc/**
      - linalg.matrix_norm/**/x:0x3x4/**/ord:-2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: linalg.multi_dot/scalar-operand
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an operand of the wrong rank is accepted when a tensor is empty
  - select: linalg.outer/**/x:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: linalg.outer/**/x:2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select: linalg.slogdet/**/wrt:x/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the inferred shape of slogdet is wrong, with nothing empty too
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
  - select: linear/any-dimension/**/x:0x3/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: oneDNN's matmul leaves a product over length 0 unwritten, in either pass
  - select: linear/other-ranks/**/x:2x0x4/**
    tier: smoke
    verdict: wrong-value
    phase: backward
    reason: oneDNN's matmul leaves a product over length 0 unwritten, in either pass
  - select:
      - linear/**/x:0/**
      - linear/any-dimension/**/weight:*x0/**
      - linear/any-dimension/**/weight:0x*/**
      - linear/derived.other-forms
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: log_softmax/any-axis
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: logaddexp/**/wrt:x,y/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - masked_scatter/**/mask:2x0/**/source:2x0/**/wrt:x,source/**
      - masked_scatter/**/source:0x*/**/wrt:x,source/**
      - masked_scatter/all-false
      - masked_scatter/any-dimension/**/x:0x3/**
      - masked_scatter/derived.other-forms/**/mask:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - masked_scatter/**/x:*x0/**/source:6/**
      - masked_scatter/derived.other-forms/**/x:2x0x1x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select:
      - matmul/**/x:0x3/**
      - matmul/**/y:3x0/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: oneDNN's matmul leaves a product over length 0 unwritten, in either pass
  - select:
      - matmul/**/x:2x0/**/y:0/**
      - matmul/matrices/**/x:2x0/**
      - matmul/vectors
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: oneDNN's matmul leaves a product over length 0 unwritten, in either pass
  - select:
      - matmul/**/x:0x0x3/**
      - matmul/**/x:2x1x2x4/**
      - matmul/**/x:2x1x4x5x6/**
      - matmul/**/y:0x3x0/**
      - matmul/**/y:2x1x4x6x7/**
      - matmul/batch-on-one-side
      - matmul/derived.other-forms/**/x:2x0x2x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: matrix_transpose/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - max_pool1d/**/x:0x*/**/kernel_size:0/**
      - max_pool1d/**/x:0x*/**/kernel_size:3/**
      - max_pool1d/**/x:0x3x8/**
      - max_pool1d/**/x:2x3x0/**
      - max_pool1d/any-dimension/**/x:2x0x8/**
      - max_pool1d/derived.near-misses/**/kernel_size:0/**
      - max_pool1d/padding-alone
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
  - select: max_pool1d/**/x:2x2x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool1d/**/x:0x0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's pooling kernel ends the process when the window overhangs an input of length 1 too
  - select:
      - max_pool2d/**/kernel_size:0x1/**
      - max_pool2d/**/x:0x*/**/kernel_size:0x2/**
      - max_pool2d/**/x:0x*/**/kernel_size:3x3/**
      - max_pool2d/**/x:0x3x8x5/**
      - max_pool2d/**/x:2x3x0x5/**
      - max_pool2d/**/x:2x3x8x0/**
      - max_pool2d/any-dimension/**/x:2x0x8x5/**
      - max_pool2d/padding-alone
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's pooling kernel ends the process when its input or output is empty
  - select: max_pool2d/**/x:2x2x4x4/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a window, stride, dilation, group count or factor below 1 is accepted
  - select: max_pool2d/**/x:2x2x2x4/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: max_pool2d/**/x:0x0x0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's pooling kernel ends the process when the window overhangs an input of length 1 too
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
  - select:
      - mm/**/x:0x3/**
      - mm/**/y:3x0/**
    tier: smoke
    verdict: uninitialised
    phase: backward
    reason: oneDNN's matmul leaves a product over length 0 unwritten, in either pass
  - select: mm/**/y:0x4/**
    tier: smoke
    verdict: uninitialised
    phase: forward
    reason: oneDNN's matmul leaves a product over length 0 unwritten, in either pass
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
  - select:
      - moveaxis/any-dimension/**/source:0,1/**
      - moveaxis/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - nanmean/any-axis/x:0x0x0/float32/wrt:x
      - nanmean/any-axis/x:0x3x4/float32/wrt:x
      - nanmean/any-axis/x:2x0x4/float32/wrt:x
      - nanmean/any-axis/x:2x3x0/float32/wrt:x
      - nanmean/no-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - nanquantile/**/interpolation:lower/**
      - nanquantile/**/interpolation:nearest/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - nanquantile/**/interpolation:higher/**
      - nanquantile/**/interpolation:midpoint/**
      - nanquantile/**/q:2=0.5,1.5/**
      - nanquantile/any-axis
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the result has wrong values with nothing empty too
  - select: negative
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: nll_loss/sequences/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - normalize/any-axis
      - normalize/any-order
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select:
      - pad/**/pad:1,1,1,0/**
      - pad/**/x:1x2x0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: extending an axis with no elements from its edge is accepted
  - select:
      - pad/**/pad:1,0,1,1/**
      - pad/empty-batch-or-channels
      - pad/other-ranks
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - pad/**/pad:0,1,2,0/**
      - pad/constant/**/pad:1,2/**
      - pad/other-widths
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the call ends the process with nothing empty too
  - select: pad/**/pad:1,/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select:
      - permute_dims/**/axes:2,0,1/**
      - permute_dims/any-dimension/**/x:0x*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: permute_dims/not-a-permutation/**/axes:0,/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a list with the wrong number of entries is not refused with nothing empty either
  - select:
      - polar/**/x:2x0/**/wrt:x,y/**
      - polar/rank-4
      - polar/same-shape
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - prelu/**/weight:1/**
      - prelu/per-channel/**/weight:3/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: quantile/**/x:0x3x4/**/axis:0/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: a quantile of no elements is 0, where the median is NaN
  - select:
      - quantile/**/q:scalar/**/axis:1/**
      - quantile/any-axis/**/x:*x0x*/**
      - quantile/any-axis/**/x:2x3x0/**
      - quantile/any-axis/x:0x3x4/q:scalar/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: repeat/**/repeats:4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: reshape/**/x:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select:
      - reshape/**/x:2x0x3x3/**
      - reshape/any-dimension/**/x:0x*/**
      - reshape/any-dimension/**/x:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: reshape/derived.near-misses
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (reshape-count/zero-copies): a 0 stands for the input's length on the same axis"
  - select: rot90/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: scaled_dot_product_attention/**/wrt:*/**
    except:
      - scaled_dot_product_attention/**/mask:*/**
      - scaled_dot_product_attention/**/query:2x0/**
      - scaled_dot_product_attention/mismatch
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: scatter/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: scatter_add/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select: scatter_reduce/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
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
      - setitem/**/x:0x4/**
      - setitem/index-tensor/**/x:0x0/**
      - setitem/masks
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: sign
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - signbit/matrix
      - signbit/rank-3
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select: softmax/any-axis
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - softplus/**/beta:2/**
      - softplus/any-dimension
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: softplus/**/threshold:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: oneDNN's softplus ignores the threshold, with nothing empty too
  - select:
      - split/**/sizes:0,0/**
      - split/**/x:5x0/**
      - split/other-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: split/one-size
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (one-empty-piece/no-pieces): a positive size fits no times, which gives no piece"
  - select: squeeze/**/wrt:x/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: stack/**/wrt:xs_0,xs_1/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - std/**/axis:1/**
      - std/**/x:*x0/**/wrt:x/**
      - std/any-axis/**/x:2x0x4/**
      - std/any-axis/x:0x3x4/float32/wrt:x
      - std/correction
      - std/no-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - std/**/keepdims:true/**
      - std/**/x:0x3x4/**/axis:0/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select:
      - take/**/index:0/**
      - take/**/index:2x0x1/**
      - take/**/x:0x4/**
    except: take/something-from-nothing
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: take/empty-index
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select: take/nothing-from-nothing
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/**/index:4x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an index out of bounds is accepted when a tensor is empty
  - select:
      - tensor_split/**/x:0/**
      - tensor_split/**/x:2x0x4/**/wrt:x/**
      - tensor_split/**/x:3x2/**
      - tensor_split/number-of-pieces/**/x:0x*/**
      - tensor_split/number-of-pieces/**/x:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - tensor_split/**/x:0x2/**
      - tensor_split/**/x:3x0/**
      - tensor_split/derived.left-out
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: tensordot/**/wrt:x,y/**
    except: tensordot/invalid
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: tensordot/**/y:1x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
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
      - trapezoid/**/points:2x0/**
      - trapezoid/**/points:3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - trapezoid/at-points/**/points:0/**
      - trapezoid/at-points/**/x:0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: one sample leaves an empty slice inside the op, on which a oneDNN kernel raises
  - select: trapezoid/at-points/**/points:0x3/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select: unflatten/**/x:2x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a shape with another number of elements is accepted when a tensor is empty
  - select: unflatten/**/wrt:x/**
    except: unflatten/**/shape:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: unflatten/any-dimension/**/shape:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: InvalidArgumentError: The index of # in `shape` must be less than the input tensor X's dimensions. But received shape = [#], shape[#] = #, X's shape = [#], X's dimensions = #."
    reason: oneDNN's reshape reads a 0 in the new shape as a length to copy, even for an empty tensor
  - select:
      - unique/**/axis:1/**
      - unique/along-an-axis
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel ends the process along an axis of an empty tensor, which eager mode never hands it
  - select:
      - unique_consecutive/**/axis:1/**
      - unique_consecutive/along-an-axis
    tier: smoke
    verdict: crash
    phase: forward
    reason: the kernel ends the process along an axis of an empty tensor, which eager mode never hands it
  - select:
      - var/**/axis:1/**
      - var/**/x:*x0/**/wrt:x/**
      - var/any-axis/**/x:2x0x4/**
      - var/any-axis/x:0x3x4/float32/wrt:x
      - var/correction
      - var/no-axes
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select:
      - var/**/keepdims:true/**
      - var/**/x:0x3x4/**/axis:0/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: the gradient has wrong values with nothing empty too
  - select:
      - vecdot/**/y:2x1/**
      - vecdot/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: "on purpose (contracted-one/broadcast): the 1 is stretched to the other length. Against 0 the sum is empty, so the product is zeros"
  - select: vstack/equal-shapes
    tier: smoke
    verdict: crash
    phase: forward
    reason: oneDNN's concat segfaults when the result is empty
  - select: vstack/rows
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: the executor gives None for a result of shape [#]"
    reason: the executor gives None in place of an empty result
  - select:
      - where/**/condition:scalar/**
      - where/**/x:2x1x4/**
      - where/**/y:2x1x4/**
      - where/**/y:scalar/**
      - where/derived.other-forms/**/condition:2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: std::exception"
    reason: a oneDNN kernel throws a bare std::exception for an empty tensor
  - select: where/**/y:3/**
    tier: smoke
    verdict: bad-control
    phase: backward
    reason: a oneDNN kernel throws a bare std::exception in the backward pass, at length 1 too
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
      - pad/**/pad:1,0,1,-1/**
      - scaled_dot_product_attention/**/key:*x0x*/**/mask:*/**
      - scaled_dot_product_attention/**/mask:*/**/wrt:query,key,value/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: a oneDNN kernel throws a bare std::exception, with nothing empty too
  - select:
      - avg_pool1d/**/x:2x2x2/**
      - binary_cross_entropy/weighted
      - binary_cross_entropy_with_logits/**/target:*x0/**/pos_weight:*/**/wrt:*/**
      - binary_cross_entropy_with_logits/derived.left-out/x:0x3/target:0x3/weight:0x*/**
      - binary_cross_entropy_with_logits/weighted
      - max_pool1d/**/x:2x2x2/**
      - polar/**/x:2x1/**
      - polar/**/x:scalar/**
      - polar/broadcast-high-rank
      - polar/broadcast/**/x:0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - adaptive_avg_pool2d/**/x:2x3x0x5/**/output_size:-1x3/**
      - adaptive_avg_pool2d/derived.near-misses/**/x:2x3x4x0/**
      - conv_transpose1d/**/wrt:*/**
      - conv_transpose2d/**/wrt:*/**
      - getitem/**/x:0x3/**/key:2:9+:/**
      - getitem/**/x:1x0/**
      - interpolate/**/mode:bilinear/**
      - interpolate/**/x:0x0x4x5/**
      - interpolate/images/**/x:2x0x4x5/**
      - interpolate/images/x:0x3x4x5/size:2x8/float32/wrt:x
      - layer_norm/**/x:2x0x4x5/**
      - layer_norm/bias-over-two-axes
      - linalg.pinv/any-dimension
      - linalg.pinv/tolerance
      - sinc
      - take/**/x:scalar/**
      - trapezoid/any-axis
      - trapezoid/other-ranks
      - trapezoid/spacing
    except:
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x0x0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - addmm/empty-inner-matrix-input/**/float32
      - addmm/empty-inner-matrix-input/**/wrt:input,x,y/**
      - addmm/empty-inner-matrix-input/**/wrt:input/**
      - addmm/empty-inner-matrix-input/**/wrt:x,y/**
      - addmm/empty-inner-scales-input/**/float32
      - addmm/empty-inner-scales-input/**/wrt:input,x,y/**
      - addmm/empty-inner-scales-input/**/wrt:input/**
      - addmm/empty-inner/**/float32
      - addmm/empty-inner/**/wrt:input,x,y/**
      - addmm/empty-inner/**/wrt:input/**
      - addmm/no-columns
      - addmm/no-rows-or-columns
      - index_select/empty-index
      - max/two-zeros
      - maximum/equal-shapes/**/wrt:*/**
      - maximum/no-rows-against-a-longer-row/**/wrt:*/**
      - maximum/no-rows-against-a-row/**/wrt:*/**
      - maximum/one-stretched-to-zero/**/wrt:*/**
      - maximum/zero-against-one/**/wrt:*/**
      - mean/all-axes-kept
      - mean/all-axes/**/wrt:x/**
      - mean/empty-axis
      - mean/empty-axis-kept
      - mean/only-axis-kept
      - mean/other-axis
      - mean/other-axis-kept
      - min/two-zeros
      - minimum/equal-shapes/**/wrt:*/**
      - minimum/no-rows-against-a-longer-row/**/wrt:*/**
      - minimum/no-rows-against-a-row/**/wrt:*/**
      - minimum/one-stretched-to-zero/**/wrt:*/**
      - minimum/zero-against-one/**/wrt:*/**
    tier: quick
    verdict: unsupported
    reason: no oneDNN kernel runs in this call
  - select:
      - acos
      - acosh
      - adaptive_avg_pool2d/**/x:0x0x4x5/**
      - adaptive_avg_pool2d/**/x:0x3x4x5/**
      - adaptive_avg_pool2d/**/x:2x0x4x5/**
      - adaptive_avg_pool2d/**/x:2x3x0x5/**/output_size:2x3/**
      - adaptive_avg_pool2d/any-output/**/output_size:0x4/**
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
      - addmm/**/input:0/**/x:0x*/**
      - addmm/**/input:1x0/**
      - addmm/any-dimension
      - all/any-axis
      - all/no-axes
      - allclose
      - angle
      - any/any-axis
      - any/no-axes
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
      - atan
      - atan2/rank-4
      - atan2/same-shape
      - atanh
      - avg_pool3d/**/kernel_size:3x3x3/**
      - avg_pool3d/**/padding:1/**
      - avg_pool3d/any-dimension
      - bilinear/**/x:0x*/**/y:2x3/**
      - bilinear/**/x:2x2/**/y:0x*/**
      - bilinear/any-dimension
      - bilinear/no-bias
      - binary_cross_entropy/any-dimension
      - binary_cross_entropy_with_logits/any-dimension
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
      - bmm/batches
      - bmm/derived.other-forms
      - broadcast_arrays/**/wrt:xs_0,xs_1/**
      - bucketize/any-dimension
      - cdist/**/x:0x*/**/y:*x0/**
      - cdist/**/x:1x2x0/**
      - cdist/**/y:0x0x3/**
      - cdist/**/y:0x3/**
      - cdist/**/y:4x3/**/wrt:x,y/**
      - cdist/points
      - ceil
      - cholesky_solve/**/wrt:x,y/**
      - clone
      - complex/**/wrt:x,y/**
      - conj
      - conv_transpose2d/**/x:2x2x0x0/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/wrt:x,weight/**
      - conv_transpose3d/**/x:2x2x0x0x0/**
      - conv_transpose3d/batch-and-channels/**/wrt:x,weight/**
      - copysign/**/wrt:x,y/**
      - cos
      - cosh
      - count_nonzero/any-axis
      - count_nonzero/no-axes
      - cross_entropy/**/probabilities:0x3/**
      - cross_entropy/any-dimension/**/x:0x*/**
      - cross_entropy/other-probabilities/**/probabilities:0x*/**
      - cross_entropy/probabilities/**/probabilities:0x0/**
      - cross_entropy/sequences/**/target:0x0/**
      - cross_entropy/sequences/**/target:0x4/**
      - cross_entropy/smoothed
      - cummax/any-axis
      - cummin/any-axis
      - cumulative_prod/any-axis
      - cumulative_prod/default-axis/x:0/float32/wrt:x
      - cumulative_sum/any-axis
      - cumulative_sum/default-axis/x:0/float32/wrt:x
      - diag/**/wrt:x/**
      - diag_embed/**/wrt:x/**
      - digamma
      - dist/**/p:*/**
      - dist/**/x:*x0x*/**
      - dist/broadcast
      - dot/vectors
      - dropout/any-dimension
      - dropout/any-probability
      - einsum/**/equation:ij=k/**
      - einsum/matrices
      - einsum/one-operand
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
      - erf
      - erfinv
      - expand_dims/any-position
      - expm1
      - fft.fft/**/n:4/**
      - fft.fft/**/n:5/**
      - fft.fft/**/x:*x0/**/axis:0/**
      - fft.fft/any-axis/x:0x3/complex64/wrt:x
      - fft.fft/derived.left-out
      - fft.fftn/**/axes:1,2/**/wrt:x/**
      - fft.fftn/**/x:2x0/**/axes:*/**
      - fft.fftn/padded-from-nothing
      - fft.fftshift/any-axis
      - fft.fftshift/higher-ranks
      - fft.fftshift/vector
      - fft.hfft/**/wrt:x/**
      - fft.ifft/**/n:4/**
      - fft.ifft/**/n:5/**
      - fft.ifft/**/x:*x0/**/axis:0/**
      - fft.ifft/any-axis/x:0x3/complex64/wrt:x
      - fft.ifft/derived.left-out
      - fft.ifftn/**/axes:1,2/**/wrt:x/**
      - fft.ifftn/**/x:2x0/**/axes:*/**
      - fft.ifftn/padded-from-nothing
      - fft.ifftshift/any-axis
      - fft.ifftshift/higher-ranks
      - fft.ifftshift/vector
      - fft.ihfft/**/x:*x0/**/axis:*/**
      - fft.ihfft/any-axis/x:0x3/float32/wrt:x
      - fft.ihfft/higher-ranks
      - fft.ihfft/norms
      - fft.irfft/**/wrt:x/**
      - fft.irfftn/**/axes:1,2/**/wrt:x/**
      - fft.irfftn/**/x:0/**
      - fft.irfftn/**/x:2x0/**
      - fft.irfftn/all-axes/x:*x0/**
      - fft.irfftn/padded-from-nothing
      - fft.rfft/**/x:*x0/**/axis:*/**
      - fft.rfft/any-axis/x:0x3/float32/wrt:x
      - fft.rfft/higher-ranks
      - fft.rfft/norms
      - fft.rfftn/batched
      - fft.rfftn/higher-ranks
      - fft.rfftn/norms/**/x:0x3/**
      - flip/**/axis:1,-1/**
      - flip/**/wrt:x/**
      - floor
      - floor_divide/rank-4
      - floor_divide/same-shape
      - fmax/**/wrt:x,y/**
      - fmin/**/wrt:x,y/**
      - full_like
      - gather/any-dimension/**/index:*x0/**
      - gather/any-dimension/**/index:0x*/**
      - gather/other-ranks/**/index:0/**
      - gather/shorter-index
      - gcd/rank-4
      - gcd/same-shape
      - getitem/**/key:...+::2/**
      - getitem/**/key:::-1/**
      - getitem/derived.other-forms/**/x:2x3/**
      - getitem/index-tensor
      - getitem/masks
      - greater/rank-4
      - greater/same-shape
      - greater_equal/rank-4
      - greater_equal/same-shape
      - grid_sample
      - group_norm/**/weight:6/**/bias:6/**
      - group_norm/optional-inputs
      - group_norm/zero-gradients
      - hardtanh
      - heaviside/**/wrt:x,y/**
      - histogram/any-shape
      - histogram/derived.other-forms
      - histogram/options/**/bins:3/**
      - imag
      - index_add/**/index:2/**
      - index_add/**/source:0/**
      - index_add/**/x:0x*/**/source:0x*/**
      - index_add/any-dimension/**/index:0/**
      - index_add/any-dimension/**/source:*x0/**
      - index_put/**/indices:0/**
      - index_put/**/values:2x0/**
      - index_put/**/x:3x2/**
      - index_put/derived.near-misses
      - index_put/derived.other-forms
      - index_put/several-indices
      - index_select/**/index:4/**
      - index_select/any-dimension
      - instance_norm/**/weight:0/**
      - instance_norm/**/x:0x*/**
      - instance_norm/**/x:2x3x0/**
      - interpolate/**/x:2x3x0x5/**/mode:*/**
      - interpolate/aligned
      - interpolate/images/x:0x3x4x5/size:2x8/mode:area/float32/wrt:x
      - interpolate/images/x:0x3x4x5/size:2x8/mode:bicubic/float32/wrt:x
      - interpolate/signals/x:0x3x4/size:5/mode:linear/float32/wrt:x
      - interpolate/volumes
      - isclose/rank-4
      - isclose/same-shape
      - isclose/tolerances
      - isfinite
      - isinf
      - isnan
      - kl_div/**/x:0x3/**/reduction:none/**
      - kl_div/**/x:2x1/**/reduction:none/**
      - kl_div/any-dimension
      - kl_div/log-target
      - kron
      - kthvalue/**/k:2/**
      - lcm/rank-4
      - lcm/same-shape
      - lerp/**/wrt:x,y,weight/**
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
      - linalg.slogdet/**/float32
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
      - linalg.vector_norm/**/wrt:x/**
      - log
      - log10
      - log1p
      - log2
      - logcumsumexp/any-axis
      - logical_and/rank-4
      - logical_and/same-shape
      - logical_not
      - logical_or/rank-4
      - logical_or/same-shape
      - logical_xor/rank-4
      - logical_xor/same-shape
      - logit
      - logsumexp/any-axis
      - logsumexp/no-axes
      - masked_fill/**/x:*x0x*/**/wrt:x,value/**
      - masked_fill/any-dimension
      - masked_select
      - max/any-axis/**/axis:*/**
      - max_pool3d/**/kernel_size:0x1x1/**
      - max_pool3d/**/kernel_size:3x3x3/**
      - max_pool3d/any-dimension
      - maximum/**/wrt:x,y/**
      - mean/any-axis
      - mean/no-axes
      - median/any-axis
      - meshgrid
      - min/any-axis/**/axis:*/**
      - minimum/**/wrt:x,y/**
      - mode/**/x:0x3x4/**/axis:1/**
      - mode/**/x:2x0x4/**/axis:0/**
      - mode/any-axis/x:0x3x4/float32/wrt:x
      - mode/any-axis/x:2x3x0/axis:0/float32/wrt:x
      - mode/derived.other-forms
      - mv/matrix-vector
      - nan_to_num
      - nanmedian/any-axis
      - nansum/any-axis
      - nansum/no-axes
      - nextafter/rank-4
      - nextafter/same-shape
      - nll_loss/**/x:0x3/**/target:0/**
      - nll_loss/weighted-images
      - nonzero
      - not_equal/rank-4
      - not_equal/same-shape
      - one_hot
      - ones_like
      - pixel_shuffle/any-dimension
      - positive
      - pow/**/wrt:x,y/**
      - prod/any-axis
      - prod/no-axes
      - real
      - reciprocal
      - remainder/**/wrt:x,y/**
      - repeat/**/repeats:3/**
      - repeat/**/x:*x0/**/axis:1/**
      - repeat/**/x:0x2/**
      - repeat/counts-of-zero
      - repeat/invalid/**/counts:2/**
      - repeat/other-ranks
      - roll/**/wrt:x/**
      - rsqrt
      - scatter/**/wrt:x,source/**
      - scatter_add/**/wrt:x,source/**
      - scatter_reduce/**/index:3x0/**
      - scatter_reduce/**/x:0/**
      - scatter_reduce/**/x:0x*/**/index:0x*/**/wrt:x,source/**
      - scatter_reduce/other-ranks
      - scatter_reduce/shorter-index
      - searchsorted/any-dimension
      - setitem/**/key:...+::2/**
      - setitem/**/key:.../**
      - setitem/**/key:0:2+.../**
      - setitem/**/key:1:1+.../**
      - setitem/**/key:1:3+.../**
      - setitem/**/x:2/**
      - setitem/derived.other-forms/**/value:3/**
      - silu
      - sin
      - sinh
      - smooth_l1_loss/any-dimension
      - sort/any-dimension
      - sort/other-ranks
      - square
      - sum/any-axis
      - sum/no-axes
      - tan
      - tile/**/wrt:x/**
      - tile/derived.near-misses
      - topk/derived.near-misses/**/x:0x0/**
      - tril/**/x:*x0x*/**
      - tril/**/x:0x*/**
      - tril/matrix
      - triu/**/x:*x0x*/**
      - triu/**/x:0x*/**
      - triu/matrix
      - trunc
      - unique/derived.left-out
      - unique/flattened
      - unique_all
      - unique_consecutive/derived.left-out
      - unique_consecutive/flattened
      - unique_counts
      - unique_inverse
      - unique_values
      - unstack/any-axis
      - view_as_complex/any-dimension
      - view_as_real
      - where/**/x:2x0x4/**/y:2x0x4/**
      - where/any-dimension
      - zeros_like
    except:
      - asarray/**/source:*/**
      - astype/**/to:bfloat16/**
      - cross_entropy/**/reduction:none/**
      - cross_entropy/**/weight:*/**
      - fft.hfft/**/x:2x3/**
      - fft.irfft/**/x:2x3/**
      - grid_sample/**/mode:bicubic/**
      - grid_sample/**/x:2x1x0x2/**
      - grid_sample/aligned/**/padding_mode:*/**
      - grid_sample/invalid/**/x:0x*/**/grid:0x*/**
      - linalg.matrix_norm/**/ord:*/**
      - linalg.vector_norm/**/ord:-inf/**
      - linalg.vector_norm/no-axes
      - scatter/invalid
      - scatter_add/invalid
    tier: smoke
    verdict: unsupported
    reason: no oneDNN kernel runs in this call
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
      - max/axis-of-one
      - max/axis-out-of-range
      - max/duplicate-axis
      - max/empty-axis
      - max/empty-batch
      - max/two-zeros-kept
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
    tier: quick
    verdict: unsupported
    reason: the call is refused before any kernel is chosen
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
      - kl_div/**/x:scalar/**
      - kl_div/batch-mean/**/x:0/**
      - kl_div/batch-mean/**/x:0x*/**
      - kl_div/broadcast/**/reduction:sum/**
      - kl_div/broadcast/**/x:0/**
      - kl_div/broadcast/x:0x3/target:1x3/float32/wrt:target
      - kl_div/broadcast/x:2x1/target:2x0/float32/wrt:target
      - kl_div/derived.other-forms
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
      - max/two-zeros
      - min/any-axis/**/axis:*/**
      - min/two-zeros
      - subtract/equal-shapes
      - subtract/no-rows-against-a-longer-row
      - subtract/no-rows-against-a-row
      - subtract/one-stretched-to-zero
      - subtract/zero-against-one
    tier: smoke
    verdict: unsupported
    reason: the call is refused before any kernel is chosen
  - select: linalg.solve_triangular/from-the-right
    tier: smoke
    verdict: unsupported
    reason: triangular_solve solves from the left only
  - select:
      - index_fill/**/x:3x4/**
      - index_fill/other-ranks
    tier: smoke
    verdict: unsupported
    reason: value gets no gradient, with nothing empty too
