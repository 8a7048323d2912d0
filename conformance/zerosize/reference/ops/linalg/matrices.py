"""What the linear algebra ops share: well-conditioned data, and checks on stacks of matrices."""

from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor
from zerosize.catalogue.domains import Domain, Draw, anything
from zerosize.reference.book import core
from zerosize.reference.book import linalg as book
from zerosize.reference.rulebook import require, specified

# No framework factorises in half precision, and a factorisation rounds more often than a sum does.
FACTORISING: dict[str, Any] = {"dtypes": dt.WIDE_FLOATS + dt.COMPLEX, "tolerance": 4}


def dominant(draw: Draw) -> Any:
    """A rising diagonal that outweighs the rest, so that eigenvalues and singular values are apart and far from 0."""
    if len(draw.shape) < 2 or draw.kind not in "fc":
        return anything(draw)
    rows, columns = draw.shape[-2:]
    return anything(draw) / (4 * max(rows, columns)) + np.eye(rows, columns) * (1.5 + np.arange(columns))


def pivoted(draw: Draw) -> Any:
    """As well conditioned, but elimination has to swap rows."""
    return np.roll(dominant(draw), 1, axis=-2) if len(draw.shape) > 1 else anything(draw)


def positive_definite(draw: Draw) -> Any:
    values = dominant(draw)
    return hermitian_part(values) if values.ndim > 1 and values.shape[-1] == values.shape[-2] else values


def as_flagged(draw: Draw) -> Any:
    return positive_definite(draw) if draw.args["hermitian"] else pivoted(draw)


def triangular(draw: Draw) -> Any:
    """Upper, unless the call says otherwise."""
    keep = np.triu if draw.args.get("upper", True) else np.tril
    return keep(dominant(draw)) if len(draw.shape) > 1 else anything(draw)


def square(domain: Domain = pivoted) -> Tensor:
    return Tensor("B, N, N", domain=domain)


def rectangular(domain: Domain = pivoted) -> Tensor:
    return Tensor("B, M, N", domain=domain)


def adjoint(x: Array) -> Array:
    return x.swapaxes(-1, -2).conj()


def hermitian_part(x: Array) -> Array:
    """An op on Hermitian matrices reads this, which makes its gradient Hermitian, as the frameworks' are."""
    return (x + adjoint(x)) / 2


def identities(xp: XP, like: Array, order: int) -> Array:
    """One for each matrix of `like`."""
    return xp.zeros((*like.shape[:-2], order, order), dtype=like.dtype) + xp.eye(order)


def require_matrices(x: Array) -> None:
    require(x.ndim >= 2, core.RANK)


def require_square(x: Array) -> None:
    require_matrices(x)
    require(x.shape[-1] == x.shape[-2], book.SQUARE)


def finite(xp: XP, x: Array) -> Array:
    specified(bool(xp.isfinite(x).all()), "frameworks differ on factorising NaN and infinity")
    return x


def invertible(xp: XP, x: Array) -> Array:
    specified(bool((xp.linalg.det(finite(xp, x)) != 0).all()), "frameworks differ on singular matrices")
    return x


def inverse(xp: XP, x: Array) -> Array:
    return xp.linalg.inv(invertible(xp, x)) if x.size else 1.0 * x


def singular_values(xp: XP, x: Array) -> Array:
    if x.size == 0:
        return xp.zeros((*x.shape[:-2], min(x.shape[-2:])))
    return xp.linalg.svd(finite(xp, x), compute_uv=False)
