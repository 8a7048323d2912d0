"""`zerosize check-adapter`"""

import shlex
import textwrap
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing

from zerosize.backend import Backend
from zerosize.cases.loading import load_cases
from zerosize.driver.worker import Worker
from zerosize.engine.plan import Plan
from zerosize.engine.suite import case_sources
from zerosize.errors import UsageError, suggestion
from zerosize.judge.bindings import Checked, check_op
from zerosize.judge.blame import Judge
from zerosize.judge.control_runs import Control
from zerosize.reference import all_ops, find_op
from zerosize.report.wording import plural, shortened

_MOST_SHOWN = 3  # calls of one binding


def main(options: Namespace) -> int:
    label, names = options.backend, options.ops
    if not label:
        if len(names) != 1:
            raise UsageError("name the backend: zerosize check-adapter [OP...] -b BACKEND")
        label, names = names[0], []
    ops = [find_op(name) for name in dict.fromkeys(names or sorted(all_ops()))]
    plan = Plan((Backend.parse(label),), timeout=options.timeout)
    checked: list[Checked] = []
    with closing(Worker(plan.backends[0], plan.timeout)) as worker:
        cases = load_cases(case_sources([]))
        worker.connect()
        bound, judge = worker.info.ops, Judge(worker)
        unknown = [] if names else sorted(bound.keys() - all_ops().keys())
        for key in unknown:
            print(f"no such op  {key}: {suggestion(key, all_ops())}", flush=True)
        for op in (op for op in ops if op.name in bound):
            worker.begin_case()
            for binding in check_op(judge, op, [case for case in cases if case.op is op]):
                checked.append(binding)
                if binding.wrong:  # at once, since a backend that compiles is slow
                    print(*_wrong(binding), sep="\n", flush=True)
    for binding in checked:
        for call, message in _distinct(binding.refused):
            print(f"refuses  {binding.name}  {call}: {shortened(message, 200)}")
    missing = [op for op in ops if op.name not in bound]
    _list("not exercised, as no sampled call applies", [b.name for b in checked if not b.works and not b.wrong])
    if names:
        for op in missing:
            print(f"missing  {op.name}({', '.join(op.args)})")
    elif missing:
        print(f"missing  {plural(len(missing), 'op')}, which `zerosize list -b {shlex.quote(label)}` shows")
    wrong = sum(bool(binding.wrong) for binding in checked)
    right = sum(binding.works and not binding.wrong for binding in checked)
    print(
        f"{label}: {len(ops) - len(missing)} of {len(ops)} ops bound; calls: {sum(b.calls for b in checked)};",
        f"bindings right: {right}, wrong: {wrong}; keys that name no op: {len(unknown)}",
    )
    return 1 if wrong or unknown or not right else 0


def _wrong(binding: Checked) -> Iterator[str]:
    raises = all(control.refuses for control in binding.wrong)
    yield f"WRONG  {binding.name}{', raises in every dtype' * raises}: {' '.join(binding.expression.split())}"
    for call, message in _distinct(binding.wrong):
        yield f"    {call}: {shortened(message, 400)}"


def _distinct(controls: Sequence[Control]) -> list[tuple[str, str]]:
    """A call and its message, for the first control of each kind of failure."""
    found: dict[tuple[object, ...], tuple[str, str]] = {}
    for control in controls:
        verdict, phase = control.assessment.verdict, control.assessment.phase(control.variant)
        said = (control.refuses and control.seen.error) or control.assessment.message
        kind = (verdict, phase, said.partition("\n")[0][:40] if control.refuses else "")
        call = control.variant.id.partition("/control/")[2]
        found.setdefault(
            kind, (call, f"{'raises' if control.seen.error and control.refuses else verdict} in {phase}: {said}")
        )
    return list(found.values())[:_MOST_SHOWN]


def _list(title: str, names: Sequence[str]) -> None:
    if names:
        print(textwrap.fill(f"{title} ({len(names)}): {', '.join(names)}", 120, subsequent_indent="    "))
