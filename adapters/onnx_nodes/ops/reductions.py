"""Reductions and scans."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..values import Input, Output, Value, cast, constant, flat, ints, node, reshaped, truth


def reduced(op: str, x: Value, axis: Any, keepdims: bool) -> Output:
    """By default a node takes an empty list of axes for all of them."""
    axes = None if axis is None else ints(axis)
    return node(op, x, axes, keepdims=keepdims, noop_with_empty_axes=1 if axis == () else None)


def position(op: str, x: Input, axis: int | None, keepdims: bool) -> Output:
    if axis is not None:
        return node(op, x, axis=axis, keepdims=keepdims)
    found = node(op, flat(x), keepdims=0)
    return reshaped(found, ints([1] * x.ndim)) if keepdims else found


_NODES = {"max": "Max", "min": "Min", "sum": "Sum", "prod": "Prod", "mean": "Mean"}
_FLOATS = "x.dtype.startswith('float')"

OPS: Table = {
    **{name: f"reduced('Reduce{op}', x, axis, keepdims)" for name, op in _NODES.items()},
    "logsumexp": Binding(
        "reduced('ReduceLogSumExp', x, axis, keepdims)",
        when=_FLOATS,
        gap="ReduceLogSumExp keeps the dtype, so it is logsumexp only for real floats",
    ),
    "all": "reduced('ReduceMin', truth(x), axis, keepdims)",
    "any": "reduced('ReduceMax', truth(x), axis, keepdims)",
    "count_nonzero": "reduced('ReduceSum', cast(truth(x), 'int64'), axis, keepdims)",
    "argmax": "position('ArgMax', x, axis, keepdims)",
    "argmin": "position('ArgMin', x, axis, keepdims)",
    **{
        f"cumulative_{name.lower()}": Binding(
            f"node('Cum{name}', x, constant(axis or 0, 'int64'))",
            when="not include_initial and (axis is not None or x.ndim == 1)",
            gap="ONNX's scans need an axis, and cannot lengthen it by the initial value",
        )
        for name in ("Sum", "Prod")
    },
    "linalg.vector_norm": Binding(
        "reduced(f'ReduceL{ord:.0f}', x, axis, keepdims)",
        when=f"ord in (1, 2) and {_FLOATS}",
        gap="ONNX has the vector norms of order 1 and 2 alone, and keeps the dtype, which suits only real floats",
    ),
    "linalg.matrix_norm": Binding(
        "reduced('ReduceL2', x, (-2, -1), keepdims)",
        when=f"ord == 'fro' and {_FLOATS}",
        gap="ONNX has a node for the Frobenius norm alone, and it keeps the dtype, which suits only real floats",
    ),
}
