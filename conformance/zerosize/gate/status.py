"""Whether a result, and a whole run, passes the gate."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

from zerosize.gate.baseline import Entry
from zerosize.results.result import Result
from zerosize.verdicts import PASS, UNSUPPORTED

# The ways to fail the gate, each with what to do about it.
BREACHES = {
    "new": "not in the baseline: fix it, or list it with `zerosize baseline`",
    "changed": "the baseline lists another verdict: find out why, then update it with `zerosize baseline`",
    "lost": "it is unsupported, but the baseline expects a pass: restore it, or list it with `zerosize baseline`",
    "fixed": "it passes, but the baseline lists it: take it out with `zerosize baseline`",
    "unconfirmed": "it did not repeat alone, so it cannot be listed: look at the calls in `ran_before`",
}


def mark(result: Result, entry: Entry | None, has_baseline: bool) -> None:
    """Add `known`, what the baseline says, and `gate` if the result fails it."""
    verdict = result["verdict"]
    listed = entry.verdict if entry else PASS
    if entry and listed != PASS:
        result["listed"], result["reason"] = listed, entry.reason
        if entry.link:
            result["link"] = entry.link
    if result.get("unconfirmed"):
        result["gate"] = "unconfirmed"
    elif verdict == listed:
        result["known"] = verdict != PASS
    elif listed != PASS:
        result["gate"] = "fixed" if verdict == PASS else "changed"
    elif verdict != UNSUPPORTED:
        result["gate"] = "new"
    elif has_baseline:
        result["gate"] = "lost"


class Tally:
    """Counts by backend: of each verdict, of each breach, and of `known` results."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, counts: Mapping[str, Mapping[str, int]]) -> None:
        for backend, each in counts.items():
            self.counts[backend].update(each)

    def total(self, key: str) -> int:
        return sum(counts[key] for counts in self.counts.values())

    def without_a_pass(self, backends: Mapping[str, Any]) -> list[str]:
        """Backends that showed nothing: no baseline says that this is to be expected."""
        ran = {label: counts for label, counts in self.counts.items() if counts["results"]}
        return [label for label, counts in ran.items() if not counts[PASS] and not backends[label]["baseline"]]

    def passes(self, backends: Mapping[str, Any]) -> bool:
        return not any(map(self.total, BREACHES)) and not self.without_a_pass(backends)
