"""`zerosize repro`"""

import sys
from argparse import Namespace
from contextlib import closing
from difflib import get_close_matches

from zerosize.backend import Backend
from zerosize.cases.loading import load_cases
from zerosize.cases.model import Case
from zerosize.cases.variants import Variant, expand
from zerosize.cases.written import contradiction
from zerosize.engine.column import Column
from zerosize.engine.entry_points import for_backend
from zerosize.engine.plan import Plan
from zerosize.engine.suite import case_sources
from zerosize.errors import UsageError, suggestion
from zerosize.settings import find_settings
from zerosize.verdicts import UNSUPPORTED


def main(options: Namespace) -> int:
    """The status says whether there is a script, whatever the verdict."""
    backend = Backend.parse(options.backend)
    plan = Plan((backend,), use_baselines=False, timeout=options.timeout)
    case = _case(options.id, load_cases(case_sources(options.cases or find_settings().cases), [options.id]))
    column = Column(backend, plan)
    with closing(column.worker):
        column.worker.connect()
        if case.op.name not in column.worker.info.ops:
            raise UsageError(f"backend {backend.label} has no binding for {case.op.name}")
        variant = _variant(options.id, case, column)
        if case.expect and (disagreement := contradiction(case.expect, variant)):
            raise UsageError(f"{case.where}: {disagreement[-1]} ({variant.id})")
        ((_, judgement),) = column.judged([variant])
        found = judgement.assessment
        if found.verdict == UNSUPPORTED:
            raise UsageError(f"{variant.id} is unsupported on {column.title}: {found.message}")
        try:
            text = column.script(variant, judgement)
        except ValueError as error:
            raise UsageError(f"there is no script for {variant.id} ({found.verdict}): {error}") from error
    summary = found.message.partition("\n")[0]
    print(f"{found.verdict} on {column.title}{f': {summary}' if summary else ''}", file=sys.stderr)
    print(text, end="")
    return 0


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
