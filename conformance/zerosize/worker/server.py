"""A worker: loads an adapter, then runs calls itself or forks a child for each connection that the host hands it."""

import gc
import importlib.util
import os
import platform
import resource
import socket
import sys
import traceback
import warnings
from pathlib import Path
from typing import Any

import numpy as np

from zerosize.adapter import Adapter
from zerosize.protocol.wire import POISON, Channel, Journal, die_with_parent
from zerosize.worker.execution import Executor


def main(control_descriptor: int, journal_descriptor: int, parent: int) -> None:
    die_with_parent(parent)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    control = Channel(socket.socket(fileno=control_descriptor))
    control.socket.set_inheritable(False)
    journal = Journal(journal_descriptor)
    request, _ = control.receive()
    try:
        adapter = load_adapter(Path(request["adapter"]), request["options"])
    except Exception as error:
        control.send({"error": _explain(error, Path(request["adapter"]))})
        os._exit(1)
    warnings.simplefilter("ignore")
    gc.freeze()  # a collection in a child would copy every page of the framework
    gc.enable()
    control.send(_introduce(adapter))
    while descriptors := socket.recv_fds(control.socket, 1, 1)[1]:
        os.set_inheritable(descriptors[0], False)
        server = os.getpid()
        child = os.fork() if adapter.fork_safe else 0
        if not child:
            if adapter.fork_safe:
                die_with_parent(server)
                control.socket.close()
            _serve(adapter, Channel(socket.socket(fileno=descriptors[0])), journal)
        os.close(descriptors[0])
        control.send({"status": os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])})
    os._exit(0)


def load_adapter(path: Path, options: list[str]) -> Adapter:
    name = "zerosize_adapter"
    spec = importlib.util.spec_from_file_location(name, path / "__init__.py" if path.is_dir() else path)
    if not spec or not spec.loader:
        raise ValueError(f"{path} is not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    adapter = module.load(options) if hasattr(module, "load") else None
    if not isinstance(adapter, Adapter):
        raise ValueError(f"{path} must define load(options), which returns a zerosize.adapter.Adapter")
    return adapter


def _explain(error: Exception, adapter: Path) -> str:
    if isinstance(error, ModuleNotFoundError):
        return f"{error.name} is not installed for {sys.executable}"
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(str(adapter))]
    if type(error) is ValueError or not frames:  # how an adapter refuses an option or a device
        return str(error)
    return f"{frames[-1].filename}:{frames[-1].lineno}: {type(error).__name__}: {error}"


def _introduce(adapter: Adapter) -> dict[str, Any]:
    return {
        "version": str(adapter.version),
        "versions": {**adapter.versions, "numpy": np.__version__, "python": platform.python_version()},
        "device": adapter.device,
        "poisoned": bool((np.empty(4096, np.uint8) == POISON).all()),
        "ops": {
            op: {spelling: [binding.expression, binding.in_place] for spelling, binding in spellings.items()}
            for op, spellings in adapter.ops.items()
        },
        "gradients": adapter.backward is not None,
        **{flag: getattr(adapter, flag) for flag in ("fork_safe", "strided", "values", "oracle", "timeout")},
    }


def _serve(adapter: Adapter, channel: Channel, journal: Journal) -> None:
    """Never returns: a framework's exit handlers may hang, and a child must not go back to the server's loop."""
    status = 1
    try:
        if adapter.setup:
            adapter.setup()
        channel.send({"pid": os.getpid()})
        executor = Executor(adapter, channel, journal)
        while True:
            executor.answer(*channel.receive())
    except EOFError:
        status = 0
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
    except BaseException:
        traceback.print_exc()
    finally:
        sys.stderr.flush()
        os._exit(status)
