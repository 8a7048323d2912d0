"""A whole sweep, from its plan to its results."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from zerosize.engine.header import header
from zerosize.engine.pool import in_order, most_jobs, pool_of
from zerosize.engine.run import Progress
from zerosize.engine.session import CaseReport
from zerosize.engine.suite import Suite
from zerosize.errors import UsageError
from zerosize.gate.status import RESULTS, Run
from zerosize.results.writing import ResultsWriter
from zerosize.sweep.choice import require_matches
from zerosize.sweep.session import FUNCTIONS, JUDGED, SweepPlan, SweepSession
from zerosize.tiers import WIDEST_TIER

_FUNCTIONS_WORTH_A_JOB = 50

Task = tuple[str, str]  # a backend's label, and a function


def run_sweep(
    sweep: SweepPlan, writer: ResultsWriter, jobs: int | None = None, progress: Progress | None = None
) -> Run:
    """Ctrl-C gives an incomplete run. If the sweep cannot be made, the results file holds what it held before."""
    try:
        with closing(SweepSession(sweep)) as session:
            return _run(sweep, session, writer, jobs, progress)
    except UsageError:
        writer.undo()
        raise


def _run(
    sweep: SweepPlan, session: SweepSession, writer: ResultsWriter, jobs: int | None, progress: Progress | None
) -> Run:
    columns = session.backends
    if columns:
        require_matches(sweep.globs, [each.library for each in columns.values()])
    run = Run({label: each.header() for label, each in columns.items()}, fail_on=sweep.plan.fail_on)
    tasks = [(label, name) for label, each in columns.items() for name in each.choice.functions]
    writer.begin(_header(sweep, session, run, tasks))
    if shard := sweep.plan.shard:
        tasks = [each for each in tasks if zlib.crc32(each[1].encode()) % shard[1] == shard[0] - 1]
    jobs = min(jobs or min(most_jobs(), len(tasks) // _FUNCTIONS_WORTH_A_JOB), len(tasks))
    try:
        with _reports(sweep, session, tasks, jobs) as reports:
            for done, ((_, name), report) in enumerate(zip(tasks, reports, strict=True), 1):
                writer.write(report["lines"])
                run.tally.add(report["counts"])
                if progress:
                    progress(done, len(tasks), name)
    except KeyboardInterrupt:
        return run
    if tasks and not (run.tally.total(RESULTS) or shard or sweep.plan.failed):
        raise UsageError(f"the sweep of {tasks[0][1]} has no id that matches {sweep.globs[0]}")
    writer.finish(run.tally.total(RESULTS))
    run.complete = True
    run.notes = {label: [_how_many_judged(run.tally.counts[label])] for label in run.backends}
    return run


@contextmanager
def _reports(
    sweep: SweepPlan, session: SweepSession, tasks: Sequence[Task], jobs: int
) -> Iterator[Iterator[CaseReport]]:
    if jobs <= 1:
        yield map(session.report, tasks)
        return
    libraries = {label: each.library for label, each in session.backends.items()}
    session.close()
    with pool_of(jobs, partial(SweepSession, sweep, libraries)) as submit:
        yield in_order([submit(SweepSession.report, each) for each in tasks])


def _header(sweep: SweepPlan, session: SweepSession, run: Run, tasks: Sequence[Task]) -> dict[str, Any]:
    selectors = [each for column in session.backends.values() for each in column.choice.selectors]
    return header(sweep.plan, run.backends, Suite([]), is_filtered=sweep.plan.failed is not None) | {
        "sweep": {"modules": list(sweep.plan.modules or ())},
        "tier": WIDEST_TIER,
        "selectors": list(dict.fromkeys(selectors)),
        "ops": {name: {"family": name.rpartition(".")[0], "cases": 0} for _, name in tasks},
    }


def _how_many_judged(counts: Mapping[str, int]) -> str:
    total, judged = counts[FUNCTIONS], counts[JUDGED]
    why = f"; the other {total - judged:,} are unsupported, and their results say why" if judged < total else ""
    return f"judged {judged:,} of {total:,} functions{why}"
