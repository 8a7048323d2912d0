"""Whether a baseline knows a fault. Its selectors name written variants, so those are run to learn their causes."""

import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.engine.column import Column
from zerosize.engine.entry_points import for_backend
from zerosize.explore.faults import Bench, DrawnTrial, traits
from zerosize.results.causes import Cause


class Known:
    """Of one op. A listed variant is run only when it might explain a fault, and then only once."""

    def __init__(self, column: Column, bench: Bench, cases: Sequence[Case]) -> None:
        self._column = column
        self._bench = bench
        self._cases = cases
        self._expanded = cache(expand)
        self._untried: dict[str, dict[int, Variant]] = {}
        self._learnt: dict[Cause, set[frozenset[str]]] = defaultdict(set)

    def recalls(self, fault: DrawnTrial) -> bool:
        """Whether a listed variant that has been run has the fault's cause, and all its traits."""
        return self._has_learnt(fault.cause, traits(fault.variant, fault.verdict))

    def explains(self, fault: DrawnTrial, deadline: float) -> bool | None:
        """The same for all listed variants. None if time ran out first."""
        return self._search(fault, traits(fault.variant, fault.verdict), deadline)

    def has_cause(self, fault: DrawnTrial, deadline: float) -> bool | None:
        """The same, whatever the traits."""
        return self._search(fault, frozenset(), deadline)

    def _has_learnt(self, cause: Cause, needed: frozenset[str]) -> bool:
        return any(needed <= listed for listed in self._learnt[cause])

    def _search(self, fault: DrawnTrial, needed: frozenset[str], deadline: float) -> bool | None:
        if fault.verdict not in self._untried:
            self._untried[fault.verdict] = dict(enumerate(self._listed(fault.verdict)))
        untried = self._untried[fault.verdict]
        for position, variant in list(untried.items()):
            if self._has_learnt(fault.cause, needed):
                break
            its_traits = traits(variant, fault.verdict)
            if needed <= its_traits and (variant.wrt or fault.phase != "backward"):
                if time.monotonic() > deadline:
                    return None
                del untried[position]
                self._learnt[self._bench.run(variant).cause].add(its_traits)
        return self._has_learnt(fault.cause, needed)

    def _listed(self, verdict: str) -> list[Variant]:
        """One of each call first: its other dtypes and `wrt` sets seldom have another cause."""
        by_call: dict[str, list[Variant]] = defaultdict(list)
        for case in self._cases:
            for variant in self._listed_in(case, verdict):
                by_call[variant.call.id].append(variant)
        return [variant for row in itertools.zip_longest(*by_call.values()) for variant in row if variant]

    def _listed_in(self, case: Case, verdict: str) -> Iterator[Variant]:
        baseline = self._column.baseline_for(case)
        if not baseline or not any(e.verdict == verdict and e.about(case.op.name)[0] for e in baseline.entries):
            return
        ids_in: Callable[[str], set[str]] = cache(lambda tier: {each.id for each in self._expanded(case, tier)})
        # `quick` here leaves out the other spellings and layouts, which are not drawn either.
        for variant in for_backend(self._expanded(case, "full"), self._column.worker.info, "quick"):
            entry = baseline.entry_for(variant.id, lambda name, tier: name in ids_in(tier))
            if entry and entry.verdict == verdict:
                yield variant
