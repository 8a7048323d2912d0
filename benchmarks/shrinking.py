"""Shrinks the same faults with explore's shrinker and with Hypothesis's, and compares where they end.

    python benchmarks/shrinking.py [OP=BACKEND...] [--seeds N]

By default the faults are those planted in the toy adapter. Each seed gives one start: the first fault that it draws.
"""

import random
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import hypothesis
from hypothesis.database import InMemoryExampleDatabase

from zerosize.backend import Backend
from zerosize.bundled import CASES
from zerosize.cases.lengths import places
from zerosize.cases.loading import load_cases
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.driver.worker import Worker
from zerosize.explore.drawing import FUZZ_BYTES, Draft, drafts, variant_of
from zerosize.explore.faults import Bench, DrawnTrial
from zerosize.explore.shrinking import shrink
from zerosize.reference import find_op
from zerosize.verdicts import FAULTS

TOY = Path(__file__).parents[1] / "tests" / "support" / "toy.py"
PLANTED = [
    f"mean={TOY}:wrong-value",
    f"max={TOY}:wrong-shape+dtype=float64",
    f"subtract={TOY}:missing-error",
    f"addmm={TOY}:wrong-value+backward",
    f"index_select={TOY}:unexpected-error",
]
_MOST_DRAWS = 2000


class Shrunk(NamedTuple):
    variant: Variant
    calls: int  # of the backend, not counting controls
    seconds: float

    @property
    def size(self) -> int:
        """What a reader must take in: the axes, their lengths, other parameters than the defaults, and gradients."""
        op, args = self.variant.call.op, self.variant.call.args
        lengths = sum(1 + max(length, 1) for length in places(op, args).values())
        given = sum(args[name] != kind.default for name, kind in op.args.items())
        return lengths + given + len(self.variant.wrt) + (self.variant.dtype != op.dtypes[0])


class CountingBench(Bench):
    """Runs no variant twice, so that neither shrinker pays for a repeat."""

    def __init__(self, worker: Worker) -> None:
        super().__init__(worker)
        self.trials: dict[str, DrawnTrial] = {}

    def run(self, variant: Variant) -> DrawnTrial:
        if variant.id not in self.trials:
            self.trials[variant.id] = super().run(variant)
        return self.trials[variant.id]

    def measure(self, shrinker: Callable[[], DrawnTrial]) -> Shrunk:
        self.trials.clear()
        start = time.monotonic()
        return Shrunk(shrinker().variant, len(self.trials), time.monotonic() - start)


class Found(Exception):
    pass


def both(op: Op, cases: list[Case], bench: CountingBench, seed: int) -> tuple[Shrunk, Shrunk]:
    """Explore's result and Hypothesis's. The first fault goes into a database, from which Hypothesis takes it up."""
    faults: list[DrawnTrial] = []

    @hypothesis.settings(
        database=InMemoryExampleDatabase(),
        derandomize=False,
        deadline=None,
        phases=[hypothesis.Phase.reuse, hypothesis.Phase.shrink],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(drafts(op, cases))
    def has_no_fault(draft: Draft) -> None:
        if variant := variant_of(op, draft):
            trial = bench.run(variant)
            if trial.verdict in FAULTS and (not faults or trial.cause == faults[0].cause):
                faults.append(trial)
                raise Found

    def by_hypothesis() -> DrawnTrial:
        with suppress(Found):
            has_no_fault()
        return faults[-1]  # it ends by running its result again

    source = random.Random(seed)
    with suppress(Found):
        for _ in range(_MOST_DRAWS):
            has_no_fault.hypothesis.fuzz_one_input(source.randbytes(FUZZ_BYTES))  # type: ignore[attr-defined]
        raise SystemExit(f"no fault of {op.name} in {_MOST_DRAWS} draws")
    return bench.measure(lambda: shrink(bench, faults[0], float("inf"))[0]), bench.measure(by_hypothesis)


def main() -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("faults", nargs="*", metavar="OP=BACKEND", default=PLANTED)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--show", action="store_true", help="print both results of each start")
    options = parser.parse_args()
    cases = load_cases([CASES])
    print("| Fault | Explore's is smaller | Same size | Hypothesis's is smaller | Calls | Seconds |")
    print("|---" + "|--:" * 5 + "|")
    for fault in options.faults:
        name, _, backend = fault.partition("=")
        op = find_op(name)
        with closing(Worker(Backend.parse(backend))) as worker:
            own = [case for case in cases if case.op is op]
            pairs = [both(op, own, CountingBench(worker), seed) for seed in range(options.seeds)]
        for ours, theirs in pairs if options.show else ():
            print(f"{ours.variant.id}  against  {theirs.variant.id}")
        order = [(ours.size > theirs.size) - (ours.size < theirs.size) for ours, theirs in pairs]
        sides = list(zip(*pairs, strict=True))
        calls = " against ".join(f"{mean(each.calls for each in side):.0f}" for side in sides)
        seconds = " against ".join(f"{mean(each.seconds for each in side):.2f}" for side in sides)
        counts = " | ".join(str(order.count(sign)) for sign in (-1, 0, 1))
        print(f"| {name} on {Path(backend.partition('@')[0]).name} | {counts} | {calls} | {seconds} |")


if __name__ == "__main__":
    main()
