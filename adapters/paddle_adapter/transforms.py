"""The hooks of the further checks in eager mode. Paddle has no vmap, and builds its jvp from two backward passes."""

import re
from collections.abc import Callable
from typing import Any

import paddle

from shared_hooks import into
from zerosize.adapter import Call, Unsupported


def second_backward(
    call: Call, tensors: list[Any], outputs: list[Any], cotangents: dict[int, Any], weights: dict[int, Any]
) -> Any:
    def gradients(pairs: list[tuple[Any, Any]], sources: list[Any], create_graph: bool) -> Any:
        attached = [pair for pair in pairs if pair[0] is not None and not pair[0].stop_gradient]
        if not attached:
            return [None] * len(sources)
        roots, seeds = map(list, zip(*attached, strict=True))
        return paddle.grad(roots, sources, seeds, create_graph=create_graph, allow_unused=True)

    for cotangent in cotangents.values():
        cotangent.stop_gradient = False
    inputs = [tensors[n] for n in weights]
    sources = inputs + list(cotangents.values())
    try:
        first = gradients([(outputs[n], cotangents[n]) for n in cotangents], inputs, True)
        second = gradients(list(zip(first, weights.values(), strict=True)), sources, False)
    except RuntimeError as error:
        if "doesn't have any grad op" in " ".join(str(error).split()):
            raise Unsupported("Paddle has no derivative of the op's backward pass") from error
        raise
    finally:
        paddle.set_grad_enabled(True)  # a backward pass that raises can leave it off for the calls that follow
    return [paddle.zeros_like(source) if each is None else each for each, source in zip(second, sources, strict=True)]


def with_numbers(call: Call, operands: list[Any]) -> Any:
    try:
        return call(*operands)
    except (AttributeError, TypeError, ValueError) as error:
        if re.search(
            r"must be Tensor|'(float|int|bool|complex)' object|but (got|received) \W*(class\W*)?(float|int)\b",
            str(error),
        ):
            raise Unsupported("the call takes no Python number for this operand") from error
        raise


TRANSFORMS: dict[str, Callable[..., Any]] = {
    "second_backward": second_backward,
    "into": into,
    "into_resized": into,
    "with_numbers": with_numbers,
}
