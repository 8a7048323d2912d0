"""Small calls of any op, taken from its declaration and its bundled cases, so that a new op needs no new test."""

from collections import defaultdict
from functools import cache

from hypothesis import strategies as st

from zerosize import dtypes as dt
from zerosize.bundled import CASES
from zerosize.cases import controls
from zerosize.cases.calls import OpCall
from zerosize.cases.loading import read_files
from zerosize.cases.model import at_sizes, dimension_names, usual_sizes
from zerosize.judge import samples
from zerosize.reference import all_ops

OPS = sorted(all_ops())


@cache
def _cases_by_op():
    found = defaultdict(list)
    for case in read_files([CASES])[0]:  # a file that cannot be read is for lint to report
        found[case.op.name].append(case)
    return found


def _widest_first(op):
    return sorted(op.dtypes, key=lambda dtype: (dtype in op.more_dtypes, dtype != "float64"))


def sharpest_outcome(call):
    """In the dtype that shows the smallest error, of those for which a rule covers the call."""
    return samples.first_outcome(call, _widest_first(call.op)) or (None, None)


def examples(op):
    return samples.in_each_dtype(controls.example(op))


@cache
def case_controls(op):
    return samples.case_controls(op, _cases_by_op()[op.name], _widest_first(op))


def zero_size_outcomes(op):
    """Of the covering lines, with each named dimension at zero in turn. Some must raise."""
    for line in samples.covering_lines(op, _cases_by_op()[op.name]):
        usual = usual_sizes(line)
        for sizes in [usual | {name: 0} for name in usual] or [usual]:
            if call := _call_at(op, line, sizes):
                outcome, _ = sharpest_outcome(call)
                if outcome and outcome.is_zero_size:
                    yield outcome


def _call_at(op, line, sizes):
    call = OpCall(op, at_sizes(line, sizes))
    return None if any(length < 0 for leaf in call.leaves for length in leaf.value.shape) else call


def named_lines(op):
    return [line for line in samples.valid_lines(_cases_by_op()[op.name]) if dimension_names(line)]


@st.composite
def resized_calls(draw, op):
    """A line of the op's cases with its named dimensions from 1 to 4, or the example where that makes no call."""
    line = draw(st.sampled_from(named_lines(op) or [controls.example(op).args]))
    sizes = {name: draw(st.integers(1, 4)) for name in dimension_names(line)}
    return _call_at(op, line, sizes) or controls.example(op)


def one_of_each_class(dtypes):
    return list({dt.kind(dtype): dtype for dtype in reversed(dtypes)}.values())
