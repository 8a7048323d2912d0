"""Linear algebra."""

import jax
import jax.numpy as jnp

from zerosize.adapter import Binding, Table

OPS: Table = {
    **{
        f"linalg.{name}": f"jnp.linalg.{name}(x)"
        for name in ("det", "eig", "eigh", "eigvals", "eigvalsh", "inv", "svdvals")
    },
    **{f"linalg.{name}": f"jnp.linalg.{name}(x, offset=offset)" for name in ("diagonal", "trace")},
    **{f"linalg.{name}": f"jnp.linalg.{name}(x, rtol=rtol, hermitian=hermitian)" for name in ("pinv", "matrix_rank")},
    "linalg.slogdet": "jnp.linalg.slogdet(x)",
    "linalg.cholesky": "jnp.linalg.cholesky(x, upper=upper)",
    "linalg.cond": "jnp.linalg.cond(x, p)",
    "linalg.lu": (
        "jax.scipy.linalg.lu(x) if x.ndim <= 2 else "
        "jnp.vectorize(jax.scipy.linalg.lu, signature='(m,n)->(m,m),(m,k),(k,n)')(x)"
    ),
    "linalg.matrix_exp": "jax.scipy.linalg.expm(x)",
    "linalg.matrix_norm": "jnp.linalg.matrix_norm(x, keepdims=keepdims, ord=ord)",
    "linalg.vector_norm": "jnp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)",
    "linalg.matrix_power": "jnp.linalg.matrix_power(x, n)",
    "linalg.qr": "jnp.linalg.qr(x, mode)",
    "linalg.svd": "jnp.linalg.svd(x, full_matrices)",
    "linalg.solve": "jnp.linalg.solve(x, y)",
    "linalg.solve_triangular": Binding(
        "jax.scipy.linalg.solve_triangular(x, y, lower=not upper, unit_diagonal=unitriangular) if left else "
        "jax.lax.linalg.triangular_solve(x, y, lower=not upper, unit_diagonal=unitriangular)",
        when="y.ndim != x.ndim - 1 if left else x.ndim == y.ndim",
        gap="JAX reads a right-hand side of a lower rank as vectors, and does not broadcast ranks from the right",
    ),
    "linalg.lstsq": Binding(
        "jnp.linalg.lstsq(x, y)[0]", when="x.ndim <= 2 and y.ndim <= 2", gap="jnp.linalg.lstsq takes no batch"
    ),
    "cholesky_solve": Binding(
        "jax.scipy.linalg.cho_solve((y, not upper), x)",
        when="x.ndim != y.ndim - 1",
        gap="JAX reads a right-hand side with one dimension fewer as a batch of vectors",
    ),
    "linalg.tridiagonal_solve": "jax.lax.linalg.tridiagonal_solve(lower, main, upper, y)",
}
