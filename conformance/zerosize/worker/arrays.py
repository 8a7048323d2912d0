"""Arrays and shapes as they come from the host and go back to it."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from zerosize import dtypes
from zerosize.protocol.messages import Exported, Input


@cache
def carrier_of(dtype: str) -> Any:
    return np.dtype(dtypes.storage(dtype))


def sent_array(each: Input, payload: bytes) -> Any:
    """The input's values, or those of the tensor that its view is cut from."""
    return np.ndarray(each.view.shape if each.view else each.shape, carrier_of(each.dtype), payload, each.start)


@lru_cache(maxsize=4096)
def exported_as(shape: tuple[int, ...], dtype: str, carrier: Any) -> Exported:
    """For a tensor that has the shape of its array."""
    if carrier.kind not in "biufc":
        raise TypeError(f"to_numpy gave an array of {carrier}")
    return Exported(shape, dtype, shape, carrier.str, math.prod(shape) * carrier.itemsize)


def plain_shape(lengths: Sequence[int | None]) -> tuple[int, ...]:
    """In types that JSON can carry, whatever the `describe` hook gives."""
    return tuple(-1 if length is None else int(length) for length in lengths)
