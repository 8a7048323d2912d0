"""Judges drawn variants, and tells one fault from another."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from zerosize.cases import lengths
from zerosize.cases.calls import OpCall, ReferenceFailure
from zerosize.cases.model import Args
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.driver.worker import Worker
from zerosize.engine.records import record
from zerosize.judge.blame import Judge, Judgement
from zerosize.results.causes import Cause, cause
from zerosize.verdicts import Verdict

# These come with the framework's own words, or with the rule that was broken. One segfault looks like another.
_SELF_EXPLAINING = ("unexpected-error", "missing-error")
_MOST_FILLS = 40


class DrawnTrial(NamedTuple):
    variant: Variant
    verdict: str
    phase: str | None
    message: str
    cause: Cause
    ran_before: tuple[str, ...]  # of a crash that does not happen alone

    @property
    def is_valid(self) -> bool:
        return self.variant.outcome.outputs is not None


class Bench:
    """Runs one variant at a time, through the same worker and judge as `zerosize run`."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self._judge = Judge(worker)

    def run(self, variant: Variant) -> DrawnTrial:
        (seen,) = self.worker.observe([variant])
        return _trial(variant, self._judge.judge(variant, seen), tuple(seen.ran_before or ()))

    def without_zeros(self, fault: DrawnTrial) -> Variant | None:
        """A call with other lengths for the zeros, in which the backend refuses or accepts just the same.

        The judge's one control is enough for a written case. A drawn call may land where that takes another path.
        """
        if fault.verdict not in _SELF_EXPLAINING:
            return None
        op = fault.variant.call.op
        for filled in itertools.islice(_filled(op, fault.variant.call.args), _MOST_FILLS):
            with suppress(ReferenceFailure):
                outcome = OpCall(op, filled).outcome(fault.variant.dtype)
                if outcome and not outcome.is_zero_size and (outcome.outputs is not None) == fault.is_valid:
                    control = self._judge.run(fault.variant, outcome, with_step=fault.phase == "backward")
                    if _trial(control.variant, Judgement(control.assessment)).cause == fault.cause:
                        return control.variant
        return None


def _filled(op: Op, args: Args) -> Iterator[Args]:
    """Where no length is zero, it was a slice or a number that left the output empty."""
    args = lengths.with_whole_slices(op, args)
    if 0 not in lengths.places(op, args).values():
        yield from ({**args, name: sample} for name, kind in op.args.items() for sample in kind.samples)
    yield from lengths.filled(op, args, keep_broadcasts=False)


def _trial(variant: Variant, judgement: Judgement, ran_before: tuple[str, ...] = ()) -> DrawnTrial:
    result = record(variant, variant.id, "", judgement)
    found = cause(result)
    if found.verdict is Verdict.MISSING_ERROR:
        found = found._replace(why=None, subject=variant.outcome.rule.id)
    return DrawnTrial(variant, found.verdict, found.phase, result["message"], found, ran_before)


def traits(variant: Variant, verdict: str) -> frozenset[str]:
    """What sets the variant apart from the op's plainest call. Those that survive shrinking are what a fault needs."""
    if verdict in _SELF_EXPLAINING:
        return frozenset()
    call = variant.call
    found = {f"dtype={variant.dtype}"} - {f"dtype={call.op.dtypes[0]}"}
    if variant.outcome.outputs is None:
        found.add("invalid")
    found.update(filter(None, (kind.trait(name, call.args[name]) for name, kind in call.op.args.items())))
    for leaf in call.leaves:
        if leaf.name in call.args and not leaf.value.size:
            found.add(f"{leaf.name} empty")
    return frozenset(found)
