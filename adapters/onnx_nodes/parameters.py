"""Whether a runtime reads a model's parameters as they were written.

If it does not, each kind of node complains of that in its own words, and one cause would look like many.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from .graph import Graph
from .values import node, stored

Runtime = Callable[[Graph], list[Any]]


def explained(message: str, graph: Graph, runtime: Runtime) -> str:
    """The error of a graph, behind its first parameter that does not come through an Identity with its shape."""
    for name, array in graph.stored.items():
        if (shape := _shape_as_read(array.shape, array.dtype.name, runtime)) != array.shape:
            cause = f"the initializer {name!r} has shape {list(array.shape)}, but is read with shape {list(shape)}"
            return behind(cause, message)
    return message


def behind(cause: str, message: str) -> str:
    """Findings are grouped by the words before a hint."""
    return f"{cause}\n  [Hint: the call then fails with: {message}]"


@cache
def _shape_as_read(shape: tuple[int, ...], dtype: str, runtime: Runtime) -> tuple[int, ...]:
    graph = Graph.of(lambda weight: [node("Identity", stored(weight))], [np.ones(shape, dtype)], static=True)
    try:
        return tuple(runtime(graph)[0].shape)
    except Exception:  # this shows nothing, and must not replace the call's own error
        return shape
