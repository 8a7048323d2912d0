"""Finds the plainest values with which a call still does what it did. The reference and the worker are asked anew."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.calls import OpCall, Outcome
from zerosize.cases.variants import Variant
from zerosize.catalogue import Leaf
from zerosize.catalogue.domains import anything, positive
from zerosize.judge.assessment import Assessment, can_expect, expected_at
from zerosize.judge.blame import Judge
from zerosize.protocol.messages import Stage
from zerosize.results.causes import normalised
from zerosize.verdicts import DEATHS, FAULTS, PASS, Verdict, Why

_OF_VALUES = (Why.VALUES, Why.UNWRITTEN, Why.INPUT_CHANGED)
_FEW = 6  # integers that read well as they are
_MOST_COUNTED = 256  # bfloat16 holds every whole number up to here

Filling = Callable[[Leaf, Any], Any]


class _Refilled(OpCall):
    def __init__(self, call: OpCall, arrays: Mapping[str, Any]) -> None:
        super().__init__(call.op, call.args, call.without_zeros, call.sizes, call.out_of_range, call.line)
        self.id, self.viewed = call.id, call.viewed
        self.data_key = tuple(array.tobytes() for array in arrays.values())
        self._arrays = dict(arrays)

    def arrays(self, dtype: str) -> dict[str, Any]:
        return self._arrays


def plain_failing(variant: Variant, found: Assessment, judge: Judge) -> tuple[Variant, Assessment]:
    """With ones, or else 1, 2, 3, and with no gradient asked for, if the judge finds the same fault then."""
    is_slow_to_repeat = found.verdict is Verdict.TIMEOUT or (
        found.verdict in DEATHS and not judge.worker.info.fork_safe
    )
    if is_slow_to_repeat or found.verdict not in FAULTS:
        return variant, found
    of_values = found.why in _OF_VALUES and variant.outcome.outputs is not None
    wrts = dict.fromkeys([variant.wrt if found.stage is Stage.STEP else (), variant.wrt])
    for plain, filling in _refilled(variant, _ones if of_values else _constant):
        if not can_expect(plain, found.stage):
            continue
        # With equal values a maximum has ties, and at whole numbers a slope may jump. Several answers are then right.
        if of_values and (filling is _ones or found.stage is Stage.STEP) and not _expects_same(plain, variant, found):
            continue
        for wrt in wrts:
            tried = plain._replace(wrt=wrt)
            if tried == variant:
                return variant, found
            again = judge.run(tried, tried.outcome, found.stage is Stage.STEP, variant.layout).assessment
            if _kind(again) == _kind(found):
                return tried, again
            if found.why is Why.DTYPE and again.verdict is PASS:  # `run` is for controls, and accepts any dtype
                return tried, found
    return variant, found


def plain_working(control: Variant, with_step: bool, judge: Judge, like: Variant | None = None) -> Variant:
    for plain, _ in _refilled(control, _constant):
        if plain == control:
            break
        if all(np.isfinite(output).all() for output in plain.outcome.outputs or ()):
            (seen,) = judge.worker.observe([plain], with_step, like)
            if seen.outputs is not None and seen.error is None and None not in (seen.step_outputs or ()):
                return plain
    return control


def _kind(found: Assessment) -> tuple[object, ...]:
    return found.verdict, found.why, found.stage, found.subject, normalised(found.said)


def _expects_same(one: Variant, other: Variant, found: Assessment) -> bool:
    pairs = zip(expected_at(one, found.stage), expected_at(other, found.stage), strict=False)
    return all(mine.is_unique and mine.data == theirs.data for mine, theirs in pairs)


def _refilled(variant: Variant, first: Filling) -> Iterator[tuple[Variant, Filling]]:
    """The variant with each plainer filling under which it rests on the same rule."""
    outcome, call = variant.outcome, variant.call
    for filling in (first, _counted) if outcome.is_specified else ():
        drawn = [leaf for leaf in call.leaves if leaf.value.size and leaf.value.values is None]
        arrays = outcome.arrays | {leaf.name: filling(leaf, outcome.arrays[leaf.name]) for leaf in drawn}
        if all(np.array_equal(arrays[leaf.name], outcome.arrays[leaf.name]) for leaf in drawn):
            yield variant, filling
            continue
        try:
            plain = Outcome(_Refilled(call, arrays), outcome.dtype)
        except Exception:  # no rule covers these values, or the reference cannot take them
            continue
        if plain.rule is outcome.rule and len(plain.outputs or ()) == len(outcome.outputs or ()):
            yield variant._replace(outcome=plain), filling


def _is_free(leaf: Leaf, array: Any) -> bool:
    return leaf.kind.domain in (anything, positive) and array.dtype.kind != "b"


def _ones(leaf: Leaf, array: Any) -> Any:
    return np.ones_like(array) if _is_free(leaf, array) else array


def _counted(leaf: Leaf, array: Any) -> Any:
    if not _is_free(leaf, array):
        return array
    return (np.arange(array.size) % _MOST_COUNTED + 1).reshape(array.shape).astype(array.dtype)


def _constant(leaf: Leaf, array: Any) -> Any:
    """Ones, or for a tensor with a domain something as plain that is likely to be inside it."""
    if _is_free(leaf, array) or array.dtype.kind == "b":
        return np.ones_like(array)
    if not dt.is_inexact(array.dtype.name):
        return array if array.size <= _FEW else np.full_like(array, array.min())
    if array.ndim >= 2 and array.shape[-1] == array.shape[-2] and not 0 <= array.real.min() <= array.real.max() <= 1:
        return np.zeros_like(array) + np.eye(array.shape[-1])
    inside = (value for value in (1, 0.5, 2, 0, -1) if array.real.min() <= value <= array.real.max())
    return np.full_like(array, next(inside, array.flat[0]))
