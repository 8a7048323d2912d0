"""Padding, with torch's order of widths: before and after the last axis, then the one before it."""

from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Ints, Scalar, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import shape as book
from zerosize.reference.checks import integers
from zerosize.reference.ops.creation.filling import filled
from zerosize.reference.ops.shape.base import along
from zerosize.reference.rulebook import RAISES, Invalid, allow, require, specified

Widths = list[tuple[int, int]]
_NUMPY_MODES = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}


def _padded_shape(x: Array, widths: Widths) -> tuple[int, ...]:
    return tuple(length + sum(pair) for length, pair in zip(x.shape, widths, strict=True))


def _with_constant(xp: XP, x: Array, widths: Widths, value: complex) -> Array:
    for axis, (before, after) in enumerate(widths):
        if min(before, after) < 0:
            start, stop = max(-before, 0), x.shape[axis] + min(after, 0)
            require(x.shape[axis] + before + after >= 0, core.SIZE_NOT_NEGATIVE)
            specified(start <= stop, "frameworks differ on whether padding can be cropped")
            allow(book.NO_CROPPING, RAISES)
            x = along(x, axis, start, stop)
    widths = [(max(before, 0), max(after, 0)) for before, after in widths]
    result = filled(xp, _padded_shape(x, widths), value, x.dtype.name)
    result[tuple(slice(before, before + length) for length, (before, _) in zip(x.shape, widths, strict=True))] = x
    return result


def _with_own_elements(xp: XP, x: Array, widths: Widths, mode: str, padded_axes: int) -> Array:
    reaches = [(length, max(pair)) for length, pair in zip(x.shape, widths, strict=True) if max(pair)]
    if any(length == 0 for length, _ in reaches):
        if mode == "replicate":
            allow(book.EDGE_OF_ZEROS, xp.zeros(_padded_shape(x, widths), dtype=x.dtype))
        raise Invalid(book.NO_EDGE)
    if mode != "replicate":
        once = all(reach <= length - (mode == "reflect") for length, reach in reaches)
        specified(once, "frameworks differ on whether an axis can be reflected or wrapped more than once")
    if x.size:
        return xp.pad(x, widths, mode=_NUMPY_MODES[mode]) if reaches else x
    if mode != "circular" and 0 in x.shape[-padded_axes - 1 :]:
        allow(book.EMPTY_BATCH_ONLY, RAISES)
    return xp.zeros(_padded_shape(x, widths), dtype=x.dtype)


@op(
    "pad",
    {
        "x": Tensor("N, C, H, W"),
        "pad": Ints(samples=((0, 0), (1, 2), (1, 1, 1, 1), (0, 1, 1, 0), (0, 0, 0, 0))),
        "mode": Choice("constant", *_NUMPY_MODES),
        "value": Scalar(default=0, samples=(0, 1, -3)),
    },
    rule=book.PADDED,
    dtypes=dt.ALL,
    example={"x": [2, 2, 3, 4], "pad": [1, 2, 1, 0]},
)
def pad(xp: XP, x: Array, pad: Any, mode: str, value: complex) -> Array:
    require(len(integers(pad)) % 2 == 0 and len(pad) <= 2 * x.ndim, book.AXES_PAIRED)
    widths = [(0, 0)] * (x.ndim - len(pad) // 2) + list(zip(pad[::2], pad[1::2], strict=True))[::-1]
    if mode == "constant":
        return _with_constant(xp, x, widths, value)
    specified(value == 0 and min(pad, default=0) >= 0, "frameworks agree on a value and on cropping only for constant")
    return _with_own_elements(xp, x, widths, mode, len(pad) // 2)
