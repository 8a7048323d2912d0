"""The variants of a case that one backend runs: with its checks and spellings, and with layouts if it has views."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from zerosize.cases.layouts import LAYOUTS, SAMPLED_LAYOUTS
from zerosize.cases.variants import Variant
from zerosize.checks import all_checks
from zerosize.checks.expectation import fits_in_place
from zerosize.checks.sampled import Sample, SampledCheck
from zerosize.protocol.messages import Description


def for_backend(variants: Sequence[Variant], info: Description, tier: str) -> Iterator[Variant]:
    """Spellings and layouts come once for each call: in its first dtype, with every gradient."""
    seen: set[str] = set()
    sample = Sample(
        (check for check in all_checks() if isinstance(check, SampledCheck) and check.hook in info.hooks),
        (layout for layout, op in SAMPLED_LAYOUTS.items() if info.strided and op in info.ops),
    )
    for call, group in groupby(variants, key=lambda variant: variant.outcome.call):
        of_call = list(group)
        for check in all_checks():
            of_call = check.variants(of_call, tier, check.hook in info.hooks)
        if not info.gradients:  # without its `wrt`, a variant that comes later may be one that has come already
            of_call = [variant for variant in of_call if variant.id not in seen]
            seen.update(variant.id for variant in of_call)
        yield from of_call
        if tier != "full" or call.op.name not in info.ops or not of_call:
            continue
        base = [variant for variant in of_call if variant.dtype == of_call[0].dtype and not variant.check][-1]
        for name, spelling in info.ops[call.op.name].items():
            added_in = max(base.added_in, spelling.added_in)
            if name and not spelling.in_place:
                yield base._replace(spelling=name, added_in=added_in)
            elif name and fits_in_place(base.outcome, base.dtype):
                yield base._replace(spelling=name, added_in=added_in, wrt=())
        if info.strided and base.outcome.outputs is not None:
            for layout, op in LAYOUTS.items():
                laid_out = base._replace(layout=layout)
                if op in info.ops and any(map(laid_out.view, call.viewed)):
                    yield laid_out
        yield from sample.variants(base)
