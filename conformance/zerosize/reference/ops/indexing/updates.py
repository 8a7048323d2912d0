"""Ops that give a copy of their input with whole slices or keyed positions written."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Flag, Key, Scalar, Size, Tensor, Tensors, op
from zerosize.catalogue.domains import below
from zerosize.reference.book import core
from zerosize.reference.book import indexing as book
from zerosize.reference.checks import one_axis
from zerosize.reference.ops.indexing import keys
from zerosize.reference.ops.indexing.data import distinct_on_axis, in_key, on_axis, on_own_axis
from zerosize.reference.rulebook import RAISES, allow, require, specified


@op(
    "setitem",
    {"x": Tensor("A, B"), "key": Key(in_key), "value": Tensor("B")},
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.ALL,
    example={"key": [{"slice": [0, 1]}, "..."]},
)
def setitem(xp: XP, x: Array, key: keys.Items, value: Array) -> Array:
    return keys.assign(xp, *keys.without_masks(xp, x, key), value).reshape(x.shape)


@op(
    "index_put",
    {
        "x": Tensor("I+A, I+B"),
        "indices": Tensors("I", "int64", on_own_axis),
        "values": Tensor("I"),
        "accumulate": Flag(),
    },
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.ALL,
)
def index_put(xp: XP, x: Array, indices: list[Array], values: Array, accumulate: bool) -> Array:
    specified(indices, "frameworks differ on whether no indices select everything")
    view, key = keys.without_masks(xp, x, tuple(indices))
    result = keys.accumulate(xp, view, key, values, xp.add) if accumulate else keys.assign(xp, view, key, values)
    if not x.size and all(index.size for index in indices):
        allow(book.EMPTY_TARGET_REFUSED, RAISES)
    return result.reshape(x.shape)


@op(
    "index_add",
    {
        "x": Tensor("A, B"),
        "index": Tensor("I", "int64", on_axis),
        "source": Tensor("I, B"),
        "axis": Axis(default=0),
        "alpha": Scalar((0, 2, -0.5), default=1),
    },
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.NUMBERS,
)
def index_add(xp: XP, x: Array, index: Array, source: Array, axis: int, alpha: float) -> Array:
    axis = one_axis(axis, x.ndim)
    specified(index.ndim == 1 and source.ndim, "only some frameworks take such ranks")
    scaled = alpha * source
    specified(scaled.dtype == x.dtype, "frameworks differ on an alpha or source of a wider class than the input")
    require(source.shape == (*x.shape[:axis], index.size, *x.shape[axis + 1 :]), core.SHAPES_MATCH)
    keys.from_front(index)
    result = keys.accumulate(xp, x, keys.on(axis, index), scaled, xp.add)
    if not x.size and index.size:
        allow(book.EMPTY_TARGET_REFUSED, RAISES)
    return result


@op(
    "index_fill",
    {
        "x": Tensor("I+A, B"),
        "index": Tensor("I", "int64", distinct_on_axis),
        "value": Tensor(""),
        "axis": Axis(default=0),
    },
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.ALL,
)
def index_fill(xp: XP, x: Array, index: Array, value: Array, axis: int) -> Array:
    axis = one_axis(axis, x.ndim)
    specified(index.ndim == 1 and not value.ndim, "only some frameworks take such ranks")
    return keys.assign(xp, x, keys.on(axis, index), value, repeats=True)


@op(
    "one_hot",
    {"x": Tensor(domain=below(lambda a: a.num_classes)), "num_classes": Size("C")},
    rule=book.GATHERED_SHAPE,
    dtypes=dt.INTS,
    returns=("int64",),
)
def one_hot(xp: XP, x: Array, num_classes: int) -> Array:
    specified(num_classes >= 0, "only some frameworks infer the number of classes")
    keys.from_front(x)
    rows = (x[..., None] == xp.arange(num_classes)).astype("int64")
    if bool((x >= num_classes).any()):
        allow(book.DROPPED, rows)
    require(bool((x < num_classes).all()), book.OUT_OF_BOUNDS)
    if not num_classes:
        allow(book.NO_CLASSES_REFUSED, RAISES)
    return rows
