"""The declaration of an op, and the registry that `@op` fills."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from zerosize import dtypes as dt
from zerosize.catalogue.kinds import Kind
from zerosize.catalogue.rules import Rule

XP: TypeAlias = Any  # the numpy or cupy module
Array: TypeAlias = Any  # an array of that module, in bool, int64, float64 or complex128
Axes: TypeAlias = int | tuple[int, ...] | None
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Op:
    name: str
    function: Callable[..., Any]
    args: Mapping[str, Kind]
    rule: Rule
    dtypes: tuple[str, ...]
    family: str
    example: Mapping[str, Any]
    returns: tuple[str | None, ...] | Callable[..., tuple[str | None, ...]]
    grad_outputs: tuple[int, ...] | Callable[..., tuple[int, ...]] | None
    vjp: Callable[..., Mapping[str, Any]] | None
    invariants: Callable[..., list[Any]] | None
    tolerance: float
    unwritten: bool
    near: Callable[[Mapping[str, Any]], Mapping[str, Any]] | None = None
    more_dtypes: tuple[str, ...] = ()  # those of `dtypes` in which a written case runs only if it names them

    @cached_property
    def main_dtypes(self) -> tuple[str, ...]:
        return tuple(dtype for dtype in self.dtypes if dtype not in self.more_dtypes)

    @cached_property
    def args_with_tensors(self) -> list[tuple[str, Kind]]:
        """Those that can hold any."""
        return [(name, kind) for name, kind in self.args.items() if type(kind).map_leaves is not Kind.map_leaves]

    @cached_property
    def args_with_shapes(self) -> list[tuple[str, Kind]]:
        """Those that can hold any, or can be empty in a way of their own."""
        plain = Kind.shapes, Kind.is_empty
        return [(name, kind) for name, kind in self.args.items() if (type(kind).shapes, type(kind).is_empty) != plain]

    @cached_property
    def takes_dtype(self) -> bool:
        """Ops that make a tensor from nothing are told which dtype to make."""
        return "dtype" in inspect.signature(self.function).parameters

    def output_dtypes(self, kinds: str, dtype: str, args: Mapping[str, Any]) -> list[str]:
        """The dtype of each output, from the class that the reference returned and the variant's dtype."""
        fixed = self.returns(dtype, args) if callable(self.returns) else self.returns
        fixed += (None,) * (len(kinds) - len(fixed))
        return [name or _following(kind, dtype) for kind, name in zip(kinds, fixed, strict=False)]


def _following(kind: str, dtype: str) -> str:
    if kind == dt.kind(dtype):
        return dtype
    if kind == "c":
        return "complex128" if dtype == "float64" else "complex64"
    return {"b": "bool", "f": "float32"}.get(kind, "int64")


REGISTRY: dict[str, Op] = {}


def op(
    name: str,
    args: Mapping[str, Kind],
    *,
    rule: Rule,
    dtypes: tuple[str, ...] = dt.FLOATS,
    example: Mapping[str, Any] | None = None,
    returns: tuple[str | None, ...] | Callable[..., tuple[str | None, ...]] = (),
    grad_outputs: tuple[int, ...] | Callable[..., tuple[int, ...]] | None = None,
    vjp: Callable[..., Mapping[str, Any]] | None = None,
    invariants: Callable[..., list[Any]] | None = None,
    tolerance: float = 1.0,
    unwritten: bool = False,
    near: Callable[[Mapping[str, Any]], Mapping[str, Any]] | None = None,
) -> Callable[[Function], Function]:
    """Declare `function(xp, **args)`, which returns an array or a tuple of them, as the reference of an op.

    rule:         what a valid result rests on, unless the function cites another.
    dtypes:       what tensors without a fixed dtype may be; `quick` runs the first.
    example:      `args`, as in a case file, of a valid call with nothing empty. Those left out follow from `dims`.
    returns:      each output's dtype where it does not follow the variant's, or `f(dtype, args)` giving them.
    grad_outputs: positions of the outputs that get a cotangent: by default all inexact ones, and () for none.
                  Or `f(args)` giving them, where some calls have no derivative.
    vjp:          `f(xp, cotangents, **args)` giving gradients by name, where central differences are too slow.
    invariants:   for outputs that are not unique, a NumPy function `f(outputs, **args)` giving arrays that are.
                  It names only the arguments that it needs, and is copied into repro scripts.
    tolerance:    multiplies the usual 16 eps.
    unwritten:    the values of the outputs, and so of the gradients, are unspecified, as for `empty`.
    near:         `f(args)` giving the arguments that must grow when the call's zeros become ones, for the result to be
                  no longer than before, such as a window that overhangs its input. It makes a second nearest call.
    """

    def declare(function: Function) -> Function:
        if name in REGISTRY:
            raise ValueError(f"the op {name} is declared twice")
        family = function.__module__.removeprefix("zerosize.reference.ops.").split(".")[0]
        REGISTRY[name] = Op(
            name, function, args, rule, dtypes, family, example or {}, returns, grad_outputs, vjp, invariants,
            tolerance, unwritten, near,
        )  # fmt: skip
        return function

    return declare
