"""The inverse of pixel_shuffle."""

from zerosize.catalogue import XP, Array, Ints, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.rulebook import require, specified


@op(
    "pixel_unshuffle",
    {"x": Tensor("N, C, H, W"), "factor": Ints((1, 2), default=2)},
    rule=book.PIXEL_SHUFFLE,
    example={"x": [2, 2, 2, 4]},
)
def pixel_unshuffle(xp: XP, x: Array, factor: int) -> Array:
    specified(isinstance(factor, int), "the factor is one integer")
    require(factor >= 1, book.WINDOW_PARAMETERS)
    require(x.ndim >= 3, core.RANK)
    *batch, channels, height, width = x.shape
    require(height % factor == width % factor == 0, core.SHAPES_MATCH)
    down, across = height // factor, width // factor
    blocks = xp.moveaxis(x.reshape((*batch, channels, down, factor, across, factor)), (-3, -1), (-4, -3))
    return blocks.reshape((*batch, channels * factor**2, down, across))
