"""Elementwise ops."""

import paddle

from zerosize.adapter import Binding, Table

_RENAMED = {"bitwise_invert": "bitwise_not", "greater": "greater_than", "less": "less_than", "negative": "neg"}
_UNARY = """abs acos acosh asin asinh atan atanh bitwise_invert ceil cos cosh digamma erf erfinv exp expm1 floor log
    log10 log1p log2 negative reciprocal round rsqrt sin sinc sinh sqrt square tan tanh trunc"""
_UNARY_NOT_IN_PLACE = "angle conj deg2rad imag isfinite isinf isnan logical_not positive real signbit"
_BINARY = """add bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor copysign divide floor_divide
    gcd hypot lcm multiply remainder subtract"""
_BINARY_NOT_IN_PLACE = """atan2 complex equal fmax fmin greater greater_equal heaviside less less_equal logaddexp
    logical_and logical_or logical_xor maximum minimum nextafter not_equal polar pow"""
_SCALAR_BOUNDS = "(min is None or min.ndim == 0) and (max is None or max.ndim == 0)"


def _function(op: str, rest: str = "") -> str:
    return f"paddle.{_RENAMED.get(op, op)}(x{rest and ', '}{rest})"


def _spellings(op: str, rest: str = "", when: str = "", gap: str = "") -> dict[str, Binding]:
    in_place = f"{_RENAMED.get(op, op)}_"
    return {
        "function": Binding(_function(op, rest), when=when, gap=gap),
        "in-place": Binding(
            f"x.{in_place}({rest})", when=when, gap=gap, in_place=True, needs=f"paddle.Tensor.{in_place}"
        ),
    }


OPS: Table = {
    **{op: _spellings(op) for op in _UNARY.split()},
    **{op: _function(op) for op in _UNARY_NOT_IN_PLACE.split()},
    **{op: _spellings(op, "y") for op in _BINARY.split()},
    **{op: _function(op, "y") for op in _BINARY_NOT_IN_PLACE.split()},
    **{op: _function(op, "y, float(rtol), float(atol), equal_nan") for op in ("allclose", "isclose")},
    "clip": _spellings("clip", "min, max", when=_SCALAR_BOUNDS, gap="paddle.clip takes one number for each bound"),
    "floor_divide": _spellings("floor_divide", "y")
    | {"rounding-mode": Binding("paddle.divide(x, y, rounding_mode='floor')", added_in=3)},
    "lerp": _spellings("lerp", "y, weight"),
    "lgamma": _spellings("lgamma") | {"gammaln": Binding("paddle.gammaln(x)")},
    "logit": _spellings("logit", "eps"),
    "nan_to_num": _spellings("nan_to_num", "nan, posinf, neginf"),
    "sign": {"function": "paddle.sign(x)", "sgn": "paddle.sgn(x)"},
}
