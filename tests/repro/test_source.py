"""What is written shorter still means the same."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from zerosize.repro.folding import folded
from zerosize.repro.literals import argument_source, array_source, values_source, wrapped
from zerosize.worker.call_text import function_text


@st.composite
def repetitive(draw):
    dtype = draw(st.sampled_from(["float16", "float32", "float64", "complex64", "int64", "bool"]))
    shape = draw(array_shapes(min_dims=0, min_side=0, max_side=5))
    grid = arrays("int64", 30, elements=st.integers(-2000, 2000)).map(lambda a: (a / 1024).astype(dtype))
    pool = draw(grid | arrays(dtype, st.integers(1, 30)))
    core = [draw(st.sampled_from([1, length])) for length in shape]
    return np.broadcast_to(np.resize(pool, core), shape).copy()


def value_of(text):
    return eval(wrapped(f"({text})"), {"np": np})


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


@pytest.mark.parametrize(
    ("expression", "axis", "shown"),
    [
        ("(x if axis is None else x + axis)", "None", "result = x\n"),
        ("(x if axis is None else x + axis)", "-2", "result = x + -2\n"),
        ("axis ** 2 if x else 0", "-2", "(-2) ** 2 if x else 0"),
        ("[axis for axis in range(axis)]", "2", "axis = 2"),
        ("axis.pop() + len(axis)", "[1, 2]", "axis = [1, 2]"),
        ("x if x else axis[0]", "None", "axis = None"),
    ],
)
def test_a_folded_call_gives_the_same(expression, axis, shown):
    text = function_text("call", expression, ["x"], {"axis": axis})
    (short,) = folded([text], [])
    before, after = {}, {}
    exec(text, before)
    exec(short, after)
    assert shown in short and after["call"](5) == before["call"](5)


def test_a_branch_stays_if_any_dtype_takes_it():
    text = "def to_tensor(array, dtype):\n    if dtype == 'bfloat16':\n        array = 1\n    return array"
    assert folded([text], ["bfloat16", "int64"]) == [text]
    assert folded([text], ["float32", "int64"]) == ["def to_tensor(array, dtype):\n    return array"]
