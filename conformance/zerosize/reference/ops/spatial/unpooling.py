"""The inverse of max pooling."""

import math
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Shape, Tensor, op
from zerosize.catalogue.domains import Draw
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import (
    RANKS,
    Lengths,
    allow_refusal,
    of_rank,
    spatial_dims,
)
from zerosize.reference.rulebook import require, specified


def _in_own_window(draw: Draw) -> Any:
    """For each element, the flat position in its plane of a pixel of its window."""
    kernel = draw.args["kernel_size"]
    if not 0 < len(kernel) <= len(draw.shape) or min(kernel) < 1:
        return np.zeros(draw.shape, "int64")
    windows = np.indices(draw.shape)[-len(kernel) :]
    within = np.unravel_index(draw.take(np.arange(math.prod(kernel))), kernel)
    pixels = [window * size + place for window, size, place in zip(windows, kernel, within, strict=True)]
    return np.ravel_multi_index(pixels, tuple(np.multiply(draw.shape[-len(kernel) :], kernel)))


def _max_unpool(rank: int, xp: XP, x: Array, index: Array, kernel_size: Lengths) -> Array:
    """The windows lie side by side."""
    require_rank(x, rank + 1, rank + 2)
    require(index.shape == x.shape, core.SHAPES_MATCH)
    specified(len(kernel_size) == rank and min(kernel_size) >= 1, "only some frameworks check the window")
    planes, windows = x.shape[:-rank], x.shape[-rank:]
    image = tuple(count * size for count, size in zip(windows, kernel_size, strict=True))
    as_column = (*planes, math.prod(windows), 1)
    lands = index.reshape(as_column) == xp.arange(math.prod(image))
    specified(int(lands.sum()) == x.size and not (lands.sum(axis=-2) > 1).any(), "the indices are not max pooling's")
    allow_refusal([planes[-1]], image)
    return (x.reshape(as_column) * lands).sum(axis=-2).reshape((*planes, *image))


for _rank in RANKS:
    _dims, _small = f"N, C, {spatial_dims(_rank)}", [2, 2, *[1, 2, 3][-_rank:]]
    op(
        f"max_unpool{_rank}d",
        {
            "x": Tensor(_dims),
            "index": Tensor(_dims, dtype="int64", domain=_in_own_window),
            "kernel_size": Shape(spatial_dims(_rank, "K")),
        },
        rule=book.EMPTY_BATCH,
        dtypes=dt.WIDE_FLOATS,
        example={"x": _small, "index": _small, "kernel_size": [2] * _rank},
    )(of_rank(_max_unpool, _rank))
