"""Loss functions."""

from torch.nn import functional as F

from zerosize.adapter import Table

OPS: Table = {
    "binary_cross_entropy": "F.binary_cross_entropy(x, target, weight, reduction=reduction)",
    "binary_cross_entropy_with_logits": (
        "F.binary_cross_entropy_with_logits(x, target, weight, reduction=reduction, pos_weight=pos_weight)"
    ),
    "cross_entropy": (
        "F.cross_entropy(x, probabilities if target is None else target, weight, "
        "ignore_index=ignore_index, reduction=reduction, label_smoothing=label_smoothing)"
    ),
    "kl_div": "F.kl_div(x, target, reduction=reduction, log_target=log_target)",
    "l1_loss": "F.l1_loss(x, target, reduction=reduction)",
    "mse_loss": "F.mse_loss(x, target, reduction=reduction)",
    "nll_loss": "F.nll_loss(x, target, weight, ignore_index=ignore_index, reduction=reduction)",
    "smooth_l1_loss": "F.smooth_l1_loss(x, target, reduction=reduction, beta=beta)",
    "multi_margin_loss": "F.multi_margin_loss(x, target, p, weight=weight, reduction=reduction)",
    "multilabel_margin_loss": "F.multilabel_margin_loss(x, target, reduction=reduction)",
}
