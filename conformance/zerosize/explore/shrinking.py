"""Shrinks a fault to its plainest call.

Hypothesis would shrink the route to the call, and stay stuck on the line that it started from. This edits the call.
"""

import itertools
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from zerosize.cases import lengths as edits
from zerosize.cases.calls import OpCall, ReferenceFailure
from zerosize.cases.model import Args
from zerosize.cases.variants import Variant
from zerosize.catalogue import REQUIRED, Axis, Key, Op, Shape, Size, Tensor, Tensors, TensorSpec
from zerosize.catalogue.kinds import Sampled
from zerosize.explore.faults import Bench, Trial

_MOST_TIED = 4  # lengths that must change together, short of all the equal ones


def shrink(bench: Bench, fault: Trial, deadline: float) -> tuple[Trial, bool]:
    """The plainest variant found with the same cause, and whether the search came to its end in time."""
    tried = {fault.variant.id}
    while True:
        for variant in _plainer(fault.variant, tried):
            if time.monotonic() > deadline:
                return fault, False
            with suppress(ReferenceFailure):
                trial = bench.run(variant)
                if trial.cause == fault.cause and not trial.ran_before:
                    fault = trial
                    break
        else:
            return fault, True


def _plainer(variant: Variant, tried: set[str]) -> Iterator[Variant]:
    """A valid call stays valid. An invalid one may become valid, which makes the stronger finding."""
    op, args, dtype, wrt = variant.call.op, variant.call.args, variant.dtype, variant.wrt
    weight = _weight(op, args)
    steps = itertools.chain(
        [(args, op.dtypes[0], wrt), (args, dtype, ())],
        ((other, dtype, wrt) for other in _edited(op, args) if _weight(op, other) < weight),
        ((args, dtype, tuple(name for name in wrt if name != left)) for left in wrt),
    )
    for new_args, new_dtype, wanted in steps:
        try:
            outcome = OpCall(op, new_args).outcome(new_dtype)
        except ReferenceFailure:
            continue
        if not outcome or not outcome.is_zero_size or (outcome.outputs is None and variant.outcome.outputs is not None):
            continue
        plainer = Variant(variant.case_id, outcome, new_dtype, tuple(n for n in outcome.differentiable if n in wanted))
        if plainer.id not in tried:
            tried.add(plainer.id)
            yield plainer


def _weight(op: Op, args: Args) -> tuple[int, ...]:
    """A zero weighs more than a 1, so that only the zeros that matter stay."""
    shapes = edits.shapes(op, args)
    given = {name: value for name, value in args.items() if value != op.args[name].default}
    return (
        len(shapes),
        sum(map(len, shapes)),
        len(given),
        sum(2 * abs(length) or 3 for shape in shapes for length in shape),
        sum(_bulk(value) for name, value in given.items() if not isinstance(op.args[name], Tensor | Shape | Size)),
    )


def _bulk(value: Any) -> int:
    if isinstance(value, tuple):
        return 1 + sum(map(_bulk, value))
    if isinstance(value, slice):
        return 1 + sum(_bulk(bound) for bound in (value.start, value.stop, value.step) if bound is not None)
    if isinstance(value, int):
        return 1 + 2 * abs(value) + (value < 0)
    return 3 if isinstance(value, TensorSpec | float) else 1


def _edited(op: Op, args: Args) -> Iterator[Args]:
    for name, kind in op.args.items():
        value = args[name]
        if kind.default is not REQUIRED:
            yield {**args, name: kind.default}
        if isinstance(kind, Tensors | Key | Axis) and isinstance(value, tuple):
            yield from ({**args, name: value[:n] + value[n + 1 :]} for n in range(len(value)))
    groups = list(_tied(edits.places(op, args)))
    for _, chosen in groups:
        if len({shape for shape, _ in chosen}) == len(chosen) or len(chosen) == 2:
            fewer = edits.without_axes(op, args, chosen)
            yield fewer
            yield from _with_axes_moved(op, fewer)
    for length, chosen in groups:
        yield from (edits.with_length(op, args, chosen, new) for new in (1, 2, length - 1) if new > 0)
    for name, kind in op.args.items():
        if isinstance(kind, Sampled):
            yield from ({**args, name: sample} for sample in kind.samples)
        elif isinstance(kind, Axis):
            yield from ({**args, name: axis} for axis in (0, 1, -1, 2))


def _tied(lengths: dict[edits.Place, int]) -> Iterator[tuple[int, tuple[edits.Place, ...]]]:
    """Sets of equal lengths, any of which may be one dimension of the call."""
    for length in sorted(set(lengths.values()), reverse=True):
        equal = tuple(place for place in lengths if lengths[place] == length)
        yield length, equal
        for count in range(1, min(len(equal), _MOST_TIED + 1 if len(equal) <= 8 else 3)):
            yield from ((length, chosen) for chosen in itertools.combinations(equal, count))


def _with_axes_moved(op: Op, args: Args) -> Iterator[Args]:
    """An axis has been dropped, so those beyond it have new numbers."""

    def moved(axis: Any) -> Any:
        if isinstance(axis, tuple):
            return tuple(map(moved, axis))
        return axis if axis in (None, 0, -1) else axis - 1 if axis > 0 else axis + 1

    changed = {name: moved(args[name]) for name, kind in op.args.items() if isinstance(kind, Axis)}
    if any(args[name] != axis for name, axis in changed.items()):
        yield {**args, **changed}
