"""Where torch departs from a rule on purpose. A refusal is the message of a check, or of a documented limit."""

from zerosize.adapter import Convention, Follows, Refuses

# Convolution, pooling and resampling take an empty batch, and check that the rest is not empty.
_ONLY_THE_BATCH = "|".join(
    [
        r"Expected input to have non-zero\s+size for non-batch dimensions",
        r"Expected input's non-batch dimensions to have positive length",
        r"\(batch mode\) tensor with optional 0 dim batch size",
        r"[Nn]on-empty \dD.* tensor expected",
        r"expected weight to be at least \d+ at dimension 0",
    ]
)
NO_EXTENT = "|".join(
    [
        _ONLY_THE_BATCH,
        r"Only zero batch or zero channel inputs are supported",
        r"Kernel size can't be greater than actual input size",
        r"kernel size should be greater than zero",
        r"smaller than kernel size",
        r"Output size is too small",
        r"Invalid computed output size",
        r"expected input to have non-empty spatial dimensions",
        r"Input and output sizes should be greater than 0",
    ]
)
_NO_IDENTITY = r"does not have an identity|reduction operation without identity"
_EMPTY_REDUCTION = r"Expected reduction dim (-?\d+ to have non-zero size|to be specified for input\.numel\(\) == 0)"

CONVENTIONS: list[Convention] = [
    Follows("backward-range/refused", r"upper bound and lower bound inconsistent with step sign"),
    Follows("contracted-one/broadcast"),
    Follows("empty-slices-equal/raises", r"so unique cannot be applied"),
    Follows("even-median/lower"),
    Follows("extreme-distance-of-nothing/raises", _NO_IDENTITY),
    Follows("index-fits/unchecked"),
    Follows("joined-ranks/empty-vector-skipped"),
    Follows("largest-magnitude-of-nothing/raises", _NO_IDENTITY),
    Follows("negative-order-of-nothing/raises", _NO_IDENTITY),
    Follows("no-axes/all-axes", f"{_EMPTY_REDUCTION}|{_NO_IDENTITY}"),
    Follows("one-hot-no-classes/raises", r"Can not infer total number of classes from empty tensor"),
    Follows("padded-beside-empty/empty-batch-only", r"with possibly 0 batch size and other non-zero dimensions"),
    Follows("padding-row/stored-row"),
    Follows("quantile-of-nothing/raises", _EMPTY_REDUCTION, ("median", "nanmedian")),
    Follows("spatial-no-channels/none-out"),
    Follows("spatial-no-channels/refused", _ONLY_THE_BATCH),
    Follows("spatial-no-extent/refused", NO_EXTENT),
    Follows("squeeze-length/axis-stays"),
    Refuses(
        ("quantile", "nanquantile"),
        r"input tensor must be non-empty",
        "quantile takes no empty tensor, whichever axis is empty",
        "test_quantile_error in torch's tests",
    ),
    Refuses(
        ("adaptive_*", "interpolate"),  # mode "area" is adaptive pooling
        r"Expected grad_output to have non-zero\s+size for non-batch dimensions",
        "adaptive pooling has no backward pass if any length but the batch's is 0",
        "test_adaptive_pooling_empty_output_size in torch's test/nn/test_pooling.py",
    ),
    Refuses(
        ("interpolate",),  # on meta tensors, only the backward pass gets to this check
        r"Input and output sizes should be greater than 0",
        "interpolation takes and gives no depth, height or width of 0",
        "upsample_common_check in torch/_meta_registrations.py",
    ),
    Refuses(
        ("scatter", "scatter_add", "scatter_reduce"),
        r"Scatter\w*Backward0 returned an invalid gradient|size of tensor a \(\d+\) must match the size of tensor b",
        "scatter has a backward pass only if the source has the index's shape",
        "the documentation of torch.Tensor.scatter_, scatter_add_ and scatter_reduce_",
    ),
    Follows("ctc-no-scores/refused", r"log_probs tensor must not be empty"),
    Follows("recurrent-no-steps/refused", r"Expected sequence length to be larger than 0"),
    Follows("recurrent-no-units/refused", r"(hidden|input)_size must be greater than zero"),
    Follows("spatial-no-channels/refused", r"with possibl[ey] 0 batch size", ("fold", "unfold_image")),
    Follows(
        "spatial-no-extent/refused",
        r"with possibl[ey] 0 batch size|output spatial size to be positive|its components must be at least one"
        r"|output_size should be greater than zero",
        ("fold", "unfold_image"),
    ),
    Follows("no-frames/refused", r"expected 0 < n_fft <"),
    Refuses(
        ("multi_margin_loss", "multilabel_margin_loss"),
        r"Expected non-empty vector or matrix with optional 0-dim batch size",
        "a margin loss needs a class, even for an empty batch",
        "its check, which names the batch as the one length that may be 0",
    ),
    Refuses(
        ("affine_grid",),
        r"Expected non-zero, positive output size",
        "affine_grid takes no size of 0, not even for the batch",
        "the check in torch.nn.functional.affine_grid",
    ),
    Refuses(
        ("grid_sample", "conv_transpose?d"),  # compiled, only the backward pass gets to these checks
        r"expected input to have non-empty spatial dimensions|Output size is too small",
        "sampling and convolution take and give no depth, height or width of 0",
        "the checks in their kernels",
    ),
    Refuses(("istft",), r"input tensor cannot be empty", "istft takes no empty tensor", "the check in its kernel"),
]
