"""Evenly spaced values, and grids of coordinates."""

import math
from collections.abc import Sequence

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Flag, Scalar, Size, Tensors, op
from zerosize.reference.book import creation as book
from zerosize.reference.checks import require_sizes
from zerosize.reference.ops.creation.filling import require_representable
from zerosize.reference.rulebook import RAISES, allow, require, specified

_BOUNDS = (0, 3, -3, 6, 0.5)
_MOST_STEPS = 10**7


def _require_finite(dtype: str, *numbers: float) -> None:
    for number in numbers:
        require_representable(number, dtype)
        specified(math.isfinite(abs(number)), "frameworks differ on a range that is not finite")


@op(
    "arange",
    {
        "start": Scalar(samples=_BOUNDS),
        "stop": Scalar(default=None, samples=_BOUNDS),
        "step": Scalar(default=1, samples=(1, 2, -1, 0.5)),
    },
    rule=book.EMPTY_RANGE,
    dtypes=dt.REALS,
    example={"start": 1, "stop": 6, "step": 2},
)
def arange(xp: XP, start: float, stop: float | None, step: float, dtype: str) -> Array:
    start, stop = (0, start) if stop is None else (start, stop)
    _require_finite(dtype, start, stop, step)
    require(step != 0, book.EMPTY_RANGE)
    steps = (stop - start) / step
    specified(steps <= _MOST_STEPS, "whether a range this long can be made depends on the memory at hand")
    if steps < 0:
        allow(book.BACKWARD_RANGE_REFUSED, RAISES)
    return (start + step * xp.arange(math.ceil(max(steps, 0)))).astype(dtype)


@op(
    "linspace",
    {"start": Scalar(samples=_BOUNDS), "stop": Scalar(samples=_BOUNDS), "num": Size(), "endpoint": Flag(True)},
    rule=book.EMPTY_RANGE,
    dtypes=dt.NUMBERS,
    example={"start": 0, "stop": 12, "num": 4},
)
def linspace(xp: XP, start: float, stop: float, num: int, endpoint: bool, dtype: str) -> Array:
    require_sizes([num])
    step = (stop - start) / max(num - endpoint, 1)
    _require_finite(dtype, start, stop, step)
    return (start + step * xp.arange(num)).astype(dtype)


@op(
    "meshgrid",
    {"xs": Tensors("N"), "indexing": Choice("xy", "ij")},
    rule=book.GRID,
    dtypes=dt.ALL,
    example={"xs": [[2], [3]]},
)
def meshgrid(xp: XP, xs: Sequence[Array], indexing: str) -> tuple[Array, ...]:
    specified({x.ndim for x in xs} == {1}, "frameworks agree only on one or more vectors")
    axes = list(range(len(xs)))
    if indexing == "xy":
        axes[:2] = axes[1::-1]
    shape = tuple(xs[n].size for n in axes)
    lines = [x.reshape([x.size if n == axis else 1 for n in range(len(xs))]) for x, axis in zip(xs, axes, strict=True)]
    return tuple(xp.broadcast_to(line, shape) for line in lines)
