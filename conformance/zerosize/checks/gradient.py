"""Reverse-mode gradients: each input in `wrt` gets the reference's, from fixed weights on the outputs."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant
from zerosize.checks.base import Check, ScriptTerms, register
from zerosize.checks.expectation import Expected, expected_tensor
from zerosize.protocol.steps import ForwardPass
from zerosize.reference.book import core
from zerosize.reference.gradient import DIFFERENCE_ERROR
from zerosize.reference.rulebook import Alternative
from zerosize.verdicts import Phase


class Gradient(Check):
    name = "gradient"
    hook = "backward"
    phase = Phase.BACKWARD
    rule = core.GRADIENT
    results = "gradients"

    def variants(self, of_call: list[Variant], tier: str, has_hook: bool) -> list[Variant]:
        """`wrt` is part of the case format, so they are there already. Without the hook only the dtypes are left."""
        return of_call if has_hook else list(dict.fromkeys(variant._replace(wrt=()) for variant in of_call))

    def step_argument(self, variant: Variant) -> tuple[int, ...] | None:
        return variant.outcome.grad_outputs or None

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        weights = {n: made.output_weights(n) for n in argument if n < len(made.outputs)}
        cotangents = {n: each for n, each in weights.items() if each is not None}
        if not cotangents:
            return [None] * len(made.wrt)
        gradients: Sequence[Any] = hook(made.call, made.tensors, made.wrt, made.outputs, cotangents)
        if len(gradients) != len(made.wrt):
            raise TypeError(f"backward gave {len(gradients)} gradients for {len(made.wrt)} inputs")
        return gradients

    def names(self, variant: Variant) -> Sequence[str]:
        return variant.wrt

    def expected(self, variant: Variant) -> list[Expected]:
        return [_expected(variant.outcome, variant.dtype, name) for name in variant.wrt]

    def alternatives(self, variant: Variant) -> Iterator[tuple[Alternative, list[Expected]]]:
        for alternative, name, array in variant.outcome.allowed_gradients:
            if name in variant.wrt:
                expected, position = self.expected(variant), variant.wrt.index(name)
                usual = expected[position]
                expected[position] = expected_tensor(usual.name, array, usual.dtype, is_unique=True)
                yield alternative, expected

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        cotangents = ", ".join(f"{n}: {terms.output_weights(n)}" for n in variant.outcome.grad_outputs)
        return [
            f"cotangents = {{{cotangents}}}",
            f"gradients = backward(call, inputs, {variant.wrt_positions}, outputs, cotangents)",
        ]


@lru_cache(maxsize=128)
def _expected(outcome: Outcome, dtype: str, name: str) -> Expected:
    call = outcome.call
    leaf = next(leaf for leaf in call.leaves if leaf.name == name)
    return expected_tensor(
        f"the gradient of {name}",
        outcome.gradient(name),
        call.leaf_dtype(leaf, dtype),
        is_unique=not call.op.unwritten,  # unspecified outputs, such as a random mask, leave the gradient open too
        extra_error=0.0 if call.op.vjp else DIFFERENCE_ERROR,
    )


GRADIENT = register(Gradient())
