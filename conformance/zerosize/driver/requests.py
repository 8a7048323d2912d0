"""Turns variants into a worker's request."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from zerosize import dtypes as dt
from zerosize.cases import limits
from zerosize.cases.calls import OpCall
from zerosize.cases.layouts import view_of
from zerosize.cases.unknown import Tracing
from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.protocol.expressions import Name, source
from zerosize.protocol.messages import Input, Program, Run, Setup, Trial, Viewed
from zerosize.reference.tensors import map_leaves

_MOST_ELEMENTS = 2 * limits.OUTPUT_ELEMENTS  # no case expects so many, so the shape alone shows that they are wrong


class Manner(NamedTuple):
    """How the variants of one request are made."""

    with_step: bool = True
    tracing: Tracing | None = None  # by a program with dynamic shapes
    eagerly: bool = False


@lru_cache(maxsize=64)
def argument_sources(call: OpCall) -> dict[str, str]:
    named = map_leaves(call.op, call.args, lambda leaf: Name(leaf.name))
    return {name: source(value) for name, value in named.items() if not isinstance(value, Name)}


@lru_cache(maxsize=4096)
def _viewed(shape: tuple[int, ...], layout: str) -> Viewed | None:
    view = view_of(shape, layout)
    return view and Viewed(view.shape, view.op, {name: source(value) for name, value in view.arguments.items()})


def input_array(variant: Variant, name: str, dtype: str) -> Any:
    """The values that a tensor is made from. They are exact in its dtype already."""
    array = variant.outcome.arrays[name]
    view = variant.view(name)
    return view.base(dt.storage(dtype), array) if view else array.astype(dt.storage(dtype))


def setup_of(variant: Variant, payload: bytearray, tracing: Tracing | None = None) -> Setup:
    """What variants that differ only in `wrt` or check share. Their inputs' bytes are added to `payload`."""
    call = variant.call
    inputs = []
    for leaf in call.leaves:
        dtype, shape = call.leaf_dtype(leaf, variant.dtype), leaf.value.shape
        view = _viewed(shape, variant.layout) if variant.layout and leaf.name in call.viewed else None
        inputs.append(Input(leaf.name, shape, dtype, len(payload), leaf.kind.updated, view))
        if view or 0 not in shape:
            payload += input_array(variant, leaf.name, dtype).tobytes()
    arguments = {**argument_sources(call), "dtype": repr(variant.dtype)}
    setup = Setup(call.op.name, variant.spelling, arguments, inputs, [])
    if not tracing:
        return setup
    examples = setup_of(variant._replace(outcome=tracing.example), payload).inputs
    return setup._replace(program=Program(examples, list(map(list, tracing.unknown))))


def request_for(variants: Sequence[Variant], manner: Manner, spin_seconds: float) -> tuple[Run, bytes]:
    request = Run([], {}, spin_seconds, _MOST_ELEMENTS)
    payload = bytearray()
    last = None
    for variant in variants:
        if (key := (variant.outcome, variant.dtype, variant.spelling, variant.layout)) != last:
            setup = setup_of(variant, payload, manner.tracing)
            request.setups.append(setup._replace(eagerly=True) if manner.eagerly else setup)
            last = key
        check = check_of(variant) if manner.with_step else None
        if check and (argument := check.step_argument(variant)) is not None:
            request.steps[check.name] = check.sent_step
            request.setups[-1].trials.append(Trial(variant.wrt_positions, check.name, argument))
        else:
            request.setups[-1].trials.append(Trial(variant.wrt_positions, "", None))
    return request, bytes(payload)
