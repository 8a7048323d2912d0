"""Each pass of a call as one XLA program."""

from collections.abc import Callable
from typing import Any

import jax

from zerosize.adapter import Call, Unsupported

from .eager import pulled_back

COMPILES = False  # `load` sets it
NEEDS_VALUES = (
    jax.errors.ConcretizationTypeError,
    jax.errors.NonConcreteBooleanIndexError,
    jax.errors.TracerArrayConversionError,
)


def run_compiled(function: Callable[..., Any], *arguments: Any) -> Any:
    """Runs the executable itself, so that nothing can fall back to eager mode."""
    with jax.disable_jit(False):
        try:
            traced = jax.jit(function).trace(*arguments)
        except NEEDS_VALUES as error:
            raise Unsupported(f"the call needs values, which jit does not have: {type(error).__name__}") from None
        executable = traced.lower().compile()
        if executable.runtime_executable() is None:
            raise Unsupported("XLA made no executable of the call")
        return executable(*arguments)


def compiled_forward(call: Call, tensors: list[Any], wrt: list[int]) -> Any:
    return run_compiled(call, *tensors)


def compiled_backward(
    call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]
) -> Any:
    return run_compiled(lambda inputs, weights: pulled_back(call, inputs, wrt, outputs, weights), tensors, cotangents)
