"""Solvers of linear systems."""

from zerosize.catalogue import XP, Array, Flag, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import linalg as book
from zerosize.reference.checks import broadcast_shape
from zerosize.reference.ops.linalg.functions import pinv
from zerosize.reference.ops.linalg.matrices import (
    FACTORISING,
    adjoint,
    dominant,
    inverse,
    rectangular,
    require_matrices,
    require_square,
    square,
    triangular,
)
from zerosize.reference.rulebook import cite, require, specified

_RIGHT_SIDES = Tensor("B, N, K")


def _solution_shape(matrix: Array, sides: Array) -> tuple[int, ...]:
    require_matrices(sides)
    require(matrix.shape[-2] == sides.shape[-2], core.SHAPES_MATCH)
    return (*broadcast_shape(matrix.shape[:-2], sides.shape[:-2]), matrix.shape[-1], sides.shape[-1])


def _solved(xp: XP, matrix: Array, sides: Array) -> Array:
    shape = _solution_shape(matrix, sides)
    return 1.0 * xp.zeros(shape, dtype=sides.dtype) if 0 in shape else inverse(xp, matrix) @ sides


def _is_vector(x: Array, y: Array) -> bool:
    specified(y.ndim < 2 or y.shape != x.shape[:-1], "torch reads such a y as a stack of vectors, NumPy as matrices")
    return bool(y.ndim == 1)


@op("linalg.solve", {"x": square(), "y": _RIGHT_SIDES}, rule=book.LINEAR_SYSTEM, **FACTORISING)
def solve(xp: XP, x: Array, y: Array) -> Array:
    require_square(x)
    return _solved(xp, x, y[:, None])[..., 0] if _is_vector(x, y) else _solved(xp, x, y)


@op(
    "linalg.solve_triangular",
    {"x": square(dominant), "y": _RIGHT_SIDES, "upper": Flag(), "left": Flag(True), "unitriangular": Flag()},
    rule=book.LINEAR_SYSTEM,
    **FACTORISING,
)
def solve_triangular(xp: XP, x: Array, y: Array, upper: bool, left: bool, unitriangular: bool) -> Array:
    require_square(x)
    specified(y.ndim != 1, "JAX takes a vector on the right, and torch raises")
    require_matrices(y)
    skipped = int(unitriangular)
    read = (xp.triu(x, skipped) if upper else xp.tril(x, -skipped)) + skipped * xp.eye(x.shape[-1])
    return _solved(xp, read, y) if left else adjoint(_solved(xp, adjoint(read), adjoint(y)))


@op(
    "cholesky_solve",
    {"x": _RIGHT_SIDES, "y": square(triangular), "upper": Flag()},
    rule=book.LINEAR_SYSTEM,
    **FACTORISING,
)
def cholesky_solve(xp: XP, x: Array, y: Array, upper: bool) -> Array:
    """`x` holds the right-hand sides, and `y` the Cholesky factor."""
    require_square(y)
    specified(x.ndim != 1, "JAX takes a vector on the right, and torch raises")
    return _solved(xp, adjoint(y) @ y if upper else y @ adjoint(y), x)


@op("linalg.lstsq", {"x": rectangular(), "y": Tensor("B, M, K")}, rule=book.LINEAR_SYSTEM, **FACTORISING)
def lstsq(xp: XP, x: Array, y: Array) -> Array:
    """The solution alone: which of the residuals, rank and singular values exist depends on the driver."""
    require_matrices(x)
    specified(y.ndim == x.ndim or (x.ndim, y.ndim) == (2, 1), "frameworks differ on operands of unequal rank")
    if _is_vector(x, y):
        return lstsq(xp, x, y[:, None])[..., 0]
    shape = _solution_shape(x, y)
    if x.shape[-2] == 0 and 0 not in shape:
        cite(book.NO_EQUATIONS)
    return pinv(xp, x) @ y if x.size and y.size else xp.zeros(shape, dtype=y.dtype)
