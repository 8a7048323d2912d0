"""Ops that place tensors on a diagonal."""

from collections.abc import Sequence
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Ints, Tensor, Tensors, op
from zerosize.reference.book import core
from zerosize.reference.book import shape as book
from zerosize.reference.checks import integer, many_axes, require_rank
from zerosize.reference.ops.shape.joining import at_least_matrix
from zerosize.reference.rulebook import require, specified

OFFSET = Ints(default=0, samples=(0, 1, -1, 3, -4))


@op(
    "diag_embed",
    {"x": Tensor("..., N"), "offset": OFFSET, "axis1": Axis(default=-2), "axis2": Axis(default=-1)},
    rule=book.DIAGONAL_PLACED,
    dtypes=dt.ALL,
    example={"x": [2, 3]},
)
def diag_embed(xp: XP, x: Array, offset: Any, axis1: int, axis2: int) -> Array:
    require(x.ndim > 0, core.RANK)
    axes = many_axes((axis1, axis2), x.ndim + 1)
    side = x.shape[-1] + abs(integer(offset))
    result = xp.zeros((*x.shape[:-1], side, side), dtype=x.dtype)
    for n in range(x.shape[-1]):
        result[..., n + max(-offset, 0), n + max(offset, 0)] = x[..., n]
    return xp.moveaxis(result, (-2, -1), axes)


@op("diag", {"x": Tensor("M, N"), "offset": OFFSET}, rule=book.DIAGONAL_PLACED, dtypes=dt.ALL)
def diag(xp: XP, x: Array, offset: Any) -> Array:
    require_rank(x, 1, 2)
    if x.ndim == 1:
        return diag_embed(xp, x, offset, -2, -1)
    corner = x[max(-integer(offset), 0) :, max(offset, 0) :]
    return corner.diagonal() if corner.size else corner.reshape(0)


@op("diagflat", {"x": Tensor("M, N"), "offset": OFFSET}, rule=book.DIAGONAL_PLACED, dtypes=dt.REALS)
def diagflat(xp: XP, x: Array, offset: Any) -> Array:
    return diag_embed(xp, x.reshape(-1), offset, -2, -1)


@op("block_diag", {"xs": Tensors("M, N")}, rule=book.DIAGONAL_PLACED, dtypes=dt.ALL)
def block_diag(xp: XP, xs: Sequence[Array]) -> Array:
    specified(len(xs), "frameworks differ on the shape of no blocks")
    for x in xs:
        require_rank(x, 0, 1, 2)
    blocks = [at_least_matrix(x) for x in xs]
    result = xp.zeros([sum(block.shape[n] for block in blocks) for n in (0, 1)], dtype=xp.result_type(*blocks))
    row = column = 0
    for block in blocks:
        result[row : row + block.shape[0], column : column + block.shape[1]] = block
        row, column = row + block.shape[0], column + block.shape[1]
    return result
