"""How long `zerosize.check` takes on a small torch module, the first time and later."""

import os
import statistics
import time
from pathlib import Path

import torch

import zerosize

_REPEATS = 20


def processor_seconds(pid: int) -> float:
    """Of a process and all that it has started, living or ended. Linux only."""
    ticks = sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]))
    children = [
        child for task in Path(f"/proc/{pid}/task").iterdir() for child in (task / "children").read_text().split()
    ]
    return ticks / os.sysconf("SC_CLK_TCK") + sum(processor_seconds(int(child)) for child in children)


def timed_check() -> tuple[float, float]:
    module = torch.nn.Sequential(torch.nn.Linear(8, 16), torch.nn.GELU(), torch.nn.Dropout(), torch.nn.Linear(16, 4))
    wall, processor = time.perf_counter(), processor_seconds(os.getpid())
    zerosize.check(module, (torch.randn(5, 8),))
    return time.perf_counter() - wall, processor_seconds(os.getpid()) - processor


if __name__ == "__main__":
    first, second, *later = (timed_check() for _ in range(_REPEATS + 2))
    median = tuple(map(statistics.median, zip(*later, strict=True)))
    for name, (wall, processor) in (("first", first), ("second", second), (f"median of {_REPEATS} more", median)):
        print(f"{name}: {wall:.2f} s, and {processor:.2f} s of processor time")
    print(f"load average: {os.getloadavg()[0]:.1f}")
