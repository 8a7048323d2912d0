"""Answers the host's messages about working calls."""

import faulthandler
import importlib
import sys
import traceback
from dataclasses import replace

from zerosize.adapter import Unsupported
from zerosize.protocol.messages import Failed, Open, Opened, Stage, Varied, Vary
from zerosize.worker.examples.libraries import Imports
from zerosize.worker.examples.trial import ExampleTrial
from zerosize.worker.examples.working_call import Copies
from zerosize.worker.execution import Executor, error_text

_STACK_AT = 0.8  # of the time that a call has
_MOST_ELEMENTS = 2**28  # a larger tensor is reported without its values


class Examples:
    def __init__(self, executor: Executor) -> None:
        adapter = executor.adapter
        if adapter.objects and adapter.objects.describe:
            adapter = replace(adapter, describe=adapter.objects.describe)
        self._executor = Executor(adapter, executor.journal)
        self._executor.most_elements = _MOST_ELEMENTS
        self._slots: dict[int, Copies] = {}
        self._imports: Imports | None = None
        self._stack_file = ""

    def answer(self, request: Open | Vary, payload: bytes) -> tuple[Opened | Varied | Failed, bytes]:
        if not (objects := self._executor.adapter.objects):
            return Failed("its adapter has no `objects`, so it cannot handle a program's own tensors"), b""
        self._imports = self._imports or Imports()
        self._executor.stage[0] = Stage.CREATE
        self._executor.exported = []
        if isinstance(request, Vary):
            trial = ExampleTrial(self._executor, objects, self._slots[request.slot])
            self._vary(trial, request, payload)
            trial.answer.libraries.extend(self._imports.new())
            return trial.answer, b"".join(self._executor.exported)
        try:
            self._stack_file = request.stack_file
            sys.path += [folder for folder in request.folders if folder not in sys.path]
            maker = importlib.import_module(request.maker)
            self._slots[request.slot] = maker.copies(self._executor.adapter, request.argument, payload)
            trial = ExampleTrial(self._executor, objects, self._slots[request.slot])
            return trial.outline(self._imports.new), b"".join(self._executor.exported)
        except Exception as error:
            return Failed(error_text(error)), b""

    def _vary(self, trial: ExampleTrial, request: Vary, payload: bytes) -> None:
        executor, report = self._executor, trial.report
        with open(self._stack_file, "w") as stack:
            faulthandler.enable(stack, all_threads=False)
            faulthandler.dump_traceback_later(request.seconds * _STACK_AT, file=stack)
            try:
                if unfit := executor.poison():
                    raise RuntimeError(unfit)
                trial.run(request, payload)
                return
            except Unsupported as reason:
                report["unsupported"] = str(reason)
            except Exception as error:
                report["error"] = error_text(error)
                frames = traceback.walk_tb(error.__traceback__)
                trial.answer.frames.extend(
                    (each.f_code.co_filename, line, each.f_code.co_name) for each, line in frames
                )
            finally:
                faulthandler.cancel_dump_traceback_later()
                faulthandler.disable()
        report["stage"] = executor.stage[0]
        if fault := executor.late_error() and executor.late_error():
            report["device_fault"] = fault
