"""Convolution, pooling and resampling."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..values import Input, Output, constant, ints, listed, node, stored


def window(rank: int, stride: Any, padding: Any, **others: Any) -> dict[str, list[int]]:
    """The attributes that have an entry for each axis."""
    each = {name: listed(value, rank) for name, value in others.items()}
    return {"strides": listed(stride, rank), "pads": listed(padding, rank) * 2, **each}


def resized(x: Input, size: Any, scale_factor: Any, mode: str, align_corners: bool) -> Output:
    scales = None if scale_factor is None else constant([1, 1] + [scale_factor] * (x.ndim - 2), "float32")
    sizes = None if size is None else node("Concat", node("Shape", x, end=2), ints(size), axis=0)
    centres = "asymmetric" if mode == "nearest" else "align_corners" if align_corners else "half_pixel"
    rounding = {"nearest": "floor", "nearest-exact": "round_prefer_ceil"}.get(mode)
    kind = "nearest" if rounding else "cubic" if mode == "bicubic" else "linear"
    return node(
        "Resize", x, None, scales, sizes, mode=kind, coordinate_transformation_mode=centres, nearest_mode=rounding
    )


SAMPLING = {"bilinear": "linear", "nearest": "nearest", "bicubic": "cubic"}
# The ranks at which each mode of interpolate is a mode of Resize.
RESIZABLE = {
    "nearest": (3, 4, 5),
    "nearest-exact": (3, 4, 5),
    "linear": (3,),
    "bilinear": (4,),
    "bicubic": (4,),
    "trilinear": (5,),
}


_BATCHED = "the node takes only a batch, of the op's own rank"
_GLOBAL = "ONNX's only adaptive pooling is the global one: of a batch, to a size of 1"


def _of_rank(n: int) -> Table:
    batched = f"x.ndim == {n + 2}"
    layer = f"x, stored(weight), stored(bias), group=groups, **window({n}, stride, padding, dilations=dilation"
    pool = f"**window({n}, kernel_size if stride is None else stride, padding, kernel_shape=kernel_size"
    return {
        f"conv{n}d": Binding(f"node('Conv', {layer}))", when=batched, gap=_BATCHED),
        f"conv_transpose{n}d": Binding(
            f"node('ConvTranspose', {layer}, output_padding=output_padding))", when=batched, gap=_BATCHED
        ),
        f"avg_pool{n}d": Binding(
            f"node('AveragePool', x, ceil_mode=ceil_mode, count_include_pad=count_include_pad, {pool}))",
            when=batched,
            gap=_BATCHED,
        ),
        f"max_pool{n}d": Binding(
            f"node('MaxPool', x, ceil_mode=ceil_mode, {pool}, dilations=dilation))", when=batched, gap=_BATCHED
        ),
        f"adaptive_avg_pool{n}d": Binding(
            "node('GlobalAveragePool', x)", when=f"{batched} and output_size == {(1,) * n}", gap=_GLOBAL
        ),
    }


OPS: Table = {
    **{name: entry for n in (1, 2, 3) for name, entry in _of_rank(n).items()},
    "adaptive_max_pool2d": Binding(
        "node('GlobalMaxPool', x)", when="x.ndim == 4 and output_size == (1, 1)", gap=_GLOBAL
    ),
    "grid_sample": (
        "node('GridSample', x, grid, mode=SAMPLING[mode], padding_mode=padding_mode, align_corners=align_corners)"
    ),
    "interpolate": Binding(
        "resized(x, size, scale_factor, mode, align_corners)",
        when="x.ndim in RESIZABLE.get(mode, ())",
        gap="Resize has no area mode, and could not refuse a mode that does not suit the rank",
    ),
    "pixel_shuffle": Binding(
        "node('DepthToSpace', x, blocksize=upscale_factor, mode='CRD')", when="x.ndim == 4", gap=_BATCHED
    ),
}
