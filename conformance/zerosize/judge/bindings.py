"""Tells whether an op's bindings are right, from calls with nothing empty."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from zerosize.cases import controls
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.checks.expectation import fits_in_place
from zerosize.judge import samples
from zerosize.judge.blame import Judge
from zerosize.judge.control_runs import Control
from zerosize.judge.samples import Sample
from zerosize.verdicts import UNSUPPORTED


class Checked(NamedTuple):
    """One spelling of an op."""

    name: str
    expression: str
    calls: int
    wrong: list[Control]
    refused: list[Control]  # valid calls that raise, in the forward or the backward pass
    works: bool  # for some call


def check_op(judge: Judge, op: Op, cases: Sequence[Case]) -> Iterator[Checked]:
    example = controls.example(op)
    sampled = [*samples.in_each_dtype(example)[:1], *samples.case_controls(op, cases, op.dtypes)]
    for spelling, (expression, *_) in judge.worker.info.ops[op.name].items():
        ran = _run(judge, op, spelling, sampled)
        # More calls are made only while nothing works, since some backends compile each.
        applicable = [control for control in ran if not control.seen.inapplicable]
        if not applicable:
            others = samples.line_controls(op, samples.valid_lines(cases), op.dtypes)
            applicable = _run(judge, op, spelling, others, until=lambda control: not control.seen.inapplicable)[-1:]
            ran += applicable
        for call in dict.fromkeys([*(control.variant.call for control in applicable[:1]), example]):
            if not any(map(_gives_outputs, ran)):
                ran += _run(judge, op, spelling, samples.in_each_dtype(call), until=_gives_outputs)
        yield _summary(f"{op.name} ({spelling})" if spelling else op.name, expression, ran)


def _run(
    judge: Judge, op: Op, spelling: str, calls: Iterable[Sample], until: Callable[[Control], bool] = lambda _: False
) -> list[Control]:
    in_place = judge.worker.info.ops[op.name][spelling].in_place
    ran: list[Control] = []
    for outcome, dtype in calls:
        if in_place and spelling and not fits_in_place(outcome, dtype):
            continue
        wrt = samples.smooth_inputs(outcome) if judge.worker.info.gradients and not in_place else ()
        like = Variant("", outcome, dtype, wrt, spelling)
        ran.append(judge.run(like, outcome, with_step=True))
        if wrt and ran[-1].refuses and not _gives_outputs(ran[-1]) and not ran[-1].seen.inapplicable:
            ran.append(judge.run(like._replace(wrt=()), outcome, with_step=False))  # it may lack only the gradient
        if until(ran[-1]):
            break
    return ran


def _summary(name: str, expression: str, ran: list[Control]) -> Checked:
    made = {control.variant.id: control for control in ran if control.assessment.verdict != UNSUPPORTED}.values()
    wrong = [control for control in made if not control.works and not control.refuses]
    refused = [control for control in made if control.refuses]
    works = any(map(_gives_outputs, made))
    if not works:
        wrong, refused = wrong + refused, []
    return Checked(name, expression, len(made), wrong, refused, works)


def _gives_outputs(control: Control) -> bool:
    return control.seen.outputs is not None
