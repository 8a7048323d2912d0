"""TensorFlow's adapter. The framework is slow to import, so one process gathers all the evidence."""

import json
import subprocess
from pathlib import Path

import pytest

SELECTION = ("mean/vector", "max/vector", "softmax", "conv2d/batch-and-channels", "fft.rfft/given-length")


@pytest.fixture(scope="module")
def evidence(framework):
    probe = Path(__file__).with_name("tensorflow_probe.py")
    done = subprocess.run([framework("tensorflow"), probe], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("path", ["eager", "graph", "xla"])
def test_both_passes_take_the_path(evidence, path):
    assert evidence[path]["contexts"] == [path, path]
    assert evidence[path]["gradient"] == [[0, 0], [0, 0], [0, 0]]


def test_an_op_that_xla_cannot_compile_is_unsupported_there_alone(evidence):
    assert [evidence[path]["uncompilable"] for path in ("eager", "graph", "xla")] == ["ran", "ran", "unsupported"]


def test_a_graph_result_declares_the_inferred_shape(evidence):
    assert evidence["misinferred"] == {"declared": [5], "exported": [0]}


def test_the_hooks_of_a_traced_path_fit_in_one_script(evidence):
    assert "def backward" in evidence["copied"]
    assert len(set(evidence["copied"])) == len(evidence["copied"])


def test_absent_devices_and_unknown_options_are_refused(evidence):
    assert "no device cuda99" in evidence["refused"]["cuda99"]
    assert "other options are graph, xla and dynamic" in evidence["refused"]["jit"]
    assert evidence["refused"]["graph+xla"] == "name one path, not graph and xla"


def test_a_selection_matches_the_baseline_and_its_script_shows_the_fault(zerosize, framework):
    python = framework("tensorflow")
    done = zerosize("run", *SELECTION, "-b", f"tensorflow@{python}", "-j1")
    assert done.status == 0, done.out
    assert {"pass", "divergent", "wrong-shape", "uninitialised", "crash"} <= set(done.verdicts.values())

    script = next(line["script"] for line in done.lines if line.get("script") and line["id"].startswith("conv2d/"))
    shown = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert shown.returncode == 1
    assert shown.stderr.splitlines()[-1].startswith("AssertionError")


def test_a_graphs_script_feeds_the_cotangent_so_that_the_gradient_is_not_folded_away(zerosize, framework):
    variant = "avg_pool1d/any-dimension/x:2x0x8/kernel_size:2/stride:2,/float32/wrt:x"
    done = zerosize("repro", variant, "-b", f"tensorflow:graph@{framework('tensorflow')}")
    assert "warning" not in done.err and "subprocess" not in done.out


def test_a_transforms_error_is_its_cause_and_a_missing_converter_is_no_fault(zerosize, framework):
    ids = [
        "bmm/batches/x:0x0x4/y:0x4x5/float32/check:vmap",
        "index_select/any-dimension/x:0x0/index:0/float32/wrt:x/check:forward-mode",
        "repeat/counts-of-zero/x:2x3/counts:3=0,0,0/axis:1/float32/check:vmap",
    ]
    done = zerosize("run", *ids, "-b", f"tensorflow@{framework('tensorflow')}", "--tier", "full", "-j1")
    mapped, pushed, repeated = ({each["id"]: each for each in done.results}[name] for name in ids)
    assert mapped["message"].startswith("InvalidArgumentError: In[0] and In[1] must have compatible batch")
    assert pushed["message"].startswith("InvalidArgumentError: data.shape = ")
    assert repeated["verdict"] == "unsupported"
