"""Arrays in and out of MLX, and its gradients."""

import os
from collections.abc import Sequence
from typing import Any

import mlx.core as mx
import numpy as np

from shared_hooks import chosen_outputs
from zerosize.adapter import Call

GPU: int | None = None


def setup() -> None:
    if GPU is not None:
        os.environ.setdefault("MLX_ENABLE_TF32", "0")  # or products round their float32 operands
    mx.set_default_device(mx.cpu if GPU is None else mx.Device(mx.gpu, GPU))
    mx.disable_compile()  # or mlx.nn's activations would depend on the machine's C++ compiler


def dtype_of(name: str) -> Any:
    return getattr(mx, "bool_" if name == "bool" else name)


def to_tensor(array: Any, dtype: str) -> Any:
    tensor = mx.array(array, dtype=dtype_of(dtype))  # float64 is narrowed unless it is asked for
    mx.eval(tensor)
    return tensor


def to_numpy(tensor: Any) -> Any:
    tensor = tensor.astype(mx.float32) if tensor.dtype == mx.bfloat16 else tensor
    mx.eval(tensor)  # an error raised inside NumPy's conversion would end the process
    return np.array(tensor)


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tensor.shape, str(tensor.dtype).removeprefix("mlx.core.")


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    outputs = call(*tensors)
    mx.eval(outputs)
    return outputs


def backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    function = chosen_outputs(call, tensors, wrt, cotangents)
    _, gradients = mx.vjp(function, [tensors[n] for n in wrt], list(cotangents.values()))
    mx.eval(gradients)
    return gradients


def synchronise(tensors: Sequence[Any]) -> None:
    mx.synchronize()


def empty_pool() -> None:
    """A recycled buffer would hold an earlier result in place of the C library's poison."""
    mx.synchronize()
    mx.clear_cache()


def dirty_pool() -> None:
    """MLX's cache hands a freed buffer to the next array of about its size."""
    mx.eval([mx.array(np.full(2**power, 0x5A, np.uint8)) for power in range(2, 16) for _ in range(4)])
