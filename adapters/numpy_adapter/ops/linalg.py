"""Linear algebra."""

from zerosize.adapter import Binding, Table

_HERMITIAN_AND_RTOL = "hermitian=hermitian, **({} if rtol is None else {'rtol': rtol})"  # NumPy 1 has no rtol

OPS: Table = {
    **{f"linalg.{name}": f"xp.linalg.{name}(x)" for name in ("det", "slogdet", "inv")},
    **{f"linalg.{name}": Binding(f"xp.linalg.{name}(x)", needs=f"xp.linalg.{name}") for name in ("eig", "eigvals")},
    **{
        f"linalg.{name}": {"function": f"xp.linalg.{name}(x)", "upper": f"xp.linalg.{name}(x, UPLO='U')"}
        for name in ("eigh", "eigvalsh")
    },
    **{f"linalg.{name}": f"xp.linalg.{name}(x, {_HERMITIAN_AND_RTOL})" for name in ("pinv", "matrix_rank")},
    "linalg.cholesky": "xp.linalg.cholesky(x, upper=True) if upper else xp.linalg.cholesky(x)",
    "linalg.cond": Binding("xp.linalg.cond(x, p)", needs="xp.linalg.cond"),
    **{f"linalg.{name}": f"xp.{name}(x, offset, -2, -1)" for name in ("diagonal", "trace")},
    "linalg.matrix_norm": "xp.linalg.norm(x, ord, (-2, -1), keepdims)",  # all that matrix_norm does
    "linalg.vector_norm": {
        "function": Binding(
            "xp.linalg.vector_norm(x, axis=axis, keepdims=keepdims, ord=ord)", needs="xp.linalg.vector_norm"
        ),
        "norm": Binding(
            "xp.linalg.norm(x, ord, axis, keepdims)", when="isinstance(axis, int) or (axis is None and x.ndim == 1)"
        ),
    },
    "linalg.matrix_power": "xp.linalg.matrix_power(x, n)",
    "linalg.qr": "xp.linalg.qr(x, mode)",
    "linalg.svd": "xp.linalg.svd(x, full_matrices)",
    "linalg.svdvals": "xp.linalg.svd(x, compute_uv=False)",  # all that svdvals does
    "linalg.solve": "xp.linalg.solve(x, y)",
    "linalg.lstsq": Binding(
        "xp.linalg.lstsq(x, y, rcond=None)[0]", when="x.ndim <= 2", gap="lstsq takes one system, and no batch"
    ),
}
