"""Interleaving groups of channels."""

from zerosize.catalogue import XP, Array, Ints, Tensor, op
from zerosize.reference.book import core, rearranging
from zerosize.reference.book import spatial as book
from zerosize.reference.rulebook import require, specified


@op(
    "channel_shuffle",
    {"x": Tensor("N, 2*C, H, W"), "groups": Ints((1, 2), default=2)},
    rule=rearranging.CHANNEL_SHUFFLE,
    example={"x": [2, 6, 2, 3]},
)
def channel_shuffle(xp: XP, x: Array, groups: int) -> Array:
    specified(isinstance(groups, int), "groups is one integer")
    require(groups >= 1, book.WINDOW_PARAMETERS)
    require(x.ndim >= 3, core.RANK)
    batch, channels, *image = x.shape
    require(channels % groups == 0, book.CHANNELS_DIVIDE)
    return x.reshape((batch, groups, channels // groups, *image)).swapaxes(1, 2).reshape(x.shape)
