"""Rules for products of Householder reflectors."""

from zerosize.reference.rulebook import Rule

NO_REFLECTORS = Rule(
    "no-reflectors", "arithmetic", "The product of no reflectors is the identity, or its first columns."
)
REFLECTORS_FIT = Rule(
    "reflectors-fit",
    "agreement",
    "There are no more reflectors than columns, and no more columns than rows, or the call raises.",
)
