"""Set operations, segments, coordinates and tables of samples."""

import jax
import jax.numpy as jnp

from zerosize.adapter import Binding, Table

_SIZED = "size=size, fill_value=fill_value"

OPS: Table = {
    "union1d": f"jnp.union1d(x, y, {_SIZED})",
    **{name: f"jnp.{name}(x, y, assume_unique, {_SIZED})" for name in ("intersect1d", "setdiff1d", "setxor1d")},
    "interp": "jnp.interp(x, points, values, left, right, period)",
    "segment_reduce": Binding(
        "getattr(jax.ops, 'segment_' + reduce)(x, ids, count)", when="reduce != 'mean'", gap="JAX has no segment mean"
    ),
    "unravel_index": "jnp.unravel_index(index, shape)",
}
