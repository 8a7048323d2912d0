"""Recurrent layers."""

from typing import Any

from zerosize.adapter import Table

from ..values import Input, constant, ints, laid_out, node, outputs, stored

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


def both_ways(x: Input, weights: list[Any]) -> Any:
    """The node has an axis for the direction, in its weights and before the batch of its result."""
    ways: list[Any] = [exported("LSTM", each) for each in weights]
    ih, hh = (node("Concat", ways[n], ways[n + 2], axis=0) for n in (0, 1))
    steps = node("LSTM", x, ih, hh, hidden_size=weights[1].array.shape[1], direction="bidirectional")
    return node("Concat", *(node("Gather", steps, constant(way, "int64"), axis=1) for way in (0, 1)), axis=2)


_REST = "[weight_ih, weight_hh, bias], final_state"

OPS: Table = {
    "rnn": f"unrolled('RNN', x, [h], {_REST})",
    "gru": f"unrolled('GRU', x, [h], {_REST}, linear_before_reset=1)",
    "lstm": f"unrolled('LSTM', x, [h, c], {_REST})",
    "bidirectional_lstm": "both_ways(x, [weight_ih, weight_hh, reverse_ih, reverse_hh])",
}
