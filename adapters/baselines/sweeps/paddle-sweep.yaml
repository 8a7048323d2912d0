format: 1
backend: paddle
version: "3.3.1"
covers: a sweep
covered:
  - cases: sweep
    tier: full
    suite: 3
    with: [gradients, layouts, number, out, out-resized, second-order]
    select: paddle.*/**
entries:
  - select:
      - paddle.amax/**/x:2x0/**
      - paddle.amax/**/x:2x0x2/**
      - paddle.amax/**/x:2x2x0/**
    verdict: uninitialised
    phase: forward
    reason: amax and amin do not check for an empty axis, and return unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select:
      - paddle.amin/**/x:2x0/**
      - paddle.amin/**/x:2x0x2/**
      - paddle.amin/**/x:2x2x0/**
    verdict: uninitialised
    phase: forward
    reason: amax and amin do not check for an empty axis, and return unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: paddle.argmax/**/x:0x4/**
    verdict: uninitialised
    phase: forward
    reason: an axis of length 0 is accepted, and the indices are never written
  - select: paddle.argmin/**/x:0x4/**
    verdict: uninitialised
    phase: forward
    reason: an axis of length 0 is accepted, and the indices are never written
  - select:
      - paddle.audio.functional.power_to_db/**/spect:0x3/**
      - paddle.audio.functional.power_to_db/**/spect:3x0/**
      - paddle.audio.functional.power_to_db/plain1
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: "refused on purpose: top_db is measured from the peak of the whole tensor, and an empty one has no peak (its documentation)"
  - select: paddle.baddbmm/**/input:0x2x2/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) The Input variable 'input' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
    reason: any empty operand is taken for an uninitialised variable, and refused
  - select: paddle.baddbmm_/**/input:0x2x2/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) The Input variable 'input' has not been initialized. You may need to confirm if you put exe.run(startup_program) after optimizer.minimize function."
    reason: any empty operand is taken for an uninitialised variable, and refused
  - select: paddle.bincount/**/x:0/**/weights:0/**
    verdict: wrong-dtype
    phase: forward
    reason: with no samples the result is int64, although weights make it a float otherwise
  - select: paddle.bmm/**/x:2x2x0/**/y:2x0x2/**
    verdict: uninitialised
    phase: forward
    reason: a product over length 0 is never written
  - select:
      - paddle.cdist/**/x:0x2/**
      - paddle.cdist/**/x:3x0/**/y:*x0/**
      - paddle.cdist/**/x:3x2/**/y:0x2/**
    verdict: missing-grad
    phase: backward
    reason: for an empty operand the result is detached from the graph
    link: https://github.com/PaddlePaddle/Paddle/pull/78440
  - select: paddle.distribution.Beta
    verdict: divergent
    phase: forward
    error: "ValueError: `concentration` parameter must be at least one dimensional"
    reason: "refused on purpose: a Dirichlet distribution, which Beta is built on, takes no empty concentration (a check that is written for it)"
  - select: paddle.distribution.Binomial/doc2
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
  - select: paddle.distribution.Categorical/**/value:3/**
    verdict: uninitialised
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
  - select:
      - paddle.distribution.Poisson/**/rate:0x2/**
      - paddle.distribution.Poisson/**/rate:2x0/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: the sum over the support is sized by a maximum over the batch, and an empty batch has none
  - select: paddle.distribution.SoftmaxTransform/**/x:0x3/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: (OutOfRange) The starting index # of slice is out of bounds in tensor #-th axis, it should be in the range of [#). (at <path>:#)"
    reason: it takes the first row of the maxima, and an empty batch has none
  - select: paddle.eigvalsh/**/x:0x0/**
    verdict: wrong-dtype
    phase: forward
    reason: an empty complex input gives complex eigenvalues; any other gives real ones
  - select: paddle.expand_as/**/y:2x3/**
    verdict: uninitialised
    phase: forward
    reason: expand_as does not check that the shapes fit when one is empty, and returns unwritten memory if the result has elements
  - select: paddle.fft.hfft2/**/x:0x3/**
    verdict: divergent
    phase: backward
    error: "ValueError: (InvalidArgument) Invalid fft n-point (#)."
    reason: "refused on purpose: a transform needs a point (a check that is written for it)"
  - select: paddle.fft.irfft2/**/x:0x3/**
    verdict: divergent
    phase: backward
    error: "ValueError: (InvalidArgument) Invalid fft n-point (#)."
    reason: "refused on purpose: a transform needs a point (a check that is written for it)"
  - select: paddle.gather/**/x:0x2/**
    verdict: uninitialised
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
  - select:
      - paddle.gather_nd/**/x:0x3x2/**/index:1x2/**
      - paddle.gather_nd/**/x:2x0x2/**
    verdict: uninitialised
    phase: forward
    reason: indices into an empty tensor are not checked, and the result is never written
  - select: paddle.geometric.reindex_graph/**/neighbors:0/**
    verdict: bad-control
    phase: forward
    reason: the graph's tensors are not checked against each other, with nothing empty too
  - select:
      - paddle.geometric.reindex_heter_graph/**/neighbors0:0/**
      - paddle.geometric.reindex_heter_graph/**/neighbors1:0/**
    verdict: bad-control
    phase: forward
    reason: the graph's tensors are not checked against each other, with nothing empty too
  - select: paddle.geometric.sample_neighbors/**/row:0/**
    verdict: crash
    phase: forward
    reason: the edges are not checked against the column pointers, so an empty list of them segfaults
  - select: paddle.geometric.sample_neighbors/**/colptr:0/**
    verdict: bad-control
    phase: forward
    reason: the graph's tensors are not checked against each other, with nothing empty too
  - select: paddle.geometric.segment_max/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.geometric.segment_mean/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.geometric.segment_min/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.geometric.segment_sum/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select:
      - paddle.geometric.send_u_recv/**/x:*x0/**/src_index:0/**
      - paddle.geometric.send_u_recv/**/x:0x3/**/src_index:0/**
      - paddle.geometric.send_u_recv/**/x:3x0/**
    verdict: wrong-shape
    phase: forward
    reason: with no edges and a given count, the result loses its feature axes
  - select: paddle.geometric.weighted_sample_neighbors/**/row:0/**
    verdict: crash
    phase: forward
    reason: the edges are not checked against the column pointers, so an empty list of them segfaults
  - select: paddle.geometric.weighted_sample_neighbors/**/colptr:0/**
    verdict: bad-control
    phase: forward
    reason: the graph's tensors are not checked against each other, with nothing empty too
  - select: paddle.incubate.graph_reindex/**/neighbors:0/**
    verdict: bad-control
    phase: forward
    reason: the graph's tensors are not checked against each other, with nothing empty too
  - select: paddle.incubate.graph_sample_neighbors/**/row:0/**
    verdict: crash
    phase: forward
    reason: the edges are not checked against the column pointers, so an empty list of them segfaults
  - select: paddle.incubate.graph_sample_neighbors/**/colptr:0/**
    verdict: bad-control
    phase: forward
    reason: the graph's tensors are not checked against each other, with nothing empty too
  - select:
      - paddle.incubate.graph_send_recv/**/x:*x0/**/src_index:0/**
      - paddle.incubate.graph_send_recv/**/x:0x3/**/src_index:0/**
      - paddle.incubate.graph_send_recv/**/x:3x0/**
    verdict: wrong-shape
    phase: forward
    reason: with no edges and a given count, the result loses its feature axes
  - select: paddle.incubate.segment_max/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.incubate.segment_mean/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.incubate.segment_min/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.incubate.segment_sum/**/data:0x*/**/segment_ids:0/**
    verdict: crash
    phase: forward
    reason: an empty input segfaults
  - select: paddle.linalg.eigh/**/x:0x0/**
    verdict: wrong-dtype
    phase: forward
    reason: an empty complex input gives complex eigenvalues; any other gives real ones
  - select:
      - paddle.linalg.lstsq/**/x:0x2/**/y:0x*/**
      - paddle.linalg.lstsq/**/x:3x2/**/y:3x0/**
      - paddle.linalg.lstsq/doc1/**/x:3x0/**
    verdict: wrong-shape
    phase: forward
    reason: for an empty matrix the rank is an empty vector, and not a number
  - select: paddle.linalg.lu_solve/**/b:2x0/**/lu:2x2/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) The dims of Input(X) should be greater than #."
    reason: an inner helper of the LU kernel refuses any length of 0
  - select: paddle.linalg.matrix_exp/**/x:0x2x2/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Cannot perform reduction along an axis (#) that has a size of #."
    reason: every empty input raises, from a maximum over an empty axis inside the op
  - select: paddle.linalg.qr
    verdict: unexpected-error
    phase: backward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: the backward pass of an empty input raises that a tensor holds no memory
  - select: paddle.linalg.solve/**/x:0x0/**/y:2/**
    verdict: bad-control
    phase: backward
    reason: a right-hand side that does not fit the matrix is accepted, and the backward pass crashes, with nothing empty too
  - select: paddle.linalg.triangular_solve/**/x:0x0/**/y:3x1/**
    verdict: bad-control
    phase: backward
    reason: a right-hand side that does not fit the matrix is accepted, and the backward pass crashes, with nothing empty too
  - select: paddle.multiplex/**/index:0x1/**
    verdict: crash
    phase: backward
    reason: with an empty index, the backward pass ends the process with SIGFPE
  - select: paddle.nanquantile/**/x:2x5/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: list index out of range"
    reason: an empty tensor of levels raises IndexError
  - select:
      - paddle.nn.AdaptiveLogSoftmaxWithLoss/**/input:0x5
      - paddle.nn.AdaptiveLogSoftmaxWithLoss/**/input:0x5/**/label:0/**
    verdict: missing-grad
    phase: backward
    reason: with no targets, the result is detached from the graph
  - select: paddle.nn.BiRNN/**/inputs:0x5x4/**
    verdict: unexpected-error
    phase: backward
    error: "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
    reason: for an empty tensor, the backward pass fails on a null pointer when an input needs no gradient
  - select: paddle.nn.CTCLoss/**/log_probs:5x2x3/**/labels:2x3/**
    verdict: crash
    phase: forward
    reason: an empty tensor of lengths or labels is not checked against the batch, and ends the process
    link: https://github.com/PaddlePaddle/Paddle/pull/78250
  - select: paddle.nn.CTCLoss/**/log_probs:5x2x3/**/labels:0x3/**
    verdict: bad-control
    phase: forward
    reason: operands that do not fit each other segfault, with nothing empty too
  - select: paddle.nn.CTCLoss/doc1/log_probs:5x0x3/labels:0x3/input_lengths:0/label_lengths:0
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The input size can not be zero. (at <path>:#)"
    reason: "refused on purpose: CTC takes no empty logits (a check that is written for it)"
  - select: paddle.nn.Conv2D/**/x:2x4x0x0/**
    verdict: bad-control
    phase: forward
    reason: a result with two negative lengths segfaults, also when the input has elements
  - select: paddle.nn.GRU/**/inputs:4x0x5/**
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: paddle.nn.GRU/**/inputs:0x6x5/**/initial_states:2x0x7/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty batch raises that a tensor holds no memory
  - select:
      - paddle.nn.GroupNorm/**/input:2x6x0x2/**
      - paddle.nn.GroupNorm/**/input:2x6x2x0/**
    verdict: divergent
    phase: backward
    reason: "so on purpose: empty groups give the weight a gradient of NaN (Paddle#73152)"
  - select: paddle.nn.LSTM/**/inputs:4x0x5/**
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: paddle.nn.LSTM/**/inputs:0x6x5/**/initial_states0:2x0x7/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (PreconditionNotMet) Tensor holds no memory. Call Tensor::mutable_data firstly."
    reason: an empty batch raises that a tensor holds no memory
  - select:
      - paddle.nn.LocalResponseNorm/**/input:3x0x4x4/**
      - paddle.nn.LocalResponseNorm/**/input:3x3x0x4/**
      - paddle.nn.LocalResponseNorm/**/input:3x3x4x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: Expected every dim's size to be larger than #, but the size of the #-th dim is #"
    reason: "refused on purpose: it takes an empty batch, and no other length of 0 (a check that is written for it)"
  - select: paddle.nn.MultiHeadAttention/**/query:0x4x8/**/attn_mask:0x2x4x4/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: paddle.nn.MultiLabelMarginLoss/**/input:0x4/**/label:2x4/**
    verdict: crash
    phase: forward
    reason: labels for an empty batch of scores index an empty tensor
  - select: paddle.nn.RNNTLoss/**/input:0x2x3x5/**/label:0x2/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The first dimension of Input(Logits) is B should be greater than zero but received #."
    reason: "refused on purpose: RNN-T takes no empty logits (a check that is written for it)"
  - select: paddle.nn.SimpleRNN/**/inputs:4x0x5/**
    verdict: crash
    phase: forward
    reason: a sequence of no steps, or another empty operand, ends the process
  - select: paddle.nn.SimpleRNN/**/inputs:0x6x5/**/initial_states:2x0x7/**
    verdict: uninitialised
    phase: backward
    reason: for an empty batch, a gradient holds unwritten memory
  - select: paddle.nn.Transformer/**/src_mask:0x2x4x4/**/eval/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: paddle.nn.TransformerDecoder/**/tgt_mask:0x2x4x4/**/eval/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: paddle.nn.TransformerDecoderLayer/**/tgt_mask:0x2x4x4/**/eval/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: paddle.nn.TransformerEncoder/**/src:0x4x8/**/eval/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: paddle.nn.TransformerEncoderLayer/**/src:0x4x8/**/eval/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: the layer reshapes with 0 for 'keep this length', which an empty tensor takes as a length of 0
  - select: paddle.nn.dynamic_decode/**/inits:0x32/**
    verdict: unexpected-error
    phase: forward
    error: "AttributeError: 'NoneType' object has no attribute 'array'"
    reason: an empty batch counts as finished, so no step runs, and the outputs that it then stacks do not exist
  - select: paddle.nn.functional.adaptive_log_softmax_with_loss/**/input:0x5/**/label:0/**
    verdict: missing-grad
    phase: backward
    reason: with no targets, the result is detached from the graph
  - select: paddle.nn.functional.affine_grid/**/out_shape3:0/**
    verdict: crash
    phase: forward
    reason: a width or height of 0 is divided by
  - select: paddle.nn.functional.conv1d/**/x:1x3x4/**/weight:2x3x0/**
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select: paddle.nn.functional.conv1d/**/weight:0x3x3/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "refused on purpose: a filter is needed, and room for it (a check that is written for it)"
  - select: paddle.nn.functional.conv1d/**/x:1x0x4/**/weight:2x0x3/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: no input channels give no output channels (Paddle#73691)"
  - select:
      - paddle.nn.functional.conv2d/**/x:2x3x4x4/**/weight:6x3x0x3/**
      - paddle.nn.functional.conv2d/**/x:2x3x4x4/**/weight:6x3x3x0/**
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select: paddle.nn.functional.conv2d/**/x:2x3x0x0/**
    verdict: bad-control
    phase: forward
    reason: a result with two negative lengths segfaults, also when the input has elements
  - select: paddle.nn.functional.conv2d/**/weight:0x3x3x3/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "refused on purpose: a filter is needed, and room for it (a check that is written for it)"
  - select: paddle.nn.functional.conv2d/**/x:2x0x4x4/**/weight:6x0x3x3/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: no input channels give no output channels (Paddle#73691)"
  - select:
      - paddle.nn.functional.conv3d/**/x:2x3x4x4x4/**/weight:6x3x0x3x3/**
      - paddle.nn.functional.conv3d/**/x:2x3x4x4x4/**/weight:6x3x3x0x3/**
      - paddle.nn.functional.conv3d/**/x:2x3x4x4x4/**/weight:6x3x3x3x0/**
    verdict: uninitialised
    phase: backward
    reason: a filter of length 0 leaves the gradient of x unwritten
  - select: paddle.nn.functional.conv3d/**/weight:0x3x3x3x3/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) the size of filter at axis # should be greater than #"
    reason: "refused on purpose: a filter is needed, and room for it (a check that is written for it)"
  - select: paddle.nn.functional.conv3d/**/x:2x0x4x4x4/**/weight:6x0x3x3x3/**
    verdict: divergent
    phase: forward
    reason: "so on purpose: no input channels give no output channels (Paddle#73691)"
  - select: paddle.nn.functional.ctc_loss/**/log_probs:5x2x3/**/labels:2x3/**
    verdict: crash
    phase: forward
    reason: an empty tensor of lengths or labels is not checked against the batch, and ends the process
    link: https://github.com/PaddlePaddle/Paddle/pull/78250
  - select: paddle.nn.functional.ctc_loss/**/log_probs:5x2x3/**/labels:0x3/**
    verdict: bad-control
    phase: forward
    reason: operands that do not fit each other segfault, with nothing empty too
  - select: paddle.nn.functional.ctc_loss/doc1/log_probs:5x0x3/labels:0x3/input_lengths:0/label_lengths:0
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The input size can not be zero. (at <path>:#)"
    reason: "refused on purpose: CTC takes no empty logits (a check that is written for it)"
  - select: paddle.nn.functional.fractional_max_pool2d/doc2/**/x:2x3x4x4/**
    verdict: crash
    phase: forward
    reason: an output size of 0 ends the process with SIGFPE
  - select: paddle.nn.functional.fractional_max_pool3d/doc2/**/x:2x3x4x5x5/**
    verdict: crash
    phase: forward
    reason: an output size of 0 ends the process with SIGFPE
  - select: paddle.nn.functional.hsigmoid_loss/**/input:4x3/**/label:4/**
    verdict: crash
    phase: forward
    reason: the weight's rows are not checked against the classes, so an empty weight segfaults
  - select: paddle.nn.functional.interpolate/doc1/**/x:2x3x6x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The shape of input(x) should be larger than #, but received shape[#] is #"
    reason: "refused on purpose: resampling takes and gives no empty image (a check that is written for it)"
  - select:
      - paddle.nn.functional.local_response_norm/**/x:3x0x4x4/**
      - paddle.nn.functional.local_response_norm/**/x:3x3x0x4/**
      - paddle.nn.functional.local_response_norm/**/x:3x3x4x0/**
    verdict: divergent
    phase: forward
    error: "ValueError: Expected every dim's size to be larger than #, but the size of the #-th dim is #"
    reason: "refused on purpose: it takes an empty batch, and no other length of 0 (a check that is written for it)"
  - select: paddle.nn.functional.multi_label_margin_loss/**/input:0x4/**/label:2x4/**
    verdict: crash
    phase: forward
    reason: labels for an empty batch of scores index an empty tensor
  - select: paddle.nn.functional.softmax_with_cross_entropy/**/logits:0/**
    verdict: uninitialised
    phase: forward
    reason: scores with no classes are accepted, and the loss is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79523
  - select: paddle.quantile/**/x:4x2/**
    verdict: unexpected-error
    phase: forward
    error: "IndexError: list index out of range"
    reason: an empty tensor of levels raises IndexError
  - select: paddle.repeat_interleave/**/x:2x0/**/repeats:0/**
    verdict: divergent
    phase: forward
    error: "ValueError: (InvalidArgument) The length of Input(RepeatsTensor) can't be #."
    reason: "refused on purpose: counts must have an entry (a check that is written for it)"
  - select: paddle.scatter/**/x:3x2/**/updates:4x0/**
    verdict: crash
    phase: backward
    reason: updates with no columns are accepted for an input that has some, and the backward pass segfaults
  - select: paddle.scatter_nd/**/index:0x2/**/updates:0x4x5/**
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) Broadcast dimension mismatch. Operands could not be broadcast together with the shape of X = [#] and the shape of Y = [#]. Received [#] in X is not equal to [#] in Y at i"
    reason: with no indices the updates are broadcast onto the result
  - select: paddle.select_scatter/**/x:2x0x4/**
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: paddle.signal.istft/**/x:0x257x5/**
    verdict: divergent
    phase: forward
    error: "AssertionError: x should not be an empty tensor."
    reason: "refused on purpose: istft takes no empty tensor (a check that is written for it)"
  - select:
      - paddle.slice_scatter/**/value:1x3x1/**
      - paddle.slice_scatter/**/value:3x2/**
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: paddle.sparse.mask_as/**/x:0x4/**
    verdict: crash
    phase: forward
    reason: an empty tensor is not checked against the mask's shape, and ends the process
  - select: paddle.sparse.mask_as/**/x:3x0/**/crows:4/**
    verdict: crash
    phase: forward
    reason: an empty tensor is not checked against the mask's shape, and ends the process
  - select: paddle.sparse.nn.Conv2D/**/values:4x0
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select: paddle.sparse.nn.Conv3D/**/values:4x0
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select: paddle.sparse.nn.Softmax/doc2/**/x:3x0/**
    verdict: crash
    phase: forward
    reason: the softmax of a CSR matrix with no columns segfaults
  - select: paddle.sparse.nn.SubmConv2D/**/values:4x0
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select: paddle.sparse.nn.SubmConv3D/**/values:4x0
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select:
      - paddle.sparse.nn.functional.conv2d/**/values:4x0/**/weight:3x3x1x0
      - paddle.sparse.nn.functional.conv2d/**/values:4x0/**/weight:3x3x1x1
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select:
      - paddle.sparse.nn.functional.conv3d/**/values:4x0/**/weight:1x3x3x1x0
      - paddle.sparse.nn.functional.conv3d/**/values:4x0/**/weight:1x3x3x1x1
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select: paddle.sparse.nn.functional.softmax/doc2/**/x:3x0/**
    verdict: crash
    phase: forward
    reason: the softmax of a CSR matrix with no columns segfaults
  - select:
      - paddle.sparse.nn.functional.subm_conv2d/**/values:4x0/**/weight:3x3x1x0
      - paddle.sparse.nn.functional.subm_conv2d/**/values:4x0/**/weight:3x3x1x1
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select:
      - paddle.sparse.nn.functional.subm_conv3d/**/values:4x0/**/weight:1x3x3x1x0
      - paddle.sparse.nn.functional.subm_conv3d/**/values:4x0/**/weight:1x3x3x1x1
    verdict: crash
    phase: forward
    reason: sparse values with no channels are not checked against the filter, and segfault
  - select: paddle.sparse.reshape/**/x:6x0x3/**
    verdict: crash
    phase: forward
    reason: reshaping an empty sparse tensor ends the process with SIGFPE
  - select: paddle.text.ViterbiDecoder/**/potentials:0x4x3/**/lengths:0/**
    verdict: crash
    phase: forward
    reason: an empty batch segfaults
  - select: paddle.text.viterbi_decode/**/potentials:0x4x3/**/lengths:0/**
    verdict: crash
    phase: forward
    reason: an empty batch segfaults
  - select: paddle.view
    verdict: unexpected-error
    phase: forward
    error: "ValueError: (InvalidArgument) input.strides[#] must be # to view <dtype> as <dtype>, but got #"
    reason: the check that the last axis has a stride of 1 refuses a new tensor that is empty
  - select: paddle.view_as/**/x:2x4x0/**/other:8x0/**
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: (Unavailable) cannot reshape tensor of # elements into shape"
    reason: view_as refuses to give an empty tensor another shape
  - select:
      - paddle.vision.ops.DeformConv2D/**/x:8x1x7x7/**/mask:0x9x5x5/**
      - paddle.vision.ops.DeformConv2D/**/x:8x1x7x7/**/offset:0x18x5x5/**
    verdict: crash
    phase: forward
    reason: empty offsets that do not fit the images are not checked, and end the process
  - select:
      - paddle.vision.ops.deform_conv2d/**/x:8x1x7x7/**/mask:0x9x5x5/**
      - paddle.vision.ops.deform_conv2d/**/x:8x1x7x7/**/offset:0x18x5x5/**
    verdict: crash
    phase: forward
    reason: empty offsets that do not fit the images are not checked, and end the process
  - select: paddle.vision.ops.distribute_fpn_proposals/**/fpn_rois:10x0/**/rois_num:4/**
    verdict: crash
    phase: forward
    reason: boxes with no coordinates are not refused, and segfault
  - select: paddle.vision.ops.nms/**/boxes:0x4/**/scores:4/**
    verdict: crash
    phase: forward
    reason: operands that do not fit each other segfault when one is empty
  - select: paddle.vision.ops.yolo_loss/**/x:2x14x0x0/**
    verdict: crash
    phase: forward
    reason: a feature map with no height or width segfaults
  - select:
      - paddle.vision.transforms.erase/**/v:0x*/**
      - paddle.vision.transforms.erase/**/v:1x0x1
      - paddle.vision.transforms.erase/**/v:1x1x0/**
    verdict: uninitialised
    phase: forward
    reason: an empty value is accepted for a slice that has elements, and unwritten memory is assigned
  - select: paddle.vision.transforms.erase/**/v:1x1x1/**
    verdict: uninitialised
    phase: backward
    reason: when nothing is written, the gradient of the value is unwritten memory
    link: https://github.com/PaddlePaddle/Paddle/pull/79591
  - select: paddle.vision.transforms.erase/**/h:0/**
    verdict: missing-grad
    phase: backward
    reason: when nothing is written, the value gets no gradient
  - select:
      - paddle.vision.transforms.BrightnessTransform/**/obj:4x4x0/**
      - paddle.vision.transforms.CenterCrop/**/obj:4x5x0/**
      - paddle.vision.transforms.ColorJitter/**/obj:4x4x0/**
      - paddle.vision.transforms.ContrastTransform/**/obj:4x4x0/**
      - paddle.vision.transforms.Grayscale/**/obj:4x4x0/**
      - paddle.vision.transforms.HueTransform/**/obj:4x4x0/**
      - paddle.vision.transforms.Pad/**/obj:4x4x0/**
      - paddle.vision.transforms.RandomResizedCrop/**/obj:4x5x0/**
      - paddle.vision.transforms.RandomRotation/**/obj:5x4x0/**
      - paddle.vision.transforms.Resize/**/obj:4x5x0/**
      - paddle.vision.transforms.SaturationTransform/**/obj:4x4x0/**
      - paddle.vision.transforms.ToTensor/**/obj:4x5x0/**
      - paddle.vision.transforms.Transpose/**/obj:4x5x0/**
      - paddle.vision.transforms.adjust_brightness/**/obj:4x5x0/**
      - paddle.vision.transforms.adjust_contrast/**/obj:4x5x0/**
      - paddle.vision.transforms.adjust_hue/**/obj:4x5x0/**
      - paddle.vision.transforms.center_crop/**/obj:4x5x0/**
      - paddle.vision.transforms.crop/**/obj:4x5x0/**
      - paddle.vision.transforms.hflip/**/obj:4x5x0/**
      - paddle.vision.transforms.normalize/**/obj:4x5x0/**
      - paddle.vision.transforms.pad/**/obj:4x5x0/**
      - paddle.vision.transforms.resize/**/obj:4x5x0/**
      - paddle.vision.transforms.rotate/**/obj:4x5x0/**
      - paddle.vision.transforms.to_grayscale/**/obj:4x5x0/**
      - paddle.vision.transforms.to_tensor/**/obj:4x5x0/**
      - paddle.vision.transforms.vflip/**/obj:4x5x0/**
    verdict: unsupported
    reason: "an argument cannot be made: TypeError: Cannot handle this data type: (1, 1, 0), |u1"
  - select: paddle.distribution.Independent/**/value:2/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: (InvalidArgument) BroadcastTensorsOp inputs does not satisfy bcast semantics, please check axis = 0 in reverse order, dim_size[2] != ..."
  - select:
      - paddle.Tensor.coalesce/**/indices:2x0/**/values:0/**
      - paddle.Tensor.dense_dim/**/indices:2x0/**/values:0x2/**
      - paddle.Tensor.indices/**/indices:2x0/**/values:0/**
      - paddle.Tensor.is_coalesced/**/indices:2x0/**/values:0/**
      - paddle.Tensor.is_sparse/**/indices:2x0/**/values:0/**
      - paddle.Tensor.is_sparse_coo/**/indices:2x0/**/values:0/**
      - paddle.Tensor.nnz/**/indices:2x0/**/values:0/**
      - paddle.Tensor.sparse_dim/**/indices:2x0/**/values:0/**
      - paddle.Tensor.to_dense/**/indices:2x0/**/values:0/**
      - paddle.Tensor.to_sparse_csr/**/indices:2x0/**/values:0/**
      - paddle.Tensor.values/**/indices:2x0/**/values:0/**
      - paddle.sparse.coalesce/**/indices:2x0/**/values:0/**
      - paddle.sparse.mask_as/**/indices:2x0/**/values:0/**
      - paddle.sparse.nn.Conv2D/**/indices:3x0/**/values:0x1/**
      - paddle.sparse.nn.Conv3D/**/indices:*x0/**/values:0x1/**
      - paddle.sparse.nn.SubmConv2D/**/indices:3x0/**/values:0x1/**
      - paddle.sparse.nn.SubmConv3D/**/indices:*x0/**/values:0x1/**
      - paddle.sparse.nn.functional.conv2d/**/indices:3x0/**/values:0x1/**
      - paddle.sparse.nn.functional.conv3d/**/indices:*x0/**/values:0x1/**
      - paddle.sparse.nn.functional.subm_conv2d/**/indices:3x0/**/values:0x1/**
      - paddle.sparse.nn.functional.subm_conv3d/**/indices:*x0/**/values:0x1/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: (InvalidArgument) Cannot perform reduction along an axis (1) that has a size of 0."
  - select:
      - paddle.Tensor.cols/**/crows:0/**
      - paddle.Tensor.crows/**/crows:0/**
      - paddle.Tensor.dense_dim/**/crows:0/**
      - paddle.Tensor.is_sparse_csr/**/crows:0/**
      - paddle.Tensor.sparse_dim/**/crows:0/**
      - paddle.sparse.mask_as/**/crows:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: The length(0) of crows must be equal to the rows(3)+1 of matrix."
  - select: paddle.distribution.Independent/**/alpha:0/**/beta:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: `concentration` parameter must be at least one dimensional"
  - select:
      - paddle.Tensor.coalesce/**/indices:2x0/**/values:3/**
      - paddle.Tensor.coalesce/**/indices:2x3/**
      - paddle.Tensor.dense_dim/**/indices:2x0/**/values:3x2/**
      - paddle.Tensor.dense_dim/**/indices:2x3/**/values:0x2/**
      - paddle.Tensor.indices/**/indices:2x0/**/values:3/**
      - paddle.Tensor.indices/**/indices:2x3/**
      - paddle.Tensor.is_coalesced/**/indices:2x0/**/values:3/**
      - paddle.Tensor.is_coalesced/**/indices:2x3/**
      - paddle.Tensor.is_sparse/**/indices:2x0/**/values:3/**
      - paddle.Tensor.is_sparse/**/indices:2x3/**
      - paddle.Tensor.is_sparse_coo/**/indices:2x0/**/values:3/**
      - paddle.Tensor.is_sparse_coo/**/indices:2x3/**
      - paddle.Tensor.nnz/**/indices:2x0/**/values:3/**
      - paddle.Tensor.nnz/**/indices:2x3/**
      - paddle.Tensor.sparse_dim/**/indices:2x0/**/values:3/**
      - paddle.Tensor.sparse_dim/**/indices:2x3/**
      - paddle.Tensor.to_sparse_csr/**/indices:2x0/**/values:3/**
      - paddle.Tensor.to_sparse_csr/**/indices:2x3/**
      - paddle.sparse.coalesce/**/indices:2x0/**/values:3/**
      - paddle.sparse.coalesce/**/indices:2x3/**
      - paddle.sparse.mask_as/**/x:3x3/**/indices:2x0/**
      - paddle.sparse.mask_as/**/x:3x3/**/indices:2x3/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the indices and values must have same number of non-zero, but get 0 and 3"
  - select:
      - paddle.sparse.nn.Conv2D/**/indices:3x0/**/values:4x1/**
      - paddle.sparse.nn.Conv2D/**/indices:3x4/**/values:0x1/**
      - paddle.sparse.nn.Conv3D/**/indices:*x0/**/values:4x1/**
      - paddle.sparse.nn.Conv3D/**/indices:0x4/**/values:0x1/**
      - paddle.sparse.nn.Conv3D/**/indices:4x4/**/values:0x1/**
      - paddle.sparse.nn.SubmConv2D/**/indices:3x0/**/values:4x1/**
      - paddle.sparse.nn.SubmConv2D/**/indices:3x4/**/values:0x1/**
      - paddle.sparse.nn.SubmConv3D/**/indices:*x0/**/values:4x1/**
      - paddle.sparse.nn.SubmConv3D/**/indices:0x4/**/values:0x1/**
      - paddle.sparse.nn.SubmConv3D/**/indices:4x4/**/values:0x1/**
      - paddle.sparse.nn.functional.conv2d/**/indices:3x0/**/values:4x1/**
      - paddle.sparse.nn.functional.conv2d/**/indices:3x4/**/values:0x1/**
      - paddle.sparse.nn.functional.conv3d/**/indices:*x0/**/values:4x1/**/weight:1x3x3x1x1
      - paddle.sparse.nn.functional.conv3d/**/indices:0x4/**/values:0x1/**
      - paddle.sparse.nn.functional.conv3d/**/indices:4x4/**/values:0x1/**
      - paddle.sparse.nn.functional.subm_conv2d/**/indices:3x0/**/values:4x1/**
      - paddle.sparse.nn.functional.subm_conv2d/**/indices:3x4/**/values:0x1/**
      - paddle.sparse.nn.functional.subm_conv3d/**/indices:*x0/**/values:4x1/**/weight:1x3x3x1x1
      - paddle.sparse.nn.functional.subm_conv3d/**/indices:0x4/**/values:0x1/**
      - paddle.sparse.nn.functional.subm_conv3d/**/indices:4x4/**/values:0x1/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the indices and values must have same number of non-zero, but get 0 and 4"
  - select:
      - paddle.Tensor.to_dense/**/indices:2x0/**/values:5/**
      - paddle.Tensor.to_dense/**/indices:2x5/**/values:0/**
      - paddle.Tensor.values/**/indices:2x0/**/values:5/**
      - paddle.Tensor.values/**/indices:2x5/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the indices and values must have same number of non-zero, but get 0 and 5"
  - select:
      - paddle.Tensor.cols/**/cols:0/**/values:0/**
      - paddle.Tensor.crows/**/cols:0/**/values:0/**
      - paddle.Tensor.dense_dim/**/cols:0/**/values:0/**
      - paddle.Tensor.is_sparse_csr/**/cols:0/**/values:0/**
      - paddle.Tensor.sparse_dim/**/cols:0/**/values:0/**
      - paddle.sparse.mask_as/**/cols:0/**/values:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the last value of crows must be equal the number of non-zero"
  - select:
      - paddle.Tensor.cols/**/crows:4/**/cols:5/**
      - paddle.Tensor.cols/**/crows:4/**/values:5/**
      - paddle.Tensor.crows/**/crows:4/**/cols:5/**
      - paddle.Tensor.crows/**/crows:4/**/values:5/**
      - paddle.Tensor.dense_dim/**/crows:4/**/cols:5/**
      - paddle.Tensor.dense_dim/**/crows:4/**/values:5/**
      - paddle.Tensor.is_sparse_csr/**/crows:4/**/cols:5/**
      - paddle.Tensor.is_sparse_csr/**/crows:4/**/values:5/**
      - paddle.Tensor.sparse_dim/**/crows:4/**/cols:5/**
      - paddle.Tensor.sparse_dim/**/crows:4/**/values:5/**
      - paddle.sparse.mask_as/doc1/x:3x4/crows:4/cols:0/values:5
      - paddle.sparse.mask_as/doc1/x:3x4/crows:4/cols:5/values:0
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the length of cols must be same as length of values"
  - select:
      - paddle.sparse.nn.Conv3D/**/shape0:0/**
      - paddle.sparse.nn.SubmConv3D/**/shape0:0/**
      - paddle.sparse.nn.functional.conv3d/**/shape0:0/**
      - paddle.sparse.nn.functional.subm_conv3d/**/shape0:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the minimum shape required is [np.int64(1), np.int64(1), np.int64(3), np.int64(4), np.int64(0)], but get [0, 1, 3, 4, 1]"
  - select:
      - paddle.sparse.nn.Conv2D/**/shape0:0/**
      - paddle.sparse.nn.SubmConv2D/**/shape0:0/**
      - paddle.sparse.nn.functional.conv2d/**/shape0:0/**
      - paddle.sparse.nn.functional.subm_conv2d/**/shape0:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the minimum shape required is [np.int64(1), np.int64(3), np.int64(4), np.int64(0)], but get [0, 3, 4, 1]"
  - select: paddle.Tensor.dense_dim/**/shape0:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the minimum shape required is [np.int64(2), np.int64(3), np.int64(0)], but get [0, 3, 2]"
  - select:
      - paddle.sparse.mask_as/**/indices:2x3/**/shape0:0/**
      - paddle.sparse.mask_as/**/indices:2x3/**/shape1:0/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the minimum shape required is [np.int64(3), np.int64(3)], but get [0, 3]"
  - select: paddle.Tensor.to_dense/**/indices:2x5/**/values:5/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the minimum shape required is [np.int64(3), np.int64(4)], but get [0, 4]"
  - select:
      - paddle.Tensor.indices/**/indices:0x3/**
      - paddle.Tensor.is_sparse/**/indices:0x3/**
      - paddle.Tensor.is_sparse_coo/**/indices:0x3/**
      - paddle.Tensor.nnz/**/indices:0x3/**
      - paddle.Tensor.sparse_dim/**/indices:0x3/**
      - paddle.Tensor.to_dense/**/indices:0x5/**
      - paddle.Tensor.to_sparse_csr/**/indices:0x3/**
      - paddle.Tensor.values/**/indices:0x5/**
      - paddle.sparse.mask_as/**/indices:0x3/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the number of dimensions(len(shape) must be sparse_dim(0) + dense_dim(0), but get 2"
  - select: paddle.Tensor.dense_dim/**/indices:0x3/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the number of dimensions(len(shape) must be sparse_dim(0) + dense_dim(1), but get 3"
  - select:
      - paddle.sparse.nn.Conv2D/**/indices:0x4/**
      - paddle.sparse.nn.SubmConv2D/**/indices:0x4/**
      - paddle.sparse.nn.functional.conv2d/**/indices:0x4/**
      - paddle.sparse.nn.functional.subm_conv2d/**/indices:0x4/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the number of dimensions(len(shape) must be sparse_dim(0) + dense_dim(1), but get 4"
  - select:
      - paddle.sparse.nn.Conv3D/**/indices:0x4/**/values:4x1/**
      - paddle.sparse.nn.SubmConv3D/**/indices:0x4/**/values:4x1/**
      - paddle.sparse.nn.functional.conv3d/**/indices:0x4/**/values:4x1/**
      - paddle.sparse.nn.functional.subm_conv3d/**/indices:0x4/**/values:4x1/**
    verdict: unsupported
    reason: "an argument cannot be made: ValueError: the number of dimensions(len(shape) must be sparse_dim(0) + dense_dim(1), but get 5"
  - select: paddle.incubate.nn.functional.fp8_gemm_blockwise
    verdict: unsupported
    reason: "it has no example, and no plain call works: AssertionError: When Variable is used as the condition of if/while , Variable can only contain one element."
  - select: paddle.incubate.nn.functional.fused_dot_product_attention
    verdict: unsupported
    reason: "it has no example, and no plain call works: IndexError: list index out of range"
  - select: paddle.nn.RNNCellBase
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError:"
  - select: paddle.distribution.Transform
    verdict: unsupported
    reason: "it has no example, and no plain call works: NotImplementedError: Forward not implemented"
  - select: paddle.Tensor.set_tensor
    verdict: unsupported
    reason: "it has no example, and no plain call works: OSError: Invalid phi device type."
  - select: paddle.incubate.nn.functional.batched_gemm
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `batched_gemm` is not registered."
  - select: paddle.incubate.nn.functional.cal_aux_loss
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `cal_aux_loss` is not registered."
  - select: paddle.incubate.nn.functional.cross_entropy_with_softmax_bwd_w_downcast
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `cross_entropy_with_softmax_bwd_w_downcast` is not registered."
  - select: paddle.incubate.nn.functional.embedding_grad_add_to_
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `embedding_grad_add_to` is not registered."
  - select: paddle.incubate.nn.functional.expand_modality_expert_id
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `expand_modality_expert_id` is not registered."
  - select: paddle.incubate.nn.functional.fast_ln
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fast_ln` is not registered."
  - select: paddle.incubate.nn.functional.fast_rms_norm
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fast_rms_norm` is not registered."
  - select: paddle.linalg.fp8_fp8_half_gemm_fused
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fp8_fp8_half_gemm_fused` is not registered."
  - select: paddle.incubate.nn.functional.fused_act_dequant
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fused_act_dequant` is not registered."
  - select: paddle.incubate.nn.functional.cudnn_flash_attention
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fused_dot_product_attention` is not registered."
  - select: paddle.incubate.nn.functional.fused_rms_norm_ext
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fused_rms_norm_ext` is not registered."
  - select: paddle.incubate.nn.functional.fused_transpose_wlch_split_quant
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `fused_transpose_wlch_split_quant` is not registered."
  - select: paddle.incubate.nn.functional.moe_combine_no_weight
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `moe_combine_no_weight` is not registered."
  - select: paddle.incubate.nn.functional.moe_combine
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `moe_combine` is not registered."
  - select: paddle.incubate.nn.functional.moe_gate_dispatch_and_quant
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `moe_gate_dispatch_and_quant` is not registered."
  - select: paddle.incubate.nn.functional.moe_gate_dispatch_partial_nosoftmaxtopk
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `moe_gate_dispatch_partial_nosoftmaxtopk` is not registered."
  - select: paddle.incubate.nn.functional.moe_gate_dispatch_permute
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `moe_gate_dispatch_permute` is not registered."
  - select: paddle.incubate.nn.functional.moe_gate_dispatch
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `moe_gate_dispatch` is not registered."
  - select: paddle.nn.functional.rms_norm
    verdict: unsupported
    reason: "it has no example, and no plain call works: RuntimeError: (NotFound) The kernel `rms_norm` is not registered."
  - select: paddle.Tensor.rows
    verdict: unsupported
    reason: "it has no example, and no plain call works: SystemError: (Fatal) this method is only effective for SelectedRows (at /paddle/paddle/fluid/pybind/eager_method.cc:3212)"
  - select: paddle.Tensor.get_map_tensor
    verdict: unsupported
    reason: "it has no example, and no plain call works: SystemError: (Fatal) this method is only effective for VariableCompatTensor"
  - select: paddle.new_init
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: (InvalidType) argument (position 2) must be one of(Place,CUDAPlace,CPUPlace,XPUPlace,CUDAPinnedPlace,XPUPinnedPlace, ..."
  - select: paddle.incubate.nn.functional.int_bincount
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: (InvalidType) int_bincount(): argument (position 2) must be long, but got Tensor (at ..."
  - select: paddle.monkey_patch_math_tensor
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: monkey_patch_math_tensor() takes 0 positional arguments but 3 were given"
  - select: paddle.Tensor.clear_grad
    verdict: unsupported
    reason: "it has no example, and no plain call works: TypeError: monkey_patch_tensor.<locals>.clear_grad() takes 1 positional argument but 3 were given"
  - select: paddle.nn.functional.embedding_renorm_
    verdict: unsupported
    reason: "it has no example, and no plain call works: ValueError: (InvalidArgument) Input(Index) holds the wrong type, it holds float32, but desires to be int32 or int64"
  - select: paddle.nn.functional.grid_sample
    verdict: unsupported
    reason: "it has no example, and no plain call works: ValueError: (InvalidArgument) Input(X) of GridSampleOp should be 4-D Tensor, but received X dimension size(2)"
  - select: paddle.nn.functional.flash_attention_v3_varlen
    verdict: unsupported
    reason: "it has no example, and no plain call works: ValueError: Flag FLAGS_cudnn_deterministic cannot get its value through this function."
  - select:
      - paddle.Tensor.dim
      - paddle.Tensor.get_selected_rows
      - paddle.Tensor.is_selected_rows
      - paddle.Tensor.ndimension
    verdict: unsupported
    reason: "it has no example, and no plain call works: it gives no tensor"
  - select: paddle.nn.functional.sdp_kernel
    verdict: unsupported
    reason: "it has no example, and no plain call works: no call of it has a length to empty"
  - select:
      - paddle.audio.functional.compute_fbank_matrix
      - paddle.audio.functional.fft_frequencies
      - paddle.fft.rfftfreq
    verdict: unsupported
    reason: "it has no example, and no plain call works: none has a length"
  - select:
      - paddle.Tensor.copy_
      - paddle.Tensor.set_string_list
      - paddle.Tensor.set_vocab
    verdict: unsupported
    reason: "it has no example, and no plain call works: the process was killed by SIGSEGV"
  - select: paddle.incubate.nn.functional.build_src_rank_and_local_expert_id
    verdict: unsupported
    reason: "it has no example, and no plain call works: there is no plain value for its parameter expert_num_global"
  - select: paddle.incubate.nn.functional.fused_gate_attention
    verdict: unsupported
    reason: "its example does not run: AttributeError: module 'paddle.base.libpaddle.eager.ops.legacy' has no attribute 'fused_gate_attention'"
  - select: paddle.vision.ops.generate_proposals
    verdict: unsupported
    reason: "its example does not run: IndexError: (OutOfRange) The element of Index must be less than the size of input dim size of axis which is 40, but received index element which is 89 ..."
  - select: paddle.Tensor.create_tensor
    verdict: unsupported
    reason: "its example does not run: IndexError: pop from empty list"
  - select: paddle.incubate.nn.functional.fused_bias_dropout_residual_layer_norm
    verdict: unsupported
    reason: "its example does not run: NameError: name 'layer_norm' is not defined"
  - select: paddle.incubate.nn.functional.fused_multi_transformer
    verdict: unsupported
    reason: "its example does not run: NameError: name 'pre_layer_norm' is not defined"
  - select:
      - paddle.incubate.nn.functional.fused_feedforward
      - paddle.incubate.nn.functional.fused_multi_head_attention
    verdict: unsupported
    reason: "its example does not run: NameError: name 'x' is not defined"
  - select: paddle.nn.functional.flash_attn_varlen_qkvpacked
    verdict: unsupported
    reason: "its example does not run: RuntimeError: (NotFound) The kernel `flash_attn_varlen_qkvpacked` is not registered."
  - select:
      - paddle.nn.functional.moe_permute
      - paddle.nn.functional.moe_unpermute
    verdict: unsupported
    reason: "its example does not run: RuntimeError: (NotFound) The kernel `moe_permute` is not registered."
  - select: paddle.nn.functional.sparse_attention
    verdict: unsupported
    reason: "its example does not run: RuntimeError: (NotFound) The kernel `sparse_attention` is not registered."
  - select: paddle.nn.functional.scaled_dot_product_attention
    verdict: unsupported
    reason: "its example does not run: RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), bfloat16) of kernel `matmul` is not registered. Selected wrong DataType ..."
  - select: paddle.sparse.deg2rad
    verdict: unsupported
    reason: "its example does not run: RuntimeError: (NotFound) The kernel with key (CPU, Undefined(AnyLayout), int64) of kernel `scale_coo` is not registered. Selected wrong DataType ..."
  - select:
      - paddle.fft.fftshift
      - paddle.fft.ifftshift
    verdict: unsupported
    reason: "its example does not run: SystemError: <built-in function roll> returned a result with an exception set"
  - select: paddle.nn.functional.flashmask_attention
    verdict: unsupported
    reason: "its example does not run: ValueError: Flag FLAGS_cudnn_deterministic cannot get its value through this function."
  - select:
      - paddle.Event
      - paddle.Stream
    verdict: unsupported
    reason: "its example does not run: ValueError: The device must be a string which is like 'cpu', 'gpu', 'gpu:x', 'dcu', 'dcu:x', 'xpu', 'xpu:x', 'npu', 'npu:x'"
  - select:
      - paddle.Tensor.top_p_sampling
      - paddle.incubate.nn.functional.blha_get_max_len
      - paddle.incubate.nn.functional.fused_bias_act
      - paddle.incubate.nn.functional.fused_layer_norm
      - paddle.incubate.nn.functional.fused_linear
      - paddle.incubate.nn.functional.fused_linear_activation
      - paddle.incubate.nn.functional.fused_matmul_bias
      - paddle.incubate.nn.functional.fused_partial_rope
      - paddle.incubate.nn.functional.fused_rms_norm
      - paddle.incubate.nn.functional.fused_rotary_position_embedding
      - paddle.incubate.nn.functional.fused_stack_transpose_quant
      - paddle.incubate.nn.functional.fused_transpose_split_quant
      - paddle.incubate.nn.functional.variable_length_memory_efficient_attention
      - paddle.incubate.softmax_mask_fuse_upper_triangle
      - paddle.nn.SyncBatchNorm
      - paddle.nn.functional.margin_cross_entropy
      - paddle.sparse.addmm
      - paddle.sparse.masked_matmul
      - paddle.sparse.matmul
      - paddle.sparse.mv
      - paddle.sparse.nn.SyncBatchNorm
      - paddle.sparse.pca_lowrank
    verdict: unsupported
    reason: "its example does not run: ValueError: The device should not be 'gpu', since PaddlePaddle is not compiled with CUDA"
  - select: paddle.sparse.nn.functional.attention
    verdict: unsupported
    reason: "its example does not run: no result in 30 seconds"
  - select:
      - paddle.incubate.graph_khop_sampler
      - paddle.sparse.transpose
    verdict: unsupported
    reason: "its example does not run: the process was killed by SIGABRT"
  - select: paddle.vander
    verdict: unsupported
    reason: "missing-grad with no zero length too: the gradient of x is missing"
  - select:
      - paddle.incubate.nn.FusedMultiHeadAttention
      - paddle.incubate.nn.FusedTransformerEncoderLayer
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: AttributeError: module 'paddle.base.libpaddle.eager.ops.legacy' has no attribute 'fused_attention'"
  - select: paddle.incubate.nn.FusedFeedForward
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: AttributeError: module 'paddle.base.libpaddle.eager.ops.legacy' has no attribute 'fused_feedforward'"
  - select: paddle.incubate.nn.functional.block_multihead_attention
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `block_multihead_attention` is not registered."
  - select: paddle.incubate.nn.functional.fp8_quant_blockwise
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `fp8_quant_blockwise` is not registered."
  - select: paddle.incubate.nn.FusedBiasDropoutResidualLayerNorm
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `fused_bias_dropout_residual_layer_norm` is not registered."
  - select: paddle.incubate.nn.FusedLinear
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `fused_gemm_epilogue` is not registered."
  - select: paddle.incubate.nn.FusedMultiTransformer
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `fused_multi_transformer` is not registered."
  - select: paddle.incubate.nn.functional.fused_swiglu_weighted_bwd
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `fused_swiglu_weighted_bwd` is not registered."
  - select: paddle.incubate.nn.functional.fused_weighted_swiglu_act_quant
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `fused_weighted_swiglu_act_quant` is not registered."
  - select: paddle.incubate.nn.functional.masked_multihead_attention
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: RuntimeError: (NotFound) The kernel `masked_multihead_attention` is not registered."
  - select: paddle.grad
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: ValueError: (InvalidArgument) The 0-th input does not appear in the backward graph. Please check the input tensor or set ..."
  - select: paddle.nn.utils.remove_weight_norm
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: ValueError: weight_norm of 'weight' not found in Conv2D(3, 5, kernel_size=[3, 3], data_format=NCHW)"
  - select: paddle.incubate.set_rng_state
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: an argument of type GeneratorState cannot be written as code"
  - select: paddle.MmapStorage
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: an argument of type TensorSize cannot be written as code"
  - select:
      - paddle.broadcast_shape
      - paddle.nn.spectral_norm
      - paddle.nn.utils.weight_norm
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: it gives no tensor"
  - select:
      - paddle.Size
      - paddle.Tensor.element_size
      - paddle.Tensor.gradient
      - paddle.Tensor.is_contiguous
      - paddle.Tensor.item
      - paddle.distribution.Bernoulli
      - paddle.distribution.Geometric
      - paddle.distribution.LKJCholesky
      - paddle.distribution.Laplace
      - paddle.distribution.kl_divergence
      - paddle.distribution.register_kl
      - paddle.finfo
      - paddle.iinfo
      - paddle.incubate.get_rng_state
      - paddle.incubate.register_rng_state_as_index
      - paddle.metric.Metric
      - paddle.nn.BeamSearchDecoder
      - paddle.nn.functional.rnnt_loss
      - paddle.sparse.nn.functional.subm_conv2d_igemm
      - paddle.sparse.nn.functional.subm_conv3d_igemm
      - paddle.view_as_complex
      - paddle.vision.transforms.BaseTransform
      - paddle.vision.transforms.Compose
    verdict: unsupported
    reason: "neither its examples nor a plain call can be used: no call of it has a length to empty"
  - select:
      - paddle.text.ViterbiDecoder/**/transitions:3x0/**/potentials:2x4x3/**
      - paddle.text.viterbi_decode/**/potentials:2x4x3/**/transition_params:3x0/**
    verdict: unsupported
    reason: "uninitialised with no zero length too: output[0] holds unwritten memory"
  - select: paddle.scatter/**/index:0/**/updates:4x2/**
    verdict: unsupported
    reason: "uninitialised with no zero length too: the gradient of updates holds unwritten memory"
  - select: paddle.index_add/**/index:0/**/value:2x3/**
    verdict: unsupported
    reason: "uninitialised with no zero length too: the gradient of value holds unwritten memory"
  - select: paddle.gather_nd/**/index:1x0/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [1, 2, 3, 2], which is not 2-D"
  - select: paddle.tile/**/x:3/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [3], which is not 2-D"
  - select:
      - paddle.squeeze/**/x:5x0x10/**
      - paddle.squeeze_/**/x:5x0x10/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [5, 0, 10], which is not 2-D"
  - select:
      - paddle.unsqueeze/**/x:5x10/**
      - paddle.unsqueeze_/**/x:5x10/**
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [5, 10], which is not 5-D"
  - select:
      - paddle.empty
      - paddle.full/doc1
      - paddle.ones
      - paddle.rand/doc1
      - paddle.randint
      - paddle.randn/doc1
      - paddle.standard_normal/doc1
      - paddle.uniform/doc1
      - paddle.zeros
    verdict: unsupported
    reason: "wrong-shape with no zero length too: output has shape [], which is not 2-D"
  - select: paddle.nn.Embedding
    verdict: unsupported
    reason: "wrong-shape with no zero length too: the gradient of layer.weight has shape [0, 3], not [3, 3]"
