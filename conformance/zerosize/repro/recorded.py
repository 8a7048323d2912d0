"""Drafts the script of a call that a sweep recorded and emptied."""

from collections.abc import Mapping
from typing import Any

from zerosize import dtypes as dt
from zerosize.driver.examples import Sight
from zerosize.driver.sweeping import SweepWorker
from zerosize.judge import lawful
from zerosize.judge.assessment import Assessment
from zerosize.judge.emptying import EmptyTrial
from zerosize.protocol.messages import Stage
from zerosize.protocol.recorded import LAYER, AskRecordedScript, Recorded, Shown
from zerosize.repro.claims import Claim, assertion
from zerosize.repro.draft import Draft, Guard, guard_for, working_lines
from zerosize.repro.literals import values_of
from zerosize.repro.recorded_claims import RecordedClaims
from zerosize.repro.recorded_plain import plainest_failing, plainest_working
from zerosize.repro.script import Care
from zerosize.verdicts import FAULTS, Verdict, Why


def recorded_draft(
    call: Recorded,
    trial: EmptyTrial,
    found: Assessment,
    name: str,
    title: str,
    worker: SweepWorker,
    care: Care = Care.PLAIN,
) -> Draft:
    """Raises ValueError if the adapter cannot write the call."""
    working, example = trial.working, trial.working.example
    arrays = {**example.arrays, **trial.change.arrays}
    if care.shows_working_call and found.verdict is not Verdict.TIMEOUT:
        arrays = plainest_failing(trial, found, arrays)
    has_step = found.stage is Stage.STEP
    wrt = working.wrt if has_step or care >= Care.POISONED else []
    parameters = [each for each in working.wrt if each not in arrays]
    if any(each in arrays for each in wrt) and found.subject not in map(lawful.gradient_subject, parameters):
        wrt = [each for each in wrt if each in arrays]

    def shown(arrays: Mapping[str, Any], integers: Mapping[str, int], sight: Sight) -> Shown:
        values = {name: values_of(array, example.dtypes[name]) for name, array in arrays.items()}
        roots = [
            name for name, each in sight.outputs.items() if dt.is_inexact(each.dtype) and name not in sight.written
        ]
        return Shown(values, {**example.integers, **integers}, wrt, roots * has_step)

    calls = [shown(arrays, trial.change.integers, trial.sight if trial.sight.is_accepted else working.sight)]
    if care.shows_working_call:
        calls += [shown(each, {}, working.sight) for each in plainest_working(trial, has_step)]
    is_poisoned = care >= Care.POISONED or found.why in (Why.UNWRITTEN, Why.VALUES)
    parts = worker.script_parts(AskRecordedScript(call, calls, parameters, is_poisoned))
    failing, *others = parts.calls
    claims = list(RecordedClaims(trial, parts.terms, dict(zip(wrt, failing.results, strict=False))).of(found))
    lines = failing.lines
    if not has_step and not _must_be_accepted(trial, found):
        lines, claims = _or_refused(lines, claims), []
    has_layer = any(line.startswith(f"{LAYER} = ") for line in parts.setup)
    return Draft(
        title=title,
        id=name,
        finding=found.message if found.verdict in FAULTS else f"{found.verdict}. {found.message}",
        preamble=parts.preamble,
        definitions=parts.definitions,
        setup=[*parts.setup, *[f"{LAYER}.eval()"] * (has_layer and trial.evaluating)],
        poison=parts.poison,
        working=working_lines(others),
        inputs=failing.inputs,
        kept=[] if wrt or working.sight.written or not others else others[0].inputs,
        reused=0,
        call=lines,
        claims=claims,
        guard=Guard.CHILD if care is Care.AS_WORKER else guard_for(found, is_poisoned, parts),
        seconds=(worker.timeout or worker.info.timeout) if found.verdict is Verdict.TIMEOUT else None,
    )


def _must_be_accepted(trial: EmptyTrial, found: Assessment) -> bool:
    return found.why is Why.RAISED or (found.verdict is not Verdict.TIMEOUT and trial.laws.cover_the_call)


def _or_refused(lines: list[str], claims: list[Claim]) -> list[str]:
    """Where no law demands a result, an error would be a fix too."""
    attempt = ["try:", *(f"    {line}" for line in lines), "except Exception as error:", '    print("refused:", error)']
    return [*attempt, *["else:"] * bool(claims), *(f"    {line}" for line in map(assertion, claims))]
