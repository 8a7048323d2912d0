"""Where NumPy departs from a rule on purpose. CuPy does the same."""

from zerosize.adapter import Convention, Follows

CONVENTIONS: list[Convention] = [
    Follows("empty-condition-number/raises", r"cond is not defined on empty arrays"),
    Follows("negative-padding/refused", r"index can't contain negative values"),
    Follows("no-coefficients/refused", r"Coefficient array is empty"),
    Follows("uneven-chunks/even-only", r"does not result in an equal division|must divide the size along the axes"),
]
