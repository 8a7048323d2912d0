"""The distances between the points of one set."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Scalar, Tensor, op
from zerosize.reference.book import products as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.products.pairs import cdist
from zerosize.reference.rulebook import specified


@op(
    "pdist",
    {"x": Tensor("N, K"), "p": Scalar((0, 1, 1.5, 3, math.inf), default=2)},
    rule=book.PAIRWISE_DISTANCES,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [4, 3]},
)
def pdist(xp: XP, x: Array, p: float) -> Array:
    require_rank(x, 2)
    specified(p.imag == 0 and p.real >= 0, "only torch refuses a negative p")
    points = xp.arange(x.shape[0])
    return cdist(xp, x, x, p)[points[:, None] < points]
