"""What a baseline holds a listed fault to besides its verdict: the phase, and the framework's own error.

Baselines store these masked errors, so a change to the masks must keep the stored ones matching.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from zerosize.escapes import without_escapes
from zerosize.results.causes import PROTOBUF_MARKER
from zerosize.results.result import Result
from zerosize.verdicts import PASS, UNSUPPORTED, Verdict

_LENGTH = 200
_REFUSALS = (Verdict.UNEXPECTED_ERROR, Verdict.DIVERGENT)
_EXCEPTION = re.compile(r"[\w.]+:")  # a worker puts the exception's class first
_DTYPES = (
    r"(?i:b?float|u?int|complex)\d+(?:_t)?|(?:Complex)?(?:Float|Double|Half)|Long|Int|Short|Char|Byte|Bool"
    r"|float|double|half|int|bool|(?:bf|[fsuic])(?:8|16|32|64|128)"
)
_MASKS = [
    (PROTOBUF_MARKER, "<proto>"),
    (re.compile(r"(?<![\w<>])(?:/[\w.@+-]+){2,}"), "<path>"),
    (re.compile(rf"(?<![A-Za-z])(?:{_DTYPES})(?![A-Za-z\d])"), "<dtype>"),
    (re.compile(r"<dtype>(?:, <dtype>)+"), "<dtype>"),
    (re.compile(r"\b0x[0-9a-f]{4,}\b|(?<![A-Za-z\d])-?\d+(?:[.x]\d+)*(?:e[-+]?\d+)?"), "#"),
    (re.compile(r"([\[({])[#,\s]*([\])}])"), r"\1#\2"),  # a shape of any rank
    (re.compile(r"#(?:[,\s]+#)+"), "#"),
    (re.compile(r"\s+"), " "),
]


class Pin(NamedTuple):
    phase: str = ""
    error: str = ""


@lru_cache(maxsize=4096)
def masked(error: str) -> str:
    """The first line, without what differs between variants or machines: numbers, dtypes and paths."""
    line = without_escapes(error).strip().partition("\n")[0][: 4 * _LENGTH]
    for pattern, replacement in _MASKS:
        line = pattern.sub(replacement, line)
    return line[:_LENGTH].strip()


def pin_of(result: Result) -> Pin:
    """A crash pins no signal, since damaged memory ends a process now in one way and now in another."""
    if result["verdict"] in (PASS, UNSUPPORTED):
        return Pin()
    error = result.get("observed", {}).get("error", "") if result["verdict"] in _REFUSALS else ""
    return Pin(str(result["phase"] or ""), masked(error) if _EXCEPTION.match(error) else "")


def allows(phases: Sequence[str], errors: Sequence[str], pin: Pin) -> bool:
    if phases and pin.phase and pin.phase not in phases:
        return False
    return not errors or not pin.error or any(_is_same_error(listed, pin.error) for listed in errors)


def _is_same_error(listed: str, error: str) -> bool:
    """People may paste an error as it was printed, or end its start with `*`."""
    if listed.endswith("*") and error.startswith(masked(listed[:-1])):
        return True
    return error in (listed, masked(listed))
