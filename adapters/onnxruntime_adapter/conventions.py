"""Where ONNX Runtime departs from a rule on purpose. Each refusal is the message of a check that is written for it."""

from onnx_nodes.conventions import SPECIFIED
from zerosize.adapter import Convention, Follows, Refuses

# With fixed lengths, pooling is rewritten for blocks of channels, and the node that undoes those checks first.
_ONLY_THE_BATCH = r"Invalid input shape\. Only N can be zero|ReorderOutput.* invalid channel count"
_NO_EXTENT = "|".join(
    [
        _ONLY_THE_BATCH,
        r"Calculated output dimension is negative",
        r"Conv: Invalid input shape: \{",  # for an output length below 1
        r"Computed output dimension is <= 0",
        r"kernel_shape must only contain positive values",
        r"Input spatial dimensions must be non-empty for sampling",
        r"Input dim is zero but required output dim is non-zero",
        r"Scale value should be greater than 0",
    ]
)

CONVENTIONS: list[Convention] = [
    *SPECIFIED,
    Follows("one-hot-no-classes/raises", r"Depth is negative"),  # the check is for a depth of 0 too
    Follows("spatial-no-channels/refused", _ONLY_THE_BATCH),
    Follows("spatial-no-extent/refused", _NO_EXTENT),
    Refuses(
        ("fft.*",),
        r"DFT input signal dimension must be greater than zero",
        "DFT does not pad an empty signal",
        "its test DFT_EmptySignalWithExplicitLength",
    ),
    Refuses(
        ("fmod", "remainder"),
        r"Integer modulo by zero",
        "Mod refuses an integer divisor of 0, even with nothing to divide",
        "its check in element_wise_ops.cc",
    ),
    Refuses(
        ("layer_norm", "rms_norm"),
        r"Size of X\.shape\[axis:\] must be at least 1",
        "the normalised axes must hold at least one element",
        "its check kLayerNormInvalidSize",
    ),
    Refuses(
        ("scaled_dot_product_attention",),
        r"(?:[Bb]atch size|number of heads|sequence length|[Hh]ead size) must be greater than 0",
        "Attention takes no length of 0, not even an empty batch",
        "its checks in AttentionParameters::checkParameters and attention_helper.h",
    ),
    Follows("recurrent-no-steps/zero-state"),
    Follows("recurrent-no-units/refused", r'GetAttr\("hidden_size".* > 0 was false'),
    Follows("spatial-no-channels/refused", r"must be a positive multiple of prod\(block_shape\)", ("fold",)),
    Follows(
        "spatial-no-extent/refused",
        r"'image_shape' values must be positive|Padded image extent is smaller than the dilated kernel",
        ("fold",),
    ),
    Follows("no-frames/refused", r"Ensure that the dft size is smaller than the signal"),
    Follows("spatial-no-extent/refused", r"Computed output dimension is not positive", ("max_unpool?d",)),
    Follows("spatial-no-extent/refused", r"size\[\d\] \(\w=0\) must be positive", ("affine_grid",)),
    Follows("spatial-no-channels/refused", r"(In|Out)put channels .* must be positive", ("deform_conv2d",)),
    Follows(
        "spatial-no-extent/refused", r"Invalid deform conv dim|put channels .* must be positive", ("deform_conv2d",)
    ),
]
