"""The reference, used alone."""

import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from reference import samples
from zerosize import reference
from zerosize.cases import controls, lengths
from zerosize.cases.calls import OpCall
from zerosize.errors import UsageError
from zerosize.reference.book import core, indexing, products, reductions


def test_call_fills_in_defaults_and_widens():
    (output,) = reference.call("mean", x=np.array([[1, 2], [3, 6]], "float16"))
    assert_array_equal(output, np.array(3.0), strict=True)


def test_call_takes_lists():
    (output,) = reference.call("max", x=[[1, 5], [3, 2]], axis=[0], keepdims=True)
    assert_array_equal(output, np.array([[3, 5]]), strict=True)


@pytest.mark.filterwarnings("error")
def test_mean_of_nothing_is_nan_without_a_warning():
    assert_array_equal(reference.call("mean", x=np.zeros((0, 2)), axis=0)[0], np.full(2, np.nan), strict=True)


def test_gradients_of_an_empty_contraction():
    args = {"input": np.ones(3), "x": np.ones((2, 0)), "y": np.ones((0, 3)), "beta": 2}
    found = reference.gradients("addmm", {0: np.arange(6.0).reshape(2, 3)}, **args)
    assert_array_equal(found["input"], [6, 10, 14])
    assert (found["x"].shape, found["y"].shape) == ((2, 0), (0, 3))


def test_an_index_has_no_gradient_and_repeats_add_up():
    found = reference.gradients("take", {0: np.array([1.0, 2.0, 4.0])}, x=np.ones(3), index=[2, 0, 2])
    assert list(found) == ["x"]
    np.testing.assert_allclose(found["x"], [2, 0, 5])


@pytest.mark.parametrize(
    ("op", "args", "rule"),
    [
        ("subtract", {"x": np.ones(0), "y": np.ones(2)}, core.BROADCAST),
        ("max", {"x": np.ones((0, 2)), "axis": 0}, reductions.NO_IDENTITY),
        ("mean", {"x": np.ones((0, 2)), "axis": 2}, core.AXIS_IN_RANGE),
        ("mean", {"x": np.ones((0, 2)), "axis": [1, -1]}, core.AXES_DISTINCT),
        ("addmm", {"input": np.ones(1), "x": np.ones((2, 0)), "y": np.ones((1, 2))}, products.CONTRACTED_LENGTHS),
        ("take", {"x": np.ones(0), "index": [0], "mode": "wrap"}, core.INDEX_IN_RANGE),
        ("index_select", {"x": np.ones((2, 0)), "index": [2]}, indexing.OUT_OF_BOUNDS),
    ],
)
def test_required_error_names_its_rule(op, args, rule):
    for attempt in (lambda: reference.call(op, **args), lambda: reference.gradients(op, {}, **args)):
        with pytest.raises(reference.Invalid) as raised:
            attempt()
        assert raised.value.rule is rule


def test_mistaken_calls_are_explained():
    with pytest.raises(UsageError, match=r"unknown op subtrac.*subtract"):
        reference.call("subtrac")
    with pytest.raises(TypeError, match=r"no argument keepdim.*keepdims"):
        reference.call("mean", x=[1.0], keepdim=True)
    with pytest.raises(TypeError, match="subtract needs y"):
        reference.call("subtract", x=[1.0])


@pytest.mark.parametrize("name", samples.OPS)
def test_example_is_valid_and_gives_wide_outputs(name):
    examples = samples.examples(reference.find_op(name))
    assert examples, "the example must be a valid call with nothing empty"
    returned = {output.dtype.name for outcome, _ in examples for output in outcome.outputs}
    assert returned <= {"bool", "int64", "float64", "complex128"}


@pytest.mark.parametrize("name", samples.OPS)
def test_emptying_the_example_changes_no_dtype(name):
    op = reference.find_op(name)
    args = controls.example(op).args
    for emptied in set(lengths.places(op, args).values()):
        call = OpCall(op, lengths.map_lengths(op, args, lambda length, emptied=emptied: length * (length != emptied)))
        for usual, dtype in samples.examples(op):
            if (outcome := call.outcome(dtype)) and outcome.outputs:
                pairs = zip(outcome.outputs, usual.outputs, strict=False)  # a split may give fewer pieces
                assert all(empty.dtype == full.dtype for empty, full in pairs), f"{call.id} in {dtype}"


@pytest.mark.parametrize("x", [np.array([[1, 2], [0, 3]]), np.array([[True, True], [False, True]])])
def test_powers_and_nan_to_num_keep_an_exact_dtype(x):
    assert_array_equal(reference.call("linalg.matrix_power", x=x, n=2)[0], x @ x, strict=True)
    assert_array_equal(reference.call("nan_to_num", x=x)[0], x, strict=True)


@pytest.mark.parametrize("top", [1000.0, -1000.0, np.inf, -np.inf, np.nan])
def test_logarithms_of_summed_exponentials_take_any_size_of_value(top):
    x, both = np.array([[top, top], [0, 1000]]), top + np.log(2)
    np.testing.assert_allclose(reference.call("logsumexp", x=x, axis=1)[0], [both, 1000])
    np.testing.assert_allclose(reference.call("logcumsumexp", x=x, axis=1)[0], [[top, both], [0, 1000]])


def test_the_reference_imports_no_framework():
    code = "import sys; from zerosize import reference; reference.call('mean', x=[1.0]); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "zerosize.reference.ops" in modules
    assert not {"torch", "paddle", "jax", "tensorflow", "cupy", "zerosize.worker", "zerosize.driver"} & set(modules)
