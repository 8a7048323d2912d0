"""Where OpenVINO departs from a rule on purpose. Each refusal is the message of a check that is written for it."""

from onnx_nodes.conventions import SPECIFIED
from zerosize.adapter import Convention, Follows, Refuses, Undefined

_NO_BATCH = r"Batch size is zero"
_NO_CHANNELS = r"Channel count is zero"
_NO_WINDOW = r"Kernel after dilation has size .* larger than the data shape after padding"
_NO_EXTREME = (
    "OpenVINO promises no maximum or minimum of nothing, and gives the last finite float for ONNX's infinity",
    "OpenVINO: ReduceMax-1, ReduceMin-1",
)

CONVENTIONS: list[Convention] = [
    *SPECIFIED,
    Follows("index-out-of-bounds/zeros", ops=("embedding", "getitem", "index_select")),  # Gather-8 says so
    Follows("no-frames/refused", r"Provided frame size is \d+ but must be in range"),
    Follows("spatial-no-channels/refused", _NO_CHANNELS, ("*_pool?d",)),
    Follows("spatial-no-extent/refused", f"{_NO_CHANNELS}|{_NO_WINDOW}"),
    Follows("spatial-no-extent/refused", "inferred output dimension must be positive", ("max_unpool?d",)),
    Follows("top-none/raises", r"K \(0\) must be greater or equal to 1"),  # as in ONNX, whose K is positive
    Refuses(("*_pool?d",), _NO_BATCH, "pooling takes no empty batch", "its check in pooling_shape_inference_util.hpp"),
    Undefined("no-identity", *_NO_EXTREME),
    Undefined("maximum-of-empty-window", *_NO_EXTREME, ("adaptive_max_pool2d",)),
]
