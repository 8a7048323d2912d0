"""`zerosize.run`"""

import gc
import os
import weakref
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from zerosize.errors import UsageError
from zerosize.files import require_writable
from zerosize.gate.status import BREACHES, KNOWN, NOT_COVERED, Run
from zerosize.platforms import require_supported_system
from zerosize.report import terminal
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results
from zerosize.results.result import Result, fails_gate
from zerosize.results.writing import ResultsWriter
from zerosize.settings import find_settings
from zerosize.verdicts import Verdict

if TYPE_CHECKING:
    from zerosize.engine.plan import Plan

FilePath = str | os.PathLike[str]


@dataclass(frozen=True)
class BackendSummary:
    name: str
    version: str
    baseline: str | None
    verdicts: dict[Verdict, int]
    breaches: dict[str, int]  # by the `gate` of the results
    known: int
    not_covered: int
    notes: list[str]


class RunResults:
    """A finished run. Iterating reads each variant's `Result` from disk, so that a large run need not fit in memory."""

    def __init__(self, run: Run, writer: ResultsWriter) -> None:
        self._run, self._writer = run, writer
        weakref.finalize(self, writer.close)
        self.passed: bool = run.passed
        self.backends: dict[str, BackendSummary] = {label: _summary(run, label) for label in run.backends}

    def __bool__(self) -> bool:
        """So that `assert zerosize.run(...)` cannot pass by accident."""
        return self.passed

    def __iter__(self) -> Iterator[Result]:
        """`backend` is the label that was given, as in `backends`."""
        results = Results([self._writer.readable])
        for result in results:
            result["backend"] = results.columns[result["backend"]]["label"]
            yield result

    @cached_property
    def failures(self) -> list[Result]:
        """The results that fail the gate."""
        return list(filter(fails_gate, self))

    @cached_property
    def findings(self) -> list[Finding]:
        """The results that are no pass, grouped by likely cause, worst first."""
        return Findings.of(Results([self._writer.readable])).worst_first()

    @cached_property
    def summary(self) -> str:
        """What the command line prints."""
        return "\n".join(terminal.summary(self._run, self._writer))

    def __repr__(self) -> str:
        return "\n".join(terminal.totals(self._run))


def _summary(run: Run, label: str) -> BackendSummary:
    info, counts = run.backends[label], run.tally.counts[label]
    return BackendSummary(
        name=info["name"],
        version=info["version"],
        baseline=info["baseline"],
        verdicts={verdict: counts[verdict] for verdict in Verdict if counts[verdict]},
        breaches={breach: counts[breach] for breach in BREACHES if counts[breach]},
        known=counts[KNOWN],
        not_covered=counts[NOT_COVERED],
        notes=[*info["notes"], *run.notes.get(label, ())],
    )


def _several(value: FilePath | Iterable[FilePath]) -> list[str]:
    return [os.fspath(each) for each in ([value] if isinstance(value, str | os.PathLike) else value)]


def _path(value: FilePath | None) -> Path | None:
    return None if value is None else Path(value)


def run(
    *selectors: str | Iterable[str],
    backend: FilePath | Iterable[FilePath] = (),
    tier: str | None = None,
    cases: FilePath | Iterable[FilePath] = (),
    ops: FilePath | Iterable[FilePath] = (),
    bind: str | Iterable[str] | Mapping[str, str] = (),
    baseline: FilePath | Iterable[FilePath] = (),
    no_baseline: bool = False,
    fail_on: str | None = None,
    failed: FilePath | None = None,
    results: FilePath | None = None,
    html: FilePath | None = None,
    jobs: int | None = None,
    shard: str | None = None,
    timeout: float | None = None,
) -> RunResults:
    """Runs the matrix as `zerosize run` does, with a keyword for each flag, and prints no summary.

    Raises `zerosize.UsageError` where the command would exit with status 2.
    """
    require_supported_system()
    from zerosize.engine.options import RunOptions, planned

    if jobs is not None and jobs < 1:
        raise UsageError("jobs must be a whole number from 1 up")
    options = RunOptions(
        selectors=[each for given in selectors for each in _several(given)],
        backends=_several(backend),
        tier=tier,
        cases=list(map(Path, _several(cases))),
        ops_files=list(map(Path, _several(ops))),
        binds=[f"{op}={each}" for op, each in bind.items()] if isinstance(bind, Mapping) else _several(bind),
        baselines=list(map(Path, _several(baseline))),
        no_baseline=no_baseline,
        fail_on=fail_on,
        failed=_path(failed),
        shard=shard,
        timeout=timeout,
    )
    with planned(options, find_settings()) as plan:
        return _run(plan, _path(results), _path(html), options.failed, jobs)


def _run(plan: "Plan", results: Path | None, html: Path | None, failed: Path | None, jobs: int | None) -> RunResults:
    from zerosize.engine import run as engine

    require_writable([results, html], kept=[*engine.input_files(plan), *filter(None, [failed])])
    writer = ResultsWriter(results, private_copy=True)
    was_frozen = gc.get_freeze_count()
    try:
        outcome = engine.run(plan, writer, jobs)
        if not outcome.complete:
            raise KeyboardInterrupt
        if html:
            from zerosize.report.html import write_report  # Jinja2 is slow to import

            write_report([writer.readable], html)
    except BaseException:
        writer.close()
        raise
    finally:
        if not was_frozen:
            gc.unfreeze()  # the engine freezes every object, and the caller's garbage must still be collected
    writer.release()
    return RunResults(outcome, writer)
