"""Ops that cut an axis into pieces or windows."""

import itertools
from collections.abc import Iterable
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Ints, Size, Tensor, op
from zerosize.reference.book import shape as book
from zerosize.reference.checks import integer, integers, one_axis, require_sizes
from zerosize.reference.ops.shape.base import along, existing_axis
from zerosize.reference.rulebook import RAISES, allow, require, specified

Pieces = tuple[Array, ...]


def _of_sizes(x: Array, axis: int, sizes: Iterable[int]) -> Pieces:
    return tuple(along(x, axis, *ends) for ends in itertools.pairwise([0, *itertools.accumulate(sizes)]))


def _of_one_size(x: Array, axis: int, size: int) -> Pieces:
    return tuple(along(x, axis, start, start + size) for start in range(0, x.shape[axis], size))


@op(
    "split",
    {"x": Tensor(), "sizes": Ints(samples=(0, 1, 2, (0,), (0, 0), (0, 2), (1, 0, 2))), "axis": Axis(default=0)},
    rule=book.PIECES,
    dtypes=dt.ALL,
    example={"x": [3, 2], "sizes": [1, 2]},
)
def split(xp: XP, x: Array, sizes: Any, axis: int) -> Pieces:
    """`sizes` is the size of every piece, or a list with that of each."""
    axis = existing_axis(x, axis)
    if isinstance(sizes, int):
        require_sizes([sizes])
        if not x.shape[axis]:
            allow(*((book.NO_PIECES, ()) if sizes else (book.POSITIVE_SIZE_ONLY, RAISES)))
            return (x,)
        require(sizes, book.PIECES)
        return _of_one_size(x, axis, sizes)
    specified(integers(sizes) and -1 not in sizes, "frameworks differ on no sizes, and on whether -1 is inferred")
    require_sizes(sizes)
    require(sum(sizes) == x.shape[axis], book.PIECES)
    return _of_sizes(x, axis, sizes)


@op(
    "chunk",
    {"x": Tensor(), "chunks": Size(), "axis": Axis(default=0)},
    rule=book.PIECES,
    dtypes=dt.ALL,
    example={"x": [4, 3], "chunks": 2},
)
def chunk(xp: XP, x: Array, chunks: int, axis: int) -> Pieces:
    axis = existing_axis(x, axis)
    require(chunks > 0, book.PIECES)
    size, rest = divmod(x.shape[axis], chunks)
    if not rest:
        return _of_sizes(x, axis, [size] * chunks)
    allow(book.EVEN_CHUNKS_ONLY, RAISES)
    return _of_one_size(x, axis, size + 1)


@op(
    "tensor_split",
    {"x": Tensor(), "sections": Ints(samples=(1, 2, 5, (0,), (1, 1), (1, 9))), "axis": Axis(default=0)},
    rule=book.PIECES,
    dtypes=dt.ALL,
    example={"x": [5, 2], "sections": 2},
)
def tensor_split(xp: XP, x: Array, sections: Any, axis: int) -> Pieces:
    """`sections` is the number of pieces, or a list of the positions between them."""
    axis = existing_axis(x, axis)
    if isinstance(sections, tuple):
        if any(end < start for start, end in itertools.pairwise([0, *integers(sections), x.shape[axis]])):
            allow(book.ORDERED_POSITIONS_ONLY, RAISES)
        return tuple(along(x, axis, *ends) for ends in itertools.pairwise([None, *integers(sections), None]))
    require(sections > 0, book.PIECES)
    size, longer = divmod(x.shape[axis], sections)
    return _of_sizes(x, axis, [size + (n < longer) for n in range(sections)])


@op("unstack", {"x": Tensor(), "axis": Axis(default=0)}, rule=book.REARRANGED, dtypes=dt.ALL)
def unstack(xp: XP, x: Array, axis: int) -> Pieces:
    axis = existing_axis(x, axis)
    return tuple(x[(slice(None),) * axis + (n,)] for n in range(x.shape[axis]))


@op(
    "narrow",
    {"x": Tensor(), "axis": Axis(), "start": Ints(samples=(0, 1, 2, -1)), "length": Size()},
    rule=book.WINDOW,
    dtypes=dt.ALL,
    example={"x": [3, 4], "axis": 1, "start": 1, "length": 2},
)
def narrow(xp: XP, x: Array, axis: int, start: Any, length: int) -> Array:
    axis = existing_axis(x, axis)
    require_sizes([length])
    start = integer(start) + (x.shape[axis] if start < 0 else 0)
    require(0 <= start <= x.shape[axis] - length, book.WINDOW)
    return along(x, axis, start, start + length)


@op(
    "unfold",
    {"x": Tensor(), "axis": Axis(), "size": Size(), "step": Ints(samples=(1, 2, 3))},
    rule=book.WINDOW,
    dtypes=dt.ALL,
    example={"x": [2, 5], "axis": 1, "size": 2, "step": 2},
)
def unfold(xp: XP, x: Array, axis: int, size: int, step: Any) -> Array:
    axis = one_axis(axis, x.ndim)
    require_sizes([size])
    require(integer(step) > 0 and size <= x.shape[axis], book.WINDOW)
    windows = [along(x, axis, start, start + size) for start in range(0, x.shape[axis] - size + 1, step)]
    return xp.stack([xp.moveaxis(window, axis, -1) for window in windows], axis=axis)
