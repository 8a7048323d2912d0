"""Where a rule lists several outcomes, a compiled path must choose the one that its own eager mode does."""

from collections.abc import Callable, Sequence
from typing import Any

from zerosize.cases.variants import Variant
from zerosize.checks.base import Check, ScriptTerms, register
from zerosize.checks.expectation import Expected
from zerosize.protocol.steps import ForwardPass
from zerosize.reference.book import core
from zerosize.verdicts import Phase

_ADDED_IN = 2


class SameAsEager(Check):
    """It has no step, as the call that it is about may raise. `zerosize.judge.eager` makes the comparison."""

    name = hook = results = "eager"
    phase = Phase.FORWARD
    rule = core.SAME_AS_EAGER

    def variants(self, of_call: list[Variant], tier: str, has_hook: bool) -> list[Variant]:
        if not (has_hook and tier == "full" and of_call and of_call[0].outcome.alternatives):
            return of_call
        first = of_call[0]
        return [*of_call, first._replace(wrt=(), check=self.name, added_in=max(first.added_in, _ADDED_IN))]

    def step_argument(self, variant: Variant) -> None:
        return None

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        return []

    def names(self, variant: Variant) -> Sequence[str]:
        return []

    def expected(self, variant: Variant) -> list[Expected]:
        return []

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        return []


EAGER = register(SameAsEager())
