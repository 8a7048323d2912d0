"""Checks that `full` makes on a sample of each case's valid calls, and the rule that takes the sample."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator

from zerosize.cases import features
from zerosize.cases.variants import Variant
from zerosize.checks.base import Check

ADDED_IN = 3


class SampledCheck(Check):
    on_ordinary_calls = False  # it brings the zero itself, so where a call has one does not matter

    def variants(self, of_call: list[Variant], tier: str, has_hook: bool) -> list[Variant]:
        return of_call

    @abstractmethod
    def suits(self, base: Variant) -> bool:
        """`base` is a valid call with every gradient."""

    def applied_to(self, base: Variant) -> Variant | None:
        return base._replace(check=self.name)


class Sample:
    """Of one case: the first call with each role of a zero and class of result, and the first with each option."""

    def __init__(self, checks: Iterable[SampledCheck]) -> None:
        self._checks = list(checks)
        self._coverage = features.Coverage()
        self._ids: set[str] = set()

    def variants(self, base: Variant) -> Iterator[Variant]:
        op, args = base.call.op, base.call.args
        if not self._checks or base.outcome.outputs is None or base.dtype != op.dtypes[0]:
            return
        if base.outcome.alternatives:  # a transform may take the other course, and be as right
            return
        result, roles, options = features.result_class(base.outcome), features.roles(op, args), features.options(op, args)
        ranks = {("rank", leaf.name, len(leaf.value.shape)) for leaf in base.call.leaves}
        for check in self._checks:
            if not check.suits(base):
                continue
            is_new = self._coverage.add(check.name, options)
            if check.on_ordinary_calls:
                is_new |= self._coverage.add(check.name, ranks)
            else:
                is_new |= self._coverage.add((check.name, result), roles)
            if is_new and (variant := check.applied_to(base)) and variant.id not in self._ids:
                self._ids.add(variant.id)
                yield variant._replace(added_in=max(variant.added_in, ADDED_IN))
