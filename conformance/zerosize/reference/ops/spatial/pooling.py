"""Pooling. A window is a box, so each axis is pooled in turn, by an [output, input] matrix."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from zerosize.catalogue import XP, Array, Flag, Ints, Kind, Shape, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import (
    PADDING,
    RANKS,
    STEP,
    Lengths,
    PerAxis,
    allow_refusal,
    longer_where_empty,
    margins,
    mix,
    per_axis,
    spatial_dims,
    steps,
    unmix,
    window_count,
)
from zerosize.reference.rulebook import allow, require, specified

# For each axis: which positions each window holds, as a mask, and the count that its average divides by.
Windows = list[tuple[Array, Array]]


def sliding_windows(
    xp: XP,
    lengths: Lengths,
    kernel_size: Lengths,
    stride: PerAxis | None,
    padding: PerAxis,
    ceil_mode: bool,
    dilation: PerAxis = 1,
    count_include_pad: bool = False,
) -> Windows:
    rank = len(lengths)
    kernel = steps(kernel_size, rank)
    strides = kernel if stride is None else steps(stride, rank)
    windows = []
    for length, size, step, margin, gap in zip(
        lengths, kernel, strides, margins(padding, rank), steps(dilation, rank), strict=True
    ):
        specified(2 * margin <= size, "only some frameworks take padding wider than half a window")
        span = gap * (size - 1) + 1
        count = window_count(length, span - (step - 1 if ceil_mode else 0), step, margin)
        if ceil_mode and count:
            specified((count - 1) * step < length + margin, "only some frameworks drop a window past the input")
        taps = (xp.arange(count) * step - margin)[:, None] + xp.arange(size) * gap
        mask = (taps[:, :, None] == xp.arange(length)).any(axis=1)
        windows.append((mask, (taps < length + margin if count_include_pad else mask).sum(axis=1)))
    return windows


def adaptive_windows(xp: XP, lengths: Lengths, output_size: Lengths) -> Windows:
    windows = []
    for length, count in zip(lengths, per_axis(output_size, len(lengths)), strict=True):
        require(count >= 0, core.SIZE_NOT_NEGATIVE)
        place, position = xp.arange(count)[:, None], xp.arange(length)
        mask = ((position + 1) * count > place * length) & (position * count < (place + 1) * length)
        windows.append((mask, mask.sum(axis=1)))
    return windows


def averaging(windows: Windows) -> list[Array]:
    return [mask / divisor[:, None] for mask, divisor in windows]


def average(xp: XP, x: Array, windows: Windows) -> Array:
    return mix(xp, x, [mask * 1.0 for mask, _ in windows]) / _divisors(xp, windows)


def _divisors(xp: XP, windows: Windows) -> Array:
    product = xp.ones(())
    for _, divisor in windows:
        product = product[..., None] * divisor
    return product


def _average_vjp(xp: XP, cotangent: Array, x: Array, windows: Windows) -> dict[str, Array]:
    return unmix(xp, cotangent, averaging(windows))


def _candidates(xp: XP, x: Array, mask: Array, rank: int) -> Array:
    """The first of the last `rank` axes, moved to the end and laid out as [window, position]."""
    return xp.where(mask, xp.moveaxis(x, -rank, -1)[..., None, :], -math.inf)


def maximum(xp: XP, x: Array, windows: Windows) -> Array:
    shape = x.shape[: -len(windows)] + tuple(mask.shape[0] for mask, _ in windows)
    if 0 in shape:
        return xp.zeros(shape, dtype=(1.0 * x).dtype)
    if not x.size:
        allow(book.EMPTY_WINDOW_IDENTITY, xp.full(shape, -math.inf))
        allow(book.EMPTY_WINDOW_ZERO, xp.zeros(shape))
    require(x.size, book.EMPTY_WINDOW)
    for mask, _ in windows:
        specified(bool(mask.any(axis=1).all()), "a dilated window holds only padding")
        x = _candidates(xp, x, mask, len(windows)).max(axis=-1)
    return x


def maximum_vjp(xp: XP, cotangent: Array, x: Array, windows: Windows) -> dict[str, Array]:
    winners = []
    for mask, _ in windows:
        candidates = _candidates(xp, x, mask, len(windows))
        winners.append(candidates.argmax(axis=-1)[..., None] == xp.arange(mask.shape[1]))
        x = candidates.max(axis=-1)
    for winner in reversed(winners):
        cotangent = xp.moveaxis((winner * cotangent[..., None]).sum(axis=-2), -1, -len(windows))
    return {"x": cotangent}


def _with_wider_window(rank: int, args: Mapping[str, Any]) -> dict[str, Any]:
    kernel = per_axis(args["kernel_size"], rank)
    wider = longer_where_empty(args["x"].shape, kernel, (1,) * rank)
    stride = kernel if args["stride"] is None else args["stride"]
    return {"kernel_size": wider, "stride": stride} if wider != kernel else {}


def _declare(name: str, rank: int, windows_of: Callable[..., Windows], parameters: Mapping[str, Kind]) -> None:
    pool, pool_vjp = (maximum, maximum_vjp) if "max" in name else (average, _average_vjp)

    def reference(xp: XP, x: Array, **options: Any) -> Array:
        require_rank(x, rank + 1, rank + 2)
        result = pool(xp, x, windows_of(xp, x.shape[-rank:], **options))
        if pool is average and result.size and not x.size:
            allow(book.NAN_AVERAGE, xp.full(result.shape, math.nan))
            allow(book.ZERO_AVERAGE, xp.zeros(result.shape))
        allow_refusal([x.shape[-rank - 1]], x.shape[-rank:] + result.shape[-rank:])
        return result

    def vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, **options: Any) -> dict[str, Array]:
        return pool_vjp(xp, cotangents[0], x, windows_of(xp, x.shape[-rank:], **options))

    args = {"x": Tensor(f"N, C, {spatial_dims(rank)}"), **parameters}
    example = {"x": [2, 2] + [4] * rank, next(iter(parameters)): [2] * rank}
    near = partial(_with_wider_window, rank) if "kernel_size" in parameters else None
    op(f"{name}{rank}d", args, rule=book.EMPTY_BATCH, example=example, vjp=vjp, near=near)(reference)


for _rank in RANKS:
    _window = {"kernel_size": Shape(spatial_dims(_rank, "K")), "stride": Ints((1, 2), default=None), "padding": PADDING}
    _declare("avg_pool", _rank, sliding_windows, {**_window, "ceil_mode": Flag(), "count_include_pad": Flag(True)})
    _declare("max_pool", _rank, sliding_windows, {**_window, "dilation": STEP, "ceil_mode": Flag()})
    _declare("adaptive_avg_pool", _rank, adaptive_windows, {"output_size": Shape(spatial_dims(_rank, "O"))})
_declare("adaptive_max_pool", 2, adaptive_windows, {"output_size": Shape("OH, OW")})
