"""Loss functions."""

from typing import Any

from paddle.nn import functional as F

from zerosize.adapter import Binding, Table


def cross_entropy(x: Any, label: Any, soft_label: bool, reduction: str, label_smoothing: float, **options: Any) -> Any:
    axis = 1 if x.ndim > 1 else 0
    loss = F.cross_entropy(
        x, label, soft_label=soft_label, reduction=reduction, label_smoothing=label_smoothing, axis=axis, **options
    )
    # With soft or smoothed labels, Paddle's unreduced loss keeps the class axis at length 1.
    return loss.squeeze(axis) if reduction == "none" and (soft_label or label_smoothing) else loss


OPS: Table = {
    "binary_cross_entropy": "F.binary_cross_entropy(x, target, weight, reduction)",
    "binary_cross_entropy_with_logits": "F.binary_cross_entropy_with_logits(x, target, weight, reduction, pos_weight)",
    "cross_entropy": Binding(
        "cross_entropy(x, probabilities if target is None else target, target is None, reduction, label_smoothing, "
        "weight=weight, ignore_index=ignore_index)",
        when="(weight is None or (target is not None and not label_smoothing)) and (x.ndim < 3 or not label_smoothing)",
        gap="Paddle weights soft and smoothed labels by another formula, and smooths along the last axis only",
    ),
    "kl_div": "F.kl_div(x, target, reduction, log_target)",
    "l1_loss": "F.l1_loss(x, target, reduction)",
    "mse_loss": "F.mse_loss(x, target, reduction)",
    "nll_loss": "F.nll_loss(x, target, weight, ignore_index, reduction)",
    "smooth_l1_loss": Binding(
        "F.smooth_l1_loss(x, target, reduction) if beta == 1 "
        "else F.smooth_l1_loss(x, target, reduction, delta=beta, is_huber=False)",
        when="beta > 0",
        gap="Paddle's smooth_l1_loss divides by beta",
    ),
    "multi_margin_loss": "F.multi_margin_loss(x, target, p, weight=weight, reduction=reduction)",
    "multilabel_margin_loss": "F.multi_label_margin_loss(x, target, reduction=reduction)",
}
