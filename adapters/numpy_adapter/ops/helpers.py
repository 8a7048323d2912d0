"""The functions that the bindings call. An adapter that binds NumPy's table imports all of them."""

from collections.abc import Callable
from typing import Any

from shared_helpers import assigned, pad_widths

__all__ = ["assigned", "pad_widths", "updated"]


def updated(update: Callable[..., None], x: Any, *arguments: Any) -> Any:
    update(x, *arguments)
    return x
