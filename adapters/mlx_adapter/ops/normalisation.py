"""Normalisation layers."""

from typing import Any

import mlx.core as mx
from mlx import nn

from zerosize.adapter import Binding, Table

from ..modules import channels_first, channels_last, holding

_BOTH_OR_NEITHER = "(weight is None) == (bias is None)"
_WITH_CHANNELS = f"{_BOTH_OR_NEITHER} and x.ndim >= 2"  # else moving the channels raises before the layer is called
_CHANNEL_GAP = "MLX's layer takes an input with channels, and has both a weight and a bias or neither"
_LAST_AXIS = "len(normalized_shape) == 1"
_AXIS_GAP = "MLX normalises over the last axis only"


def on_channels(layer: Any, x: Any, **weights: Any) -> Any:
    return channels_first(holding(layer, **weights)(channels_last(x)))


def batch_norm(x: Any, mean: Any, variance: Any, weight: Any, bias: Any, training: bool, **options: float) -> Any:
    """The result, and then the running statistics, if any, as the call leaves them."""
    layer = nn.BatchNorm(x.shape[1], affine=False, track_running_stats=mean is not None, **options).train(training)
    result = on_channels(layer, x, running_mean=mean, running_var=variance, weight=weight, bias=bias)
    return [result] if mean is None else [result, layer.running_mean, layer.running_var]


OPS: Table = {
    "batch_norm": Binding(
        "batch_norm(x, running_mean, running_var, weight, bias, training, momentum=momentum, eps=eps)",
        when=f"{_BOTH_OR_NEITHER} and 2 <= x.ndim <= 4 and (training or running_mean is not None)",
        gap="nn.BatchNorm takes 2 to 4 axes, has both a weight and a bias or neither, and uses the batch's "
        "statistics if it has no running ones",
    ),
    "group_norm": Binding(
        "on_channels(nn.GroupNorm(num_groups, x.shape[1], eps, affine=False, pytorch_compatible=True), "
        "x, weight=weight, bias=bias)",
        when=_WITH_CHANNELS,
        gap=_CHANNEL_GAP,
    ),
    "instance_norm": Binding(
        "on_channels(nn.InstanceNorm(x.shape[1], eps), x, weight=weight, bias=bias)",
        when=_WITH_CHANNELS,
        gap=_CHANNEL_GAP,
    ),
    "layer_norm": Binding(
        "holding(nn.LayerNorm(*normalized_shape, eps, affine=False), weight=weight, bias=bias)(x)",
        when=_LAST_AXIS,
        gap=_AXIS_GAP,
    ),
    "rms_norm": Binding(
        "holding(nn.RMSNorm(*normalized_shape, eps), weight=weight)(x)", when=_LAST_AXIS, gap=_AXIS_GAP
    ),
}
