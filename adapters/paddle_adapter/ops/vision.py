"""Patches and boxes of images."""

import paddle

from zerosize.adapter import Binding, Table

_BATCH_GAP = "Paddle's unfold and fold take a batch, not a single image"

OPS: Table = {
    "unfold_image": Binding(
        "paddle.nn.functional.unfold(x, kernel_size, stride, padding, dilation)", when="x.ndim != 3", gap=_BATCH_GAP
    ),
    "fold": Binding(
        "paddle.nn.functional.fold(x, output_size, kernel_size, stride, padding, dilation)",
        when="x.ndim != 2",
        gap=_BATCH_GAP,
    ),
    "roi_align": (
        "paddle.vision.ops.roi_align(x, boxes, counts.astype('int32'), output_size, 1.0, sampling_ratio or -1, aligned)"
    ),
    "nms": Binding(
        "paddle.vision.ops.nms(boxes, iou_threshold, scores)",
        when="limit is None",
        gap="Paddle's nms heeds top_k only if the boxes have categories",
    ),
}
