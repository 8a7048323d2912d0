format: 1
backend: jax:jit
version: "0.10.2"
covers: the smoke tier
covered:
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients]
    select: "*"
entries:
  - select: chunk/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative number of pieces is accepted on an empty axis
  - select: chunk/**/x:0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: "0 pieces are refused only by a division by zero"
  - select: conv1d/**/weight:*x0/**/wrt:*/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - conv2d/**/weight:0x3x0x2/**
      - conv2d/**/x:0x2x3x3/**/wrt:*/**
      - conv2d/derived.other-forms/**/x:2x0x3x3/**
      - conv2d/empty-filter
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - conv3d/**/x:0x2x3x3x3/**/wrt:*/**
      - conv3d/derived.other-forms/**/x:2x0x3x3x3/**
      - conv3d/derived.other-forms/x:2x3x3x3x3/weight:0x3x0x2x2/bias:0/float32/wrt:x,weight,bias
      - conv3d/empty-filter
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - conv_transpose1d/**/padding:4/**
      - conv_transpose1d/**/weight:2x3x0/**/wrt:x,weight/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Cannot lower jaxpr with verifier errors:"
      - "ValueError: Negative padding is larger than the size of the corresponding dimension: got padding=((#),) for lhs_shape[#:]=(np.<dtype>(#),)"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - conv_transpose2d/**/x:0x2x3x3/**/wrt:x,weight/**
      - conv_transpose2d/**/x:2x2x2x3/**/padding:5/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Cannot lower jaxpr with verifier errors:"
      - "ValueError: Negative padding is larger than the size of the corresponding dimension: got padding=((#), (#)) for lhs_shape[#:]=(np.<dtype>(#), np.<dtype>(#))"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select: conv_transpose3d/derived.left-out/**/x:0x2x3x3x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - corrcoef/**/x:0x0/**
      - corrcoef/**/x:0x3/**
    tier: smoke
    verdict: wrong-dtype
    phase: forward
    reason: with no variables the result has the default float dtype, not the input's
  - select:
      - cov/any-shape/**/x:0x*/**
      - cov/weighted
    tier: smoke
    verdict: wrong-dtype
    phase: forward
    reason: with no variables the result has the default float dtype, not the input's
  - select:
      - cov/**/aweights:2/**
      - cov/mismatch/**/x:0x3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: with an empty input the shape of the weights is not checked
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.fftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.hfft/any-axis/**/x:0/**
      - fft.hfft/any-axis/**/x:0x0/**
      - fft.hfft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.ifftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select:
      - fft.ihfft/**/x:0x0/**
      - fft.ihfft/any-axis/**/x:0/**
      - fft.ihfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: division by zero"
    reason: a transform of no points is refused only by a division by zero
  - select:
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/**/x:0x0/**
      - fft.irfft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: fft.irfftn/all-axes
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as the framework's own tests expect
  - select: histogram/**/x:2/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: "0 bins are accepted"
  - select:
      - histogram/any-shape/**/x:0x0/**
      - histogram/derived.other-forms
      - histogram/options/**/x:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation min which has no identity"
    reason: with no range given, it takes the minimum of no samples
    link: https://github.com/jax-ml/jax/issues/40020
  - select: index_add/**/x:0x3x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an update of another shape is broadcast or squeezed to fit, with nothing empty too
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/source:4x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a write out of range is dropped, as documented
  - select:
      - index_fill/**/index:1/**
      - index_fill/derived.left-out
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a write out of range is dropped, as documented
  - select:
      - index_put/**/x:5x4/**
      - index_put/derived.near-misses/**/indices:0/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: when nothing is selected, the shape of the update is not checked
  - select: index_put/**/x:0x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a write out of range is dropped, as documented
  - select: intersect1d/derived.other-forms/**/size:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: with a static size of 0, it takes the maximum of nothing
    link: https://github.com/jax-ml/jax/pull/40231
  - select: linalg.cholesky/**/x:2x0x1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select:
      - linalg.cond/**/x:*x0/**
      - linalg.cond/rectangular
    tier: smoke
    verdict: divergent
    phase: forward
    error: "ValueError: jnp.linalg.cond: input array must not be empty; got arr.shape=(#)"
    reason: an explicit check refuses an empty matrix
  - select: linalg.det/**/x:*x0/**
    tier: smoke
    verdict: unexpected-error
    phase: backward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: the gradient rule indexes the last row of a 0x0 matrix, which raises IndexError
  - select: linalg.eigh/**/x:2x0x1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select: linalg.eigvalsh/**/x:2x0x1/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select: linalg.lu_solve/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked
  - select:
      - linalg.matrix_rank/**/x:*x0/**
      - linalg.matrix_rank/**/x:2x0x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: the tolerance takes the maximum of no singular values
  - select: max_pool1d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: backward
    error: "NotImplementedError: VJP not implemented for select_and_gather (MaxPool) with window dilation, got window_dilation=(#)."
    reason: a dilated window has no gradient, whatever the sizes
  - select: max_pool1d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a window that holds only padding gives -inf, where reduce_window starts
  - select: max_pool2d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: backward
    error: "NotImplementedError: VJP not implemented for select_and_gather (MaxPool) with window dilation, got window_dilation=(#)."
    reason: a dilated window has no gradient, whatever the sizes
  - select: max_pool2d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a window that holds only padding gives -inf, where reduce_window starts
  - select: max_pool3d/derived.other-forms
    tier: smoke
    verdict: divergent
    phase: backward
    error: "NotImplementedError: VJP not implemented for select_and_gather (MaxPool) with window dilation, got window_dilation=(#)."
    reason: a dilated window has no gradient, whatever the sizes
  - select: max_pool3d/padding-alone
    tier: smoke
    verdict: divergent
    phase: forward
    reason: a window that holds only padding gives -inf, where reduce_window starts
  - select:
      - median/**/keepdims:true/**
      - median/**/x:0x0x0/**
      - median/any-axis/x:2x0x4/float32/wrt:x
      - median/any-axis/x:2x3x0/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather raises
    link: https://github.com/jax-ml/jax/pull/40320
  - select: nanmedian/**/wrt:x/**
    except: nanmedian/**/axis:*/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error:
      - "IndexError: index is out of bounds for axis # with size #"
      - "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select: nanquantile/any-axis
    except: nanquantile/**/axis:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select: nanquantile/**/q:2=0.5,1.5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a q outside [0, 1] is accepted, with nothing empty too
  - select: one_hot/**/x:scalar/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an index that is no class gives a row of zeros, as documented
  - select:
      - quantile/any-axis/**/x:0x*/**
      - quantile/any-axis/x:2x0x4/q:scalar/float32/wrt:x
      - quantile/any-axis/x:2x3x0/q:scalar/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select: quantile/**/q:2=0.5,1.5/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a q outside [0, 1] is accepted, with nothing empty too
  - select: reshape/ambiguous
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: a -1 beside a 0 is refused only by a division by zero
  - select: scaled_dot_product_attention/**/query:0x3x2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: with no heads, the check that they divide evenly divides by zero
  - select:
      - searchsorted/**/x:3/**
      - searchsorted/derived.near-misses/**/y:3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a sorter of another shape is accepted, with nothing empty too
  - select: setdiff1d/**/x:2x2/**/size:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: with a static size of 0, it indexes an empty array
    link: https://github.com/jax-ml/jax/pull/40230
  - select: setitem/invalid
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: when nothing is selected, the shape of the update is not checked
  - select:
      - setitem/**/x:0x4x3/**
      - setitem/**/x:2x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: an update of another shape is broadcast or squeezed to fit, with nothing empty too
  - select: setxor1d/derived.other-forms/**/size:0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: with a static size of 0, it takes the maximum of nothing
    link: https://github.com/jax-ml/jax/pull/40231
  - select:
      - stft/**/x:0x3/**/wrt:x/**
      - stft/any-dimension/x:0x6/n:4/float32/wrt:x
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: an empty batch returns early, with zeros of the input's shape
  - select: stft/derived.near-misses/**/x:0x6/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty batch returns early, before the overlap is checked
  - select:
      - stft/**/x:*x0/**/wrt:x/**
      - stft/**/x:0/**/wrt:x/**
      - stft/**/x:2x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Parameter Nx=# is not a positive integer"
      - "ValueError: noverlap must be less than nperseg."
    reason: "follows no-frames/refused: The call raises."
  - select:
      - take/**/index:2x0x1/**
      - take/**/x:0x4/**
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: taking from an empty array gives shape [0], whatever the index's shape
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: reading from an axis of length 0 gives zeros, and not the documented fill value
  - select: tensor_split/derived.near-misses
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: a negative number of pieces is accepted on an empty axis
  - select:
      - tensor_split/derived.left-out
      - tensor_split/odd-positions
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Sizes passed to split must be nonnegative, got [np.<dtype>(#), np.<dtype>(#), np.<dtype>(#)]"
      - "ValueError: Sizes passed to split must be nonnegative, got [np.<dtype>(#), np.<dtype>(#)]"
    reason: an explicit check refuses positions that are negative, out of order or beyond the axis
  - select: tensordot/**/y:0x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: a negative number of axes is accepted, with nothing empty too
  - select: trapezoid/any-axis/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: with no samples and no points, it raises IndexError
    link: https://github.com/jax-ml/jax/pull/40591
  - select:
      - unfold_image/**/x:0x0x4x5/**
      - unfold_image/**/x:2x0x4x5/**/wrt:x/**
      - unfold_image/any-dimension/x:0x0x0x0/kernel_size:2x3/float32/wrt:x
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ValueError: conv_general_dilated feature_group_count must be a positive integer, got #."
    reason: with no channels, the inner convolution is given no groups
  - select: unpackbits/**/bitorder:little/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: an empty batch is reshaped with a -1, which divides by 0
  - select: from_dlpack
    tier: smoke
    verdict: unsupported
    reason: DLPack takes no traced array, and NumPy cannot export bfloat16
  - select:
      - conv_transpose1d/**/x:*x0/**/weight:2x4x1/**
      - conv_transpose1d/stride-past-filter
      - conv_transpose2d/**/x:*x0/**/stride:3/**
    tier: smoke
    verdict: unsupported
    reason: JAX defines the length that a stride gives to an empty axis in another way
  - select: segment_reduce/**/reduce:mean/**
    tier: smoke
    verdict: unsupported
    reason: JAX has no segment mean
  - select:
      - linalg.solve_triangular/**/x:0x0x1x2x2/**
      - linalg.solve_triangular/**/x:2x2x0/**
      - linalg.solve_triangular/**/y:3x4/**
    tier: smoke
    verdict: unsupported
    reason: JAX reads a right-hand side of a lower rank as vectors, and does not broadcast ranks from the right
  - select:
      - cholesky_solve/**/x:2x3/**
      - cholesky_solve/derived.other-forms/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: JAX reads a right-hand side with one dimension fewer as a batch of vectors
  - select:
      - bmm/**/x:0x2x3x4/**
      - bmm/**/y:0x2x4x5/**
      - mv/**/x:0x2x3/**
      - mv/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: JAX's function takes other ranks too, where this op must raise
  - select:
      - scaled_dot_product_attention/**/key:0x2x5x4/**
      - scaled_dot_product_attention/**/key:2x0x6x5/**
      - scaled_dot_product_attention/**/key:2x2x0x4/**
      - scaled_dot_product_attention/**/key:2x3x6x5/**
      - scaled_dot_product_attention/**/mask:*/**
      - scaled_dot_product_attention/**/query:*x0x*/**/bias:*/**
      - scaled_dot_product_attention/**/query:0x3x4x5/**
      - scaled_dot_product_attention/**/value:2x3x6x7/**
      - scaled_dot_product_attention/derived.near-misses/**/query:*x0/**
    tier: smoke
    verdict: unsupported
    reason: JAX's keys and values have the same number of features
  - select:
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:0x3x3/**
      - conv2d/**/x:2x0x3/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/**/x:2x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: a convolution in JAX needs a batch axis
  - select: unfold_image/unbatched
    tier: smoke
    verdict: unsupported
    reason: conv_general_dilated_patches takes a batch, not a single image
  - select: interpolate
    except:
      - interpolate/**/mode:nearest-exact/**
      - interpolate/images/x:0x3x4x5/size:2x8/mode:bilinear/float32/wrt:x
      - interpolate/volumes
    tier: smoke
    verdict: unsupported
    reason: jax.image.resize takes a size, aligns no corners, and shares only the nearest-exact and linear modes
  - select: flatten/**/float32
    tier: smoke
    verdict: unsupported
    reason: jax.lax.collapse reads its range as a slice, which may be empty or reach beyond the axes
  - select:
      - complex/**/x:2x0x2/**
      - complex/**/y:2x0x2/**
    tier: smoke
    verdict: unsupported
    reason: jax.lax.complex takes operands of one rank, or a scalar
  - select:
      - conv_transpose1d/**/bias:*/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:0x3x3/**
      - conv_transpose1d/**/x:2x0/**
      - conv_transpose2d/**/bias:*/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:0x3x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose3d/**/bias:*/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
    tier: smoke
    verdict: unsupported
    reason: jax.lax.conv_transpose needs a batch axis, and takes no groups and no bias
  - select:
      - max_pool1d/**/ceil_mode:true/**
      - max_pool1d/**/x:0x2x4x4/**
      - max_pool1d/derived.near-misses/**/x:0x*/**
      - max_pool2d/**/ceil_mode:true/**
      - max_pool2d/**/x:0x2x4x4x4/**
      - max_pool2d/derived.near-misses/**/x:0x*/**
      - max_pool3d/**/ceil_mode:true/**
      - max_pool3d/**/x:0x2x4x4x4x4/**
      - max_pool3d/derived.near-misses/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: jax.lax.reduce_window has no ceil mode, and takes any rank
  - select:
      - narrow/**/x:0x*/**/axis:1/**
      - narrow/**/x:2x5x0/**
    tier: smoke
    verdict: unsupported
    reason: jax.lax.slice_in_dim takes an end and not a length, and counts a negative one from the back
  - select: split/one-size
    tier: smoke
    verdict: unsupported
    reason: jax.lax.split takes a size for each piece, not a common one
  - select: topk/**/largest:false/**
    tier: smoke
    verdict: unsupported
    reason: jax.lax.top_k finds only the largest
  - select:
      - scaled_dot_product_attention/**/query:2x0/**
      - scaled_dot_product_attention/**/query:scalar/**
    tier: smoke
    verdict: unsupported
    reason: jax.nn.dot_product_attention takes operands that are all 3-D or all 4-D
  - select: hardtanh/bounds
    tier: smoke
    verdict: unsupported
    reason: jax.nn.hard_tanh takes no bounds
  - select: softplus/beta-and-threshold
    tier: smoke
    verdict: unsupported
    reason: jax.nn.softplus takes no beta and no threshold
  - select: istft
    tier: smoke
    verdict: unsupported
    reason: jax.scipy.signal.istft is bound for the plain window and its usual overlap, half a frame
  - select: stft/**/window:4/**
    tier: smoke
    verdict: unsupported
    reason: jax.scipy.signal.stft is bound for the plain window
  - select: logit/clamped
    tier: smoke
    verdict: unsupported
    reason: jax.scipy.special.logit takes no eps
  - select:
      - linalg.lstsq/**/x:*x0x*/**
      - linalg.lstsq/**/x:0x3x4/**
      - linalg.lstsq/**/y:2x3x0/**
      - linalg.lstsq/**/y:2x3x5/**
      - linalg.lstsq/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: jnp.linalg.lstsq takes no batch
  - select: pad/bad-widths
    tier: smoke
    verdict: unsupported
    reason: jnp.pad takes its widths in pairs, so it cannot be given an odd number of them
  - select:
      - linalg.eig/any-dimension
      - linalg.householder_product/any-dimension
      - linalg.ormqr/any-dimension
    tier: smoke
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - getitem/derived.near-misses/**/x:2x0/**
      - segment_reduce/**/reduce:min/**
      - segment_reduce/**/reduce:prod/**
      - segment_reduce/derived.near-misses/**/ids:0/**
      - setitem/derived.near-misses/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select: bincount/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: no int64 support, even with nothing empty
  - select:
      - adaptive_avg_pool1d
      - adaptive_avg_pool2d
      - adaptive_avg_pool3d
      - adaptive_max_pool2d
      - adaptive_softmax_loss
      - addcdiv
      - addcmul
      - addmm
      - addmv
      - affine_grid
      - aminmax
      - avg_pool1d
      - avg_pool2d
      - avg_pool3d
      - baddbmm
      - batch_norm
      - beta_entropy
      - bidirectional_lstm
      - bilinear
      - binary_cross_entropy
      - binary_cross_entropy_with_logits
      - binomial_entropy
      - categorical_log_prob
      - cdist
      - channel_shuffle
      - cosine_similarity
      - cross_entropy
      - ctc_loss
      - cummax
      - cummin
      - deform_conv2d
      - diag_embed
      - dist
      - dropout
      - embedding
      - embedding_bag
      - fake_quantize
      - fft.hfftn
      - fold
      - fractional_max_pool2d
      - fractional_max_pool3d
      - gather
      - gather_nd
      - grid_sample
      - group_norm
      - gru
      - gru_cell
      - instance_norm
      - kl_div
      - kthvalue
      - l1_loss
      - layer_norm
      - lerp
      - linalg.lu_unpack
      - linear
      - local_response_norm
      - lp_pool2d
      - lstm
      - lstm_cell
      - masked_fill
      - masked_scatter
      - masked_select
      - max_unpool1d
      - max_unpool2d
      - max_unpool3d
      - mode
      - mse_loss
      - multi_head_attention
      - multi_margin_loss
      - multilabel_margin_loss
      - nll_loss
      - nms
      - normalize
      - pairwise_distance
      - pdist
      - pixel_shuffle
      - pixel_unshuffle
      - poisson_kl
      - polar
      - prelu
      - rms_norm
      - rnn
      - rnn_cell
      - roi_align
      - scatter
      - scatter_add
      - scatter_nd
      - scatter_reduce
      - select_scatter
      - slice_scatter
      - smooth_l1_loss
      - softmax_transform
      - sparse.mask
      - sparse.reshape
      - sparse.sampled_addmm
      - sparse.softmax
      - sparse_segment_reduce
      - unflatten
      - unfold
      - unique_consecutive
      - var_mean
      - view_as_complex
      - view_as_real
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - argwhere
      - asarray/**/source:list/**
      - bincount/**/x:0/**
      - bincount/**/x:2/**
      - intersect1d/**/x:0x0/**
      - intersect1d/**/y:0x0/**
      - intersect1d/any-dimension
      - multiplex
      - nonzero
      - repeat/**/counts:*/**
      - segment_reduce/**/ids:2/**
      - segment_reduce/**/ids:4/**
      - setdiff1d
      - setxor1d/**/x:0x0/**
      - setxor1d/**/y:0x0/**
      - setxor1d/any-dimension
      - union1d/**/x:0x0/**
      - union1d/**/y:0x0/**
      - union1d/any-dimension
      - unique
      - unique_all
      - unique_counts
      - unique_inverse
      - unique_values
    except: setdiff1d/**/size:*/**
    tier: smoke
    verdict: unsupported
    reason: "the call needs values, which jit does not have: ConcretizationTypeError"
  - select:
      - getitem/**/key:2x0@bool/**
      - getitem/masks
      - index_put/**/indices:2@bool/**
      - index_put/**/x:0x*/**/values:1/**
      - intersect1d/known-unique
      - setitem/**/key:2x0@bool/**
      - setitem/masks
      - setxor1d/known-unique
    tier: smoke
    verdict: unsupported
    reason: "the call needs values, which jit does not have: NonConcreteBooleanIndexError"
  - select: asarray/**/source:numpy/**
    tier: smoke
    verdict: unsupported
    reason: "the call needs values, which jit does not have: TracerArrayConversionError"
  - select:
      - linalg.svd/any-dimension/**/x:0x3/**
      - linalg.svd/any-dimension/**/x:0x3x4/**
      - linalg.svd/any-dimension/**/x:2x0x4/**
      - linalg.svd/any-dimension/**/x:2x3x0/**
      - linalg.svd/two-batch-dimensions
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: NotImplementedError: Singular value decomposition JVP not implemented for full matrices"
  - select: linalg.solve_triangular/from-the-right
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: Batching dimension 0_0 corresponds to two sizes: 2 and 1"
  - select:
      - searchsorted/**/x:*x0x*/**
      - searchsorted/**/y:2x3/**
      - searchsorted/sorter/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: a should be 1-dimensional"
  - select:
      - chunk/derived.left-out
      - chunk/uneven
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: array split does not result in an equal division: rest is 1"
  - select:
      - pad/cropped
      - pad/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: index can't contain negative values"
  - select: scaled_dot_product_attention/shared-batch
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: ValueError: query shape should be [1, -1, -1, 2]: but got (2, 3, 2, 2)"
  - select:
      - intersect1d/**/x:1/**
      - intersect1d/derived.near-misses
      - intersect1d/static-size-of-nothing/**/size:0/**
      - setdiff1d/**/x:1/**
      - setdiff1d/derived.near-misses
      - setxor1d/**/x:1/**
      - setxor1d/derived.near-misses
      - setxor1d/static-size-of-nothing/**/size:0/**
      - union1d/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: the call needs values, which jit does not have: ConcretizationTypeError"
  - select:
      - index_add/**/x:3x2/**
      - index_add/scaled
    tier: smoke
    verdict: unsupported
    reason: x.at[...].add takes no alpha and no axis to check, and broadcasts a source of another rank
  - select:
      - index_fill/**/x:0x2/**
      - index_fill/**/x:3x2/**
    tier: smoke
    verdict: unsupported
    reason: x.at[...].set takes no axis to check
