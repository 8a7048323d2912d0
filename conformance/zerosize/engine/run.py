"""A whole run, from a plan to its results."""

import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from zerosize.cases.loading import case_files
from zerosize.engine.header import header
from zerosize.engine.jobs import head_start, running, usual_jobs
from zerosize.engine.opening import Ledger
from zerosize.engine.plan import Plan
from zerosize.engine.preflight import require_cases
from zerosize.engine.session import Session
from zerosize.engine.suite import Suite, case_sources, load_suite
from zerosize.errors import UsageError
from zerosize.extensions import active
from zerosize.gate.status import RESULTS, Run
from zerosize.results.writing import ResultsWriter

Progress = Callable[[int, int, str], None]


def input_files(plan: Plan) -> list[Path]:
    """The user's files that the run reads, and so must not write."""
    of_backends = (path for backend in plan.backends for path in (backend.adapter, backend.baseline) if path)
    cases = case_files(case_sources(plan.case_paths)) if plan.case_paths else []
    return [*plan.baselines, *plan.baselines_in_settings, *cases, *of_backends, *active().paths]


def run(plan: Plan, results: Path | ResultsWriter, jobs: int | None = None, progress: Progress | None = None) -> Run:
    """`progress` is told the cases done, their total and the current op. Ctrl-C gives an incomplete run.

    If the run cannot be made, the results file holds what it held before.
    """
    if isinstance(results, Path):
        with closing(ResultsWriter(results)) as writer:
            return run(plan, writer, jobs, progress)
    if plan.failed == {}:
        results.begin(header(plan, {}, Suite([]), is_filtered=True))
        results.finish(0)
        return Run(complete=True)
    try:
        with head_start(plan, jobs) as started:
            return _run(plan, results, jobs, progress, started)
    except UsageError:
        results.undo()
        raise


def _run(
    plan: Plan, writer: ResultsWriter, jobs: int | None, progress: Progress | None, started: Session | None
) -> Run:
    suite = load_suite(plan.case_paths, plan.names)
    require_cases(plan, suite.cases)
    cases = [case for case in suite.cases if plan.wants_case(case)]
    gc.freeze()  # the cases last to the end, so no collection need walk them
    ledger = None
    try:
        with running(plan, suite, cases, jobs or usual_jobs(cases), started) as (opening, reports):
            writer.begin(header(plan, opening["backends"], suite, is_filtered=plan.failed is not None))
            ledger = Ledger(plan, opening)
            for done, (case, report) in enumerate(zip(cases, reports, strict=True), 1):
                writer.write(report["lines"])
                ledger.add(report)
                if progress:
                    progress(done, len(cases), case.op.name)
            writer.finish(ledger.run.tally.total(RESULTS))
            ledger.finish()
    except KeyboardInterrupt:
        if not ledger:
            raise
    assert ledger
    return ledger.run
