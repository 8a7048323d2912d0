"""What can be said of a variant. Programs go by these values, and never by the wording of a message."""

from enum import StrEnum


class Verdict(StrEnum):
    """Worst first: crashes and silent wrong answers come before refusals."""

    CRASH = "crash"
    TIMEOUT = "timeout"
    UNINITIALISED = "uninitialised"
    WRONG_VALUE = "wrong-value"
    WRONG_SHAPE = "wrong-shape"
    WRONG_DTYPE = "wrong-dtype"
    MISSING_GRAD = "missing-grad"
    MISSING_ERROR = "missing-error"
    UNEXPECTED_ERROR = "unexpected-error"
    BAD_CONTROL = "bad-control"
    DIVERGENT = "divergent"
    UNSUPPORTED = "unsupported"
    PASS = "pass"


class Phase(StrEnum):
    CREATE = "create"
    FORWARD = "forward"
    BACKWARD = "backward"


class Why(StrEnum):
    """The reason for a verdict other than `pass`."""

    DIED = "died"
    HUNG = "hung"
    DEVICE_FAULT = "device-fault"
    RAISED = "raised"
    ACCEPTED = "accepted"  # a call that must raise
    ACCIDENT = "accident"  # a call that must raise does, but not on purpose
    UNCHECKED_REFUSAL = "unchecked-refusal"  # the same, for a valid call of a kind that may be refused
    UNREADABLE = "unreadable"  # a result cannot be exported
    NEGATIVE_LENGTH = "negative-length"
    UNWRITTEN = "unwritten"
    OUTPUT_COUNT = "output-count"
    SHAPE = "shape"
    EXPORTED_SHAPE = "exported-shape"
    DTYPE = "dtype"
    VALUES = "values"
    ABSENT = "absent"  # a gradient
    INPUT_CHANGED = "input-changed"
    ALTERNATIVE = "alternative"
    DELIBERATE = "deliberate"  # a refusal that the adapter declares
    UNDEFINED = "undefined"  # by the framework's own specification
    UNBOUND = "unbound"
    INAPPLICABLE = "inapplicable"  # the binding's `when` is false
    DECLINED = "declined"  # a hook raised Unsupported
    NEEDS_VALUES = "needs-values"
    PLAIN_FAILS = "plain-fails"  # the call that a further check builds on
    CONTROL_REFUSED = "control-refused"
    CONTROL_WRONG = "control-wrong"
    NEAREST_FAILS = "nearest-fails"
    NO_CONTROL = "no-control"
    NEVER_WORKS = "never-works"
    MISTAKE_UNCHECKED = "mistake-unchecked"  # with nothing empty too
    EXAMPLE_FAILS = "example-fails"  # in a sweep
    NO_WORKING_CALL = "no-working-call"
    CONTRADICTION = "contradiction"  # between a case's `expect` and the reference


class Severity(StrEnum):
    HIGH = "high"
    MEDIUM = "medium"
    LOW = "low"


PASS, UNSUPPORTED = Verdict.PASS, Verdict.UNSUPPORTED
DIVERGENT, BAD_CONTROL = Verdict.DIVERGENT, Verdict.BAD_CONTROL

WORST_FIRST = tuple(Verdict)
FAULTS = WORST_FIRST[: WORST_FIRST.index(BAD_CONTROL)]
DEATHS = (Verdict.CRASH, Verdict.TIMEOUT)
PHASES = tuple(Phase)


def severity(verdict: Verdict, why: Why | None) -> Severity | None:
    """High is a death or a silent wrong answer, medium a valid call that fails, low a harmless lapse in checking."""
    if verdict not in FAULTS:
        return None
    if verdict is Verdict.MISSING_ERROR or why in (Why.ACCIDENT, Why.UNCHECKED_REFUSAL):
        return Severity.LOW
    return Severity.MEDIUM if verdict in (Verdict.UNEXPECTED_ERROR, Verdict.MISSING_GRAD) else Severity.HIGH
