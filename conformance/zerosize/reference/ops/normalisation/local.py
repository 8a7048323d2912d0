"""Normalisation over neighbouring channels."""

from zerosize.catalogue import XP, Array, Choice, Scalar, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.ops.spatial.base import allow_refusal
from zerosize.reference.rulebook import require


@op(
    "local_response_norm",
    {"x": Tensor("N, C, H, W"), "size": Choice(3, 1), "alpha": Scalar((2,), default=0.5)},
    rule=book.EMPTY_BATCH,
    example={"x": [2, 4, 2, 3]},
)
def local_response_norm(xp: XP, x: Array, size: int, alpha: float) -> Array:
    require(x.ndim >= 3, core.RANK)
    allow_refusal([x.shape[1]], x.shape[2:])
    channels = xp.arange(x.shape[1])
    is_near = abs(channels[:, None] - channels) <= size // 2
    squares = xp.moveaxis(xp.moveaxis(x * x, 1, -1) @ (is_near / size), -1, 1)
    return x / (1 + alpha * squares) ** 0.75
