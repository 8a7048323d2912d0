"""What is written shorter still means the same."""

import ast

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from zerosize.repro.folding import folded
from zerosize.repro.literals import argument_source, array_source, lists_source, values_source
from zerosize.repro.tidying import tidied
from zerosize.worker.inlining import Helpers, inlined


@st.composite
def repetitive(draw):
    dtype = draw(st.sampled_from(["float16", "float32", "float64", "complex64", "int64", "bool"]))
    shape = draw(array_shapes(min_dims=0, min_side=0, max_side=5))
    grid = arrays("int64", 30, elements=st.integers(-2000, 2000)).map(lambda a: (a / 1024).astype(dtype))
    pool = draw(grid | arrays(dtype, st.integers(1, 30)))
    core = [draw(st.sampled_from([1, length])) for length in shape]
    return np.broadcast_to(np.resize(pool, core), shape).copy()


def value_of(text):
    return eval(tidied(f"({text})"), {"np": np})


@given(repetitive())
def test_an_input_is_exact(array):
    np.testing.assert_array_equal(value_of(array_source(array)), array, strict=True)


@given(repetitive().filter(lambda a: a.size and a.dtype.kind == "f"), st.floats(1e-15, 10))
def test_rounding_takes_little_of_the_tolerance(array, allowed):
    written = np.broadcast_to(value_of(values_source(array, allowed)), array.shape)
    np.testing.assert_allclose(written, array.astype("float64"), rtol=2e-16, atol=allowed / 19)


def test_arrays_in_a_list_or_key_are_written_whole():
    key, (array,) = value_of(argument_source([(slice(1, None), ...), (np.arange(2000),)]))
    assert key == (slice(1, None), ...) and array.tolist() == list(range(2000))


@given(repetitive().filter(lambda a: a.size))
def test_nested_lists_are_exact(array):
    np.testing.assert_array_equal(np.array(value_of(lists_source(array)), array.dtype), array, strict=True)


HELPERS = [
    "def widths(pad):\n    return [pad] * 2 if isinstance(pad, int) else list(pad)",
    "def twice(x):\n    return x + x",
    "def assigned(x, key):\n    x[key] = 7\n    return x",
]


@pytest.mark.parametrize(
    ("expression", "axis", "shown"),
    [
        ("(x if axis is None else x + axis)", "None", "x"),
        ("(x if axis is None else x + axis)", "-2", "x + -2"),
        ("x * axis ** 2", "-2", "x * 4"),
        ("[x + axis for axis in range(axis)]", "2", "[x + axis for axis in range(2)]"),
        ("np.pad(x, widths(axis))", "1", "np.pad(x, [1, 1])"),
        ("x.sum(**({} if axis is None else {'axis': axis}))", "x.ndim - 1", "x.sum(axis=0)"),
        ("x[axis]", "(slice(1, None, None),)", "x[1:,]"),
        ("twice(np.roll(x, axis))", "1", "out = np.roll(x, 1); out + out"),
        ("assigned(x.copy(), axis)", "1", "out = x.copy(); out[1] = 7; out"),
    ],
)
def test_a_binding_with_its_arguments_written_in_gives_the_same(expression, axis, shown):
    steps, result = inlined(expression, {"axis": axis}, {"x": (3,)}, Helpers(HELPERS))
    assert "; ".join(map(ast.unparse, [*steps, result])) == shown
    before, after = ({"np": np, "x": np.arange(3)} for _ in range(2))
    exec("\n".join([*HELPERS, f"axis = {axis}", f"result = {expression}"]), before)
    exec("\n".join([*map(ast.unparse, steps), f"result = {ast.unparse(result)}"]), after)
    np.testing.assert_array_equal(after["result"], before["result"], strict=True)


def test_a_branch_stays_if_any_dtype_takes_it():
    text = "def to_tensor(array, dtype):\n    if dtype == 'bfloat16':\n        array = 1\n    return array"
    assert folded([text], ["bfloat16", "int64"]) == [text]
    assert folded([text], ["float32", "int64"]) == ["def to_tensor(array, dtype):\n    return array"]
