"""What the ops of this family share."""

from zerosize.catalogue import Array
from zerosize.reference.book import core
from zerosize.reference.checks import one_axis
from zerosize.reference.rulebook import require


def existing_axis(x: Array, axis: int) -> int:
    """For ops that no framework lets treat a 0-D tensor as a vector."""
    require(x.ndim > 0, core.RANK)
    return one_axis(axis, x.ndim)


def along(x: Array, axis: int, start: int | None, stop: int | None) -> Array:
    return x[(slice(None),) * axis + (slice(start, stop),)]
