format: 1
backend: torch:compile
version: "2.13.0"
covers: a selection of the full tier
covered:
  - cases: bundled
    tier: full
    suite: 3
    with: [eager, gradients, layouts]
    select:
      - add/same-shape/x:2x0/y:2x0/complex64
      - dist/any-order/x:0x3/y:0x3/p:inf/float32/wrt:x,y
  - cases: bundled
    tier: smoke
    suite: 3
    with: [eager, gradients, layouts]
    select:
      - acosh
      - asarray
      - conv1d
      - corrcoef
      - dist
      - group_norm
      - linalg.eigvals
      - linalg.matrix_power
      - linalg.pinv
      - linalg.solve
      - logaddexp
      - min
      - one_hot
      - pow
      - topk
      - triu
entries:
  - select: add/same-shape/x:2x0/y:2x0/complex64
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: inductor adds complex tensors through a real view, and an empty one has strides that cannot be viewed back
  - select:
      - conv1d/**/x:0x3/**/weight:3x0x2/**
      - conv1d/**/x:2x0x3/**/wrt:*/**
      - conv1d/derived.other-forms/x:0x0x3/weight:4x0x2/bias:4/float32/wrt:x,weight,bias
    tier: smoke
    verdict: wrong-shape
    phase: forward
    reason: with no input channels the output has no channels either, instead of one for each filter
  - select: conv1d/**/x:0x2x3/**/weight:3x2x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "IndexError: select(#): index # out of range for tensor of size [#] at dimension #"
    reason: the shortcut for an empty input reads element 0 of an empty weight or bias, so the call fails without a check
  - select: conv1d/**/x:2x2x3/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "RuntimeError: could not create a primitive descriptor for the convolution forward propagation primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic informat"
    reason: an empty filter reaches oneDNN unchecked, which cannot describe it
  - select:
      - conv1d/**/x:*x0/**/weight:0x*/**
      - conv1d/**/x:2x0/**
      - conv1d/**/x:2x0x4/**
      - conv1d/**/x:2x3x4/**
      - conv1d/any-extent/**/x:*x0/**
      - conv1d/derived.other-forms/**/x:2x3x3/**
      - conv1d/no-room
    tier: smoke
    verdict: divergent
    phase: forward
    error:
      - "TorchRuntimeError: RuntimeError(\"Calculated padded input size per channel: (#). Kernel size: (#). Kernel size can't be greater than actual input size\") on fake tensors"
      - "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
      - "TorchRuntimeError: RuntimeError('Only zero batch or zero channel inputs are supported, but got input shape: [#]') on fake tensors"
    reason: "follows spatial-no-extent/refused: The call raises."
  - select:
      - conv1d/**/x:0x*/**/bias:0/**
      - conv1d/batch-and-channels/**/weight:0x3x2/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('Given groups=#, expected weight to be at least # at dimension #, but got weight of size [#] instead') on fake tensors"
    reason: "follows spatial-no-channels/refused: The call raises."
  - select: dist/**/p:inf/**
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('linalg.vector_norm cannot compute the inf norm on an empty tensor because the operation does not have an identity') on fake tensors"
    reason: "follows extreme-distance-of-nothing/raises: The call raises."
  - select:
      - group_norm/**/x:*x0/**/weight:*/**
      - group_norm/**/x:2x0x4/**
      - group_norm/**/x:2x6x0/**
    tier: smoke
    verdict: unexpected-error
    phase: forward
    error: "BackendCompilerFailed: backend='inductor' raised:"
    reason: the decomposed backward pass divides by the size of an empty group as it is compiled
  - select: linalg.pinv/hermitian-not-square
    tier: smoke
    verdict: missing-error
    phase: forward
    reason: an empty matrix returns early, before hermitian=True checks that it is square
  - select: min/no-axes
    tier: smoke
    verdict: divergent
    phase: forward
    error: "TorchRuntimeError: RuntimeError('reducing over zero-size dimension for reduction operation without identity') on fake tensors"
    reason: "follows no-axes/all-axes: An empty list means every axis, as None does."
  - select:
      - asarray/**/source:list/**
      - corrcoef
    tier: smoke
    verdict: unsupported
    reason: dynamo cannot trace the call as one graph
  - select: dist/**/p:0/**/wrt:x,y/**
    tier: smoke
    verdict: unsupported
    reason: the norm of order 0 has no gradient, also with nothing empty
