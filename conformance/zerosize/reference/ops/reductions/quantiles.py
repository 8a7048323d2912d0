"""Medians and quantiles."""

from typing import Any

from zerosize.catalogue import XP, Array, Axes, Choice, Kind, Tensor, op
from zerosize.catalogue.domains import between
from zerosize.reference.book import reductions as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.reductions.base import REDUCTION, WITH_NAN, reduce
from zerosize.reference.rulebook import RAISES, allow, require

QUANTILE: dict[str, Kind] = {
    "x": Tensor(),
    "q": Tensor("Q", domain=between(0, 1), grad=False),
    "axis": REDUCTION["axis"],
    "keepdims": REDUCTION["keepdims"],
    "interpolation": Choice("linear", "lower", "higher", "nearest", "midpoint"),
}


def quantiles(xp: XP, rows: Array, q: Array, interpolation: str, skip_nan: bool) -> Array:
    """Of the last axis, in the shape of `q` followed by that of the other axes."""
    shape = q.shape + rows.shape[:-1]
    if q.size == 0:
        allow(book.NO_LEVELS_REFUSED, RAISES)
    if rows.shape[-1] == 0:
        allow(book.QUANTILE_REFUSED, RAISES)
    if rows.size == 0 or q.size == 0:
        return xp.full(shape, xp.nan, dtype=(1.0 * rows).dtype)
    ordered = xp.sort(1.0 * rows, axis=-1)  # NaN goes last
    count = (~xp.isnan(rows)).sum(axis=-1, keepdims=True)
    place = q.reshape(-1) * xp.maximum(count - 1, 0)
    low, high, near = (
        xp.take_along_axis(ordered, rounded.astype("int64"), axis=-1)
        for rounded in (xp.floor(place), xp.ceil(place), xp.rint(place))
    )
    linear = low + (high - low) * (place - xp.floor(place))
    found = {"linear": linear, "lower": low, "higher": high, "nearest": near, "midpoint": (low + high) / 2}
    result = xp.where(skip_nan | (count == rows.shape[-1]), found[interpolation], xp.nan)
    return xp.moveaxis(result, -1, 0).reshape(shape)


def declare(prefix: str, skip_nan: bool, example: dict[str, Any]) -> None:
    @op(f"{prefix}median", REDUCTION, rule=book.REDUCED_SHAPE, example=example)
    def median(xp: XP, x: Array, axis: Axes, keepdims: bool) -> Array:
        def fold(rows: Array) -> Array:
            half = xp.asarray(0.5)
            if rows.size and bool(((~xp.isnan(rows)).sum(axis=-1) % 2 == 0).any()):
                allow(book.LOWER_MEDIAN, quantiles(xp, rows, half, "lower", skip_nan).astype(x.dtype))
            return quantiles(xp, rows, half, "midpoint", skip_nan)

        return reduce(x, axis, keepdims, fold)

    @op(f"{prefix}quantile", QUANTILE, rule=book.REDUCED_SHAPE, example=example, tolerance=4)
    def quantile(xp: XP, x: Array, q: Array, axis: Axes, keepdims: bool, interpolation: str) -> Array:
        require_rank(q, 0, 1)
        require(bool(((q >= 0) & (q <= 1)).all()), book.QUANTILE_LEVELS)
        return reduce(x, axis, keepdims, lambda rows: quantiles(xp, rows, q, interpolation, skip_nan))


declare("", skip_nan=False, example={"x": [3, 3]})
declare("nan", skip_nan=True, example={"x": WITH_NAN})
