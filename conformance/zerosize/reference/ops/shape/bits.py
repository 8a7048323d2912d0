"""Ops on the bytes of a tensor."""

import numpy as np

from zerosize.catalogue import XP, Array, Axis, Choice, Size, Tensor, op
from zerosize.catalogue.domains import Draw, anything
from zerosize.reference.book import rearranging as book
from zerosize.reference.checks import one_axis
from zerosize.reference.rulebook import require, specified


def _bytes(draw: Draw) -> Array:
    return anything(draw) % 256


@op(
    "unpackbits",
    {
        "x": Tensor("M, N", domain=_bytes),  # no case can name uint8, so a binding casts to it
        "axis": Axis(default=None),
        "count": Size("K", default=None),
        "bitorder": Choice("big", "little"),
    },
    rule=book.BITS,
    dtypes=("int32",),
    returns=("uint8",),
)
def unpackbits(xp: XP, x: Array, axis: int | None, count: int | None, bitorder: str) -> Array:
    specified(bool(((x >= 0) & (x < 256)).all()), "the input holds bytes")
    specified(count is None or count >= 0, "frameworks differ on a count that trims more bits than there are")
    if axis is None:
        x, axis = x.reshape(-1), 0
    axis = one_axis(axis, x.ndim)
    rows = xp.moveaxis(x, axis, -1)
    places = xp.arange(8) if bitorder == "little" else 7 - xp.arange(8)
    bits = (rows[..., None] // 2**places % 2).reshape((*rows.shape[:-1], 8 * rows.shape[-1]))
    if count is not None:
        bits = xp.concatenate([bits, xp.zeros((*bits.shape[:-1], count), dtype=bits.dtype)], axis=-1)[..., :count]
    return xp.moveaxis(bits, -1, axis)


@op(
    "bitcast",
    {"x": Tensor("M, 2*N", grad=False), "to": Choice("int32", "uint8", "int64")},
    rule=book.SAME_BYTES,
    dtypes=("float32",),
    returns=lambda dtype, args: (args["to"],),
)
def bitcast(xp: XP, x: Array, to: str) -> Array:
    """The same bytes as another dtype."""
    specified(x.ndim or to == "int32", "frameworks differ on a 0-D tensor of another width")
    octets, width = 4 * (x.shape[-1] if x.ndim else 1), np.dtype(to).itemsize
    require(octets % width == 0, book.WHOLE_ELEMENTS)
    shape = (*x.shape[:-1], octets // width) if x.ndim else ()
    return x.astype("float32").reshape(-1).copy().view(to).astype("int64").reshape(shape)
