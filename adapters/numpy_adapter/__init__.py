"""NumPy. It takes no options."""

from typing import Any

import numpy as xp

from shared_hooks import into, with_numbers
from zerosize.adapter import Adapter, Unsupported, bind

from .conventions import CONVENTIONS
from .idiom import NumPy
from .objects import OBJECTS
from .ops import OPS
from .ops.helpers import assigned, pad_widths, updated  # noqa: F401 (the bindings use them)
from .public import PUBLIC
from .small_blocks import dirty_small_blocks

_WRITTEN_FOR = "2.4."


def to_tensor(array: Any, dtype: str) -> Any:
    if dtype == "bfloat16":
        raise Unsupported("NumPy has no bfloat16")
    return array.copy()


def to_numpy(tensor: Any) -> Any:
    return xp.asarray(tensor)  # some functions give a Python number


def describe(tensor: Any) -> tuple[tuple[int, ...], str]:
    array = to_numpy(tensor)
    return array.shape, array.dtype.name


def empty(size: int) -> Any:
    return xp.empty(size, "uint8")


def load(options: list[str]) -> Adapter:
    if options not in ([], ["cpu"]):
        raise ValueError(f"unknown option {'+'.join(options)}; NumPy runs only on the cpu")
    return Adapter(
        version=xp.__version__,
        ops=bind(OPS, globals(), strict=xp.__version__.startswith(_WRITTEN_FOR)),
        to_tensor=to_tensor,
        to_numpy=to_numpy,
        describe=describe,
        lazy=False,
        objects=OBJECTS,
        public=PUBLIC,
        poison=dirty_small_blocks,
        hooks={"into": into, "with_numbers": with_numbers},
        idiom=NumPy(),
        empty=empty,
        conventions=CONVENTIONS,
        fork_safe=True,
        strided=True,
    )
