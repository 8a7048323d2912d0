"""Runs under a runtime's own interpreter, and prints what its adapter does as JSON."""

import json
import os
import sys
from pathlib import Path
from unittest.mock import patch

ROOT = Path(__file__).parents[2]
sys.path += [str(ROOT / "conformance"), str(ROOT / "adapters")]

import numpy as np  # noqa: E402

from onnx_nodes.graph import Graph  # noqa: E402
from onnx_nodes.values import ints, node, stored  # noqa: E402

adapters = __import__(f"{sys.argv[1]}_adapter")


def said(function, *arguments):
    try:
        function(*arguments)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return "nothing"


def product(x, weight):
    return [node("MatMul", x, stored(weight))]


def grouped(x, weight, bias):
    return [node("GroupNormalization", x, weight, bias, num_groups=2)]


def run(call, *arrays):
    return adapter.forward(call, [np.array(array, "float32") for array in arrays], [])[0]


def on_a_stand_in_for_cuda(started):
    """What `cuda1` asks of a build that lists the provider, and how loading ends if the session gets `started`."""
    ort = adapters.sessions.ort
    with (
        patch.object(ort, "get_available_providers", return_value=["CUDAExecutionProvider", "CPUExecutionProvider"]),
        patch.object(ort, "InferenceSession") as session,
        patch.object(adapters.sessions, "_SESSIONS", {}),
    ):
        session.return_value.get_providers.return_value = [started]
        session.return_value.run.return_value = [np.ones(2)]
        ending = said(adapters.load, ["cuda1"])
    fallback = session.call_args.args[1].get_session_config_entry("session.disable_cpu_ep_fallback")
    return {"ending": ending, "providers": session.call_args.kwargs["providers"], "no fallback": fallback}


refused = {options: said(adapters.load, options.split("+")) for options in ("cuda99", "fast", "cpu+gpu")}
adapter = adapters.load([])
evidence = {"refused": refused, "threads": len(os.listdir("/proc/self/task"))}
if adapter.setup:
    adapter.setup()
operands = [np.ones((0, 3), "float32"), np.ones((3, 2), "float32")]
evidence["symbolic"], evidence["static"] = (Graph.of(product, operands, static).text for static in (False, True))
evidence["by_weight"] = [run(product, [[1, 1 + 2**-20]], weight).item() for weight in ([[1], [0]], [[0], [1]])]
evidence["mismatch"] = [said(run, lambda x, y: [node("Add", x, y)], [1, 2], y) for y in ([1, 2], [1, 2, 3])]
evidence["reshape"] = said(run, lambda x: [node("Reshape", x, ints([0, 2]))], [1, 2, 3])
evidence["cosine"] = said(adapter.forward, lambda x: [node("Cos", x)], [np.ones(2, "int64")], [])
evidence["telemetry"] = [os.environ.get("ORT_DISABLE_TELEMETRY"), bool(sys.modules.get("openvino_telemetry"))]
evidence["no rows"] = said(run, product, np.ones((2, 0)), np.ones((0, 3)))
if sys.argv[1] == "onnxruntime":
    evidence["expanded"] = [said(run, grouped, np.ones(shape), [1, 1], [0, 0]) for shape in ((0, 2, 3), (1, 2, 0))]
    evidence["cuda"] = [on_a_stand_in_for_cuda(f"{name}ExecutionProvider") for name in ("CUDA", "CPU")]
print(json.dumps(evidence))
