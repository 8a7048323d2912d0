"""Losses over class scores. The classes are on axis 1, or on the only axis of a single sample."""

import numpy as np

from zerosize.catalogue import XP, Array, Ints, Scalar, Tensor, op
from zerosize.catalogue.domains import Draw, below, positive
from zerosize.reference.book import core
from zerosize.reference.book import losses as book
from zerosize.reference.checks import require_indices
from zerosize.reference.ops.activations.base import log_shares
from zerosize.reference.ops.losses.base import REDUCTION, reduced
from zerosize.reference.rulebook import RAISES, allow, require, specified


def _class_axis(ndim: int) -> int:
    return 1 if ndim > 1 else 0


def _distributions(draw: Draw) -> Array:
    """Quarters, so that they sum to exactly 1 in every dtype."""
    if not draw.shape:
        return np.ones(())
    axis = _class_axis(len(draw.shape))
    chosen = np.indices(draw.shape).sum(axis=0) % draw.shape[axis] == 0
    return 0.75 * chosen + 0.25 * np.roll(chosen, 1, axis)


CLASSES = below(lambda a: a.x.shape[_class_axis(a.x.ndim)])
WEIGHT = Tensor("C", domain=positive, grad=False, default=None)
IGNORE_INDEX = Ints((0, 1), default=-100)


def _classes_last(xp: XP, x: Array) -> Array:
    require(x.ndim > 0, core.RANK)
    return xp.moveaxis(x, _class_axis(x.ndim), -1)


def _class_weights(xp: XP, weight: Array | None, classes: int) -> Array:
    if weight is None:
        return xp.ones(classes)
    require(weight.shape == (classes,), core.SHAPES_MATCH)
    return weight


def _one_hot(xp: XP, scores: Array, target: Array, ignore_index: int) -> Array:
    """All false for an ignored sample."""
    specified(isinstance(ignore_index, int), "there is one ignored index")
    specified(
        target.shape == scores.shape[:-1] or (target.ndim != scores.ndim and scores.ndim > 1),
        "only some frameworks take class indices with an axis for the classes",
    )
    require(target.shape == scores.shape[:-1], core.SHAPES_MATCH)
    counted = target != ignore_index
    require_indices(target.reshape(-1)[counted.reshape(-1)], scores.shape[-1], negative=False)
    return (target[..., None] == xp.arange(scores.shape[-1])) & counted[..., None]


def _loss(xp: XP, scores: Array, shares: Array, reduction: str, count: Array | None) -> Array:
    """`scores` are log-probabilities, and `shares` how much each of them counts."""
    if scores.shape[-1] == 0:
        allow(book.NEEDS_A_CLASS, RAISES)
    terms = -xp.where(shares == 0, 0.0, shares * scores).sum(axis=-1)
    specified(
        reduction != "mean" or terms.size == 0 or shares.any(),
        "frameworks differ on the mean of samples of which none counts",
    )
    return reduced(terms, reduction, count)


@op(
    "nll_loss",
    {
        "x": Tensor("N, C"),
        "target": Tensor("N", "int64", CLASSES),
        "weight": WEIGHT,
        "ignore_index": IGNORE_INDEX,
        "reduction": REDUCTION,
    },
    rule=book.REDUCED_LOSS,
)
def nll_loss(xp: XP, x: Array, target: Array, weight: Array | None, ignore_index: int, reduction: str) -> Array:
    scores = _classes_last(xp, x)
    shares = _class_weights(xp, weight, scores.shape[-1]) * _one_hot(xp, scores, target, ignore_index)
    return _loss(xp, scores, shares, reduction, shares.sum())


@op(
    "cross_entropy",
    {
        "x": Tensor("N, C"),
        "target": Tensor("N", "int64", CLASSES, default=None),
        "probabilities": Tensor("N, C", domain=_distributions, grad=False, default=None),  # in place of `target`
        "weight": WEIGHT,
        "ignore_index": IGNORE_INDEX,
        "reduction": REDUCTION,
        "label_smoothing": Scalar((0.25, 1), default=0),
    },
    rule=book.REDUCED_LOSS,
    example={"target": ["N"]},
)
def cross_entropy(
    xp: XP,
    x: Array,
    target: Array | None,
    probabilities: Array | None,
    weight: Array | None,
    ignore_index: int,
    reduction: str,
    label_smoothing: float,
) -> Array:
    specified((target is None) != (probabilities is None), "the call takes either target or probabilities")
    specified(0 <= label_smoothing <= 1, "only some frameworks check the range of label smoothing")
    scores = log_shares(xp, _classes_last(xp, x), -1)
    classes = scores.shape[-1]
    weights = _class_weights(xp, weight, classes)
    if probabilities is None:
        shares = _one_hot(xp, scores, target, ignore_index)
        count = (weights * shares).sum()
    else:
        specified(ignore_index == IGNORE_INDEX.default, "probabilities have no index to ignore")
        require(probabilities.shape == x.shape, core.SHAPES_MATCH)
        shares, count = _classes_last(xp, probabilities), None
    if label_smoothing:
        specified(classes > 0, "smoothing is divided by the number of classes")
        shares = (1 - label_smoothing) * shares + label_smoothing / classes * shares.any(axis=-1, keepdims=True)
    return _loss(xp, scores, weights * shares, reduction, count)
