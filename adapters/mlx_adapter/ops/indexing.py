"""Indexing and search. MLX has no op whose output's shape depends on values, such as nonzero."""

from typing import Any

import mlx.core as mx

from zerosize.adapter import Binding, Table


def assigned(x: Any, key: Any, value: Any) -> Any:
    copy = mx.array(x)
    copy[key[0] if len(key) == 1 else key] = value  # MLX takes a mask only on its own
    return copy


OPS: Table = {
    "getitem": Binding(
        "x[key]",
        when="not any(getattr(part, 'dtype', '') == 'bool' for part in key)",
        gap="MLX takes a boolean mask only in an assignment",
    ),
    "setitem": "assigned(x, key, value)",
    "take": Binding("mx.take(x, index)", when="mode == 'raise'", gap="mx.take neither wraps nor clips its indices"),
    "index_select": "mx.take(x, index, axis)",
    "take_along_axis": "mx.take_along_axis(x, index, axis)",
    "index_put": "x.at[tuple(indices)].add(values) if accumulate else assigned(x, tuple(indices), values)",
    "index_add": Binding(
        "x.at[(*[slice(None)] * (axis % x.ndim), index)].add(source)",
        when="alpha == 1 and -x.ndim <= axis < x.ndim",
        gap="array.at[...].add has no alpha, and no key names an axis that the array lacks",
    ),
    "where": "mx.where(condition, x, y)",
    "searchsorted": Binding(
        "mx.searchsorted(x, y, side=side)",
        when="sorter is None and x.ndim <= 1",
        gap="mx.searchsorted takes one sequence, and no sorter",
    ),
    **{
        name: Binding(f"mx.{name}(x, axis)", when="not descending", gap="MLX sorts in ascending order only")
        for name in ("sort", "argsort")
    },
}
