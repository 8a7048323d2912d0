"""Runs an op's reference function."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from zerosize import dtypes
from zerosize.catalogue import REQUIRED, XP, Array, Op
from zerosize.errors import suggestion
from zerosize.reference.tensors import map_leaves, with_tuples


def complete(op: Op, xp: XP, args: Mapping[str, Any]) -> dict[str, Any]:
    """A caller's arguments as the reference takes them: with the defaults, and every tensor widened."""
    for name in args.keys() - op.args.keys() - {"dtype"}:
        raise TypeError(f"{op.name} has no argument {name}: {suggestion(name, op.args)}")
    full = {name: args.get(name, kind.default) for name, kind in op.args.items()}
    if missing := [name for name, value in full.items() if value is REQUIRED]:
        raise TypeError(f"{op.name} needs {', '.join(missing)}")
    full = with_tuples(full)
    if op.takes_dtype:
        full["dtype"] = dtypes.wide(args.get("dtype", op.dtypes[0]))
    return map_leaves(op, full, lambda leaf: _widened(xp.asarray(leaf.value)))


def _widened(array: Array) -> Array:
    return array.astype(dtypes.wide(array.dtype.name))


def evaluate(op: Op, xp: XP, args: Mapping[str, Any]) -> list[Array]:
    with np.errstate(all="ignore"):
        return as_outputs(xp, op.function(xp, **args))


def as_outputs(xp: XP, result: Any) -> list[Array]:
    return [xp.asarray(output) for output in (result if isinstance(result, tuple | list) else (result,))]
