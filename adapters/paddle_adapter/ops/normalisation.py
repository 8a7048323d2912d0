"""Normalisation layers. rms_norm is left out: Paddle has no CPU kernel for it."""

from typing import Any

import paddle

from zerosize.adapter import Binding, Table


def batch_norm(x: Any, mean: Any, variance: Any, *rest: Any) -> Any:
    """The result, and then the running statistics as the call leaves them."""
    mean, variance = mean.clone(), variance.clone()
    return paddle.nn.functional.batch_norm(x, mean, variance, *rest), mean, variance


def flat(parameter: Any) -> Any:
    """layer_norm takes its weight and bias with one axis."""
    return parameter.flatten() if parameter is not None and parameter.ndim > 1 else parameter


OPS: Table = {
    # Paddle's momentum is the share of the old value.
    "batch_norm": Binding(
        "batch_norm(x, running_mean, running_var, weight, bias, training, 1.0 - momentum, float(eps))",
        when="running_mean is not None and running_var is not None",
        gap="Paddle's batch_norm needs running statistics",
    ),
    "group_norm": "paddle.nn.functional.group_norm(x, num_groups, epsilon=float(eps), weight=weight, bias=bias)",
    "instance_norm": "paddle.nn.functional.instance_norm(x, weight=weight, bias=bias, eps=float(eps))",
    "layer_norm": "paddle.nn.functional.layer_norm(x, list(normalized_shape), flat(weight), flat(bias), float(eps))",
}
