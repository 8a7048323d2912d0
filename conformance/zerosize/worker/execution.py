"""Makes calls through an adapter, and reports what it saw. It is never told what to expect."""

import math
import signal
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Adapter, Call, Unsupported
from zerosize.cotangents import cotangent
from zerosize.protocol.expressions import with_keyword
from zerosize.protocol.messages import Done, Exported, Failed, Input, Program, Report, Run, Setup, Stage, Step, Trial
from zerosize.protocol.steps import ForwardPass, StepFunction
from zerosize.protocol.wire import Journal
from zerosize.worker.arrays import carrier_of, exported_as, plain_shape, sent_array
from zerosize.worker.call_text import compiled, function_text
from zerosize.worker.memory import Growth
from zerosize.worker.programs import Programs
from zerosize.worker.when_text import when_text

_CREATE, _FORWARD, _STEP = map(int, Stage)
_MESSAGE_LIMIT = 4000
_NO_NAMES: dict[str, Any] = {}


class _Outline(NamedTuple):
    """All that a binding's `when` may know of a tensor."""

    ndim: int
    dtype: str


class _Narrowed(Exception):
    pass


class _Prepared:
    """What the trials of a setup share."""

    def __init__(self, adapter: Adapter, setup: Setup, payload: bytes) -> None:
        self.setup = setup
        self.binding = adapter.ops[setup.op][setup.spelling]
        self.names = [each.name for each in setup.inputs]
        self.text = function_text("call", self.binding.expression, self.names, setup.arguments)
        self.call: Call | None = None
        self.arrays = [sent_array(each, payload) for each in setup.inputs]
        self.examples = [sent_array(each, payload) for each in setup.program.examples] if setup.program else []
        self.kept = [
            n for n, each in enumerate(setup.inputs) if not (each.may_change or (self.binding.in_place and n == 0))
        ]

    def call_with(self, keyword: str) -> Call:
        expression = with_keyword(self.binding.expression, keyword, "given")
        if expression is None:
            raise Unsupported(f"the binding has no place for {keyword}=")
        names = ["given", *self.names]
        call: Call = compiled(function_text("call", expression, names, self.setup.arguments), self.binding.namespace)
        return call


class Executor:
    def __init__(self, adapter: Adapter, journal: Journal) -> None:
        self.adapter = adapter
        self.hooks = adapter.all_hooks()
        self.journal = journal
        self.stage = journal.stage  # shared with the host, which reads it after a crash
        self.growth = Growth(adapter)
        self.exported: list[bytes] = []
        self.most_elements = math.inf
        self.programs = Programs()

    def run(self, request: Run, payload: bytes) -> Done | Failed:
        """Adds a report to the journal for each trial. Stops early if the process is no longer fit to make calls."""
        self.most_elements = request.most_elements or math.inf
        try:
            # All at once, as a framework's call drives our own code out of the processor's caches.
            for prepared in [_Prepared(self.adapter, setup, payload) for setup in request.setups]:
                for trial in prepared.setup.trials:
                    if request.spin_seconds:
                        signal.setitimer(signal.ITIMER_PROF, request.spin_seconds)  # ends the process
                    if unfit := self.poison():
                        return Done(spent=True, unfit=unfit)
                    report = self.report(prepared, trial, request.steps.get(trial.check))
                    self.stage[0] = _CREATE
                    self.journal.add(report, b"".join(self.exported))
                    if "device_fault" in report or self.growth.is_too_much():
                        return Done(spent=True)
        except OSError as error:  # a full disk is not the framework's crash
            return Failed(f"a worker cannot write its temporary file: {error.strerror}")
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        return Done()

    def report(self, prepared: _Prepared, trial: Trial, step: Step | None) -> Report:
        report: Report = {}
        self.exported = []
        try:
            self.trial(report, prepared, trial, step)
            return report
        except Unsupported as reason:
            report["unsupported"] = str(reason)
        except Exception as error:
            report["error"] = error_text(error)
        report["stage"] = self.stage[0]
        # The pass stopped short, perhaps with a kernel under way, whose error must not land on the next trial.
        late = self.late_error()
        if fault := (late and self.late_error()) or ("error" in report and self.poison()):
            report["device_fault"] = fault
        return report

    def late_error(self) -> str:
        """A failed launch is reported once. After an illegal access or a failed assertion, every call fails."""
        try:
            self.synchronise(())
        except Exception as error:
            return error_text(error)
        return ""

    def poison(self) -> str:
        """The hook's error, or ""."""
        try:
            if self.adapter.poison:
                self.adapter.poison()
        except Exception as error:
            return error_text(error)
        return ""

    def synchronise(self, tensors: Sequence[Any]) -> None:
        if self.adapter.synchronise:
            self.adapter.synchronise(tensors)

    def trial(self, report: Report, prepared: _Prepared, trial: Trial, step: Step | None) -> None:
        inputs = prepared.setup.inputs
        call = prepared.call = prepared.call or _bound_call(report, prepared)
        tensors = list(map(self.create, inputs, prepared.arrays))
        self.synchronise(tensors)
        for each, tensor in zip(inputs, tensors, strict=True):
            shape, dtype = self.adapter.describe(tensor)
            if str(dtype) != each.dtype:
                raise _Narrowed(f"{each.dtype} becomes {dtype} on creation")
            if tuple(shape) != each.shape:
                report["misshapen"] = (each.name, self.describe(tensor)[0])
                return

        self.stage[0] = _FORWARD
        if prepared.setup.program:
            call = self.built(report, call, prepared.setup.program, prepared.examples, trial.wrt)
        if prepared.setup.eagerly:
            outputs = self.hooks["eager"](call, tensors)
        else:
            outputs = self.adapter.forward(call, tensors, trial.wrt)
        self.synchronise(outputs)
        report["outputs"] = exported = tuple([self.export(report, each) for each in outputs])
        self.note_change(report, prepared, tensors)

        if step:
            self.stage[0] = _STEP
            made = ForwardPass(
                call,
                tensors,
                trial.wrt,
                outputs,
                lambda n: self.weights(inputs[n], n),
                lambda n: self.weights(exported[n], n),
                inputs,
                prepared.arrays,
                exported,
                self.adapter.to_tensor,
                prepared.call_with,
            )
            function: StepFunction = compiled(step.source, _NO_NAMES)
            results = function(self.hooks[step.hook], made, trial.argument)
            self.synchronise(results)
            report["step_outputs"] = tuple([None if each is None else self.export(report, each) for each in results])
            self.note_change(report, prepared, tensors)

    def built(self, report: Report, call: Call, program: Program, arrays: list[Any], wrt: list[int]) -> Any:
        def build() -> Any:
            return self.hooks["build"](call, list(map(self.create, program.examples, arrays)), program.unknown, wrt)

        examples = tuple((each.shape, each.dtype) for each in program.examples)
        try:
            return self.programs.get((call, examples, repr(program.unknown), tuple(wrt)), build)
        except Exception:
            report["unbuilt"] = True
            raise

    def weights(self, like: Input | Exported, position: int) -> Any:
        if not dtypes.is_inexact(like.dtype) or min(like.shape, default=0) < 0 or self.is_huge(like.shape):
            return None
        return self.adapter.to_tensor(cotangent(like.shape, position).astype(carrier_of(like.dtype)), like.dtype)

    def note_change(self, report: Report, prepared: _Prepared, tensors: list[Any]) -> None:
        for n in prepared.kept:
            each = prepared.setup.inputs[n]
            if self.has_changed(each, prepared.arrays[n], tensors[n]):
                report.setdefault("changed", (each.name, self.stage[0]))

    def has_changed(self, each: Input, array: Any, tensor: Any) -> bool:
        if tuple(self.adapter.describe(tensor)[0]) != each.shape:
            return True
        if 0 in each.shape or each.view or not self.adapter.values:
            return False
        now = np.asarray(self.adapter.to_numpy(tensor))
        return now.tobytes() != array.tobytes() and not np.array_equal(now, array, equal_nan=True)

    def describe(self, tensor: Any) -> tuple[tuple[int, ...], str]:
        lengths, dtype = self.adapter.describe(tensor)
        return plain_shape(lengths), str(dtype)

    def create(self, each: Input, array: Any) -> Any:
        tensor = self.adapter.to_tensor(array.copy(), each.dtype)
        if each.view is None:
            return tensor
        _, op, arguments = each.view
        binding = self.adapter.ops[op][""]
        try:
            return compiled(_view_text(binding.expression, *arguments.items()), binding.namespace)(tensor)[0]
        except Exception as error:  # that op's own cases report it
            raise Unsupported(f"{op} cannot make this layout: {error}"[:_MESSAGE_LIMIT]) from None

    def is_huge(self, shape: Sequence[int | None]) -> bool:
        return all(shape) and math.prod(filter(None, shape)) > self.most_elements

    def export(self, report: Report, tensor: Any) -> Exported:
        lengths, dtype = self.adapter.describe(tensor)
        try:
            is_wanted = self.adapter.values and not self.is_huge(lengths)
            array = np.asarray(self.adapter.to_numpy(tensor)) if is_wanted else None
        except Unsupported:
            raise
        except Exception as error:
            is_impossible = any(length is not None and length < 0 for length in lengths)
            if self.adapter.lazy and not is_impossible:
                raise
            report.setdefault("unreadable", error_text(error))
            array = None
        if self.adapter.lazy:  # it knows every length only now
            lengths, dtype = self.adapter.describe(tensor)
        if array is None or array.size > self.most_elements:
            declared = plain_shape(lengths)
            return Exported(declared, str(dtype), declared if array is None else array.shape, None, 0)
        exported = exported_as(array.shape, str(dtype), array.dtype)
        if exported.size:
            self.exported.append(array.tobytes())
        return exported if tuple(lengths) == exported.shape else exported._replace(shape=plain_shape(lengths))


@lru_cache(maxsize=4096)
def _view_text(expression: str, *arguments: tuple[str, str]) -> str:
    return function_text("view", expression, ["x"], dict(arguments))


def error_text(error: Exception) -> str:
    text = str(error) if isinstance(error, _Narrowed) else f"{type(error).__name__}: {error}"
    return text.strip()[:_MESSAGE_LIMIT]


def _bound_call(report: Report, prepared: _Prepared) -> Call:
    binding, setup, names = prepared.binding, prepared.setup, prepared.names
    if binding.when:
        applies = compiled(function_text("when", f"bool({binding.when})", names, setup.arguments), binding.namespace)
        if not applies(*(_Outline(len(each.shape), each.dtype) for each in setup.inputs))[0]:
            report["inapplicable"] = True
            raise Unsupported(binding.gap or when_text(binding.when))
    call: Call = compiled(prepared.text, binding.namespace)
    return call
