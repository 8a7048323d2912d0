from dataclasses import replace

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from reference import samples
from zerosize import dtypes as dt
from zerosize.cases import controls
from zerosize.cotangents import cotangent
from zerosize.judge.samples import is_full, smooth_inputs
from zerosize.reference import find_op
from zerosize.reference.gradient import DIFFERENCE_ERROR, central_differences, gradient

LENGTHS = st.integers(1, 4)
STRAIGHT_THROUGH = ["fake_quantize"]  # its gradient is by custom not its derivative, so only frameworks can check it


@pytest.mark.parametrize("name", [name for name in samples.OPS if find_op(name).vjp and name not in STRAIGHT_THROUGH])
def test_written_rule_matches_central_differences(name):
    op = find_op(name)

    @settings(max_examples=5)
    @given(samples.resized_calls(op))
    @example(controls.example(op))
    def check(call):
        for outcome in filter(is_full, map(call.outcome, samples.one_of_each_class(op.dtypes))):
            cotangents = {n: cotangent(outcome.outputs[n].shape, n) for n in outcome.grad_outputs}
            for leaf in smooth_inputs(outcome):
                with np.errstate(all="ignore"):
                    measured = central_differences(op, np, outcome.args, leaf, cotangents)
                allowed = DIFFERENCE_ERROR * op.tolerance * max(1, abs(measured).max())
                where = f"{leaf} of {call.id} in {dt.wide(outcome.dtype)}"
                np.testing.assert_allclose(outcome.gradient(leaf), measured, 0, allowed, err_msg=where, strict=True)

    check()


def unusable(name):
    def fail(*args, **keywords):
        raise AssertionError("a short-cut must not evaluate the op")

    return replace(find_op(name), function=fail, vjp=fail)


@settings(max_examples=10)
@given(LENGTHS, LENGTHS)
def test_empty_input_gets_an_empty_gradient(rows, columns):
    args = {"input": np.ones(columns), "x": np.ones((rows, 0)), "y": np.ones((0, columns)), "alpha": 1, "beta": 1}
    found = gradient(unusable("addmm"), np, args, "x", {0: np.ones((rows, columns))})
    np.testing.assert_array_equal(found, np.zeros((rows, 0)), strict=True)


@settings(max_examples=10)
@given(LENGTHS, st.sampled_from(["float64", "complex128"]))
def test_empty_outputs_give_zero_gradients(length, dtype):
    args = {"x": np.full((1, length), np.nan, dtype), "y": np.ones((0, length), dtype)}
    found = gradient(unusable("subtract"), np, args, "x", {0: np.ones((0, length))})
    np.testing.assert_array_equal(found, np.zeros((1, length), dtype), strict=True)


def test_central_differences_of_a_complex_input_follow_the_conjugate_convention():
    square = replace(find_op("subtract"), function=lambda xp, x, y: x * x, vjp=None)
    x, weight = np.array([1 + 2j, -0.5j]), np.array([2 - 1j, 0.5])
    np.testing.assert_allclose(gradient(square, np, {"x": x, "y": x}, "x", {0: weight}), weight * np.conj(2 * x))


def test_an_infinite_output_does_not_spoil_other_gradients():
    op = replace(find_op("subtract"), vjp=None)
    args = {"x": np.array([1.0, 2.0]), "y": np.array([np.inf, 0.5])}
    assert gradient(op, np, args, "x", {0: np.array([1.0, 3.0])})[1] == pytest.approx(3)
