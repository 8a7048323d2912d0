"""Set operations, segments and coordinates."""

from typing import Any

from zerosize.adapter import Binding, Table, Unsupported

from ..eager import import_tensorflow

tf = import_tensorflow()

_SETS = {"union1d": "union", "intersect1d": "intersection", "setdiff1d": "difference"}


def bags(values: Any, offsets: Any) -> Any:
    if values is None:
        return None
    if offsets is not None and offsets.shape == (0,) and values.shape != (0,):
        raise Unsupported("a ragged tensor cannot hold an index that is in no bag")
    if offsets is not None and offsets.shape == (None,):  # only the run can tell, so such indices are left out
        values = values[: tf.shape(values)[0] * tf.sign(tf.size(offsets))]
    return tf.RaggedTensor.from_tensor(values) if offsets is None else tf.RaggedTensor.from_row_starts(values, offsets)


OPS: Table = {
    **{
        op: Binding(
            f"tf.sets.{name}(x[None], y[None]).values",
            when="size is None and x.ndim == y.ndim == 1 and 'int' in dtype",
            gap="tf.sets takes the integers along one axis as a set, and no static size",
        )
        for op, name in _SETS.items()
    },
    "segment_reduce": "getattr(tf.math, 'segment_' + reduce)(x, ids) if count is None "
    "else getattr(tf.math, 'unsorted_segment_' + reduce)(x, ids, count)",
    "unravel_index": Binding(
        "tf.unstack(tf.unravel_index(index, tf.constant(shape, dtype)))",
        when="index.ndim <= 1",
        gap="tf.unravel_index takes one index, or a vector of them",
    ),
    "scatter_nd": "tf.scatter_nd(index, updates, tf.constant(shape, 'int64'))",
    "gather_nd": "tf.gather_nd(x, index)",
    "sparse_segment_reduce": "getattr(tf.sparse, 'segment_' + reduce)(x, index, ids, count)",
    # The plain lookup is documented to need an index in every bag.
    "embedding_bag": Binding(
        "tf.nn.safe_embedding_lookup_sparse(weight, bags(index, offsets), bags(factors, offsets), mode)",
        when="mode != 'max'",
        gap="TensorFlow's sparse lookups have no maximum",
    ),
}
