"""Whether the nearest call with no zero length goes wrong as the variant did."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation, Seen
from zerosize.judge.assessment import Assessment, expected_at
from zerosize.protocol.messages import Stage
from zerosize.results.causes import normalised
from zerosize.verdicts import DEATHS, Why


def fails_alike(
    variant: Variant, seen: Observation, found: Assessment, nearest: Variant, there: Observation, its: Assessment
) -> bool:
    """`seen` and `found` are of the variant; `there` and `its` of the nearest call."""
    if found.verdict in DEATHS:
        return (its.verdict, its.stage) == (found.verdict, found.stage)
    if not nearest.outcome.is_specified:  # so all that can be asked is whether it gives the same error or result
        if _why(found) is Why.RAISED and variant.layout == "expanded":  # whose indices repeat, which no rule covers
            return there.stage == seen.stage and normalised(there.error or "") == normalised(found.said)
        if found.why is Why.VALUES:
            return _same_results(seen, there, found.stage)
        return found.why is Why.SHAPE and _shapes(seen, found.stage) == _shapes(there, found.stage)
    if not _is_comparable(variant, nearest, there):
        return False
    if found.why is Why.VALUES and _has_special_values(variant):
        return _same_nans(seen, there, found.stage) or _kind(its) == _kind(found)
    return _kind(its) == _kind(found)


def gives_same_values(
    variant: Variant, seen: Observation, found: Assessment, neutral: Variant, there: Observation, its: Assessment
) -> bool:
    """Whether zeros in place of nothing leave both the right answer and the backend's wrong one as they were."""
    if _kind(its) != _kind(found):
        return False
    wanted = zip(expected_at(variant, found.stage), expected_at(neutral, found.stage), strict=False)
    got = zip(_results(seen, found.stage), _results(there, found.stage), strict=False)
    return any(
        _are_equal(want.array, want_there.array) and one and other and _are_equal(one.array, other.array)
        for (want, want_there), (one, other) in zip(wanted, got, strict=False)
        if want.name == found.subject
    )


def may_fail_alike(found: Assessment, there: Observation) -> bool:
    """What can be told without the nearest call's expected values, of which its gradients are slow to compute."""
    if _why(found) is Why.RAISED:
        return there.error is not None
    return found.why is not Why.ABSENT or None in (there.step_outputs or ())


def is_inferred_only(seen: Observation, found: Assessment) -> bool:
    """Whether the fault is a shape that a program declares, and that its run does not give."""
    return found.why is Why.SHAPE and any(each.shape != each.exported_shape for each in _tensors(seen, found.stage))


def _is_comparable(variant: Variant, nearest: Variant, there: Observation) -> bool:
    """A mistake must stay the same mistake, and a valid call valid, with nothing empty in its result either."""
    if variant.outcome.outputs is None:
        return nearest.outcome.outputs is None and nearest.outcome.rule is variant.outcome.rule
    made_nothing_empty = bool(there.outputs) and all(0 not in each.shape for each in there.outputs or ())
    return nearest.outcome.outputs is not None and (made_nothing_empty or not nearest.outcome.is_zero_size)


def _kind(found: Assessment) -> tuple[object, ...]:
    return found.verdict, found.stage, _why(found), found.subject, normalised(found.said)


def _why(found: Assessment) -> Why | None:
    """With no zero, the same error comes in a call that no alternative excuses."""
    return Why.RAISED if found.why is Why.UNCHECKED_REFUSAL else found.why


def _results(seen: Observation, stage: Stage | None) -> Sequence[Seen | None]:
    return (seen.step_outputs if stage is Stage.STEP else seen.outputs) or ()


def _tensors(seen: Observation, stage: Stage | None) -> list[Seen]:
    return [each for each in _results(seen, stage) if each]


def _are_equal(one: Any, other: Any) -> bool:
    return bool(np.array_equal(one, other, equal_nan=True))


def _same_results(seen: Observation, there: Observation, stage: Stage | None) -> bool:
    own, others = _tensors(seen, stage), _tensors(there, stage)
    return len(own) == len(others) and all(_are_equal(a.array, b.array) for a, b in zip(own, others, strict=True))


def _shapes(seen: Observation, stage: Stage | None) -> list[list[int]]:
    return [[length or 1 for length in each.shape] for each in _tensors(seen, stage)]


def _has_special_values(variant: Variant) -> bool:
    return not all(np.isfinite(array).all() for array in variant.outcome.arrays.values())


def _same_nans(seen: Observation, there: Observation, stage: Stage | None) -> bool:
    """A NaN or an infinity that is given spreads through a product with 0, whether or not anything is empty."""
    pairs = zip(_tensors(seen, stage), _tensors(there, stage), strict=False)
    with_nan = [(np.isnan(one.array), other) for one, other in pairs if one.data and np.isnan(one.array).any()]
    return bool(with_nan) and all(
        other.exported_shape == places.shape and np.isnan(other.array)[places].all() for places, other in with_nan
    )
