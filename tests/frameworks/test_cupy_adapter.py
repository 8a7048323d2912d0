"""What can be shown of the CuPy adapter without a GPU."""

import ast
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from zerosize.backend import Backend
from zerosize.bundled import ADAPTERS
from zerosize.driver.worker import Worker
from zerosize.errors import UsageError

HERE = Path(__file__).parent
REFERENCE_TESTS = HERE.parent / "reference"
PRINT_BINDINGS = """
import json, pathlib, sys
from zerosize.worker.loading import load_adapter
try:
    load_adapter(pathlib.Path(sys.argv[1]), ["no-device"])
except ValueError:
    ops = sys.modules["cupy_adapter"].bound_ops()
    print(json.dumps({op: [each.expression for each in spellings.values()] for op, spellings in ops.items()}))
"""


@pytest.fixture
def fake_gpu(monkeypatch, tmp_path):
    folders = (REFERENCE_TESTS / "fake_gpu", HERE / "fake_cupyx", tmp_path)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)))


def test_every_binding_is_right_on_a_fake_device(zerosize, fake_gpu):
    done = zerosize("check-adapter", "-b", "cupy")
    assert done.status == 0, done.out + done.err
    assert "wrong: 0" in done.out


def test_a_run_and_its_script_use_the_named_device(zerosize, fake_gpu, tmp_path):
    chosen = tmp_path / "chosen"
    (tmp_path / "sitecustomize.py").write_text(
        "import cupy, pathlib\n"
        f"cupy.cuda.runtime.setDevice = lambda n: pathlib.Path({str(chosen)!r}).write_text(str(n))\n"
    )
    done = zerosize("run", "index_put", "sigmoid", "erf", "-b", "cupy:cuda1", "-j1")
    assert done.status == 0, done.out + done.err
    assert "Fake GPU" in json.dumps(done.lines[0])
    passes = {result["op"]: result["id"] for result in done.results if result["verdict"] == "pass"}
    assert passes.keys() == {"index_put", "sigmoid"}
    assert chosen.read_text() == "1"

    script = zerosize("repro", passes["index_put"], "-b", "cupy:cuda1").out
    assert "import cupy as xp" in script
    chosen.unlink()
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
    assert chosen.read_text() == "1"


def test_an_unknown_option_is_refused(fake_gpu):
    with pytest.raises(UsageError, match="unknown option cpu"), closing(Worker(Backend.parse("cupy:cpu"))) as worker:
        worker.connect()


def test_it_says_that_there_is_no_gpu(zerosize, framework, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    done = zerosize("run", "mean", "-b", f"cupy@{framework('cupy')}")
    assert done.status == 2
    assert "CuPy finds no usable GPU at cuda0: cudaError" in done.err


def names_and_keywords(expression):
    for node in ast.walk(ast.parse(expression)):
        dotted = ast.unparse(node.func if isinstance(node, ast.Call) else node)
        root, _, rest = dotted.partition(".")
        if root in ("xp", "x") and rest.replace(".", "").isidentifier():
            name = rest if root == "xp" else f"ndarray.{rest}"
            yield from ((name, keyword) for keyword in [None, *(each.arg for each in getattr(node, "keywords", []))])


def test_the_real_cupy_has_every_name_and_keyword(framework):
    python = framework("cupy")
    environment = {**os.environ, "PYTHONPATH": str(ADAPTERS.parent / "conformance")}
    command = [python, "-c", PRINT_BINDINGS, ADAPTERS / "cupy_adapter"]
    ops = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    assert len(ops) >= 195
    assert {"erf", "softmax", "logsumexp"} <= ops.keys()
    assert "unstack" not in ops

    used = {pair for expressions in ops.values() for each in expressions for pair in names_and_keywords(each)}
    assert {("linalg.svd", "compute_uv"), ("add", "out"), ("ndarray.astype", None)} <= used
    planted = {("take", "mode"), ("cuda.runtime.chooseDevice", None)}
    asked = json.dumps([*used, *planted, ("cuda.runtime.setDevice", None)])
    done = subprocess.run(
        [python, REFERENCE_TESTS / "absent_from_cupy.py"], input=asked, capture_output=True, text=True
    )
    assert set(map(tuple, json.loads(done.stdout))) == planted
