"""How much a fault matters, where no reference says whether the call is valid or what it must give."""

import math
from typing import NamedTuple

from zerosize.judge import lawful
from zerosize.judge.assessment import Assessment
from zerosize.judge.emptying import EmptyTrial, Judged
from zerosize.laws.learning import Rows, Sum
from zerosize.protocol.messages import Stage
from zerosize.public import RulesOut
from zerosize.reference.book.laws import LIKE_ANY_LENGTH, NO_HARM
from zerosize.verdicts import Severity, Why, severity


class Weighed(NamedTuple):
    judged: Judged  # with its gravest fault first
    severity: Severity
    is_invalid: bool


def weighed(judged: Judged, ruled_out: RulesOut | None) -> Weighed:
    """`judged` is of a fault."""
    trial, faults = judged.trial, [judged.assessment, *judged.further]
    is_invalid = bool(ruled_out) or not trial.neighbour or trial.is_too_short() or _needs_negative_length(trial)

    def level(found: Assessment) -> Severity:
        is_unsafe = found.rule is NO_HARM and found.why is not Why.NEGATIVE_LENGTH
        is_harmless = not is_unsafe and (is_invalid or _concerns_no_value(trial, found))
        return Severity.LOW if is_harmless else severity(found.verdict, found.why) or Severity.LOW

    first = next((each for each in faults if level(each) is not Severity.LOW), faults[0])
    further = [each for each in faults if each is not first]
    if ruled_out and first.why is Why.RAISED:
        message = f"{ruled_out.reason} ({ruled_out.source}), but this call is refused only by accident: {first.message}"
        first = first._replace(why=Why.UNCHECKED_REFUSAL, message=message)
    return Weighed(Judged(trial, first, further), level(first), is_invalid)


def _needs_negative_length(trial: EmptyTrial) -> bool:
    """Whether a length of an output falls evenly with the dimension, and would be below 0 at 0, as 2n - 2 is."""
    example, dimension = trial.working.example, trial.dimension
    lengths = [times * dimension.length for times in (2, 3)]
    twice, thrice = (trial.working.probe(example.resized(dimension, each), trial.evaluating) or {} for each in lengths)
    return any(
        c - b == b - a > a
        for name, once in trial.working.sight.outputs.items()
        if name in twice and name in thrice
        for a, b, c in zip(once.shape, twice[name].array.shape, thrice[name].array.shape, strict=False)
    )


def _concerns_no_value(trial: EmptyTrial, found: Assessment) -> bool:
    """Along a dimension with a law, results are joined or added up, so there even an empty one must fit."""
    if found.why is Why.ABSENT and found.stage is Stage.STEP:
        shapes = trial.working.example.shapes(trial.change)
        lost = (
            name for name in trial.working.wrt if found.subject in (lawful.gradient_subject(name), lawful.ALL_GRADIENTS)
        )
        return all(0 in shapes.get(name, ()) for name in lost) and not _has_law(trial, *trial.sight.outputs)
    if found.rule is LIKE_ANY_LENGTH and found.why in (Why.SHAPE, Why.DTYPE):
        return math.prod(trial.sight.outputs[found.subject].shape) <= 1 and not _has_law(trial, found.subject)
    return False


def _has_law(trial: EmptyTrial, *outputs: str) -> bool:
    return any(isinstance(trial.all_laws.of_output.get(name), Rows | Sum) for name in outputs)
