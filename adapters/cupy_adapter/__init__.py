"""CuPy, on NumPy's table of calls. An option names the GPU: `cupy:cuda1`."""

import inspect
from typing import Any

import cupy as xp
from cupyx.scipy import special  # noqa: F401 (the bindings use it)

from cupy_device import empty, open_device, synchronise, use_device
from numpy_adapter.conventions import CONVENTIONS
from numpy_adapter.ops import OPS
from numpy_adapter.ops.helpers import assigned, pad_widths, updated  # noqa: F401 (the bindings use them)
from zerosize.adapter import Adapter, Bound, Device, Unsupported, bind, read_options

from .differences import DESCENDING_SORTS, NUMPY_ONLY, OWN_OPS
from .objects import OBJECTS


def to_tensor(array: Any, dtype: str) -> Any:
    if dtype == "bfloat16":
        raise Unsupported("bfloat16 is not run on CuPy")
    return xp.array(array)


def to_numpy(tensor: Any) -> Any:
    return tensor.get()


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    return tensor.shape, tensor.dtype.name


def bound_ops() -> Bound:
    table = {op: entry for op, entry in OPS.items() if op not in NUMPY_ONLY} | dict(OWN_OPS)
    if "descending" in inspect.signature(xp.sort).parameters:  # from CuPy 14.3
        table |= DESCENDING_SORTS
    return bind(table, globals(), strict=False)  # the table is NumPy's, and CuPy lacks a few of its functions


def load(options: list[str]) -> Adapter:
    device = read_options(options)[1] or Device("cuda")
    if device.kind != "cuda":
        raise ValueError(f"unknown option {device}; CuPy takes one device, such as cuda or cuda1")
    return Adapter(
        version=xp.__version__,
        device=open_device(device.number or 0),
        ops=bound_ops(),
        to_tensor=to_tensor,
        to_numpy=to_numpy,
        describe=describe,
        lazy=False,
        objects=OBJECTS,
        setup=use_device,
        empty=empty,
        conventions=CONVENTIONS,
        synchronise=synchronise,
        strided=True,
        timeout=120.0,  # a kernel is compiled on its first call
    )
