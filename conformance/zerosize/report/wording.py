"""One result in words, as a bug report would put it."""

import shlex
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from zerosize.gate.status import BREACHES
from zerosize.results.result import Result


def call_text(result: Result) -> str:
    """The call in the suite's own terms, such as `mean(x=float32[2, 0], axis=1)`."""
    tensors = [f"{name}={tensor['dtype']}{list(tensor['shape'])}" for name, tensor in result["inputs"].items()]
    params = [f"{name}={value}" for name, value in result["params"].items()]
    notes = [f"gradient for {', '.join(result['wrt'])}"] if result.get("wrt") else []
    notes += [f"{key} {result[key]}" for key in ("spelling", "layout") if key in result]
    notes += [] if tensors or "dtype" not in result else [result["dtype"]]
    return ", ".join([f"{result['op']}({', '.join(tensors + params)})", *notes])


def tensor_text(tensor: Mapping[str, Any] | None) -> str:
    if tensor is None:
        return "missing"
    return f"{tensor['dtype']}{list(tensor['shape'])}" + (f" = {tensor['values']}" if tensor["values"] else "")


def outcome_text(outcome: Mapping[str, Any]) -> str:
    """A result's `expected` or `observed`."""
    parts = ["an error"] if outcome.get("raises") else []
    if "outputs" in outcome:
        parts += list(map(tensor_text, outcome["outputs"])) or ["no outputs"]
    parts += [f"gradient of {name}: {tensor_text(each)}" for name, each in outcome.get("gradients", {}).items()]
    return "; ".join([*parts, *([shortened(outcome["error"])] if "error" in outcome else [])])


def shortened(message: str, width: int = 300) -> str:
    """On one line, and without the control characters that could drive a terminal."""
    text = "".join(character for character in " ".join(message.split()) if character.isprintable())
    return text if len(text) <= width else text[: width - 3] + "..."


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def command(verb: str, result: Result, label: str, case_paths: Sequence[str]) -> str:
    """`zerosize run` or `zerosize repro` for this variant alone."""
    cases = [word for path in case_paths for word in ("--cases", path)]
    return shlex.join(["zerosize", verb, result["id"], "-b", label, *cases])


def bug_report(result: Result, rules: Mapping[str, Any], label: str, case_paths: Sequence[str]) -> str:
    rule = rules.get(result.get("rule", ""))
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
        "gate": BREACHES.get(result.get("gate", "")),
        "run alone": command("run", result, label, case_paths),
    }
    phase = f" in {result['phase']}" if result["phase"] else ""
    body = "\n".join(f"{name + ':':<11} {text}" for name, text in rows.items() if text)
    return f"{result['verdict']}{phase}: {result['id']}\n{textwrap.indent(body, '  ')}"
