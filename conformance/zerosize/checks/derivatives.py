"""Forward-mode and second-order gradients, and an expanded cotangent. Values count only if a zero decides them."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from zerosize.cases.variants import Variant
from zerosize.checks.base import ScriptTerms, register
from zerosize.checks.expectation import Expected, expected_outputs, expected_tensor, output_names
from zerosize.checks.sampled import SampledCheck
from zerosize.protocol.steps import ForwardPass
from zerosize.reference.book import core, transforms
from zerosize.verdicts import Phase

# These take the root of a sum. It has no slope at 0, so a NaN is as right for an empty sum as for a sum of zeros.
_TAKES_A_ROOT = re.compile(r"^linalg\.\w*norm$|^(?:[cp]?dist|pairwise_distance|cosine_similarity|triplet_margin_loss)$")


class _Derivative(SampledCheck):
    def suits(self, base: Variant) -> bool:
        return bool(base.wrt)

    def step_argument(self, variant: Variant) -> tuple[int, ...] | None:
        return variant.outcome.grad_outputs if variant.wrt and variant.outcome.grad_outputs else None


class ForwardMode(_Derivative):
    name, hook, results = "forward-mode", "jvp", "tangents"
    phase = Phase.FORWARD
    rule = transforms.TANGENT

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        return list(hook(made.call, made.tensors, {n: made.input_weights(n) for n in made.wrt}, list(argument)))

    def names(self, variant: Variant) -> Sequence[str]:
        return output_names(variant.outcome.grad_outputs)

    def expected(self, variant: Variant) -> list[Expected]:
        return _like_outputs(variant, "the tangent of {}")

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        seeds = _by_position(terms.input_weights, variant.wrt_positions)
        return [f"tangents = jvp(call, inputs, {seeds}, {list(variant.outcome.grad_outputs)})"]


class SecondOrder(_Derivative):
    """The backward pass is differentiated by the inputs and by the cotangents, so a linear op has work to do too."""

    name, hook, results = "second-order", "second_backward", "second_gradients"
    phase = Phase.BACKWARD
    rule = transforms.SECOND_ORDER

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        cotangents = {n: made.output_weights(n) for n in argument}
        weights = {n: made.input_weights(n) for n in made.wrt}
        return list(hook(made.call, made.tensors, made.outputs, cotangents, weights))

    def names(self, variant: Variant) -> Sequence[str]:
        return [*variant.wrt, *(f"cotangent {n}" for n in variant.outcome.grad_outputs)]

    def expected(self, variant: Variant) -> list[Expected]:
        of_inputs = _like_inputs(variant, "the second-order gradient of {}")
        return of_inputs + _like_outputs(variant, "the gradient of the cotangent of {}")

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        return [
            f"cotangents = {_by_position(terms.output_weights, variant.outcome.grad_outputs)}",
            f"weights = {_by_position(terms.input_weights, variant.wrt_positions)}",
            "second_gradients = second_backward(call, inputs, outputs, cotangents, weights)",
        ]


class ExpandedCotangent(_Derivative):
    """One number, with strides of 0, for a whole empty output. That is what the backward pass of a sum hands on."""

    name, hook, results = "expanded-cotangent", "expanded_backward", "gradients"
    phase = Phase.BACKWARD
    rule = core.GRADIENT

    def suits(self, base: Variant) -> bool:
        return bool(base.wrt) and _gives_nothing(base)

    @staticmethod
    def step(hook: Callable[..., Any], made: ForwardPass, argument: Any) -> Sequence[Any]:
        return list(hook(made.call, made.tensors, made.wrt, made.outputs, list(argument)))

    def names(self, variant: Variant) -> Sequence[str]:
        return variant.wrt

    def expected(self, variant: Variant) -> list[Expected]:
        return _like_inputs(variant, "the gradient of {}")

    def script_lines(self, variant: Variant, terms: ScriptTerms) -> list[str]:
        positions = list(variant.outcome.grad_outputs)
        return [f"gradients = expanded_backward(call, inputs, {variant.wrt_positions}, outputs, {positions})"]


def _gives_nothing(variant: Variant) -> bool:
    outputs = variant.outcome.outputs or []
    return not any(outputs[n].size for n in variant.outcome.grad_outputs)


def _is_finite(variant: Variant) -> bool:
    """A NaN or an infinity spreads through a product with 0, whether or not anything is empty."""
    outcome = variant.outcome
    return all(np.isfinite(each).all() for each in (*outcome.arrays.values(), *(outcome.outputs or ())) if each.size)


def _like_inputs(variant: Variant, name: str) -> list[Expected]:
    arrays, is_zero = variant.outcome.arrays, _gives_nothing(variant) and _is_finite(variant)
    dtypes = {leaf.name: variant.call.leaf_dtype(leaf, variant.dtype) for leaf in variant.call.leaves}
    return [
        expected_tensor(name.format(each), np.zeros_like(arrays[each]), dtypes[each], is_zero) for each in variant.wrt
    ]


def _like_outputs(variant: Variant, name: str) -> list[Expected]:
    is_zero = not any(variant.outcome.arrays[each].size for each in variant.wrt) and _is_finite(variant)
    is_zero = is_zero and not _TAKES_A_ROOT.search(variant.call.op.name)
    outputs = expected_outputs(variant.outcome, variant.dtype)
    chosen = [outputs[n] for n in variant.outcome.grad_outputs]
    # A framework may copy a constant, such as that of `pad`, into the tangent at every size. A control's tangent
    # is not checked for values, so it could not show that the zero is not to blame.
    is_zero = is_zero and not any(each.array.any() for each in chosen)
    return [expected_tensor(name.format(each.name), np.zeros_like(each.array), each.dtype, is_zero) for each in chosen]


def _by_position(source: Callable[[int], str], positions: Sequence[int]) -> str:
    return f"{{{', '.join(f'{n}: {source(n)}' for n in positions)}}}"


register(ForwardMode())
register(SecondOrder())
register(ExpandedCotangent())
