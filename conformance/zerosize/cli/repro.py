"""`zerosize repro`"""

import sys
from argparse import Namespace
from contextlib import closing
from difflib import get_close_matches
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
from zerosize.settings import find_settings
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
        if result["verdict"] == UNSUPPORTED:
            raise UsageError(f"{variant.id} is unsupported on {column.title}: {result['message']}")
        summary = shortened(result["message"].partition("\n")[0], 1000)
        try:
            draft, is_shown = _tried_draft(column, variant, judgement)
            text = as_test(draft) if options.format == "test" else as_script(draft)
        except ValueError as error:
            raise UsageError(f"there is no script for {variant.id} ({result['verdict']}): {error}") from error
        if options.format == "issue":
            result["script"] = text
            backends = {backend.label: column.header(())}
            others = [each for other in compared for each in _elsewhere(other, variant, plan, backends)]
            text = issue_text(result, header(plan, backends, Suite([])), others)
    print(f"{result['verdict']} on {column.title}{f': {summary}' if summary else ''}", file=sys.stderr)
    if not is_shown:
        print("warning: the script exited with 0 when it was tried, so the fault does not always show", file=sys.stderr)
    print(text, end="")
    return 0


def _judged(column: Column, variant: Variant) -> tuple[Result, Judgement]:
    ((seen, judgement),) = column.judged([variant])
    result = record(variant, variant.id, column.backend.label, judgement)
    add_evidence(result, variant, judgement, seen)
    result["call"] = column.expression(variant)
    return result, judgement


def _tried_draft(column: Column, variant: Variant, judgement: Judgement) -> tuple[Draft, bool]:
    """The plainest draft whose script fails when it is run, and whether there is one. A hang is taken on trust."""
    plainest = column.draft(variant, judgement)
    if judgement.assessment.verdict not in FAULTS or judgement.assessment.verdict is Verdict.TIMEOUT:
        return plainest, True
    for care in Care:
        draft = plainest if care is Care.PLAIN else column.draft(variant, judgement, care)
        if not exits_with_zero(as_script(draft), column.backend.python, column.worker.timeout + _LOADING_SECONDS):
            return draft, True
    return plainest, False


def _compared(labels: list[str], backend: Backend) -> list[Backend]:
    """By default none if the user's own kernel is bound, since that would be called on the others too."""
    usual = [name for name in _USUALLY_COMPARED if name != backend.framework and find_spec(name)]
    labels = labels or ([] if active().kernels else usual)
    return [Backend.parse(label) for label in dict.fromkeys(labels) if label != backend.label]


def _elsewhere(backend: Backend, variant: Variant, plan: Plan, backends: dict[str, Any]) -> list[Result]:
    """The result of the same call on another backend, which is added to `backends`. None if it lacks the check."""
    column = Column(backend, plan)
    with closing(column.worker):
        backends[backend.label] = column.header(())
        check = check_of(variant)
        if check and check.hook not in column.worker.info.hooks:
            return []
        return [_judged(column, variant._replace(spelling="", layout=""))[0]]


def _case(name: str, cases: list[Case]) -> Case:
    by_id = {case.id: case for case in cases}
    case_id = "/".join(name.split("/")[:2])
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
