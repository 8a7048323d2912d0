"""Whether new memory is poisoned, and whether the process has grown too much."""

import resource
import sys
import time
from typing import Any

import numpy as np

from zerosize.adapter import Adapter
from zerosize.protocol.messages import Poison
from zerosize.protocol.wire import FREED, POISON

GROWTH_BYTES = 600 * 2**20
# cuBLAS, cuDNN and the like load on their first call, long after start-up, and that is no leak.
DEVICE_LIBRARY_BYTES = 4 * 2**30
LOOK_SECONDS = 0.005  # too short to fill much memory, and long enough for many calls
_PROBED_BYTES = (8, 96, 1024, 16_384, 131_072)  # allocators keep a pool for each class of size


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


class Growth:
    """Of the process, from now on."""

    def __init__(self, adapter: Adapter) -> None:
        self._limit = peak_bytes() + GROWTH_BYTES + (DEVICE_LIBRARY_BYTES if adapter.synchronise else 0)
        self._next_look = 0.0

    def is_too_much(self) -> bool:
        if (now := time.monotonic()) < self._next_look:
            return False
        self._next_look = now + LOOK_SECONDS
        return peak_bytes() > self._limit


def probe_poison(adapter: Adapter) -> Poison:
    if not adapter.values:
        return Poison([])
    if adapter.empty:
        return Poison([size for size in _PROBED_BYTES if not _is_poisoned(_unwritten(adapter, size))])
    if adapter.synchronise:  # the C library does not hand out a device's memory
        return Poison(None)
    return Poison([] if _is_poisoned(np.empty(4096, np.uint8)) else [4096])


def _unwritten(adapter: Adapter, size: int) -> Any:
    """Made as an op's output is: after `poison`, and while an input is alive."""
    assert adapter.empty
    array = np.ones(3, np.float32)  # first, as making it frees a small block that is clean
    if adapter.poison:
        adapter.poison()
    _input = adapter.to_tensor(array, "float32")
    return np.asarray(adapter.to_numpy(adapter.empty(size)))


def _is_poisoned(array: Any) -> bool:
    return not array.tobytes().strip(bytes((POISON, FREED)))
