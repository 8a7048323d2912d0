"""Linear algebra."""

import torch

from zerosize.adapter import Binding, Table

from ..eager import chosen_device

OPS: Table = {
    **{
        f"linalg.{name}": f"torch.linalg.{name}(x)"
        for name in ("det", "slogdet", "inv", "eig", "eigvals", "svdvals", "matrix_exp")
    },
    **{
        f"linalg.{name}": {"function": f"torch.linalg.{name}(x)", "upper": f"torch.linalg.{name}(x, UPLO='U')"}
        for name in ("eigh", "eigvalsh")
    },
    **{f"linalg.{name}": f"torch.linalg.{name}(x, rtol=rtol, hermitian=hermitian)" for name in ("pinv", "matrix_rank")},
    "linalg.cholesky": "torch.linalg.cholesky(x, upper=upper)",
    "linalg.cond": "torch.linalg.cond(x, p)",
    "linalg.diagonal": {
        "function": "torch.linalg.diagonal(x, offset=offset)",
        "copy": "torch.diagonal_copy(x, offset, -2, -1)",
    },
    "linalg.trace": Binding(
        "torch.trace(x)", when="x.ndim <= 2 and offset == 0", gap="torch.trace takes one matrix, and no offset"
    ),
    "linalg.lu": {
        "function": "torch.linalg.lu(x)",
        "lu_factor": "torch.lu_unpack(*torch.linalg.lu_factor(x))",
    },
    "linalg.matrix_norm": "torch.linalg.matrix_norm(x, ord, keepdim=keepdims)",
    "linalg.vector_norm": "torch.linalg.vector_norm(x, ord, dim=axis, keepdim=keepdims)",
    "linalg.matrix_power": "torch.linalg.matrix_power(x, n)",
    "linalg.qr": "torch.linalg.qr(x, mode=mode)",
    "linalg.svd": "torch.linalg.svd(x, full_matrices=full_matrices)",
    "linalg.solve": "torch.linalg.solve(x, y)",
    "linalg.solve_triangular": (
        "torch.linalg.solve_triangular(x, y, upper=upper, left=left, unitriangular=unitriangular)"
    ),
    "linalg.lstsq": {
        "function": "torch.linalg.lstsq(x, y).solution",
        "gels": "torch.linalg.lstsq(x, y, driver='gels').solution",
        "gelsd": Binding(
            "torch.linalg.lstsq(x, y, driver='gelsd').solution",
            when="chosen_device() in ('cpu', 'meta')",
            gap="the gelsd driver runs only on the CPU",
        ),
    },
    "cholesky_solve": "torch.cholesky_solve(x, y, upper=upper)",
}
