"""Shrinks a fault to its plainest call.

It edits the call itself. Hypothesis would edit the choices that led to the call, which ends at larger ones; see
benchmarks/shrinking.py.
"""

import itertools
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from zerosize.cases import lengths
from zerosize.cases.calls import OpCall, ReferenceFailure
from zerosize.cases.model import Args
from zerosize.cases.variants import Variant
from zerosize.catalogue import REQUIRED, Op, TensorSpec
from zerosize.explore.faults import Bench, DrawnTrial

_MOST_TIED = 4  # lengths that must change together, short of all the equal ones


def shrink(bench: Bench, fault: DrawnTrial, deadline: float) -> tuple[DrawnTrial, bool]:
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
    heaviest = _weight(op, args)
    steps = itertools.chain(
        [(args, op.dtypes[0], wrt), (args, dtype, ())],
        ((other, dtype, wrt) for other in _edited(op, args) if _weight(op, other) < heaviest),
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
    shapes = lengths.shapes(op, args)
    given = {name: value for name, value in args.items() if value != op.args[name].default}
    return (
        len(shapes),
        sum(map(len, shapes)),
        len(given),
        sum(2 * abs(length) or 3 for shape in shapes for length in shape),
        sum(_bulk(value) for name, value in given.items() if not op.args[name].holds_lengths),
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
        yield from ({**args, name: shorter} for shorter in kind.shortened(value))
    groups = list(_tied(lengths.places(op, args)))
    for _, chosen in groups:
        if len({shape for shape, _ in chosen}) == len(chosen) or len(chosen) == 2:
            fewer = lengths.without_axes(op, args, chosen)
            yield fewer
            yield from _with_axes_moved(op, fewer)
    for length, chosen in groups:
        yield from (lengths.with_length(op, args, chosen, new) for new in (1, 2, length - 1) if new > 0)
    yield from ({**args, name: plain} for name, kind in op.args.items() for plain in kind.plain_values())


def _tied(places: dict[lengths.Place, int]) -> Iterator[tuple[int, tuple[lengths.Place, ...]]]:
    """Sets of equal lengths, any of which may be one dimension of the call."""
    for length in sorted(set(places.values()), reverse=True):
        equal = tuple(place for place in places if places[place] == length)
        yield length, equal
        for count in range(1, min(len(equal), _MOST_TIED + 1 if len(equal) <= 8 else 3)):
            yield from ((length, chosen) for chosen in itertools.combinations(equal, count))


def _with_axes_moved(op: Op, args: Args) -> Iterator[Args]:
    """An axis has been dropped, so those beyond it have new numbers."""
    moved = {name: kind.after_dropped_axis(args[name]) for name, kind in op.args.items()}
    if moved != args:
        yield moved
