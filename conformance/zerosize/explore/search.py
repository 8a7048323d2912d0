"""The search of one op: draw, judge, and for each fault not met before, shrink it and ask the baseline."""

import itertools
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zerosize.cases.calls import ReferenceFailure
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.engine.column import Column
from zerosize.explore.drawing import drafts, draw_drafts, variant_of
from zerosize.explore.faults import Bench, DrawnTrial, traits
from zerosize.explore.known import Known
from zerosize.explore.shrinking import shrink
from zerosize.results.causes import Cause
from zerosize.verdicts import FAULTS

SECONDS_TO_SHRINK = 10  # one fault
_DRAWS_IN_A_ROUND = 100  # the worker treats a round as it does a case
_MOST_IDLE_DRAWS = 300  # in a row that give nothing new


class Discovery(NamedTuple):
    fault: DrawnTrial
    is_shrunk: bool


@dataclass
class SearchTotals:
    verdicts: Counter[str] = field(default_factory=Counter)
    known: set[Cause] = field(default_factory=set)
    new: int = 0
    notes: dict[object, str] = field(default_factory=dict)  # the first of each kind


class Search:
    def __init__(self, op: Op, cases: Sequence[Case], column: Column, seed: int, tally: SearchTotals) -> None:
        self._op = op
        self._cases = cases
        self._seed = seed
        self._tally = tally
        self._bench = Bench(column.worker)
        self._known = Known(column, self._bench, cases)
        self._known_needs: list[tuple[Cause, frozenset[str]]] = []
        self._reported: set[tuple[Cause, bool]] = set()

    def findings(self, stop_drawing: float, deadline: float, calls: int | None) -> Iterator[Discovery]:
        """Times are those of `time.monotonic`. What was found in time may be shrunk until `deadline`."""
        for variant in itertools.islice(self._variants(stop_drawing), calls):
            try:
                trial = self._bench.run(variant)
                self._tally.verdicts[trial.verdict] += 1
                if trial.verdict in FAULTS and (finding := self._settled(trial, deadline)):
                    self._tally.new += 1
                    yield finding
            except ReferenceFailure as failure:
                self._note("reference", f"skipped: {failure}")

    def _variants(self, until: float) -> Iterator[Variant]:
        """The same sequence for the same seed, as far as time allows. Ends early if nothing new is drawn."""
        seen: set[str] = set()
        last_new = 0
        for number, draft in enumerate(draw_drafts(drafts(self._op, self._cases), f"{self._seed}/{self._op.name}")):
            if number - last_new > _MOST_IDLE_DRAWS or (seen and time.monotonic() > until):
                return
            if number % _DRAWS_IN_A_ROUND == 0:
                self._bench.worker.begin_case()
            try:
                variant = variant_of(self._op, draft)
            except ReferenceFailure as failure:
                self._note("reference", f"skipped: {failure}")
                continue
            if variant and not self._bench.worker.info.gradients:
                variant = variant._replace(wrt=())
            if variant and variant.id not in seen:
                seen.add(variant.id)
                last_new = number
                yield variant

    def _settled(self, fault: DrawnTrial, deadline: float) -> Discovery | None:
        if fault.ran_before:
            suspects = ", ".join(fault.ran_before[-3:])
            self._note("unconfirmed", f"{fault.variant.id} crashed, but not alone; just before it ran {suspects}")
            return None
        if self._is_old(fault):
            return None
        known = self._known.explains(fault, deadline) if not traits(fault.variant, fault.verdict) else False
        finished = False
        if known is False:
            fault, finished = shrink(self._bench, fault, min(deadline, time.monotonic() + SECONDS_TO_SHRINK))
            if (fault.cause, fault.is_valid) in self._reported:
                return None
            known = self._known.explains(fault, deadline)
            if not known and not finished and self._known.has_cause(fault, deadline) is not False:
                known = None  # the traits that set it apart may be ones that shrinking would have taken away
        if known:
            self._tally.known.add(fault.cause)
            self._known_needs.append((fault.cause, traits(fault.variant, fault.verdict)))
            return None
        if known is None:
            self._note(fault.cause, f"no time to tell whether the baseline knows the {_named(fault)}")
            return None
        if twin := self._bench.without_zeros(fault):
            self._note(fault.cause, f"the {_named(fault)} also happens with nothing empty: {twin.call.id}")
            return None
        self._bench.worker.begin_case()
        if self._bench.run(fault.variant).cause != fault.cause:
            self._note(fault.cause, f"the {_named(fault)} did not happen again")
            return None
        self._reported.add((fault.cause, fault.is_valid))
        return Discovery(fault, finished)

    def _is_old(self, fault: DrawnTrial) -> bool:
        if (fault.cause, fault.is_valid) in self._reported:
            return True
        if self._known.recalls(fault):
            self._tally.known.add(fault.cause)
            return True
        has = traits(fault.variant, fault.verdict)
        return any(cause == fault.cause and needs <= has for cause, needs in self._known_needs)

    def _note(self, kind: object, text: str) -> None:
        self._tally.notes.setdefault((self._op.name, kind), text)


def _named(fault: DrawnTrial) -> str:
    return f"{fault.verdict} of {fault.variant.id}"
