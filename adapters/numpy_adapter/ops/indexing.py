"""Indexing and search."""

from zerosize.adapter import Binding, Table

_KIND = "kind='stable' if stable else None"

OPS: Table = {
    "getitem": "x[key]",
    "setitem": "assigned(x.copy(), key, value)",
    "take": "xp.take(x, index, mode=mode)",
    "index_select": "xp.take(x, index, axis)",
    "take_along_axis": "xp.take_along_axis(x, index, axis)",
    "index_put": "updated(xp.add.at, x.copy(), tuple(indices), values) if accumulate "
    "else assigned(x.copy(), tuple(indices), values)",
    "where": "xp.where(condition, x, y)",
    "nonzero": "xp.nonzero(x)",
    "argwhere": "xp.argwhere(x)",
    "searchsorted": Binding(
        "xp.searchsorted(x, y, side, sorter)", when="x.ndim <= 1", gap="searchsorted takes one sequence, and no batch"
    ),
    "bucketize": "xp.digitize(x, boundaries, right=not right)",  # NumPy's flag names the closed end of a bin
    "isin": "xp.isin(x, y, invert=invert)",
    **{
        name: Binding(f"xp.{name}(x, axis, {_KIND})", when="not descending", gap="the sort is always ascending")
        for name in ("sort", "argsort")
    },
    "unique": "xp.unique(x, return_inverse=return_inverse, return_counts=return_counts, axis=axis)",
    **{
        name: Binding(f"xp.{name}(x)", needs=f"xp.{name}")
        for name in ("unique_values", "unique_counts", "unique_inverse", "unique_all")
    },
    "multiplex": "xp.choose(index[:, None], xs)",
}
