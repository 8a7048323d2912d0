"""Patches and boxes of images."""

from dataclasses import replace
from math import prod
from typing import Any

from zerosize.adapter import Binding, Table

from ..values import Input, Output, constant, ints, laid_out, node, stored
from .spatial import window


def aligned_regions(x: Input, boxes: Input, counts: Input, size: Any, sampling_ratio: int, aligned: bool) -> Output:
    """The node takes the image of each box, in place of the count of each image."""
    images = laid_out(counts, "np.repeat(np.arange({x}.size), {x})")
    return node(
        "RoiAlign",
        x,
        replace(boxes, fixed=1),
        images,
        output_height=size[0],
        output_width=size[1],
        sampling_ratio=sampling_ratio,
        coordinate_transformation_mode="half_pixel" if aligned else "output_half_pixel",
    )


def kept_boxes(boxes: Input, scores: Input, iou_threshold: float, limit: int | None) -> Output:
    """The node has axes for the batch and the class, and gives an index on each."""
    batched = node("Unsqueeze", replace(boxes, fixed=1), ints(0)), node("Unsqueeze", scores, ints([0, 1]))
    most = ints(2**31 - 1 if limit is None else limit)
    kept = node("NonMaxSuppression", *batched, most, constant([iou_threshold], "float32"))
    return node("Gather", kept, constant(2, "int64"), axis=1)


def unpooled(x: Input, index: Input, kernel_size: Any) -> Output:
    """The node counts its positions through the whole batch, not within each plane."""
    planes, pixels = index.array.shape[:2], prod([*index.array.shape[2:], *kernel_size])
    starts = f"np.arange({prod(planes)}).reshape{planes + (1,) * (index.ndim - 2)} * {pixels}"
    positions = laid_out(index, f"{{x}} + {starts}")
    return node("MaxUnpool", x, positions, kernel_shape=kernel_size, strides=kernel_size)


OPS: Table = {
    "fold": Binding(
        "node('Col2Im', x, ints(output_size), ints(kernel_size), **window(2, stride, padding, dilations=dilation))",
        when="x.ndim != 2",
        gap="Col2Im takes a batch, not a single image",
    ),
    "roi_align": "aligned_regions(x, boxes, counts, output_size, sampling_ratio, aligned)",
    "nms": "kept_boxes(boxes, scores, iou_threshold, limit)",
    "local_response_norm": Binding(
        "node('LRN', x, size=size, alpha=alpha)", when="x.ndim == 4", gap="the runtimes' LRN takes 2-D images"
    ),
    "lp_pool2d": Binding(
        "node('LpPool', x, p=p, ceil_mode=ceil_mode, **window(2, stride, 0, kernel_shape=kernel_size))",
        when="x.ndim == 4",
        gap="LpPool takes only a batch, of the op's own rank",
    ),
    **{
        f"max_unpool{n}d": Binding(
            "unpooled(x, index, kernel_size)",
            when=f"x.ndim == index.ndim == {n + 2}",
            gap="MaxUnpool takes only a batch, of the op's own rank",
        )
        for n in (1, 2, 3)
    },
    "affine_grid": "node('AffineGrid', replace(theta, fixed=2), ints(size), align_corners=align_corners)",
    "deform_conv2d": "node('DeformConv', x, stored(weight), offset, stored(bias), mask, **window(2, stride, padding))",
}
