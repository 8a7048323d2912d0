"""Indexing and search."""

from typing import Any

import jax
import jax.numpy as jnp

from zerosize.adapter import Binding, Table


def along(x: Any, axis: int, index: Any) -> Any:
    """`x.at[...]`, with `index` on one axis."""
    key = [slice(None)] * x.ndim
    key[axis] = index
    return x.at[tuple(key)]


OPS: Table = {
    "getitem": "x[key]",
    "setitem": "x.at[key].set(value)",
    # JAX has no mode that raises. Its default fills, which the rule book lists.
    "take": "jnp.take(x, index, mode=None if mode == 'raise' else mode)",
    "index_select": "jnp.take(x, index, axis)",
    "take_along_axis": "jnp.take_along_axis(x, index, axis)",
    "index_add": Binding(
        "along(x, axis, index).add(source)",
        when="alpha == 1 and source.ndim == x.ndim and -x.ndim <= axis < x.ndim",
        gap="x.at[...].add takes no alpha and no axis to check, and broadcasts a source of another rank",
    ),
    "index_fill": Binding(
        "along(x, axis, index).set(value)", when="-x.ndim <= axis < x.ndim", gap="x.at[...].set takes no axis to check"
    ),
    "index_put": "x.at[tuple(indices)].add(values) if accumulate else x.at[tuple(indices)].set(values)",
    "where": "jnp.where(condition, x, y)",
    "one_hot": "jax.nn.one_hot(x, num_classes, dtype=x.dtype)",
    "searchsorted": {
        method: f"jnp.searchsorted(x, y, side, sorter, method='{method}')" for method in ("scan", "sort", "compare_all")
    },
    "bucketize": "jnp.digitize(x, boundaries, right=not right)",
    "isin": "jnp.isin(x, y, invert=invert)",
    "topk": Binding("jax.lax.top_k(x, k, axis=axis)", when="largest", gap="jax.lax.top_k finds only the largest"),
    "unique": "jnp.unique(x, return_inverse=return_inverse, return_counts=return_counts, axis=axis)",
    **{name: f"jnp.{name}(x, axis, descending=descending, stable=stable)" for name in ("sort", "argsort")},
    **{
        name: f"jnp.{name}(x)"
        for name in ("nonzero", "argwhere", "unique_all", "unique_counts", "unique_inverse", "unique_values")
    },
    "multiplex": "jnp.choose(index[:, None], xs)",
}
