"""What the bindings are made of. A binding computes nothing: it gives the values at the end of a small graph."""

from dataclasses import dataclass, field, replace
from itertools import permutations
from typing import Any

import numpy as np

from zerosize.adapter import Unsupported

TYPES = {"float32": 1, "int32": 6, "int64": 7, "bool": 9, "float16": 10, "float64": 11}  # TensorProto.DataType
END = 2**63 - 1  # for Slice: as far as the axis goes


@dataclass(frozen=True, eq=False)
class Input:
    """A tensor that is fed to the graph. A binding changes `array` only through `laid_out`."""

    name: str
    array: Any
    fixed: int = 0  # how many of its last lengths are part of the graph, even where the others are symbolic
    stored: bool = False  # it is an initializer, so the runtime sees it when it loads the model
    source: str = ""  # how a script makes the array, if it is not the call's input of this name

    @property
    def ndim(self) -> int:
        return int(self.array.ndim)

    @property
    def dtype(self) -> str:
        return str(self.array.dtype.name)


@dataclass(frozen=True, eq=False)
class Constant:
    array: Any


@dataclass(frozen=True, eq=False)
class Node:
    op: str
    inputs: tuple["Value | None", ...]
    count: int  # of outputs
    attributes: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Output:
    node: Node
    position: int = 0
    paired: bool = False  # its last axis holds the real and imaginary parts of a complex result


Value = Input | Constant | Output


def node(op: str, *inputs: Value | None, **attributes: Any) -> Output:
    """The one output of a node. An input or attribute that is None is left out."""
    return outputs(1, op, *inputs, **attributes)[0]


def outputs(count: int, op: str, *inputs: Value | None, **attributes: Any) -> list[Output]:
    made = Node(op, inputs, count, {name: value for name, value in attributes.items() if value is not None})
    return [Output(made, position) for position in range(count)]


def type_of(dtype: str) -> int:
    if dtype not in TYPES:
        raise Unsupported(f"the graph cannot take or give {dtype}")
    return TYPES[dtype]


def cast(x: Value, dtype: str) -> Output:
    return node("Cast", x, to=type_of(dtype))


def truth(x: Input) -> Value:
    return x if x.dtype == "bool" else cast(x, "bool")


def constant(value: Any, dtype: str) -> Value:
    if np.iscomplexobj(value):
        raise Unsupported("the graph cannot hold a complex number")
    if dtype == "float16":  # ONNX's text would spell out its bits
        return cast(constant(value, "float32"), dtype)
    type_of(dtype)
    return Constant(np.array(value).astype(dtype))


def listed(given: Any, count: int = 1) -> list[Any]:
    """A parameter that is a list, or one entry to be taken `count` times."""
    return list(given) if isinstance(given, tuple | list) else [given] * count


def ints(given: Any) -> Constant:
    """Axes or lengths, as a vector."""
    return Constant(np.array(listed(given), "int64"))


def fed(name: str, value: Any, dtype: str) -> Input:
    """A parameter as an input. A graph of constants alone would be worked out on loading, and run no kernel."""
    type_of(dtype)
    array = np.array(value, dtype)
    source = f"np.array({array.tolist()}, {dtype!r})".replace("inf", "np.inf").replace("nan", "np.nan")
    return Input(name, array, fixed=array.ndim, source=source)


def laid_out(x: Input, expression: str) -> Input:
    """As the node takes it. The expression is NumPy, with `{x}` for the input, and a script holds the same text."""
    source = expression.format(x=x.name)
    return replace(x, array=eval(source, {"np": np, x.name: x.array}), source=source)


def stored(x: Input | None) -> Input | None:
    """A layer's parameter, which an exporter puts in the model."""
    return x and replace(x, stored=True)


def pairs(x: Input) -> Value:
    """A signal as DFT takes it: with a last axis for the real and imaginary parts, or for the real part alone."""
    if x.array.dtype.kind != "c":
        return node("Unsqueeze", x, ints(-1))
    return replace(laid_out(x, "np.stack([{x}.real, {x}.imag], -1)"), fixed=1)


def unpaired(x: Output) -> Output:
    return replace(x, paired=True)


def lengths(x: Value, start: int | None = None, end: int | None = None) -> Output:
    return node("Shape", x, start=start, end=end)


def reshaped(x: Value, *parts: Value) -> Output:
    """To the shape that `parts` make together. Without `allowzero`, a 0 would stand for the input's length."""
    return node("Reshape", x, parts[0] if len(parts) == 1 else node("Concat", *parts, axis=0), allowzero=1)


def flat(x: Input) -> Value:
    return x if x.ndim == 1 else node("Reshape", x, ints(-1))


def together(*xs: Value) -> list[Value]:
    """Each broadcast with all the others."""
    results = list(xs)
    for first, second in permutations(range(len(xs)), 2):
        results[first] = node("Expand", results[first], lengths(xs[second]))
    return results


def filled(shape: Value, value: Any, dtype: str) -> Output:
    if dtype == "float16":
        return cast(filled(shape, value, "float32"), dtype)
    return node("ConstantOfShape", shape, value=constant([value], dtype))


def is_axis(x: Any, *axes: int) -> bool:
    """For the `when` of a binding that works with an axis itself, so that no node could refuse a bad one."""
    return all(-x.ndim <= axis < x.ndim for axis in axes)
