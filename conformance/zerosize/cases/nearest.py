"""The call that differs least from a variant and has no zero length. If it fails too, the zero is not the cause."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure
from zerosize.cases.derived.starts import judged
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
        for leaf in self.leaves:
            before, drawn = self._original.arrays[leaf.name], arrays[leaf.name]
            if before.size and before.shape == drawn.shape:
                arrays[leaf.name] = before
            elif self._layout == "expanded":  # every element is the same one
                arrays[leaf.name] = np.full_like(drawn, drawn.flat[0])
        return arrays


class NeutralCall(NearestCall):
    """The elements that take the place of nothing are zeros."""

    def __init__(self, original: Outcome, args: Args, layout: str) -> None:
        super().__init__(original, args, layout)
        self.data_key = original.call.id, "neutral"

    def arrays(self, dtype: str) -> dict[str, Any]:
        before = self._original.arrays
        return {name: new if before[name].size else np.zeros_like(new) for name, new in super().arrays(dtype).items()}


def _with_ones(call: OpCall) -> Args:
    return map_lengths(call.op, call.args, lambda length: length or 1)


def _with_twos(call: OpCall) -> Args:
    return map_lengths(call.op, call.args, lambda length: length or 2)


def _with_ones_and_room(call: OpCall) -> Args | None:
    """For an op that says which other arguments must grow with its lengths."""
    ones = _with_ones(call)
    try:
        grown = {**ones, **call.op.near(call.args)} if call.op.near else ones
    except Unspecified:  # the call is too far from valid to say what would grow
        return None
    return None if grown == ones else grown


def nearest_calls(original: Outcome, layout: str) -> list[Outcome]:
    """Zeros become ones. With a layout they also become twos, as a length of 1 makes most views contiguous."""
    ways = (_with_ones, *[_with_twos] * bool(layout), _with_ones_and_room)
    layout = layout if layout == "expanded" else ""  # no other changes the values
    return [outcome for way in ways if (outcome := _nearest(original, way, layout))]


@lru_cache(maxsize=4096)
def _nearest(original: Outcome, way: Callable[[OpCall], Args | None], layout: str) -> Outcome | None:
    """Like the original, it serves every dtype of its class."""
    op, dtype = original.call.op, original.dtype
    if _with_ones(original.call) == original.call.args or (args := way(original.call)) is None:
        return None
    try:
        call = NearestCall(original, args, layout)
        outcome = call.outcome(dtype)
        if outcome and outcome.is_zero_size and (whole := with_whole_slices(op, args)) != args:
            call = NearestCall(original, whole, layout)
            outcome = call.outcome(dtype)
    except ReferenceFailure:
        return None
    if outcome and outcome.slow_gradients:
        return None
    return outcome or Outcome.unspecified(call, dtype, original.grad_outputs)


def neutral_call(original: Outcome, dtype: str, layout: str) -> Outcome | None:
    """The nearest call with zeros for its new elements. A sum over them is what a sum over nothing is."""
    if all(array.size for array in original.arrays.values()):
        return None
    return judged(NeutralCall(original, _with_ones(original.call), layout), dtype)
