"""Answers the host's messages about a sweep."""

from typing import Any

from zerosize.adapter import Adapter
from zerosize.protocol.messages import Failed
from zerosize.protocol.recorded import AskCalls, AskFunctions, AskRecordedScript
from zerosize.public import Public
from zerosize.worker.execution import error_text
from zerosize.worker.sweep.call_source import Unwritable
from zerosize.worker.sweep.confinement import confine
from zerosize.worker.sweep.listing import list_functions
from zerosize.worker.sweep.recording import Recorder
from zerosize.worker.sweep.scripting import recorded_script


def answer(adapter: Adapter, request: AskFunctions | AskCalls | AskRecordedScript) -> tuple[Any, bytes]:
    if not adapter.objects:
        return Failed("its adapter has no `objects`, so it cannot handle a program's own tensors"), b""
    public = adapter.public or Public(modules=())
    try:
        if isinstance(request, AskRecordedScript):
            return recorded_script(adapter, public, request), b""
        confine(adapter, request.folder, request.users_folder)
        if isinstance(request, AskFunctions):
            return list_functions(adapter, public, request.modules), b""
        return Recorder(adapter, public, request.function).calls(request)
    except Exception as error:
        return Failed(str(error) if isinstance(error, Unwritable) else error_text(error)), b""
