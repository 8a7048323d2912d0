"""Holds each result of a case against the baseline."""

from zerosize.bundled import BUNDLED, RETIRED, SWEEP
from zerosize.gate.baseline import Baseline, Entry, InTier, first_entry
from zerosize.gate.coverage import FIRST_SUITE, UNKNOWN_CASES, Covered
from zerosize.results.features import features_of
from zerosize.results.harm import is_milder
from zerosize.results.pins import pin_of
from zerosize.results.result import Result
from zerosize.selection import named_case
from zerosize.verdicts import PASS, UNSUPPORTED


class CaseGate:
    """`origin` is BUNDLED, RETIRED, SWEEP or the path of the case's file. `features` are the adapter's."""

    def __init__(
        self, baseline: Baseline | None, case_id: str, origin: str, features: list[str], in_tier: InTier, fail_on: str
    ) -> None:
        self._baseline = baseline
        self._matchers = baseline.matchers_of(case_id) if baseline else []
        self._in_tier = in_tier
        self._tolerant = fail_on == "regressions"
        items = baseline.coverage(features) if baseline else ()
        self._covering = [
            (item, item.selectors.match_all_of_case(case_id)) for item in items if _may_cover(item, case_id, origin)
        ]
        self.matched: set[int] = set()  # the positions of the entries that list a variant

    @property
    def covered_features(self) -> set[str]:
        return {feature for item, _ in self._covering for feature in item.features}

    def covers(self, variant_id: str, added_in: int, features: list[str]) -> bool:
        for item, is_whole in self._covering:
            if (
                added_in <= item.suite
                and set(features).issubset(item.features)
                and (is_whole or item.selectors.match(variant_id))
                and self._in_tier(variant_id, item.tier)
            ):
                return True
        return False

    def entry_for(self, variant_id: str) -> Entry | None:
        if entry := first_entry(self._matchers, variant_id, self._in_tier):
            self.matched.add(entry.position)
        return entry

    def listed_spellings(self, op: str) -> set[str]:
        return self._baseline.spellings.get(op, set()) if self._baseline else set()

    def mark(self, result: Result, added_in: int) -> None:
        """Add `known`, what the baseline says, and `gate` if the result differs from that."""
        entry = self.entry_for(result["id"])
        agrees = entry.lists(result["verdict"], pin_of(result)) if entry else result["verdict"] == PASS
        covered = self.covers(result["id"], added_in, features_of(result))
        if self._baseline and not covered:
            result["covered"] = False
            entry = entry if agrees else None  # a glob may match a variant that it was never meant for
        if entry and entry.verdict != PASS:
            result.update({"listed": entry.verdict, "reason": entry.reason})
            if entry.link:
                result["link"] = entry.link
            if not agrees and entry.verdict == result["verdict"]:
                result["pinned"] = {"phase": list(entry.phases), "error": list(entry.errors)}
        if result.get("unconfirmed") and not (entry and result["verdict"] in entry.others):
            result["gate"] = "unconfirmed"
        elif agrees:
            result["known"] = result["verdict"] != PASS
        elif breach := self._breach(result, covered):
            result["gate"] = breach
            improved = "listed" in result and is_milder(result["listed"], result["verdict"])
            if self._tolerant and (improved or breach == "uncovered"):
                result["tolerated"] = True

    def _breach(self, result: Result, covered: bool) -> str | None:
        verdict = result["verdict"]
        if not covered:
            return None if verdict in (PASS, UNSUPPORTED) else "uncovered" if self._baseline else "new"
        if verdict == UNSUPPORTED:
            return "lost"
        return "fixed" if verdict == PASS else "changed" if "listed" in result else "new"


def _may_cover(item: Covered, case_id: str, origin: str) -> bool:
    if not item.selectors.may_match_case(case_id):
        return False
    if SWEEP in (origin, item.cases):
        return item.cases in (origin, UNKNOWN_CASES)
    if item.cases == UNKNOWN_CASES:
        return True
    if origin == RETIRED:  # it was in the first suite, and since then runs only when it is named
        return item.cases == BUNDLED and (item.suite == FIRST_SUITE or case_id in map(named_case, item.select))
    return (origin == BUNDLED) == (item.cases == BUNDLED)
