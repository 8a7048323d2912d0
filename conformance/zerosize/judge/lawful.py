"""What is wrong with a call that has no reference, before any control has a say."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.driver.examples import Sight
from zerosize.driver.observation import Seen
from zerosize.judge import values
from zerosize.judge.assessment import Assessment
from zerosize.laws.learning import Laws, Rows, Sum, agree
from zerosize.protocol.messages import Stage
from zerosize.reference.book import core, laws
from zerosize.reference.rulebook import Rule
from zerosize.verdicts import Verdict, Why

ALL_GRADIENTS = "every gradient"

Shapes = Mapping[str, tuple[int, ...]]


class Named(NamedTuple):
    subject: str
    stage: Stage
    tensor: Seen


def gradient_subject(name: str) -> str:
    return f"the gradient of {name}"


def tensors_of(sight: Sight) -> Iterator[Named]:
    yield from (Named(name, Stage.FORWARD, each) for name, each in (sight.outputs | sight.state).items())
    gradients = (sight.gradients or {}).items()
    yield from (Named(gradient_subject(name), Stage.STEP, each) for name, each in gradients if each)


def flaw(verdict: Verdict, why: Why, rule: Rule, subject: str, text: str, stage: Stage = Stage.FORWARD) -> Assessment:
    return Assessment(verdict, why, f"{subject} {text}", stage, subject, rule=rule)


def refusal(sight: Sight, rule: Rule) -> Assessment:
    error = sight.seen.error or ""
    return Assessment(Verdict.UNEXPECTED_ERROR, Why.RAISED, error, sight.seen.stage, said=error, rule=rule)


def harm(sight: Sight) -> Iterator[Assessment]:
    """What no call may do, even an invalid one."""
    seen, rule = sight.seen, laws.NO_HARM
    if seen.death is Verdict.TIMEOUT:
        yield Assessment(seen.death, Why.HUNG, seen.error or "", seen.stage, rule=rule)
    elif seen.death:
        yield Assessment(seen.death, Why.DIED, seen.error or "", seen.stage, said=seen.error or "", rule=rule)
    elif seen.device_fault and not seen.device_asserted:
        message = f"the call broke the device: {seen.device_fault}"
        yield Assessment(Verdict.CRASH, Why.DEVICE_FAULT, message, seen.stage, said=seen.device_fault, rule=rule)
    for subject, stage, tensor in tensors_of(sight):
        if min(tensor.shape, default=0) < 0:
            text = f"has a negative length: {list(tensor.shape)}"
            yield flaw(Verdict.WRONG_SHAPE, Why.NEGATIVE_LENGTH, rule, subject, text, stage)
        elif _is_unwritten(tensor):
            yield flaw(Verdict.UNINITIALISED, Why.UNWRITTEN, rule, subject, "holds unwritten memory", stage)


def _is_unwritten(tensor: Seen) -> bool:
    """One value in 128 of an 8-bit integer looks like poison, and one in 32,768 of a 16-bit number."""
    if not tensor.data:
        return False
    found = values.unwritten(tensor)
    bits = 16 if tensor.dtype == "bfloat16" else 8 * tensor.array.itemsize
    return bool(found.any() if bits > 16 or tensor.dtype == "bool" else found.mean() > (0.5 if bits == 8 else 0.02))


def unlike(sight: Sight, working: Sight, shapes: Shapes, has_fixed_outputs: bool) -> Iterator[Assessment]:
    """How a valid call that was accepted differs from the working call, in what no length should change."""
    rule = laws.LIKE_ANY_LENGTH
    for name, usual in working.outputs.items():
        if (seen := sight.outputs.get(name)) is None:
            if has_fixed_outputs:
                yield flaw(Verdict.WRONG_SHAPE, Why.OUTPUT_COUNT, rule, name, "is missing")
        elif len(seen.shape) != len(usual.shape):
            text = f"has shape {list(seen.shape)}, which is not {len(usual.shape)}-D"
            yield flaw(Verdict.WRONG_SHAPE, Why.SHAPE, rule, name, text)
        elif seen.exported_shape != seen.shape:
            text = f"exports as {list(seen.exported_shape)}, not {list(seen.shape)}"
            yield flaw(Verdict.WRONG_SHAPE, Why.EXPORTED_SHAPE, rule, name, text)
        elif seen.dtype != usual.dtype:
            yield flaw(Verdict.WRONG_DTYPE, Why.DTYPE, rule, name, f"is {_kind(seen)}, not {_kind(usual)}")
    if (said := sight.seen.unreadable) and not working.seen.unreadable:
        message = f"a result cannot be read: {said}"
        yield Assessment(Verdict.UNEXPECTED_ERROR, Why.UNREADABLE, message, Stage.FORWARD, said=said, rule=rule)
    if sight.seen.error is not None:
        yield refusal(sight, core.GRADIENT)
    elif sight.gradients is not None:
        yield from _gradient_flaws(sight, working, shapes)


def _kind(tensor: Seen) -> str:
    return "a Python number" if tensor.dtype == "number" else tensor.dtype


def _gradient_flaws(sight: Sight, working: Sight, shapes: Shapes) -> Iterator[Assessment]:
    gradients, rule, stage = sight.gradients or {}, core.GRADIENT, Stage.STEP
    usual_ones = {name: each for name, each in (working.gradients or {}).items() if each}
    if len(usual_ones) > 1 and not any(gradients.values()):
        yield flaw(Verdict.MISSING_GRAD, Why.ABSENT, rule, ALL_GRADIENTS, "is missing", stage)
    depends_on_nothing = all(0 in each.shape for each in sight.outputs.values() if dt.is_inexact(each.dtype))
    for name, usual in usual_ones.items():
        subject, seen, shape = gradient_subject(name), gradients.get(name), shapes.get(name, usual.shape)
        if seen is None:
            yield flaw(Verdict.MISSING_GRAD, Why.ABSENT, rule, subject, "is missing", stage)
        elif shape != seen.shape or shape != seen.exported_shape:
            text = f"has shape {list(seen.shape if seen.shape != shape else seen.exported_shape)}, not {list(shape)}"
            yield flaw(Verdict.WRONG_SHAPE, Why.SHAPE, rule, subject, text, stage)
        elif seen.dtype != usual.dtype:
            yield flaw(Verdict.WRONG_DTYPE, Why.DTYPE, rule, subject, f"is {seen.dtype}, not {usual.dtype}", stage)
        elif depends_on_nothing and seen.data and seen.array.any() and np.isfinite(usual.array).all():
            text = f"is {values.preview(seen.array)}, not zero, although every output is empty"
            yield flaw(Verdict.WRONG_VALUE, Why.VALUES, rule, subject, text, stage)


def unlawful(sight: Sight, learnt: Laws) -> Iterator[Assessment]:
    """How a call at length 0 breaks the laws that hold at other lengths."""
    if not sight.is_accepted:
        if learnt.cover_the_call:
            has_sum = any(isinstance(law, Sum) for law in learnt.of_output.values())
            yield refusal(sight, laws.SUM if has_sum else laws.ROWS)
        return
    if learnt.lists_rows and (extra := [name for name, each in sight.outputs.items() if 0 not in each.shape]):
        yield flaw(Verdict.WRONG_SHAPE, Why.OUTPUT_COUNT, laws.ROWS, extra[0], "is there, although no row is")
    for name, law in learnt.of_output.items():
        if (seen := sight.outputs.get(name)) is None or not isinstance(law, Rows | Sum):
            continue
        rule, shape = (laws.ROWS, law.empty_shape) if isinstance(law, Rows) else (laws.SUM, law.constant.shape)
        if seen.shape != shape:
            yield flaw(Verdict.WRONG_SHAPE, Why.SHAPE, rule, name, f"has shape {list(seen.shape)}, not {list(shape)}")
        elif isinstance(law, Sum) and seen.data and not agree(seen.array, law.constant, law.allowed):
            text = f"is {values.preview(seen.array)}, not {values.preview(law.constant)}"
            yield flaw(Verdict.WRONG_VALUE, Why.VALUES, rule, name, text)


def not_finite(sight: Sight) -> Iterator[Assessment]:
    for subject, stage, tensor in tensors_of(sight):
        if tensor.data and (wrong := tensor.array[~np.isfinite(tensor.array)]).size:
            text = "holds NaN" if np.isnan(wrong).any() else "holds an infinity"
            yield flaw(Verdict.WRONG_VALUE, Why.VALUES, laws.STAYS_FINITE, subject, text, stage)
