"""Ops that use each element several times, or not at all."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Shape, Size, Tensor, Tensors, op
from zerosize.catalogue.domains import Draw
from zerosize.reference.book import core
from zerosize.reference.book import shape as book
from zerosize.reference.checks import broadcast_shape, one_axis, require_broadcasts_to, require_rank, require_sizes
from zerosize.reference.rulebook import RAISES, allow, require, specified


def _counts(draw: Draw) -> Any:
    return draw.take(np.array([-1] if draw.out_of_range else [2, 1, 3]))


@op(
    "broadcast_to",
    {"x": Tensor("1, N"), "shape": Shape("..., M, N")},
    rule=core.BROADCAST,
    dtypes=dt.ALL,
    example={"x": [1, 3], "shape": [2, 4, 3]},
)
def broadcast_to(xp: XP, x: Array, shape: tuple[int, ...]) -> Array:
    specified(-1 not in shape, "in torch and Paddle -1 keeps a length")
    require_sizes(shape)
    require_broadcasts_to(x.shape, shape)
    return xp.broadcast_to(x, shape)


@op("broadcast_arrays", {"xs": Tensors()}, rule=core.BROADCAST, dtypes=dt.ALL, example={"xs": [[2, 1], [3]]})
def broadcast_arrays(xp: XP, xs: Sequence[Array]) -> tuple[Array, ...]:
    specified(len(xs), "frameworks differ on whether no tensors can be broadcast")
    shape = broadcast_shape(*(x.shape for x in xs))
    return tuple(xp.broadcast_to(x, shape) for x in xs)


def _taken(xp: XP, x: Array, axis: int, positions: list[int]) -> Array:
    if not x.size or not positions:
        return xp.zeros((*x.shape[:axis], len(positions), *x.shape[axis + 1 :]), dtype=x.dtype)
    return xp.take(x, xp.asarray(positions), axis=axis)


@op("tile", {"x": Tensor(), "repetitions": Shape("R, S")}, rule=book.REPEATED, dtypes=dt.ALL)
def tile(xp: XP, x: Array, repetitions: tuple[int, ...]) -> Array:
    require_sizes(repetitions)
    x = x.reshape((1,) * (len(repetitions) - x.ndim) + x.shape)
    for axis, count in enumerate(repetitions, x.ndim - len(repetitions)):
        x = _taken(xp, x, axis, list(range(x.shape[axis])) * count)
    return x


@op(
    "repeat",
    {
        "x": Tensor("N, ..."),
        "repeats": Size(default=None),
        "counts": Tensor("N", dtype="int64", domain=_counts, grad=False, default=None),
        "axis": Axis(default=None),
    },
    rule=book.REPEATED,
    dtypes=dt.ALL,
    example={"x": [2, 3], "repeats": 2},
)
def repeat(xp: XP, x: Array, repeats: int | None, counts: Array | None, axis: int | None) -> Array:
    """The standard's `repeats` is `repeats` here if it is a number, and `counts` if it is a tensor."""
    specified((repeats is None) != (counts is None), "a call has either repeats or counts")
    x, axis = (x.reshape(x.size), 0) if axis is None else (x, one_axis(axis, x.ndim))
    if counts is not None:
        require_rank(counts, 0, 1)
        require(counts.size in (1, x.shape[axis]), book.REPEATED)
        specified(x.shape[axis] or bool((counts >= 0).all()), "a count that applies to no element need not be read")
        require(bool((counts >= 0).all()), book.COUNTS_NOT_NEGATIVE)
        times = xp.broadcast_to(counts, (x.shape[axis],)).tolist()
    else:
        require_sizes([repeats or 0])
        if repeats == 0:
            allow(book.POSITIVE_REPEATS_ONLY, RAISES)
        times = [repeats] * x.shape[axis]
    return _taken(xp, x, axis, [position for position, count in enumerate(times) for _ in range(count)])
