"""Matrix and tensor products."""

import jax
import jax.numpy as jnp

from zerosize.adapter import Binding, Table

_OTHER_RANKS = "JAX's function takes other ranks too, where this op must raise"

OPS: Table = {
    **{name: f"jnp.{name}(x, y)" for name in ("inner", "kron", "matmul")},
    "dot": Binding("jnp.dot(x, y)", when="x.ndim == y.ndim == 1", gap=_OTHER_RANKS),
    "mm": Binding("jax.lax.dot(x, y)", when="x.ndim == y.ndim == 2", gap=_OTHER_RANKS),
    "mv": Binding("jnp.matvec(x, y)", when="x.ndim <= 2 and y.ndim <= 1", gap=_OTHER_RANKS),
    "bmm": Binding("jax.lax.batch_matmul(x, y)", when="x.ndim == y.ndim == 3", gap=_OTHER_RANKS),
    "einsum": "jnp.einsum(equation, *xs)",
    "tensordot": "jnp.tensordot(x, y, axes)",
    "vecdot": "jnp.vecdot(x, y, axis=axis)",
    "linalg.cross": "jnp.linalg.cross(x, y, axis=axis)",
    "linalg.multi_dot": "jnp.linalg.multi_dot(xs)",
    "linalg.outer": "jnp.linalg.outer(x, y)",
}
