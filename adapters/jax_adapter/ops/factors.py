"""Ops on the packed factors of a QR or LU factorisation."""

import jax

from zerosize.adapter import Binding, Table

OPS: Table = {
    "linalg.householder_product": "jax.lax.linalg.householder_product(x, tau)",
    "linalg.ormqr": Binding(
        "jax.lax.linalg.ormqr(x, tau, y, left=left, transpose=transpose)", needs="jax.lax.linalg.ormqr"
    ),
    "linalg.lu_solve": "jax.scipy.linalg.lu_solve((x, pivots - 1), y)",
}
