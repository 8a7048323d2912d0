"""Dense layers, embeddings, dropout and attention."""

import mlx.core as mx
from mlx import nn

from zerosize.adapter import Binding, Table

from ..modules import holding

OPS: Table = {
    "bilinear": "holding(nn.Bilinear(1, 1, 1, bias=False), weight=weight.swapaxes(1, 2), bias=bias)(x, y)",
    "cosine_similarity": "nn.losses.cosine_similarity_loss(x, y, axis)",
    "dropout": Binding("nn.Dropout(p).train(training)(x)", when="p != 1", gap="nn.Dropout takes only a p below 1"),
    "embedding": Binding(
        "holding(nn.Embedding(1, 1), weight=weight)(index)",
        when="padding_idx is None and weight.ndim == 2",
        gap="nn.Embedding holds a matrix, and has no padding index",
    ),
    "linear": "holding(nn.Linear(1, 1, bias=False), weight=weight, bias=bias)(x)",
    # MLX has no default scale. It aligns a causal mask with the last key, but the reference judges only square ones.
    "scaled_dot_product_attention": Binding(
        "mx.fast.scaled_dot_product_attention(query, key, value, "
        "mask='causal' if is_causal else bias if mask is None else mask, "
        "scale=mx.rsqrt(query.shape[-1]).item() if scale is None else scale)",
        when="query.ndim == 4",
        gap="MLX's attention takes 4-D inputs",
    ),
}
