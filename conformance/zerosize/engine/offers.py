"""What an adapter offers beyond plain calls, and the variants that it has lost since its baseline was made."""

from collections.abc import Collection, Iterator, Sequence

from zerosize.cases.variants import Variant
from zerosize.checks import all_checks
from zerosize.checks.gradient import GRADIENT
from zerosize.engine.entry_points import for_backend
from zerosize.gate.marking import CaseGate
from zerosize.protocol.messages import Description, Spelling
from zerosize.results.features import GRADIENTS, LAYOUTS, features_of


def _hooks() -> dict[str, str]:
    return {GRADIENTS if check is GRADIENT else check.name: check.hook for check in all_checks()}


def features(info: Description) -> list[str]:
    return [feature for feature, hook in _hooks().items() if hook in info.hooks] + [LAYOUTS] * info.strided


def with_features(info: Description, wanted: Collection[str]) -> Description:
    hooks = [hook for feature, hook in _hooks().items() if feature in wanted and hook not in info.hooks]
    return info._replace(hooks=[*info.hooks, *hooks], strided=info.strided or LAYOUTS in wanted)


def _needs(variant: Variant) -> list[str]:
    return features_of({"wrt": variant.wrt, "layout": variant.layout, "check": variant.check})


def lost_variants(
    variants: Sequence[Variant], info: Description, tier: str, gate: CaseGate
) -> Iterator[tuple[Variant, str]]:
    """Each with what the adapter lacks for it. If they were just left out, their faults would seem to be gone."""
    if missing := gate.covered_features.difference(features(info)):
        for variant in for_backend(variants, with_features(info, missing), tier):
            needs = _needs(variant)
            if (lacking := sorted(missing.intersection(needs))) and gate.covers(variant.id, variant.added_in, needs):
                yield variant, lacking[0]
    if not variants or (op := variants[0].call.op.name) not in info.ops:
        return
    for name in gate.listed_spellings(op) - info.ops[op].keys():
        for in_place in (False, True):  # the baseline does not say which it was
            had = info._replace(ops={op: {name: Spelling("", in_place, [])}})
            spelt = (each for each in for_backend(variants, had, tier) if each.spelling)
            if listed := [each for each in spelt if gate.entry_for(each.id)]:
                yield from ((each, f"spelling {name} for this op") for each in listed)
                break
