"""Empties each dimension of a working call, and judges what comes by the laws that hold when nothing is empty."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from zerosize.driver.examples import DoesNotWork, Sight
from zerosize.judge import lawful
from zerosize.judge.agreement import disagreements
from zerosize.judge.assessment import PASSED, Assessment
from zerosize.judge.working import Working
from zerosize.laws.example import Change, Dimension
from zerosize.laws.learning import Laws, Outputs, Rows, learn
from zerosize.protocol.messages import Stage
from zerosize.reference.book.core import GRADIENT
from zerosize.reference.book.laws import LIKE_ANY_LENGTH
from zerosize.verdicts import BAD_CONTROL, DEATHS, UNSUPPORTED, WORST_FIRST, Verdict, Why

_MOST_CONTROLS = 16
_LARGEST_SIZE = 4096  # a larger integer is more likely a seed or a bound
_OF_VALID_CALLS = (LIKE_ANY_LENGTH, GRADIENT)


class Scope(NamedTuple):
    lengths: Collection[int] | None = None  # None for all
    finite: bool = False  # NaN and infinity are faults
    sizes: bool = False  # also set to 0 each integer with which an output grows
    thrifty: bool = False  # learn no law that the empty call could not break


class Judged(NamedTuple):
    trial: "EmptyTrial"
    assessment: Assessment
    further: list[Assessment]  # other faults of the same call, the worst first


class EmptyTrial:
    """One dimension at length 0. The call is made at once, and the calls that explain it only when they are needed."""

    def __init__(self, judge: "EmptyingJudge", dimension: Dimension, evaluating: bool = False) -> None:
        self.working, self.dimension, self.evaluating = judge.working, dimension, evaluating
        self._is_thrifty = judge.scope.thrifty
        self.change = self.working.example.taken(dimension, [])
        self.sight = self.working.call(self.change, evaluating)
        self.wanted = judge.reference.call(self.change, evaluating) if judge.reference else None

    @cached_property
    def neighbour(self) -> tuple[Change, Outputs] | None:
        return _neighbour(self.working, self.dimension, self.evaluating)

    @cached_property
    def laws(self) -> Laws:
        """Those that the empty call could break."""
        is_spared = self._is_thrifty and self.dimension.axes and self.neighbour and self._has_no_rows(self.neighbour[1])
        return Laws() if is_spared else self.all_laws

    @cached_property
    def all_laws(self) -> Laws:
        if not (self.dimension.axes and self.neighbour):
            return Laws()
        return learn(self.working.example, self.dimension, partial(self.working.probe, evaluating=self.evaluating))

    def is_too_short(self) -> bool:
        """Whether the call needs some length, as an index does. Batch statistics refuse only a length of 1."""
        example, dimension = self.working.example, self.dimension
        lengths = (1, 2) if dimension.axes else (1,)
        return all(self.working.probe(example.resized(dimension, each), self.evaluating) is None for each in lengths)

    def follows_values(self, found: Assessment) -> bool:
        """Whether the shape that a law asks for depends on the values, as with `unique` along another axis."""
        law = self.laws.of_output.get(found.subject)
        if found.why is not Why.SHAPE or not isinstance(law, Rows):
            return False
        zeros = Change({name: np.zeros_like(self.working.example.arrays[name]) for name in self.change.arrays})
        output = (self.working.probe(zeros, self.evaluating) or {}).get(found.subject)
        shape = tuple(0 if axis == law.axis else each for axis, each in enumerate(output.array.shape if output else ()))
        return bool(output) and shape != law.empty_shape

    def _has_no_rows(self, neighbour: Outputs) -> bool:
        """Whether each output is already empty, in just those axes that change with the dimension."""
        usual, seen = self.working.sight.outputs, self.sight.outputs
        if self.sight.seen.error is not None or not (usual.keys() == seen.keys() == neighbour.keys()):
            return False
        pairs = ((name, zip(usual[name].shape, each.array.shape, strict=False)) for name, each in neighbour.items())
        shapes = {name: tuple(one if one == other else 0 for one, other in lengths) for name, lengths in pairs}
        return all(0 in shape and seen[name].shape == shape for name, shape in shapes.items())


def _neighbour(working: Working, dimension: Dimension, evaluating: bool = False) -> tuple[Change, Outputs] | None:
    """A call that works at another length, which is not 1 as that broadcasts. With none, the empty call is invalid."""
    for length in (each for each in (dimension.length - 1, dimension.length + 1, 2 * dimension.length) if each > 1):
        change = working.example.resized(dimension, length)
        if (outputs := working.probe(change, evaluating)) is not None:
            return change, outputs
    return None


class EmptyingJudge:
    """Making one raises DoesNotWork if the working call disagrees with the reference's."""

    def __init__(self, working: Working, scope: Scope, reference: Working | None = None) -> None:
        self.working, self.scope, self.reference = working, scope, reference
        self._is_finite = scope.finite and working.example.is_finite
        self._usual = {False: working.sight}
        for found in disagreements(working.sight, reference.sight) if reference else ():
            if found.why is not Why.DTYPE:  # a reference may well compute in a wider dtype
                raise DoesNotWork(f"it disagrees with the reference, with nothing empty: {found.message}")

    def judged(self) -> Iterator[Judged]:
        # The empty calls come first, as those at other lengths may overrun the heap of a kernel that checks nothing.
        trials = [EmptyTrial(self, each) for each in self.working.example.dimensions(self.scope.lengths)]
        for trial in trials:
            yield from self._in_each_mode(trial)
        for dimension in self._with_integers(trials):
            yield from self._in_each_mode(EmptyTrial(self, dimension))

    def _with_integers(self, trials: list[EmptyTrial]) -> Iterator[Dimension]:
        """An integer that equals a length states that length, if the length cannot change without it."""
        integers = self.working.example.integers
        for trial in trials:
            equal = [name for name, value in integers.items() if value == trial.dimension.length]
            if equal and not trial.neighbour:
                groups = dict.fromkeys([*((name,) for name in equal), tuple(equal)])
                tied = (trial.dimension._replace(integers=group) for group in groups)
                yield from next(([each] for each in tied if _neighbour(self.working, each)), [])
        for name, value in integers.items() if self.scope.sizes else ():
            if 0 < value <= _LARGEST_SIZE and self._grows_with(size := Dimension(value, (), (name,))):
                yield size

    def _grows_with(self, size: Dimension) -> bool:
        def elements(value: int) -> int:
            outputs = self.working.probe(self.working.example.resized(size, value)) or {}
            return sum(each.array.size for each in outputs.values())

        # Three in a row, as an axis can make an output grow once. The given value may be the largest that is valid.
        starts = (size.length, size.length - 2)
        return any(0 < elements(n) < elements(n + 1) < elements(n + 2) for n in starts if n > 0)

    def _in_each_mode(self, trial: EmptyTrial) -> Iterator[Judged]:
        """Dropout and batch statistics hide a module's laws, so then it is also judged in its mode for evaluation."""
        judged = self._judge(trial)
        yield judged
        is_hidden = self.working.subject.can_evaluate and judged.assessment is PASSED and trial.neighbour
        if is_hidden and not trial.laws.cover_the_call:
            usual = self._usual[True] = self._usual.get(True) or self.working.call(Change(), evaluating=True)
            if usual.is_accepted and usual.seen.error is None and usual.outputs != self.working.sight.outputs:
                yield self._judge(EmptyTrial(self, trial.dimension, evaluating=True))

    def _judge(self, trial: EmptyTrial) -> Judged:
        if (reason := trial.sight.seen.unsupported) is not None:
            return Judged(trial, Assessment(UNSUPPORTED, Why.DECLINED, reason, said=reason), [])
        found = list(self._flaws(trial, trial.change, trial.sight, trial.wanted))
        if not trial.sight.seen.death:
            found += [each for each in lawful.unlawful(trial.sight, trial.laws) if not trial.follows_values(each)]
        if found:
            wanted = self.reference.sight if self.reference and not trial.evaluating else None
            found = _without(found, self._flaws(trial, Change(), self._usual[trial.evaluating], wanted))
        if any(each.rule in _OF_VALID_CALLS for each in found) and trial.is_too_short():
            found = [each for each in found if each.rule not in _OF_VALID_CALLS]
        if not found:
            return Judged(trial, PASSED, [])
        found.sort(key=_rank)
        if own := self._of_the_zero(trial, found):
            return Judged(trial, own[0], [each for each in own[1:] if each.subject != own[0].subject])
        first = found[0]
        verdict, why = (
            (UNSUPPORTED, Why.CONTROL_REFUSED) if first.why is Why.RAISED else (BAD_CONTROL, Why.NEAREST_FAILS)
        )
        message = f"{first.verdict} with no zero length too: {first.message}"
        return Judged(trial, first.excusing_the_zero(why, message)._replace(verdict=verdict, rule=first.rule), [])

    def _flaws(self, trial: EmptyTrial, change: Change, sight: Sight, wanted: Sight | None) -> Iterator[Assessment]:
        """Those that can be looked for at any length."""
        yield from lawful.harm(sight)
        if wanted:
            yield from disagreements(sight, wanted)
        if sight.is_accepted and trial.neighbour:
            usual = self._usual[trial.evaluating]
            has_fixed_outputs = trial.neighbour[1].keys() == usual.outputs.keys() and not trial.laws.lists_rows
            yield from lawful.unlike(sight, usual, self.working.example.shapes(change), has_fixed_outputs)
            if self._is_finite:
                yield from lawful.not_finite(sight)

    def _of_the_zero(self, trial: EmptyTrial, found: list[Assessment]) -> list[Assessment]:
        """What does not also go wrong at length 1, or at the nearest length that works."""
        for change in self._controls(trial, found):
            sight = self.working.call(change, trial.evaluating)
            wanted = self.reference.call(change, trial.evaluating) if self.reference else None
            also = list(self._flaws(trial, change, sight, wanted))
            if not (sight.is_accepted or sight.seen.death or (wanted and not wanted.is_accepted)):
                also += [each for each in found if each.why is Why.RAISED and each.stage is not Stage.STEP]
            if not (found := _without(found, also)):
                break
        return found

    def _controls(self, trial: EmptyTrial, found: list[Assessment]) -> Iterator[Change]:
        example, dimension = self.working.example, trial.dimension
        # Which expert or branch is left out depends on the row, and so may a dtype. Rows are tried only for those.
        is_routed = dimension.axes and any(each.why in (Why.ABSENT, Why.DTYPE) for each in found)
        for row in example.different_rows(dimension, _MOST_CONTROLS) if is_routed else [0]:
            yield example.taken(dimension, [row])
        if found[0].verdict not in DEATHS and trial.neighbour:
            yield trial.neighbour[0]


def _without(found: list[Assessment], also: Iterable[Assessment]) -> list[Assessment]:
    excused = set(map(_kind, also))
    kept = {_kind(each): each for each in reversed(found) if _kind(each) not in excused}
    return list(reversed(kept.values()))


def _kind(found: Assessment) -> tuple[object, ...]:
    return found.verdict, found.subject, found.stage


def _rank(found: Assessment) -> tuple[object, ...]:
    """A death first, then the forward pass, as for the catalogue's ops."""
    is_late = found.stage is Stage.STEP and found.verdict not in DEATHS
    return is_late, found.verdict is Verdict.WRONG_VALUE, WORST_FIRST.index(found.verdict)
