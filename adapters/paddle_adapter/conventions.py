"""What Paddle does differently on purpose."""

from zerosize.adapter import Convention, Follows, Refuses

_MAXIMUM_OF_NOTHING = r"Cannot perform reduction along an axis \(\d+\) that has a size of 0"
NO_FILTERS = "the size of filter at axis 0 should be greater than 0"
NO_ROOM = "|".join(
    [
        "the output size must be greater than or equal to 0",
        "The meta data must be valid",  # the window overhangs, so that the result would have a negative length
    ]
)
NO_PIXELS = "|".join(
    [
        "Each dimension size given in out_shape must be greater than 0",
        r"The shape of input\(x\) should be larger than 0",
        r"in Attr\(out_shape\) of Op\(interpolate\) should be greater than 0",
        r"Attr\(scale\) should be greater than zero",
    ]
)

CONVENTIONS: list[Convention] = [
    Follows("ambiguous-length/zeros-cancel"),
    Follows("contracted-one/broadcast"),
    Follows("empty-groups-gradient/nan"),
    Follows("groups-of-no-channels/refused", "must be less than or equal to the number of channels"),
    Follows("integer-mean/cast"),
    Follows("inverse-shape/flat"),
    Follows("largest-magnitude-of-nothing/raises", _MAXIMUM_OF_NOTHING),
    Follows("loss-without-classes/raises", "Expected 1 or more classes"),
    Follows("maximum-of-empty-window/zero"),
    Follows("negative-padding/refused", "The element of 'paddings' should >= 0"),
    Follows("no-axes/all-axes", _MAXIMUM_OF_NOTHING),
    Follows("no-coordinates/raises", "should have number of dimension at least 1"),
    Follows("no-edge/zeros"),
    Follows("no-frequencies/raises", "d or n should not be 0"),
    Follows("no-points/empty"),
    Follows("no-points/one-term"),
    Follows("no-quantile-levels/refused", "q should not be empty"),
    Follows("one-empty-piece/no-pieces"),
    Follows("one-empty-piece/positive-only", "split_size_or_sections must be greater than 0"),
    Follows("reshape-count/zero-copies"),
    Follows("running-variance/biased"),
    Follows("spatial-no-channels/none-out", ops=("conv?d",)),
    Follows("spatial-no-channels/refused", NO_FILTERS),
    Follows("spatial-no-extent/nan-average", ops=("avg_pool1d", "avg_pool2d")),
    Follows("spatial-no-extent/refused", NO_FILTERS),
    Follows("spatial-no-extent/refused", NO_PIXELS, ("interpolate",)),
    Follows("spatial-no-extent/refused", NO_ROOM, ("conv*", "*_pool?d")),
    Follows("spatial-no-extent/zero-average", ops=("avg_pool3d",)),
    Follows("squeeze-length/axis-stays"),
    Follows("top-none/raises", "the attribute of k in the topk must >= 1"),
    Follows("uneven-chunks/even-only", "must be evenly divisible|The value of 'chunks' must be greater than 0"),
    Follows("weighted-mean-of-nothing/zero", ops=("nll_loss",)),
    Follows("zero-repeats/positive-only", "repeats should be larger than zero"),
    Refuses(
        ("isin",),
        "of kernel `(argsort|searchsorted)` is not registered",
        "isin sorts unless the set is small beside its other operand, and cannot sort this dtype at any size",
        "the source of paddle.isin",
    ),
    Refuses(
        ("linalg.cond",),
        "only support x is nonempty tensor in static graph mode",
        "in a static graph, cond takes no empty tensor",
        "the check in paddle.linalg.cond",
    ),
    Refuses(
        ("repeat",),
        r"The length of Input\(RepeatsTensor\) can't be 0",
        "a tensor of counts must have an entry",
        "the check in repeat_interleave's shape inference",
    ),
    Refuses(
        ("tensor_split",),
        r"len\(num_or_sections\) must not be more than input.shape",
        "in a static graph, an axis cannot be split into more pieces than it has elements",
        "the check in paddle.split",
    ),
    Follows("ctc-no-scores/refused", "The input size can not be zero"),
    Follows("recurrent-no-units/refused", r"hidden_size of \w+ must be greater than 0"),
    Follows(
        "spatial-no-extent/refused",
        r"`output_(height|width)` should be greater than zero|which should be a positive integer",
        ("fold", "unfold_image"),
    ),
    Follows("spatial-no-extent/refused", r"The (height|width) must be greater than 0", ("roi_align",)),
    Follows("no-frames/refused", r"n_fft should be in \(0, seq_length|\(frame_length\) of FrameOp should be less"),
    Follows("spatial-no-channels/refused", "Expected every dim's size to be larger", ("local_response_norm",)),
    Follows("spatial-no-extent/refused", "Expected every dim's size to be larger", ("local_response_norm",)),
    Follows("no-segments/ignored"),
    Refuses(
        ("beta_entropy",),
        "`concentration` parameter must be at least one dimensional",
        "a Dirichlet distribution, on which Beta rests, takes no empty tensor",
        "the check in paddle.distribution.Dirichlet, whose comment calls a 0-sized tensor invalid",
    ),
    Refuses(
        ("sparse.reshape",),
        "Invalid DDim index to be accessed",
        "a 0 in the new shape copies a length of the input, so it cannot stand beyond the input's axes",
        "the documentation of paddle.sparse.reshape",
    ),
    Refuses(("istft",), "x should not be an empty tensor", "istft takes no empty tensor", "the check in paddle.signal"),
    Follows("spatial-no-extent/refused", "The output's size is expected to be greater than 0", ("deform_conv2d",)),
]
