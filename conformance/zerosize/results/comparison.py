"""What became of each variant between two runs."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from zerosize.errors import UsageError
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results
from zerosize.results.result import Result
from zerosize.verdicts import FAULTS, PASS

KINDS = ("regressed", "fixed", "changed", "added", "removed")

# One kind of silent wrong answer is no worse than another. What is no fault does no harm.
_HARM = dict.fromkeys(FAULTS, 2) | {"crash": 3, "timeout": 3, "unexpected-error": 1}


class Change(NamedTuple):
    kind: str
    before: str | None
    after: str | None


@dataclass
class Comparison:
    pairs: dict[str, str]  # old column by new column
    counts: Counter[str]  # of variants: for each kind, and `same`
    findings: list[tuple[Change, Finding, Results]]  # worst first, with the run that each is shown from
    gaps: list[str]

    @property
    def passed(self) -> bool:
        return not self.counts["regressed"] and not self.gaps


def change_kind(before: str | None, after: str) -> str:
    if before is None:
        return "added"
    if before == after:
        return "same"
    if after == PASS:
        return "fixed"
    return "regressed" if before == PASS or _HARM.get(after, 0) > _HARM.get(before, 0) else "changed"


def _pairs(old: Results, new: Results) -> dict[str, str]:
    if len(old.columns) == len(new.columns) == 1:
        return dict(zip(new.columns, old.columns, strict=True))
    pairs: dict[str, str] = {}
    keys: list[Callable[[dict[str, Any]], Hashable]] = [
        lambda info: info["label"],
        lambda info: (info.get("name", info["label"]), info.get("version")),
        lambda info: info.get("name", info["label"]),
    ]
    for key in keys:
        for after, info in new.columns.items():
            for before, other in old.columns.items():
                if after not in pairs and before not in pairs.values() and key(info) == key(other):
                    pairs[after] = before
    return pairs


def _ungated(result: Result) -> Result:
    """Baselines have no say in a comparison."""
    result.pop("gate", None)
    result["known"] = False
    return result


def compare(old: Results, new: Results) -> Comparison:
    pairs = _pairs(old, new)
    verdicts: dict[str | None, dict[str, str]] = {column: {} for column in (*old.columns, None)}
    for each in old:
        verdicts[each["backend"]][each["id"]] = each["verdict"]

    counts: Counter[str] = Counter()
    now, then = Findings(new), Findings(old)
    fixed: set[tuple[str | None, str]] = set()
    for file, result in new.records():
        if "verdict" in result:
            column = pairs.get(result["backend"])
            before = verdicts[column].pop(result["id"], None)
            kind = change_kind(before, result["verdict"])
            counts[kind] += 1
            if kind == "fixed":
                fixed.add((column, result["id"]))
            now.add(_ungated(result), file, Change(kind, before, result["verdict"]))
    counts["removed"] = sum(map(len, verdicts.values()))

    # What is gone is shown as the old run saw it.
    for file, result in old.records() if fixed or counts["removed"] else ():
        if "verdict" in result:
            change = None
            if (result["backend"], result["id"]) in fixed:
                change = Change("fixed", result["verdict"], PASS)
            elif result["id"] in verdicts[result["backend"]]:
                change = Change("removed", result["verdict"], None)
            then.add(_ungated(result), file, change)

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
    return Comparison(pairs, counts, findings, gaps)
