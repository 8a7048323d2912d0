"""The text of a failed item."""

from collections.abc import Mapping, Sequence
from typing import Any

from zerosize.report.wording import bug_report
from zerosize.results.causes import cause
from zerosize.results.ranking import plainness
from zerosize.results.result import Result
from zerosize.verdicts import WORST_FIRST


def failure_text(results: Sequence[Result], total: int, header: Mapping[str, Any]) -> str:
    """A bug report for each likely cause, worst first, and under it the other variants that fail alike."""
    groups: dict[object, list[Result]] = {}
    for result in sorted(results, key=lambda each: (WORST_FIRST.index(each["verdict"]), plainness(each))):
        groups.setdefault((result["gate"], *cause(result)), []).append(result)
    sections = [f"{len(results)} of {total} variants fail the gate"]
    for plainest, *others in groups.values():
        alike = ["  alike:", *(f"    {result['id']}" for result in others)] if others else []
        sections.append("\n".join([bug_report(plainest, plainest["backend"], header), *alike]))
    return "\n\n".join(sections)
