"""The discrete cosine transform of type II, and its inverse."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Choice, Size, Tensor, op
from zerosize.reference.book import fft as book
from zerosize.reference.book.core import SIZE_NOT_NEGATIVE
from zerosize.reference.checks import one_axis
from zerosize.reference.rulebook import allow, cite, require


def _matrix(xp: XP, points: int, norm: str, inverse: bool) -> Array:
    """As [input, output]."""
    waves = xp.cos(math.pi * (xp.arange(points)[:, None] + 0.5) * xp.arange(points) / points)
    squared_lengths = xp.where(xp.arange(points) == 0, points, points / 2)
    if norm == "ortho":
        waves = waves / xp.sqrt(squared_lengths)
    else:
        waves = waves / (2 * squared_lengths) if inverse else 2 * waves
    return waves.T if inverse else waves


def _declare(name: str, inverse: bool) -> None:
    args = {"x": Tensor("B, N"), "n": Size(default=None), "axis": Axis(default=-1), "norm": Choice("backward", "ortho")}

    @op(name, args, rule=book.TRANSFORM_SHAPE, dtypes=dt.WIDE_FLOATS, tolerance=4)
    def transform(xp: XP, x: Array, n: int | None, axis: int, norm: str) -> Array:
        axis = one_axis(axis, x.ndim)
        points = x.shape[axis] if n is None else n
        require(points >= 0, SIZE_NOT_NEGATIVE)
        signals = xp.moveaxis(x, axis, -1)[..., :points]
        if not points:
            allow(book.EMPTY_SPECTRUM, xp.moveaxis(signals, -1, axis))
        require(points, book.NO_POINTS)
        result = xp.moveaxis(signals @ _matrix(xp, points, norm, inverse)[: signals.shape[-1]], -1, axis)
        if result.size and not x.size:
            cite(book.PADDED_SIGNAL)
        return result


_declare("fft.dct", inverse=False)
_declare("fft.idct", inverse=True)
