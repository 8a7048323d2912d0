"""`torch.compile`: each variant is traced whole, with static shapes, and compiled by inductor."""

from typing import Any

import torch
from torch._dynamo import exc
from torch._dynamo.utils import counters

from zerosize.adapter import Call, Unsupported

from .devices import forward_on_device, open_device
from .eager import chosen_device


def prepare_inductor() -> None:
    torch._inductor.config.compile_threads = 1  # a graph has a kernel or two, and a pool would outlive a crash
    if chosen_device() != "cpu":
        open_device()


def compiled_forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    torch._dynamo.reset()  # after a few shapes, dynamo stops compiling a function
    counters.clear()
    compiled = torch.compile(call, backend="inductor", fullgraph=True, dynamic=False)
    try:
        outputs = forward_on_device(compiled, tensors, wrt)
    except (exc.Unsupported, exc.UserError) as error:  # a graph break; an op's own error is a TorchRuntimeError
        raise Unsupported(f"dynamo cannot trace the call whole: {str(error).splitlines()[0]}") from error
    # The second count is inductor's front end. Its kernels are no evidence, as an empty result needs none.
    if not (counters["stats"]["unique_graphs"] and counters["aot_autograd"]["ok"]):
        raise Unsupported("the call was not compiled")
    return outputs
