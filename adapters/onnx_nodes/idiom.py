"""Scripts as a runtime's maintainers expect them: a model in ONNX's text format, NumPy arrays, and one run."""

from abc import ABC, abstractmethod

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
        graph = self._graph(call)
        stored = [
            f"model.graph.initializer.append(onnx.numpy_helper.from_array({graph.sources[name]}, {name!r}))"
            for name in graph.stored
        ]
        text = graph.text.removesuffix("\n}") + " }"
        return [f'model = onnx.parser.parse_model("""{text}""")', *stored]

    def forward(self, call: ScriptCall) -> list[str]:
        graph = self._graph(call)
        lines = self.run(call, {name: graph.sources[name] for name in graph.fed})
        if not any(each.paired for each in graph.results):
            return lines
        parts = [(f"{OUT}[{n}]", each.paired) for n, each in enumerate(graph.results)]
        joined = [f"{each}[..., 0] + 1j * {each}[..., 1]" if paired else each for each, paired in parts]
        return [*lines, f"{OUT} = [{', '.join(joined)}]"]

    def _graph(self, call: ScriptCall) -> Graph:
        return Graph.of(call.bound, [eval(each.values.array, {"np": np}) for each in call.inputs], self.static)
