"""Short source for arrays."""

import math
import textwrap
from typing import Any

import numpy as np

from zerosize.driver.requests import source

WIDTH = 110
_FEW = 8  # values that read best as they are


def array_source(array: Any) -> str:
    """Makes exactly this array, in memory of its own."""
    shape, dtype = source(array.shape), array.dtype.name
    if not array.size:
        return f"np.zeros({shape}, {dtype!r})"
    core = _core(array)
    if values := _cycle(core) or _fractions(core):
        return f"{values}.astype({dtype!r})" if core.shape == array.shape else f"np.full({shape}, {values}, {dtype!r})"
    if core.shape == array.shape:
        return f"np.array({source(array.tolist())}, {dtype!r})"
    return f"np.full({shape}, {source(core.tolist())}, {dtype!r})"


def values_source(array: Any, allowed: float) -> str:
    """Broadcasts to this array, to within a twentieth of `allowed`."""
    if exact := not _cycle(_core(array)) and _fractions(_core(array)):
        return exact
    if allowed:
        decimals = math.ceil(-math.log10(allowed)) + 1

        def rounded(value: Any) -> Any:
            real = round(value.real, decimals)
            return complex(real, round(value.imag, decimals)) if isinstance(value, complex) else real

        array = np.array([rounded(value) for value in array.reshape(-1).tolist()]).reshape(array.shape)
    core = _core(array)
    return _cycle(core) or source(core.tolist())


def argument_source(value: Any) -> str:
    """For an argument that may hold arrays, as a list of tensors or an index key does."""
    if isinstance(value, np.ndarray | np.generic):
        return array_source(np.asarray(value))
    if isinstance(value, list | tuple):
        items = "".join(f"{argument_source(item)}, " for item in value).rstrip()
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    return source(value)


def wrapped(line: str) -> str:
    """Breaks a line after its commas, which must all be inside brackets and outside strings."""
    if len(line) <= WIDTH:
        return line
    indent = line[: len(line) - len(line.lstrip())]
    words = line.lstrip().replace(" ", "\0").replace(",\0", ", ")
    rows = textwrap.wrap(
        words,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + "    ",
        break_long_words=False,
        break_on_hyphens=False,
    )
    return "\n".join(rows).replace("\0", " ")


def _core(array: Any) -> Any:
    """The smallest array that broadcasts to this one."""
    for axis in range(array.ndim):
        first = array.take([0], axis)
        if np.broadcast_to(first, array.shape).tobytes() == array.tobytes():
            array = first
    while array.ndim and array.shape[0] == 1:
        array = array.reshape(array.shape[1:])
    return array


def _cycle(array: Any) -> str | None:
    """Source for an array that repeats its first values."""
    if array.size <= _FEW:
        return None
    flat, data = array.reshape(-1), array.tobytes()
    for period in range(2, flat.size * 2 // 3):
        if data.startswith(memoryview(data)[period * flat.itemsize :]):
            return f"np.resize({source(flat[:period].tolist())}, {source(array.shape)})"
    return None


def _fractions(array: Any) -> str | None:
    """Source for grid data, whose numerators over a power of two are shorter than its decimals."""
    if array.size <= _FEW or array.dtype.kind != "f" or not (np.abs(array) < 100).all():
        return None
    for denominator in (2**power for power in range(4, 13)):
        numerators = (array.astype("float64") * denominator).astype("int64")
        if (numerators / denominator).astype(array.dtype).tobytes() == array.tobytes():
            return f"np.divide({source(numerators.tolist())}, {denominator})"
    return None
