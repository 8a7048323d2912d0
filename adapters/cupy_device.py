"""The GPU under CuPy, for the `cupy` backend and for `reference:cuda`."""

from collections.abc import Sequence
from typing import Any

import cupy

DEVICE = 0


def open_device(number: int) -> str:
    """Gives the GPU's name. Raises ValueError if there is none, or if CuPy cannot compile a kernel for it."""
    global DEVICE
    DEVICE = number
    try:
        name = cupy.cuda.runtime.getDeviceProperties(number)["name"].decode()
    except RuntimeError as error:
        raise ValueError(f"CuPy finds no usable GPU at cuda{number}: {error}") from None
    try:
        use_device()
        (cupy.arange(2) + 1).get()
    except Exception as error:  # the class differs with what is missing
        reason = " ".join(str(error).split())[:300]
        advice = "without a CUDA toolkit, install CuPy with its extra, as in cupy-cuda13x[ctk]"
        raise ValueError(f"CuPy cannot run a kernel on {name}: {reason}; {advice}") from None
    return str(name)


def use_device() -> None:
    cupy.cuda.runtime.setDevice(DEVICE)
    cupy.cuda.set_allocator(poisoned_block)


def poisoned_block(size: int) -> Any:
    block = cupy.get_default_memory_pool().malloc(size)
    block.memset(0x5A, size)
    return block


def empty(size: int) -> Any:
    return cupy.empty(size, "uint8")


def synchronise(tensors: Sequence[Any]) -> None:
    cupy.cuda.runtime.deviceSynchronize()
