"""Looking rows up in a table, and reducing each bag of them."""

import math
from itertools import pairwise
from typing import Any

import numpy as np

from zerosize.catalogue import XP, Array, Choice, Tensor, op
from zerosize.catalogue.domains import Draw, below
from zerosize.reference.book import bags as book
from zerosize.reference.checks import require_indices, require_rank
from zerosize.reference.rulebook import cite, specified


def _starts(draw: Draw) -> Any:
    """The indices are shared out as evenly as they go."""
    bags = math.prod(draw.shape)
    return (np.arange(bags) * draw.args["index"].size // bags).reshape(draw.shape)


def _bounds(index: Array, offsets: Array | None) -> list[int]:
    """Where each bag starts among the flattened indices, and then their end."""
    specified(index.ndim == (2 if offsets is None else 1), "frameworks differ on indices of other ranks")
    if offsets is None:
        return [row * index.shape[1] for row in range(index.shape[0] + 1)]
    require_rank(offsets, 1)
    bounds = [*map(int, offsets), index.size]
    specified(bounds == sorted(bounds) and not any(bounds[:-1][:1]), "only some frameworks check the offsets")
    if index.size and not offsets.size:
        cite(book.NO_BAGS)
    return bounds


@op(
    "embedding_bag",
    {
        "index": Tensor("B, L", "int64", below(lambda a: a.weight.shape[0], distinct=True)),
        "weight": Tensor("V, D"),
        "offsets": Tensor("B", "int64", _starts, default=None),  # where each bag starts, in a vector of indices
        "mode": Choice("mean", "sum", "max"),
        "factors": Tensor("B, L", default=None),  # of each index, for a sum
    },
    rule=book.BAGS,
)
def embedding_bag(
    xp: XP, index: Array, weight: Array, offsets: Array | None, mode: str, factors: Array | None
) -> Array:
    specified(not (index < 0).any(), "some frameworks skip a negative index")
    specified(weight.ndim in (0, 2), "only some frameworks take a table whose rows are not vectors")
    specified(factors is None or mode == "sum", "only some frameworks take factors for a mean or a maximum")
    specified(factors is None or factors.shape == index.shape, "some frameworks keep the factors with the indices")
    require_rank(weight, 2)
    bounds = _bounds(index, offsets)
    specified(len(bounds) > 1 or bool((index < weight.shape[0]).all()), "an index in no bag need not be read")
    require_indices(index, weight.shape[0])
    result = xp.zeros((len(bounds) - 1, weight.shape[1]))
    for bag, (start, end) in enumerate(pairwise(bounds)):
        if end > start:
            rows = weight[index.reshape(-1)[start:end]]
            rows = rows if factors is None else rows * factors.reshape(-1, 1)[start:end]
            result[bag] = getattr(rows, mode)(axis=0)
    return result
