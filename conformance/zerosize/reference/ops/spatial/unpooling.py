"""Pooling by a norm, and the inverse of max pooling."""

import math
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Flag, Shape, Tensor, op
from zerosize.catalogue.domains import Draw
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import (
    RANKS,
    STEP,
    Lengths,
    PerAxis,
    allow_refusal,
    mix,
    of_rank,
    spatial_dims,
    steps,
)
from zerosize.reference.ops.spatial.patches import with_wider_window
from zerosize.reference.ops.spatial.pooling import sliding_windows
from zerosize.reference.rulebook import require, specified


@op(
    "lp_pool2d",
    {"x": Tensor("N, C, H, W"), "kernel_size": Shape("KH, KW"), "stride": STEP, "p": Choice(2, 4), "ceil_mode": Flag()},
    rule=book.EMPTY_BATCH,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [2, 2, 4, 4], "kernel_size": [2, 2]},
    near=with_wider_window,
)
def lp_pool2d(xp: XP, x: Array, kernel_size: Lengths, stride: PerAxis, p: int, ceil_mode: bool) -> Array:
    require_rank(x, 3, 4)
    masks = [mask for mask, _ in sliding_windows(xp, x.shape[-2:], steps(kernel_size, 2), stride, 0, ceil_mode)]
    result = mix(xp, x**p, [mask * 1.0 for mask in masks]) ** (1 / p)
    is_whole = all(bool((mask.sum(axis=1) == size).all()) for mask, size in zip(masks, kernel_size, strict=True))
    specified(is_whole, "frameworks differ on a window that overhangs the input")
    allow_refusal([x.shape[-3]], x.shape[-2:] + result.shape[-2:])
    return result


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
