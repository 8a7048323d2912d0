"""Rules for normalisation layers."""

from zerosize.reference.rulebook import Rule

SAME_SHAPE = Rule(
    "normalised-shape",
    "agreement",
    "A normalisation keeps the shape of its input. Statistics of nothing reach no element, so the gradients of "
    "weight and bias are zeros and not NaN.",
)
EMPTY_STATISTICS = Rule(
    "running-statistics-of-nothing",
    "contested",
    "A training batch with no values for a channel leaves the running mean and variance as they were.",
    "torch",
)
NAN_STATISTICS = EMPTY_STATISTICS.alternative(
    "nan", "Both become NaN.", ("tensorflow",), "its FusedBatchNorm kernel, which sets them so for an empty input"
)
RUNNING_VARIANCE = Rule(
    "running-variance", "contested", "The running variance moves towards the batch's unbiased variance.", "torch"
)
BIASED_VARIANCE = RUNNING_VARIANCE.alternative(
    "biased",
    "It moves towards the biased variance.",
    ("paddle", "onnxruntime", "openvino"),
    "paddle.nn.BatchNorm2D; ONNX: BatchNormalization",
)
GROUP_COUNT = Rule(
    "group-count",
    "agreement",
    "The number of groups must be at least 1 and divide the channels, or the call raises, even if the input is empty.",
)
GROUPS_OF_NOTHING = Rule(
    "groups-of-no-channels", "contested", "No channels divide into any number of groups, each of them empty.", "torch"
)
MORE_GROUPS_THAN_CHANNELS = GROUPS_OF_NOTHING.alternative(
    "refused",
    "The call raises, since there are more groups than channels.",
    ("paddle", "mlx"),
    'Paddle: groups "must be less than or equal to the number of channels"; the check in mlx.nn.GroupNorm',
)
EMPTY_GROUPS_GRADIENT = Rule(
    "empty-groups-gradient",
    "contested",
    "Groups with no elements add nothing to the gradient of the weight, which is 0.",
    "arithmetic: the result is empty, so nothing depends on the weight",
)
NAN_WEIGHT_GRADIENT = EMPTY_GROUPS_GRADIENT.alternative(
    "nan",
    "Unless the batch is empty, the gradient of the weight is NaN.",
    ("paddle",),
    "PaddlePaddle/Paddle#73152, whose kernel writes NaN and whose tests expect it",
    must_be_declared=True,
)
