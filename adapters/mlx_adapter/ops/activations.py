"""Activation functions."""

import mlx.core as mx
from mlx import nn

from zerosize.adapter import Binding, Table

from ..modules import channels_first, channels_last

OPS: Table = {
    **{name: f"nn.{name}(x)" for name in ("relu", "relu6", "hardswish", "silu")},
    "elu": "nn.elu(x, alpha)",
    "gelu": "nn.gelu(x) if approximate == 'none' else nn.gelu_approx(x)",
    "glu": "nn.glu(x, axis)",
    "hardtanh": "nn.hard_tanh(x, min, max)",
    "leaky_relu": "nn.leaky_relu(x, negative_slope)",
    "log_softmax": "nn.log_softmax(x, axis)",
    "prelu": "nn.prelu(x, weight) if x.ndim < 2 else channels_first(nn.prelu(channels_last(x), weight))",
    "sigmoid": "mx.sigmoid(x)",
    "softmax": {"function": "mx.softmax(x, axis)", "precise": "mx.softmax(x, axis, precise=True)"},
    "softplus": Binding(
        "nn.softplus(x)", when="beta == 1 and threshold == 20", gap="nn.softplus has no beta and no threshold"
    ),
}
