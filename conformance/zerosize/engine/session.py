"""Runs one case at a time on every backend of a plan, so that the reference's work is done once."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple, TypedDict

from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.cases.written import contradiction
from zerosize.driver.observation import Observation
from zerosize.engine.column import Column
from zerosize.engine.entry_points import for_backend
from zerosize.engine.offers import features, lost_variants, with_features
from zerosize.engine.plan import Plan
from zerosize.engine.records import add_evidence, record
from zerosize.engine.suite import origin
from zerosize.errors import UsageError
from zerosize.gate.marking import CaseGate
from zerosize.gate.status import count
from zerosize.judge.assessment import Assessment
from zerosize.judge.blame import Judgement
from zerosize.protocol.messages import Stage
from zerosize.reference.book import core
from zerosize.results.ranking import plainness
from zerosize.results.result import Result
from zerosize.results.sharing import shared_cause
from zerosize.results.writing import encode
from zerosize.tiers import TIERS, WIDEST_TIER, includes
from zerosize.verdicts import PASS, UNSUPPORTED, Phase, Verdict, Why

_expand = lru_cache(maxsize=len(TIERS))(expand)  # a case is asked for once for each backend

Named = tuple[str, Variant]  # with its id
Judged = tuple[Observation, Judgement]


class CaseReport(TypedDict):
    """Plain data, so that it can cross to another process or machine."""

    lines: str
    counts: dict[str, dict[str, int]]  # see `Tally`
    matched: dict[str, list[int]]  # by backend: the positions of the baseline's entries that list a variant


class Selection(NamedTuple):
    """What one backend runs of a case, in all shards together."""

    chosen: list[Named]
    whole: bool  # they are all that the case has in this tier
    lost: dict[str, str]  # by id: what the adapter now lacks for it
    beyond_tier: set[str]
    gate: CaseGate


class Session:
    """Starts the workers at once. Close it to end them."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.columns: dict[str, Column] = {}
        given = plan.given_baselines
        try:
            for backend in plan.backends:
                self.columns[backend.label] = Column(backend, plan, given.get(backend.label))
        except BaseException as error:
            self.close()
            if isinstance(error, OSError):
                raise UsageError(f"cannot make a temporary file for a worker: {error.strerror}") from None
            raise

    def close(self) -> None:
        while self.columns:
            self.columns.popitem()[1].worker.close()

    def run_case(self, case: Case, labels: Sequence[str] | None = None) -> CaseReport:
        report = CaseReport(lines="", counts={}, matched={})
        for label in labels or self.columns:
            selection = self.select(case, self.columns[label])
            if not selection.chosen and not selection.whole:
                continue
            results = self._results(case, self.columns[label], selection)
            line = {"case": case.id, "op": case.op.name, "backend": label, "whole": selection.whole}
            report["lines"] += "".join([encode(each) + "\n" for each in (*results, line | {"origin": origin(case)})])
            report["counts"][label] = count(results, len(selection.chosen))
            for name, _ in selection.chosen if self.plan.shard else ():  # an entry may be for another shard
                selection.gate.entry_for(name)
            report["matched"][label] = list(selection.gate.matched)
        return report

    def ids(self, case: Case, tier: str) -> set[str]:
        """Of the case's variants in a tier, on any of the backends."""
        found = (
            self._variants(case, column, tier, self._gate(case, column, set())) for column in self.columns.values()
        )
        return {name for variants, _ in found for name, _ in variants}

    def select(self, case: Case, column: Column) -> Selection:
        plan, beyond = self.plan, set[str]()
        gate = self._gate(case, column, beyond)
        if column.worker.info.oracle and not case.expect:
            return Selection([], False, {}, beyond, gate)
        named, lost = self._variants(case, column, plan.expansion_tier, gate)
        failed = plan.failed and plan.failed[column.backend.label]
        if plan.wants_all_of(case):
            chosen = list(named)
        else:
            chosen = [each for each in named if plan.wants(each[0]) and (failed is None or each[0] in failed)]
        whole = len(chosen) == len(named)
        if failed is None and (missing := plan.named_ids(case) - {name for name, _ in chosen}):
            beyond |= missing
            named, lost = self._variants(case, column, WIDEST_TIER, gate)
            chosen += [each for each in named if each[0] in missing]
        return Selection(chosen, whole, lost, beyond, gate)

    def _variants(self, case: Case, column: Column, tier: str, gate: CaseGate) -> tuple[list[Named], dict[str, str]]:
        variants, info = _expand(case, tier), column.worker.info
        named = [(variant.id, variant) for variant in for_backend(variants, info, tier)]
        lost = [(variant.id, variant, lacking) for variant, lacking in lost_variants(variants, info, tier, gate)]
        return named + [each[:2] for each in lost], {name: lacking for name, _, lacking in lost}

    def _gate(self, case: Case, column: Column, beyond_tier: set[str]) -> CaseGate:
        info, run_tier = column.worker.info, self.plan.expansion_tier

        @cache
        def ids_in(tier: str) -> set[str]:
            infos = (info, with_features(info, gate.covered_features))
            return {variant.id for each in infos for variant in for_backend(_expand(case, tier), each, tier)}

        def in_tier(name: str, tier: str) -> bool:
            return tier == WIDEST_TIER or (includes(tier, run_tier) and name not in beyond_tier) or name in ids_in(tier)

        gate = CaseGate(column.baseline_for(case), case.id, origin(case), features(info), in_tier, self.plan.fail_on)
        return gate

    def _observed(self, column: Column, chosen: Sequence[Named], lost: dict[str, str]) -> Iterator[Judged]:
        judged = iter(column.judged([variant for name, variant in chosen if name not in lost]))
        for name, _ in chosen:
            if name in lost:
                message = f"the adapter has no {lost[name]}, but the baseline was made with one that had"
                yield Observation(), Judgement(Assessment(UNSUPPORTED, Why.UNBOUND, message, subject=lost[name]))
            else:
                yield next(judged)

    def _results(self, case: Case, column: Column, selection: Selection) -> list[Result]:
        chosen = self.plan.own_share(case, selection.chosen)
        results = []
        plainest: dict[object, tuple[tuple[object, ...], Result, Variant, Judgement]] = {}
        for (name, variant), (seen, judgement) in zip(
            chosen, self._observed(column, chosen, selection.lost), strict=True
        ):
            if seen.inapplicable and (variant.spelling or variant.check):
                continue
            if case.expect and not variant.check and (disagreement := contradiction(case.expect, variant)):
                judgement = self._contradicted(case, column, name, *disagreement)
            result = record(variant, name, column.backend.label, judgement)
            if result["verdict"] != PASS:
                add_evidence(result, variant, judgement, seen)
                result["call"] = column.expression(variant)
                if common := column.common_code(result):
                    result["common_code"] = common
            if name in selection.beyond_tier:
                result["tier"] = WIDEST_TIER
            selection.gate.mark(result, variant.added_in)
            if _deserves_script(result, judgement):
                key = (
                    shared_cause(result, case.op.family),
                    result.get("gate"),
                )  # a new fault is not shown by a known one
                rank = plainness(result)
                if key not in plainest or rank < plainest[key][0]:
                    plainest[key] = (rank, result, variant, judgement)
            results.append(result)
        for _, result, variant, judgement in plainest.values():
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


def _deserves_script(result: Result, judgement: Judgement) -> bool:
    """A pass does if the baseline lists it, so that the fix can be seen."""
    if result["verdict"] == PASS:
        return "gate" in result
    return result["verdict"] != UNSUPPORTED and judgement.assessment.rule is not core.WRITTEN
