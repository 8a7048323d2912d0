"""PaddlePaddle. Options: a path (`static`, `static+dynamic`, `prim`, `onednn`) and a device (`cuda1`, `xpu`)."""

from dataclasses import replace

import paddle

from zerosize.adapter import Adapter, Device, bind_package, read_options

from . import dynamic, eager, onednn, prim, static
from .common_code import COMMON_CODE
from .conventions import CONVENTIONS
from .idiom import Eager
from .objects import OBJECTS
from .public import PUBLIC
from .static_idiom import OneDnn, Prim, Static
from .static_ops import for_static_graphs
from .transforms import TRANSFORMS

_WRITTEN_FOR = "3.3."
_PATHS = {
    "static": (static.start_static_mode, static.forward, static.backward, Static),
    "prim": (prim.setup, prim.forward, prim.backward, Prim),
    "onednn": (onednn.setup, onednn.forward, onednn.backward, OneDnn),
}


def load(options: list[str]) -> Adapter:
    paths, device = read_options(options, (*_PATHS, "dynamic"))
    device = device or Device()
    path = _path(paths, device)
    on_cpu = device.kind == "cpu"
    eager.DEVICE = "cpu" if on_cpu else _opened(device)
    adapter = Adapter(
        version=paddle.__version__,
        device=eager.DEVICE,
        ops=bind_package(f"{__name__}.ops", strict=paddle.__version__.startswith(_WRITTEN_FOR)),
        setup=eager.use_device,
        to_tensor=eager.to_tensor,
        to_numpy=eager.to_numpy,
        describe=eager.describe,
        lazy=False,
        objects=OBJECTS,
        public=PUBLIC,
        forward=eager.forward,
        backward=eager.backward,
        poison=None if on_cpu else eager.dirty_pool,
        hooks={} if path else TRANSFORMS,
        idiom=Eager() if on_cpu else None,
        empty=eager.empty,
        synchronise=None if on_cpu else eager.synchronise,
        fork_safe=on_cpu,
        strided=True,
        conventions=CONVENTIONS,
    )
    if not path:
        return adapter
    setup, forward, backward, idiom = _PATHS[path]
    adapter = replace(
        adapter,
        ops=for_static_graphs(adapter.ops),
        setup=setup,
        to_tensor=static.to_tensor,
        to_numpy=static.to_numpy,
        describe=static.describe,
        objects=replace(OBJECTS, adopt=lambda tensor: static.Held(tensor.numpy(), *eager.describe(tensor))),
        forward=forward,
        backward=backward,
        poison=None if on_cpu else static.poison,
        empty=static.empty,
        strided=False,
        eager=static.run_eagerly,
        common_code=[each for name in paths for each in COMMON_CODE.get(name, ())],
    )
    if "dynamic" in paths:
        adapter = replace(
            adapter,
            build=dynamic.build_program,
            forward=dynamic.run_forward,
            backward=dynamic.run_backward,
            public=None,
        )
    return replace(adapter, idiom=idiom() if on_cpu else None)


def _path(named: list[str], device: Device) -> str:
    """It is "" for eager mode."""
    if "dynamic" in named and set(named) != {"static", "dynamic"}:
        raise ValueError("dynamic means unknown lengths in a static graph, so name it as static+dynamic")
    if "prim" in named and "onednn" in named:
        raise ValueError("name prim or onednn, not both")
    if "onednn" in named and device.kind != "cpu":
        raise ValueError(f"onednn runs on the CPU, and {device} is not that or a known option")
    if "onednn" in named and not paddle.base.core.is_compiled_with_mkldnn():
        raise ValueError("this build of paddle has no oneDNN")
    return next((name for name in ("prim", "onednn", "static") if name in named), "")  # the first two are static too


def _opened(device: Device) -> str:
    """Paddle's name for the device."""
    name = ("gpu" if device.kind == "cuda" else device.kind) + ("" if device.number is None else f":{device.number}")
    try:
        paddle.set_device(name)
        if paddle.ones([1]).place.is_cpu_place():
            raise RuntimeError("its tensors are made on the CPU")
    except Exception as error:  # the class differs with the device and the build
        reason = " ".join(str(error).split())[:200]
        raise ValueError(f"{device} is not {', '.join(_PATHS)} or a device that paddle has here: {reason}") from None
    return name
