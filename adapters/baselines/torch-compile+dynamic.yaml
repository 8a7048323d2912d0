format: 1
backend: torch:compile+dynamic
version: "2.13.0"
covers: the smoke tier
covered:
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients]
    select: "*"
entries:
  - select: addmv/**/input:0x2/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: the meta kernel does not check that the added input broadcasts to the product, also with nothing empty
  - select: all/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: any/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: bincount/any-length/**/weights:0/**
    tier: smoke
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the weights are ignored, so the counts are integers and not floats
  - select: conv_transpose2d/no-room
    tier: smoke
    verdict: divergent
    phase: backward
    error: "RuntimeError: Given input size per channel: (# x #). Calculated output size per channel: (# x #). Output size is too small"
    reason: "refused on purpose: sampling and convolution take and give no depth, height or width of 0 (the checks in their kernels)"
  - select: conv_transpose3d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error: "RuntimeError: Given input size per channel: (# x # x #). Calculated output size per channel: (# x # x #). Output size is too small"
    reason: a check refuses a depth, height or width of 0 in the input, the filter or the result
  - select: count_nonzero/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: embedding_bag/any-dimension/**/weight:3x4/**
    tier: smoke
    verdict: crash
    phase: backward
    reason: with indices but no offsets, and so no bags, the backward pass crashes
  - select: fft.fft/any-axis/**/x:0x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.fftn/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.hfft/any-axis/**/x:0x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.ifft/any-axis/**/x:0x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.ifftn/**/x:0x3x4/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: fft.irfft/any-axis/**/x:0x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: MKL FFT error: Intel oneMKL DFTI ERROR: Inconsistent configuration parameters"
    reason: MKL is handed a batch of 0 transforms and refuses it
    link: https://github.com/pytorch/pytorch/issues/174984
  - select: index_put/derived.near-misses/**/values:0/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: values that do not broadcast to the selected rows are accepted, with nothing empty too
  - select: isin/any-dimension/**/x:2/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: kernel, <path>:#, index out of bounds: # <= tmp12 < ks1"
    reason: with its length unknown, the set is sorted and searched, and the search reads element 0 of an empty one
  - select: linalg.lu_unpack/**/x:0x5x2/**
    tier: smoke
    verdict: bad-control
    or: [missing-error, crash]
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: linalg.lu_unpack/**/x:0x2/**
    tier: smoke
    verdict: missing-error
    or:
      - bad-control
      - crash
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: linalg.lu_unpack/derived.near-misses/**/pivots:0x*/**
    tier: smoke
    verdict: bad-control
    or:
      - missing-error
      - crash
      - unsupported
    phase: forward
    reason: the shape of the pivots is not checked, so the call or its control uses stray memory, with varying results
    link: https://github.com/pytorch/pytorch/pull/187660
  - select: linalg.vector_norm/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: mean/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: multilabel_margin_loss/**/target:0x2x3/**
    tier: smoke
    verdict: bad-control
    phase: forward
    reason: compiled, the loss is not the one that eager mode gives, also with nothing empty
  - select: pixel_unshuffle/**/x:0x3x8/**
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: the meta kernel accepts an empty input whose lengths the factor does not divide
  - select: squeeze/**/x:0x1x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: torch.squeeze documents that an axis of another length stays
  - select: std/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: sum/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: var/no-axes/**/x:0x3/**
    tier: smoke
    verdict: divergent
    phase: forward
    reason: an empty list of axes means every axis
  - select: var_mean/no-axes/**/x:0x3/**
    tier: smoke
    verdict: wrong-value
    phase: forward
    reason: compiled, the mean of nothing is 0, where eager mode gives NaN
    link: https://github.com/pytorch/pytorch/issues/197108
  - select:
      - avg_pool1d/**/x:0x3/**
      - avg_pool2d/**/x:0x3x4/**
      - linalg.vector_norm/**/x:0/**/ord:-1/**
      - lp_pool2d/**/x:0x3x4/**
      - max_pool2d/**/x:0x3x4/**
      - nanquantile/any-axis/x:0x3x4/q:scalar/float32/wrt:x
      - nanquantile/interpolation
      - quantile/any-axis/x:0x3x4/q:scalar/float32/wrt:x
      - quantile/interpolation
    tier: smoke
    verdict: unsupported
    reason: a guard of the program refuses these lengths
  - select: from_dlpack
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Attempted to call function marked as skipped"
  - select:
      - adaptive_softmax_loss
      - bidirectional_lstm/**/weight_ih:20x4/**
      - gru/**/weight_ih:15x4/**
      - gru/mismatch
      - gru_cell
      - lstm/**/weight_ih:20x4/**
      - lstm_cell
      - rnn/**/weight_ih:5x4/**
      - rnn/mismatch
      - rnn_cell
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Attempted to use `torch.nn.Parameter()` constructor with Dynamo"
  - select:
      - sparse.mask/**/pattern:2x3/**
      - sparse.sampled_addmm/**/input:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Attempted to wrap sparse Tensor with VariableTracker"
  - select:
      - bidirectional_lstm/**/x:2x3x0/**
      - gru/**/weight_ih:15x0/**
      - lstm/**/weight_ih:20x0/**/wrt:x,h,c,weight_ih,weight_hh/**
      - rnn/**/weight_ih:5x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Consider annotating your code using torch._check*(). Could not guard on data-dependent expression u0 <= 0 (unhinted: u0 <= 0). (Size-like ..."
  - select:
      - bidirectional_lstm/**/x:0x0x0/**
      - lstm/derived.near-misses/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Consider annotating your code using torch._check*(). Could not guard on data-dependent expression u1 <= 0 (unhinted: u1 <= 0). (Size-like ..."
  - select: bidirectional_lstm/**/x:2x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Consider annotating your code using torch._check*(). Could not guard on data-dependent expression u2 <= 0 (unhinted: u2 <= 0). (Size-like ..."
  - select:
      - gru/**/bias:0/**
      - rnn/**/weight_ih:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Consider annotating your code using torch._check*(). Could not guard on data-dependent expression u3 <= 0 (unhinted: u3 <= 0). (Size-like ..."
  - select: lstm/**/x:2x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Consider annotating your code using torch._check*(). Could not guard on data-dependent expression u4 <= 0 (unhinted: u4 <= 0). (Size-like ..."
  - select: lstm/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Consider annotating your code using torch._check*(). Could not guard on data-dependent expression u5 <= 0 (unhinted: u5 <= 0). (Size-like ..."
  - select: linalg.matrix_norm/**/x:2x0x4/**/ord:*/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not extract specialized integer from data-dependent expression Min(4, u0) (unhinted: Min(4, u0)). (Size-like symbols: u0)"
  - select:
      - block_diag/**/wrt:*/**
      - conv1d/**/x:0x2x3x3/**
      - conv2d/**/x:0x2x3x3x3/**
      - conv3d/**/x:0x2x3x3x3x3/**
      - conv_transpose1d/**/x:0x2x3x3/**
      - conv_transpose2d/**/x:0x2x3x3x3/**
      - conv_transpose3d/**/x:0x2x3x3x3x3/**
      - corrcoef/any-shape
      - cov/**/x:0x3/**
      - cov/**/x:2x0/**
      - cov/any-shape
      - fractional_max_pool3d/**/output_size:2x2x2/**
      - fractional_max_pool3d/**/x:*x0x*/**/output_size:0x2x3/**
      - fractional_max_pool3d/**/x:0x*/**
      - fractional_max_pool3d/any-dimension/**/x:*x0x*/**
      - fractional_max_pool3d/derived.near-misses/**/x:*x0x*/**
      - group_norm/**/weight:0x6/**
      - group_norm/**/x:2x4x0/**
      - kron/**/x:0x*/**
      - kron/**/x:scalar/**
      - kron/matrices
      - kron/vectors
      - linalg.matrix_norm/**/x:0x3x4/**
      - linalg.matrix_norm/**/x:2x3x0/**/ord:-1/**
      - linalg.matrix_norm/any-order/x:0x3/ord:inf/float32/wrt:x
      - linalg.matrix_norm/batched/**/ord:1/**
      - linalg.multi_dot/**/wrt:*/**
      - linalg.pinv/not-a-matrix
      - take_along_axis/**/index:0x0/**
      - take_along_axis/**/index:2x4/**
      - take_along_axis/**/x:0/**
    except: linalg.multi_dot/**/xs:0+0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not extract specialized integer from data-dependent expression u0 (unhinted: u0). (Size-like symbols: u0)"
  - select:
      - kron/**/y:0x2x0x0/**
      - kron/derived.other-forms/**/x:0/**
      - linalg.matrix_norm/**/x:0x0/**/ord:*/**
      - linalg.multi_dot/**/xs:0+0x0/**
      - take_along_axis/**/index:4x0/**
      - take_along_axis/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not extract specialized integer from data-dependent expression u1 (unhinted: u1). (Size-like symbols: u1)"
  - select:
      - tensor_split/**/x:0/**
      - tensor_split/number-of-pieces/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression (Mod(u0, 3)) > 0 (unhinted: (Mod(u0, 3)) > 0). (Size-like symbols: u0)"
  - select: diff/derived.other-forms/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 1 > u0 + u1 (unhinted: 1 > u0 + u1). (Size-like symbols: u0, u1)"
  - select: diff/**/x:0/**/prepend:0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 1 > u0 + u1 + u2 (unhinted: 1 > u0 + u1 + u2). (Size-like symbols: u0, u2, u1)"
  - select: diff/**/append:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 1 > u0 + u2 (unhinted: 1 > u0 + u2). (Size-like symbols: u0, u2)"
  - select: diff/**/prepend:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 1 > u1 + u3 (unhinted: 1 > u1 + u3). (Size-like symbols: u1, u3)"
  - select: cross_entropy/sequences/**/target:0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 12*u0 > 0 (unhinted: 12*u0 > 0). (Size-like symbols: u0)"
  - select: nll_loss/sequences/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 12*u1 > 0 (unhinted: 12*u1 > 0). (Size-like symbols: u1)"
  - select:
      - fft.hfft/any-axis/**/x:0/**
      - fft.hfft/any-axis/x:2x0/complex64/wrt:x
      - fft.irfft/any-axis/**/x:0/**
      - fft.irfft/any-axis/x:2x0/complex64/wrt:x
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 2*u0 - 2 >= 1 (unhinted: 2*u0 - 2 >= 1). (Size-like symbols: u0)"
  - select:
      - fft.hfft/any-axis/**/x:0x0/**
      - fft.irfft/any-axis/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 2*u1 - 2 >= 1 (unhinted: 2*u1 - 2 >= 1). (Size-like symbols: u1)"
  - select:
      - fft.fft/derived.left-out
      - fft.ifft/derived.left-out
      - fft.irfft/derived.left-out
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 3*u0 < 3 (unhinted: 3*u0 < 3). (Size-like symbols: u0)"
  - select:
      - fft.ihfft/**/x:0x2x3x0/**
      - fft.rfft/**/x:0x2x3x0/**
      - istft/**/x:0x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 3*u1 < 1 (unhinted: 3*u1 < 1). (Size-like symbols: u1)"
  - select:
      - linalg.matrix_rank/**/x:2x0x4/**
      - linalg.matrix_rank/hermitian-not-square/**/x:0x3/**
      - linalg.pinv/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 4 < u0 (unhinted: 4 < u0). (Size-like symbols: u0)"
  - select: diff/**/n:4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 4 > u0 + 3 (unhinted: 4 > u0 + 3). (Size-like symbols: u0)"
  - select: pixel_unshuffle/**/x:2x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 4*u0 < 1 (unhinted: 4*u0 < 1). (Size-like symbols: u0)"
  - select: fft.rfftn/higher-ranks
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression 6*u1 < 6 (unhinted: 6*u1 < 6). (Size-like symbols: u1)"
  - select:
      - chunk/halves/**/x:0x*/**
      - chunk/other-axes
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(((u0 + 1)//2), 0) (unhinted: Eq(((u0 + 1)//2), 0)). (Size-like symbols: u0)"
  - select:
      - cosine_similarity/**/x:1x2/**
      - cosine_similarity/broadcast/**/y:2x0/**
      - cosine_similarity/mismatch/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(1, u0) (unhinted: Eq(1, u0)). (Size-like symbols: u0)"
  - select:
      - linalg.solve_triangular/**/x:0x0x1x2x2/**
      - linalg.solve_triangular/**/y:1x0x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(12*u0*u1, 0) (unhinted: Eq(12*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select:
      - batch_norm/**/bias:0x3/**
      - batch_norm/**/running_mean:0x3/**
      - batch_norm/**/running_var:0x3/**
      - batch_norm/**/weight:0x3/**
      - batch_norm/**/x:0x2x3/**
      - batch_norm/**/x:0x3x4/**
      - batch_norm/**/x:2x0x3/**
      - batch_norm/**/x:2x3x0/**
      - batch_norm/other-ranks/x:0x3/running_mean:3/running_var:3/weight:3/bias:3/float32/wrt:x,weight,bias
      - fft.irfftn/**/x:0x3x4/**
      - instance_norm/**/wrt:x,weight/**
      - instance_norm/**/x:0x3x4/**
      - instance_norm/**/x:2x0x4/**
      - instance_norm/derived.near-misses/**/bias:0/**
      - instance_norm/derived.near-misses/x:2x3x4/weight:0/bias:3/eps:0.0009765625/float32
      - instance_norm/other-ranks
      - linalg.matrix_rank/**/x:0x2x3/**
      - linalg.matrix_rank/any-dimension/x:0x3x4/float32
      - linalg.matrix_rank/tolerance
      - linalg.matrix_rank/two-batch-dimensions
      - linalg.pinv/any-dimension/**/x:0x*/**
      - linalg.pinv/hermitian-not-square
      - linalg.pinv/tolerance
      - local_response_norm/**/wrt:x/**
    except:
      - local_response_norm/any-dimension/x:0x0x0x0/float32/wrt:x
      - local_response_norm/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(12*u0, 0) (unhinted: Eq(12*u0, 0)). (Size-like symbols: u0)"
  - select: channel_shuffle/**/wrt:x/**
    except: channel_shuffle/**/x:0x0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(120*u0, 0) (unhinted: Eq(120*u0, 0)). (Size-like symbols: u0)"
  - select: grid_sample/**/x:2x3x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2*u0 - 2, 0) (unhinted: Eq(2*u0 - 2, 0)). (Size-like symbols: u0)"
  - select:
      - batch_norm/**/x:0x0x4/**
      - batch_norm/**/x:2x4x0/**
      - batch_norm/derived.left-out
      - batch_norm/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2*u0*u1, 0) (unhinted: Eq(2*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select:
      - fft.fftshift/**/x:2x0/**/wrt:x/**
      - fft.fftshift/higher-ranks
      - fft.ifftshift/**/x:2x0/**/wrt:x/**
      - fft.ifftshift/higher-ranks
      - take/**/index:4/**
      - take/**/x:2x1x0x3/**
      - take/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2*u0, 0) (unhinted: Eq(2*u0, 0)). (Size-like symbols: u0)"
  - select: repeat/**/counts:2/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2, 2*u0) (unhinted: Eq(2, 2*u0)). (Size-like symbols: u0)"
  - select:
      - einsum/**/equation:ii=i/**
      - fft.fft/**/x:2x0/**/axis:0/**
      - fft.fftn/**/axes:0,/**
      - fft.hfft/**/x:2x0/**/axis:0/**
      - fft.ifft/**/x:2x0/**/axis:0/**
      - fft.ifftn/**/axes:0,/**
      - fft.ihfft/any-axis/**/axis:0/**
      - fft.irfft/**/x:2x0/**/axis:0/**
      - fft.irfftn/**/axes:0,/**
      - fft.rfft/any-axis/**/axis:0/**
      - fft.rfftn/batched/**/x:2x0/**
      - inner/**/x:2/**
      - inner/**/x:3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2, u0) (unhinted: Eq(2, u0)). (Size-like symbols: u0)"
  - select: linalg.matrix_power/**/x:0x0x2/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2, u1) (unhinted: Eq(2, u1)). (Size-like symbols: u1)"
  - select: local_response_norm/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(20*u0*u1, 0) (unhinted: Eq(20*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select: group_norm/**/x:0x4x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3*(((4*u0)//3)), 1) (unhinted: Eq(3*(((4*u0)//3)), 1)). (Size-like symbols: u0)"
  - select: stft/**/x:0x0/**/hop:2/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3*u0*(((u1//2)) - 1), 0) (unhinted: Eq(3*u0*(((u1//2)) - 1), 0)). (Size-like symbols: u0, u1)"
  - select: stft/**/x:0x0/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3*u0*(u1 - 3), 0) (unhinted: Eq(3*u0*(u1 - 3), 0)). (Size-like symbols: u0, u1)"
  - select:
      - cdist/**/x:0x0x3/**
      - cdist/**/y:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3*u0*u1, 0) (unhinted: Eq(3*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select:
      - cdist/**/wrt:x,y/**
      - linalg.cond/**/x:0x3x3/**
      - linalg.cond/rectangular
      - linalg.cond/two-batch-dimensions
      - logsumexp/**/x:0x3/**
      - logsumexp/**/x:0x3x4/**
      - logsumexp/**/x:2x0/**
      - logsumexp/**/x:2x0x4/**
      - logsumexp/**/x:2x3x0/**
      - roll/**/x:0x3/**
      - roll/**/x:2x0/**/wrt:x/**
      - roll/other-ranks
    except:
      - cdist/**/x:*x0/**
      - cdist/**/x:0x0x3/**
      - cdist/**/y:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3*u0, 0) (unhinted: Eq(3*u0, 0)). (Size-like symbols: u0)"
  - select:
      - bilinear/**/weight:4x2x0/**
      - bilinear/derived.near-misses/**/weight:5x0x4/**
      - repeat/**/x:2x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3, u0) (unhinted: Eq(3, u0)). (Size-like symbols: u0)"
  - select:
      - cdist/**/y:0x0/**
      - inner/derived.near-misses/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3, u1) (unhinted: Eq(3, u1)). (Size-like symbols: u1)"
  - select: instance_norm/**/x:0x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(4*u0*u1, 0) (unhinted: Eq(4*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select:
      - batch_norm/**/x:2x0x4/**
      - batch_norm/**/x:4x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(4*u2, 0) (unhinted: Eq(4*u2, 0)). (Size-like symbols: u2)"
  - select:
      - scaled_dot_product_attention/**/query:2x2x3x4/**/key:0x*/**
      - scaled_dot_product_attention/**/query:2x3x4x5/**
      - scaled_dot_product_attention/shared-batch/**/query:1x2x3x2/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(5, u0) (unhinted: Eq(5, u0)). (Size-like symbols: u0)"
  - select: scaled_dot_product_attention/**/mask:0x5x2/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(5, u1) (unhinted: Eq(5, u1)). (Size-like symbols: u1)"
  - select:
      - fft.hfft/derived.left-out
      - fft.hfftn/any-dimension/**/x:0x2x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(6*u0, 0) (unhinted: Eq(6*u0, 0)). (Size-like symbols: u0)"
  - select:
      - channel_shuffle/**/x:0x7x4x5/**
      - channel_shuffle/**/x:2x7x0x5/**
      - channel_shuffle/**/x:2x7x4x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(8*u0*u1, 0) (unhinted: Eq(8*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select: linalg.cond/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(9*u0*u1, 0) (unhinted: Eq(9*u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select:
      - fft.ihfft/**/x:0x3x4/**
      - fft.rfft/**/x:0x3x4/**
      - linalg.solve_triangular/**/x:0x3x3/**
      - linalg.solve_triangular/**/x:2x2/**
      - linalg.solve_triangular/**/x:2x3x3/**/wrt:x,y/**
      - linalg.solve_triangular/broadcast/**/y:1x3x2x4/**
      - stft/any-dimension/**/x:0x6/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(9*u0, 0) (unhinted: Eq(9*u0, 0)). (Size-like symbols: u0)"
  - select: linalg.solve_triangular/**/y:*x0/**/float32
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(9*u2, 0) (unhinted: Eq(9*u2, 0)). (Size-like symbols: u2)"
  - select:
      - index_fill/**/x:*x0/**/index:2/**
      - index_fill/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(Max(1, u0), u0) (unhinted: Eq(Max(1, u0), u0)). (Size-like symbols: u0)"
  - select: index_fill/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(Max(1, u1), u1) (unhinted: Eq(Max(1, u1), u1)). (Size-like symbols: u1)"
  - select: group_norm/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(Mod(u0, 2), 0) (unhinted: Eq(Mod(u0, 2), 0)). (Size-like symbols: u0)"
  - select:
      - channel_shuffle/**/x:0x0x0x0/**
      - local_response_norm/**/x:0x0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0*u1*u2*u3, 0) (unhinted: Eq(u0*u1*u2*u3, 0)). (Size-like symbols: u0, u2, u1, u3)"
  - select:
      - linalg.cond/**/x:0x0x0/**
      - logsumexp/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0*u1*u2, 0) (unhinted: Eq(u0*u1*u2, 0)). (Size-like symbols: u0, u2, u1)"
  - select:
      - fft.fftshift/**/x:0x0/**
      - fft.ifftshift/**/x:0x0/**
      - linalg.cond/**/p:*/**/wrt:x/**
      - logsumexp/**/x:0x0/**
      - roll/any-axis/**/x:0x0/**
      - take/**/x:0x0/**
    except:
      - linalg.cond/**/p:fro/**
      - linalg.cond/**/p:nuc/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0*u1, 0) (unhinted: Eq(u0*u1, 0)). (Size-like symbols: u0, u1)"
  - select:
      - batch_norm/momentum
      - group_norm/zero-gradients
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0*u1, 1) (unhinted: Eq(u0*u1, 1)). (Size-like symbols: u0, u1)"
  - select:
      - addmv/**/beta:2/**
      - fft.fftshift/vector
      - fft.ifftshift/vector
      - rms_norm/**/x:2x0x4x5/**
      - split/one-size
      - trapezoid/any-axis/**/x:0x3x4/**
      - trapezoid/mismatch
      - unstack/any-axis/**/float32
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 0) (unhinted: Eq(u0, 0)). (Size-like symbols: u0)"
  - select:
      - batch_norm/**/x:0/**
      - batch_norm/**/x:0x3/**/training:true/**
      - batch_norm/**/x:2x3x4/**/bias:0/**
      - batch_norm/**/x:2x3x4/**/running_mean:0/**
      - batch_norm/**/x:2x3x4/**/running_var:0/**
      - batch_norm/**/x:2x3x4/**/weight:0/**
      - cosine_similarity/**/x:2x2x0x4/**
      - cosine_similarity/**/y:2x3/**
      - cosine_similarity/broadcast/**/x:2x0/**
      - instance_norm/**/x:*x0/**/bias:3/**
      - instance_norm/**/x:2x3x0/**
      - l1_loss/**/target:1x3/**
      - l1_loss/**/x:0/**/float32
      - l1_loss/**/x:1x3=nan/**
      - l1_loss/**/x:2/**
      - l1_loss/**/x:2x1/**
      - l1_loss/derived.other-forms
      - l1_loss/mismatch
      - max_unpool3d/derived.near-misses
      - mse_loss/**/target:1x3/**
      - mse_loss/**/x:0/**/float32
      - mse_loss/**/x:1x3=nan/**
      - mse_loss/**/x:2/**
      - mse_loss/**/x:2x1/**
      - mse_loss/derived.other-forms
      - mse_loss/mismatch
      - scaled_dot_product_attention/**/query:0x2x3x2/**
      - scaled_dot_product_attention/**/query:1x2x3x0/**
      - scaled_dot_product_attention/**/query:3x0x4x5/**
      - scaled_dot_product_attention/**/query:3x2x0x2/**
      - scaled_dot_product_attention/**/query:3x3x4x5/**
      - smooth_l1_loss/**/target:1x3/**
      - smooth_l1_loss/**/x:0/**/float32
      - smooth_l1_loss/**/x:1x3=nan/**
      - smooth_l1_loss/**/x:2/**
      - smooth_l1_loss/**/x:2x1/**
      - smooth_l1_loss/derived.other-forms
      - smooth_l1_loss/mismatch
      - tensordot/**/x:*x0x*/**/float32
      - tensordot/derived.near-misses
    except: max_unpool3d/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 1) (unhinted: Eq(u0, 1)). (Size-like symbols: u0)"
  - select:
      - binary_cross_entropy_with_logits/**/weight:0x3/**
      - binary_cross_entropy_with_logits/**/x:2/**
      - binary_cross_entropy_with_logits/derived.near-misses/**/x:0/**
      - cdist/**/y:4x0x2/**
      - linalg.householder_product/**/x:2x3x3/**
      - linalg.matrix_power/**/x:2x2x0/**
      - searchsorted/**/x:3/**
      - searchsorted/**/y:2x0x4/**
      - searchsorted/derived.near-misses/**/sorter:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 2) (unhinted: Eq(u0, 2)). (Size-like symbols: u0)"
  - select:
      - binary_cross_entropy/**/x:0/**/float32
      - binary_cross_entropy/**/x:2/**
      - binary_cross_entropy/**/x:2x3/**/float32
      - inner/**/y:2x3/**
      - inner/**/y:3/**
      - linalg.cross/**/x:0/**
      - linalg.cross/invalid/**/x:3x0/**
      - linalg.solve/**/y:3x4/**
      - linalg.solve/derived.other-forms/**/x:0x*/**
      - multilabel_margin_loss/**/target:2x0/**
      - multilabel_margin_loss/**/x:2x0/**
      - prelu/**/x:2x0x3/**
      - repeat/invalid/**/counts:0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 3) (unhinted: Eq(u0, 3)). (Size-like symbols: u0)"
  - select:
      - bilinear/**/bias:0x5/**
      - bilinear/**/weight:4x2x3/**
      - bilinear/**/y:2x0/**/weight:5x3x4/**
      - max_unpool1d/**/x:2x3x4/**
      - max_unpool1d/derived.near-misses/**/x:*x0/**
      - max_unpool1d/derived.near-misses/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 4) (unhinted: Eq(u0, 4)). (Size-like symbols: u0)"
  - select: max_unpool2d/derived.near-misses
    except: max_unpool2d/**/x:0x*/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 5) (unhinted: Eq(u0, 5)). (Size-like symbols: u0)"
  - select:
      - bilinear/**/bias:5/**/wrt:*/**
      - bilinear/**/weight:3x0x2/**
      - bilinear/**/x:0x3/**
      - cdist/**/y:4x0/**
      - cosine_similarity/**/axis:0/**
      - cosine_similarity/**/x:0x3x4/**
      - cosine_similarity/**/x:2x0x4/**
      - cosine_similarity/any-dimension/**/x:0x3/**
      - cosine_similarity/any-dimension/**/x:2x0/**
      - cosine_similarity/derived.left-out
      - cross_entropy/**/probabilities:0x3/**
      - cross_entropy/**/x:2x0/**/reduction:sum/**
      - cross_entropy/derived.near-misses/x:0x3/probabilities:0x0/float32
      - cross_entropy/other-probabilities
      - cross_entropy/wrong-probabilities
      - embedding_bag/derived.near-misses/**/offsets:4/**
      - embedding_bag/with-factors/**/weight:3x3/**
      - inner/matrices/**/y:4x0/**
      - inner/vectors
      - linalg.lu_solve/**/x:0x3x3/**
      - max_unpool1d/**/x:0x3x4/**
      - max_unpool1d/any-dimension/**/x:2x0x4/**
      - max_unpool1d/any-dimension/**/x:2x3x0/**
      - max_unpool2d/**/x:0x3x4x5/**
      - max_unpool2d/any-dimension/**/x:2x0x4x5/**
      - max_unpool2d/any-dimension/**/x:2x3x0x5/**
      - max_unpool2d/any-dimension/**/x:2x3x4x0/**
      - max_unpool3d/**/x:0x3x4x1x5/**
      - max_unpool3d/any-dimension/**/x:2x0x4x1x5/**
      - max_unpool3d/any-dimension/**/x:2x3x0x1x5/**
      - max_unpool3d/any-dimension/**/x:2x3x4x1x0/**
      - repeat/along-an-axis/**/x:0x0/**
      - scaled_dot_product_attention/**/query:0x2x3x4/**/bias:*/**
      - scaled_dot_product_attention/**/query:0x3x4x5/**
      - scaled_dot_product_attention/**/query:2x0x4x5/**
      - scaled_dot_product_attention/**/query:2x2x3x4/**/mask:*/**
      - scaled_dot_product_attention/**/query:2x3x4x0/**
      - scaled_dot_product_attention/**/scale:0.5/**
      - scaled_dot_product_attention/derived.other-forms/**/mask:*/**
      - scaled_dot_product_attention/equal-widths
      - scaled_dot_product_attention/masked/query:2x2x0x4/key:2x2x5x4/value:2x2x5x2/mask:0x5/float32/wrt:query,key,value
      - searchsorted/**/x:0x3/**/y:0x*/**
      - searchsorted/**/y:2x3/**
      - searchsorted/any-dimension/**/x:*x0x*/**
      - searchsorted/derived.near-misses/x:0/y:3/sorter:0x0/float32
      - searchsorted/sorter/**/y:3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, u1) (unhinted: Eq(u0, u1)). (Size-like symbols: u0, u1)"
  - select:
      - bilinear/**/weight:0x0x2/**
      - bilinear/**/x:0x0/**
      - bilinear/**/x:2x0/**/weight:0x*/**
      - cosine_similarity/**/x:0x0/**
      - cross_entropy/probabilities/**/probabilities:0x0/**
      - embedding_bag/derived.other-forms/**/factors:0/**
      - inner/derived.other-forms/**/y:0x0/**
      - inner/other-ranks/**/x:0/**
      - max_unpool1d/**/x:0x0x4/**
      - max_unpool2d/**/x:0x0x4x5/**
      - max_unpool3d/**/x:0x0x4x1x5/**
      - scaled_dot_product_attention/**/query:0x3x4x0/**
      - scaled_dot_product_attention/derived.near-misses/**/mask:0x0/**
      - searchsorted/sorter/**/x:0x0/**
      - searchsorted/sorter/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, u2) (unhinted: Eq(u0, u2)). (Size-like symbols: u0, u2)"
  - select:
      - cdist/**/x:1x2x0/**
      - embedding_bag/with-factors/**/offsets:0/**
      - linalg.lu_solve/**/x:0x0x0/**
      - max_unpool1d/**/x:0x0x0/**
      - scaled_dot_product_attention/**/bias:0x2x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, u3) (unhinted: Eq(u0, u3)). (Size-like symbols: u0, u3)"
  - select:
      - max_unpool2d/**/x:0x0x0x0/**
      - max_unpool3d/**/x:0x0x0x1x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, u4) (unhinted: Eq(u0, u4)). (Size-like symbols: u0, u4)"
  - select:
      - addmv/any-dimension/input:0/x:0x0/y:0/float32/wrt:input,x,y
      - addmv/any-dimension/input:0/x:0x3/y:3/float32/wrt:input,x,y
      - trapezoid/**/points:0x3/**
      - trapezoid/**/x:2x0/**/points:0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, 0) (unhinted: Eq(u1, 0)). (Size-like symbols: u1)"
  - select:
      - instance_norm/zero-gradients
      - tensordot/**/axes:1,1+0,1/**
      - tensordot/**/x:2x0x4/**/y:0x*/**
      - tensordot/**/x:2x3x0/**
      - tensordot/**/y:0x4/**
      - tensordot/listed-axes/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, 1) (unhinted: Eq(u1, 1)). (Size-like symbols: u1)"
  - select:
      - baddbmm/**/input:0x2x3/**
      - scaled_dot_product_attention/**/query:3x2x0x4/**
      - scaled_dot_product_attention/**/query:3x2x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, 2) (unhinted: Eq(u1, 2)). (Size-like symbols: u1)"
  - select:
      - cdist/**/x:0x0/**
      - inner/derived.near-misses/**/x:0x0/**
      - linalg.cross/derived.left-out
      - prelu/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, 3) (unhinted: Eq(u1, 3)). (Size-like symbols: u1)"
  - select: cross_entropy/derived.near-misses/**/target:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, 4) (unhinted: Eq(u1, 4)). (Size-like symbols: u1)"
  - select:
      - baddbmm/**/x:0x3x4/**
      - bilinear/**/weight:0x3x4/**
      - binary_cross_entropy/**/x:0x3/**
      - binary_cross_entropy/any-dimension
      - binary_cross_entropy/weighted/**/x:2x0/**
      - binary_cross_entropy_with_logits/**/x:0x3/**
      - binary_cross_entropy_with_logits/**/x:2x0/**
      - binary_cross_entropy_with_logits/any-dimension
      - cross_entropy/**/target:2/**
      - group_norm/**/x:2x0/**
      - l1_loss/any-dimension/**/x:0/**
      - l1_loss/any-dimension/**/x:0x3/**
      - l1_loss/any-dimension/**/x:2x0/**
      - l1_loss/derived.near-misses/**/x:0x3/**
      - linalg.cond/**/p:nuc/**
      - linalg.cond/**/x:0x0/**/p:fro/**
      - linalg.householder_product/**/x:0x3x3/**
      - linalg.matrix_power/**/x:0x0/**
      - linalg.ormqr/any-dimension/**/x:0x3x3/**
      - mse_loss/any-dimension/**/x:0/**
      - mse_loss/any-dimension/**/x:0x3/**
      - mse_loss/any-dimension/**/x:2x0/**
      - mse_loss/derived.near-misses/**/x:0x3/**
      - multi_head_attention/**/query:2x0x4/**/wrt:query,memory,weight,out_weight,bias/**
      - multi_head_attention/any-dimension/**/query:2x3x4/**
      - multilabel_margin_loss/**/x:0x3/**
      - nll_loss/any-dimension/**/x:2x0/**
      - scaled_dot_product_attention/**/query:2x2x0x2/**
      - smooth_l1_loss/**/x:0x3/**/wrt:x,target/**
      - smooth_l1_loss/any-dimension/**/x:0/**
      - smooth_l1_loss/any-dimension/**/x:2x0/**
      - smooth_l1_loss/derived.near-misses/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, u0) (unhinted: Eq(u1, u0)). (Size-like symbols: u0, u1)"
  - select:
      - inner/**/x:0x0/**/y:0/**
      - inner/derived.other-forms/**/x:0x0/**
      - scaled_dot_product_attention/**/mask:0x1x1x5/**
      - scaled_dot_product_attention/**/query:2x3x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, u2) (unhinted: Eq(u1, u2)). (Size-like symbols: u2, u1)"
  - select: cross_entropy/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, u4) (unhinted: Eq(u1, u4)). (Size-like symbols: u1, u4)"
  - select: group_norm/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2*(((u0*u1)//2)), 1) (unhinted: Eq(u2*(((u0*u1)//2)), 1)). (Size-like symbols: u0, u1, u2)"
  - select: batch_norm/any-dimension/x:0x0x0/running_mean:0/running_var:0/weight:0/bias:0/momentum:0.25/eps:0.0009765625/float32/wrt:x,weight,bias
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2*u3*u4, 0) (unhinted: Eq(u2*u3*u4, 0)). (Size-like symbols: u2, u4, u3)"
  - select: batch_norm/**/x:0x0x0/**/training:true/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2*u4, 1) (unhinted: Eq(u2*u4, 1)). (Size-like symbols: u2, u4)"
  - select:
      - trapezoid/**/points:0x0/**
      - trapezoid/at-points/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, 0) (unhinted: Eq(u2, 0)). (Size-like symbols: u2)"
  - select:
      - instance_norm/**/x:0x0x0/**
      - tensordot/**/x:0x*/**/y:0x*/**
      - tensordot/**/x:0x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, 1) (unhinted: Eq(u2, 1)). (Size-like symbols: u2)"
  - select: linalg.solve_triangular/**/x:2x0x0/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, 1) | Eq(2*u2**2, 0) (unhinted: Eq(u2, 1) | Eq(2*u2**2, 0)). (Size-like symbols: u2)"
  - select: linalg.solve_triangular/**/y:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, 1) | Eq(u2**2, 0) (unhinted: Eq(u2, 1) | Eq(u2**2, 0)). (Size-like symbols: u2)"
  - select: nll_loss/derived.near-misses/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, 4) (unhinted: Eq(u2, 4)). (Size-like symbols: u2)"
  - select:
      - binary_cross_entropy/**/x:0x0/**
      - binary_cross_entropy_with_logits/**/x:0x0/**
      - l1_loss/**/x:0x0/**
      - linalg.householder_product/**/x:0x0x3/**
      - mse_loss/**/x:0x0/**
      - multilabel_margin_loss/**/x:0x0/**
      - scaled_dot_product_attention/bias/**/query:2x2x3x2/**
      - smooth_l1_loss/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, u0) (unhinted: Eq(u2, u0)). (Size-like symbols: u0, u2)"
  - select:
      - baddbmm/**/input:0x3x4/**/x:0x3x5/**
      - multi_head_attention/**/query:3x0x4/**
      - multi_head_attention/**/query:3x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, u1) (unhinted: Eq(u2, u1)). (Size-like symbols: u1, u2)"
  - select: cdist/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, u3) (unhinted: Eq(u2, u3)). (Size-like symbols: u2, u3)"
  - select: scaled_dot_product_attention/**/query:0x2x0x0/**/mask:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u2, u5) (unhinted: Eq(u2, u5)). (Size-like symbols: u2, u5)"
  - select:
      - baddbmm/**/input:scalar/**/x:0x0x0/**
      - linalg.householder_product/**/x:0x0x0/**
      - linalg.ormqr/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u3, u0) (unhinted: Eq(u3, u0)). (Size-like symbols: u0, u3)"
  - select:
      - baddbmm/**/x:0x0x5/**
      - nll_loss/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u3, u1) (unhinted: Eq(u3, u1)). (Size-like symbols: u1, u3)"
  - select:
      - baddbmm/**/input:0x0x4/**
      - cross_entropy/**/x:0x0/**/weight:0/**
      - linalg.lu_solve/derived.near-misses/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u3, u2) (unhinted: Eq(u3, u2)). (Size-like symbols: u2, u3)"
  - select: multi_head_attention/**/query:0x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u4, u1) (unhinted: Eq(u4, u1)). (Size-like symbols: u1, u4)"
  - select: nll_loss/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u4, u2) (unhinted: Eq(u4, u2)). (Size-like symbols: u2, u4)"
  - select: baddbmm/**/input:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u6, u3) (unhinted: Eq(u6, u3)). (Size-like symbols: u6, u3)"
  - select:
      - cummax
      - cummin
    except:
      - cummax/**/x:0x0x0/**
      - cummin/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(12*u0, 0) (unhinted: Ne(12*u0, 0)). (Size-like symbols: u0)"
  - select: linalg.lu_solve/**/y:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(2*u0, 0) (unhinted: Ne(2*u0, 0)). (Size-like symbols: u0)"
  - select: linalg.lu_solve/**/y:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(2*u1, 0) (unhinted: Ne(2*u1, 0)). (Size-like symbols: u1)"
  - select:
      - inner/**/x:0x3x4/**
      - prelu/**/weight:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(3*u0, 1) (unhinted: Ne(3*u0, 1)). (Size-like symbols: u0)"
  - select: linalg.lu_solve/**/pivots:0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(3*u2, 0) (unhinted: Ne(3*u2, 0)). (Size-like symbols: u2)"
  - select:
      - cummax/**/x:0x0x0/**
      - cummin/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0*u1*u2, 0) (unhinted: Ne(u0*u1*u2, 0)). (Size-like symbols: u0, u2, u1)"
  - select: tensordot/no-axes/**/x:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0*u1, 1) (unhinted: Ne(u0*u1, 1)). (Size-like symbols: u0, u1)"
  - select:
      - fold/**/x:0x12/**
      - fold/**/x:2x0x20/**
      - fold/**/x:2x8x0/**
      - max_pool1d/**/x:2x0x8/**
      - max_pool1d/any-dimension/x:2x3x0/kernel_size:2/stride:2,/float32/wrt:x
      - max_pool1d/padding-alone
      - max_pool1d/unbatched
      - unfold_image/**/x:2x0x4x5/**/wrt:x/**
      - unfold_image/**/x:2x3x0x5/**/wrt:x/**
      - unfold_image/**/x:2x3x4x0/**/wrt:x/**
      - unfold_image/unbatched
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 0) (unhinted: Ne(u0, 0)). (Size-like symbols: u0)"
  - select:
      - inner/**/x:0x3/**
      - prelu/wrong-count/**/x:2x3/**
      - tensordot/**/x:0/**
      - tensordot/**/x:0x3/**
      - tensordot/**/x:2x0x4/**/axes:*/**
      - tensordot/**/y:3x4x5/**
      - tensordot/derived.other-forms/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 1) (unhinted: Ne(u0, 1)). (Size-like symbols: u0)"
  - select: grid_sample/**/x:2x2x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 2) (unhinted: Ne(u0, 2)). (Size-like symbols: u0)"
  - select:
      - affine_grid/**/theta:2x0x3/**
      - affine_grid/**/theta:2x2x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 3) (unhinted: Ne(u0, 3)). (Size-like symbols: u0)"
  - select: multi_head_attention/**/query:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 4) (unhinted: Ne(u0, 4)). (Size-like symbols: u0)"
  - select: prelu/**/weight:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u1*u2, 1) (unhinted: Ne(u1*u2, 1)). (Size-like symbols: u2, u1)"
  - select:
      - max_pool1d/**/x:0x0x0/**
      - max_pool1d/**/x:0x0x6/**
      - unfold_image/**/x:0x0x0x0/**
      - unfold_image/**/x:0x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u1, 0) (unhinted: Ne(u1, 0)). (Size-like symbols: u1)"
  - select:
      - prelu/**/x:2x0/**/weight:0/**
      - prelu/per-channel/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u1, 1) (unhinted: Ne(u1, 1)). (Size-like symbols: u1)"
  - select: affine_grid/**/theta:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u1, 2) (unhinted: Ne(u1, 2)). (Size-like symbols: u1)"
  - select: multi_head_attention/**/query:0x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u1, 4) (unhinted: Ne(u1, 4)). (Size-like symbols: u1)"
  - select: prelu/per-channel/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u2, 1) (unhinted: Ne(u2, 1)). (Size-like symbols: u2)"
  - select: grid_sample/**/x:0x3x4x2/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u2, 2) (unhinted: Ne(u2, 2)). (Size-like symbols: u2)"
  - select:
      - fft.hfft/**/n:4/**
      - fft.hfft/given-length/**/x:0x*/**
      - fft.hfftn/**/s:3x4/**
      - fft.irfft/**/n:4/**
      - fft.irfft/given-length/**/x:0x*/**
      - fft.irfftn/**/x:2x0x4/**
      - fft.irfftn/padded-from-nothing
      - linalg.matrix_rank/**/x:2x3x0/**
      - linalg.pinv/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 < 3 (unhinted: u0 < 3). (Size-like symbols: u0)"
  - select:
      - fft.fft/**/n:4/**
      - fft.fft/given-length/**/x:0x*/**
      - fft.fftn/**/x:2x0x4/**
      - fft.fftn/padded-from-nothing
      - fft.ifft/**/n:4/**
      - fft.ifft/given-length/**/x:0x*/**
      - fft.ifftn/**/x:2x0x4/**
      - fft.ifftn/padded-from-nothing
      - fft.rfftn/**/s:1/**
      - fft.rfftn/**/x:2x0x4/**
      - fft.rfftn/norms/**/s:*/**
      - fft.rfftn/one-length/**/x:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 < 4 (unhinted: u0 < 4). (Size-like symbols: u0)"
  - select:
      - fft.ihfft/**/n:4/**
      - fft.ihfft/**/x:0x3/**/n:*/**
      - fft.rfft/**/n:4/**
      - fft.rfft/**/x:0x3/**/n:*/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 < 5 (unhinted: u0 < 5). (Size-like symbols: u0)"
  - select:
      - embedding_bag/**/index:2x0/**/wrt:weight/**
      - fft.fftn/all-axes
      - fft.hfftn/any-dimension/**/x:0x0/**
      - fft.hfftn/any-dimension/**/x:2x0/**
      - fft.hfftn/derived.left-out
      - fft.ifftn/all-axes
      - fft.irfftn/all-axes
      - fft.rfftn/all-axes
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 > 0 (unhinted: u0 > 0). (Size-like symbols: u0)"
  - select: adaptive_max_pool2d/**/x:2x0x4x5/**/wrt:x/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 > 1 (unhinted: u0 > 1). (Size-like symbols: u0)"
  - select:
      - fft.fft/any-axis/**/x:0/**
      - fft.fft/any-axis/x:2x0/complex64/wrt:x
      - fft.ifft/any-axis/**/x:0/**
      - fft.ifft/any-axis/x:2x0/complex64/wrt:x
      - fft.ihfft/any-axis/**/x:0/**
      - fft.ihfft/any-axis/x:2x0/float32/wrt:x
      - fft.rfft/any-axis/**/x:0/**
      - fft.rfft/any-axis/x:2x0/float32/wrt:x
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 >= 1 (unhinted: u0 >= 1). (Size-like symbols: u0)"
  - select: fft.hfftn/**/x:0x2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u1 < 1 (unhinted: u1 < 1). (Size-like symbols: u1)"
  - select:
      - fft.fftn/**/x:0x0x0/**
      - fft.ifftn/**/x:0x0x0/**
      - fft.irfftn/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u1 < 2 (unhinted: u1 < 2). (Size-like symbols: u1)"
  - select:
      - linalg.matrix_rank/hermitian
      - linalg.pinv/hermitian
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u1 < u0 (unhinted: u1 < u0). (Size-like symbols: u0, u1)"
  - select: embedding_bag/**/index:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u1 > 0 (unhinted: u1 > 0). (Size-like symbols: u1)"
  - select:
      - adaptive_max_pool2d/**/x:0x0x0x0/**
      - adaptive_max_pool2d/**/x:0x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u1 > 1 (unhinted: u1 > 1). (Size-like symbols: u1)"
  - select:
      - fft.fft/any-axis/**/x:0x0/**
      - fft.ifft/any-axis/**/x:0x0/**
      - fft.ihfft/**/x:0x0/**
      - fft.rfft/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u1 >= 1 (unhinted: u1 >= 1). (Size-like symbols: u1)"
  - select: linalg.matrix_rank/**/x:0x0x0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Could not guard on data-dependent expression u2 < u1 (unhinted: u2 < u1). (Size-like symbols: u1, u2)"
  - select: allclose
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Data dependent operator"
  - select:
      - binomial_entropy
      - segment_reduce
    except: segment_reduce/**/count:0/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Data-dependent branching"
  - select:
      - ctc_loss
      - linalg.lstsq
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Dynamic shape operator"
  - select: poisson_kl
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Failed to trace builtin operator"
  - select:
      - fake_quantize
      - histogram/**/bins:2/**
      - histogram/**/bins:3/**
      - histogram/derived.near-misses
      - sparse.mask/**/pattern:0x*/**
      - sparse.mask/**/pattern:2x0/**
      - sparse.sampled_addmm/**/input:0x*/**
      - sparse.sampled_addmm/**/input:2x0/**
      - sparse.softmax
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Operator does not support running with fake tensors"
  - select: asarray/**/source:list/**
    tier: smoke
    verdict: unsupported
    reason: "dynamo cannot trace the call whole: Tensor.tolist() with non-integer tensor"
  # Its program is built from an invalid call, which uses stray memory and may end the process.
  - select: linalg.lu_unpack/derived.near-misses/x:2x0x4x5/pivots:2x0x4x2/float32
    verdict: unsupported
    or: [bad-control, crash]
    reason: dynamo would compile another program for these lengths
  - select:
      - abs/matrix
      - abs/rank-3
      - acos/matrix
      - acos/rank-3
      - acosh/matrix
      - acosh/rank-3
      - adaptive_avg_pool3d/**/x:*x0x*/**/output_size:2x3x2/**/wrt:x/**
      - adaptive_avg_pool3d/**/x:2x0x3x3/**
      - adaptive_avg_pool3d/any-dimension/**/x:2x3x4x5x0/**
      - add/**/x:*x0/**
      - add/**/x:*x0x*/**
      - add/mismatched
      - addcdiv/**/y:*x0/**
      - addcdiv/**/y:*x0x*/**
      - addcdiv/mismatched
      - addcmul/**/input:*x0/**
      - addcmul/**/x:*x0x*/**
      - addcmul/mismatched
      - addmm/derived.near-misses/**/input:*x0/**
      - addmm/mismatched/**/x:2x4/**
      - addmv/**/input:0x0/**
      - addmv/**/input:2/**/y:0/**
      - addmv/**/y:0/**/beta:0/**
      - addmv/derived.near-misses/**/input:0/**
      - all/any-axis/**/x:*x0/**
      - all/any-axis/**/x:2x0x4/**
      - all/no-axes/**/x:*x0/**
      - aminmax/**/x:*x0x*/**
      - aminmax/**/x:2x3x0/**
      - angle/matrix
      - angle/rank-3
      - any/any-axis/**/x:*x0/**
      - any/any-axis/**/x:2x0x4/**
      - any/no-axes/**/x:*x0/**
      - argmax/**/x:*x0x*/**
      - argmax/**/x:2x3x0/**
      - argmin/**/x:*x0x*/**
      - argmin/**/x:2x3x0/**
      - argsort/any-dimension/**/x:*x0/**
      - argsort/other-ranks
      - argwhere/**/x:*x0/**
      - argwhere/**/x:2x0x4/**
      - asarray/matrix/**/x:*x0/**
      - asarray/other-ranks
      - asin/matrix
      - asin/rank-3
      - asinh/matrix
      - asinh/rank-3
      - astype/**/x:*x0/**
      - astype/other-ranks
      - atan/matrix
      - atan/rank-3
      - atan2/**/x:*x0/**
      - atan2/**/x:*x0x*/**
      - atan2/mismatched
      - atanh/matrix
      - atanh/rank-3
      - avg_pool1d/**/x:*x0/**/kernel_size:2/**
      - avg_pool1d/**/x:*x0x*/**/wrt:x/**
      - avg_pool2d/**/x:*x0x*/**/wrt:x/**
      - avg_pool2d/any-dimension
      - avg_pool2d/padding-alone
      - avg_pool3d/any-dimension
      - avg_pool3d/options/**/x:*x0x*/**
      - avg_pool3d/padding-alone
      - avg_pool3d/unbatched
      - baddbmm/**/input:*x0/**/x:2x3x5/**
      - baddbmm/**/input:0/**
      - baddbmm/**/input:2x0x4/**
      - baddbmm/**/input:2x3x4/**/x:*x0/**
      - baddbmm/**/x:2x0x5/**
      - beta_entropy/**/alpha:*x0/**
      - beta_entropy/**/alpha:*x0x*/**
      - binary_cross_entropy/wrong-weight
      - binary_cross_entropy_with_logits/**/target:2x3/**
      - bincount/derived.near-misses
      - bitcast/**/x:*x0/**
      - bitwise_and/**/x:*x0/**
      - bitwise_and/mismatched
      - bitwise_and/rank-4
      - bitwise_invert/matrix
      - bitwise_invert/rank-3
      - bitwise_left_shift/**/x:*x0/**
      - bitwise_left_shift/mismatched
      - bitwise_left_shift/rank-4
      - bitwise_or/**/x:*x0/**
      - bitwise_or/mismatched
      - bitwise_or/rank-4
      - bitwise_right_shift/**/x:*x0/**
      - bitwise_right_shift/mismatched
      - bitwise_right_shift/rank-4
      - bitwise_xor/**/x:*x0/**
      - bitwise_xor/mismatched
      - bitwise_xor/rank-4
      - bmm/**/y:*x0/**
      - bmm/batches/**/x:*x0x*/**
      - bmm/derived.near-misses/**/x:*x0/**
      - bmm/derived.near-misses/**/y:*x0x*/**
      - bmm/derived.other-forms
      - broadcast_arrays
      - broadcast_to/derived.near-misses/**/x:0x*/**
      - bucketize/any-dimension/**/x:*x0/**
      - bucketize/any-dimension/**/x:2x0x1x3/**
      - categorical_log_prob/derived.near-misses
      - ceil/matrix
      - ceil/rank-3
      - cholesky_solve/**/x:*x0/**/wrt:x,y/**
      - cholesky_solve/**/x:*x0x*/**
      - cholesky_solve/**/x:0x*/**/float32
      - cholesky_solve/**/x:2x3/**/float32
      - cholesky_solve/mismatched
      - chunk/derived.left-out
      - chunk/halves/**/x:4x0/**
      - clip/**/max:*x0x*/**
      - clip/**/x:*x0/**
      - clip/derived.left-out
      - clip/derived.other-forms
      - clip/mismatched
      - clone/**/x:*x0/**
      - clone/**/x:2x0x4/**
      - complex/**/x:*x0/**
      - complex/**/x:*x0x*/**
      - complex/mismatched
      - concat/**/xs:0x0+0x0/**
      - concat/columns
      - concat/equal-shapes/**/xs:2x0+2x0/**
      - conj/matrix
      - conj/rank-3
      - conv1d/**/weight:4x3x2/**/float32
      - conv1d/invalid/**/weight:3x0x2/**
      - conv2d/**/weight:3x2x1x1/**
      - conv2d/**/x:2x0x3/**
      - conv2d/any-extent/**/x:*x0x*/**
      - conv2d/invalid/**/weight:3x0x2x2/**
      - conv3d/invalid/**/weight:3x0x2x2x2/**
      - conv_transpose1d/**/x:*x0x*/**/weight:2x4x1/**
      - conv_transpose1d/invalid/**/x:2x0x3/**
      - conv_transpose2d/**/weight:2x4x1x1/**/float32
      - conv_transpose2d/**/x:2x0x3/**
      - conv_transpose2d/**/x:2x0x3x3/**/weight:2x3x2x2/**
      - conv_transpose2d/**/x:2x2x0x4/**
      - conv_transpose2d/**/x:2x3x0x4/**
      - conv_transpose3d/derived.near-misses/**/x:0x0x3x3x3/**
      - copysign/**/x:*x0/**
      - copysign/**/x:*x0x*/**
      - copysign/mismatched
      - cos/matrix
      - cos/rank-3
      - cosh/matrix
      - cosh/rank-3
      - count_nonzero/any-axis/**/x:*x0/**
      - count_nonzero/any-axis/**/x:2x0x4/**
      - count_nonzero/no-axes/**/x:*x0/**
      - deg2rad/matrix
      - deg2rad/rank-3
      - diag_embed/**/x:*x0x*/**/wrt:x/**
      - diag_embed/matrix/**/x:0x0/**
      - diagflat/**/x:*x0/**
      - diff/**/x:2x3/**/float32
      - diff/derived.near-misses/**/prepend:2x0/**
      - diff/derived.other-forms/**/append:*x0/**
      - diff/one-end/**/prepend:2x0/**
      - diff/one-end/**/x:2x0/**
      - digamma/matrix
      - digamma/rank-3
      - dist/**/p:inf/**
      - dist/**/x:*x0x*/**
      - dist/derived.near-misses
      - divide/**/x:*x0/**
      - divide/**/x:*x0x*/**
      - divide/mismatched
      - dot/mismatched-vectors
      - dropout/**/x:2x0x4/**
      - dropout/any-dimension/**/x:*x0/**
      - dstack/**/xs:0x0+0x0/**
      - dstack/**/xs:0x2+2/**
      - dstack/**/xs:2x0+2x0/**
      - dstack/depth
      - einsum/**/equation:ij,k=ik/**
      - einsum/**/xs:*x0/**
      - einsum/**/xs:0x0+3x4/**
      - einsum/**/xs:2x0+0x4/**
      - einsum/invalid/**/wrt:xs_0,xs_1/**
      - elu/any-dimension
      - embedding/**/weight:3x4/**
      - embedding_bag/**/index:2x3/**/weight:*x0/**
      - embedding_bag/**/index:2x3=4/**
      - embedding_bag/**/index:4/**/weight:3x0/**
      - empty_like/**/x:*x0x*/**
      - empty_like/**/x:2x3x0/**
      - equal/**/x:*x0/**
      - equal/mismatched
      - equal/rank-4
      - erf/matrix
      - erf/rank-3
      - erfc/matrix
      - erfc/rank-3
      - erfinv/matrix
      - erfinv/rank-3
      - exp/matrix
      - exp/rank-3
      - exp2/matrix
      - exp2/rank-3
      - expand_dims/**/axis:-2/**
      - expand_dims/any-position/**/x:*x0/**
      - expm1/matrix
      - expm1/rank-3
      - flatten/all-axes
      - flip/**/x:*x0/**/wrt:x/**
      - flip/other-ranks
      - floor/matrix
      - floor/rank-3
      - floor_divide/**/x:*x0/**
      - floor_divide/mismatched
      - floor_divide/rank-4
      - fmax/**/x:*x0/**
      - fmax/**/x:*x0x*/**
      - fmax/mismatched
      - fmin/**/x:*x0/**
      - fmin/**/x:*x0x*/**
      - fmin/mismatched
      - fmod/**/x:*x0/**
      - fmod/**/x:*x0x*/**
      - fmod/mismatched
      - full_like/**/x:*x0x*/**
      - full_like/**/x:2x3x0/**
      - gather/**/x:*x0/**/wrt:x/**
      - gcd/**/x:*x0/**
      - gcd/mismatched
      - gcd/rank-4
      - gelu/any-dimension
      - getitem/**/key:2x0@bool/**
      - getitem/**/x:0x0/**
      - getitem/**/x:1x0/**
      - getitem/**/x:3x4/**
      - getitem/derived.other-forms/**/x:2x3/**
      - getitem/integers
      - greater/**/x:*x0/**
      - greater/mismatched
      - greater/rank-4
      - greater_equal/**/x:*x0/**
      - greater_equal/mismatched
      - greater_equal/rank-4
      - grid_sample/**/grid:*x0x*/**
      - grid_sample/**/x:*x0x*/**/wrt:x,grid/**
      - grid_sample/**/x:3x0x4x2/**
      - grid_sample/widths
      - group_norm/**/x:2x6x0/**
      - hardswish/**/x:*x0/**
      - hardswish/**/x:2x0x4/**
      - hardtanh/any-dimension
      - heaviside/**/float32
      - hstack/**/xs:0x0+0x0/**
      - hstack/**/xs:2x0+2x0/**
      - hstack/**/xs:2x2x2x0+2x2x2x3/**
      - hstack/columns
      - hypot/**/x:*x0/**
      - hypot/**/x:*x0x*/**
      - hypot/mismatched
      - imag/matrix
      - imag/rank-3
      - index_add/**/x:*x0/**
      - index_put/**/indices:0x0+3/**
      - index_put/**/indices:3+1/**
      - index_put/**/values:*x0/**
      - index_put/**/x:3x2/**
      - index_put/**/x:5x4/**
      - index_put/several-indices/**/x:*x0/**
      - index_select/**/x:*x0/**
      - index_select/**/x:*x0x*/**
      - inner/**/x:2x3x4/**
      - inner/**/x:scalar/**
      - inner/**/y:scalar/**
      - interpolate/**/x:2x0x4/**
      - interpolate/derived.other-forms/x:0x0x4x5/size:2x8/float32/wrt:x
      - interpolate/images/x:0x0x0x0/size:2x8/float32/wrt:x
      - interpolate/images/x:2x0x4x5/size:2x8/float32/wrt:x
      - interpolate/images/x:2x3x0x5/size:2x8/float32/wrt:x
      - interpolate/images/x:2x3x4x0/size:2x8/float32/wrt:x
      - isclose/**/x:*x0/**
      - isclose/mismatched
      - isclose/rank-4
      - isfinite/matrix
      - isfinite/rank-3
      - isin/**/x:*x0/**
      - isinf/matrix
      - isinf/rank-3
      - isnan/matrix
      - isnan/rank-3
      - istft/**/x:0x3x2/**
      - istft/empty-batch
      - kl_div/**/x:*x0/**
      - kl_div/derived.near-misses
      - kthvalue/**/x:*x0x*/**
      - kthvalue/**/x:2x3x0/**
      - l1_loss/**/x:2x0/**/target:2/**
      - layer_norm/**/normalized_shape:3/**
      - layer_norm/**/x:0x3x0/**
      - layer_norm/**/x:2x0x5/**
      - layer_norm/**/x:2x2x4/**
      - layer_norm/any-dimension/**/x:*x0x*/**
      - lcm/**/x:*x0/**
      - lcm/mismatched
      - lcm/rank-4
      - leaky_relu/any-dimension
      - lerp/**/x:*x0/**
      - lerp/**/y:*x0x*/**
      - lerp/mismatched
      - less/**/x:*x0/**
      - less/mismatched
      - less/rank-4
      - less_equal/**/x:*x0/**
      - less_equal/mismatched
      - less_equal/rank-4
      - lgamma/matrix
      - lgamma/rank-3
      - linalg.cholesky/**/x:*x0x*/**
      - linalg.cross/**/axis:-2/**
      - linalg.cross/**/y:*x0x*/**
      - linalg.cross/**/y:2x3/**
      - linalg.det/**/x:*x0x*/**/float32
      - linalg.eig/**/x:*x0x*/**
      - linalg.eig/**/x:0x0/**
      - linalg.eigh/**/x:*x0x*/**
      - linalg.eigh/**/x:0x0/**
      - linalg.eigvals/**/x:*x0x*/**
      - linalg.eigvals/**/x:0x0/**
      - linalg.eigvalsh/**/x:*x0x*/**
      - linalg.eigvalsh/**/x:0x0/**
      - linalg.inv/**/x:*x0x*/**
      - linalg.inv/**/x:0x0/**
      - linalg.lu_solve/**/x:2x3x0x5/**
      - linalg.lu_solve/**/x:2x3x4x0/**
      - linalg.lu_unpack/**/x:0x3x0/**
      - linalg.lu_unpack/**/x:2x0x4x5x2/**
      - linalg.lu_unpack/derived.other-forms
      - linalg.matrix_exp/**/x:*x0x*/**
      - linalg.matrix_norm/**/ord:-inf/**
      - linalg.matrix_norm/any-order/x:0x0/float32/wrt:x
      - linalg.matrix_norm/batched/x:0x0x0/float32/wrt:x
      - linalg.matrix_norm/batched/x:2x0x4/float32/wrt:x
      - linalg.matrix_norm/batched/x:2x3x0/float32/wrt:x
      - linalg.ormqr/**/x:2x2/**/y:*x0/**
      - linalg.ormqr/derived.left-out
      - linalg.qr/complete/**/float32
      - linalg.slogdet/**/x:*x0x*/**/float32
      - linalg.solve/**/x:2x2x0/**
      - linalg.solve/**/x:3x0x0/**
      - linalg.solve/derived.near-misses/**/x:0x0/**
      - linalg.solve_triangular/**/x:2x2x0/**
      - linalg.solve_triangular/**/x:2x3x3/**/float32
      - linalg.solve_triangular/**/y:3x2x1/**
      - linalg.vector_norm/**/ord:inf/**
      - linalg.vector_norm/**/x:*x0/**
      - linalg.vector_norm/any-axis/**/x:2x0x4/**
      - linear/**/x:*x0/**/weight:4x3/**
      - linear/**/x:*x0x*/**/weight:4x0/**
      - linear/**/x:*x0x*/**/wrt:x,weight/**
      - linear/derived.near-misses/**/x:2x3/**
      - linear/mismatch
      - log/matrix
      - log/rank-3
      - log10/matrix
      - log10/rank-3
      - log1p/matrix
      - log1p/rank-3
      - log2/matrix
      - log2/rank-3
      - log_softmax/any-axis/**/x:*x0/**
      - log_softmax/any-axis/**/x:2x0x4/**
      - logaddexp/**/x:*x0/**
      - logaddexp/**/x:*x0x*/**
      - logaddexp/mismatched
      - logical_and/**/x:*x0/**
      - logical_and/mismatched
      - logical_and/rank-4
      - logical_not/matrix
      - logical_not/rank-3
      - logical_or/**/x:*x0/**
      - logical_or/mismatched
      - logical_or/rank-4
      - logical_xor/**/x:*x0/**
      - logical_xor/mismatched
      - logical_xor/rank-4
      - logit/matrix
      - logit/rank-3
      - lp_pool2d/**/x:*x0x*/**/kernel_size:2x1/**/wrt:x/**
      - lp_pool2d/any-dimension/**/x:2x3x4x0/**
      - masked_fill/**/x:*x0/**
      - masked_fill/derived.other-forms
      - masked_scatter/**/x:*x0/**
      - masked_scatter/**/x:*x0x*/**
      - masked_select/derived.near-misses
      - matmul/**/x:*x0x*/**/wrt:x,y/**
      - matmul/**/x:0x2x3/**
      - matmul/**/x:2x4/**
      - matmul/**/y:0x4x0/**
      - matmul/derived.near-misses/**/x:0x0/**
      - matmul/derived.other-forms
      - matmul/matrix-vector
      - matmul/mismatched-vector
      - matmul/mismatched-vectors
      - matrix_transpose/**/x:*x0/**
      - matrix_transpose/**/x:*x0x*/**
      - max/**/x:*x0/**
      - max/**/x:*x0x*/**
      - max/no-axes
      - max_pool2d/**/x:2x0x4/**
      - max_pool2d/any-dimension
      - max_pool2d/options/**/x:*x0x*/**
      - max_pool2d/padding-alone
      - max_pool3d/any-dimension
      - max_pool3d/options/**/x:*x0x*/**
      - max_pool3d/padding-alone
      - max_pool3d/unbatched
      - maximum/**/x:*x0/**
      - maximum/**/x:*x0x*/**
      - maximum/mismatched
      - mean/**/x:*x0/**/wrt:x/**
      - mean/any-axis/**/x:2x0x4/**
      - median/any-axis/**/x:*x0x*/**
      - median/any-axis/**/x:2x3x0/**
      - min/**/x:*x0/**
      - min/**/x:*x0x*/**
      - min/no-axes
      - minimum/**/x:*x0/**
      - minimum/**/x:*x0x*/**
      - minimum/mismatched
      - mm/**/x:2x4/**
      - mm/derived.near-misses
      - mm/mismatched-matrices/**/x:2x0/**
      - mode/**/x:*x0x*/**
      - mode/**/x:2x3x0/**
      - moveaxis/any-dimension/**/x:*x0/**
      - moveaxis/any-dimension/**/x:2x0x4/**
      - mse_loss/**/x:2x0/**/target:2/**
      - multi_head_attention/**/memory:2x4x0/**
      - multi_head_attention/**/query:0x3x4/**
      - multi_margin_loss/**/x:*x0/**
      - multi_margin_loss/derived.near-misses
      - multiply/**/x:*x0/**
      - multiply/**/x:*x0x*/**
      - multiply/mismatched
      - mv/**/x:0x0/**
      - mv/**/y:0/**
      - nan_to_num/matrix
      - nan_to_num/rank-3
      - nanmean/**/x:0x0/**
      - nanmean/any-axis/**/x:*x0/**
      - nanmean/any-axis/**/x:*x0x*/**
      - nanmedian/any-axis/**/x:*x0x*/**
      - nanmedian/any-axis/**/x:2x3x0/**
      - nanquantile/**/q:2=0.5,1.5/**
      - nanquantile/**/x:2x3x0/**/wrt:x/**
      - nanquantile/any-axis/**/x:*x0x*/**
      - nanquantile/derived.other-forms
      - nansum/**/x:0x0/**
      - nansum/any-axis/**/x:*x0/**
      - nansum/any-axis/**/x:*x0x*/**
      - narrow/**/x:*x0/**
      - narrow/**/x:*x0x*/**
      - negative/matrix
      - negative/rank-3
      - nextafter/**/x:*x0/**
      - nextafter/mismatched
      - nextafter/rank-4
      - nll_loss/all-ignored
      - nll_loss/mismatch/**/x:0x3/**
      - nonzero/**/x:*x0/**
      - nonzero/**/x:2x0x4/**
      - normalize/**/p:inf/**
      - normalize/any-axis/**/x:*x0/**
      - not_equal/**/x:*x0/**
      - not_equal/mismatched
      - not_equal/rank-4
      - one_hot/**/num_classes:4/**
      - one_hot/derived.other-forms/**/x:0x0/**
      - ones_like/**/x:*x0x*/**
      - ones_like/**/x:2x3x0/**
      - pad/**/mode:reflect/**
      - pad/**/x:*x0/**
      - pad/**/x:*x0x*/**/value:3/**/wrt:x/**
      - pad/constant/**/x:*x0x*/**
      - pad/other-ranks
      - pairwise_distance/**/x:*x0/**/wrt:*/**
      - pairwise_distance/**/x:2x2x0x4/**
      - pairwise_distance/derived.near-misses/**/x:0x*/**
      - pdist/**/x:*x0/**
      - permute_dims/any-dimension/**/x:*x0/**
      - permute_dims/any-dimension/**/x:2x0x4/**
      - pixel_shuffle/**/x:*x0/**
      - pixel_shuffle/any-dimension/**/x:*x0x*/**
      - pixel_unshuffle/**/x:*x0/**
      - pixel_unshuffle/**/x:2x3x0x5/**
      - pixel_unshuffle/any-dimension/**/x:*x0x*/**
      - polar/**/x:*x0/**
      - polar/**/x:*x0x*/**
      - polar/mismatched
      - positive/matrix
      - positive/rank-3
      - pow/**/x:*x0/**
      - pow/**/x:*x0x*/**
      - pow/mismatched
      - prelu/**/weight:1/**
      - prelu/per-channel/**/x:2x3x0/**
      - quantile/**/q:2=0.5,1.5/**
      - quantile/**/x:2x3x0/**/wrt:x/**
      - quantile/any-axis/**/x:*x0x*/**
      - quantile/derived.other-forms
      - real/matrix
      - real/rank-3
      - reciprocal/matrix
      - reciprocal/rank-3
      - relu/**/x:*x0/**
      - relu/**/x:2x0x4/**
      - relu6/**/x:*x0/**
      - relu6/**/x:2x0x4/**
      - remainder/**/x:*x0/**
      - remainder/**/x:*x0x*/**
      - remainder/mismatched
      - repeat/**/counts:3/**/wrt:x/**
      - repeat/**/x:*x0/**/repeats:*/**
      - repeat/**/x:2x2x0x4/**
      - reshape/other-count
      - rms_norm/**/normalized_shape:3/**
      - rms_norm/**/x:0x3x0/**
      - rms_norm/**/x:2x0x4/**
      - rms_norm/**/x:2x0x5/**
      - rot90/**/x:*x0/**/wrt:x/**
      - rot90/derived.other-forms
      - round/matrix
      - round/rank-3
      - rsqrt/matrix
      - rsqrt/rank-3
      - scaled_dot_product_attention/**/query:0x3x3/**
      - scaled_dot_product_attention/mismatch/**/query:1x2x3x2/**
      - scatter/**/source:0x0/**
      - scatter/**/x:*x0/**/wrt:x,source/**
      - scatter/derived.other-forms
      - scatter_add/**/source:0x0/**
      - scatter_add/**/x:*x0/**/wrt:x,source/**
      - scatter_add/derived.other-forms
      - scatter_reduce/**/axis:1/**
      - scatter_reduce/**/x:3x0/**
      - scatter_reduce/shorter-index/**/index:*x0/**
      - searchsorted/any-dimension/**/y:*x0/**
      - select_scatter/**/x:*x0x*/**
      - select_scatter/**/x:0x3/**
      - select_scatter/any-dimension/**/x:2x0/**
      - select_scatter/derived.left-out
      - setitem/**/key:0+.../**
      - setitem/**/key:2x0@bool/**
      - setitem/**/x:0x0/**
      - setitem/**/x:2x3/**
      - sigmoid/**/x:*x0/**
      - sigmoid/**/x:2x0x4/**
      - signbit/matrix
      - signbit/rank-3
      - silu/**/x:*x0/**
      - silu/**/x:2x0x4/**
      - sin/matrix
      - sin/rank-3
      - sinc/matrix
      - sinc/rank-3
      - sinh/matrix
      - sinh/rank-3
      - slice_scatter/**/x:0x0/**
      - slice_scatter/**/x:0x1/**
      - slice_scatter/**/x:2=1,2/**/float32
      - slice_scatter/**/x:2x0/**
      - slice_scatter/any-dimension/**/x:*x0/**
      - smooth_l1_loss/**/x:2x0/**/target:2/**
      - softmax/any-axis/**/x:*x0/**
      - softmax/any-axis/**/x:2x0x4/**
      - softmax_transform/**/x:*x0x*/**
      - softplus/any-dimension
      - sort/any-dimension/**/x:*x0/**
      - sort/other-ranks
      - split/**/sizes:2,3/**
      - sqrt/matrix
      - sqrt/rank-3
      - square/matrix
      - square/rank-3
      - squeeze/**/axis:0,-2/**
      - squeeze/**/x:*x0x*/**
      - squeeze/**/x:0x0/**
      - squeeze/**/x:2x1x0/**
      - squeeze/any-dimension/**/x:*x0/**
      - stack/**/xs:0x0+0x0/**
      - stack/**/xs:2x0+2x0/**
      - stack/**/xs:2x2x2x0+2x2x2x3/**
      - stack/shapes-differ
      - std/**/axis:0/**
      - std/no-axes/**/x:*x0/**
      - subtract/**/x:*x0/**
      - subtract/**/x:*x0x*/**
      - subtract/mismatched
      - sum/**/x:*x0/**/wrt:x/**
      - sum/any-axis/**/x:2x0x4/**
      - take/**/x:scalar/**/index:0x0/**
      - take_along_axis/**/index:2x0/**
      - tan/matrix
      - tan/rank-3
      - tanh/matrix
      - tanh/rank-3
      - tensor_split/**/x:*x0/**/wrt:x/**
      - tensordot/**/y:1x3/**
      - tile/**/repetitions:4/**
      - tile/**/repetitions:4x5/**
      - tile/**/x:0x0/**
      - topk/**/k:1/**
      - topk/**/x:*x0/**
      - topk/**/x:0x0x7/**
      - trapezoid/**/points:2x0/**
      - trapezoid/**/x:2x0x4/**
      - tril/**/x:*x0/**
      - tril/**/x:*x0x*/**
      - triu/**/x:*x0/**
      - triu/**/x:*x0x*/**
      - trunc/matrix
      - trunc/rank-3
      - unflatten/**/shape:3x4/**
      - unflatten/**/x:*x0x*/**
      - unfold/other-axes
      - unique/**/axis:1/**
      - unique/along-an-axis/**/x:*x0/**
      - unique/derived.left-out
      - unique/flattened/**/x:*x0/**
      - unique_consecutive/**/axis:1/**
      - unique_consecutive/along-an-axis/**/x:*x0/**
      - unique_consecutive/derived.left-out
      - unique_consecutive/flattened/**/x:*x0/**
      - unique_counts/**/x:*x0/**
      - unique_counts/**/x:2x0x1x3/**
      - unique_inverse/**/x:*x0/**
      - unique_inverse/**/x:2x0x1x3/**
      - unique_values/**/x:*x0/**
      - unique_values/**/x:2x0x1x3/**
      - unstack/**/wrt:x/**
      - var/**/axis:0/**
      - var/no-axes/**/x:*x0/**
      - var_mean/**/axis:0/**
      - var_mean/no-axes/**/x:*x0/**
      - vecdot/**/float32
      - vecdot/**/x:*x0x*/**
      - vecdot/any-axis/**/x:*x0/**
      - vecdot/broadcast/**/axis:*/**
      - view_as_complex/**/x:0/**
      - view_as_complex/**/x:0x0/**
      - view_as_complex/any-dimension/**/x:*x0x*/**
      - view_as_complex/derived.near-misses
      - view_as_real/**/x:*x0/**
      - view_as_real/**/x:2x0x4/**
      - vstack/**/xs:0x0+0x0/**
      - vstack/**/xs:2x0+2x0/**
      - vstack/derived.near-misses
      - where/**/condition:*x0/**
      - where/derived.other-forms
      - xlogy/**/x:*x0/**
      - xlogy/**/x:*x0x*/**
      - xlogy/mismatched
      - zeros_like/**/x:*x0x*/**
      - zeros_like/**/x:2x3x0/**
    except:
      - broadcast_arrays/**/xs:0x1+1x3/**
      - broadcast_arrays/**/xs:0x3+0x3/**
    tier: smoke
    verdict: unsupported
    reason: dynamo would compile another program for these lengths
  - select:
      - channel_shuffle/**/groups:-1/**
      - corrcoef/bad-rank
      - cov/bad-rank
      - fft.fftshift/derived.near-misses
      - fft.fftshift/invalid
      - fft.ifftshift/derived.near-misses
      - fft.ifftshift/invalid
      - fft.ihfft/invalid
      - fft.rfft/invalid
      - fft.rfftn/**/x:0x4/**
      - glu/bad-axis
      - glu/derived.near-misses
      - inner/**/x:0x2/**
      - linalg.trace/not-a-matrix
      - mm/**/x:3x2/**
      - roll/**/axis:2/**
      - roll/derived.near-misses
      - scaled_dot_product_attention/**/query:scalar/**
      - stft/derived.near-misses
      - trapezoid/**/axis:3/**
    tier: smoke
    verdict: unsupported
    reason: no float32 support, even with nothing empty
  - select:
      - adaptive_avg_pool1d/**/x:*x0x*/**/wrt:x/**
      - adaptive_avg_pool1d/**/x:0x*/**/output_size:0/**
      - adaptive_avg_pool1d/any-dimension/**/x:*x0/**
      - adaptive_avg_pool1d/nothing-to-nothing
      - adaptive_avg_pool2d/**/x:0x*/**/output_size:0x*/**
      - adaptive_avg_pool2d/any-dimension/x:*x0/**
      - adaptive_avg_pool2d/any-dimension/x:2x0x4x5/output_size:2x3/float32/wrt:x
      - adaptive_avg_pool2d/derived.other-forms/**/x:*x0x*/**
      - adaptive_avg_pool2d/nothing-to-nothing
      - adaptive_avg_pool3d/**/x:0x*/**/output_size:0x*/**
      - adaptive_avg_pool3d/derived.other-forms/x:2x0x4x5x6/output_size:0x3x2/float32/wrt:x
      - adaptive_avg_pool3d/nothing-to-nothing
      - adaptive_max_pool2d/**/x:0x2x3x3/**
      - adaptive_max_pool2d/**/x:2x0x3/**
      - adaptive_max_pool2d/**/x:2x3x0x5/**
      - adaptive_max_pool2d/**/x:2x3x4x0/**
      - adaptive_max_pool2d/nothing-to-nothing
      - addcdiv/scaled
      - addmm/**/alpha:0.5/**
      - addmm/any-dimension/**/y:*x0/**
      - addmm/any-dimension/**/y:0x*/**
      - addmm/derived.other-forms
      - categorical_log_prob/**/weights:0/**
      - categorical_log_prob/**/weights:2x0/**
      - conv2d/**/weight:3x2x2x0/**/wrt:*/**
      - conv2d/**/x:*x0/**/padding:1/**/wrt:*/**
      - conv2d/**/x:0x3x3/**
      - conv2d/batch-and-channels/**/weight:*x0x*/**
      - conv2d/derived.other-forms/**/bias:4/**
      - conv3d/**/weight:3x2x2x2x0/**/wrt:*/**
      - conv3d/**/weight:4x0x0x2x2/**
      - conv3d/**/x:*x0/**/padding:1/**/wrt:*/**
      - conv3d/**/x:0x0x3x3x3/**
      - conv3d/**/x:0x3x3x3/**
      - conv3d/batch-and-channels/**/weight:*x0x*/**
      - conv_transpose2d/**/x:*x0/**/wrt:*/**
      - conv_transpose2d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose2d/**/x:0x2x2x3/**
      - conv_transpose2d/**/x:2x0x0x3/**
      - conv_transpose2d/batch-and-channels
      - conv_transpose2d/derived.other-forms/**/weight:*x0x*/**/bias:*/**
      - conv_transpose3d/**/weight:3x0x0x2x2/**
      - conv_transpose3d/**/x:*x0/**/wrt:*/**
      - conv_transpose3d/**/x:0x*/**/weight:0x*/**/wrt:*/**
      - conv_transpose3d/**/x:0x3x3x3x3/**/weight:*x0x*/**
      - conv_transpose3d/**/x:2x0x0x3x3/**
      - conv_transpose3d/**/x:2x3x0x3x3/**
      - conv_transpose3d/**/x:2x3x3x0x3/**
      - conv_transpose3d/batch-and-channels
      - conv_transpose3d/derived.other-forms/x:2x0x3x3x3/weight:0x4x0x2x2/bias:4/float32/wrt:x,weight,bias
      - cross_entropy/weighted-images
      - cumulative_prod/any-axis
      - cumulative_sum/any-axis
      - dist/**/p:0/**/wrt:x,y/**
      - embedding/**/index:scalar/**
      - embedding/**/weight:0x*/**
      - fft.ihfft/norms
      - fft.rfft/norms
      - fft.rfftn/**/norm:forward/**
      - fft.rfftn/**/x:0x3x4/**
      - fractional_max_pool2d/**/output_size:2x2/**
      - fractional_max_pool2d/**/x:*x0x*/**/wrt:x/**
      - fractional_max_pool2d/**/x:0x*/**/wrt:x/**
      - heaviside/**/wrt:x,y/**
      - index_fill/**/x:0x7/**
      - index_fill/**/x:3x4/**
      - index_fill/other-ranks
      - index_put/**/x:0x3/**
      - interpolate/**/x:*x0/**/mode:area/**
      - layer_norm/**/x:2x0x4x5/**
      - linalg.cholesky/**/wrt:x/**
      - linalg.det/**/wrt:x/**
      - linalg.householder_product/**/tau:0/**
      - linalg.householder_product/**/x:2x4x0/**
      - linalg.lu/any-dimension
      - linalg.lu_unpack/**/x:0x3/**
      - linalg.lu_unpack/any-dimension/**/x:*x0/**
      - linalg.matrix_exp/any-dimension
      - linalg.matrix_norm/**/ord:nuc/**
      - linalg.ormqr/any-dimension/**/x:0x0/**
      - linalg.qr/**/wrt:x/**
      - linalg.slogdet/**/wrt:x/**
      - linalg.solve/**/x:0x1x2x2/**
      - linalg.solve/**/x:2x3x3/**
      - linalg.solve/**/y:0x2x4/**
      - linalg.solve/any-dimension
      - linalg.svd/**/x:*x0/**
      - linalg.svd/**/x:0x3/**
      - linalg.svd/**/x:2x0x4/**
      - linalg.svdvals/**/x:*x0/**
      - linalg.svdvals/**/x:0x3/**
      - linalg.svdvals/**/x:2x0x4/**
      - linalg.trace/**/x:0x0/**
      - linear/**/weight:*x0/**/wrt:*/**
      - logcumsumexp/any-axis
      - masked_select/any-dimension
      - masked_select/broadcast
      - masked_select/derived.other-forms
      - matmul/matrices/**/x:*x0/**
      - matmul/one-row-or-column
      - matmul/vector-matrix
      - mm/**/x:*x0/**/y:0x*/**/wrt:x,y/**
      - mm/matrices/**/y:*x0/**
      - mm/one-row-or-column
      - nanmean/**/x:2x0/**
      - nanmean/no-axes/**/x:0x3/**
      - nansum/**/x:2x0/**
      - nansum/no-axes/**/x:0x3/**
      - nll_loss/weighted-images
      - pad/**/x:2x0x2x3/**/mode:circular/**
      - prod/any-axis/**/axis:*/**
      - prod/any-axis/**/x:*x0x*/**
      - prod/any-axis/**/x:2x3x0/**
      - scaled_dot_product_attention/**/query:2x0/**
      - setitem/**/key:.../**
      - sign
      - std/**/wrt:x/**
      - tensordot/**/x:2x3x4/**
      - tensordot/**/y:3x0/**
      - var/**/wrt:x/**
      - var_mean/**/wrt:x/**
    except:
      - std/**/axis:*/**
      - var/**/axis:*/**
      - var_mean/**/axis:*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: BackendCompilerFailed: backend='inductor' raised:"
  - select:
      - adaptive_avg_pool1d/**/x:2x0/**
      - adaptive_avg_pool2d/**/x:2x0x3/**
      - adaptive_avg_pool2d/any-dimension/**/x:2x3x0x5/**
      - conv1d/**/weight:3x2x0/**
      - conv1d/**/x:*x0/**/wrt:*/**
      - conv1d/**/x:0x*/**/weight:*x0x*/**/bias:*/**
      - conv1d/**/x:0x3/**
      - conv1d/**/x:2x0x3/**
      - conv1d/batch-and-channels
      - conv1d/derived.other-forms/**/x:0x3x3/**
      - conv2d/**/weight:3x2x0x2/**
      - conv2d/**/x:*x0/**/weight:0x*/**
      - conv2d/**/x:2x0x3x3/**/weight:0x*/**
      - conv2d/**/x:2x3x3x3/**/wrt:x,weight,bias/**
      - conv2d/derived.near-misses/**/weight:3x2x2x0/**
      - conv2d/derived.other-forms/**/weight:0x3x2x2/**
      - conv3d/**/weight:3x2x0x2x2/**
      - conv3d/**/weight:3x2x1x1x1/**
      - conv3d/**/weight:3x2x2x0x2/**
      - conv3d/**/x:*x0x*/**/weight:0x3x2x2x2/**
      - conv3d/**/x:0x3x3x3x3/**/weight:0x3x2x2x2/**
      - conv3d/**/x:2x0x3x3/**
      - conv3d/**/x:2x0x3x3x3/**/weight:0x*/**
      - conv3d/**/x:2x3x3x3x0/**
      - conv3d/**/x:2x3x3x3x3/**/bias:0/**
      - conv3d/any-extent/**/x:*x0x*/**
      - conv3d/derived.near-misses/**/weight:3x2x2x2x0/**
      - conv_transpose1d/**/bias:0/**
      - conv_transpose1d/**/x:*x0/**
      - conv_transpose1d/**/x:0x*/**/weight:0x*/**
      - conv_transpose1d/batch-and-channels
      - conv_transpose1d/derived.near-misses/**/weight:*x0x*/**
      - conv_transpose1d/derived.other-forms/**/x:0x2x3/**
      - conv_transpose2d/**/weight:*x0x*/**/float32
      - conv_transpose2d/**/weight:2x3x0x2/**
      - conv_transpose2d/**/x:0x2x3x3/**/bias:0/**
      - conv_transpose2d/**/x:0x2x3x3/**/weight:0x3x2x2/**
      - conv_transpose2d/**/x:2x3x3x3/**/float32
      - conv_transpose3d/**/bias:3/**/float32
      - conv_transpose3d/**/weight:*x0x*/**/float32
      - conv_transpose3d/**/weight:2x3x0x2x2/**
      - conv_transpose3d/**/weight:2x3x2x0x2/**
      - conv_transpose3d/**/weight:2x3x2x2x2/**/bias:0/**
      - conv_transpose3d/**/x:0x2x3x3x3/**/weight:0x3x2x2x2/**
      - conv_transpose3d/**/x:2x0x3x3/**
      - conv_transpose3d/any-extent/x:2x2x0x4x5/**
      - conv_transpose3d/any-extent/x:2x2x3x0x5/**
      - glu/any-axis
      - interpolate/**/x:2x3x0x5/**/mode:area/**
      - istft/**/x:3x0/**
      - istft/any-dimension/**/x:2x3x0/**
      - stft/any-dimension/**/x:0/**
      - stft/any-dimension/**/x:2x0/**
      - unfold/**/x:*x0/**/axis:1/**
      - unfold/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: GuardOnDataDependentSymNode: Could not extract specialized integer from data-dependent ..."
  - select:
      - multi_head_attention/derived.other-forms
      - scaled_dot_product_attention/**/bias:2x2x3x0/**
      - scaled_dot_product_attention/**/query:2x2x0x4/**/wrt:query,key,value,bias/**
      - scaled_dot_product_attention/**/query:2x2x3x2/**/wrt:query,key,value,bias/**
      - scaled_dot_product_attention/causal
      - scaled_dot_product_attention/unbatched/**/query:*x0x*/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: GuardOnDataDependentSymNode: Could not guard on data-dependent expression Eq(u0, 1) ..."
  - select:
      - linalg.diagonal/**/x:2x0/**
      - linalg.diagonal/offset/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(2, u0 - 1) with unbacked symints"
  - select: diag/**/x:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(2, u0) with unbacked symints"
  - select: linalg.diagonal/any-dimension/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(3, u0) with unbacked symints"
  - select: linalg.diagonal/**/offset:-1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(u0 - 1, 4) with unbacked symints"
  - select:
      - diag/**/x:0x3/**
      - linalg.diagonal/**/x:0x3/**
      - linalg.diagonal/any-dimension/**/x:2x0x4/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(u0, 3) with unbacked symints"
  - select: linalg.diagonal/offset/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(u0, u1 - 1) with unbacked symints"
  - select:
      - diag/**/x:0x0/**
      - linalg.diagonal/any-dimension/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: InductorError: LoweringException: TypeError: evaluate_min(u0, u1) with unbacked symints"
  - select:
      - conv3d/**/x:2x0x1x3x3/**
      - conv3d/**/x:2x3x1x3x3/**
      - conv3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (1 x 3 x 3). Kernel size: (2 x 2 x 2). Kernel ..."
  - select:
      - conv2d/**/x:2x0x4x5/**
      - conv2d/**/x:2x3x4x5/**
      - conv2d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (1 x 3). Kernel size: (2 x 2). Kernel size can't ..."
  - select:
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x4/**
      - conv1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (1). Kernel size: (2). Kernel size can't be ..."
  - select: cov/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Cannot call numel() on tensor with symbolic sizes/strides\\nException raised from ..."
  - select:
      - unfold_image/**/x:0x3x4x5/**/kernel_size:6x7/**
      - unfold_image/derived.other-forms/**/x:2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given an input with spatial size (4, 5), kernel_size=[6, 7], dilation=[1, 1], padding=[0, ..."
  - select: conv_transpose2d/**/padding:5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size per channel: [2, 3]. Calculated output size per channel: [-6, -3]. Output ..."
  - select:
      - conv_transpose1d/derived.other-forms/**/padding:*/**
      - conv_transpose1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size per channel: [2]. Calculated output size per channel: [0]. Output size is ..."
  - select: conv_transpose3d/**/padding:6/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size per channel: [3, 3, 3]. Calculated output size per channel: [-8, -8, -8]. ..."
  - select: avg_pool1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (2x1x2). Calculated output size: (2x1x0). Output size is too small') on ..."
  - select:
      - avg_pool2d/no-room
      - max_pool2d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (2x2x4). Calculated output size: (2x0x2). Output size is too small') on ..."
  - select: max_pool3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (2x2x4x4). Calculated output size: (2x0x2x2). Output size is too small') ..."
  - select:
      - lp_pool2d/**/x:0x3x4x5/**/kernel_size:6x7/**
      - lp_pool2d/derived.other-forms/**/x:2x3x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (3x4x5). Calculated output size: (3x-1x-1). Output size is too small') on ..."
  - select: lp_pool2d/derived.other-forms/**/x:2x0x4x5/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (u0x4x5). Calculated output size: (u0x-1x-1). Output size is too small') ..."
  - select: max_pool2d/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (u0x8x5). Calculated output size: (u0x0x5). Output size is too small') on ..."
  - select: max_pool3d/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Given input size: (u0x8x5x6). Calculated output size: (u0x0x5x6). Output size is too ..."
  - select: avg_pool3d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('input image (T: 2 H: 4 W: 4) smaller than kernel size (kT: 3 kH: 3 kW: 3)') on fake tensors"
  - select: max_pool1d/no-room
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('max_pool1d() Invalid computed output size: 0') on fake tensors"
  - select: stft/derived.other-forms
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('stft expected 0 < n_fft <= 3, but got n_fft=4') on fake tensors"
  - select: getitem/**/key:::-1/**
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: ValueError('step must be greater than zero') on fake tensors"
  - select:
      - interpolate/**/x:0x*/**/size:*x0/**/wrt:x/**
      - interpolate/derived.other-forms/**/size:0/**
      - interpolate/scaled
    tier: smoke
    verdict: unsupported
    reason: "no program can be built with these lengths unknown: TorchRuntimeError: ZeroDivisionError('division by zero') on fake tensors"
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
      - narrow/**/start:2/**
      - one_hot/**/num_classes:0/**
      - ones
      - repeat/**/x:2x3/**/repeats:0/**
      - reshape/any-dimension
      - reshape/derived.near-misses
      - rms_norm/**/normalized_shape:0/**
      - rms_norm/other-ranks/**/x:0x*/**
      - segment_reduce/**/count:0/**
      - setitem/**/x:0x3/**/value:0x*/**
      - setitem/**/x:2/**
      - setitem/derived.other-forms/**/x:3x4/**
      - setitem/slice
      - slice_scatter/nothing-replaced
      - split/**/sizes:0,0/**
      - split/other-axes/**/x:2x0x4/**
      - stack/no-tensors
      - tile/**/x:2x3/**
      - tile/**/x:scalar/**
      - topk/**/x:2x4/**
      - unflatten/**/axis:0/**
      - unflatten/**/shape:0x0/**
      - unflatten/**/x:2x3/**
      - unfold/**/x:2x3/**
      - unfold/**/x:2x4/**
      - unfold_image/**/kernel_size:6x0/**
      - unravel_index/**/index:0/**
      - unravel_index/**/index:0x0/**
      - vstack/no-tensors
      - zeros
    tier: smoke
    verdict: unsupported
    reason: no valid call with the same parameters has nothing empty, so the zero would be a constant of the program
  - select:
      - deform_conv2d
      - fft.dct
      - fft.idct
      - gather_nd
      - interp
      - intersect1d
      - linalg.tridiagonal_solve
      - multiplex
      - nms
      - polyval
      - roi_align
      - scatter_nd
      - setdiff1d
      - setxor1d
      - sparse.reshape
      - sparse_segment_reduce
      - union1d
      - unique_all
      - unpackbits
    tier: smoke
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select:
      - median/**/axis:0,0/**
      - median/**/keepdims:true/**
      - nanmedian/**/axis:0,0/**
      - nanmedian/**/keepdims:true/**
      - prod/**/keepdims:true/**
      - prod/**/x:0x3/**
      - prod/no-axes
    tier: smoke
    verdict: unsupported
    reason: the call reduces one axis, or the whole tensor to a scalar
  - select:
      - nanquantile/**/axis:0,0/**
      - quantile/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: torch's quantiles take no list of axes
  - select:
      - cumulative_prod/**/include_initial:true/**
      - cumulative_sum/**/include_initial:true/**
    tier: smoke
    verdict: unsupported
    reason: torch's scans have no include_initial
  - select: count_nonzero/**/keepdims:true/**
    tier: smoke
    verdict: unsupported
    reason: torch.count_nonzero has no keepdim
  - select: take/**/x:2x3/**
    tier: smoke
    verdict: unsupported
    reason: torch.take has no mode that wraps or clips
  - select: linalg.trace/**/wrt:x/**
    except: linalg.trace/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: torch.trace takes one matrix, and no offset
  - select: expand_dims/**/axis:0,0/**
    tier: smoke
    verdict: unsupported
    reason: unsqueeze adds one axis
  - select:
      - conv_transpose2d/**/stride:0/**
      - conv_transpose2d/**/x:0x3x3x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: expected size 2==2, stride 1==16 at dim=1; expected size 4==4, stride 8==4 at dim=2; expected size 4==4, stride 2==1 at dim=3"
  - select:
      - unique/**/axis:-1/**
      - unique/**/axis:3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: expected size 2==2, stride 1==2 at dim=0; expected size 2==2, stride 2==1 at dim=1"
  - select:
      - conv2d/**/stride:0/**
      - conv2d/**/weight:2x1x2x2/**/float32
      - conv2d/**/weight:3x1x2x2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: expected size 2==2, stride 1==4 at dim=1; expected size 2==2, stride 4==2 at dim=2; expected size 2==2, stride 2==1 at dim=3"
  - select: unique_consecutive/**/axis:3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: expected size 2==2, stride 2==6 at dim=0; expected size 3==3, stride 4==2 at dim=1"
  - select: unique_consecutive/**/axis:-1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: AssertionError: wrong number of dimensions2 for op: torch.ops.aten.unique_consecutive.default"
  - select: embedding/**/index:2=0,3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: BackendCompilerFailed: backend='inductor' raised:"
  - select: take_along_axis/**/x:0x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not extract specialized integer from data-dependent expression u1 (unhinted: u1). (Size-like symbols: u1)"
  - select:
      - tensor_split/**/axis:*/**/float32
      - tensor_split/invalid/**/x:0x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression (Mod(u0, 2)) > 0 (unhinted: (Mod(u0, 2)) > 0). (Size-like symbols: u0)"
  - select: diff/**/x:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression 1 > u0 (unhinted: 1 > u0). (Size-like symbols: u0)"
  - select: chunk/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(((u0 + 1)//2), 0) (unhinted: Eq(((u0 + 1)//2), 0)). (Size-like ..."
  - select: repeat/**/counts:*x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(2, u0) (unhinted: Eq(2, u0)). (Size-like symbols: u0)"
  - select: group_norm/**/x:0x0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(3*u0*u1, 1) (unhinted: Eq(3*u0*u1, 1)). (Size-like symbols: u0, u1)"
  - select: group_norm/**/x:2x0x5/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(5*(((2*u0)//3)), 1) (unhinted: Eq(5*(((2*u0)//3)), 1)). (Size-like ..."
  - select:
      - cdist/**/x:2x0x4x5x2/**
      - cdist/**/y:2x0x6x5x2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(60*u0, 0) (unhinted: Eq(60*u0, 0)). (Size-like symbols: u0)"
  - select: linalg.solve_triangular/**/y:0x3x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(9*u0, 0) (unhinted: Eq(9*u0, 0)). (Size-like symbols: u0)"
  - select:
      - chunk/**/x:0x4/**
      - unstack/**/x:0x*/**/axis:*/**
      - unstack/derived.near-misses
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 0) (unhinted: Eq(u0, 0)). (Size-like symbols: u0)"
  - select:
      - cross_entropy/**/probabilities:2x0x3/**
      - linalg.ormqr/derived.near-misses/**/y:0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 2) (unhinted: Eq(u0, 2)). (Size-like symbols: u0)"
  - select: cdist/**/y:0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u0, 3) (unhinted: Eq(u0, 3)). (Size-like symbols: u0)"
  - select: linalg.ormqr/**/y:2x0x3x4/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Eq(u1, u0) (unhinted: Eq(u1, u0)). (Size-like symbols: u0, u1)"
  - select:
      - fold/**/x:2x0x6/**
      - unfold_image/**/x:*x0x*/**/kernel_size:0x3/**
      - unfold_image/**/x:2x3x4x0/**/kernel_size:0x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 0) (unhinted: Ne(u0, 0)). (Size-like symbols: u0)"
  - select: tensordot/derived.left-out/**/y:4x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u0, 1) (unhinted: Ne(u0, 1)). (Size-like symbols: u0)"
  - select: fold/**/x:0x0x1/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression Ne(u1, 0) (unhinted: Ne(u1, 0)). (Size-like symbols: u1)"
  - select:
      - fft.fftn/derived.near-misses/**/s:*/**
      - fft.hfftn/derived.near-misses/**/x:0x3/**
      - fft.ifftn/derived.near-misses/**/s:*/**
      - fft.irfftn/derived.near-misses/**/s:*/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 < 3 (unhinted: u0 < 3). (Size-like symbols: u0)"
  - select: embedding_bag/derived.near-misses/**/index:2x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 > 0 (unhinted: u0 > 0). (Size-like symbols: u0)"
  - select: adaptive_max_pool2d/**/output_size:-1x3/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo cannot trace the call whole: Could not guard on data-dependent expression u0 > 1 (unhinted: u0 > 1). (Size-like symbols: u0)"
  - select: broadcast_to/**/shape:0x-2/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: dynamo would compile another program for these lengths"
  - select:
      - addmm/**/input:2x4/**
      - cumulative_prod/bad-axis
      - cumulative_sum/bad-axis
      - index_fill/**/x:3x2/**
      - logcumsumexp/bad-axis
      - std/bad-axis
      - var/bad-axis
      - var_mean/bad-axis
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: BackendCompilerFailed: backend='inductor' raised:"
  - select:
      - adaptive_avg_pool1d/derived.near-misses/**/x:2x3x0/**
      - adaptive_avg_pool2d/**/x:2x3x0x5/**/output_size:-1x3/**
      - adaptive_avg_pool2d/derived.near-misses/**/x:2x3x4x0/**
      - conv1d/derived.left-out/**/float32
      - conv2d/**/x:2x6x3x3/**
      - conv3d/**/x:2x6x3x3x3/**
      - conv3d/derived.left-out/**/weight:2x1x2x2x2/**
      - istft/derived.near-misses/**/x:2x3x0/**
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: InductorError: LoweringException: GuardOnDataDependentSymNode: Could not extract specialized integer ..."
  - select: linalg.cond/not-square
    tier: smoke
    verdict: unsupported
    reason: "with nothing empty too: no program can be built with these lengths unknown: TorchRuntimeError: RuntimeError('Cannot call numel() on tensor with symbolic ..."
