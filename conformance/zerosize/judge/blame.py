"""Before a zero is blamed, or a raised error is praised, the same call is made with nothing empty."""

from functools import lru_cache
from typing import NamedTuple

from zerosize.cases import controls
from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.driver.worker import Worker
from zerosize.judge.assessment import Assessment, assess
from zerosize.verdicts import BAD_CONTROL, DIVERGENT, PASS, UNSUPPORTED

_DEATHS = ("crash", "timeout")
_REFUSALS = ("unexpected-error", "missing-grad", UNSUPPORTED)

_control_of = lru_cache(maxsize=256)(controls.control)
_same_mistake = lru_cache(maxsize=256)(controls.same_mistake)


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

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self._op = ""
        self._controls: dict[tuple[object, ...], Control] = {}

    def judge(self, variant: Variant, seen: Observation) -> Judgement:
        found = assess(variant, seen)
        must_raise = variant.outcome.outputs is None
        if found.verdict == UNSUPPORTED or (found.verdict == PASS and not must_raise) or seen.ran_before:
            return Judgement(found)
        accepted = must_raise and found.verdict in ("missing-error", DIVERGENT)
        if accepted and variant.outcome.rule.needs_values and not self.worker.info["values"]:
            return Judgement(Assessment(UNSUPPORTED, None, "without values this mistake cannot be seen"))
        _, in_place = self.worker.info["ops"][variant.call.op.name][variant.spelling]
        outcome = _control_of(variant.outcome, variant.dtype, in_place and bool(variant.spelling))
        if outcome is None:
            return Judgement(Assessment(BAD_CONTROL, found.phase, f"the op has no valid call in {variant.dtype}"))
        control = self.run(variant, outcome, backward=found.phase == "backward")
        if found.verdict in ("wrong-dtype", "wrong-value") and control.works:
            found = assess(variant, seen, control.seen)
            if found.phase == "backward" and control.seen.gradients is None:
                control = self.run(variant, outcome, backward=True)
                found = assess(variant, seen, control.seen)
            if found.verdict == PASS:
                return Judgement(found, control)
        if not control.works:
            return Judgement(self._without_working_control(found, control), control)
        if must_raise and found.verdict in ("missing-error", "uninitialised", *_DEATHS):
            return self._of_unchecked_mistake(variant, found, control)
        if must_raise and found.verdict == DIVERGENT and variant.outcome.rule.needs_values:
            # Leaving values unchecked is a policy only if it holds with nothing empty too.
            outcome = _same_mistake(variant.outcome, variant.dtype)
            if outcome and self.run(variant, outcome, backward=False).assessment.verdict == PASS:
                message = "the call must raise, as it does with nothing empty, but it is accepted"
                return Judgement(Assessment("missing-error", found.phase, message), control)
        return Judgement(found, control)

    def run(self, like: Variant, outcome: Outcome, backward: bool) -> Control:
        """Run `outcome`'s call in the dtype, `wrt` and spelling of `like`."""
        call = outcome.call
        if call.op.name != self._op:
            self._op, self._controls = call.op.name, {}
        wrt = tuple(name for name in outcome.differentiable if name in like.wrt)
        if like.wrt and not wrt:  # the control's list of tensors is another length
            wrt = outcome.differentiable
        key = (call.id, call.out_of_range, like.dtype, wrt, like.spelling, backward)
        if key not in self._controls:
            variant = Variant(f"{call.op.name}/control", outcome, like.dtype, wrt, like.spelling)
            (seen,) = self.worker.observe([variant], backward)
            if seen.ran_before:  # an earlier call's doing
                (seen,) = self.worker.observe([variant], backward)
            self._controls[key] = Control(variant, seen, assess(variant, seen, seen))
        return self._controls[key]

    def _without_working_control(self, found: Assessment, control: Control) -> Assessment:
        said = control.assessment.message
        if control.assessment.verdict == DIVERGENT:  # by refusing, and its own words say more
            said = control.seen.error or said
        if not control.refuses:
            return Assessment(
                BAD_CONTROL, control.assessment.phase, f"with nothing empty, {control.assessment.verdict}: {said}"
            )
        if found.verdict in _DEATHS:
            return found
        if control.assessment.verdict == UNSUPPORTED or self._ever_works(control.variant):
            return Assessment(UNSUPPORTED, control.assessment.phase, f"with nothing empty too: {said}")
        return Assessment(
            BAD_CONTROL, control.assessment.phase, f"the binding works for no call with nothing empty: {said}"
        )

    def _ever_works(self, control: Variant) -> bool:
        """A binding that raises in every dtype, on the op's example too, is a mistake and not a gap."""
        op = control.call.op
        for call in (control.call, controls.example(op)):
            for dtype in op.dtypes:
                outcome = call.outcome(dtype)
                if outcome and outcome.outputs is not None:
                    like = control._replace(dtype=dtype, wrt=())
                    tried = self.run(like, outcome, backward=False)
                    off_path = tried.seen.unsupported is not None and not tried.seen.inapplicable  # yet it ran
                    if off_path or not tried.refuses:
                        return True
        return False

    def _of_unchecked_mistake(self, variant: Variant, found: Assessment, control: Control) -> Judgement:
        if outcome := _same_mistake(variant.outcome, variant.dtype):
            twin = self.run(variant, outcome, backward=False)
            unchecked = twin.assessment.verdict not in (PASS, DIVERGENT, UNSUPPORTED)
            # If only the empty call dies, the zero is to blame for that, whatever stray memory the other reads.
            if unchecked and (found.verdict not in _DEATHS or twin.seen.death):
                message = f"the same mistake with nothing empty is not refused either: {twin.assessment.verdict}"
                return Judgement(Assessment(BAD_CONTROL, found.phase, message), twin)
        return Judgement(found, control)
