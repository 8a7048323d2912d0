"""Elementwise ops."""

import jax
import jax.numpy as jnp
from jax.scipy import special

from zerosize.adapter import Binding, Table

_UNARY = """abs acos acosh angle asin asinh atan atanh bitwise_invert ceil conj cos cosh deg2rad exp exp2 expm1 floor
    imag isfinite isinf isnan log log10 log1p log2 logical_not negative positive real reciprocal round sign signbit sin
    sinc sinh sqrt square tan tanh trunc"""
_BINARY = """add atan2 bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor copysign divide equal
    floor_divide fmax fmin fmod gcd greater greater_equal heaviside hypot lcm less less_equal logaddexp logical_and
    logical_or logical_xor maximum minimum multiply nextafter not_equal pow remainder subtract"""

OPS: Table = {
    **{op: f"jnp.{op}(x)" for op in _UNARY.split()},
    **{op: f"jnp.{op}(x, y)" for op in _BINARY.split()},
    **{op: f"special.{op}(x)" for op in ("digamma", "erf", "erfc", "erfinv")},
    **{op: f"jnp.{op}(x, y, rtol, atol, equal_nan)" for op in ("allclose", "isclose")},
    "clip": "jnp.clip(x, min, max)",
    "complex": Binding(
        "jax.lax.complex(x, y)",
        when="x.ndim == y.ndim or 0 in (x.ndim, y.ndim)",
        gap="jax.lax.complex takes operands of one rank, or a scalar",
    ),
    "lgamma": "special.gammaln(x)",
    "logit": Binding("special.logit(x)", when="eps is None", gap="jax.scipy.special.logit takes no eps"),
    "nan_to_num": "jnp.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)",
    "rsqrt": "jax.lax.rsqrt(x)",
    "xlogy": "special.xlogy(x, y)",
}
