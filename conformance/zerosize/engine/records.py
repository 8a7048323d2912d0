"""Makes a variant's line in the results."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from zerosize.cases.calls import OpCall
from zerosize.cases.variants import Variant
from zerosize.driver.observation import Observation, Seen
from zerosize.driver.requests import argument_sources
from zerosize.judge.blame import Judgement
from zerosize.judge.expectation import Expected, expected_gradients, expected_outputs
from zerosize.judge.values import preview
from zerosize.results.reading import Result


def _plain(value: Any) -> Any:
    """JSON has no NaN, infinity or complex number, so those are text."""
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return (
        str(value) if isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)) else value
    )


@lru_cache(maxsize=16)
def _arguments(call: OpCall, dtype: str) -> tuple[dict[str, Any], dict[str, Any]]:
    inputs = {leaf.name: {"shape": leaf.value.shape, "dtype": call.leaf_dtype(leaf, dtype)} for leaf in call.leaves}
    return inputs, _parameters(call)


@lru_cache(maxsize=16)
def _parameters(call: OpCall) -> dict[str, Any]:
    return {
        name: argument_sources(call)[name] if kind.is_index else _plain(call.args[name])
        for name, kind in call.op.args.items()
        if not kind.is_tensor
    }


def record(variant: Variant, variant_id: str, backend: str, judgement: Judgement) -> Result:
    found = judgement.assessment
    inputs, params = _arguments(variant.call, variant.dtype)
    result = {
        "id": variant_id,
        "op": variant.call.op.name,
        "backend": backend,
        "verdict": found.verdict,
        "phase": found.phase,
        "known": False,
        "inputs": inputs,
        "params": params,
        "message": found.message,
        "dtype": variant.dtype,
        "wrt": variant.wrt,
        "rule": (found.rule or variant.outcome.rule).id,
    }
    if variant.spelling:
        result["spelling"] = variant.spelling
    if variant.layout:
        result["layout"] = variant.layout
    return result


def evidence(variant: Variant, judgement: Judgement, seen: Observation) -> dict[str, Any]:
    """What a result that is not a pass holds besides."""
    found, control = judgement
    expected: dict[str, Any] = {"raises": True}
    if variant.outcome.outputs is not None:
        op = variant.call.op
        unique = not op.invariants and not op.unwritten
        expected = {"outputs": [_expected(each, unique) for each in expected_outputs(variant.outcome, variant.dtype)]}
        if found.phase == "backward":
            gradients = zip(variant.wrt, expected_gradients(variant), strict=True)
            expected["gradients"] = {name: _expected(each, True) for name, each in gradients}
    details: dict[str, Any] = {"expected": expected, "observed": _observed(seen, variant.wrt), "control": None}
    if control:
        verdict, phase, message, *_ = control.assessment
        details["control"] = {"id": control.variant.id, "verdict": verdict, "phase": phase, "message": message}
    if found.alternative:
        details["alternative"] = found.alternative.name
    if seen.ran_before:
        details |= {"unconfirmed": True, "ran_before": seen.ran_before}
        details["message"] = f"{found.message}; unconfirmed: not when run alone, so an earlier call may be the cause"
    return details


def _expected(tensor: Expected, unique: bool) -> dict[str, Any]:
    values = preview(tensor.array) if tensor.array.size and unique else None
    return {"shape": tensor.array.shape, "dtype": tensor.dtype, "values": values}


def _seen(tensor: Seen | None) -> dict[str, Any] | None:
    if tensor is None:
        return None
    return {"shape": tensor.shape, "dtype": tensor.dtype, "values": preview(tensor.array) if tensor.data else None}


def _observed(seen: Observation, wrt: Sequence[str]) -> dict[str, Any]:
    observed: dict[str, Any] = {}
    if seen.outputs is not None:
        observed["outputs"] = list(map(_seen, seen.outputs))
    if seen.gradients is not None:
        observed["gradients"] = dict(zip(wrt, map(_seen, seen.gradients), strict=False))
    if seen.error is not None:
        observed["error"] = seen.error
    if seen.log:
        observed["log"] = seen.log
    return observed
