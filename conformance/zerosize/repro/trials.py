"""A variant as the worker needs it, to write the call as source."""

import numpy as np

from zerosize import dtypes as dt
from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.expectation import expected_outputs
from zerosize.cotangents import cotangent
from zerosize.driver.requests import input_array, setup_of
from zerosize.protocol.messages import ScriptTrial
from zerosize.protocol.scripts import Values
from zerosize.repro.literals import values_of


def script_trial(
    variant: Variant, is_sequence: bool | None, with_step: bool, with_weights: bool = False
) -> ScriptTrial:
    setup = setup_of(variant, bytearray())
    outputs = expected_outputs(variant.outcome, variant.dtype)
    check = check_of(variant) if with_step else None

    def weights(tensors: list[tuple[tuple[int, ...], str]]) -> list[tuple[int, Values]]:
        wanted = enumerate(tensors if check and with_weights else ())
        return [(n, weights_of(shape, n, dtype)) for n, (shape, dtype) in wanted if dt.is_inexact(dtype) and all(shape)]

    return ScriptTrial(
        setup,
        [values_of(input_array(variant, each.name, each.dtype), each.dtype) for each in setup.inputs],
        variant.wrt_positions,
        is_sequence,
        check and check.step_argument(variant),
        weights([(each.shape, each.dtype) for each in setup.inputs]),
        weights([(each.array.shape, each.dtype) for each in outputs]),
        [
            (n, values_of(np.ones(each.array.shape, "float32"), each.dtype))
            for n, each in enumerate(outputs if check else ())
            if dt.is_inexact(each.dtype)
        ],
    )


def gives_sequence(variant: Variant) -> bool | None:
    """None for the only output of an op that may have several."""
    outcome = variant.outcome
    if outcome.outputs is None:
        return False
    if len(outcome.outputs) != 1:
        return True
    with np.errstate(all="ignore"):
        return None if isinstance(variant.call.op.function(np, **outcome.args), tuple | list) else False


def weights_of(shape: tuple[int, ...], position: int, dtype: str) -> Values:
    return values_of(cotangent(shape, position).astype(dt.storage(dtype)), dtype)
