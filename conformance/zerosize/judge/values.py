"""Compares arrays, and recognises memory that nobody wrote."""

from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.driver.observation import Seen
from zerosize.protocol.wire import FREED, POISON

# A framework may compute int64 in int32, and widen what it never wrote.
_POISONED_INT32 = np.frombuffer(bytes([POISON] * 4 + [FREED] * 4), np.int32)
_PREVIEWED = 6


def tolerance(expected: Any, relative: float, exact_zeros: bool) -> float:
    """The largest difference allowed. A result that emptiness makes all zeros has none."""
    if expected.dtype.kind not in "fc":
        return 0.0
    largest = float(np.abs(expected[np.isfinite(expected)]).max(initial=0))
    return 0.0 if exact_zeros and largest == 0 else relative * max(1.0, largest)


def mismatches(got: Any, expected: Any, dtype: str, allowed: float) -> Any:
    if got.dtype.kind == "b":
        got = got.view(np.uint8)  # a byte above 1 must not pass for True
    with np.errstate(all="ignore"):
        same = (got == expected) | (np.isnan(got) & np.isnan(expected))
        if dt.kind(dtype) == expected.dtype.kind and dtype in dt.ALL:
            same |= got == dt.stored(expected, dtype)  # what overflows the dtype
        if allowed:
            same |= np.abs(got - expected) <= allowed
    return ~same


def unwritten(seen: Seen) -> Any:
    """Which elements still hold the allocator's poison."""
    array = seen.array
    octets = np.frombuffer(seen.data, np.uint8).reshape(array.size, array.itemsize)
    if array.dtype.kind == "b":
        return (octets > 1).reshape(array.shape)
    if seen.dtype == "bfloat16":
        octets = octets[:, -2:]
    found = ((octets == POISON).all(axis=1) | (octets == FREED).all(axis=1)).reshape(array.shape)
    return found | np.isin(array, _POISONED_INT32) if seen.dtype == "int64" else found


def contrast(got: Any, expected: Any, wrong: Any) -> str:
    """The start of each, or else the first wrong element, if their starts agree."""
    if wrong.flat[:_PREVIEWED].any():
        return f"{preview(got)}, not {preview(expected)}"
    place = np.argwhere(wrong)[0].tolist()
    return f"{preview(got[tuple(place)])} at {place}, not {preview(expected[tuple(place)])}"


def preview(array: Any, most: int = _PREVIEWED) -> str:
    flat = array.reshape(-1)
    if flat.dtype.kind == "b" and flat.view(np.uint8).max(initial=0) > 1:
        flat = flat.view(np.uint8)
    texts = [f"{value:.6g}" if isinstance(value, float | complex) else str(value) for value in flat[:most].tolist()]
    if flat.size > 1 and flat.tobytes() == flat[:1].tobytes() * flat.size:
        return f"all {texts[0]}"
    return f"[{', '.join(texts)}{', ...' * (flat.size > most)}]" if flat.size != 1 else texts[0]
