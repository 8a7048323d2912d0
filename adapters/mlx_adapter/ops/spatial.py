"""Convolution, pooling and resampling. MLX keeps channels last, in images and in weights."""

import mlx.core as mx
from mlx import nn

from zerosize.adapter import Binding, Table

from ..modules import channels_first, channels_last, holding

_MODES = "{'nearest': 'nearest', 'bicubic': 'cubic'}.get(mode, 'linear')"


def alone(value: int | tuple[int]) -> int:
    return value if isinstance(value, int) else value[0]


def _convolution(function: str, layer: str, weight: str, options: str) -> str:
    """Only the layer adds a bias."""
    return (
        f"channels_first(mx.{function}(channels_last(x), {weight}, {options}, groups=groups) if bias is None "
        f"else holding(nn.{layer}, weight={weight}, bias=bias)(channels_last(x)))"
    )


def _of_rank(n: int) -> Table:
    batched = f"x.ndim == {n + 2}"
    passed = "{0}=alone({0})" if n == 1 else "{0}={0}"
    options = ", ".join(map(passed.format, ("stride", "padding", "dilation")))
    transposed = f"{options}, {passed.format('output_padding')}"
    pool = f"Pool{n}d(kernel_size, stride, padding)(channels_last(x))"
    layer = f"Conv3d(1, 1, 1, {options})" if n == 3 else f"Conv{n}d(groups, groups, 1, {options}, groups=groups)"
    return {
        f"conv{n}d": Binding(
            _convolution(f"conv{n}d", layer, "channels_last(weight)", options),
            when=batched + " and groups == 1" * (n == 3),
            gap="MLX's convolutions take only a batch, and in three dimensions only one group",
        ),
        f"conv_transpose{n}d": Binding(
            _convolution(
                f"conv_transpose{n}d",
                f"ConvTranspose{n}d(1, 1, 1, {transposed})",
                "mx.moveaxis(weight, 0, -1)",
                transposed,
            ),
            when=f"{batched} and groups == 1",
            gap="MLX's transposed convolution layers take only a batch, and have no groups",
        ),
        f"avg_pool{n}d": Binding(
            f"channels_first(nn.Avg{pool})",
            when=f"{batched} and not ceil_mode and (count_include_pad or not padding)",
            gap="MLX's average pooling takes only a batch, has no ceil_mode, and always counts the padding",
        ),
        f"max_pool{n}d": Binding(
            f"channels_first(nn.Max{pool})",
            when=f"{batched} and not ceil_mode and dilation == 1",
            gap="MLX's max pooling takes only a batch, and has no ceil_mode and no dilation",
        ),
    }


OPS: Table = {
    **{name: entry for n in (1, 2, 3) for name, entry in _of_rank(n).items()},
    "interpolate": Binding(
        f"channels_first(nn.Upsample(scale_factor, {_MODES}, align_corners)(channels_last(x)))",
        when="size is None and mode not in ('area', 'nearest-exact')",
        gap="nn.Upsample takes a scale factor and no size, and has no area or nearest-exact mode",
    ),
}
