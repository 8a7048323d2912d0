"""Scripts as a runtime's maintainers expect them: a model in ONNX's text format, NumPy arrays, and one run."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np

from zerosize.idiom import OUT, Idiom, ScriptCall

from .graph import Graph


class OnnxIdiom(Idiom, ABC):
    gives_list = True

    def __init__(self, static: bool) -> None:
        self.static = static

    @abstractmethod
    def run(self, call: ScriptCall, fed: dict[str, str]) -> list[str]:
        """Lines that run `model` on these inputs, and leave a list of arrays in `out`."""

    def dtype(self, name: str) -> str:
        return "bool" if name == "bool" else super().dtype(name)

    def built(self, call: ScriptCall) -> list[str]:
        graph, arrays = self._graph(call)
        stored = [
            f"model.graph.initializer.append(onnx.numpy_helper.from_array({_source(name, array, arrays)}, {name!r}))"
            for name, array in graph.stored.items()
        ]
        text = graph.text.removesuffix("\n}") + " }"
        return [f'model = onnx.parser.parse_model("""{text}""")', *stored]

    def forward(self, call: ScriptCall) -> list[str]:
        graph, arrays = self._graph(call)
        lines = self.run(call, {name: _source(name, array, arrays) for name, array in graph.fed.items()})
        if not any(each.paired for each in graph.results):
            return lines
        parts = [(f"{OUT}[{n}]", each.paired) for n, each in enumerate(graph.results)]
        joined = [f"{each}[..., 0] + 1j * {each}[..., 1]" if paired else each for each, paired in parts]
        return [*lines, f"{OUT} = [{', '.join(joined)}]"]

    def _graph(self, call: ScriptCall) -> tuple[Graph, dict[str, Any]]:
        arrays = {each.name: eval(each.values.array, {"np": np}) for each in call.inputs}
        return Graph.of(call.bound, list(arrays.values()), self.static), arrays


def _source(name: str, array: Any, inputs: dict[str, Any]) -> str:
    """The graph is given an input, or its real and imaginary parts, or a parameter."""
    if inputs.get(name) is array:
        return name
    if name in inputs and inputs[name].dtype.kind == "c":
        return f"np.stack([{name}.real, {name}.imag], -1)"
    if not array.size:
        return f"np.zeros({array.shape}, {array.dtype.name!r})"
    values = repr(array.tolist()).replace("inf", "np.inf").replace("nan", "np.nan")
    return f"np.array({values}, {array.dtype.name!r})"
