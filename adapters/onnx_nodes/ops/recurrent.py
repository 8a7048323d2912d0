"""Recurrent layers."""

from typing import Any

from zerosize.adapter import Table

from ..values import Input, ints, laid_out, node, outputs, stored

GATE_ORDERS = {"RNN": [0], "GRU": [1, 0, 2], "LSTM": [0, 3, 1, 2]}


def exported(op: str, weight: Input | None) -> Input | None:
    """As an exporter stores it: with ONNX's order of gates, an axis for the direction, and a second bias of zeros."""
    if weight is None:
        return None
    order = GATE_ORDERS[op]
    gates = f"np.concatenate([np.split({{x}}, {len(order)})[n] for n in {order}])" if len(order) > 1 else "{x}"
    return stored(laid_out(weight, f"np.pad({gates}, (0, len({{x}})))[None]" if weight.ndim == 1 else f"{gates}[None]"))


def unrolled(op: str, x: Input, states: list[Input], weights: list[Any], final_state: bool, **attributes: int) -> Any:
    first = [node("Unsqueeze", state, ints(0)) for state in states]
    count = 1 + len(states) * final_state
    operands = (x, *(exported(op, each) for each in weights), None, *first)
    steps, *last = outputs(count, op, *operands, hidden_size=weights[1].array.shape[1], **attributes)
    return [node("Squeeze", steps, ints(1)), *(node("Squeeze", state, ints(0)) for state in last)]


_REST = "[weight_ih, weight_hh, bias], final_state"

OPS: Table = {
    "rnn": f"unrolled('RNN', x, [h], {_REST})",
    "gru": f"unrolled('GRU', x, [h], {_REST}, linear_before_reset=1)",
    "lstm": f"unrolled('LSTM', x, [h, c], {_REST})",
}
