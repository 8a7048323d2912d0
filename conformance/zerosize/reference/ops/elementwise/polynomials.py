"""A polynomial's value at each element."""

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Tensor, op
from zerosize.reference.book import formulas as book
from zerosize.reference.rulebook import RAISES, allow, specified


@op("polyval", {"x": Tensor(), "coefficients": Tensor("K")}, rule=book.POLYNOMIAL, dtypes=dt.WIDE_FLOATS, tolerance=8)
def polyval(xp: XP, x: Array, coefficients: Array) -> Array:
    """The highest power comes first."""
    specified(coefficients.ndim == 1, "frameworks differ on coefficients that are not a vector")
    if not coefficients.size:
        allow(book.COEFFICIENT_NEEDED, RAISES)
    result = xp.zeros_like(x)
    for coefficient in coefficients:
        result = result * x + coefficient
    return result
