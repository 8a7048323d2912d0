"""A variant's line in the results. docs/results.md says what each key holds."""

from collections.abc import Sequence
from typing import Any, NotRequired, Required, TypedDict, final

from zerosize.verdicts import Phase, Severity, Verdict, Why


class InputRecord(TypedDict):
    shape: Sequence[int]
    dtype: str


class TensorRecord(InputRecord):
    values: str | None  # the first few, as text


class ControlRecord(TypedDict):
    id: str
    verdict: Verdict
    phase: Phase | None
    message: str


class Emptied(TypedDict):
    length: int  # in the working call
    axes: Sequence[tuple[str, int]]  # each a tensor's name and an axis
    integers: Sequence[str]
    evaluating: bool  # its modules were put in their mode for evaluation


@final
class CaseLine(TypedDict):
    """It follows the results of a case."""

    case: str
    op: str
    backend: str
    whole: bool
    origin: NotRequired[str]  # zerosize 0.1 wrote none
    cases: NotRequired[int]  # of the op, in a sweep, whose first line cannot know


@final
class Result(TypedDict, total=False):
    id: Required[str]
    op: Required[str]
    backend: Required[str]
    verdict: Required[Verdict]
    phase: Required[Phase | None]
    known: Required[bool]
    inputs: Required[dict[str, InputRecord]]
    params: Required[dict[str, Any]]
    message: Required[str]
    dtype: str
    wrt: Sequence[str]
    rule: str
    spelling: str
    layout: str
    check: str
    in_check: bool  # the verdict is about that check's own step, and not about the plain call before it
    not_finite: bool  # an input holds a NaN or an infinity
    tier: str  # if the variant was named by its id, and is beyond the run's tier
    emptied: Emptied  # if the call was made from a working call

    # From the baseline.
    listed: str
    reason: str
    link: str
    pinned: dict[str, list[str]]  # the entry's `phase` and `error`, if only they differ
    covered: bool
    gate: str
    tolerated: bool

    # Unless it is a pass.
    why: Why
    severity: Severity  # of a fault
    subject: str
    said: str
    anyway: Verdict
    call: str | None
    expected: dict[str, Any]  # `raises`, or `outputs` and the results of its check, as TensorRecords
    observed: dict[str, Any]  # the same tensors, `error` and `log`
    control: ControlRecord | None
    alternative: str
    unconfirmed: bool
    ran_before: list[str]
    script: str
    common_code: str  # the name of the adapter's entry that says where the fault lies
    further: list[str]  # what else is wrong with a call that was made from a working call
    within: str  # the kernel or inner layer in which a swept function failed


def must_raise(result: Result) -> bool:
    """Known only of a result that is not a pass."""
    return bool(result.get("expected", {}).get("raises"))


def fails_gate(result: Result) -> bool:
    return "gate" in result and not result.get("tolerated")
