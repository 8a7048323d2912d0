"""Finds the entries of a baseline that match nothing, although the run had all that they could match."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from zerosize.gate.baseline import Baseline, Entry
from zerosize.gate.coverage import UNKNOWN_CASES
from zerosize.selection import named_case, named_op
from zerosize.tiers import includes

IsRetired = Callable[[str], bool]  # whether a selector matches a variant of a retired case

_SHOWN = 3


@dataclass(frozen=True)
class Extent:
    """How much of a suite a run has."""

    tier: str
    cases: Mapping[str, Collection[str]]  # the ids of all the suite's cases, by op
    whole: Collection[str]  # the ids of those that are run with every variant of the tier
    origins: Collection[str]  # BUNDLED, and the paths of other case files

    def has_all_of(self, op: str) -> bool:
        return all(case in self.whole for case in self.cases[op])


def entries_that_should_match(baseline: Baseline, extent: Extent) -> list[Entry]:
    coverage = baseline.coverage(())
    has_other_cases = any(item.cases not in (UNKNOWN_CASES, *extent.origins) for item in coverage)
    is_from_a_run = bool(baseline.covered or baseline.covers)

    def should_match(selector: str, entry: Entry) -> bool:
        op, case = named_op(selector), named_case(selector)
        if op is not None and (op not in extent.cases or (case and case not in extent.cases[op])):
            return not has_other_cases and (op not in extent.cases or extent.has_all_of(op))
        wider = (item for item in coverage if not includes(extent.tier, item.tier) and item.may_cover_op(op or ""))
        if is_from_a_run and not includes(extent.tier, entry.tier) and any(wider):
            return False
        if case:
            return case in extent.whole
        return not has_other_cases and all(map(extent.has_all_of, [op] if op else extent.cases))

    return [entry for entry in baseline.entries if all(should_match(each, entry) for each in entry.select)]


def unmatched_note(entries: list[tuple[int, str]]) -> str:
    """Each entry is its line and its first selector."""
    places = ", ".join(f"line {line} ({selector})" for line, selector in entries[:_SHOWN])
    count = "1 entry of the baseline matches" if len(entries) == 1 else f"{len(entries):,} baseline entries match"
    return f"{count} nothing in this run: {places}{', ...' if entries[_SHOWN:] else ''}"
