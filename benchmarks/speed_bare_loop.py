"""The yardstick of `speed.py`: torch alone, on a sample of the valid calls that passed in a results file.

One process and one thread, with no isolation, poisoning, reference or check. Prints microseconds a call, as JSON.
"""

import json
import random
import statistics
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

from zerosize.adapter import Adapter, Call
from zerosize.backend import bundled_adapters
from zerosize.bundled import CASES
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import Variant, expand
from zerosize.driver.requests import input_array, setup_of
from zerosize.results.reading import Results
from zerosize.verdicts import PASS
from zerosize.worker.call_text import compiled, function_text
from zerosize.worker.loading import load_adapter

SHARE = 0.1
REPEATS = 3


class Prepared(NamedTuple):
    call: Call
    inputs: list[tuple[Any, str]]  # an array, and its dtype
    wrt: list[int]
    seeded: tuple[int, ...]


def sample(results: Path) -> Iterator[Variant]:
    draw = random.Random(0).random
    chosen = {result["id"] for result in Results([results]) if result["verdict"] == PASS and draw() < SHARE}
    cases = {"/".join(name.split("/")[:2]) for name in chosen}
    for case in load_cases([CASES]):
        if case.id in cases:
            yield from (each for each in expand(case) if each.outcome.outputs is not None and each.id in chosen)


def prepared(variant: Variant, adapter: Adapter) -> Prepared:
    setup = setup_of(variant, bytearray())
    dtypes = {each.name: each.dtype for each in setup.inputs}
    binding = adapter.ops[setup.op][""]
    call = compiled(function_text("call", binding.expression, list(dtypes), setup.arguments), binding.namespace)
    inputs = [(input_array(variant, name, dtype), dtype) for name, dtype in dtypes.items()]
    return Prepared(call, inputs, variant.wrt_positions, variant.outcome.grad_outputs if variant.wrt else ())


def microseconds(calls: Sequence[Prepared], adapter: Adapter) -> float:
    """The adapter's hooks are a line or two of plain torch, and with them these calls are known to work."""
    assert adapter.backward
    start = time.process_time()
    for call, inputs, wrt, seeded in calls:
        tensors = [adapter.to_tensor(array, dtype) for array, dtype in inputs]
        outputs = adapter.forward(call, tensors, wrt)
        if seeded:
            ones = {n: outputs[n].new_ones(outputs[n].shape) for n in seeded}
            outputs += adapter.backward(call, tensors, wrt, outputs, ones)
        for output in outputs:
            adapter.to_numpy(output)
    return (time.process_time() - start) / len(calls) * 1e6


def main(results: Path) -> None:
    torch.set_num_threads(1)
    adapter = load_adapter(bundled_adapters()["torch"], [])
    calls = [prepared(variant, adapter) for variant in sample(results)]
    microseconds(calls, adapter)  # a kernel's first call is slow
    mixes = {"all": calls, "with_backward": [call for call in calls if call.seeded]}
    times = {name: [microseconds(mix, adapter) for _ in range(REPEATS)] for name, mix in mixes.items()}
    print(json.dumps({name: statistics.median(each) for name, each in times.items()}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
