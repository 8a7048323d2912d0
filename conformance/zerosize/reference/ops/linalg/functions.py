"""Functions of one matrix: diagonals, determinants, inverses and powers."""

import math
from collections.abc import Mapping
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Ints, Kind, Scalar, op
from zerosize.catalogue.domains import anything
from zerosize.reference.book import linalg as book
from zerosize.reference.ops.linalg.matrices import (
    FACTORISING,
    adjoint,
    as_flagged,
    finite,
    identities,
    inverse,
    rectangular,
    require_matrices,
    require_square,
    singular_values,
    square,
)
from zerosize.reference.rulebook import RAISES, allow, cite, specified

_DIAGONAL: dict[str, Kind] = {"x": rectangular(anything), "offset": Ints(default=0, samples=(0, 1, -1, 5, -5))}
_THRESHOLDED: dict[str, Kind] = {
    "x": rectangular(as_flagged),
    "rtol": Scalar(default=None, samples=(0.0, 0.001)),
    "hermitian": Flag(),
}
_DEFAULT_RTOL = 1e-12  # frameworks scale it by the dtype; drawn matrices are far from any such threshold
_TAYLOR_TERMS = 18  # enough for float64 at a norm below 1


def _as_far_outside(args: Mapping[str, Any]) -> dict[str, Any]:
    """A row or column in place of none would bring the offset nearer to the matrix."""
    shape, offset = args["x"].shape, args["offset"]
    specified(len(shape) >= 2 and isinstance(offset, int), "the call has no one diagonal")
    return {"offset": offset + (offset > 0 and not shape[-1]) - (offset < 0 and not shape[-2])}


@op("linalg.diagonal", _DIAGONAL, rule=book.MATRIX_STACK, dtypes=dt.ALL, near=_as_far_outside)
def diagonal(xp: XP, x: Array, offset: int) -> Array:
    elements = _diagonal(xp, x, offset)
    if offset and not -x.shape[-2] < offset < x.shape[-1]:
        allow(book.OFFSET_REFUSED, RAISES)
    return elements


def _diagonal(xp: XP, x: Array, offset: int) -> Array:
    specified(isinstance(offset, int), "the offset is one integer")
    require_matrices(x)
    row, column = max(-offset, 0), max(offset, 0)
    steps = xp.arange(max(0, min(x.shape[-2] - row, x.shape[-1] - column)))
    return x[..., row + steps, column + steps]


@op(
    "linalg.trace",
    _DIAGONAL,
    rule=book.EMPTY_TRACE,
    dtypes=dt.NUMBERS,
    returns=lambda dtype, args: ("int64" if dtype in dt.INTS else None,),
)
def trace(xp: XP, x: Array, offset: int) -> Array:
    return _diagonal(xp, x, offset).sum(axis=-1)


@op("linalg.det", {"x": square()}, rule=book.MATRIX_STACK, **FACTORISING)
def det(xp: XP, x: Array) -> Array:
    require_square(x)
    if x.shape[-1] == 0:
        cite(book.EMPTY_DETERMINANT)
    return xp.linalg.det(finite(xp, x)) if x.size else 1.0 * xp.ones(x.shape[:-2], dtype=x.dtype)


@op("linalg.slogdet", {"x": square()}, rule=book.MATRIX_STACK, grad_outputs=(1,), **FACTORISING)
def slogdet(xp: XP, x: Array) -> tuple[Array, Array]:
    if x.size == 0:
        return det(xp, x), xp.zeros(x.shape[:-2])
    require_square(x)
    sign, logarithm = xp.linalg.slogdet(finite(xp, x))
    return sign, logarithm


@op("linalg.inv", {"x": square()}, rule=book.MATRIX_STACK, **FACTORISING)
def inv(xp: XP, x: Array) -> Array:
    require_square(x)
    return inverse(xp, x)


def _relative_threshold(x: Array, rtol: float | None, hermitian: bool) -> float:
    (require_square if hermitian else require_matrices)(x)
    specified(rtol is None or (not isinstance(rtol, complex) and rtol >= 0), "a tolerance is real and not negative")
    return _DEFAULT_RTOL if rtol is None else rtol


@op("linalg.pinv", _THRESHOLDED, rule=book.MATRIX_STACK, **FACTORISING)
def pinv(xp: XP, x: Array, rtol: float | None = None, hermitian: bool = False) -> Array:
    threshold = _relative_threshold(x, rtol, hermitian)
    if x.size == 0:
        return 1.0 * adjoint(x)
    u, s, vh = xp.linalg.svd(finite(xp, x), full_matrices=False)
    specified(threshold or bool((s > _DEFAULT_RTOL * s[..., :1]).all()), "with no tolerance, rounding decides the rank")
    return adjoint(vh) * xp.where(s > threshold * s[..., :1], 1 / s, 0)[..., None, :] @ adjoint(u)


@op("linalg.matrix_rank", _THRESHOLDED, rule=book.EMPTY_RANK, **FACTORISING)
def matrix_rank(xp: XP, x: Array, rtol: float | None, hermitian: bool) -> Array:
    specified(x.ndim >= 2, "NumPy and JAX give a vector a rank, and torch raises")
    threshold = _relative_threshold(x, rtol, hermitian)
    s = singular_values(xp, x)
    return (s > threshold * s[..., :1]).sum(axis=-1)


@op(
    "linalg.matrix_power",
    {"x": square(), "n": Ints(samples=(0, 1, 2, 3, 5, -1, -2))},
    rule=book.MATRIX_STACK,
    dtypes=dt.INEXACT,
    example={"n": 2},
    tolerance=4,
)
def matrix_power(xp: XP, x: Array, n: int) -> Array:
    specified(isinstance(n, int), "the exponent is one integer")
    require_square(x)
    base = inverse(xp, x) if n < 0 else x
    result = identities(xp, x, x.shape[-1]).astype(base.dtype)
    for bit in f"{abs(n):b}":
        result = result @ result @ base if bit == "1" else result @ result
    return result


@op(
    "linalg.matrix_exp",
    {"x": square(lambda draw: anything(draw) / 4)},
    rule=book.MATRIX_STACK,
    dtypes=FACTORISING["dtypes"],
    tolerance=16,  # frameworks cut the series short
)
def matrix_exp(xp: XP, x: Array) -> Array:
    require_square(x)
    if x.size == 0:
        return x
    halvings = max(0, math.frexp(float(abs(finite(xp, x)).sum(axis=-1).max()))[1])
    scaled = x * 0.5**halvings
    result = identity = identities(xp, x, x.shape[-1])
    for term in range(_TAYLOR_TERMS, 0, -1):
        result = identity + scaled @ result / term
    return matrix_power(xp, result, 2**halvings)
