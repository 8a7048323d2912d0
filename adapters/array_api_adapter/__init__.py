"""Any library that follows the Array API standard: `array-api:MODULE`, or `array-api:MODULE+DEVICE`."""

from numpy_adapter.small_blocks import dirty_small_blocks
from zerosize.adapter import Adapter, bind

from . import library
from .conventions import CONVENTIONS
from .table import OPS


def load(options: list[str]) -> Adapter:
    if not 1 <= len(options) <= 2:
        raise ValueError("name a module, and at most one device after it: array-api:array_api_strict+device1")
    library.MODULE = options[0].replace("-", "_")
    library.DEVICE_NAME = "".join(options[1:])
    if not all(part.isidentifier() for part in library.MODULE.split(".")):
        raise ValueError(f"{options[0]} is not the name of a module")
    library.open_library()
    return Adapter(
        version=library.version(),
        versions={"array-api": str(getattr(library.xp, "__array_api_version__", "unknown"))},
        device=library.DEVICE_NAME or library.default_device(),
        ops=bind(OPS, vars(library), strict=False),  # a library may have only a part of the standard
        setup=library.open_library,
        to_tensor=library.to_tensor,
        to_numpy=library.to_numpy,
        describe=library.describe,
        conventions=CONVENTIONS.get(library.MODULE),
        poison=dirty_small_blocks,  # many such libraries keep their data in NumPy arrays
        empty=library.empty if hasattr(library.xp, "empty") else None,
        synchronise=None if library.is_on_cpu() else library.synchronise,
        strided=True,  # the standard leaves it open whether a slice is a view
    )
