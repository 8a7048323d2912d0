"""Layers that are made of others, called with given weights."""

from typing import Any

import torch

from zerosize.adapter import Table


def attended(query: Any, memory: Any, weight: Any, out_weight: Any, heads: int, **options: Any) -> Any:
    """The function behind the layer takes the batch second, and no biases and no dropout here."""
    query, memory = query.transpose(0, 1), memory.transpose(0, 1)
    projections = weight.flatten(0, 1), None, None, None, False, 0.0, out_weight, None
    forward = torch.nn.functional.multi_head_attention_forward
    return forward(query, memory, memory, len(out_weight), heads, *projections, **options)[0].transpose(0, 1)


def both_ways(x: Any, weight_ih: Any, weight_hh: Any, reverse_ih: Any, reverse_hh: Any) -> Any:
    sizes = weight_ih.shape[1], weight_hh.shape[1]
    layer = torch.nn.LSTM(*sizes, bias=False, bidirectional=True, dtype=x.dtype, device=x.device)
    weights = {"weight_ih_l0": weight_ih, "weight_hh_l0": weight_hh}
    weights |= {"weight_ih_l0_reverse": reverse_ih, "weight_hh_l0_reverse": reverse_hh}
    return torch.func.functional_call(layer, weights, (x,))[0]


def adaptive_loss(x: Any, target: Any, head: Any, projection: Any, tail: Any) -> Any:
    layer = torch.nn.AdaptiveLogSoftmaxWithLoss(head.shape[1], len(head) - 1 + len(tail), [len(head) - 1])
    weights = {"head.weight": head, "tail.0.0.weight": projection, "tail.0.1.weight": tail}
    return tuple(torch.func.functional_call(layer, weights, (x, target)))


_ATTENDED = "attended(query, memory, weight, out_weight, heads, attn_mask=bias"

OPS: Table = {
    "multi_head_attention": {"function": f"{_ATTENDED})", "fused": f"{_ATTENDED}, need_weights=False)"},
    "bidirectional_lstm": "both_ways(x, weight_ih, weight_hh, reverse_ih, reverse_hh)",
    "adaptive_softmax_loss": "adaptive_loss(x, target, head, projection, tail)",
}
