"""Finds the plainest values with which a call that a sweep recorded still does what it did."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from zerosize.driver.examples import Sight
from zerosize.judge import lawful
from zerosize.judge.assessment import Assessment
from zerosize.judge.emptying import EmptyTrial
from zerosize.laws.example import Change
from zerosize.laws.learning import Sum
from zerosize.results.causes import normalised
from zerosize.verdicts import DEATHS, Why

_FEW = 12  # values that read well as they are
_MOST_IN_WORKING_CALL = 60  # numbers that are written out


def _fillings(arrays: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The plainest first. A few integers are kept, as they are probably indices."""

    def ones(array: Any, diagonal: bool) -> Any:
        if array.dtype.kind in "iu":
            return array if array.size <= _FEW else np.full_like(array, array.min())
        if diagonal and array.ndim >= 2 and array.shape[-1] == array.shape[-2]:
            return np.zeros_like(array) + np.eye(array.shape[-1], dtype=array.dtype)
        return np.ones_like(array)

    def rounded(array: Any) -> Any:
        return np.asarray(np.round(array * 16) / 16, array.dtype) if array.dtype.kind in "fc" else array

    seen = []
    for fill in (lambda each: ones(each, False), lambda each: ones(each, True), rounded):
        filled = {name: fill(array) for name, array in arrays.items()}  # type: ignore[no-untyped-call]
        if (data := [each.tobytes() for each in filled.values()]) not in seen:
            seen.append(data)
            yield filled


def plainest_failing(trial: EmptyTrial, found: Assessment, arrays: dict[str, Any]) -> dict[str, Any]:
    def outline(sight: Sight) -> object:
        tensors = [
            (subject, each.shape, each.dtype, found.why is Why.VALUES and bool(each.data and each.array.any()))
            for subject, _, each in lawful.tensors_of(sight)
            if subject not in sight.state
        ]
        harms = [(each.verdict, each.subject) for each in lawful.harm(sight)]
        return sight.seen.stage, harms, tensors, "" if sight.seen.death else normalised(sight.seen.error or "")

    law = trial.laws.of_output.get(found.subject) if found.verdict not in DEATHS else None
    if isinstance(law, Sum) and law.constant.any():  # which depends on the other tensors
        return arrays
    for filled in _fillings(arrays):
        is_same = all(filled[name].tobytes() == array.tobytes() for name, array in arrays.items())
        change = Change(filled, trial.change.integers)
        if is_same or outline(trial.working.call(change, trial.evaluating)) == outline(trial.sight):
            return filled
    return arrays


def plainest_working(trial: EmptyTrial, has_step: bool) -> list[dict[str, Any]]:
    """Nothing, if it would take many numbers to write."""
    for filled in _fillings(trial.working.example.arrays):
        written_out = sum(each.size for each in filled.values() if len(np.unique(each)) > 2)
        if written_out <= _MOST_IN_WORKING_CALL:
            sight = trial.working.call(Change(filled), trial.evaluating)
            if sight.is_accepted and not (sight.seen.death or (has_step and sight.seen.error)):
                return [filled]
    return []
