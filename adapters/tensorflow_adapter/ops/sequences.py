"""The fused LSTM kernels, the CTC loss and the short-time Fourier transform. The other recurrent layers are Keras's."""

from typing import Any

from zerosize.adapter import Binding, Table

from ..eager import import_tensorflow

tf = import_tensorflow()


def cell_gate_second(weight: Any) -> Any:
    admit, keep, cell, emit = tf.split(weight, 4)
    return tf.concat([admit, cell, keep, emit], 0)


def lstm_operands(x: Any, h: Any, c: Any, weight_ih: Any, weight_hh: Any, bias: Any) -> dict[str, Any]:
    """The kernels take one matrix for the input and the state, and peepholes whether or not they use them."""
    weight = tf.transpose(cell_gate_second(tf.concat([weight_ih, weight_hh], 1)))
    peepholes = dict.fromkeys(("wci", "wcf", "wco"), tf.zeros(weight_hh.shape[1:], x.dtype))
    return dict(x=x, h_prev=h, cs_prev=c, w=weight, b=cell_gate_second(bias), forget_bias=0, cell_clip=-1, **peepholes)


def lstm_cell(*operands: Any) -> Any:
    results = tf.raw_ops.LSTMBlockCell(**lstm_operands(*operands))
    return results.h, results.cs


_BIAS_GAP = "TensorFlow's LSTM kernels need a bias"

OPS: Table = {
    "lstm_cell": Binding("lstm_cell(x, h, c, weight_ih, weight_hh, bias)", when="bias is not None", gap=_BIAS_GAP),
    "lstm": Binding(
        "tf.raw_ops.BlockLSTM(seq_len_max=x.shape[0], **lstm_operands(x, h, c, weight_ih, weight_hh, bias)).h",
        when="bias is not None and not final_state",
        gap=f"{_BIAS_GAP}, and give no final state",
    ),
    "ctc_loss": Binding(
        "tf.nn.ctc_loss(target, x, target_lengths, input_lengths)",
        when="reduction == 'none'",
        gap="tf.nn.ctc_loss has no reduction",
    ),
    "stft": "tf.linalg.matrix_transpose("
    "tf.signal.stft(x, n, hop, n, None if window is None else lambda length, dtype: window))",
    "istft": Binding(
        "tf.signal.inverse_stft(tf.linalg.matrix_transpose(x), n, hop, n, None)",
        when="hop == n and window is None",
        gap="tf.signal.inverse_stft does not divide by the overlap of the windows",
    ),
}
