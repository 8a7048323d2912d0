"""Attention, the one layer that JAX itself has."""

from typing import Any

import jax

from zerosize.adapter import Binding, Table, Unsupported


def attention(query: Any, key: Any, value: Any, **options: Any) -> Any:
    """JAX has the positions before the heads."""
    if key.shape[-1] != value.shape[-1]:  # a documented limit, whatever the sizes, which `when` cannot see
        raise Unsupported("JAX's keys and values have the same number of features")
    operands = [each.swapaxes(-2, -3) for each in (query, key, value)]
    return jax.nn.dot_product_attention(*operands, **options).swapaxes(-2, -3)


OPS: Table = {
    "scaled_dot_product_attention": Binding(
        "attention(query, key, value, mask=mask, bias=bias, is_causal=is_causal, scale=scale)",
        when="query.ndim == key.ndim == value.ndim in (3, 4)",
        gap="jax.nn.dot_product_attention takes operands that are all 3-D or all 4-D",
    ),
}
