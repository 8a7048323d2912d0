"""Tensors in and out of Paddle, and its eager gradients."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import paddle

from zerosize.adapter import Call

DEVICE = "cpu"  # `load` sets it


def use_device() -> None:
    paddle.disable_signal_handler()  # it would turn every signal into a slow stack dump
    paddle.set_device(DEVICE)


def to_tensor(array: Any, dtype: str) -> Any:
    if dtype == "bfloat16":  # Paddle takes its bits as uint16, which needs no cast kernel
        array = np.asarray(array.view("uint32") >> 16, "uint16")
    return paddle.to_tensor(array)


def to_numpy(tensor: Any) -> Any:
    array = tensor.numpy()
    return (array.astype("uint32") << 16).view("float32") if tensor.dtype == paddle.bfloat16 else array


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tuple(tensor.shape), str(tensor.dtype).rpartition(".")[2].lower()


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    for n in wrt:
        tensors[n].stop_gradient = False
    return call(*tensors)


def backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    attached = [n for n in cotangents if not outputs[n].stop_gradient]
    if not attached:
        return [None] * len(wrt)
    roots, weights = [outputs[n] for n in attached], [cotangents[n] for n in attached]
    return paddle.grad(roots, [tensors[n] for n in wrt], weights, allow_unused=True)


def empty(size: int) -> Any:
    return paddle.empty([size], "uint8")


def synchronise(tensors: Sequence[Any]) -> None:
    """Paddle checks no launch by itself, so one that failed, as with an empty grid, would go unseen."""
    paddle.device.synchronize()
    if DEVICE.startswith("gpu") and hasattr(paddle.base.core, "_check_last_cuda_error"):  # 3.0.0 lacks it
        paddle.base.core._check_last_cuda_error()


def dirty_pool() -> None:
    """The allocator picks the smallest free chunk that fits, so the clean ones are given back first."""
    if DEVICE.startswith("gpu"):
        paddle.device.cuda.empty_cache()
    blocks = [paddle.to_tensor(np.full(2**19, 0x5A, "uint8")) for _ in range(4)]
    del blocks
