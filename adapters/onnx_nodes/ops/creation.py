"""Ops that make and convert tensors."""

from zerosize.adapter import Binding, Table

from ..values import Input, Output, cast, constant, fed, filled, ints, lengths, node


def grids(xs: list[Input], indexing: str) -> list[Output]:
    axes = list(range(len(xs)))
    if indexing == "xy":
        axes[:2] = axes[1::-1]
    shape = node("Concat", *(lengths(xs[axis]) for axis in axes), axis=0)
    others = [[each for each in range(len(xs)) if each != axis] for axis in axes]
    return [
        node("Expand", node("Unsqueeze", x, ints(new)) if new else x, shape) for x, new in zip(xs, others, strict=True)
    ]


_FILLS = {"zeros": "0", "ones": "1", "full": "fill_value"}

OPS: Table = {
    **{name: f"filled(fed('shape', shape, 'int64'), {value}, dtype)" for name, value in _FILLS.items()},
    **{f"{name}_like": f"filled(lengths(x), {value}, x.dtype)" for name, value in _FILLS.items()},
    "eye": (
        "node('EyeLike', filled(fed('shape', [n_rows, n_rows if n_cols is None else n_cols], 'int64'), 0, dtype), k=k)"
    ),
    "tril": "node('Trilu', x, constant(k, 'int64'), upper=0)",
    "triu": "node('Trilu', x, constant(k, 'int64'), upper=1)",
    "arange": (
        "node('Range', fed('start', 0 if stop is None else start, dtype), "
        "fed('limit', start if stop is None else stop, dtype), fed('delta', step, dtype))"
    ),
    "meshgrid": Binding(
        "grids(xs, indexing)",
        when="xs and all(x.ndim == 1 for x in xs)",
        gap="a grid is made with Expand, from one or more vectors",
    ),
    "astype": "cast(x, to)",
}
