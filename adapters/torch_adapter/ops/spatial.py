"""Convolution, pooling and resampling."""

import math

import torch

from zerosize.adapter import Binding, Table

_F = "torch.nn.functional"
_RANKS = (1, 2, 3)
_STRIDE = "kernel_size if stride is None else stride"
# Antialiasing has kernels of its own, and changes no value when an image is enlarged.
_ENLARGES = "mode == 'bilinear' and not align_corners and size is None and (scale_factor or 0) >= 1"
_CHANNELS_LAST = {2: "torch.channels_last", 3: "torch.channels_last_3d"}


def _by_layout(rank: int, call: str, **further: str) -> dict[str, str | Binding]:
    """Channels-last images have kernels of their own. `call` has `{x}` for its image."""
    spellings: dict[str, str | Binding] = {"function": call.format(x="x")}
    if rank in _CHANNELS_LAST:
        image = f"x.clone(memory_format={_CHANNELS_LAST[rank]})"
        spellings["channels-last"] = Binding(call.format(x=image), when=f"x.ndim == {rank + 2}")
    return spellings | {name: other.format(x="x") for name, other in further.items()}


def _with_divisor(n: int) -> dict[str, Binding]:
    """Where every window has the same count, that can be given as its divisor."""
    call = f"{_F}.avg_pool{n}d(x, kernel_size, {_STRIDE}, padding, divisor_override=math.prod(kernel_size))"
    when = f"count_include_pad and not ceil_mode and len(kernel_size) == {n} and min(kernel_size) > 0"
    return {"divisor-override": Binding(call, when=when, added_in=3)} if n > 1 else {}


def _of_rank(n: int) -> Table:
    maximum = f"{_F}.max_pool{n}d({{x}}, kernel_size, stride, padding, dilation, ceil_mode"
    return {
        f"conv{n}d": _by_layout(n, f"{_F}.conv{n}d({{x}}, weight, bias, stride, padding, dilation, groups)"),
        f"conv_transpose{n}d": _by_layout(
            n, f"{_F}.conv_transpose{n}d({{x}}, weight, bias, stride, padding, output_padding, groups, dilation)"
        ),
        f"avg_pool{n}d": _by_layout(
            n, f"{_F}.avg_pool{n}d({{x}}, kernel_size, {_STRIDE}, padding, ceil_mode, count_include_pad)"
        )
        | _with_divisor(n),
        f"max_pool{n}d": _by_layout(n, f"{maximum})", indices=f"{maximum}, return_indices=True)[0]"),
        f"adaptive_avg_pool{n}d": _by_layout(n, f"{_F}.adaptive_avg_pool{n}d({{x}}, output_size)"),
    }


OPS: Table = {
    **{name: entry for n in _RANKS for name, entry in _of_rank(n).items()},
    "adaptive_max_pool2d": _by_layout(2, f"{_F}.adaptive_max_pool2d({{x}}, output_size)"),
    "grid_sample": f"{_F}.grid_sample(x, grid, mode, padding_mode, align_corners)",
    "interpolate": _by_layout(2, f"{_F}.interpolate({{x}}, size, scale_factor, mode, align_corners or None)")
    | {"antialias": Binding(f"{_F}.interpolate(x, None, scale_factor, mode, antialias=True)", _ENLARGES, added_in=3)},
    "pixel_shuffle": _by_layout(2, f"{_F}.pixel_shuffle({{x}}, upscale_factor)"),
}
