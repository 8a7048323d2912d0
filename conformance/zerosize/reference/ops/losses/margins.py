"""Hinge losses over several classes."""

from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Tensor, op
from zerosize.catalogue.domains import Draw, below, positive
from zerosize.reference.book import core
from zerosize.reference.book import losses as book
from zerosize.reference.checks import require_indices
from zerosize.reference.ops.losses.base import REDUCTION, reduced
from zerosize.reference.rulebook import require, specified


@op(
    "multi_margin_loss",
    {
        "x": Tensor("N, C"),
        "target": Tensor("N", dtype="int64", domain=below(lambda a: a.x.shape[-1])),
        "weight": Tensor("C", domain=positive, grad=False, default=None),
        "p": Choice(1, 2),
        "reduction": REDUCTION,
    },
    rule=book.REDUCED_LOSS,
    dtypes=dt.WIDE_FLOATS,
)
def multi_margin_loss(xp: XP, x: Array, target: Array, weight: Array | None, p: int, reduction: str) -> Array:
    specified(x.ndim == 2 and target.ndim == 1, "frameworks differ on the other ranks that they take")
    specified(weight is None or weight.ndim == 1, "some frameworks flatten the weights")
    require(target.shape[0] == x.shape[0] and (weight is None or weight.size == x.shape[1]), core.SHAPES_MATCH)
    require_indices(target, x.shape[1], negative=False)
    is_target = target[:, None] == xp.arange(x.shape[1])
    margins = xp.maximum(1 - (x * is_target).sum(axis=1, keepdims=True) + x, 0) ** p
    terms = (margins * ~is_target).sum(axis=1) / x.shape[1]
    return reduced(terms if weight is None else terms * weight[target], reduction)


def _labels(draw: Draw) -> Any:
    """Each row names up to two classes, and -1 ends it."""
    sample, place = (0, 0, *np.indices(draw.shape))[-2:]
    classes = max((0, *draw.args["x"].shape)[-1], 1)
    return np.where(place <= sample % 2, (sample + place) % classes, -1)


@op(
    "multilabel_margin_loss",
    {"x": Tensor("N, C"), "target": Tensor("N, C", dtype="int64", domain=_labels), "reduction": REDUCTION},
    rule=book.REDUCED_LOSS,
    dtypes=dt.WIDE_FLOATS,
)
def multilabel_margin_loss(xp: XP, x: Array, target: Array, reduction: str) -> Array:
    specified(x.ndim == 2, "frameworks differ on the other ranks that they take")
    require(target.shape == x.shape, core.SHAPES_MATCH)
    specified(x.shape[1] or not x.shape[0], "a sample's loss is divided by the number of classes")
    require_indices(target + 1, x.shape[1] + 1, negative=False)
    is_listed = xp.cumsum(target < 0, axis=1) == 0
    mentions = ((target[..., None] == xp.arange(x.shape[1])) & is_listed[..., None]).sum(axis=1)
    margins = xp.maximum(1 - x[:, :, None] + x[:, None, :], 0) * mentions[:, :, None] * (mentions == 0)[:, None, :]
    return reduced(margins.sum(axis=(1, 2)) / x.shape[1], reduction)
