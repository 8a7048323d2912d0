"""Polynomials and quantisation."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()


def ends(scale: Any, zero_point: Any) -> Any:
    """TensorFlow takes the values of the lowest and the highest level."""
    zero = tf.cast(zero_point, scale.dtype)
    return -zero * scale, (255 - zero) * scale


OPS: Table = {
    "polyval": "tf.experimental.numpy.polyval(coefficients, x)",
    "fake_quantize": Binding(
        "tf.quantization.fake_quant_with_min_max_vars_per_channel(x, *ends(scale, zero_point))",
        when="axis in (-1, x.ndim - 1)",
        gap="TensorFlow quantises along the last axis only",
    ),
}
