"""Entropies, divergences and log-probabilities of batches of distributions."""

import math

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Tensor, op
from zerosize.catalogue.domains import below, between, positive
from zerosize.reference.book import core
from zerosize.reference.book import formulas as book
from zerosize.reference.checks import broadcast_shape, require_indices
from zerosize.reference.ops.elementwise.special import digamma, lgamma
from zerosize.reference.rulebook import require, specified

_POSITIVE = Tensor(domain=positive)


def _must_be_positive(*parameters: Array) -> None:
    specified(all(bool((each > 0).all()) for each in parameters), "only some frameworks check the parameters")


@op(
    "beta_entropy",
    {"alpha": _POSITIVE, "beta": _POSITIVE},
    rule=book.DISTRIBUTIONS,
    dtypes=dt.WIDE_FLOATS,
    tolerance=16,
)
def beta_entropy(xp: XP, alpha: Array, beta: Array) -> Array:
    broadcast_shape(alpha.shape, beta.shape)
    _must_be_positive(alpha, beta)
    own = sum(lgamma(xp, each) - (each - 1) * digamma(xp, each) for each in (alpha, beta))
    return own - lgamma(xp, alpha + beta) + (alpha + beta - 2) * digamma(xp, alpha + beta)


@op(
    "binomial_entropy",
    {"probabilities": Tensor(domain=between(0.125, 0.875)), "trials": Ints((1, 3), default=3)},
    rule=book.DISTRIBUTIONS,
    dtypes=dt.WIDE_FLOATS,
    tolerance=16,
)
def binomial_entropy(xp: XP, probabilities: Array, trials: int) -> Array:
    specified(isinstance(trials, int) and trials > 0, "only some frameworks check the number of trials")
    _must_be_positive(probabilities, 1 - probabilities)
    masses = (math.comb(trials, n) * probabilities**n * (1 - probabilities) ** (trials - n) for n in range(trials + 1))
    return -sum(mass * xp.log(mass) for mass in masses)


@op("poisson_kl", {"x": _POSITIVE, "y": _POSITIVE}, rule=book.DISTRIBUTIONS, dtypes=dt.WIDE_FLOATS, tolerance=16)
def poisson_kl(xp: XP, x: Array, y: Array) -> Array:
    """The divergence of the distributions with the rates `x` from those with the rates `y`."""
    broadcast_shape(x.shape, y.shape)
    specified(x.shape == y.shape, "only some frameworks broadcast two batches")
    _must_be_positive(x, y)
    return x * xp.log(x / y) + y - x


@op(
    "categorical_log_prob",
    {"weights": Tensor("N, K", domain=positive), "index": Tensor("N", "int64", below(lambda a: a.weights.shape[-1]))},
    rule=book.DISTRIBUTIONS,
    dtypes=dt.WIDE_FLOATS,
    tolerance=4,
)
def categorical_log_prob(xp: XP, weights: Array, index: Array) -> Array:
    """One distribution for all the indices, or one for each. The weights need not add up to 1."""
    specified(weights.ndim in (1, 2) and index.ndim == 1, "frameworks align other ranks differently")
    if weights.ndim == 2:
        specified(weights.shape[0] == index.size or 1 not in (weights.shape[0], index.size), "one row may broadcast")
        require(weights.shape[0] == index.size, core.SHAPES_MATCH)
    specified(not (index < 0).any(), "only some frameworks count an index from the end")
    require_indices(index, weights.shape[-1])
    specified(weights.shape[-1], "only some frameworks check that a distribution has a class")
    _must_be_positive(weights)
    shares = weights / weights.sum(axis=-1, keepdims=True)
    return xp.log(shares[index] if weights.ndim == 1 else shares[xp.arange(index.size), index])


@op("softmax_transform", {"x": Tensor("..., C")}, rule=book.DISTRIBUTIONS, dtypes=dt.WIDE_FLOATS, example={"x": [2, 3]})
def softmax_transform(xp: XP, x: Array) -> Array:
    """From scores to the probabilities of a categorical distribution."""
    specified(x.ndim and x.shape[-1], "there is no distribution over no categories")
    powers = xp.exp(x)
    return powers / powers.sum(-1, keepdims=True)
