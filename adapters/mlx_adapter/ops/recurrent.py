"""Recurrent layers. MLX has the batch before the time steps."""

from typing import Any

import mlx.core as mx
from mlx import nn

from zerosize.adapter import Binding, Table

from ..modules import holding


def sized(kind: Any, weight_ih: Any, weight_hh: Any, bias: Any) -> Any:
    return kind(weight_ih.shape[1], weight_hh.shape[1], bias=bias is not None)


def _layer(kind: str, weights: str, states: str, outputs: str = "") -> Binding:
    """`outputs` picks them out of what the layer returns."""
    layer = f"holding(sized(nn.{kind}, weight_ih, weight_hh, bias), {weights})"
    return Binding(
        f"{layer}(x.swapaxes(0, 1), {states}){outputs}.swapaxes(0, 1)",
        when="not final_state",
        gap="MLX's recurrent layers give the state of each step, and no final one",
    )


OPS: Table = {
    "rnn": _layer("RNN", "Wxh=weight_ih, Whh=weight_hh, bias=bias", "h"),
    "gru": _layer("GRU", "Wx=weight_ih, Wh=weight_hh, b=bias, bhn=mx.zeros(weight_hh.shape[1])", "h"),
    "lstm": _layer("LSTM", "Wx=weight_ih, Wh=weight_hh, bias=bias", "h, c", "[0]"),
}
