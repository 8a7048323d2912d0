"""Reductions and scans."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

_SCAN_AXIS = "0 if axis is None else axis"

OPS: Table = {
    **{
        name: f"tf.math.reduce_{name}(x, axis, keepdims)"
        for name in ("sum", "prod", "mean", "max", "min", "all", "any", "logsumexp")
    },
    **{name: f"tf.experimental.numpy.{name}(x, axis, keepdims=keepdims)" for name in ("nansum", "nanmean")},
    **{
        name: {
            "function": Binding(
                f"tf.math.{name}(x, axis)",
                when="axis is not None and not keepdims",
                gap=f"tf.math.{name} needs an axis, and never keeps it",
            ),
            "numpy": Binding(
                f"tf.experimental.numpy.{name}(x, axis)",
                when="not keepdims",
                gap=f"tf.experimental.numpy.{name} takes no keepdims",
            ),
        }
        for name in ("argmax", "argmin")
    },
    **{
        f"cumulative_{name}": Binding(
            f"tf.math.cum{name}(x, {_SCAN_AXIS})",
            when="not include_initial",
            gap=f"tf.math.cum{name} cannot lengthen the axis by the identity",
        )
        for name in ("sum", "prod")
    },
    "var": Binding(
        "tf.math.reduce_variance(x, axis, keepdims)",
        when="correction == 0",
        gap="TensorFlow's variance takes no correction",
    ),
    "std": Binding(
        "tf.math.reduce_std(x, axis, keepdims)", when="correction == 0", gap="TensorFlow's variance takes no correction"
    ),
    "var_mean": Binding(
        "tf.nn.moments(x, axis, keepdims=keepdims)[::-1]",
        when="correction == 0 and axis is not None",
        gap="tf.nn.moments needs axes, and takes no correction",
    ),
    "count_nonzero": "tf.math.count_nonzero(x, axis, keepdims)",
    "logcumsumexp": "tf.math.cumulative_logsumexp(x, axis)",
    "diff": Binding(
        "tf.experimental.numpy.diff(x, n, axis)",
        when="prepend is None and append is None",
        gap="tf.experimental.numpy.diff takes no prepend and no append",
    ),
    "bincount": Binding(
        "tf.math.bincount(x, weights, minlength, dtype=tf.int64)",
        when="x.ndim == 1",
        gap="tf.math.bincount takes any rank, where this op must raise",
    ),
}
