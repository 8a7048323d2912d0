"""Patches and neighbourhoods of images."""

from typing import Any

from torch.nn import functional as F

from zerosize.adapter import Table


def draws(x: Any, rank: int, draw: float) -> Any:
    """torch takes a draw for each image, channel and axis."""
    return x.new_full((1, *x.shape[:-rank], rank)[-3:], draw)


OPS: Table = {
    "unfold_image": "F.unfold(x, kernel_size, dilation, padding, stride)",
    "fold": "F.fold(x, output_size, kernel_size, dilation, padding, stride)",
    "local_response_norm": "F.local_response_norm(x, size, alpha)",
    "lp_pool2d": "F.lp_pool2d(x, p, kernel_size, stride, ceil_mode)",
    **{f"max_unpool{n}d": f"F.max_unpool{n}d(x, index, kernel_size)" for n in (1, 2, 3)},
    "affine_grid": "F.affine_grid(theta, list(size), align_corners)",
    "pixel_unshuffle": "F.pixel_unshuffle(x, factor)",
    "channel_shuffle": "F.channel_shuffle(x, groups)",
    **{
        f"fractional_max_pool{n}d": (
            f"F.fractional_max_pool{n}d(x, kernel_size, output_size, _random_samples=draws(x, {n}, draw))"
        )
        for n in (2, 3)
    },
}
