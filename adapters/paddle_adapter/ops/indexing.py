"""Indexing and search."""

import paddle

from shared_helpers import assigned
from zerosize.adapter import Binding, Table


def _with_in_place(name: str, arguments: str, in_place: str = "") -> dict[str, str | Binding]:
    return {
        "function": f"paddle.{name}(x, {arguments})",
        "in-place": Binding(f"x.{name}_({in_place or arguments})", in_place=True),
    }


OPS: Table = {
    "getitem": "x[key]",
    "setitem": {
        "operator": "assigned(x.clone(), key, value)",
        "number": Binding("assigned(x, key, value.item())", when="value.ndim == 0", in_place=True),
    },
    "take": "paddle.take(x, index, mode=mode)",
    "index_select": {
        "function": "paddle.index_select(x, index, axis=axis)",
        "gather": "paddle.gather(x, index, axis=axis)",
    },
    "take_along_axis": "paddle.take_along_axis(x, index, axis)",
    "gather": "paddle.take_along_axis(x, index, axis, broadcast=False)",
    "scatter": "paddle.put_along_axis(x, index, source, axis, broadcast=False)",
    "scatter_add": "paddle.put_along_axis(x, index, source, axis, 'add', broadcast=False)",
    "scatter_reduce": "paddle.put_along_axis(x, index, source, axis, "
    "{'sum': 'add', 'prod': 'multiply'}.get(reduce, reduce), include_self, broadcast=False)",
    # Older releases have no alpha, and no sorter in searchsorted.
    "index_add": _with_in_place("index_add", "index, axis, source, **({} if alpha == 1 else {'alpha': alpha})"),
    "index_fill": _with_in_place("index_fill", "index, axis, value", "index, axis, value.item()"),
    "index_put": _with_in_place("index_put", "tuple(indices), values, accumulate"),
    "masked_fill": _with_in_place("masked_fill", "mask, value", "mask, value.item()"),
    "masked_scatter": _with_in_place("masked_scatter", "mask, source"),
    "masked_select": "paddle.masked_select(x, mask)",
    "where": "paddle.where(condition, x, y)",
    "one_hot": "paddle.nn.functional.one_hot(x, num_classes)",
    "nonzero": "paddle.nonzero(x, as_tuple=True)",
    "argwhere": "paddle.nonzero(x)",
    "searchsorted": "paddle.searchsorted(x, y, right=side == 'right', "
    "**({} if sorter is None else {'sorter': sorter}))",
    "bucketize": "paddle.bucketize(x, boundaries, right=right)",
    "isin": "paddle.isin(x, y, invert=invert)",
    "sort": "paddle.sort(x, axis, descending, stable)",
    "argsort": "paddle.argsort(x, axis, descending, stable)",
    "topk": "paddle.topk(x, k, axis, largest)",
    **{
        name: f"paddle.{name}(x, return_inverse=return_inverse, return_counts=return_counts, axis=axis)"
        for name in ("unique", "unique_consecutive")
    },
    "unique_values": "paddle.unique(x)",
    "unique_counts": "paddle.unique(x, return_counts=True)",
    "unique_inverse": "paddle.unique(x, return_inverse=True)",
    "unique_all": "paddle.unique(x, return_index=True, return_inverse=True, return_counts=True)",
    "multiplex": "paddle.multiplex(xs, index.unsqueeze(1).astype('int32'))",
}
