"""A whole run, from a plan to a results file."""

import gc
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.engine.header import header, suite_of
from zerosize.engine.jobs import head_start, running, usual_jobs
from zerosize.engine.plan import Plan
from zerosize.engine.session import Session
from zerosize.errors import UsageError
from zerosize.gate.status import Tally
from zerosize.results.writing import ResultsWriter

Progress = Callable[[int, int, str], None]


@dataclass
class Run:
    backends: dict[str, Any] = field(default_factory=dict)  # as in the results' first line
    tally: Tally = field(default_factory=Tally)
    complete: bool = False

    @property
    def passed(self) -> bool:
        return self.complete and self.tally.passes(self.backends)


def run(plan: Plan, results: Path, jobs: int | None = None, progress: Progress | None = None) -> Run:
    """`progress` is told the cases done, their total and the current op. Ctrl-C gives an incomplete run."""
    with head_start(plan, jobs) as started:
        return _run(plan, results, jobs, progress, started)


def _run(plan: Plan, results: Path, jobs: int | None, progress: Progress | None, started: Session | None) -> Run:
    suite = load_cases(plan.case_paths or [CASES], plan.selectors)
    cases = [case for case in suite if plan.wants_case(case)]
    if not cases:
        raise nothing_selected(plan)
    gc.freeze()  # the cases last to the end, so no collection need walk them
    outcome = Run()
    try:
        with (
            running(plan, cases, jobs or usual_jobs(cases), started) as (outcome.backends, reports),
            closing(ResultsWriter(results, header(plan, outcome.backends, suite_of(suite)))) as writer,
        ):
            for done, (case, report) in enumerate(zip(cases, reports, strict=True), 1):
                writer.write(report["lines"])
                outcome.tally.add(report["counts"])
                if progress:
                    progress(done, len(cases), case.op.name)
            if not outcome.tally.total("selected"):
                raise nothing_selected(plan)
            writer.finish(outcome.tally.total("results"))
            outcome.complete = True
    except KeyboardInterrupt:
        if not outcome.backends:
            raise
    return outcome


def nothing_selected(plan: Plan) -> UsageError:
    reasons = [f"no variant of the {plan.tier} tier matches {' '.join(plan.selectors)}"] if plan.selectors else []
    if [backend.name for backend in plan.backends] == ["reference"]:
        reasons.append("the reference runs only cases that have an `expect`")
    return UsageError(f"nothing selected: {'; '.join(reasons) or 'there is no case to run'}")
