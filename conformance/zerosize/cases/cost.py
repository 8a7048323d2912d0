"""Keeps the reference's work bounded. Arguments within the limits can still multiply into a huge computation."""

import math
import os
import resource
import signal
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from zerosize.cases import limits
from zerosize.cases.model import Args
from zerosize.catalogue import Leaf, Op

_SURELY_SMALL = 10**7
_FITS, _OUTPUT, _WORK = range(3)
OUTPUT_EXCESS = f"its output is past the limit of {limits.OUTPUT_ELEMENTS:,} elements"
_WORK_EXCESS = f"it takes more than the limit of {limits.CALL_SECONDS} s or {limits.CALL_MEGABYTES} MB to compute"


def may_be_huge(op: Op, args: Args, leaves: Iterable[Leaf]) -> bool:
    """Sizes multiply with each other, as in kron, or with themselves, as in eye."""
    sizes = [abs(math.prod(filter(None, leaf.value.shape))) for leaf in leaves]
    sizes += [_volume(each) for name, kind in op.args.items() if (each := kind.magnitudes(args[name]))]
    return max(math.prod(sizes), max(sizes, default=1) ** 2) > _SURELY_SMALL


def _volume(value: Any) -> int:
    if isinstance(value, tuple):
        return math.prod(map(_volume, value))
    return max(int(abs(value)), 1) if isinstance(value, int | float) and math.isfinite(value) else 1


def trial(outputs: Callable[[], Iterable[Any]]) -> str:
    """The limit that `outputs` breaks, or "". It runs in a child process, as NumPy cannot be stopped from within."""
    if not (child := os.fork()):
        status = _FITS
        try:
            _confine()
            status = _OUTPUT if any(output.size > limits.OUTPUT_ELEMENTS for output in outputs()) else _FITS
        except MemoryError:
            status = _WORK
        finally:
            os._exit(status)  # any other exception will show when the caller computes the same
    return {_FITS: "", _OUTPUT: OUTPUT_EXCESS}.get(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), _WORK_EXCESS)


def _confine() -> None:
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, limits.CALL_SECONDS)  # processor time, so a busy machine changes nothing
    with suppress(OSError, ValueError):  # no /proc, or a lower limit is in force
        mapped = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (mapped + limits.CALL_MEGABYTES * 2**20,) * 2)
