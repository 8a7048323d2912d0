"""Rules for sparse tensors."""

from zerosize.reference.rulebook import Rule

STORED_ELEMENTS = Rule(
    "stored-elements",
    "arithmetic",
    "A sparse result has a value for each stored element of its pattern, and the pattern's shape. A pattern with a "
    "length of 0 stores nothing. A sampled product over a length of 0 adds nothing to the stored elements.",
)
