"""Reductions over the rows that share an id."""

import math
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Size, Tensor, op
from zerosize.catalogue.domains import Draw, below
from zerosize.reference.book import bags, core
from zerosize.reference.book import grouping as book
from zerosize.reference.checks import require_indices, require_rank
from zerosize.reference.rulebook import allow, require, specified


def _ids(draw: Draw) -> Any:
    """In order, and spread over all the segments as far as the rows go."""
    rows, count = math.prod(draw.shape), draw.args["count"]
    segments = (rows + 1) // 2 if count is None else min(max(count, 0), rows)
    return (np.arange(rows) * segments // rows).reshape(draw.shape)


def _with_extremes(xp: XP, result: Array, is_empty: Array, sign: int) -> Array:
    specified(result.dtype.kind == "f", "the lowest integer depends on the dtype's width")
    for dtype in dt.WIDE_FLOATS:  # the reference does not know the width
        allow(book.FINITE_EXTREME, xp.where(is_empty, sign * float(np.finfo(dtype).max), result))
    return xp.where(is_empty, sign * math.inf, result)


@op(
    "segment_reduce",
    {
        "x": Tensor("N, ..."),
        "ids": Tensor("N", dtype="int64", domain=_ids),
        "reduce": Choice("sum", "mean", "max", "min", "prod"),
        "count": Size("S", default=None),
    },
    rule=book.SEGMENTS,
    dtypes=dt.WIDE_FLOATS + dt.INTS,
    example={"x": [3, 2], "ids": [3]},
)
def segment_reduce(xp: XP, x: Array, ids: Array, reduce: str, count: int | None) -> Array:
    specified(ids.ndim == 1, "only some frameworks take ids of another rank")
    require(x.ndim, core.RANK)
    specified(ids.size == x.shape[0] or 1 not in (ids.size, x.shape[0]), "JAX broadcasts one row")
    require(ids.size == x.shape[0], core.SHAPES_MATCH)
    specified(reduce != "mean" or x.dtype.kind == "f", "frameworks differ on the mean of integers")
    is_counted = count is not None
    if count is None:
        specified(bool((ids[1:] >= ids[:-1]).all()), "with no count, some frameworks need the ids in order")
        count = int(ids[-1]) + 1 if ids.size else 0
    specified(is_counted or count >= 0, "some frameworks drop a row whose id names no segment")
    require(count >= 0, core.SIZE_NOT_NEGATIVE)
    specified(bool(((ids >= 0) & (ids < count)).all()), "some frameworks drop a row whose id names no segment")

    result = xp.full((count, *x.shape[1:]), int(reduce == "prod"), dtype=x.dtype)
    is_empty = ~(xp.arange(count)[:, None] == ids).any(axis=1)
    if not result.size:
        return result
    for segment in map(int, xp.flatnonzero(~is_empty)):
        result[segment] = getattr(x[ids == segment], reduce)(axis=0)
    if reduce in ("sum", "prod") or not is_empty.any():
        return result
    specified(is_counted and reduce != "mean", "frameworks put 0 for a segment that the ids skip, or for its mean")
    return _with_extremes(xp, result, is_empty.reshape(-1, *[1] * (x.ndim - 1)), 1 if reduce == "min" else -1)


@op(
    "sparse_segment_reduce",
    {
        "x": Tensor("N, ..."),
        "index": Tensor("E", "int64", below(lambda a: a.x.shape[0])),
        "ids": Tensor("E", "int64", _ids),
        "count": Size("S"),
        "reduce": Choice("sum", "mean"),
    },
    rule=bags.BAGS,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [4, 2], "index": [5], "ids": [5], "count": 3},
)
def sparse_segment_reduce(xp: XP, x: Array, index: Array, ids: Array, count: int, reduce: str) -> Array:
    """Sends the row `index[e]` to the segment `ids[e]`, as along the edges of a graph."""
    require(x.ndim, core.RANK)
    specified(2 not in (index.ndim, ids.ndim), "some frameworks take a column of indices")
    for each in (index, ids):
        require_rank(each, 1)
    require(index.size == ids.size, core.SHAPES_MATCH)
    specified(reduce != "mean" or x.dtype.kind == "f", "frameworks differ on the mean of integers")
    specified(count >= 0, "Paddle takes a negative count for none")
    specified(bool((ids[1:] >= ids[:-1]).all()), "some frameworks need the ids in order")
    specified(bool(((ids >= 0) & (ids < count)).all()), "only some frameworks check the ids")
    require_indices(index, x.shape[0], negative=False)
    if not count and x.shape[0]:
        allow(bags.COUNT_IGNORED, xp.zeros(x.shape))
    result = xp.zeros((count, *x.shape[1:]))
    for segment in map(int, xp.unique(ids)):
        result[segment] = getattr(x[index[ids == segment]], reduce)(axis=0)
    return result
