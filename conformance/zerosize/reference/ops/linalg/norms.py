"""Norms and condition numbers."""

from math import inf

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axes, Choice, Flag, Scalar, op
from zerosize.reference.book import linalg as book
from zerosize.reference.ops.linalg.matrices import (
    FACTORISING,
    inverse,
    rectangular,
    require_matrices,
    require_square,
    singular_values,
    square,
)
from zerosize.reference.ops.reductions.base import REDUCTION, reduce
from zerosize.reference.rulebook import RAISES, allow, require, specified

_MATRIX_ORDERS = ("fro", "nuc", 1, -1, 2, -2, inf, -inf)


def _extreme(xp: XP, magnitudes: Array, largest: bool) -> Array:
    """Along the last axis."""
    if magnitudes.shape[-1]:
        return magnitudes.max(axis=-1) if largest else magnitudes.min(axis=-1)
    require(largest, book.SMALLEST_OF_NOTHING)
    zeros = xp.zeros(magnitudes.shape[:-1])
    allow(book.LARGEST_RAISES, RAISES)
    allow(book.LARGEST_IS_IDENTITY, zeros - inf)
    return zeros


@op(
    "linalg.vector_norm",
    {**REDUCTION, "ord": Scalar(default=2, samples=(2, 1, 0, 3, 0.5, -1, -2, inf, -inf))},
    rule=book.EMPTY_NORM,
    dtypes=dt.INEXACT,
)
def vector_norm(xp: XP, x: Array, axis: Axes, keepdims: bool, ord: float) -> Array:
    specified(not isinstance(ord, complex) and -inf <= ord <= inf, "the order is a real number")

    def fold(magnitudes: Array) -> Array:
        if abs(ord) == inf:
            return _extreme(xp, magnitudes, ord > 0)
        if ord == 0:
            return (magnitudes != 0).sum(axis=-1).astype("float64")
        if ord < 0 and magnitudes.shape[-1] == 0:
            allow(book.NEGATIVE_ORDER_RAISES, RAISES)
        return (magnitudes**ord).sum(axis=-1) ** (1 / ord)

    return reduce(abs(1.0 * x), axis, keepdims, fold)


@op(
    "linalg.matrix_norm",
    {"x": rectangular(), "keepdims": Flag(), "ord": Choice(*_MATRIX_ORDERS)},
    rule=book.EMPTY_NORM,
    dtypes=dt.INEXACT,
    tolerance=4,
)
def matrix_norm(xp: XP, x: Array, keepdims: bool, ord: float | str) -> Array:
    require_matrices(x)
    if ord == "fro":
        return xp.sqrt((abs(x) ** 2).sum(axis=(-2, -1), keepdims=keepdims))
    terms = singular_values(xp, x) if ord in ("nuc", 2, -2) else abs(1.0 * x).sum(axis=-2 if ord in (1, -1) else -1)
    if keepdims:
        terms = terms[..., None, None, :]
    return terms.sum(axis=-1) if isinstance(ord, str) else _extreme(xp, terms, ord > 0)


@op("linalg.cond", {"x": square(), "p": Choice(None, *_MATRIX_ORDERS)}, rule=book.MATRIX_STACK, **FACTORISING)
def cond(xp: XP, x: Array, p: float | str | None) -> Array:
    (require_matrices if p in (None, 2, -2) else require_square)(x)
    if 0 in x.shape[-2:]:
        allow(book.CONDITION_RAISES, RAISES)
        return xp.zeros(x.shape[:-2])
    if p is None or p in (2, -2):
        s = singular_values(xp, x)
        return s[..., -1] / s[..., 0] if p == -2 else s[..., 0] / s[..., -1]
    return matrix_norm(xp, x, False, p) * matrix_norm(xp, inverse(xp, x), False, p)
