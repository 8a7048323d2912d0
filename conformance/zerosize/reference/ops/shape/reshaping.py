"""Ops that keep the elements in their order."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axes, Axis, Shape, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import shape as book
from zerosize.reference.checks import many_axes, one_axis
from zerosize.reference.ops.shape.base import existing_axis
from zerosize.reference.rulebook import Invalid, allow, require, specified


def _resolved(shape: Sequence[int], count: int) -> tuple[int, ...]:
    """`shape` with its -1 worked out, so that it holds `count` elements."""
    require(min(shape, default=0) >= -1 and list(shape).count(-1) <= 1, book.RESHAPE_COUNT)
    known = math.prod(length for length in shape if length != -1)
    if -1 in shape:
        require(known or count, book.AMBIGUOUS_LENGTH)
        require(known, book.RESHAPE_COUNT)
        shape = [count // known if length == -1 else length for length in shape]
    require(math.prod(shape) == count, book.RESHAPE_COUNT)
    return tuple(shape)


def _allow_guess(old: Sequence[int], new: Sequence[int], reshaped: Callable[[list[int]], Array]) -> None:
    """Some frameworks give a -1 beside a 0 a length all the same."""
    if 0 not in old or 0 not in new or list(new).count(-1) != 1 or min(new) < -1:
        return
    guess, rest = divmod(math.prod(n for n in old if n), math.prod(n for n in new if n > 0))
    if not rest:
        allow(book.ZEROS_CANCEL, reshaped([guess if n == -1 else n for n in new]))


@op(
    "reshape",
    {"x": Tensor("M, N"), "shape": Shape("N, M")},
    rule=book.RESHAPE_COUNT,
    dtypes=dt.ALL,
    example={"x": [2, 3], "shape": [3, 2]},
)
def reshape(xp: XP, x: Array, shape: tuple[int, ...]) -> Array:
    _allow_guess(x.shape, shape, x.reshape)
    copied = tuple(x.shape[n] if length == 0 and n < x.ndim else length for n, length in enumerate(shape))
    if copied != shape:
        with suppress(Invalid):
            allow(book.ZERO_COPIES, x.reshape(_resolved(copied, x.size)))
    return x.reshape(_resolved(shape, x.size))


@op(
    "unflatten",
    {"x": Tensor("..., M*N"), "axis": Axis(), "shape": Shape("M, N")},
    rule=book.RESHAPE_COUNT,
    dtypes=dt.ALL,
    example={"x": [2, 6], "axis": 1, "shape": [2, 3]},
)
def unflatten(xp: XP, x: Array, axis: int, shape: tuple[int, ...]) -> Array:
    axis = existing_axis(x, axis)
    specified(shape, "frameworks differ on whether an axis can be unflattened into none")
    before, after = x.shape[:axis], x.shape[axis + 1 :]
    _allow_guess([x.shape[axis]], shape, lambda lengths: x.reshape((*before, *lengths, *after)))
    return x.reshape((*before, *_resolved(shape, x.shape[axis]), *after))


@op(
    "flatten",
    {"x": Tensor(), "start_axis": Axis(default=0), "end_axis": Axis(default=-1)},
    rule=book.REARRANGED,
    dtypes=dt.ALL,
)
def flatten(xp: XP, x: Array, start_axis: int, end_axis: int) -> Array:
    clamped = max(start_axis, -x.ndim), min(end_axis, x.ndim - 1)
    if x.ndim and clamped != (start_axis, end_axis):
        with suppress(Invalid):
            allow(book.RANGE_CLAMPED, flatten(xp, x, *clamped))
    first, last = one_axis(start_axis, x.ndim), one_axis(end_axis, x.ndim)
    require(first <= last, book.AXES_PAIRED)
    return x.reshape((*x.shape[:first], math.prod(x.shape[first : last + 1]), *x.shape[last + 1 :]))


@op(
    "squeeze",
    {"x": Tensor("M, 1, N"), "axis": Axis(many=True, optional=True)},
    rule=book.REARRANGED,
    dtypes=dt.ALL,
    example={"axis": 1},
)
def squeeze(xp: XP, x: Array, axis: Axes) -> Array:
    specified(axis != (), "frameworks differ on whether no axes means all of them")
    axes = tuple(one_axis(each, x.ndim) for each in axis) if isinstance(axis, tuple) else many_axes(axis, x.ndim)
    result = x.reshape([length for n, length in enumerate(x.shape) if length != 1 or n not in axes])
    if len(set(axes)) < len(axes):
        if all(x.shape[n] == 1 for n in axes):
            allow(book.SQUEEZED_ONCE, result)
        raise Invalid(book.SQUEEZED_TWICE)
    if axis is not None and any(x.shape[n] != 1 for n in axes):
        allow(book.AXIS_STAYS, result)
        raise Invalid(book.SQUEEZE_LENGTH)
    return result


@op("expand_dims", {"x": Tensor(), "axis": Axis(many=True)}, rule=book.REARRANGED, dtypes=dt.ALL, example={"axis": 1})
def expand_dims(xp: XP, x: Array, axis: int | tuple[int, ...]) -> Array:
    rank = x.ndim + (len(axis) if isinstance(axis, tuple) else 1)
    axes, lengths = many_axes(axis, rank), iter(x.shape)
    return x.reshape([1 if n in axes else next(lengths) for n in range(rank)])


@op("clone", {"x": Tensor()}, rule=book.REARRANGED, dtypes=dt.ALL)
def clone(xp: XP, x: Array) -> Array:
    return x.copy()


@op("view_as_complex", {"x": Tensor("..., 2")}, rule=book.REARRANGED, dtypes=dt.WIDE_FLOATS)
def view_as_complex(xp: XP, x: Array) -> Array:
    require(x.shape[-1:] == (2,), core.SHAPES_MATCH)
    return x[..., 0] + 1j * x[..., 1]


@op("view_as_real", {"x": Tensor()}, rule=book.REARRANGED, dtypes=dt.COMPLEX)
def view_as_real(xp: XP, x: Array) -> Array:
    return xp.stack([x.real, x.imag], axis=-1)
