"""Recurrent cells and layers, the CTC loss and the short-time Fourier transform."""

from typing import Any

import paddle

from zerosize.adapter import Binding, Table


def built(kind: Any, weight_ih: Any, weight_hh: Any, **options: Any) -> Any:
    """Eagerly, so that its own weights stay out of a static graph."""
    with paddle.base.dygraph.guard():
        return kind(weight_ih.shape[1], weight_hh.shape[1], **options)


def stepped(kind: Any, x: Any, state: Any, weight_ih: Any, weight_hh: Any, bias: Any) -> Any:
    """The next state from a cell with these weights. A cell's own setter takes only parameters."""
    cell = built(kind, weight_ih, weight_hh)
    vars(cell).update(weight_ih=weight_ih, weight_hh=weight_hh, bias_ih=bias, bias_hh=None)
    return cell(x, state)[1]


def unrolled(kind: Any, x: Any, states: Any, weight_ih: Any, weight_hh: Any, bias: Any, final_state: bool) -> Any:
    """A layer hands its kernel this list of weights. Its second bias is zero."""
    layer = built(kind, weight_ih, weight_hh, time_major=True)
    if not paddle.in_dynamic_mode():
        layer._dropout_state = paddle.zeros([0]).astype("uint8")
    layer._all_weights = [weight_ih, weight_hh, bias, paddle.zeros_like(bias)]
    outputs, last = layer(x, [state.unsqueeze(0) for state in states])
    last = last if isinstance(last, tuple) else (last,)
    return [outputs, *(state.squeeze(0) for state in last)] if final_state else outputs


def _layer(kind: str, states: str) -> Binding:
    call = f"unrolled(paddle.nn.{kind}, x, [{states}], weight_ih, weight_hh, bias, final_state)"
    return Binding(call, when="bias is not None", gap="the kernel of Paddle's recurrent layers always takes a bias")


OPS: Table = {
    "rnn_cell": "stepped(paddle.nn.SimpleRNNCell, x, h, weight_ih, weight_hh, bias)",
    "gru_cell": "stepped(paddle.nn.GRUCell, x, h, weight_ih, weight_hh, bias)",
    "lstm_cell": "stepped(paddle.nn.LSTMCell, x, (h, c), weight_ih, weight_hh, bias)",
    "rnn": _layer("SimpleRNN", "h"),
    "gru": _layer("GRU", "h"),
    "lstm": _layer("LSTM", "h, c"),
    "ctc_loss": "paddle.nn.functional.ctc_loss(x, target.astype('int32'), input_lengths, target_lengths, 0, reduction)",
    "stft": "paddle.signal.stft(x, n, hop, window=window, center=False)",
    "istft": "paddle.signal.istft(x, n, hop, window=window, center=False)",
}
