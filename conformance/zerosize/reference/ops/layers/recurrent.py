"""Recurrent cells, and the layers that run them over time. The gates are in the order of torch and Paddle."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from zerosize import dtypes as dt
from zerosize.catalogue import XP, Array, Flag, Kind, Tensor, op
from zerosize.reference.book import core
from zerosize.reference.book import sequences as book
from zerosize.reference.checks import require_rank
from zerosize.reference.ops.activations.base import logistic
from zerosize.reference.rulebook import RAISES, allow, require, specified

States = tuple[Array, ...]
# From what the input and the state each add to the gates, as [gate, sample, unit], to the next states.
Step = Callable[[XP, Array, Array, States], States]


def _rnn_step(xp: XP, of_input: Array, of_state: Array, states: States) -> States:
    return (xp.tanh(of_input[0] + of_state[0]),)


def _gru_step(xp: XP, of_input: Array, of_state: Array, states: States) -> States:
    reset, update = logistic(xp, of_input[:2] + of_state[:2])
    return ((1 - update) * xp.tanh(of_input[2] + reset * of_state[2]) + update * states[0],)


def _lstm_step(xp: XP, of_input: Array, of_state: Array, states: States) -> States:
    gates = of_input + of_state
    admit, keep, _, emit = logistic(xp, gates)
    cell = keep * states[1] + admit * xp.tanh(gates[2])
    return emit * xp.tanh(cell), cell


def _check(gates: int, rank: int, x: Array, states: States, weight_ih: Array, weight_hh: Array, bias: Any) -> None:
    specified(weight_ih.ndim == weight_hh.ndim == 2, "a layer makes its own weights, so they are matrices")
    rows, units = weight_hh.shape
    fits = rows == gates * units == weight_ih.shape[0] and (bias is None or bias.shape == (rows,))
    specified(fits, "a layer makes its own weights, so they fit each other")
    specified(x.ndim == rank or x.ndim < rank - 1, "only some frameworks take no batch axis, or several")
    wrong_states = [state for state in states if state.shape != (*x.shape[-2:-1], units)]
    is_valid = x.ndim == rank and x.shape[-1] == weight_ih.shape[1] and not wrong_states
    specified(units or is_valid, "a layer with no units may be refused before it sees its input")
    require_rank(x, rank)
    require(x.shape[-1] == weight_ih.shape[1], core.SHAPES_MATCH)
    for state in wrong_states:
        specified(state.ndim == 2 and 1 not in (*state.shape, x.shape[-2]), "some frameworks broadcast a state")
    require(not wrong_states, core.SHAPES_MATCH)
    if not units:
        allow(book.NO_UNITS_REFUSED, RAISES)


def _with_one_unit(gates: int, args: Mapping[str, Any]) -> dict[str, Any]:
    """One unit takes a row of weights for each gate."""
    weights = {name: args[name] for name in ("weight_ih", "weight_hh", "bias") if args[name] is not None}
    return {
        name: each.resized((gates, *(length or 1 for length in each.shape[1:])))
        for name, each in weights.items()
        if each.shape[:1] == (0,)
    }


def _declare(name: str, gates: int, step: Step, state_names: str) -> None:
    def advance(xp: XP, x: Array, states: States, weight_ih: Array, weight_hh: Array, bias: Array | None) -> States:
        of_input = x @ weight_ih.T + (0 if bias is None else bias)
        shape = (x.shape[0], gates, weight_hh.shape[1])
        by_gate = (each.reshape(shape).swapaxes(0, 1) for each in (of_input, states[0] @ weight_hh.T))
        return step(xp, next(by_gate), next(by_gate), states)

    def start(rank: int, x: Array, args: dict[str, Any]) -> tuple[States, tuple[Any, ...]]:
        states = tuple(args[each] for each in state_names)
        weights = args["weight_ih"], args["weight_hh"], args["bias"]
        _check(gates, rank, x, states, *weights)
        return states, weights

    def cell(xp: XP, x: Array, **args: Any) -> States:
        states, weights = start(2, x, args)
        return advance(xp, x, states, *weights)

    def layer(xp: XP, x: Array, final_state: bool, **args: Any) -> States:
        states, weights = start(3, x, args)
        outputs = xp.zeros((x.shape[0], *states[0].shape), dtype=x.dtype)
        if not x.shape[-1]:
            allow(book.NO_UNITS_REFUSED, RAISES)
        if not x.shape[0]:
            allow(book.NO_STEPS_REFUSED, RAISES)
        if not x.shape[0] and final_state and states[0].size:
            allow(book.STATE_CLEARED, (outputs, *map(xp.zeros_like, states)))
        for time in range(x.shape[0]):
            states = advance(xp, x[time], states, *weights)
            outputs[time] = states[0]
        return (outputs, *states) if final_state else (outputs,)

    shared: dict[str, Kind] = {
        **{each: Tensor("N, H") for each in state_names},
        "weight_ih": Tensor(f"{gates}*H, I"),
        "weight_hh": Tensor(f"{gates}*H, H"),
        "bias": Tensor(f"{gates}*H", default=None),
    }
    small = {**dict.fromkeys(state_names, (3, 2)), "weight_ih": [2 * gates, 4], "weight_hh": [2 * gates, 2]}
    common: dict[str, Any] = {"rule": book.RECURRENT, "dtypes": dt.WIDE_FLOATS, "tolerance": 8}
    common["near"] = partial(_with_one_unit, gates)
    op(f"{name}_cell", {"x": Tensor("N, I"), **shared}, example={"x": [3, 4], **small}, **common)(cell)
    args = {"x": Tensor("T, N, I"), **shared, "final_state": Flag()}
    op(name, args, example={"x": [2, 3, 4], **small}, **common)(layer)


_declare("rnn", 1, _rnn_step, "h")
_declare("gru", 3, _gru_step, "h")
_declare("lstm", 4, _lstm_step, "hc")
