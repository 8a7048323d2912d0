"""ONNX Runtime. Options: `static`, and an execution provider, as in `onnxruntime:static+cuda1`."""

import onnx

from onnx_nodes.arrays import describe, to_numpy, to_tensor
from zerosize.adapter import Adapter, Device, bind_package, read_options

from . import sessions
from .conventions import CONVENTIONS
from .idiom import Session
from .sessions import ort


def load(options: list[str]) -> Adapter:
    paths, named = read_options(options, ["static"])
    device = named or Device()
    on_cpu = device == Device()
    sessions.STATIC = bool(paths)
    sessions.PROVIDER, sessions.DEVICE_ID = _provider(device), device.number
    try:
        # A build lists a provider whether or not its libraries and its device are there. On the CPU, the first session
        # registers the kernels, which saves each child from doing so, and starts no thread.
        sessions.run_one_kernel([])
    except Exception as error:
        raise ValueError(f"onnxruntime cannot run on {device} here: {error}") from None
    return Adapter(
        version=ort.__version__,
        versions={"onnx": onnx.__version__},
        device=str(device),
        ops=bind_package("onnx_nodes.ops"),
        to_tensor=to_tensor,
        to_numpy=to_numpy,
        describe=describe,
        forward=sessions.forward,
        empty=sessions.empty if on_cpu else None,
        synchronise=None if on_cpu else sessions.run_one_kernel,
        conventions=CONVENTIONS,
        idiom=Session(sessions.STATIC) if on_cpu else None,
        fork_safe=on_cpu,
    )


def _provider(device: Device) -> str:
    names = {name.removesuffix("ExecutionProvider").lower(): name for name in ort.get_available_providers()}
    names.pop("azure", None)  # it calls a remote endpoint, and has no kernels
    if device.kind not in names or (device.kind == "cpu" and device.number is not None):
        hint = "; CUDA's is in the package onnxruntime-gpu" * (device.kind == "cuda")
        raise ValueError(
            f"onnxruntime has no provider {device} here, only {', '.join(names)}{hint}; its other option is static"
        )
    return str(names[device.kind])
