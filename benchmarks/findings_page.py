"""Writes the page of high findings from results of runs that were held to their baselines.

    python benchmarks/findings_page.py RESULTS... [-o docs/findings.md]

A line's words and link are its baseline entry's. A fault with no such words is counted, and is not described.
"""

import re
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import quote

from zerosize.backend import Backend
from zerosize.errors import UsageError
from zerosize.files import replace_text
from zerosize.gate.applying import bundled_baseline
from zerosize.gate.baseline import Baseline
from zerosize.report.issue import escaped
from zerosize.report.markdown import code_cell
from zerosize.report.wording import plural
from zerosize.results.causes import normalised
from zerosize.results.findings import Finding, Findings
from zerosize.results.ranking import plainness
from zerosize.results.reading import Results
from zerosize.results.result import Result
from zerosize.verdicts import Severity

_MOST_OPS = 6
_TELLING_START = 60  # characters; a reason that zerosize wrote is a message cut short

INTRODUCTION = """\
# High findings

These are the crashes, hangs and silent wrong answers that zerosize finds in the releases named below. A line is one
reason in a bundled [baseline](baselines.md), so a [finding](verdicts.md#findings) may take several lines, or share one.
The reasons are model-labelled. A line with no link may have been reported all the same.
A [path](backends.md#paths) lists only what its eager mode and the paths before it do not show.

For a script that shows one, give its example to `zerosize repro EXAMPLE -b BACKEND`.
`python benchmarks/findings_page.py RESULTS...` writes this page.
"""


def high_faults(results: Results) -> dict[str, dict[Finding, list[Result]]]:
    """By backend, worst first."""
    found, members = Findings(results), defaultdict(list)
    for file, record in results.records():
        if "verdict" in record and record.get("severity") == Severity.HIGH:
            members[found.add(record, file)].append(record)
    faults: dict[str, dict[Finding, list[Result]]] = {column: {} for column in results.columns}
    for finding in found.worst_first():
        faults[finding.example["backend"]][finding] = members[finding]
    return faults


def eager_mode_of(results: Results, column: str) -> Backend | None:
    """None unless the column is a path. `array-api:MODULE` is none, as no baseline is for `array-api` alone."""
    framework, _, options = results.columns[column].get("name", column).partition(":")
    eager = Backend.parse(framework) if options else None
    return eager if eager and baseline_of(eager.name) else None


@cache
def baseline_of(name: str) -> Baseline | None:
    return bundled_baseline(Backend.parse(name))


def not_shown_before(
    findings: dict[Finding, list[Result]], eager: Backend, shown: set[tuple[str, str, str]]
) -> dict[Finding, list[Result]]:
    """Those of a path whose example fails in this way neither eagerly nor on an earlier path. Adds to `shown`."""
    baseline = baseline_of(eager.name)
    assert baseline

    def is_new(example: Result) -> bool:
        entry = baseline.entry_for(example["id"])
        is_eager = entry and example["verdict"] in (entry.verdict, *entry.others)
        return not is_eager and (eager.name, example["id"], example["verdict"]) not in shown

    new = {finding: faults for finding, faults in findings.items() if is_new(finding.example)}
    shown.update((eager.name, each["id"], each["verdict"]) for faults in findings.values() for each in faults)
    return new


def explained(faults: list[Result]) -> list[Result]:
    """Those that fail as the baseline lists, for a reason that is more than the message which zerosize put there."""
    messages = {normalised(each["message"].strip().partition("\n")[0]) for each in faults}

    def is_message(reason: str) -> bool:
        start = normalised(reason.removesuffix(" ..."))[:_TELLING_START]
        return any(message.startswith(start) for message in messages)

    written = {reason for reason in {each.get("reason", "") for each in faults} if not is_message(reason)}
    return [each for each in faults if each["known"] and each.get("reason") in written]


def row(faults: list[Result]) -> str:
    example = min(faults, key=plainness)
    ops = sorted({each["op"] for each in faults}, key=lambda op: (op != example["op"], op))
    more = f" and {len(ops) - _MOST_OPS} more" if ops[_MOST_OPS:] else ""
    cells = (
        ", ".join(map(code_cell, ops[:_MOST_OPS])) + more,
        ", ".join(dict.fromkeys(each["verdict"] for each in (example, *faults))),
        escaped(example["reason"]),
        code_cell(example["id"], 2000),
        link_text(example.get("link", "")),
    )
    return f"| {' | '.join(cells)} |"


def link_text(link: str) -> str:
    if not link.startswith(("https://", "http://")):
        return escaped(link)
    number = re.search(r"/(?:issues|pull)/(\d+)", link)
    return f"[{f'#{number[1]}' if number else 'report'}]({quote(link, safe=':/?#&=%+')})"


def section(results: Results, column: str, findings: dict[Finding, list[Result]]) -> Iterator[str]:
    lines: dict[tuple[str, str], list[Result]] = defaultdict(list)
    for each in explained([each for faults in findings.values() for each in faults]):
        lines[each["reason"], each.get("link", "")].append(each)
    listed = {each["id"] for faults in lines.values() for each in faults}
    left_out = sum(listed.isdisjoint(each["id"] for each in faults) for faults in findings.values())
    info = results.columns[column]
    yield "## " + escaped(f"{info.get('name', column)} {info.get('version', '')}") + "\n"
    noun = "further high finding" if eager_mode_of(results, column) else "high finding"
    sentences = [f"{plural(len(findings), noun)} in {scope(results, column)}."]
    if left_out:
        sentences.append(f"Left out, as the baseline gives no reason: {left_out:,}.")
    yield " ".join(sentences) + "\n"
    if lines:
        yield "| Ops | Verdict | What goes wrong | Example | Reported |\n|---|---|---|---|---|"
        yield "\n".join(map(row, lines.values())) + "\n"


def scope(results: Results, column: str) -> str:
    parts = []
    for file in results.files_of(column):
        if "sweep" in file.header:
            parts.append("a sweep")
        else:
            is_part = file.header.get("selectors") or file.is_filtered
            parts.append(f"{'part of ' if is_part else ''}the {escaped(file.header['tier'])} tier")
    return " and ".join(dict.fromkeys(parts))


def page(results: Results) -> str:
    columns = [name for name, info in results.columns.items() if info.get("name") != "reference"]
    for file in results.files:
        if any(file.header.get(key) for key in ("cases", "ops_files", "bind")):
            raise UsageError(f"{file.path} was run with cases, ops or bindings that a reader does not have")
    faults = high_faults(results)
    if gaps := results.gaps():
        raise UsageError("\n".join(gaps))
    for file in results.files:
        for label, info in file.header["backends"].items():
            if info.get("name") != "reference" and not info.get("baseline"):
                raise UsageError(f"{file.path}: {label} was run with no baseline, so its results hold no reasons")
    paths = {column: eager for column in columns if (eager := eager_mode_of(results, column))}
    shown: set[tuple[str, str, str]] = set()
    for column, eager in paths.items():
        faults[column] = not_shown_before(faults[column], eager, shown)
    order = [*sorted(set(columns) - set(paths), key=lambda column: (-len(faults[column]), column)), *paths]
    return "\n".join([INTRODUCTION, *(part for column in order for part in section(results, column, faults[column]))])


if __name__ == "__main__":
    parser = ArgumentParser(description="Writes the page of high findings.")
    parser.add_argument("results", nargs="+", type=Path)
    parser.add_argument("-o", "--output", type=Path, default=Path(__file__).parents[1] / "docs" / "findings.md")
    options = parser.parse_args()
    try:
        replace_text(options.output, page(Results(options.results)))
    except UsageError as error:
        sys.exit(f"findings_page: {error}")
