"""Patches and neighbourhoods of images."""

from torch.nn import functional as F

from zerosize.adapter import Table

OPS: Table = {
    "unfold_image": "F.unfold(x, kernel_size, dilation, padding, stride)",
    "fold": "F.fold(x, output_size, kernel_size, dilation, padding, stride)",
    "local_response_norm": "F.local_response_norm(x, size, alpha)",
    "lp_pool2d": "F.lp_pool2d(x, p, kernel_size, stride, ceil_mode)",
    **{f"max_unpool{n}d": f"F.max_unpool{n}d(x, index, kernel_size)" for n in (1, 2, 3)},
    "affine_grid": "F.affine_grid(theta, list(size), align_corners)",
    "pixel_unshuffle": "F.pixel_unshuffle(x, factor)",
}
