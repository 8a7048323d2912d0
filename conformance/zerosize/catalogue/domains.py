"""The values that a tensor may hold. Only non-empty tensors are drawn, and floats are then rounded to bfloat16."""

import hashlib
import math
from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import Any, NamedTuple

import numpy as np


def _hash(value: float) -> bytes:
    # A hash, not a random generator, so that the data is the same under every NumPy.
    return hashlib.sha256(repr(value).encode()).digest()


def _shuffled(values: Iterable[float]) -> Any:
    """In pairs of a low and a high value, either way round: any three in a row mix signs, and no five are sorted."""
    ordered = sorted(values)
    half = len(ordered) // 2
    pairs = zip(sorted(ordered[:half], key=_hash), sorted(ordered[half:], key=_hash), strict=True)
    return np.array([pair[:: 1 if _hash(pair[0])[-1] % 2 else -1] for pair in pairs]).reshape(-1)


# Odd 8-bit significands are exact in bfloat16 and never land on a kink such as 0, 0.5 or 1.
_FLOATS = _shuffled(s * m / 2**e for s in (1, -1) for m in range(129, 256, 2) for e in range(7, 11))
_INTS = _shuffled(n for n in range(-60, 61) if n)
_FRACTIONS = _shuffled(n / 128 for n in range(1, 128, 2))


class Draw(NamedTuple):
    """What a domain knows of the tensor that it fills."""

    name: str
    shape: tuple[int, ...]
    kind: str  # b, i, f or c
    offset: int  # into the grids; a call's tensors take successive stretches, so that they share no value
    args: Mapping[str, Any]  # the call's arguments; a tensor has only `shape`, `ndim` and `size`
    out_of_range: bool  # asked of index domains, to learn whether a backend checks indices at all

    def take(self, grid: Any, shift: int = 0) -> Any:
        start = (self.offset + shift) % len(grid)
        end = start + math.prod(self.shape)
        taken = grid[start:end].copy() if end <= len(grid) else grid[np.arange(start, end) % len(grid)]
        return taken.reshape(self.shape)


Domain = Callable[[Draw], Any]


def anything(draw: Draw) -> Any:
    """Distinct non-zero values of both signs: floats of magnitude 1/8 to 2, integers up to 60, a mixed mask."""
    if draw.kind == "b":
        return draw.take(np.array([True, False]))
    if draw.kind == "c":
        return draw.take(_FLOATS) + 1j * draw.take(_FLOATS, shift=len(_FLOATS) // 2)
    return draw.take(_FLOATS if draw.kind == "f" else _INTS)


def positive(draw: Draw) -> Any:
    grid = _INTS if draw.kind == "i" else _FLOATS
    return draw.take(grid[grid > 0])


EXACT = (anything, positive)  # what they draw needs no rounding


def between(low: float, high: float) -> Domain:
    """Floats strictly inside the interval; integers inside it or on its ends."""

    def inside(draw: Draw) -> Any:
        if draw.kind in "fc":
            return low + (high - low) * draw.take(_FRACTIONS)
        return draw.take(np.arange(math.ceil(low), math.floor(high) + 1))

    return inside


def below(bound: Callable[[Any], int], distinct: bool = False) -> Domain:
    """Indices under a bound that depends on the call: `below(lambda a: a.x.shape[a.axis])`.

    Under a bound of 0 there is no valid index, and they are all 0. With `distinct`, neighbours along the last
    axis differ as far as the bound allows.
    """

    def indices(draw: Draw) -> Any:
        try:
            limit = bound(SimpleNamespace(**draw.args))
        except IndexError:  # a bad axis: the reference refuses the call whatever the indices are
            limit = 0
        if draw.out_of_range or limit <= 0:
            return np.full(draw.shape, max(limit, 0))
        return draw.take(np.arange(limit)[::-1]) if distinct else abs(draw.take(_INTS)) % limit

    return indices


def ascending(draw: Draw) -> Any:
    values = anything(draw)
    return np.sort(values, axis=-1) if draw.shape else values
