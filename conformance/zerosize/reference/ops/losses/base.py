"""What all losses share."""

from zerosize.catalogue import Array, Choice
from zerosize.reference.book import losses as book
from zerosize.reference.rulebook import allow

REDUCTION = Choice("mean", "sum", "none")


def reduced(terms: Array, reduction: str, count: Array | None = None) -> Array:
    """A mean divides by `count`, or else by the number of terms. Of no terms it is 0 / 0."""
    if reduction == "none":
        return terms
    if reduction == "sum":
        return terms.sum()
    if not terms.size:
        allow(book.UNDIVIDED, terms.sum())
    return terms.sum() / (terms.size if count is None else count)
