"""Convolution, pooling and resampling."""

import paddle

from zerosize.adapter import Binding, Table

_F = "paddle.nn.functional"
_SLIDING = "stride=stride, padding=padding, dilation=dilation, groups=groups"
_WINDOW = "x, list(kernel_size), stride, padding, ceil_mode=ceil_mode"
_BATCH_GAP = "Paddle's convolutions and pools take a batch, not a single image"
_POOL_GAP = "Paddle's max pooling takes a batch, not a single image, and has no dilation"


def _of_rank(n: int) -> Table:
    batched = f"x.ndim != {n + 1}"
    undilated = f"{batched} and dilation == 1"
    return {
        f"conv{n}d": Binding(f"{_F}.conv{n}d(x, weight, bias, {_SLIDING})", when=batched, gap=_BATCH_GAP),
        f"conv_transpose{n}d": Binding(
            f"{_F}.conv{n}d_transpose(x, weight, bias, output_padding=output_padding, {_SLIDING})",
            when=batched,
            gap=_BATCH_GAP,
        ),
        f"avg_pool{n}d": Binding(
            f"{_F}.avg_pool{n}d({_WINDOW}, exclusive=not count_include_pad)", when=batched, gap=_BATCH_GAP
        ),
        f"max_pool{n}d": {
            "function": Binding(f"{_F}.max_pool{n}d({_WINDOW})", when=undilated, gap=_POOL_GAP),
            "indices": Binding(f"{_F}.max_pool{n}d({_WINDOW}, return_mask=True)[0]", when=undilated, gap=_POOL_GAP),
        },
        f"adaptive_avg_pool{n}d": Binding(
            f"{_F}.adaptive_avg_pool{n}d(x, {'output_size[0]' if n == 1 else 'list(output_size)'})",
            when=batched,
            gap=_BATCH_GAP,
        ),
    }


OPS: Table = {
    **{name: entry for n in (1, 2, 3) for name, entry in _of_rank(n).items()},
    "adaptive_max_pool2d": Binding(
        f"{_F}.adaptive_max_pool2d(x, list(output_size))", when="x.ndim != 3", gap=_BATCH_GAP
    ),
    "grid_sample": Binding(
        f"{_F}.grid_sample(x, grid, mode, padding_mode, align_corners)",
        when="mode != 'bicubic'",
        gap="Paddle's grid_sample has no bicubic mode",
    ),
    "interpolate": Binding(
        f"{_F}.interpolate(x, size and list(size), scale_factor, mode, align_corners)",
        when="mode != 'nearest-exact'",
        gap="Paddle's interpolate has no nearest-exact mode",
    ),
    "pixel_shuffle": Binding(
        f"{_F}.pixel_shuffle(x, upscale_factor)",
        when="x.ndim <= 2 or x.ndim == 4",
        gap="Paddle's pixel_shuffle takes exactly one batch axis",
    ),
}
