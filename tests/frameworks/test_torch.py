"""The torch adapter's devices, layouts and execution paths."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from zerosize.bundled import BASELINES
from zerosize.gate.baseline import read_baseline

REFUSALS = {
    "cuda99": "torch has no device cuda99 here",
    "cuda99+compile": "torch has no device cuda99 here",
    "compiled": "torch has no option compiled",
    "cpu+meta": "name one device",
    "dynamic": "dynamic needs a path",
    "compile+export": "name one path",
    "compile+meta": "do not combine",
}
COMPLEX_SUM = "add/same-shape/x:2x0/y:2x0/complex64"


@pytest.fixture(scope="module")
def cold_inductor(tmp_path_factory):
    """An empty cache. Probing the CPU's vector units and precompiling headers would take most of the time."""
    return {
        "TORCHINDUCTOR_CACHE_DIR": str(tmp_path_factory.mktemp("inductor")),
        "TORCHINDUCTOR_VEC_ISA_OK": "0",
        "TORCHINDUCTOR_CPP_CACHE_PRECOMPILE_HEADERS": "0",
    }


@pytest.fixture(scope="module")
def probed(cold_inductor):
    command = [sys.executable, Path(__file__).with_name("torch_probe.py"), *REFUSALS]
    done = subprocess.run(command, env=os.environ | cold_inductor, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("options", REFUSALS)
def test_an_absent_device_or_a_wrong_option_is_refused(probed, options):
    assert probed["refused"][options].startswith("ValueError")
    assert REFUSALS[options] in probed["refused"][options]


@pytest.mark.parametrize(
    ("layout", "strides", "offset"),
    [("sliced", [10, 5, 1], 16), ("transposed", [1, 2, 2], 0), ("expanded", [0, 0, 0], 0)],
)
def test_each_layout_is_a_view(probed, layout, strides, offset):
    """A new tensor of this shape has strides [3, 3, 1]."""
    assert probed["layouts"][layout] == [[2, 0, 3], strides, offset, True]


def test_a_tensor_on_another_device_is_an_error(probed):
    assert probed["meta"]["input"] == ["meta", [0, 3], "float32"]
    assert probed["meta"]["misplaced"] == "RuntimeError: a tensor is on cpu, not on meta"


def test_inductor_compiles_every_shape_past_dynamos_limit(probed):
    assert probed["compile"]["graphs"] == [1] * 10


def test_a_call_that_is_not_compiled_is_unsupported(probed):
    assert probed["compile"]["eager"] == "Unsupported: the call was not compiled"
    assert probed["compile"]["break"].startswith("Unsupported: dynamo cannot trace the call whole")


def test_an_ops_own_error_is_not_taken_for_a_graph_break(probed):
    assert probed["compile"]["refusal"].startswith("TorchRuntimeError")


@pytest.mark.parametrize("path", ["compile+dynamic", "export"])
def test_a_dynamic_program_runs_at_zero_as_it_was_built_or_not_at_all(probed, path):
    assert probed[path]["at zero"] == [[3, 0], 0]
    reason = "a guard of the program refuses" if path == "export" else "dynamo would compile another program"
    assert probed[path]["guard"].startswith(f"Unsupported: {reason}")
    assert probed[path]["other length"].startswith(f"Unsupported: {reason}")


def test_a_dynamic_program_keeps_its_guards_when_it_was_compiled_before(probed):
    assert probed["built twice"] == ["Unsupported: dynamo would compile another program for these lengths"] * 2


def test_compile_finds_a_fault_that_eager_mode_lacks(zerosize, cold_inductor, monkeypatch):
    """It is not in `known/`, because its control builds a kernel, which is slow without `cold_inductor`."""
    for name, value in cold_inductor.items():
        monkeypatch.setenv(name, value)
    done = zerosize("run", COMPLEX_SUM, "-b", "torch:compile", "-j1")
    (result,) = done.results
    assert (result["verdict"], result["control"]["verdict"], result["known"]) == ("unexpected-error", "pass", True)
    assert "backend='inductor' raised" in result["message"]
    assert done.status == 0


def test_meta_matches_its_baseline_and_its_scripts_stand_alone(zerosize):
    by_values = ("nonzero", "masked_select", "unique")
    selection = ("mode/vector", "zeros", "eye", "fft.fftfreq", *by_values)
    done = zerosize("run", *selection, "-b", "torch:meta", "--no-baseline", "-j1")  # known findings get no script
    baseline = read_baseline(BASELINES / "torch-meta.yaml")
    listed = {variant: baseline.entry_for(variant) for variant in done.verdicts}
    assert done.verdicts == {variant: entry.verdict if entry else "pass" for variant, entry in listed.items()}
    assert {result["verdict"] for result in done.results if result["op"] in by_values} == {"unsupported"}
    assert {"zeros", "eye", "fft.fftfreq"} <= {result["op"] for result in done.results if result["verdict"] == "pass"}
    assert done.verdicts["mode/vector/x:0/float32"] == "missing-error"
    script = next(line["script"] for line in done.lines if "script" in line and "mode/vector" in line["script"])
    alone = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "Exception not raised" in alone.stderr


def test_export_is_blamed_only_for_a_formula_that_is_wrong_without_its_assumption_too(zerosize):
    expected = {
        "chunk/halves/x:0x3/chunks:2/float32": "unsupported",
        "getitem/derived.other-forms/x:0x4x3/key:1:3+.../float32": "wrong-shape",
        "getitem/other-slices/x:0x3/key:2:9+:/float32": "pass",
    }
    done = zerosize("run", *expected, "-b", "torch:export", "--tier", "full", "--no-baseline", "-j1")
    assert {each["id"]: each["verdict"] for each in done.results if each["id"] in expected} == expected
