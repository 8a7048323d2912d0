"""The table of ops that `zerosize list` prints."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from zerosize.bundled import BASELINES
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.engine.suite import origin
from zerosize.gate.baseline import Baseline, read_baseline
from zerosize.gate.marking import CaseGate

_COUNTED_TIERS = ("quick", "full")


def passing_by_baseline(cases: Sequence[Case]) -> dict[str, set[str]]:
    """The ops with a passing variant on each framework's usual path, by its bundled baseline. Starts no framework."""
    plain = [(case, [variant for variant in expand(case, "quick") if not variant.wrt]) for case in cases]
    passing: dict[str, set[str]] = {}
    for baseline in map(read_baseline, sorted(BASELINES.glob("*.yaml"))):
        framework, _, options = baseline.backend.partition(":")
        if options and (BASELINES / f"{framework}.yaml").exists():
            continue
        ops = passing.setdefault(framework, set())
        for case, variants in plain:
            if case.op.name not in ops and _passes_one(baseline, case, variants):
                ops.add(case.op.name)
    return passing


def _passes_one(baseline: Baseline, case: Case, variants: Sequence[Variant]) -> bool:
    """A variant that is not listed is known to pass only if the baseline covers it."""
    gate = CaseGate(baseline, case.id, origin(case), [], lambda variant_id, tier: True, "any")
    return any(gate.covers(each.id, each.added_in, []) and not gate.entry_for(each.id) for each in variants)


def op_table(cases: Sequence[Case], covered: Mapping[str, set[str]]) -> list[str]:
    by_op: dict[str, list[Case]] = defaultdict(list)
    for case in cases:
        by_op[case.op.name].append(case)
    rows: list[list[Any]] = [
        [op, own[0].op.family, len(own), *(sum(len(expand(case, tier)) for case in own) for tier in _COUNTED_TIERS)]
        + ["yes" if op in ops else "-" for ops in covered.values()]
        for op, own in by_op.items()
    ]
    sums = [sum(int(row[column]) for row in rows) for column in (2, 3, 4)]
    last: list[Any] = [f"{len(rows)} ops", "", *sums, *(len(ops & by_op.keys()) for ops in covered.values())]
    table = [list(map(str, row)) for row in (["op", "family", "cases", *_COUNTED_TIERS, *covered], *rows, last)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        "  ".join(
            cell.ljust(width) if n < 2 else cell.rjust(width)
            for n, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        for row in table
    ]
