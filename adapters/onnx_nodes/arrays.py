"""Both runtimes take and give NumPy arrays."""

from typing import Any

from zerosize.adapter import Unsupported


def to_tensor(array: Any, dtype: str) -> Any:
    if dtype == "bfloat16":
        raise Unsupported("the runtime is fed NumPy arrays, and NumPy has no bfloat16")
    return array.copy()


def to_numpy(tensor: Any) -> Any:
    return tensor


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tensor.shape, tensor.dtype.name
