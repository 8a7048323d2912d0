"""Systems whose matrix is given by its three diagonals."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.catalogue.domains import between
from zerosize.reference.book import core
from zerosize.reference.book import linalg as book
from zerosize.reference.ops.linalg.matrices import inverse
from zerosize.reference.rulebook import require, specified


@op(
    "linalg.tridiagonal_solve",
    {
        "lower": Tensor("..., N"),  # its first element is not read
        "main": Tensor("..., N", domain=between(5, 7)),  # it outweighs the other two
        "upper": Tensor("..., N"),  # nor is its last
        "y": Tensor("..., N, K"),
    },
    rule=book.LINEAR_SYSTEM,
    dtypes=dt.WIDE_FLOATS,
    example={"lower": [2, 4], "main": [2, 4], "upper": [2, 4], "y": [2, 4, 2]},
    tolerance=4,
)
def tridiagonal_solve(xp: XP, lower: Array, main: Array, upper: Array, y: Array) -> Array:
    require(min(lower.ndim, main.ndim, upper.ndim) >= 1, core.RANK)
    order = main.shape[-1]
    specified(order - 1 not in (lower.shape[-1], upper.shape[-1]), "only some frameworks take shorter diagonals")
    specified(y.ndim != main.ndim, "only some frameworks take a vector on the right")
    require(lower.shape == main.shape == upper.shape == y.shape[:-1], core.SHAPES_MATCH)
    if not y.size:
        return xp.zeros_like(y)
    matrix = sum(each[..., None] * xp.eye(order, k=k) for k, each in ((-1, lower), (0, main), (1, upper)))
    return inverse(xp, matrix) @ y
