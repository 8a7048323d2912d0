"""Losses. Those of `tf.nn` are unreduced; those of `tf.compat.v1.losses` can reduce, and compute in float32."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()


def classes_last(x: Any) -> Any:
    return tf.transpose(x, [0, *range(2, x.ndim), 1]) if x.ndim > 2 else x


_REDUCTION = "reduction='weighted_mean' if reduction == 'mean' else 'weighted_sum' if reduction == 'sum' else 'none'"
_IN_FLOAT32 = "dtype == 'float32'"
_GAP = "tf.compat.v1.losses computes in float32"

_SCORES = "classes_last(x)"
_OF_PROBABILITIES = (
    f"tf.nn.softmax_cross_entropy_with_logits(classes_last(probabilities), {_SCORES}) "
    "if reduction == 'none' and not label_smoothing else tf.compat.v1.losses.softmax_cross_entropy("
    f"classes_last(probabilities), {_SCORES}, label_smoothing=label_smoothing, {_REDUCTION})"
)
_OF_INDICES = (
    f"tf.keras.losses.sparse_categorical_crossentropy(target, {_SCORES}, True, ignore_index) if ignore_index != -100 "
    f"else tf.nn.sparse_softmax_cross_entropy_with_logits(target, {_SCORES}) if reduction == 'none' "
    f"else tf.compat.v1.losses.sparse_softmax_cross_entropy(target, {_SCORES}, {_REDUCTION})"
)

OPS: Table = {
    **{
        name: Binding(f"tf.compat.v1.losses.{native}(target, x, {_REDUCTION})", when=_IN_FLOAT32, gap=_GAP)
        for name, native in (("l1_loss", "absolute_difference"), ("mse_loss", "mean_squared_error"))
    },
    "smooth_l1_loss": Binding(
        f"tf.compat.v1.losses.huber_loss(target, x, {_REDUCTION})",
        when=f"{_IN_FLOAT32} and beta == 1",
        gap=f"{_GAP}; its Huber loss is this op only for a beta of 1",
    ),
    "binary_cross_entropy": Binding(
        f"tf.compat.v1.losses.log_loss(target, x, epsilon=0.0, {_REDUCTION})",
        when=f"{_IN_FLOAT32} and weight is None",
        gap=f"{_GAP}; its weights do not broadcast",
    ),
    "binary_cross_entropy_with_logits": Binding(
        f"tf.compat.v1.losses.sigmoid_cross_entropy(target, x, {_REDUCTION}) if reduction != 'none' "
        "else tf.nn.sigmoid_cross_entropy_with_logits(target, x) if pos_weight is None "
        "else tf.nn.weighted_cross_entropy_with_logits(target, x, pos_weight)",
        when=f"weight is None and (reduction == 'none' or ({_IN_FLOAT32} and pos_weight is None))",
        gap=f"tf.nn takes no weight and does not reduce; {_GAP}",
    ),
    "cross_entropy": Binding(
        f"({_OF_PROBABILITIES}) if target is None else ({_OF_INDICES})",
        when="weight is None and (reduction == 'none' and not label_smoothing or "
        f"{_IN_FLOAT32} and (target is None or ignore_index == -100 and not label_smoothing))",
        gap="TensorFlow takes no class weights, smooths only probabilities, ignores a class only unreduced, "
        "and reduces only in float32",
    ),
}
