"""Makes a variant's line in the results."""

import math
from functools import lru_cache
from typing import Any

import numpy as np

from zerosize.cases.calls import OpCall
from zerosize.cases.variants import Variant
from zerosize.checks import check_of
from zerosize.checks.expectation import Expected, expected_outputs
from zerosize.driver.observation import Observation, Seen
from zerosize.driver.requests import argument_sources
from zerosize.judge.assessment import Assessment
from zerosize.judge.blame import Judgement
from zerosize.judge.values import preview
from zerosize.protocol.messages import Stage
from zerosize.results.result import Result, TensorRecord
from zerosize.verdicts import severity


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
    result: Result = {
        "id": variant_id,
        "op": variant.call.op.name,
        "backend": backend,
        "verdict": found.verdict,
        "phase": found.phase(variant),
        "known": False,
        "inputs": inputs,
        "params": params,
        "message": found.message,
        "dtype": variant.dtype,
        "wrt": variant.wrt,
        "rule": found.basis(variant).id,
    }
    if variant.spelling:
        result["spelling"] = variant.spelling
    if variant.layout:
        result["layout"] = variant.layout
    if variant.check:
        result["check"] = variant.check
        if found.stage is Stage.STEP:
            result["in_check"] = True
    add_cause(result, found)
    return result


def add_cause(result: Result, found: Assessment) -> None:
    if not found.why:
        return
    result["why"] = found.why
    if level := severity(found.verdict, found.why):
        result["severity"] = level
    if found.subject:
        result["subject"] = found.subject
    if found.said:
        result["said"] = found.said
    if found.anyway:
        result["anyway"] = found.anyway


def add_evidence(result: Result, variant: Variant, judgement: Judgement, seen: Observation) -> None:
    """What a result that is not a pass holds besides."""
    found, control = judgement
    variant = found.held_to or variant
    if not all(np.isfinite(leaf.value.values).all() for leaf in variant.call.leaves if leaf.value.values):
        result["not_finite"] = True
    result["expected"] = expected_record(variant, with_step=found.stage is Stage.STEP)
    result["observed"] = observed_record(variant, seen)
    result["control"] = control and {
        "id": control.variant.id,
        "verdict": control.assessment.verdict,
        "phase": control.assessment.phase(control.variant),
        "message": control.assessment.message,
    }
    if found.alternative:
        result["alternative"] = found.alternative.name
    if seen.ran_before:
        result["unconfirmed"], result["ran_before"] = True, seen.ran_before
        result["message"] += "; unconfirmed: not when run alone, so an earlier call may be the cause"


def expected_record(variant: Variant, with_step: bool) -> dict[str, Any]:
    if variant.outcome.outputs is None:
        return {"raises": True}
    expected: dict[str, Any] = {"outputs": list(map(_wanted, expected_outputs(variant.outcome, variant.dtype)))}
    if with_step and (check := check_of(variant)):
        expected[check.results] = dict(zip(check.names(variant), map(_wanted, check.expected(variant)), strict=True))
    return expected


@lru_cache(maxsize=64)
def _preview(data: bytes, dtype: Any) -> str:
    """The variants of a call have the same few values."""
    return preview(np.frombuffer(data, dtype))


def _wanted(tensor: Expected) -> TensorRecord:
    values = _preview(tensor.array.tobytes(), tensor.array.dtype) if tensor.array.size and tensor.is_unique else None
    return {"shape": tensor.array.shape, "dtype": tensor.dtype, "values": values}


def _seen(tensor: Seen | None) -> TensorRecord | None:
    if tensor is None:
        return None
    return {"shape": tensor.shape, "dtype": tensor.dtype, "values": preview(tensor.array) if tensor.data else None}


def observed_record(variant: Variant, seen: Observation) -> dict[str, Any]:
    observed: dict[str, Any] = {}
    if seen.outputs is not None:
        observed["outputs"] = list(map(_seen, seen.outputs))
    if seen.step_outputs is not None and (check := check_of(variant)):
        observed[check.results] = dict(zip(check.names(variant), map(_seen, seen.step_outputs), strict=False))
    if seen.error is not None:
        observed["error"] = seen.error
    if seen.unknown:
        observed["unknown"] = seen.unknown
    if seen.log:
        observed["log"] = seen.log
    return observed
