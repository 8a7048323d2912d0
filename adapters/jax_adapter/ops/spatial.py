"""Convolution, pooling and resampling."""

from typing import Any

import jax

from zerosize.adapter import Binding, Table, Unsupported


def per_axis(value: int | tuple[int, ...], rank: int) -> tuple[int, ...]:
    return (value,) * rank if isinstance(value, int) else value


def convolved(rank: int, x: Any, weight: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    widths = [(width, width) for width in per_axis(padding, rank)]
    return jax.lax.conv_general_dilated(
        x, weight, per_axis(stride, rank), widths, rhs_dilation=per_axis(dilation, rank), feature_group_count=groups
    )


def spread(rank: int, x: Any, weight: Any, stride: Any, padding: Any, output_padding: Any, dilation: Any) -> Any:
    stride = per_axis(stride, rank)
    if any(length == 0 and step > 1 for length, step in zip(x.shape[2:], stride, strict=False)):
        raise Unsupported("JAX defines the length that a stride gives to an empty axis in another way")
    margins = zip(per_axis(padding, rank), per_axis(output_padding, rank), strict=True)
    axes = "DHW"[-rank:]
    return jax.lax.conv_transpose(
        x,
        weight,
        stride,
        [(width, width - extra) for width, extra in margins],
        per_axis(dilation, rank),
        (f"NC{axes}", f"OI{axes}", f"NC{axes}"),
        transpose_kernel=True,
        use_consistent_padding=True,
    )


def biased(result: Any, bias: Any) -> Any:
    """A convolution in JAX has no bias of its own."""
    return result if bias is None else result + jax.lax.broadcast_in_dim(bias, result.shape, (1,))


def max_pooled(rank: int, x: Any, window: Any, stride: Any, padding: Any, dilation: Any) -> Any:
    window, stride, dilation = (
        (1,) * (x.ndim - rank) + per_axis(each, rank)
        for each in (window, window if stride is None else stride, dilation)
    )
    widths = [(0, 0)] * (x.ndim - rank) + [(width, width) for width in per_axis(padding, rank)]
    return jax.lax.reduce_window(x, -float("inf"), jax.lax.max, window, stride, widths, window_dilation=dilation)


OPS: Table = {
    **{
        f"conv{n}d": Binding(
            f"biased(convolved({n}, x, weight, stride, padding, dilation, groups), bias)",
            when=f"x.ndim == {n + 2}",
            gap="a convolution in JAX needs a batch axis",
        )
        for n in (1, 2, 3)
    },
    **{
        f"conv_transpose{n}d": Binding(
            f"spread({n}, x, weight, stride, padding, output_padding, dilation)",
            when=f"x.ndim == {n + 2} and groups == 1 and bias is None",
            gap="jax.lax.conv_transpose needs a batch axis, and takes no groups and no bias",
        )
        for n in (1, 2, 3)
    },
    **{
        f"max_pool{n}d": Binding(
            f"max_pooled({n}, x, kernel_size, stride, padding, dilation)",
            when=f"not ceil_mode and x.ndim in ({n + 1}, {n + 2})",
            gap="jax.lax.reduce_window has no ceil mode, and takes any rank",
        )
        for n in (1, 2, 3)
    },
    "interpolate": Binding(
        "jax.image.resize(x, (*x.shape[:2], *size), mode.removesuffix('-exact'), antialias=False)",
        when="size is not None and not align_corners and "
        "(mode == 'nearest-exact' or (mode, x.ndim) in (('linear', 3), ('bilinear', 4), ('trilinear', 5)))",
        gap="jax.image.resize takes a size, aligns no corners, and shares only the nearest-exact and linear modes",
    ),
}
