"""The faults as a JSON list, for programs."""

import json
from typing import Any

from zerosize.report.text import repro_command
from zerosize.report.wording import call_text, outcome_text
from zerosize.results.causes import gist
from zerosize.results.findings import Finding, Findings
from zerosize.results.reading import Results
from zerosize.verdicts import Severity


def _entry(finding: Finding, results: Results) -> dict[str, Any]:
    example = finding.example
    return {
        "backend": example["backend"],
        "version": results.columns[example["backend"]].get("version"),
        "verdict": finding.verdict,
        "severity": finding.severity,
        "phase": example["phase"],
        "ops": finding.ops,
        "example": example["id"],
        "variants": finding.count,
        "known": finding.known,
        "gate": finding.gate,
        "rule": example.get("rule"),
        "call": call_text(example),
        "message": gist(example["message"]),
        "expected": outcome_text(example.get("expected", {})),
        "observed": outcome_text(example.get("observed", {})),
        "traits": finding.traits(),
        "reason": example.get("reason"),
        "link": example.get("link"),
        "script": example.get("script"),
        "repro": repro_command(finding, results),
    }


def render(results: Results) -> str:
    found = Findings.of(results).worst_first()
    entries = [_entry(each, results) for level in Severity for each in found if each.severity == level]
    return json.dumps(entries, indent=1) + "\n"
