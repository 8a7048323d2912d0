"""From one working call to lines of results. `zerosize.check` is built on this."""

import linecache
import re
from collections.abc import Iterator
from typing import Any

from zerosize.driver.examples import ExampleWorker, Frame, Sight, Source, Subject
from zerosize.driver.observation import Seen
from zerosize.engine.records import add_cause
from zerosize.judge.agreement import returned
from zerosize.judge.emptying import EmptyingJudge, EmptyTrial, Judged, Scope
from zerosize.judge.values import preview
from zerosize.judge.working import Working
from zerosize.laws.learning import Rows, Sum
from zerosize.protocol.messages import Stage
from zerosize.protocol.places import is_installed, is_ours
from zerosize.reference.book import laws
from zerosize.reference.rulebook import Rule
from zerosize.results.result import Result, TensorRecord
from zerosize.verdicts import Phase

_LEAST_SECONDS = 10.0
_PHASES = {Stage.CREATE: Phase.CREATE, Stage.FORWARD: Phase.FORWARD, Stage.STEP: Phase.BACKWARD, None: None}


def start(worker: ExampleWorker, source: Source, timeout: float | None = None, slot: int = 0) -> Working:
    """Makes the working call. Raises DoesNotWork if it cannot be made, or fails."""
    first_seconds = timeout or 4 * worker.info.timeout  # it may import, build and compile
    return Working(Subject(worker, source, first_seconds, slot), first_seconds, timeout or _LEAST_SECONDS)


def results_of(
    working: Working, op: str, case: str, scope: Scope, reference: Working | None = None
) -> Iterator[Result]:
    """A line for each way to empty the call. Each id starts with `case`. Raises DoesNotWork as `EmptyingJudge` does."""
    return (record(judged, op, case) for judged in EmptyingJudge(working, scope, reference).judged())


def record(judged: Judged, op: str, case: str) -> Result:
    trial, found, further = judged
    example = trial.working.example
    shapes = example.shapes(trial.change)
    parts = [f"{_id_name(name)}:{'x'.join(map(str, shape)) or 'scalar'}" for name, shape in shapes.items()]
    parts += [f"{_id_name(name)}:0" for name in trial.dimension.integers] + ["eval"] * trial.evaluating
    result: Result = {
        "id": "/".join([case, *parts]),
        "op": op,
        "backend": trial.working.subject.worker.backend.label,
        "verdict": found.verdict,
        "phase": _PHASES[found.stage],
        "known": False,
        "inputs": {name: {"shape": shape, "dtype": example.dtypes[name]} for name, shape in shapes.items()},
        "params": {**example.integers, **trial.change.integers},
        "message": found.message,
        "dtype": next(iter(example.dtypes.values()), ""),
        "wrt": trial.working.wrt,
        "rule": (found.rule or _basis(trial)).id,
        "emptied": {
            "length": trial.dimension.length,
            "axes": trial.dimension.axes,
            "integers": trial.dimension.integers,
            "evaluating": trial.evaluating,
        },
    }
    add_cause(result, found)
    if found.why:
        result["expected"] = _expected(trial, found.rule is laws.OWN_REFERENCE) if "severity" in result else {}
        result["observed"] = observed(trial.sight, with_gradients=found.stage is Stage.STEP)
        result["call"] = result["control"] = None
        if further:
            result["further"] = [each.message for each in further]
    return result


def _id_name(name: str) -> str:
    """Safe in a shell and in a selector: `targets[0]['boxes']` becomes `targets.0.boxes`."""
    return ".".join(re.findall(r"\w+", name))


def _basis(trial: EmptyTrial) -> Rule:
    """The strongest rule that a call which passed was held to."""
    if trial.sight.seen.unsupported is not None:
        return laws.NO_HARM
    kinds = set(map(type, trial.laws.of_output.values()))
    if trial.sight.is_accepted and (Sum in kinds or Rows in kinds or trial.laws.lists_rows):
        return laws.SUM if Sum in kinds else laws.ROWS
    return laws.LIKE_ANY_LENGTH if trial.sight.is_accepted and trial.neighbour else laws.NO_HARM


def _expected(trial: EmptyTrial, from_reference: bool) -> dict[str, Any]:
    """Only outputs whose shape is known, with their names."""
    if from_reference and trial.wanted:
        outputs = {name: _tensor(each) for name, each in returned(trial.wanted).items()}
        if not trial.wanted.is_accepted:
            return {"raises": True, "error": trial.wanted.seen.error}
        return {"outputs": list(outputs.values()), "names": list(outputs)}
    if trial.sight.seen.death:
        return {}
    outputs, usual = {}, trial.working.sight.outputs
    for name, law in trial.laws.of_output.items():
        if isinstance(law, Rows | Sum) and name in usual:
            shape = law.empty_shape if isinstance(law, Rows) else law.constant.shape
            values = preview(law.constant) if isinstance(law, Sum) and law.constant.size else None
            outputs[name] = {"shape": shape, "dtype": usual[name].dtype, "values": values}
    return {"outputs": list(outputs.values()), "names": list(outputs)} if outputs or trial.laws.lists_rows else {}


def _tensor(tensor: Seen | None) -> TensorRecord | None:
    if tensor is None:
        return None
    return {"shape": tensor.shape, "dtype": tensor.dtype, "values": preview(tensor.array) if tensor.data else None}


def observed(sight: Sight, with_gradients: bool = False) -> dict[str, Any]:
    found: dict[str, Any] = {}
    if sight.is_accepted:
        found["outputs"], found["names"] = list(map(_tensor, sight.outputs.values())), list(sight.outputs)
    if with_gradients and sight.gradients is not None:
        found["gradients"] = {name: _tensor(each) for name, each in sight.gradients.items()}
    if sight.seen.error is not None:
        found["error"] = sight.seen.error
    if sight.seen.log:
        found["log"] = sight.seen.log
    if frame := _to_blame(sight.frames):
        found["where"] = {**frame._asdict(), "code": linecache.getline(frame.file, frame.line).strip()}
    return found


def _to_blame(frames: list[Frame]) -> Frame | None:
    """The innermost line of the user's own code, or else of the library that was called."""
    ours = [n for n, frame in enumerate(frames) if is_ours(frame.file)]
    called = [frame for frame in frames[ours[0] if ours else 0 :] if not is_ours(frame.file)]
    own = [frame for frame in called if not is_installed(frame.file) and frame.file != "<binding>"]
    return (own or called)[-1] if called else None
