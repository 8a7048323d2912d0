"""Products of Householder reflectors."""

import paddle

from zerosize.adapter import Table

OPS: Table = {
    "linalg.householder_product": "paddle.linalg.householder_product(x, tau)",
    "linalg.ormqr": "paddle.linalg.ormqr(x, tau, y, left, transpose)",
}
