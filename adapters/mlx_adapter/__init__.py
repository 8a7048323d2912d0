"""MLX. An option names the device: `mlx:gpu`, `mlx:gpu1`; `metal` and `cuda` also say which kind of GPU it must be."""

import mlx.core as mx

from zerosize.adapter import Adapter, Device, bind_package, read_options

from . import arrays
from .conventions import CONVENTIONS
from .idiom import Lazy
from .objects import OBJECTS
from .public import PUBLIC
from .transforms import TRANSFORMS

_WRITTEN_FOR = "0.32."


def load(options: list[str]) -> Adapter:
    device = read_options(options)[1] or Device()
    on_cpu = device.kind == "cpu"
    if not on_cpu:
        arrays.GPU = _gpu_index(device)
    return Adapter(
        version=mx.__version__,
        device=str(device),
        ops=bind_package(f"{__name__}.ops", strict=mx.__version__.startswith(_WRITTEN_FOR)),
        to_tensor=arrays.to_tensor,
        to_numpy=arrays.to_numpy,
        describe=arrays.describe,
        objects=OBJECTS,
        public=PUBLIC,
        forward=arrays.forward,
        backward=arrays.backward,
        setup=arrays.setup,
        poison=arrays.empty_pool if on_cpu else arrays.dirty_pool,
        synchronise=None if on_cpu else arrays.synchronise,
        hooks=TRANSFORMS,
        idiom=Lazy() if on_cpu else None,
        fork_safe=on_cpu,
        strided=True,
        conventions=CONVENTIONS,
    )


def _gpu_index(device: Device) -> int:
    if device.kind not in ("gpu", "metal", "cuda"):
        raise ValueError(f"mlx has no option {device}; name a device: cpu, gpu, metal or cuda, as in gpu1")
    index = device.number or 0
    if index >= mx.device_count(mx.gpu) or not (device.kind == "gpu" or getattr(mx, device.kind).is_available()):
        raise ValueError(f"mlx has no device {device} here")
    return index
