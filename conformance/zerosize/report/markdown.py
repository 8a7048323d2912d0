"""A job summary for GitHub, which refuses one of over 1 MiB."""

import re
from collections.abc import Iterator, Sequence

from zerosize.report.text import amount, by_severity, repro_command, verdict_counts
from zerosize.report.wording import ops_text, shortened
from zerosize.results.causes import gist
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results
from zerosize.verdicts import PASS, UNSUPPORTED

_MOST_ROWS = 50


def code_cell(text: str, width: int = 300) -> str:
    """A code span for a table's cell. Inside one, nothing is markup, a link or a mention."""
    text = shortened(text, width).replace("|", "\\|")
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"{fence} {text} {fence}" if text else ""


def _table(findings: Sequence[Finding]) -> Iterator[str]:
    yield "| Verdict | Severity | Where | Variants | Problem | Example |\n|---|---|---|---|---|---|"
    for finding in findings[:_MOST_ROWS]:
        example = finding.example
        problem = (gist(example["message"]), "; ".join(finding.traits()))
        cells = (
            "now passes" if finding.verdict == PASS else finding.verdict,
            finding.severity or "",
            code_cell(f"{ops_text(finding.ops)} {example['phase'] or ''} on {example['backend']}", 100),
            amount(finding),
            "<br>".join(code_cell(text, 200) for text in problem if text),
            code_cell(example["id"]),
        )
        yield f"| {' | '.join(cells)} |"
    if rest := len(findings[_MOST_ROWS:]):
        yield f"\n{rest:,} more are in the HTML report."


def render(results: Results) -> str:
    findings = Findings.of(results)
    found = findings.worst_first()
    failing = [each for each in found if each.gate]
    others = [each for each in found if not each.gate and each.verdict != UNSUPPORTED]
    gaps = results.gaps()
    tolerant = any("tolerated" in each.example for each in failing)
    unjudged = [code_cell(column) for column, counts in findings.counts.items() if set(counts) == {UNSUPPORTED}]
    state = f"every variant is unsupported on {', '.join(unjudged[:_MOST_ROWS])}" if unjudged else "no new findings"
    if failing:
        state = f"{by_severity(failing)} to act on"
    lines = [f"## zerosize: {'incomplete results' if gaps else state}", ""]
    lines += [f"> **Incomplete:** {code_cell(gap)}\n" for gap in gaps[:_MOST_ROWS]]
    lines += [f"> **Warning:** {code_cell(overlap, 1000)}\n" for overlap in results.overlaps()[:_MOST_ROWS]]
    lines.append("| Backend | Version | Results |\n|---|---|---|")
    for column, info in list(results.columns.items())[:_MOST_ROWS]:
        counts = verdict_counts(findings.counts[column]) or "none"
        lines.append(f"| {code_cell(column)} | {code_cell(info.get('version', ''))} | {counts} |")
    if failing:
        lines += [
            "",
            f"### Findings that {'differ from the baseline' if tolerant else 'fail the run'}",
            "",
            *_table(failing),
        ]
        if failing[0].verdict not in (PASS, UNSUPPORTED):
            lines += ["", "For a script that shows the first:", "", f"    {repro_command(failing[0], results)}"]
    if others:
        lines += ["", f"<details><summary>{by_severity(others, 'known finding')}</summary>", ""]
        lines += [*_table(others), "", "</details>"]
    return "\n".join(lines) + "\n"
