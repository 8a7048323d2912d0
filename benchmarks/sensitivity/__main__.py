"""Plants one zero-size fault at a time in a correct backend, and counts how many each tier catches.

    python -m benchmarks.sensitivity [OP...] [--misses]

It exits with 1 if `full` catches less than 97% of the plants or 90% of the skipped checks, or if a real worker
disagrees on a plant of the sample.
"""

import random
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase

from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.reference import all_ops

from .catching import caught_by_a_worker, missed
from .conditions import Plant
from .faults import KINDS, SKIPPED_CHECK
from .pool import DRAWS, plants_of

TARGETS = {"all": 0.97, SKIPPED_CHECK: 0.90}


def variants_of(cases: Sequence[Case], op: str, tier: str) -> Iterator[Variant]:
    return (variant for case in cases if case.op.name == op for variant in expand(case, tier))


def count(plants: list[Plant], kind: str) -> int:
    return sum(kind in (plant.fault.kind, "all") for plant in plants)


def table(plants: list[Plant], *misses: list[Plant]) -> Iterator[str]:
    yield "| Fault | Plants | `full` catches | `quick` catches |"
    yield "|---|--:|--:|--:|"
    for kind in (*KINDS, "all"):
        total, *lost = (count(each, kind) for each in (plants, *misses))
        if total:  # rounded down, so that 100% means every one
            shares = " | ".join(f"{total - n:,} ({1000 * (total - n) // total / 10}%)" for n in lost)
            yield f"| {kind} | {total:,} | {shares} |"


def main(words: Sequence[str] | None = None) -> int:
    parser = ArgumentParser("sensitivity", description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("ops", nargs="*", metavar="OP", help="names or globs; by default every op")
    parser.add_argument("--seed", type=int, default=0, help="of the drawn calls and the sample")
    parser.add_argument("--draws", type=int, default=DRAWS, help="calls drawn for each op")
    parser.add_argument("--sample", type=int, default=8, help="plants tried again through a real worker")
    parser.add_argument("--misses", action="store_true", help="list what `full` misses, and a call that shows each")
    options = parser.parse_args(words)
    for pattern in options.ops:
        if not any(fnmatchcase(name, pattern) for name in all_ops()):
            parser.error(f"no op matches {pattern}")
    ops = [op for name, op in all_ops().items() if any(fnmatchcase(name, each) for each in options.ops or ["*"])]
    cases = load_cases([CASES])
    plants: list[Plant] = []
    by_quick: list[Plant] = []
    by_full: list[Plant] = []
    for op in ops:
        shown_by = plants_of(op, options.seed, options.draws)
        in_quick = missed(op, shown_by, variants_of(cases, op.name, "quick"))
        in_full = missed(op, in_quick, variants_of(cases, op.name, "full"))  # which holds all of `quick`
        plants += shown_by
        by_quick += in_quick
        by_full += in_full
        for plant in in_full if options.misses else ():
            print(f"missed {plant}: {shown_by[plant].id}")
    if not plants:
        parser.error("no drawn call triggers a plant; raise --draws")
    print(*table(plants, by_full, by_quick), sep="\n")

    # Half of the sample are misses, or it would hardly hold one.
    source, size = random.Random(options.seed), max(options.sample, 0)
    sample = source.sample(by_quick, min(size // 2, len(by_quick)))
    sample += source.sample(plants, min(size - len(sample), len(plants)))
    disputed = [p for p in sample if caught_by_a_worker(p, variants_of(cases, p.op, "quick")) == (p in by_quick)]
    print(f"\n{len(ops)} ops. A real worker agrees on {len(sample) - len(disputed)} of {len(sample)} plants.")
    for plant in disputed:
        print(f"it disagrees on {plant}")
    falls_short = any(count(by_full, kind) > (1 - share) * count(plants, kind) for kind, share in TARGETS.items())
    return int(bool(disputed) or falls_short)


if __name__ == "__main__":
    sys.exit(main())
