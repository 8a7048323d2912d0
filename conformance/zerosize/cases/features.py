"""What tells one call of an op from another. Derived cases and the smoke tier take a call for each feature."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import lru_cache

from zerosize.cases import lengths
from zerosize.cases.calls import Outcome
from zerosize.cases.model import Args
from zerosize.catalogue import Op
from zerosize.catalogue.specs import Lengths

Feature = tuple[Hashable, ...]


def roles(op: Op, args: Args) -> set[Feature]:
    """For each empty argument, what is empty in it: the declared dimension, or else its first, last or inner axes."""
    return _roles(op, _empty_shapes(op, args))


def _empty_shapes(op: Op, args: Args) -> list[tuple[str, Lengths]]:
    return [each for each in lengths.named_shapes(op, args) if 0 in each[1]]


def _roles(op: Op, empty: list[tuple[str, Lengths]]) -> set[Feature]:
    found: set[Feature] = {("role", name, _emptied(op.args[name].usual_dims or "...", shape)) for name, shape in empty}
    return found or {("role", "no empty argument")}


@lru_cache(maxsize=4096)
def _emptied(dims: str, shape: Lengths) -> str:
    if shape.count(0) > 1:
        return "several"
    axis = shape.index(0)
    before, ellipsis, after = ([dim for dim in part.split(",") if dim.strip()] for part in dims.partition("..."))
    spare = len(shape) - len(before) - len(after)
    if spare < 0 or (spare and not ellipsis):
        return "at another rank"
    if axis < len(before):
        return before[axis]
    if axis >= len(before) + spare:
        return after[axis - len(shape)]
    return "first" if axis == len(before) else "last" if axis == len(before) + spare - 1 else "inner"


def _positions(empty: list[tuple[str, Lengths]]) -> set[Feature]:
    """Finer than `roles`: the rank of each argument that has one zero, and the axis of that zero."""
    return {("position", name, len(shape), shape.index(0)) for name, shape in empty if shape.count(0) == 1}


def options(op: Op, args: Args) -> set[Feature]:
    return {option(op, name, args[name]) for name in op.args}


def in_detail(op: Op, args: Args) -> set[Feature]:
    empty = _empty_shapes(op, args)
    return _roles(op, empty) | _positions(empty) | options(op, args)


def option(op: Op, name: str, value: object) -> Feature:
    """The value of a choice. Of any other argument, whether it is left out."""
    kind = op.args[name]
    return ("option", name, repr(value) if kind.options else value == kind.default)


def result_class(outcome: Outcome) -> Feature:
    """The rule that an invalid call breaks. For a valid call, its rule, and whether there are values to get wrong."""
    if outcome.outputs is None:
        return ("invalid", outcome.rule.id)
    has_values = any(output.size for output in outcome.outputs)
    has_gradient_values = any(outcome.arrays[name].size for name in outcome.differentiable)
    return ("valid", outcome.rule.id, has_values, has_gradient_values)


class Coverage:
    """The features that have been met, in each of several groups of calls."""

    def __init__(self) -> None:
        self._met: dict[Hashable, set[Feature]] = defaultdict(set)

    def has(self, group: Hashable, features: set[Feature]) -> bool:
        return features <= self._met[group]

    def add(self, group: Hashable, features: Iterable[Feature]) -> bool:
        """Whether any was new to the group."""
        met = self._met[group]
        before = len(met)
        met.update(features)
        return len(met) > before
