"""One backend in a run: its worker, its judge and its baseline."""

from collections.abc import Collection, Sequence
from typing import Any

from zerosize.backend import Backend
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.driver.worker import Worker
from zerosize.engine.header import backend_entry
from zerosize.engine.plan import Plan
from zerosize.engine.suite import origin
from zerosize.extensions import active
from zerosize.gate.applying import BaselineChoice
from zerosize.gate.baseline import Baseline
from zerosize.judge.assessment import Assessment
from zerosize.judge.blame import Judge, Judgement
from zerosize.repro.draft import Draft, as_script
from zerosize.repro.script import Care, draft
from zerosize.results.result import Result
from zerosize.verdicts import UNSUPPORTED, Why


class Column:
    def __init__(self, backend: Backend, plan: Plan, given: Baseline | None = None) -> None:
        self.backend = backend
        self.baselines = BaselineChoice(backend, given, plan.use_baselines)
        self.worker = Worker(backend, plan.timeout)
        self._judge = Judge(self.worker)
        self._bound_by_user = active().bound_on(backend)

    @property
    def title(self) -> str:
        return f"{self.backend.name} {self.worker.info.version}"

    def baseline_for(self, case: Case) -> Baseline | None:
        return self.baselines.baseline(self.worker.info.version, self.origins([case]))

    def origins(self, cases: Sequence[Case]) -> list[str]:
        """Those that decide whether the bundled baseline applies. It says nothing of a user's own bindings."""
        return list(dict.fromkeys(origin(case) for case in cases if case.op.name not in self._bound_by_user))

    def header(self, origins: Collection[str]) -> dict[str, Any]:
        """The backend's entry in the first line of the results, for a run of cases with these origins."""
        _ = self.baselines.bundled  # read while the framework loads
        self.worker.connect()
        info = self.worker.info
        baseline = self.baselines.baseline(info.version, origins)
        notes = self.baselines.notes(info.version, origins)
        notes += [
            f"{each.op.name} is called as {info.ops[each.op.name][''].expression}"
            for each in active().kernels
            if each.op.name in self._bound_by_user
        ]
        clean = self.worker.poison().clean
        luck = "so an unwritten output may pass by luck"
        if clean is None:
            notes.append(f"it cannot be seen whether memory is poisoned here, {luck}")
        elif clean:
            sizes = ", ".join(f"{size:,}" for size in clean)
            notes.append(f"memory is not poisoned here in blocks of {sizes} bytes, {luck}")
        return backend_entry(self.backend, info, self.baselines, baseline, clean == [], notes)

    def judged(self, variants: Sequence[Variant]) -> list[tuple[Observation, Judgement]]:
        """The variants must be of one op."""
        if variants and variants[0].call.op.name not in self.worker.info.ops:
            unbound = Judgement(Assessment(UNSUPPORTED, Why.UNBOUND, "the adapter has no binding for this op"))
            return [(Observation(), unbound)] * len(variants)
        self.worker.begin_case()
        observations = self.worker.observe(variants)
        return list(zip(observations, self._judge.judge_all(variants, observations), strict=True))

    def expression(self, variant: Variant) -> str | None:
        spellings = self.worker.info.ops.get(variant.call.op.name, {})
        return spellings[variant.spelling].expression if variant.spelling in spellings else None

    def common_code(self, result: Result) -> str:
        if result["op"] in self._bound_by_user:
            return ""
        fault = result["op"], result["verdict"], result.get("said", "")
        return next((each.name for each in self.worker.info.common_code if each.explains(*fault)), "")

    def script(self, variant: Variant, judgement: Judgement) -> str:
        """Raises ValueError if the adapter's source cannot be copied."""
        return as_script(self.draft(variant, judgement))

    def draft(self, variant: Variant, judgement: Judgement, care: Care = Care.PLAIN) -> Draft:
        return draft(variant, judgement, self._judge, self.worker, self.title, care)
