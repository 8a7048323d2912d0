"""JAX. The options are `jit`, and a device: `jax:cuda`, `jax:tpu1+jit`."""

from importlib import metadata

import jax

from zerosize.adapter import Adapter, Device, bind_package, eagerly, forward, read_options

from . import eager, jit
from .conventions import CONVENTIONS
from .idiom import Eager, Jit
from .objects import OBJECTS
from .public import PUBLIC
from .transforms import TRANSFORMS

_WRITTEN_FOR = "0.10."


def load(options: list[str]) -> Adapter:
    compiles, device = read_options(options, ["jit"])
    jit.COMPILES = bool(compiles)
    device = device or Device()
    on_cpu = device.kind == "cpu"
    if not on_cpu:  # looking for a device starts threads, after which JAX cannot fork
        _choose(device)
    return Adapter(
        version=jax.__version__,
        versions={"jaxlib": metadata.version("jaxlib")},
        device=str(device),
        ops=bind_package(f"{__name__}.ops", strict=jax.__version__.startswith(_WRITTEN_FOR)),
        setup=eager.setup,
        to_tensor=eager.to_tensor,
        to_numpy=eager.to_numpy,
        describe=eager.describe,
        objects=OBJECTS,
        public=PUBLIC,
        forward=jit.compiled_forward if compiles else forward,
        backward=jit.compiled_backward if compiles else eager.pulled_back,
        eager=eagerly if compiles else None,
        poison=None if on_cpu else eager.dirty_pool,
        empty=eager.empty if hasattr(jax.lax, "empty") and not on_cpu else None,  # on the CPU it writes zeros
        synchronise=None if on_cpu else eager.synchronise,
        conventions=CONVENTIONS,
        hooks={} if compiles else TRANSFORMS,
        idiom=(Jit() if compiles else Eager()) if on_cpu else None,
        fork_safe=on_cpu,
    )


def _choose(device: Device) -> None:
    eager.PLATFORM, eager.DEVICE_INDEX = device.kind, device.number or 0
    try:
        eager.setup()
    except (RuntimeError, IndexError) as error:
        reason = "there are not that many" if isinstance(error, IndexError) else str(error).splitlines()[0][:200]
        raise ValueError(f"{device} is neither the option jit nor a device that JAX has here: {reason}") from None
