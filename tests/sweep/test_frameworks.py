"""Real faults of real releases, which a sweep finds from the frameworks' own examples."""

import subprocess
import sys

import pytest


def faults(done):
    return {each["id"]: each["verdict"] for each in done.results if "severity" in each}


def test_torch_is_swept_from_its_tables_and_held_to_the_bundled_baseline(here):
    pytest.importorskip("expecttest")
    functions = ("torch.pdist", "torch.nn.MaxPool1d", "torch.empty_like", "torch.Tensor.abs_")
    done = here("sweep", *functions, "-b", "torch", "--results", "sweep.jsonl")
    crashes = [each for each in done.results if each["verdict"] == "crash"]
    assert {(each["op"], each["phase"]) for each in crashes} == {("torch.nn.functional.pdist", "backward")}
    assert set(faults(done)) == {each["id"] for each in crashes}
    assert {"divergent", "pass"} == {each["verdict"] for each in done.results if "MaxPool1d/table" in each["id"]}
    assert done.status == 0 and "listed in bundled torch-sweep.yaml" in done.out
    assert subprocess.run([sys.executable, "-c", crashes[0]["script"]]).returncode == -11


@pytest.mark.parametrize(
    ("environment", "name", "verdict"),
    [
        ("paddle", "paddle.geometric.segment_sum/doc1/data:0x3/segment_ids:0", "crash"),
        ("paddle-3.0.0", "paddle.geometric.segment_max/doc1/data:3x0/segment_ids:3", "wrong-shape"),
    ],
)
def test_paddle_is_swept_from_its_docstrings(here, framework, environment, name, verdict):
    backend = f"paddle@{framework(environment)}"
    assert faults(here("sweep", name, "-b", backend, "--results", "sweep.jsonl")) == {name: verdict}


def test_a_script_fails_where_a_working_call_would_leave_a_compiled_program_behind(here, framework):
    python = framework("mlx")
    name = "mlx.nn.LogSoftmax/plain2/x:0x3"
    script = here("repro", name, "-b", f"mlx@{python}").out
    done = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert done.returncode != 0 and "Received empty array" in done.stdout + done.stderr
