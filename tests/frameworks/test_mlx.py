"""The MLX adapter."""

import subprocess

import pytest


@pytest.fixture
def python(framework):
    return framework("mlx")


def test_a_selection_is_green_on_the_bundled_baseline(zerosize, python):
    ops = ["argmax", "astype", "conv1d", "fft.fft", "linalg.inv", "nll_loss", "rms_norm", "setitem", "unflatten"]
    done = zerosize("run", *ops, "-b", f"mlx@{python}", "-j1")
    assert done.status == 0, done.out
    passes = [result for result in done.results if result["verdict"] == "pass"]
    assert {result["op"] for result in passes} == set(ops)
    assert any("/float64" in result["id"] for result in passes), "float64 must not be narrowed"
    assert any("/wrt:" in result["id"] for result in passes)


def test_a_script_shows_an_error_of_the_backward_pass(zerosize, python):
    script = zerosize("repro", "take/any-dimension/x:0x0/index:0/float32/wrt:x", "-b", f"mlx@{python}").out
    shown = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert shown.returncode == 1
    assert "[scatter] Updates with shape" in shown.stderr


def test_a_script_assigns_the_weights_of_a_layer(zerosize, python):
    script = zerosize("repro", "linear/other-ranks/x:2x3x0/weight:5x0/bias:5/float32", "-b", f"mlx@{python}").out
    assert "layer.weight, layer.bias = weight, bias" in script and "def " not in script
    shown = subprocess.run([python, "-c", script], capture_output=True, text=True)
    assert f"line {script.splitlines().index('out = layer(x)') + 1}," in shown.stderr
    assert "Cannot infer the shape of an empty array" in shown.stderr


@pytest.mark.parametrize(("option", "said"), [("gpu99", "has no device gpu99"), ("fast", "has no option fast")])
def test_an_absent_device_or_unknown_option_is_refused(zerosize, python, option, said):
    done = zerosize("backends", "-b", f"mlx:{option}@{python}")
    assert done.status == 2
    assert said in done.out
