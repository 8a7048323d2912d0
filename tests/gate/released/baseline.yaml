format: 1
backend: adapter.py
version: "1.0"
covers: the full tier
entries:
  - select: abs
    verdict: crash
    reason: the process exited with status 3
  - select: cos
    verdict: unexpected-error
    reason: "RuntimeError: no kernel for 0 elements"
  - select: exp
    verdict: wrong-shape
    reason: the output has shape [0], not [0, 3]
  - select: floor
    verdict: wrong-dtype
    reason: the output is int8, not float32
  - select: max
    verdict: divergent
    reason: "follows no-identity/identity: The maximum of nothing is -inf, or the lowest integer of the dtype; the minimum is the opposite."
  - select: mean
    verdict: wrong-value
    reason: the output is all 0, not all nan
  - select: negative/**/float32/**/wrt:x/**
    verdict: missing-grad
    reason: the gradient of x is missing
  - select: sin
    verdict: bad-control
    reason: "with nothing empty, wrong-shape: the output has shape [1, 1, 3], not [1, 3]"
  - select: subtract
    verdict: missing-error
    reason: the call must raise, but it is accepted
  - select: negative/**/float16/**
    verdict: unsupported
    reason: no halves
  - select: tan
    verdict: unsupported
    reason: the adapter has no binding for this op
  - select: sum/kept
    verdict: unsupported
    reason: "the framework's call needs: not keepdims"
