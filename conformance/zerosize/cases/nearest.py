"""The call that differs least from a variant and has no zero length. If it fails too, the zero is not the cause."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure
from zerosize.cases.lengths import map_lengths, with_whole_slices
from zerosize.cases.model import Args
from zerosize.reference.rulebook import Unspecified


class NearestCall(OpCall):
    """Tensors that were not empty keep their values. Those that were keep their layout."""

    def __init__(self, original: Outcome, args: Args, layout: str) -> None:
        super().__init__(original.call.op, args)
        self._original, self._layout = original, layout
        self.viewed = original.call.viewed
        self.data_key = original.call.id

    def arrays(self, dtype: str) -> dict[str, Any]:
        arrays = super().arrays(dtype)
        for name, before in self._original.arrays.items():
            if before.size and before.shape == arrays[name].shape:
                arrays[name] = before
            elif self._layout == "expanded":  # every element is the same one
                arrays[name] = np.full_like(arrays[name], arrays[name].flat[0])
        return arrays


def _nearest_args(call: OpCall, layout: str) -> Iterator[Args]:
    """Zeros become ones. With a layout they also become twos, as a length of 1 makes most views contiguous."""
    ones = map_lengths(call.op, call.args, lambda length: length or 1)
    if ones == call.args:
        return
    yield ones
    if layout:
        yield map_lengths(call.op, call.args, lambda length: length or 2)
    with suppress(Unspecified):  # the call is too far from valid to say what would grow
        if call.op.near and (grown := {**ones, **call.op.near(call.args)}) != ones:
            yield grown


def nearest_calls(original: Outcome, dtype: str, layout: str) -> Iterator[Outcome]:
    op = original.call.op
    for args in _nearest_args(original.call, layout):
        with suppress(ReferenceFailure):
            call = NearestCall(original, args, layout)
            outcome = call.outcome(dtype)
            if outcome and outcome.is_zero_size and (whole := with_whole_slices(op, args)) != args:
                call = NearestCall(original, whole, layout)
                outcome = call.outcome(dtype)
            if not (outcome and outcome.slow_gradients):
                yield outcome or Outcome.unspecified(call, dtype, original.grad_outputs)
