"""One result in words, as a bug report would put it."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from zerosize.escapes import without_escapes
from zerosize.gate.status import BREACHES
from zerosize.report.commands import variant_command
from zerosize.results.result import Result, TensorRecord

_NO_TENSORS = ("where", "unknown")  # the mappings in an outcome that are not a check's results


def call_text(result: Result) -> str:
    """The call in the suite's own terms, such as `mean(x=float32[2, 0], axis=1)`."""
    tensors = [f"{name}={tensor['dtype']}{list(tensor['shape'])}" for name, tensor in result["inputs"].items()]
    params = [f"{name}={value}" for name, value in result["params"].items()]
    notes = [f"gradient for {', '.join(result['wrt'])}"] if result.get("wrt") else []
    notes += [f"{key} {result[key]}" for key in ("spelling", "layout", "check") if key in result]
    notes += [] if tensors or "dtype" not in result else [result["dtype"]]
    return ", ".join([f"{result['op']}({', '.join(tensors + params)})", *notes])


def tensor_text(tensor: Mapping[str, Any] | None) -> str:
    if tensor is None:
        return "missing"
    return f"{tensor['dtype']}{list(tensor['shape'])}" + (f" = {tensor['values']}" if tensor["values"] else "")


def check_tensors(outcome: Mapping[str, Any]) -> dict[str, TensorRecord | None]:
    """The results of a check in a result's `expected` or `observed`, by names such as `gradient of x`."""
    return {
        f"{key.removesuffix('s')} of {name}": tensor
        for key, tensors in outcome.items()
        if isinstance(tensors, Mapping) and key not in _NO_TENSORS
        for name, tensor in tensors.items()
    }


def outcome_text(outcome: Mapping[str, Any]) -> str:
    """A result's `expected` or `observed`."""
    parts = ["an error"] if outcome.get("raises") else []
    if "outputs" in outcome:
        parts += list(map(tensor_text, outcome["outputs"])) or ["no outputs"]
    parts += [f"{name}: {tensor_text(each)}" for name, each in check_tensors(outcome).items()]
    return "; ".join([*parts, *([shortened(outcome["error"])] if "error" in outcome else [])])


def shortened(message: str, width: int = 300) -> str:
    """On one line, and without the control characters that could drive a terminal."""
    text = "".join(character for character in " ".join(without_escapes(message).split()) if character.isprintable())
    return text if len(text) <= width else text[: width - 3] + "..."


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ops_text(ops: Sequence[str], most: int = 3) -> str:
    """Such as `fft.fft, fft.hfft and 8 more ops`."""
    if len(ops) <= most:
        return ", ".join(ops)
    return f"{', '.join(ops[: most - 1])} and {len(ops) - most + 1:,} more ops"


def pinned_text(result: Result) -> str:
    """The phase and error that the baseline expects, if only those differ."""
    return shortened("; ".join(" or ".join(values) for values in result.get("pinned", {}).values() if values))


def bug_report(result: Result, label: str, header: Mapping[str, Any]) -> str:
    rule = header["rules"].get(result.get("rule", ""))
    control = result.get("control")
    rows = {
        "call": call_text(result),
        "native": result.get("call"),
        "problem": shortened(result["message"]),
        "expected": outcome_text(result.get("expected", {})),
        "rule": rule and f"{result['rule']} ({rule['basis']}): {rule['text']}",
        "observed": outcome_text(result.get("observed", {})),
        "control": control and f"{control['verdict']}: {control['id']}",
        "ran before": " ".join(result.get("ran_before", [])[-3:]),
        "listed": "listed" in result and f"{result['listed']}: {shortened(result['reason'])}",
        "pinned": pinned_text(result),
        "gate": BREACHES.get(result.get("gate", "")),
        "run alone": variant_command("run", result["id"], label, header),
    }
    phase = f" in {result['phase']}" if result["phase"] else ""
    body = "\n".join(f"{name + ':':<11} {text}" for name, text in rows.items() if text)
    return f"{result['verdict']}{phase}: {result['id']}\n{textwrap.indent(body, '  ')}"
