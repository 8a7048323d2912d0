"""Compiles a call's graph and runs it."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from onnx_nodes.arrays import to_tensor as to_array
from onnx_nodes.graph import Graph
from onnx_nodes.parameters import explained
from onnx_nodes.values import node
from zerosize.adapter import Call, Unsupported

STATIC = False
DEVICE = "CPU"
CORE: Any = None

_USED: dict[tuple[Any, ...], Any] = {}
_MOST_KEPT = 16


def import_openvino() -> Any:
    """Importing openvino reports usage through openvino_telemetry, unless that cannot be imported."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    return openvino


ov = import_openvino()


def setup() -> None:
    global CORE
    CORE = ov.Core()


def to_tensor(array: Any, dtype: str) -> Any:
    if dtype == "float64":
        raise Unsupported("OpenVINO computes float64 in float32")
    return to_array(array, dtype)


def compiled(model: bytes) -> Any:
    # By default a device may compute in 16 bits, whatever the model's types.
    config = {"EXECUTION_MODE_HINT": "ACCURACY"}
    if DEVICE == "CPU":
        config |= {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": "1", "ENABLE_CPU_PINNING": "NO"}
    try:
        return CORE.compile_model(CORE.read_model(model), DEVICE, config)
    except RuntimeError as error:
        if "No conversion rule found for operations" in str(error):
            raise Unsupported("OpenVINO's ONNX frontend lacks a node of this call") from None
        raise


def inferred(model: Any, graph: Graph) -> list[Any]:
    request = model.create_infer_request()
    request.start_async(list(graph.fed.values()))  # on one thread, `infer` drops a node's error and returns
    request.wait()
    return graph.finished([tensor.data.copy() for tensor in request.output_tensors])


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    graph = Graph.of(call, tensors, STATIC)
    try:
        return results_of(graph)
    except RuntimeError as error:
        raise RuntimeError(explained(last_words(str(error)), graph, results_of)) from error


def last_words(message: str) -> str:
    """Every error starts with the same lines, which would make all causes look alike. What went wrong comes last."""
    line = message.partition("\nSummary:")[0].strip().rpartition("\n")[2]
    return re.sub(r"^While validating ONNX node '.*?': ", "", line)


def results_of(graph: Graph) -> list[Any]:
    """Compiling is nearly all of the cost, but a model keeps its buffers, and old values there would hide the poison.

    So a model that has run before is trusted only for results with no elements, which most are.
    """
    if used := _USED.pop(graph.key, None):
        with suppress(RuntimeError):
            results = inferred(used, graph)
            if not any(result.size for result in results):
                _USED[graph.key] = used
                return results
    model = compiled(graph.serialized())
    results = inferred(model, graph)
    if len(_USED) >= _MOST_KEPT:
        _USED.clear()
    _USED[graph.key] = model
    return results


def run_one_kernel(tensors: Sequence[Any]) -> None:
    """`forward` has waited already. This raises if the device no longer works."""
    forward(lambda x: [node("Add", x, x)], [np.ones(2, "float32")], [])


def empty(size: int) -> Any:
    return ov.Tensor(ov.Type.u8, [size]).data
