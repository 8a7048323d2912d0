"""What `zerosize.check` calls a fault. NumPy's worker is the cheapest, and all these tests share it."""

import ctypes
import dataclasses

import numpy as np
import pytest

import zerosize
from zerosize.engine import examples

X = np.random.default_rng(0).normal(size=(5, 3)).astype("float32")
IDS = np.array([0, 1, 1, 3, 0])


def faults(function, *args, **options):
    try:
        zerosize.check(function, args or (X,), **options)
    except AssertionError as failure:
        return [(each["verdict"], each["rule"]) for each in failure.faults]
    return []


def when_empty(instead, function):
    return lambda x, *more: function(x, *more) if len(x) else instead(x, *more)


def refuse(*args):
    raise ValueError("no rows")


def segment_sum(x, ids, count):
    sums = np.zeros((count, x.shape[1]), x.dtype)
    np.add.at(sums, ids, x)
    return sums


@pytest.mark.parametrize(
    ("function", "rule"),
    [
        (lambda x: x * 2, "rows"),
        (lambda x: x.T, "rows"),
        (lambda x: x.ravel(), "rows"),
        (lambda x: x[x[:, 0] > 0], "rows"),
        (lambda x: [{"row": row} for row in x], "rows"),
        (lambda x: x.sum(0) + 3, "sum"),
        (lambda x: (len(x), x.argmax(1)), "sum"),
    ],
)
def test_a_call_with_a_law_must_not_be_refused(function, rule):
    assert [each["rule"] for each in zerosize.check(function, X, lengths=5)] == [rule]
    assert faults(when_empty(refuse, function), lengths=5) == [("unexpected-error", rule)]


@pytest.mark.parametrize("rows", [X, X[:2], X[:1], np.ones((4, 3)), np.zeros((4, 3)), np.sort(X, 0)], ids=len)
@pytest.mark.parametrize(
    "function",
    [
        lambda x: x.min(0),
        lambda x: x - x.max(0),
        lambda x: np.maximum.accumulate(x),
        lambda x: x.mean(0) + 1000,
        lambda x: (x * 2, x.max()),
        lambda x: (x > -9).any(),
        lambda x: np.unique(x, axis=0),
    ],
)
def test_with_no_law_a_refusal_is_no_fault(function, rows):
    assert faults(when_empty(refuse, function), rows, lengths=len(rows)) == []


@pytest.mark.parametrize("rows", [X[:1], X[:3], np.ones((4, 3)), np.zeros((4, 3))], ids=len)
def test_a_law_is_learnt_from_a_poor_example(rows):
    assert ("unexpected-error", "rows") in faults(lambda x: x.reshape(len(x), -1), rows)


@pytest.mark.parametrize(
    ("instead", "function", "fault"),
    [
        (lambda x: ctypes.string_at(0), np.sin, ("crash", "no-harm")),
        (lambda x: np.empty(300, "float32"), lambda x: np.full(300, x.max()), ("uninitialised", "no-harm")),
        (lambda x: np.zeros((1, 3), "float32"), np.sin, ("wrong-shape", "rows")),
        (lambda x: np.zeros((0, 0), "float32"), np.sin, ("wrong-shape", "rows")),
        (lambda x: [x.sum(0)], list, ("wrong-shape", "rows")),
        (lambda x: x.ravel(), lambda x: x - x.max(), ("wrong-shape", "like-any-length")),
        (lambda x: None, np.sin, ("wrong-shape", "like-any-length")),
        (lambda x: np.zeros((0, 3)), np.sin, ("wrong-dtype", "like-any-length")),
        (lambda x: np.zeros(3, "float32"), lambda x: x.sum(0) + 3, ("wrong-value", "sum")),
        (np.mean, np.mean, ("wrong-value", "stays-finite")),
    ],
)
def test_each_kind_of_fault(instead, function, fault):
    assert faults(when_empty(instead, function), lengths=[5]) == [fault]


def test_a_hang_is_a_fault_at_its_line(monkeypatch):
    def spin(x):
        while not len(x):
            pass
        return x

    monkeypatch.setattr(examples, "_LEAST_SECONDS", 1.0)
    with pytest.raises(AssertionError, match=r"(?s)timeout in forward.*test_judging.py:\d+, in spin"):
        zerosize.check(spin, X, lengths=5)


def test_nan_may_be_allowed_and_is_expected_of_inputs_that_are_not_finite():
    assert faults(np.mean) and not faults(np.mean, allow_nan=True)
    assert not faults(lambda x, mask: x.mean(), X, np.array([0, -np.inf]))


def test_what_goes_wrong_at_length_1_too_is_not_the_zeros_fault():
    assert faults(lambda x: x if len(x) > 1 else refuse(), lengths=5) == []
    assert faults(lambda x: x if len(x) > 1 else ctypes.string_at(0), lengths=5) == []
    assert faults(lambda x: x.std(0, ddof=1), lengths=5) == []
    assert faults(lambda x: np.empty(300), lengths=5) == []
    assert faults(lambda x: x.mean(0) if len(x) != 1 else refuse(), lengths=5) == [("wrong-value", "stays-finite")]


def test_an_invalid_call_may_be_accepted_but_must_do_no_harm():
    assert faults(when_empty(lambda *_: np.nan, np.add), X, X + 1, lengths=5) == [("wrong-shape", "like-any-length")]
    unchecked = lambda x, y: ctypes.string_at(0) if len(x) and not len(y) else x + y  # noqa: E731
    assert faults(unchecked, X, X + 1, lengths=5) == [("crash", "no-harm")]


def test_an_integer_that_states_a_length_is_emptied_with_it():
    assert faults(lambda x, n: x.reshape(n, -1) + x, X, 5, lengths=5) == [("unexpected-error", "rows")]
    assert faults(segment_sum, X, IDS, 5) == []


def test_an_argument_that_the_call_writes_to_is_an_output():
    def total(x, out):
        if len(x):
            out[:] = x.sum(0)

    assert faults(total, X, np.full(3, 7, "float32"), lengths=5) == [("wrong-value", "sum")]


def test_arguments_and_results_may_be_nested():
    @dataclasses.dataclass(frozen=True)
    class Batch:
        parts: dict

    def flatten(*, batch):
        return {"flat": [batch.parts["x"][0].reshape(len(batch.parts["ids"]), -1) + batch.parts["x"][0]]}

    with pytest.raises(AssertionError) as failure:
        zerosize.check(flatten, (), {"batch": Batch({"x": (X,), "ids": IDS})}, lengths=5)
    assert [each["id"] for each in failure.value.faults] == ["flatten/batch.parts.x.0:0x3/batch.parts.ids:0"]
    assert "output['flat'][0]: float32[0, 3]" in str(failure.value)


def largest(x):
    return x.max(0, initial=-9)


@pytest.mark.parametrize(
    ("function", "reference", "verdicts"),
    [
        (largest, lambda x: largest(x.astype("float64")), []),
        (lambda x: x.max(0), lambda x: np.sort(x, 0)[-1], []),
        (largest, lambda x: x.max(0), ["missing-error"]),
        (lambda x: x.max(0), largest, ["unexpected-error"]),
        (lambda x: x.max(0, initial=-8), largest, ["wrong-value"]),
    ],
)
def test_a_reference_must_be_agreed_with(function, reference, verdicts):
    assert faults(function, lengths=5, reference=reference) == [(each, "own-reference") for each in verdicts]
