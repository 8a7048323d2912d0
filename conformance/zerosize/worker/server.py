"""A worker: loads an adapter, then runs calls itself or forks a child for each connection that the host hands it."""

import gc
import os
import platform
import resource
import signal
import socket
import sys
import threading
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from zerosize.adapter import Adapter, Binding
from zerosize.protocol.expressions import free_names
from zerosize.protocol.messages import (
    AskPoison,
    AskScript,
    Description,
    Exited,
    Failed,
    Open,
    Ready,
    Run,
    Spelling,
    StillLoading,
    Vary,
)
from zerosize.protocol.recorded import AskCalls, AskFunctions, AskRecordedScript
from zerosize.protocol.wire import Channel, Journal, die_with_parent
from zerosize.worker.additions import load_with_additions
from zerosize.worker.examples.libraries import preload
from zerosize.worker.examples.serving import Examples
from zerosize.worker.execution import Executor
from zerosize.worker.memory import probe_poison
from zerosize.worker.scripting import script_parts
from zerosize.worker.sweep import serving

_OBJECTS_PER_COLLECTION = 20_000  # above what a request holds, so that the collector does not walk it


def main(control_descriptor: int, journal_descriptor: int, parent: int) -> None:
    die_with_parent(parent)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    control = Channel(socket.socket(fileno=control_descriptor))
    control.socket.set_inheritable(False)
    journal = Journal(journal_descriptor)
    load, _ = control.receive()
    path = Path(load.adapter)
    try:
        with _saying_where_it_waits(control, path, load.patience):
            adapter = load_with_additions(path, load.options, load.additions)
    except Exception as error:
        control.send(Failed(_explain(error, path)))
        os._exit(1)
    warnings.simplefilter("ignore")
    gc.freeze()  # a collection in a child would copy every page of the framework
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    gc.enable()
    control.send(_describe(adapter))
    while (received := socket.recv_fds(control.socket, 1, 1))[0]:
        if not (descriptors := received[1]):
            control.send(preload(control.receive()[0]))
            continue
        os.set_inheritable(descriptors[0], False)
        server = os.getpid()
        child = os.fork() if adapter.fork_safe else 0
        if not child:
            if adapter.fork_safe:
                die_with_parent(server)
                os.setpgid(0, 0)  # so that whatever it starts can be ended with it
                control.socket.close()
            _serve(adapter, path, Channel(socket.socket(fileno=descriptors[0])), journal)
        control.send(Exited(_see_out(child, descriptors[0])))
    os._exit(0)


def _see_out(child: int, descriptor: int) -> int:
    """Gives the child's exit status. A process that it forked would keep its socket open, and so hide a crash."""
    with socket.socket(fileno=descriptor) as connection:
        status = os.waitpid(child, 0)[1]
        with suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
    return os.waitstatus_to_exitcode(status)


@contextmanager
def _saying_where_it_waits(control: Channel, adapter: Path, seconds: float) -> Iterator[None]:
    loading = threading.get_ident()

    def say() -> None:
        stack = [each for each in traceback.extract_stack(sys._current_frames()[loading]) if each.line]
        frames = [each for each in stack if each.filename.startswith(str(adapter))][-1:] + stack[-1:]
        control.send(
            StillLoading(list(dict.fromkeys(f"{each.filename}:{each.lineno}: {each.line}" for each in frames)))
        )

    timer = threading.Timer(seconds, say)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


def _explain(error: Exception, adapter: Path) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{error.name} is not installed for {sys.executable}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(str(adapter))]
    if type(error) is ValueError or not frames:  # how an adapter refuses an option or a device
        return str(error)
    return f"{frames[-1].filename}:{frames[-1].lineno}: {type(error).__name__}: {error}"


def _describe(adapter: Adapter) -> Description:
    declared = adapter.conventions
    return Description(
        version=str(adapter.version),
        ops={op: {name: _spelling(each) for name, each in spellings.items()} for op, spellings in adapter.ops.items()},
        versions={**adapter.versions, "numpy": np.__version__, "python": platform.python_version()},
        hooks=list(adapter.all_hooks()),
        device=adapter.device,
        fork_safe=adapter.fork_safe,
        strided=adapter.strided,
        values=adapter.values,
        oracle=adapter.oracle,
        timeout=adapter.timeout,
        named_conventions=None if declared is None else [(type(each).__name__, list(each)) for each in declared],
        common_code=list(adapter.common_code),
    )


def _spelling(binding: Binding) -> Spelling:
    return Spelling(
        binding.expression,
        binding.in_place,
        free_names([binding.expression, binding.when], binding.namespace),
        binding.added_in,
    )


def _serve(adapter: Adapter, path: Path, channel: Channel, journal: Journal) -> None:
    """Never returns: a framework's exit handlers may hang, and a child must not go back to the server's loop."""
    status = 1
    try:
        try:
            if adapter.setup:
                adapter.setup()
        except Exception as error:
            channel.send(Failed(_explain(error, path)))
            raise
        channel.send(Ready(os.getpid()))
        executor = Executor(adapter, journal)
        examples = Examples(executor)
        while True:
            match channel.receive():
                case Run() as run, payload:
                    channel.send(executor.run(run, payload))
                case AskScript() as asked, _:
                    channel.send(script_parts(adapter, asked))
                case (Open() | Vary()) as request, payload:
                    channel.send(*examples.answer(request, payload))
                case (AskFunctions() | AskCalls() | AskRecordedScript()) as question, _:
                    channel.send(*serving.answer(adapter, question))
                case AskPoison(), _:
                    channel.send(probe_poison(adapter))
    except EOFError:
        status = 0
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stderr.flush()
        os._exit(status)
