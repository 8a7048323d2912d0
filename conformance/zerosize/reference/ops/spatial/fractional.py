"""Fractional max pooling. The draw that places the windows is an argument, so the result is not random."""

import math
from collections.abc import Mapping
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Scalar, Shape, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import Lengths, PerAxis, allow_refusal, of_rank, per_axis, spatial_dims
from zerosize.reference.ops.spatial.pooling import Windows, maximum, maximum_vjp
from zerosize.reference.rulebook import require, specified


def _starts(length: int, size: int, count: int, draw: float) -> list[int]:
    if not length or not count:
        return [0] * count
    specified(count > 1, "frameworks place a single window differently")
    specified(count + size - 1 < length, "only some frameworks take a window at every place, or two at one")
    step = (length - size) / (count - 1)
    return [math.floor((place + draw) * step) - math.floor(draw * step) for place in range(count - 1)] + [length - size]


def _windows(xp: XP, lengths: Lengths, output_size: Lengths, kernel_size: PerAxis, draw: float) -> Windows:
    counts, sizes = per_axis(output_size, len(lengths)), per_axis(kernel_size, len(lengths))
    specified(min(sizes) > 0, "Paddle takes a kernel size of 0 for none")
    specified(0 < draw < 1, "only some frameworks check the draw")
    require(min(counts) >= 0, core.SIZE_NOT_NEGATIVE)
    windows = []
    for length, size, count in zip(lengths, sizes, counts, strict=True):
        within = xp.arange(length) - xp.asarray(_starts(length, size, count, draw), dtype="int64")[:, None]
        mask = (within >= 0) & (within < size)
        windows.append((mask, mask.sum(axis=1)))
    return windows


def fractional_max_pool(rank: int, xp: XP, x: Array, **options: Any) -> Array:
    require_rank(x, rank + 1, rank + 2)
    result = maximum(xp, x, _windows(xp, x.shape[-rank:], **options))
    allow_refusal([x.shape[-rank - 1]], x.shape[-rank:] + result.shape[-rank:])
    return result


def _vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, output_size: Lengths, **options: Any) -> dict[str, Array]:
    return maximum_vjp(xp, cotangents[0], x, _windows(xp, x.shape[-len(output_size) :], output_size, **options))


for _rank in (2, 3):
    op(
        f"fractional_max_pool{_rank}d",
        {
            "x": Tensor(f"N, C, {spatial_dims(_rank)}"),
            "output_size": Shape(spatial_dims(_rank, "O")),
            "kernel_size": Ints((1, 2), default=2),
            "draw": Scalar((0.3125, 0.8125), default=0.3125),  # no window then starts within rounding of a whole step
        },
        rule=book.EMPTY_BATCH,
        dtypes=dt.WIDE_FLOATS,
        example={"x": [2, 2, *[4] * (_rank - 1), 7], "output_size": [*[2] * (_rank - 1), 4]},
        vjp=_vjp,
    )(of_rank(fractional_max_pool, _rank))
