"""Elementwise ops."""

import torch

from zerosize.adapter import Binding, Table

_RENAMED = {"bitwise_invert": "bitwise_not", "equal": "eq"}
_UNARY = """abs acos acosh asin asinh atan atanh bitwise_invert ceil cos cosh deg2rad digamma erf erfc erfinv exp exp2
    expm1 floor lgamma log log10 log1p log2 negative reciprocal round rsqrt sin sinc sinh sqrt square tan tanh trunc"""
_UNARY_NOT_IN_PLACE = "angle imag isfinite isinf isnan logical_not positive real signbit"
_BINARY = """add atan2 bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor copysign divide
    floor_divide fmod gcd heaviside hypot lcm multiply nextafter pow remainder subtract xlogy"""
_BINARY_NOT_IN_PLACE = """complex equal fmax fmin greater greater_equal less less_equal logaddexp logical_and logical_or
    logical_xor maximum minimum not_equal polar"""


def _function(op: str, rest: str = "", first: str = "x") -> str:
    return f"torch.{_RENAMED.get(op, op)}({first}{rest and ', '}{rest})"


def _spellings(op: str, rest: str = "", first: str = "x", when: str = "", gap: str = "") -> dict[str, Binding]:
    return {
        "function": Binding(_function(op, rest, first), when=when, gap=gap),
        "in-place": Binding(f"{first}.{_RENAMED.get(op, op)}_({rest})", when=when, gap=gap, in_place=True),
    }


OPS: Table = {
    **{op: _spellings(op) for op in _UNARY.split()},
    **{op: _function(op) for op in _UNARY_NOT_IN_PLACE.split()},
    **{op: _spellings(op, "y") for op in _BINARY.split()},
    **{op: _function(op, "y") for op in _BINARY_NOT_IN_PLACE.split()},
    **{op: _spellings(op, "x, y, value=value", first="input") for op in ("addcdiv", "addcmul")},
    "allclose": "torch.tensor(torch.allclose(x, y, rtol, atol, equal_nan), device=x.device)",  # from a Python bool
    "clip": _spellings("clip", "min, max", when="min is not None or max is not None", gap="torch.clip needs a bound"),
    "conj": {"function": "torch.conj(x)", "physical": "torch.conj_physical(x)"},
    "isclose": "torch.isclose(x, y, rtol, atol, equal_nan)",
    "floor_divide": _spellings("floor_divide", "y")
    | {"rounding-mode": Binding("torch.divide(x, y, rounding_mode='floor')", added_in=3)},
    "lerp": _spellings("lerp", "y, weight"),
    "logit": _spellings("logit", "eps"),
    "nan_to_num": _spellings("nan_to_num", "nan, posinf, neginf"),
    "sign": {
        "function": "torch.sgn(x)",
        "real-only": Binding("torch.sign(x)", when="dtype != 'complex64'", gap="torch.sign takes no complex numbers"),
    },
}
