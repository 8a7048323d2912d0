"""How variables, or two tensors, relate: covariance, correlation and distance."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Scalar, Tensor, op
from zerosize.catalogue.domains import between, positive
from zerosize.reference.book import core
from zerosize.reference.book import reductions as book
from zerosize.reference.checks import broadcast_shape, integer, require_rank
from zerosize.reference.ops.reductions.base import ratio, real
from zerosize.reference.rulebook import RAISES, allow, require, specified


def covariances(xp: XP, x: Array, correction: int, fweights: Array | None, aweights: Array | None) -> Array:
    """Between the rows of `x`, always as a matrix."""
    specified(x.ndim > 0, "only some frameworks take a 0-D tensor as one observation")
    require_rank(x, 1, 2)
    specified(integer(correction) >= 0, "a negative correction has no meaning")
    variables = x if x.ndim == 2 else x[None]
    count = x.shape[-1]
    weights = xp.ones(count)
    for given in (fweights, aweights):
        if given is not None:
            specified(given.dtype.kind != "c", "weights are real")
            require(given.shape == (count,), core.SHAPES_MATCH)
            specified(count and bool((given > 0).all()), "frameworks refuse some weights, such as a total of 0")
            weights = weights * given
    total = float(weights.sum())
    freedom = total - correction * (1 if aweights is None else float((weights * aweights).sum()) / total)
    specified(count == 0 or freedom > 1e-9, "with too few observations, rounding decides between NaN and inf")
    centred = variables - ratio((variables * weights).sum(axis=1, keepdims=True), total)
    return ratio(((centred * weights)[:, None] * xp.conj(centred)).sum(axis=-1), freedom)


def squeezed(matrix: Array) -> Array:
    return matrix.reshape(()) if matrix.size == 1 else matrix


@op(
    "cov",
    {
        "x": Tensor("V, N"),
        "correction": Scalar(default=1, samples=(0, 1)),
        "fweights": Tensor("N", dtype="int64", domain=between(1, 3), default=None),
        "aweights": Tensor("N", domain=positive, grad=False, default=None),
    },
    rule=book.COVARIANCE,
    dtypes=dt.FLOATS,
    tolerance=4,
)
def cov(xp: XP, x: Array, correction: int, fweights: Array | None, aweights: Array | None) -> Array:
    return squeezed(covariances(xp, x, correction, fweights, aweights))


@op("corrcoef", {"x": Tensor("V, N")}, rule=book.COVARIANCE, dtypes=dt.INEXACT, tolerance=4)
def corrcoef(xp: XP, x: Array) -> Array:
    matrix = covariances(xp, x, 1, None, None)
    spread = xp.sqrt(matrix.diagonal().real)
    return squeezed(matrix / spread[:, None] / spread)


@op(
    "dist",
    {"x": Tensor(), "y": Tensor(), "p": Scalar(default=2, samples=(0, 1, 2, 3, math.inf, -math.inf))},
    rule=book.DISTANCE,
    dtypes=dt.INEXACT,
)
def dist(xp: XP, x: Array, y: Array, p: float) -> Array:
    broadcast_shape(x.shape, y.shape)
    specified(not math.isnan(real(p)), "p is a number")
    gaps = abs(x - y)
    if gaps.size == 0:
        if p < 0 or p == math.inf:
            allow(book.DISTANCE_REFUSED, RAISES)
        return xp.asarray(math.inf if p < 0 else 0.0)
    if math.isinf(p):
        return gaps.max() if p > 0 else gaps.min()
    return (gaps**p).sum() ** (1 / p) if p else (gaps != 0).sum().astype("float64")
