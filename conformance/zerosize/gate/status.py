"""Whether a whole run passes the gate."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from zerosize.results.result import Result, fails_gate
from zerosize.verdicts import PASS

# The ways to fail the gate, each with what to do about it.
BREACHES = {
    "new": "not in the baseline: fix it, or list it with `zerosize baseline`",
    "changed": "the baseline lists another verdict, phase or error: find out why, then run `zerosize baseline`",
    "lost": "it is unsupported, but was not when the baseline was made: restore it, or run `zerosize baseline`",
    "fixed": "it passes, but the baseline lists it: take it out with `zerosize baseline`",
    "uncovered": "a fault in a variant that the baseline does not cover: fix it, or list it with `zerosize baseline`",
    "unconfirmed": "it did not repeat alone, so it cannot be listed: look at the calls in `ran_before`",
}

# The keys of a tally besides the verdicts and the breaches.
RESULTS = "results"
SELECTED = "selected"  # what all shards run together
KNOWN = "known"
FAILING = "failing"  # the breaches that --fail-on does not tolerate
NOT_COVERED = "not covered"  # by the baseline, whatever the verdict


def count(results: Sequence[Result], selected: int) -> dict[str, int]:
    """One backend's part of a tally."""
    counts = Counter(str(result["verdict"]) for result in results)
    breaching = [result for result in results if "gate" in result]
    counts.update(result["gate"] for result in breaching)
    return {
        **counts,
        RESULTS: len(results),
        SELECTED: selected,
        KNOWN: sum(result["known"] for result in results),
        FAILING: sum(map(fails_gate, breaching)),
        NOT_COVERED: sum("covered" in result for result in results),
    }


class Tally:
    """Counts by backend."""

    def __init__(self) -> None:
        self.counts: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, counts: Mapping[str, Mapping[str, int]]) -> None:
        for backend, each in counts.items():
            self.counts[backend].update(each)

    def total(self, key: str) -> int:
        return sum(counts[key] for counts in self.counts.values())


@dataclass
class Run:
    backends: dict[str, Any] = field(default_factory=dict)  # as in the results' first line
    tally: Tally = field(default_factory=Tally)
    complete: bool = False
    fail_on: str = "any"
    notes: dict[str, list[str]] = field(default_factory=dict)  # by backend: those that only the run's end can give

    def objections(self) -> list[str]:
        """Why the run fails even if no single variant does."""
        reasons = []
        for label, counts in self.tally.counts.items():
            has_baseline = self.backends[label]["baseline"] and counts[NOT_COVERED] < counts[RESULTS]
            if counts[RESULTS] and not has_baseline:
                if not counts[PASS]:
                    reasons.append(f"{label}: no variant passed")
                elif counts["uncovered"] and not counts[FAILING]:
                    reasons.append(f"{label}: the baseline covers none of this run, so every fault counts")
        return reasons

    @property
    def passed(self) -> bool:
        return self.complete and not self.tally.total(FAILING) and not self.objections()
