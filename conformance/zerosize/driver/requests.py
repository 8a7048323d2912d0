"""Turns variants into a worker's request."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from zerosize import dtypes as dt
from zerosize.cases.calls import OpCall
from zerosize.cases.layouts import view_of
from zerosize.cases.variants import Variant
from zerosize.reference.tensors import map_leaves


class _Name(NamedTuple):
    text: str


def source(value: Any) -> str:
    """Python source for an argument."""
    if isinstance(value, _Name):
        return value.text
    if isinstance(value, list):
        return f"[{', '.join(map(source, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, complex):
        return f"complex({source(value.real)}, {source(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return "..." if value is Ellipsis else repr(value)


@lru_cache(maxsize=64)
def argument_sources(call: OpCall) -> dict[str, str]:
    named = map_leaves(call.op, call.args, lambda leaf: _Name(leaf.name))
    return {name: source(value) for name, value in named.items() if not isinstance(value, _Name)}


def input_array(variant: Variant, name: str, dtype: str) -> Any:
    """The values that a tensor is made from. They are exact in its dtype already."""
    array = variant.outcome.arrays[name]
    view = view_of(array.shape, variant.layout)
    return view.base(dt.storage(dtype)) if view else array.astype(dt.storage(dtype))


def setup_of(variant: Variant, payload: bytearray) -> dict[str, Any]:
    """What variants that differ only in `wrt` share. Their inputs' bytes are added to `payload`."""
    call = variant.call
    inputs = []
    for leaf in call.leaves:
        dtype, shape = call.leaf_dtype(leaf, variant.dtype), leaf.value.shape
        view = view_of(shape, variant.layout) if variant.layout else None
        made = view and [view.shape, view.op, {name: source(value) for name, value in view.arguments.items()}]
        inputs.append([leaf.name, shape, dtype, len(payload), leaf.kind.updated, made])
        if view or 0 not in shape:
            payload += input_array(variant, leaf.name, dtype).tobytes()
    arguments = {**argument_sources(call), "dtype": repr(variant.dtype)}
    return {"op": call.op.name, "spelling": variant.spelling, "arguments": arguments, "inputs": inputs, "trials": []}


def wrt_positions(variant: Variant) -> list[int]:
    wrt = variant.wrt
    return [position for position, leaf in enumerate(variant.call.leaves) if leaf.name in wrt] if wrt else []


def request_for(variants: Sequence[Variant], backward: bool) -> tuple[dict[str, Any], bytes]:
    setups: list[dict[str, Any]] = []
    payload = bytearray()
    last = None
    for variant in variants:
        if (key := (variant.outcome, variant.dtype, variant.spelling, variant.layout)) != last:
            setups.append(setup_of(variant, payload))
            last = key
        seeded = variant.outcome.grad_outputs if backward and variant.wrt else ()
        setups[-1]["trials"].append((wrt_positions(variant), seeded))
    return {"setups": setups}, bytes(payload)
