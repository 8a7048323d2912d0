"""`zerosize list`"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

from zerosize.backend import Backend
from zerosize.cases.loading import load_cases
from zerosize.cases.model import Case
from zerosize.cases.variants import expand
from zerosize.catalogue import Op
from zerosize.cli.op_table import op_table, passing_by_baseline
from zerosize.driver.worker import Worker
from zerosize.engine.entry_points import for_backend
from zerosize.engine.options import RunOptions, make_plan
from zerosize.engine.preflight import require_cases
from zerosize.engine.suite import case_sources
from zerosize.errors import UsageError
from zerosize.protocol.messages import Description
from zerosize.reference import all_ops
from zerosize.selection import Selectors
from zerosize.settings import find_settings


def main(options: Namespace) -> int:
    """With no selector, a row for each op. With names of ops, a page for each. Else the selected ids."""
    asked = RunOptions(selectors=options.selectors, tier=options.tier, cases=options.cases)
    plan = make_plan(asked, find_settings(), tuple(map(Backend.parse, options.backend)))
    suite = load_cases(case_sources(plan.case_paths), plan.names)
    require_cases(replace(plan, selectors=tuple(each for each in plan.selectors if each not in all_ops())), suite)
    cases = [case for case in suite if plan.wants_case(case)]
    if not plan.selectors:
        bound = {backend.label: set(_info(backend).ops) for backend in plan.backends}
        print(*op_table(cases, bound or ({} if plan.case_paths else passing_by_baseline(cases))), sep="\n")
        return 0
    infos = list(map(_info, plan.backends))
    if all(selector in all_ops() for selector in plan.selectors):
        pages = ("\n".join(_page(all_ops()[name], cases, infos)) for name in dict.fromkeys(plan.selectors))
        print(*pages, sep="\n\n")
        return 0
    ids = [name for case in cases for name in _ids(case, plan.expansion_tier, infos) if plan.wants(name)]
    for selector in plan.selectors:
        if not any(map(Selectors([selector]).match, ids)):
            raise UsageError(f"nothing selected by {selector}: no variant of the {plan.tier} tier matches")
    print(*ids, sep="\n")
    return 0


def _page(op: Op, cases: Sequence[Case], infos: Sequence[Description]) -> Iterator[str]:
    own = [case for case in cases if case.op is op]
    yield f"{op.name}({', '.join(op.args)})"
    width = max(map(len, ["dtypes", *op.args]))
    yield from (f"  {name:{width}}  {kind.describe()}" for name, kind in op.args.items())
    yield f"  {'dtypes':{width}}  {', '.join(op.dtypes)}\n\nRules"
    for rule in dict.fromkeys(variant.rule for case in own for variant in expand(case)) or [op.rule]:
        yield f"  {rule.id} ({rule.basis}): {rule.text}"
        yield from (f"    or, in {', '.join(each.followers)}: {each.text}" for each in rule.alternatives)
    width = max(map(len, ["Cases", *(case.name for case in own)]))
    yield f"\n{'Cases':{width + 2}}  quick   full" if own else "\nNo cases"
    for case in own:
        quick, full = (len(_ids(case, tier, infos)) for tier in ("quick", "full"))
        yield f"  {case.name:{width}}  {quick:5}  {full:5}  {case.where}"


def _ids(case: Case, tier: str, infos: Sequence[Description]) -> list[str]:
    """Spellings and layouts belong to a backend, so they show only if one is named."""
    variants = expand(case, tier)
    if infos:
        variants = [variant for info in infos for variant in for_backend(variants, info, tier)]
    return list(dict.fromkeys(variant.id for variant in variants))


def _info(backend: Backend) -> Description:
    with closing(Worker(backend)) as worker:
        return worker.info
