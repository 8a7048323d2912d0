"""Set operations, coordinates and tables of samples."""

from zerosize.adapter import Binding, Table


def _of_own_length(name: str, further: str = "") -> Binding:
    gap = "the set operations take no static size"
    return Binding(f"xp.{name}(x, y{further})", when="size is None", needs=f"xp.{name}", gap=gap)


OPS: Table = {
    "union1d": _of_own_length("union1d"),
    **{name: _of_own_length(name, ", assume_unique") for name in ("intersect1d", "setdiff1d", "setxor1d")},
    "interp": Binding(
        "xp.interp(x, points, values, left, right, period)",
        when="dtype == 'float64'",
        gap="interp always computes in float64",
    ),
    "unravel_index": "xp.unravel_index(index, shape)",
}
