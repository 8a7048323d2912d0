"""Losses with one term for each element of the input."""

from zerosize.catalogue import XP, Array, Choice, Flag, Kind, Scalar, Tensor, op
from zerosize.catalogue.domains import between, positive
from zerosize.reference.book import core
from zerosize.reference.book import losses as book
from zerosize.reference.checks import broadcast_shape
from zerosize.reference.ops.losses.base import REDUCTION, reduced
from zerosize.reference.rulebook import Unspecified, cite, require, specified

REGRESSION: dict[str, Kind] = {"x": Tensor("N, C"), "target": Tensor("N, C"), "reduction": REDUCTION}
PROBABILITIES = Tensor("N, C", domain=between(0.125, 0.875))
WEIGHT = Tensor("C", domain=positive, grad=False, default=None)


def _errors(x: Array, target: Array) -> Array:
    broadcast_shape(x.shape, target.shape)
    return x - target


@op("l1_loss", REGRESSION, rule=book.REDUCED_LOSS)
def l1_loss(xp: XP, x: Array, target: Array, reduction: str) -> Array:
    return reduced(xp.abs(_errors(x, target)), reduction)


@op("mse_loss", REGRESSION, rule=book.REDUCED_LOSS)
def mse_loss(xp: XP, x: Array, target: Array, reduction: str) -> Array:
    return reduced(_errors(x, target) ** 2, reduction)


@op("smooth_l1_loss", {**REGRESSION, "beta": Scalar((0, 0.5, 2), default=1)}, rule=book.REDUCED_LOSS)
def smooth_l1_loss(xp: XP, x: Array, target: Array, reduction: str, beta: float) -> Array:
    specified(beta >= 0, "only some frameworks refuse a negative beta")
    size = xp.abs(_errors(x, target))
    return reduced(xp.where(size < beta, size**2 / (2 * beta), size - beta / 2), reduction)


@op(
    "kl_div",
    {
        "x": Tensor("N, C"),
        "target": PROBABILITIES,
        "reduction": Choice(*REDUCTION.options, "batchmean"),
        "log_target": Flag(),
    },
    rule=book.REDUCED_LOSS,
)
def kl_div(xp: XP, x: Array, target: Array, reduction: str, log_target: bool) -> Array:
    shape = broadcast_shape(x.shape, target.shape)
    if log_target:
        terms = xp.exp(target) * (target - x)
    else:
        specified(not (target < 0).any(), "frameworks differ on a negative probability")
        terms = target * (xp.log(xp.where(target == 0, 1.0, target)) - x)
    if reduction != "batchmean":
        return reduced(terms, reduction)
    specified(x.ndim == len(shape) > 0 and x.shape[0] == shape[0], "the input does not give the batch size")
    cite(book.BATCH_MEAN)
    return terms.sum() / shape[0]


def _require_binary_shapes(x: Array, target: Array, *weights: Array | None) -> None:
    if x.shape != target.shape:
        stretches = all(a == b or 1 in (a, b) for a, b in zip(x.shape[::-1], target.shape[::-1], strict=False))
        require(stretches, core.SHAPES_MATCH)
        raise Unspecified("only some frameworks broadcast a binary target")
    for weight in weights:
        if weight is not None:
            specified(broadcast_shape(weight.shape, x.shape) == x.shape, "only some frameworks let a weight add terms")


@op(
    "binary_cross_entropy",
    {"x": PROBABILITIES, "target": PROBABILITIES, "weight": WEIGHT, "reduction": REDUCTION},
    rule=book.REDUCED_LOSS,
)
def binary_cross_entropy(xp: XP, x: Array, target: Array, weight: Array | None, reduction: str) -> Array:
    _require_binary_shapes(x, target, weight)
    specified(((x > 0) & (x < 1)).all(), "frameworks clamp the logarithm of 0 differently")
    terms = -target * xp.log(x) - (1 - target) * xp.log1p(-x)
    return reduced(terms if weight is None else weight * terms, reduction)


@op(
    "binary_cross_entropy_with_logits",
    {"x": Tensor("N, C"), "target": PROBABILITIES, "weight": WEIGHT, "reduction": REDUCTION, "pos_weight": WEIGHT},
    rule=book.REDUCED_LOSS,
)
def binary_cross_entropy_with_logits(
    xp: XP, x: Array, target: Array, weight: Array | None, reduction: str, pos_weight: Array | None
) -> Array:
    _require_binary_shapes(x, target, weight, pos_weight)
    positives = target if pos_weight is None else pos_weight * target
    terms = positives * xp.logaddexp(0.0, -x) + (1 - target) * xp.logaddexp(0.0, x)
    return reduced(terms if weight is None else weight * terms, reduction)
