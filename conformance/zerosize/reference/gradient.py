"""Gradients of Re(sum(conj(cotangent) * output)). A complex input gets d/dRe + i d/dIm, as in torch."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from zerosize.catalogue import XP, Array, Op
from zerosize.reference.evaluation import as_outputs
from zerosize.reference.tensors import leaves, map_leaves

_STEP = 2.0**-18
DIFFERENCE_ERROR = 1e-6  # relative; what central differences at that step can be trusted to


def gradient(op: Op, xp: XP, args: Mapping[str, Any], name: str, cotangents: Mapping[int, Array]) -> Array:
    value = next(leaf.value for leaf in leaves(op, args) if leaf.name == name)
    if value.size == 0 or not any(cotangent.size for cotangent in cotangents.values()):
        return xp.zeros_like(value)
    if op.vjp:
        return xp.asarray(op.vjp(xp, cotangents, **args)[name]).astype(value.dtype)
    return central_differences(op, xp, args, name, cotangents)


@np.errstate(all="ignore")
def central_differences(op: Op, xp: XP, args: Mapping[str, Any], name: str, cotangents: Mapping[int, Array]) -> Array:
    value = next(leaf.value for leaf in leaves(op, args) if leaf.name == name)
    flat = value.reshape(-1).copy()
    moved = map_leaves(op, args, lambda leaf: flat.reshape(value.shape) if leaf.name == name else leaf.value)

    def outputs_at(position: int, point: Any) -> list[Array]:
        flat[position] = point
        outputs = as_outputs(xp, op.function(xp, **moved))
        return [outputs[n].copy() for n in cotangents]  # an output may be a view of the input

    result = xp.zeros_like(flat)
    for position in range(flat.size):
        centre = flat[position].copy()
        for direction in (1, 1j) if value.dtype.kind == "c" else (1,):
            ahead = outputs_at(position, centre + _STEP * direction)
            behind = outputs_at(position, centre - _STEP * direction)
            change = sum(_weighted_change(xp, *each) for each in zip(cotangents.values(), ahead, behind, strict=True))
            result[position] += direction * change / (2 * _STEP)
        flat[position] = centre
    return result.reshape(value.shape)


def _weighted_change(xp: XP, cotangent: Array, ahead: Array, behind: Array) -> Array:
    if math.isfinite(change := (cotangent.conj() * (ahead - behind)).real.sum()):
        return change
    # An element that is NaN or infinite on both sides did not move, and must not spoil the others.
    moved = xp.isfinite(ahead) | xp.isfinite(behind)
    return (xp.conj(cotangent) * (xp.where(moved, ahead, 0) - xp.where(moved, behind, 0))).real.sum()
