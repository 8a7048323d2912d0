"""`zerosize repro`"""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from difflib import get_close_matches
from functools import partial
from importlib.util import find_spec
from typing import Any

from zerosize.backend import Backend
from zerosize.cases.loading import load_cases
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.cases.written import contradiction
from zerosize.checks import check_of
from zerosize.engine.column import Column
from zerosize.engine.entry_points import for_backend
from zerosize.engine.header import header
from zerosize.engine.plan import Plan
from zerosize.engine.records import add_evidence, record
from zerosize.engine.suite import Suite, case_sources
from zerosize.errors import UsageError, suggestion
from zerosize.extensions import active
from zerosize.judge.blame import Judgement
from zerosize.report.issue import issue_text
from zerosize.report.wording import shortened
from zerosize.repro.draft import Draft, as_script, as_test
from zerosize.repro.script import Care
from zerosize.repro.trial_run import exits_with_zero
from zerosize.results.result import Result
from zerosize.selection import case_of
from zerosize.settings import find_settings
from zerosize.sweep.one_call import is_sweep_id, swept_again
from zerosize.verdicts import FAULTS, UNSUPPORTED, Verdict

_LOADING_SECONDS = 60
_USUALLY_COMPARED = ("numpy", "torch")


def main(options: Namespace) -> int:
    """The status says whether there is a script, whatever the verdict."""
    if options.compare and options.format != "issue":
        raise UsageError("--compare is for --format issue")
    backend = Backend.parse(options.backend)
    compared = _compared(options.compare, backend) if options.format == "issue" else []
    plan = Plan((backend,), use_baselines=False, timeout=options.timeout, case_paths=tuple(options.cases or ()))
    if is_sweep_id(options.id):
        return _of_sweep(options, plan)
    case = _case(options.id, load_cases(case_sources(options.cases or find_settings().cases), [options.id]))
    column = Column(backend, plan)
    with closing(column.worker):
        column.worker.connect()
        if case.op.name not in column.worker.info.ops:
            raise UsageError(f"backend {backend.label} has no binding for {case.op.name}")
        variant = _variant(options.id, case, column)
        if case.expect and (disagreement := contradiction(case.expect, variant)):
            raise UsageError(f"{case.where}: {disagreement[-1]} ({variant.id})")
        result, judgement = _judged(column, variant)
        drafts = partial(column.draft, variant, judgement)
        text = _text(result, drafts, options.format, column.title, backend.python, column.worker.timeout)
        if options.format == "issue":
            result["script"] = text
            backends = {backend.label: column.header(())}
            others = [each for other in compared for each in _elsewhere(other, variant, plan, backends)]
            text = issue_text(result, header(plan, backends, Suite([])), others)
    print(text, end="")
    return 0


def _of_sweep(options: Namespace, plan: Plan) -> int:
    if options.compare:
        raise UsageError("--compare is for the catalogue's ops, as no other framework has a swept function")
    with swept_again(options.id, plan) as (column, swept):
        result, seconds = swept.result, plan.timeout or column.worker.info.timeout
        drafts = partial(column.sweeper.draft, swept)
        text = _text(result, drafts, options.format, column.sweeper.title, column.backend.python, seconds)
        if options.format == "issue":
            result["script"] = text
            text = issue_text(result, header(plan, {column.backend.label: column.header()}, Suite([])))
    print(text, end="")
    return 0


def _text(result: Result, drafts: Callable[[Care], Draft], form: str, title: str, python: str, seconds: float) -> str:
    """The script or the test. The verdict goes to standard error."""
    if result["verdict"] == UNSUPPORTED:
        raise UsageError(f"{result['id']} is unsupported on {title}: {result['message']}")
    summary = shortened(result["message"].partition("\n")[0], 1000)
    try:
        draft, is_shown = _tried_draft(drafts, result["verdict"], python, seconds)
        text = as_test(draft) if form == "test" else as_script(draft)
    except ValueError as error:
        raise UsageError(f"there is no script for {result['id']} ({result['verdict']}): {error}") from error
    print(f"{result['verdict']} on {title}{f': {summary}' if summary else ''}", file=sys.stderr)
    if not is_shown:
        print("warning: the script exited with 0 when it was tried, so the fault does not always show", file=sys.stderr)
    return text


def _judged(column: Column, variant: Variant) -> tuple[Result, Judgement]:
    ((seen, judgement),) = column.judged([variant])
    result = record(variant, variant.id, column.backend.label, judgement)
    add_evidence(result, variant, judgement, seen)
    result["call"] = column.expression(variant)
    return result, judgement


def _tried_draft(drafts: Callable[[Care], Draft], verdict: Verdict, python: str, seconds: float) -> tuple[Draft, bool]:
    """The plainest draft whose script fails when it is run, and whether there is one. A hang is taken on trust."""
    plainest = drafts(Care.PLAIN)
    if verdict not in FAULTS or verdict is Verdict.TIMEOUT:
        return plainest, True
    for care in Care:
        draft = plainest if care is Care.PLAIN else drafts(care)
        if not exits_with_zero(as_script(draft), python, seconds + _LOADING_SECONDS):
            return draft, True
    return plainest, False


def _compared(labels: list[str], backend: Backend) -> list[Backend]:
    """By default none if the user's own kernel is bound, since that would be called on the others too."""
    usual = [name for name in _USUALLY_COMPARED if name != backend.framework and find_spec(name)]
    labels = labels or ([] if active().kernels else usual)
    return [Backend.parse(label) for label in dict.fromkeys(labels) if label != backend.label]


def _elsewhere(backend: Backend, variant: Variant, plan: Plan, backends: dict[str, Any]) -> list[Result]:
    """The result of the same call on another backend, which is added to `backends`. Empty if it lacks the check."""
    column = Column(backend, plan)
    with closing(column.worker):
        backends[backend.label] = column.header(())
        check = check_of(variant)
        if check and check.hook not in column.worker.info.hooks:
            return []
        return [_judged(column, variant._replace(spelling="", layout=""))[0]]


def _case(name: str, cases: list[Case]) -> Case:
    by_id = {case.id: case for case in cases}
    case_id = case_of(name)
    if case_id not in by_id:
        of_op = [case.id for case in cases if case.op.name == name.partition("/")[0]]
        hint = suggestion(case_id, of_op or by_id)
        raise UsageError(f"unknown id {name}: there is no case {case_id}; {hint}")
    return by_id[case_id]


def _variant(name: str, case: Case, column: Column) -> Variant:
    variants = expand(case, "full")
    by_id = {variant.id: variant for variant in for_backend(variants, column.worker.info, "full")}
    if name in by_id:
        return by_id[name]
    if any(variant.id == name for variant in variants):
        raise UsageError(f"{name} is unsupported on {column.title}: the adapter has no gradients")
    near = get_close_matches(name, by_id, n=3, cutoff=0)
    raise UsageError("\n  ".join([f"unknown id {name}; the nearest are:", *near]))
