"""How a caller's code gets to a worker, and what is said when it cannot."""

import ctypes
import functools
import importlib
import os
import subprocess
import sys
import threading

import numpy as np
import pytest

import zerosize
from support.results import write_results

X = np.arange(15.0).reshape(5, 3)
KERNEL = """
import threading, numpy, zerosize
LOCK = threading.Lock()
IS_FIXED = False
def flatten(x):
    with LOCK:
        return x if IS_FIXED else reshaped(x)
def reshaped(x):
    return x.reshape(len(x), -1)
"""
LIBC = ctypes.CDLL(None)


@functools.cache
def cached_one():
    return 1


def flatten(x):
    return x.reshape(len(x), -1)


def test_a_failure_says_what_was_emptied_expected_and_got_and_where():
    with pytest.raises(AssertionError) as failure:
        zerosize.check(flatten, (X,))
    assert str(failure.value).splitlines()[2:] == [
        "unexpected-error in forward, with length 5 emptied (axis 0 of x)",
        "  call:       x=float64[0, 3]",
        "  expected:   output: float64[0, 3]",
        "  because:    it works row by row: with nothing empty, f(a ++ b) = f(a) ++ f(b) along this dimension",
        "  got:        ValueError: cannot reshape array of size 0 into shape (0,newaxis)",
        f"  at:         {__file__}:{flatten.__code__.co_firstlineno + 1}, in flatten",
        "              return x.reshape(len(x), -1)",
    ]


def test_results_are_ordinary_lines(here, tmp_path):
    with pytest.raises(zerosize.CheckFailed) as failure:
        zerosize.check(flatten, (X,))
    path = write_results(tmp_path / "checked.jsonl", failure.value.results)
    assert "flatten/x:0x3" in here("report", path, "--format", "json", "-o", "-").out


@pytest.mark.parametrize(
    ("function", "args", "options", "message"),
    [
        (lambda x: x @ x, X, {}, r"(?s)working call of <lambda> does not work.*ValueError.*test_sending.py"),
        (lambda x: os.abort(), X, {}, "does not work.*SIGABRT"),
        (lambda x, lock=threading.Lock(): x, X, {}, "cannot be sent.*lock"),  # noqa: B008
        (np.sin, X, {"reference": np.cos}, "disagrees with the reference"),
        (np.sin, X, {"reference": np.linalg.inv}, "working call of the reference"),
        (np.sin, X[:0], {}, "empty already"),
        (np.sin, np.array(1.0), {}, "no length to empty"),
        (np.sin, (1.0,), {}, "no tensor"),
        (np.sin, X, {"lengths": [0]}, r"among those of the tensors, \[3, 5\]"),
        (np.sin, X, {"lengths": "5"}, "whole numbers"),
        (np.sin, X, {"backend": "nupmy"}, "did you mean numpy"),
        (np.sin, X, {"backend": "numpy:jit"}, "unknown option jit"),
        (np.sin, X, {"backend": "reference"}, "cannot take the tensors of numpy"),
        (X, X, {}, "must be a function"),
    ],
)
def test_a_check_that_cannot_be_made_is_no_failed_assertion(function, args, options, message):
    with pytest.raises(zerosize.UsageError, match=message) as error:
        zerosize.check(function, args, **options)
    assert not isinstance(error.value, AssertionError)


def test_an_imported_module_is_as_the_caller_has_it(tmp_path, monkeypatch):
    (tmp_path / "checked_kernel.py").write_text(KERNEL + "zerosize.check(numpy.sin, numpy.ones(2))")
    monkeypatch.syspath_prepend(tmp_path)
    kernel = importlib.import_module("checked_kernel")
    with pytest.raises(AssertionError, match=r"checked_kernel.py:9"):
        zerosize.check(kernel.flatten, X)
    monkeypatch.setattr(kernel, "reshaped", lambda x: x)
    assert zerosize.check(kernel.flatten, X)
    monkeypatch.undo()
    monkeypatch.syspath_prepend(tmp_path)
    kernel.IS_FIXED = True
    assert zerosize.check(kernel.flatten, X)


def test_a_test_file_may_hold_what_cannot_be_pickled():
    assert zerosize.check(lambda x: x * cached_one(), X)
    with pytest.raises(AssertionError, match="SIGABRT"):
        zerosize.check(lambda x: x if len(x) else LIBC.abort(), X)


def test_each_call_starts_afresh_in_the_callers_folder_and_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CHECKED_FILE", "draws")
    calls = []

    def counting(x):
        calls.append(x)
        with open(os.environ["CHECKED_FILE"], "a") as file:
            print(len(calls), np.random.random(), file=file)
        return x

    zerosize.check(counting, X)
    first, *others = (tmp_path / "draws").read_text().splitlines()
    assert not calls and first.startswith("1 ") and set(others) == {first}


def test_at_an_interactive_prompt():
    typed = "import numpy, zerosize\nzerosize.check(lambda x: x.reshape(len(x), -1), numpy.eye(3, 2))\n"
    done = subprocess.run([sys.executable, "-i"], input=typed, capture_output=True, text=True)
    assert "with length 3 emptied" in done.stderr and "<stdin>:1, in <lambda>" in done.stderr


def test_the_projects_backends_have_no_say(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pyproject.toml").write_text("[tool.zerosize.backends]\nnumpy = 'numpy@elsewhere/bin/python'")
    assert zerosize.check(np.negative, X)


def test_a_reference_that_is_false_is_still_used():
    class NoLayers(list):
        def __call__(self, x):
            return x

    with pytest.raises(zerosize.UsageError, match="reference"):
        zerosize.check(np.negative, X, reference=NoLayers())
