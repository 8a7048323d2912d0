"""Indexing and search."""

from collections.abc import Sequence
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
    node,
    outputs,
    reshaped,
    together,
)


def is_plain_key(x: Any, key: tuple[Any, ...]) -> bool:
    """Whether each part has an axis, and an index tensor, if any, is the only part that picks positions."""
    tensors = [part for part in key if hasattr(part, "ndim")]
    picks = len(tensors) + sum(isinstance(part, int) for part in key)
    return (
        sum(part is not None and part is not ... for part in key) <= x.ndim
        and sum(part is ... for part in key) <= 1
        and not any(isinstance(part, bool) for part in key)
        and (not tensors or (picks == 1 and tensors[0].dtype != "bool"))
    )


def keyed(x: Input, key: tuple[Any, ...]) -> Value:
    """A node for each part, from the last, so that the axes of the earlier parts stay where they are."""
    taken = sum(part is not None and part is not ... for part in key)
    widths = [x.ndim - taken if part is ... else int(part is not None) for part in key]
    result: Value = x
    for position, part in reversed(list(enumerate(key))):
        axis = sum(widths[:position])
        if part is None:
            result = node("Unsqueeze", result, ints(axis))
        elif isinstance(part, slice):
            result = sliced(result, axis, part)
        elif part is not ...:
            result = node("Gather", result, constant(part, "int64") if isinstance(part, int) else part, axis=axis)
    return node("Identity", x) if result is x else result


def sliced(x: Value, axis: int, part: slice) -> Output:
    step = 1 if part.step is None else part.step
    first, last = (0, END) if step >= 0 else (-1, -END)
    start, stop = first if part.start is None else part.start, last if part.stop is None else part.stop
    return node("Slice", x, ints(start), ints(stop), ints(axis), ints(step))


def distinct(x: Input, axis: int | None, *fields: str) -> list[Output]:
    """The values, then the named outputs. Without an axis the node's inverse is flat."""
    values, indices, inverse, counts = outputs(4, "Unique", x, axis=axis)
    if axis is None and x.ndim != 1:
        inverse = reshaped(inverse, lengths(x))
    return [values, *({"indices": indices, "inverse": inverse, "counts": counts}[name] for name in fields)]


def ranked(x: Input, axis: int, descending: bool) -> list[Output]:
    """TopK of the whole axis, which is stable."""
    return outputs(2, "TopK", x, node("Gather", lengths(x), ints(axis)), axis=axis, largest=descending)


def coordinates(x: Input) -> list[Output]:
    found = node("NonZero", x)
    return [node("Gather", found, constant(axis, "int64")) for axis in range(x.ndim)]


def rows(indices: Sequence[Input]) -> Output:
    """Index tensors for the first axes, or one mask, as GatherND and ScatterND take them: a row for each position."""
    if indices[0].dtype == "bool":
        return node("Transpose", node("NonZero", indices[0]), perm=[1, 0])
    return node("Concat", *(node("Unsqueeze", column, ints(-1)) for column in together(*indices)), axis=-1)


def are_rows(key: Sequence[Any]) -> bool:
    kinds = [getattr(part, "dtype", None) for part in key]
    return set(kinds) == {"int64"} or (kinds == ["bool"] and key[0].ndim > 0)


def put(x: Input, indices: list[Input], values: Input, reduction: str) -> Output:
    positions = rows(indices)
    shape = node("Concat", lengths(positions, 0, -1), lengths(x, len(indices)), axis=0)
    return node("ScatterND", x, positions, node("Expand", values, shape), reduction=reduction)


def cut_to(source: Input, index: Input) -> Value:
    """A scatter reads only as much of its source as the index covers. The node needs the two of one shape."""
    return node("Slice", source, ints([0] * index.ndim), lengths(index)) if source.ndim == index.ndim > 0 else source


REDUCTIONS = {"sum": "add", "prod": "mul", "amax": "max", "amin": "min"}
_SCATTER = "node('ScatterElements', x, index, cut_to(source, index), axis=axis"

OPS: Table = {
    "getitem": Binding(
        "keyed(x, key) if is_plain_key(x, key) else node('GatherND', x, rows(key))",
        when="is_plain_key(x, key) or are_rows(key)",
        gap="no node takes a mask or several index tensors beside other parts of a key, nor a key that is too long",
    ),
    "take": Binding(
        "node('Gather', flat(x), index)", when="mode == 'raise'", gap="Gather neither wraps nor clips an index"
    ),
    "index_select": "node('Gather', x, index, axis=axis)",
    "gather": "node('GatherElements', x, index, axis=axis)",
    "scatter": f"{_SCATTER})",
    "scatter_add": f"{_SCATTER}, reduction='add')",
    "scatter_reduce": Binding(
        f"{_SCATTER}, reduction=REDUCTIONS[reduce])",
        when="include_self and reduce != 'mean'",
        gap="ScatterElements has no mean, and always includes the input's own value",
    ),
    "index_put": Binding(
        "put(x, indices, values, 'add' if accumulate else 'none')",
        when="all(index.dtype != 'bool' for index in indices)",
        gap="ScatterND takes no mask",
    ),
    "index_add": Binding(
        "node('ScatterND', x, node('Unsqueeze', index, ints(1)), source, reduction='add')",
        when="alpha == 1 and axis in (0, -x.ndim)",
        gap="ScatterND has no alpha, and indexes only from the first axis",
    ),
    "masked_fill": "node('Where', mask, value, x)",
    "masked_select": "node('Compress', *(node('Reshape', each, ints(-1)) for each in together(x, mask)), axis=0)",
    "where": Binding(
        "node('Where', condition, x, y)",
        when="x.dtype == y.dtype",
        gap="ONNX promotes nothing, so operands need one dtype",
    ),
    "one_hot": "node('OneHot', x, constant(num_classes, 'int64'), ints([0, 1]))",
    "nonzero": Binding("coordinates(x)", when="x.ndim", gap="NonZero gives a 0-D tensor no coordinates"),
    "argwhere": "node('Transpose', node('NonZero', x), perm=[1, 0])",
    "sort": "ranked(x, axis, descending)[0]",
    "argsort": "ranked(x, axis, descending)[1]",
    "topk": "outputs(2, 'TopK', x, ints(k), axis=axis, largest=largest)",
    "unique": "distinct(x, axis, *['inverse'] * return_inverse, *['counts'] * return_counts)",
    "unique_values": "node('Unique', x)",
    "unique_counts": "distinct(x, None, 'counts')",
    "unique_inverse": "distinct(x, None, 'inverse')",
    "unique_all": "distinct(x, None, 'indices', 'inverse', 'counts')",
}
