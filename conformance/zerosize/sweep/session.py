"""Sweeps one function at a time, and holds its results against the baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from zerosize.backend import Backend
from zerosize.bundled import SWEEP
from zerosize.driver.sweeping import SweepWorker
from zerosize.engine.header import backend_entry
from zerosize.engine.offers import features
from zerosize.engine.plan import Plan
from zerosize.engine.session import CaseReport
from zerosize.gate.applying import BaselineChoice
from zerosize.gate.marking import CaseGate
from zerosize.gate.status import count
from zerosize.protocol.recorded import Functions
from zerosize.results.writing import encode
from zerosize.selection import case_of
from zerosize.sweep.choice import SweepChoice
from zerosize.sweep.functions import UNREACHED, Sweeper
from zerosize.verdicts import UNSUPPORTED

FUNCTIONS, JUDGED = "functions", "functions judged"  # further keys of the tally


@dataclass(frozen=True)
class SweepPlan:
    plan: Plan  # with no selectors, as those name the catalogue's ops
    globs: Sequence[str] = ()

    def globs_for(self, label: str) -> Sequence[str]:
        failed = self.plan.failed
        return self.globs if failed is None else sorted({name.partition("/")[0] for name in failed[label]})


class SweepColumn:
    """One backend in a sweep. Its worker starts at once."""

    def __init__(self, backend: Backend, sweep: SweepPlan, library: Functions | None = None) -> None:
        self.backend, self.sweep, plan = backend, sweep, sweep.plan
        self.baselines = BaselineChoice(backend, plan.given_baselines.get(backend.label), plan.use_baselines, True)
        self.worker = SweepWorker(backend, plan.timeout)
        self._library = library

    @cached_property
    def library(self) -> Functions:
        return self._library or self.worker.functions(list(self.sweep.plan.modules or ()) or None)

    @cached_property
    def choice(self) -> SweepChoice:
        return SweepChoice(self.sweep.globs_for(self.backend.label), self.library)

    @cached_property
    def origins(self) -> list[str]:
        """The bundled baseline says nothing of another library."""
        return [SWEEP] * any(each in self.library.own_modules for each in self.library.modules)

    @cached_property
    def sweeper(self) -> Sweeper:
        tables = [self.library.tables] * bool(self.library.tables and self.origins)
        self.worker.preload([*self.library.libraries, *tables])
        return Sweeper(self.worker, self.library)

    def header(self) -> dict[str, object]:
        info = self.worker.info
        baseline, clean = self.baselines.baseline(info.version, self.origins), self.worker.poison().clean
        notes = [*self.library.notes, *self.choice.notes]
        notes += self.baselines.notes(info.version, self.origins)
        notes += ["not all memory is poisoned here, so an unwritten output may pass by luck"] * (clean != [])
        return backend_entry(self.backend, info, self.baselines, baseline, clean == [], notes)

    def report(self, function: str) -> CaseReport:
        label, plan, info = self.backend.label, self.sweep.plan, self.worker.info
        failed = plan.failed and plan.failed[label]
        partial_cases: set[str] = set()

        def wanted(name: str) -> bool:
            # A function that no longer has the call which was asked for must not pass in silence.
            is_wanted = name.endswith(f"/{UNREACHED}") or (self.choice.wants(name) and (not failed or name in failed))
            if not is_wanted:
                partial_cases.add(case_of(name))
            return is_wanted

        def gate_of(case: str) -> CaseGate:
            baseline = self.baselines.baseline(info.version, self.origins)
            return CaseGate(baseline, case, SWEEP, features(info), lambda name, tier: True, plan.fail_on)

        cases, lines = self.sweeper.results(function, wanted, gate_of), []
        for case, results in cases.items():
            line = {
                "case": case,
                "op": function,
                "backend": label,
                "whole": case not in partial_cases,
                "origin": SWEEP,
                "cases": len(cases),
            }
            lines += [encode(each) + "\n" for each in (*results, line) if results]
        every = [result for results in cases.values() for result in results]
        is_judged = any(result["verdict"] != UNSUPPORTED for result in every)
        counts = count(every, len(every)) | {FUNCTIONS: int(bool(every)), JUDGED: int(is_judged)}
        return CaseReport(lines="".join(lines), counts={label: counts}, matched={})


class SweepSession:
    """Close it to end the workers. `libraries` spares a job the listing that its parent has made."""

    def __init__(self, sweep: SweepPlan, libraries: Mapping[str, Functions] | None = None) -> None:
        self.backends: dict[str, SweepColumn] = {}
        try:
            for backend in sweep.plan.backends:
                self.backends[backend.label] = SweepColumn(backend, sweep, (libraries or {}).get(backend.label))
        except BaseException:
            self.close()
            raise

    def report(self, task: tuple[str, str]) -> CaseReport:
        label, function = task
        return self.backends[label].report(function)

    def kill(self) -> None:
        for each in self.backends.values():
            each.worker.kill()

    def close(self) -> None:
        while self.backends:
            self.backends.popitem()[1].worker.close()
