"""Recurrent cells and layers, the CTC loss and the short-time Fourier transform."""

from typing import Any

import torch

from zerosize.adapter import Table


def recurrent(kind: Any, suffix: str, x: Any, state: Any, weight_ih: Any, weight_hh: Any, bias: Any) -> Any:
    """Calls a module of this kind with these weights. Its second bias is zero."""
    module = kind(weight_ih.shape[1], weight_hh.shape[1], bias=bias is not None, dtype=x.dtype, device=x.device)
    weights = {"weight_ih": weight_ih, "weight_hh": weight_hh}
    if bias is not None:
        weights |= {"bias_ih": bias, "bias_hh": torch.zeros_like(bias)}
    return torch.func.functional_call(module, {name + suffix: each for name, each in weights.items()}, (x, state))


def unrolled(results: Any, final_state: bool) -> Any:
    """A layer's states have a first axis for its depth."""
    outputs, states = results
    states = states if isinstance(states, tuple) else (states,)
    return [outputs, *(state[0] for state in states)] if final_state else outputs


_WEIGHTS = "weight_ih, weight_hh, bias"

OPS: Table = {
    "rnn_cell": f"recurrent(torch.nn.RNNCell, '', x, h, {_WEIGHTS})",
    "gru_cell": f"recurrent(torch.nn.GRUCell, '', x, h, {_WEIGHTS})",
    "lstm_cell": f"recurrent(torch.nn.LSTMCell, '', x, (h, c), {_WEIGHTS})",
    "rnn": f"unrolled(recurrent(torch.nn.RNN, '_l0', x, h[None], {_WEIGHTS}), final_state)",
    "gru": f"unrolled(recurrent(torch.nn.GRU, '_l0', x, h[None], {_WEIGHTS}), final_state)",
    "lstm": f"unrolled(recurrent(torch.nn.LSTM, '_l0', x, (h[None], c[None]), {_WEIGHTS}), final_state)",
    # Its gradient is right only behind the log_softmax that its documentation asks for.
    "ctc_loss": "torch.nn.functional.ctc_loss(x.log_softmax(-1), target, input_lengths, target_lengths, 0, reduction)",
    "stft": "torch.stft(x, n, hop, window=window, center=False, return_complex=True)",
    "istft": "torch.istft(x, n, hop, window=window, center=False)",
}
