"""Elementwise ops."""

import mlx.core as mx

from zerosize.adapter import Binding, Table

_UNARY = """abs acos acosh asin asinh atan atanh bitwise_invert ceil conj cos cosh erf erfinv exp expm1 floor imag
    isfinite isinf isnan log log10 log1p log2 logical_not negative positive real reciprocal round rsqrt sign sin sinh
    sqrt square tan tanh trunc"""
_BINARY = """add atan2 bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor divide equal
    floor_divide greater greater_equal less less_equal logaddexp logical_and logical_or logical_xor maximum minimum
    multiply not_equal pow remainder subtract"""

OPS: Table = {
    **{name: f"mx.{name}(x)" for name in _UNARY.split()},
    **{name: f"mx.{name}(x, y)" for name in _BINARY.split()},
    **{name: f"mx.{name}(x, y, rtol, atol, equal_nan=equal_nan)" for name in ("allclose", "isclose")},
    "clip": Binding(
        "mx.clip(x, min, max)", when="min is not None or max is not None", gap="mx.clip needs at least one bound"
    ),
    "deg2rad": "mx.radians(x)",
    "nan_to_num": "mx.nan_to_num(x, nan, posinf, neginf)",
}
