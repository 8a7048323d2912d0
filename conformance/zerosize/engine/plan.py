"""What a run is asked to do."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from zerosize.backend import Backend
from zerosize.cases.model import Case
from zerosize.errors import UsageError
from zerosize.reference import find_op
from zerosize.selection import Selectors, is_literal, named_op

Item = TypeVar("Item")


@dataclass(frozen=True)
class Plan:
    backends: tuple[Backend, ...]
    selectors: tuple[str, ...] = ()
    tier: str = "quick"
    shard: tuple[int, int] | None = None  # counted from 1
    baselines: tuple[Path, ...] = ()
    use_baselines: bool = True
    timeout: float | None = None  # in place of the adapter's
    case_paths: tuple[Path, ...] = ()  # as the user gave them; none for the bundled cases

    def __post_init__(self) -> None:
        for op in filter(None, map(named_op, self.selectors)):
            find_op(op)
        if self.baselines and not self.use_baselines:
            raise UsageError("give --baseline or --no-baseline, not both")
        if self.timeout is not None and not 0 < self.timeout < 1e6:
            raise UsageError("the timeout must be a positive number of seconds")

    @cached_property
    def _matcher(self) -> Selectors:
        return Selectors(self.selectors)

    def wants_case(self, case: Case) -> bool:
        return not self.selectors or self._matcher.may_match_case(case.id)

    def wants(self, variant_id: str) -> bool:
        return not self.selectors or self._matcher.match(variant_id)

    @cached_property
    def expansion_tier(self) -> str:
        """Variants that are named one by one are found whatever their tier."""
        named = self.selectors and all(is_literal(each) and each.count("/") > 1 for each in self.selectors)
        return "full" if named else self.tier

    def own_share(self, case: Case, items: Sequence[Item]) -> Sequence[Item]:
        """Each case is dealt out like cards, from a seat of its own, so no shard has to expand the others' cases."""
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
