"""A static program that is built once, with some lengths -1, and fed one call after another."""

from typing import Any

from zerosize.adapter import Call, Unsupported

from .static import Graph, Held


class Program:
    def __init__(self, call: Call, examples: list[Held], unknown: list[list[int]], wrt: list[int]) -> None:
        self.call = call
        self.declared = [
            each._replace(shape=tuple(-1 if axis in axes else n for axis, n in enumerate(each.shape)))
            for each, axes in zip(examples, unknown, strict=True)
        ]
        self.forward = Graph(call, self.declared, wrt)
        self.backward: dict[tuple[int, ...], tuple[Graph, list[Any]]] = {}  # by the outputs that have a cotangent


def run_fed(graph: Graph, tensors: list[Held], values: list[Any]) -> list[Any]:
    graph.feed = {name: each.array.copy() for name, each in zip(graph.feed, tensors, strict=True)}
    return graph.run(values)


def build_program(call: Call, examples: list[Any], unknown: list[list[int]], wrt: list[int]) -> Any:
    return Program(call, examples, unknown, wrt)


def run_forward(program: Any, tensors: list[Any], wrt: list[int]) -> list[Any]:
    return run_fed(program.forward, tensors, program.forward.outputs)


def run_backward(
    program: Any, tensors: list[Any], wrt: list[int], outputs: list[Any], cotangents: dict[int, Any]
) -> Any:
    if (key := tuple(cotangents)) not in program.backward:
        graph = Graph(program.call, program.declared, wrt)
        try:
            program.backward[key] = graph, graph.gradients(cotangents)
        except Exception as error:  # building has seen no zero
            raise Unsupported(f"the gradient cannot be built with these lengths unknown: {error}") from None
    graph, gradients = program.backward[key]
    weights = [each for n, each in cotangents.items() if not graph.outputs[n].stop_gradient]
    return run_fed(graph, [*tensors, *weights], gradients)
