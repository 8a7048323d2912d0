"""Processes that each keep a session of their own, and so their own workers."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, Protocol

from zerosize.errors import UsageError
from zerosize.protocol.wire import die_with_parent

_MOST_JOBS = 4  # each holds a framework in memory


class HasWorkers(Protocol):
    def kill(self) -> None:
        """Ends them. Safe in a signal handler."""


def most_jobs() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_JOBS)


@contextmanager
def pool_of(jobs: int, new_session: Callable[[], HasWorkers]) -> Iterator[Callable[..., Future[Any]]]:
    """Gives `submit(function, *args)`, which has a job call `function(session, *args)`. Leaving ends every process."""
    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context("fork")  # the jobs inherit what `new_session` refers to
    pool = ProcessPoolExecutor(jobs, context, _Job.begin, (new_session, os.getpid()))
    try:
        yield lambda function, *args: pool.submit(_Job.call, function, *args)
    except BrokenProcessPool:
        raise UsageError("a job was killed, perhaps for lack of memory; try a smaller -j") from None
    finally:
        for job in set(multiprocessing.active_children()) - others:
            job.terminate()
        pool.shutdown()


def in_order(futures: list[Future[Any]]) -> Iterator[Any]:
    """Unlike `Executor.map` this cancels nothing, which would race with the end of the jobs."""
    futures.reverse()
    while futures:
        yield futures.pop().result()


class _Job:
    """The state of one job's process."""

    new_session: Callable[[], HasWorkers]
    _session: HasWorkers | None = None

    @classmethod
    def begin(cls, new_session: Callable[[], HasWorkers], parent: int) -> None:
        die_with_parent(parent)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, cls.end)
        cls.new_session = new_session

    @classmethod
    def end(cls, *_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        try:
            if cls._session:
                cls._session.kill()
        finally:
            os._exit(0)

    @classmethod
    def call(cls, function: Callable[..., Any], *args: Any) -> Any:
        cls._session = cls._session or cls.new_session()
        return function(cls._session, *args)
