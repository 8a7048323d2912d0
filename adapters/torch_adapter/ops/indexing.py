"""Indexing and search."""

import torch

from shared_helpers import assigned
from zerosize.adapter import Binding, Table


def _with_in_place(name: str, arguments: str, in_place: str = "") -> dict[str, str | Binding]:
    return {
        "function": f"torch.{name}(x, {arguments})",
        "in-place": Binding(f"x.{name}_({in_place or arguments})", in_place=True),
    }


OPS: Table = {
    "getitem": "x[key]",
    "setitem": {
        "operator": "assigned(x.clone(), key, value)",
        "number": Binding("assigned(x, key, value.item())", when="value.ndim == 0", in_place=True),
    },
    "take": Binding("torch.take(x, index)", when="mode == 'raise'", gap="torch.take has no mode that wraps or clips"),
    "index_select": "torch.index_select(x, axis, index)",
    "take_along_axis": "torch.take_along_dim(x, index, axis)",
    "gather": "torch.gather(x, axis, index)",
    "scatter": _with_in_place("scatter", "axis, index, source"),
    "scatter_add": _with_in_place("scatter_add", "axis, index, source"),
    "scatter_reduce": _with_in_place("scatter_reduce", "axis, index, source, reduce, include_self=include_self"),
    "index_add": _with_in_place("index_add", "axis, index, source, alpha=alpha"),
    "index_fill": _with_in_place("index_fill", "axis, index, value", "axis, index, value.item()"),
    "index_put": _with_in_place("index_put", "tuple(indices), values, accumulate"),
    "masked_fill": _with_in_place("masked_fill", "mask, value", "mask, value.item()"),
    "masked_scatter": _with_in_place("masked_scatter", "mask, source"),
    "masked_select": "torch.masked_select(x, mask)",
    "where": "torch.where(condition, x, y)",
    "one_hot": "torch.nn.functional.one_hot(x, num_classes)",
    "nonzero": "torch.nonzero(x, as_tuple=True)",
    "argwhere": "torch.argwhere(x)",
    "searchsorted": "torch.searchsorted(x, y, side=side, sorter=sorter)",
    "bucketize": "torch.bucketize(x, boundaries, right=right)",
    "isin": "torch.isin(x, y, invert=invert)",
    "sort": "torch.sort(x, dim=axis, descending=descending, stable=stable).values",
    "argsort": "torch.argsort(x, dim=axis, descending=descending, stable=stable)",
    "topk": "torch.topk(x, k, axis, largest)",
    **{
        name: f"torch.{name}(x, return_inverse=return_inverse, return_counts=return_counts, dim=axis)"
        for name in ("unique", "unique_consecutive")
    },
    "unique_values": {"sorted": "torch.unique(x)", "unsorted": "torch.unique(x, sorted=False)"},
    "unique_counts": "torch.unique(x, return_counts=True)",
    "unique_inverse": "torch.unique(x, return_inverse=True)",
    "unravel_index": "torch.unravel_index(index, shape)",
}
