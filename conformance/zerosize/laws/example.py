"""A working call's data, and the ways to give one of its dimensions another length."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt


class Change(NamedTuple):
    """The arguments that differ from those of the working call."""

    arrays: Mapping[str, Any] = {}
    integers: Mapping[str, int] = {}


class Dimension(NamedTuple):
    """Axes of one length that change together, and the integer arguments that state that length."""

    length: int
    axes: tuple[tuple[str, int], ...]  # a tensor's name, and one of its axes
    integers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Example:
    arrays: Mapping[str, Any]  # by name; bfloat16 is held as float32
    dtypes: Mapping[str, str]
    integers: Mapping[str, int]

    @property
    def lengths(self) -> list[int]:
        return list(dict.fromkeys(length for array in self.arrays.values() for length in array.shape))

    @property
    def is_finite(self) -> bool:
        return all(np.isfinite(array).all() for array in self.arrays.values())

    def shapes(self, change: Change) -> dict[str, tuple[int, ...]]:
        return {name: change.arrays.get(name, array).shape for name, array in self.arrays.items()}

    def dimensions(self, lengths: Collection[int] | None = None) -> list[Dimension]:
        """Each length in every tensor that has it, then in one tensor at a time."""
        found = (
            Dimension(length, axes)
            for length in self.lengths
            if lengths is None or length in lengths
            for axes in self._groups(length)
        )
        return list(dict.fromkeys(found))

    def _groups(self, length: int) -> Iterator[tuple[tuple[str, int], ...]]:
        everywhere = (
            [(name, axis) for axis, each in enumerate(array.shape) if each == length]
            for name, array in self.arrays.items()
        )
        by_tensor = [axes for axes in everywhere if axes]
        yield tuple(axis for axes in by_tensor for axis in axes)
        # Two axes may be equal by chance, as in a batch of 8 with 8 features, and would then hide each other.
        for nth in range(max(map(len, by_tensor))):
            yield tuple(axes[min(nth, len(axes) - 1)] for axes in by_tensor)
        yield from map(tuple, by_tensor)
        # Beside 3 ids, only one axis of a 3 by 3 tensor can be theirs.
        yield from ((axis,) for axes in by_tensor if len(axes) > min(map(len, by_tensor)) for axis in axes)

    def taken(self, dimension: Dimension, rows: Sequence[int]) -> Change:
        """The call with only these rows, in this order. A row past the last is an altered copy of a real one."""
        arrays: dict[str, Any] = {}
        for name, axis in dimension.axes:
            whole = arrays.get(name, self.arrays[name])
            copies, positions = np.divmod(np.array(rows, int), dimension.length)
            arrays[name] = part = np.take(whole, positions, axis)
            for n in np.flatnonzero(copies):
                row = (slice(None),) * axis + (n,)
                part[row] = _altered(part[row], int(copies[n]), self.dtypes[name])
        return Change(arrays, dict.fromkeys(dimension.integers, len(rows)))

    def resized(self, dimension: Dimension, length: int) -> Change:
        return self.taken(dimension, [row % dimension.length for row in range(length)])

    def different_rows(self, dimension: Dimension, most: int) -> list[int]:
        """Positions of rows of which no two are equal, from both ends of the dimension."""
        length, found = dimension.length, dict[bytes, int]()
        for row in (end for n in range(min(length, 1000)) for end in (n, length - 1 - n)):
            found.setdefault(self.row_bytes(dimension, row), row)
            if len(found) == most:
                break
        return sorted(found.values())

    def row_bytes(self, dimension: Dimension, row: int) -> bytes:
        return b"".join(array.tobytes() for array in self.taken(dimension, [row]).arrays.values())


def _altered(row: Any, times: int, dtype: str) -> Any:
    """Likely to be as valid as the row: integers keep their values, and other numbers their sign and their bound."""
    if dt.is_inexact(dtype):
        return dt.stored(row * 0.75**times if row.any() else row + 0.5**times, dtype)
    return np.roll(row, times)
