"""A program's own arrays."""

from collections.abc import Callable
from typing import Any

import jax

from zerosize.objects import Objects

_SETTINGS = ("jax_enable_x64", "jax_numpy_rank_promotion", "jax_numpy_dtype_promotion", "jax_default_prng_impl")


def is_tensor(value: Any) -> bool:
    return isinstance(value, jax.Array) and not jax.dtypes.issubdtype(value.dtype, jax.dtypes.extended)  # as a key is


def device(array: Any) -> str:
    first = min(array.devices(), key=lambda each: each.id)
    return "" if first.platform == "cpu" else f"{first.platform}{first.id or ''}"


def settings() -> list[Callable[[], object]]:
    values = {name: getattr(jax.config, name) for name in _SETTINGS}
    return [lambda: [jax.config.update(name, value) for name, value in values.items()]]


OBJECTS = Objects(is_tensor=is_tensor, device=device, settings=settings)
