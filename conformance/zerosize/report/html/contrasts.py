"""How a backend's result on a variant stands against the other backends' and the other versions'."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from packaging.version import InvalidVersion, Version

from zerosize.report.html.columns import Column
from zerosize.results.comparison import change_kind
from zerosize.verdicts import BAD_CONTROL, FAULTS, PASS

_FAILURES = frozenset((*FAULTS, BAD_CONTROL))


class Contrasts:
    def __init__(self, infos: Mapping[str, Mapping[str, Any]], columns: Mapping[str, Column]) -> None:
        self._columns = columns
        names = {column: info.get("name", column) for column, info in infos.items()}
        # The reference is the oracle, so its pass is no second opinion.
        self.peers = {
            column: [other for other in infos if names[other] not in (names[column], "reference")] for column in infos
        }
        versions: dict[str, dict[str, str]] = defaultdict(dict)
        for column, info in infos.items():
            versions[names[column]][column] = str(info.get("version", ""))
        self.newer = {
            old: new
            for each in versions.values()
            for old, new in pairwise(_oldest_first(each))
            if each[old] != each[new]
        }
        self.older = {new: old for old, new in self.newer.items()}

    def of(self, column: str, variant: int) -> Iterator[str]:
        """Whether it fails here alone, whether it regressed, and whether the next version fixed it."""
        if self._columns[column].verdict(variant) in FAULTS and self._others_pass(column, variant):
            yield "alone"
        if (old := self.older.get(column)) and self._change(old, column, variant) == "regressed":
            yield "regressed"
        if (new := self.newer.get(column)) and self._change(column, new, variant) == "fixed":
            yield "fixed"

    def _others_pass(self, column: str, variant: int) -> bool:
        elsewhere = {self._columns[peer].verdict(variant) for peer in self.peers[column]}
        return PASS in elsewhere and _FAILURES.isdisjoint(elsewhere)

    def _change(self, old: str, new: str, variant: int) -> str | None:
        before, after = self._columns[old], self._columns[new].verdict(variant)
        return after and change_kind(before.verdict(variant), after, variant in before.refused_anyway)


def _oldest_first(versions: dict[str, str]) -> list[str]:
    try:
        return sorted(versions, key=lambda column: Version(versions[column]))
    except InvalidVersion:  # such as commit hashes: then the order of the files says which is older
        return list(versions)
