"""Products of pairs of elements or vectors."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Tensor, op
from zerosize.reference.book import products as book
from zerosize.reference.checks import broadcast_shape
from zerosize.reference.ops.products.tensors import vector_axis
from zerosize.reference.rulebook import RAISES, allow, require, specified


@op("linalg.outer", {"x": Tensor("M"), "y": Tensor("N")}, rule=book.OUTER_PRODUCT, dtypes=dt.NUMBERS)
def outer(xp: XP, x: Array, y: Array) -> Array:
    specified(x.ndim == y.ndim == 1, "frameworks differ on whether other ranks are flattened or refused")
    return x[:, None] * y[None, :]


@op("kron", {"x": Tensor("M, N"), "y": Tensor("P, Q")}, rule=book.OUTER_PRODUCT, dtypes=dt.ALL)
def kron(xp: XP, x: Array, y: Array) -> Array:
    if not (x.size and y.size):
        allow(book.KRONECKER_REFUSED, RAISES)
    ndim = max(x.ndim, y.ndim)
    left, right = ((1,) * (ndim - each.ndim) + each.shape for each in (x, y))
    blocks = x.reshape(tuple(n for length in left for n in (length, 1)))
    within = y.reshape(tuple(n for length in right for n in (1, length)))
    return (blocks * within).reshape(tuple(m * n for m, n in zip(left, right, strict=True)))


@op(
    "linalg.cross",
    {"x": Tensor("N, 3"), "y": Tensor("N, 3"), "axis": Axis(default=-1)},
    rule=book.CROSS_PRODUCT,
    dtypes=dt.NUMBERS,
)
def cross(xp: XP, x: Array, y: Array, axis: int) -> Array:
    axis = vector_axis(x, y, axis)
    specified(2 not in (x.shape[axis], y.shape[axis]), "frameworks differ on whether plane vectors are taken")
    require(x.shape[axis] == y.shape[axis] == 3, book.CROSS_PRODUCT)
    broadcast_shape(x.shape, y.shape)
    return xp.roll(x, -1, axis) * xp.roll(y, 1, axis) - xp.roll(x, 1, axis) * xp.roll(y, -1, axis)
