"""Which results probably have one cause."""

import re
from functools import lru_cache
from typing import NamedTuple

from zerosize.results.result import Result
from zerosize.verdicts import Phase, Verdict, Why

_DTYPE = r"\b(?:(?:complex)?(?:b?float|double|half)|u?int|complex|long|short|char|byte|bool)(?:\d+(?:_t)?)?\b"
# Protobuf starts a message's text with one of several such markers, chosen anew in each process.
PROTOBUF_MARKER = re.compile(r"goo\.gle/\w+")
_VARYING = [
    (PROTOBUF_MARKER, ""),
    (re.compile(r" for '\{\{node .*", re.DOTALL), ""),  # the node that a graph's shape inference stopped at
    (re.compile(_DTYPE, re.IGNORECASE), "T"),
    (re.compile(r"\bT(?:, T\b)+"), "T"),
    (re.compile(r"\b0x[0-9a-f]+\b|[-+]?\b(?:\d[\d.]*(?:e[-+]?\d+)?j?|nan|inf)\b", re.IGNORECASE), "#"),
    (re.compile(r"(?<=[a-z]_)\d+\b"), ""),  # generated names such as tmp_12
    (re.compile(r"\b\d+(?:x\d+)+\b"), "#"),
    (re.compile(r"[\[({][#,.\s]*[\])}]|\ball #"), "#"),
    (re.compile(r"#(?:[,\sx]*#)+"), "#"),
    (re.compile(r"\s+"), " "),
]
_ASIDES = re.compile(
    r"\n\s*\[Hint: .*|\nException raised from .*|\s*\(at \S+:\d+\)"
    r"|\{\{function_node \S+\}\} |\s*(?:\[\[\{\{node |\[Op:|Stack trace for op definition|Python Code Location).*",
    re.DOTALL,
)
_SOURCE_FILE = re.compile(r"/([\w.]+):\d+\)")


class Cause(NamedTuple):
    """What results that probably have one cause share. None of it is zerosize's own wording."""

    op: str
    verdict: Verdict
    phase: Phase | None
    why: Why | None
    subject: str
    words: str  # the framework's, normalised


def gist(message: str) -> str:
    """The message without its hints, and without where in the code or the graph it was raised."""
    return _ASIDES.sub("", message[:2000])


@lru_cache(maxsize=4096)
def normalised(message: str) -> str:
    """The gist without its numbers, shapes and dtypes, and the source file that raised it."""
    text = gist(message)[:400]
    for pattern, replacement in _VARYING:
        text = pattern.sub(replacement, text)
    return " ".join([text[:160].strip(), *_SOURCE_FILE.findall(message)[-1:]])


def cause(result: Result) -> Cause:
    subject, said = normalised(result.get("subject", "")), normalised(result.get("said", ""))
    return Cause(result["op"], result["verdict"], result["phase"], result.get("why"), subject, said)
