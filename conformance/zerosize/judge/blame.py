"""Before a zero is blamed, or a raised error is praised, the same call is made with nothing empty."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol

from zerosize.cases import controls
from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.judge.assessment import Assessment, assess
from zerosize.protocol.messages import Description, Stage
from zerosize.verdicts import BAD_CONTROL, DEATHS, DIVERGENT, PASS, UNSUPPORTED, Verdict, Why

_REFUSALS = (Verdict.UNEXPECTED_ERROR, Verdict.MISSING_GRAD, UNSUPPORTED)

_control_of = lru_cache(maxsize=256)(controls.control)
_same_mistake = lru_cache(maxsize=256)(controls.same_mistake)


class Observer(Protocol):
    """All that a judge needs of a worker."""

    @property
    def info(self) -> Description: ...

    def observe(self, variants: Sequence[Variant], with_step: bool = True) -> list[Observation]: ...


class Control(NamedTuple):
    variant: Variant
    seen: Observation
    assessment: Assessment

    @property
    def refuses(self) -> bool:
        verdict = self.assessment.verdict
        return verdict in _REFUSALS or (verdict == DIVERGENT and self.seen.error is not None)

    @property
    def works(self) -> bool:
        return self.assessment.verdict in (PASS, DIVERGENT) and not self.refuses


class Judgement(NamedTuple):
    assessment: Assessment
    control: Control | None = None


class Judge:
    """Gives the verdicts of one backend. Controls run on demand, and are kept while the op stays the same."""

    def __init__(self, worker: Observer) -> None:
        self.worker = worker
        self._op = ""
        self._controls: dict[tuple[object, ...], Control] = {}

    def judge(self, variant: Variant, seen: Observation) -> Judgement:
        found = assess(variant, seen)
        must_raise = variant.outcome.outputs is None
        if found.verdict == UNSUPPORTED or (found.verdict == PASS and not must_raise) or seen.ran_before:
            return Judgement(found)
        accepted = must_raise and found.verdict in (Verdict.MISSING_ERROR, DIVERGENT)
        if accepted and variant.outcome.rule.needs_values and not self.worker.info.values:
            return Judgement(Assessment(UNSUPPORTED, Why.NEEDS_VALUES, "without values this mistake cannot be seen"))
        in_place = bool(variant.spelling) and self.worker.info.ops[variant.call.op.name][variant.spelling].in_place
        outcome = _control_of(variant.outcome, variant.dtype, in_place)
        if outcome is None:
            message = f"the op has no valid call in {variant.dtype}"
            return Judgement(Assessment(BAD_CONTROL, Why.NO_CONTROL, message, found.stage))
        control = self.run(variant, outcome, with_step=found.stage is Stage.STEP)
        if found.verdict in (Verdict.WRONG_DTYPE, Verdict.WRONG_VALUE) and control.works:
            found = assess(variant, seen, control.seen)
            if found.stage is Stage.STEP and control.seen.step_outputs is None:
                control = self.run(variant, outcome, with_step=True)
                found = assess(variant, seen, control.seen)
            if found.verdict == PASS:
                return Judgement(found, control)
        if not control.works:
            return Judgement(self._without_working_control(found, control), control)
        if must_raise and found.verdict in (Verdict.MISSING_ERROR, Verdict.UNINITIALISED, *DEATHS):
            return self._of_unchecked_mistake(variant, found, control)
        if must_raise and found.verdict == DIVERGENT and variant.outcome.rule.needs_values:
            # Leaving values unchecked is a policy only if it holds with nothing empty too.
            outcome = _same_mistake(variant.outcome, variant.dtype)
            if outcome and self.run(variant, outcome, with_step=False).assessment.verdict == PASS:
                message = "the call must raise, as it does with nothing empty, but it is accepted"
                return Judgement(Assessment(Verdict.MISSING_ERROR, Why.ACCEPTED, message, found.stage), control)
        return Judgement(found, control)

    def run(self, like: Variant, outcome: Outcome, with_step: bool) -> Control:
        """Run `outcome`'s call in the dtype, `wrt`, spelling and check of `like`."""
        call = outcome.call
        if call.op.name != self._op:
            self._op, self._controls = call.op.name, {}
        wrt = tuple(name for name in outcome.differentiable if name in like.wrt)
        if like.wrt and not wrt:  # the control's list of tensors is another length
            wrt = outcome.differentiable
        key = (call.id, call.out_of_range, like.dtype, wrt, like.spelling, like.check, with_step)
        if key not in self._controls:
            variant = Variant(f"{call.op.name}/control", outcome, like.dtype, wrt, like.spelling, check=like.check)
            (seen,) = self.worker.observe([variant], with_step)
            if seen.ran_before:  # an earlier call's doing
                (seen,) = self.worker.observe([variant], with_step)
            self._controls[key] = Control(variant, seen, assess(variant, seen, seen))
        return self._controls[key]

    def _without_working_control(self, found: Assessment, control: Control) -> Assessment:
        its = control.assessment
        if its.verdict == DIVERGENT and control.seen.error:  # by refusing, and its own words say more
            its = its._replace(message=control.seen.error, subject="", said=control.seen.error)
        if not control.refuses:
            message = f"with nothing empty, {its.verdict}: {its.message}"
            subject = f"{its.verdict} {its.subject}".strip()
            return Assessment(BAD_CONTROL, Why.CONTROL_WRONG, message, its.stage, subject, its.said)
        if found.verdict in DEATHS:
            return found
        if its.verdict == UNSUPPORTED or self._ever_works(control.variant):
            message = f"with nothing empty too: {its.message}"
            return Assessment(UNSUPPORTED, Why.CONTROL_REFUSED, message, its.stage, its.subject, its.said)
        message = f"the binding works for no call with nothing empty: {its.message}"
        return Assessment(BAD_CONTROL, Why.NEVER_WORKS, message, its.stage, its.subject, its.said)

    def _ever_works(self, control: Variant) -> bool:
        """A binding that raises in every dtype, on the op's example too, is a mistake and not a gap."""
        op = control.call.op
        for call in (control.call, controls.example(op)):
            for dtype in op.dtypes:
                outcome = call.outcome(dtype)
                if outcome and outcome.outputs is not None:
                    tried = self.run(control._replace(dtype=dtype, wrt=(), check=""), outcome, with_step=False)
                    if tried.assessment.why is Why.DECLINED or not tried.refuses:  # a hook declines a call that ran
                        return True
        return False

    def _of_unchecked_mistake(self, variant: Variant, found: Assessment, control: Control) -> Judgement:
        if outcome := _same_mistake(variant.outcome, variant.dtype):
            twin = self.run(variant, outcome, with_step=False)
            verdict = twin.assessment.verdict
            # If only the empty call dies, the zero is to blame for that, whatever stray memory the other reads.
            if verdict not in (PASS, DIVERGENT, UNSUPPORTED) and (found.verdict not in DEATHS or verdict in DEATHS):
                message = f"the same mistake with nothing empty is not refused either: {verdict}"
                return Judgement(Assessment(BAD_CONTROL, Why.MISTAKE_UNCHECKED, message, found.stage, verdict), twin)
        return Judgement(found, control)
