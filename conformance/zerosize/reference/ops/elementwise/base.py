"""What elementwise ops share: broadcasting, and declaration from a formula."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.catalogue.domains import Domain, Draw, anything
from zerosize.reference.book import core
from zerosize.reference.checks import broadcast_shape, unbroadcast

# The name of a function that NumPy and CuPy share, or `f(xp, *operands)`.
Formula = str | Callable[..., Array]
Slopes = Callable[[XP, Array, Array], tuple[Array, Array]]


def only_for(kinds: str, domain: Domain) -> Domain:
    """`domain` for these classes of dtype, and any values for the others."""

    def values(draw: Draw) -> Any:
        return domain(draw) if draw.kind in kinds else anything(draw)

    return values


def broadcast(xp: XP, *operands: Array) -> list[Array]:
    shape = broadcast_shape(*(operand.shape for operand in operands))
    return [xp.broadcast_to(operand, shape) for operand in operands]


def chain(xp: XP, cotangent: Array, **operands: tuple[Array, Array]) -> dict[str, Array]:
    """The gradient of each operand, given as its value and the result's derivative by it."""
    gradients = {}
    for name, (value, slope) in operands.items():
        gradient = unbroadcast(cotangent * xp.conj(xp.asarray(slope)), value.shape)
        gradients[name] = gradient if value.dtype.kind == "c" else gradient.real
    return gradients


def _apply(xp: XP, formula: Formula, *operands: Array) -> Array:
    function = getattr(xp, formula) if isinstance(formula, str) else partial(formula, xp)
    if operands[0].dtype.kind != "b":
        return function(*operands)
    # Where NumPy promotes bool, it does so to 8 or 16 bits.
    of_integers = function(*(operand.astype("int64") for operand in operands))
    if of_integers.dtype.kind != "f" and (result := function(*operands)).dtype.kind == "b":
        return result
    return of_integers


def unary(name: str, dtypes: tuple[str, ...], formula: Formula = "", x: Domain = anything, **options: Any) -> None:
    """Declare an op of `x`. The formula is by default the function of the op's name; `options` go to `op`."""

    @op(name, {"x": Tensor(domain=x)}, rule=core.ELEMENTWISE, dtypes=dtypes, **options)
    def apply(xp: XP, x: Array) -> Array:
        return _apply(xp, formula or name, x)


def binary(
    name: str,
    dtypes: tuple[str, ...],
    formula: Formula = "",
    x: Domain = anything,
    y: Domain = anything,
    slopes: Slopes | None = None,
    **options: Any,
) -> None:
    """Declare an op of `x` and `y`, which its formula gets broadcast. `slopes` gives the derivatives by each."""

    def vjp(xp: XP, cotangents: Mapping[int, Array], x: Array, y: Array) -> dict[str, Array]:
        assert slopes
        by_x, by_y = slopes(xp, x, y)
        return chain(xp, cotangents[0], x=(x, by_x), y=(y, by_y))

    args = {"x": Tensor(domain=x), "y": Tensor(domain=y)}

    @op(name, args, rule=core.ELEMENTWISE, dtypes=dtypes, vjp=vjp if slopes else None, **options)
    def apply(xp: XP, x: Array, y: Array) -> Array:
        return _apply(xp, formula or name, *broadcast(xp, x, y))
