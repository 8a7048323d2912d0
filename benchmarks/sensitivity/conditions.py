"""What makes a plant narrow. Conditions are named after an op's declaration, and never after its cases."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from zerosize.cases.calls import OpCall
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op

from .faults import Fault

ANY = "any zero"


class Plant(NamedTuple):
    op: str
    fault: Fault
    condition: str

    def __str__(self) -> str:
        return f"{self.op}: {' '.join(filter(None, self.fault))}, for {self.condition}"


def conditions(variant: Variant) -> frozenset[str]:
    """Those that the variant meets. With nothing empty it meets none."""
    if not variant.outcome.is_zero_size:
        return frozenset()
    return _of_call(variant.call) | of_trial(variant.call.op, variant.dtype, variant.wrt)


@lru_cache(maxsize=64)
def _of_call(call: OpCall) -> frozenset[str]:
    return of_arguments(call.op, call.args)


def of_trial(op: Op, dtype: str, wrt: Collection[str]) -> set[str]:
    arguments = {name if name in op.args else name.rpartition("_")[0] for name in wrt}
    return {f"dtype {dtype}", f"wrt {'several' if len(arguments) > 1 else min(arguments, default='none')}"}


def of_arguments(op: Op, args: Mapping[str, Any]) -> frozenset[str]:
    met = {ANY}
    for name, kind in op.args.items():
        value = args[name]
        if kind.options:
            met.add(f"parameter {name}={value}")
        elif kind.default is None:
            met.add(f"parameter {name} {'absent' if value is None else 'given'}")
        if value is None:
            continue
        if kind.usual_dims is not None:
            zeros = (place for shape in kind.shapes(value) for place in _sole_zero(kind.usual_dims, shape))
            met.update(f"zero in {name} at {place}" for place in zeros)
        elif kind.is_empty(value):
            met.add(f"zero in {name}")
    return frozenset(met)


def _sole_zero(dims: str, shape: Sequence[int]) -> set[str]:
    """The position that holds all of the shape's zeros, or else one shape of all zeros would meet every condition."""
    names = [dim.strip() for dim in dims.split(",") if dim.strip()]
    zeros = [places for places, length in zip(_places(names, len(shape)), shape, strict=True) if length == 0]
    return set.intersection(*zeros) if zeros else set()


def _places(names: list[str], rank: int) -> Iterator[set[str]]:
    """The names of each axis. Those under "..." are its first and last, and inner if nothing else is declared."""
    span = rank - len(names) + 1
    fits = span >= 0 if "..." in names else span == 1
    if not fits:
        yield from ({"an undeclared rank"} for _ in range(rank))
        return
    for name in names:
        if name != "...":
            yield {name}
            continue
        for axis in range(span):
            ends = {end for end, at in (("first", 0), ("last", span - 1)) if axis == at}
            yield ends or ({"inner"} if len(names) == 1 else set())
