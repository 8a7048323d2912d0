"""Elementwise ops. An operator calls its ufunc, so it is no spelling of its own."""

from zerosize.adapter import Binding, Table

_RENAMED = {
    **{f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh", "tan2")},
    **{f"bitwise_{name}": name for name in ("invert", "left_shift", "right_shift")},
    "pow": "power",
}
_UNARY = """acos acosh asin asinh atan atanh bitwise_invert ceil conj cos cosh deg2rad exp exp2 expm1 floor log log10
    log1p log2 negative positive round sign sin sinh sqrt square tan tanh trunc"""
_UNARY_NOT_IN_PLACE = "abs angle imag isfinite isinf isnan logical_not real signbit sinc"
_BINARY = """add atan2 bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor copysign divide
    floor_divide fmax fmin fmod gcd heaviside hypot lcm logaddexp maximum minimum multiply nextafter pow remainder
    subtract"""
_BINARY_NOT_IN_PLACE = "equal greater greater_equal less less_equal logical_and logical_or logical_xor not_equal"


def _spellings(op: str, operands: str, when: str = "", gap: str = "") -> dict[str, Binding]:
    function = f"xp.{_RENAMED.get(op, op)}"
    return {
        "function": Binding(f"{function}({operands})", when=when, gap=gap),
        "in-place": Binding(f"{function}({operands}, out=x)", when=when, gap=gap, in_place=True),
    }


OPS: Table = {
    **{op: _spellings(op, "x") for op in _UNARY.split()},
    **{op: f"xp.{op}(x)" for op in _UNARY_NOT_IN_PLACE.split()},
    **{op: _spellings(op, "x, y") for op in _BINARY.split()},
    **{op: f"xp.{op}(x, y)" for op in _BINARY_NOT_IN_PLACE.split()},
    "allclose": "xp.asarray(xp.allclose(x, y, rtol, atol, equal_nan))",  # NumPy returns a Python bool
    "clip": _spellings("clip", "x, min, max"),
    "isclose": "xp.isclose(x, y, rtol, atol, equal_nan)",
    "reciprocal": _spellings(
        "reciprocal",
        "x",
        when="dtype not in ('int64', 'int32', 'bool')",
        gap="the reciprocal of an integer is truncated",
    ),
    "nan_to_num": {
        "function": "xp.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)",
        "in-place": Binding("xp.nan_to_num(x, copy=False, nan=nan, posinf=posinf, neginf=neginf)", in_place=True),
    },
    "polyval": {
        "function": "xp.polyval(coefficients, x)",
        "polynomial": "xp.polynomial.polynomial.polyval(x, coefficients[::-1])",
    },
}
