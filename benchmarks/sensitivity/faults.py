"""The kinds of fault, and what each makes of a correct result."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from zerosize import dtypes as dt
from zerosize.protocol.wire import POISON


class Held(NamedTuple):
    """A tensor of the planted backend."""

    array: Any
    dtype: str


Damage = Callable[[Held], Held | None]


def unharmed(tensor: Held) -> Held:
    return tensor


def _dropped_dimension(tensor: Held) -> Held:
    shape = tensor.array.shape
    if not shape:
        return tensor
    axis = shape.index(min(shape))
    return Held(np.resize(tensor.array, shape[:axis] + shape[axis + 1 :]), tensor.dtype)


def _extra_dimension(tensor: Held) -> Held:
    return Held(tensor.array[None], tensor.dtype)


def _wrong_dtype(tensor: Held) -> Held:
    """The default dtype, as an early return would make it."""
    dtype = "float64" if tensor.dtype == "float32" else "float32"
    return Held(dt.stored(tensor.array.real, dtype), dtype)


def _unwritten(tensor: Held) -> Held:
    array = tensor.array
    return Held(np.ndarray(array.shape, array.dtype, bytes([POISON]) * array.nbytes), tensor.dtype)


def _wrong_identity(tensor: Held) -> Held:
    """One in place of zero, and zero in place of anything else."""
    return Held(dt.stored(tensor.array == 0, tensor.dtype), tensor.dtype)


def _flattened(tensor: Held) -> Held:
    return Held(tensor.array.reshape(-1), tensor.dtype) if tensor.array.ndim != 1 else _extra_dimension(tensor)


def _not_zero(tensor: Held) -> Held:
    return tensor if tensor.array.any() else Held(np.ones_like(tensor.array), tensor.dtype)


REFUSAL, CRASH, SKIPPED_CHECK = "refusal", "crash", "skipped validity check"
OF_OUTPUTS: dict[str, Callable[[Held], Held]] = {
    "dropped dimension": _dropped_dimension,
    "extra dimension": _extra_dimension,
    "wrong dtype": _wrong_dtype,
    "unwritten output": _unwritten,
    "wrong identity": _wrong_identity,
}
OF_GRADIENTS: dict[str, Damage] = {
    "gradient missing": lambda tensor: None,
    "gradient misshapen": _flattened,
    "gradient not zero": _not_zero,
}
OF_VALID_CALLS = (REFUSAL, CRASH, *OF_OUTPUTS, *OF_GRADIENTS)
KINDS = (*OF_VALID_CALLS, SKIPPED_CHECK)


class Fault(NamedTuple):
    kind: str
    rule: str = ""  # whose check is skipped


def faults_of(broken_rule: str | None) -> list[Fault]:
    """The faults that can show in a call, which is valid if it breaks no rule."""
    return [Fault(SKIPPED_CHECK, broken_rule)] if broken_rule else [Fault(kind) for kind in OF_VALID_CALLS]


def early_return(dtype: str) -> Held:
    """What a call gives whose check is skipped."""
    return Held(dt.stored(np.zeros(0), dtype), dtype)
