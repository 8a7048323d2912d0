"""Ops that reorder axes, or the elements along them."""

from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axes, Axis, Ints, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import shape as book
from zerosize.reference.checks import integer, integers, many_axes, one_axis
from zerosize.reference.rulebook import Invalid, require, specified


@op(
    "permute_dims",
    {"x": Tensor("L, M, N"), "axes": Ints(samples=((0, 1, 2), (2, 0, 1), (0, 2, 1), (-1, 1, 0), (1, 0)))},
    rule=book.REARRANGED,
    dtypes=dt.ALL,
    example={"axes": [2, 0, 1]},
)
def permute_dims(xp: XP, x: Array, axes: Any) -> Array:
    require(len(integers(axes)) == x.ndim, book.AXES_PAIRED)
    return x.transpose(many_axes(axes, x.ndim))


@op("matrix_transpose", {"x": Tensor("..., M, N")}, rule=book.REARRANGED, dtypes=dt.ALL)
def matrix_transpose(xp: XP, x: Array) -> Array:
    require(x.ndim >= 2, core.RANK)
    return xp.swapaxes(x, -1, -2)


@op(
    "moveaxis",
    {"x": Tensor("L, M, N"), "source": Axis(many=True), "destination": Axis(many=True)},
    rule=book.REARRANGED,
    dtypes=dt.ALL,
    example={"source": 0, "destination": 2},
)
def moveaxis(xp: XP, x: Array, source: Axes, destination: Axes) -> Array:
    specified(type(source) is type(destination), "frameworks differ on whether an axis pairs with a list")
    sources, destinations = many_axes(source, x.ndim), many_axes(destination, x.ndim)
    require(len(sources) == len(destinations), book.AXES_PAIRED)
    moved = dict(zip(destinations, sources, strict=True))
    others = (n for n in range(x.ndim) if n not in sources)
    return x.transpose([moved[n] if n in moved else next(others) for n in range(x.ndim)])


def _flipped(x: Array, *axes: int) -> Array:
    return x[tuple(slice(None, None, -1 if n in axes else 1) for n in range(x.ndim))]


@op("flip", {"x": Tensor(), "axis": Axis(many=True, default=None)}, rule=book.REARRANGED, dtypes=dt.ALL)
def flip(xp: XP, x: Array, axis: Axes) -> Array:
    return _flipped(x, *many_axes(axis, x.ndim))


@op(
    "rot90",
    {
        "x": Tensor("M, N, ..."),
        "k": Ints(default=1, samples=(0, 1, 2, 3, -1)),
        "axes": Ints(default=(0, 1), samples=((0, 1), (1, 0), (-1, 0))),
    },
    rule=book.REARRANGED,
    dtypes=dt.ALL,
    example={"x": [2, 3, 4]},
)
def rot90(xp: XP, x: Array, k: Any, axes: Any) -> Array:
    require(x.ndim >= 2, core.RANK)
    require(len(integers(axes)) == 2, book.AXES_PAIRED)
    first, second = many_axes(axes, x.ndim)
    for _ in range(integer(k) % 4):
        x = xp.swapaxes(_flipped(x, second), first, second)
    return x


@op(
    "roll",
    {"x": Tensor(), "shift": Ints(samples=(0, 1, -2, 7, (1, 2))), "axis": Axis(many=True, default=None)},
    rule=book.REARRANGED,
    dtypes=dt.ALL,
    example={"shift": 1},
)
def roll(xp: XP, x: Array, shift: Any, axis: Axes) -> Array:
    if axis is None:
        return roll(xp, x.reshape(x.size), shift, 0).reshape(x.shape)
    specified(axis != (), "frameworks differ on whether no axes means the flattened tensor")
    axes = [one_axis(each, x.ndim) for each in (axis if isinstance(axis, tuple) else (axis,))]
    shifts = integers(shift) if isinstance(shift, tuple) else (shift,) * len(axes)
    if len(shifts) != len(axes):
        specified(1 not in (len(shifts), len(axes)), "NumPy broadcasts a single shift or axis")
        raise Invalid(book.AXES_PAIRED)
    for each, places in zip(axes, shifts, strict=True):
        if x.size:
            x = xp.roll(x, places, axis=each)
    return x
