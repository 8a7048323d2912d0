"""The kinds of argument. A kind tells a shape from a list of axes, and the zero of `k: 0` from that of `axis: 0`."""

from zerosize.catalogue.kinds.base import REQUIRED, Kind, Setting
from zerosize.catalogue.kinds.keys import Key
from zerosize.catalogue.kinds.parameters import Axis, Choice, Flag, Ints, Sampled, Scalar, String
from zerosize.catalogue.kinds.sizes import Shape, Size
from zerosize.catalogue.kinds.tensors import Leaf, Tensor, Tensors

__all__ = [
    "REQUIRED",
    "Axis",
    "Choice",
    "Flag",
    "Ints",
    "Key",
    "Kind",
    "Leaf",
    "Sampled",
    "Scalar",
    "Setting",
    "Shape",
    "Size",
    "String",
    "Tensor",
    "Tensors",
]
