"""Polynomials."""

import jax.numpy as jnp

from zerosize.adapter import Table

OPS: Table = {"polyval": "jnp.polyval(coefficients, x)"}
