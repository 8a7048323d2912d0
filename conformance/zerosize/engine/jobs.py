"""Spreads cases over processes. Each job has a session, and so workers, of its own."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, groupby

from zerosize.cases.model import Case
from zerosize.engine.opening import Opening, open_run
from zerosize.engine.plan import Plan
from zerosize.engine.pool import in_order, most_jobs, pool_of
from zerosize.engine.preflight import require_variants
from zerosize.engine.session import CaseReport, Session
from zerosize.engine.suite import Suite
from zerosize.selection import named_op

_CASES_WORTH_A_JOB = 24
_LEAST_PORTIONS = 50  # for each job, so that they end together


def usual_jobs(cases: Sequence[Case]) -> int:
    return max(1, min(most_jobs(), len(cases) // _CASES_WORTH_A_JOB))


@contextmanager
def head_start(plan: Plan, jobs: int | None) -> Iterator[Session | None]:
    """If one job is sure to do, its session, so that the frameworks load while the case files are read."""
    ops = set(map(named_op, plan.selectors))
    if jobs == 1 or (not jobs and len(ops) == 1 and None not in ops):
        with closing(Session(plan)) as session:
            yield session
    else:
        yield None


@contextmanager
def running(
    plan: Plan, suite: Suite, cases: Sequence[Case], jobs: int, started: Session | None = None
) -> Iterator[tuple[Opening, Iterator[CaseReport]]]:
    """The opening, and each case's report in order. Leaving the block ends every process."""
    if started or min(jobs, len(cases)) <= 1:
        with closing(started or Session(plan)) as session:
            yield _open(session, suite, cases), map(session.run_case, cases)
        return
    _ = plan.given_baselines  # read here, for the jobs to inherit
    with pool_of(min(jobs, len(cases)), lambda: _Job(plan, suite, cases)) as submit:
        opening = submit(_Job.open)
        reports = in_order([submit(_Job.run, part) for part in _portions(cases, jobs)])
        yield opening.result(), chain.from_iterable(reports)


def _open(session: Session, suite: Suite, cases: Sequence[Case]) -> Opening:
    opening = open_run(session, suite, cases, cases)
    require_variants(session, cases)
    return opening


def _portions(cases: Sequence[Case], jobs: int) -> Iterator[list[int]]:
    """The positions of the cases. Those of an op share their controls, so they stay together in a long run."""
    most = max(1, len(cases) // (jobs * _LEAST_PORTIONS))
    for _, group in groupby(range(len(cases)), key=lambda position: cases[position].op.name):
        positions = list(group)
        yield from (positions[start : start + most] for start in range(0, len(positions), most))


class _Job:
    def __init__(self, plan: Plan, suite: Suite, cases: Sequence[Case]) -> None:
        self.session, self.suite, self.cases = Session(plan), suite, cases

    def open(self) -> Opening:
        return _open(self.session, self.suite, self.cases)

    def run(self, positions: list[int]) -> list[CaseReport]:
        return [self.session.run_case(self.cases[position]) for position in positions]

    def kill(self) -> None:
        for column in self.session.columns.values():
            column.worker.kill()
