"""The adaptive softmax, with a shortlist of classes and one cluster for the rest."""

import math
from typing import Any

import numpy as np

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.catalogue.domains import Draw
from zerosize.reference.book import core
from zerosize.reference.book import losses as book
from zerosize.reference.checks import require_indices, require_rank
from zerosize.reference.ops.activations.base import log_shares
from zerosize.reference.rulebook import require, specified


def _targets(draw: Draw) -> Any:
    """The last class and the first, by turns."""
    classes = sum(sum(draw.args[name].shape[:1]) for name in ("head", "tail")) - 1
    return np.resize([classes] if draw.out_of_range else [classes - 1, 0], math.prod(draw.shape)).reshape(draw.shape)


@op(
    "adaptive_softmax_loss",
    {
        "x": Tensor("N, I"),
        "target": Tensor("N", "int64", _targets),
        "head": Tensor("S+1, I"),  # a row for each class on the shortlist, and one for the cluster
        # Frameworks give a cluster no gradient unless a target falls in it.
        "projection": Tensor("P, I", grad=False),
        "tail": Tensor("T, P", grad=False),
    },
    rule=book.REDUCED_LOSS,
    dtypes=dt.WIDE_FLOATS,
    tolerance=8,
)
def adaptive_softmax_loss(
    xp: XP, x: Array, target: Array, head: Array, projection: Array, tail: Array
) -> tuple[Array, Array]:
    """Each target's log-probability, and the mean loss."""
    fits = head.ndim == projection.ndim == tail.ndim == 2
    fits = fits and (head.shape[1], tail.shape[1]) == projection.shape[::-1]
    specified(fits, "a layer makes its own weights, so they fit each other")
    shortlist = head.shape[0] - 1
    specified(shortlist > 0 and tail.shape[0], "a layer cannot be built with an empty shortlist or cluster")
    specified((x.ndim, target.ndim) != (1, 0), "frameworks differ on the shapes for a single sample")
    require_rank(x, 2)
    require_rank(target, 1)
    require(x.shape == (target.size, head.shape[1]), core.SHAPES_MATCH)
    require_indices(target, shortlist + tail.shape[0], negative=False)
    first = log_shares(xp, x @ head.T, 1)
    within = log_shares(xp, x @ projection.T @ tail.T, 1)
    found = xp.concatenate([first[:, :-1], first[:, -1:] + within], axis=1)[xp.arange(target.size), target]
    return found, -found.sum() / target.size
