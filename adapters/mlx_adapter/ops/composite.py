"""Layers that are made of others."""

from typing import Any

from mlx import nn

from zerosize.adapter import Table


def attended(query: Any, memory: Any, weight: Any, out_weight: Any, heads: int, bias: Any) -> Any:
    layer = nn.MultiHeadAttention(out_weight.shape[0], heads)
    layer.query_proj.weight, layer.key_proj.weight, layer.value_proj.weight = weight
    layer.out_proj.weight = out_weight
    return layer(query, memory, memory, bias)


OPS: Table = {"multi_head_attention": "attended(query, memory, weight, out_weight, heads, bias)"}
