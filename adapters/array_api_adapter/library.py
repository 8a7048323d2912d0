"""Arrays in and out of the chosen library, by the standard's own means. The bindings see this module's names."""

import importlib
import operator  # noqa: F401 (the bindings use it)
import re
import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from shared_helpers import assigned  # noqa: F401
from zerosize.adapter import Unsupported

# `load` sets these from the backend's options, and `open_library` the next two.
MODULE = ""
DEVICE_NAME = ""
xp: Any = None
ON_DEVICE: dict[str, Any] = {}

DTYPES = "bool float32 float64 int64 int32 complex64 complex128 float16 int8 int16 uint8 uint16 uint32 uint64"
DLPACK_CPU = 1


def device_name(device: Any) -> str:
    """A word that fits in a backend's name: device1 for Device('device1'), and cuda0 for cuda:0."""
    quoted = re.search("'(.+)'", str(device))
    return re.sub(r"\W", "", quoted[1] if quoted else str(device)).lower()


def device_keywords(name: str) -> dict[str, Any]:
    if not name:
        return {}
    if not hasattr(xp, "__array_namespace_info__"):
        raise ValueError(f"{MODULE} cannot list its devices: it has no __array_namespace_info__")
    devices = {device_name(device): device for device in xp.__array_namespace_info__().devices()}
    if name not in devices:
        raise ValueError(f"{MODULE} has no device {name} here; it has {', '.join(devices)}")
    return {"device": devices[name]}


def open_library() -> None:
    global xp, ON_DEVICE
    xp = importlib.import_module(MODULE)
    if not hasattr(xp, "asarray"):
        raise ValueError(f"{MODULE} is not an Array API namespace: it has no asarray")
    ON_DEVICE = device_keywords(DEVICE_NAME)


def default_device() -> str:
    return device_name(getattr(xp.asarray(0), "device", "default"))


def is_on_cpu() -> bool:
    return bool(xp.asarray(0, **ON_DEVICE).__dlpack_device__()[0] == DLPACK_CPU)


def version() -> str:
    package = sys.modules[MODULE.partition(".")[0]]
    return str(getattr(xp, "__version__", getattr(package, "__version__", "unknown")))


def native(dtype: str) -> Any:
    if dtype == "bfloat16" or not hasattr(xp, dtype):
        raise Unsupported(f"{dtype} is not among the standard dtypes of {MODULE}")
    return getattr(xp, dtype)


def to_tensor(array: Any, dtype: str) -> Any:
    return xp.asarray(array.copy(), dtype=native(dtype), **ON_DEVICE)


def to_numpy(tensor: Any) -> Any:
    tensor = xp.asarray(tensor)  # NumPy gives scalars, which have no DLPack
    if tensor.__dlpack_device__()[0] == DLPACK_CPU:
        return np.from_dlpack(tensor)
    return np.from_dlpack(tensor, device="cpu")


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    """The standard's dtypes have no names, and can only be compared."""
    names = (name for name in DTYPES.split() if hasattr(xp, name) and tensor.dtype == getattr(xp, name))
    return tuple(tensor.shape), next(names, str(tensor.dtype))


def empty(size: int) -> Any:
    return xp.empty(size // 4, dtype=xp.float32, **ON_DEVICE)


def synchronise(tensors: Sequence[Any]) -> None:
    """The standard has no way to wait. Reading one more kernel's result does, which reading an empty array may not."""
    to_numpy(xp.asarray([1.0], **ON_DEVICE) + 1)
