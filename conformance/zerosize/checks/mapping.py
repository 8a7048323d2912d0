"""vmap: over a batch of calls that have a zero length, and over an empty batch of ordinary calls."""

from collections.abc import Callable, Sequence
from typing import Any

from zerosize.cases import controls
from zerosize.cases.variants import Variant
from zerosize.checks.base import ScriptTerms, register
from zerosize.checks.expectation import Expected, expected_outputs, output_names
from zerosize.checks.sampled import SampledCheck
from zerosize.protocol.steps import ForwardPass
from zerosize.reference.book import transforms
from zerosize.verdicts import Phase


class Mapped(SampledCheck):
    """Every input is mapped over its first axis. Each call of the batch is the variant's own."""

    name = hook = "vmap"
    phase = Phase.FORWARD
    rule = transforms.MAPPED
    results = "mapped"
    batch = 7  # few cases have this length, so a batching rule that takes the wrong axis gives a wrong shape

    def suits(self, base: Variant) -> bool:
        return bool(base.call.leaves and base.outcome.outputs)

    def applied_to(self, base: Variant) -> Variant | None:
        return base._replace(wrt=(), check=self.name)

    def step_argument(self, variant: Variant) -> tuple[int, int] | None:
        return (self.batch, len(variant.outcome.outputs or ())) if variant.call.leaves else None

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        pairs = zip(made.arrays, made.inputs, strict=True)
        batches = [made.to_tensor(array[None].repeat(argument[0], 0), each.dtype) for array, each in pairs]
        return list(hook(made.call, batches))

    def names(self, variant: Variant) -> Sequence[str]:
        return output_names(range(len(variant.outcome.outputs or ())))

    def expected(self, variant: Variant) -> list[Expected]:
        return [
            each._replace(
                name=f"{each.name} of vmap", array=each.array[None].repeat(self.batch, 0), data=each.data * self.batch
            )
            for each in expected_outputs(variant.outcome, variant.dtype)
        ]

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        batch = f"to_tensor(np.asarray(to_numpy(each))[None].repeat({self.batch}, 0), describe(each)[1])"
        return [f"mapped = vmap(call, [{batch} for each in inputs])"]


class MappedOverNothing(Mapped):
    name = "vmap-empty"
    control = Mapped.name
    on_ordinary_calls = True
    batch = 0

    def applied_to(self, base: Variant) -> Variant | None:
        ordinary = controls.control(base.outcome, base.dtype)
        return base._replace(outcome=ordinary, wrt=(), check=self.name) if ordinary else None


register(Mapped())
register(MappedOverNothing())
