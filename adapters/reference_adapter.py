"""The reference as a backend: `reference` on NumPy, and `reference:cuda` on CuPy."""

import importlib
from dataclasses import dataclass, field, replace
from typing import Any

from zerosize import __version__, dtypes, reference
from zerosize.adapter import Adapter, Call, bind, read_options
from zerosize.reference.evaluation import complete
from zerosize.reference.tensors import leaves, map_leaves

ARRAY_MODULE = "numpy"


@dataclass
class Value:
    """An array with its dtype's name, since NumPy and CuPy have no bfloat16."""

    array: Any
    dtype: str
    made_by: dict[str, Any] = field(default_factory=dict)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.array.shape)


def array_module() -> Any:
    return importlib.import_module(ARRAY_MODULE)


def to_tensor(array: Any, dtype: str) -> Value:
    return Value(array_module().asarray(array), dtype)


def to_numpy(value: Value) -> Any:
    return dtypes.stored(value.array if ARRAY_MODULE == "numpy" else value.array.get(), value.dtype)


def describe(value: Value) -> tuple[tuple[int, ...], str]:
    return value.shape, value.dtype


def empty(size: int) -> Value:
    return Value(array_module().empty(size, "uint8"), "uint8")


def evaluate(name: str, dtype: str, /, **args: Any) -> list[Value]:
    op, xp = reference.find_op(name), array_module()
    arrays = map_leaves(op, args, lambda leaf: leaf.value.array)
    arrays |= {"dtype": dtype} if op.takes_dtype else {}
    outputs = reference.call(name, xp, **arrays)
    names = op.output_dtypes("".join(output.dtype.kind for output in outputs), dtype, complete(op, xp, arrays))
    made_by = {"op": name, "arrays": arrays, "inputs": [leaf.name for leaf in leaves(op, arrays)]}
    return [Value(output, each, made_by) for output, each in zip(outputs, names, strict=True)]


def backward(
    call: Call, tensors: list[Value], wrt: list[int], outputs: list[Value], cotangents: dict[int, Value]
) -> list[Value]:
    made_by = outputs[0].made_by
    weights = {n: cotangent.array.astype(dtypes.wide(cotangent.dtype)) for n, cotangent in cotangents.items()}
    gradients = reference.gradients(made_by["op"], weights, array_module(), **made_by["arrays"])
    return [Value(gradients[made_by["inputs"][n]], tensors[n].dtype) for n in wrt]


def load(options: list[str]) -> Adapter:
    global ARRAY_MODULE
    _, device = read_options(options)
    if device and device.kind != "cuda":
        raise ValueError(f"unknown option {device}; the reference takes cuda")
    ARRAY_MODULE = "cupy" if device else "numpy"
    table = {
        name: f"evaluate({name!r}, dtype, {', '.join(f'{argument}={argument}' for argument in op.args)})"
        for name, op in reference.all_ops().items()
    }
    adapter = Adapter(
        version=__version__,
        versions={ARRAY_MODULE: array_module().__version__},
        ops=bind(table, globals()),
        to_tensor=to_tensor,
        to_numpy=to_numpy,
        describe=describe,
        backward=backward,
    )
    if not device:
        return replace(adapter, fork_safe=True, oracle=True)
    import cupy_device  # only now, as it needs CuPy

    return replace(
        adapter,
        device=cupy_device.open_device(device.number or 0),
        setup=cupy_device.use_device,
        empty=empty,
        synchronise=cupy_device.synchronise,
        timeout=120.0,  # a kernel is compiled on its first call
    )
