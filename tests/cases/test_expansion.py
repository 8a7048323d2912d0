import shlex
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from zerosize import dtypes as dt
from zerosize.cases.controls import control, same_mistake
from zerosize.cases.ids import arguments_id
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.cases.written import contradiction
from zerosize.catalogue import String, TensorSpec
from zerosize.reference import find_op

PLAIN = "dtype: float32, wrt: none"
PRODUCT = "args: {input: [N], x: [M, K], y: [K, N]}"


@pytest.mark.parametrize(
    ("body", "tier", "expected"),
    [
        ("args: {x: [A, B, C]}", "full", "0x3x4 2x0x4 2x3x0 0x0x4 0x3x0 2x0x0 0x0x0"),
        ("args: {x: [A, B, C]}", "quick", "0x3x4 2x0x4 2x3x0 0x0x0"),
        ("args: {x: [N, N]}", "full", "0x0"),
        ("args: {x: [N, 0]}", "full", "2x0 0x0"),
        ("args: {x: [2*N, H + 2]}", "full", "0x5 0x2"),
        ("args: {x: [N*K]}", "full", "0"),
        ("args: {x: [N-1, K]}", "full", "1x0"),
        ("each: [{x: [N, 3]}, {x: [0, 3]}, {x: [0, K]}]", "full", "0x3 0x2 0x0"),
        ("args: {x: [0]}, each: [{}, {x: [0, 1]}]", "full", "0 0x1"),
        ("matrix: {x: [[0], 2x0], axis: [null, -1]}", "full", "0 0/axis:-1 2x0 2x0/axis:-1"),
    ],
)
def test_calls_of_a_case(ids, body, tier, expected):
    assert ids("mean", f"{body}, {PLAIN}", tier) == [f"x:{each}/float32" for each in expected.split()]


@pytest.mark.parametrize(
    ("wrt", "expected"),
    [
        ("", ["", "input", "x", "y", "x,y", "input,y", "input,x", "input,x,y"]),
        ("wrt: y", ["y"]),
        ("wrt: [y, x]", ["x,y"]),
        ("wrt: [[x], [y], [x]]", ["x", "y"]),
        ("wrt: [none, all]", ["", "input,x,y"]),
        ("wrt: []", [""]),
    ],
)
def test_wrt_sets(ids, wrt, expected):
    found = ids("addmm", f"args: {{input: [3], x: [2, 0], y: [0, 3]}}, dtype: float32, {wrt}")
    assert [name.partition("wrt:")[2] for name in found] == expected


def test_integers_and_indices_get_no_gradient(ids):
    found = ids("take", "args: {x: [3], index: [0]}, dtype: [float16, int32]")
    assert found == ["x:3/index:0/float16", "x:3/index:0/float16/wrt:x", "x:3/index:0/int32"]


def test_an_invalid_call_runs_with_no_gradient_and_with_all(ids):
    found = ids("subtract", "args: {x: [0], y: [2]}, dtype: float32")
    assert found == ["x:0/y:2/float32", "x:0/y:2/float32/wrt:x,y"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("args: {x: [0, 2], axis: 1}", dt.REALS),
        ("args: {x: [0]}, dtype: [ints, half]", ("int64", "int32", "float16")),
        ("args: {x: {shape: [0], dtype: bf16}}", ("bfloat16",)),
    ],
)
def test_dtypes(case, body, expected):
    assert tuple(variant.dtype for variant in expand(case("max", f"{body}, wrt: none"))) == expected


def test_a_tensor_keeps_its_dtype_when_the_case_names_another(ids):
    body = f"args: {{x: {{shape: [0], dtype: float16}}, y: [1]}}, {PLAIN}"
    assert ids("subtract", body) == ["x:0@float16/y:1/float32"]


def test_a_call_that_no_rule_covers_is_dropped(ids):
    body = "args: {input: [1], x: [1, 0], y: [0, 1]}, matrix: {alpha: [0.5, 2]}, dtype: int64"
    assert ids("addmm", body) == ["input:1/x:1x0/y:0x1/alpha:2/int64"]


def test_quick_runs_each_other_dtype_once_for_an_op(load):
    cases = load("op: mean\ncases:\n  a: {args: {x: [0, 7]}}\n  b: {args: {x: [N, C], axis: 0}}")
    others = [variant for each in cases for variant in expand(each, "quick") if variant.dtype != "float32"]
    assert sorted(variant.dtype for variant in others) == sorted(set(find_op("mean").main_dtypes) - {"float32"})
    assert {variant.call.id for variant in others} == {"x:0x3/axis:0"}  # the call whose output has elements


@pytest.mark.parametrize(
    ("op", "body"),
    [
        ("addmm", PRODUCT + ", matrix: {beta: [0, 0.5, 1, 1.0]}"),
        ("max", "args: {x: [A, B, C]}, matrix: {axis: [null, 0, [0], [], [0, -1]], keepdims: [true, false]}"),
        ("mean", "each: [{x: {shape: [0], dtype: float64}}, {x: [0]}]"),
        ("take", "args: {x: [N], index: {shape: [I], values: -1}}, matrix: {mode: [raise, wrap]}"),
        ("subtract", "args: {x: [0], y: {shape: [1]}}, each: [{}, {y: {values: [nan]}}, {y: {values: [-1e+20]}}]"),
    ],
)
def test_ids_are_unique_and_safe_in_a_shell_and_quick_is_part_of_full(ids, op, body):
    quick, full = ids(op, body, "quick"), ids(op, body)
    assert len(set(full)) == len(full) and len(set(quick)) == len(quick)
    assert set(quick) < set(full)
    assert [shlex.quote(name) for name in full] == full


@pytest.mark.parametrize(
    ("op", "args", "expected"),
    [
        ("mean", "x: [2, 0, 4, 5], axis: 1", "x:2x0x4x5/axis:1"),
        ("mean", "keepdims: false, axis: null, x: [0]", "x:0"),
        ("mean", "keepdims: yes, axis: [0], x: [0]", "x:0/axis:0,/keepdims:true"),
        ("mean", "x: [0, 1], axis: [0, -1]", "x:0x1/axis:0,-1"),
        ("mean", "x: [0], axis: []", "x:0/axis:empty"),
        ("subtract", "x: [], y: [0]", "x:scalar/y:0"),
        ("take", "x: [0], index: {values: [[0, -1]]}, mode: wrap", "x:0/index:1x2=0,-1/mode:wrap"),
    ],
)
def test_ids_are_stable(ids, op, args, expected):
    assert ids(op, f"args: {{{args}}}, {PLAIN}") == [f"{expected}/float32"]


@given(st.text(st.characters(codec="utf-8")))
def test_any_text_argument_gives_one_shell_safe_segment(text):
    name = arguments_id(SimpleNamespace(args={"equation": String()}), {"equation": text})
    assert shlex.quote(name) == name and "/" not in name


def test_data_is_repeatable_distinct_and_exact_in_every_float(case):
    body = "args: {input: [4, 5], x: [4, 0], y: [0, 5]}"
    first, again = (expand(case("addmm", body))[0].outcome.arrays["input"] for _ in range(2))
    assert (first == again).all() and len(np.unique(first)) == 20
    assert all((dt.stored(first, dtype) == first).all() for dtype in dt.FLOATS)


def test_written_values_fill_the_shape(case):
    variant = expand(case("addmm", "args: {input: {shape: [2], values: 1.5}, x: [1, 0], y: [0, 2]}"))[0]
    assert variant.call.args["input"] == TensorSpec((2,), None, (1.5,))
    assert variant.outcome.outputs[0].tolist() == [[1.5, 1.5]]


@pytest.mark.parametrize(
    ("op", "body", "expected"),
    [
        ("addmm", PRODUCT, "input:2/x:3x4/y:4x2"),  # the line with no zero
        ("mean", "args: {x: [2, 0], axis: 1, keepdims: true}", "x:2x1/axis:1/keepdims:true"),  # the smallest sizes
        ("addmm", "args: {input: [3], x: [2, 0], y: [5, 3]}", "input:3/x:2x5/y:5x3"),
        ("mean", "args: {x: [0], axis: 7, keepdims: true}", "x:2x3/keepdims:true"),  # the example, with its choices
    ],
)
def test_control(case, op, body, expected):
    assert {control(v.outcome, v.dtype).call.id for v in expand(case(op, f"{body}, {PLAIN}"))} == {expected}


@pytest.mark.parametrize(
    ("op", "args", "expected"),
    [("mean", "x: [0], axis: 7", "x:2/axis:7"), ("subtract", "x: [0], y: [2]", "x:3/y:2"), ("max", "x: [0]", None)],
)
def test_the_same_mistake_with_no_zero(case, op, args, expected):
    mistake = same_mistake(expand(case(op, f"args: {{{args}}}"))[0].outcome, "float32")
    assert (mistake and mistake.call.id) == expected


SCALED = "args: {input: {values: [1, 2]}, x: [1, 0], y: [0, 2], beta: 0.333333}"


@pytest.mark.parametrize(
    ("op", "args", "expect", "verdict"),
    [
        ("mean", "args: {x: [N, 0], axis: 1}", "shape: [N], value: nan", None),
        ("mean", "args: {x: [2, 0], axis: 1}", "shape: [2, 1]", ("wrong-shape", "forward")),
        ("mean", "args: {x: [2, 0], axis: 1}", "value: 0", ("wrong-value", "forward")),
        ("mean", "args: {x: [0]}", "raises: true", ("missing-error", "forward")),
        ("max", "args: {x: [0]}", "raises: true", None),
        ("max", "args: {x: [0]}", "value: -inf", ("unexpected-error", "forward")),
        ("addmm", SCALED, "value: [[0.33333, 0.6667]]", None),
        ("addmm", SCALED, "value: [0.33, 0.67]", ("wrong-value", "forward")),
        ("addmm", SCALED, "value: [1, 2, 3]", ("wrong-value", "forward")),
        ("subtract", "args: {x: [0], y: [1]}", "grad: {x: {shape: [0]}, y: 0}", None),
        ("subtract", "args: {x: [0], y: [1]}", "grad: {y: 1}", ("wrong-value", "backward")),
        ("subtract", "args: {x: [0], y: [1]}", "grad: {y: {shape: [0]}}", ("wrong-shape", "backward")),
    ],
)
def test_the_reference_checks_a_written_expectation(case, op, args, expect, verdict):
    written = case(op, f"{args}, dtype: float32, wrt: all, expect: {{{expect}}}")
    found = [contradiction(written.expect, variant) for variant in expand(written)]
    assert {each and each[:2] for each in found} == {verdict}


def test_the_control_of_an_empty_slice_keeps_its_step(tmp_path):

    (tmp_path / "c.yaml").write_text("op: getitem\ncases: {a: {args: {x: [3], key: [{slice: [1, 1, -1]}]}}}")
    variant = expand(load_cases([tmp_path / "c.yaml"])[0])[0]
    assert control(variant.outcome, variant.dtype).call.id == "x:3/key:::-1"


@pytest.mark.parametrize(
    ("alphas", "endings"),
    [
        ("[2, 2.0, 2]", ["/alpha:2", "/alpha:2.0"]),
        ("[1, 1.0, 1, 1.0]", ["", "/alpha:1.0"]),
        ("[1.0, 1, true]", ["", "/alpha:1", "/alpha:true"]),
        ("[1.0]", [""]),
    ],
)
def test_an_integer_and_an_equal_float_are_two_calls_also_at_the_default(ids, alphas, endings):
    body = f"args: {{input: [1], x: [1, 0], y: [0, 1]}}, matrix: {{alpha: {alphas}}}, dtype: float32, wrt: none"
    assert ids("addmm", body) == [f"input:1/x:1x0/y:0x1{ending}/float32" for ending in endings]
