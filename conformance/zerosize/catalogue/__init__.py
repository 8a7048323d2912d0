"""How an op is declared. One declaration serves case files, lint, the reference, controls and explore."""

from zerosize.catalogue.kinds import (
    REQUIRED,
    Axis,
    Choice,
    Flag,
    Ints,
    Key,
    Kind,
    Leaf,
    Scalar,
    Shape,
    Size,
    String,
    Tensor,
    Tensors,
)
from zerosize.catalogue.op import XP, Array, Axes, Op, op
from zerosize.catalogue.rules import Rule
from zerosize.catalogue.specs import TensorSpec

__all__ = [
    "REQUIRED",
    "XP",
    "Array",
    "Axes",
    "Axis",
    "Choice",
    "Flag",
    "Ints",
    "Key",
    "Kind",
    "Leaf",
    "Op",
    "Rule",
    "Scalar",
    "Shape",
    "Size",
    "String",
    "Tensor",
    "TensorSpec",
    "Tensors",
    "op",
]
