"""The calls that derived cases start from: those of the written cases, and those of the op's signature."""

import math
from collections.abc import Iterator

from zerosize.cases import lengths
from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure
from zerosize.cases.controls import example
from zerosize.cases.model import Args, at_sizes, usual_sizes
from zerosize.catalogue import Op

_BATCHES = (("B1", "B2"), ("B1",), ("B1", "B2", "B3"), ())  # what "..." stands for
_MOST_ELEMENTS = 2_000  # in a tensor, counting a zero length as 1, so that its control is small too


def judged(call: OpCall, dtype: str) -> Outcome | None:
    """Nobody wrote the call, so it is dropped if it is too large or the reference has no answer."""
    if call.may_be_huge:
        return None
    try:
        outcome = call.outcome(dtype)
    except ReferenceFailure:
        return None
    return outcome if outcome and not outcome.slow_gradients else None


def _is_small(op: Op, args: Args) -> bool:
    sizes = (math.prod(length or 1 for length in shape) for shape in lengths.shapes(op, args))
    return max(sizes, default=0) <= _MOST_ELEMENTS


def has_drawn_data(call: OpCall) -> bool:
    """Written numbers and dtypes suit their own call only. Indices and masks may be written."""
    return all(leaf.kind.dtype or (leaf.value.values is None and not leaf.value.dtype) for leaf in call.leaves)


def declared_calls(op: Op) -> Iterator[OpCall]:
    """The declared dimensions at several ranks, with each in turn zero, and with none."""
    for line in declared_lines(op):
        usual = usual_sizes(line)
        without_zeros = at_sizes(line, usual)
        for sizes in (*(usual | {name: 0} for name in usual), usual):
            yield OpCall(op, at_sizes(line, sizes), without_zeros, sizes, line=line)


def declared_lines(op: Op) -> list[Args]:
    """Those that are distinct and small."""
    lines = {repr(line): line for line in _declared_lines(op)}.values()
    return [line for line in lines if _is_small(op, at_sizes(line, usual_sizes(line)))]


def _declared_lines(op: Op) -> Iterator[Args]:
    """With no optional tensor or size, each alone, and all."""
    sized = [name for name, kind in op.args.items() if kind.holds_lengths]
    optional = [name for name in sized if op.args[name].is_optional]
    for batch in _BATCHES:
        whole = {**example(op).args, **{name: op.args[name].usual(name, batch) for name in sized}}
        for given in ([], *([name] for name in optional), optional):
            yield whole | {name: op.args[name].default for name in optional if name not in given}
