"""Normalisation layers. Their nodes need a scale, so a call without one gets ones."""

from zerosize.adapter import Binding, Table

from ..values import Input, Output, Value, filled, ints, lengths, node, outputs, stored, type_of


def per_channel(x: Input, *given: tuple[Input | None, int]) -> list[Value]:
    """Each parameter, or else its default value for every channel."""
    return [stored(tensor) or filled(lengths(x, 1, 2), default, x.dtype) for tensor, default in given]


def batch_norm(
    x: Input, mean: Input, variance: Input, affine: list[Value], training: bool, **attributes: float
) -> list[Output]:
    """The result, and then the running statistics as the call leaves them. Training may write over its inputs."""
    if training:
        return outputs(3, "BatchNormalization", x, *affine, mean, variance, training_mode=1, **attributes)
    running = stored(mean), stored(variance)
    return [
        node("BatchNormalization", x, *affine, *running, **attributes),
        *(node("Identity", each) for each in running),
    ]


_AFFINE = "per_channel(x, (weight, 1), (bias, 0))"
_SCALE = "stored(weight) or filled(ints(normalized_shape), 1, dtype)"
_TRAILING = "axis=-len(normalized_shape), epsilon=eps"

OPS: Table = {
    "batch_norm": Binding(
        f"batch_norm(x, running_mean, running_var, {_AFFINE}, training, epsilon=eps, momentum=1 - momentum)",
        when="running_mean is not None",
        gap="BatchNormalization needs running statistics",
    ),
    "group_norm": (
        f"node('GroupNormalization', x, *{_AFFINE}, num_groups=num_groups, epsilon=eps, "
        "stash_type=type_of(dtype) if dtype == 'float64' else None)"  # by default it computes in float32
    ),
    "instance_norm": Binding(
        f"node('InstanceNormalization', x, *{_AFFINE}, epsilon=eps)",
        when="x.ndim != 2",
        gap="InstanceNormalization needs an axis after the channels",
    ),
    "layer_norm": f"node('LayerNormalization', x, {_SCALE}, stored(bias), {_TRAILING})",
    "rms_norm": f"node('RMSNormalization', x, {_SCALE}, {_TRAILING})",
    "normalize": Binding(
        "node('LpNormalization', x, axis=axis, p=p)",
        when="p in (1, 2) and eps <= 1e-12",
        gap="LpNormalization has only the orders 1 and 2, and no eps",
    ),
}
