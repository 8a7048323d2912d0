"""The rule that picks the smoke tier from an op's variants in `quick`. It knows nothing of any framework's faults."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from zerosize.cases import features

if TYPE_CHECKING:
    from zerosize.cases.variants import Variant


def smoke_ids(quick: Iterable["Variant"]) -> set[str]:
    """The first call with each role of a zero and class of result, each option, and each rule that can be broken.

    It runs in the op's first dtype, with the most gradients that `quick` asks of it.
    """
    fullest: dict[tuple[str, str], Variant] = {}
    for variant in quick:
        key = variant.case_id, variant.call.id
        if variant.dtype == variant.call.op.dtypes[0] and len(variant.wrt) >= len(fullest.get(key, variant).wrt):
            fullest[key] = variant
    coverage = features.Coverage()
    chosen: dict[str, set[features.Feature]] = {}
    for variant in sorted(fullest.values(), key=lambda each: each.wrt != each.outcome.differentiable):
        if coverage.add("shown", shown := _shown_by(variant)):
            chosen[variant.id] = shown
    return chosen.keys() - _needless(chosen)


def _shown_by(variant: "Variant") -> set[features.Feature]:
    op, args = variant.call.op, variant.call.args
    result, roles = features.result_class(variant.outcome), features.roles(op, args)
    if variant.outcome.outputs is None:
        return {result, *roles}
    return {(result, role) for role in roles} | features.options(op, args)


def _needless(shown_by: dict[str, set[features.Feature]]) -> set[str]:
    """The calls that show nothing which those that stay do not."""
    counts = Counter(feature for shown in shown_by.values() for feature in shown)
    needless = set()
    for name, shown in reversed(shown_by.items()):
        if all(counts[feature] > 1 for feature in shown):
            counts.subtract(shown)
            needless.add(name)
    return needless
