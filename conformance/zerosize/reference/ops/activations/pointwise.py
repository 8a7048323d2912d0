"""Activations that map each element on its own."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Scalar, Tensor, op
from zerosize.catalogue.domains import Draw, anything
from zerosize.reference.book import activations as book
from zerosize.reference.ops.activations.base import logistic
from zerosize.reference.ops.elementwise.special import erf
from zerosize.reference.rulebook import specified


def _past_the_knees(draw: Draw) -> Array:
    """Floats on both sides of -3, 3 and 6, and never on them."""
    return anything(draw) * (4 if draw.kind == "f" else 1)


@op("relu", {"x": Tensor()}, rule=book.ACTIVATION, dtypes=dt.REALS)
def relu(xp: XP, x: Array) -> Array:
    return xp.maximum(x, 0)


@op("relu6", {"x": Tensor(domain=_past_the_knees)}, rule=book.ACTIVATION, dtypes=dt.REALS)
def relu6(xp: XP, x: Array) -> Array:
    return xp.clip(x, 0, 6)


@op("leaky_relu", {"x": Tensor(), "negative_slope": Scalar((0, 0.25, 2), default=0.01)}, rule=book.ACTIVATION)
def leaky_relu(xp: XP, x: Array, negative_slope: float) -> Array:
    return xp.where(x > 0, x, negative_slope * x)


@op("elu", {"x": Tensor(), "alpha": Scalar((0, 0.5, 2), default=1)}, rule=book.ACTIVATION)
def elu(xp: XP, x: Array, alpha: float) -> Array:
    return xp.where(x > 0, x, alpha * xp.expm1(1.0 * x))


@op(
    "hardtanh",
    {"x": Tensor(), "min": Scalar((-0.5, 0), default=-1), "max": Scalar((0, 0.5), default=1)},
    rule=book.ACTIVATION,
)
def hardtanh(xp: XP, x: Array, min: float, max: float) -> Array:
    specified(min <= max, "only some frameworks refuse bounds that cross")
    return xp.clip(x, min, max)


@op("hardswish", {"x": Tensor(domain=_past_the_knees)}, rule=book.ACTIVATION)
def hardswish(xp: XP, x: Array) -> Array:
    return x * xp.clip(x + 3, 0, 6) / 6


@op("sigmoid", {"x": Tensor()}, rule=book.ACTIVATION, dtypes=dt.INEXACT)
def sigmoid(xp: XP, x: Array) -> Array:
    return 1 / (1 + xp.exp(-1.0 * x))


@op("silu", {"x": Tensor()}, rule=book.ACTIVATION)
def silu(xp: XP, x: Array) -> Array:
    return x * (sigmoid(xp, x) if x.dtype.kind == "c" else logistic(xp, x))


@op("gelu", {"x": Tensor(), "approximate": Choice("none", "tanh")}, rule=book.ACTIVATION)
def gelu(xp: XP, x: Array, approximate: str) -> Array:
    if approximate == "tanh":
        return x * (1 + xp.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))) / 2
    return x * (1 + erf(xp, x / math.sqrt(2))) / 2


@op(
    "softplus",
    {"x": Tensor(), "beta": Scalar((0.5, 2), default=1), "threshold": Scalar((0, 1), default=20)},
    rule=book.ACTIVATION,
)
def softplus(xp: XP, x: Array, beta: float, threshold: float) -> Array:
    specified(beta != 0, "the result is divided by beta")
    return xp.where(beta * x > threshold, x, xp.logaddexp(0.0, beta * x) / beta)
