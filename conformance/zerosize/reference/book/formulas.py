"""Rules for polynomials, quantisation and probability distributions."""

from zerosize.reference.rulebook import Rule

POLYNOMIAL = Rule("polynomial", "arithmetic", "A polynomial has a value at each point, so none at none.")
NO_COEFFICIENTS = Rule(
    "no-coefficients",
    "contested",
    "With no coefficients a polynomial is a sum of nothing, 0.",
    "numpy.polyval, as it runs",
)
COEFFICIENT_NEEDED = NO_COEFFICIENTS.alternative(
    "refused", "The call raises.", ("numpy",), "the documentation of numpy.polynomial.polyutils.as_series"
)
QUANTISED = Rule(
    "quantised",
    "arithmetic",
    "Fake quantisation rounds each element by itself, so it keeps any shape, also one with no channels.",
)
DISTRIBUTIONS = Rule(
    "batch-of-distributions",
    "arithmetic",
    "An entropy, a divergence, a log-probability or a transform has a result for each distribution or value in the "
    "batch, so an empty batch gives an empty result.",
)
