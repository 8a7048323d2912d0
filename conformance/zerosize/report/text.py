"""Findings as plain text."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from zerosize.report.commands import variant_command
from zerosize.report.wording import call_text, ops_text, outcome_text, pinned_text, plural, shortened
from zerosize.results.causes import gist
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results
from zerosize.verdicts import PASS, UNSUPPORTED, WORST_FIRST, Severity


def headline(finding: Finding, results: Results, verdict: str = "") -> str:
    example = finding.example
    if not verdict:
        verdict = f"now passes, listed as {finding.group}" if finding.verdict == PASS else finding.verdict
    phase = f" {example['phase']}" if example["phase"] in ("create", "backward") else ""
    phase = f" under {example['check']}" if example.get("in_check") else phase
    backend = f" on {example['backend']}" if len(results.columns) > 1 else ""
    severity = f", {finding.severity} severity" if finding.severity else ""
    return shortened(f"{verdict}: {ops_text(finding.ops)}{phase}{backend}, {amount(finding)}{severity}")


def amount(finding: Finding) -> str:
    parts = [f"{finding.known:,} known"] if finding.known else []
    if parts or set(finding.gate) - {"new"}:
        parts += [f"{count:,} {kind}" for kind, count in sorted(finding.gate.items())]
    return plural(finding.count, "variant") + (f" ({', '.join(parts)})" if parts else "")


def brief(finding: Finding, results: Results, verdict: str = "") -> Iterator[str]:
    yield headline(finding, results, verdict)
    rows = (shortened("; ".join(finding.traits())), shortened(gist(finding.example["message"]), 160))
    listed = pinned_text(finding.example) and f"the baseline lists: {pinned_text(finding.example)}"
    yield from (f"  {row}" for row in (*rows, listed, shortened(finding.example["id"], 2000)) if row)


def repro_command(finding: Finding, results: Results) -> str:
    label = results.columns[finding.example["backend"]]["label"]
    return variant_command("repro", finding.example["id"], label, finding.file.header)


def verdict_counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{counts[each]:,} {each}" for each in reversed(WORST_FIRST) if counts.get(each))


def by_severity(findings: Sequence[Finding], noun: str = "finding") -> str:
    """Such as `5 findings (2 high, 3 medium), 4 of low severity`. Those of low severity do not swell the count."""
    counts = Counter(finding.severity for finding in findings)
    serious = [f"{counts[each]:,} {each}" for each in (Severity.HIGH, Severity.MEDIUM) if counts[each]]
    headline = plural(counts[Severity.HIGH] + counts[Severity.MEDIUM], noun)
    parts = [f"{headline} ({', '.join(serious)})"] if serious else []
    if low := counts[Severity.LOW]:
        parts.append(f"{low:,} of low severity" if parts else f"{plural(low, noun)} of low severity")
    if others := counts[None]:
        parts.append(plural(others, "other") if parts else plural(others, noun))
    return ", ".join(parts) or plural(0, noun)


def overview(findings: Sequence[Finding]) -> str:
    """Such as `2 crash (max, min), 1 wrong-value (mean)`."""
    parts = []
    for verdict, count in Counter(finding.verdict for finding in findings).items():
        ops = list(dict.fromkeys(op for each in findings if each.verdict == verdict for op in each.ops))
        parts.append(f"{count:,} {verdict} ({', '.join(ops[:3])}{', ...' if ops[3:] else ''})")
    return shortened(", ".join(parts), 1000)


def render(results: Results) -> str:
    """Every finding, in full."""
    findings = Findings.of(results)
    found = findings.worst_first()
    lines = [f"INCOMPLETE: {shortened(gap)}" for gap in results.gaps()]
    lines += [f"WARNING: {shortened(overlap, 1000)}" for overlap in results.overlaps()]
    for column, info in results.columns.items():
        counts = verdict_counts(findings.counts[column]) or "no results"
        lines.append(shortened(f"{info.get('name', column)} {info.get('version', '')}: {counts}", 1000))
    lines.append(by_severity(found))
    for finding in found:
        example = finding.example
        control = example.get("control")
        rows = {
            "id": example["id"],
            "ops": ", ".join(finding.ops) if finding.ops[1:] else "",
            "traits": "; ".join(finding.traits()),
            "call": example.get("call") or call_text(example),
            "message": example["message"],
            "expected": outcome_text(example.get("expected", {})),
            "observed": outcome_text(example.get("observed", {})),
            "rule": example.get("rule"),
            "control": control and f"{control['verdict']}: {control['id']}",
            "reason": example.get("reason"),
        }
        lines += ["", headline(finding, results)]
        lines += [f"  {name + ':':<9} {shortened(text, 4000)}" for name, text in rows.items() if text]
        if finding.verdict != UNSUPPORTED:  # `repro` has no script for it
            lines.append(f"  script:   {repro_command(finding, results)}")
    return "\n".join(lines) + "\n"
