"""Linear algebra."""

import paddle

from zerosize.adapter import Binding, Table

OPS: Table = {
    **{
        f"linalg.{name}": f"paddle.linalg.{name}(x)"
        for name in ("det", "inv", "eig", "eigvals", "svdvals", "matrix_exp")
    },
    **{
        f"linalg.{name}": {"function": f"paddle.linalg.{name}(x)", "upper": f"paddle.linalg.{name}(x, UPLO='U')"}
        for name in ("eigh", "eigvalsh")
    },
    **{f"linalg.{name}": f"paddle.{name}(x, offset=offset, axis1=-2, axis2=-1)" for name in ("diagonal", "trace")},
    "linalg.slogdet": {
        "function": "paddle.unbind(paddle.linalg.slogdet(x))",
        "compat": Binding("paddle.compat.slogdet(x)", needs="paddle.compat.slogdet"),
    },
    "linalg.cholesky": "paddle.linalg.cholesky(x, upper=upper)",
    "linalg.cond": "paddle.linalg.cond(x, p)",
    "linalg.lu": "paddle.linalg.lu_unpack(*paddle.linalg.lu(x))",
    "linalg.matrix_norm": "paddle.linalg.matrix_norm(x, p=ord, keepdim=keepdims)",
    "linalg.vector_norm": "paddle.linalg.vector_norm(x, p=ord, axis=axis, keepdim=keepdims)",
    "linalg.matrix_power": "paddle.linalg.matrix_power(x, n)",
    "linalg.matrix_rank": "paddle.linalg.matrix_rank(x, rtol=rtol, hermitian=hermitian)",
    "linalg.pinv": "paddle.linalg.pinv(x, hermitian=hermitian, **({} if rtol is None else {'rcond': rtol}))",
    "linalg.qr": "paddle.linalg.qr(x, mode=mode)",
    "linalg.svd": "paddle.linalg.svd(x, full_matrices=full_matrices)",
    "linalg.solve": "paddle.linalg.solve(x, y)",
    "linalg.solve_triangular": Binding(
        "paddle.linalg.triangular_solve(x, y, upper=upper, unitriangular=unitriangular)",
        when="left",
        gap="triangular_solve solves from the left only",
    ),
    "linalg.lstsq": {
        "function": "paddle.linalg.lstsq(x, y)[0]",
        **{driver: f"paddle.linalg.lstsq(x, y, driver='{driver}')[0]" for driver in ("gels", "gelsd")},
    },
    "cholesky_solve": "paddle.linalg.cholesky_solve(x, y, upper=upper)",
}
