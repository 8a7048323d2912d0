"""Refuses a run in which a selector or a backend would have nothing to do, before any file is written."""

from collections.abc import Collection, Sequence
from difflib import get_close_matches
from fnmatch import filter as matching

from zerosize.cases.model import Case
from zerosize.engine.plan import Plan
from zerosize.engine.session import Session
from zerosize.errors import UsageError, suggestion
from zerosize.selection import Selectors, case_of, is_id, is_literal, named_case
from zerosize.tiers import TIERS, WIDEST_TIER

_MOST_CASES_FOR_ADVICE = 200


def require_cases(plan: Plan, cases: Sequence[Case]) -> None:
    """What can be told before a backend has started."""
    ids = {case.id for case in cases}
    for selector in plan.selectors:
        if named_case(selector) in ids or any(map(Selectors([selector]).may_match_case, ids)):
            continue
        op = selector.partition("/")[0]
        if of_op := sorted(name for name in ids if name.partition("/")[0] == op):
            raise _unmatched(selector, f"there is no case {case_of(selector)}; {suggestion(case_of(selector), of_op)}")
        if is_literal(op):
            raise _unmatched(selector, f"these cases have none for {op}")
        ops = sorted({case.op.name for case in cases})
        raise _unmatched(selector, f"no op is named like {op}; {suggestion(op.strip('*'), ops)}")
    if not any(map(plan.wants_case, cases)):
        raise UsageError(f"nothing selected: {_why_no_case(plan)}")


def _why_no_case(plan: Plan) -> str:
    return "none of the variants that failed is among these cases" if plan.failed else "there is no case to run"


def require_variants(session: Session, cases: Sequence[Case]) -> None:
    """Stops at each selector's first match, so only a selector that matches nothing is slow."""
    plan = session.plan
    for selector in _without_a_match(session, cases):
        raise _unmatched(selector, _advice(selector, session, cases))
    idle = [
        label
        for label, column in session.columns.items()
        if not any(session.select(case, column).chosen for case in cases)
    ]
    oracles = [label for label in idle if session.columns[label].worker.info.oracle]
    if len(idle) < len(session.columns) and plan.reference_may_idle:
        idle = [label for label in idle if label not in oracles]
    if idle:
        why = _why_no_case(plan) if plan.failed else "it has no variant among those selected"
        why = "the reference runs only cases that have an `expect`" if idle[0] in oracles else why
        raise UsageError(f"nothing selected for {idle[0]}: {why}")


def _without_a_match(session: Session, cases: Sequence[Case]) -> list[str]:
    named: dict[str, set[str]] = {}
    others: dict[str, Selectors] = {}
    for selector in session.plan.selectors:
        if is_id(selector):
            named.setdefault(case_of(selector), set()).add(selector.rstrip("/"))
        else:
            others[selector] = Selectors([selector])
    for case in cases:
        if case.id in named:
            named[case.id] -= session.ids(case, WIDEST_TIER)
        if candidates := [selector for selector, matcher in others.items() if matcher.may_match_case(case.id)]:
            ids = session.ids(case, session.plan.expansion_tier)
            for selector in candidates:
                if any(map(others[selector].match, ids)):
                    del others[selector]
    return [*others, *sorted(name for names in named.values() for name in names)]


def _advice(selector: str, session: Session, cases: Sequence[Case]) -> str:
    matcher = Selectors([selector])
    candidates = [case for case in cases if matcher.may_match_case(case.id)]
    ids: set[str] = set()
    for case in candidates[:_MOST_CASES_FOR_ADVICE]:
        for tier in TIERS[TIERS.index(session.plan.expansion_tier) :]:
            ids |= (of_tier := session.ids(case, tier))
            if any(map(matcher.match, of_tier)):
                return f"it has none in the {session.plan.tier} tier; add --tier {tier}"
    if is_id(selector):
        if any(name.startswith(f"{selector}/") for name in ids):
            return f"an id is matched whole; did you mean '{selector}/*'?"
        return f"did you mean {near[0]}?" if (near := get_close_matches(selector, ids, 1, 0)) else "no such variant"
    return _mended_glob(selector, ids) or "`zerosize list` shows the ids, and with -b those of one backend"


def _mended_glob(selector: str, ids: Collection[str]) -> str:
    """A suggestion: the glob with its first part that is in no id replaced by the nearest that is."""
    known = {part for name in ids for part in name.split("/")}
    parts = selector.split("/")
    for n, part in enumerate(parts):
        if not matching(known, part):
            near = get_close_matches(part.strip("*"), known, 1)
            return f"did you mean '{'/'.join([*parts[:n], *near, *parts[n + 1 :]])}'?" if near else ""
    open_ended = Selectors([f"{selector}/**"])
    return f"did you mean '{selector}/**'?" if any(map(open_ended.match, ids)) else ""


def _unmatched(selector: str, advice: str) -> UsageError:
    return UsageError(f"nothing selected by {selector}: {advice}")
