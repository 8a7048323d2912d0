"""Gives the results of zerosize 0.1 the keys `why`, `subject`, `said`, `anyway` and `severity`, from their messages.

These patterns are that version's wording, which can no longer change.
"""

import re

from zerosize.results.result import Result
from zerosize.verdicts import Verdict, Why, severity

_OF_TENSORS = (
    (Why.ABSENT, r"(?P<subject>.*) is missing"),
    (Why.UNWRITTEN, r"(?P<subject>.*) holds unwritten memory.*"),
    (Why.UNWRITTEN, r"the call must raise, but it returns unwritten memory"),
    (Why.NEGATIVE_LENGTH, r"the call must raise, but it gives a negative length"),
    (Why.ACCEPTED, r"the call must raise.*"),
    (Why.INPUT_CHANGED, r"the op changed its input (?P<subject>.*)"),
    (Why.OUTPUT_COUNT, r"there are \d+ outputs.*"),
    (Why.SHAPE, r"(?P<subject>.*?) (?:has|is made with) shape .*"),
    (Why.EXPORTED_SHAPE, r"(?P<subject>.*?) exports as .*"),
    (Why.DTYPE, r"(?P<subject>.*?) is (?:b?float|u?int|complex|bool)\d*, not .*"),
    (Why.VALUES, r"(?P<subject>.*?) (?:is|gives) .*, not .*"),
)
_BY_VERDICT = {
    Verdict.CRASH: ((Why.DIED, r"(?P<said>.*?)(?:; unconfirmed: .*)?"),),
    Verdict.TIMEOUT: ((Why.HUNG, r".*"),),
    Verdict.UNEXPECTED_ERROR: ((Why.RAISED, r"(?P<said>.*)"),),
    Verdict.DIVERGENT: ((Why.ALTERNATIVE, r"follows (?P<subject>\S+): .*"),),
    Verdict.BAD_CONTROL: (
        (Why.MISTAKE_UNCHECKED, r"the same mistake with nothing empty is not refused either: (?P<subject>.*)"),
        (Why.NEVER_WORKS, r"the binding works for no call with nothing empty: (?P<said>.*)"),
        (Why.NO_CONTROL, r"the op has no valid call.*"),
    ),
    Verdict.UNSUPPORTED: (
        (Why.UNBOUND, r"the adapter has no binding for this op"),
        (Why.INAPPLICABLE, r"the framework's call needs: (?P<said>.*)"),
        (Why.NEEDS_VALUES, r"without values this mistake cannot be seen"),
        (Why.CONTRADICTION, r"not judged: .*"),
        (Why.CONTROL_REFUSED, r"with nothing empty too: (?P<subject>the gradient of \S+) is missing"),
        (Why.CONTROL_REFUSED, r"with nothing empty too: (?:the framework's call needs: )?(?P<said>.*)"),
        (Why.DECLINED, r"(?P<said>.*)"),
    ),
}


def add_why(result: Result) -> None:
    result["why"], subject, said = _read(result["verdict"], str(result.get("message", "")))
    if level := severity(result["verdict"], result["why"]):
        result["severity"] = level
    if subject:
        result["subject"] = subject
    if said:
        result["said"] = said
    its_verdict = subject.partition(" ")[0]
    if result["why"] in (Why.CONTROL_WRONG, Why.MISTAKE_UNCHECKED) and its_verdict in tuple(Verdict):
        result["anyway"] = Verdict(its_verdict)


def _read(verdict: Verdict, message: str) -> tuple[Why, str, str]:
    its = re.fullmatch(r"with nothing empty, ([a-z-]+): (.*)", message, re.DOTALL)
    if verdict is Verdict.BAD_CONTROL and its and its[1] in tuple(Verdict):
        _, subject, said = _read(Verdict(its[1]), its[2])
        return Why.CONTROL_WRONG, f"{its[1]} {subject}".strip(), said
    for why, pattern in _BY_VERDICT.get(verdict, _OF_TENSORS):
        if match := re.fullmatch(pattern, message, re.DOTALL):
            return why, match.groupdict().get("subject", ""), match.groupdict().get("said", "")
    return Why.CONTRADICTION, "", message
