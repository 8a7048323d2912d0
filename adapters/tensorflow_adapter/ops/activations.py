"""Activation functions."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

OPS: Table = {
    **{name: f"tf.nn.{name}(x)" for name in ("relu", "relu6", "sigmoid", "silu")},
    **{name: f"tf.nn.{name}(x, axis)" for name in ("softmax", "log_softmax")},
    "elu": Binding("tf.nn.elu(x)", when="alpha == 1", gap="tf.nn.elu takes no alpha"),
    "gelu": "tf.nn.gelu(x, approximate == 'tanh')",
    "leaky_relu": "tf.nn.leaky_relu(x, negative_slope)",
    "softplus": Binding(
        "tf.nn.softplus(x)", when="beta == 1 and threshold == 20", gap="tf.nn.softplus takes no beta and no threshold"
    ),
}
