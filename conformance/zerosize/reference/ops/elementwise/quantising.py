"""Rounding to 256 levels, with a scale and a zero point for each channel."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from zerosize.catalogue import XP, Array, Axis, Tensor, op
from zerosize.catalogue.domains import Domain, Draw
from zerosize.reference.book import core
from zerosize.reference.book import formulas as book
from zerosize.reference.checks import one_axis, require_rank
from zerosize.reference.rulebook import require, specified

_HIGHEST = 255


def _by_turns(*values: float) -> Domain:
    def drawn(draw: Draw) -> Any:
        return np.resize(values, math.prod(draw.shape)).reshape(draw.shape)

    return drawn


def _along(per_channel: Array, x: Array, axis: int) -> Array:
    return per_channel.reshape(per_channel.shape + (1,) * (x.ndim - 1 - axis % x.ndim))


def _levels(x: Array, scale: Array, zero_point: Array, axis: int) -> Array:
    return x / _along(scale, x, axis) + _along(zero_point, x, axis)


def _straight_through(xp: XP, cotangents: Mapping[int, Array], **args: Any) -> dict[str, Array]:
    """Frameworks leave the rounding out of the gradient."""
    levels = _levels(**args)
    return {"x": cotangents[0] * ((levels >= 0) & (levels <= _HIGHEST))}


@op(
    "fake_quantize",
    {
        "x": Tensor("N, C"),
        "scale": Tensor("C", domain=_by_turns(1 / 16, 1 / 32), grad=False),
        "zero_point": Tensor("C", "int32", _by_turns(0, 128)),
        "axis": Axis(default=-1),
    },
    rule=book.QUANTISED,
    dtypes=("float32",),
    vjp=_straight_through,
)
def fake_quantize(xp: XP, x: Array, scale: Array, zero_point: Array, axis: int) -> Array:
    channels = x.shape[one_axis(axis, x.ndim)]
    specified(scale.shape == zero_point.shape, "some frameworks take a range for each channel, made from both")
    specified(scale.shape not in ((), (1,)) or scale.shape == (channels,), "ONNX takes one scale for all channels")
    require_rank(scale, 1)
    require(scale.size == channels, core.SHAPES_MATCH)
    is_usable = (scale > 0) & (zero_point >= 0) & (zero_point <= _HIGHEST)
    specified(bool(is_usable.all()), "only some frameworks check the scale and the zero point")
    levels = _levels(x, scale, zero_point, axis)
    specified(not (levels % 1 == 0.5).any(), "frameworks round a half differently")
    kept = xp.minimum(xp.maximum(xp.floor(levels + 0.5), 0), _HIGHEST)
    return (kept - _along(zero_point, x, axis)) * _along(scale, x, axis)
