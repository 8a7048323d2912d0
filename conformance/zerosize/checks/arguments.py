"""The same call with its arguments handed over in another way: a buffer for the result, or a Python number."""

from collections.abc import Callable, Sequence
from typing import Any

from zerosize.cases.variants import Variant
from zerosize.checks.base import ScriptTerms, register
from zerosize.checks.expectation import Expected, expected_outputs, output_names
from zerosize.checks.sampled import SampledCheck
from zerosize.protocol.steps import ForwardPass
from zerosize.protocol.wire import POISON
from zerosize.reference.book import transforms
from zerosize.verdicts import Phase


class _SameOutputs(SampledCheck):
    phase = Phase.FORWARD
    subject: str  # with `{}` for an output's name

    def applied_to(self, base: Variant) -> Variant | None:
        return base._replace(wrt=(), check=self.name)

    def names(self, variant: Variant) -> Sequence[str]:
        return output_names(range(len(variant.outcome.outputs or ())))

    def expected(self, variant: Variant) -> list[Expected]:
        outputs = expected_outputs(variant.outcome, variant.dtype)
        return [each._replace(name=self.subject.format(each.name)) for each in outputs]


class IntoBuffer(_SameOutputs):
    """The buffers have the shapes and dtypes of the plain call's outputs, and hold poison. They are what is judged."""

    name, hook, results = "out", "into", "buffers"
    rule = transforms.OUT_BUFFER
    subject = "the buffer for {}"
    is_resized = False

    def suits(self, base: Variant) -> bool:
        """A buffer that fits an empty output has nothing to get wrong."""
        return any(output.size for output in base.outcome.outputs or ())

    def step_argument(self, variant: Variant) -> tuple[int, bool, int]:
        return len(variant.outcome.outputs or ()), self.is_resized, POISON

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        import numpy as np

        _, is_resized, poison = argument
        buffers = []
        for output in made.exported:
            array = np.empty([0] if is_resized else output.shape, output.carrier)
            array.reshape(-1).view("uint8")[:] = poison
            buffers.append(made.to_tensor(array, output.dtype))
        hook(made.call_with("out"), made.tensors, buffers)
        return buffers

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        return [
            *terms.call_with("out"),
            "buffers = []",
            "for output in outputs:",
            f"    array = np.empty({'0' if self.is_resized else 'describe(output)[0]'}, to_numpy(output).dtype)",
            f"    array.reshape(-1).view('uint8')[:] = {POISON}",
            "    buffers.append(to_tensor(array, describe(output)[1]))",
            f"{self.hook}(call_with, inputs, buffers)",
        ]


class IntoResizedBuffer(IntoBuffer):
    """Each buffer has shape [0], as frameworks that resize one ask."""

    name, hook = "out-resized", "into_resized"
    is_resized = True

    def suits(self, base: Variant) -> bool:
        return any(output.shape != (0,) for output in base.outcome.outputs or ())


class NumberOperand(_SameOutputs):
    """Each input with no axes is a Python number, if another input stays a tensor."""

    name, hook, results = "number", "with_numbers", "of_numbers"
    rule = transforms.NUMBER_OPERAND
    subject = "{}, with a Python number,"

    def suits(self, base: Variant) -> bool:
        return bool(base.outcome.outputs) and self.step_argument(base) is not None

    def step_argument(self, variant: Variant) -> tuple[list[int], int] | None:
        leaves = variant.call.leaves
        positions = [n for n, leaf in enumerate(leaves) if not leaf.value.shape]
        return (positions, len(variant.outcome.outputs or ())) if 0 < len(positions) < len(leaves) else None

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        operands = [made.arrays[n].item() if n in argument[0] else each for n, each in enumerate(made.tensors)]
        return list(hook(made.call, operands))

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        operand = "each if describe(each)[0] else to_numpy(each).item()"
        return [f"of_numbers = with_numbers(call, [{operand} for each in inputs])"]


register(IntoBuffer())
register(IntoResizedBuffer())
register(NumberOperand())
