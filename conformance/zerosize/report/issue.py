"""One result as a bug report in Markdown, for the framework's own tracker. It is made from results alone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from zerosize.escapes import without_escapes
from zerosize.report.commands import variant_command
from zerosize.report.wording import check_tensors, shortened, tensor_text
from zerosize.results.result import Result
from zerosize.verdicts import BAD_CONTROL, DIVERGENT, PASS, UNSUPPORTED, Phase, Verdict, Why

_SETTINGS = {
    "vmap-empty": "under vmap",
    "forward-mode": "in forward-mode differentiation",
    "second-order": "in a second backward pass",
    "expanded-cotangent": "in the backward pass of a sum",
    "out": "with `out=`",
    "out-resized": "with `out=`",
    "number": "with a Python number",
}
_SYMPTOMS = {
    Verdict.CRASH: "crashes",
    Verdict.TIMEOUT: "hangs",
    Verdict.UNINITIALISED: "returns uninitialised memory",
    Verdict.WRONG_VALUE: "gives wrong values",
    Verdict.WRONG_SHAPE: "gives the wrong shape",
    Verdict.WRONG_DTYPE: "gives the wrong dtype",
    Verdict.MISSING_GRAD: "loses its gradient",
    Verdict.MISSING_ERROR: "accepts an invalid call",
    Verdict.UNEXPECTED_ERROR: "raises",
    DIVERGENT: "differs from other frameworks",
    BAD_CONTROL: "fails",
    UNSUPPORTED: "is not supported",
    PASS: "works",
}
_OF_VALUES = (Why.VALUES, Why.UNWRITTEN, Why.ALTERNATIVE)
_MOST_ERROR_CHARACTERS = 1500


def issue_text(result: Result, header: Mapping[str, Any], others: Sequence[Result] = ()) -> str:
    """`header` is the first line of the results, and `others` are results of the same id on other backends."""
    sections = [
        f"# {issue_title(result)}",
        f"**Versions:** {_versions(header['backends'].get(result['backend'], {}), result['backend'])}",
        "## To reproduce",
        _reproduction(result, header),
        "## Expected",
        *_expected(result, header),
        "## Got",
        *_got(result),
        *(() if "emptied" in result else _elsewhere(result, header, others)),  # a swept function is one library's
        f"Found by zerosize {escaped(header.get('zerosize', ''))}, as {_code(result['id'])}.",
    ]
    return "\n\n".join(sections) + "\n"


def issue_title(result: Result) -> str:
    symptom = "raises by accident" if result.get("why") == Why.ACCIDENT else _SYMPTOMS[result["verdict"]]
    if result.get("in_check"):
        symptom += f" {_SETTINGS.get(result['check'], 'under ' + escaped(result['check']))}"
    elif result["phase"] == Phase.BACKWARD and result["verdict"] != Verdict.MISSING_GRAD:
        symptom += " in the backward pass"
    empty = [f"{name} of shape {list(each['shape'])}" for name, each in result["inputs"].items() if 0 in each["shape"]]
    where = f"on an empty {' and '.join(empty[:2])}" if empty else "when a length is 0"
    if result["verdict"] == BAD_CONTROL:
        where = "whether or not a length is 0"
    return f"{_code(_native_name(result))} {symptom} {escaped(where)}"


def _native_name(result: Result) -> str:
    """The function in the binding that is named like the op, or the only one that it calls, or else the op."""
    called = list(dict.fromkeys(re.findall(r"\b((?!x\.)\w+(?:\.\w+)+)\(", result.get("call") or "")))
    alike = [name for name in called if result["op"].rpartition(".")[2] in name]
    name: str = (alike or (called if len(called) == 1 else [result["op"]]))[0]
    return name.removeprefix("xp.")


def _versions(backend: Mapping[str, Any], label: str) -> str:
    parts = [f"{backend.get('name', label)} {backend.get('version', '')}".strip()]
    parts += [
        f"{name} {version}" for name, version in backend.get("versions", {}).items() if name != backend.get("name")
    ]
    return escaped(", ".join(parts) + (f"; on {backend['device']}" if "device" in backend else ""))


def _reproduction(result: Result, header: Mapping[str, Any]) -> str:
    if "script" in result:
        return _block(result["script"], "python")
    command = variant_command("repro", result["id"], result["backend"], header)
    return f"This prints a script:\n\n{_block(command, 'sh')}"


def _expected(result: Result, header: Mapping[str, Any]) -> Iterator[str]:
    expected = result.get("expected", {})
    if lines := "An error." if expected.get("raises") else _tensors(result, expected):
        yield lines
    if rule := header.get("rules", {}).get(result.get("rule", "")):
        yield f"> {escaped(rule['text'])}" + (f" ({escaped(rule['source'])})" if rule.get("source") else "")


def _got(result: Result) -> Iterator[str]:
    observed = result.get("observed", {})
    if "error" in observed:
        yield _block(without_escapes(observed["error"])[:_MOST_ERROR_CHARACTERS], "text")
    else:
        yield _tensors(result, observed) or "What was expected."
    if result["message"] not in ("", observed.get("error")):
        yield f"That is, {escaped(result['message'])}."
    if result.get("why") in _OF_VALUES and any(0 not in each["shape"] for each in result["inputs"].values()):
        yield "These values are for the inputs that zerosize drew. The script may have plainer ones."
    if (control := result.get("control")) and control["verdict"] == PASS and result["verdict"] != BAD_CONTROL:
        yield "With nothing empty, the call works."


def _tensors(result: Result, outcome: Mapping[str, Any]) -> str:
    """Those of the pass that went wrong, with values only if it is they that are wrong."""
    named: Mapping[str, Any] = check_tensors(outcome)
    if not named or not check_tensors(result.get("expected", {})):
        outputs = outcome.get("outputs", [])
        named = {"output" if len(outputs) == 1 else f"output {n}": each for n, each in enumerate(outputs)}
    if result.get("why") not in _OF_VALUES:
        named = {name: each and {**each, "values": None} for name, each in named.items()}
    return "\n".join(f"- {escaped(name)}: {_code(tensor_text(each))}" for name, each in named.items())


def _elsewhere(result: Result, header: Mapping[str, Any], others: Sequence[Result]) -> Iterator[str]:
    lines = []
    for other in others:
        if other["verdict"] not in (UNSUPPORTED, BAD_CONTROL):
            backend = header["backends"].get(other["backend"], {})
            name = f"{backend.get('name', other['backend'])} {backend.get('version', '')}".strip()
            lines.append(f"- {escaped(name)}: {_behaviour(other, bool(result.get('expected', {}).get('raises')))}")
    rule = header.get("rules", {}).get(result.get("rule", ""), {})
    for each in rule.get("alternatives", {}).values():
        if each.get("followers"):
            followers = ", ".join(each["followers"])
            lines.append(
                f"- Some calls under this rule differ on purpose in {escaped(followers)}: {escaped(each['text'])}"
            )
    yield "## Other frameworks"
    yield "\n".join(lines) or "None that was compared can make this call."


def _behaviour(other: Result, must_raise: bool) -> str:
    if other["verdict"] == PASS:
        return "raises, as expected" if must_raise else "gives what is expected"
    symptom = "differs on purpose" if other["verdict"] == DIVERGENT else _SYMPTOMS[other["verdict"]]
    return f"{symptom}: {_code(other['message'], 160)}"


def escaped(text: str) -> str:
    """On one line, with nothing in it taken for markup or a mention."""
    return re.sub(r"[\\`*<>&~|]|(?<!\w)_|_(?!\w)|\](?=\()|!(?=\[)", r"\\\g<0>", shortened(text, 600)).replace(
        "@", "@&#8203;"
    )


def _code(text: str, width: int = 600) -> str:
    text = shortened(text, width)
    fence = "`" * (_most_backticks(text) + 1)
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"


def _block(text: str, language: str) -> str:
    fence = "`" * max(3, _most_backticks(text) + 1)
    printable = "".join(c for c in text.rstrip() if c.isprintable() or c in "\n\t")
    return f"{fence}{language}\n{printable}\n{fence}"


def _most_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
