"""Loss functions. MLX weights them by sample, not by class, and ignores no index."""

from typing import Any

import mlx.core as mx
from mlx.nn import losses

from zerosize.adapter import Binding, Table, Unsupported

_PLAIN = "weight is None"
_NO_WEIGHTS = "MLX's losses weight samples, not classes"
_CLASSES = "none_ignored(target, ignore_index)"
_CLASS_AXIS = "axis=min(1, x.ndim - 1)"
_BINARY = "losses.binary_cross_entropy(x, target, {}, with_logits={}, reduction=reduction)"
_WEIGHTS = "None if weight is None else mx.broadcast_to(weight, x.shape)"


def none_ignored(target: Any, ignore_index: int) -> Any:
    """A `when` cannot see values."""
    if ignore_index in target.flatten().tolist():
        raise Unsupported("MLX's losses have no ignore_index")
    return target


OPS: Table = {
    **{name: f"losses.{name}(x, target, reduction=reduction)" for name in ("l1_loss", "mse_loss")},
    "binary_cross_entropy": _BINARY.format(_WEIGHTS, False),
    "binary_cross_entropy_with_logits": Binding(
        _BINARY.format(_WEIGHTS, True), when="pos_weight is None", gap="MLX's binary_cross_entropy has no pos_weight"
    ),
    "cross_entropy": {
        "function": Binding(
            f"losses.cross_entropy(x, probabilities if target is None else {_CLASSES}, {_CLASS_AXIS}, "
            "label_smoothing=label_smoothing, reduction=reduction)",
            when=_PLAIN,
            gap=_NO_WEIGHTS,
        ),
        "fast": Binding(
            f"mx.fast.cross_entropy(x, {_CLASSES})",
            when=f"{_PLAIN} and target is not None and x.ndim == 2 and not label_smoothing and reduction == 'none'",
            gap="mx.fast.cross_entropy gives only the plain, unreduced loss of a matrix of scores and class indices",
        ),
    },
    "kl_div": Binding(
        "losses.kl_div_loss(x, target, reduction='sum' if reduction == 'sum' else 'mean')",
        when="log_target and (reduction == 'sum' or (reduction == 'batchmean' and x.ndim == 2))",
        gap="kl_div_loss takes log targets only, and sums over the last axis before it reduces",
    ),
    "nll_loss": Binding(
        f"losses.nll_loss(x, {_CLASSES}, {_CLASS_AXIS}, reduction=reduction)", when=_PLAIN, gap=_NO_WEIGHTS
    ),
    "smooth_l1_loss": "losses.smooth_l1_loss(x, target, beta, reduction)",
}
