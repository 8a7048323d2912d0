"""How much a swept fault matters, whose it is, and which faults are one finding."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from zerosize.results.findings import Findings
from zerosize.results.reading import Results

ADAPTER = r"""
from dataclasses import replace
import numpy_adapter
from zerosize.public import Intends, Public, RulesOut, Unchecked

PUBLIC = Public(
    modules=["gravelib"],
    ruled_out=[RulesOut(("*.series",), "c", "a series has a term", "its manual")],
    unchecked=[Unchecked(("*.looked_up",), "no index is checked", "its manual")],
    intended=[Intends(("*.doubled",), "shape", "no columns give a vector", "its manual", ("x", 1))],
    kernel=r"_Kernels\.(\w+)\(",
)

def load(options):
    return replace(numpy_adapter.load(options), public=PUBLIC)
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("weighing")
    shutil.copy(Path(__file__).with_name("gravelib.py"), folder)
    (folder / "grave.py").write_text(ADAPTER)
    command = [sys.executable, "-m", "zerosize", "sweep", "-b", "grave.py", "--results", "sweep.jsonl"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    return folder / "sweep.jsonl"


@pytest.fixture(scope="module")
def results(file):
    lines = map(json.loads, file.read_text().splitlines())
    return {each["id"].removeprefix("gravelib.").replace("/doc1", ""): each for each in lines if "verdict" in each}


@pytest.mark.parametrize(
    ("name", "verdict", "severity", "is_invalid"),
    [
        ("ranks/x:0", "wrong-dtype", "low", False),
        ("signs/x:0", "wrong-dtype", "high", False),
        ("mirrored/x:0", "wrong-shape", "low", True),
        ("series/c:0", "unexpected-error", "low", True),
        ("paired/x:0/y:0", "crash", "high", False),
        ("paired/x:4/y:0", "crash", "high", True),
    ],
)
def test_a_fault_is_as_severe_as_the_harm_that_it_can_do(results, name, verdict, severity, is_invalid):
    found = results[name]
    assert (found["verdict"], found["severity"], "raises" in found["expected"]) == (verdict, severity, is_invalid)


def test_a_crash_in_making_an_argument_is_not_the_functions(results):
    found = results["unpacked/x:0"]
    assert found["verdict"] == "unsupported"
    assert found["message"] == "an argument cannot be made: the process was killed by SIGSEGV"


def test_unchecked_indices_excuse_only_an_index_into_nothing(results):
    assert {name: each["why"] for name, each in results.items() if name.startswith("looked_up/")} == {
        "looked_up/table:0x4/index:2": "undefined",
        "looked_up/table:3x0/index:2": "died",
        "looked_up/table:3x4/index:0": "died",
    }


def test_an_intended_result_is_excused_only_for_the_length_that_is_named(results):
    assert [results[f"doubled/x:{shape}"]["verdict"] for shape in ("3x0", "0x4")] == ["divergent", "wrong-shape"]


def test_functions_that_fail_in_one_kernel_or_layer_are_one_finding(file):
    found = [each for each in Findings.of(Results([file])).worst_first() if each.severity]
    joined = [{op.removeprefix("gravelib.") for op in each.ops} for each in found if len(each.ops) > 1]
    assert joined == [{"largest", "peak", "paired", "looked_up"}, {"Flat", "Stack"}]
