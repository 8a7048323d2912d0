"""Tensors in and out of torch, and its eager gradients."""

import importlib
from typing import Any

import torch

from zerosize.adapter import Call

DEVICE = "cpu"  # `load` sets it

# autograd imports it, and SymPy with it, when first used, which each fork would repeat.
importlib.import_module("torch.fx.experimental.symbolic_shapes")


def chosen_device() -> str:
    return DEVICE


def to_tensor(array: Any, dtype: str) -> Any:
    # Not from_numpy: it would give an empty tensor NumPy's strides, which are all 0.
    tensor = torch.empty(array.shape, dtype=getattr(torch, dtype), device=DEVICE)
    return tensor.copy_(torch.from_numpy(array)) if array.size else tensor


def to_numpy(tensor: Any) -> Any:
    return (tensor.detach().float() if tensor.dtype == torch.bfloat16 else tensor).numpy(force=True)


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tuple(tensor.shape), str(tensor.dtype).removeprefix("torch.")


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    for n in wrt:
        tensors[n].requires_grad_()
    return call(*tensors)


def backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    attached = [n for n in cotangents if outputs[n].requires_grad]
    if not attached:
        return [None] * len(wrt)
    roots, weights = [outputs[n] for n in attached], [cotangents[n] for n in attached]
    return torch.autograd.grad(roots, [tensors[n] for n in wrt], weights, allow_unused=True)


def empty(size: int) -> Any:
    return torch.empty(size, dtype=torch.uint8, device=DEVICE)
