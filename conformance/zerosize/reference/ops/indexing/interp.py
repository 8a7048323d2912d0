"""Linear interpolation in a table of samples."""

from typing import Any

from zerosize.catalogue import XP, Array, Scalar, Tensor, op
from zerosize.catalogue.domains import ascending
from zerosize.reference.book import core
from zerosize.reference.book import grouping as book
from zerosize.reference.checks import require_rank
from zerosize.reference.rulebook import require, specified


@op(
    "interp",
    {
        "x": Tensor(),
        "points": Tensor("K", domain=ascending),
        "values": Tensor("K"),
        "left": Scalar((0, -3), default=None),
        "right": Scalar((0, 3), default=None),
        "period": Scalar((5,), default=None),
    },
    rule=book.INTERPOLATED,
    dtypes=("float64", "float32"),
    tolerance=16,
)
def interp(xp: XP, x: Array, points: Array, values: Array, left: Any, right: Any, period: Any) -> Array:
    require_rank(points, 1)
    require(points.shape == values.shape, core.SHAPES_MATCH)
    specified(period is None or period > 0, "only NumPy checks the period")
    specified(points.size or x.size, "with neither places nor points, NumPy gives no values and CuPy raises")
    require(points.size, book.NO_SAMPLES)
    if period is not None:
        order = xp.argsort(points % period)
        x, points, values = x % period, points[order] % period, values[order]
        points = xp.concatenate([points[-1:] - period, points, points[:1] + period])
        values = xp.concatenate([values[-1:], values, values[:1]])
    widths = points[1:] - points[:-1]
    specified(bool((widths > 0).all()), "the points must ascend, which nothing checks")
    passed = xp.minimum(xp.maximum((x[..., None] - points[:-1]) / widths, 0), 1)
    result = values[0] + (passed * (values[1:] - values[:-1])).sum(axis=-1)
    if left is not None:
        result = xp.where(x < points[0], left, result)
    return result if right is None else xp.where(x > points[-1], right, result)
