"""The loss of connectionist temporal classification. It takes raw scores, and class 0 is the blank."""

from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Choice, Tensor, op
from zerosize.catalogue.domains import Draw
from zerosize.reference.book import core
from zerosize.reference.book import sequences as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.activations.base import log_shares
from zerosize.reference.rulebook import RAISES, allow, require, specified


def _length(draw: Draw, name: str, axis: int) -> int:
    shape = draw.args[name].shape
    return int(shape[axis]) if shape else 0


def _labels(draw: Draw) -> Any:
    return 1 + draw.take(np.array([0, 1, 2, 2, 1])) % max(_length(draw, "x", -1) - 1, 1)


def _by_turns(draw: Draw, longest: int) -> Any:
    """Every other sequence is one short, but is not emptied by that."""
    return np.maximum(longest - np.arange(np.prod(draw.shape, dtype=int)) % 2, min(longest, 1)).reshape(draw.shape)


def _input_lengths(draw: Draw) -> Any:
    return _by_turns(draw, _length(draw, "x", 0)) + draw.out_of_range


def _target_lengths(draw: Draw) -> Any:
    """Short enough for a blank between any two labels."""
    longest = _length(draw, "target", -1) if _length(draw, "x", -1) > 1 else 0
    return np.minimum(_by_turns(draw, longest), (_input_lengths(draw) + 1) // 2)


def _likelihood(xp: XP, probabilities: Array, labels: Array) -> Array:
    """`reached` holds the probability of each place in: the start, then the labels with blanks around them."""
    symbols = xp.zeros(2 * labels.size + 2, dtype="int64")
    symbols[2::2] = labels
    may_skip = symbols[2:] != symbols[:-2]
    reached = (xp.arange(symbols.size) == 0) * 1.0
    for row in probabilities:
        arriving = xp.zeros(symbols.size)
        arriving[1:] = reached[1:] + reached[:-1]
        arriving[2:] += reached[:-2] * may_skip
        reached = arriving * row[symbols]
    return reached[-2:].sum()


@op(
    "ctc_loss",
    {
        "x": Tensor("T, N, C"),
        "target": Tensor("N, S", dtype="int64", domain=_labels),
        "input_lengths": Tensor("N", dtype="int64", domain=_input_lengths),
        "target_lengths": Tensor("N", dtype="int64", domain=_target_lengths),
        "reduction": Choice("none", "mean", "sum"),
    },
    rule=book.CTC,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [4, 2, 3], "target": [2, 2], "input_lengths": [2], "target_lengths": [2]},
    tolerance=4,
)
def ctc_loss(xp: XP, x: Array, target: Array, input_lengths: Array, target_lengths: Array, reduction: str) -> Array:
    specified(x.ndim != 2 and target.ndim != 1, "torch also takes one sequence, and targets laid end to end")
    specified(input_lengths.ndim == target_lengths.ndim == 1, "some frameworks flatten the lengths")
    require_rank(x, 3)
    require_rank(target, 2)
    steps, batch, classes = x.shape
    require(target.shape[0] == input_lengths.size == target_lengths.size == batch, core.SHAPES_MATCH)
    require(classes, book.CTC_BLANK)
    for lengths, longest in ((input_lengths, steps), (target_lengths, target.shape[1])):
        require(bool(((lengths >= 0) & (lengths <= longest)).all()), book.CTC_LENGTHS)
    if not x.size:
        allow(book.CTC_NO_SCORES_REFUSED, RAISES)

    probabilities = xp.exp(log_shares(xp, x, -1))
    losses = xp.zeros(batch)
    for n in range(batch):
        labels = target[n, : int(target_lengths[n])]
        specified(bool(((labels > 0) & (labels < classes)).all()), "only some frameworks check the labels")
        losses[n] = -xp.log(_likelihood(xp, probabilities[: int(input_lengths[n]), n], labels))
    specified(bool(xp.isfinite(losses).all()), "frameworks differ on a target that has no alignment")
    if reduction != "mean":
        return losses if reduction == "none" else losses.sum()
    specified(bool(target_lengths.all()), "a mean divides by each target's length, which only torch raises to 1")
    return (losses / target_lengths).sum() / batch
