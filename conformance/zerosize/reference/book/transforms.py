"""Rules for a call that works, once it is transformed or handed its arguments in another way."""

from zerosize.reference.rulebook import Rule

MAPPED = Rule(
    "mapped",
    "arithmetic",
    "Mapping a call over a batch stacks its outputs. They gain a first axis of the batch's length, which may be 0.",
)
TANGENT = Rule(
    "tangent",
    "arithmetic",
    "In forward mode each output has a tangent of its own shape and dtype. If every input that varies is empty, a "
    "finite output is constant, and its tangent is zero.",
)
SECOND_ORDER = Rule(
    "second-order",
    "arithmetic",
    "A backward pass has gradients of its own, with the shapes of the inputs and the cotangents. Those of the inputs "
    "are zero if the outputs are empty, and those of the cotangents if the inputs are.",
)
OUT_BUFFER = Rule(
    "out-buffer",
    "agreement",
    "After a call with `out=`, the buffer holds what the call returns without it, whatever it held before. A "
    "framework that resizes buffers also resizes one for a call with a zero length.",
)
NUMBER_OPERAND = Rule(
    "number-operand",
    "agreement",
    "Where a Python number may stand for a tensor with no axes, it gives the same result beside an empty tensor.",
)
