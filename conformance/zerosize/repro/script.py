"""Drafts a script that needs only the framework, and exits non-zero while a variant fails."""

from enum import IntEnum

import numpy as np

from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.expectation import expected_outputs
from zerosize.driver.observation import Observation
from zerosize.driver.requests import input_array, setup_of
from zerosize.driver.worker import Worker
from zerosize.judge.assessment import Assessment, expected_at
from zerosize.judge.blame import Judge, Judgement
from zerosize.judge.flaws import accepted_dtypes
from zerosize.judge.nearest import is_inferred_only
from zerosize.protocol.messages import AskScript, ScriptParts, ScriptTrial, Stage
from zerosize.protocol.scripts import CallText
from zerosize.repro.claims import Claim, Claims, Raises, refusal
from zerosize.repro.draft import Draft, guard_for, working_lines
from zerosize.repro.folding import folded
from zerosize.repro.hook_step import with_hook_step
from zerosize.repro.literals import values_of
from zerosize.repro.plain import plain_failing, plain_working
from zerosize.repro.trials import gives_sequence, script_trial
from zerosize.results.causes import gist
from zerosize.verdicts import BAD_CONTROL, FAULTS, Verdict, Why
from zerosize.worker.definitions import Definitions

_ABSURD = 1e8  # poison read as a float32 is 1.5e16, and as an int32 1.5e9


class Care(IntEnum):
    """How much of a worker's surroundings a script keeps. Each is tried only if the one before misses the fault."""

    PLAIN = 0
    ALONE = 1  # with no working call, which may leave behind what hides the fault
    POISONED = 2
    AS_WORKER = 3  # the drawn values and the adapter's hooks, in a child process

    @property
    def shows_working_call(self) -> bool:
        return self in (Care.PLAIN, Care.POISONED)


def draft(variant: Variant, judgement: Judgement, judge: Judge, worker: Worker, title: str, care: Care) -> Draft:
    """Raises ValueError if the adapter's source cannot be copied, or there is no call to show."""
    as_worker = care is Care.AS_WORKER
    found, control = judgement
    name, note, judged = variant.id, "", variant
    variant = found.held_to or variant
    usual = control.seen if control else Observation()
    if found.verdict == BAD_CONTROL:
        if not control:
            raise ValueError(found.message)
        variant, found, control = control.variant, control.assessment, None
        note = "not the zero's fault (bad-control), as this call has none"
    check = check_of(variant)
    has_step = found.stage is Stage.STEP or (found.verdict not in FAULTS and found.stage is None)
    if not (check and has_step and check.step_argument(variant) is not None):
        check = None
    # Other values or gradients might give a control another program, and an eager mode another outcome.
    keeps_values = as_worker or found.held_to or (worker.info.is_dynamic and note)
    shown, found = (variant, found) if keeps_values else plain_failing(variant, found, judge)
    is_sequence = found.why is Why.OUTPUT_COUNT or len(usual.outputs or ()) > 1 or gives_sequence(shown)
    trials = [script_trial(shown, is_sequence, check is not None, as_worker or _needs_weights(shown, found))]
    if worker.info.is_dynamic:
        like = judged if note or found.held_to else shown
        trials = [_in_its_program(trials[0], shown, like, judge, worker, check is not None, as_worker)]
    elif control and control.works and care.shows_working_call:
        working = plain_working(control.variant if shown.wrt else control.variant._replace(wrt=()), bool(check), judge)
        several = gives_sequence(working)
        # Without a check its outputs are not picked apart, so a lone one may stay in its sequence.
        trials.append(script_trial(working, several if check else bool(several), check is not None))
    is_poisoned = care >= Care.POISONED or _shows_unwritten(shown, found, judge)
    with_hooks = as_worker or found.stage is Stage.CREATE
    parts = worker.script_parts(AskScript(trials, check.hook if check else "", with_hooks, is_poisoned))
    failing, *others = parts.calls
    if found.verdict not in FAULTS:  # then the outputs are looked at too
        failing = failing._replace(lines=[*failing.lines, *failing.for_outputs])
    if parts.with_hooks:
        others = []  # it would double a script that is long already
        if check:
            failing = with_hook_step(failing, shown, usual, worker)

    own = Definitions(copied=("zerosize",), given=("np",))
    claims: list[Claim] | Raises
    if shown.outcome.outputs is None and found.stage is not Stage.CREATE:
        claims = refusal(found, parts.terms)
    else:
        claims = Claims(shown, variant, usual, failing, parts.terms, own).of(found)
        claims += _inferred_shape(shown, found, parts, judge)
    return Draft(
        title=title,
        id=name,
        finding=_in_words(shown, found, note),
        preamble=[*parts.preamble, *own.imports],
        definitions=[*folded(parts.definitions, _dtypes(shown, usual)), *own.blocks],
        setup=parts.setup,
        poison=parts.poison,
        working=working_lines(others),
        inputs=failing.inputs,
        kept=_unchanged_inputs(shown, worker, failing, others),
        reused=_reused(failing, others),
        call=[] if found.stage is Stage.CREATE else failing.lines,
        claims=claims,
        guard=guard_for(found, is_poisoned, parts),
        seconds=worker.timeout if found.verdict is Verdict.TIMEOUT else None,
    )


def _in_its_program(
    trial: ScriptTrial, variant: Variant, like: Variant, judge: Judge, worker: Worker, with_step: bool, as_worker: bool
) -> ScriptTrial:
    """The program's example stands in for the working call."""
    tracing = worker.programs.tracing(variant, like)
    assert tracing
    example = variant._replace(outcome=tracing.example)
    (seen,) = worker.observe([example], with_step, like)
    works = seen.outputs is not None and seen.error is None and tracing.example.call.id != variant.call.id
    if works and not as_worker:
        example = plain_working(example, with_step, judge, like)
    setup = setup_of(variant, bytearray(), tracing)
    values = [values_of(input_array(example, each.name, each.dtype), each.dtype) for each in setup.inputs]
    return trial._replace(setup=setup, examples=values, example_works=works)


def _inferred_shape(variant: Variant, found: Assessment, parts: ScriptParts, judge: Judge) -> list[str]:
    """For an idiom whose results have the shape that the run gave them, whatever the program had declared."""
    if found.why is not Why.SHAPE or not parts.terms.inferred_fits:
        return []
    if not is_inferred_only(judge.run(variant, variant.outcome, found.stage is Stage.STEP).seen, found):
        return []
    return [
        line
        for position, want in enumerate(expected_at(variant, found.stage))
        if want.name == found.subject
        for line in parts.terms.inferred_fits.format(position=position, shape=want.array.shape).splitlines()
    ]


def _shows_unwritten(variant: Variant, found: Assessment, judge: Judge) -> bool:
    """Wrong values may have been computed from unwritten memory, and are then absurdly large or small."""
    if found.why is not Why.VALUES:
        return found.why is Why.UNWRITTEN and variant.outcome.outputs is not None
    seen = judge.run(variant, variant.outcome, found.stage is Stage.STEP, variant.layout).seen
    tensors = (seen.step_outputs if found.stage is Stage.STEP else seen.outputs) or []
    sizes = [np.abs(each.array.astype("complex128")) for each in tensors if each and each.data]
    return any(((each > _ABSURD) | ((each > 0) & (each < 1 / _ABSURD))).any() for each in sizes)


def _in_words(variant: Variant, found: Assessment, note: str) -> str:
    if found.verdict in FAULTS:
        said = gist(found.message)
    else:
        said = f"{found.verdict}. {found.message or variant.outcome.rule.text}"
    return f"{note}: {said}" if note else said


def _needs_weights(variant: Variant, found: Assessment) -> bool:
    """Otherwise ones will do, since the script asserts no value that depends on them."""
    if found.verdict not in FAULTS or (found.why is Why.VALUES and found.stage is Stage.STEP):
        return True
    is_unwritten = found.why is Why.UNWRITTEN and found.stage is Stage.STEP
    return is_unwritten and any(each.array.any() for each in expected_at(variant, found.stage))


def _unchanged_inputs(variant: Variant, worker: Worker, failing: CallText, working: list[CallText]) -> list[str]:
    """The lines that the working call has too, and whose tensors it leaves as they were."""
    if not working or worker.info.ops[variant.call.op.name][variant.spelling].in_place:
        return []
    pairs = zip(variant.call.leaves, failing.inputs, strict=False)
    untouched = [line for leaf, line in pairs if not leaf.kind.updated and leaf.name not in variant.wrt]
    return [line for line in untouched if line in working[0].inputs]


def _reused(failing: CallText, working: list[CallText]) -> int:
    count = failing.reusable
    return count if working and working[0].lines[:count] == failing.lines[:count] else 0


def _dtypes(variant: Variant, usual: Observation) -> set[str]:
    """All that the script may pass to `to_tensor`."""
    dtypes = {variant.call.leaf_dtype(leaf, variant.dtype) for leaf in variant.call.leaves}
    for n, output in enumerate(expected_outputs(variant.outcome, variant.dtype)):
        dtypes.update(accepted_dtypes(output, n, usual.outputs))
    return dtypes
