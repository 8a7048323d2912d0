"""Ops on an LU factorisation as LAPACK packs it: both triangles in one matrix, and row swaps that count from 1."""

from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.catalogue.domains import Draw, anything
from zerosize.reference.book import core
from zerosize.reference.book import linalg as book
from zerosize.reference.rulebook import require, specified


def _triangles(draw: Draw) -> Any:
    """Far from singular."""
    return anything(draw) / 2 + (4 * np.eye(draw.shape[-2], draw.shape[-1]) if len(draw.shape) > 1 else 0)


def _swaps(draw: Draw) -> Any:
    """Each row is swapped with itself or the last one, by turns."""
    rows = (0, 0, *draw.args["x"].shape)[-2]
    places = np.indices(draw.shape)[-1] if draw.shape else np.array(0)
    return np.where(places % 2, places + 1, rows)


_PACKED = {"x": Tensor("..., M, N", domain=_triangles), "pivots": Tensor("..., M", dtype="int32", domain=_swaps)}


@op(
    "linalg.lu_unpack",
    _PACKED,
    rule=book.LU_FACTORS,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [3, 4], "pivots": [3]},
    grad_outputs=(1, 2),
)
def lu_unpack(xp: XP, x: Array, pivots: Array) -> tuple[Array, Array, Array]:
    require(x.ndim >= 2, core.RANK)
    *batch, rows, columns = x.shape
    inner = min(rows, columns)
    require(pivots.shape == (*batch, inner), core.SHAPES_MATCH)
    specified(bool(((pivots >= 1) & (pivots <= rows)).all()), "only some frameworks check the swaps")
    permutation = xp.zeros((*batch, rows, rows)) + xp.eye(rows)
    for row in range(inner):
        between = (xp.arange(rows) == row) * 1.0 - (xp.arange(rows) == pivots[..., row, None] - 1)
        permutation = permutation - (permutation @ between[..., None]) * between[..., None, :]
    is_below = xp.arange(rows)[:, None] > xp.arange(columns)
    return permutation, (x * is_below)[..., :inner] + xp.eye(rows, inner), (x * ~is_below)[..., :inner, :]


@op(
    "linalg.lu_solve",
    {**_PACKED, "y": Tensor("..., M, K")},
    rule=book.LINEAR_SYSTEM,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [3, 3], "pivots": [3], "y": [3, 2]},
    tolerance=4,
)
def lu_solve(xp: XP, x: Array, pivots: Array, y: Array) -> Array:
    specified(y.ndim == x.ndim and y.shape[:-2] == x.shape[:-2], "frameworks differ on vectors and on broadcasting")
    permutation, lower, upper = lu_unpack(xp, x, pivots)
    require(x.shape[-1] == x.shape[-2], book.SQUARE)
    require(y.shape[-2] == x.shape[-2], core.SHAPES_MATCH)
    return xp.linalg.solve(permutation @ lower @ upper, y) if y.size else 1.0 * y
