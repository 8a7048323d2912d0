"""What is asked of a callable that has no reference, given one call that works."""

from zerosize.reference.rulebook import Rule

NO_HARM = Rule(
    "no-harm",
    "agreement",
    "No call, valid or not, may crash, hang, or give unwritten memory or a negative length.",
)
LIKE_ANY_LENGTH = Rule(
    "like-any-length",
    "agreement",
    "A call accepted at length 0 gives the outputs, ranks, dtypes and gradients that it gives at other lengths.",
)
ROWS = Rule(
    "rows",
    "arithmetic",
    "If f(a ++ b) = f(a) ++ f(b) along a dimension, then no rows in give no rows out.",
)
SUM = Rule(
    "sum",
    "arithmetic",
    "If f(a ++ b) = f(a) + f(b) - c along a dimension, then f of no rows is c.",
)
STAYS_FINITE = Rule(
    "stays-finite",
    "agreement",
    "In `zerosize.check`, finite inputs give finite outputs, gradients and module state, unless `allow_nan` is set.",
)
OWN_REFERENCE = Rule(
    "own-reference",
    "agreement",
    "In `zerosize.check`, outputs, gradients and errors agree with those of the callable that is given as `reference`.",
)
