"""python -m benchmarks.unaided [OP...] -b BACKEND [--findings RESULTS] [--calls example|covering] [-o LINES]"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path

from zerosize.backend import Backend
from zerosize.cases import controls
from zerosize.cases.calls import OpCall, ReferenceFailure
from zerosize.cases.variants import Variant
from zerosize.catalogue import Leaf, Op
from zerosize.catalogue.specs import TensorSpec
from zerosize.driver.examples import DoesNotWork, ExampleWorker, Source
from zerosize.driver.requests import setup_of
from zerosize.driver.worker import Worker
from zerosize.engine import examples
from zerosize.engine.suite import load_suite
from zerosize.judge import samples
from zerosize.judge.blame import Judge
from zerosize.judge.emptying import EmptyingJudge, EmptyTrial, Scope
from zerosize.protocol import messages
from zerosize.reference import all_ops
from zerosize.reference.tensors import map_leaves
from zerosize.results.findings import Findings
from zerosize.results.reading import Results
from zerosize.results.result import Result
from zerosize.verdicts import FAULTS, PASS, Severity

_ROOT = str(Path(__file__).parents[2])
_TIMEOUT = 5.0
_NO_RULE = "no rule"


def working_calls(op: Op, is_covering: bool) -> Iterator[Variant]:
    found = [samples.first_outcome(controls.example(op), op.dtypes)]
    if is_covering:
        found += samples.case_controls(op, load_suite((), [op.name]).by_op[op.name], op.dtypes)
    for outcome, dtype in {each[0].call.id: each for each in found if each}.values():
        yield Variant(f"{op.name}/working", outcome, dtype, outcome.differentiable)


def source_of(variant: Variant) -> Source:
    payload = bytearray()
    setup = setup_of(variant, payload)
    setup.trials.append(messages.Trial(variant.wrt_positions, "", None))
    return Source(f"{__package__}.bindings", setup, bytes(payload), (_ROOT,))


def same_call(working: Variant, trial: EmptyTrial) -> Variant | None:
    """The emptied call with the same data, as the reference takes it. None if no rule covers it."""
    arrays = {**trial.working.example.arrays, **trial.change.arrays}

    def written(leaf: Leaf) -> TensorSpec:
        array = arrays[leaf.name]
        return TensorSpec(array.shape, leaf.value.dtype, tuple(array.ravel().tolist()) or None)

    op = working.call.op
    args = map_leaves(op, working.call.args, written) | dict(trial.change.integers)
    try:
        outcome = OpCall(op, args, without_zeros=working.call.args).outcome(working.dtype)
    except ReferenceFailure:
        return None
    if outcome is None:
        return None
    return working._replace(outcome=outcome, wrt=outcome.differentiable if trial.working.wrt else ())


def compared(backend: Backend, ops: list[Op], is_covering: bool, tally: Counter[str]) -> Iterator[tuple[Result, str]]:
    """Each line that the judge with no reference gives, with the reference's verdict on the same call."""
    with closing(ExampleWorker(backend)) as unaided, closing(Worker(backend, _TIMEOUT)) as worker:
        judge = Judge(worker)
        for op in ops:
            was_emptied = False
            for variant in working_calls(op, is_covering) if op.name in worker.info.ops else ():
                try:
                    working = examples.start(unaided, source_of(variant), _TIMEOUT)
                except DoesNotWork:
                    tally["working calls that the framework refuses"] += 1
                    continue
                tally["working calls"] += 1
                for judged in EmptyingJudge(working, Scope()).judged():
                    was_emptied, same = True, same_call(variant, judged.trial)
                    truth = judge.judge(same, worker.observe([same])[0]).assessment.verdict if same else _NO_RULE
                    yield examples.record(judged, op.name, f"{op.name}/{variant.call.id}"), truth
            tally["ops with a length to empty"] += was_emptied
            unaided.preload()
            worker.begin_case()


def print_recall(path: Path, faults: list[Result], ops: list[Op]) -> None:
    names, found = {op.name for op in ops}, {(each["op"], each["verdict"], each["phase"]) for each in faults}
    findings = Findings.of(Results([path]), without_passes=True).worst_first()
    for level in (Severity.HIGH, Severity.MEDIUM):
        own = [each for each in findings if each.severity == level and names.intersection(each.ops)]
        alike = sum(any((op, each.verdict, each.example["phase"]) in found for op in each.ops) for each in own)
        print(f"{level} findings with the same op, verdict and phase: {alike} of {len(own)}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ops", nargs="*", default=["*"])
    parser.add_argument("-b", "--backend", required=True)
    parser.add_argument("--findings", type=Path, help="the results of `zerosize run` on the same backend")
    parser.add_argument("--calls", choices=["example", "covering"], default="example")
    parser.add_argument("-o", "--output", type=Path, help="every line, with the reference's verdict as `truth`")
    given = parser.parse_args()
    ops = [op for op in all_ops().values() if any(fnmatch(op.name, glob) for glob in given.ops)]
    if not ops:
        parser.error(f"no op matches {' or '.join(given.ops)}")
    tally: Counter[str] = Counter(ops=len(ops))
    lines = list(compared(Backend.parse(given.backend), ops, given.calls == "covering", tally))
    if given.output:
        given.output.write_text("".join(json.dumps({**result, "truth": truth}) + "\n" for result, truth in lines))
    faults = [(result, truth) for result, truth in lines if result["verdict"] in FAULTS]
    tally["empty calls"] = len(lines)
    tally["faults"] = len(faults)
    tally.update(f"  where the reference says: {'a fault' if truth in FAULTS else truth}" for _, truth in faults)
    tally["faults that only the reference finds"] = sum(t in FAULTS and r["verdict"] not in FAULTS for r, t in lines)
    for name, count in tally.items():
        print(f"{name}: {count:,}")
    for result, truth in faults:
        if truth not in FAULTS:
            print(f"{truth}: {result['id']}: {result['verdict']} by {result['rule']}: {result['message'][:120]!r}")
    if given.findings:
        print_recall(given.findings, [result for result, _ in faults], ops)
    return int(any(truth == PASS for _, truth in faults))


if __name__ == "__main__":
    raise SystemExit(main())
