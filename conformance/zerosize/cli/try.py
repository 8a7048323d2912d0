"""`zerosize try`"""

import textwrap
import zlib
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing

from zerosize.cases.case_file import case_file_lines
from zerosize.cases.question import variant_asked
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.engine.column import Column
from zerosize.engine.options import RunOptions, make_plan
from zerosize.engine.records import expected_record, observed_record, record
from zerosize.engine.session import Session
from zerosize.errors import CannotStart, UsageError
from zerosize.judge.assessment import PASSED
from zerosize.judge.blame import Judgement
from zerosize.report.wording import call_text, outcome_text, shortened
from zerosize.settings import find_settings
from zerosize.verdicts import FAULTS, PASS, UNSUPPORTED, Verdict

_WIDTH = 120
_NOT_JUDGED = "not judged"


def main(options: Namespace) -> int:
    variant = variant_asked(options.call)
    if options.case:
        print(*_as_case(variant), sep="\n")
        return 0
    asked = RunOptions(backends=options.backend, binds=options.bind, no_baseline=True, timeout=options.timeout)
    status = 0
    with closing(Session(make_plan(asked, find_settings()))) as session:
        print(*_heading(variant), "", sep="\n", flush=True)
        width = max(map(len, session.columns))
        for label, column in session.columns.items():
            try:
                verdict, (first, *rest) = _answer(column, variant)
                version = column.worker.info.version
                status = max(status, verdict in FAULTS)
            except CannotStart as error:
                verdict, first, rest, version, status = "cannot start", error.reason, [], "", 2
            lead = f"{label:{width}}  {version:12}  {verdict:16}  "
            print(lead + first, *(" " * len(lead) + line for line in rest), sep="\n", flush=True)
    return int(status)


def _as_case(variant: Variant) -> list[str]:
    if not variant.outcome.is_specified:
        raise UsageError("no rule covers this call, so it makes no case")
    if not variant.outcome.is_zero_size:
        raise UsageError("nothing in this call is empty, so it makes no case")
    return case_file_lines(variant, f"tried-{zlib.crc32(variant.id.encode()):08x}")


def _heading(variant: Variant) -> Iterator[str]:
    outcome = variant.outcome
    yield call_text(record(variant, variant.id, "", Judgement(PASSED)))
    if not outcome.is_specified:
        yield _row("rule", "none covers this call, so the answers are not judged")
        return
    yield _row("rule", f"{outcome.rule.id} ({outcome.rule.basis}): {outcome.rule.text}")
    for other, _ in outcome.alternatives:
        yield _row("", f"Or, in {', '.join(other.followers)}: {other.text}")
    yield _row("expected", outcome_text(expected_record(variant, with_step=True)))


def _row(title: str, text: str) -> str:
    return textwrap.fill(text, _WIDTH, initial_indent=f"{title:10}", subsequent_indent=" " * 10)


def _answer(column: Column, variant: Variant) -> tuple[Verdict | str, list[str]]:
    """The verdict, then what the backend gave, and what is wrong with that."""
    info = column.worker.info
    if variant.wrt and not info.gradients:
        return UNSUPPORTED, ["the adapter has no gradients"]
    if not variant.outcome.is_specified and variant.call.op.name in info.ops:
        (seen,) = column.worker.observe([variant])
        if seen.unsupported:
            return UNSUPPORTED, [shortened(seen.unsupported)]
        return seen.death or _NOT_JUDGED, [_given(variant, seen)]
    ((seen, (found, _)),) = column.judged([variant])
    given = _given(variant, seen)
    problem = "" if found.verdict == PASS else shortened(found.message)
    return found.verdict, list(filter(None, [given, "" if problem in given else problem])) or [""]


def _given(variant: Variant, seen: Observation) -> str:
    observed = observed_record(variant, seen)
    if "error" in observed and not seen.death:
        observed["error"] = f"raises {observed['error']}"
    return outcome_text(observed)
