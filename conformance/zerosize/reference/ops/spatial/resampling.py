"""Ops that read an image at other positions."""

import math
from collections.abc import Mapping
from typing import Any

from zerosize.catalogue import XP, Array, Choice, Flag, Scalar, Shape, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import Lengths, allow_refusal, mix, unmix
from zerosize.reference.ops.spatial.pooling import adaptive_windows, average, averaging
from zerosize.reference.rulebook import require, specified

_RANK_OF_MODE = {"linear": 3, "bilinear": 4, "bicubic": 4, "trilinear": 5}
_CUBIC = -0.75  # the free coefficient of Keys' kernel, as torch and Paddle set it


def _taps(xp: XP, position: Array, mode: str) -> list[tuple[Array, Array]]:
    """The whole positions that a fractional one reads, each with its weight."""
    if mode == "nearest":
        return [(xp.rint(position), xp.ones_like(position))]
    below = xp.floor(position)
    if mode != "bicubic":
        return [(below, 1 - (position - below)), (below + 1, position - below)]
    taps = []
    for offset in (-1, 0, 1, 2):
        away = xp.abs(position - below - offset)
        near, far = ((_CUBIC + 2) * away - _CUBIC - 3) * away**2 + 1, _CUBIC * (((away - 5) * away + 8) * away - 4)
        taps.append((below + offset, near if offset in (0, 1) else far))
    return taps


def _weights(xp: XP, taps: list[tuple[Array, Array]], length: int) -> Array:
    """With a last axis over the input's positions. A tap outside them reads nothing."""
    return sum((index[..., None] == xp.arange(length)) * weight[..., None] for index, weight in taps)


def _resized_lengths(x: Array, size: Lengths | None, scale_factor: float | None) -> Lengths:
    specified((size is None) != (scale_factor is None), "a call gives one of size and scale_factor")
    if size is not None:
        require(len(size) == x.ndim - 2, core.RANK)
        require(min(size) >= 0, core.SIZE_NOT_NEGATIVE)
        return size
    assert scale_factor is not None
    specified(not isinstance(scale_factor, complex) and 0 <= scale_factor < math.inf, "the scale gives no length")
    exact = [length * scale_factor for length in x.shape[2:]]
    lengths = tuple(map(math.floor, exact))
    specified(not x.size or 0 in lengths or list(lengths) == exact, "frameworks differ on a scale that does not fit")
    return lengths


def _resizing(xp: XP, length: int, count: int, mode: str, align_corners: bool) -> Array:
    place = xp.arange(count)
    if mode.startswith("nearest"):
        taps = [((2 * place + (mode == "nearest-exact")) * length // (2 * count), xp.ones(count))]
    elif align_corners:
        taps = _taps(xp, place * (length - 1) / max(count - 1, 1), mode)
    else:
        taps = _taps(xp, (place + 0.5) * length / count - 0.5, mode)
    return _weights(xp, [(xp.clip(index, 0, length - 1), weight) for index, weight in taps], length)


def _resizings(xp: XP, x: Array, lengths: Lengths, mode: str, align_corners: bool) -> list[Array]:
    if mode == "area":
        return averaging(adaptive_windows(xp, x.shape[2:], lengths))
    return [_resizing(xp, *axis, mode, align_corners) for axis in zip(x.shape[2:], lengths, strict=True)]


def _interpolate_vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, **options: Any) -> dict[str, Array]:
    matrices = _resizings(xp, x, cotangents[0].shape[2:], options["mode"], options["align_corners"])
    return unmix(xp, cotangents[0], matrices)


@op(
    "interpolate",
    {
        "x": Tensor("N, C, H, W"),
        "size": Shape("OH, OW", default=None),
        "scale_factor": Scalar((0, 0.5, 2), default=None),
        "mode": Choice("nearest", "nearest-exact", "linear", "bilinear", "bicubic", "trilinear", "area"),
        "align_corners": Flag(),
    },
    rule=book.EMPTY_BATCH,
    example={"x": [2, 2, 3, 4], "size": [2, 5]},
    vjp=_interpolate_vjp,
)
def interpolate(
    xp: XP, x: Array, size: Lengths | None, scale_factor: float | None, mode: str, align_corners: bool
) -> Array:
    require_rank(x, *([_RANK_OF_MODE[mode]] if mode in _RANK_OF_MODE else [3, 4, 5]))
    specified(mode in _RANK_OF_MODE or not align_corners, "this mode has no corners to align")
    lengths = _resized_lengths(x, size, scale_factor)
    shape = x.shape[:2] + lengths
    require(x.size or 0 in shape or mode == "area", book.NOTHING_TO_SAMPLE)
    allow_refusal(x.shape[1:2], x.shape[2:] + lengths)
    if 0 in shape:
        return xp.zeros(shape)
    if mode == "area":
        return average(xp, x, adaptive_windows(xp, x.shape[2:], lengths))
    return mix(xp, x, _resizings(xp, x, lengths, mode, align_corners))


def _brought_inside(xp: XP, position: Array, length: int, padding_mode: str, align_corners: bool) -> Array:
    if padding_mode == "zeros":
        return position
    low, span = (0.0, length - 1) if align_corners else (-0.5, length)
    if padding_mode == "reflection" and span:
        position = low + span - xp.abs((position - low) % (2 * span) - span)
    return xp.clip(position, 0, length - 1)


def _sampling(xp: XP, coordinate: Array, length: int, mode: str, padding_mode: str, align_corners: bool) -> Array:
    position = (coordinate + 1) * (length - 1) / 2 if align_corners else ((coordinate + 1) * length - 1) / 2
    edges = (length, padding_mode, align_corners)
    if mode == "bicubic":
        taps = [(_brought_inside(xp, index, *edges), weight) for index, weight in _taps(xp, position, mode)]
    else:
        taps = _taps(xp, _brought_inside(xp, position, *edges), mode)
    return _weights(xp, taps, length)


@op(
    "grid_sample",
    {
        "x": Tensor("N, C, H, W"),
        "grid": Tensor("N, OH, OW, 2"),
        "mode": Choice("bilinear", "nearest", "bicubic"),
        "padding_mode": Choice("zeros", "border", "reflection"),
        "align_corners": Flag(),
    },
    rule=book.EMPTY_BATCH,
    example={"x": [2, 2, 2, 3], "grid": [2, 1, 2, 2]},
)
def grid_sample(xp: XP, x: Array, grid: Array, mode: str, padding_mode: str, align_corners: bool) -> Array:
    require_rank(x, 4, 5)
    require_rank(grid, x.ndim)
    specified(mode != "bicubic" or x.ndim == 4, "bicubic sampling is for 2-D images")
    require(grid.shape[0] == x.shape[0] and grid.shape[-1] == x.ndim - 2, core.SHAPES_MATCH)
    shape = x.shape[:2] + grid.shape[1:-1]
    require(x.size or 0 in shape or padding_mode == "zeros", book.NOTHING_TO_SAMPLE)
    allow_refusal((), x.shape[2:])
    if not x.size or not grid.size:
        return xp.zeros(shape)
    points = grid.reshape(x.shape[0], -1, x.ndim - 2)
    values = x[:, None]
    for axis, length in enumerate(reversed(x.shape[2:])):  # a point lists its coordinates from the last axis
        weights = _sampling(xp, points[..., axis], length, mode, padding_mode, align_corners)
        values = (values * weights.reshape(points.shape[:2] + (1,) * (values.ndim - 3) + (length,))).sum(axis=-1)
    return xp.moveaxis(values, 1, 2).reshape(shape)
