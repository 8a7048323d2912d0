"""Gets one observation for each variant, whatever becomes of the process that runs it."""

import signal
from collections import deque
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from zerosize.backend import Backend
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation
from zerosize.driver.process import WorkerProcess, ending
from zerosize.driver.programs import Programs
from zerosize.driver.requests import Manner, request_for
from zerosize.driver.validation import mistakes
from zerosize.errors import CannotStart, UsageError
from zerosize.extensions import active
from zerosize.protocol.messages import AskPoison, AskScript, Description, Done, Failed, Poison, ScriptParts
from zerosize.protocol.wire import Channel
from zerosize.verdicts import Verdict

_BATCH = 256  # a crash costs the encoding of the rest of its batch again
_SUSPECTS = 20
_LOOKS = 20  # at a busy worker's progress, within one timeout
_LEAST_SPIN_SECONDS = 0.3
_MOST_FUTILE_STARTS = 3
_FEW_DYING_OPS = 3


class Worker:
    def __init__(self, backend: Backend, timeout: float | None = None) -> None:
        self._process = WorkerProcess(backend, active().for_worker(backend))
        self._timeout = timeout
        self._history: deque[Variant] = deque(maxlen=_SUSPECTS)  # of the process that is now making calls
        self._dying_ops: set[str] = set()
        self._hanging_ops: set[str] = set()
        self._futile_starts = 0  # processes in a row that could not make one call
        self.programs = Programs(self._observe)

    @cached_property
    def info(self) -> Description:
        """What the adapter says of itself. Waits for the framework to load."""
        description = self._process.description()
        if problem := next(mistakes(description), None):
            raise CannotStart(self._process.backend.label, problem)
        return description

    @property
    def timeout(self) -> float:
        return float(self._timeout or self.info.timeout)

    def connect(self) -> None:
        """Raises UsageError if the backend cannot get as far as making a call."""
        _ = self.info
        self._process.channel()

    def begin_case(self) -> None:
        """An op that crashes may also overrun the heap, so where that is cheap a new process follows each of its cases.

        Once more than a few ops have crashed, no op of the backend is trusted.
        """
        if not self._history or not self.info.fork_safe or "synchronise" in self.info.hooks:
            return
        if len(self._dying_ops) > _FEW_DYING_OPS or self._history[-1].call.op.name in self._dying_ops:
            self._renew()

    def observe(
        self, variants: Sequence[Variant], with_step: bool = True, like: Variant | None = None, eagerly: bool = False
    ) -> list[Observation]:
        """With `like` they are its controls, which on a path with dynamic shapes run in its program."""
        if self.info.is_dynamic and not eagerly:
            return [self.programs.observe(variant, with_step, like) for variant in variants]
        return self._observe(variants, Manner(with_step, eagerly=eagerly))

    def _observe(self, variants: Sequence[Variant], manner: Manner) -> list[Observation]:
        observations: list[Observation] = []
        while batch := variants[len(observations) : len(observations) + _BATCH]:
            observations += self._until_death(batch, manner)
            last = observations[-1]
            if last.death:
                suspects = [variant.id for variant in self._history]
                self._history.clear()
                if suspects:
                    observations[-1] = self._confirmed(variants[len(observations) - 1], manner, last, suspects)
                if observations[-1].death == Verdict.TIMEOUT and self.info.fork_safe:
                    self._hanging_ops.add(batch[0].call.op.name)
        return observations

    def script_parts(self, asked: AskScript) -> ScriptParts:
        """Raises ValueError if the adapter's source cannot be copied."""
        parts: ScriptParts = self._ask(asked)
        return parts

    def poison(self) -> Poison:
        """Whether the framework's new memory is poisoned."""
        try:
            found: Poison = self._ask(AskPoison())
        except ValueError:  # a hook failed, which the calls will report better
            return Poison(None)
        return found

    def _ask(self, request: AskScript | AskPoison) -> Any:
        for _ in range(2):  # the first process may have been damaged by a call
            try:
                channel = self._process.channel()
                channel.send(request)
                return channel.receive()[0]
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

    def _confirmed(self, variant: Variant, manner: Manner, first: Observation, suspects: list[str]) -> Observation:
        """A call can make a later one crash or hang, so a death is blamed on its call only if it happens alone too."""
        (alone,) = self._until_death([variant], manner)
        if alone.death:
            return alone
        first.ran_before = suspects
        return first

    def _until_death(self, variants: Sequence[Variant], manner: Manner) -> list[Observation]:
        channel = self._process.channel()
        channel.socket.settimeout(self.timeout)
        journal = self._process.journal
        journal.clear()
        # An op that hangs once may hang in hundreds of variants. Processor time is fair on a busy machine too.
        hangs = variants[0].call.op.name in self._hanging_ops
        spin_seconds = max(_LEAST_SPIN_SECONDS, self.timeout / 100) if hangs else 0
        status = 0
        try:
            channel.send(*request_for(variants, manner, spin_seconds))
            done = self._wait(channel)
            return self._finished(variants, done) or self._until_death(variants, manner)
        except TimeoutError:
            written = journal.size()  # what ends after this was late
            self._process.end_child()
            death, how = Verdict.TIMEOUT, f"no result in {self.timeout:g} seconds"
        except (EOFError, ConnectionError):
            status = self._process.end_child(kill=False)
            written = journal.size()
            death, how = Verdict.CRASH, ending(status)
            if hangs and status == -signal.SIGPROF:
                death, how = Verdict.TIMEOUT, f"no result in {spin_seconds:g} seconds"
        self._dying_ops.add(variants[0].call.op.name)
        last = Observation(death=death, error=how, stage=self._process.stage, log=self._process.output())
        last.bad_access = -status in (signal.SIGSEGV, signal.SIGBUS)
        return [*self._read(variants[:-1], written), last]  # a death after the last frame is the last variant's

    def _finished(self, variants: Sequence[Variant], done: Done) -> list[Observation]:
        """Those of the variants that the process got to, which may be none."""
        observations = self._read(variants, self._process.journal.size())
        log = self._process.output()  # mostly dropped, as it cannot be told which call wrote what
        self._futile_starts = 0 if observations else self._futile_starts + 1
        if self._futile_starts >= _MOST_FUTILE_STARTS:
            what = f"{self._futile_starts} workers in a row failed before their first call"
            raise UsageError(f"backend {self._process.backend.label} cannot run: {what}: {done.unfit}")
        if observations and (last := observations[-1]).device_fault:
            last.log = log
            if not last.device_asserted:  # an assertion may be a refusal, which is for the judge to say
                last.death = Verdict.CRASH
                self._history.pop()
                self._process.end_child()
                return observations
        if done.spent:
            self._renew()
        return observations

    def _wait(self, channel: Channel) -> Done:
        """Raises TimeoutError if one variant takes the whole timeout."""
        channel.socket.settimeout(self.timeout / _LOOKS)
        written = idle = 0
        while idle < _LOOKS:
            try:
                answer: Done | Failed = channel.receive()[0]
            except TimeoutError:
                if self._process.has_ended():  # a process that it forked still holds the socket
                    raise EOFError from None
                before, written = written, self._process.journal.size()
                idle = idle + 1 if written == before else 0
                continue
            channel.socket.settimeout(self.timeout)
            if isinstance(answer, Failed):
                raise UsageError(answer.reason)
            return answer
        raise TimeoutError

    def _read(self, variants: Sequence[Variant], written: int) -> list[Observation]:
        frames = self._process.journal.frames(written)[: len(variants)]
        self._history.extend(variants[: len(frames)])
        return [Observation.of_frame(*frame) for frame in frames]
