"""Holds a compiled path to the outcome that its own eager mode gives, where the rules allow several."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.judge.assessment import PASSED, Assessment, assess
from zerosize.judge.conventions import Conventions
from zerosize.reference.book import core
from zerosize.verdicts import DIVERGENT, FAULTS, PASS, UNSUPPORTED, Why


class Made(NamedTuple):
    seen: Observation
    assessment: Assessment

    @property
    def choice(self) -> object:
        """Which of the allowed outcomes it is; None if it is none of them. All refusals count as one."""
        if self.assessment.verdict not in (PASS, DIVERGENT):
            return None
        return "raises" if self.seen.outputs is None else self.assessment.alternative or "usual"


Make = Callable[[Outcome, bool], Made]  # (the call, whether eagerly)


def against_eager(variant: Variant, on_path: Made, make: Make, not_empty: Iterable[Outcome]) -> Assessment:
    """`on_path` is an allowed outcome. If a call in `not_empty` parts the two modes alike, the zero is not to blame."""
    eager = make(variant.outcome, True)
    if eager.choice is None:
        message = f"eager mode gives no allowed outcome to agree with, but {eager.assessment.verdict}"
        return Assessment(UNSUPPORTED, Why.CONTROL_REFUSED, message, said=message)
    if eager.choice == on_path.choice:
        return PASSED
    if on_path.assessment.why is Why.DELIBERATE:  # a declared limit of the path, and no choice among a rule's outcomes
        return on_path.assessment
    held = variant._replace(outcome=_only(variant.outcome, eager))
    found = assess(held, on_path.seen, eager.seen, Conventions(()))
    if found.verdict not in FAULTS:  # the two alternatives coincide for this call
        return PASSED
    does = "raises" if eager.seen.outputs is None else "gives a result"
    message = f"eager mode {does}, and this path must agree: {found.message}"
    for outcome in not_empty:
        if (make(outcome, False).choice, make(outcome, True).choice) == (on_path.choice, eager.choice):
            message = f"they differ with no zero length too, in {outcome.call.id}: {message}"
            return found._replace(subject="").excusing_the_zero(Why.NEAREST_FAILS, message)
    return found._replace(message=message, rule=core.SAME_AS_EAGER, held_to=held)


def _only(outcome: Outcome, eager: Made) -> Outcome:
    """The outcome, as if the rules allowed nothing but what eager mode did."""
    outputs = None if eager.seen.outputs is None else outcome.outputs
    if eager.seen.outputs is not None and (chosen := eager.assessment.alternative):
        outputs = next(outputs for each, outputs in outcome.alternatives if each is chosen)
    return outcome.narrowed(core.SAME_AS_EAGER, outputs)
