"""Ops on boxes, each given as its left, top, right and bottom."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Flag, Scalar, Shape, Size, Tensor, op
from zerosize.catalogue.domains import Draw, between, positive
from zerosize.reference.book import boxes as book
from zerosize.reference.book import core
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import Lengths, allow_refusal, per_axis
from zerosize.reference.rulebook import require, specified


def _corners(draw: Draw) -> Any:
    """Boxes that overlap, by more or less, and are over a pixel wide and high."""
    is_far = np.arange(draw.shape[-1]) >= 2 if draw.shape else 0
    return between(0, 1)(draw) + 2 * is_far


def _shares(draw: Draw) -> Any:
    """The boxes, dealt out to the images in turn."""
    boxes, images = (*draw.args["boxes"].shape, 0)[0], math.prod(draw.shape)
    return np.bincount(np.arange(boxes) % images, minlength=images).reshape(draw.shape) + draw.out_of_range


_BOXES = Tensor("K, 4", domain=_corners, grad=False)


def _require_boxes(boxes: Array) -> None:
    require_rank(boxes, 2)
    require(boxes.shape[1] == 4, core.SHAPES_MATCH)


def _bins(xp: XP, length: int, start: float, end: float, bins: int, samples: int) -> Array:
    """The [bin, pixel] weights along one axis: each bin is the mean of evenly spaced linear samples."""
    if not bins:
        return xp.zeros((0, length))
    samples = samples or math.ceil((end - start) / bins)
    places = start + (xp.arange(bins * samples) + 0.5) * (end - start) / (bins * samples)
    on_image = (places >= -1) & (places <= length)
    nearness = 1 - abs(xp.minimum(xp.maximum(places, 0), length - 1)[:, None] - xp.arange(length))
    return (xp.maximum(nearness, 0) * on_image[:, None]).reshape(bins, samples, length).sum(axis=1) / samples


def _regions(
    xp: XP, x: Array, boxes: Array, counts: Array, output_size: Lengths, sampling_ratio: int, aligned: bool
) -> Iterator[tuple[int, Array, Array]]:
    """For each box: its image, and the weights of the rows and of the columns."""
    images = [image for image, count in enumerate(counts) for _ in range(int(count))]
    for image, box in zip(images, boxes, strict=True):
        left, top, right, bottom = (float(edge) - 0.5 * aligned for edge in box)
        specified(min(right - left, bottom - top) >= 1, "frameworks differ on a box that is under a pixel wide")
        rows = _bins(xp, x.shape[2], top, bottom, output_size[0], sampling_ratio)
        yield image, rows, _bins(xp, x.shape[3], left, right, output_size[1], sampling_ratio)


def _roi_align_vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, **args: Any) -> dict[str, Array]:
    gradient = xp.zeros(x.shape)
    for cotangent, (image, rows, columns) in zip(cotangents[0], _regions(xp, x, **args), strict=True):
        gradient[image] += rows.T @ cotangent @ columns
    return {"x": gradient}


@op(
    "roi_align",
    {
        "x": Tensor("N, C, H, W"),
        "boxes": _BOXES,
        "counts": Tensor("N", dtype="int64", domain=_shares),
        "output_size": Shape("OH, OW"),
        "sampling_ratio": Choice(0, 2),  # 0 takes as many samples as a bin has pixels
        "aligned": Flag(True),
    },
    rule=book.REGIONS,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [2, 2, 4, 5], "boxes": [3, 4], "counts": [2], "output_size": [2, 3]},
    vjp=_roi_align_vjp,
    tolerance=4,
)
def roi_align(xp: XP, x: Array, boxes: Array, counts: Array, output_size: Lengths, **options: Any) -> Array:
    require_rank(x, 4)
    _require_boxes(boxes)
    require(min(per_axis(output_size, 2)) >= 0, core.SIZE_NOT_NEGATIVE)
    specified(counts.shape == x.shape[:1], "some frameworks take each box's image, and no counts")
    specified(bool((counts >= 0).all()), "some frameworks take each box's image, and no counts")
    require(int(counts.sum()) == boxes.shape[0], book.BOX_COUNTS)
    allow_refusal([x.shape[1]], (*x.shape[2:], *output_size))
    patches = xp.zeros((boxes.shape[0], x.shape[1], *output_size))
    for n, (image, rows, columns) in enumerate(_regions(xp, x, boxes, counts, output_size, **options)):
        patches[n] = rows @ x[image] @ columns.T
    return patches


@op(
    "nms",
    {
        "boxes": _BOXES,
        "scores": Tensor("K", domain=positive, grad=False),
        "iou_threshold": Scalar((0.25, 0.75), default=0.5),
        "limit": Size("M", default=None),
    },
    rule=book.SUPPRESSION,
    dtypes=("float32",),
    example={"boxes": [6, 4], "scores": [6]},
    returns=("int64",),
    grad_outputs=(),
)
def nms(xp: XP, boxes: Array, scores: Array, iou_threshold: float, limit: int | None) -> Array:
    """The indices of the boxes that are kept, best first."""
    _require_boxes(boxes)
    require_rank(scores, 1)
    require(scores.shape[0] == boxes.shape[0], core.SHAPES_MATCH)
    specified(0 <= iou_threshold <= 1, "only some frameworks check the threshold")
    specified(limit is None or limit >= 0, "ONNX Runtime takes a negative limit for 0")
    specified(xp.unique(scores).size == scores.size, "boxes with equal scores may come in any order")
    sides = xp.minimum(boxes[:, None, 2:], boxes[:, 2:]) - xp.maximum(boxes[:, None, :2], boxes[:, :2])
    shared, areas = xp.maximum(sides, 0).prod(axis=-1), (boxes[:, 2:] - boxes[:, :2]).prod(axis=-1)
    overlaps = shared / (areas[:, None] + areas - shared) > iou_threshold
    kept: list[int] = []
    for box in map(int, xp.argsort(-scores)):
        if not any(overlaps[box, better] for better in kept):
            kept.append(box)
    return xp.asarray(kept[:limit], dtype="int64")
