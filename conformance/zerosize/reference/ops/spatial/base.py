"""What the ops over a batch of channels of 1-D to 3-D images share."""

from collections.abc import Callable, Sequence
from typing import Any

from zerosize.catalogue import XP, Array, Ints
from zerosize.reference.book import spatial as book
from zerosize.reference.rulebook import RAISES, allow, require, specified

RANKS = (1, 2, 3)
STEP = Ints((1, 2), default=1)
PADDING = Ints((0, 1), default=0)

Lengths = tuple[int, ...]
PerAxis = int | tuple[int, ...]


def of_rank(function: Callable[..., Array], rank: int) -> Callable[..., Array]:
    """The reference of one op, from `function(rank, xp, **args)`."""

    def reference(xp: XP, **args: Any) -> Array:
        return function(rank, xp, **args)

    return reference


def spatial_dims(rank: int, prefix: str = "") -> str:
    return ", ".join(prefix + name for name in "DHW"[-rank:])


def per_axis(value: Any, rank: int) -> Lengths:
    values = value if isinstance(value, tuple) else (value,) * rank
    specified(len(values) == rank and all(isinstance(each, int) for each in values), "not one integer for each axis")
    return values


def steps(value: PerAxis, rank: int) -> Lengths:
    values = per_axis(value, rank)
    require(min(values) >= 1, book.WINDOW_PARAMETERS)
    return values


def margins(value: PerAxis, rank: int) -> Lengths:
    values = per_axis(value, rank)
    specified(min(values) >= 0, "some frameworks crop by a negative padding")
    return values


def window_count(length: int, span: int, stride: int, padding: int) -> int:
    room = length + 2 * padding - span
    specified(length == 0 or not -stride < room < 0, "some frameworks keep one window that overhangs a short input")
    return max(room // stride + 1, 0)


def longer_where_empty(image: Lengths, lengths: Lengths, by: Lengths) -> Lengths:
    """`lengths` and `by` have an entry for each of the image's last axes."""
    specified(len(image) > len(lengths) == len(by), "the call has a wrong rank")
    pairs = zip(image[-len(lengths) :], lengths, by, strict=True)
    return tuple(length if extent else length + more for extent, length, more in pairs)


def allow_refusal(channels: Sequence[int], extents: Sequence[int]) -> None:
    """Only an empty batch is accepted by every framework."""
    if 0 in extents:
        allow(book.EXTENT_REFUSED, RAISES)
    elif 0 in channels:
        allow(book.CHANNELS_REFUSED, RAISES)


def mix(xp: XP, x: Array, matrices: Sequence[Array]) -> Array:
    """Apply an [output, input] matrix of weights along each of the last axes."""
    for matrix in matrices:
        x = xp.moveaxis(x, -len(matrices), -1) @ matrix.T
    return x


def unmix(xp: XP, cotangent: Array, matrices: Sequence[Array]) -> dict[str, Array]:
    """The gradient of `mix`."""
    return {"x": mix(xp, cotangent, [matrix.T for matrix in matrices])}
