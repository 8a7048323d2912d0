"""Short source for arrays."""

import math
from typing import Any

import numpy as np

from zerosize.protocol.expressions import source
from zerosize.protocol.scripts import Values

_LONGEST = 200  # characters of nested lists, past which NumPy may say the same in fewer
_FEW = 8  # values that read best as they are


def values_of(array: Any, dtype: str) -> Values:
    flat, made = array.reshape(-1), array_source(array)
    is_constant = flat.tobytes() == flat[:1].tobytes() * flat.size
    first = flat[0].item() if flat.size else 1
    fill = _number(int(first) if dtype == "bool" else first) if is_constant else ""
    counts = flat.size > 2 and array.dtype.kind in "fi" and np.array_equal(flat, np.arange(1, flat.size + 1))
    lists = lists_source(array)
    return Values(array.shape, dtype, fill, counts, min(lists, made, key=len) if len(lists) > _LONGEST else lists, made)


def lists_source(array: Any, allowed: float = 0) -> str:
    """What `tolist` gives, to within a twentieth of `allowed`."""

    def nested(part: Any) -> str:
        if not part.ndim:
            return _number(part.item())
        if len(part) > 1 and part.size > _FEW // 2 and part.tobytes() == part[:1].tobytes() * len(part):
            return f"[{nested(part[0, ...])}] * {len(part)}"
        return f"[{', '.join(nested(part[n, ...]) for n in range(len(part)))}]"

    return nested(_rounded(array, allowed))


def _number(value: Any) -> str:
    """Without `.0` or `0j`, as a dtype is named beside it."""
    if isinstance(value, complex) and not value.imag:
        value = value.real
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**31 and str(value) != "-0.0"
    return source(int(value) if is_whole else value)


def _rounded(array: Any, allowed: float) -> Any:
    if not allowed:
        return array
    decimals = math.ceil(-math.log10(allowed)) + 1

    def rounded(value: Any) -> Any:
        real = round(value.real, decimals)
        return complex(real, round(value.imag, decimals)) if isinstance(value, complex) else real

    return np.array([rounded(value) for value in array.reshape(-1).tolist()]).reshape(array.shape)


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
    core = _core(_rounded(array, allowed))
    return _cycle(core) or source(core.tolist())


def argument_source(value: Any) -> str:
    """For an argument that may hold arrays, as a list of tensors or an index key does."""
    if isinstance(value, np.ndarray | np.generic):
        return array_source(np.asarray(value))
    if isinstance(value, list | tuple):
        items = "".join(f"{argument_source(item)}, " for item in value).rstrip()
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    return source(value)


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
