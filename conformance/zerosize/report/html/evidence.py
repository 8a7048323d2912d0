"""What the page shows of one result."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from zerosize.report.commands import variant_command
from zerosize.report.issue import issue_text
from zerosize.report.wording import call_text, check_tensors, shortened, tensor_text
from zerosize.results.causes import gist
from zerosize.results.reading import Results, ResultsFile
from zerosize.results.result import Result
from zerosize.verdicts import PASS

_SHOWN_AS_IS = ("id", "message", "further", "control", "alternative", "script", "pinned", "ran_before")


class Origin:
    """One backend in one file, as a reader on another machine would run it: without the path of its interpreter."""

    def __init__(self, results: Results, column: str, file: ResultsFile) -> None:
        info = results.columns[column]
        self._had_interpreter = "@" in info["label"] and info["label"] != info.get("name")
        self._label = info.get("name", info["label"].partition("@")[0]) if self._had_interpreter else info["label"]
        own = file.header["backends"].get(info["label"], info)
        self._header = file.header | {"backends": results.columns | {self._label: own}}

    @cached_property
    def commands(self) -> dict[str, Any]:
        """Each is the words before and after an id, which the page puts in."""
        around = {
            verb: variant_command(verb, "ID", self._label, self._header).split(" ID ", 1) for verb in ("run", "repro")
        }
        return around | {"apart": self._had_interpreter and self._label}

    def bug_report(self, result: Result, others: Sequence[Result]) -> str:
        return issue_text(result | {"backend": self._label}, self._header, others)


def evidence(result: Result) -> dict[str, Any]:
    observed = result.get("observed", {})
    where = observed.get("where", {})
    return {key: value for key, value in result.items() if key in _SHOWN_AS_IS} | {
        "summary": shortened(_summary(result), 200),
        "call": call_text(result),
        "comparison": _comparison(result),
        "where": where.get("code") and f"{where['file']}:{where['line']} in {where['function']}: {where['code']}",
        "log": observed.get("log"),
    }


def _summary(result: Result) -> str:
    if result["verdict"] == PASS:
        return f"it passes, but the baseline lists it as {result.get('listed')}"
    return gist(result["message"])


def _parts(outcome: Mapping[str, Any]) -> dict[str, str]:
    outputs = outcome.get("outputs", [])
    names = outcome.get("names") or (["output"] if len(outputs) == 1 else [f"output {n}" for n in range(len(outputs))])
    parts = dict(zip(names, map(tensor_text, outputs), strict=False))
    parts |= {name: tensor_text(each) for name, each in check_tensors(outcome).items()}
    if outcome.get("raises") or "error" in outcome:
        parts["error"] = outcome.get("error", "any error")
    return parts


def _comparison(result: Result) -> list[tuple[str, str | None, str | None]]:
    """Rows of a name, what was expected and what came."""
    wanted, seen = _parts(result.get("expected", {})), _parts(result.get("observed", {}))
    if "emptied" in result:  # a law predicts only some results, and the others are not thereby unwanted
        wanted = {name: "not predicted" for name in seen if name != "error"} | wanted
    return [(name, wanted.get(name), seen.get(name)) for name in wanted | seen]
