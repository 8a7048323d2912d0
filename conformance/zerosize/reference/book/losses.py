"""Rules for loss functions."""

from zerosize.reference.rulebook import Rule

REDUCED_LOSS = Rule(
    "reduced-loss",
    "agreement",
    "With no terms, a loss keeps their empty shape when unreduced, sums to 0, and has a mean of NaN. A sum or mean "
    "is 0-D.",
)
BATCH_MEAN = Rule(
    "batch-mean",
    "arithmetic",
    "A batch mean divides the sum by the length of axis 0: NaN for no samples, and 0 for samples with no terms.",
)
WEIGHTED_MEAN = Rule(
    "weighted-mean-of-nothing",
    "contested",
    "A mean loss divides by the summed weights of its terms, or by their number, so with no terms it is NaN.",
    "torch.nn.functional.nll_loss, as it runs",
)
UNDIVIDED = WEIGHTED_MEAN.alternative(
    "zero",
    "The sum is not divided when the weights add up to 0, as when every target is ignored, so the mean is 0.",
    ("paddle", "tensorflow"),
    "the guard in Paddle's nll_loss_kernel.cc, for that op alone; _safe_mean in tf.compat.v1.losses",
)
NO_CLASSES = Rule(
    "loss-without-classes",
    "contested",
    "A classification loss takes scores with no classes as long as no target names one. Each sample's loss is 0.",
    "torch.nn.functional.nll_loss and cross_entropy, as they run",
)
NEEDS_A_CLASS = NO_CLASSES.alternative(
    "raises",
    "Scores with no classes are refused, even for an empty batch.",
    ("paddle", "tensorflow"),
    "the checks in paddle.nn.functional.nll_loss and tf.nn.sparse_softmax_cross_entropy_with_logits",
)
