"""Runs a call's graph in an inference session."""

import os
import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from onnx_nodes.graph import Graph
from onnx_nodes.parameters import behind, explained
from onnx_nodes.values import node
from zerosize.adapter import Call, Unsupported

STATIC = False
PROVIDER = "CPUExecutionProvider"
DEVICE_ID: int | None = None

_SESSIONS: dict[tuple[Any, ...], Any] = {}
_MOST_SESSIONS = 64


def import_onnxruntime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read on import; the official builds otherwise report usage
    import onnxruntime

    return onnxruntime


ort = import_onnxruntime()


def new_session(model: bytes) -> Any:
    options = ort.SessionOptions()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # so that each output is new, poisoned memory
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4  # errors are raised too
    if PROVIDER != "CPUExecutionProvider":
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    settings = {} if DEVICE_ID is None else {"device_id": DEVICE_ID}
    if PROVIDER == "CUDAExecutionProvider":
        settings["use_tf32"] = 0  # on by default, and too coarse for a float32 tolerance
    try:
        session = ort.InferenceSession(model, options, providers=[(PROVIDER, settings)], enable_fallback=False)
    except Exception as error:
        if "Could not find an implementation for" in str(error) or "fallback to CPU EP has been" in str(error):
            raise Unsupported(f"{PROVIDER} has no kernel for a node of this call in this dtype") from None
        raise
    if session.get_providers()[0] != PROVIDER:
        raise Unsupported(f"{PROVIDER} did not start")
    return session


def forward(call: Call, tensors: list[Any], wrt: list[int]) -> list[Any]:
    graph = Graph.of(call, tensors, STATIC)
    try:
        return results_of(graph)
    except Unsupported:
        raise
    except Exception as error:
        error.args = (explained(with_expansion(without_preamble(str(error)), graph), graph, results_of),)
        raise


def without_preamble(message: str) -> str:
    """A status code and a C++ signature come first, and would make all causes look alike."""
    message = re.sub(
        r"^\[ONNXRuntimeError\] : \d+ : \w+ : (Non-zero status code returned while running )?", "", message
    )
    message = re.sub(r" node\. Name:'.*?' Status Message:", ":", message)
    return re.sub(r"\S+\.(cc|h):\d+ .*( was false\.| \[with [^]]*\]) (?=\S)", "", message)


def with_expansion(message: str, graph: Graph) -> str:
    """A node with no kernel runs as several others. One slip in those fails in another of them for each shape."""
    if composite := graph.node_that_expands_to(message.partition(":")[0]):
        return behind(f"{composite} is expanded into other nodes, and one of those fails", message)
    return message


def results_of(graph: Graph) -> list[Any]:
    if graph.key not in _SESSIONS:
        if len(_SESSIONS) >= _MOST_SESSIONS:
            _SESSIONS.clear()
        _SESSIONS[graph.key] = new_session(graph.serialized())
    return graph.finished(_SESSIONS[graph.key].run(None, graph.fed))


def run_one_kernel(tensors: Sequence[Any]) -> None:
    """A run has ended when it returns, so there is nothing to wait for. This raises if the device no longer works."""
    forward(lambda x: [node("Add", x, x)], [np.ones(2, "float32")], [])


def empty(size: int) -> Any:
    return ort.OrtValue.ortvalue_from_shape_and_type([size], np.uint8).numpy()
