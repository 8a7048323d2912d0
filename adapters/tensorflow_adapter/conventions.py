"""Where TensorFlow departs from a rule on purpose. Each refusal is the message of a check written for that call."""

from zerosize.adapter import Convention, Follows, Refuses

_EMPTY_FILTER = "|".join(
    [
        r"filter must not have zero elements",
        r"filter depth must be strictly great",
        r"Depth of filter must not be 0",  # in a graph's shape inference
        r"has a non-positive dimension",  # in XLA's, of the window
    ]
)
_NO_CHANNELS = f"{_EMPTY_FILTER}|image must have at least one channel"
NO_EXTENT = "|".join(
    [
        _NO_CHANNELS,
        r"ksize dimension \d+ \(value \d+\) is larger than the input tensor dimension",
        r"Computed output size would be negative",
        r"Negative dimension size caused by subtracting",  # the same check, in a graph's shape inference
        r"input image must be of non-zero size",
        r"output dimensions must be positive",
        r"(in|out)put size must be positive",  # the same two, in XLA
    ]
)

CONVENTIONS: list[Convention] = [
    Follows("ambiguous-length/zeros-cancel"),
    Follows("backward-range/refused", r"Requires start [<>]= limit when delta"),
    Follows("bincount-no-weights/ones"),
    Follows("diagonal-outside/raises", r"(lower|upper)_diag_index is out of bound"),
    Follows("empty-slices-written/raises", r"Indices and updates specified for empty (output|input)"),
    Follows("index-out-of-bounds/dropped"),
    Follows("index-out-of-bounds/zeros"),
    Follows("integer-mean/truncated"),
    Follows("largest-magnitude-of-nothing/identity"),
    Follows("loss-without-classes/raises", r"Must have at least one class"),
    Follows("negative-padding/refused", r"Paddings must be non-negative"),
    Follows("no-coordinates/raises", r"Unhandled input dimensions: 0"),
    Follows("no-identity/identity"),
    Follows("no-points/empty"),
    Follows("running-statistics-of-nothing/nan"),
    Follows("spatial-no-channels/refused", _NO_CHANNELS),
    Follows("spatial-no-extent/refused", NO_EXTENT),
    Follows("squeezed-twice/once"),
    Follows("uneven-chunks/even-only", r"should evenly divide the split dimension|must be evenly divisible"),
    Follows("weighted-mean-of-nothing/zero"),
    Refuses(
        ("conv_transpose?d",),
        _EMPTY_FILTER,
        "the convolution that gives the gradient takes no empty filter",
        "the check in the Conv2D and Conv3D kernels",
    ),
    Refuses(
        ("pad",),
        r"paddings must be less than the dimension size: 0, 0 not less than 0|lhs_padding <= dim_size - excluded_edges",
        "each width of a reflection must be below its axis's length, which a width of 0 on an empty axis is not",
        "the documentation of tf.pad",
    ),
    Follows("extreme-of-empty-segment/finite"),
    Refuses(
        ("lstm", "lstm_cell"),
        r"\w+_tensor is empty|w matrix columns must be a positive multiple of 4",
        "the fused LSTM cell takes no empty operand, and the fused layer has no backward pass with no units",
        "the checks in the LSTMBlockCell and BlockLSTMGrad kernels",
    ),
    Refuses(
        ("scatter_nd",),
        r"Indices and updates specified for empty (output shape|input)",
        "an empty result takes no indices",
        "the check in the ScatterNd kernel",
    ),
    Refuses(
        ("unravel_index",),
        r"received empty tensor indices",
        "unravel_index needs at least one index",
        "the check in the UnravelIndex kernel",
    ),
    Refuses(
        ("unravel_index",),
        r"Input dims cannot be zero or negative",
        "unravel_index takes no shape with a length of 0",
        "the check in XLA's UnravelIndex kernel",
    ),
    Refuses(
        ("gather_nd",),
        r"Requested more than 0 entries, but params is empty",
        "an empty tensor takes no indices",
        "the check in the GatherNd kernel",
    ),
]
