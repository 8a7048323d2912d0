"""Calls with nothing empty, which tell whether a zero is to blame."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Any

from zerosize.cases import limits
from zerosize.cases.arguments import argument
from zerosize.cases.calls import OpCall, Outcome, ReferenceFailure, TooLarge
from zerosize.cases.model import Args, TensorSpec, at_sizes, usual_sizes
from zerosize.catalogue import REQUIRED, Choice, Op, Shape, Size, Tensor, Tensors

_MOST_TRIES = 200
_MOST_KEPT = 1000
_BATCH = "B1, B2"  # what "..." stands for in an example


def control(variant: Outcome, dtype: str, in_place: bool = False) -> Outcome | None:
    """A valid call as near the variant as can be: its line with no zero, else the smallest sizes, else the example."""
    call = variant.call
    usual = example(call.op).args
    choices = {name: call.args[name] for name, kind in call.op.args.items() if isinstance(kind, Choice)}
    parameters = {name: value for name, value in call.args.items() if not _holds_lengths(call.op, name)}
    candidates = [{**usual, **parameters}, {**usual, **choices}, usual]
    lines = [call.without_zeros]
    if (whole := _with_whole_slices(call.without_zeros)) != call.without_zeros:
        lines.append(whole)
    groups = [*(_filled(call.op, line) for line in lines), *([args] for args in candidates)]
    for outcome in (outcome for group in groups for outcome in _outcomes(call.op, group, dtype)):
        if outcome.outputs is None or outcome.is_zero_size:
            continue
        if not in_place or outcome.outputs[0].shape == outcome.call.leaves[0].value.shape:
            return outcome
    return None


def _with_whole_slices(args: Args) -> Args:
    """A slice's bounds may be what empties the result. Its step stays, since a framework may refuse that."""

    def whole(item: Any) -> Any:
        return slice(None, None, item.step) if isinstance(item, slice) else item

    return {name: tuple(map(whole, value)) if isinstance(value, tuple) else value for name, value in args.items()}


def same_mistake(variant: Outcome, dtype: str) -> Outcome | None:
    """A call with nothing empty that breaks the variant's rule, if there is one."""
    call = variant.call
    for stray_indices in (False, True) if variant.rule.needs_values else (False,):  # written values first
        lines = itertools.chain(_filled(call.op, call.without_zeros, 2), _filled(call.op, call.args, 2))
        for outcome in _outcomes(call.op, lines, dtype, stray_indices):
            if outcome.outputs is None and outcome.rule is variant.rule and not outcome.is_zero_size:
                return outcome
    return None


@cache
def example(op: Op) -> OpCall:
    """The op's example: what it declares, and for the rest its usual dimensions and defaults."""
    line = {}
    for name, kind in op.args.items():
        if name in op.example:
            line[name] = argument(_as_text(op.example[name]), kind, name)
        elif kind.default is not REQUIRED:
            line[name] = kind.default
        elif isinstance(kind, Tensor | Shape):
            dims = [dim.strip() for dim in kind.dims.replace("...", _BATCH).split(",") if dim.strip()]
            line[name] = argument([dims, dims] if isinstance(kind, Tensors) else dims, kind, name)
        elif isinstance(kind, Size):
            line[name] = argument(kind.dims or "2", kind, name)
        else:
            raise ValueError(f"{op.name} needs {name} in its example")
    return OpCall(op, at_sizes(line, usual_sizes(line)))


def _as_text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_text(item) for key, item in value.items()}
    return [_as_text(item) for item in value] if isinstance(value, list | tuple) else str(value)


@lru_cache(maxsize=1)
def _candidates(op: Op) -> dict[tuple[str, bool], OpCall]:
    """The variants of an op try the same few calls, and a call remembers its outcomes."""
    return {}


def _outcomes(op: Op, lines: Iterable[Args], dtype: str, out_of_range: bool = False) -> Iterator[Outcome]:
    """Nobody wrote these calls, so one that fails is only a candidate lost. They grow, so one too large is the last."""
    for args in lines:
        known, key = _candidates(op), (repr(args), out_of_range)
        if key not in known:
            if len(known) >= _MOST_KEPT:
                known.clear()
            known[key] = OpCall(op, args, out_of_range=out_of_range)
        call = known[key]
        if any(leaf.value.size > limits.OUTPUT_ELEMENTS for leaf in call.leaves):
            continue
        try:
            outcome = call.outcome(dtype)
        except TooLarge:
            return
        except ReferenceFailure:
            continue
        if outcome and outcome.slow_gradients:
            return
        if outcome:
            yield outcome


def _holds_lengths(op: Op, name: str) -> bool:
    return isinstance(op.args[name], Tensor | Size | Shape)


def _map_lengths(op: Op, args: Args, change: Callable[[int], int]) -> Args:
    def walk(value: Any, is_length: bool) -> Any:
        if isinstance(value, TensorSpec):
            return TensorSpec(walk(value.shape, True), value.dtype, value.values)
        if isinstance(value, tuple):
            return tuple(walk(item, is_length) for item in value)
        return change(value) if is_length and value is not None else value

    return {name: walk(value, _holds_lengths(op, name)) for name, value in args.items()}


def _filled(op: Op, args: Args, smallest: int = 1) -> Iterator[Args]:
    """`args` with sizes in place of the zeros: first the same size for all, then mixtures, small ones first."""
    lengths: list[int] = []

    def note(length: int) -> int:
        lengths.append(length)
        return length

    _map_lengths(op, args, note)
    if 1 in lengths:  # another 1 would take away a broadcast
        smallest = 2
    sizes = sorted({smallest, 2, 3, 4, *(length for length in lengths if length > smallest)})
    zeros = lengths.count(0)
    if not zeros:
        yield args
        return
    uniform = [(size,) * zeros for size in sizes]
    for fill in dict.fromkeys([*uniform, *itertools.islice(itertools.product(sizes, repeat=zeros), _MOST_TRIES)]):
        yield _with_fill(op, args, iter(fill))


def _with_fill(op: Op, args: Args, fill: Iterator[int]) -> Args:
    return _map_lengths(op, args, lambda length: length or next(fill))
