"""TensorFlow. Options: `graph` or `xla`, either with `dynamic`, and a device, as in `tensorflow:xla+cuda1`."""

import os
from dataclasses import replace

from zerosize.adapter import Adapter, Device, bind_package, read_options

from . import dynamic, eager, traced
from .conventions import CONVENTIONS
from .eager import tf
from .idiom import Eager
from .objects import OBJECTS
from .public import PUBLIC
from .traced_idiom import Traced
from .transforms import TRANSFORMS

_WRITTEN_FOR = "2.22."
_PATHS = ("graph", "xla")


def load(options: list[str]) -> Adapter:
    named, device = read_options(options, (*_PATHS, "dynamic"))
    paths = [each for each in named if each in _PATHS]
    if named and not paths:
        raise ValueError("dynamic needs a path: graph+dynamic or xla+dynamic")
    if len(paths) > 1:
        raise ValueError(f"name one path, not {' and '.join(paths)}")
    eager.DEVICE = _device_name(device or Device())
    traced.PATH = paths[0] if paths else "eager"
    on_cpu = eager.DEVICE == "CPU:0"
    adapter = Adapter(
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
        forward=eager.forward,
        backward=eager.taped_gradients,
        setup=eager.setup,
        poison=None if on_cpu else eager.dirty_pool,
        idiom=Eager() if on_cpu else None,
        hooks={} if paths else TRANSFORMS,
        empty=eager.empty,
        synchronise=None if on_cpu else eager.synchronise,
        conventions=CONVENTIONS,
        fork_safe=on_cpu,  # the runtime and its threads start with the first tensor, which only a child makes
    )
    if not paths:
        return adapter
    adapter = replace(adapter, forward=traced.forward, backward=traced.backward, eager=traced.run_eagerly)
    if "dynamic" in named:
        adapter = replace(
            adapter,
            build=dynamic.build_program,
            forward=dynamic.run_forward,
            backward=dynamic.run_backward,
            public=None,
        )
    return replace(adapter, idiom=Traced(traced.compiles()) if on_cpu else None)


def _device_name(device: Device) -> str:
    if device.kind == "cpu":
        return "CPU:0"
    present = [each.name.removeprefix("/physical_device:") for each in tf.config.list_physical_devices()]
    name = f"{'GPU' if device.kind == 'cuda' else device.kind.upper()}:{device.number or 0}"
    if name not in present:
        others = "its other options are graph, xla and dynamic"
        raise ValueError(f"tensorflow has no device {device} here, only {', '.join(present)}; {others}")
    return name
