"""The hinge loss over several classes."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Tensor, op
from zerosize.catalogue.domains import below, positive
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
