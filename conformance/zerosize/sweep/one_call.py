"""Finds the call that a sweep's id names, for `zerosize repro`."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches

from zerosize.engine.plan import Plan
from zerosize.errors import UsageError
from zerosize.reference import find_op
from zerosize.selection import case_of
from zerosize.sweep.choice import require_matches
from zerosize.sweep.functions import CASE, UNREACHED, Swept
from zerosize.sweep.session import SweepColumn, SweepPlan


def is_sweep_id(name: str) -> bool:
    function, case, *_ = [*name.split("/"), ""]
    with suppress(UsageError):
        find_op(function)
        return False  # it is of the catalogue
    return "." in function and bool(CASE.fullmatch(case))


@contextmanager
def swept_again(name: str, plan: Plan) -> Iterator[tuple[SweepColumn, Swept]]:
    """The call stays in the worker until the block ends."""
    function = name.partition("/")[0]
    sweep = SweepPlan(replace(plan, modules=(function.rpartition(".")[0],)), [function])
    column = SweepColumn(plan.backends[0], sweep)
    with closing(column.worker):
        require_matches([function], [column.library])
        others = []
        for case, found in column.sweeper.cases(function):
            for each in found:
                if each.result["id"] == name or case.endswith(f"/{UNREACHED}"):
                    yield column, each
                    return
                others.append(each.result["id"])
            if case == case_of(name):
                break
    raise UsageError("\n  ".join([f"unknown id {name}; the nearest are:", *get_close_matches(name, others, 3, 0)]))
