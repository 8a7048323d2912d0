"""Where in OpenVINO's CPU plugin one fault shows in many ops."""

from zerosize.adapter import CommonCode

COMMON_CODE = [
    CommonCode("Node::isExecutable, which skips a node that has an empty input", "uninitialised"),
    CommonCode("the broadcasting of Einsum's decomposition", "unexpected-error", ("einsum",), "reshape|Matmul input"),
    CommonCode("the set-up of a recurrent node", "unexpected-error", error=r"descriptor for the .*(GRU|LSTM|RNN)"),
]

# The native stacks of these crashes end in the same two functions.
_GATHERING = ("take", "index_select", "getitem", "embedding", "masked_select", "nms", "cross_entropy", "nll_loss")
WITH_FIXED_LENGTHS = [
    CommonCode("the Gather node", "crash", _GATHERING),
    CommonCode("the Broadcast node", "crash", ("broadcast_to", "broadcast_arrays", "meshgrid", "index_put")),
    CommonCode("Expand, which turns a length of 0 into 1", "unexpected-error", ("broadcast_arrays", "index_put")),
]
