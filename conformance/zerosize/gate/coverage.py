"""Which variants were run to make a baseline. Only of those does "not listed" mean "passes"."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from zerosize.bundled import BUNDLED, SWEEP
from zerosize.selection import EVERYTHING, Selectors, is_id, is_literal
from zerosize.tiers import TIERS, includes

UNKNOWN_CASES = ""
FIRST_SUITE = 1


@dataclass(frozen=True)
class Covered:
    """One item of a baseline's `covered`."""

    select: tuple[str, ...]
    tier: str
    suite: int  # the revision
    cases: str  # BUNDLED, SWEEP, the path of one of the team's case files, or UNKNOWN_CASES
    features: tuple[str, ...] = ()  # those that the adapter had

    @cached_property
    def selectors(self) -> Selectors:
        return Selectors(self.select)

    @property
    def is_own(self) -> bool:
        return self.cases not in (BUNDLED, SWEEP, UNKNOWN_CASES)

    def may_cover_op(self, op: str) -> bool:
        return any(not is_literal(first := each.partition("/")[0]) or first == op for each in self.select)

    def reaches_as_far_as(self, other: "Covered") -> bool:
        """In all but the selectors and the features."""
        same_cases = self.cases == other.cases or (self.is_own and other.is_own)
        return same_cases and self.suite >= other.suite and includes(self.tier, other.tier)


def joined(old: Sequence[Covered], new: Sequence[Covered]) -> list[Covered]:
    """Both together, without the selectors that a wider one makes needless. A new run's features replace the old."""
    items = list(old)
    for item in new:
        items = [_without(each, item) if item.reaches_as_far_as(each) else each for each in items]
        for each in items:
            if each.reaches_as_far_as(item) and set(each.features) >= set(item.features):
                item = _without(item, each)
        items.append(item)
    selects: dict[Covered, set[str]] = defaultdict(set)
    for item in items:
        selects[replace(item, select=())].update(item.select)
    merged = [replace(item, select=tuple(sorted(select))) for item, select in selects.items() if select]
    return sorted(merged, key=lambda item: (item.cases, -TIERS.index(item.tier), -item.suite, item.features))


def _without(item: Covered, wider: Covered) -> Covered:
    wide = set(wider.select)

    def is_needless(selector: str) -> bool:
        segments = selector.split("/")
        starts = (start for start in (segments[0], "/".join(segments[:2])) if is_literal(start))
        return not wide.isdisjoint((EVERYTHING, selector, *starts))

    return replace(item, select=tuple(each for each in item.select if not is_needless(each)))


def in_words(covered: Iterable[Covered]) -> str:
    """Such as `the quick tier of addmm, mean and take`."""
    parts = []
    for item in covered:
        names = list(dict.fromkeys(each.partition("/")[0] if is_id(each) else each for each in item.select))
        partly = "part of " * any(map(is_id, item.select))
        more = f" and {len(names) - 4:,} more" if len(names) > 4 else ""
        what = item.cases if item.is_own else "" if names == [EVERYTHING] else ", ".join(names[:4]) + more
        whole = "a sweep" if item.cases == SWEEP else f"the {item.tier} tier"
        parts.append(
            f"{partly}{whole}" + (f" of {what.replace('/**', '') if item.cases == SWEEP else what}" if what else "")
        )
    return "; ".join(dict.fromkeys(parts))
