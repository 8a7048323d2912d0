"""What a variant must give, in its own dtype."""

import inspect
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.calls import Outcome
from zerosize.cases.variants import Variant

EPSILONS = 16


class Expected(NamedTuple):
    """An output or a gradient."""

    name: str
    array: Any  # as the reference computed it
    dtype: str
    data: bytes  # rounded to the dtype: most results match byte for byte
    is_unique: bool  # false if other values would be as right
    extra_error: float = 0.0


def expected_tensor(name: str, array: Any, dtype: str, is_unique: bool, extra_error: float = 0.0) -> Expected:
    data = dt.stored(array, dtype).tobytes() if array.size else b""
    return Expected(name, array, dtype, data, is_unique, extra_error)


def output_names(positions: Iterable[int]) -> list[str]:
    return [f"output {position}" for position in positions]


def as_outputs(outcome: Outcome, arrays: list[Any], dtype: str) -> list[Expected]:
    dtypes = outcome.call.op.output_dtypes("".join(array.dtype.kind for array in arrays), dtype, outcome.call.args)
    names = ["the output"] if len(arrays) == 1 else output_names(range(len(arrays)))
    is_unique = not outcome.call.op.invariants and not outcome.call.op.unwritten
    return [expected_tensor(*each, is_unique) for each in zip(names, arrays, dtypes, strict=True)]


@lru_cache(maxsize=32)
def expected_outputs(outcome: Outcome, dtype: str) -> list[Expected]:
    return as_outputs(outcome, outcome.outputs or [], dtype)


def relative_error(variant: Variant, expected: Expected, seen_dtype: str) -> float:
    """By the coarsest dtype that the numbers have been through."""
    inputs = (variant.call.leaf_dtype(leaf, variant.dtype) for leaf in variant.call.leaves)
    epsilon = max(map(dt.epsilon, (expected.dtype, seen_dtype, variant.dtype, *inputs)))
    return (EPSILONS * epsilon + expected.extra_error) * variant.call.op.tolerance


def invariant_arguments(outcome: Outcome) -> dict[str, Any]:
    assert outcome.call.op.invariants
    wanted = list(inspect.signature(outcome.call.op.invariants).parameters)[1:]
    return {name: outcome.args[name] for name in wanted}


def invariants_of(outcome: Outcome, outputs: list[Any]) -> list[Any]:
    assert outcome.call.op.invariants
    wide = [output.astype(dt.wide(output.dtype.name)) for output in outputs]
    with np.errstate(all="ignore"):
        return [np.asarray(each) for each in outcome.call.op.invariants(wide, **invariant_arguments(outcome))]


def fits_in_place(outcome: Outcome, dtype: str) -> bool:
    """Whether the first input can hold the first output."""
    if outcome.outputs is None:
        return True
    first = outcome.call.leaves[0]
    output = expected_outputs(outcome, dtype)[0]
    return (output.array.shape, output.dtype) == (first.value.shape, outcome.call.leaf_dtype(first, dtype))
