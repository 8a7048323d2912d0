"""Ops that are usually one piece of code share a finding."""

import pytest

from support.results import result
from zerosize.results.sharing import shared_cause


def cause(op, verdict="crash", said=""):
    return shared_cause(result(op, verdict, op=op, said=said), "")


@pytest.mark.parametrize(
    "ops",
    [
        "concat stack hstack vstack dstack",
        "rnn gru lstm bidirectional_lstm",
        "nn.BatchNorm2d nn.LazyBatchNorm1d",
        "trapz trapezoid",
    ],
)
def test_twins_crash_for_one_cause(ops):
    assert len({cause(op) for op in ops.split()}) == 1
    assert cause("unstack") not in {cause(op) for op in ops.split()}


def test_an_error_may_name_the_kernels_of_twins():
    said = {"all": "ReduceMin", "any": "ReduceMax", "sum": "ReduceSum"}
    all_, any_, sum_ = (cause(op, "unexpected-error", f"E: {kernel} takes no empty set") for op, kernel in said.items())
    assert all_ == any_ != sum_


def test_common_code_keeps_valid_and_invalid_calls_apart():
    def joined(op, **fields):
        return shared_cause(result(op, "uninitialised", op=op, common_code="the executor", **fields), "")

    invalid = {"expected": {"raises": True}}
    assert (
        joined("conv2d") == joined("fold") != joined("topk", rule="a", **invalid) == joined("max", rule="b", **invalid)
    )


def test_the_namespace_of_a_native_error_is_not_taken_for_the_op_std():
    assert len({cause(op, "unexpected-error", "RuntimeError: std::exception") for op in ("std", "clip")}) == 1


def test_crashes_under_an_empty_vmap_are_each_in_their_ops_own_rule():
    made = [result(op, "crash", op=op, check="vmap-empty", in_check=True) for op in ("conv1d", "conv2d", "setitem")]
    first, twin, other = (shared_cause(each, "") for each in made)
    assert first == twin != other
