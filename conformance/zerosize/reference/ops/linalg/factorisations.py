"""Factorisations. Singular vectors and eigenvectors have no fixed sign or phase, so they get no cotangent."""

from collections.abc import Mapping
from typing import Any

from zerosize.catalogue import XP, Array, Choice, Flag, op
from zerosize.reference.book import linalg as book
from zerosize.reference.ops.linalg import invariants
from zerosize.reference.ops.linalg.matrices import (
    FACTORISING,
    adjoint,
    finite,
    hermitian_part,
    identities,
    positive_definite,
    rectangular,
    require_matrices,
    require_square,
    singular_values,
    square,
    triangular,
)
from zerosize.reference.rulebook import cite, specified

_HERMITIAN = {"x": square(positive_definite)}
# Solvers leave a triangular matrix's eigenvalues in diagonal order, so each meets the same cotangent everywhere.
_GENERAL = {"x": square(triangular)}


@op("linalg.cholesky", {**_HERMITIAN, "upper": Flag()}, rule=book.MATRIX_STACK, **FACTORISING)
def cholesky(xp: XP, x: Array, upper: bool) -> Array:
    specified(bool((eigvalsh(xp, x) > 0).all()), "frameworks differ on matrices that are not positive definite")
    if x.size == 0:
        return x
    lower = xp.linalg.cholesky(hermitian_part(x))
    # Zero for Hermitian x. Only the Hermitian part of a complex gradient means anything; this makes the rest torch's.
    undo = xp.linalg.inv(lower)
    skew = (undo @ (x - hermitian_part(x)) * undo.conj()).sum(axis=-1)
    lower = lower * (1 + skew[..., None, :] / 2)
    return adjoint(lower) if upper else lower


@op("linalg.eigh", _HERMITIAN, rule=book.MATRIX_STACK, grad_outputs=(0,), invariants=invariants.of_eigh, **FACTORISING)
def eigh(xp: XP, x: Array) -> tuple[Array, Array]:
    require_square(x)
    values, vectors = xp.linalg.eigh(hermitian_part(finite(xp, x))) if x.size else (xp.zeros(x.shape[:-1]), 1.0 * x)
    return values, vectors


@op("linalg.eigvalsh", _HERMITIAN, rule=book.MATRIX_STACK, invariants=invariants.of_eigenvalues, **FACTORISING)
def eigvalsh(xp: XP, x: Array) -> Array:
    return eigh(xp, x)[0]


@op("linalg.eig", _GENERAL, rule=book.MATRIX_STACK, grad_outputs=(0,), invariants=invariants.of_eig, **FACTORISING)
def eig(xp: XP, x: Array) -> tuple[Array, Array]:
    require_square(x)
    x = x.astype("complex128")
    if x.size == 0:
        return xp.zeros(x.shape[:-1], dtype=x.dtype), x
    values, vectors = xp.linalg.eig(finite(xp, x))
    order = xp.argsort(values.real, axis=-1)
    return xp.take_along_axis(values, order, -1), xp.take_along_axis(vectors, order[..., None, :], -1)


@op("linalg.eigvals", _GENERAL, rule=book.MATRIX_STACK, invariants=invariants.of_eigenvalues, **FACTORISING)
def eigvals(xp: XP, x: Array) -> Array:
    return eig(xp, x)[0]


def _differentiable_factors(args: Mapping[str, Any]) -> tuple[int, ...]:
    """Both, with the signs that Householder reflections give. A tall matrix does not determine its complete Q."""
    shape = args["x"].shape
    return () if args["mode"] == "complete" and shape[-2:-1] > shape[-1:] else (0, 1)


@op(
    "linalg.qr",
    {"x": rectangular(), "mode": Choice("reduced", "complete")},
    rule=book.MATRIX_STACK,
    grad_outputs=_differentiable_factors,
    invariants=invariants.of_qr,
    **FACTORISING,
)
def qr(xp: XP, x: Array, mode: str) -> tuple[Array, Array]:
    require_matrices(x)
    if x.size:
        q, r = xp.linalg.qr(finite(xp, x), mode=mode)
        return q, r
    if mode == "complete":
        cite(book.FULL_FACTOR)
    inner = x.shape[-2] if mode == "complete" else min(x.shape[-2:])
    return identities(xp, x, x.shape[-2])[..., :inner], 1.0 * x[..., :inner, :]


@op(
    "linalg.svd",
    {"x": rectangular(), "full_matrices": Flag(True)},
    rule=book.MATRIX_STACK,
    grad_outputs=(1,),
    invariants=invariants.of_svd,
    **FACTORISING,
)
def svd(xp: XP, x: Array, full_matrices: bool) -> tuple[Array, Array, Array]:
    require_matrices(x)
    if x.size:
        u, s, vh = xp.linalg.svd(finite(xp, x), full_matrices=full_matrices)
        return u, s, vh
    if full_matrices:
        cite(book.FULL_FACTOR)
    kept = None if full_matrices else min(x.shape[-2:])
    u, vh = identities(xp, x, x.shape[-2]), identities(xp, x, x.shape[-1])
    return u[..., :kept], singular_values(xp, x), vh[..., :kept, :]


@op("linalg.svdvals", {"x": rectangular()}, rule=book.MATRIX_STACK, **FACTORISING)
def svdvals(xp: XP, x: Array) -> Array:
    require_matrices(x)
    return singular_values(xp, x)


@op(
    "linalg.lu",
    {"x": rectangular()},
    rule=book.LU_FACTORS,
    grad_outputs=(1, 2),
    invariants=invariants.of_lu,
    **FACTORISING,
)
def lu(xp: XP, x: Array) -> tuple[Array, Array, Array]:
    """Gaussian elimination with partial pivoting, on every matrix at once."""
    require_matrices(x)
    rows, inner = x.shape[-2], min(x.shape[-2:])
    packed, p = finite(xp, x).copy(), identities(xp, x, rows)
    positions = xp.arange(rows)
    for step in range(inner if x.size else 0):
        column = packed[..., step:, step]
        pivot = step + (abs(column.real) + abs(column.imag)).argmax(axis=-1)[..., None]
        swap = xp.where(positions == step, pivot, xp.where(positions == pivot, step, positions))
        packed, p = xp.take_along_axis(packed, swap[..., None], -2), xp.take_along_axis(p, swap[..., None, :], -1)
        head, rest = slice(step, step + 1), slice(step + 1, None)
        specified(bool((packed[..., head, head] != 0).all()), "frameworks differ on singular matrices")
        packed[..., rest, head] = packed[..., rest, head] / packed[..., head, head]
        packed[..., rest, rest] = packed[..., rest, rest] - packed[..., rest, head] * packed[..., head, rest]
    return p, xp.tril(packed[..., :inner], -1) + xp.eye(rows, inner), xp.triu(packed[..., :inner, :])
