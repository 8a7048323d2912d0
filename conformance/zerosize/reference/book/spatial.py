"""Rules for convolution, pooling and resampling."""

from zerosize.reference.rulebook import Rule

EMPTY_BATCH = Rule(
    "spatial-empty-batch",
    "agreement",
    "An op on a batch of images, such as convolution, pooling or resampling, takes an empty batch. The other lengths "
    "of the result are the usual ones.",
)
NO_CHANNELS = Rule(
    "spatial-no-channels",
    "contested",
    "With no input or output channels, the result has the usual shape. A convolution over no input channels is a "
    "sum of nothing, so it gives the bias, or zeros.",
    "JAX and MLX",
)
CHANNELS_REFUSED = NO_CHANNELS.alternative(
    "refused",
    "The call raises.",
    ("torch", "paddle", "tensorflow", "onnxruntime", "openvino"),
    'their checks, such as "optional 0 dim batch size" (torch) and "the size of filter at axis 0" (Paddle)',
)
NO_CHANNELS_OUT = NO_CHANNELS.alternative(
    "none-out",
    "A convolution over no input channels has no output channels.",
    ("torch", "paddle"),
    "pytorch/pytorch#120944 and PaddlePaddle/Paddle#73691, which each write this case out",
    must_be_declared=True,
)
NO_EXTENT = Rule(
    "spatial-no-extent",
    "contested",
    "A depth, height or width of 0, in the input, the filter or the result, follows the usual formula, and no "
    "length goes below 0. Zero padding still counts, and the average of no elements is NaN.",
    "JAX; Paddle and TensorFlow for pooling",
)
EXTENT_REFUSED = NO_EXTENT.alternative(
    "refused",
    "The call raises.",
    ("torch", "paddle", "jax", "tensorflow", "mlx", "onnxruntime", "openvino"),
    'their checks, such as "Only zero batch or zero channel inputs are supported" (torch)',
)
NAN_AVERAGE = NO_EXTENT.alternative(
    "nan-average",
    "The average of a window over an empty input is NaN, even where its padding counts.",
    ("paddle",),
    "PaddlePaddle/Paddle#72954, for one and two dimensions",
)
ZERO_AVERAGE = NO_EXTENT.alternative(
    "zero-average",
    "The average of a window over an empty input is 0, even where its padding does not count.",
    ("paddle",),
    "PaddlePaddle/Paddle#74333, for three dimensions",
)
EMPTY_WINDOW = Rule(
    "maximum-of-empty-window",
    "contested",
    "Max pooling must raise if the result has an element whose window holds no element of the input.",
    "torch",
)
EMPTY_WINDOW_IDENTITY = EMPTY_WINDOW.alternative(
    "identity",
    "Such an element is -inf.",
    ("jax", "mlx"),
    "jax.lax.reduce_window, which starts from the identity; mlx.nn.MaxPool2d, which pads with it",
)
EMPTY_WINDOW_ZERO = EMPTY_WINDOW.alternative("zero", "Such an element is 0.", ("paddle",), "PaddlePaddle/Paddle#73280")
NOTHING_TO_SAMPLE = Rule(
    "nothing-to-sample",
    "arithmetic",
    "Resampling that takes every value from the input must raise if the result has elements and the input has none.",
)
WINDOW_PARAMETERS = Rule(
    "window-parameters",
    "agreement",
    "A window, stride, hop, dilation, group count or shuffle factor below 1 must raise, even if the input is empty.",
)
CHANNELS_DIVIDE = Rule(
    "channels-divide",
    "agreement",
    "Channels that are split into groups or blocks must divide evenly, or the call raises, even if the input is empty.",
)
PIXEL_SHUFFLE = Rule(
    "pixel-shuffle",
    "arithmetic",
    "pixel_shuffle only moves elements: [..., C*r*r, H, W] gives [..., C, H*r, W*r], whichever lengths are 0. "
    "pixel_unshuffle does the reverse.",
)
