"""The same call with nothing empty decides whether the zero is to blame."""

import pytest

MEAN = "mean/empty-axis/*/float32/wrt:x"
MISMATCH = "subtract/mismatch/*/float32"


@pytest.mark.parametrize(
    ("options", "verdict", "on_control"),
    [
        ("wrong-value", "wrong-value", "pass"),
        ("wrong-value control=unexpected-error dtype=float32", "unsupported", "unexpected-error"),
        ("unexpected-error always dtype=float32", "unsupported", "unexpected-error"),
        ("unexpected-error always backward", "unsupported", "unexpected-error"),
        ("detached always", "unsupported", "missing-grad"),
        ("segfault control=unexpected-error dtype=float32", "crash", "unexpected-error"),
        ("wrong-value always", "bad-control", "wrong-value"),
        ("wrong-shape always backward", "bad-control", "wrong-shape"),
        ("unexpected-error control=segfault", "bad-control", "crash"),
        ("segfault always", "bad-control", "crash"),
        ("unexpected-error always", "bad-control", "unexpected-error"),  # in every dtype: the binding is at fault
    ],
)
def test_control_table(judged, options, verdict, on_control):
    (result,) = judged(options, MEAN)
    assert (result["verdict"], result["control"]["verdict"]) == (verdict, on_control)


@pytest.mark.parametrize(
    ("options", "anyway"),
    [("wrong-value", None), ("wrong-value always", "wrong-value"), ("wrong-value control=segfault", "crash")],
)
def test_a_result_names_what_goes_wrong_anyway(judged, options, anyway):
    assert [result.get("anyway") for result in judged(options, MEAN)] == [anyway]


def test_a_pass_needs_no_control(judged):
    assert [result["verdict"] for result in judged("control=segfault", MEAN)] == ["pass"]


def test_a_narrowed_dtype_is_unsupported(judged):
    source = "def to_tensor(array, dtype):\n    return Tensor(array.astype('float32' if dtype == 'float64' else dtype))"
    results = judged("", "mean/empty-axis/*", source=source)
    assert {(each["dtype"], each["verdict"]) for each in results} == {("float32", "pass"), ("float64", "unsupported")}
    assert "float64 becomes float32" in results[-1]["message"]


@pytest.mark.parametrize("phase", ["", "backward"])
def test_a_dtype_that_the_control_has_too_is_fine(judged, phase):
    results = judged(f"wrong-dtype always {phase}", "addmm", "mean")
    assert {result["verdict"] for result in results} == {"pass"}


def test_an_accepted_dtype_does_not_hide_a_wrong_gradient(judged):
    source = 'OPS["index_select"] = "widened(" + OPS["index_select"] + ")"\n'
    source += "def widened(y):\n    y.array, y.dtype = y.array.astype('float64'), 'float64'\n    return y"
    (result,) = judged("wrong-value backward", "index_select/*/wrt:x", source=source)
    assert (result["verdict"], result["phase"]) == ("wrong-value", "backward")


def test_a_binding_that_always_raises_does_not_pass_a_required_error(judged):
    source = 'OPS["subtract"] = "apply(subtract, [x, y], misspelt=True)"'
    (result,) = judged("", MISMATCH, source=source)
    assert result["verdict"] == "bad-control"
    assert "misspelt" in result["message"]


def test_a_required_error_in_a_refused_dtype_is_unsupported(judged):
    assert [result["verdict"] for result in judged("unexpected-error always dtype=float32", MISMATCH)] == [
        "unsupported"
    ]


@pytest.mark.parametrize("selector", [MISMATCH, "mean/bad-axis/*/float32"])
def test_a_mistake_that_is_accepted_with_no_zero_is_not_a_zero_size_fault(judged, selector):
    (result,) = judged("missing-error always", selector)
    assert (result["verdict"], result["control"]["verdict"]) == ("bad-control", "missing-error")


def test_a_mistake_that_only_a_zero_can_make_stays_a_fault(judged):
    (result,) = judged("missing-error always", "max/empty-axis/*/float32")
    assert result["verdict"] == "missing-error"
