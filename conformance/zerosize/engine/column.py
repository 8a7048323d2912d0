"""One backend in a run: its worker, its judge and its baseline."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from zerosize.backend import Backend
from zerosize.bundled import is_bundled_case_file
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.driver.worker import Worker
from zerosize.engine.plan import Plan
from zerosize.gate.applying import bundled_baseline, same_release
from zerosize.gate.baseline import Baseline
from zerosize.judge.assessment import Assessment
from zerosize.judge.blame import Judge, Judgement
from zerosize.repro.script import script
from zerosize.verdicts import UNSUPPORTED, Why


class Column:
    def __init__(self, backend: Backend, plan: Plan, given: Baseline | None = None) -> None:
        self.backend = backend
        self._given = given
        self._use_bundled = plan.use_baselines and not given
        self.worker = Worker(backend, plan.timeout)
        self._judge = Judge(self.worker)

    @property
    def title(self) -> str:
        return f"{self.backend.name} {self.worker.info.version}"

    @cached_property
    def _bundled(self) -> Baseline | None:
        return bundled_baseline(self.backend) if self._use_bundled else None

    @cached_property
    def _fitting_bundled(self) -> Baseline | None:
        fits = self._bundled and same_release(self._bundled.version, self.worker.info.version)
        return self._bundled if fits else None

    def baseline_for(self, case: Case) -> Baseline | None:
        return self._given or (self._fitting_bundled if is_bundled_case_file(case.path) else None)

    def header(self, has_bundled_cases: bool) -> dict[str, Any]:
        """The backend's entry in the first line of the results."""
        bundled = self._bundled if has_bundled_cases else None  # read while the framework loads
        self.worker.connect()
        info = self.worker.info
        baseline = self._given or (self._fitting_bundled if has_bundled_cases else None)
        notes = []
        if bundled and not baseline:
            notes.append(f"the bundled baseline is for version {bundled.version}, so it does not apply")
        clean = self.worker.poison().clean
        luck = "so an unwritten output may pass by luck"
        if clean is None:
            notes.append(f"it cannot be seen whether memory is poisoned here, {luck}")
        elif clean:
            sizes = ", ".join(f"{size:,}" for size in clean)
            notes.append(f"memory is not poisoned here in blocks of {sizes} bytes, {luck}")
        return {
            "name": self.backend.name,
            "version": info.version,
            "versions": info.versions,
            "device": info.device,
            "poisoned": clean == [],
            "baseline": baseline and (str(baseline.path) if self._given else f"bundled {baseline.path.name}"),
            "baseline_covers": baseline.covers if baseline else None,
            "notes": notes,
        }

    def judged(self, variants: Sequence[Variant]) -> list[tuple[Observation, Judgement]]:
        """The variants must be of one op."""
        if variants and variants[0].call.op.name not in self.worker.info.ops:
            unbound = Judgement(Assessment(UNSUPPORTED, Why.UNBOUND, "the adapter has no binding for this op"))
            return [(Observation(), unbound)] * len(variants)
        self.worker.begin_case()
        observations = self.worker.observe(variants)
        return [(seen, self._judge.judge(variant, seen)) for variant, seen in zip(variants, observations, strict=True)]

    def expression(self, variant: Variant) -> str | None:
        spellings = self.worker.info.ops.get(variant.call.op.name)
        return spellings[variant.spelling].expression if spellings else None

    def script(self, variant: Variant, judgement: Judgement) -> str:
        """Raises ValueError if the adapter's source cannot be copied."""
        return script(variant, judgement, self.worker, self.title)
