"""Elementwise ops."""

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()

_UNARY = """abs acos acosh angle asin asinh atan atanh ceil conj cos cosh digamma erf erfc erfinv exp expm1 floor imag
    lgamma log log1p logical_not negative real reciprocal rsqrt sign sin sinh sqrt square tan tanh"""
_BINARY = """atan2 divide equal greater greater_equal less less_equal logical_and logical_or logical_xor maximum minimum
    multiply nextafter not_equal pow subtract xlogy"""
_NUMPY_UNARY = "deg2rad exp2 log10 log2 positive signbit sinc"
_NUMPY_BINARY = "gcd heaviside hypot lcm logaddexp"
_TOLERANCES = "rtol, atol, equal_nan"

OPS: Table = {
    **{op: f"tf.math.{op}(x)" for op in _UNARY.split()},
    **{op: f"tf.math.{op}(x, y)" for op in _BINARY.split()},
    **{op: f"tf.experimental.numpy.{op}(x)" for op in _NUMPY_UNARY.split()},
    **{op: f"tf.experimental.numpy.{op}(x, y)" for op in _NUMPY_BINARY.split()},
    **{op: f"tf.experimental.numpy.{op}(x, y, {_TOLERANCES})" for op in ("allclose", "isclose")},
    **{f"is{kind}": f"tf.math.is_{kind}(x)" for kind in ("finite", "inf", "nan")},
    **{f"bitwise_{kind}": f"tf.bitwise.bitwise_{kind}(x, y)" for kind in ("and", "or", "xor")},
    **{f"bitwise_{side}_shift": f"tf.bitwise.{side}_shift(x, y)" for side in ("left", "right")},
    "add": {"function": "tf.math.add(x, y)", "first-version": "tf.raw_ops.Add(x=x, y=y)"},
    "bitwise_invert": "tf.bitwise.invert(x)",
    "clip": Binding(
        "tf.clip_by_value(x, min, max)",
        when="min is not None and max is not None",
        gap="tf.clip_by_value needs both bounds",
    ),
    "complex": "tf.complex(x, y)",
    "floor_divide": "tf.math.floordiv(x, y)",
    "fmod": "tf.truncatemod(x, y)",
    "remainder": "tf.math.floormod(x, y)",
    "round": {"function": "tf.math.round(x)", "rint": "tf.math.rint(x)"},
    "trunc": "tf.experimental.numpy.fix(x)",
}
