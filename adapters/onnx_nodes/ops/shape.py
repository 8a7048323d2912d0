"""Ops that rearrange, join, split and pad."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..values import (
    END,
    Input,
    Output,
    Value,
    constant,
    flat,
    ints,
    is_axis,
    lengths,
    listed,
    node,
    outputs,
    reshaped,
    together,
    type_of,
)


def flattened(x: Input, first: int, last: int) -> Output:
    """The new length is a product and not -1, which could be anything beside a 0."""
    merged = node("ReduceProd", lengths(x, first, last + 1))
    return reshaped(x, lengths(x, 0, first), merged, lengths(x, last + 1))


def is_move(x: Any, source: Any, destination: Any) -> bool:
    sides = listed(source), listed(destination)
    return all(
        is_axis(x, *side) and len({axis % x.ndim for axis in side}) == len(sides[0]) == len(side) for side in sides
    )


def moved(x: Input, source: Any, destination: Any) -> Output:
    origins = {to % x.ndim: origin % x.ndim for origin, to in zip(listed(source), listed(destination), strict=True)}
    others = (axis for axis in range(x.ndim) if axis not in origins.values())
    return node("Transpose", x, perm=[origins[axis] if axis in origins else next(others) for axis in range(x.ndim)])


def flipped(x: Input, axes: list[int]) -> Output:
    return node("Slice", x, *(ints(each) for each in ([-1] * len(axes), [-END] * len(axes), axes, [-1] * len(axes))))


def of_rank(x: Input, rank: int) -> Value:
    """With leading axes of length 1, as far as it lacks any."""
    return node("Unsqueeze", x, ints([*range(rank - x.ndim)])) if x.ndim < rank else x


def of_depth(x: Input) -> Value:
    return node("Unsqueeze", of_rank(x, 2), ints(2)) if x.ndim < 3 else x


def padded(x: Input, pad: tuple[int, ...], mode: str, value: Any) -> Output:
    """`pad` goes from the last axis; the node takes every start and then every end, from the first."""
    widths = (*pad, *[0] * (2 * x.ndim - len(pad)))
    name = {"replicate": "edge", "circular": "wrap"}.get(mode, mode)
    fill = constant(value, x.dtype) if value else None
    return node("Pad", x, ints(widths[-2::-2] + widths[::-2]), fill, mode=name)


def _joining(expression: str) -> Binding:
    return Binding(
        expression, when="len({x.dtype for x in xs}) == 1", gap="Concat takes one or more tensors of one dtype"
    )


_BAD_AXES = "the exporter works out these axes, so no node would see a bad one"

OPS: Table = {
    "reshape": "reshaped(x, ints(shape))",
    "flatten": Binding(
        "flattened(x, start_axis % x.ndim, end_axis % x.ndim)",
        when="is_axis(x, start_axis, end_axis) and start_axis % x.ndim <= end_axis % x.ndim",
        gap=_BAD_AXES,
    ),
    "squeeze": "node('Squeeze', x, None if axis is None else ints(axis))",
    "expand_dims": "node('Unsqueeze', x, ints(axis))",
    "clone": "node('Identity', x)",
    "permute_dims": "node('Transpose', x, perm=[axis + x.ndim if axis < 0 else axis for axis in axes])",
    "matrix_transpose": Binding("moved(x, -1, -2)", when="x.ndim >= 2", gap=_BAD_AXES),
    "moveaxis": Binding("moved(x, source, destination)", when="is_move(x, source, destination)", gap=_BAD_AXES),
    "flip": "flipped(x, [*range(x.ndim)] if axis is None else listed(axis))",
    "concat": _joining("node('Concat', *(map(flat, xs) if axis is None else xs), axis=axis or 0)"),
    "stack": _joining("node('Concat', *(node('Unsqueeze', x, ints(axis)) for x in xs), axis=axis)"),
    "hstack": _joining("node('Concat', *(of_rank(x, 1) for x in xs), axis=xs[0].ndim > 1)"),
    "vstack": _joining("node('Concat', *(of_rank(x, 2) for x in xs), axis=0)"),
    "dstack": _joining("node('Concat', *map(of_depth, xs), axis=2)"),
    "split": Binding(
        "outputs(len(sizes), 'Split', x, ints(sizes), axis=axis)",
        when="isinstance(sizes, tuple)",
        gap="Split takes the size of each piece, not a common one",
    ),
    "tensor_split": Binding(
        "outputs(sections, 'Split', x, axis=axis, num_outputs=sections)",
        when="sections in (1, 2)",
        gap="Split takes no positions, and cuts an uneven axis differently for more than two pieces",
    ),
    "broadcast_to": Binding(
        "node('Expand', x, ints(shape))",
        when="len(shape) >= x.ndim",
        gap="Expand broadcasts both ways, so it could not refuse a shape of lower rank",
    ),
    "broadcast_arrays": "together(*xs) if len(xs) > 1 else [node('Identity', x) for x in xs]",
    "tile": "node('Tile', of_rank(x, len(repetitions)), ints([*[1] * (x.ndim - len(repetitions)), *repetitions]))",
    "pad": Binding(
        "padded(x, pad, mode, value)",
        when="len(pad) % 2 == 0",
        gap="the exporter pairs the widths, so no node would see an odd number of them",
    ),
    "bitcast": Binding("node('BitCast', x, to=type_of(to))", when="to == 'int32'", gap="BitCast keeps the width"),
}
