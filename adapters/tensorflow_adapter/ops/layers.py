"""Embeddings, dropout and normalisation."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, *settings: Any) -> Any:
    """The result, and then the running statistics, if any. The kernel takes images, with the channels last."""
    training, momentum, eps = settings
    lengths = x.shape.as_list() if x.shape.is_fully_defined() else tf.unstack(tf.shape(x))
    image = tf.transpose(tf.reshape(x, lengths + [1] * (4 - len(lengths))), [0, 2, 3, 1])
    result, *running = tf.raw_ops.FusedBatchNormV3(
        x=image,
        scale=weight,
        offset=bias,
        mean=[] if mean is None else mean,
        variance=[] if variance is None else variance,
        epsilon=eps,
        exponential_avg_factor=1.0 if mean is None else momentum,
        is_training=training,
    )[:3]
    result = tf.reshape(tf.transpose(result, [0, 3, 1, 2]), lengths)
    return [result] if mean is None else [result, *running] if training else [result, mean, variance]


OPS: Table = {
    "dropout": Binding(
        "tf.nn.dropout(x, p)", when="training and p < 1", gap="tf.nn.dropout always trains, and needs a rate below 1"
    ),
    "embedding": Binding(
        "tf.nn.embedding_lookup(weight, index)",
        when="padding_idx is None and weight.ndim == 2",
        gap="tf.nn.embedding_lookup has no padding index, and takes a table of any rank",
    ),
    "normalize": Binding(
        "tf.math.l2_normalize(x, axis, eps**2)", when="p == 2", gap="tf.math.l2_normalize has only the Euclidean norm"
    ),
    "batch_norm": Binding(
        "batch_norm(x, running_mean, running_var, weight, bias, training, momentum, eps)",
        when="weight is not None and bias is not None and 2 <= x.ndim <= 4",
        gap="FusedBatchNormV3 needs a scale and an offset, and takes images",
    ),
}
