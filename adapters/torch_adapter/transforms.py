"""The hooks of the checks that transform a call, or hand it its arguments in another way."""

import re
from collections.abc import Callable
from typing import Any

import torch

from shared_hooks import chosen_outputs
from zerosize.adapter import Call, Unsupported

from .eager import backward


def vmap(call: Call, batches: list[Any]) -> Any:
    try:
        return torch.vmap(call)(*batches)
    except RuntimeError as error:
        # The first is said where the loop that stands in for a rule cannot make the call.
        if re.search(r"Batching rule not implemented|vmap: We do not support", str(error)):
            raise Unsupported("torch has no batching rule for the op") from error
        raise


def jvp(call: Call, tensors: list[Any], tangents: dict[int, Any], positions: list[int]) -> Any:
    plain = [tensor.detach() for tensor in tensors]
    function = chosen_outputs(call, plain, tangents, positions)
    try:
        return torch.func.jvp(function, tuple(plain[n] for n in tangents), tuple(tangents.values()))[1]
    except NotImplementedError as error:
        if "forward AD" in str(error):
            raise Unsupported("torch has no forward-mode formula for the op") from error
        raise


def second_backward(
    call: Call, tensors: list[Any], outputs: list[Any], cotangents: dict[int, Any], weights: dict[int, Any]
) -> Any:
    def gradients(pairs: list[tuple[Any, Any]], sources: list[Any], create_graph: bool) -> Any:
        attached = [pair for pair in pairs if pair[0].requires_grad]
        if not attached:
            return [torch.zeros_like(source) for source in sources]
        roots, seeds = zip(*attached, strict=True)
        return torch.autograd.grad(roots, sources, seeds, create_graph=create_graph, materialize_grads=True)

    inputs, seeds = [tensors[n] for n in weights], [each.requires_grad_() for each in cotangents.values()]
    first = gradients([(outputs[n], cotangents[n]) for n in cotangents], inputs, True)
    try:
        return gradients(list(zip(first, weights.values(), strict=True)), inputs + seeds, False)
    except RuntimeError as error:
        if re.search(r"derivative for .* is not implemented", str(error)):
            raise Unsupported("torch has no derivative of the op's backward pass") from error
        raise


def expanded_backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], positions: list[int]) -> Any:
    cotangents = {n: outputs[n].new_ones(()).expand(outputs[n].shape) for n in positions}
    return backward(call, tensors, wrt, outputs, cotangents)


def into(call: Call, tensors: list[Any], buffers: list[Any]) -> None:
    try:
        call(buffers[0] if len(buffers) == 1 else tuple(buffers), *tensors)
    except TypeError as error:
        if re.search(r"\bout\b", str(error)):
            raise Unsupported("the call takes no out=") from error
        raise


def with_numbers(call: Call, operands: list[Any]) -> Any:
    try:
        return call(*operands)
    except TypeError as error:
        raise Unsupported("the call takes no Python number for this operand") from error


TRANSFORMS: dict[str, Callable[..., Any]] = {
    "vmap": vmap,
    "jvp": jvp,
    "second_backward": second_backward,
    "expanded_backward": expanded_backward,
    "into": into,
    "into_resized": into,
    "with_numbers": with_numbers,
}
