"""Splits a finding into groups of variants that no filter tells apart.

Each group keeps one result whole, so whatever the filters are, the page has a call to show that matches them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from zerosize.results.ranking import plainness
from zerosize.results.reading import ResultsFile
from zerosize.results.result import Result, fails_gate


class Facets(NamedTuple):
    op: str
    phase: str | None
    dtype: str | None
    rule: str | None
    check: str | None
    native: str | None
    status: str | None  # `known`, or how it differs from the baseline
    failing: bool  # it fails the gate
    listed: str | None
    reason: str | None
    link: str | None
    contrasts: tuple[str, ...]

    @classmethod
    def of(cls, result: Result, contrasts: Iterable[str]) -> "Facets":
        return cls(
            op=result["op"],
            phase=result["phase"],
            dtype=result.get("dtype"),
            rule=result.get("rule"),
            check=result.get("check"),
            native=result.get("call"),
            status=result.get("gate", "known" if result["known"] else None),
            failing=fails_gate(result),
            listed=result.get("listed"),
            reason=result.get("reason"),
            link=result.get("link"),
            contrasts=tuple(contrasts),
        )


@dataclass
class Group:
    facets: Facets
    file: ResultsFile
    example: Result
    rank: tuple[object, ...]
    variants: list[int] = field(default_factory=list)


class Groups:
    """Those of one finding."""

    def __init__(self) -> None:
        self._groups: dict[tuple[Facets, ResultsFile], Group] = {}

    def add(self, result: Result, file: ResultsFile, variant: int, contrasts: Iterable[str]) -> None:
        facets = Facets.of(result, contrasts)
        rank = (not facets.failing, "gate" not in result, "script" not in result, *plainness(result))
        group = self._groups.setdefault((facets, file), Group(facets, file, result, rank))
        group.variants.append(variant)
        if rank < group.rank:
            group.example, group.rank = result, rank

    def best_first(self) -> list[Group]:
        return sorted(self._groups.values(), key=lambda group: group.rank)
