"""The findings as the page holds them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any, cast

from zerosize.report.html.columns import Column
from zerosize.report.html.contrasts import Contrasts
from zerosize.report.html.evidence import Origin, evidence
from zerosize.report.html.groups import Group, Groups
from zerosize.results.findings import Finding
from zerosize.results.reading import Results
from zerosize.results.result import Result
from zerosize.verdicts import UNSUPPORTED

Members = dict[tuple[str, str], tuple[Finding, int]]  # by column and id: the finding, and the variant's number


class PageFindings:
    def __init__(self, results: Results, columns: Mapping[str, Column], contrasts: Contrasts, members: Members) -> None:
        """Reads the results again, since a variant's contrasts are known only once every backend has been read."""
        self._results, self._columns = results, columns
        self._origin = cache(partial(Origin, results))
        self._groups: dict[Finding, Groups] = defaultdict(Groups)
        self._messages: dict[tuple[str, int], str] = {}
        self._members = members
        for file, record in results.records(without_passes=True):
            if "verdict" in record and (member := members.get((record["backend"], record["id"]))):
                finding, variant = member
                self._groups[finding].add(record, file, variant, contrasts.of(record["backend"], variant))
                if record["verdict"] != UNSUPPORTED:
                    self._messages[record["backend"], variant] = record["message"]

    def data(self, worst_first: list[Finding]) -> list[dict[str, Any]]:
        return [self._finding(each) for each in sorted(worst_first, key=self._standing)]

    def _standing(self, finding: Finding) -> tuple[bool, bool, bool]:
        """What fails the gate comes first. With no baseline every fault does, which must not bury another's change."""
        has_baseline = self._columns[finding.example["backend"]].baseline
        fails = self._groups[finding].best_first()[0].facets.failing
        return not fails, not finding.gate, fails and not has_baseline

    def _finding(self, finding: Finding) -> dict[str, Any]:
        return {
            "backend": finding.example["backend"],
            "id": finding.example["id"],
            "verdict": finding.verdict,
            "severity": finding.severity,
            "traits": finding.traits(),
            "count": finding.count,
            "groups": list(map(self._group, self._groups[finding].best_first())),
        }

    def _group(self, group: Group) -> dict[str, Any]:
        example = group.example
        origin = self._origin(example["backend"], group.file)
        _, variant = self._members[example["backend"], example["id"]]
        try:
            shown = evidence(example) | {"variant": variant}
            if "severity" in example:
                shown["issue"] = origin.bug_report(example, list(self._elsewhere(example["backend"], variant)))
        except (KeyError, TypeError, AttributeError) as error:
            raise group.file.malformed(example, error) from None
        return group.facets._asdict() | {"variants": group.variants, "commands": origin.commands, "example": shown}

    def _elsewhere(self, own: str, variant: int) -> Iterator[Result]:
        """As much of the other backends' results as a bug report tells."""
        for name, column in self._columns.items():
            is_other = name != own and self._results.columns[name].get("name") != "reference"
            if is_other and (verdict := column.verdict(variant)):
                message = self._messages.get((name, variant), "")
                yield cast(Result, {"backend": name, "verdict": verdict, "message": message})
