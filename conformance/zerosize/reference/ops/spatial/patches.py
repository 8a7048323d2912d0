"""Between an image and the columns that hold its patches: im2col, and col2im, which is its transpose."""

import math
from collections.abc import Mapping
from typing import Any

from zerosize.catalogue import XP, Array, Shape, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import (
    PADDING,
    STEP,
    Lengths,
    PerAxis,
    allow_refusal,
    longer_where_empty,
    margins,
    per_axis,
    steps,
    window_count,
)
from zerosize.reference.rulebook import require, specified

_WINDOW = {"kernel_size": Shape("KH, KW"), "stride": STEP, "padding": PADDING, "dilation": STEP}


def _taps(
    xp: XP, image: Lengths, kernel_size: Lengths, stride: PerAxis, padding: PerAxis, dilation: PerAxis
) -> list[Array]:
    """For each axis, a [place in the window, window, pixel] array that is 1 where that place lies on that pixel."""
    taps = []
    for length, size, step, margin, gap in zip(
        image, steps(kernel_size, 2), steps(stride, 2), margins(padding, 2), steps(dilation, 2), strict=True
    ):
        count = window_count(length, gap * (size - 1) + 1, step, margin)
        pixels = xp.arange(size)[:, None] * gap + xp.arange(count) * step - margin
        taps.append((pixels[..., None] == xp.arange(length)) * 1.0)
    return taps


def _to_columns(x: Array, rows: Array, columns: Array) -> Array:
    patches = (rows[:, None] @ x[..., None, None, :, :]) @ columns.swapaxes(1, 2)
    return patches.reshape((*x.shape[:-3], math.prod(patches.shape[-5:-2]), math.prod(patches.shape[-2:])))


def _to_image(x: Array, rows: Array, columns: Array) -> Array:
    (height, down, _), (width, across, _) = rows.shape, columns.shape
    patches = x.reshape((*x.shape[:-2], x.shape[-2] // (height * width), height, width, down, across))
    return (rows.swapaxes(1, 2)[:, None] @ patches @ columns).sum(axis=(-4, -3))


def _unfold_vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, **window: Any) -> dict[str, Array]:
    return {"x": _to_image(cotangents[0], *_taps(xp, x.shape[-2:], **window))}


def _fold_vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, output_size: Lengths, **window: Any) -> dict[str, Any]:
    return {"x": _to_columns(cotangents[0], *_taps(xp, output_size, **window))}


def with_wider_window(args: Mapping[str, Any]) -> dict[str, Any]:
    return {"kernel_size": longer_where_empty(args["x"].shape, per_axis(args["kernel_size"], 2), (1, 1))}


@op(
    "unfold_image",
    {"x": Tensor("N, C, H, W"), **_WINDOW},
    rule=book.EMPTY_BATCH,
    example={"x": [2, 2, 3, 4], "kernel_size": [2, 3]},
    vjp=_unfold_vjp,
    near=with_wider_window,
)
def unfold_image(xp: XP, x: Array, **window: Any) -> Array:
    require_rank(x, 3, 4)
    rows, columns = _taps(xp, x.shape[-2:], **window)
    allow_refusal([x.shape[-3]], (*rows.shape[1:], *columns.shape[1:]))
    return _to_columns(x, rows, columns)


@op(
    "fold",
    {"x": Tensor("N, C*KH*KW, L"), "output_size": Shape("H, W"), **_WINDOW},
    rule=book.EMPTY_BATCH,
    example={"x": [2, 12, 4], "output_size": [3, 4], "kernel_size": [2, 3]},
    vjp=_fold_vjp,
)
def fold(xp: XP, x: Array, output_size: Lengths, **window: Any) -> Array:
    require_rank(x, 2, 3)
    specified(len(output_size) == 2, "some frameworks fold into images of other ranks")
    require(min(output_size) >= 0, core.SIZE_NOT_NEGATIVE)
    rows, columns = _taps(xp, output_size, **window)
    require(x.shape[-2] % (rows.shape[0] * columns.shape[0]) == 0, book.CHANNELS_DIVIDE)
    require(x.shape[-1] == rows.shape[1] * columns.shape[1], core.SHAPES_MATCH)
    allow_refusal([x.shape[-2]], (*rows.shape[1:], *columns.shape[1:]))
    return _to_image(x, rows, columns)
