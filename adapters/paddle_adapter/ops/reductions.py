"""Reductions and scans."""

import paddle

from zerosize.adapter import Binding, Table

ONE_AXIS = "isinstance(axis, int)"
WHOLE = "axis is None and not keepdims"
SCAN_AXIS = "0 if axis is None else axis"
TENSOR_AXIS = f"{ONE_AXIS} or len(axis or ()) > 1"
TENSOR_AXIS_GAP = "Paddle misreads a tensor of axes that is 1-D with fewer than two entries"
NO_INITIAL = "Paddle's scans cannot add the initial value"


def _over_axes(name: str) -> str:
    return f"paddle.{name}(x, axis=axis, keepdim=keepdims)"


def _spellings(name: str) -> dict[str, str | Binding]:
    as_tensor = f"paddle.{name}(x, axis=paddle.to_tensor(axis), keepdim=keepdims)"
    return {"function": _over_axes(name), "tensor-axis": Binding(as_tensor, when=TENSOR_AXIS, gap=TENSOR_AXIS_GAP)}


def _like_torch(name: str) -> Binding:
    return Binding(
        f"paddle.compat.{name}(x, dim=axis, keepdim=keepdims).values",
        when=ONE_AXIS,
        gap=f"paddle.compat.{name} reduces one axis",
        needs=f"paddle.compat.{name}",
    )


OPS: Table = {
    **{name: _over_axes(name) for name in ("nansum", "nanmean", "all", "any", "count_nonzero", "logsumexp", "mode")},
    **{name: _spellings(name) for name in ("sum", "prod", "argmax", "argmin")},
    **{
        name: {**_spellings(name), f"a{name}": _over_axes(f"a{name}"), "compat": _like_torch(name)}
        for name in ("max", "min")
    },
    "mean": {
        **_spellings("mean"),
        "mean_all": Binding(
            "paddle._C_ops.mean_all(x)",
            when=WHOLE,
            gap="mean_all reduces every axis and keeps none",
            needs="paddle._C_ops.mean_all",
        ),
    },
    "median": Binding(
        _over_axes("median"), when=f"axis is None or {ONE_AXIS}", gap="paddle.median reduces one axis or all"
    ),
    "nanmedian": _over_axes("nanmedian"),
    "var": "paddle.var(x, axis, unbiased=bool(correction), keepdim=keepdims) if correction in (0, 1) "
    "else paddle.var(x, axis, keepdim=keepdims, correction=correction)",
    "std": Binding(
        "paddle.std(x, axis, unbiased=bool(correction), keepdim=keepdims)",
        when="correction in (0, 1)",
        gap="paddle.std takes a correction of 0 or 1",
    ),
    **{
        name: f"paddle.{name}(x, q, axis=list(axis) if isinstance(axis, tuple) else axis, keepdim=keepdims, "
        "interpolation=interpolation)"
        for name in ("quantile", "nanquantile")
    },
    "cumulative_sum": {
        "function": Binding("paddle.cumsum(x, axis)", when="not include_initial", gap=NO_INITIAL),
        "in-place": Binding(
            f"paddle.cumsum_(x, {SCAN_AXIS})", when="not include_initial", gap=NO_INITIAL, in_place=True
        ),
    },
    "cumulative_prod": {
        "function": Binding(f"paddle.cumprod(x, {SCAN_AXIS})", when="not include_initial", gap=NO_INITIAL),
        "in-place": Binding(
            f"paddle.cumprod_(x, {SCAN_AXIS})", when="not include_initial", gap=NO_INITIAL, in_place=True
        ),
    },
    **{name: f"paddle.{name}(x, axis)" for name in ("cummax", "cummin", "logcumsumexp")},
    "kthvalue": "paddle.kthvalue(x, k, axis=axis, keepdim=keepdims)",
    "diff": "paddle.diff(x, n=n, axis=axis, prepend=prepend, append=append)",
    "trapezoid": "paddle.trapezoid(x, points, dx=None if dx is None else float(dx), axis=axis)",
    "bincount": "paddle.bincount(x, weights, minlength)",
    "histogram": "paddle.histogram(x, bins, min=low or 0, max=high or 0, weight=weights, density=density)",
    "cov": Binding(
        "paddle.linalg.cov(x, ddof=bool(correction), fweights=fweights, aweights=aweights)",
        when="correction in (0, 1)",
        gap="paddle.linalg.cov takes a correction of 0 or 1",
    ),
    "corrcoef": "paddle.linalg.corrcoef(x)",
    "dist": "paddle.dist(x, y, p)",
}
