"""The distances between all pairs of points, of two sets or of one."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Scalar, Tensor, op
from zerosize.reference.book import products as book
from zerosize.reference.book.core import RANK, SHAPES_MATCH
from zerosize.reference.checks import broadcast_shape, require_rank
from zerosize.reference.rulebook import require, specified

_ORDER = Scalar((0, 1, 1.5, 3, math.inf), default=2)


@op(
    "cdist",
    {"x": Tensor("..., M, K"), "y": Tensor("..., N, K"), "p": _ORDER},
    rule=book.PAIRWISE_DISTANCES,
    example={"x": [2, 3, 4], "y": [2, 2, 4]},
)
def cdist(xp: XP, x: Array, y: Array, p: float) -> Array:
    require(x.ndim >= 2 and y.ndim >= 2, RANK)
    require(x.shape[-1] == y.shape[-1], SHAPES_MATCH)
    require(p.imag == 0 and p.real >= 0, book.DISTANCE_ORDER)
    shape = (*broadcast_shape(x.shape[:-2], y.shape[:-2]), x.shape[-2], y.shape[-2])
    if not (x.size and y.size):
        return xp.zeros(shape, dtype=x.dtype)
    gaps = abs(x[..., :, None, :] - y[..., None, :, :])
    if p == 0:
        return (gaps != 0).sum(axis=-1).astype(x.dtype)
    return gaps.max(axis=-1) if p == math.inf else (gaps**p).sum(axis=-1) ** (1 / p)


@op(
    "pdist",
    {"x": Tensor("N, K"), "p": _ORDER},
    rule=book.PAIRWISE_DISTANCES,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [4, 3]},
)
def pdist(xp: XP, x: Array, p: float) -> Array:
    require_rank(x, 2)
    specified(p.imag == 0 and p.real >= 0, "only torch refuses a negative p")
    points = xp.arange(x.shape[0])
    return cdist(xp, x, x, p)[points[:, None] < points]
