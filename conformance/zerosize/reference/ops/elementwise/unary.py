"""Elementwise ops of one operand."""

from collections.abc import Callable

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Scalar, Tensor, op
from zerosize.catalogue.domains import between, positive
from zerosize.reference.book import core
from zerosize.reference.ops.elementwise import special
from zerosize.reference.ops.elementwise.base import only_for, unary
from zerosize.reference.rulebook import specified

# Drawn complex values lie off both axes, and so off every branch cut.
_POSITIVE = only_for("fi", positive)
_WITHIN_ONE = only_for("f", between(-1, 1))


def _rounding(name: str) -> Callable[[XP, Array], Array]:
    return lambda xp, x: x if x.dtype.kind == "i" else getattr(xp, name)(x)


def _sign(xp: XP, x: Array) -> Array:
    if x.dtype.kind == "c":
        return xp.where(x == 0, 0, x / abs(x))
    return x if x.dtype.kind == "b" else xp.sign(x)


unary("abs", dt.NUMBERS)
unary("negative", dt.NUMBERS)
unary("positive", dt.NUMBERS, lambda xp, x: x)
unary("square", dt.NUMBERS)
unary("reciprocal", dt.INEXACT, lambda xp, x: 1 / x)
unary("sign", dt.NUMBERS, _sign)

unary("ceil", dt.REALS, _rounding("ceil"))
unary("floor", dt.REALS, _rounding("floor"))
unary("trunc", dt.REALS, _rounding("trunc"))
unary("round", dt.NUMBERS, _rounding("rint"))

unary("real", dt.COMPLEX + dt.FLOATS)
unary("imag", dt.COMPLEX)
unary("conj", dt.COMPLEX + dt.REALS)
unary("angle", dt.COMPLEX + dt.FLOATS)

# An integer operand gives a float result, which an early return of the input would not.
unary("exp", dt.NUMBERS)
unary("exp2", dt.NUMBERS, lambda xp, x: 2.0**x)
unary("expm1", dt.NUMBERS)
unary("log", dt.NUMBERS, x=_POSITIVE)
unary("log10", dt.NUMBERS, x=_POSITIVE)
unary("log1p", dt.NUMBERS, x=_POSITIVE)
unary("log2", dt.NUMBERS, x=_POSITIVE)
unary("sqrt", dt.NUMBERS, x=_POSITIVE)
unary("rsqrt", dt.NUMBERS, lambda xp, x: 1 / xp.sqrt(x), x=_POSITIVE)

unary("sin", dt.NUMBERS)
unary("cos", dt.NUMBERS)
unary("tan", dt.NUMBERS, x=only_for("fc", between(-1, 1)))
unary("asin", dt.INEXACT, "arcsin", x=_WITHIN_ONE)
unary("acos", dt.INEXACT, "arccos", x=_WITHIN_ONE)
unary("atan", dt.NUMBERS, "arctan")
unary("sinh", dt.NUMBERS)
unary("cosh", dt.NUMBERS)
unary("tanh", dt.NUMBERS)
unary("asinh", dt.NUMBERS, "arcsinh")
unary("acosh", dt.NUMBERS, "arccosh", x=only_for("fi", between(1, 5)))
unary("atanh", dt.INEXACT, "arctanh", x=_WITHIN_ONE)
unary("sinc", dt.FLOATS)
unary("deg2rad", dt.REALS, lambda xp, x: x * (xp.pi / 180))

unary("erf", dt.REALS, special.erf)
unary("erfc", dt.REALS, special.erfc)
unary("erfinv", dt.FLOATS, special.erfinv, x=_WITHIN_ONE)
unary("digamma", dt.REALS, special.digamma, x=positive)
unary("lgamma", dt.REALS, special.lgamma, x=positive, tolerance=4)  # its recurrence cancels leading digits


@op(
    "logit",
    {"x": Tensor(domain=between(0, 1)), "eps": Scalar(default=None, samples=(0, 0.125, 0.25))},
    rule=core.ELEMENTWISE,
)
def logit(xp: XP, x: Array, eps: float | None) -> Array:
    if eps is not None:
        specified(not isinstance(eps, complex) and 0 <= eps <= 0.5, "eps and 1 - eps do not bound a probability")
        x = xp.clip(x, eps, 1 - eps)
    return xp.log(x / (1 - x))


@op(
    "nan_to_num",
    {
        "x": Tensor(),
        "nan": Scalar(default=0.0, samples=(0.0, 1.5)),
        "posinf": Scalar(default=None, samples=(0.0, 8.0)),
        "neginf": Scalar(default=None, samples=(0.0, -8.0)),
    },
    rule=core.ELEMENTWISE,
)
def nan_to_num(xp: XP, x: Array, nan: float, posinf: float | None, neginf: float | None) -> Array:
    result = x
    for found, replacement in ((xp.isnan(x), nan), (x == xp.inf, posinf), (x == -xp.inf, neginf)):
        specified(not isinstance(replacement, complex), "a real tensor cannot hold a complex replacement")
        if replacement is None:
            specified(not found.any(), "the largest finite value depends on the dtype's width")
        else:
            result = xp.where(found, replacement, result)
    return result if x.dtype.kind in "fc" else x
