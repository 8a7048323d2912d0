"""What became of each variant between two runs."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from zerosize.errors import UsageError
from zerosize.results.features import GRADIENTS, features_of
from zerosize.results.findings import Finding, Findings
from zerosize.results.harm import is_worse
from zerosize.results.pairing import paired
from zerosize.results.pins import Pin, pin_of
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.result import Result
from zerosize.selection import Selectors, case_of
from zerosize.tiers import WIDEST_TIER, includes
from zerosize.verdicts import BAD_CONTROL, PASS, UNSUPPORTED, Verdict

KINDS = ("regressed", "fixed", "changed", "added", "removed")
LOST = "lost"  # in place of a verdict: the adapter can no longer make the variant


class Change(NamedTuple):
    kind: str
    before: str | None
    after: str | None


@dataclass
class Comparison:
    pairs: dict[str, str]  # old column by new column
    gone: list[str]  # old columns that have no new one
    counts: Counter[str]  # of variants: for each kind, and `same`
    findings: list[tuple[Change, Finding, Results]]  # worst first, with the run that each is shown from
    gaps: list[str]

    @property
    def passed(self) -> bool:
        return not self.counts["regressed"] and not self.gaps and not self.gone


def is_refused_anyway(result: Result) -> bool:
    """A crash is reported even where the call is refused with nothing empty."""
    control = result.get("control")
    return bool(result["verdict"] in (Verdict.CRASH, Verdict.TIMEOUT) and control and control["verdict"] != PASS)


def change_kind(before: str | None, after: str, was_refused_anyway: bool = False) -> str:
    if before is None:
        return "added"
    if before == after:
        return "same"
    if was_refused_anyway and after in (UNSUPPORTED, BAD_CONTROL):
        return "changed"
    return "fixed" if after == PASS else "regressed" if is_worse(before, after) else "changed"


class _Before(NamedTuple):
    verdict: Verdict
    pin: Pin
    was_refused_anyway: bool

    def change_to(self, result: Result) -> Change:
        kind = change_kind(self.verdict, result["verdict"], self.was_refused_anyway)
        if kind == "same" and self.pin != pin_of(result):
            kind = "changed"
        return Change(kind, self.verdict, result["verdict"])


_shared_before = cache(_Before)


def _before(result: Result) -> _Before:
    return _shared_before(result["verdict"], pin_of(result), is_refused_anyway(result))


def _needs(result: Result) -> list[str]:
    return features_of(result) + ([f"via:{result['spelling']}"] if "spelling" in result else [])


class _NewColumn:
    """What a backend ran the second time: enough to tell a variant that it lost from one that was not asked for."""

    def __init__(self, file: ResultsFile, features: list[str] | None) -> None:
        self._header, self._features = file.header, features
        self._selectors = None if file.is_filtered else Selectors(file.header.get("selectors") or ["*"])
        self._needs_met: dict[str, set[str]] = defaultdict(set)  # by op
        self.whole: dict[str, bool] = {}  # by case

    def add(self, result: Result) -> None:
        self._needs_met[result["op"]].update(_needs(result))
        self.whole.setdefault(case_of(result["id"]), False)

    def has_lost(self, result: Result, old: ResultsFile) -> bool:
        case = case_of(result["id"])
        if result["verdict"] == UNSUPPORTED or case not in self.whole:
            return False
        if not self.whole[case] and not (self._selectors and self._selectors.match(result["id"])):
            return False
        if self._features is not None and GRADIENTS in _needs(result) and GRADIENTS not in self._features:
            return True
        tier, old_tier = (header.get("tier", WIDEST_TIER) for header in (self._header, old.header))
        is_as_wide = includes(tier, old_tier) and self._header.get("shard") in (None, old.header.get("shard"))
        return is_as_wide and not self._needs_met[result["op"]].issuperset(_needs(result))


def _ungated(result: Result) -> Result:
    """Baselines have no say in a comparison."""
    result.pop("gate", None)
    result.pop("pinned", None)
    result["known"] = False
    return result


def compare(old: Results, new: Results) -> Comparison:
    pairs = paired(old.columns, new.columns)
    left: dict[str | None, dict[str, _Before]] = {column: {} for column in (*old.columns, None)}
    for each in old:
        left[each["backend"]][each["id"]] = _before(each)
    had_results = [column for column in old.columns if left[column]]

    counts: Counter[str] = Counter()
    now, then = Findings(new), Findings(old)
    fixed: set[tuple[str | None, str]] = set()
    successors: dict[str | None, _NewColumn] = {}  # by old column
    for file, result in new.records():
        column = pairs.get(result["backend"])
        if column not in successors:
            successors[column] = _NewColumn(file, new.columns[result["backend"]].get("features"))
        if "verdict" in result:
            successors[column].add(result)
            before = left[column].pop(result["id"], None)
            change = before.change_to(result) if before else Change("added", None, result["verdict"])
            counts[change.kind] += 1
            if change.kind == "fixed":
                fixed.add((column, result["id"]))
            now.add(_ungated(result), file, change)
        elif result.get("whole"):
            successors[column].whole[result["case"]] = True

    # What is gone is shown as the old run saw it.
    for file, result in old.records() if fixed or any(left.values()) else ():
        if "verdict" in result:
            column, ending = result["backend"], None
            if (column, result["id"]) in fixed:
                ending = Change("fixed", result["verdict"], PASS)
            elif result["id"] in left[column]:
                is_lost = column in successors and successors[column].has_lost(result, file)
                ending = (
                    Change("regressed", result["verdict"], LOST)
                    if is_lost
                    else Change("removed", result["verdict"], None)
                )
                counts[ending.kind] += 1
            then.add(_ungated(result), file, ending, keep_pass=ending is not None and ending.after == LOST)

    gaps = old.gaps() + new.gaps()
    if not gaps and counts.total() == counts["added"] + counts["removed"]:
        names = (", ".join(each.columns) for each in (old, new))
        raise UsageError("nothing to compare: no variant ran on one backend in both ({}; {})".format(*names))
    findings = [
        (finding.group, finding, side.results)
        for side in (now, then)
        for finding in side.worst_first()
        if isinstance(finding.group, Change) and finding.group.kind != "same"
    ]
    ran = {before for after, before in pairs.items() if now.counts[after]}
    return Comparison(pairs, [column for column in had_results if column not in ran], counts, findings, gaps)
