"""What a run is asked to do."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from zerosize.backend import Backend
from zerosize.cases.model import Case
from zerosize.errors import UsageError, suggestion
from zerosize.flags import FAIL_ON
from zerosize.gate.applying import baselines_from_settings, given_baselines
from zerosize.gate.baseline import Baseline
from zerosize.reference import find_op
from zerosize.selection import Selectors, case_of, is_id, named_op
from zerosize.tiers import TIERS, USUAL_TIER, WIDEST_TIER

Item = TypeVar("Item")


@dataclass(frozen=True)
class Plan:
    backends: tuple[Backend, ...]
    selectors: tuple[str, ...] = ()
    tier: str = USUAL_TIER
    shard: tuple[int, int] | None = None  # counted from 1
    baselines: tuple[Path, ...] = ()
    use_baselines: bool = True
    timeout: float | None = None  # in place of the adapter's
    case_paths: tuple[Path, ...] = ()  # as the user gave them; none for the bundled cases
    fail_on: str = "any"
    baselines_in_settings: tuple[Path, ...] = ()
    failed: Mapping[str, frozenset[str]] | None = None  # by backend: the only ids to run
    reference_may_idle: bool = False  # since nobody named it
    modules: tuple[str, ...] | None = None  # of a sweep, which has the adapter's if there are none

    def __post_init__(self) -> None:
        if not all(selector.strip("/ ") for selector in self.selectors):
            raise UsageError("a selector is empty")
        for op in filter(None, map(named_op, self.selectors)):
            find_op(op)
        for flag, value, known in (("--tier", self.tier, TIERS), ("--fail-on", self.fail_on, FAIL_ON)):
            if value not in known:
                raise UsageError(f"{flag} {value}: {suggestion(value, known)}")
        if self.baselines and not self.use_baselines:
            raise UsageError("give --baseline or --no-baseline, not both")
        if self.timeout is not None and not 0 < self.timeout < 1e6:
            raise UsageError("the timeout must be a positive number of seconds")

    @property
    def is_sweep(self) -> bool:
        return self.modules is not None

    @cached_property
    def given_baselines(self) -> dict[str, Baseline]:
        """By label. Read once, before any job is forked, since a file may be a pipe."""
        if self.baselines or not self.use_baselines:
            return given_baselines(self.baselines, self.backends, self.is_sweep)
        return baselines_from_settings(self.baselines_in_settings, self.backends, self.is_sweep)

    @cached_property
    def _matcher(self) -> Selectors:
        return Selectors(self.selectors)

    @cached_property
    def _failed_cases(self) -> set[str]:
        return {case_of(name) for ids in (self.failed or {}).values() for name in ids}

    @property
    def names(self) -> list[str]:
        """All that may name a retired case."""
        return [*self.selectors, *self._failed_cases]

    def wants_case(self, case: Case) -> bool:
        if self.failed is not None and case.id not in self._failed_cases:
            return False
        return not self.selectors or self._matcher.may_match_case(case.id)

    def wants_all_of(self, case: Case) -> bool:
        return self.failed is None and (not self.selectors or self._matcher.match_all_of_case(case.id))

    def wants(self, variant_id: str) -> bool:
        return not self.selectors or self._matcher.match(variant_id)

    def named_ids(self, case: Case) -> set[str]:
        """The case's variants that are named one by one. They are found whatever their tier."""
        return self._matcher.ids_by_case.get(case.id, set())

    @cached_property
    def expansion_tier(self) -> str:
        only_ids = self.failed is not None or (self.selectors and all(map(is_id, self.selectors)))
        return WIDEST_TIER if only_ids else self.tier

    def own_share(self, case: Case, items: Sequence[Item]) -> Sequence[Item]:
        """Every Nth item. Where it starts depends on the case's name alone, so small cases spread over the shards."""
        if not self.shard:
            return items
        index, total = self.shard
        return items[(index + zlib.crc32(case.id.encode())) % total :: total]


def parse_shard(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UsageError(f"--shard {text}: write I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])
