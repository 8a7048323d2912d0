"""Sparse tensors, made from dense ones and read back as dense ones."""

from typing import Any

from zerosize.adapter import Table

from ..eager import import_tensorflow

tf = import_tensorflow()


def sampled_addmm(stored: Any, x: Any, y: Any, alpha: float, beta: float) -> Any:
    indices, shape = tf.cast(stored.indices, tf.int32), tf.cast(stored.dense_shape, tf.int32)
    _, values, _ = tf.sparse.sampled_addmm(indices, stored.values, shape, x, y, beta, alpha, x.dtype)
    return stored.with_values(values)


OPS: Table = {
    "sparse.softmax": "tf.sparse.to_dense(tf.sparse.softmax(tf.sparse.from_dense(x)))",
    "sparse.reshape": "tf.sparse.to_dense(tf.sparse.reshape(tf.sparse.from_dense(x), shape))",
    "sparse.sampled_addmm": "tf.sparse.to_dense(sampled_addmm(tf.sparse.from_dense(input), x, y, alpha, beta))",
}
