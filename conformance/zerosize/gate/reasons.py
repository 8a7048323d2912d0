"""Tells the reasons that zerosize wrote, which an update may replace, from those that people wrote."""

from collections.abc import Mapping
from dataclasses import replace

from zerosize.gate.baseline import Entry
from zerosize.gate.observed import OpRun
from zerosize.results.pins import masked
from zerosize.selection import Selectors
from zerosize.stored_words import OF_THE_CONTROL, QUOTED_CONDITION


def only_repeats_its_error(entry: Entry) -> bool:
    """Whether nobody has added a reason or a link, so that the entry says nothing true of another error."""
    start = masked(entry.reason)[:60]
    return not entry.link and any(error[:60] == start for error in entry.errors)


def quotes_a_condition(entry: Entry) -> bool:
    """Whether the reason is a binding's `when` as code, which a sentence should replace once the binding has one."""
    return not entry.link and entry.reason.removeprefix(OF_THE_CONTROL).startswith(QUOTED_CONDITION)


def reworded(entry: Entry, runs: Mapping[str, OpRun]) -> Entry:
    """With a sentence in place of a quoted condition, if each of the entry's ops was run and all give the same one."""
    if not quotes_a_condition(entry) or not entry.by_op.keys() <= runs.keys():
        return entry
    selected, excepted = Selectors(entry.select), Selectors(entry.excepted)
    reasons = {
        cause.reason
        for op, run in runs.items()
        if op in entry.by_op
        for name, cause in run.causes.items()
        if cause and cause.verdict == entry.verdict and selected.match(name) and not excepted.match(name)
    }
    return replace(entry, reason=reasons.pop()) if len(reasons) == 1 else entry
