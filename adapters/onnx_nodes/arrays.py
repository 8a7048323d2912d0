"""Both runtimes take and give NumPy arrays."""

from typing import Any

import numpy as np

from zerosize.adapter import Unsupported

MARGIN = 4096  # bytes of poison on each side of an empty array


def to_tensor(array: Any, dtype: str) -> Any:
    if dtype == "bfloat16":
        raise Unsupported("the runtime is fed NumPy arrays, and NumPy has no bfloat16")
    if array.size:
        return array.copy()
    # A kernel may be handed this very address. What it reads from there must not depend on what the heap holds.
    return np.ndarray(array.shape, array.dtype, bytearray(b"\x5a" * 2 * MARGIN), MARGIN)


def to_numpy(tensor: Any) -> Any:
    return tensor


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tensor.shape, tensor.dtype.name
