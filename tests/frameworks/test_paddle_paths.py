"""Paddle's static, prim and oneDNN paths are really taken, or the variant is unsupported."""

import json
import subprocess
from pathlib import Path

import pytest

REFUSED = {
    "cuda": "cuda is not static, prim, onednn or a device that paddle has here: ",
    "static+cuda1": "cuda1 is not",
    "xpu": "xpu is not",
    "statik": "statik is not",
    "prim+onednn": "not both",
    "onednn+cuda": "onednn runs on the CPU",
    "cuda+xpu": "name one device",
}
UNSUPPORTED = {"raised": "Unsupported"}


@pytest.fixture(scope="module")
def seen(framework):
    probe = Path(__file__).with_name("paddle_probe.py")
    done = subprocess.run([framework("paddle"), probe, *REFUSED], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.parametrize("options", REFUSED)
def test_an_absent_device_or_a_bad_option_is_refused(seen, options):
    assert REFUSED[options] in seen[options]


def test_static_runs_a_program_with_the_gradient_op(seen):
    assert {"mean", "mean_grad"} <= set(seen["static mean"]["ops"])


def test_static_declares_the_inferred_shape_and_the_run_settles_unknown_lengths(seen):
    assert (seen["static slogdet"]["declared"], seen["static slogdet"]["exported"]) == ([4, 3, 3], [2, 4])
    assert seen["static nonzero"]["declared"] == [6, 2]


def test_prim_runs_primitives(seen):
    ops = seen["prim mean"]["ops"]
    assert "sum" in ops
    assert not [op for op in ops if op == "mean" or op.endswith("_grad")]
    assert "cos" in seen["prim sin gradient"]["ops"]


def test_prim_without_a_composite_rule_is_unsupported(seen):
    assert seen["prim sin"] == seen["prim lgamma gradient"] == UNSUPPORTED


def test_onednn_counts_only_calls_that_ran_one_of_its_kernels(seen):
    assert seen["onednn subtract"]["exported"] == [0, 3]
    assert seen["onednn subtract float64"] == seen["onednn sin"] == seen["onednn constant"] == UNSUPPORTED


def test_a_onednn_kernel_that_falls_back_as_it_runs_does_not_count(seen):
    assert seen["onednn pad constant"]["exported"] == [1, 1, 4, 4, 4]
    assert seen["onednn pad reflect"] == UNSUPPORTED


def test_prim_is_green_on_its_baseline_and_a_script_shows_its_fault(zerosize, framework):
    python = framework("paddle")
    done = zerosize("run", "take/something-from-nothing", "addmm/empty-inner", "-b", f"paddle:prim@{python}", "-j1")
    assert done.status == 0, done.out
    found = {(result["op"], result["verdict"]) for result in done.results}
    assert {("take", "uninitialised"), ("addmm", "unexpected-error"), ("addmm", "pass")} <= found
    fault = next(name for name, verdict in done.verdicts.items() if verdict == "unexpected-error")
    script = zerosize("repro", fault, "-b", f"paddle:prim@{python}").out
    shown = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert shown.returncode == 1
    assert "Required tensor shall not be nullptr" in shown.stderr
    assert len(script.splitlines()) < 40


@pytest.mark.parametrize(
    ("path", "variant", "error"),
    [
        # The working call has the same q, and ops of its own that would raise if they were fed the empty x.
        ("static", "quantile/derived.left-out/x:0x3/q:2/float32", "ACTUAL: array([0., 0.]"),
        ("onednn", "take/empty-index/x:3x4/index:5x0/float32", "reshape"),
        # The working call has two outputs too.
        ("static", "topk/any-dimension/x:0x7/k:3/largest:false/float32/wrt:x", "AssertionError: (0, -1)"),
    ],
)
def test_a_script_fails_in_the_empty_call_for_the_stated_reason(zerosize, framework, path, variant, error):
    python = framework("paddle")
    (result,) = zerosize("run", variant, "-b", f"paddle:{path}@{python}", "--no-baseline", "-j1").results
    script = result["script"].replace("  # works", "; print('worked')")
    shown = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert "worked" in shown.stdout
    assert error in shown.stderr


def test_a_script_drops_the_working_call_if_that_hides_the_crash(zerosize, framework):
    """The kernel reads a length of a scalar, and finds that of the call before."""
    variant = "segment_reduce/derived.near-misses/x:scalar/ids:0/float32"
    done = zerosize("repro", variant, "-b", f"paddle:static@{framework('paddle')}")
    assert "warning" not in done.err and "# works" not in done.out
    assert len(done.out.splitlines()) < 25
