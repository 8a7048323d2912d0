"""NumPy's calls, which CuPy shares. The adapter that binds them says what `xp` is, and imports the helpers."""

from zerosize.adapter import Table

from . import creation, elementwise, fft, grouping, indexing, linalg, products, reductions, shape

_FAMILIES = (creation, elementwise, fft, grouping, indexing, linalg, products, reductions, shape)

OPS: Table = {op: entry for family in _FAMILIES for op, entry in family.OPS.items()}
