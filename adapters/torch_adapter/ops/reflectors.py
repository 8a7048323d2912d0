"""Products of Householder reflectors."""

import torch

from zerosize.adapter import Table

OPS: Table = {
    "linalg.householder_product": "torch.linalg.householder_product(x, tau)",
    "linalg.ormqr": "torch.ormqr(x, tau, y, left, transpose)",
}
