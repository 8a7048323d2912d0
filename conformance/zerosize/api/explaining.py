"""The text of a failed check."""

from collections.abc import Mapping, Sequence
from typing import Any

from zerosize.catalogue.rules import RULES
from zerosize.report.wording import plural, shortened, tensor_text
from zerosize.results.result import Result

_MOST_FAULTS = 5
_MOST_LISTED = 4
_LOG_LINES = 8
_LABEL_WIDTH = 12
_NEXT_LINE = "\n  " + " " * _LABEL_WIDTH  # goes on under the text of a labelled line

_EXPECTED = {
    "no-harm": "a result or an error",
    "like-any-length": "the outputs, ranks and dtypes of the working call",
    "gradient": "a gradient of the right shape for each tensor that has one in the working call",
    "stays-finite": "finite values, or pass allow_nan=True",
}
_BECAUSE = {
    "no-harm": "no call may crash, hang, or give unwritten memory or a negative length",
    "like-any-length": "they are the same at every other length that was tried",
    "gradient": "an empty batch still goes through the backward pass, and adds zero to each gradient",
    "rows": "it works row by row: with nothing empty, f(a ++ b) = f(a) ++ f(b) along this dimension",
    "sum": "it adds up rows: with nothing empty, f(a ++ b) = f(a) + f(b) - c along this dimension, so no rows give c",
    "stays-finite": "the inputs are finite, and so is the working call",
    "own-reference": "that is what the reference does",
}


def failure_text(name: str, title: str, faults: Sequence[Result], calls: int) -> str:
    lines = [f"{name} fails {len(faults)} of {plural(calls, 'call')} with a length of 0, on {title}"]
    for fault in faults[:_MOST_FAULTS]:
        lines += ["", f"{fault['verdict']} in {fault['phase']}, with {_emptied(fault)}", *_details(fault)]
    if len(faults) > _MOST_FAULTS:
        lines += ["", f"and {len(faults) - _MOST_FAULTS} more"]
    return "\n".join(lines)


def labelled(label: str, text: str) -> str:
    return f"  {label + ':':<{_LABEL_WIDTH}}{text}"


def place_text(where: Mapping[str, Any]) -> str:
    place = f"{where['file']}:{where['line']}, in {where['function']}"
    return place + _NEXT_LINE + str(where["code"]) if where["code"] else place


def _emptied(fault: Result) -> str:
    emptied = fault["emptied"]
    places = [f"axis {axis} of {name}" for name, axis in emptied["axes"]] + list(emptied["integers"])
    mode = ", after eval()" if emptied["evaluating"] else ""
    return f"length {emptied['length']} emptied ({_few(places, ', ')}){mode}"


def _details(fault: Result) -> list[str]:
    seen, rule = fault["observed"], fault["rule"]
    arguments = [f"{name}={each['dtype']}{list(each['shape'])}" for name, each in fault["inputs"].items()]
    arguments += [f"{name}={value}" for name, value in fault["params"].items()]
    if fault["verdict"] == "uninitialised" and fault["subject"] in (names := fault["expected"].get("names", ())):
        rule = "sum" if fault["expected"]["outputs"][names.index(fault["subject"])]["values"] else "rows"
    has_values = rule not in _EXPECTED and (fault["phase"] != "backward" or rule != "own-reference")
    details = {
        "call": _few(arguments, ", ", 3 * _MOST_LISTED),
        "expected": _outcome(fault["expected"]) if has_values else _EXPECTED.get(rule, "the reference's gradients"),
        "because": _BECAUSE.get(rule, RULES[rule].text),
        "got": shortened(fault["message"], 600),
        "also": _few(list(map(shortened, fault.get("further", ()))), "; "),
        "returned": _outcome(seen) if fault["verdict"] == "missing-error" else "",
        "at": place_text(seen["where"]) if "where" in seen else "",
        "it printed": _NEXT_LINE.join(map(shortened, seen.get("log", "").splitlines()[-_LOG_LINES:])),
    }
    return [labelled(label, text) for label, text in details.items() if text]


def _outcome(outcome: Mapping[str, Any]) -> str:
    if outcome.get("raises"):
        return f"an error, such as {shortened(outcome['error'])}"
    pairs = zip(outcome.get("names", ()), outcome.get("outputs", ()), strict=True)
    return _few([f"{name}: {tensor_text(each)}" for name, each in pairs], "; ") or "no outputs"


def _few(texts: Sequence[str], separator: str, most: int = _MOST_LISTED) -> str:
    return separator.join([*texts[:most], *([f"and {len(texts) - most} more"] if len(texts) > most else [])])
