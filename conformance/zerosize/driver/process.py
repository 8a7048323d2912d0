"""The host's handle on a worker process, and on the child that makes the calls."""

import os
import selectors
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from zerosize.backend import Backend
from zerosize.errors import CannotStart, UsageError
from zerosize.escapes import without_escapes
from zerosize.protocol.messages import Additions, Description, Exited, Failed, Load, Preload, Ready, Stage, StillLoading
from zerosize.protocol.wire import FREED, Channel, Journal

Answer = TypeVar("Answer")

_START_SECONDS = 300
_PATIENCE_SECONDS = 10  # after which the user is told what is being waited for
_LOOK_SECONDS = 0.5
_EXIT_SECONDS = 5
_LOG_START_BYTES = 8000  # a sanitizer's report says first what went wrong, and where
_LOG_END_BYTES = 4000
_SETUP = "the adapter's `setup`"
_ONE_THREAD = (
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
)  # tensors are tiny, and threads cannot fork


def _environment() -> dict[str, str]:
    # Without its cache, glibc poisons small blocks too.
    tunables = ":".join(filter(None, (os.environ.get("GLIBC_TUNABLES"), "glibc.malloc.tcache_count=0")))
    fixed = {"MALLOC_PERTURB_": str(FREED), "GLIBC_TUNABLES": tunables, "PYTHONHASHSEED": "0", "PYTHONUNBUFFERED": "1"}
    no_tf32 = {"NVIDIA_TF32_OVERRIDE": "0"}  # or cuBLAS, cuDNN and TensorRT may round float32 operands
    return dict.fromkeys(_ONE_THREAD, "1") | no_tf32 | dict(os.environ) | fixed


def ending(status: int) -> str:
    if status >= 0:
        return f"the process exited with status {status}"
    names = {number.value: number.name for number in signal.Signals}
    return f"the process was killed by {names.get(-status, f'signal {-status}')}"


class WorkerProcess:
    """Starts loading the framework at once; `description` waits for it."""

    def __init__(self, backend: Backend, additions: Additions | None = None) -> None:
        self.backend = backend
        self._additions = additions
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        self._shared = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
        self._shared.truncate(1)
        self.journal = Journal(self._shared.fileno())
        self._description: Description | None = None
        self._channel: Channel | None = None
        self._pid = 0
        self._spawn()

    def _spawn(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            descriptors = (theirs.fileno(), self._shared.fileno())
            boot = Path(__file__).parents[1] / "worker" / "boot.py"
            try:
                self._server = subprocess.Popen(
                    [self.backend.python, boot, *map(str, (*descriptors, os.getpid()))],
                    stdin=subprocess.DEVNULL,
                    stdout=self._log,
                    stderr=self._log,
                    pass_fds=descriptors,
                    env=_environment(),
                    start_new_session=True,  # Ctrl-C is the host's to handle, and must not look like a crash
                )
            except OSError as error:
                raise self._cannot_start(f"{self.backend.python}: {error.strerror}") from None
        ours.settimeout(_START_SECONDS)
        self._control = Channel(ours)
        self._loaded = self._is_killed = False
        with suppress(ConnectionError):
            self._control.send(
                Load(str(self.backend.adapter), list(self.backend.options), _PATIENCE_SECONDS * 0.9, self._additions)
            )

    def description(self) -> Description:
        if not self._loaded:
            sent = self._first_answer(self._control, Description, f"{self.backend.adapter} to load")
            self._description = sent._replace(
                version=without_escapes(sent.version), device=without_escapes(sent.device)
            )
            self._loaded = True
        assert self._description is not None
        return self._description

    def channel(self) -> Channel:
        """To the process that makes calls, which is started if there is none."""
        if self._channel is None:
            if self._loaded and self.has_ended():
                self._kill_server()
                self._control.socket.close()
                self._spawn()
            self.description()
            self.journal.stage[0] = Stage.CREATE
            ours, theirs = socket.socketpair()
            ours.settimeout(_START_SECONDS)
            with theirs:
                socket.send_fds(self._control.socket, [b"."], [theirs.fileno()])
                # macOS drops a socket that is closed while it is on its way. This waits for the worker's first word,
                # or for the server to say that the worker has ended, or to end itself.
                self._wait_for(_SETUP, ours, self._control.socket)
            channel = Channel(ours)
            self._pid = self._first_answer(channel, Ready, _SETUP).pid
            self._channel = channel
            self._log.truncate(0)
        return self._channel

    def preload(self, modules: list[str]) -> bool:
        """Has the server import these for all its later children. If it cannot fork after that, it is replaced."""
        self.end_child()
        self.description()
        self._control.socket.settimeout(_START_SECONDS)
        with suppress(EOFError, OSError):
            self._control.socket.sendall(b".")
            self._control.send(Preload(modules))
            if not self._control.receive()[0].spent:
                return True
        self._kill_server()
        return False

    def has_ended(self) -> bool:
        return self._server.poll() is not None

    def _wait_for(self, what: str, *sockets: socket.socket, says_so_after: float | None = None) -> None:
        """Until one of the sockets has something to read. Raises UsageError if the worker ends or takes too long."""
        start = time.monotonic()
        notice = start + (_PATIENCE_SECONDS if says_so_after is None else says_so_after)
        with selectors.DefaultSelector() as selector:
            for each in sockets:
                selector.register(each, selectors.EVENT_READ)
            while not selector.select(0):
                if self.has_ended() and not selector.select(0):  # a process that it forked still holds the socket
                    raise self._ended_at_start(self._kill_server())
                if time.monotonic() - start > _START_SECONDS:
                    raise self._cannot_start(f"waited {_START_SECONDS} seconds for {what}")
                if time.monotonic() >= notice:
                    notice = float("inf")
                    said = f"backend {self.backend.label}: waiting up to {_START_SECONDS} seconds for {what}"
                    print(f"zerosize: {without_escapes(said)}", file=sys.stderr, flush=True)
                selector.select(_LOOK_SECONDS)

    def _first_answer(self, channel: Channel, kind: type[Answer], what: str) -> Answer:
        try:
            self._wait_for(what, channel.socket)
            answer = channel.receive()[0]
            if isinstance(answer, StillLoading):
                if not channel.has_unread:
                    self._wait_for(
                        f"{what}, which is at {', in '.join(answer.places)}", channel.socket, says_so_after=0
                    )
                answer = channel.receive()[0]
        except TimeoutError:
            raise self._cannot_start(f"waited {_START_SECONDS} seconds for {what}") from None
        except EOFError:
            raise self._ended_at_start(self._status(forked=self._loaded and self.description().fork_safe)) from None
        if isinstance(answer, Failed):
            raise self._cannot_start(answer.reason)
        assert isinstance(answer, kind)
        return answer

    def _ended_at_start(self, status: int) -> UsageError:
        last_line = self.output().rpartition("\n")[2]
        return self._cannot_start(f"{last_line} ({ending(status)})" if last_line else ending(status))

    def _cannot_start(self, reason: str) -> UsageError:
        return CannotStart(self.backend.label, without_escapes(reason))

    @property
    def stage(self) -> Stage:
        return Stage(self.journal.stage[0])

    def output(self) -> str:
        """What the framework wrote to descriptors 1 and 2 since the last look; of a long text, its start and end."""
        size = os.fstat(self._log.fileno()).st_size
        if not size:
            return ""
        left_out = max(0, size - _LOG_START_BYTES - _LOG_END_BYTES)
        start = os.pread(self._log.fileno(), _LOG_START_BYTES, 0)
        end = os.pread(self._log.fileno(), _LOG_END_BYTES, _LOG_START_BYTES + left_out)
        gap = f"\n[{left_out:,} bytes left out]\n".encode() if left_out else b""
        self._log.truncate(0)
        return without_escapes((start + gap + end).decode(errors="replace")).strip()

    def end_child(self, kill: bool = True) -> int:
        """End the process that makes calls, or wait for it to end, and give its exit status."""
        if self._channel is None:
            return 0
        self._channel.socket.close()
        self._channel = None
        forked = self._pid != self._server.pid
        if kill and forked:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
        status = self._kill_server() if kill and not forked else self._status(forked)
        self._pid = 0
        return status

    def _status(self, forked: bool) -> int:
        """Waits for the end of the server's child, or of the server itself."""
        if not forked:
            with suppress(subprocess.TimeoutExpired):
                self._server.wait(_EXIT_SECONDS)
            return self._kill_server()
        self._control.socket.settimeout(_EXIT_SECONDS)
        try:
            exited: Exited = self._control.receive()[0]
            return exited.status
        except (EOFError, TimeoutError):
            return self._kill_server()

    def kill(self) -> None:
        """Ends the worker, with any process that the framework started. Safe in a signal handler."""
        if self._is_killed:
            return
        for group in filter(None, (self._pid, self._server.pid)):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(group, signal.SIGKILL)
        self._is_killed = True

    def _kill_server(self) -> int:
        self.kill()
        return self._server.wait()

    def close(self) -> None:
        self.end_child()
        self._kill_server()
        self._control.socket.close()
        self._log.close()
        self._shared.close()
