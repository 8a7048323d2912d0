"""Layers that have no functional form, called with given weights."""

from typing import Any

import torch

from zerosize.adapter import Table


def attended(query: Any, memory: Any, weight: Any, out_weight: Any, heads: int, **options: Any) -> Any:
    layer = torch.nn.MultiheadAttention(len(out_weight), heads, bias=False, batch_first=True)
    weights = {"in_proj_weight": weight.flatten(0, 1), "out_proj.weight": out_weight}
    return torch.func.functional_call(layer, weights, (query, memory, memory), options)[0]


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
    "multi_head_attention": {"layer": f"{_ATTENDED})", "fused": f"{_ATTENDED}, need_weights=False)"},
    "bidirectional_lstm": "both_ways(x, weight_ih, weight_hh, reverse_ih, reverse_hh)",
    "adaptive_softmax_loss": "adaptive_loss(x, target, head, projection, tail)",
}
