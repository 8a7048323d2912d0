"""A tensor or a shape as a case gives it, and how each is read."""

import math
import re
from dataclasses import dataclass
from typing import Any

from zerosize import scalars
from zerosize.catalogue.dims import Dim, parse_length
from zerosize.errors import Problem
from zerosize.scalars import Number

Lengths = tuple[Any, ...]  # of ints, and of Dims until a case's line is expanded


@dataclass(frozen=True)
class TensorSpec:
    shape: Lengths
    dtype: str | None = None
    values: tuple[Number, ...] | None = None  # flat; a single one fills the shape

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return int(math.prod(self.shape))

    def resized(self, shape: Lengths) -> "TensorSpec":
        """Written values stay only where they still fit."""
        fits = self.values is not None and (len(self.values) == 1 or shape == self.shape)
        return TensorSpec(shape, self.dtype, self.values if fits else None)


def parse_shape(node: Any, what: str) -> tuple[int | Dim, ...]:
    if isinstance(node, str):  # 0x15, or one length
        try:
            return tuple(parse_length(part, what) for part in re.split(r"[x\u00d7]", node))
        except Problem as problem:
            raise Problem(node, str(problem)) from None  # the parts have no line number
    if not isinstance(node, list):
        raise Problem(node, f"{what}: expected a shape, such as [2, 0]")
    for item in node:
        if isinstance(item, str) and re.fullmatch(r"\d+(x\d+)+", item):
            raise Problem(item, f"{what}: write either {item} or [{item.replace('x', ', ')}]")
    return tuple(parse_length(item, what) for item in node)


def parse_tensor(node: Any, what: str) -> TensorSpec:
    spec = _long_form(node, what) if isinstance(node, dict) else TensorSpec(parse_shape(node, what))
    if any(isinstance(length, int) and length < 0 for length in spec.shape):
        raise Problem(node, f"{what}: a tensor's lengths cannot be negative")
    return spec


def _long_form(node: dict[str, Any], what: str) -> TensorSpec:
    for problem in scalars.check_keys(node, ("shape", "dtype", "values")):
        raise problem
    if "shape" not in node and "values" not in node:
        raise Problem(node, f"{what}: give a shape or values")
    nesting, values = scalars.numbers(node["values"], what) if "values" in node else ((), None)
    lengths: tuple[Any, ...] = parse_shape(node["shape"], what) if "shape" in node else nesting
    if values is not None and len(values) != 1:
        if any(isinstance(length, Dim) for length in lengths):
            raise Problem(node, f"{what}: a shape with named dimensions takes one value, which fills it")
        if len(values) != math.prod(lengths) or (len(nesting) > 1 and values and nesting != lengths):
            raise Problem(node, f"{what}: values of shape {list(nesting)} do not fit the shape {list(lengths)}")
    return TensorSpec(lengths, scalars.dtype(node["dtype"], what) if "dtype" in node else None, values or None)
