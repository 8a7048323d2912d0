"""Makes calls through an adapter, and reports what it saw. It is never told what to expect."""

import resource
import signal
import sys
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes
from zerosize.adapter import Adapter, Binding, Call, Unsupported
from zerosize.cotangents import cotangent
from zerosize.protocol.wire import Channel, Journal
from zerosize.verdicts import PHASES
from zerosize.worker.call_text import compiled, function_text
from zerosize.worker.definitions import script_parts

_CREATE, _FORWARD, _BACKWARD = range(3)
_GROWTH_LIMIT = 600 * 2**20 // (1 if sys.platform == "darwin" else 1024)  # in the unit of ru_maxrss
_MESSAGE_LIMIT = 4000


class _Outline(NamedTuple):
    """All that a binding's `when` may know of a tensor."""

    ndim: int
    dtype: str


class _Input(NamedTuple):
    name: str
    shape: tuple[int, ...]
    dtype: str
    array: Any  # the tensor's values, or those of the tensor that `view` cuts it from
    view: list[Any] | None  # an op, and the source of its arguments
    may_change: bool


class _Narrowed(Exception):
    pass


class Executor:
    def __init__(self, adapter: Adapter, channel: Channel, journal: Journal) -> None:
        self.adapter = adapter
        self.channel = channel
        self.journal = journal
        self.phase = journal.phase  # shared with the host, which reads it after a crash
        self.memory_limit = _peak_memory() + _GROWTH_LIMIT
        self.exported: list[bytes] = []
        self.call: Call | None = None  # which the trials of a setup share

    def answer(self, request: dict[str, Any], payload: bytes) -> None:
        if "script" in request:
            self.channel.send(script_parts(self.adapter, request["script"], request["backward"]))
            return
        ending = self.run(request, payload)
        signal.setitimer(signal.ITIMER_PROF, 0)
        self.channel.send(ending)

    def run(self, request: dict[str, Any], payload: bytes) -> dict[str, Any]:
        """Adds a frame to the journal for each trial. Stops early if the process is no longer fit to make calls."""
        for setup in request["setups"]:
            binding = self.adapter.ops[setup["op"]][setup["spelling"]]
            inputs = [_read_input(payload, *entry) for entry in setup["inputs"]]
            self.call = None
            for wrt, seeded in setup["trials"]:
                seen: dict[str, Any] = {}
                self.exported = []
                if request["spin_seconds"]:
                    signal.setitimer(signal.ITIMER_PROF, request["spin_seconds"])  # ends the process
                try:
                    self.trial(seen, binding, setup["arguments"], inputs, wrt, seeded)
                except Unsupported as reason:
                    seen["unsupported"] = str(reason)
                except Exception as error:
                    text = str(error) if isinstance(error, _Narrowed) else f"{type(error).__name__}: {error}"
                    seen["error"] = text.strip()[:_MESSAGE_LIMIT]
                    seen["phase"] = PHASES[self.phase[0]]
                spent = _peak_memory() > self.memory_limit or ("error" in seen and self.device_is_broken())
                self.phase[0] = _CREATE
                try:
                    self.journal.add(seen, b"".join(self.exported))
                except OSError as error:  # a full disk is not the framework's crash
                    return {"error": error.strerror}
                if spent:
                    return {"spent": True}
        return {}

    def device_is_broken(self) -> bool:
        """After a failed assertion in a GPU kernel, every later call in the process fails too."""
        try:
            if self.adapter.poison:
                self.adapter.poison()
        except Exception:
            return True
        return False

    def trial(
        self,
        seen: dict[str, Any],
        binding: Binding,
        arguments: dict[str, str],
        inputs: list[_Input],
        wrt: list[int],
        seeded: list[int],
    ) -> None:
        adapter = self.adapter
        call = self.call = self.call or _bound_call(seen, binding, arguments, inputs)
        if adapter.poison:
            adapter.poison()
        tensors = [self.create(each) for each in inputs]
        for each, tensor in zip(inputs, tensors, strict=True):
            shape, dtype = self.describe(tensor)
            if dtype != each.dtype:
                raise _Narrowed(f"{each.dtype} becomes {dtype} on creation")
            if tuple(shape) != each.shape:
                seen["misshapen"] = [each.name, shape]
                return

        self.phase[0] = _FORWARD
        outputs = adapter.forward(call, tensors, wrt)
        seen["outputs"] = exported = [self.export(output) for output in outputs]
        self.note_change(seen, binding, inputs, tensors)

        if seeded and adapter.backward:
            self.phase[0] = _BACKWARD
            cotangents = {
                n: adapter.to_tensor(cotangent(tuple(shape), n).astype(dtypes.storage(dtype)), dtype)
                for n, (shape, dtype, *_) in enumerate(exported)
                if n in seeded and dtypes.is_inexact(dtype) and min(shape, default=0) >= 0
            }
            gradients = adapter.backward(call, tensors, wrt, outputs, cotangents) if cotangents else [None] * len(wrt)
            if len(gradients) != len(wrt):
                raise TypeError(f"backward gave {len(gradients)} gradients for {len(wrt)} inputs")
            seen["gradients"] = [None if gradient is None else self.export(gradient) for gradient in gradients]
            self.note_change(seen, binding, inputs, tensors)

    def note_change(self, seen: dict[str, Any], binding: Binding, inputs: list[_Input], tensors: list[Any]) -> None:
        for position, (each, tensor) in enumerate(zip(inputs, tensors, strict=True)):
            if not (each.may_change or (binding.in_place and position == 0)) and self.changed(each, tensor):
                seen.setdefault("changed", [each.name, PHASES[self.phase[0]]])

    def describe(self, tensor: Any) -> tuple[list[int], str]:
        """In types that JSON can carry, whatever the hook gives."""
        shape, dtype = self.adapter.describe(tensor)
        return [-1 if length is None else int(length) for length in shape], str(dtype)

    def create(self, each: _Input) -> Any:
        tensor = self.adapter.to_tensor(each.array.copy(), each.dtype)
        if each.view is None:
            return tensor
        op, arguments = each.view
        binding = self.adapter.ops[op][""]
        try:
            return compiled(function_text("view", binding.expression, ["x"], arguments), binding.namespace)(tensor)[0]
        except Exception as error:  # that op's own cases report it
            raise Unsupported(f"{op} cannot make this layout: {error}"[:_MESSAGE_LIMIT]) from None

    def export(self, tensor: Any) -> list[Any]:
        """The shape and dtype as declared; then as exported, and the length of the bytes."""
        try:
            array = np.asarray(self.adapter.to_numpy(tensor)) if self.adapter.values else None
        except Exception:
            if min(self.describe(tensor)[0], default=0) >= -1:  # a lazy framework raises here
                raise
            array = None  # the call was accepted, and made a tensor that cannot exist
        declared, dtype = self.describe(tensor)
        if array is None:
            return [declared, dtype, declared, None, 0]
        if array.dtype.kind not in "biufc":
            raise TypeError(f"to_numpy gave an array of {array.dtype}")
        self.exported.append(array.tobytes())
        return [declared, dtype, array.shape, array.dtype.str, array.nbytes]

    def changed(self, each: _Input, tensor: Any) -> bool:
        if tuple(self.adapter.describe(tensor)[0]) != each.shape:
            return True
        if 0 in each.shape or not self.adapter.values:
            return False
        now = np.asarray(self.adapter.to_numpy(tensor))
        return now.tobytes() != each.array.tobytes() and not np.array_equal(now, each.array, equal_nan=True)


def _bound_call(seen: dict[str, Any], binding: Binding, arguments: dict[str, str], inputs: list[_Input]) -> Call:
    names = [each.name for each in inputs]
    if binding.when:
        applies = compiled(function_text("when", f"bool({binding.when})", names, arguments), binding.namespace)
        if not applies(*(_Outline(len(each.shape), each.dtype) for each in inputs))[0]:
            seen["inapplicable"] = True
            raise Unsupported(f"the framework's call needs: {binding.when}")
    call: Call = compiled(function_text("call", binding.expression, names, arguments), binding.namespace)
    return call


def _read_input(
    payload: bytes, name: str, shape: list[int], dtype: str, start: int, may_change: bool, view: list[Any] | None
) -> _Input:
    array = np.ndarray(view[0] if view else shape, dtypes.storage(dtype), payload, start)
    return _Input(name, tuple(shape), dtype, array, view[1:] if view else None, may_change)


def _peak_memory() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
