"""Each planted fault earns its own verdict, in its own phase."""

import platform

import numpy as np
import pytest

from zerosize.judge.values import mismatches

MEAN = "mean/empty-axis/*/float32/wrt:x"
GATHER = "index_select/*/wrt:x"  # an empty output, and a gradient with elements
ADDMM = "addmm/*/wrt:input,x,y"
MAX_OF_NOTHING = "max/empty-axis/*/float32"

poisoned = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="poisoning needs glibc")


def test_a_correct_framework_passes_everything(judged):
    results = judged("")
    assert {result["op"] for result in results} == {"subtract", "mean", "max", "addmm", "index_select"}
    assert {(result["verdict"], result["phase"]) for result in results} == {("pass", None)}


@pytest.mark.parametrize(
    ("options", "selector", "verdict", "phase", "message"),
    [
        ("wrong-shape create", MEAN, "wrong-shape", "create", "[0, 3, 1], not [0, 3]"),
        ("wrong-shape", MEAN, "wrong-shape", "forward", "has shape [3, 1], not [3]"),
        ("wrong-shape backward", MEAN, "wrong-shape", "backward", "gradient of x has shape [0, 3, 1]"),
        ("declared-shape", GATHER, "wrong-shape", "forward", "is declared as [0, 4, 1]"),
        ("declared-shape backward", GATHER, "wrong-shape", "backward", "is declared as [3, 4, 1]"),
        ("exported-shape", GATHER, "wrong-shape", "forward", "exports as [0, 4, 1]"),
        ("exported-shape backward", GATHER, "wrong-shape", "backward", "exports as [3, 4, 1]"),
        ("wrong-dtype", GATHER, "wrong-dtype", "forward", "float64, not float32"),
        ("wrong-dtype backward", MEAN, "wrong-dtype", "backward", "float64, not float32"),
        ("wrong-value", MEAN, "wrong-value", "forward", "all 7, not all nan"),
        ("wrong-value backward", GATHER, "wrong-value", "backward", "all 7, not all 0"),
        ("changes-input", GATHER, "wrong-value", "forward", "changed its input x"),
        ("changes-input backward", GATHER, "wrong-value", "backward", "changed its input x"),
        pytest.param("uninitialised", ADDMM, "uninitialised", "forward", "unwritten", marks=poisoned),
        pytest.param("uninitialised backward", GATHER, "uninitialised", "backward", "unwritten", marks=poisoned),
        ("missing-grad backward", MEAN, "missing-grad", "backward", "gradient of x is missing"),
        ("detached", GATHER, "missing-grad", "backward", "gradient of x is missing"),
        ("unexpected-error create", MEAN, "unexpected-error", "create", "RuntimeError: toy: refused"),
        ("unexpected-error", MEAN, "unexpected-error", "forward", "RuntimeError: toy: refused"),
        ("unexpected-error backward", MEAN, "unexpected-error", "backward", "RuntimeError: toy: refused"),
        ("unexpected-error create", MAX_OF_NOTHING, "unexpected-error", "create", "toy: refused"),
        ("missing-error", MAX_OF_NOTHING, "missing-error", "forward", "must raise"),
        ("missing-error", "mean/bad-axis/*/float32", "missing-error", "forward", "must raise"),
        ("identity", MAX_OF_NOTHING, "divergent", "forward", "no-identity/identity"),
        ("all-axes", "max/no-axes/*/float32", "divergent", "forward", "no-axes/all-axes"),
    ],
)
def test_verdict(judged, options, selector, verdict, phase, message):
    (result,) = judged(options, selector)
    assert (result["verdict"], result["phase"]) == (verdict, phase)
    assert message in result["message"]
    assert result["control"]["verdict"] == "pass"
    assert result["expected"] and result["rule"]


def test_a_backward_fault_spares_variants_without_gradients(judged):
    results = judged("wrong-value backward", "index_select")
    assert [(result["wrt"], result["verdict"]) for result in results] == [([], "pass"), (["x"], "wrong-value")]


def test_forward_is_judged_before_backward(judged):
    source = "def backward(call, tensors, wrt, outputs, cotangents):\n    raise RuntimeError('no backward')"
    (result,) = judged("wrong-value", MEAN, source=source)
    assert (result["verdict"], result["phase"]) == ("wrong-value", "forward")


@pytest.mark.parametrize(
    ("filling", "verdict"),
    [
        ("np.zeros(3, 'float32')", "missing-error"),
        ("np.full(3, np.inf, 'float32')", "missing-error"),
        ("np.full(4, -np.inf, 'float32')", "missing-error"),
        pytest.param("np.empty(4096, 'float32')[:3]", "uninitialised", marks=poisoned),
    ],
)
def test_only_the_exact_alternative_is_divergent(judged, filling, verdict):
    source = f'OPS["max"] += " if x.array.size else Tensor({filling})"'
    assert [result["verdict"] for result in judged("", MAX_OF_NOTHING, source=source)] == [verdict]


@poisoned
@pytest.mark.parametrize("dtype", ["float16", "float64", "int32", "complex64"])
def test_unwritten_memory_is_seen_in_each_kind_of_dtype(judged, dtype):
    cases = f"op: addmm\ncases:\n  inner:\n    args: {{input: [3], x: [2, 0], y: [0, 3]}}\n    dtype: {dtype}\n"
    assert {result["verdict"] for result in judged("uninitialised", cases=cases)} == {"uninitialised"}


@pytest.mark.parametrize(("byte", "verdict"), [(1, "missing-error"), (2, "uninitialised")])
def test_a_bool_byte_above_one_is_unwritten(judged, byte, verdict):
    source = f'OPS["max"] += " if x.array.size else Tensor(np.full(3, {byte}, np.uint8).view(bool))"'
    assert [result["verdict"] for result in judged("", MAX_OF_NOTHING, source=source)] == [verdict]


@pytest.mark.parametrize(("value", "verdict"), [(0x5A5A5A5A, "uninitialised"), (0x5A5A5A5B, "missing-error")])
def test_an_unwritten_int32_is_seen_after_it_is_widened(judged, value, verdict):
    source = f'OPS["max"] += " if x.array.size else Tensor(np.full(3, {value}, np.int64))"'
    assert [result["verdict"] for result in judged("", MAX_OF_NOTHING, source=source)] == [verdict]


def test_a_bool_byte_above_one_does_not_pass_for_true():
    got = np.array([0, 1, 2, 0x5A], np.uint8).view(bool)
    assert mismatches(got, np.ones(4, bool), "bool", 0.0).tolist() == [True, False, True, True]


@pytest.mark.parametrize(("epsilons", "verdict"), [(4, "pass"), (64, "wrong-value")])
def test_rounding_is_allowed_within_the_tolerance(judged, epsilons, verdict):
    factor = f"np.float32(1 + {epsilons} * 2**-23 * (not x.array.size))"
    source = f'OPS["addmm"] = "Tensor(" + OPS["addmm"] + ".array * {factor})"'
    assert [result["verdict"] for result in judged("", "addmm/*/float32", source=source)] == [verdict]


def test_zeros_from_emptiness_are_exact(judged):
    source = "def spoiled(tensor, fault):\n    return Tensor(tensor.array + np.float32(1e-30)) if fault else tensor"
    (result,) = judged("wrong-value backward", GATHER, source=source)
    assert (result["verdict"], result["phase"]) == ("wrong-value", "backward")


@pytest.mark.parametrize("dtype", ["uint32", "float8_e4m3fn", "paddle.undefined"])
@pytest.mark.parametrize("phase", ["", "backward"])
def test_a_dtype_that_zerosize_does_not_know_is_a_wrong_dtype(judged, dtype, phase):
    source = f"def spoiled(tensor, fault):\n    return Tensor(tensor.array, {dtype!r}) if fault else tensor"
    assert [result["verdict"] for result in judged(f"wrong-dtype {phase}", ADDMM, source=source)] == ["wrong-dtype"]


@pytest.mark.parametrize("dtype", ["int4", "paddle.undefined"])
def test_an_unknown_dtype_matches_no_alternative(judged, dtype):
    source = f"def spoiled(tensor, fault):\n    return Tensor(tensor.array, {dtype!r}) if fault else tensor"
    assert [result["verdict"] for result in judged("identity", MAX_OF_NOTHING, source=source)] == ["missing-error"]


def test_an_op_without_a_binding_is_unsupported(judged):
    assert {result["verdict"] for result in judged("", "mean", source='del OPS["mean"]')} == {"unsupported"}


def test_a_binding_that_cannot_express_the_call_is_unsupported(judged):
    source = 'from zerosize.adapter import Binding\nOPS["max"] = Binding(OPS["max"], when="axis != ()")'
    results = judged("", "max", source=source)
    assert {(result["id"].split("/")[1], result["verdict"]) for result in results} == {
        ("empty-axis", "pass"),
        ("other-axis", "pass"),
        ("no-axes", "unsupported"),
    }
