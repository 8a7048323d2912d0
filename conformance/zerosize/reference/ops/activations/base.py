"""The logistic and softmax curves, which layers and losses use too."""

from zerosize.catalogue import XP, Array


def logistic(xp: XP, x: Array) -> Array:
    return xp.exp(-xp.logaddexp(0.0, -x))


def log_shares(xp: XP, x: Array, axis: int) -> Array:
    """The logarithm of softmax along a valid axis."""
    if x.size == 0:
        return 1.0 * x
    shifted = x - x.max(axis=axis, keepdims=True)
    return shifted - xp.log(xp.exp(shifted).sum(axis=axis, keepdims=True))
