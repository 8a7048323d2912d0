"""Adapters import each other and their neighbours, and a typo in a binding is an error when it loads."""

import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from support import CASES, toy_with
from zerosize.adapter import Binding, Device, bind, read_options
from zerosize.backend import Backend
from zerosize.driver.worker import Worker
from zerosize.errors import UsageError
from zerosize.worker.definitions import Definitions

EXTENSION = """
import dataclasses
import numpy_adapter
from my_kernels import broken_mean
from zerosize.adapter import bind

def load(options):
    base = numpy_adapter.load(options)
    return dataclasses.replace(base, ops=base.ops | bind({"mean": "broken_mean(x, axis, keepdims)"}, globals()))
"""
KERNELS = "def broken_mean(x, axis, keepdims):\n    return x.mean(axis, keepdims=keepdims) if x.size else x"


def test_an_adapter_extends_a_bundled_one_with_a_module_beside_it(here, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "extension.py").write_text(EXTENSION)
    (tmp_path / "mine" / "my_kernels.py").write_text(KERNELS)
    done = here("run", "mean/empty-axis", "subtract", "-b", "mine/extension.py", "--cases", CASES)
    assert {result["verdict"] for result in done.results if result["op"] == "mean"} == {"wrong-shape"}
    assert {result["verdict"] for result in done.results if result["op"] == "subtract"} == {"pass"}
    script = next(result["script"] for result in done.results if "script" in result)
    alone = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd="/")
    assert "AssertionError" in alone.stderr


@pytest.mark.parametrize(
    ("binding", "said"),
    [
        ('"np.meen(x, axis)"', "names np.meen, which does not exist"),
        ('"np.linalg.nrom(x)"', "names np.linalg.nrom, which does not exist"),
        ('"np.mean(x, axsi)"', "uses axsi, which is neither .* did you mean axis"),
        ('Binding("np.mean(x)", when="not keepdim")', "uses keepdim, .* did you mean keepdims"),
        ('"np.mean(x"', "is not a Python expression"),
    ],
)
def test_a_typo_in_a_binding_is_an_error_at_load(tmp_path, binding, said):
    adapter = toy_with(tmp_path, f"from zerosize.adapter import Binding\nOPS['mean'] = {binding}")
    with pytest.raises(UsageError, match=f"binding of mean {said}"), closing(Worker(Backend.parse(str(adapter)))) as w:
        w.connect()


def test_what_a_release_may_lack_is_left_out():
    table = {"a": Binding("np.meen(x)", needs="np.meen"), "b": "[np.sum(each) for each in x]", "c": "x.anything()"}
    table["d"] = Binding("extra.mean(x)", needs="extra.mean")
    assert list(bind(table, {"np": np})) == ["b", "c"]
    assert list(bind({"a": "np.meen(x)", "b": "np.sum(x)"}, {"np": np}, strict=False)) == ["b"]


@pytest.mark.parametrize(
    ("options", "read"),
    [
        ([], ([], None)),
        (["jit", "cuda"], (["jit"], Device("cuda"))),
        (["cuda12"], ([], Device("cuda", 12))),
        (["tpu0", "jit"], (["jit"], Device("tpu", 0))),
    ],
)
def test_options_are_paths_and_one_device(options, read):
    assert read_options(options, ["jit"]) == read


def test_a_script_imports_every_submodule_that_its_adapter_does(tmp_path):
    (tmp_path / "mine.py").write_text("import xml.dom\nimport xml.sax\n")
    found = Definitions()
    found.add_names(["xml"], {"__name__": "mine", "__file__": str(tmp_path / "mine.py")})
    assert found.imports == ["import xml.dom", "import xml.sax"]
