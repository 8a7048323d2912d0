"""Spreads cases over processes. Each job has a session, and so workers, of its own."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from itertools import groupby
from typing import Any

from zerosize.cases.model import Case
from zerosize.engine.opening import Opening, open_run
from zerosize.engine.plan import Plan
from zerosize.engine.preflight import require_variants
from zerosize.engine.session import CaseReport, Session
from zerosize.engine.suite import Suite
from zerosize.errors import UsageError
from zerosize.protocol.wire import die_with_parent
from zerosize.selection import named_op

_MOST_JOBS = 4  # each holds a framework in memory
_CASES_WORTH_A_JOB = 24
_LEAST_PORTIONS = 50  # for each job, so that they end together


def usual_jobs(cases: Sequence[Case]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, _MOST_JOBS, len(cases) // _CASES_WORTH_A_JOB))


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
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork")  # the jobs inherit the cases
    pool = ProcessPoolExecutor(min(jobs, len(cases)), context, _Job.begin, (plan, suite, cases, os.getpid()))
    try:
        opening = pool.submit(_Job.open)
        reports = _in_order([pool.submit(_Job.run, part) for part in _portions(cases, jobs)])
        yield opening.result(), reports
    except BrokenProcessPool:
        raise UsageError("a job was killed, perhaps for lack of memory; try a smaller -j") from None
    finally:
        for job in set(multiprocessing.active_children()) - others:
            job.terminate()
        pool.shutdown()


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


def _in_order(futures: list[Any]) -> Iterator[CaseReport]:
    """Unlike `Executor.map` this cancels nothing, which would race with the end of the jobs."""
    futures.reverse()
    while futures:
        yield from futures.pop().result()


class _Job:
    """The state of one job's process."""

    plan: Plan
    suite: Suite
    cases: Sequence[Case]
    _session: Session | None = None

    @classmethod
    def begin(cls, plan: Plan, suite: Suite, cases: Sequence[Case], parent: int) -> None:
        die_with_parent(parent)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, cls.end)
        cls.plan, cls.suite, cls.cases = plan, suite, cases

    @classmethod
    def end(cls, *_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        try:
            for column in cls._session.columns.values() if cls._session else ():
                column.worker.kill()
        finally:
            os._exit(0)

    @classmethod
    def session(cls) -> Session:
        cls._session = cls._session or Session(cls.plan)
        return cls._session

    @classmethod
    def open(cls) -> Opening:
        return _open(cls.session(), cls.suite, cls.cases)

    @classmethod
    def run(cls, positions: list[int]) -> list[CaseReport]:
        return [cls.session().run_case(cls.cases[position]) for position in positions]
