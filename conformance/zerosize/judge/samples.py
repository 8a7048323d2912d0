"""A few calls with nothing empty that between them exercise an op, taken from its declaration and its cases."""

from collections.abc import Iterable, Iterator, Sequence

from zerosize.cases import controls
from zerosize.cases.calls import OpCall, Outcome
from zerosize.cases.model import Args, Case, at_sizes, dimension_names, usual_sizes
from zerosize.catalogue import Op

_MOST_ELEMENTS = 200  # central differences evaluate the op twice for each
_FURTHER_LINES = 3

Sample = tuple[Outcome, str]  # and its dtype


def valid_lines(cases: Sequence[Case]) -> list[Args]:
    """Of the cases that are not written to raise; those with named dimensions first."""
    lines = [line for case in cases if not (case.expect and case.expect.raises) for line in case.lines]
    return sorted(lines, key=lambda line: not dimension_names(line))


def _features(op: Op, args: Args) -> set[tuple[str, object]]:
    return {
        (name, args[name] if kind.options else args[name] is None)
        for name, kind in op.args.items()
        if kind.options or kind.is_tensor or args[name] is None or kind.default is None
    }


def covering_lines(op: Op, cases: Sequence[Case]) -> list[Args]:
    """Lines that between them have each choice and each optional argument, and a few more spread over the rest."""
    example = controls.example(op).args
    choices = [{**example, name: option} for name, kind in op.args.items() for option in kind.options]
    chosen: list[Args] = []
    rest: list[Args] = []
    covered: set[tuple[str, object]] = set()
    for line in valid_lines(cases):
        (rest if _features(op, line) <= covered else chosen).append(line)
        covered |= _features(op, line)
    chosen += [line for line in choices if not _features(op, line) <= covered]
    return chosen + rest[:: len(rest) // _FURTHER_LINES + 1]


def first_outcome(call: OpCall, dtypes: Sequence[str]) -> Sample | None:
    """In the call's written dtype, else in the first of `dtypes` for which a rule covers it."""
    written = [leaf.value.dtype for leaf in call.leaves if leaf.value.dtype and not leaf.kind.dtype]
    for dtype in written[:1] or dtypes:
        if outcome := call.outcome(dtype):
            return outcome, dtype
    return None


def is_full(outcome: Outcome | None) -> bool:
    return outcome is not None and outcome.outputs is not None and not outcome.is_zero_size


def in_each_dtype(call: OpCall) -> list[Sample]:
    """In each dtype in which the call is valid and has nothing empty."""
    return [(outcome, dtype) for dtype in call.op.dtypes if (outcome := call.outcome(dtype)) and is_full(outcome)]


def line_controls(op: Op, lines: Iterable[Args], dtypes: Sequence[str]) -> Iterator[Sample]:
    """The control of each line, in the first of `dtypes` that suits it, without repeats."""
    seen = set()
    for line in lines:
        sample = first_outcome(OpCall(op, at_sizes(line, usual_sizes(line))), dtypes)
        if sample and (control := controls.control(*sample)) and (control.call.id, sample[1]) not in seen:
            seen.add((control.call.id, sample[1]))
            yield control, sample[1]


def case_controls(op: Op, cases: Sequence[Case], dtypes: Sequence[str]) -> list[Sample]:
    return list(line_controls(op, covering_lines(op, cases), dtypes))


def smooth_inputs(outcome: Outcome) -> tuple[str, ...]:
    """The inputs whose gradient is worth comparing. Written values may sit on a kink, where any slope will do."""
    leaves = [leaf for leaf in outcome.call.leaves if leaf.name in outcome.differentiable]
    is_example = outcome.call is controls.example(outcome.call.op)
    too_large = sum(leaf.value.size for leaf in leaves) > _MOST_ELEMENTS
    if not is_example and (too_large or any(leaf.value.values for leaf in leaves)):
        return ()
    has_nan = any((output != output).any() for output in outcome.outputs or ())
    return () if has_nan else outcome.differentiable
