"""Reductions and scans."""

import torch

from zerosize.adapter import Binding, Table

ONE_AXIS = "isinstance(axis, int)"
WHOLE = "axis is None and not keepdims"
AT_MOST_ONE_AXIS = f"axis is None or {ONE_AXIS}"
ONE_OR_ALL = "the call reduces one axis, or the whole tensor to a scalar"
NO_INITIAL = "torch's scans have no include_initial"
SCAN_AXIS = "0 if axis is None else axis"

OPS: Table = {
    **{
        name: f"torch.{name}(x, dim=axis, keepdim=keepdims)"
        for name in ("nansum", "nanmean", "all", "any", "argmax", "argmin", "mode", "aminmax")
    },
    **{
        name: {"dim": f"torch.{name}(x, dim=axis, keepdim=keepdims)", "whole": Binding(f"torch.{name}(x)", when=WHOLE)}
        for name in ("sum", "mean")
    },
    **{
        name: {
            f"a{name}": f"torch.a{name}(x, dim=axis, keepdim=keepdims)",
            name: Binding(
                f"torch.{name}(x) if axis is None else torch.{name}(x, dim=axis, keepdim=keepdims).values",
                when=f"{ONE_AXIS} or ({WHOLE})",
                gap=ONE_OR_ALL,
            ),
        }
        for name in ("max", "min")
    },
    **{
        name: Binding(
            f"torch.{name}(x) if axis is None else torch.{name}(x, dim=axis, keepdim=keepdims){field}",
            when=f"{ONE_AXIS} or ({WHOLE})",
            gap=ONE_OR_ALL,
        )
        for name, field in (("prod", ""), ("median", ".values"), ("nanmedian", ".values"))
    },
    **{
        name: f"torch.{name}(x, dim=axis, correction=correction, keepdim=keepdims)"
        for name in ("var", "std", "var_mean")
    },
    **{
        name: Binding(
            f"torch.{name}(x, q, dim=axis, keepdim=keepdims, interpolation=interpolation)",
            when=AT_MOST_ONE_AXIS,
            gap="torch's quantiles take no list of axes",
        )
        for name in ("quantile", "nanquantile")
    },
    **{
        f"cumulative_{name}": {
            "function": Binding(f"torch.cum{name}(x, {SCAN_AXIS})", when="not include_initial", gap=NO_INITIAL),
            "in-place": Binding(
                f"x.cum{name}_({SCAN_AXIS})", when="not include_initial", gap=NO_INITIAL, in_place=True
            ),
        }
        for name in ("sum", "prod")
    },
    **{name: f"torch.{name}(x, axis)" for name in ("cummax", "cummin", "logcumsumexp")},
    "count_nonzero": Binding(
        "torch.count_nonzero(x, dim=axis)", when="not keepdims", gap="torch.count_nonzero has no keepdim"
    ),
    "logsumexp": "torch.logsumexp(x, dim=tuple(range(x.ndim)) if axis is None else axis, keepdim=keepdims)",
    "kthvalue": "torch.kthvalue(x, k, dim=axis, keepdim=keepdims)",
    "diff": "torch.diff(x, n=n, dim=axis, prepend=prepend, append=append)",
    "trapezoid": "torch.trapezoid(x, dx=1 if dx is None else dx, dim=axis) if points is None "
    "else torch.trapezoid(x, points, dim=axis)",
    "bincount": "torch.bincount(x, weights, minlength)",
    "histogram": {
        "histogram": "torch.histogram(x, bins, range=None if low is None else (low, high), weight=weights, "
        "density=density).hist",
        "histc": Binding("torch.histc(x, bins, low or 0, high or 0)", when="weights is None and not density"),
    },
    "cov": "torch.cov(x, correction=correction, fweights=fweights, aweights=aweights)",
    "corrcoef": "torch.corrcoef(x)",
    "dist": "torch.dist(x, y, p)",
}
