"""Ops whose indices are, or become, a coordinate on each of several axes."""

import math
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Shape, Tensor, op
from zerosize.catalogue.domains import Draw, anything, below
from zerosize.reference.book import core
from zerosize.reference.book import indexing as book
from zerosize.reference.rulebook import require, specified

Lengths = tuple[int, ...]


@op(
    "unravel_index",
    {"index": Tensor("K", domain=below(lambda a: math.prod(a.shape))), "shape": Shape("A, B")},
    rule=book.GATHERED_SHAPE,
    dtypes=dt.INTS,
)
def unravel_index(xp: XP, index: Array, shape: Lengths) -> tuple[Array, ...]:
    specified(shape and min(shape) >= 0, "frameworks differ on a shape with no axes, or a negative length")
    specified(bool(((index >= 0) & (index < math.prod(shape))).all()), "torch wraps a stray index, and JAX clips it")
    return tuple(index // max(math.prod(shape[axis + 1 :]), 1) % max(shape[axis], 1) for axis in range(len(shape)))


def _points(draw: Draw) -> Any:
    """Rows of coordinates on the first axes of the tensor that is read or made."""
    shape = draw.args["x"].shape if "x" in draw.args else draw.args["shape"]
    count = draw.shape[-1] if draw.shape else 1
    lengths = np.maximum([*shape, *[1] * count][:count], 0)
    points = lengths + np.zeros(draw.shape, "int64") if draw.out_of_range else abs(anything(draw)) % lengths.clip(1)
    return points.reshape(draw.shape)


@op(
    "scatter_nd",
    {"index": Tensor("K, 1", dtype="int64", domain=_points), "updates": Tensor("K, B"), "shape": Shape("A, B")},
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.WIDE_FLOATS + dt.INTS,
)
def scatter_nd(xp: XP, index: Array, updates: Array, shape: Lengths) -> Array:
    """Adds the updates to zeros."""
    specified(index.ndim >= 2 and shape, "frameworks differ on a lone row of coordinates, and on a 0-D result")
    require(min(shape) >= 0, core.SIZE_NOT_NEGATIVE)
    depth = index.shape[-1]
    specified(depth, "frameworks differ on rows with no coordinates")
    require(depth <= len(shape), core.RANK)
    require(updates.shape == index.shape[:-1] + shape[depth:], core.SHAPES_MATCH)
    specified(bool((index >= 0).all()), "only Paddle counts a negative index from the end")
    require(bool((index < xp.asarray(shape[:depth])).all()), core.INDEX_IN_RANGE)
    result = xp.zeros(shape, dtype=updates.dtype)
    for row in np.ndindex(index.shape[:-1]):
        result[tuple(map(int, index[row]))] += updates[row]
    return result


@op(
    "gather_nd",
    {"x": Tensor("A, B"), "index": Tensor("K, 1", dtype="int64", domain=_points)},
    rule=book.GATHERED_SHAPE,
    dtypes=dt.WIDE_FLOATS + dt.INTS,
)
def gather_nd(xp: XP, x: Array, index: Array) -> Array:
    specified(x.ndim and index.ndim, "frameworks differ on 0-D operands")
    depth = index.shape[-1]
    specified(depth, "ONNX takes no rows with no coordinates")
    require(depth <= x.ndim, core.RANK)
    specified(bool((index >= 0).all()), "only some frameworks count a negative index from the end")
    require(bool((index < xp.asarray(x.shape[:depth])).all()), core.INDEX_IN_RANGE)
    result = xp.zeros(index.shape[:-1] + x.shape[depth:], dtype=x.dtype)
    for row in np.ndindex(index.shape[:-1]):
        result[row] = x[tuple(map(int, index[row]))]
    return result
