"""Turns a call into a model in ONNX's text format, and the arrays that go with it."""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import onnx
import onnx.parser

from zerosize.adapter import Call, Unsupported

from .values import Constant, Input, Node, Output, Value, type_of

OPSET = 22
# For nodes that the bindings use in the form of another opset. OpenVINO reads DFT's axis only as an attribute.
_OTHER_OPSETS = {
    "RoiAlign": 16,  # ONNX Runtime has no kernel for a later one
    "DFT": 19,
    "Attention": 23,
    "RMSNormalization": 23,
    "Swish": 24,
    "BitCast": 26,
    "CumProd": 26,
    "BitShift": 28,
    "Mod": 28,
}


@dataclass
class Graph:
    static: bool
    fed: dict[str, Any] = field(default_factory=dict)
    stored: dict[str, Any] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)  # how a script makes each array of those two
    results: list[Output] = field(default_factory=list)
    text: str = ""
    _inputs: list[str] = field(default_factory=list)
    _constants: dict[str, str] = field(default_factory=dict)  # the declaration of each, by name
    _lines: list[str] = field(default_factory=list)
    _names: dict[Node, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, call: Call, arrays: list[Any], static: bool) -> "Graph":
        graph = cls(static)
        try:
            graph.results = call(*map(Input, call.__code__.co_varnames, arrays))
        except (ArithmeticError, LookupError, ValueError) as error:  # it must not pass for the runtime's refusal
            raise Unsupported("no model can be written for these arguments, so no node would see them") from error
        results = ", ".join(map(graph._name, graph.results))
        opset = max((_OTHER_OPSETS[node.op] for node in graph._names if node.op in _OTHER_OPSETS), default=OPSET)
        constants = f" <{', '.join(graph._constants.values())}>" if graph._constants else ""
        graph.text = "\n".join(
            [
                f'<ir_version: 10, opset_import: ["" : {opset}]>',
                f"g ({', '.join(graph._inputs)}) => ({results}){constants} {{",
                *(f"  {line}" for line in graph._lines),
                "}",
            ]
        )
        return graph

    @property
    def key(self) -> tuple[Any, ...]:
        """Equal for graphs that make the same model."""
        return self.text, *((array.shape, array.dtype, array.tobytes()) for array in self.stored.values())

    def node_that_expands_to(self, op: str) -> str | None:
        """The node that ONNX defines through others, if `op` can be only one of those."""
        own = [node.op for node in self._names]
        composite = (each for each in own if _schema(each).has_function or _schema(each).has_context_dependent_function)
        return next(composite, None) if op not in own and onnx.defs.has(op) else None

    def serialized(self) -> bytes:
        model = onnx.parser.parse_model(self.text)
        model.graph.initializer.extend(onnx.numpy_helper.from_array(array, name) for name, array in self.stored.items())
        return bytes(model.SerializeToString())

    def finished(self, arrays: list[Any]) -> list[Any]:
        """The call's results, from the model's."""
        return [as_complex(array) if each.paired else array for each, array in zip(self.results, arrays, strict=True)]

    def _name(self, value: Value | None) -> str:
        if value is None:
            return '""'
        if isinstance(value, Input):
            return self._input(value)
        if isinstance(value, Constant):
            name = f"c{len(self._constants)}"
            self._constants[name] = f"{_type(value.array, value.array.shape)} {name} = {_elements(value.array)}"
            return name
        return self._node(value.node)[value.position]

    def _input(self, x: Input) -> str:
        type_of(x.dtype)
        self.sources[x.name] = x.source or x.name
        if x.stored:
            self.stored[x.name] = x.array
        elif x.name not in self.fed:
            self.fed[x.name] = x.array
            free = 0 if self.static else x.ndim - x.fixed
            shape = [*(f"{x.name}_{axis}" for axis in range(free)), *x.array.shape[free:]]
            self._inputs.append(f"{_type(x.array, shape)} {x.name}")
        return x.name

    def _node(self, node: Node) -> list[str]:
        if node not in self._names:
            inputs = list(node.inputs)
            while inputs and inputs[-1] is None:
                inputs.pop()
            _require_types(node)
            arguments = ", ".join(map(self._name, inputs))
            attributes = ", ".join(_attribute(node.op, *each) for each in node.attributes.items())
            taken = sum(map(len, self._names.values()))
            names = self._names[node] = [f"t{taken + position}" for position in range(node.count)]
            self._lines.append(f"{', '.join(names)} = {node.op}{attributes and f'<{attributes}>'}({arguments})")
        return self._names[node]


def as_complex(array: Any) -> Any:
    parts = np.ascontiguousarray(array, np.result_type(array, "float32"))
    return parts.view(np.result_type(parts, "complex64"))[..., 0]


@cache
def _schema(op: str) -> Any:
    return onnx.defs.get_schema(op, _OTHER_OPSETS.get(op, OPSET))


def _require_types(node: Node) -> None:
    """A model such as the cosine of integers is invalid, though a runtime may run it."""
    formal = _schema(node.op).inputs
    for position, x in enumerate(node.inputs):
        while isinstance(x, Output) and x.node.op in ("Reshape", "Unsqueeze"):
            x = x.node.inputs[0]
        if isinstance(x, Input) and f"tensor({_type(x.array, ())})" not in formal[min(position, len(formal) - 1)].types:
            raise Unsupported(f"ONNX's node for this op takes no {x.dtype}")


def _type(array: Any, shape: Any) -> str:
    name = {"float32": "float", "float64": "double"}.get(array.dtype.name, array.dtype.name)
    return f"{name}[{','.join(map(str, shape))}]" if len(shape) else str(name)


def _elements(array: Any) -> str:
    numbers = array.astype("int64") if array.dtype == bool else array
    return f"{{{', '.join(map(str, numbers.ravel()))}}}"


def _attribute(op: str, name: str, value: Any) -> str:
    if isinstance(value, Constant):
        return f"{name} = {_type(value.array, value.array.shape)} {_elements(value.array)}"
    if isinstance(value, tuple | list):
        return f"{name}{'' if value else ': ints'} = {list(value)}"
    if isinstance(value, str):
        return f"{name} = {json.dumps(value)}"
    is_float = _schema(op).attributes[name].type == onnx.defs.OpSchema.AttrType.FLOAT
    return f"{name} = {float(value) if is_float else int(value)}"
