"""Layers that are made of other ops, and reshape or join what passes between them."""

from collections.abc import Mapping
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Ints, Tensor, op
from zerosize.reference.book import core, layers, sequences
from zerosize.reference.ops.layers.attention import scaled_dot_product_attention
from zerosize.reference.registry import find_op
from zerosize.reference.rulebook import require, specified


@op(
    "multi_head_attention",
    {
        "query": Tensor("B, L, 4"),
        "memory": Tensor("B, S, 4"),  # gives both the keys and the values
        "weight": Tensor("3, 4, 4"),  # projects the queries, keys and values
        "out_weight": Tensor("4, 4"),
        "heads": Ints((1, 2), default=2),
        "bias": Tensor("L, S", default=None),  # added to the scores
    },
    rule=layers.ATTENTION,
    dtypes=dt.WIDE_FLOATS,
    tolerance=64,
)
def multi_head_attention(
    xp: XP, query: Array, memory: Array, weight: Array, out_weight: Array, heads: int, bias: Array | None
) -> Array:
    features = out_weight.shape[0] if out_weight.ndim else 0
    fits = weight.shape == (3, *out_weight.shape) == (3, features, features)
    specified(fits, "a layer makes its own weights, so they fit each other")
    is_built = features and isinstance(heads, int) and heads > 0 and features % heads == 0
    specified(is_built, "a layer cannot be built unless each head gets an equal share of some features")
    specified(query.ndim == memory.ndim == 3, "only some frameworks take no batch axis, or several")
    specified(query.shape[0] == memory.shape[0] or 1 not in (query.shape[0], memory.shape[0]), "a batch may broadcast")
    require(query.shape[::2] == memory.shape[::2] == (query.shape[0], features), core.SHAPES_MATCH)
    specified(bias is None or bias.shape == (query.shape[1], memory.shape[1]), "frameworks broadcast masks differently")
    by_head = (
        (x @ each.T).reshape((*x.shape[:2], heads, features // heads)).swapaxes(1, 2)
        for x, each in zip((query, memory, memory), weight, strict=True)
    )
    found = scaled_dot_product_attention(xp, next(by_head), next(by_head), next(by_head), None, bias, False, None)
    return found.swapaxes(1, 2).reshape(query.shape) @ out_weight.T


def _with_one_unit(args: Mapping[str, Any]) -> dict[str, Any]:
    """One unit takes a row of weights for each gate."""
    weights = {name: each for name, each in args.items() if name != "x" and each.shape[:1] == (0,)}
    return {name: each.resized((4, *(length or 1 for length in each.shape[1:]))) for name, each in weights.items()}


@op(
    "bidirectional_lstm",
    {
        "x": Tensor("T, N, I"),
        "weight_ih": Tensor("4*H, I"),
        "weight_hh": Tensor("4*H, H"),
        "reverse_ih": Tensor("4*H, I"),
        "reverse_hh": Tensor("4*H, H"),
    },
    rule=sequences.RECURRENT,
    dtypes=dt.WIDE_FLOATS,
    example={"x": [2, 3, 3], "weight_ih": [8, 3], "weight_hh": [8, 2], "reverse_ih": [8, 3], "reverse_hh": [8, 2]},
    tolerance=8,
    near=_with_one_unit,
)
def bidirectional_lstm(
    xp: XP, x: Array, weight_ih: Array, weight_hh: Array, reverse_ih: Array, reverse_hh: Array
) -> Array:
    """The outputs of both directions side by side, from states of zeros and with no bias."""
    fits = weight_hh.ndim == 2 and (weight_ih.shape, weight_hh.shape) == (reverse_ih.shape, reverse_hh.shape)
    specified(fits, "a layer makes its own weights, so they fit each other")
    start = xp.zeros((*x.shape[-2:-1], weight_hh.shape[1]))

    def one_way(steps: Array, ih: Array, hh: Array) -> Array:
        return find_op("lstm").function(xp, steps, False, h=start, c=start, weight_ih=ih, weight_hh=hh, bias=None)[0]

    onward = one_way(x, weight_ih, weight_hh)
    return xp.concatenate([onward, one_way(x[::-1], reverse_ih, reverse_hh)[::-1]], axis=-1)
