"""Patches and boxes of images."""

import paddle

from zerosize.adapter import Binding, Table

_BATCH_GAP = "Paddle's ops on patches take a batch, not a single image"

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
    "local_response_norm": "paddle.nn.functional.local_response_norm(x, size, alpha)",
    "lp_pool2d": Binding(
        "paddle.nn.functional.lp_pool2d(x, float(p), list(kernel_size), stride, ceil_mode=ceil_mode)",
        when="x.ndim != 3",
        gap=_BATCH_GAP,
    ),
    **{
        f"max_unpool{n}d": Binding(
            f"paddle.nn.functional.max_unpool{n}d(x, index.astype('int32'), list(kernel_size))",
            when=f"x.ndim != {n + 1}",
            gap=_BATCH_GAP,
        )
        for n in (1, 2, 3)
    },
    "affine_grid": "paddle.nn.functional.affine_grid(theta, list(size), align_corners)",
    "pixel_unshuffle": Binding(
        "paddle.nn.functional.pixel_unshuffle(x, factor)",
        when="x.ndim <= 2 or x.ndim == 4",
        gap="Paddle's pixel_unshuffle takes exactly one batch axis",
    ),
    "channel_shuffle": Binding(
        "paddle.nn.functional.channel_shuffle(x, groups)",
        when="x.ndim <= 2 or x.ndim == 4",
        gap="Paddle's channel_shuffle takes only a batch of 2-D images",
    ),
    **{
        f"fractional_max_pool{n}d": Binding(
            f"paddle.nn.functional.fractional_max_pool{n}d(x, list(output_size), kernel_size, draw)",
            when=f"x.ndim != {n + 1}",
            gap=_BATCH_GAP,
        )
        for n in (2, 3)
    },
    "deform_conv2d": "paddle.vision.ops.deform_conv2d(x, offset, weight, bias, stride, padding, mask=mask)",
}
