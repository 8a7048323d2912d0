"""Where ONNX's operator specification gives another result than a rule, or none. Both runtimes inherit these."""

from zerosize.adapter import Convention, Follows, Undefined

SPECIFIED: list[Convention] = [
    Follows("index-out-of-bounds/dropped", ops=("one_hot",)),  # OneHot: such an index gives a row of off_value
    Follows("integer-mean/truncated"),  # ReduceMean: the result has the input's type
    Follows("no-identity/identity"),  # ReduceMax, ReduceMin: an infinity, or else the end of the type's range
    Follows("no-points/empty"),  # DFT: the axis gets dft_length terms
    Follows("no-points/one-term"),  # DFT: a one-sided result gets floor(dft_length / 2) + 1
    Follows("running-variance/biased"),  # BatchNormalization: the population variance
    Undefined("mean-of-nothing", "ONNX leaves the mean of an empty set undefined", "ONNX: ReduceMean"),
    Undefined(
        "spatial-no-extent",
        "a global average is a mean, and ONNX defines none for an empty set",
        "ONNX: GlobalAveragePool, ReduceMean",
        ("adaptive_avg_pool*",),
    ),
    Undefined(
        "running-statistics-of-nothing",
        "ONNX takes a batch's statistics with ReduceMean, which is undefined for an empty set",
        "ONNX: BatchNormalization, ReduceMean",
    ),
    Undefined(
        "key-fits",
        "a mask reaches GatherND as a list of positions, so no node sees whether its shape fits",
        "ONNX: NonZero, GatherND",
    ),
    Undefined("shapes-match", "MatMul broadcasts the batch, which bmm must not", "ONNX: MatMul", ("bmm",)),
]
