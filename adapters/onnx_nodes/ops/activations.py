"""Activation functions."""

from zerosize.adapter import Binding, Table

from ..values import constant, ints, node, stored

_PLAIN = {"relu": "Relu", "hardswish": "HardSwish", "sigmoid": "Sigmoid", "silu": "Swish"}

OPS: Table = {
    **{name: f"node('{op}', x)" for name, op in _PLAIN.items()},
    "elu": "node('Elu', x, alpha=alpha)",
    "gelu": "node('Gelu', x, approximate=approximate)",
    "hardtanh": "node('Clip', x, constant(min, dtype), constant(max, dtype))",
    "leaky_relu": "node('LeakyRelu', x, alpha=negative_slope)",
    "log_softmax": "node('LogSoftmax', x, axis=axis)",
    "prelu": Binding(
        "node('PRelu', x, node('Unsqueeze', stored(weight), ints([*range(1, x.ndim - 1)])) if x.ndim > 2 "
        "else stored(weight))",
        when="weight.ndim == 1 and x.ndim >= 2",
        gap="PRelu is given a vector of slopes along axis 1, so it needs such a vector and such an axis",
    ),
    "relu6": "node('Clip', x, constant(0, dtype), constant(6, dtype))",
    "softmax": "node('Softmax', x, axis=axis)",
    "softplus": Binding(
        "node('Softplus', x)", when="beta == 1 and threshold >= 20", gap="Softplus has no beta and no threshold"
    ),
}
