"""Looking rows up in a table."""

from collections.abc import Mapping

from zerosize.catalogue import XP, Array, Ints, Tensor, op
from zerosize.catalogue.domains import Draw, anything, below
from zerosize.reference.book import core
from zerosize.reference.book import layers as book
from zerosize.reference.checks import require_indices, require_rank
from zerosize.reference.rulebook import allow, require, specified


def _table(draw: Draw) -> Array:
    """With zeros in the padding row, as layers initialise it, so that every framework reads the same."""
    table, padding = anything(draw), draw.args["padding_idx"]
    if isinstance(padding, int) and draw.shape and -draw.shape[0] <= padding < draw.shape[0]:
        table[padding] = 0
    return table


def _embedding_vjp(
    xp: XP, cotangents: Mapping[int, Array], index: Array, weight: Array, padding_idx: int | None
) -> dict[str, Array]:
    reads = xp.arange(weight.shape[0])[:, None] == index.reshape(-1)
    if padding_idx is not None:
        reads[padding_idx] = False
    return {"weight": reads.astype(weight.dtype) @ cotangents[0].reshape(index.size, weight.shape[1])}


@op(
    "embedding",
    {
        "index": Tensor("I", "int64", below(lambda a: a.weight.shape[0])),
        "weight": Tensor("V, D", domain=_table),
        "padding_idx": Ints((0, -1), default=None),
    },
    rule=book.EMBEDDING,
    vjp=_embedding_vjp,
)
def embedding(xp: XP, index: Array, weight: Array, padding_idx: int | None) -> Array:
    specified(not isinstance(padding_idx, tuple), "there is one padding index")
    specified(not (index < 0).any(), "only some frameworks count an index from the end")
    require_rank(weight, 2)
    rows = weight.shape[0]
    require_indices(index, rows)
    found = weight[index] if index.size else xp.zeros(index.shape + weight.shape[1:], dtype=weight.dtype)
    if padding_idx is None:
        return found
    specified(rows > 0, "frameworks do not check a padding index against a table with no rows")
    require(-rows <= padding_idx < rows, core.INDEX_IN_RANGE)
    padded = xp.where((index == padding_idx % rows)[..., None], xp.zeros_like(found), found)
    if (padded != found).any():
        allow(book.PADDING_ROW_IS_READ, found)
    return padded
