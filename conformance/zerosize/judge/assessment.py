"""What is wrong with one observation, before any control has a say."""

import re
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.calls import ReferenceFailure
from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.expectation import Expected, as_outputs, expected_outputs
from zerosize.driver.observation import Observation, Seen
from zerosize.judge import values
from zerosize.judge.conventions import UNDECLARED, Conventions
from zerosize.judge.flaws import Flaw, output_flaw, tensor_flaw
from zerosize.protocol.messages import Stage
from zerosize.reference.book import core
from zerosize.reference.rulebook import Alternative, Rule
from zerosize.verdicts import BAD_CONTROL, DIVERGENT, FAULTS, PASS, UNSUPPORTED, Phase, Verdict, Why


class Assessment(NamedTuple):
    verdict: Verdict
    why: Why | None = None
    message: str = ""  # for people only
    stage: Stage | None = None
    subject: str = ""  # the tensor or the alternative that it is about
    said: str = ""  # the framework's own words, or the adapter's
    rule: Rule | None = None  # where it is not that of the call or of the stage
    alternative: Alternative | None = None
    held_to: Variant | None = None  # the variant with the one outcome that was asked of it, of several that are allowed
    anyway: Verdict | None = None  # what goes wrong with nothing empty, if that is why the zero is not blamed

    def excusing_the_zero(self, why: Why, message: str) -> "Assessment":
        """What to say of an empty call, when this goes wrong with nothing empty too."""
        subject = f"{self.verdict} {self.subject}".strip()
        return Assessment(BAD_CONTROL, why, message, self.stage, subject, self.said, anyway=self.verdict)

    def phase(self, variant: Variant) -> Phase | None:
        if self.stage is Stage.STEP and (check := check_of(variant)):
            return check.phase
        return None if self.stage is None else Phase.CREATE if self.stage is Stage.CREATE else Phase.FORWARD

    def basis(self, variant: Variant) -> Rule:
        """The rule that the verdict rests on."""
        if self.rule or self.stage is None or self.verdict not in FAULTS:
            return self.rule or variant.rule
        if self.stage is Stage.STEP and (check := check_of(variant)):
            return check.rule
        return core.CREATION if self.stage is Stage.CREATE else variant.rule


PASSED = Assessment(PASS)

# No framework means to refuse a call with these: an error of Python's own, a failed allocation, a broken invariant.
ACCIDENT = re.compile(
    r"^(?:ZeroDivision|UnboundLocal|Name|Attribute|Recursion|Memory)Error\b|^StopIteration\b"
    r"|std::bad_alloc|bad_array_new_length|INTERNAL ASSERT FAILED|invalid configuration argument"
)


def assess(
    variant: Variant, seen: Observation, control: Observation | None = None, conventions: Conventions = UNDECLARED
) -> Assessment:
    """The forward pass first, then the check's step. A dtype that the backend gave on `control` is accepted too."""
    outcome = variant.outcome
    if seen.device_fault and not _is_asserted_refusal(variant, seen):
        message = f"the call broke the device: {seen.device_fault}"
        return Assessment(Verdict.CRASH, Why.DEVICE_FAULT, message, seen.stage, said=seen.device_fault)
    if seen.death is Verdict.TIMEOUT:
        return Assessment(seen.death, Why.HUNG, seen.error or "", seen.stage)
    if seen.death:
        return Assessment(seen.death, Why.DIED, seen.error or "", seen.stage, said=seen.error or "")
    if seen.unsupported is not None:
        why = Why.INAPPLICABLE if seen.inapplicable else Why.DECLINED
        return Assessment(UNSUPPORTED, why, seen.unsupported, said=seen.unsupported)
    if seen.misshapen:
        name, shape = seen.misshapen
        message = f"{name} is made with shape {shape}, not {list(outcome.arrays[name].shape)}"
        return Assessment(Verdict.WRONG_SHAPE, Why.SHAPE, message, Stage.CREATE, name)
    if seen.outputs is None:
        return _of_error(variant, seen, conventions)
    if outcome.outputs is None:
        return _divergence(variant, seen, conventions) or _of_acceptance(seen.outputs, seen.unreadable)
    usual = control.outputs if control else None
    if flaw := output_flaw(variant, expected_outputs(outcome, variant.dtype), seen.outputs, usual):
        other = _divergence(variant, seen, conventions) or _wrong_in_its_own_terms(variant, seen, flaw, conventions)
        return other or _of_flaw(flaw, Stage.FORWARD)
    if seen.changed and seen.changed[1] == Stage.FORWARD:
        return _of_change(*seen.changed)
    if seen.error is not None:
        return _of_error(variant, seen, conventions)
    if seen.step_outputs is not None and (check := check_of(variant)):
        usual_steps = control.step_outputs if control else None
        if flaw := tensor_flaw(variant, check.expected(variant), seen.step_outputs, usual_steps):
            for alternative, expected in check.alternatives(variant):
                is_followed = conventions.follows(variant.call.op.name, alternative)
                if is_followed and not tensor_flaw(variant, expected, seen.step_outputs, usual_steps):
                    return _divergent(alternative)._replace(stage=Stage.STEP)
            return _of_flaw(flaw, Stage.STEP)
    if seen.unreadable:
        stage = Stage.STEP if all(each.carrier for each in seen.outputs) else Stage.FORWARD
        message = f"the result cannot be read: {seen.unreadable}"
        return Assessment(Verdict.UNEXPECTED_ERROR, Why.UNREADABLE, message, stage, said=seen.unreadable)
    return _of_change(*seen.changed) if seen.changed else PASSED


def expected_at(variant: Variant, stage: Stage | None) -> list[Expected]:
    check = check_of(variant) if stage is Stage.STEP else None
    return check.expected(variant) if check else expected_outputs(variant.outcome, variant.dtype)


def can_expect(variant: Variant, stage: Stage | None) -> bool:
    """Values that the judge chose may lie where the op has no gradient, as `clip` has none between equal bounds."""
    try:
        expected_at(variant, stage)
    except ReferenceFailure:
        return False
    return True


def _is_asserted_refusal(variant: Variant, seen: Observation) -> bool:
    """A GPU can check an index only inside a kernel, where an assertion is its one way to refuse."""
    return seen.device_asserted and variant.outcome.outputs is None and variant.outcome.rule.needs_values


def _of_flaw(flaw: Flaw, stage: Stage) -> Assessment:
    return Assessment(flaw.verdict, flaw.why, flaw.message, stage, flaw.subject)


def _of_change(name: str, stage: int) -> Assessment:
    message = f"the op changed its input {name}"
    return Assessment(Verdict.WRONG_VALUE, Why.INPUT_CHANGED, message, Stage(stage), name, rule=core.INPUTS_UNCHANGED)


def _of_error(variant: Variant, seen: Observation, conventions: Conventions) -> Assessment:
    op, error = variant.call.op.name, seen.error or ""
    refusals = []  # the alternatives by which this valid call may be refused
    if seen.stage is Stage.FORWARD:
        if variant.outcome.outputs is not None:
            refusals = [alternative for alternative, outputs in variant.outcome.alternatives if outputs is None]
        if followed := next((each for each in refusals if conventions.follows(op, each, error)), None):
            return _divergent(followed)
        if variant.outcome.outputs is None:
            if not ACCIDENT.search(error):
                return PASSED
            message = f"the call must raise, and does so only by accident: {error}"
            return Assessment(Verdict.UNEXPECTED_ERROR, Why.ACCIDENT, message, seen.stage, said=error)
    if refusal := conventions.refusal(op, error):
        message = f"refused on purpose: {refusal.reason} ({refusal.source})"
        return Assessment(DIVERGENT, Why.DELIBERATE, message, seen.stage, said=refusal.reason)
    if meant := next((each for each in refusals if conventions.follows(op, each)), None):
        message = f"the framework refuses such calls ({meant.id}), but this one only by accident: {error}"
        return Assessment(Verdict.UNEXPECTED_ERROR, Why.UNCHECKED_REFUSAL, message, seen.stage, said=error)
    if refusals and ACCIDENT.search(error):  # a check with a message would do, as it does elsewhere
        message = f"the call may be refused ({refusals[0].id}), but is so only by accident: {error}"
        return Assessment(Verdict.UNEXPECTED_ERROR, Why.UNCHECKED_REFUSAL, message, seen.stage, said=error)
    return Assessment(Verdict.UNEXPECTED_ERROR, Why.RAISED, error, seen.stage, said=error)


def _of_acceptance(outputs: list[Seen], unreadable: str | None) -> Assessment:
    least = 0 if unreadable else -1  # in a tensor that can be read, -1 stands for unknown
    if any(length < least for output in outputs for length in output.shape):
        verdict, why, but = Verdict.MISSING_ERROR, Why.NEGATIVE_LENGTH, "it gives a negative length"
    elif unreadable:
        verdict, why, but = Verdict.MISSING_ERROR, Why.UNREADABLE, "it gives a tensor that cannot be read"
    elif any(output.data and values.unwritten(output).any() for output in outputs):
        verdict, why, but = Verdict.UNINITIALISED, Why.UNWRITTEN, "it returns unwritten memory"
    else:
        verdict, why, but = Verdict.MISSING_ERROR, Why.ACCEPTED, "it is accepted"
    return Assessment(verdict, why, f"the call must raise, but {but}", Stage.FORWARD)


def _divergent(alternative: Alternative) -> Assessment:
    message = f"follows {alternative.id}: {alternative.text}"
    return Assessment(
        DIVERGENT, Why.ALTERNATIVE, message, Stage.FORWARD, alternative.id, "", alternative.rule, alternative
    )


def _divergence(variant: Variant, observation: Observation, conventions: Conventions) -> Assessment | None:
    outputs = observation.outputs or []
    for alternative, arrays in () if observation.unreadable else variant.outcome.alternatives:
        if arrays is None or len(arrays) != len(outputs) or not conventions.follows(variant.call.op.name, alternative):
            continue
        arrays = [_saturated(array, seen.dtype) for array, seen in zip(arrays, outputs, strict=True)]
        # The width of a dtype is the framework's own affair here, but its class is part of the outcome.
        expected = [
            each._replace(dtype=seen.dtype) if _same_class(seen.dtype, each.dtype) else each
            for each, seen in zip(as_outputs(variant.outcome, arrays, variant.dtype), outputs, strict=True)
        ]
        if not output_flaw(variant, expected, outputs, None):
            return _divergent(alternative)
    return None


def _wrong_in_its_own_terms(
    variant: Variant, seen: Observation, flaw: Flaw, conventions: Conventions
) -> Assessment | None:
    """A result that has the shapes of an alternative which the adapter declares is wrong in values, not in shape."""
    if flaw.why is not Why.SHAPE or not conventions.are_declared:
        return None
    shapes = [each.shape for each in seen.outputs or ()]
    for alternative, arrays in variant.outcome.alternatives:
        if (
            arrays
            and [each.shape for each in arrays] == shapes
            and conventions.follows(variant.call.op.name, alternative)
        ):
            held = variant._replace(outcome=variant.outcome.narrowed(variant.outcome.rule, arrays))
            wrong = output_flaw(held, expected_outputs(held.outcome, held.dtype), seen.outputs or [], None)
            if wrong and wrong.why is Why.VALUES:
                return _of_flaw(wrong, Stage.FORWARD)._replace(held_to=held)
    return None


def _same_class(seen: str, expected: str) -> bool:
    return dt.kind(seen).replace("u", "i") == dt.kind(expected).replace("u", "i")


def _saturated(array: Any, dtype: str) -> Any:
    """An infinite identity, as an integer dtype holds it."""
    if dtype not in ("int8", "int16", "int32", "int64") or array.dtype.kind != "f" or not np.isinf(array).all():
        return array
    return np.where(array > 0, np.iinfo(dtype).max, np.iinfo(dtype).min)
