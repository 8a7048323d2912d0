"""Holds a case's written expectation against the reference. Each is a check on the other."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.model import Expect, map_dims
from zerosize.cases.variants import Variant
from zerosize.verdicts import Phase, Verdict

_DIGITS = 1e-4  # people write 0.3333


def contradiction(expect: Expect, variant: Variant) -> tuple[Verdict, Phase, str] | None:
    """The verdict, phase and message if the reference disagrees with `expect`."""
    outcome = variant.outcome
    outputs = outcome.outputs
    if outputs is None:
        if expect.raises:
            return None
        return (
            Verdict.UNEXPECTED_ERROR,
            Phase.FORWARD,
            f"the reference raises ({outcome.rule.id}), but `expect` has a result",
        )
    if expect.raises:
        return Verdict.MISSING_ERROR, Phase.FORWARD, "`expect` says it raises, but the reference accepts the call"
    sizes = outcome.call.sizes
    if expect.shapes is not None:
        shapes = [_shape(shape, sizes) for shape in expect.shapes]
        actual = [list(output.shape) for output in outputs]
        if shapes != (actual[:1] if len(shapes) == 1 else actual):
            said, got = (" and ".join(map(str, each)) for each in (shapes, actual))
            return Verdict.WRONG_SHAPE, Phase.FORWARD, f"`expect` says shape {said}, but the reference gives {got}"
    if expect.value is not None and outputs and (message := _differs(expect.value, outputs[0], variant.dtype)):
        return Verdict.WRONG_VALUE, Phase.FORWARD, message
    for name in variant.wrt:
        if name in expect.grad_shapes and _shape(expect.grad_shapes[name], sizes) != list(outcome.arrays[name].shape):
            return (
                Verdict.WRONG_SHAPE,
                Phase.BACKWARD,
                f"the gradient of {name} has its input's shape, not that in `expect`",
            )
        if name in expect.grad_values and (
            message := _differs(expect.grad_values[name], outcome.gradient(name), variant.dtype)
        ):
            return Verdict.WRONG_VALUE, Phase.BACKWARD, f"the gradient of {name}: {message}"
    return None


def _shape(shape: tuple[Any, ...], sizes: Mapping[str, int]) -> list[int]:
    return list(map_dims(shape, lambda dim: dim.at(sizes)))


def _differs(written: tuple[Any, ...], actual: Any, dtype: str) -> str:
    if len(written) not in (1, actual.size):
        return f"`expect` has {len(written)} values, but the reference gives {actual.size}"
    if (actual.reshape(-1) == written).all():  # as most are, and `allclose` is slow
        return ""
    slack = max(_DIGITS, 2 * dt.epsilon(dtype))
    if np.allclose(actual.reshape(-1), np.array(written), rtol=slack, atol=1e-9, equal_nan=True):
        return ""
    return f"`expect` says {list(written[:6])}, but the reference gives {actual.reshape(-1)[:6].tolist()}"
