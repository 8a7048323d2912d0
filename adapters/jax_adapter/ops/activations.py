"""Activation functions."""

import jax

from zerosize.adapter import Binding, Table

OPS: Table = {
    **{name: f"jax.nn.{name}(x)" for name in ("relu", "relu6", "sigmoid", "silu")},
    **{name: f"jax.nn.{name}(x, axis)" for name in ("glu", "log_softmax", "softmax")},
    "elu": "jax.nn.elu(x, alpha)",
    "gelu": "jax.nn.gelu(x, approximate == 'tanh')",
    "hardswish": "jax.nn.hard_swish(x)",
    "hardtanh": Binding("jax.nn.hard_tanh(x)", when="(min, max) == (-1, 1)", gap="jax.nn.hard_tanh takes no bounds"),
    "leaky_relu": "jax.nn.leaky_relu(x, negative_slope)",
    "softplus": Binding(
        "jax.nn.softplus(x)", when="beta == 1 and threshold >= 20", gap="jax.nn.softplus takes no beta and no threshold"
    ),
}
