"""Ops with a boolean result: tests of one operand, comparisons and logic."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Scalar, Tensor, op
from zerosize.reference.book import core, elementwise
from zerosize.reference.ops.elementwise.base import Formula, binary, broadcast, unary
from zerosize.reference.rulebook import specified


def _of_truths(name: str) -> Formula:
    """CuPy has no logical kernels for complex numbers."""
    return lambda xp, x, y: getattr(xp, name)(x != 0, y != 0)


unary("isfinite", dt.NUMBERS)
unary("isinf", dt.NUMBERS)
unary("isnan", dt.NUMBERS)
unary("signbit", dt.FLOATS)
unary("logical_not", dt.BOOL + dt.NUMBERS, lambda xp, x: x == 0)  # CuPy's logical functions take no complex numbers

for _name in ("equal", "not_equal"):
    binary(_name, dt.ALL, grad_outputs=())
for _name in ("greater", "greater_equal", "less", "less_equal"):
    binary(_name, dt.REALS + dt.BOOL, grad_outputs=())
for _name in ("logical_and", "logical_or", "logical_xor"):
    binary(_name, dt.BOOL + dt.REALS, _of_truths(_name), grad_outputs=())

_CLOSENESS = {
    "x": Tensor(),
    "y": Tensor(),
    "rtol": Scalar(default=1e-5, samples=(0.0, 1e-5)),
    "atol": Scalar(default=1e-8, samples=(0.0, 1e-8, 128.0)),
    "equal_nan": Flag(),
}


@op("isclose", _CLOSENESS, rule=core.ELEMENTWISE, dtypes=dt.NUMBERS, grad_outputs=())
def isclose(xp: XP, x: Array, y: Array, rtol: float, atol: float, equal_nan: bool) -> Array:
    specified(all(isinstance(each, int | float) and each >= 0 for each in (rtol, atol)), "a tolerance is a distance")
    x, y = broadcast(xp, x, y)
    near = xp.isfinite(x) & xp.isfinite(y) & (abs(x * 1 - y) <= atol + rtol * abs(y))  # bool has no subtraction
    return (x == y) | near | (xp.isnan(x) & xp.isnan(y) & equal_nan)


@op("allclose", _CLOSENESS, rule=elementwise.ALLCLOSE_OF_NOTHING, dtypes=dt.NUMBERS, grad_outputs=())
def allclose(xp: XP, x: Array, y: Array, rtol: float, atol: float, equal_nan: bool) -> Array:
    return isclose(xp, x, y, rtol, atol, equal_nan).all()
