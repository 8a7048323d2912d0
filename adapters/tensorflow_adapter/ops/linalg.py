"""Linear algebra."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()


def svd(x: Any, full_matrices: bool) -> Any:
    values, left, right = tf.linalg.svd(x, full_matrices)
    return left, values, tf.linalg.adjoint(right)


OPS: Table = {
    **{
        f"linalg.{name}": f"tf.linalg.{name}(x)"
        for name in ("det", "slogdet", "inv", "eig", "eigvals", "eigh", "eigvalsh")
    },
    "linalg.cholesky": Binding(
        "tf.linalg.cholesky(x)", when="not upper", gap="TensorFlow has only the lower Cholesky factor"
    ),
    "linalg.diagonal": {
        "function": "tf.linalg.diag_part(x, k=offset)",
        "numpy": "tf.experimental.numpy.diagonal(x, offset, -2, -1)",
    },
    "linalg.trace": {
        "function": Binding("tf.linalg.trace(x)", when="offset == 0", gap="tf.linalg.trace takes no offset"),
        "numpy": "tf.experimental.numpy.trace(x, offset, -2, -1)",
    },
    "linalg.matrix_exp": "tf.linalg.expm(x)",
    "linalg.matrix_rank": Binding(
        "tf.linalg.matrix_rank(x)",
        when="rtol is None and not hermitian",
        gap="tf.linalg.matrix_rank takes no relative tolerance and no hermitian flag",
    ),
    "linalg.pinv": Binding(
        "tf.linalg.pinv(x, rtol)", when="not hermitian", gap="tf.linalg.pinv takes no hermitian flag"
    ),
    "linalg.matrix_norm": Binding(
        "tf.norm(x, ord, (-2, -1), keepdims)",
        when="ord in ('fro', 1, 2, float('inf'))",
        gap="tf.norm has only the matrix orders fro, 1, 2 and inf",
    ),
    "linalg.vector_norm": Binding(
        "tf.norm(x, ord, axis, keepdims)",
        when="ord > 0 and (axis is None or isinstance(axis, int))",
        gap="tf.norm takes a positive order, and reads two axes as a matrix",
    ),
    "linalg.qr": "tf.linalg.qr(x, mode == 'complete')",
    "linalg.svd": "svd(x, full_matrices)",
    "linalg.svdvals": "tf.linalg.svd(x, compute_uv=False)",
    "linalg.solve": Binding(
        "tf.linalg.solve(x, y)", when="x.ndim == y.ndim", gap="TensorFlow's solvers need operands of one rank"
    ),
    "linalg.solve_triangular": Binding(
        "tf.linalg.triangular_solve(x, y, lower=not upper)",
        when="left and not unitriangular",
        gap="tf.linalg.triangular_solve solves from the left, and always reads the diagonal",
    ),
    "linalg.lstsq": {
        "function": Binding(
            "tf.linalg.lstsq(x, y)", when="x.ndim == y.ndim", gap="TensorFlow's solvers need operands of one rank"
        ),
        "orthogonal": Binding(
            "tf.linalg.lstsq(x, y, fast=False)",
            when="x.ndim == y.ndim",
            gap="TensorFlow's solvers need operands of one rank",
        ),
    },
    "cholesky_solve": Binding(
        "tf.linalg.cholesky_solve(y, x)", when="not upper", gap="TensorFlow has only the lower Cholesky factor"
    ),
    "linalg.tridiagonal_solve": "tf.linalg.tridiagonal_solve((upper, main, lower), y, 'sequence')",
}
