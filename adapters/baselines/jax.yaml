format: 1
backend: jax
version: "0.10.2"
covers: the quick tier
covered:
  - cases: bundled
    tier: quick
    suite: 3
    with: [forward-mode, gradients, number, second-order, vmap, vmap-empty]
    select: "*"
entries:
  - select:
      - bincount/**/minlength:-1/**
      - bincount/derived.near-misses/**/minlength:*/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a negative minlength is accepted for any input
  - select:
      - chunk/**/chunks:-2/**
      - chunk/**/x:0x3/**/chunks:-1/**
      - chunk/**/x:2x0x4/**/chunks:-1/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: a negative number of chunks is accepted on an empty axis
  - select: chunk/**/chunks:0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer division or modulo by zero"
    reason: "0 pieces are refused only by a division by zero"
  - select: conv1d/**/weight:*x0/**/wrt:*/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: StableHLO's verifier refuses a filter with a length of 0
  - select:
      - conv2d/**/weight:0x3x0x2/**
      - conv2d/**/weight:3x2x0x2/**/wrt:*/**
      - conv2d/**/weight:3x2x2x0/**/wrt:*/**
      - conv2d/derived.other-forms/**/x:2x0x3x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: StableHLO's verifier refuses a filter with a length of 0
  - select:
      - conv3d/**/weight:0x3x0x2x2/**
      - conv3d/**/weight:3x2x2x2x0/**/wrt:*/**
      - conv3d/**/x:0x2x3x3x3/**/weight:*x0x*/**/wrt:*/**
      - conv3d/**/x:2x2x3x3x3/**/wrt:*/**
      - conv3d/derived.other-forms/**/x:2x0x3x3x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: StableHLO's verifier refuses a filter with a length of 0
  - select:
      - conv_transpose1d/**/padding:4/**
      - conv_transpose1d/**/weight:*x0/**/wrt:x,weight/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Cannot lower jaxpr with verifier errors:"
      - "ValueError: Negative padding is larger than the size of the corresponding dimension: got padding=((#),) for lhs_shape[#:]=(np.<dtype>(#),)"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - conv_transpose2d/**/weight:*x0/**/wrt:x,weight/**
      - conv_transpose2d/**/weight:2x3x0x2/**/wrt:x,weight/**
      - conv_transpose2d/**/weight:2x4x0x1/**
      - conv_transpose2d/derived.other-forms/**/x:2x2x2x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Cannot lower jaxpr with verifier errors:"
      - "ValueError: Negative padding is larger than the size of the corresponding dimension: got padding=((#), (#)) for lhs_shape[#:]=(np.<dtype>(#), np.<dtype>(#))"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:*x0x*/**/wrt:x,weight/**
      - conv_transpose3d/derived.left-out/**/weight:2x3x2x2x0/**
      - conv_transpose3d/derived.left-out/**/x:2x2x3x3x3/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: Cannot lower jaxpr with verifier errors:"
    reason: an explicit check refuses a filter with a length of 0, or padding that crops more than there is
  - select:
      - corrcoef/any-shape/**/x:0x*/**
      - corrcoef/no-variables
    tier: quick
    verdict: wrong-dtype
    phase: forward
    reason: with no variables the result has the default float dtype, not the input's
  - select:
      - cov/**/x:0x*/**/correction:0/**
      - cov/any-shape/**/x:0x*/**
      - cov/no-variables
      - cov/weighted
    tier: quick
    verdict: wrong-dtype
    phase: forward
    reason: with no variables the result has the default float dtype, not the input's
  - select:
      - cov/**/aweights:2/**
      - cov/mismatch/**/x:0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: with an empty input the shape of the weights is not checked
  - select:
      - fft.fft/**/x:0/**/axis:0/**
      - fft.fft/**/x:2x0x4/**/axis:-2/**
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/**/x:0x3/**/axis:0/**
      - fft.fft/any-axis/x:0x0/**
      - fft.fft/any-axis/x:2x0/complex*/**
      - fft.fft/derived.left-out/**/complex64
      - fft.fft/derived.left-out/x:0x2x3x0/float32
      - fft.fft/derived.left-out/x:2x2x3x0/float32
      - fft.fft/derived.near-misses/x:0x3x0/complex64
      - fft.fft/higher-ranks/x:0x0x0/**
      - fft.fft/higher-ranks/x:2x3x0/float*/**
      - fft.fft/norms/x:0x0/norm:*/**
      - fft.fft/norms/x:2x0/norm:*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.fftn/**/x:*x0/**/axes:1,/**
      - fft.fftn/**/x:0/**
      - fft.fftn/**/x:0x2/**
      - fft.fftn/all-axes
      - fft.fftn/batched/**/x:*x0/**/axes:1,2/**
      - fft.fftn/batched/**/x:*x0x*/**
      - fft.fftn/batched/**/x:0x3/**
      - fft.fftn/batched/x:0x0/**
      - fft.fftn/derived.left-out/**/axes:0,1/**
      - fft.fftn/derived.left-out/**/float32
      - fft.fftn/derived.near-misses/**/x:*x0x*/**
      - fft.fftn/higher-ranks/**/x:0x0x0/**
      - fft.fftn/higher-ranks/**/x:0x3x4/**
      - fft.fftn/higher-ranks/x:2x0x4/float*/**
      - fft.fftn/higher-ranks/x:2x3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.hfft/**/x:*x0x*/**/axis:-2/**
      - fft.hfft/**/x:0/**/axis:0/**
      - fft.hfft/**/x:0x1/**
      - fft.hfft/any-axis/**/x:0/**
      - fft.hfft/any-axis/**/x:0x3/**/axis:0/**
      - fft.hfft/any-axis/x:0x0/**
      - fft.hfft/any-axis/x:2x0/complex*/**
      - fft.hfft/derived.left-out/**/complex64
      - fft.hfft/derived.left-out/x:0x2x3x0/float32
      - fft.hfft/derived.left-out/x:2x2x3x0/float32
      - fft.hfft/derived.near-misses/x:0x3x0/complex64
      - fft.hfft/higher-ranks/x:0x0x0/**
      - fft.hfft/higher-ranks/x:2x3x0/float*/**
      - fft.hfft/norms/x:0x0/norm:*/**
      - fft.hfft/norms/x:2x0/norm:*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.ifft/**/x:0/**/axis:0/**
      - fft.ifft/**/x:2x0x4/**/axis:-2/**
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/**/x:0x3/**/axis:0/**
      - fft.ifft/any-axis/x:0x0/**
      - fft.ifft/any-axis/x:2x0/complex*/**
      - fft.ifft/derived.left-out/**/complex64
      - fft.ifft/derived.left-out/x:0x2x3x0/float32
      - fft.ifft/derived.left-out/x:2x2x3x0/float32
      - fft.ifft/derived.near-misses/x:0x3x0/complex64
      - fft.ifft/higher-ranks/x:0x0x0/**
      - fft.ifft/higher-ranks/x:2x3x0/float*/**
      - fft.ifft/norms/x:0x0/norm:*/**
      - fft.ifft/norms/x:2x0/norm:*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.ifftn/**/x:*x0/**/axes:1,/**
      - fft.ifftn/**/x:0/**
      - fft.ifftn/**/x:0x2/**
      - fft.ifftn/all-axes
      - fft.ifftn/batched/**/x:*x0/**/axes:1,2/**
      - fft.ifftn/batched/**/x:*x0x*/**
      - fft.ifftn/batched/**/x:0x3/**
      - fft.ifftn/batched/x:0x0/**
      - fft.ifftn/derived.left-out/**/axes:0,1/**
      - fft.ifftn/derived.left-out/**/float32
      - fft.ifftn/derived.near-misses/**/x:*x0x*/**
      - fft.ifftn/higher-ranks/**/x:0x0x0/**
      - fft.ifftn/higher-ranks/**/x:0x3x4/**
      - fft.ifftn/higher-ranks/x:2x0x4/float*/**
      - fft.ifftn/higher-ranks/x:2x3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.irfft/**/x:*x0x*/**/axis:-2/**
      - fft.irfft/**/x:0/**/axis:0/**
      - fft.irfft/**/x:0x1/**
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/**/x:0x3/**/axis:0/**
      - fft.irfft/any-axis/x:0x0/**
      - fft.irfft/any-axis/x:2x0/complex*/**
      - fft.irfft/derived.left-out/**/complex64
      - fft.irfft/derived.left-out/x:0x2x3x0/float32
      - fft.irfft/derived.left-out/x:2x2x3x0/float32
      - fft.irfft/derived.near-misses/x:0x3x0/complex64
      - fft.irfft/higher-ranks/x:0x0x0/**
      - fft.irfft/higher-ranks/x:2x3x0/float*/**
      - fft.irfft/norms/x:0x0/norm:*/**
      - fft.irfft/norms/x:2x0/norm:*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.irfftn/**/x:*x0/**/axes:1,/**
      - fft.irfftn/**/x:0/**
      - fft.irfftn/**/x:0x2/**
      - fft.irfftn/all-axes
      - fft.irfftn/batched/**/x:*x0/**/axes:1,2/**
      - fft.irfftn/batched/**/x:*x0x*/**
      - fft.irfftn/batched/**/x:0x3/**
      - fft.irfftn/batched/x:0x0/**
      - fft.irfftn/derived.left-out/**/axes:0,1/**
      - fft.irfftn/derived.left-out/**/float32
      - fft.irfftn/derived.near-misses/**/x:*x0x*/**
      - fft.irfftn/higher-ranks/**/x:0x0x0/**
      - fft.irfftn/higher-ranks/**/x:0x3x4/**
      - fft.irfftn/higher-ranks/x:2x0x4/float*/**
      - fft.irfftn/higher-ranks/x:2x3x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - fft.rfftn/**/x:0x2/**
      - fft.rfftn/**/x:2x3x0/**/axes:-1,0/**
      - fft.rfftn/all-axes/**/x:0x3/**
      - fft.rfftn/batched/x:2x0x4/**
      - fft.rfftn/derived.left-out/**/x:0x3/**/float32
      - fft.rfftn/derived.left-out/**/x:0x3x2x3/**
      - fft.rfftn/derived.left-out/x:*x0x*/**
      - fft.rfftn/derived.left-out/x:0x2x4/float32
      - fft.rfftn/derived.left-out/x:0x4/float32
      - fft.rfftn/derived.near-misses/**/x:*x0x*/**
      - fft.rfftn/higher-ranks/x:0x3x4/float*/**
      - fft.rfftn/higher-ranks/x:2x0x4/float*/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a transform of no points gives an empty axis, as JAX's own tests expect
  - select:
      - getitem/**/key:1@int64=2/**
      - getitem/**/key:4+.../**
      - getitem/**/key::+3/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: an index out of range reads a fill value, as jax.numpy.take documents
  - select:
      - histogram/**/x:2/**/high:2/**
      - histogram/options/**/bins:0/**/low:-2/**
      - histogram/options/**/x:2/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: "0 bins are accepted"
  - select: histogram
    except:
      - histogram/**/bins:0/**
      - histogram/**/low:*/**
      - histogram/derived.near-misses
      - histogram/invalid
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation min which has no identity"
    reason: with no range given, it takes the minimum of no samples
    link: https://github.com/jax-ml/jax/issues/40020
  - select: histogram/**/low:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a reversed range is accepted for any input
  - select:
      - index_add/**/index:5/**
      - index_add/**/source:2x2/**
      - index_add/**/x:2x0/**/source:4x3/**
      - index_add/**/x:2x3/**/source:4x3/**
      - index_add/derived.left-out/**/x:*x0/**/index:4/**
      - index_add/derived.left-out/**/x:2x1x3x0/**
      - index_add/derived.left-out/**/x:2x1x3x2/**
      - index_add/derived.left-out/**/x:2x3/**
      - index_add/derived.left-out/**/x:2x3x3/**
      - index_add/invalid/**/source:0x3/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: when nothing is selected, the shape of the update is not checked
  - select:
      - index_add/**/x:2x0/**/source:0x0/**
      - index_add/derived.left-out/**/x:0x3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an update of another shape is broadcast or squeezed to fit, with nothing empty too
  - select:
      - index_add/**/index:1=2/**
      - index_add/**/index:4=4/**
      - index_add/**/source:3/**
      - index_add/**/x:0x0x3/**
      - index_add/**/x:2x0/**/axis:-1/**
      - index_add/any-dimension/**/source:4x3/**
      - index_add/derived.near-misses/**/x:0x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a write out of range is dropped, as JAX documents
  - select:
      - index_fill/**/index:2=5/**
      - index_fill/**/x:0/**/index:2/**
      - index_fill/**/x:0x4/**
      - index_fill/**/x:0x5x4/**
      - index_fill/derived.left-out/**/float32
      - index_fill/invalid/**/index:1/**
      - index_fill/invalid/**/x:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a write out of range is dropped, as JAX documents
  - select:
      - index_put/**/values:2x2/**
      - index_put/**/x:*x0/**/values:2x4/**
      - index_put/**/x:4/**/indices:0/**
      - index_put/**/x:5x4/**/indices:0/**
      - index_put/derived.near-misses/**/x:3x4/**/indices:0/**
      - index_put/derived.near-misses/x:0x5x0/indices:2/values:2x0/float32
      - index_put/derived.near-misses/x:3x4/indices:0+0/values:0x4/float32
    tier: quick
    verdict: missing-error
    phase: forward
    reason: when nothing is selected, the shape of the update is not checked
  - select: index_put/**/x:0x3/**/values:2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an update of another shape is broadcast or squeezed to fit, with nothing empty too
  - select:
      - index_put/**/indices:2=5/**
      - index_put/**/indices:3=4+1/**
      - index_put/**/x:0x*/**/indices:3+1/**
      - index_put/**/x:0x2/**
      - index_put/derived.near-misses/x:0x0/indices:2/values:2x0/float32
      - index_put/derived.near-misses/x:0x4/indices:2/values:2x4/float32
    tier: quick
    verdict: divergent
    phase: forward
    reason: a write out of bounds is dropped, as documented
  - select:
      - index_select/**/index:4=4/**
      - index_select/beyond-the-axis
    tier: quick
    verdict: divergent
    phase: forward
    reason: an index out of range reads a fill value, as jax.numpy.take documents
  - select: interp/derived.left-out/**/points:0/**
    tier: quick
    verdict: bad-control
    or: pass
    phase: forward
    reason: jnp.interp reuses the program that an earlier call compiled for another choice of left, right and period, so the control's values depend on the order of calls
  - select:
      - interpolate/**/x:0x0x0x0/**/mode:bilinear/**
      - interpolate/**/x:0x0x0x2x0/**/mode:trilinear/**
      - interpolate/derived.left-out/**/size:5/**
      - interpolate/derived.left-out/x:0x0x0x3/size:5x1/mode:bilinear/float32/wrt:x
      - interpolate/derived.left-out/x:0x0x2x0x2/size:3x3x3/mode:trilinear/float32/wrt:x
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: division by zero"
    reason: the scale is divided by the length of an empty axis
  - select:
      - interpolate/**/x:2x3x0x2x5/**/mode:trilinear/**
      - interpolate/**/x:2x3x0x5/**/mode:bilinear/**
      - interpolate/**/x:2x3x4x2x0/**/mode:trilinear/**
      - interpolate/derived.left-out/**/x:*x0x*/**/float32
      - interpolate/images/x:2x3x4x0/size:2x8/mode:bilinear/**
      - interpolate/signals/**/x:2x3x0/**/mode:linear/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: division by zero"
    reason: the scale is divided by the length of an empty axis
  - select: intersect1d/**/size:0/**
    except: intersect1d/**/fill_value:-1/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: with a static size of 0, it takes the maximum of nothing
    link: https://github.com/jax-ml/jax/pull/40231
  - select: istft/any-dimension/x:0x3x2/n:4/hop:2/complex*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: an empty batch is reshaped with a -1, which divides by 0
  - select: linalg.cholesky/**/x:2x0x1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select:
      - linalg.cond/**/x:*x0/**/wrt:x/**
      - linalg.cond/any-order/**/x:*x0/**
      - linalg.cond/derived.more-dtypes
      - linalg.cond/rectangular/**/x:*x0/**
      - linalg.cond/rectangular/**/x:*x0x*/**
      - linalg.cond/rectangular/**/x:0x3/**
      - linalg.cond/two-batch-dimensions/**/x:*x0/**
    tier: quick
    verdict: divergent
    phase: forward
    error: "ValueError: jnp.linalg.cond: input array must not be empty; got arr.shape=(#)"
    reason: an explicit check refuses an empty matrix
  - select:
      - linalg.det/any-dimension/**/x:*x0/**/wrt:x/**
      - linalg.det/empty-product/**/wrt:x/**
    tier: quick
    verdict: unexpected-error
    phase: backward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: the gradient rule indexes the last row of a 0x0 matrix, which raises IndexError
  - select: linalg.det/**/*float16/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "NotImplementedError: (KeyError(<class 'ml_dtypes.<dtype>'>), 'Unsupported dtype <dtype>.')"
      - "NotImplementedError: (KeyError(<class 'numpy.<dtype>'>), 'Unsupported dtype <dtype>.')"
    reason: LAPACK has no half precision, and only the smallest matrices are computed without it
  - select: linalg.eigh/**/x:2x0x1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select: linalg.eigvalsh/**/x:2x0x1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select:
      - linalg.lu_solve/**/x:2x2/**/y:2x3/**
      - linalg.lu_solve/derived.near-misses/**/pivots:0x0/**
      - linalg.lu_solve/derived.near-misses/**/x:0x3x3/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: the shape of the pivots is not checked
  - select:
      - linalg.matrix_rank/**/x:2x3x0x5/**
      - linalg.matrix_rank/any-dimension/**/x:*x0/**
      - linalg.matrix_rank/any-dimension/**/x:*x0x*/**
      - linalg.matrix_rank/any-dimension/**/x:0x3/**
      - linalg.matrix_rank/derived.left-out/**/x:*x0/**
      - linalg.matrix_rank/derived.more-dtypes
      - linalg.matrix_rank/hermitian/**/x:*x0/**
      - linalg.matrix_rank/no-singular-values
      - linalg.matrix_rank/two-batch-dimensions/**/x:*x0/**
    except: linalg.matrix_rank/**/rtol:0.001/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: the tolerance takes the maximum of no singular values
  - select: linalg.multi_dot/**/xs:2x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a list of one operand is accepted, with nothing empty too
  - select:
      - linalg.pinv/hermitian-not-square/**/x:0x3/**
      - linalg.pinv/hermitian-not-square/**/x:3x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: symmetrising broadcasts an Nx1 or 1xN matrix to NxN, for any N
  - select: max_pool1d/derived.other-forms
    tier: quick
    verdict: divergent
    phase: backward
    error: "NotImplementedError: VJP not implemented for select_and_gather (MaxPool) with window dilation, got window_dilation=(#)."
    reason: a dilated window has no gradient, whatever the sizes
  - select: max_pool1d/padding-alone/**/x:2x2x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a window that holds only padding gives -inf
  - select: max_pool2d/derived.other-forms
    tier: quick
    verdict: divergent
    phase: backward
    error: "NotImplementedError: VJP not implemented for select_and_gather (MaxPool) with window dilation, got window_dilation=(#)."
    reason: a dilated window has no gradient, whatever the sizes
  - select:
      - max_pool2d/padding-alone/**/x:2x2x0x4/**
      - max_pool2d/padding-alone/**/x:2x2x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a window that holds only padding gives -inf, where reduce_window starts
  - select: max_pool3d/derived.other-forms
    tier: quick
    verdict: divergent
    phase: backward
    error: "NotImplementedError: VJP not implemented for select_and_gather (MaxPool) with window dilation, got window_dilation=(#)."
    reason: a dilated window has no gradient, whatever the sizes
  - select:
      - max_pool3d/padding-alone/**/x:2x2x0x4x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x0x4/**
      - max_pool3d/padding-alone/**/x:2x2x4x4x0/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a window that holds only padding gives -inf
  - select:
      - median/**/*float16/**
      - median/**/bool/**
      - median/**/int*/**
      - median/**/x:*x0/**/axis:-1/**
      - median/**/x:*x0x*/**/axis:1/**
      - median/**/x:0x0/**
      - median/**/x:0x0x0/**
      - median/**/x:0x3/**/axis:0/**
      - median/**/x:0x3x4/**/axis:0/**
      - median/**/x:2x0/**/axis:1/**
      - median/**/x:2x2x0x2/**
      - median/any-axis/x:0x3x4/float*/**
      - median/any-axis/x:0x3x4/keepdims:*/**
      - median/any-axis/x:2x0x4/float*/**
      - median/any-axis/x:2x0x4/keepdims:*/**
      - median/any-axis/x:2x3x0/float*/**
      - median/any-axis/x:2x3x0/keepdims:*/**
      - median/beside-length-one/**/axis:1/**
      - median/derived.left-out
      - median/several-axes/**/x:0x3x4/**
      - median/several-axes/**/x:2x3x0/**
      - median/vector
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather raises
    link: https://github.com/jax-ml/jax/pull/40320
  - select:
      - moveaxis/**/destination:-1,-1/**
      - moveaxis/**/destination:1,-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a repeated axis is accepted for any input
  - select: nanmedian
    except:
      - nanmedian/**/keepdims:true/**
      - nanmedian/**/x:*x0/**/axis:*/**
      - nanmedian/**/x:*x0x*/**/axis:*/**
      - nanmedian/**/x:0x*/**/axis:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select:
      - nanmedian/**/x:0/**/keepdims:true/**
      - nanmedian/**/x:0x3/**/axis:0/**
      - nanmedian/**/x:2x0/**/axis:1/**
      - nanmedian/**/x:2x0x4/**/axis:1/**
      - nanmedian/**/x:2x3x0/**/axis:-1/**
      - nanmedian/any-axis/x:0x0x0/keepdims:*/**
      - nanmedian/any-axis/x:0x3x4/axis:0/**
      - nanmedian/any-axis/x:0x3x4/keepdims:*/**
      - nanmedian/any-axis/x:2x0x4/keepdims:*/**
      - nanmedian/any-axis/x:2x3x0/keepdims:*/**
      - nanmedian/beside-length-one/x:1x0/axis:1/**
      - nanmedian/four-axes/**/x:2x2x0x2/**
      - nanmedian/of-nothing
      - nanmedian/several-axes/**/x:0x3x4/**
      - nanmedian/several-axes/**/x:2x3x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select:
      - nanquantile/**/q:2/**
      - nanquantile/**/x:0x3/**/axis:0/**
      - nanquantile/**/x:2x0/**/axis:1/**
      - nanquantile/**/x:2x0/**/keepdims:true/**
      - nanquantile/**/x:2x0x4/**/keepdims:true/**
      - nanquantile/**/x:2x3x0/**/axis:0,2/**
      - nanquantile/any-axis/x:0x3x4/q:scalar/axis:0/**
      - nanquantile/any-axis/x:2x3x0/q:scalar/axis:-1/**
      - nanquantile/derived.left-out/**/keepdims:true/**
      - nanquantile/derived.left-out/**/x:2x0/**/q:4/**
      - nanquantile/derived.left-out/x:0x3/q:4/float32/wrt:x
      - nanquantile/derived.left-out/x:2x0x4/**
      - nanquantile/other-ranks/**/x:0x3x4/**
      - nanquantile/other-ranks/**/x:2x0x2x4/**
      - nanquantile/several-levels/x:0x3/q:4/keepdims:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select: nanquantile/**/q:scalar/**
    except:
      - nanquantile/**/axis:*/**
      - nanquantile/**/keepdims:true/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select: nanquantile/invalid/**/q:2=0.5,1.5/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a q outside [0, 1] is accepted for any input
  - select:
      - one_hot/**/x:2/**
      - one_hot/**/x:2x2x1x3/**
      - one_hot/**/x:2x3/**
      - one_hot/**/x:scalar/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: an index that is no class gives a row of zeros, as JAX documents
  - select:
      - quantile/**/*float16/**
      - quantile/**/q:2/**
      - quantile/**/x:*x0/**/axis:-1/**
      - quantile/**/x:*x0x*/**/axis:1/**
      - quantile/**/x:0/**
      - quantile/**/x:0x*/**/axis:0,2/**
      - quantile/**/x:0x*/**/q:scalar/**/axis:0/**
      - quantile/**/x:0x3/**/axis:0/**
      - quantile/**/x:2x0/**/keepdims:true/**
      - quantile/**/x:2x3x0/**/axis:0,2/**
      - quantile/any-axis/x:0x0x0/**
      - quantile/any-axis/x:0x3x4/q:scalar/float*/**
      - quantile/any-axis/x:2x0x4/q:scalar/float*/**
      - quantile/any-axis/x:2x3x0/q:scalar/float*/**
      - quantile/derived.left-out/**/int*/**
      - quantile/derived.left-out/**/keepdims:true/**
      - quantile/derived.left-out/**/x:0x3x2x4/**
      - quantile/derived.left-out/x:*x0x*/**
      - quantile/derived.left-out/x:0x0/q:scalar/**
      - quantile/derived.left-out/x:0x3/q:4/float32/wrt:x
      - quantile/derived.left-out/x:0x3/q:scalar/float32/wrt:x
      - quantile/derived.left-out/x:2x0/**
      - quantile/derived.left-out/x:2x3x2x0/q:scalar/float32/wrt:x
      - quantile/interpolation/**/x:*x0/**
      - quantile/several-levels/x:0x3/q:4/keepdims:*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "TypeError: Slice size at index # in gather op is out of range, must be within [# + #), got #."
    reason: over an empty axis, an inner gather or index raises
    link: https://github.com/jax-ml/jax/issues/39468
  - select: quantile/invalid/**/q:2=0.5,1.5/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a q outside [0, 1] is accepted for any input
  - select: repeat/**/counts:2x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: empty counts of rank 2 are accepted
  - select: repeat/invalid/**/x:0x2/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: counts of rank 2 are accepted for any input
  - select: repeat/**/counts:0x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: counts that are invalid for this op are accepted, with nothing empty too
  - select:
      - reshape/**/shape:-1x0/**
      - reshape/**/shape:0x-1/**
      - reshape/ambiguous
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: a -1 beside a 0 is refused only by a division by zero
  - select:
      - scaled_dot_product_attention/**/query:0x0x2/**
      - scaled_dot_product_attention/unbatched/**/query:0x3x2/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: with no heads, the check that they divide evenly divides by zero
  - select:
      - searchsorted/**/x:3/**
      - searchsorted/derived.near-misses/**/sorter:*x0/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a sorter of another shape is accepted for any input
  - select:
      - segment_reduce/**/x:2x3/**/count:2/**
      - segment_reduce/**/x:2x4x0/**
      - segment_reduce/**/x:3x3x0x5/**
      - segment_reduce/derived.near-misses/**/x:0x0/**
      - segment_reduce/mismatch/**/x:3x0/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: with an empty input, the number of ids is not checked
  - select: segment_reduce/**/ids:0/**/float32/**
    except:
      - segment_reduce/**/count:*/**
      - segment_reduce/**/reduce:mean/**
      - segment_reduce/derived.near-misses
      - segment_reduce/mismatch
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: with no ids and no number of segments, it takes the maximum of nothing
  - select:
      - setdiff1d/**/x:2x2/**/size:0/**
      - setdiff1d/**/x:3/**/size:0/**
      - setdiff1d/derived.left-out/x:2/y:3/size:0/fill_value:-1/int64
      - setdiff1d/static-size/**/x:1/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: with a static size of 0, it indexes an empty array
    link: https://github.com/jax-ml/jax/pull/40230
  - select:
      - setitem/**/key:0x2@int64/**
      - setitem/**/x:4x0/**/value:2x3/**
      - setitem/derived.near-misses/**/value:2/**
      - setitem/derived.near-misses/**/x:0x6/**
      - setitem/invalid/**/key:0@int64/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: when nothing is selected, the shape of the update is not checked
  - select: setitem/**/x:0x*/**/key:1:3+.../**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an update of another shape is broadcast or squeezed to fit, with nothing empty too
  - select:
      - setitem/**/x:3/**
      - setitem/derived.near-misses/**/x:2x3/**/key:1:1+.../**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: an update of another shape is broadcast or squeezed to fit, with nothing empty too
  - select: setitem/**/key:1@int64/**
    tier: quick
    verdict: divergent
    phase: forward
    reason: a write out of bounds is dropped, as documented
  - select: setxor1d/**/size:0/**
    except: setxor1d/**/fill_value:-1/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: zero-size array to reduction operation max which has no identity"
    reason: with a static size of 0, it takes the maximum of nothing
    link: https://github.com/jax-ml/jax/pull/40231
  - select:
      - stft/**/x:0x3/**/wrt:x/**
      - stft/any-dimension/x:0x6/n:4/float*/**
      - stft/derived.left-out/x:0x6/n:4/hop:2/float32/wrt:x
      - stft/derived.left-out/x:0x8/n:4/hop:2/float32/wrt:x
      - stft/derived.more-dtypes
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: an empty batch returns early, with zeros of the input's shape
  - select: stft/derived.near-misses/**/x:0x6/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: an empty batch returns early, before the overlap is checked
  - select:
      - stft/**/x:2x3/**
      - stft/any-dimension/x:0/n:4/float*/**
      - stft/any-dimension/x:0x0/n:4/float*/**
      - stft/any-dimension/x:2x0/n:4/float*/**
      - stft/derived.left-out/**/x:*x0/**/wrt:x/**
      - stft/derived.left-out/x:0/n:4/hop:2/float32/wrt:x
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Parameter Nx=# is not a positive integer"
      - "ValueError: noverlap must be less than nperseg."
    reason: "follows no-frames/refused: The call raises."
  - select:
      - take/**/x:0x4/**/index:0x*/**
      - take/**/x:2x1x0x3/**/index:2x0x1/**
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: taking from an empty array gives shape [0], whatever the index's shape
  - select:
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/index:3/**
      - take_along_axis/any-dimension/**/index:4x3/**
      - take_along_axis/other-ranks/**/x:2x0x4/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: reading from an axis of length 0 gives zeros, and not the documented fill value
  - select: tensor_split/**/sections:-1/**
    tier: quick
    verdict: missing-error
    phase: forward
    reason: a negative number of pieces is accepted on an empty axis
  - select:
      - tensor_split/**/sections:-1,-1/**
      - tensor_split/**/sections:-9,/**
      - tensor_split/**/sections:1,9/**
      - tensor_split/**/sections:2,1/**
      - tensor_split/**/x:0x*/**/sections:1,/**/wrt:x/**
      - tensor_split/derived.left-out/**/sections:1,4/**
      - tensor_split/derived.left-out/**/x:0x2x2x2/**
    tier: quick
    verdict: divergent
    phase: forward
    error:
      - "ValueError: Sizes passed to split must be nonnegative, got [np.<dtype>(#), np.<dtype>(#), np.<dtype>(#)]"
      - "ValueError: Sizes passed to split must be nonnegative, got [np.<dtype>(#), np.<dtype>(#)]"
    reason: an explicit check refuses positions that are negative, out of order or beyond the axis
  - select: tensordot/**/axes:-1/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: a negative number of axes is accepted for any input
  - select:
      - trapezoid/**/int*/**
      - trapezoid/**/x:*x0x*/**/axis:1/**
      - trapezoid/**/x:0/**
      - trapezoid/**/x:0x0x0/**
      - trapezoid/any-axis/x:0x3x4/axis:0/**
      - trapezoid/any-axis/x:2x3x0/float*/**
      - trapezoid/derived.left-out/**/x:*x0/**/wrt:x/**
      - trapezoid/no-samples
      - trapezoid/other-ranks/**/x:*x0/**/axis:1/**
      - trapezoid/other-ranks/**/x:0x0/**
      - trapezoid/other-ranks/**/x:0x3/**/axis:0/**
      - trapezoid/other-ranks/**/x:2x3x0x5/**
      - trapezoid/other-ranks/x:0x0x0x0/**
      - trapezoid/spacing/**/x:*x0/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index is out of bounds for axis # with size #"
    reason: with no samples and no points, it raises IndexError
    link: https://github.com/jax-ml/jax/pull/40591
  - select: trapezoid/**/bool/**
    tier: quick
    verdict: bad-control
    phase: forward
    reason: neighbouring booleans are added by a logical or, with nothing empty too
  - select:
      - unfold_image/**/x:0x0x0x0/**
      - unfold_image/**/x:2x0x4x5/**/kernel_size:2x3/**
      - unfold_image/derived.other-forms/**/x:*x0x*/**
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ValueError: conv_general_dilated feature_group_count must be a positive integer, got #."
    reason: with no channels, the inner convolution is given no groups
  - select:
      - unique/**/x:0x0/**/axis:*/**
      - unique/**/x:0x0x2/**/axis:1/**
    tier: quick
    verdict: wrong-shape
    phase: forward
    reason: along an empty axis, beside another empty one, it returns one row
  - select:
      - unpackbits/**/x:0x*/**/axis:1/**
      - unpackbits/any-dimension/x:0x0/axis:*/**
      - unpackbits/any-dimension/x:2x0/axis:0/int32
    tier: quick
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: an empty batch is reshaped with a -1, which divides by 0
  - select: segment_reduce/**/reduce:mean/**
    tier: quick
    verdict: unsupported
    reason: JAX has no segment mean
  - select: mv/corner*/**/y:0x*/**
    tier: smoke
    verdict: unsupported
    reason: JAX's function takes other ranks too, where this op must raise
  - select: scaled_dot_product_attention
    except:
      - scaled_dot_product_attention/**/key:0x2x4x2/**/value:0x2x4x2/**
      - scaled_dot_product_attention/**/query:*x0/**/key:1x2x4x2/**
      - scaled_dot_product_attention/**/query:0x0x0x0/**
      - scaled_dot_product_attention/**/query:1x0x2x0/**
      - scaled_dot_product_attention/**/query:1x2x3x2/**/value:1x2x4x2/**
      - scaled_dot_product_attention/**/query:scalar/**/key:0x*/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x0x6x5/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x2x0x4/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x2x4x2/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x2x5x4/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x3x0x5/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x3x6x0/**
      - scaled_dot_product_attention/**/value:0x4x2/**
      - scaled_dot_product_attention/causal/**/query:0x2x0x0/**
      - scaled_dot_product_attention/derived.near-misses/query:2x3x0x5/key:scalar/value:2x3x6x7/float32
      - scaled_dot_product_attention/equal-widths
      - scaled_dot_product_attention/shared-batch
      - scaled_dot_product_attention/unbatched
    tier: quick
    verdict: unsupported
    reason: JAX's keys and values have the same number of features
  - select:
      - unfold_image/**/x:0x3x4/**
      - unfold_image/unbatched
    tier: quick
    verdict: unsupported
    reason: conv_general_dilated_patches takes a batch, not a single image
  - select: istft
    except: istft/any-dimension/x:0x3x2/n:4/hop:2/complex*/**
    tier: quick
    verdict: unsupported
    reason: jax.scipy.signal.istft is bound for the plain window and its usual overlap, half a frame
  - select:
      - pad/**/pad:1,/**
      - pad/**/pad:1,0,0,1,1,0,0/**
      - pad/**/pad:1,0,1/**
    tier: quick
    verdict: unsupported
    reason: jnp.pad takes its widths in pairs, so it cannot be given an odd number of them
  - select:
      - fft.ihfft/**/bfloat16/**
      - fft.rfft/**/bfloat16/**
      - fft.rfftn/**/bfloat16/**
    tier: quick
    verdict: unsupported
    reason: no bfloat16 support, even with nothing empty
  - select:
      - kron/**/bool/**
      - logcumsumexp/**/bool/**
      - round/derived.more-dtypes
      - rsqrt/derived.more-dtypes
      - sigmoid/**/bool/**
      - sign/derived.more-dtypes
    tier: quick
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select:
      - linalg.eig/**/complex64/**
      - linalg.householder_product/derived.more-dtypes
      - linalg.ormqr/derived.more-dtypes
      - linalg.svd/**/complex64/**
      - max_pool1d/**/complex64/**
      - max_pool2d/**/complex64/**
      - max_pool3d/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: no complex64 gradient, even with nothing empty
  - select:
      - argmax/**/complex64/**
      - argmin/**/complex64/**
      - clip/**/complex64/**
      - median/**/complex64/**
    tier: quick
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select:
      - fft.ihfft/**/float16/**
      - fft.rfft/**/float16/**
      - fft.rfftn/**/float16/**
    tier: quick
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select:
      - linalg.householder_product/**/float*/**/wrt:*/**
      - linalg.ormqr/**/float*/**/wrt:*/**
    tier: quick
    verdict: unsupported
    reason: no float32 gradient, even with nothing empty
  - select:
      - logcumsumexp/**/int32/**
      - rsqrt/**/int32/**
      - sigmoid/**/int32/**
    tier: quick
    verdict: unsupported
    reason: no int32 support, even with nothing empty
  - select:
      - logcumsumexp/**/int64/**
      - rsqrt/**/int64/**
      - sigmoid/**/int64/**
    tier: quick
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
      - conv_transpose1d/**/bias:*/**
      - conv_transpose1d/**/groups:*/**
      - conv_transpose1d/**/weight:2x2x4x1/**
      - conv_transpose1d/**/x:*x0/**/weight:2x0x1/**/stride:*/**
      - conv_transpose1d/**/x:0x0x2x3/**
      - conv_transpose1d/**/x:0x2/**
      - conv_transpose1d/**/x:0x2x2x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose1d/**/x:0x3/**
      - conv_transpose1d/**/x:2x2x2x3/**
      - conv_transpose1d/**/x:2x3/**
      - conv_transpose1d/**/x:scalar/**
      - conv_transpose1d/derived.left-out/x:2x0/weight:2x3x2/float32/wrt:x,weight
      - conv_transpose1d/derived.near-misses/x:2x3x0/weight:2x4x1/stride:2/float32
      - conv_transpose1d/stride-past-filter/**/x:*x0/**
      - conv_transpose1d/unbatched
      - conv_transpose2d/**/bias:*/**
      - conv_transpose2d/**/groups:*/**
      - conv_transpose2d/**/x:*x0/**/stride:3/**/float32
      - conv_transpose2d/**/x:0x0x2x2x3/**
      - conv_transpose2d/**/x:0x2x2/**
      - conv_transpose2d/**/x:0x2x2x2x3/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose2d/**/x:0x3x3/**
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x2x0x3/**/weight:2x0x1x1/**
      - conv_transpose2d/**/x:2x2x2x0/**/stride:3/**
      - conv_transpose2d/**/x:2x2x2x2x3/**
      - conv_transpose2d/**/x:2x3x3/**
      - conv_transpose2d/**/x:scalar/**
      - conv_transpose2d/stride-past-filter/**/x:0x2x2x0/**
      - conv_transpose3d/**/bias:*/**
      - conv_transpose3d/**/groups:*/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - conv_transpose3d/**/x:0x3x3x3/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/**/x:2x3x3x3/**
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
      - stft/**/window:4/**
      - unflatten
      - unfold
      - unique_consecutive
      - var_mean
      - view_as_complex
      - view_as_real
    tier: quick
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - hardtanh/bounds
      - hardtanh/derived.left-out
    tier: quick
    verdict: unsupported
    reason: jax.nn.hard_tanh takes no bounds
  - select:
      - flatten/derived.near-misses
      - flatten/invalid
    tier: quick
    verdict: unsupported
    reason: jax.lax.collapse reads its range as a slice, which may be empty or reach beyond the axes
  - select: unfold_image/**/x:0x3/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: conv_general_dilated_patches takes a batch, not a single image"
  - select:
      - index_add/**/alpha:*/**
      - index_add/**/axis:2/**
      - index_add/**/axis:3/**
      - index_add/**/x:*x0/**/source:0/**
      - index_add/**/x:0/**/index:4/**
      - index_add/**/x:0x2x0/**
      - index_add/**/x:0x2x3/**
      - index_add/**/x:scalar/**
      - index_add/corner*/**/x:0/**/source:*x0/**
      - index_add/derived.near-misses/**/x:2/**
      - index_add/derived.near-misses/x:2x3/index:4/source:0x4x3/float32
    tier: quick
    verdict: unsupported
    reason: x.at[...].add takes no alpha, and broadcasts a source of another rank
  - select:
      - softplus/beta-and-threshold
      - softplus/derived.left-out
    tier: quick
    verdict: unsupported
    reason: jax.nn.softplus takes no beta and no threshold
  - select: logit/clamped
    tier: quick
    verdict: unsupported
    reason: jax.scipy.special.logit takes no eps
  - select: topk/**/largest:false/**
    tier: quick
    verdict: unsupported
    reason: jax.lax.top_k finds only the largest
  - select:
      - max_pool1d/**/ceil_mode:true/**
      - max_pool1d/**/x:0/**
      - max_pool1d/**/x:0x0x3x8/**
      - max_pool1d/**/x:0x2x3x8/**
      - max_pool1d/**/x:0x2x4x4/**
      - max_pool2d/**/x:0x0x3x8x5/**
      - max_pool2d/**/x:0x2x3x8x5/**
      - max_pool2d/**/x:0x3/**
      - max_pool3d/**/x:0x0x3x8x5x6/**
      - max_pool3d/**/x:0x2x3x8x5x6/**
      - max_pool3d/**/x:0x3x4/**
      - max_pool2d/**/ceil_mode:true/**
      - max_pool2d/**/x:0x2x4x4x4/**
      - max_pool2d/**/x:0x4/**
      - max_pool3d/**/ceil_mode:true/**
      - max_pool3d/**/x:0x2x4x4x4x4/**
      - max_pool3d/**/x:0x4x4/**
    tier: quick
    verdict: unsupported
    reason: jax.lax.reduce_window has no ceil mode, and takes any rank
  - select:
      - split/**/sizes:-2/**
      - split/**/sizes:0/**
      - split/**/sizes:2/**
    tier: quick
    verdict: unsupported
    reason: jax.lax.split takes a size for each piece, not a common one
  - select:
      - scaled_dot_product_attention/**/query:0x3/**
      - scaled_dot_product_attention/**/query:2x3/**
      - scaled_dot_product_attention/**/query:scalar/**/key:0x*/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x0x6x5/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x2x4x2/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x3x0x5/**
      - scaled_dot_product_attention/**/query:scalar/**/key:2x3x6x0/**
      - scaled_dot_product_attention/**/query:scalar/**/mask:*/**
      - scaled_dot_product_attention/derived.near-misses/**/query:0x3x2/**
      - scaled_dot_product_attention/derived.near-misses/**/query:2x3x0x5/**
      - scaled_dot_product_attention/unbatched/**/query:*x0/**
    tier: quick
    verdict: unsupported
    reason: jax.nn.dot_product_attention takes operands that are all 3-D or all 4-D
  - select:
      - interpolate/**/mode:area/**
      - interpolate/**/mode:bicubic/**
      - interpolate/**/size:2/**
      - interpolate/aligned
      - interpolate/any-size/x:0x2x3x3/size:0x0/float*/**
      - interpolate/any-size/x:0x2x3x3/size:3x4/float*/**
      - interpolate/any-size/x:2x2x3x3/size:0x4/float*/**
      - interpolate/any-size/x:2x2x3x3/size:3x0/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:0x0x0/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:0x3x4/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:2x0x4/float*/**
      - interpolate/any-volume/x:2x2x3x3x3/size:2x3x0/float*/**
      - interpolate/derived.left-out/**/x:0x*/**/float32
      - interpolate/derived.near-misses
      - interpolate/derived.other-forms
      - interpolate/images/x:0x0x0x0/size:2x8/float*/**
      - interpolate/images/x:0x3x4x5/size:2x8/float*/**
      - interpolate/images/x:2x0x4x5/size:2x8/float*/**
      - interpolate/images/x:2x3x0x5/size:2x8/float*/**
      - interpolate/images/x:2x3x4x0/size:2x8/float*/**
      - interpolate/invalid
      - interpolate/scaled
      - interpolate/signals/x:0x0x0/size:0/float*/**
      - interpolate/signals/x:0x3x4/size:5/float*/**
      - interpolate/signals/x:2x0x4/size:5/float*/**
      - interpolate/signals/x:2x3x0/size:5/float*/**
      - interpolate/signals/x:2x3x4/size:0/float*/**
      - interpolate/volumes/x:0x0x0x2x0/size:3x3x2/float*/**
      - interpolate/volumes/x:0x3x4x2x5/size:3x3x2/float*/**
      - interpolate/volumes/x:2x0x4x2x5/size:3x3x2/float*/**
      - interpolate/volumes/x:2x3x0x2x5/size:3x3x2/float*/**
      - interpolate/volumes/x:2x3x4x2x0/size:3x3x2/float*/**
    tier: quick
    verdict: unsupported
    reason: jax.image.resize takes a size, aligns no corners, and shares only the nearest-exact and linear modes
  - select:
      - narrow/**/length:-1/**
      - narrow/**/start:-1/**
      - narrow/**/start:-2/**
      - narrow/**/start:-4/**
      - narrow/**/start:-7/**
    tier: quick
    verdict: unsupported
    reason: jax.lax.slice_in_dim takes an end and not a length, and counts a negative one from the back
  - select:
      - cholesky_solve/**/x:1x1/**
      - cholesky_solve/**/x:2x3/**/y:2x2x0/**
      - cholesky_solve/**/y:4x2x2/**
      - cholesky_solve/broadcast/**/x:2x3/**
      - cholesky_solve/broadcast/**/y:*x0x*/**
      - cholesky_solve/derived.near-misses/**/x:0x3/**/y:0x*/**
      - cholesky_solve/derived.other-forms/**/y:0x*/**
    tier: quick
    verdict: unsupported
    reason: JAX reads a right-hand side with one dimension fewer as a batch of vectors
  - select:
      - bmm/**/x:0x0x3x4/**
      - bmm/**/x:0x2x3x4/**
      - bmm/**/x:2x2x3x0/**
      - bmm/**/x:2x2x3x4/**
      - bmm/**/x:3x4/**
      - bmm/**/y:0x2x4x5/**
      - bmm/**/y:2x0x4x5/**
      - bmm/**/y:2x2x0x5/**
      - bmm/**/y:4x5/**
      - bmm/derived.near-misses/**/x:2x0x4/**
      - bmm/derived.near-misses/x:0x3x4/y:0x0x4x5/float32
      - mv/**/x:0x0x3/**
      - mv/**/x:0x2x3/**
      - mv/**/x:2x2x0/**
      - mv/**/x:scalar/**
      - mv/**/y:0x*/**
      - mv/**/y:2x3/**
    tier: quick
    verdict: unsupported
    reason: JAX's function takes other ranks too, where this op must raise
  - select:
      - linalg.lstsq/**/x:*x0x*/**
      - linalg.lstsq/**/x:0x1x3x2/**
      - linalg.lstsq/**/x:0x3x2/**
      - linalg.lstsq/**/y:0x3x5/**
      - linalg.lstsq/**/y:2x3x0/**
      - linalg.lstsq/**/y:2x3x5/**
      - linalg.lstsq/corner*/**/x:scalar/**
      - linalg.lstsq/derived.other-forms
    tier: quick
    verdict: unsupported
    reason: jnp.linalg.lstsq takes no batch
  - select:
      - conv1d/**/x:0x0x3x3/**
      - conv1d/**/x:0x2x3x3/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x2x0x3/**
      - conv1d/**/x:2x2x2x3/**
      - conv1d/**/x:2x2x3x3/**
      - conv1d/**/x:2x3/**
      - conv1d/**/x:scalar/**
      - conv2d/**/x:2x0x4/**
      - conv2d/**/x:2x2x0x3x3/**
      - conv2d/**/x:2x2x2x3x3/**
      - conv2d/**/x:2x2x3x3x3/**
      - conv2d/derived.left-out/**/x:0x3x3/**
      - conv2d/derived.left-out/**/x:2x0x3/**
      - conv2d/derived.left-out/**/x:2x3x3/**
      - conv2d/derived.near-misses/**/x:0x3x3/**
      - conv2d/derived.near-misses/x:0x0x3x3x3/weight:4x3x2x2/bias:4/float32
      - conv3d/**/x:2x0x4x5/**
      - conv3d/**/x:2x2x0x3x3x3/**
      - conv3d/**/x:2x2x2x3x3x3/**
      - conv3d/**/x:2x2x3x3x3x3/**
      - conv3d/derived.left-out/**/x:0x3x3x3/**
      - conv3d/derived.left-out/**/x:2x0x3x3/**
      - conv3d/derived.left-out/**/x:2x3x3x3/**
      - conv3d/derived.near-misses/**/x:0x3x3x3/**
      - conv3d/derived.near-misses/x:0x0x3x3x3x3/weight:4x3x2x2x2/bias:4/float32
      - conv2d/**/x:0x2x3x3x3/**
      - conv2d/**/x:scalar/**
      - conv2d/unbatched
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv3d/**/x:scalar/**
      - conv3d/unbatched
    tier: quick
    verdict: unsupported
    reason: a convolution in JAX needs a batch axis
  - select:
      - bmm/**/x:0/**
      - bmm/**/x:scalar/**
    tier: quick
    verdict: unsupported
    reason: JAX's function takes other ranks too, where this op must raise
  - select:
      - complex/**/x:*x0/**/y:0/**
      - complex/**/x:0x1x3/**
      - complex/**/x:0x3/**/y:2/**
      - complex/**/x:1x2/**
      - complex/**/x:2x0x2/**
      - complex/**/y:0x1/**
      - complex/**/y:2x0x2/**
      - complex/**/y:3/**
      - complex/broadcast-high-rank/**/x:*x0/**
      - complex/broadcast/**/y:0x*/**
      - complex/broadcast/**/y:3x0/**
      - complex/derived.near-misses/**/x:2/**
      - complex/derived.near-misses/**/y:2/**
      - complex/unused-y
    tier: quick
    verdict: unsupported
    reason: jax.lax.complex takes operands of one rank, or a scalar
  - select:
      - linalg.solve_triangular/**/x:0x0x1x2x2/**
      - linalg.solve_triangular/**/x:1x0x0x0/**
      - linalg.solve_triangular/**/x:2x0x0x0/**
      - linalg.solve_triangular/**/x:2x2x0/**/y:2x3/**
      - linalg.solve_triangular/**/y:0x4/**
      - linalg.solve_triangular/broadcast/**/x:0x0x0/**
      - linalg.solve_triangular/broadcast/**/x:0x3x3/**
      - linalg.solve_triangular/broadcast/**/y:3x0/**
      - linalg.solve_triangular/derived.near-misses/**/x:0x*/**/y:0x3/**
    tier: quick
    verdict: unsupported
    reason: JAX reads a right-hand side of a lower rank as vectors, and does not broadcast ranks from the right
  - select:
      - scaled_dot_product_attention/**/query:1x0x2x0/**
      - scaled_dot_product_attention/any-dimension/**/query:*x0x*/**/value:*x0/**
    tier: quick
    verdict: unsupported
    reason: "with nothing empty too: JAX's keys and values have the same number of features"
  - select:
      - linalg.eig/any-dimension/**/float*/**/wrt:x/**
      - linalg.eig/values-and-vectors/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: the eigenvectors of a general matrix have no gradient by default
  - select: linalg.svd/**/float*/**/wrt:x/**
    except:
      - linalg.svd/**/x:0x0x0x0/**
      - linalg.svd/any-dimension/x:0x0/**
      - linalg.svd/any-dimension/x:0x0x0/**
      - linalg.svd/any-dimension/x:0x2x2/**
      - linalg.svd/derived.left-out/x:0x2x0x0/float32/wrt:x
      - linalg.svd/reduced
    tier: quick
    verdict: unsupported
    reason: a full SVD has no gradient
  - select:
      - max_pool1d/dilated/**/wrt:x/**
      - max_pool2d/dilated/**/wrt:x/**
      - max_pool3d/dilated/**/wrt:x/**
    tier: quick
    verdict: unsupported
    reason: a dilated window has no gradient
  - select: permute_dims/**/axes:-1,1,-2,0/**
    tier: quick
    verdict: unsupported
    reason: jnp.permute_dims takes no negative axes
  - select:
      - linalg.solve_triangular/**/x:*x0x*/**/left:false/**
      - linalg.solve_triangular/**/y:1x4x3/**/left:false/**
    tier: quick
    verdict: unsupported
    reason: a triangular solve does not broadcast its batch
  - select:
      - searchsorted/**/x:*x0x*/**
      - searchsorted/**/x:0x*/**/y:0x*/**
      - searchsorted/**/x:0x3/**
      - searchsorted/**/x:2x3/**
      - searchsorted/**/y:0x3/**
      - searchsorted/**/y:2x2x1x3/**
      - searchsorted/**/y:2x3/**
      - searchsorted/**/y:2x4/**
    tier: quick
    verdict: unsupported
    reason: jnp.searchsorted takes one sequence, and no batch
  - select:
      - chunk/derived.left-out/**/x:2x0/**
      - chunk/derived.other-forms
      - chunk/uneven
    tier: quick
    verdict: unsupported
    reason: the number of pieces must divide the axis
  - select:
      - pad/**/x:1x2/**
      - pad/cropped
      - pad/derived.other-forms
    tier: quick
    verdict: unsupported
    reason: a width of padding cannot be negative
  - select:
      - scaled_dot_product_attention/shared-batch/**/query:0x2x3x2/**
      - scaled_dot_product_attention/shared-batch/**/value:1x2x0x2/**
      - scaled_dot_product_attention/shared-batch/**/query:1x2x3x2/**
    tier: quick
    verdict: unsupported
    reason: attention does not broadcast its batch
  - select: linalg.lstsq/mismatched/**/x:*x0/**
    tier: quick
    verdict: unsupported
    reason: jnp.linalg.lstsq takes no batch
  - select:
      - index_fill/**/axis:2/**
      - index_fill/**/x:0x2/**/axis:*/**
      - index_fill/derived.near-misses/**/axis:*/**
    tier: quick
    verdict: unsupported
    reason: x.at[...].set takes no axis to check
