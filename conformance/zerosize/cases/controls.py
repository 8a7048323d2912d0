"""Calls with nothing empty, which tell whether a zero is to blame."""

import itertools
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from zerosize.cases import limits
from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure, TooLarge
from zerosize.cases.lengths import filled, with_whole_slices
from zerosize.cases.model import Args, at_sizes, usual_sizes
from zerosize.catalogue import REQUIRED, Op

_MOST_KEPT = 1000


def control(variant: Outcome, dtype: str, in_place: bool = False) -> Outcome | None:
    """A valid call as near the variant as can be: its line with no zero, else the smallest sizes, else the example."""
    call = variant.call
    of_lines, key = _controls_of_lines(call.op), (repr(call.without_zeros), dtype, in_place)
    if key not in of_lines:
        if len(of_lines) >= _MOST_KEPT:
            of_lines.clear()
        of_lines[key] = _first_valid(call.op, _filled_lines(call), dtype, in_place)
    return of_lines[key] or _first_valid(call.op, _examples_like(call), dtype, in_place)


@lru_cache(maxsize=1)
def _controls_of_lines(op: Op) -> dict[tuple[str, str, bool], Outcome | None]:
    """All the calls of a line have one control, and so do their near misses."""
    return {}


def _filled_lines(call: OpCall) -> Iterator[Iterable[Args]]:
    yield filled(call.op, call.without_zeros)
    if (whole := with_whole_slices(call.op, call.without_zeros)) != call.without_zeros:
        yield filled(call.op, whole)


def _examples_like(call: OpCall) -> list[list[Args]]:
    usual = example(call.op).args
    choices = {name: call.args[name] for name, kind in call.op.args.items() if kind.options}
    parameters = {name: value for name, value in call.args.items() if not call.op.args[name].holds_lengths}
    return [[{**usual, **parameters}], [{**usual, **choices}], [usual]]


def _first_valid(op: Op, groups: Iterable[Iterable[Args]], dtype: str, in_place: bool) -> Outcome | None:
    for outcome in (outcome for group in groups for outcome in _outcomes(op, group, dtype)):
        if outcome.outputs is None or outcome.is_zero_size:
            continue
        if not in_place or outcome.outputs[0].shape == outcome.call.leaves[0].value.shape:
            return outcome
    return None


def same_mistake(variant: Outcome, dtype: str) -> Outcome | None:
    """A call with nothing empty that breaks the variant's rule, if there is one."""
    call = variant.call
    for stray_indices in (False, True) if variant.rule.needs_values else (False,):  # written values first
        lines = itertools.chain(filled(call.op, call.without_zeros, 2), filled(call.op, call.args, 2))
        for outcome in _outcomes(call.op, lines, dtype, stray_indices):
            if outcome.outputs is None and outcome.rule is variant.rule and not outcome.is_zero_size:
                return outcome
    return None


@cache
def example(op: Op) -> OpCall:
    """The op's example: what it declares, and for the rest its usual dimensions and defaults."""
    line = {}
    for name, kind in op.args.items():
        if name in op.example:
            line[name] = kind.parse(_as_text(op.example[name]), name)
        else:
            line[name] = kind.usual(name) if kind.default is REQUIRED else kind.default
        if line[name] is REQUIRED:
            raise ValueError(f"{op.name} needs {name} in its example")
    return OpCall(op, at_sizes(line, usual_sizes(line)))


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    return [_as_text(item) for item in value] if isinstance(value, list | tuple) else str(value)


@lru_cache(maxsize=1)
def _candidates(op: Op) -> dict[tuple[str, bool], OpCall]:
    """The variants of an op try the same few calls, and a call remembers its outcomes."""
    return {}


def _outcomes(op: Op, lines: Iterable[Args], dtype: str, out_of_range: bool = False) -> Iterator[Outcome]:
    """Nobody wrote these calls, so one that fails is only a candidate lost. They grow, so one too large is the last."""
    for args in lines:
        known, key = _candidates(op), (repr(args), out_of_range)
        if key not in known:
            if len(known) >= _MOST_KEPT:
                known.clear()
            known[key] = OpCall(op, args, out_of_range=out_of_range)
        call = known[key]
        if any(leaf.value.size > limits.OUTPUT_ELEMENTS for leaf in call.leaves):
            continue
        try:
            outcome = call.outcome(dtype)
        except TooLarge:
            return
        except ReferenceFailure:
            continue
        if outcome and outcome.slow_gradients:
            return
        if outcome:
            yield outcome
