"""Chooses the program for each variant, on a backend that builds programs with unknown lengths."""

from collections.abc import Callable, Sequence

from zerosize.cases.unknown import Tracing, for_control, tracings
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.driver.requests import Manner

CONSTANT_ZERO = (
    "no valid call with the same parameters has nothing empty, so the zero would be a constant of the program"
)

Observe = Callable[[Sequence[Variant], Manner], list[Observation]]


class Programs:
    def __init__(self, observe: Observe) -> None:
        self._observe = observe
        self._op = ""
        self._serves: dict[tuple[object, ...], bool] = {}

    def observe(self, variant: Variant, with_step: bool, like: Variant | None) -> Observation:
        if not (tracing := self.tracing(variant, like)):
            return Observation(unsupported=CONSTANT_ZERO, inapplicable=True)
        (seen,) = self._observe([variant], Manner(with_step, tracing))
        if seen.unbuilt and seen.error and tracing.example.outputs is not None:  # then it is no refusal of a mistake
            return Observation(unsupported=f"no program can be built with these lengths unknown: {seen.error}")
        leaves = zip(variant.call.leaves, tracing.unknown, strict=True)
        seen.unknown = {leaf.name: list(axes) for leaf, axes in leaves if axes}
        return seen

    def tracing(self, variant: Variant, like: Variant | None = None) -> Tracing | None:
        """That of the variant's whole line, unless the framework cannot do without so many lengths."""
        if like:
            return for_control(variant.outcome, self.tracing(like))
        if not (choices := tracings(variant.outcome, variant.dtype)):
            return None
        return next((each for each in choices[:-1] if self._works(variant, each)), choices[-1])

    def _works(self, variant: Variant, tracing: Tracing) -> bool:
        """On its own example: it gives every result, with the right shape, which it has also inferred or left open."""
        call = tracing.example.call
        if call.op.name != self._op:
            self._op, self._serves = call.op.name, {}
        key = (call.id, tracing.unknown, variant.dtype, variant.wrt, variant.spelling)
        if key not in self._serves:
            (seen,) = self._observe([variant._replace(outcome=tracing.example)], Manner(tracing=tracing))
            results = [*(seen.outputs or ()), *(seen.step_outputs or ())]
            shapes = [each.shape for each in seen.outputs or ()]
            has_ended = seen.error is None and seen.unsupported is None
            is_shaped = shapes == [each.shape for each in tracing.example.outputs or ()]
            self._serves[key] = (
                has_ended and is_shaped and all(each and each.shape == each.exported_shape for each in results)
            )
        return self._serves[key]
