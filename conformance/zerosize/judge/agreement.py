"""How a call differs from the same call of a callable that its author gave as the reference."""

from collections.abc import Iterator

import numpy as np

from zerosize import dtypes as dt
from zerosize.driver.examples import Sight
from zerosize.driver.observation import Seen
from zerosize.judge import values
from zerosize.judge.assessment import Assessment
from zerosize.judge.lawful import flaw, gradient_subject, refusal
from zerosize.laws.learning import agree, allowed_error
from zerosize.protocol.messages import Stage
from zerosize.reference.book.laws import OWN_REFERENCE
from zerosize.verdicts import Verdict, Why


def disagreements(sight: Sight, wanted: Sight) -> Iterator[Assessment]:
    if any(each.seen.death or each.seen.unsupported is not None for each in (sight, wanted)):
        return
    if not wanted.is_accepted:
        if sight.is_accepted:
            message = "the call is accepted, and the reference raises"
            yield Assessment(Verdict.MISSING_ERROR, Why.ACCEPTED, message, Stage.FORWARD, rule=OWN_REFERENCE)
        return
    if not sight.is_accepted:
        yield refusal(sight, OWN_REFERENCE)
        return
    ours, theirs = returned(sight), returned(wanted)
    if len(ours) != len(theirs):
        text = f"is {len(ours)}, not {len(theirs)}"
        yield flaw(Verdict.WRONG_SHAPE, Why.OUTPUT_COUNT, OWN_REFERENCE, "the number of outputs", text)
        return
    # One may give a tuple where the other gives a named tuple, and a kernel may overwrite what its reference keeps.
    theirs = theirs if ours.keys() == theirs.keys() else dict(zip(ours, theirs.values(), strict=True))
    theirs |= {name: wanted.outputs[name] for name in wanted.written if name in sight.outputs}
    for name, want in theirs.items():
        yield from _differences(name, sight.outputs[name], want, Stage.FORWARD)
    if sight.seen.error is not None and wanted.gradients is not None:
        yield refusal(sight, OWN_REFERENCE)
    for name, gradient in (wanted.gradients or {}).items():
        if sight.gradients is not None and name in sight.gradients:
            yield from _gradient_differences(gradient_subject(name), sight.gradients[name], gradient)


def returned(sight: Sight) -> dict[str, Seen]:
    return {name: each for name, each in sight.outputs.items() if name not in sight.written}


def _gradient_differences(subject: str, seen: Seen | None, want: Seen | None) -> Iterator[Assessment]:
    """A reference that loops over rows has no gradient when there are none, which is as good as zero."""
    if seen and want:
        yield from _differences(subject, seen, want, Stage.STEP)
    elif want and want.data and want.array.any():
        yield flaw(Verdict.MISSING_GRAD, Why.ABSENT, OWN_REFERENCE, subject, "is missing", Stage.STEP)


def _differences(subject: str, seen: Seen, want: Seen, stage: Stage) -> Iterator[Assessment]:
    if seen.shape != want.shape:
        text = f"has shape {list(seen.shape)}, not {list(want.shape)}"
        yield flaw(Verdict.WRONG_SHAPE, Why.SHAPE, OWN_REFERENCE, subject, text, stage)
        return
    if seen.dtype != want.dtype:
        yield flaw(Verdict.WRONG_DTYPE, Why.DTYPE, OWN_REFERENCE, subject, f"is {seen.dtype}, not {want.dtype}", stage)
    if seen.data and want.data:
        coarser = max(seen.dtype, want.dtype, key=dt.epsilon)
        allowed = max(allowed_error([want.array], coarser), 16 * dt.epsilon(coarser) * np.any(want.array))
        if not agree(seen.array, want.array, allowed):
            text = f"is {values.preview(seen.array)}, not {values.preview(want.array)}"
            yield flaw(Verdict.WRONG_VALUE, Why.VALUES, OWN_REFERENCE, subject, text, stage)
