"""How tensors differ from those expected. The judge and the scripts take their criteria from here."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from zerosize.cases.variants import Variant
from zerosize.checks.expectation import Expected, invariants_of, relative_error
from zerosize.driver.observation import Seen
from zerosize.judge import values
from zerosize.verdicts import Verdict, Why

Usual = Sequence[Seen | None] | None  # what the backend gave with nothing empty

_PRECEDENCE = (
    Verdict.UNINITIALISED,
    Verdict.WRONG_SHAPE,
    Verdict.WRONG_DTYPE,
    Verdict.WRONG_VALUE,
    Verdict.MISSING_GRAD,
)


class Flaw(NamedTuple):
    verdict: Verdict
    why: Why
    subject: str
    message: str


def accepted_dtypes(want: Expected, position: int, usual: Usual) -> list[str]:
    """The reference's, and the one that the backend gives with nothing empty."""
    on_control = usual[min(position, len(usual) - 1)] if usual else None
    return list(dict.fromkeys([want.dtype, on_control.dtype if on_control else want.dtype]))


def allowed_error(variant: Variant, want: Expected, seen_dtype: str) -> float:
    return values.tolerance(want.array, relative_error(variant, want, seen_dtype), variant.outcome.is_zero_size)


def expected_invariants(variant: Variant, expected: list[Expected], dtypes: Iterable[str]) -> list[tuple[Any, float]]:
    """For outputs that are not unique: each array that is, and its allowed error."""
    relative = max(relative_error(variant, want, dtype) for want, dtype in zip(expected, dtypes, strict=True))
    wanted = invariants_of(variant.outcome, [want.array for want in expected])
    return [(want, values.tolerance(want, relative, False)) for want in wanted]


def output_flaw(variant: Variant, expected: list[Expected], outputs: list[Seen], usual: Usual) -> Flaw | None:
    if not variant.call.op.invariants or len(outputs) != len(expected):
        return tensor_flaw(variant, expected, outputs, usual)
    flaws = list(_flaws(variant, expected, outputs, usual))
    if any(seen.data for seen in outputs) and all(flaw.why is Why.DTYPE for flaw in flaws):
        flaws += _invariant_flaws(variant, expected, outputs)
    return _first(flaws)


def tensor_flaw(
    variant: Variant, expected: list[Expected], tensors: Sequence[Seen | None], usual: Usual
) -> Flaw | None:
    if len(tensors) != len(expected):
        return Flaw(Verdict.WRONG_SHAPE, Why.OUTPUT_COUNT, "", f"there are {len(tensors)} outputs, not {len(expected)}")
    return None if _identical(expected, tensors) else _first(_flaws(variant, expected, tensors, usual))


def _identical(expected: list[Expected], tensors: Sequence[Seen | None]) -> bool:
    """As most results are, so that the search for flaws can be spared."""
    for want, seen in zip(expected, tensors, strict=True):
        if not seen or seen.data != want.data or seen.dtype != want.dtype:
            return False
        if not seen.shape == seen.exported_shape == want.array.shape:
            return False
    return True


def _first(flaws: Iterable[Flaw]) -> Flaw | None:
    return min(flaws, key=lambda flaw: _PRECEDENCE.index(flaw.verdict), default=None)


def _flaws(variant: Variant, expected: list[Expected], tensors: Sequence[Seen | None], usual: Usual) -> Iterator[Flaw]:
    for position, (want, seen) in enumerate(zip(expected, tensors, strict=True)):
        for verdict, why, text in _differences(variant, want, seen, accepted_dtypes(want, position, usual)):
            yield Flaw(verdict, why, want.name, f"{want.name} {text}")


def _differences(
    variant: Variant, want: Expected, seen: Seen | None, dtypes: list[str]
) -> Iterator[tuple[Verdict, Why, str]]:
    if seen is None:
        yield Verdict.MISSING_GRAD, Why.ABSENT, "is missing"
        return
    shape = want.array.shape
    if seen.shape != shape or seen.exported_shape != shape:
        if want.is_unique and seen.data and values.unwritten(seen).any():
            yield Verdict.UNINITIALISED, Why.UNWRITTEN, "holds unwritten memory, and has the wrong shape"
        if seen.exported_shape == shape:
            yield Verdict.WRONG_SHAPE, Why.SHAPE, f"is declared as {list(seen.shape)}, but its data is {list(shape)}"
        elif seen.shape != shape:
            data = "" if seen.exported_shape == seen.shape else f"; its data is {list(seen.exported_shape)}"
            yield Verdict.WRONG_SHAPE, Why.SHAPE, f"has shape {list(seen.shape)}, not {list(shape)}{data}"
        else:
            yield Verdict.WRONG_SHAPE, Why.EXPORTED_SHAPE, f"exports as {list(seen.exported_shape)}, not {list(shape)}"
        return
    if seen.dtype not in dtypes:
        yield Verdict.WRONG_DTYPE, Why.DTYPE, f"is {seen.dtype}, not {want.dtype}"
    if want.is_unique and seen.data and (seen.data != want.data or seen.dtype != want.dtype):
        wrong = values.mismatches(seen.array, want.array, seen.dtype, allowed_error(variant, want, seen.dtype))
        if not wrong.any():
            return
        if (wrong & values.unwritten(seen)).any():
            yield Verdict.UNINITIALISED, Why.UNWRITTEN, f"holds unwritten memory, not {values.preview(want.array)}"
        else:
            yield Verdict.WRONG_VALUE, Why.VALUES, f"is {values.contrast(seen.array, want.array, wrong)}"


def _invariant_flaws(variant: Variant, expected: list[Expected], outputs: list[Seen]) -> Iterator[Flaw]:
    wanted = expected_invariants(variant, expected, [seen.dtype for seen in outputs])
    try:
        found = invariants_of(variant.outcome, [seen.array for seen in outputs])
    except (IndexError, ValueError):  # outputs so wrong that the check cannot use them
        found = [np.full(want.shape, np.nan) for want, _ in wanted]
    for position, (got, (want, allowed)) in enumerate(zip(found, wanted, strict=True)):
        if got.shape != want.shape or values.mismatches(got, want, "float64", allowed).any():
            if any(values.unwritten(seen).any() for seen in outputs):
                yield Flaw(Verdict.UNINITIALISED, Why.UNWRITTEN, "an output", "an output holds unwritten memory")
            subject = f"check {position} of the outputs"
            message = f"{subject} gives {values.preview(got)}, not {values.preview(want)}"
            yield Flaw(Verdict.WRONG_VALUE, Why.VALUES, subject, message)
