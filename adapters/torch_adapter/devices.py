"""Hooks for any device but the CPU. `meta` is one: its tensors have a shape and a dtype, and no values."""

import re
from collections.abc import Sequence
from typing import Any

import torch

from zerosize.adapter import Call, Unsupported

from .eager import chosen_device

# torch has no class of error for these, and a NotImplementedError can be a zero-size fault.
_NO_KERNEL = (
    r"Could not run 'aten::\S+' with arguments from|is not currently implemented for the \w+ device"
    r"|no fake impl or Meta kernel registered"
)
_NO_VALUES = (
    r"cannot be called on meta tensors|Cannot copy out of meta tensor|meta tensor without output_size"
    r"|data-independent implementation does not exist|Unknown device type meta"
)


def open_device() -> None:
    torch.backends.cudnn.allow_tf32 = False  # or convolutions round their float32 operands
    try:
        torch.ones(1, device=chosen_device()).cpu()
        synchronise(())
    except Exception as error:  # the class differs with the device and the build
        reason = str(error).partition("\n")[0][:200]
        raise ValueError(f"torch has no device {chosen_device().replace(':', '')} here: {reason}") from None


def synchronise(tensors: Sequence[Any]) -> None:
    torch.accelerator.synchronize(chosen_device())


def dirty_pool() -> None:
    """The caching allocator hands these blocks to the next small tensors."""
    blocks = [torch.full((2**19,), 0x5A, dtype=torch.uint8, device=chosen_device()) for _ in range(4)]
    del blocks


def forward_on_device(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    for n in wrt:
        tensors[n].requires_grad_()
    try:
        return call(*tensors)
    except (RuntimeError, ValueError) as error:
        if re.search(_NO_KERNEL, str(error)):
            raise Unsupported(f"the op has no kernel for {chosen_device()}") from error
        if re.search(_NO_VALUES, str(error)):
            raise Unsupported("the call needs values, and a meta tensor has none") from error
        raise


def describe_on_device(tensor: Any) -> tuple[tuple[int, ...], str]:
    """Sees every input, output and gradient. It cannot call `eager.describe`, whose name it takes in a script."""
    wanted = torch.empty(0, device=chosen_device()).device  # with the index that a plain `cuda` stands for
    if tensor.device != wanted:
        raise RuntimeError(f"a tensor is on {tensor.device}, not on {wanted}")
    return tuple(tensor.shape), str(tensor.dtype).removeprefix("torch.")
