"""The sampling grid of an affine map of images."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Shape, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import spatial as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.spatial.base import Lengths, allow_refusal
from zerosize.reference.rulebook import require, specified


def _centres(xp: XP, count: int, align_corners: bool) -> Array:
    specified(count != 1 or not align_corners, "one pixel cannot lie in both corners")
    return (2 * xp.arange(count) + 1 - count) / max(count - align_corners, 1)


@op(
    "affine_grid",
    {"theta": Tensor("N, 2, 3"), "size": Shape("N, C, H, W"), "align_corners": Flag()},
    rule=book.EMPTY_BATCH,
    dtypes=dt.WIDE_FLOATS,
)
def affine_grid(xp: XP, theta: Array, size: Lengths, align_corners: bool) -> Array:
    specified(len(size) == 4 and min(size) >= 0, "frameworks differ on other sizes than those of a batch of images")
    require_rank(theta, 3)
    require(theta.shape[1:] == (2, 3), core.SHAPES_MATCH)
    specified(theta.shape[0] == size[0], "some frameworks take the batch from theta, and others from the size")
    allow_refusal([size[1]], size[2:])
    down, across = (_centres(xp, count, align_corners) for count in size[2:])
    maps = theta[:, None, None]
    return maps[..., 0] * across[:, None] + maps[..., 1] * down[:, None, None] + maps[..., 2]
