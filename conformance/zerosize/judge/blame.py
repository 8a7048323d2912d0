"""Before a zero is blamed, or a raised error is praised, the same call is made with nothing empty."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from zerosize.cases import controls
from zerosize.cases.calls import Outcome
from zerosize.cases.nearest import nearest_calls, neutral_call
from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.eager import EAGER
from zerosize.driver.observation import Observation
from zerosize.judge.assessment import PASSED, Assessment, assess, can_expect
from zerosize.judge.control_runs import Control, ControlRuns, Observer, Tried
from zerosize.judge.conventions import Conventions
from zerosize.judge.eager import Made, against_eager
from zerosize.judge.narrowing import as_in_float32
from zerosize.judge.nearest import fails_alike, gives_same_values, is_inferred_only, may_fail_alike
from zerosize.protocol.messages import Stage
from zerosize.stored_words import OF_THE_CONTROL
from zerosize.verdicts import BAD_CONTROL, DEATHS, DIVERGENT, FAULTS, PASS, UNSUPPORTED, Verdict, Why

_control_of = lru_cache(maxsize=4096)(controls.control)
_same_mistake = lru_cache(maxsize=4096)(controls.same_mistake)


class Judgement(NamedTuple):
    assessment: Assessment
    control: Control | None = None


_PLAIN_PASS = Judgement(PASSED)


class Judge:
    """Gives the verdicts of one backend. Controls run on demand."""

    def __init__(self, worker: Observer) -> None:
        self.worker = worker
        self._controls = ControlRuns(worker)

    @cached_property
    def _conventions(self) -> Conventions:
        return Conventions(self.worker.info.conventions)

    def _assess(self, variant: Variant, seen: Observation, control: Observation | None = None) -> Assessment:
        return assess(variant, seen, control, self._conventions)

    def judge(self, variant: Variant, seen: Observation) -> Judgement:
        return self.judge_all([variant], [seen])[0]

    def judge_all(self, variants: Sequence[Variant], observations: Sequence[Observation]) -> list[Judgement]:
        """The variants must be of one op."""
        questions: dict[int, Callable[[], Judgement]] = {}  # by position; a plain pass of a valid call raises none
        for position, (variant, seen) in enumerate(zip(variants, observations, strict=True)):
            found = assess(variant, seen, None, self._conventions)
            if found is not PASSED or variant.outcome.outputs is None or variant.check == EAGER.name:
                questions[position] = partial(self._judge, variant, seen, found)
        answers = dict(zip(questions, self._controls.together(list(questions.values())), strict=True))
        return [answers.get(position, _PLAIN_PASS) for position in range(len(variants))]

    def _judge(self, variant: Variant, seen: Observation, found: Assessment) -> Judgement:
        judgement = self._by_the_rules(variant, seen, found)
        if variant.check == EAGER.name and judgement.assessment.verdict in (PASS, DIVERGENT):
            return self._against_eager(variant, seen, judgement)
        return judgement

    def _against_eager(self, variant: Variant, seen: Observation, judgement: Judgement) -> Judgement:
        def make(outcome: Outcome, eagerly: bool) -> Made:
            made = Variant(variant.case_id, outcome, variant.dtype)
            (there,) = self.worker.observe([made], False, variant, eagerly)
            return Made(there, self._assess(made, there, there))

        def not_empty() -> Iterator[Outcome]:
            mistake = _same_mistake(variant.outcome, variant.dtype) if variant.outcome.outputs is None else None
            near = [*nearest_calls(variant.outcome, ""), *filter(None, [mistake])]
            yield from (each for each in near if each.is_specified and not each.is_zero_size)

        found = against_eager(variant, Made(seen, judgement.assessment), make, not_empty())
        return Judgement(found, judgement.control if found.verdict in FAULTS else None)

    def _by_the_rules(self, variant: Variant, seen: Observation, found: Assessment) -> Judgement:
        must_raise = variant.outcome.outputs is None
        if (found is PASSED and not must_raise) or found.verdict is UNSUPPORTED or seen.ran_before:
            return Judgement(found)
        if found.verdict in FAULTS and (excused := self._undefined(variant, found)):
            return Judgement(excused)
        if variant.check and found.stage is Stage.STEP and variant.wrt and not self._plain_passes(variant):
            message = "the plain backward pass does not pass, so there is nothing to build on"
            return Judgement(Assessment(UNSUPPORTED, Why.PLAIN_FAILS, message, said=message))
        judgement = self._against_control(variant, seen, found)
        if judgement.assessment.verdict in FAULTS:
            excuse = self._against_nearest(variant, seen, judgement) or self._against_neutral(variant, seen, judgement)
            return excuse or self._against_float32(variant, seen, judgement)
        return judgement

    def _against_float32(self, variant: Variant, seen: Observation, judgement: Judgement) -> Judgement:
        def assessed(wide: Variant) -> Assessment:
            return self.run(wide, wide.outcome, judgement.assessment.stage is Stage.STEP, wide.layout).assessment

        return judgement._replace(assessment=as_in_float32(variant, seen, judgement.assessment, assessed))

    def _plain_passes(self, variant: Variant) -> bool:
        """Otherwise its fault, which its own variant reports, would come back as that of a further check."""
        return self.run(variant._replace(check=""), variant.outcome, with_step=True).assessment.verdict is PASS

    def _undefined(self, variant: Variant, found: Assessment) -> Assessment | None:
        declared = self._conventions.undefined(variant.call.op.name, found.basis(variant))
        if not declared or (found.verdict in DEATHS and not declared.may_crash):
            return None
        message = f"the framework leaves this undefined: {declared.reason} ({declared.source})"
        return Assessment(UNSUPPORTED, Why.UNDEFINED, message, said=declared.reason)

    def _against_nearest(self, variant: Variant, seen: Observation, judgement: Judgement) -> Judgement | None:
        found, control = judgement
        for outcome in nearest_calls(variant.outcome, variant.layout):
            nearest = self._controls.tried(variant, outcome, found.stage is Stage.STEP, variant.layout)
            if not may_fail_alike(found, nearest.seen) or not _is_assessable(nearest):
                continue
            its = self._assess(nearest.variant, nearest.seen, control.seen if control else None)
            if fails_alike(variant, seen, found, nearest.variant, nearest.seen, its):
                if found.why is Why.ACCIDENT:  # the call does raise, and how is not the zero's doing
                    return Judgement(PASSED, control)
                return _not_the_zeros(found, Control(nearest.variant, nearest.seen, its), outcome.call.id)
        return None

    def _against_neutral(self, variant: Variant, seen: Observation, judgement: Judgement) -> Judgement | None:
        """A wrong value may come from the 0 that a sum over nothing is, and so from a sum of zeros too."""
        found, control = judgement
        outcome = neutral_call(variant.outcome, variant.dtype, variant.layout) if found.why is Why.VALUES else None
        if outcome is None or outcome.outputs is None:
            return None
        neutral = self._controls.tried(variant, outcome, found.stage is Stage.STEP, variant.layout)
        if not _is_assessable(neutral):
            return None
        its = self._assess(neutral.variant, neutral.seen, control.seen if control else None)
        if not gives_same_values(variant, seen, found, neutral.variant, neutral.seen, its):
            return None
        return _not_the_zeros(
            found, Control(neutral.variant, neutral.seen, its), f"{outcome.call.id} filled with zeros"
        )

    def _against_control(self, variant: Variant, seen: Observation, found: Assessment) -> Judgement:
        must_raise = variant.outcome.outputs is None
        accepted = must_raise and found.verdict in (Verdict.MISSING_ERROR, DIVERGENT)
        if accepted and variant.outcome.rule.needs_values and not self.worker.info.values:
            return Judgement(Assessment(UNSUPPORTED, Why.NEEDS_VALUES, "without values this mistake cannot be seen"))
        in_place = bool(variant.spelling) and self.worker.info.ops[variant.call.op.name][variant.spelling].in_place
        outcome = _control_of(variant.outcome, variant.dtype, in_place)
        if outcome is None:
            message = f"the op has no valid call in {variant.dtype}"
            return Judgement(Assessment(BAD_CONTROL, Why.NO_CONTROL, message, found.stage))
        check = check_of(variant)
        like = variant._replace(check=check.control) if check and check.control else variant
        control = self.run(like, outcome, with_step=found.stage is Stage.STEP)
        if found.verdict in (Verdict.WRONG_DTYPE, Verdict.WRONG_VALUE) and control.works:
            found = self._assess(variant, seen, control.seen)
            if found.stage is Stage.STEP and control.seen.step_outputs is None:
                control = self.run(like, outcome, with_step=True)
                found = self._assess(variant, seen, control.seen)
            if found.verdict == PASS:
                return Judgement(found, control)
        if self.worker.info.is_dynamic and is_inferred_only(seen, found) and is_inferred_only(*control[1:]):
            return Judgement(found)  # the control shares the program, so only the nearest call can excuse it
        if not control.works:
            return Judgement(self._without_working_control(found, control), control)
        if found.why is Why.ACCIDENT and (outcome := _same_mistake(variant.outcome, variant.dtype)):
            same = self.run(variant, outcome, with_step=False).assessment.why is Why.ACCIDENT
            return Judgement(PASSED if same else found, control)
        if must_raise and found.verdict in (Verdict.MISSING_ERROR, Verdict.UNINITIALISED, *DEATHS):
            return self._of_unchecked_mistake(variant, seen, found, control)
        if must_raise and found.verdict == DIVERGENT and variant.outcome.rule.needs_values:
            # Leaving values unchecked is a policy only if it holds with nothing empty too.
            outcome = _same_mistake(variant.outcome, variant.dtype)
            if outcome and self.run(variant, outcome, with_step=False).raises_as_it_must:
                message = "the call must raise, as it does with nothing empty, but it is accepted"
                return Judgement(Assessment(Verdict.MISSING_ERROR, Why.ACCEPTED, message, found.stage), control)
        return Judgement(found, control)

    def run(self, like: Variant, outcome: Outcome, with_step: bool, layout: str = "") -> Control:
        """Run `outcome`'s call in the dtype, `wrt`, spelling and check of `like`."""
        tried = self._controls.tried(like, outcome, with_step, layout)
        if tried.control is None:
            tried.control = Control(tried.variant, tried.seen, self._assess(tried.variant, tried.seen, tried.seen))
        return tried.control

    def _without_working_control(self, found: Assessment, control: Control) -> Assessment:
        its = control.assessment
        if its.verdict == DIVERGENT and control.seen.error:  # by refusing, and its own words say more
            its = its._replace(message=control.seen.error, subject="", said=control.seen.error)
        if not control.refuses:
            message = f"with nothing empty, {its.verdict}: {its.message}"
            return its.excusing_the_zero(Why.CONTROL_WRONG, message)
        if found.verdict in (*DEATHS, Verdict.UNINITIALISED):  # no refusal elsewhere makes up for these
            return found
        if its.verdict == UNSUPPORTED or self._ever_works(control.variant):
            message = OF_THE_CONTROL + its.message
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

    def _of_unchecked_mistake(
        self, variant: Variant, seen: Observation, found: Assessment, control: Control
    ) -> Judgement:
        if outcome := _same_mistake(variant.outcome, variant.dtype):
            twin = self.run(variant, outcome, with_step=False)
            verdict = twin.assessment.verdict
            unchecked = not twin.raises_as_it_must and verdict not in (DIVERGENT, UNSUPPORTED)
            # An unchecked mistake reads stray memory at any size, and whether that segfaults is chance.
            if unchecked and (found.verdict not in DEATHS or seen.bad_access or verdict in DEATHS):
                message = f"the same mistake with nothing empty is not refused either: {verdict}"
                blamed = Assessment(verdict, stage=found.stage).excusing_the_zero(Why.MISTAKE_UNCHECKED, message)
                return Judgement(blamed, twin)
        return Judgement(found, control)


def _is_assessable(tried: Tried) -> bool:
    has_step = tried.seen.step_outputs is not None and tried.variant.outcome.outputs is not None
    return not has_step or can_expect(tried.variant, Stage.STEP)


def _not_the_zeros(found: Assessment, nearest: Control, call: str) -> Judgement:
    message = f"{found.verdict} with no zero length too, in {call}: {found.message}"
    blamed = found.excusing_the_zero(Why.NEAREST_FAILS, message)
    # A script can show the nearest call only if that breaks a rule itself.
    verdict = nearest.assessment.verdict
    shows = verdict in DEATHS or (nearest.variant.outcome.is_specified and verdict in FAULTS)
    return Judgement(blamed, nearest if shows else None)
