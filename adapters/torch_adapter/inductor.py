"""`torch.compile`: a call is traced whole and compiled by inductor, with static shapes or with unbacked lengths."""

import re
from types import FunctionType
from typing import Any

import torch
from torch._dynamo import exc
from torch._dynamo.utils import counters

from zerosize.adapter import Call, Unsupported

from .devices import forward_on_device, open_device
from .eager import chosen_device

# What tracing had to assume of an unbacked length is checked at run time, and the error is that expression.
_ASSUMPTION = r"Runtime assertion failed for expression|[\w\s(),*+/%<>=!&|~-]*\bu\d+\b[\w\s(),*+/%<>=!&|~-]*\Z"


def prepare_inductor() -> None:
    torch._inductor.config.compile_threads = 1  # a graph has a kernel or two, and a pool would outlive a crash
    if chosen_device() != "cpu":
        open_device()


def prepare_unbacked() -> None:
    """A graph from inductor's cache has lost its guards on unbacked lengths, so a second run would differ."""
    prepare_inductor()
    torch._inductor.config.fx_graph_cache = False


def warm_up() -> None:
    """A process's first graph costs a second more than the others, and so does its first kernel. Forks inherit both."""
    prepare_inductor()
    length = 64 if torch._inductor.config.cpp_cache_precompile_headers else 0  # an empty result needs no kernel
    torch.compile(lambda x: x.sin(), backend="inductor")(torch.ones(length, requires_grad=True))


def was_compiled() -> bool:
    """The second count is inductor's front end. Its kernels are no evidence, as an empty result needs none."""
    return bool(counters["stats"]["unique_graphs"] and counters["aot_autograd"]["ok"])


def first_call(program: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    counters.clear()
    try:
        outputs = forward_on_device(program, tensors, wrt)
    except (exc.Unsupported, exc.UserError) as error:  # a graph break; an op's own error is a TorchRuntimeError
        raise Unsupported(f"dynamo cannot trace the call whole: {str(error).splitlines()[0]}") from error
    except exc.TorchRuntimeError as error:  # all of these start with the same lines, and name the op's error later
        if own := re.search(r"\): got (.*)", str(error)):
            error.args = (f"{own[1]} on fake tensors",)
        raise
    if not was_compiled():
        raise Unsupported("the call was not compiled")
    return outputs


def compiled_forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    torch._dynamo.reset()  # after a few shapes, dynamo stops compiling a function
    return first_call(torch.compile(call, backend="inductor", fullgraph=True, dynamic=False), tensors, wrt)


def build_unbacked(call: Any, examples: list[Any], unknown: list[list[int]], wrt: list[int]) -> Any:
    """A length that is only marked dynamic would be compiled anew for 0 and for 1."""
    # Dynamo keeps graphs with a function's code, so a copy of it keeps this program apart from the call's others.
    own = FunctionType(call.__code__.replace(), call.__globals__, closure=call.__closure__)
    program = torch.compile(own, backend="inductor", fullgraph=True, dynamic=False)
    for example, axes in zip(examples, unknown, strict=True):
        torch._dynamo.decorators.mark_unbacked(example, axes)
    try:
        first_call(program, examples, wrt)
    except Exception:
        if not was_compiled():  # otherwise there is a program, and it is the example that it refuses
            raise
    return program


def run_unbacked(program: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    try:
        with torch.compiler.set_stance("fail_on_recompile"):
            return forward_on_device(program, tensors, wrt)
    except RuntimeError as error:
        if "Detected recompile" in str(error):
            raise Unsupported("dynamo would compile another program for these lengths") from None
        if re.match(_ASSUMPTION, str(error)):
            raise Unsupported("a guard of the program refuses these lengths") from None
        raise
