"""Products of Householder reflectors."""

import jax

from zerosize.adapter import Binding, Table

OPS: Table = {
    "linalg.householder_product": "jax.lax.linalg.householder_product(x, tau)",
    "linalg.ormqr": Binding(
        "jax.lax.linalg.ormqr(x, tau, y, left=left, transpose=transpose)", needs="jax.lax.linalg.ormqr"
    ),
}
