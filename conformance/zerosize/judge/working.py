"""A working call that has been seen to work, and the calls that are made by changing it."""

from zerosize.driver.examples import DoesNotWork, Sight, Subject, Way
from zerosize.laws.example import Change
from zerosize.laws.learning import Outputs, Value
from zerosize.verdicts import Verdict

_SLOWER = 10  # a call may take this many times as long as the working call, as it may compile a kernel again
_AFTER_A_HANG = 0.2  # of the time limit


class Working:
    """Making one raises DoesNotWork unless the call works, if only without its gradients."""

    def __init__(self, subject: Subject, first_seconds: float, least_seconds: float) -> None:
        self.subject, self.example = subject, subject.example
        self._least_seconds = least_seconds
        self._has_hung = False
        way = Way(gradients=bool(subject.wrt))
        self.sight = subject.call(Change(), way, first_seconds)
        self.without_gradients: Sight | None = None  # how the call fails, if it does so only with gradients
        if _failure(self.sight) and way.gradients and self.sight.seen.death is not Verdict.TIMEOUT:
            way, self.without_gradients = Way(gradients=False), self.sight
            self.sight = subject.call(Change(), way, first_seconds)
        if reason := _failure(self.sight):
            raise DoesNotWork(reason, self.sight)
        self._way = way._replace(written=self.sight.written)

    @property
    def wrt(self) -> list[str]:
        return self.subject.wrt if self._way.gradients else []

    def call(self, change: Change, evaluating: bool = False) -> Sight:
        return self._make(change, self._way._replace(evaluating=evaluating))

    def probe(self, change: Change, evaluating: bool = False) -> Outputs | None:
        """The outputs of the forward pass alone, or None if it fails."""
        sight = self._make(change, self._way._replace(thorough=False, gradients=False, evaluating=evaluating))
        if _failure(sight):
            return None
        return {name: Value(each.array, each.dtype) for name, each in sight.outputs.items() if each.carrier}

    def _make(self, change: Change, way: Way) -> Sight:
        least = self._least_seconds * (_AFTER_A_HANG if self._has_hung else 1)
        sight = self.subject.call(change, way, max(least, _SLOWER * self.sight.seconds))
        self._has_hung |= sight.seen.death is Verdict.TIMEOUT
        return sight


def _failure(sight: Sight) -> str:
    return sight.seen.error or sight.seen.unsupported or ""
