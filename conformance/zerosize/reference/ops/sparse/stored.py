"""Ops that work on the stored elements alone."""

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Scalar, Shape, Tensor, op
from zerosize.catalogue.domains import Draw, anything
from zerosize.reference.book import core, products
from zerosize.reference.book import shape as shape_rules
from zerosize.reference.book import sparse as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.shape.reshaping import reshape
from zerosize.reference.rulebook import require, specified


def _with_gaps(draw: Draw) -> Array:
    values = anything(draw)
    return np.where(np.arange(values.size).reshape(values.shape) % 3 == 1, np.zeros_like(values), values)


# Frameworks differ on whether an element that is not stored has a gradient.
_SPARSE = Tensor("M, N", domain=_with_gaps, grad=False)
_MATRICES_ONLY = "frameworks differ on which other ranks a sparse tensor may have"


@op("sparse.softmax", {"x": _SPARSE}, rule=book.STORED_ELEMENTS, dtypes=dt.WIDE_FLOATS)
def sparse_softmax(xp: XP, x: Array) -> Array:
    """Over the stored elements of each row."""
    specified(x.ndim in (2, 3), _MATRICES_ONLY)
    powers = xp.where(x != 0, xp.exp(x), 0)
    return powers / xp.where(x != 0, powers.sum(-1, keepdims=True), 1)


@op(
    "sparse.reshape",
    {"x": _SPARSE, "shape": Shape("N, M")},
    rule=shape_rules.RESHAPE_COUNT,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [2, 3], "shape": [3, 2]},
)
def sparse_reshape(xp: XP, x: Array, shape: tuple[int, ...]) -> Array:
    specified(x.ndim and shape, "only some frameworks have a sparse tensor with no axes")
    return reshape(xp, x, shape)


@op(
    "sparse.mask",
    {"x": Tensor("M, N", grad=False), "pattern": _SPARSE},
    rule=book.STORED_ELEMENTS,
    dtypes=dt.WIDE_FLOATS,
)
def sparse_mask(xp: XP, x: Array, pattern: Array) -> Array:
    """The elements of a dense tensor at the places that the pattern stores."""
    specified(pattern.ndim in (2, 3), _MATRICES_ONLY)
    require(x.shape == pattern.shape, core.SHAPES_MATCH)
    return xp.where(pattern != 0, x, 0)


@op(
    "sparse.sampled_addmm",
    {
        "input": _SPARSE,
        "x": Tensor("M, K", grad=False),
        "y": Tensor("K, N", grad=False),
        "alpha": Scalar(default=1),
        "beta": Scalar(default=1),
    },
    rule=book.STORED_ELEMENTS,
    dtypes=dt.WIDE_FLOATS,
)
def sampled_addmm(xp: XP, input: Array, x: Array, y: Array, alpha: float, beta: float) -> Array:
    """`addmm`, at the places that the input stores."""
    specified(input.ndim == 2 and max(x.ndim, y.ndim) <= 2, "frameworks differ on how batches broadcast")
    require_rank(x, 2)
    require_rank(y, 2)
    require(x.shape[1] == y.shape[0], products.CONTRACTED_LENGTHS)
    require(input.shape == (x.shape[0], y.shape[1]), core.SHAPES_MATCH)
    return xp.where(input != 0, beta * input + alpha * (x @ y), 0)
