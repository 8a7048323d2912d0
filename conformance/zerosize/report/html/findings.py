"""What the page shows of a finding."""

from collections.abc import Mapping
from typing import Any

from zerosize.report.commands import variant_command
from zerosize.report.wording import call_text, shortened, tensor_text
from zerosize.results.causes import gist
from zerosize.results.findings import Finding

_SHOWN_AS_IS = ("id", "op", "backend", "verdict", "phase", "message", "rule", "control", "alternative", "script")
_FROM_THE_GATE = ("listed", "reason", "link", "ran_before")


def finding_data(finding: Finding, variants: list[int], label: str) -> dict[str, Any]:
    result = finding.example
    return {key: value for key, value in result.items() if key in (*_SHOWN_AS_IS, *_FROM_THE_GATE)} | {
        "summary": shortened(gist(result["message"]), 200),
        "ops": finding.ops,
        "severity": finding.severity,
        "traits": finding.traits(),
        "call": call_text(result),
        "native": result.get("call"),
        "comparison": _comparison(result.get("expected", {}), result.get("observed", {})),
        "log": result.get("observed", {}).get("log"),
        "command": variant_command("run", result["id"], label, finding.file.header),
        "repro": variant_command("repro", result["id"], label, finding.file.header),
        "variants": variants,
        "dtypes": finding.dtypes,
        "known": finding.known,
        "gate": finding.gate,
    }


def _parts(outcome: Mapping[str, Any]) -> dict[str, str]:
    outputs = outcome.get("outputs", [])
    parts = {"output" if len(outputs) == 1 else f"output {n}": tensor_text(each) for n, each in enumerate(outputs)}
    parts |= {f"gradient of {name}": tensor_text(each) for name, each in outcome.get("gradients", {}).items()}
    if outcome.get("raises") or "error" in outcome:
        parts["error"] = outcome.get("error", "any error")
    return parts


def _comparison(expected: Mapping[str, Any], observed: Mapping[str, Any]) -> list[tuple[str, str | None, str | None]]:
    """Rows of a name, what was expected and what came."""
    wanted, seen = _parts(expected), _parts(observed)
    return [(name, wanted.get(name), seen.get(name)) for name in wanted | seen]
