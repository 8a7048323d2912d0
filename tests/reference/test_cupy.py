"""What can be shown of the CuPy reference without a GPU."""

import ast
import json
import subprocess
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from fake_device import DEVICE, NO_COMPLEX

from reference import samples
from reference.fake_gpu import cupy as device
from zerosize import reference
from zerosize.cotangents import cotangent
from zerosize.judge.samples import smooth_inputs
from zerosize.reference.evaluation import evaluate
from zerosize.reference.gradient import gradient
from zerosize.reference.tensors import map_leaves

HERE = Path(__file__).parent
# Prints the [ufunc, dtypes] pairs that CuPy has no kernel for.
NO_KERNEL = """
import json, sys, cupy, numpy
def fits(ufunc, dtypes):
    return any(all(map(numpy.can_cast, dtypes, loop.partition("-")[0])) for loop in ufunc.types)
ufuncs = [(name, dtypes) for name, dtypes in json.load(sys.stdin) if isinstance(getattr(cupy, name, 0), cupy.ufunc)]
print(json.dumps([(name, dtypes) for name, dtypes in ufuncs if not fits(getattr(cupy, name), dtypes)]))
"""


def assert_same(on_device, on_host, where):
    assert isinstance(on_device, device.ndarray), where
    np.testing.assert_allclose(on_device.get(), on_host, rtol=1e-7, atol=1e-9, err_msg=where, strict=True)


def compare_on_device(op, outcome, backward):
    args = map_leaves(op, outcome.args, lambda leaf: device.asarray(leaf.value))
    if outcome.outputs is None:
        with pytest.raises(reference.Invalid) as raised:
            evaluate(op, device, args)
        assert raised.value.rule is outcome.rule
        return
    for on_device, on_host in zip(evaluate(op, device, args), outcome.outputs, strict=True):
        assert_same(on_device, on_device.get() if op.unwritten else on_host, outcome.call.id)
    cotangents = {n: device.asarray(cotangent(outcome.outputs[n].shape, n)) for n in outcome.grad_outputs}
    for name in smooth_inputs(outcome) if backward else ():
        with np.errstate(all="ignore"):
            found = gradient(op, device, args, name, cotangents)
        assert_same(found, outcome.gradient(name), f"the gradient of {name} in {outcome.call.id}")


@cache
def run_on_device(name):
    op = reference.find_op(name)
    full = dict.fromkeys(outcome for outcome, _ in samples.examples(op) + samples.case_controls(op))
    for position, outcome in enumerate([*full, *samples.zero_size_outcomes(op)]):
        # Central differences only repeat the forward pass, so one call shows all that they can.
        compare_on_device(op, outcome, backward=bool(op.vjp) or position == 0)


@pytest.mark.parametrize("name", samples.OPS)
def test_op_keeps_to_the_device(name):
    run_on_device(name)


@pytest.mark.parametrize(
    "mixing",
    [
        lambda xp, x, y: x - np.ones(y.shape),
        lambda xp, x, y: np.ones(x.shape) - y,
        lambda xp, x, y: xp.subtract(x, np.ones(y.shape)),
        lambda xp, x, y: xp.stack([x, np.ones(y.shape)]),
        lambda xp, x, y: np.asarray(x),
        lambda xp, x, y: x[np.arange(1)],
    ],
)
def test_an_op_that_mixes_host_and_device_is_caught(mixing):
    op = reference.find_op("subtract")
    outcome, _ = samples.examples(op)[0]
    evaluate(replace(op, function=mixing), np, outcome.args)
    with pytest.raises(TypeError, match="host array"):
        compare_on_device(replace(op, function=mixing), outcome, backward=False)


def test_the_device_gives_arrays_where_numpy_gives_scalars():
    x = device.arange(3)
    assert [(type(each), each.shape) for each in (x.sum(), x[0], device.max(x))] == [(device.ndarray, ())] * 3


def written_names():
    """Each `xp.NAME` in the source, with its keywords, also on branches that no sample takes."""
    for path in Path(reference.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            target = node.func if isinstance(node, ast.Call) else node
            parts = []
            while isinstance(target, ast.Attribute):
                parts.insert(0, target.attr)
                target = target.value
            if parts and isinstance(target, ast.Name) and target.id == "xp":
                keywords = [keyword.arg for keyword in getattr(node, "keywords", [])]
                yield from ((".".join(parts), keyword) for keyword in [None, *keywords])


def test_cupy_has_every_function_method_and_keyword_in_use(framework):
    command = [framework("cupy"), HERE / "absent_from_cupy.py"]
    for name in samples.OPS:
        run_on_device(name)
    used = device.USED | set(written_names())
    assert {("maximum", None), ("ndarray.reshape", None), ("zeros", "dtype")} <= used
    planted = {("busday_count", None), ("ndarray.tostring", None), ("sum", "initial"), ("add", "where")}
    done = subprocess.run(command, input=json.dumps(list(used | planted)), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert set(map(tuple, json.loads(done.stdout))) == planted
    assert not used & planted


def test_cupy_has_a_kernel_for_the_dtypes_of_every_ufunc_in_use(framework):
    for name in samples.OPS:
        run_on_device(name)
    planted = {(name, "D" if name == "logical_not" else "DD") for name in NO_COMPLEX}
    assert ("maximum", "dd") in DEVICE.kernels
    asked = json.dumps(list(DEVICE.kernels | planted))
    done = subprocess.run([framework("cupy"), "-c", NO_KERNEL], input=asked, capture_output=True, text=True)
    assert set(map(tuple, json.loads(done.stdout))) == planted, done.stderr


def test_cuda_backend_says_that_cupy_is_missing(zerosize, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['cupy'] = None\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = zerosize("run", "mean", "-b", "reference:cuda")
    assert done.status == 2
    assert "reference:cuda cannot start" in done.err
    assert "cupy is not installed" in done.err


def test_cuda_backend_says_that_there_is_no_gpu(zerosize, framework, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    done = zerosize("run", "mean", "-b", f"reference:cuda@{framework('cupy')}")
    assert done.status == 2
    assert "CuPy finds no usable GPU" in done.err


def test_cuda_backend_passes_on_a_fake_device(zerosize, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(HERE / "fake_gpu"))
    done = zerosize("run", "addmm", "max", "take", "-b", "reference:cuda", "-j", "1")
    assert done.status == 0, done.out + done.err
    assert "Fake GPU" in json.dumps(done.lines[0])
    assert set(done.verdicts.values()) == {"pass"}
    assert any("/wrt:" in variant for variant in done.verdicts)
