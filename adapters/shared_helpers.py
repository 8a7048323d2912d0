"""What the bindings of several frameworks need, and an expression cannot say by itself."""

from collections.abc import Sequence
from typing import Any


def assigned(x: Any, key: Any, value: Any) -> Any:
    x[key] = value
    return x


def shift_for_each(shift: Any, axis: Any) -> Any:
    """For a `roll` that wants as many shifts as axes."""
    return (shift,) * len(axis) if isinstance(shift, int) and isinstance(axis, tuple) else shift


def pad_widths(pad: Sequence[int], rank: int) -> list[tuple[int, int]]:
    """A pair for every axis, from widths that start at the last one."""
    pairs = list(zip(pad[::2], pad[1::2], strict=True))
    return [(0, 0)] * (rank - len(pairs)) + pairs[::-1]
