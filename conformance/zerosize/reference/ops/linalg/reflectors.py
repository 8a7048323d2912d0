"""Products of Householder reflectors, stored as a QR factorisation leaves them: below the diagonal, with scales."""

from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Tensor, op
from zerosize.catalogue.domains import Draw, anything
from zerosize.reference.book import core
from zerosize.reference.book import reflectors as book
from zerosize.reference.rulebook import require, specified


def _vectors(draw: Draw) -> Any:
    """The diagonal holds the 1 with which each vector starts, though the ops need not read it."""
    rows, columns = (1, 1, *draw.shape)[-2:]
    return np.where(np.eye(rows, columns), 1, anything(draw)).reshape(draw.shape)


_REFLECTORS = {"x": Tensor("..., M, N", domain=_vectors), "tau": Tensor("..., K")}


def _product(xp: XP, x: Array, tau: Array) -> Array:
    require(x.ndim >= 2 and tau.ndim == x.ndim - 1, core.RANK)
    require(tau.shape[:-1] == x.shape[:-2], core.SHAPES_MATCH)
    rows = x.shape[-2]
    require(tau.shape[-1] <= x.shape[-1] <= rows, book.REFLECTORS_FIT)
    product = xp.zeros((*x.shape[:-1], rows), dtype=x.dtype) + xp.eye(rows)
    for k in range(tau.shape[-1]):
        vector = (x[..., k] * (xp.arange(rows) > k) + (xp.arange(rows) == k))[..., None]
        product = product - tau[..., k, None, None] * (product @ vector) @ vector.conj().swapaxes(-1, -2)
    return product


@op(
    "linalg.householder_product",
    _REFLECTORS,
    rule=book.NO_REFLECTORS,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [4, 3], "tau": [2]},
    tolerance=16,
)
def householder_product(xp: XP, x: Array, tau: Array) -> Array:
    return _product(xp, x, tau)[..., : x.shape[-1]]


@op(
    "linalg.ormqr",
    {**_REFLECTORS, "y": Tensor("..., M, P"), "left": Flag(True), "transpose": Flag()},
    rule=book.NO_REFLECTORS,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [3, 3], "tau": [3], "y": [3, 3]},
    tolerance=16,
)
def ormqr(xp: XP, x: Array, tau: Array, y: Array, left: bool, transpose: bool) -> Array:
    specified(x.ndim < 2 or tau.shape[-1:] == x.shape[-1:] == x.shape[-2:-1], "Paddle takes only a full square set")
    product = _product(xp, x, tau)
    require(y.ndim == x.ndim, core.RANK)
    require(y.shape[:-2] == x.shape[:-2] and y.shape[-2 if left else -1] == x.shape[-2], core.SHAPES_MATCH)
    product = product.conj().swapaxes(-1, -2) if transpose else product
    return product @ y if left else y @ product
