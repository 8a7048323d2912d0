"""`zerosize explore`"""

import fnmatch
import signal
import sys
import time
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from tempfile import TemporaryDirectory

from hypothesis.configuration import set_hypothesis_home_dir

from zerosize.backend import Backend
from zerosize.cases.loading import load_cases
from zerosize.cases.model import Case
from zerosize.catalogue import Op
from zerosize.engine.column import Column
from zerosize.engine.options import RunOptions, make_plan
from zerosize.engine.suite import case_sources
from zerosize.errors import UsageError
from zerosize.explore.case_text import case_text
from zerosize.explore.drawing import drafts, draw_drafts
from zerosize.explore.search import SECONDS_TO_SHRINK, Search, SearchTotals
from zerosize.reference import all_ops, find_op
from zerosize.selection import is_literal
from zerosize.settings import find_settings
from zerosize.verdicts import BAD_CONTROL, UNSUPPORTED, WORST_FIRST


def main(options: Namespace) -> int:
    """Stdout is a case file; everything else goes to stderr."""
    if not 0 < options.seconds < 1e7:
        raise UsageError("--seconds must be a positive number")
    ops = _matching(options.ops)
    backend = Backend.parse(options.backend)
    asked = RunOptions(
        cases=options.cases, baselines=options.baseline, no_baseline=options.no_baseline, timeout=options.timeout
    )
    plan = make_plan(asked, find_settings(), (backend,))
    column = Column(backend, plan, plan.given_baselines.get(backend.label))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(column.worker), TemporaryDirectory(prefix="zerosize-") as scratch:
        set_hypothesis_home_dir(scratch)  # it keeps caches there even with no database
        cases = load_cases(case_sources(plan.case_paths))
        next(draw_drafts(drafts(ops[0]), ""))  # Hypothesis starts slowly, which the first op should not pay for
        for note in column.header(column.origins([case for case in cases if case.op in ops]))["notes"]:
            _say(f"note: {note}")
        bound = [op for op in ops if op.name in column.worker.info.ops]
        if not bound:
            raise UsageError(f"backend {backend.label} has no binding for {', '.join(options.ops)}")
        tally, reached = _explore(bound, cases, column, options)
    for note in tally.notes.values():
        _say(f"note: {note}")
    if reached < len(bound):
        _say(f"note: time ran out with {len(bound) - reached} of {len(bound)} ops left, from {bound[reached].name} on")
    counts = ", ".join(f"{tally.verdicts[verdict]:,} {verdict}" for verdict in WORST_FIRST if tally.verdicts[verdict])
    if not tally.verdicts.keys() - {UNSUPPORTED, BAD_CONTROL}:
        raise UsageError(f"no call could be judged on {column.title}: {counts or 'none was drawn'}")
    _say(f"{column.title}, seed {options.seed}: {tally.verdicts.total():,} calls of {reached} op(s): {counts}")
    _say(f"distinct faults: {tally.new} new, {len(tally.known)} known")
    return 1 if tally.new else 0


def _explore(ops: Sequence[Op], cases: Sequence[Case], column: Column, options: Namespace) -> tuple[SearchTotals, int]:
    """Each op gets an even share of the time that is left. Also returns how many ops were reached."""
    tally = SearchTotals()
    end = time.monotonic() + options.seconds
    for done, op in enumerate(ops):
        now = time.monotonic()
        if done and now > end + SECONDS_TO_SHRINK / 2:
            return tally, done
        search = Search(op, [case for case in cases if case.op is op], column, options.seed, tally)
        share = (end - now) / (len(ops) - done)
        for fault, is_shrunk in search.findings(now + share, end + SECONDS_TO_SHRINK, options.calls):
            print(case_text(fault, column.title, "" if is_shrunk else "Time ran out while shrinking it."), flush=True)
    return tally, len(ops)


def _matching(patterns: Sequence[str]) -> list[Op]:
    names: list[str] = []
    for pattern in patterns:
        matched = [find_op(pattern).name] if is_literal(pattern) else sorted(fnmatch.filter(all_ops(), pattern))
        if not matched:
            raise UsageError(f"no op matches {pattern}")
        names += matched
    return [find_op(name) for name in dict.fromkeys(names)]


def _say(text: str) -> None:
    print(text, file=sys.stderr)
