"""A GPU's late errors and broken contexts, on the stand-in for CuPy. fake_device.py lists its faults."""

import json
import os
from pathlib import Path

import pytest

from zerosize.backend import parse_backends
from zerosize.engine.plan import Plan
from zerosize.engine.run import run
from zerosize.errors import UsageError

TESTS = Path(__file__).parents[1]
CASES = """
op: maximum
cases:
  a: {each: [{x: [0], y: [0]}], dtype: float32, wrt: none}
---
op: minimum
cases:
  a: {each: [{x: [0], y: [1]}, {x: [0, 1], y: [1]}], dtype: float32, wrt: none}
---
op: sum
cases:
  a: {args: {x: [0], axis: 1}, dtype: float32, wrt: none, expect: {raises: true}}
---
op: take
cases:
  a: {args: {x: [0], index: [2], mode: wrap}, dtype: float32, wrt: none, expect: {raises: true}}
"""


@pytest.fixture
def on_gpu(tmp_path, monkeypatch):
    folders = (TESTS / "reference" / "fake_gpu", TESTS / "frameworks" / "fake_cupyx")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)))
    (tmp_path / "cases.yaml").write_text(CASES)

    def lines(fault, *ops, backend="cupy"):
        monkeypatch.setenv("FAKE_GPU", fault)
        path = tmp_path / "results.jsonl"
        run(Plan(parse_backends([str(backend)]), ops, case_paths=(tmp_path / "cases.yaml",)), path, jobs=1)
        header, *rest = map(json.loads, path.read_text().splitlines())
        return header["backends"][str(backend)], [line for line in rest if "verdict" in line]

    return lines


@pytest.mark.parametrize("backend", ["cupy", "reference:cuda"])
@pytest.mark.parametrize(
    ("fault", "verdict"), [("illegal-access", "crash"), ("assert", "crash"), ("empty-grid", "unexpected-error")]
)
def test_a_late_error_belongs_to_its_own_variant(on_gpu, backend, fault, verdict):
    _, results = on_gpu(f"{fault}:maximum", "maximum", "minimum", backend=backend)
    assert [result["verdict"] for result in results] == [verdict, "pass", "pass"]
    assert (results[0]["phase"], "cudaError" in results[0]["message"]) == ("forward", True)


@pytest.mark.parametrize(
    ("fault", "op", "verdict"),
    [
        ("illegal-access", "sum", "crash"),
        ("illegal-access", "take", "crash"),
        ("assert", "sum", "crash"),
        ("assert", "take", "pass"),
    ],
)
def test_only_an_assertion_on_an_index_is_a_refusal(on_gpu, fault, op, verdict):
    _, (result,) = on_gpu(f"{fault}:{op}", op)
    assert result["verdict"] == verdict


@pytest.mark.parametrize("backend", ["cupy", "reference:cuda"])
def test_a_cupy_that_cannot_compile_does_not_start(on_gpu, backend):
    with pytest.raises(UsageError, match=r"cannot run a kernel on Fake GPU: .*libnvrtc.*\[ctk\]"):
        on_gpu("no-compiler", "maximum", backend=backend)


def extended(tmp_path, source):
    path = tmp_path / "extended.py"
    path.write_text(
        f"import dataclasses, os, cupy_adapter\n{source}\n"
        "def load(options):\n    return dataclasses.replace(cupy_adapter.load(options), poison=poison, empty=None)"
    )
    return path


def test_a_run_stops_when_each_new_worker_is_broken(on_gpu, tmp_path):
    adapter = extended(tmp_path, "def poison():\n    raise RuntimeError('out of memory')")
    with pytest.raises(UsageError, match="3 workers in a row failed before their first call: RuntimeError: out of"):
        on_gpu("", "maximum", backend=adapter)


def test_a_library_that_loads_late_is_not_taken_for_a_leak(on_gpu, tmp_path):
    pids = tmp_path / "pids"
    adapter = extended(tmp_path, f"def poison():\n    print(os.getpid(), file=open({str(pids)!r}, 'a'))")
    header, results = on_gpu("library:minimum", "minimum", backend=adapter)
    assert [result["verdict"] for result in results] == ["pass", "pass"]
    assert len(set(pids.read_text().split())) == 1
    assert not header["poisoned"]  # it has no `empty`, and NumPy's allocator says nothing of a device


@pytest.mark.parametrize(("fault", "poisoned"), [("", True), ("clean-pool", False)])
def test_poison_is_measured_on_the_frameworks_own_allocator(on_gpu, fault, poisoned):
    header, _ = on_gpu(fault, "maximum")
    assert header["poisoned"] is poisoned
    assert any("not poisoned here in blocks of 8, 96, 1,024" in note for note in header["notes"]) is not poisoned
