"""Asks a worker for a library's functions and their calls."""

import os
import tempfile
from typing import Any

from zerosize.backend import Backend
from zerosize.driver.examples import ExampleWorker, Sight, Source
from zerosize.errors import UsageError
from zerosize.escapes import without_escapes
from zerosize.protocol.messages import AskPoison, Failed, Poison, ScriptParts
from zerosize.protocol.recorded import AskCalls, AskFunctions, AskRecordedScript, Calls, Functions, Origin, Recorded
from zerosize.verdicts import Verdict

_IMPORT_SECONDS = 300


class _Crashed(Failed):
    pass


class SweepWorker(ExampleWorker):
    """Its calls are made in a temporary folder, which `close` removes."""

    def __init__(self, backend: Backend, timeout: float | None) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="zerosize-", ignore_cleanup_errors=True)
        self._folders = self._folder.name, os.getcwd()
        self.timeout = timeout
        super().__init__(backend)

    def functions(self, modules: list[str] | None) -> Functions:
        answer = self._answer(AskFunctions(modules, *self._folders), _IMPORT_SECONDS)[0]
        if isinstance(answer, Failed):
            raise UsageError(without_escapes(f"backend {self.backend.label}: {answer.reason}"))
        assert isinstance(answer, Functions)
        return answer

    def calls(self, function: str, origin: Origin, guess: int = 0) -> tuple[Calls, bytes]:
        request = AskCalls(function, origin.value, *self._folders, guess)
        # On a busy machine too, a slow example must give the calls that it gives elsewhere.
        answer, payload = self._answer(request, self.timeout or 4 * self.info.timeout)
        if isinstance(answer, Failed):
            is_example, has_crashed = origin is Origin.DOC, isinstance(answer, _Crashed)
            return Calls([], answer.reason, is_example, origin in (Origin.DOC, Origin.LIKE), not has_crashed), b""
        return answer, payload

    def source(self, call: Recorded, payload: bytes) -> Source:
        return Source("zerosize.worker.sweep.making", [call, *self._folders], payload)

    def script_parts(self, request: AskRecordedScript) -> ScriptParts:
        """Raises ValueError if the adapter cannot write the call."""
        answer = self._answer(request, self.info.timeout)[0]
        if isinstance(answer, Failed):
            raise ValueError(answer.reason)
        assert isinstance(answer, ScriptParts)
        return answer

    def poison(self) -> Poison:
        self.renew()
        answer = self._answer(AskPoison(), self.info.timeout)[0]
        return answer if isinstance(answer, Poison) else Poison(None)

    def without_folder(self, text: str) -> str:
        return text.replace(self._folder.name, ".")

    def _answer(self, request: Any, seconds: float) -> tuple[Any, bytes]:
        self._calls += 1  # so that a later death is tried again in a new process
        answer, payload = self._ask(request, b"", seconds)
        self._process.output()
        if isinstance(answer, Sight):
            answer = (_Crashed if answer.seen.death is Verdict.CRASH else Failed)(answer.seen.error or "")
        return answer, payload

    def kill(self) -> None:
        """Safe in a signal handler."""
        self._process.kill()
        self._folder.cleanup()

    def close(self) -> None:
        super().close()
        self._folder.cleanup()
