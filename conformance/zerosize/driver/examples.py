"""Makes a working call again and again with other arguments, whatever becomes of the process that runs it."""

import re
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zerosize.backend import Backend
from zerosize.driver.observation import Observation, Seen
from zerosize.driver.process import WorkerProcess, ending
from zerosize.laws.example import Change, Example
from zerosize.protocol.messages import Description, Failed, Input, Open, Opened, Varied, Vary
from zerosize.verdicts import Verdict

_FRAME = re.compile(r'^  File "(.*)", line (\d+) in (.*)$', re.MULTILINE)  # as faulthandler writes one


class Source(NamedTuple):
    """Where a worker gets a working call. `zerosize.protocol.messages.Open` explains the fields."""

    maker: str
    argument: Any = None
    payload: bytes = b""
    folders: tuple[str, ...] = ()


class Way(NamedTuple):
    """How a call is made. `zerosize.protocol.messages.Vary` explains the fields."""

    thorough: bool = True
    gradients: bool = True
    evaluating: bool = False
    written: list[str] | None = None


class Frame(NamedTuple):
    file: str
    line: int
    function: str


@dataclass
class Sight:
    """An observation, with its tensors by name."""

    seen: Observation
    outputs: dict[str, Seen] = field(default_factory=dict)  # the arguments that the call writes to as well
    written: list[str] = field(default_factory=list)
    state: dict[str, Seen] = field(default_factory=dict)
    gradients: dict[str, Seen | None] | None = None
    frames: list[Frame] = field(default_factory=list)  # of the error or death, the innermost last
    seconds: float = 0

    @property
    def is_accepted(self) -> bool:
        """Whether the forward pass came to its end."""
        return self.seen.outputs is not None


class DoesNotWork(Exception):
    """There is no working call to start from."""

    def __init__(self, reason: str, sight: Sight | None = None) -> None:
        super().__init__(reason)
        self.sight = sight


class ExampleWorker:
    """One backend's worker. It starts at once, and holds any number of working calls."""

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._process = WorkerProcess(backend)
        self._stack = tempfile.NamedTemporaryFile("w+", errors="replace")  # noqa: SIM115
        self._sources: dict[int, Source] = {}  # by slot, of the process that is now making calls
        self._calls = 0  # that it has made
        self._imported: list[str] = []  # by children, and not yet by the server
        self._can_preload = True

    @property
    def info(self) -> Description:
        return self._process.description()

    @property
    def forks_cheaply(self) -> bool:
        return self.info.fork_safe and "synchronise" not in self.info.hooks

    def open(self, source: Source, seconds: float, slot: int = 0) -> tuple[Opened, bytes]:
        """Raises DoesNotWork if the call cannot be made ready."""
        request = Open(slot, source.maker, source.argument, list(source.folders), self._stack.name)
        answer, payload = self._ask(request, source.payload, seconds)
        if isinstance(answer, Sight):
            raise DoesNotWork(answer.seen.error or "", answer)
        if isinstance(answer, Failed):
            raise DoesNotWork(answer.reason)
        self._sources[slot] = source
        self._imported += answer.libraries
        return answer, payload

    def has(self, source: Source, slot: int) -> bool:
        return self._sources.get(slot) is source

    def vary(self, request: Vary, payload: bytes, wrt: Sequence[str]) -> tuple[Sight, bool]:
        """Also says whether the process had made another call before."""
        had_calls, start = self._calls > 0, time.monotonic()
        self._calls += 1
        answer, returned = self._ask(request, payload, request.seconds)
        if isinstance(answer, Sight):
            return answer, had_calls
        self._imported += answer.libraries
        sight = _sight(answer, returned, wrt)
        sight.seconds, log = time.monotonic() - start, self._process.output()
        if sight.seen.device_fault:
            sight.seen.log = log
            self.renew()
        return sight, had_calls

    def _ask(self, request: tuple[Any, ...], payload: bytes, seconds: float) -> tuple[Any, bytes]:
        """Gives a `Sight` in place of the answer if the process dies or hangs."""
        channel = self._process.channel()
        channel.socket.settimeout(seconds)
        self._stack.truncate(0)
        try:
            channel.send(request, payload)
            return channel.receive()
        except TimeoutError:
            death, how = Verdict.TIMEOUT, f"no result in {seconds:.3g} seconds"
        except (EOFError, ConnectionError):
            death, how = Verdict.CRASH, ending(self._process.end_child(kill=False))
        except BaseException:  # such as Ctrl-C, after which the answer would be taken for that of the next request
            self.renew()
            raise
        self.renew()
        self._stack.seek(0)
        frames = [Frame(file, int(line), name) for file, line, name in _FRAME.findall(self._stack.read())]
        seen = Observation(death=death, error=how, stage=self._process.stage, log=self._process.output())
        return Sight(seen, frames=frames[::-1]), b""

    def renew(self) -> None:
        """The next call gets a new process."""
        self._process.end_child()
        self._sources, self._calls = {}, 0

    def preload(self, libraries: Sequence[str] = ()) -> None:
        """Spares later processes the import of these, and of what earlier ones imported. It renews the process."""
        wanted, self._imported = [*libraries, *self._imported], []
        if self.forks_cheaply:
            self.renew()
            if wanted and self._can_preload:
                self._can_preload = self._process.preload(wanted)

    def preload_after_a_death(self) -> None:
        if self._imported and not self._sources:
            self.preload()

    def close(self) -> None:
        self._process.close()
        self._stack.close()


class Subject:
    """A working call in a worker. Making one raises DoesNotWork if the worker cannot get the call."""

    def __init__(self, worker: ExampleWorker, source: Source, seconds: float, slot: int = 0) -> None:
        self.worker, self._source, self._slot, self._open_seconds = worker, source, slot, seconds
        opened, payload = worker.open(source, seconds, slot)
        tensors = Observation.read({"outputs": tuple(opened.tensors)}, payload).outputs or []
        named = dict(zip(opened.names, tensors, strict=True))
        if unreadable := [name for name, each in named.items() if not each.carrier]:
            raise DoesNotWork(f"the values of {unreadable[0]}, which is {named[unreadable[0]].dtype}, cannot be read")
        arrays, dtypes = {n: each.array for n, each in named.items()}, {n: each.dtype for n, each in named.items()}
        self.example = Example(arrays, dtypes, opened.integers)
        self.wrt: list[str] = opened.wrt
        self.can_evaluate: bool = opened.can_evaluate

    def call(self, change: Change, way: Way, seconds: float) -> Sight:
        """A call can make a later one crash or hang, so a death counts only if it happens in a new process too."""
        inputs, payload = [], bytearray()
        for name, array in change.arrays.items():
            inputs.append(Input(name, array.shape, self.example.dtypes[name], len(payload), True, None))
            payload += array.tobytes()
        request = Vary(self._slot, inputs, dict(change.integers), *way, seconds)
        while True:
            if not self.worker.has(self._source, self._slot):
                self.worker.preload_after_a_death()
                self.worker.open(self._source, self._open_seconds, self._slot)
            sight, had_calls = self.worker.vary(request, bytes(payload), self.wrt)
            if not (sight.seen.death and had_calls):
                return sight


def _sight(answer: Varied, payload: bytes, wrt: Sequence[str]) -> Sight:
    seen = Observation.read(answer.report, payload)
    names, tensors = [*answer.outputs, *answer.written], seen.outputs or []
    return Sight(
        seen,
        outputs=dict(zip(names, tensors, strict=False)),
        written=answer.written,
        state=dict(zip(answer.state, tensors[len(names) :], strict=True)),
        gradients=None if seen.step_outputs is None else dict(zip(wrt, seen.step_outputs, strict=True)),
        frames=list(map(Frame._make, answer.frames)),
    )
