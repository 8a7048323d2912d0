"""Ops on the packed factors of a QR or LU factorisation."""

import torch

from zerosize.adapter import Table

OPS: Table = {
    "linalg.householder_product": "torch.linalg.householder_product(x, tau)",
    "linalg.ormqr": "torch.ormqr(x, tau, y, left, transpose)",
    "linalg.lu_unpack": "torch.lu_unpack(x, pivots)",
    "linalg.lu_solve": "torch.linalg.lu_solve(x, pivots, y)",
}
