"""Ops that trade channels for pixels, and back."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Size, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.rulebook import require, specified


@op(
    "pixel_shuffle",
    {"x": Tensor("N, C*R*R, H, W"), "upscale_factor": Size("R")},
    rule=book.PIXEL_SHUFFLE,
    dtypes=dt.ALL,
    example={"x": [2, 4, 2, 3], "upscale_factor": 2},
)
def pixel_shuffle(xp: XP, x: Array, upscale_factor: int) -> Array:
    require(x.ndim >= 3, core.RANK)
    require(upscale_factor >= 1, book.WINDOW_PARAMETERS)
    *batch, channels, height, width = x.shape
    require(channels % upscale_factor**2 == 0, book.CHANNELS_DIVIDE)
    channels //= upscale_factor**2
    blocks = x.reshape(math.prod(batch) * channels, upscale_factor, upscale_factor, height, width)
    return blocks.transpose(0, 3, 1, 4, 2).reshape(*batch, channels, height * upscale_factor, width * upscale_factor)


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
