"""Dense layers, vector distances, embeddings, dropout and attention."""

from typing import Any

import paddle
from paddle.nn import functional as F

from zerosize.adapter import Binding, Table


def swap_heads(x: Any) -> Any:
    """Paddle's attention has positions before heads."""
    return paddle.transpose(x, [0, 2, 1, 3] if x.ndim == 4 else [1, 0, 2])


OPS: Table = {
    "bilinear": Binding(
        "F.bilinear(x, y, weight, None if bias is None else bias.unsqueeze(0))",
        when="x.ndim == y.ndim == 2",
        gap="Paddle's bilinear takes only matrices",
    ),
    "cosine_similarity": "F.cosine_similarity(x, y, axis)",
    "dropout": "F.dropout(x, p, training=training)",
    "embedding": "F.embedding(index, weight, padding_idx)",
    "linear": {
        "function": "F.linear(x, paddle.transpose(weight, [1, 0]), bias)",
        "compat": Binding(
            "paddle.compat.nn.functional.linear(x, weight, bias)", needs="paddle.compat.nn.functional.linear"
        ),
    },
    "normalize": "F.normalize(x, p, axis, eps)",
    "pairwise_distance": "F.pairwise_distance(x, y, p, eps, keepdims)",
    "scaled_dot_product_attention": Binding(
        "swap_heads(F.scaled_dot_product_attention(swap_heads(query), swap_heads(key), swap_heads(value), "
        "bias if mask is None else mask, is_causal=is_causal, **({} if scale is None else {'scale': scale})))",
        when="query.ndim in (3, 4) and 'float' in dtype",
        gap="Paddle's attention takes floats with 3 or 4 axes",
    ),
}
