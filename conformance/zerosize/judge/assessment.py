"""What is wrong with one observation, before any control has a say."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation, Seen
from zerosize.judge import values
from zerosize.judge.expectation import (
    Expected,
    as_outputs,
    expected_gradients,
    expected_outputs,
    invariants_of,
    relative_error,
)
from zerosize.reference.book import core
from zerosize.reference.rulebook import Alternative, Rule
from zerosize.verdicts import DIVERGENT, PASS, UNSUPPORTED

_PRECEDENCE = ("uninitialised", "wrong-shape", "wrong-dtype", "wrong-value", "missing-grad")
Flaw = tuple[str, str]  # a verdict and a message


class Assessment(NamedTuple):
    verdict: str
    phase: str | None = None
    message: str = ""
    rule: Rule | None = None  # where it is not the call's own
    alternative: Alternative | None = None


PASSED = Assessment(PASS)
IMPOSSIBLE = Assessment("missing-error", "forward", "the call must raise, but it gives a negative length")


def assess(variant: Variant, seen: Observation, control: Observation | None = None) -> Assessment:
    """Forward first, then backward. A dtype that the backend gave on `control` is accepted too."""
    outcome = variant.outcome
    if seen.death:
        return Assessment(seen.death, seen.phase, seen.error or "", _rule_of_phase(seen.phase))
    if seen.unsupported is not None:
        return Assessment(UNSUPPORTED, None, seen.unsupported)
    if seen.misshapen:
        name, shape = seen.misshapen
        message = f"{name} is made with shape {shape}, not {list(outcome.arrays[name].shape)}"
        return Assessment("wrong-shape", "create", message, core.CREATION)
    if seen.outputs is None:
        return _of_refusal(variant, seen)
    if outcome.outputs is None:
        return _divergence(variant, seen.outputs) or _of_acceptance(seen.outputs)
    if flaw := _output_flaw(variant, expected_outputs(outcome, variant.dtype), seen.outputs, control):
        return _divergence(variant, seen.outputs) or Assessment(flaw[0], "forward", flaw[1])
    if seen.changed and seen.changed[1] == "forward":
        return _of_change(*seen.changed)
    if seen.error is not None:
        return Assessment("unexpected-error", seen.phase, seen.error, _rule_of_phase(seen.phase))
    if seen.gradients is not None and not _identical(expected := expected_gradients(variant), seen.gradients):
        usual = control.gradients if control else None
        fixed = not variant.call.op.unwritten  # unspecified values, such as a random mask, leave the gradient's open
        if flaw := _first(_flaws(variant, expected, seen.gradients, usual, check_values=fixed)):
            return Assessment(flaw[0], "backward", flaw[1], core.GRADIENT)
    return _of_change(*seen.changed) if seen.changed else PASSED


def _of_change(name: str, phase: str) -> Assessment:
    return Assessment("wrong-value", phase, f"the op changed its input {name}", core.INPUTS_UNCHANGED)


def _rule_of_phase(phase: str | None) -> Rule | None:
    return {"create": core.CREATION, "backward": core.GRADIENT}.get(phase or "")


def _of_refusal(variant: Variant, seen: Observation) -> Assessment:
    if seen.phase == "forward":
        if variant.outcome.outputs is None:
            return PASSED
        for alternative, outputs in variant.outcome.alternatives:
            if outputs is None:
                return _divergent(alternative)
    return Assessment("unexpected-error", seen.phase, seen.error or "", _rule_of_phase(seen.phase))


def _of_acceptance(outputs: list[Seen]) -> Assessment:
    if any(length < -1 for output in outputs for length in output.shape):  # -1 stands for unknown
        return IMPOSSIBLE
    if any(output.data and values.unwritten(output).any() for output in outputs):
        return Assessment("uninitialised", "forward", "the call must raise, but it returns unwritten memory")
    return Assessment("missing-error", "forward", "the call must raise, but it is accepted")


def _divergent(alternative: Alternative) -> Assessment:
    message = f"follows {alternative.rule.id}/{alternative.name}: {alternative.text}"
    return Assessment(DIVERGENT, "forward", message, alternative.rule, alternative)


def _divergence(variant: Variant, outputs: list[Seen]) -> Assessment | None:
    for alternative, arrays in variant.outcome.alternatives:
        if arrays is None or len(arrays) != len(outputs):
            continue
        arrays = [_saturated(array, seen.dtype) for array, seen in zip(arrays, outputs, strict=True)]
        # The width of a dtype is the framework's own affair here, but its class is part of the outcome.
        expected = [
            each._replace(dtype=seen.dtype) if _same_class(seen.dtype, each.dtype) else each
            for each, seen in zip(as_outputs(variant.outcome, arrays, variant.dtype), outputs, strict=True)
        ]
        if not _output_flaw(variant, expected, outputs, None):
            return _divergent(alternative)
    return None


def _same_class(seen: str, expected: str) -> bool:
    return dt.kind(seen).replace("u", "i") == dt.kind(expected).replace("u", "i")


def _saturated(array: Any, dtype: str) -> Any:
    """An infinite identity, as an integer dtype holds it."""
    if dtype not in ("int8", "int16", "int32", "int64") or array.dtype.kind != "f" or not np.isinf(array).all():
        return array
    return np.where(array > 0, np.iinfo(dtype).max, np.iinfo(dtype).min)


def _output_flaw(
    variant: Variant, expected: list[Expected], outputs: list[Seen], control: Observation | None
) -> Flaw | None:
    if len(outputs) != len(expected):
        return "wrong-shape", f"there are {len(outputs)} outputs, not {len(expected)}"
    op = variant.call.op
    if not op.invariants and _identical(expected, outputs):
        return None
    unique = not op.invariants and not op.unwritten
    flaws = list(_flaws(variant, expected, outputs, control.outputs if control else None, unique))
    if op.invariants and any(seen.data for seen in outputs) and all(flaw[0] == "wrong-dtype" for flaw in flaws):
        flaws += _invariant_flaws(variant, expected, outputs)
    return _first(iter(flaws))


def _identical(expected: list[Expected], tensors: Sequence[Seen | None]) -> bool:
    """As most results are, so that the search for flaws can be spared."""
    for want, seen in zip(expected, tensors, strict=True):
        if not seen or seen.data != want.data or seen.dtype != want.dtype:
            return False
        if not seen.shape == seen.exported_shape == want.array.shape:
            return False
    return True


def _first(flaws: Iterator[Flaw]) -> Flaw | None:
    return min(flaws, key=lambda flaw: _PRECEDENCE.index(flaw[0]), default=None)


def _flaws(
    variant: Variant,
    expected: list[Expected],
    tensors: Sequence[Seen | None],
    usual: Sequence[Seen | None] | None,
    check_values: bool,
) -> Iterator[Flaw]:
    for position, (want, seen) in enumerate(zip(expected, tensors, strict=True)):
        if seen is None:
            yield "missing-grad", f"{want.name} is missing"
            continue
        shape = want.array.shape
        if seen.shape != shape or seen.exported_shape != shape:
            if check_values and seen.data and values.unwritten(seen).any():
                yield "uninitialised", f"{want.name} holds unwritten memory, and has the wrong shape"
            how = f"has shape {list(seen.shape)}" if seen.shape != shape else f"exports as {list(seen.exported_shape)}"
            yield "wrong-shape", f"{want.name} {how}, not {list(shape)}"
            continue
        if seen.dtype != want.dtype:
            on_control = usual[min(position, len(usual) - 1)] if usual else None
            if not on_control or on_control.dtype != seen.dtype:
                yield "wrong-dtype", f"{want.name} is {seen.dtype}, not {want.dtype}"
        if check_values and seen.data and (seen.data != want.data or seen.dtype != want.dtype):
            relative = relative_error(variant, want, seen.dtype)
            allowed = values.tolerance(want.array, relative, variant.outcome.is_zero_size)
            wrong = values.mismatches(seen.array, want.array, seen.dtype, allowed)
            if (wrong & values.unwritten(seen)).any():
                yield "uninitialised", f"{want.name} holds unwritten memory, not {values.preview(want.array)}"
            elif wrong.any():
                yield "wrong-value", f"{want.name} is {values.preview(seen.array)}, not {values.preview(want.array)}"


def _invariant_flaws(variant: Variant, expected: list[Expected], outputs: list[Seen]) -> Iterator[Flaw]:
    relative = max(relative_error(variant, want, seen.dtype) for want, seen in zip(expected, outputs, strict=True))
    wanted = invariants_of(variant.outcome, [want.array for want in expected])
    try:
        found = invariants_of(variant.outcome, [seen.array for seen in outputs])
    except (IndexError, ValueError):  # outputs so wrong that the check cannot use them
        found = [np.full(want.shape, np.nan) for want in wanted]
    for position, (got, want) in enumerate(zip(found, wanted, strict=True)):
        if (
            got.shape != want.shape
            or values.mismatches(got, want, "float64", values.tolerance(want, relative, False)).any()
        ):
            if any(values.unwritten(seen).any() for seen in outputs):
                yield "uninitialised", "an output holds unwritten memory"
            yield (
                "wrong-value",
                f"check {position} of the outputs gives {values.preview(got)}, not {values.preview(want)}",
            )
