"""Drafts the script of a call that a sweep recorded and emptied."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.driver.examples import Sight
from zerosize.driver.process import ending
from zerosize.driver.sweeping import SweepWorker
from zerosize.judge import lawful
from zerosize.judge.assessment import Assessment
from zerosize.judge.emptying import Trial
from zerosize.laws.example import Change
from zerosize.laws.learning import Rows, Sum
from zerosize.protocol.expressions import source
from zerosize.protocol.messages import Stage
from zerosize.protocol.recorded import AskRecordedScript, Recorded, Shown
from zerosize.protocol.scripts import OUT, Terms
from zerosize.protocol.wire import FREED, POISON
from zerosize.repro.claims import Claim, Equal, Present
from zerosize.repro.draft import Draft, Guard
from zerosize.repro.literals import lists_source, values_of
from zerosize.repro.script import Care
from zerosize.repro.tidying import without_result
from zerosize.results.causes import normalised
from zerosize.verdicts import DEATHS, FAULTS, Verdict, Why

_FEW = 12  # values that read well as they are
_MOST_IN_WORKING_CALL = 60
_LONGEST_REPEATED = 24  # characters of an expression


def recorded_draft(
    call: Recorded, trial: Trial, found: Assessment, name: str, title: str, worker: SweepWorker, care: Care = Care.PLAIN
) -> Draft:
    """Raises ValueError if the adapter cannot write the call."""
    working, example = trial.working, trial.working.example
    arrays = {**example.arrays, **trial.change.arrays}
    if care is not Care.AS_WORKER and found.verdict is not Verdict.TIMEOUT:
        arrays = _plainest_failing(trial, found, arrays)
    has_step = found.stage is Stage.STEP
    wrt = working.wrt if has_step or care is not Care.PLAIN else []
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
    calls += [shown(each, {}, working.sight) for each in _plainest_working(trial, has_step)]
    is_poisoned = care is not Care.PLAIN or found.why in (Why.UNWRITTEN, Why.VALUES)
    parts = worker.script_parts(AskRecordedScript(call, calls, parameters, is_poisoned))
    failing, *others = parts.calls
    claims = list(_Claims(trial, parts.terms, dict(zip(wrt, failing.results, strict=False))).of(found))
    lines = failing.lines
    if not has_step and not _must_be_accepted(trial, found):
        lines, claims = _or_refused(lines, claims), []
    needs_child = found.said == ending(0) or care is Care.AS_WORKER or (is_poisoned and parts.needs_child)
    return Draft(
        title=title,
        id=name,
        finding=found.message if found.verdict in FAULTS else f"{found.verdict}. {found.message}",
        preamble=parts.preamble,
        definitions=parts.definitions,
        setup=[*parts.setup, *[f"{each}.eval()" for each in _layers(parts.setup) if trial.evaluating]],
        poison=parts.poison,
        working=[line for each in others for line in (*each.inputs, *without_result(each.lines))],
        inputs=failing.inputs,
        kept=[] if wrt or working.sight.written or not others else others[0].inputs,
        reused=0,
        call=lines,
        claims=claims,
        guard=Guard.CHILD if needs_child else Guard.POISON if is_poisoned else Guard.NONE,
        seconds=(worker.timeout or worker.info.timeout) if found.verdict is Verdict.TIMEOUT else None,
    )


def _layers(setup: list[str]) -> list[str]:
    return [line.partition(" = ")[0] for line in setup if not line.startswith(("def ", "@"))]


def _must_be_accepted(trial: Trial, found: Assessment) -> bool:
    return found.why is Why.RAISED or (found.verdict is not Verdict.TIMEOUT and trial.laws.cover_the_call)


def _or_refused(lines: list[str], claims: list[Claim]) -> list[str]:
    """Where no law demands a result, an error would be a fix too."""
    asserted = [
        f"assert {each.got} == {each.wanted}, {each.got}" if isinstance(each, Equal) else each for each in claims
    ]
    attempt = ["try:", *(f"    {line}" for line in lines), "except Exception as error:", '    print("refused:", error)']
    return [*attempt, *["else:"] * bool(claims), *(f"    {line}" for line in asserted)]


def _fillings(arrays: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """The plainest first. A few integers are kept, as they are probably indices."""

    def ones(array: Any, diagonal: bool) -> Any:
        if array.dtype.kind in "iu":
            return array if array.size <= _FEW else np.full_like(array, array.min())
        if diagonal and array.ndim >= 2 and array.shape[-1] == array.shape[-2]:
            return np.zeros_like(array) + np.eye(array.shape[-1], dtype=array.dtype)
        return np.ones_like(array)

    def rounded(array: Any) -> Any:
        return np.asarray(np.round(array * 16) / 16, array.dtype) if array.dtype.kind in "fc" else array

    seen = []
    for fill in (lambda each: ones(each, False), lambda each: ones(each, True), rounded):
        filled = {name: fill(array) for name, array in arrays.items()}  # type: ignore[no-untyped-call]
        if (data := [each.tobytes() for each in filled.values()]) not in seen:
            seen.append(data)
            yield filled


def _plainest_failing(trial: Trial, found: Assessment, arrays: dict[str, Any]) -> dict[str, Any]:
    def outline(sight: Sight) -> object:
        tensors = [
            (subject, each.shape, each.dtype, found.why is Why.VALUES and bool(each.data and each.array.any()))
            for subject, _, each in lawful.tensors_of(sight)
            if subject not in sight.state
        ]
        harms = [(each.verdict, each.subject) for each in lawful.harm(sight)]
        return sight.seen.stage, harms, tensors, "" if sight.seen.death else normalised(sight.seen.error or "")

    law = trial.laws.of_output.get(found.subject) if found.verdict not in DEATHS else None
    if isinstance(law, Sum) and law.constant.any():  # which depends on the other tensors
        return arrays
    for filled in _fillings(arrays):
        is_same = all(filled[name].tobytes() == array.tobytes() for name, array in arrays.items())
        change = Change(filled, trial.change.integers)
        if is_same or outline(trial.working.call(change, trial.evaluating)) == outline(trial.sight):
            return filled
    return arrays


def _plainest_working(trial: Trial, has_step: bool) -> list[dict[str, Any]]:
    """Nothing, if it would take many numbers to write."""
    for filled in _fillings(trial.working.example.arrays):
        written_out = sum(each.size for each in filled.values() if len(np.unique(each)) > 2)
        if written_out <= _MOST_IN_WORKING_CALL:
            sight = trial.working.call(Change(filled), trial.evaluating)
            if sight.is_accepted and not (sight.seen.death or (has_step and sight.seen.error)):
                return [filled]
    return []


class _Claims:
    def __init__(self, trial: Trial, terms: Terms, gradients: Mapping[str, str]) -> None:
        self.trial, self.terms = trial, terms
        self.gradients = {lawful.gradient_subject(name): (name, text) for name, text in gradients.items()}

    def of(self, found: Assessment) -> Iterator[Claim]:
        usual = self.trial.working.sight
        if found.why is Why.OUTPUT_COUNT:
            yield Equal(f"len({OUT})", "0" if self.trial.laws.lists_rows else str(len(usual.outputs)))
        elif found.subject == lawful.ALL_GRADIENTS:
            yield from (Present(text) for name, text in self.gradients.values() if (usual.gradients or {}).get(name))
        elif found.why is Why.UNREADABLE:
            yield from (self.terms.array_of.format(self._output(each)) for each in self._tensors(usual))
        elif found.verdict in FAULTS and found.subject:
            if len((gradient := self.gradients.get(found.subject, ("", "")))[1]) > _LONGEST_REPEATED:
                yield f"grad = {gradient[1]}"
                self.gradients[found.subject] = gradient[0], "grad"
            yield self._of_subject(found)
        elif found.stage is not Stage.STEP and found.verdict is not Verdict.TIMEOUT:
            yield from list(self._lawful_shapes(exported=found.verdict in DEATHS))[:1]

    def _tensors(self, sight: Sight) -> list[str]:
        return [name for name, each in sight.outputs.items() if each.dtype != "number"]

    def _output(self, name: str) -> str:
        """An argument that the call writes to, like a layer's state, has its own name."""
        is_returned = name == "output" or name.startswith(("output[", "output."))
        return OUT + name.removeprefix("output") if is_returned and name not in self.trial.sight.written else name

    def _lawful_shapes(self, exported: bool) -> Iterator[Claim]:
        for name in self._tensors(self.trial.working.sight):
            if (shape := self._lawful_shape(name)) is not None:
                template = f"{self.terms.array_of}.shape" if exported else self.terms.shape_of
                yield Equal(template.format(self._output(name)), source(shape))

    def _lawful_shape(self, name: str) -> tuple[int, ...] | None:
        law = self.trial.laws.of_output.get(name)
        return law.empty_shape if isinstance(law, Rows) else law.constant.shape if isinstance(law, Sum) else None

    def _of_subject(self, found: Assessment) -> Claim:
        trial, terms, usual = self.trial, self.terms, self.trial.working.sight
        if found.stage is Stage.STEP:
            name, text = self.gradients[found.subject]
            before, seen = (usual.gradients or {}).get(name), (trial.sight.gradients or {}).get(name)
            wanted = trial.working.example.shapes(trial.change).get(name, before and before.shape)
        else:
            name, text = found.subject, self._output(found.subject)
            before, seen = usual.outputs.get(name), (trial.sight.outputs | trial.sight.state).get(name)
            wanted = self._lawful_shape(name)
        if seen is None:
            return Present(text)
        is_number = seen.dtype == "number"
        shape = f"np.shape({text})" if is_number else terms.shape_of.format(text)
        readable = terms.as_float32.format(text) if seen.dtype == "bfloat16" else text
        array = f"np.asarray({text})" if is_number else terms.array_of.format(readable)
        if found.why is Why.UNWRITTEN:
            width = seen.array.itemsize if seen.dtype != "bfloat16" else 2
            octet = POISON if bytes([POISON]) * min(width, 4) in seen.data else FREED
            return f"assert bytes([0x{octet:X}] * {min(width, 4)}) not in {array}.tobytes(), {text}"
        if found.why is Why.NEGATIVE_LENGTH:
            return f"assert min({shape}) >= 0, {shape}"
        assert before
        if found.why is Why.EXPORTED_SHAPE:
            return Equal(f"{array}.shape", shape)
        if found.why is Why.DTYPE:
            if is_number or before.dtype not in terms.dtypes:
                return f"assert {'not ' * (before.dtype == 'number')}hasattr({text}, 'dtype'), type({text})"
            return Equal(terms.dtype_of.format(text), terms.dtypes[before.dtype])
        if found.why is Why.SHAPE:
            return (
                Equal(f"len({shape})", str(len(before.shape)))
                if wanted is None
                else Equal(shape, source(tuple(wanted)))
            )
        law = trial.laws.of_output.get(name) if found.stage is not Stage.STEP else None
        if not isinstance(law, Sum) or not law.constant.any():
            return f"assert not {array}.any(), {text}"
        return f"np.testing.assert_allclose({array}, {lists_source(law.constant, law.allowed)}, atol={law.allowed:.2g})"
