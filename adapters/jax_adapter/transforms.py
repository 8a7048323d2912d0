"""The hooks of the checks that transform a call, or hand it Python numbers."""

from collections.abc import Callable
from typing import Any

import jax

from zerosize.adapter import Call


def vmap(call: Call, batches: list[Any]) -> Any:
    return jax.vmap(call)(*batches)


def of_some(call: Call, tensors: list[Any], wrt: list[int], positions: list[int]) -> Call:
    """The outputs at `positions`, as a function of the inputs in `wrt`."""

    def chosen_outputs(*varying: Any) -> list[Any]:
        chosen = dict(zip(wrt, varying, strict=True))
        outputs = call(*(chosen.get(n, tensor) for n, tensor in enumerate(tensors)))
        return [outputs[n] for n in positions]

    return chosen_outputs


def jvp(call: Call, tensors: list[Any], tangents: dict[int, Any], positions: list[int]) -> Any:
    function = of_some(call, tensors, list(tangents), positions)
    return jax.jvp(function, [tensors[n] for n in tangents], list(tangents.values()))[1]


def second_backward(
    call: Call, tensors: list[Any], outputs: list[Any], cotangents: dict[int, Any], weights: dict[int, Any]
) -> Any:
    function, count = of_some(call, tensors, list(weights), list(cotangents)), len(weights)

    def gradients(*given: Any) -> Any:
        return jax.vjp(function, *given[:count])[1](list(given[count:]))

    return jax.vjp(gradients, *(tensors[n] for n in weights), *cotangents.values())[1](tuple(weights.values()))


def with_numbers(call: Call, operands: list[Any]) -> Any:
    return call(*operands)


TRANSFORMS: dict[str, Callable[..., Any]] = {
    "vmap": vmap,
    "jvp": jvp,
    "second_backward": second_backward,
    "with_numbers": with_numbers,
}
