"""Faults that are not the swept function's: those that its framework declares, and those of an argument."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import TypeVar

from zerosize.judge.assessment import Assessment
from zerosize.judge.conventions import Conventions
from zerosize.judge.emptying import EmptyTrial
from zerosize.protocol.places import is_ours
from zerosize.protocol.recorded import ARGUMENT, NO_ARGUMENT, Functions, Recorded
from zerosize.public import Intends, RulesOut, Unchecked
from zerosize.verdicts import BAD_CONTROL, DEATHS, DIVERGENT, UNSUPPORTED, Why

Declared = TypeVar("Declared", Intends, RulesOut, Unchecked)


class Excuses:
    def __init__(self, library: Functions, function: str, call: Recorded) -> None:
        self._function, self._conventions = function, Conventions(library.refusals)
        self._intended = self._own(library.intended)
        self._ruled_out = self._own(library.ruled_out)
        self._unchecked = [each for each in self._own(library.unchecked) if re.search(each.call, call.expression)]

    def _own(self, declared: Iterable[Declared]) -> list[Declared]:
        return [each for each in declared if any(fnmatchcase(self._function, op) for op in each.ops)]

    def for_fault(self, trial: EmptyTrial, found: Assessment) -> Assessment | None:
        """What to say in its place."""
        if found.verdict is BAD_CONTROL:  # with no reference it may be the function's purpose, as with `squeeze`
            return None if trial.sight.seen.death else found._replace(verdict=UNSUPPORTED)
        if found.verdict in DEATHS and any(
            each.function == ARGUMENT and is_ours(each.file) for each in trial.sight.frames
        ):
            message = f"{NO_ARGUMENT}: {found.message}"
            return Assessment(UNSUPPORTED, Why.DECLINED, message, said=message)
        if self._unchecked and found.why in (Why.DIED, Why.UNWRITTEN) and _indexes_nothing(trial):
            unchecked = self._unchecked[0]
            message = f"the framework leaves this undefined: {unchecked.reason} ({unchecked.source})"
            return Assessment(UNSUPPORTED, Why.UNDEFINED, message, said=unchecked.reason)
        refusal = self._conventions.refusal(self._function, found.said) if found.why is Why.RAISED else None
        if declared := refusal or next((each for each in self._intended if _is_meant(each, trial, found)), None):
            message = f"{'refused' if refusal else 'so'} on purpose: {declared.reason} ({declared.source})"
            return Assessment(DIVERGENT, Why.DELIBERATE, message, found.stage, said=declared.reason, rule=found.rule)
        return None

    def ruling_out(self, trial: EmptyTrial) -> RulesOut | None:
        emptied = {name for name, _ in trial.dimension.axes}
        return next((each for each in self._ruled_out if each.argument in emptied), None)


def _is_meant(intended: Intends, trial: EmptyTrial, found: Assessment) -> bool:
    return intended.why == found.why and (not intended.emptied or tuple(intended.emptied) in trial.dimension.axes)


def _indexes_nothing(trial: EmptyTrial) -> bool:
    """Indices are left, and the emptied length is not one that they pass by, as they do the columns of a table."""
    arrays = {**trial.working.example.arrays, **trial.change.arrays}.values()
    has_indices = any(each.size and each.dtype.kind in "iu" for each in arrays)
    return has_indices and bool(trial.dimension.axes) and not trial.all_laws.cover_the_call
