"""What all reductions over a set of axes share."""

import math
from collections.abc import Callable
from contextlib import suppress

from zerosize.catalogue import Array, Axes, Axis, Flag, Kind, Tensor
from zerosize.reference.book import reductions as book
from zerosize.reference.checks import many_axes
from zerosize.reference.rulebook import RAISES, Citations, Invalid, allow, specified

REDUCTION: dict[str, Kind] = {"x": Tensor(), "axis": Axis(many=True, default=None), "keepdims": Flag()}
ALONG_ONE_AXIS: dict[str, Kind] = {**REDUCTION, "axis": Axis(default=None)}
WITH_NAN = {"values": [0.75, "nan", -1.5, 0.25]}  # an example that tells an op from its NaN-ignoring twin


def rows(x: Array, axis: Axes, keepdims: bool) -> Array:
    """`x` in the result's shape, with one more axis at the end that holds the elements of each reduction."""
    axes = many_axes(axis, x.ndim)
    kept = [n for n in range(x.ndim) if n not in axes]
    shape = [1 if n in axes else x.shape[n] for n in (range(x.ndim) if keepdims else kept)]
    return x.transpose([*kept, *sorted(axes)]).reshape([*shape, math.prod(x.shape[n] for n in axes)])


def reduce(x: Array, axis: Axes, keepdims: bool, fold: Callable[[Array], Array]) -> Array:
    """Apply `fold`, which reduces the last axis."""
    result = fold(rows(x, axis, keepdims))
    if axis == ():
        over_all = RAISES
        with Citations() as cited, suppress(Invalid):  # what the other reading cites is not this call's rule
            over_all = fold(rows(x, None, keepdims))
        allow(book.NO_AXES_MEANS_ALL, over_all)
        for alternative, outcome in cited.allowed:
            if set(alternative.followers) & set(book.NO_AXES_MEANS_ALL.followers):  # one framework follows both
                allow(book.NO_AXES_MEANS_ALL, outcome)
    return result


def ratio(total: Array, count: float) -> Array:
    """`total / count`, and NaN unless the count is positive."""
    return total / count if count > 0 else total * math.nan


def real(value: complex) -> float:
    specified(not isinstance(value, complex), "the parameter is a real number")
    return value.real
