"""What the step of a check may use. The host sends the step's source, and the worker calls it with these."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from zerosize.adapter import Call
from zerosize.protocol.messages import Exported, Input


class ForwardPass(NamedTuple):
    """One that has just been made."""

    call: Call
    tensors: list[Any]
    wrt: list[int]
    outputs: list[Any]
    # Weights with the shape and dtype of the input, or output, at a position. None if it is not floating or complex.
    input_weights: Callable[[int], Any]
    output_weights: Callable[[int], Any]
    inputs: list[Input]
    arrays: list[Any]  # what the tensors were made from
    exported: Sequence[Exported]  # the outputs, as they were reported
    to_tensor: Callable[[Any, str], Any]
    # The call with a further keyword, whose value comes before the tensors. It may raise Unsupported.
    call_with: Callable[[str], Call]


# (the adapter's hook, the forward pass, the check's own argument) -> tensors, or None for one that is absent
StepFunction = Callable[[Callable[..., Any], ForwardPass, Any], Sequence[Any]]
