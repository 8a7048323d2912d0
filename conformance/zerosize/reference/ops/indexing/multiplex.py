"""Taking each row from one of several matrices."""

from collections.abc import Sequence

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, Tensors, op
from zerosize.catalogue.domains import below
from zerosize.reference.book import core
from zerosize.reference.book import rearranging as book
from zerosize.reference.checks import require_indices
from zerosize.reference.rulebook import require, specified


@op(
    "multiplex",
    {"xs": Tensors("N, C"), "index": Tensor("N", "int64", below(lambda a: len(a.xs), distinct=True))},
    rule=book.MULTIPLEX,
    dtypes=dt.WIDE_FLOATS + dt.INTS,
)
def multiplex(xp: XP, xs: Sequence[Array], index: Array) -> Array:
    specified(len(xs) > 1, "only some frameworks take a single input")
    specified(index.ndim == 1 and all(x.ndim == 2 for x in xs), "frameworks align other ranks differently")
    for lengths in ({index.size, *(x.shape[0] for x in xs)}, {x.shape[1] for x in xs}):
        specified(len(lengths) == 1 or 1 not in lengths, "some frameworks broadcast a length of 1")
        require(len(lengths) == 1, core.SHAPES_MATCH)
    is_in_range = bool(((index >= 0) & (index < len(xs))).all())
    specified(is_in_range or xs[0].size, "some frameworks repeat the index along each row, so an empty row has none")
    require_indices(index, len(xs), negative=False)
    return xp.stack(list(xs))[index, xp.arange(index.size)]
