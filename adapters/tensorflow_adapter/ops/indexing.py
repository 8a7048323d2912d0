"""Indexing and search."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

_BASIC_KEY = "all(not hasattr(part, 'ndim') or (part.ndim == 0 and part.dtype != 'bool') for part in key)"
_MASK_KEY = "len(key) == 1 and getattr(key[0], 'dtype', None) == 'bool' and key[0].ndim > 0"
_DIRECTION = "'DESCENDING' if descending else 'ASCENDING'"

OPS: Table = {
    "getitem": Binding(
        "x[key[0] if len(key) == 1 else key]",
        when=f"{_BASIC_KEY} or ({_MASK_KEY})",
        gap="a key is integers, slices, None and an ellipsis, or else one mask",
    ),
    "take": Binding(
        "tf.experimental.numpy.take(x, index, mode=mode)",
        when="mode != 'raise'",
        gap="tf.experimental.numpy.take has no mode that raises",
    ),
    "index_select": "tf.gather(x, index, axis=axis)",
    "take_along_axis": "tf.experimental.numpy.take_along_axis(x, index, axis)",
    "index_add": Binding(
        "tf.tensor_scatter_nd_add(x, tf.expand_dims(index, -1), source)",
        when="axis == 0 and alpha == 1",
        gap="tf.tensor_scatter_nd_add indexes the first axis, and takes no alpha",
    ),
    "index_put": Binding(
        "(tf.tensor_scatter_nd_add if accumulate else tf.tensor_scatter_nd_update)(x, tf.stack(indices, -1), values)",
        when="all(each.ndim == 1 and each.dtype != 'bool' for each in indices) "
        "and values.ndim == 1 + x.ndim - len(indices)",
        gap="tf.tensor_scatter_nd_update takes no masks, and broadcasts neither the indices nor the values",
    ),
    "masked_select": Binding(
        "tf.boolean_mask(x, mask)", when="x.ndim == mask.ndim", gap="tf.boolean_mask does not broadcast"
    ),
    "where": "tf.where(condition, x, y)",
    "one_hot": "tf.one_hot(x, num_classes, dtype=tf.int64)",
    "nonzero": "tf.experimental.numpy.nonzero(x)",
    "argwhere": "tf.where(x)",
    "searchsorted": Binding(
        "tf.searchsorted(x, y, side, tf.int64)",
        when="sorter is None and x.ndim == y.ndim",
        gap="tf.searchsorted takes no sorter, and needs operands of one rank",
    ),
    "sort": f"tf.sort(x, axis, {_DIRECTION})",
    "argsort": f"tf.argsort(x, axis, {_DIRECTION}, stable)",
    "topk": Binding(
        "tf.math.top_k(x, k)",
        when="largest and axis in (-1, x.ndim - 1)",
        gap="tf.math.top_k finds only the largest, along the last axis",
    ),
    "unique_values": Binding("tf.unique(x).y", when="x.ndim == 1", gap="tf.unique takes only a vector"),
    "unique_counts": Binding(
        "tf.unique_with_counts(x, tf.int64)[::2]", when="x.ndim == 1", gap="tf.unique takes only a vector"
    ),
    "unique_inverse": Binding("tf.unique(x, tf.int64)", when="x.ndim == 1", gap="tf.unique takes only a vector"),
}
