"""Pooling by the p-norm of each window."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Flag, Shape, Tensor, op
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import (
    STEP,
    Lengths,
    PerAxis,
    allow_refusal,
    mix,
    steps,
)
from zerosize.reference.ops.spatial.patches import with_wider_window
from zerosize.reference.ops.spatial.pooling import sliding_windows
from zerosize.reference.rulebook import specified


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
