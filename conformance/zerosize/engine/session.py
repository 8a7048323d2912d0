"""Runs one case at a time on every backend of a plan, so that the reference's work is done once."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any, TypedDict

from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.cases.written import contradiction
from zerosize.engine.column import Column
from zerosize.engine.entry_points import for_backend
from zerosize.engine.plan import Plan
from zerosize.engine.records import add_evidence, record
from zerosize.errors import UsageError
from zerosize.gate.applying import given_baselines
from zerosize.gate.status import mark
from zerosize.judge.assessment import Assessment
from zerosize.judge.blame import Judgement
from zerosize.protocol.messages import Stage
from zerosize.reference.book import core
from zerosize.results.causes import cause, size
from zerosize.results.result import Result
from zerosize.results.writing import encode
from zerosize.verdicts import PASS, UNSUPPORTED, Phase, Verdict, Why

_expand = lru_cache(maxsize=1)(expand)  # pytest asks for a case once for each backend


class CaseReport(TypedDict):
    """Plain data, so that it can cross to another process or machine."""

    lines: str
    counts: dict[str, dict[str, int]]  # see `Tally`; `selected` counts what all shards run together


class Session:
    """Starts the workers at once. Close it to end them."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.columns: dict[str, Column] = {}
        given = given_baselines(plan.baselines, plan.backends)
        try:
            for backend in plan.backends:
                self.columns[backend.label] = Column(backend, plan, given.get(backend.label))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        while self.columns:
            self.columns.popitem()[1].worker.close()

    def backends(self, has_bundled_cases: bool) -> dict[str, Any]:
        """Waits for every backend to start, and describes each."""
        return {label: column.header(has_bundled_cases) for label, column in self.columns.items()}

    def run_case(self, case: Case, labels: Sequence[str] | None = None) -> CaseReport:
        report = CaseReport(lines="", counts={})
        for label in labels or self.columns:
            column = self.columns[label]
            chosen, whole = self.variants(case, column)
            if not chosen and (not whole or column.worker.info.oracle):
                continue  # but a case that has nothing in this tier has been run whole
            results = self._results(case, column, self.plan.own_share(case, chosen))
            counts = Counter(map(str, (result["verdict"] for result in results)))
            counts.update(result["gate"] for result in results if "gate" in result)
            counts.update(results=len(results), selected=len(chosen), known=sum(result["known"] for result in results))
            coverage = {"case": case.id, "op": case.op.name, "backend": label, "whole": whole}
            report["lines"] += "".join([encode(line) + "\n" for line in (*results, coverage)])
            report["counts"][label] = dict(counts)
        return report

    def variants(self, case: Case, column: Column) -> tuple[list[tuple[str, Variant]], bool]:
        """The selected variants with their ids, and whether they are all that the case has in this tier."""
        tier = self.plan.expansion_tier
        variants = _expand(case, tier)
        if column.worker.info.oracle and not case.expect:
            return [], True
        named = [(variant.id, variant) for variant in for_backend(variants, column.worker.info, tier)]
        chosen = [each for each in named if self.plan.wants(each[0])]
        return chosen, len(chosen) == len(named)

    def _results(self, case: Case, column: Column, chosen: Sequence[tuple[str, Variant]]) -> list[Result]:
        baseline = column.baseline_for(case)
        quick_ids = cache(lambda: {v.id for v in for_backend(_expand(case, "quick"), column.worker.info, "quick")})
        in_quick = None if self.plan.expansion_tier == "quick" else lambda name: name in quick_ids()
        results = []
        plainest: dict[object, tuple[Result, Variant, Judgement]] = {}
        for (name, variant), (seen, judgement) in zip(chosen, column.judged([v for _, v in chosen]), strict=True):
            if seen.inapplicable and variant.spelling:
                continue
            if case.expect and (disagreement := contradiction(case.expect, variant)):
                judgement = self._contradicted(case, column, name, *disagreement)
            result = record(variant, name, column.backend.label, judgement)
            if result["verdict"] != PASS:
                add_evidence(result, variant, judgement, seen)
                result["call"] = column.expression(variant)
                if result["verdict"] != UNSUPPORTED and judgement.assessment.rule is not core.WRITTEN:
                    key = cause(result)
                    if key not in plainest or size(result) < size(plainest[key][0]):
                        plainest[key] = (result, variant, judgement)
            mark(result, baseline.entry_for(name, in_quick) if baseline else None, baseline is not None)
            results.append(result)
        for result, variant, judgement in plainest.values():
            with suppress(ValueError):  # `zerosize repro` says why there is no script
                result["script"] = column.script(variant, judgement)
        return results

    def _contradicted(
        self, case: Case, column: Column, name: str, verdict: Verdict, phase: Phase, message: str
    ) -> Judgement:
        """While a case and the reference disagree, one of them is wrong, and no framework can be judged."""
        message = f"{case.where}: {message}"
        if column.worker.info.oracle:
            stage = Stage.FORWARD if phase is Phase.FORWARD else Stage.STEP
            return Judgement(Assessment(verdict, Why.CONTRADICTION, message, stage, said=message, rule=core.WRITTEN))
        if not any(other.worker.info.oracle for other in self.columns.values()):
            raise UsageError(f"{message} ({name})")
        return Judgement(Assessment(UNSUPPORTED, Why.CONTRADICTION, f"not judged: {message}", rule=core.WRITTEN))
