"""Validity checks that many ops share. They state the rule themselves and leave nothing to the installed NumPy."""

from collections.abc import Sequence
from typing import Any

from zerosize.catalogue import Array, Axes
from zerosize.reference.book import core
from zerosize.reference.rulebook import require, specified


def integer(value: Any) -> int:
    specified(isinstance(value, int), "the argument is one integer")
    return int(value)


def integers(value: Any) -> tuple[int, ...]:
    specified(isinstance(value, tuple), "the argument is a list of integers")
    return tuple(map(integer, value))


def require_sizes(sizes: Sequence[int]) -> None:
    require(all(size >= 0 for size in sizes), core.SIZE_NOT_NEGATIVE)


def one_axis(axis: int, ndim: int) -> int:
    """`axis` counted from the front."""
    specified(ndim > 0 or axis not in (0, -1), "frameworks differ on whether a 0-D tensor has an axis")
    require(-ndim <= axis < ndim, core.AXIS_IN_RANGE)
    return axis % ndim


def many_axes(axis: Axes, ndim: int) -> tuple[int, ...]:
    """The axes counted from the front; all of them for None."""
    if axis is None:
        return tuple(range(ndim))
    axes = tuple(one_axis(each, ndim) for each in (axis if isinstance(axis, tuple) else (axis,)))
    require(len(set(axes)) == len(axes), core.AXES_DISTINCT)
    return axes


def broadcast_shape(*shapes: Sequence[int]) -> tuple[int, ...]:
    result = [1] * max(map(len, shapes), default=0)
    for shape in shapes:
        for position, length in enumerate(shape, len(result) - len(shape)):
            if length != 1:
                require(result[position] in (1, length), core.BROADCAST)
                result[position] = length
    return tuple(result)


def require_broadcasts_to(shape: Sequence[int], target: Sequence[int]) -> None:
    require(broadcast_shape(shape, target) == tuple(target), core.BROADCAST)


def require_rank(x: Array, *ranks: int) -> None:
    require(x.ndim in ranks, core.RANK)


def require_indices(index: Array, length: int, negative: bool = True) -> None:
    require(bool(((index >= (-length if negative else 0)) & (index < length)).all()), core.INDEX_IN_RANGE)


def unbroadcast(gradient: Array, shape: Sequence[int]) -> Array:
    """The gradient of an operand of `shape`, from that of its broadcast form."""
    extra = gradient.ndim - len(shape)
    stretched = tuple(range(extra)) + tuple(extra + n for n, length in enumerate(shape) if length == 1)
    return gradient.sum(axis=stretched).reshape(shape)
