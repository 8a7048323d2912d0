"""Which lengths a program with dynamic shapes is not told, and the call with nothing empty that it is built from."""

import itertools
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure
from zerosize.cases.lengths import sizes_for_zeros
from zerosize.cases.model import dimension_names
from zerosize.catalogue.dims import Dim
from zerosize.catalogue.specs import Lengths
from zerosize.reference.tensors import leaves, map_leaves, with_tuples

Axes = tuple[tuple[int, ...], ...]  # for each tensor of a call

_LEAST = 2  # tracers take a length of 1 for a constant
_MOST_TRIED = 40


class Tracing(NamedTuple):
    example: Outcome
    unknown: Axes

    def takes(self, call: OpCall) -> bool:
        """Whether the call differs from the example only in lengths that are unknown."""
        example = self.example.call
        if _apart_from_lengths(call) != _apart_from_lengths(example):
            return False
        return all(set(axes) <= set(free) for axes, free in zip(_differing(call, example), self.unknown, strict=True))


@lru_cache(maxsize=64)
def tracings(outcome: Outcome, dtype: str) -> list[Tracing]:
    """That of the whole line, with every named dimension unknown, and then one with only the emptied lengths unknown.

    There is none if the zero would be a constant of the program.
    """
    call = outcome.call
    is_emptied = any(0 in leaf.value.shape for leaf in call.leaves)
    if not is_emptied and (call.has_zero or not call.leaves):
        return []
    if not (example := _example(outcome, dtype) if is_emptied else outcome):
        return []
    emptied = _differing(call, example.call)
    whole = tuple(tuple(sorted({*own, *named})) for own, named in zip(emptied, _named(call), strict=True))
    choices = [whole, emptied] if example.outputs is not None else [emptied]
    return [Tracing(example, unknown) for unknown in dict.fromkeys(choices)]


def for_control(control: Outcome, original: Tracing | None) -> Tracing:
    """The variant's own program if that can make the control, and otherwise one with the same axes unknown."""
    if original and original.takes(control.call):
        return original
    like = zip(original.example.call.leaves, original.unknown, strict=True) if original else ()
    axes = {(leaf.name, leaf.value.ndim): unknown for leaf, unknown in like}
    return Tracing(control, tuple(axes.get((leaf.name, leaf.value.ndim), ()) for leaf in control.call.leaves))


def _example(outcome: Outcome, dtype: str) -> Outcome | None:
    """It has the call's parameters, and is valid if it can be. For an invalid call, an invalid one will do."""
    call, invalid = outcome.call, None
    for shapes in itertools.islice(_fillings(call), _MOST_TRIED):
        try:
            found = _with_shapes(call, shapes).outcome(dtype)
        except ReferenceFailure:
            continue
        if found and found.outputs is not None:
            return found
        invalid = invalid or found
    return invalid if outcome.outputs is None else None


def _fillings(call: OpCall) -> Iterator[list[Lengths]]:
    """The shapes of the line at its usual sizes and then of the call, with lengths in place of any zeros."""
    own = [leaf.value.shape for leaf in call.leaves]
    usual = [leaf.value.shape for leaf in leaves(call.op, call.without_zeros)]
    starts = [usual, own] if usual != own and list(map(len, usual)) == list(map(len, own)) else [own]
    groups = [list(itertools.islice(_filled(shapes), _MOST_TRIED // 2)) for shapes in starts]
    return itertools.chain.from_iterable(groups)


def _filled(shapes: Sequence[Lengths]) -> Iterator[list[Lengths]]:
    for sizes in sizes_for_zeros([length for shape in shapes for length in shape], _LEAST):
        remaining = iter(sizes)
        yield [tuple(length or next(remaining) for length in shape) for shape in shapes]


def _with_shapes(call: OpCall, shapes: Sequence[Lengths]) -> OpCall:
    remaining = iter(shapes)
    args = map_leaves(call.op, call.args, lambda leaf: leaf.value.resized(next(remaining)))
    return OpCall(call.op, with_tuples(args))


def _differing(call: OpCall, example: OpCall) -> Axes:
    pairs = zip(call.leaves, example.leaves, strict=True)
    return tuple(
        tuple(axis for axis, length in enumerate(mine.value.shape) if length != theirs.value.shape[axis])
        for mine, theirs in pairs
    )


def _apart_from_lengths(call: OpCall) -> str:
    return repr(map_leaves(call.op, call.args, lambda leaf: (leaf.value.ndim, leaf.value.dtype)))


def _named(call: OpCall) -> Axes:
    """Not those dimensions that a parameter states too, as that is a constant."""
    if not call.line:
        return ((),) * len(call.leaves)
    stated = set(dimension_names(map_leaves(call.op, call.line, lambda leaf: None)))
    return tuple(
        tuple(
            axis for axis, dim in enumerate(leaf.value.shape) if isinstance(dim, Dim) and stated.isdisjoint(dim.names)
        )
        for leaf in leaves(call.op, call.line)
    )
