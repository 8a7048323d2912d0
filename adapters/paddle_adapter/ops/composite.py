"""Layers that are made of others, called with given weights. Paddle's linear maps are [input, output]."""

from typing import Any

import paddle

from zerosize.adapter import Table, Unsupported

from .sequences import built


def attended(query: Any, memory: Any, weight: Any, out_weight: Any, heads: int, bias: Any) -> Any:
    with paddle.base.dygraph.guard():
        layer = paddle.nn.MultiHeadAttention(out_weight.shape[0], heads, bias_attr=False)
    for name, each in zip(("q", "k", "v", "out"), (*weight.unbind(), out_weight), strict=True):
        vars(getattr(layer, f"{name}_proj")).update(weight=each.t())
    return layer(query, memory, memory, bias)


def both_ways(x: Any, *directions: Any) -> Any:
    cells = []
    for weight_ih, weight_hh in directions:
        cells.append(built(paddle.nn.LSTMCell, weight_ih, weight_hh))
        vars(cells[-1]).update(weight_ih=weight_ih, weight_hh=weight_hh, bias_ih=None, bias_hh=None)
    # Left to the layer, the first states would be float32 whatever the input is.
    starts = [cell.get_initial_states(x, dtype=x.dtype, batch_dim_idx=1) for cell in cells]
    return paddle.nn.BiRNN(*cells, time_major=True)(x, starts)[0]


def adaptive_loss(x: Any, target: Any, head: Any, projection: Any, tail: Any) -> Any:
    if not paddle.in_dynamic_mode():
        raise Unsupported("the call needs the targets' values, which a static graph does not have")
    cutoffs = [head.shape[0] - 1, head.shape[0] - 1 + tail.shape[0]]
    clusters = [[projection.t(), tail.t()]]
    return paddle.nn.functional.adaptive_log_softmax_with_loss(x, target, head.t(), clusters, cutoffs)


OPS: Table = {
    "multi_head_attention": "attended(query, memory, weight, out_weight, heads, bias)",
    "bidirectional_lstm": "both_ways(x, (weight_ih, weight_hh), (reverse_ih, reverse_hh))",
    "adaptive_softmax_loss": "adaptive_loss(x, target, head, projection, tail)",
}
