"""Linear algebra."""

import mlx.core as mx

from zerosize.adapter import Binding, Table

OPS: Table = {
    **{f"linalg.{name}": f"mx.linalg.{name}(x)" for name in ("det", "slogdet", "inv", "eig", "eigvals")},
    **{
        f"linalg.{name}": {"function": f"mx.linalg.{name}(x)", "upper": f"mx.linalg.{name}(x, UPLO='U')"}
        for name in ("eigh", "eigvalsh")
    },
    **{f"linalg.{name}": f"mx.{name}(x, offset, -2, -1)" for name in ("diagonal", "trace")},
    "linalg.cholesky": "mx.linalg.cholesky(x, upper)",
    "linalg.lu": "with_permutation_matrix(*mx.linalg.lu(x))",
    "linalg.matrix_norm": "mx.linalg.norm(x, ord, (-2, -1), keepdims)",
    "linalg.pinv": Binding(
        "mx.linalg.pinv(x)", when="rtol is None and not hermitian", gap="mx.linalg.pinv has no rtol and no hermitian"
    ),
    "linalg.qr": Binding(
        "mx.linalg.qr(x)", when="mode == 'reduced'", gap="mx.linalg.qr gives only the reduced factors"
    ),
    "linalg.solve": "mx.linalg.solve(x, y)",
    "linalg.solve_triangular": Binding(
        "mx.linalg.solve_triangular(x, y, upper=upper)",
        when="left and not unitriangular",
        gap="mx.linalg.solve_triangular solves from the left, and always reads the diagonal",
    ),
    "linalg.svd": Binding("mx.linalg.svd(x)", when="full_matrices", gap="mx.linalg.svd gives only the full factors"),
    "linalg.svdvals": "mx.linalg.svd(x, compute_uv=False)",
    "linalg.vector_norm": Binding(
        "mx.linalg.norm(x, None if axis is None and ord == 2 else ord, axis, keepdims)",
        when="isinstance(axis, int) or (len(axis) == 1 if axis is not None else ord == 2 or x.ndim == 1)",
        gap="over several axes mx.linalg.norm is a matrix norm, apart from the 2-norm of a whole array",
    ),
}


def with_permutation_matrix(rows: mx.array, lower: mx.array, upper: mx.array) -> list[mx.array]:
    """MLX gives the permutation as row numbers."""
    return [(rows[..., None] == mx.arange(rows.shape[-1])).astype(lower.dtype), lower, upper]
