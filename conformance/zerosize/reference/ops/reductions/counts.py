"""Counting samples into bins."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Ints, Scalar, Size, Tensor, op
from zerosize.catalogue.domains import between, positive
from zerosize.reference.book import core
from zerosize.reference.book import reductions as book
from zerosize.reference.checks import integer, require_rank
from zerosize.reference.ops.reductions.base import real
from zerosize.reference.rulebook import Invalid, allow, require, specified


def tally(xp: XP, bins: Array, count: int, weights: Array | None) -> Array:
    hits = xp.arange(count)[:, None] == bins.reshape(-1)
    return (hits if weights is None else hits * weights.reshape(-1)).sum(axis=-1)


@op(
    "bincount",
    {
        "x": Tensor("N", domain=between(0, 3)),
        "weights": Tensor("N", dtype="float32", grad=False, default=None),
        "minlength": Ints(default=0, samples=(0, 1, 5)),
    },
    rule=book.EMPTY_BINS,
    dtypes=dt.INTS,
    returns=lambda dtype, args: ("int64" if args["weights"] is None else "float32",),
)
def bincount(xp: XP, x: Array, weights: Array | None, minlength: int) -> Array:
    require_rank(x, 1)
    require(integer(minlength) >= 0, core.SIZE_NOT_NEGATIVE)
    if weights is not None and weights.shape == (0,) and x.size:
        allow(book.UNIT_WEIGHTS, bincount(xp, x, xp.ones(x.shape), minlength))
        raise Invalid(book.NO_WEIGHTS)
    require(weights is None or weights.shape == x.shape, core.SHAPES_MATCH)
    require(bool((x >= 0).all()), book.COUNTS_NOT_NEGATIVE)
    return tally(xp, x, max(minlength, int(x.max()) + 1 if x.size else 0), weights)


@op(
    "histogram",
    {
        "x": Tensor(grad=False),
        "bins": Size(),
        "low": Scalar(default=None, samples=(-2, -1)),
        "high": Scalar(default=None, samples=(1, 2)),
        "weights": Tensor(domain=positive, grad=False, default=None),
        "density": Flag(),
    },
    rule=book.EMPTY_BINS,
    grad_outputs=(),
)
def histogram(
    xp: XP, x: Array, bins: int, low: float | None, high: float | None, weights: Array | None, density: bool
) -> Array:
    """The counts in equal bins from `low` to `high`, by default the extremes of `x`. The edges are not returned."""
    require(bins >= 1, book.SOME_BINS)
    require(weights is None or weights.shape == x.shape, core.SHAPES_MATCH)
    if low is None or high is None:
        specified(low is high, "a range has two ends")
        low, high = (float(x.min()), float(x.max())) if x.size else (0, 1)
    require(not real(low) > real(high), book.SOME_BINS)
    specified(0 < high - low < math.inf, "frameworks widen a range of no width differently")
    width = (high - low) / bins
    counts = tally(xp, xp.where(x == high, bins - 1, xp.floor((x - low) / width)), bins, weights).astype("float64")
    if density:
        return counts / (counts.sum() * width)
    return counts.astype("int64") if weights is None else counts
