"""What is settled once the backends have started, and what can be said only when the run has ended."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypedDict

from zerosize.cases.model import Case
from zerosize.engine.plan import Plan
from zerosize.engine.session import CaseReport, Session
from zerosize.engine.suite import Suite, selects_retired
from zerosize.gate.status import SELECTED, Run
from zerosize.gate.unmatched import Extent, entries_that_should_match, unmatched_note


class Opening(TypedDict):
    """Plain data, so that it can cross to another process or machine."""

    backends: dict[str, Any]  # as in the results' first line
    should_match: dict[str, list[tuple[int, int, list[str]]]]  # by backend: each entry's position, line and `select`


def open_run(session: Session, suite: Suite, cases: Sequence[Case], on_every_backend: Sequence[Case]) -> Opening:
    """Waits for every backend to start. `cases` are those of the suite that will run."""
    plan = session.plan
    opening = Opening(
        backends={label: each.header(each.origins(cases)) for label, each in session.columns.items()}, should_match={}
    )
    ids = {op: [case.id for case in own] for op, own in suite.by_op.items()}
    for label, column in session.columns.items():
        if baseline := column.baselines.baseline(column.worker.info.version, column.origins(cases)):
            whole = {case.id for case in on_every_backend if plan.wants_all_of(case) and column.baseline_for(case)}
            entries = entries_that_should_match(baseline, Extent(plan.expansion_tier, ids, whole, suite.origins))
            opening["should_match"][label] = [(entry.position, entry.line, list(entry.select)) for entry in entries]
    return opening


class Ledger:
    """Adds up the cases' reports into a `Run`."""

    def __init__(self, plan: Plan, opening: Opening) -> None:
        self.run = Run(opening["backends"], fail_on=plan.fail_on)
        self._plan = plan
        self._should_match = opening["should_match"]
        self._matched: dict[str, set[int]] = defaultdict(set)

    def add(self, report: CaseReport) -> None:
        self.run.tally.add(report["counts"])
        for label, positions in report["matched"].items():
            self._matched[label].update(positions)

    def finish(self) -> None:
        self.run.complete = True
        self.run.notes = {label: list(self._notes(label)) for label in self.run.backends}

    def _notes(self, label: str) -> Iterable[str]:
        unmatched = [
            (line, select[0])
            for position, line, select in self._should_match.get(label, ())
            if position not in self._matched[label] and not any(map(selects_retired, select))
        ]
        if unmatched:
            yield unmatched_note(unmatched)
        failed: Mapping[str, frozenset[str]] = self._plan.failed or {}
        gone = sum(map(self._plan.wants, failed.get(label, ()))) - self.run.tally.counts[label][SELECTED]
        if gone > 0:
            yield f"{gone:,} of the variants that failed no longer exist here, and were not run"
