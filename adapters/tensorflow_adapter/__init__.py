"""TensorFlow. Options: `graph` or `xla`, and a device, as in `tensorflow:xla+cuda1`."""

import os

from zerosize.adapter import Adapter, Device, bind_package, read_options

from . import eager, traced
from .conventions import CONVENTIONS
from .eager import tf
from .idiom import Eager
from .objects import OBJECTS
from .public import PUBLIC

_WRITTEN_FOR = "2.22."
_PATHS = ("graph", "xla")


def load(options: list[str]) -> Adapter:
    paths, device = read_options(options, _PATHS)
    if len(paths) > 1:
        raise ValueError(f"name one path, not {' and '.join(paths)}")
    eager.DEVICE = _device_name(device or Device())
    traced.PATH = paths[0] if paths else "eager"
    on_cpu = eager.DEVICE == "CPU:0"
    return Adapter(
        version=tf.__version__,
        versions={"TF_ENABLE_ONEDNN_OPTS": os.environ["TF_ENABLE_ONEDNN_OPTS"]},
        device="cpu" if on_cpu else eager.DEVICE,
        ops=bind_package(f"{__name__}.ops", strict=tf.__version__.startswith(_WRITTEN_FOR)),
        to_tensor=eager.to_tensor,
        to_numpy=eager.to_numpy,
        describe=eager.describe,
        lazy=False,
        objects=OBJECTS,
        public=PUBLIC,
        forward=traced.forward if paths else eager.forward,
        backward=traced.backward if paths else eager.taped_gradients,
        setup=eager.setup,
        poison=None if on_cpu else eager.dirty_pool,
        idiom=Eager() if on_cpu and not paths else None,
        empty=eager.empty,
        synchronise=None if on_cpu else eager.synchronise,
        conventions=CONVENTIONS,
        fork_safe=on_cpu,  # the runtime and its threads start with the first tensor, which only a child makes
    )


def _device_name(device: Device) -> str:
    if device.kind == "cpu":
        return "CPU:0"
    present = [each.name.removeprefix("/physical_device:") for each in tf.config.list_physical_devices()]
    name = f"{'GPU' if device.kind == 'cuda' else device.kind.upper()}:{device.number or 0}"
    if name not in present:
        raise ValueError(
            f"tensorflow has no device {device} here, only {', '.join(present)}; its other options are graph and xla"
        )
    return name
