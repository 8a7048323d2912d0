"""Paddle's static graphs. A result declares what shape inference says, and exports what the executor gives."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
import paddle

from zerosize.adapter import Call, Unsupported

from .eager import describe as describe_eager
from .eager import dirty_pool, use_device


class Held(NamedTuple):
    """An array to feed or one that was fetched, with the shape and dtype that the program gives it."""

    array: Any
    shape: tuple[int, ...]
    dtype: str


class Graph:
    """A program that makes one call, and what it is fed."""

    def __init__(self, call: Call, tensors: list[Held], wrt: list[int]) -> None:
        self.program = paddle.static.Program()
        self.feed: dict[str, Any] = {}
        with paddle.static.program_guard(self.program):
            inputs = [self.data(tensor.array, tensor.shape, tensor.dtype) for tensor in tensors]
            self.wrt = [inputs[n] for n in wrt]
            for value in self.wrt:
                value.stop_gradient = False
            try:
                self.outputs = call(*inputs)
            except AssertionError as error:
                if str(error).startswith("We only support") and "in dynamic graph mode" in str(error):
                    raise Unsupported("Paddle has this function only in eager mode") from None
                raise

    def data(self, array: Any, shape: Any, dtype: Any) -> Any:
        name = f"input{len(self.feed)}"
        self.feed[name] = array.copy()
        return paddle.static.data(name, list(shape), dtype)

    def gradients(self, cotangents: dict[int, Held]) -> Any:
        attached = {n: held for n, held in cotangents.items() if not self.outputs[n].stop_gradient}
        if not attached:
            return [None] * len(self.wrt)
        with paddle.static.program_guard(self.program):
            weights = [self.data(held.array, self.outputs[n].shape, held.dtype) for n, held in attached.items()]
            return paddle.static.gradients([self.outputs[n] for n in attached], self.wrt, weights)

    def run(self, values: list[Any]) -> list[Any]:
        wanted = [value for value in values if value is not None]
        for op in self.program.global_block().ops:
            op.callstack = []  # or an error's message starts with the worker's whole stack
        executor, scope = paddle.static.Executor(), paddle.base.core.Scope()
        try:
            tensors = iter(executor.run(self.program, self.feed, wanted, scope=scope, return_numpy=False))
        except Exception as error:  # the stack's heading is left, and would be the first line of every message
            error.args = (str(error).strip().removeprefix("In user code:").strip(),)
            raise
        return [None if value is None else fetched(value, next(tensors)) for value in values]


@contextmanager
def off_the_path(reason: str) -> Iterator[None]:
    """An error here is that of the plain static graph, and says nothing about `prim` or `onednn`."""
    try:
        yield
    except Exception as error:
        raise Unsupported(f"{reason}: {type(error).__name__}: {error}") from None


def fetched(value: Any, tensor: Any) -> Held:
    if min(tensor.shape(), default=0) < 0:  # NumPy refuses it, which must not pass for the call's own refusal
        return Held(tensor, tuple(tensor.shape()), value.dtype.name.lower())
    shape, array = tuple(value.shape), paddle.base.executor.as_numpy(tensor, copy=True)
    if array is None:
        raise RuntimeError(f"the executor gives None for a result of shape {list(shape)}")
    if len(shape) == array.ndim:  # -1 says that only the run can tell this length, so it is never wrong
        shape = tuple(ran if inferred == -1 else inferred for inferred, ran in zip(shape, array.shape, strict=True))
    return Held(array, shape, value.dtype.name.lower())


def start_static_mode() -> None:
    paddle.enable_static()
    use_device()
    # One thread in program order, so that the same op fails first in every run.
    paddle.set_flags({"FLAGS_enable_pir_in_executor_trace_run": True, "FLAGS_call_stack_level": 0})


def poison() -> None:
    with paddle.base.dygraph.guard():
        dirty_pool()


def empty(size: int) -> Held:
    with paddle.base.dygraph.guard():
        return Held(paddle.empty([size], "uint8").numpy(), (size,), "uint8")


def to_tensor(array: Any, dtype: str) -> Held:
    if dtype == "bfloat16":  # Paddle takes and gives its bits as uint16
        array = np.asarray(array.view("uint32") >> 16, "uint16")
    return Held(array, array.shape, dtype)


def to_numpy(tensor: Held) -> Any:
    array = np.asarray(tensor.array)
    return (array.astype("uint32") << 16).view("float32") if array.dtype == "uint16" else array


def describe(tensor: Held) -> tuple[tuple[int, ...], str]:
    return tensor.shape, tensor.dtype


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    graph = Graph(call, tensors, wrt)
    return graph.run(graph.outputs)


def backward(call: Call, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]) -> Any:
    graph = Graph(call, tensors, wrt)
    return graph.run(graph.gradients(cotangents))


def run_eagerly(call: Call, tensors: list[Any]) -> list[Any]:
    with paddle.base.dygraph.guard():
        outputs = call(*(paddle.to_tensor(each.array) for each in tensors))
        return [Held(each.numpy(), *describe_eager(each)) for each in outputs]
