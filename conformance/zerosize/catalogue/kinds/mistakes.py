"""Single changes that are likely to make a valid call invalid. The reference decides whether they do."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from zerosize.catalogue.specs import Lengths

AXIS_OUT_OF_RANGE = "axis out of range"
REPEATED = "repeated axis"
RANK_TOO_HIGH = "rank too high"
RANK_TOO_LOW = "rank too low"
LENGTH_DIFFERS = "length that does not match"
INDEX_OUT_OF_RANGE = "index out of range"
NEGATIVE = "negative size"
OUT_OF_RANGE = "size out of range"
COUNT_DIFFERS = "an item too many or too few"

Mistake = tuple[str, Any]  # one of the ways above, and the value that the argument gets


class Surroundings(NamedTuple):
    """What a mistake has to go beyond, in the call that it is made in."""

    rank: int  # of the first tensor
    longest: int  # of all the call's lengths


def of_shape(shape: Lengths) -> Iterator[Mistake]:
    """Another length on each axis, and an axis more or less at either end. The new length may be the only zero."""
    for axis, length in enumerate(shape):
        for other in (max(length + 1, 2), 0, 1):
            if other != length:
                yield LENGTH_DIFFERS, (*shape[:axis], other, *shape[axis + 1 :])
    for length in (2, 0):
        yield RANK_TOO_HIGH, (length, *shape)
        yield RANK_TOO_HIGH, (*shape, length)
    if shape:
        yield from ((RANK_TOO_LOW, lower) for lower in dict.fromkeys([shape[1:], shape[:-1], ()]))


def of_count(items: tuple[Any, ...]) -> Iterator[Mistake]:
    if items:
        yield COUNT_DIFFERS, items[:-1]


def with_item(items: tuple[Any, ...], position: int, item: Any) -> tuple[Any, ...]:
    changed = list(items)
    changed[position] = item
    return tuple(changed)
