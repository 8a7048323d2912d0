"""Measures how fast zerosize is on torch, and prints a Markdown table of the figures and their targets.

    python benchmarks/speed.py [MEASURE...] [--ops OP...]

Run it on an idle Linux machine. Whatever a figure is compared with is measured in the same run.
It exits with 1 if a target is missed.
"""

import ctypes
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from zerosize.bundled import CASES
from zerosize.reference import all_ops

HERE = Path(__file__).resolve().parent
ZEROSIZE = (sys.executable, "-m", "zerosize")
FULL = ("run", "-b", "torch", "--tier", "full")
CRASHING = HERE / "speed_crashing_adapter.py"
ONE_OP = "mean"
PR_SET_CHILD_SUBREAPER = 36
LINTED = CASES / "linalg" / "norms.yaml"
# The command line, which then says how much memory it took, without its jobs and workers.
WITH_MEMORY = """
import resource, sys
from zerosize.cli import main
status = main()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
sys.exit(status)
"""


class Row(NamedTuple):
    measure: str
    figure: str
    basis: str
    target: str
    met: bool


class Run(NamedTuple):
    seconds: float
    processor_seconds: float  # summed over the command, its jobs and their workers
    variants: int
    megabytes: float


def timed(*command: str | Path) -> tuple[float, str]:
    """The seconds from start to finish, and the output. A whole run that fails its gate counts, with a warning."""
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, cwd=HERE.parent)
    seconds = time.perf_counter() - start
    if done.returncode == 1 and "FAILED" in done.stdout.splitlines():
        if CRASHING not in command:
            print("warning: a run failed its gate, and describing faults takes time", file=sys.stderr)
    elif done.returncode:
        words = " ".join(map(str, command))
        sys.exit(f"{words}\nexited with {done.returncode}:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return seconds, done.stdout


def processor_seconds() -> float:
    """Of every process that has ended under this one."""
    with suppress(ChildProcessError):
        while True:
            os.wait()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def median_seconds(repeats: int, *command: str | Path) -> float:
    return statistics.median(timed(*command)[0] for _ in range(repeats))


def variants_in(results: Path) -> int:
    with results.open("rb") as file:
        file.seek(-100, os.SEEK_END)
        return int(json.loads(file.read().splitlines()[-1])["results"])


class Benchmark:
    def __init__(self, scratch: Path, ops: Sequence[str]) -> None:
        self.scratch = scratch
        self.ops = ops

    def _run(self, name: str, ops: Sequence[str]) -> Run:
        results = self.scratch / name
        before = processor_seconds()
        seconds, output = timed(sys.executable, "-c", WITH_MEMORY, *FULL, *ops, "--results", results)
        return Run(seconds, processor_seconds() - before, variants_in(results), float(output.split()[-1]))

    @cached_property
    def whole(self) -> Run:
        return self._run("whole.jsonl", self.ops)

    def full(self) -> Row:
        each = self.whole.processor_seconds / self.whole.variants * 1e6
        bare = json.loads(timed(sys.executable, HERE / "speed_bare_loop.py", self.scratch / "whole.jsonl")[1])
        basis = (
            f"{self.whole.variants:,} variants in {self.whole.seconds:.1f} s, {each:.0f} us of processor time each; "
            f"the bare loop takes {bare['with_backward']:.0f} us a call, "
            f"or {bare['all']:.0f} us ({each / bare['all']:.1f} times) counting calls with no gradient too"
        )
        ratio = each / bare["with_backward"]
        return Row("`run -b torch --tier full`", f"{ratio:.1f} times a bare torch loop", basis, "4 times", ratio <= 4)

    def pytest(self) -> Row:
        results = self.scratch / "pytest.jsonl"
        flags = ["--backend=torch", "--tier=full", f"--results={results}", *(f"--select={op}" for op in self.ops)]
        seconds, _ = timed(sys.executable, "-m", "pytest", "-q", "-n", "2", "-p", "no:cacheprovider", *flags)
        if variants_in(results) != self.whole.variants:
            sys.exit(f"pytest ran {variants_in(results):,} variants, and the command line {self.whole.variants:,}")
        ratio = seconds / self.whole.seconds
        basis = f"{seconds:.1f} s against {self.whole.seconds:.1f} s"
        return Row("the same by `pytest -n 2`", f"{ratio:.2f} times the command line", basis, "1.5 times", ratio <= 1.5)

    def one_op(self) -> Row:
        importing = median_seconds(3, sys.executable, "-c", "import torch")
        running = median_seconds(3, *ZEROSIZE, *FULL, ONE_OP)
        basis = f"{running:.2f} s for the full tier of `{ONE_OP}`; {importing:.2f} s for the import"
        extra = running - importing
        return Row("one op on torch", f"`import torch` plus {extra:.2f} s", basis, "plus 1 s", extra <= 1)

    def start(self) -> Row:
        helping, linting = (median_seconds(7, *ZEROSIZE, *words) for words in (["--help"], ["lint", str(LINTED)]))
        importing = median_seconds(3, sys.executable, "-c", "import numpy")
        basis = f"the file is `{LINTED.relative_to(CASES)}`; `import numpy` takes {importing:.2f} s"
        figure = f"{helping:.2f} s, and {linting:.2f} s"
        return Row("`--help`, and `lint` of one file", figure, basis, "0.3 s", max(helping, linting) <= 0.3)

    def crash(self) -> Row:
        results = self.scratch / "crash.jsonl"
        command = (*ZEROSIZE, "run", ONE_OP, "--results", str(results), "-b")
        sound, _ = timed(*command, "torch")
        crashing, _ = timed(*command, CRASHING)
        crashes = sum(json.loads(line).get("verdict") == "crash" for line in results.read_text().splitlines())
        each = (crashing - sound) / crashes * 1000
        basis = f"{crashing:.1f} s with {crashes:,} segmentation faults, each confirmed; {sound:.1f} s with none"
        return Row("a crash in torch", f"{each:.0f} ms", basis, "100 ms", each <= 100)

    def scale(self) -> Row:
        whole, part = self.whole, self._run("part.jsonl", sorted(self.ops or all_ops())[::10])
        ratio = 10 * (whole.seconds / whole.variants) / (part.seconds / part.variants)
        figure = f"{ratio:.1f} times the time; {whole.megabytes:.0f} MB in the main process"
        basis = (
            f"every tenth op, {part.variants:,} variants in {part.seconds:.1f} s and {part.megabytes:.0f} MB, "
            f"against all {whole.variants:,}, scaled to ten times"
        )
        return Row("ten times the variants", figure, basis, "11 times; 500 MB", ratio <= 11 and whole.megabytes < 500)


MEASURES: dict[str, Callable[[Benchmark], Row]] = {
    "full": Benchmark.full,
    "pytest": Benchmark.pytest,
    "one-op": Benchmark.one_op,
    "start": Benchmark.start,
    "crash": Benchmark.crash,
    "scale": Benchmark.scale,
}


def main() -> int:
    parser = ArgumentParser(description="Measure how fast zerosize is on torch.")
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)}; default: all")
    parser.add_argument("--ops", nargs="+", default=[], metavar="OP", help="only these, to try the benchmark out")
    options = parser.parse_args()
    for name in sorted(set(options.measures) - MEASURES.keys()):
        parser.error(f"unknown measure {name}: choose from {', '.join(MEASURES)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
    # Workers that outlive their parent are then ours to wait for, so that their processor time counts.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1)
    print("| Measure | Figure | From | Target, at most | Met |\n|---|---|---|---|---|")
    missed = False
    with tempfile.TemporaryDirectory(prefix="zerosize-") as scratch:
        benchmark = Benchmark(Path(scratch), options.ops)
        for name in options.measures or MEASURES:
            row = MEASURES[name](benchmark)
            print("|", " | ".join([*row[:-1], "yes" if row.met else "no"]), "|", flush=True)
            missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
