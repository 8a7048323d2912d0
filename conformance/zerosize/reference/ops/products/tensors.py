"""Contractions over chosen axes."""

import math
from typing import Any

from zerosize.catalogue import XP, Array, Axis, Ints, Tensor
from zerosize.reference.book import products as book
from zerosize.reference.book.core import AXIS_IN_RANGE, SIZE_NOT_NEGATIVE
from zerosize.reference.checks import broadcast_shape, many_axes, one_axis
from zerosize.reference.ops.products.matrices import contraction, matmul
from zerosize.reference.rulebook import allow, require, specified


def vector_axis(x: Array, y: Array, axis: int) -> int:
    """The axis that holds the vectors of both operands, counted from the back."""
    ndim: int = min(x.ndim, y.ndim)
    specified(
        x.ndim == y.ndim or -ndim <= axis < 0 or not -max(x.ndim, y.ndim) <= axis < max(x.ndim, y.ndim),
        "frameworks differ on whether an axis is counted before or after broadcasting",
    )
    return one_axis(axis, ndim) - ndim


def _paired_axes(x: Array, y: Array, axes: Any) -> tuple[tuple[int, ...], tuple[int, ...]]:
    if isinstance(axes, int):
        require(axes >= 0, SIZE_NOT_NEGATIVE)
        require(axes <= min(x.ndim, y.ndim), AXIS_IN_RANGE)
        return tuple(range(x.ndim - axes, x.ndim)), tuple(range(axes))
    specified(
        len(axes) == 2 and all(isinstance(side, tuple | list) and all(type(n) is int for n in side) for side in axes),
        "frameworks read axes differently unless it is a count or two lists",
    )
    specified(len(axes[0]) == len(axes[1]), "frameworks differ on whether the shorter list of axes is filled up")
    return many_axes(tuple(axes[0]), x.ndim), many_axes(tuple(axes[1]), y.ndim)


def _as_matrix(x: Array, rows: tuple[int, ...], columns: tuple[int, ...]) -> Array:
    return x.transpose(rows + columns).reshape(*(math.prod(x.shape[n] for n in side) for side in (rows, columns)))


@contraction(
    "tensordot",
    {"x": Tensor("M, J, K"), "y": Tensor("J, K, N"), "axes": Ints((0, 1, ((1,), (0,)), ((2, 1), (1, 0))), default=2)},
)
def tensordot(xp: XP, x: Array, y: Array, axes: Any) -> Array:
    left, right = _paired_axes(x, y, axes)
    rows = tuple(n for n in range(x.ndim) if n not in left)
    columns = tuple(n for n in range(y.ndim) if n not in right)
    lengths = [(x.shape[m], y.shape[n]) for m, n in zip(left, right, strict=True)]
    require(all(m == n or 1 in (m, n) for m, n in lengths), book.CONTRACTED_LENGTHS)
    shape = tuple(x.shape[n] for n in rows) + tuple(y.shape[n] for n in columns)
    # Stretching a 1 comes to the same as summing the other operand along that axis.
    uneven = [(m, n) for m, n in zip(left, right, strict=True) if x.shape[m] != y.shape[n]]
    for m, n in uneven:
        x, y = x.sum(axis=m, keepdims=True), y.sum(axis=n, keepdims=True)
    product = matmul(xp, _as_matrix(x, rows, left), _as_matrix(y, right, columns)).reshape(shape)
    return _unless_stretched(product, bool(uneven))


def _unless_stretched(product: Array, stretched: bool) -> Array:
    if stretched:
        allow(book.CONTRACTED_ONE_BROADCASTS, product)
    require(not stretched, book.CONTRACTED_ONE)
    return product


@contraction("vecdot", {"x": Tensor("..., K"), "y": Tensor("..., K"), "axis": Axis(default=-1)})
def vecdot(xp: XP, x: Array, y: Array, axis: int) -> Array:
    axis = vector_axis(x, y, axis)
    lengths = x.shape[axis], y.shape[axis]
    require(lengths[0] == lengths[1] or 1 in lengths, book.CONTRACTED_LENGTHS)
    broadcast_shape(x.shape, y.shape)
    return _unless_stretched((x.conj() * y).sum(axis=axis, dtype=(x * y).dtype), lengths[0] != lengths[1])


@contraction("inner", {"x": Tensor("M, K"), "y": Tensor("N, K")})
def inner(xp: XP, x: Array, y: Array) -> Array:
    if x.ndim == 0 or y.ndim == 0:
        return x * y
    require(x.shape[-1] == y.shape[-1], book.CONTRACTED_LENGTHS)
    return tensordot(xp, x, y, ((-1,), (-1,)))
