"""The controls that a judge has asked for, kept while the op stays the same."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.judge.assessment import Assessment
from zerosize.protocol.messages import Description
from zerosize.verdicts import DIVERGENT, PASS, UNSUPPORTED, Verdict, Why

_REFUSALS = (Verdict.UNEXPECTED_ERROR, Verdict.MISSING_GRAD, UNSUPPORTED)

Key = tuple[object, ...]
Answer = TypeVar("Answer")


class Observer(Protocol):
    """All that a judge needs of a worker."""

    @property
    def info(self) -> Description: ...

    def observe(
        self, variants: Sequence[Variant], with_step: bool = True, like: Variant | None = None, eagerly: bool = False
    ) -> list[Observation]: ...


class Control(NamedTuple):
    variant: Variant
    seen: Observation
    assessment: Assessment

    @property
    def refuses(self) -> bool:
        verdict = self.assessment.verdict
        return verdict in _REFUSALS or (verdict == DIVERGENT and self.seen.error is not None)

    @property
    def raises_as_it_must(self) -> bool:
        return self.assessment.verdict is PASS or self.assessment.why is Why.ACCIDENT

    @property
    def works(self) -> bool:
        return self.assessment.verdict in (PASS, DIVERGENT) and not self.refuses


@dataclass
class Tried:
    variant: Variant
    seen: Observation
    control: Control | None = None  # once it has been assessed


class _Postponed(Exception):
    """The control has been noted, and will run with others."""


class ControlRuns:
    def __init__(self, worker: Observer) -> None:
        self._worker = worker
        self._op = ""
        self._tried: dict[Key, Tried] = {}
        self._wanted: dict[bool, dict[Key, Variant]] | None = None  # by `with_step`; a dict only within `together`

    def tried(self, like: Variant, outcome: Outcome, with_step: bool, layout: str) -> Tried:
        """`outcome`'s call in the dtype, `wrt`, spelling and check of `like`."""
        call = outcome.call
        if call.op.name != self._op:
            self._op, self._tried = call.op.name, {}
        wrt = tuple(filter(like.wrt.__contains__, outcome.differentiable))
        if like.wrt and not wrt:  # the control's list of tensors is another length
            wrt = outcome.differentiable
        key: Key = (call.id, call.data_key, like.dtype, wrt, like.spelling, layout, like.check, with_step)
        if self._worker.info.is_dynamic:  # the program depends on the variant
            key += (like.call.id,)
        if key not in self._tried:
            case = f"{call.op.name}/control"
            variant = Variant(case, outcome, like.dtype, wrt, like.spelling, layout, check=like.check)
            if self._wanted is not None:
                self._wanted.setdefault(with_step, {}).setdefault(key, variant)
                raise _Postponed
            self._run({key: variant}, with_step, like)
        return self._tried[key]

    def together(self, questions: Sequence[Callable[[], Answer]]) -> list[Answer]:
        """Answers questions about one op, with their controls sent to the worker in batches, which costs far less.

        A question that needs a control which has not run is dropped there. It is asked again once all the others have
        had their turn and the controls have run.
        """
        if self._worker.info.is_dynamic:  # each control runs in its own variant's program
            return [ask() for ask in questions]
        answers: dict[int, Answer] = {}
        waiting = list(enumerate(questions))
        try:
            while waiting:
                self._wanted = {}
                asked, waiting = waiting, []
                for position, ask in asked:
                    try:
                        answers[position] = ask()
                    except _Postponed:
                        waiting.append((position, ask))
                for with_step, variants in self._wanted.items():
                    self._run(variants, with_step)
        finally:
            self._wanted = None
        return [answers[position] for position in range(len(questions))]

    def _run(self, variants: dict[Key, Variant], with_step: bool, like: Variant | None = None) -> None:
        observations = self._worker.observe(list(variants.values()), with_step, like)
        for (key, variant), seen in zip(variants.items(), observations, strict=True):
            if seen.ran_before:  # an earlier call's doing
                (seen,) = self._worker.observe([variant], with_step, like)
            self._tried[key] = Tried(variant, seen)
