"""Finds the dtypes that at least two frameworks accept for an op, but that the op does not declare.

    python benchmarks/dtypes.py -b torch -b numpy -b jax@.envs/jax/bin/python [OP...]

Each op's example, which has nothing empty, is run in each undeclared dtype. A row names the frameworks that accept it.
Those that give the reference's result are marked with *. If two are, add the dtype to reference/more_dtypes.py.
What that file leaves out for a reason is not listed. It exits with 1 if there is any row.
"""

import sys
import warnings
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress

from zerosize import dtypes as dt
from zerosize.backend import Backend
from zerosize.cases.controls import example
from zerosize.cases.derived.starts import judged
from zerosize.cases.variants import Variant
from zerosize.catalogue import Op
from zerosize.driver.worker import Worker
from zerosize.judge.assessment import assess
from zerosize.reference import all_ops, find_op
from zerosize.reference.more_dtypes import LEFT_OUT
from zerosize.verdicts import PASS

EXCUSED = {(dtype, name) for dtypes, names, _ in LEFT_OUT for dtype in dtypes.split() for name in names.split()}


def accepted(worker: Worker, op: Op) -> Iterator[tuple[str, bool]]:
    """Each undeclared dtype that gives a result, and whether that is the reference's."""
    call = example(op)
    if not op.takes_dtype and all(leaf.kind.dtype for leaf in call.leaves):
        return
    for dtype in (name for name in dt.ALL if name not in op.dtypes and (name, op.name) not in EXCUSED):
        own = judged(call, dtype)
        outcome = own or judged(call, op.dtypes[0])  # data to send, where the reference has no answer
        assert outcome
        variant = Variant(f"{op.name}/example", outcome, dtype)
        (seen,) = worker.observe([variant])
        if seen.outputs is not None and seen.error is None:
            agrees = False
            with suppress(ValueError):  # the result is too far off for the op's invariants
                agrees = bool(own) and assess(variant, seen, seen).verdict == PASS
            yield dtype, agrees


def main() -> int:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("ops", nargs="*", metavar="OP")
    parser.add_argument("-b", "--backend", action="append", required=True)
    options = parser.parse_args()
    warnings.simplefilter("ignore")  # the reference is given dtypes that it was not written for
    ops = [find_op(name) for name in options.ops or all_ops()]
    takers: dict[tuple[str, str], list[str]] = defaultdict(list)
    for backend in map(Backend.parse, options.backend):
        with closing(Worker(backend)) as worker:
            for op in (op for op in ops if op.name in worker.info.ops):
                for dtype, agrees in accepted(worker, op):
                    takers[dtype, op.name].append(backend.name + "*" * agrees)
    rows = [(*key, *frameworks) for key, frameworks in sorted(takers.items()) if len(frameworks) > 1]
    for row in rows:
        print(*row)
    return 1 if rows else 0


if __name__ == "__main__":
    sys.exit(main())
