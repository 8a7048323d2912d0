"""The hooks of the checks that transform a call, or hand it Python numbers."""

from collections.abc import Callable
from typing import Any

import jax

from shared_hooks import chosen_outputs, with_numbers
from zerosize.adapter import Call, Unsupported

from .jit import NEEDS_VALUES


def vmap(call: Call, batches: list[Any]) -> Any:
    try:
        return jax.vmap(call)(*batches)
    except NEEDS_VALUES as error:
        raise Unsupported(f"the call needs values, which vmap does not have: {type(error).__name__}") from None


def jvp(call: Call, tensors: list[Any], tangents: dict[int, Any], positions: list[int]) -> Any:
    function = chosen_outputs(call, tensors, tangents, positions)
    return jax.jvp(function, [tensors[n] for n in tangents], list(tangents.values()))[1]


def second_backward(
    call: Call, tensors: list[Any], outputs: list[Any], cotangents: dict[int, Any], weights: dict[int, Any]
) -> Any:
    function, count = chosen_outputs(call, tensors, weights, cotangents), len(weights)

    def gradients(*given: Any) -> Any:
        return jax.vjp(function, *given[:count])[1](list(given[count:]))

    return jax.vjp(gradients, *(tensors[n] for n in weights), *cotangents.values())[1](tuple(weights.values()))


TRANSFORMS: dict[str, Callable[..., Any]] = {
    "vmap": vmap,
    "jvp": jvp,
    "second_backward": second_backward,
    "with_numbers": with_numbers,
}
