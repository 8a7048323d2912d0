"""The hooks of the checks that transform a call, or hand it Python numbers."""

from collections.abc import Callable
from typing import Any

import mlx.core as mx

from shared_hooks import chosen_outputs
from zerosize.adapter import Call, Unsupported

from .arrays import backward, forward


def vmap(call: Call, batches: list[Any]) -> Any:
    return forward(mx.vmap(call), batches, [])


def jvp(call: Call, tensors: list[Any], tangents: dict[int, Any], positions: list[int]) -> Any:
    function = chosen_outputs(call, tensors, tangents, positions)
    _, pushed = mx.jvp(function, [tensors[n] for n in tangents], list(tangents.values()))
    mx.eval(pushed)
    return pushed


def second_backward(
    call: Call, tensors: list[Any], outputs: list[Any], cotangents: dict[int, Any], weights: dict[int, Any]
) -> Any:
    function, count = chosen_outputs(call, tensors, weights, cotangents), len(weights)

    def gradients(*given: Any) -> Any:
        return mx.vjp(function, list(given[:count]), list(given[count:]))[1]

    _, second = mx.vjp(gradients, [*(tensors[n] for n in weights), *cotangents.values()], list(weights.values()))
    mx.eval(second)
    return second


def expanded_backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], positions: list[int]) -> Any:
    cotangents = {n: mx.broadcast_to(mx.array(1, outputs[n].dtype), outputs[n].shape) for n in positions}
    return backward(call, tensors, wrt, outputs, cotangents)


def with_numbers(call: Call, operands: list[Any]) -> Any:
    try:
        return forward(call, operands, [])
    except (AttributeError, TypeError) as error:
        raise Unsupported("the call takes no Python number for this operand") from error


TRANSFORMS: dict[str, Callable[..., Any]] = {
    "vmap": vmap,
    "jvp": jvp,
    "second_backward": second_backward,
    "expanded_backward": expanded_backward,
    "with_numbers": with_numbers,
}
