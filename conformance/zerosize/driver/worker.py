"""Gets one observation for each variant, whatever becomes of the process that runs it."""

import signal
from collections import deque
from collections.abc import Sequence
from typing import Any

from zerosize.backend import Backend
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.driver.process import WorkerProcess, ending
from zerosize.driver.requests import request_for, setup_of
from zerosize.errors import UsageError
from zerosize.protocol.wire import Channel

_BATCH = 256  # a crash costs the encoding of the rest of its batch again
_SUSPECTS = 20
_LOOKS = 20  # at a busy worker's progress, within one timeout
_LEAST_SPIN_SECONDS = 0.3


class Worker:
    def __init__(self, backend: Backend, timeout: float | None = None) -> None:
        self._process = WorkerProcess(backend)
        self._timeout = timeout
        self._history: deque[Variant] = deque(maxlen=_SUSPECTS)  # of the process that is now making calls
        self._has_died = False
        self._hanging_ops: set[str] = set()

    @property
    def info(self) -> dict[str, Any]:
        """What the adapter says of itself. Waits for the framework to load."""
        return self._process.introduction()

    @property
    def timeout(self) -> float:
        return float(self._timeout or self.info["timeout"])

    def connect(self) -> None:
        """Raises UsageError if the backend cannot get as far as making a call."""
        self._process.channel()

    def begin_case(self) -> None:
        """A backend that crashes may also overrun its heap, so where that is cheap each case gets a new process."""
        if self._has_died and self._history and self.info["fork_safe"]:
            self._renew()

    def observe(self, variants: Sequence[Variant], backward: bool = True) -> list[Observation]:
        observations: list[Observation] = []
        while batch := variants[len(observations) : len(observations) + _BATCH]:
            observations += self._until_death(batch, backward)
            last = observations[-1]
            if last.death:
                suspects = [variant.id for variant in self._history]
                self._history.clear()
                if suspects:
                    observations[-1] = self._confirmed(variants[len(observations) - 1], backward, last, suspects)
                if observations[-1].death == "timeout" and self.info["fork_safe"]:
                    self._hanging_ops.add(batch[0].call.op.name)
        return observations

    def script_parts(self, variant: Variant) -> dict[str, Any]:
        """See `definitions.script_parts`. Raises ValueError if the adapter's source cannot be copied."""
        request = {"script": setup_of(variant, bytearray()), "backward": bool(variant.wrt)}
        for _ in range(2):  # the first process may have been damaged by a call
            try:
                channel = self._process.channel()
                channel.send(request)
                parts: dict[str, Any] = channel.receive()[0]
                return parts
            except (EOFError, OSError):
                self._renew()
        raise ValueError(self._process.output().rpartition("\n")[2])

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        self._process.close()

    def _renew(self) -> None:
        self._process.end_child()
        self._history.clear()

    def _confirmed(self, variant: Variant, backward: bool, first: Observation, suspects: list[str]) -> Observation:
        """A heap overrun can kill an innocent later call, so a death counts only if it happens alone too."""
        (alone,) = self._until_death([variant], backward)
        if alone.death:
            return alone
        if first.death == "timeout":  # a busy machine, since it finished this time
            return alone
        first.ran_before = suspects
        return first

    def _until_death(self, variants: Sequence[Variant], backward: bool) -> list[Observation]:
        channel = self._process.channel()
        channel.socket.settimeout(self.timeout)
        journal = self._process.journal
        journal.clear()
        # An op that hangs once may hang in hundreds of variants. Processor time is fair on a busy machine too.
        hangs = variants[0].call.op.name in self._hanging_ops
        spin_seconds = max(_LEAST_SPIN_SECONDS, self.timeout / 100) if hangs else 0
        try:
            request, payload = request_for(variants, backward)
            channel.send(request | {"spin_seconds": spin_seconds}, payload)
            spent = self._wait(channel)
            observations = self._read(variants, journal.size())
            if spent:
                self._renew()
            self._process.output()  # dropped: it cannot be told which call wrote what
            return observations
        except TimeoutError:
            written = journal.size()  # what ends after this was late
            self._process.end_child()
            death, how = "timeout", f"no result in {self.timeout:g} seconds"
        except (EOFError, ConnectionError):
            status = self._process.end_child(kill=False)
            written = journal.size()
            death, how = "crash", ending(status)
            if hangs and status == -signal.SIGPROF:
                death, how = "timeout", f"no result in {spin_seconds:g} seconds"
        self._has_died = True
        return [
            *self._read(variants[:-1], written),  # a death after the last frame is the last variant's
            Observation(death=death, error=how, phase=self._process.phase, log=self._process.output()),
        ]

    def _wait(self, channel: Channel) -> bool:
        """Whether the process ended its batch spent. Raises TimeoutError if one variant takes the whole timeout."""
        channel.socket.settimeout(self.timeout / _LOOKS)
        written = idle = 0
        while idle < _LOOKS:
            try:
                last, _ = channel.receive()
            except TimeoutError:
                before, written = written, self._process.journal.size()
                idle = idle + 1 if written == before else 0
                continue
            channel.socket.settimeout(self.timeout)
            if "error" in last:
                raise UsageError(f"a worker cannot write its temporary file: {last['error']}")
            return "spent" in last
        raise TimeoutError

    def _read(self, variants: Sequence[Variant], written: int) -> list[Observation]:
        frames = self._process.journal.frames(written)[: len(variants)]
        self._history.extend(variants[: len(frames)])
        return [Observation.read(*frame) for frame in frames]
