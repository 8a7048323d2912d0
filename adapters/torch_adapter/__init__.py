"""PyTorch. Options: a device (`torch:cuda`, `torch:cuda1`, `torch:mps`, `torch:meta`), and a path.

The paths are `compile`, `compile+dynamic` and `export`.
"""

import importlib
from dataclasses import replace

import torch

from zerosize.adapter import Adapter, Device, bind_package, eagerly, read_options

from . import devices, eager
from .common_code import IN_INDUCTOR
from .conventions import CONVENTIONS
from .idiom import Eager
from .objects import OBJECTS
from .public import PUBLIC
from .traced_idiom import Compiled, Exported
from .transforms import TRANSFORMS

_WRITTEN_FOR = "2.13."
_COMPILE_SECONDS = 300  # with a cold cache, inductor's first kernel builds its headers too


def load(options: list[str]) -> Adapter:
    paths, device = read_options(options, ["compile", "dynamic", "export"])
    if {"compile", "export"} <= set(paths):
        raise ValueError("name one path, not compile and export")
    if set(paths) == {"dynamic"}:
        raise ValueError("dynamic needs a path: compile+dynamic, or export, which is always dynamic")
    device = device or Device()
    eager.DEVICE = _device_name(device)
    adapter = Adapter(
        version=torch.__version__,
        device=eager.DEVICE,
        ops=bind_package(f"{__name__}.ops", strict=torch.__version__.startswith(_WRITTEN_FOR)),
        to_tensor=eager.to_tensor,
        to_numpy=eager.to_numpy,
        describe=eager.describe,
        lazy=False,
        objects=OBJECTS,
        public=PUBLIC,
        forward=eager.forward,
        backward=eager.backward,
        hooks=TRANSFORMS if device.kind != "meta" and not paths else {},
        idiom=Eager(),
        empty=eager.empty,
        conventions=CONVENTIONS,
        fork_safe=True,
        strided=True,
    )
    if device.kind != "cpu":
        adapter = _on_device(adapter, device)
    if not paths:
        return adapter
    if device.kind == "meta":
        raise ValueError(f"{paths[0]} and meta do not combine: meta tensors run no kernel")
    adapter = _exported(adapter) if "export" in paths else _compiled(adapter, "dynamic" in paths)
    if adapter.build:  # a view's strides would be a guard of the program
        adapter = replace(adapter, strided=False, public=None)
    idiom = Exported() if "export" in paths else Compiled()
    return replace(adapter, eager=eagerly, idiom=idiom if device.kind == "cpu" else None)


def _device_name(device: Device) -> str:
    try:
        known = torch.device(device.kind, device.number)
    except RuntimeError:
        raise ValueError(
            f"torch has no option {device}: give compile, export, meta, or a device such as cuda1"
        ) from None
    return device.kind if device.kind in ("cpu", "meta") else str(known)


def _on_device(adapter: Adapter, device: Device) -> Adapter:
    adapter = replace(adapter, forward=devices.forward_on_device, describe=devices.describe_on_device)
    if device.kind == "meta":
        importlib.import_module("torch._dynamo")  # meta kernels import it when first used, which each fork would repeat
        return replace(adapter, values=False)
    # CUDA can be started after a fork, which spares a new import of torch whenever a kernel's assertion fails.
    return replace(
        adapter,
        setup=devices.open_device,
        poison=devices.dirty_pool,
        synchronise=devices.synchronise,
        fork_safe=device.kind == "cuda",
    )


def _exported(adapter: Adapter) -> Adapter:
    from . import exporting

    if adapter.device == "cpu":  # the first export costs several others, which each fork would pay
        exporting.Exported(lambda x: [x.sin()], [torch.ones(2)], [[0]])
    assert adapter.objects
    return replace(
        adapter,
        build=exporting.build_exported,
        forward=exporting.run_exported,
        describe=exporting.describe_exported,
        objects=replace(adapter.objects, describe=None),
    )


def _compiled(adapter: Adapter, is_dynamic: bool) -> Adapter:
    from torch._inductor import cpp_builder, exc

    from . import inductor  # it loads dynamo, which takes seconds

    if adapter.device == "cpu":
        try:
            cpp_builder.get_cpp_compiler()
        except exc.InvalidCxxCompiler as error:
            raise ValueError(f"compile needs a C++ compiler: {error}") from None
        inductor.warm_up()
    return replace(
        adapter,
        setup=inductor.prepare_unbacked if is_dynamic else inductor.prepare_inductor,
        build=inductor.build_unbacked if is_dynamic else None,
        forward=inductor.run_unbacked if is_dynamic else inductor.compiled_forward,
        timeout=_COMPILE_SECONDS,
        common_code=IN_INDUCTOR,
        fork_safe=adapter.device == "cpu",  # importing inductor may start CUDA
    )
