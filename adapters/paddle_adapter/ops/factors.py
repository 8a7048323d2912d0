"""Ops on the packed factors of a QR or LU factorisation."""

import paddle

from zerosize.adapter import Table

OPS: Table = {
    "linalg.householder_product": "paddle.linalg.householder_product(x, tau)",
    "linalg.ormqr": "paddle.linalg.ormqr(x, tau, y, left, transpose)",
    "linalg.lu_unpack": "paddle.linalg.lu_unpack(x, pivots)",
    "linalg.lu_solve": "paddle.linalg.lu_solve(y, x, pivots)",
}
