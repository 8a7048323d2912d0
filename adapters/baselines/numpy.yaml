format: 1
backend: numpy
version: "2.4.6"
covers: the full tier
covered:
  - cases: bundled
    tier: full
    suite: 3
    with: [layouts, number, out]
    select: "*"
entries:
  - select:
      - bincount/**/weights:0/**/layout:*/**
      - bincount/**/x:0/**/weights:0/**/bool
      - bincount/**/x:0/**/weights:0/**/int32/**
      - bincount/any-length/**/weights:0/**/int64
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the weights are ignored, so the counts are integers and not floats
  - select: bincount/**/x:0/**/weights:*/**
    except: bincount/**/weights:0/**
    verdict: missing-error
    phase: forward
    reason: with no samples the length of the weights is not checked
  - select: chunk/**/chunks:0/**
    except: chunk/**/bfloat16/**
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: integer modulo by zero"
    reason: a count of 0 is divided by before it is checked
  - select: corrcoef/**/x:0x*/**/complex64/**
    verdict: wrong-dtype
    phase: forward
    reason: with no variables cov returns early with float64, also for complex input
  - select: cov/**/x:0x*/**/complex64/**
    verdict: wrong-dtype
    phase: forward
    reason: with no variables cov returns early with float64, also for complex input
  - select: cov/**/fweights:2/**
    verdict: missing-error
    phase: forward
    reason: with no variables it returns before the length of the weights is checked
  - select: diff/**/axis:2/**/n:0/**
    verdict: bad-control
    phase: forward
    reason: with n=0 the axis is not checked, also with nothing empty
  - select: einsum/invalid/equation:ii=i/xs:0x2/float32
    verdict: missing-error
    phase: forward
    reason: a repeated label accepts the lengths 0 and 2, and the result is a view of memory beyond the array
  - select: fft.fftfreq/**/float64/**
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: a window of length 0 is divided by, with no check
    link: https://github.com/numpy/numpy/pull/27717
  - select:
      - fft.hfft/**/x:0x3/**/n:*/**/axis:*/**/int*/**
      - fft.hfft/**/x:2x0/**/n:4/**/int*/**
      - fft.hfft/derived.more-dtypes/**/n:4/**
      - fft.hfft/derived.more-dtypes/**/x:0x3/**/axis:0/**
      - fft.hfft/derived.other-forms/**/x:2x0/**
      - fft.hfft/given-length/x:0x3/n:5/axis:0/float64
      - fft.hfft/given-length/x:2x0/n:4/float64
      - fft.hfft/padded-from-nothing/**/float64/**
      - fft.hfft/padded-from-nothing/**/int*/**
    verdict: wrong-value
    phase: forward
    reason: it reads the first term of a spectrum that has none, from memory beyond the array, instead of padding with zeros
  - select: fft.hfft/**/check:out/**
    verdict: bad-control
    phase: forward
    reason: "out= is accepted, and the buffer is left as it was, also with nothing empty"
  - select:
      - fft.irfft/**/x:0x3/**/n:*/**/axis:*/**/complex64/**
      - fft.irfft/**/x:0x3/**/n:*/**/axis:*/**/int*/**
      - fft.irfft/**/x:2x0x3x2/**
      - fft.irfft/**/x:2x3x0/**/n:*/**
      - fft.irfft/derived.left-out/**/x:2x0/**
      - fft.irfft/derived.more-dtypes/**/x:0/**
      - fft.irfft/derived.more-dtypes/**/x:0x3/**/axis:0/**
      - fft.irfft/derived.more-dtypes/**/x:2x0/**/n:*/**
      - fft.irfft/derived.other-forms/**/n:*/**/norm:ortho/**
      - fft.irfft/given-length/x:0x3/n:5/axis:0/float64
      - fft.irfft/given-length/x:2x0/n:4/complex*/**
      - fft.irfft/given-length/x:2x0/n:4/float64
      - fft.irfft/given-length/x:2x0/n:4/int*/**
      - fft.irfft/padded-from-nothing/**/complex64/**
      - fft.irfft/padded-from-nothing/**/float64/**
      - fft.irfft/padded-from-nothing/**/int*/**
    verdict: wrong-value
    phase: forward
    reason: it reads the first term of a spectrum that has none, from memory beyond the array, instead of padding with zeros
  - select:
      - fft.irfftn/**/x:*x0/**/s:3x4/**/norm:ortho/**
      - fft.irfftn/**/x:2x2x0x4/**
      - fft.irfftn/derived.more-dtypes/**/x:*x0/**/s:3x4/**
      - fft.irfftn/given-lengths/x:2x0x0/s:2x5/axes:1,2/complex*/**
      - fft.irfftn/given-lengths/x:2x0x0/s:2x5/axes:1,2/float*/**
      - fft.irfftn/given-lengths/x:2x0x0/s:2x5/axes:1,2/int*/**
      - fft.irfftn/given-lengths/x:2x3x0/s:2x5/axes:1,2/complex*/**
      - fft.irfftn/given-lengths/x:2x3x0/s:2x5/axes:1,2/float*/**
      - fft.irfftn/given-lengths/x:2x3x0/s:2x5/axes:1,2/int*/**
      - fft.irfftn/padded-from-nothing/**/x:*x0/**/complex64/**
      - fft.irfftn/padded-from-nothing/**/x:*x0/**/float*/**
      - fft.irfftn/padded-from-nothing/**/x:*x0/**/int*/**
    verdict: wrong-value
    phase: forward
    reason: it reads the first term of a spectrum that has none, from memory beyond the array, instead of padding with zeros
  - select: fft.rfftfreq/**/float64/**
    verdict: unexpected-error
    phase: forward
    error: "ZeroDivisionError: <dtype> division by zero"
    reason: a window of length 0 is divided by, with no check
    link: https://github.com/numpy/numpy/pull/27717
  - select: histogram/**/bins:2/**/bool/**
    verdict: bad-control
    phase: forward
    reason: boolean weights are summed as booleans, also with nothing empty
  - select: index_put/**/values:2x0x4/**
    verdict: missing-error
    phase: forward
    reason: empty values with a further leading axis are accepted
  - select:
      - index_select/**/x:0x0/**/index:4/**/axis:*/**/bool/**
      - index_select/**/x:0x0/**/index:4/**/axis:*/**/complex64/**
      - index_select/**/x:0x0/**/index:4/**/axis:*/**/float*/**
      - index_select/**/x:2x0x1x0/**/index:4/**/int*/**
      - index_select/any-dimension/x:0x0/index:4/axis:-1/int*/**
      - index_select/any-dimension/x:0x0/index:4/axis:1/int*/**
      - index_select/other-ranks/**/x:2x0x1x0/**/index:4/**/float*/**
      - index_select/other-ranks/x:2x0x1x0/index:4/axis:-1/bool
      - index_select/other-ranks/x:2x0x1x0/index:4/axis:-1/complex64
    verdict: missing-error
    phase: forward
    reason: take checks no index when an axis before the indexed one is empty
  - select:
      - linalg.cond/any-order/**/x:*x0/**
      - linalg.cond/derived.left-out/**/x:*x0/**
      - linalg.cond/derived.more-dtypes/**/x:*x0/**
      - linalg.cond/derived.more-dtypes/**/x:0x3/**
      - linalg.cond/derived.more-dtypes/x:2x0x4/**
      - linalg.cond/derived.more-dtypes/x:2x2x0x4/**
      - linalg.cond/derived.other-forms/**/x:*x0/**
      - linalg.cond/derived.other-forms/x:2x2x0x4/**
      - linalg.cond/rectangular/**/x:*x0/**
      - linalg.cond/rectangular/**/x:*x0x*/**
      - linalg.cond/rectangular/**/x:0x3/**
      - linalg.cond/two-batch-dimensions/**/x:*x0/**
    verdict: divergent
    phase: forward
    error: "LinAlgError: cond is not defined on empty arrays"
    reason: a check says that cond is not defined on empty arrays
  - select:
      - linalg.multi_dot/**/xs:0x2x3+3x4/**/complex64/**
      - linalg.multi_dot/**/xs:0x2x3+3x4/**/float*/**
      - linalg.multi_dot/**/xs:0x2x3+3x4/**/int*/**
      - linalg.multi_dot/**/xs:2x0x3+3x4/**
      - linalg.multi_dot/**/xs:scalar+0x4/**
      - linalg.multi_dot/derived.more-dtypes/**/xs:0x2x3+3x4/**
      - linalg.multi_dot/scalar-operand
    verdict: bad-control
    phase: forward
    reason: two operands go straight to dot, which accepts other ranks, also with nothing empty
  - select:
      - linalg.pinv/derived.more-dtypes/**/x:*x0/**
      - linalg.pinv/derived.more-dtypes/**/x:2x0x4/**
      - linalg.pinv/derived.more-dtypes/x:0x3/bool
      - linalg.pinv/derived.more-dtypes/x:0x3/int*/**
    verdict: wrong-dtype
    phase: forward
    reason: an empty matrix of integers gives integers, and any other gives floats
    link: https://github.com/numpy/numpy/issues/18527
  - select:
      - linalg.pinv/**/x:0x3/**/hermitian:true/**
      - linalg.pinv/hermitian-not-square/**/x:3x0/**
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select: median/several-axes/**/x:*x0x*/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: cannot reshape array of size # into shape (#,newaxis)"
    reason: several axes are merged by a reshape with -1, which fails when a kept axis is empty
    link: https://github.com/numpy/numpy/issues/32535
  - select:
      - nanquantile/**/q:2/**/float*/**
      - nanquantile/**/x:*x0/**/q:0/**
      - nanquantile/**/x:*x0x*/**/q:0/**
      - nanquantile/**/x:0/**/q:0/**
      - nanquantile/**/x:0x*/**/q:0/**/float*/**
      - nanquantile/derived.left-out/**/q:4/**
      - nanquantile/several-levels/**/q:4/**
    verdict: wrong-shape
    phase: forward
    reason: an empty input gives the shape of nanmean, without the axis of q
    link: https://github.com/numpy/numpy/pull/14628
  - select: nanquantile/**/q:2x4/**
    verdict: bad-control
    phase: forward
    reason: a 2-D q is accepted, also with nothing empty
  - select: polyval/**/coefficients:0/**/via:polynomial/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index # is out of bounds for axis # with size #"
    reason: numpy.polynomial wants a coefficient, but its polyval reads the last one without a check
  - select:
      - quantile/**/x:*x0/**/axis:-1/**/float*/**
      - quantile/**/x:*x0x*/**/keepdims:true/**/float*/**
      - quantile/**/x:*x0x*/**/q:0/**
      - quantile/**/x:0x*/**/axis:0/**/float*/**
      - quantile/**/x:0x0/**
      - quantile/**/x:0x0x2x0/**
      - quantile/**/x:0x0x2x4/**
      - quantile/**/x:0x2x3x4/**
      - quantile/**/x:2x0/**/axis:1/**
      - quantile/**/x:2x0x2x0/**
      - quantile/any-axis/x:0x0x0/q:scalar/float*/**
      - quantile/any-axis/x:0x0x4/q:scalar/float*/**
      - quantile/any-axis/x:0x3x0/q:scalar/float*/**
      - quantile/any-axis/x:0x3x4/q:scalar/float*/**
      - quantile/any-axis/x:2x0x0/q:scalar/float*/**
      - quantile/any-axis/x:2x0x4/q:scalar/float*/**
      - quantile/any-axis/x:2x3x0/q:scalar/float*/**
      - quantile/derived.left-out/**/int*/**
      - quantile/derived.left-out/**/keepdims:true/**
      - quantile/derived.left-out/**/q:2/**
      - quantile/derived.left-out/**/x:*x0/**/q:0/**
      - quantile/derived.left-out/**/x:*x0/**/q:4/**
      - quantile/derived.left-out/**/x:*x0x*/**
      - quantile/derived.left-out/**/x:0x3x2x4/**
      - quantile/derived.left-out/x:0x3/q:0/float*/**
      - quantile/derived.left-out/x:0x3/q:4/float*/**
      - quantile/derived.left-out/x:0x3/q:scalar/float*/**
      - quantile/derived.left-out/x:0x3x2x0/**
      - quantile/derived.left-out/x:2x3x2x0/**
      - quantile/derived.other-forms/**/x:*x0/**/keepdims:true/**
      - quantile/derived.other-forms/**/x:0/**
      - quantile/derived.other-forms/**/x:0x3/**
      - quantile/derived.other-forms/**/x:0x3x4/**
      - quantile/derived.other-forms/x:0x3x2x4/q:0/float*/**
      - quantile/derived.other-forms/x:2x0x3x2x4/**
      - quantile/derived.other-forms/x:2x2x0x4/**
      - quantile/derived.other-forms/x:2x3x0/**
      - quantile/derived.other-forms/x:2x3x2x0/q:0/float*/**
      - quantile/derived.other-forms/x:2x3x4x0/**
      - quantile/other-ranks/**/x:0/**
      - quantile/other-ranks/**/x:0x3x0/**
      - quantile/other-ranks/**/x:0x3x4/**
      - quantile/other-ranks/**/x:2x0x2x4/**
      - quantile/other-ranks/x:2x3x0/**
      - quantile/several-levels/**/x:2x0/**/keepdims:true/**
      - quantile/several-levels/x:0x3/q:0/keepdims:*/**
      - quantile/several-levels/x:0x3/q:4/keepdims:*/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: index # is out of bounds for axis # with size #"
    reason: it indexes the empty axis, where median and nanquantile give NaN
    link: https://github.com/numpy/numpy/issues/18158
  - select: quantile/**/x:*x0x*/**/axis:0,2/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: cannot reshape array of size # into shape (#,newaxis)"
    reason: several axes are merged by a reshape with -1, which fails when a kept axis is empty
    link: https://github.com/numpy/numpy/issues/32535
  - select: repeat/**/repeats:-1/**
    except:
      - repeat/**/bfloat16/**
      - repeat/**/x:0x*/**/axis:*/**
      - repeat/**/x:2x2x3x0/**
    verdict: missing-error
    phase: forward
    reason: a negative count is not checked, and times a length of 0 it gives 0
  - select: tensordot/**/axes:-1/**
    except: tensordot/**/bfloat16/**
    verdict: bad-control
    phase: forward
    reason: a negative number of axes is taken as 0, also with nothing empty
  - select:
      - tile/**/repetitions:-1x5/**/bool/**
      - tile/**/repetitions:-1x5/**/complex64/**
      - tile/**/repetitions:-1x5/**/int*/**
      - tile/**/repetitions:-2x1/**
      - tile/**/x:0x*/**/repetitions:-1x1x2x1/**
      - tile/**/x:0x3/**/repetitions:-1x5/**/float*/**
      - tile/derived.near-misses/**/x:0/**
    verdict: missing-error
    phase: forward
    reason: a negative count is not checked, and times a length of 0 it gives 0
  - select: tril/**/x:0/**
    except: tril/**/bfloat16/**
    verdict: bad-control
    phase: forward
    reason: a vector is broadcast to a square matrix, also with nothing empty
  - select: triu/**/x:0/**
    except: triu/**/bfloat16/**
    verdict: bad-control
    phase: forward
    reason: a vector is broadcast to a square matrix, also with nothing empty
  - select: unpackbits/**/count:*/**
    except:
      - unpackbits/**/check:out/**
      - unpackbits/**/count:0/**
      - unpackbits/**/x:0x*/**/layout:expanded/**
      - unpackbits/any-dimension/**/x:0x*/**
      - unpackbits/derived.left-out/**/count:4/**/layout:expanded/**
    verdict: uninitialised
    or: wrong-value
    phase: forward
    reason: with no bytes to unpack, the bits that pad the result to its count are never written
  - select:
      - unpackbits/derived.left-out/**/count:4/**/layout:expanded/**
      - unpackbits/derived.other-forms/**/x:0x*/**/count:4/**/layout:expanded/**
    verdict: wrong-value
    or: uninitialised
    phase: forward
    reason: with no bytes to unpack, the bits that pad the result to its count are never written
  - select:
      - abs/**/bfloat16/**
      - acos/**/bfloat16/**
      - acosh/**/bfloat16/**
      - add/**/bfloat16/**
      - all/**/bfloat16/**
      - allclose/**/bfloat16/**
      - angle/**/bfloat16/**
      - any/**/bfloat16/**
      - argmax/**/bfloat16/**
      - argmin/**/bfloat16/**
      - argsort/**/bfloat16/**
      - argwhere/**/bfloat16/**
      - asarray/**/bfloat16/**
      - asin/**/bfloat16/**
      - asinh/**/bfloat16/**
      - astype/**/bfloat16/**
      - astype/**/to:bfloat16/**
      - atan/**/bfloat16/**
      - atan2/**/bfloat16/**
      - atanh/**/bfloat16/**
      - broadcast_arrays/**/bfloat16/**
      - broadcast_to/**/bfloat16/**
      - bucketize/**/bfloat16/**
      - ceil/**/bfloat16/**
      - chunk/**/bfloat16/**
      - clip/**/bfloat16/**
      - clone/**/bfloat16/**
      - concat/**/bfloat16/**
      - conj/**/bfloat16/**
      - copysign/**/bfloat16/**
      - corrcoef/**/bfloat16/**
      - cos/**/bfloat16/**
      - cosh/**/bfloat16/**
      - count_nonzero/**/bfloat16/**
      - cov/**/bfloat16/**
      - cumulative_prod/**/bfloat16/**
      - cumulative_sum/**/bfloat16/**
      - deg2rad/**/bfloat16/**
      - diag/**/bfloat16/**
      - diagflat/**/bfloat16/**
      - diff/**/bfloat16/**
      - divide/**/bfloat16/**
      - dot/**/bfloat16/**
      - dstack/**/bfloat16/**
      - einsum/**/bfloat16/**
      - empty_like/**/bfloat16/**
      - equal/**/bfloat16/**
      - exp/**/bfloat16/**
      - exp2/**/bfloat16/**
      - expand_dims/**/bfloat16/**
      - expm1/**/bfloat16/**
      - fft.fft/**/bfloat16/**
      - fft.fftn/**/bfloat16/**
      - fft.fftshift/**/bfloat16/**
      - fft.hfft/**/bfloat16/**
      - fft.ifft/**/bfloat16/**
      - fft.ifftn/**/bfloat16/**
      - fft.ifftshift/**/bfloat16/**
      - fft.ihfft/**/bfloat16/**
      - fft.irfft/**/bfloat16/**
      - fft.irfftn/**/bfloat16/**
      - fft.rfft/**/bfloat16/**
      - fft.rfftn/**/bfloat16/**
      - flatten/all-axes/**/bfloat16/**
      - flip/**/bfloat16/**
      - floor/**/bfloat16/**
      - floor_divide/**/bfloat16/**
      - fmax/**/bfloat16/**
      - fmin/**/bfloat16/**
      - fmod/**/bfloat16/**
      - from_dlpack/**/bfloat16/**
      - full_like/**/bfloat16/**
      - getitem/**/bfloat16/**
      - greater/**/bfloat16/**
      - greater_equal/**/bfloat16/**
      - heaviside/**/bfloat16/**
      - histogram/**/bfloat16/**
      - hstack/**/bfloat16/**
      - hypot/**/bfloat16/**
      - imag/**/bfloat16/**
      - index_put/**/bfloat16/**
      - index_select/**/bfloat16/**
      - inner/**/bfloat16/**
      - isclose/**/bfloat16/**
      - isfinite/**/bfloat16/**
      - isin/**/bfloat16/**
      - isinf/**/bfloat16/**
      - isnan/**/bfloat16/**
      - kron/**/bfloat16/**
      - less/**/bfloat16/**
      - less_equal/**/bfloat16/**
      - linalg.cross/**/bfloat16/**
      - linalg.det/**/bfloat16/**
      - linalg.diagonal/**/bfloat16/**
      - linalg.matrix_norm/**/bfloat16/**
      - linalg.matrix_power/**/bfloat16/**
      - linalg.multi_dot/**/bfloat16/**
      - linalg.outer/**/bfloat16/**
      - linalg.trace/**/bfloat16/**
      - linalg.vector_norm/**/bfloat16/**
      - log/**/bfloat16/**
      - log10/**/bfloat16/**
      - log1p/**/bfloat16/**
      - log2/**/bfloat16/**
      - logaddexp/**/bfloat16/**
      - logcumsumexp/**/bfloat16/**
      - logical_and/**/bfloat16/**
      - logical_not/**/bfloat16/**
      - logical_or/**/bfloat16/**
      - logical_xor/**/bfloat16/**
      - logsumexp/**/bfloat16/**
      - matmul/**/bfloat16/**
      - matrix_transpose/**/bfloat16/**
      - max/**/bfloat16/**
      - maximum/**/bfloat16/**
      - mean/**/bfloat16/**
      - median/**/bfloat16/**
      - meshgrid/**/bfloat16/**
      - min/**/bfloat16/**
      - minimum/**/bfloat16/**
      - mm/**/bfloat16/**
      - moveaxis/**/bfloat16/**
      - multiply/**/bfloat16/**
      - mv/**/x:*x0/**/bfloat16/**
      - mv/**/x:0x4/**/bfloat16/**
      - mv/matrix-vector/**/bfloat16/**
      - nan_to_num/**/bfloat16/**
      - nanmean/**/bfloat16/**
      - nanmedian/**/bfloat16/**
      - nanquantile/**/bfloat16/**
      - nansum/**/bfloat16/**
      - negative/**/bfloat16/**
      - nextafter/**/bfloat16/**
      - nonzero/**/bfloat16/**
      - not_equal/**/bfloat16/**
      - ones_like/**/bfloat16/**
      - pad/**/bfloat16/**
      - pad/**/pad:1,/**
      - pad/**/pad:1,0,0,1,1,0,0/**
      - pad/**/pad:1,0,0,1,1/**
      - pad/**/pad:1,0,1/**
      - pad/**/pad:1,1,0,1,1/**
      - permute_dims/**/bfloat16/**
      - polyval/**/bfloat16/**
      - positive/**/bfloat16/**
      - pow/**/bfloat16/**
      - prod/**/bfloat16/**
      - quantile/**/bfloat16/**
      - real/**/bfloat16/**
      - reciprocal/**/bfloat16/**
      - remainder/**/bfloat16/**
      - repeat/**/bfloat16/**
      - reshape/**/bfloat16/**
      - roll/**/bfloat16/**
      - rot90/**/bfloat16/**
      - round/**/bfloat16/**
      - searchsorted/**/x:0/**/bfloat16/**
      - searchsorted/**/x:2/**/bfloat16/**
      - searchsorted/**/x:scalar/**/bfloat16/**
      - setitem/**/bfloat16/**
      - sign/**/bfloat16/**
      - signbit/**/bfloat16/**
      - sin/**/bfloat16/**
      - sinc/**/bfloat16/**
      - sinh/**/bfloat16/**
      - sort/**/bfloat16/**
      - sqrt/**/bfloat16/**
      - square/**/bfloat16/**
      - squeeze/**/bfloat16/**
      - stack/**/bfloat16/**
      - std/**/bfloat16/**
      - subtract/**/bfloat16/**
      - sum/**/bfloat16/**
      - take/**/bfloat16/**
      - take_along_axis/**/bfloat16/**
      - tan/**/bfloat16/**
      - tanh/**/bfloat16/**
      - tensor_split/**/bfloat16/**
      - tensordot/**/bfloat16/**
      - tile/**/bfloat16/**
      - trapezoid/**/bfloat16/**
      - tril/**/bfloat16/**
      - triu/**/bfloat16/**
      - trunc/**/bfloat16/**
      - unfold/**/step:1/**/bfloat16/**
      - unique/**/bfloat16/**
      - unique_all/**/bfloat16/**
      - unique_counts/**/bfloat16/**
      - unique_inverse/**/bfloat16/**
      - unique_values/**/bfloat16/**
      - unstack/**/bfloat16/**
      - var/**/bfloat16/**
      - vecdot/**/bfloat16/**
      - vstack/**/bfloat16/**
      - where/**/bfloat16/**
      - zeros_like/**/bfloat16/**
    except:
      - argsort/**/descending:true/**
      - concat/**/xs:empty/**
      - dstack/**/xs:empty/**
      - hstack/**/xs:empty/**
      - sort/**/descending:true/**
      - stack/**/xs:empty/**
      - vstack/**/xs:empty/**
    verdict: unsupported
    reason: NumPy has no bfloat16
  - select:
      - flatten/**/end_axis:*/**
      - flatten/**/start_axis:*/**
    verdict: unsupported
    reason: flattening takes every axis, and no range
  - select:
      - fft.fftfreq/**/*float16/**
      - fft.fftfreq/**/float32/**
      - fft.rfftfreq/**/*float16/**
      - fft.rfftfreq/**/float32/**
    verdict: unsupported
    reason: frequencies are always float64
  - select: interp/**/float32/**
    verdict: unsupported
    reason: interp always computes in float64
  - select:
      - linalg.lstsq/**/x:0x*/**/y:0x3x5/**
      - linalg.lstsq/**/x:0x1x3x2/**
      - linalg.lstsq/**/x:0x3x2/**
      - linalg.lstsq/**/x:0x3x4/**
      - linalg.lstsq/**/x:1x3x4/**
      - linalg.lstsq/**/x:2x3x0/**
      - linalg.lstsq/**/x:2x3x2/**
      - linalg.lstsq/**/x:2x3x4/**
      - linalg.lstsq/**/x:2x4x4/**
      - linalg.lstsq/**/x:3x3x4/**
      - linalg.lstsq/**/y:0x0x5/**
      - linalg.lstsq/**/y:0x3x0/**
      - linalg.lstsq/**/y:1x0x3x1/**
      - linalg.lstsq/**/y:1x3x3x1/**
      - linalg.lstsq/**/y:2x0x5/**
      - linalg.lstsq/**/y:2x2x5/**
      - linalg.lstsq/**/y:2x3x5/**
      - linalg.lstsq/any-dimension/**/x:*x0x*/**
      - linalg.lstsq/derived.other-forms/**/x:*x0x*/**
    except: linalg.lstsq/**/x:scalar/**
    verdict: unsupported
    reason: lstsq takes one system, and no batch
  - select:
      - arange/**/bfloat16/**
      - concat/**/xs:empty/**/bfloat16/**
      - dstack/**/xs:empty/**/bfloat16/**
      - empty/**/bfloat16/**
      - eye/**/bfloat16/**
      - full/**/bfloat16/**
      - hstack/**/xs:empty/**/bfloat16/**
      - linspace/**/bfloat16/**
      - ones/**/bfloat16/**
      - stack/**/xs:empty/**/bfloat16/**
      - vstack/**/xs:empty/**/bfloat16/**
      - zeros/**/bfloat16/**
    verdict: unsupported
    reason: no bfloat16 support, even with nothing empty
  - select:
      - positive/derived.more-dtypes
      - sign/derived.more-dtypes
    verdict: unsupported
    reason: no bool support, even with nothing empty
  - select:
      - deg2rad/**/complex64/**
      - logcumsumexp/**/complex64/**
      - logsumexp/**/complex64/**
    verdict: unsupported
    reason: no complex64 support, even with nothing empty
  - select: linalg.det/**/float16/**
    verdict: unsupported
    reason: no float16 support, even with nothing empty
  - select: searchsorted
    except:
      - searchsorted/**/x:0/**
      - searchsorted/**/x:2/**
      - searchsorted/**/x:3/**
      - searchsorted/**/x:scalar/**
    verdict: unsupported
    reason: searchsorted takes one sequence, and no batch
  - select: unfold
    except: unfold/**/step:1/**
    verdict: unsupported
    reason: sliding_window_view has no step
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
      - block_diag
      - bmm
      - categorical_log_prob
      - cdist
      - channel_shuffle
      - cholesky_solve
      - complex
      - conv1d
      - conv2d
      - conv3d
      - conv_transpose1d
      - conv_transpose2d
      - conv_transpose3d
      - cosine_similarity
      - cross_entropy
      - ctc_loss
      - cummax
      - cummin
      - deform_conv2d
      - diag_embed
      - digamma
      - dist
      - dropout
      - elu
      - embedding
      - embedding_bag
      - erf
      - erfc
      - erfinv
      - fake_quantize
      - fft.dct
      - fft.hfftn
      - fft.idct
      - fold
      - fractional_max_pool2d
      - fractional_max_pool3d
      - gather
      - gather_nd
      - gelu
      - glu
      - grid_sample
      - group_norm
      - gru
      - gru_cell
      - hardswish
      - hardtanh
      - index_add
      - index_fill
      - instance_norm
      - interpolate
      - istft
      - kl_div
      - kthvalue
      - l1_loss
      - layer_norm
      - leaky_relu
      - lerp
      - lgamma
      - linalg.householder_product
      - linalg.lu
      - linalg.lu_solve
      - linalg.lu_unpack
      - linalg.matrix_exp
      - linalg.ormqr
      - linalg.solve_triangular
      - linalg.tridiagonal_solve
      - linear
      - local_response_norm
      - log_softmax
      - logit
      - lp_pool2d
      - lstm
      - lstm_cell
      - masked_fill
      - masked_scatter
      - masked_select
      - max_pool1d
      - max_pool2d
      - max_pool3d
      - max_unpool1d
      - max_unpool2d
      - max_unpool3d
      - mode
      - mse_loss
      - multi_head_attention
      - multi_margin_loss
      - multilabel_margin_loss
      - narrow
      - nll_loss
      - nms
      - normalize
      - one_hot
      - pairwise_distance
      - pdist
      - pixel_shuffle
      - pixel_unshuffle
      - poisson_kl
      - polar
      - prelu
      - relu
      - relu6
      - rms_norm
      - rnn
      - rnn_cell
      - roi_align
      - rsqrt
      - scaled_dot_product_attention
      - scatter
      - scatter_add
      - scatter_nd
      - scatter_reduce
      - segment_reduce
      - select_scatter
      - sigmoid
      - silu
      - slice_scatter
      - smooth_l1_loss
      - softmax
      - softmax_transform
      - softplus
      - sparse.mask
      - sparse.reshape
      - sparse.sampled_addmm
      - sparse.softmax
      - sparse_segment_reduce
      - split
      - stft
      - topk
      - unflatten
      - unfold_image
      - unique_consecutive
      - var_mean
      - view_as_complex
      - view_as_real
      - xlogy
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - histogram/**/check:out/**
      - linalg.lstsq/**/check:out/**
    verdict: unsupported
    reason: the binding has no place for out=
  - select:
      - allclose/**/check:out/**
      - bincount/**/check:out/**
      - bucketize/**/check:out/**
      - corrcoef/**/check:out/**
      - count_nonzero/**/check:out/**
      - cov/**/check:out/**
      - diag/**/check:out/**
      - diagflat/**/check:out/**
      - diff/**/check:out/**
      - dstack/**/check:out/**
      - hstack/**/check:out/**
      - index_put/**/check:out/**
      - inner/**/check:out/**
      - isin/**/check:out/**
      - linalg.det/**/check:out/**
      - linalg.matrix_norm/**/check:out/**
      - linalg.matrix_rank/**/check:out/**
      - linalg.qr/**/check:out/**
      - linalg.slogdet/**/check:out/**
      - linalg.svd/**/check:out/**
      - linalg.vector_norm/**/check:out/**
      - polyval/**/check:out/**
      - searchsorted/**/check:out/**
      - setdiff1d/**/check:out/**
      - setitem/**/check:out/**
      - setxor1d/**/check:out/**
      - tensor_split/**/check:out/**
      - tensordot/**/check:out/**
      - trapezoid/**/check:out/**
      - union1d/**/check:out/**
      - unpackbits/**/check:out/**
      - vstack/**/check:out/**
    verdict: unsupported
    reason: the call takes no out=
  - select:
      - mv/**/x:*x0x*/**
      - mv/**/x:0/**
      - mv/**/x:0x2x3/**
      - mv/**/y:0x*/**
      - mv/**/y:2x3/**
      - mv/**/y:3x0/**
      - mv/**/y:scalar/**
      - mv/derived.near-misses/**/y:0/**
    verdict: unsupported
    reason: the framework has this call only when x's rank is 2 and y's rank is 1
  - select: reciprocal/derived.more-dtypes
    verdict: unsupported
    reason: the reciprocal of an integer is truncated
  - select:
      - intersect1d/**/size:*/**
      - setdiff1d/**/size:*/**
      - setxor1d/**/size:*/**
      - union1d/**/size:*/**
    verdict: unsupported
    reason: the set operations take no static size
  - select:
      - argsort/**/descending:true/**
      - sort/**/descending:true/**
    verdict: unsupported
    reason: the sort is always ascending
  - select:
      - linalg.matrix_norm/**/ord:-2/**/float16
      - linalg.matrix_norm/**/ord:2/**/float16
      - linalg.matrix_norm/**/ord:nuc/**/float16
      - linalg.matrix_power/**/n:-1/**/float16/**
      - linalg.matrix_power/**/n:-2/**/float16/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select: atan2/**/int64/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: copysign/**/int64/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: divide/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: heaviside/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: hypot/**/int64/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: bitwise_left_shift/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: logaddexp/**/int64/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: nextafter/**/int64/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: pow/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: bitwise_right_shift/derived.more-dtypes/**/via:in-place/**
    verdict: unsupported
    reason: in place, the result's dtype does not fit the input's
  - select: clip/**/bool/**
    except: clip/**/min:*/**
    verdict: unsupported
    reason: the op does not take this dtype, also with nothing empty
  - select:
      - chunk/**/x:0x2x3x3/**
      - chunk/**/x:0x7x4/**
      - chunk/**/x:5x0/**/bool/**
      - chunk/**/x:5x0/**/complex64/**
      - chunk/**/x:5x0/**/float*/**
      - chunk/**/x:5x0/**/int64/**
      - chunk/derived.left-out/**/x:2x0/**
      - chunk/derived.other-forms/**/x:*x0/**/axis:1/**
      - chunk/derived.other-forms/x:2x2x3x0/**
      - chunk/uneven
    verdict: unsupported
    reason: split takes only a count that divides the axis
  - select:
      - pad/**/pad:1,-1/**
      - pad/**/pad:1,0,0,1,1,-1/**
      - pad/**/pad:1,0,1,-1/**/bool/**
      - pad/**/pad:1,0,1,-1/**/complex64/**
      - pad/**/pad:1,0,1,-1/**/float*/**
      - pad/**/x:1x2/**
      - pad/**/x:2x2/**/bool/**
      - pad/**/x:2x2/**/complex64/**
      - pad/**/x:2x2/**/float16/**
      - pad/cropped
      - pad/derived.other-forms/**/int*/**
      - pad/derived.other-forms/**/x:2x0x4x5/**
    verdict: unsupported
    reason: pad takes no negative width
  - select:
      - linalg.lstsq/**/x:scalar/**
      - linalg.lstsq/mismatched/**/x:*x0/**
    verdict: unsupported
    reason: lstsq takes one system, and no batch
  - select:
      - searchsorted/**/x:scalar/**/y:0x3/**
      - searchsorted/**/x:scalar/**/y:2x0x1x3/**
      - searchsorted/**/x:scalar/**/y:2x3/**
    verdict: unsupported
    reason: searchsorted takes one sequence, and no batch
  - select:
      - unfold/**/x:2x3/**
      - unfold/invalid/**/axis:2/**
    verdict: unsupported
    reason: sliding_window_view has no step
  - select:
      - linalg.vector_norm/**/axis:3/**/via:norm/**
      - linalg.vector_norm/bad-axis/**/via:norm/**
      - linalg.vector_norm/derived.near-misses/**/x:0x*/**/via:norm/**
    verdict: unsupported
    reason: the framework has this call only when axis is one number or (axis is left out and x's rank is 1)
  - select:
      - fft.rfftn/**/s:3x4/**/check:out/**
      - fft.rfftn/given-lengths/**/check:out/**
    verdict: unsupported
    reason: "the call fails with out=, also with nothing empty"
  - select:
      - fft.fftn/**/check:out/**
      - fft.ifftn/**/check:out/**
    verdict: unsupported
    reason: "the call fails with out=, also with nothing empty"
  - select:
      - linalg.multi_dot/**/xs:0+0x0+0/**/check:out/**
      - linalg.multi_dot/**/xs:0+0x3+3/**/check:out/**
      - linalg.multi_dot/**/xs:2+2x0+0/**/check:out/**
    verdict: unsupported
    reason: "the call fails with out=, also with nothing empty"
  - select: pad/**/check:out/**
    verdict: unsupported
    reason: "the call fails with out=, also with nothing empty"
