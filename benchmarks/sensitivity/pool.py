"""Which plants some call can trigger. The calls are drawn from an op's declaration; no case is read."""

import itertools
from collections import defaultdict
from collections.abc import Iterator

from zerosize.cases.calls import OpCall, ReferenceFailure
from zerosize.cases.variants import Variant, wrt_sets
from zerosize.catalogue import Op
from zerosize.explore.drawing import drafts, draw_drafts, variant_of

from .conditions import Plant, conditions
from .faults import Fault
from .stand_in import changes, possible_faults

DRAWS = 200


def plants_of(op: Op, seed: int, draws: int = DRAWS) -> dict[Plant, Variant]:
    """Each plant that changes what is seen of a drawn call, with the first such call."""
    plants: dict[Plant, Variant] = {}
    met: dict[Fault, set[str]] = defaultdict(set)

    def adds_plants(call: OpCall, dtype: str) -> bool:
        before = len(plants)
        outcome = call.outcome(dtype)
        for wrt in wrt_sets(outcome) if outcome else ():
            assert outcome
            variant = Variant(f"{op.name}/drawn", outcome, dtype, wrt)
            meets = conditions(variant)
            for fault in possible_faults(variant):
                if (new := meets - met[fault]) and changes(variant, fault):
                    met[fault] |= new
                    plants.update({Plant(op.name, fault, condition): variant for condition in sorted(new)})
        return len(plants) > before

    for drawn in drawn_variants(op, seed, draws):
        if adds_plants(drawn.call, drawn.dtype):
            for dtype in op.dtypes:
                adds_plants(drawn.call, dtype)
    return plants


def drawn_variants(op: Op, seed: int, draws: int) -> Iterator[Variant]:
    for draft in itertools.islice(draw_drafts(drafts(op), f"{seed}/{op.name}"), draws):
        try:
            variant = variant_of(op, draft)
        except ReferenceFailure:  # past the limits, so no case could hold it
            continue
        if variant:
            yield variant
