"""Operations on two sets, with a result of its own length or of a static size."""

from collections.abc import Callable
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Kind, Scalar, Size, Tensor, op
from zerosize.catalogue.domains import Domain, Draw
from zerosize.reference.book import core
from zerosize.reference.book import grouping as book
from zerosize.reference.rulebook import cite, require, specified


def _members(step: int) -> Domain:
    """Both sets start at 2 and go on in steps of their own. A value recurs unless the call says that none does."""

    def members(draw: Draw) -> Any:
        places = np.arange(np.prod(draw.shape, dtype=int)).reshape(draw.shape)
        return 2 + step * (places if draw.args.get("assume_unique") else places * 3 % 4 % 3)

    return members


def _declare(name: str, keeps: Callable[[Array, Array], Array], **further: Kind) -> None:
    @op(
        name,
        {
            "x": Tensor("A", domain=_members(1)),
            "y": Tensor("B", domain=_members(2)),
            "size": Size("K", default=None),
            "fill_value": Scalar((0, -1), default=None),
            **further,
        },
        rule=book.SET_ALGEBRA,
        dtypes=dt.INTS + dt.WIDE_FLOATS,
        example={"x": [4], "y": [3]},
        grad_outputs=(),
    )
    def reference(xp: XP, x: Array, y: Array, size: int | None, fill_value: Any, assume_unique: bool = False) -> Array:
        x, y = x.reshape(-1), y.reshape(-1)
        if assume_unique:
            specified(all(bool((each[1:] > each[:-1]).all()) for each in (x, y)), "the result need not be sorted")
        either = xp.unique(xp.concatenate([x, y]))
        members = either[keeps((either[:, None] == x).any(axis=1), (either[:, None] == y).any(axis=1))]
        if size is None:
            return members
        require(size >= 0, core.SIZE_NOT_NEGATIVE)
        cite(book.STATIC_SIZE)
        specified(fill_value is not None or size <= members.size, "JAX's functions differ on the value to fill with")
        specified(x.dtype.kind != "b" or not fill_value, "frameworks differ on a number that the dtype cannot hold")
        filling = xp.full(max(size - members.size, 0), fill_value or 0, dtype=members.dtype)
        return xp.concatenate([members[:size], filling])


_declare("union1d", lambda in_x, in_y: in_x | in_y)
_declare("intersect1d", lambda in_x, in_y: in_x & in_y, assume_unique=Flag())
_declare("setdiff1d", lambda in_x, in_y: in_x & ~in_y, assume_unique=Flag())
_declare("setxor1d", lambda in_x, in_y: in_x ^ in_y, assume_unique=Flag())
