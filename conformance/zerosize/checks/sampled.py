"""Checks that `full` makes on a sample of valid calls, and the rule that takes the sample for them and for layouts."""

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
    """Of one written case: the first call with each role of a zero and class of result, and with each option."""

    def __init__(self, checks: Iterable[SampledCheck], layouts: Iterable[str]) -> None:
        self._checks, self._layouts = list(checks), list(layouts)
        self._coverage = features.Coverage()
        self._ids: set[str] = set()

    def variants(self, base: Variant) -> Iterator[Variant]:
        outcome = base.outcome
        # Where a rule has alternatives, a transform may follow another than the plain call, and be as right.
        if base.is_derived or base.dtype != base.call.op.dtypes[0] or outcome.outputs is None or outcome.alternatives:
            return
        for variant in self._new(base) if self._checks or self._layouts else ():
            if variant and variant.id not in self._ids:
                self._ids.add(variant.id)
                yield variant._replace(added_in=max(variant.added_in, ADDED_IN))

    def _new(self, base: Variant) -> Iterator[Variant | None]:
        op, args = base.call.op, base.call.args
        options, result = features.options(op, args), features.result_class(base.outcome)
        zeros = {(result, role) for role in features.roles(op, args)}
        ranks = {("rank", leaf.name, len(leaf.value.shape)) for leaf in base.call.leaves}
        for check in self._checks:
            wanted = options.union(ranks if check.on_ordinary_calls else zeros)
            if not self._coverage.has(check.name, wanted) and check.suits(base):
                self._coverage.add(check.name, wanted)
                yield check.applied_to(base)
        for layout in self._layouts:
            laid_out = base._replace(layout=layout)
            if any(map(laid_out.view, base.call.viewed)) and self._coverage.add(layout, options.union(zeros)):
                yield laid_out
