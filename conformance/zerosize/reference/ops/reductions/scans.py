"""Running totals and extremes, differences, and the trapezoid rule."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Axis, Flag, Ints, Kind, Scalar, Tensor, op
from zerosize.catalogue.domains import Domain, anything
from zerosize.reference.book import core
from zerosize.reference.book import reductions as book
from zerosize.reference.checks import broadcast_shape, integer, one_axis, require_rank
from zerosize.reference.ops.reductions.base import real
from zerosize.reference.ops.reductions.totals import factors, log_of_exponentials, widened
from zerosize.reference.rulebook import require, specified

RUNNING: dict[str, Kind] = {"x": Tensor(), "axis": Axis()}


def cumulative(name: str, identity: int, domain: Domain) -> None:
    args = {"x": Tensor(domain=domain), "axis": Axis(default=None), "include_initial": Flag()}

    @op(f"cumulative_{name}", args, rule=book.SCAN, dtypes=dt.NUMBERS, example={"axis": 1}, returns=widened)
    def apply(xp: XP, x: Array, axis: int | None, include_initial: bool) -> Array:
        specified(axis is not None or x.ndim == 1, "without an axis, some frameworks flatten and others raise")
        along = one_axis(axis or 0, x.ndim)
        if include_initial:
            initial = xp.full((*x.shape[:along], 1, *x.shape[along + 1 :]), identity, dtype=x.dtype)
            x = xp.concatenate([initial, x], axis=along)
        return getattr(xp, f"cum{name}")(x, axis=along) if x.size else 1 * x


def running_extreme(name: str, sign: int) -> None:
    @op(name, RUNNING, rule=book.RUNNING, dtypes=dt.REALS, example={"axis": 1}, returns=(None, "int64"))
    def apply(xp: XP, x: Array, axis: int) -> tuple[Array, Array]:
        values = xp.moveaxis(x, one_axis(axis, x.ndim), 0).copy()
        indices = xp.zeros(values.shape, dtype="int64")
        for n in range(1, len(values)):
            replaces = (sign * values[n] >= sign * values[n - 1]) | xp.isnan(values[n])
            indices[n] = xp.where(replaces, n, indices[n - 1])
            values[n] = xp.where(replaces, values[n], values[n - 1])
        return xp.moveaxis(values, 0, axis), xp.moveaxis(indices, 0, axis)


cumulative("sum", 0, anything)
cumulative("prod", 1, factors)
running_extreme("cummax", 1)
running_extreme("cummin", -1)


@op("logcumsumexp", RUNNING, rule=book.RUNNING, example={"axis": 1})
def logcumsumexp(xp: XP, x: Array, axis: int) -> Array:
    rows = xp.moveaxis(1.0 * x, one_axis(axis, x.ndim), -1)
    totals = xp.zeros_like(rows)
    for n in range(rows.shape[-1] if rows.size else 0):
        totals[..., n] = log_of_exponentials(xp, rows[..., : n + 1])
    return xp.moveaxis(totals, -1, axis)


@op(
    "diff",
    {
        "x": Tensor("M, N"),
        "axis": Axis(default=-1),
        "n": Ints(default=1, samples=(0, 1, 2, 3)),
        "prepend": Tensor("M, P", default=None),
        "append": Tensor("M, Q", default=None),
    },
    rule=book.DIFFERENCES,
    dtypes=dt.ALL,
)
def diff(xp: XP, x: Array, axis: int, n: int, prepend: Array | None, append: Array | None) -> Array:
    along = one_axis(axis, x.ndim)
    require(integer(n) >= 0, core.SIZE_NOT_NEGATIVE)
    parts = [part for part in (prepend, x, append) if part is not None]
    specified(n > 0 or len(parts) == 1, "with n = 0, frameworks ignore what the standard would join")
    specified(all(part.ndim for part in parts), "only some frameworks broadcast a 0-D prepend or append")
    for part in parts:
        require_rank(part, x.ndim)
    parts = [xp.moveaxis(part, along, 0) for part in parts]
    require(len({part.shape[1:] for part in parts}) == 1, core.SHAPES_MATCH)
    joined = xp.concatenate(parts)
    for _ in range(min(n, len(joined))):
        joined = joined[1:] != joined[:-1] if joined.dtype.kind == "b" else joined[1:] - joined[:-1]
    return xp.moveaxis(joined, 0, along)


@op(
    "trapezoid",
    {
        "x": Tensor("M, N"),
        "points": Tensor("N", default=None),
        "dx": Scalar(default=None, samples=(0, 0.5, 2)),
        "axis": Axis(default=-1),
    },
    rule=book.NO_INTERVALS,
    dtypes=dt.INEXACT,
)
def trapezoid(xp: XP, x: Array, points: Array | None, dx: float | None, axis: int) -> Array:
    """The integral of the samples `x`, taken at `points` or `dx` apart."""
    samples = xp.moveaxis(x, one_axis(axis, x.ndim), -1)
    heights = (samples[..., 1:] + samples[..., :-1]) / 2
    if points is None:
        return heights.sum(axis=-1) * (1 if dx is None else real(dx))
    specified(dx is None, "given both points and dx, some frameworks raise and others ignore dx")
    specified(points.ndim in (1, x.ndim), "frameworks align points of another rank differently")
    points = xp.moveaxis(points, axis if points.ndim > 1 else 0, -1)
    specified(points.dtype.kind != "b", "booleans have no differences")
    widths = points[..., 1:] - points[..., :-1]
    broadcast_shape(heights.shape, widths.shape)
    specified(points.shape[-1] == samples.shape[-1], "some frameworks count the points, others broadcast the widths")
    return (heights * widths).sum(axis=-1)
