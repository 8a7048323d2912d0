"""gather and the scatters, whose index holds one position for each element moved."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Choice, Flag, Kind, Tensor, op
from zerosize.catalogue.domains import Domain
from zerosize.reference.book import indexing as book
from zerosize.reference.checks import one_axis
from zerosize.reference.ops.indexing import keys
from zerosize.reference.ops.indexing.data import distinct_on_axis, on_axis
from zerosize.reference.rulebook import Invalid, allow, require, specified


def _key(xp: XP, x: Array, index: Array, axis: int, source: Array, unchecked: Array) -> keys.Items:
    specified(x.ndim and index.ndim and source.ndim, "frameworks differ on whether a 0-D tensor has an axis")
    try:
        axis = one_axis(axis, x.ndim)
        require(x.ndim == index.ndim == source.ndim, book.INDEX_FITS)
        for n, length in enumerate(index.shape):
            require(length <= source.shape[n] and (n == axis or length <= x.shape[n]), book.INDEX_FITS)
    except Invalid:
        if not index.size:
            allow(book.EMPTY_INDEX_UNCHECKED, unchecked)
        raise Invalid(book.INDEX_FITS) from None
    keys.from_front(index)
    return keys.along(xp, index.shape, axis, index)


def _moves(xp: XP, x: Array, index: Array, source: Array, axis: int) -> tuple[keys.Items, Array]:
    return _key(xp, x, index, axis, source, x), source[tuple(slice(length) for length in index.shape)]


def _arguments(domain: Domain) -> dict[str, Kind]:
    index = Tensor("I, B", "int64", domain)
    return {"x": Tensor("I+A, B"), "index": index, "source": Tensor("I, B"), "axis": Axis(default=0)}


@op(
    "gather",
    {"x": Tensor("A, B"), "index": Tensor("I, B", "int64", on_axis), "axis": Axis(default=0)},
    rule=book.GATHERED_SHAPE,
    dtypes=dt.ALL,
)
def gather(xp: XP, x: Array, index: Array, axis: int) -> Array:
    return keys.read(xp, x, _key(xp, x, index, axis, index, xp.zeros(index.shape, dtype=x.dtype)))


@op("scatter", _arguments(distinct_on_axis), rule=book.NOTHING_WRITTEN, dtypes=dt.ALL)
def scatter(xp: XP, x: Array, index: Array, source: Array, axis: int) -> Array:
    return keys.assign(xp, x, *_moves(xp, x, index, source, axis))


@op("scatter_add", _arguments(on_axis), rule=book.NOTHING_WRITTEN, dtypes=dt.NUMBERS)
def scatter_add(xp: XP, x: Array, index: Array, source: Array, axis: int) -> Array:
    return keys.accumulate(xp, x, *_moves(xp, x, index, source, axis), xp.add)


@op(
    "scatter_reduce",
    _arguments(on_axis) | {"reduce": Choice("sum", "prod", "mean", "amax", "amin"), "include_self": Flag(True)},
    rule=book.NOTHING_WRITTEN,
    dtypes=dt.REALS,
)
def scatter_reduce(xp: XP, x: Array, index: Array, source: Array, axis: int, reduce: str, include_self: bool) -> Array:
    key, values = _moves(xp, x, index, source, axis)
    is_integer = x.dtype.kind == "i"
    specified(not (is_integer and reduce == "mean"), "frameworks round an integer mean differently")
    highest = 2**63 - 1 if is_integer else math.inf
    combine, identity = {
        "prod": (xp.multiply, 1),
        "amax": (xp.maximum, -highest),
        "amin": (xp.minimum, highest),
    }.get(reduce, (xp.add, 0))

    def update(flat: Array, positions: Array) -> Array:
        key = (positions.reshape(-1),)
        writes = keys.accumulate(xp, xp.zeros(flat.shape), key, xp.ones(()), xp.add)
        start = flat if include_self else xp.where(writes > 0, identity, flat)
        result = keys.accumulate(xp, start, key, values.reshape(-1), combine)
        return result / xp.maximum(writes + include_self, 1) if reduce == "mean" else result

    return keys.write(xp, x, key, update)
