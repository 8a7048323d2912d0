"""OpenVINO, through its ONNX frontend. Options: `static`, and a device, as in `openvino:static+gpu1`."""

import onnx

from onnx_nodes.arrays import describe, to_numpy
from zerosize.adapter import Adapter, Device, bind_package, read_options

from . import models
from .common_code import COMMON_CODE, WITH_FIXED_LENGTHS
from .conventions import CONVENTIONS
from .idiom import CompiledModel
from .models import ov

# The frontend does not read these as ONNX defines them, whatever the lengths: a one-sided DFT, and an uneven Split.
_LACKING = ("fft.rfft", "fft.irfft", "tensor_split")


def load(options: list[str]) -> Adapter:
    paths, named = read_options(options, ["static"])
    device = named or Device()
    on_cpu = device == Device()
    models.STATIC = bool(paths)
    models.DEVICE = "CPU" if on_cpu else _name(device)
    common_code = COMMON_CODE + (WITH_FIXED_LENGTHS if models.STATIC else [])
    return Adapter(
        version=ov.__version__.partition("-")[0],
        versions={"build": ov.__version__, "onnx": onnx.__version__},
        device=str(device),
        ops={op: entry for op, entry in bind_package("onnx_nodes.ops").items() if op not in _LACKING},
        to_tensor=models.to_tensor,
        to_numpy=to_numpy,
        describe=describe,
        forward=models.forward,
        setup=models.setup,
        empty=models.empty if on_cpu else None,
        synchronise=None if on_cpu else models.run_one_kernel,
        conventions=CONVENTIONS,
        common_code=common_code if on_cpu else (),
        idiom=CompiledModel(models.STATIC) if on_cpu else None,
        fork_safe=on_cpu,  # the plugin and its threads start in `setup`, which only a child runs
    )


def _name(device: Device) -> str:
    present = ov.Core().available_devices
    kind = device.kind.upper()
    if (numbered := f"{kind}.{device.number or 0}") in present:
        return numbered
    if kind in present and not device.number:  # the only one of its kind has no number
        return kind
    raise ValueError(f"openvino has no device {device} here, only {', '.join(present)}; its other option is static")
