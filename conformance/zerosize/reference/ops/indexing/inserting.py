"""A copy of a tensor with one position, or one slice, of an axis replaced."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Ints, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import indexing as book
from zerosize.reference.checks import broadcast_shape, one_axis
from zerosize.reference.ops.indexing import keys
from zerosize.reference.rulebook import Invalid, require, specified


def _replaced(x: Array, source: Array, axis: int, place: int | slice) -> Array:
    result, key = x.copy(), keys.on(axis, place)
    shape = result[key].shape
    if source.shape != shape:
        try:
            fits = broadcast_shape(source.shape, shape)[-len(shape) :] == shape
        except Invalid:
            fits = False
        specified(not fits, "only some frameworks broadcast the source")
    require(source.shape == shape, core.SHAPES_MATCH)
    result[key] = source
    return result


@op(
    "select_scatter",
    {"x": Tensor("A, B"), "source": Tensor("B"), "axis": Axis(default=0), "index": Ints((0, -1), default=0)},
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.WIDE_FLOATS + dt.INTS,
)
def select_scatter(xp: XP, x: Array, source: Array, axis: int, index: int) -> Array:
    axis = one_axis(axis, x.ndim)
    specified(isinstance(index, int), "the index is one integer")
    require(-x.shape[axis] <= index < x.shape[axis], core.INDEX_IN_RANGE)
    return _replaced(x, source, axis, index)


@op(
    "slice_scatter",
    {"x": Tensor("A, B"), "source": Tensor("A, B"), "axis": Axis(default=0), "start": Ints((0, 1), default=0)},
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.WIDE_FLOATS + dt.INTS,
)
def slice_scatter(xp: XP, x: Array, source: Array, axis: int, start: int) -> Array:
    """The slice runs from `start` to the end."""
    specified(isinstance(start, int), "the start is one integer")
    return _replaced(x, source, one_axis(axis, x.ndim), slice(start, None))
