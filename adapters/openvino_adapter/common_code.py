"""Where in OpenVINO's CPU plugin one fault shows in many calls."""

from zerosize.adapter import CommonCode

COMMON_CODE = [
    CommonCode("Node::isExecutable, which skips a node that has an empty input", "uninitialised"),
    CommonCode("the broadcasting of Einsum's decomposition", "unexpected-error", ("einsum",)),
]
