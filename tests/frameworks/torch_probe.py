"""Drives the torch adapter's hooks in one process, as torch is slow to start, and prints what it saw as JSON."""

import json
import sys

import numpy as np
import torch
from torch._dynamo.utils import counters

from zerosize.backend import bundled_adapters
from zerosize.cases.layouts import LAYOUTS, view_of
from zerosize.worker.loading import load_adapter


def load(*options):
    adapter = load_adapter(bundled_adapters()["torch"], list(options))
    if adapter.setup:
        adapter.setup()
    return adapter


def raised(function, *arguments):
    try:
        function(*arguments)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return ""


def layouts():
    adapter, seen = load(), {}
    for layout in LAYOUTS:
        view = view_of((2, 0, 3), layout)
        base, binding = adapter.to_tensor(view.base("float32"), "float32"), adapter.ops[view.op][""]
        x = eval(binding.expression, binding.namespace, {"x": base, **view.arguments})
        seen[layout] = [x.shape, x.stride(), x.storage_offset(), x._base is base]
    return seen


def meta():
    adapter = load("meta")
    x = adapter.to_tensor(np.zeros((0, 3), "float32"), "float32")
    return {
        "input": [x.device.type, *adapter.describe(x)],
        "misplaced": raised(adapter.describe, torch.empty(0, 3)),
    }


def compiled():
    adapter = load("compile")

    def doubled(x):
        return [x + x]

    def inductor_graphs(length):
        adapter.forward(doubled, [torch.empty(0, length)], [])
        return counters["inductor"]["fxgraph_cache_miss"] + counters["inductor"]["fxgraph_cache_hit"]

    seen = {"graphs": [inductor_graphs(length) for length in range(2, 12)]}
    seen["break"] = raised(adapter.forward, lambda x: [torch._dynamo.graph_break(), x + x], [torch.empty(0)], [])
    seen["refusal"] = raised(adapter.forward, lambda x: [x.amax(0)], [torch.empty(0)], [])
    with torch.compiler.set_stance("force_eager"):
        seen["eager"] = raised(adapter.forward, doubled, [torch.empty(0)], [])
    return seen


def dynamic(*options):
    """These calls give views, so no kernel is built."""
    adapter = load(*options)

    def at(length, call, columns=3):
        program = adapter.build(call, [torch.ones(4, 3)], [[0]], [])
        counters.clear()
        (output,) = adapter.forward(program, [torch.ones(length, columns)], [])
        return [adapter.describe(output)[0], counters["stats"]["unique_graphs"]]

    def not_too_few(x):
        torch._check(x.shape[0] > 2)
        return [x.t()]

    return {
        "at zero": at(0, lambda x: [x.t()]),
        "guard": raised(at, 0, not_too_few),
        "other length": raised(at, 0, lambda x: [x.t()], 5),
    }


def built_twice():
    """Inductor adds a guard here, that x has a row."""
    adapter = load("compile", "dynamic")

    def at_zero():
        examples = [torch.ones(2, 3), torch.ones(3)]
        program = adapter.build(lambda x, row: [x.select_scatter(row, 0, 0)], examples, [[0], []], [])
        adapter.forward(program, [torch.ones(0, 3), torch.ones(3)], [])

    return [raised(at_zero), raised(at_zero)]


if __name__ == "__main__":
    refused = {each: raised(load, *each.split("+")) for each in sys.argv[1:]}
    static = {"refused": refused, "layouts": layouts(), "meta": meta(), "compile": compiled()}
    paths = {each: dynamic(*each.split("+")) for each in ("compile+dynamic", "export")}
    print(json.dumps(static | paths | {"built twice": built_twice()}))
