"""A script exits as its verdict says, and with 0 once the fault is gone."""

import re
import subprocess
import sys
from importlib.util import find_spec

import pytest

from support import CASES, toy, toy_with
from zerosize.cli import main
from zerosize.reference import find_op

MEAN = "mean/empty-axis/x:0x3/axis:0/float32/wrt:x"
GATHER = "index_select/empty-index/x:3x4/index:0/float32/wrt:x"
ADDMM = "addmm/empty-inner/input:3/x:2x0/y:0x3/beta:2/float32/wrt:input,x,y"
MAX = "max/empty-axis/x:0x3/axis:0/float32"
LARGE = "addmm/empty-inner/input:100/x:20x0/y:0x100/alpha:0.5/beta:2/float32/wrt:input,x"


@pytest.fixture
def repro(capsys, monkeypatch):
    monkeypatch.setattr("zerosize.driver.process._PATIENCE_SECONDS", 300)  # or a busy machine adds a line

    def command(name, backend, *flags):
        status = main(["repro", name, "-b", str(backend), *map(str, flags)])
        return status, *capsys.readouterr()

    return command


def piped(script, python=sys.executable):
    assert not re.search(r"(import|from) zerosize", script)
    return subprocess.run([python], input=script, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("options", "name", "verdict", "symptom"),
    [
        ("segfault", MEAN, "crash", ""),
        ("exit backward", GATHER, "crash", "status 0"),
        ("hang", MEAN, "timeout", "Timeout"),
        ("uninitialised", ADDMM, "uninitialised", "e+16"),
        ("wrong-value backward", GATHER, "wrong-value", "[[7.0, "),
        ("changes-input backward", GATHER, "wrong-value", "[[2.0, "),
        ("wrong-shape create", MEAN, "wrong-shape", "(0, 3, 1)"),
        ("exported-shape", GATHER, "wrong-shape", "(0, 4, 1)"),
        ("wrong-dtype", GATHER, "wrong-dtype", "AssertionError: float64"),
        ("detached", GATHER, "missing-grad", "AssertionError"),
        ("missing-error", MAX, "missing-error", "not raised"),
        ("unexpected-error", MEAN, "unexpected-error", "toy: refused"),
        ("identity", MAX, "divergent", "not raised"),
        ("control=wrong-value", MAX, "bad-control", "Not equal"),
    ],
)
def test_a_script_fails_until_the_fault_is_gone(repro, tmp_path, options, name, verdict, symptom):
    # Read from a file, so that one script can meet the toy with and without its fault.
    switch = tmp_path / "broken"
    switch.touch()
    source = f"""
def planted(phase, op, tensors):
    fault = FAULT if any(tensor.array.size == 0 for tensor in tensors) else CONTROL
    return fault if phase == PHASE and os.path.exists({str(switch)!r}) else ""
"""
    backend = toy(*options.split(), adapter=toy_with(tmp_path, source))
    status, script, said = repro(name, backend, "--cases", CASES, "--timeout", 1 if verdict == "timeout" else 30)
    assert (status, said.split()[0]) == (0, verdict)
    done = piped(script)
    assert done.returncode and symptom in done.stderr, done.stderr
    switch.unlink()
    done = piped(script)
    assert done.returncode == 0, done.stderr


def test_a_saved_script_keeps_text_as_text(repro, tmp_path):
    source = "def describe(tensor):\n    \"'''\"\n    return tensor.shape, tensor.dtype + \"'''\"[:0]"
    backend = toy("version=coding:nonsense\nraise SystemExit(3)", adapter=toy_with(tmp_path, source))
    status, script, said = repro(ADDMM, backend, "--cases", CASES)
    assert (status, said.split()[0]) == (0, "pass")
    (tmp_path / "saved.py").write_text(script)
    assert subprocess.run([sys.executable, tmp_path / "saved.py"]).returncode == 0


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        (MEAN.replace("0x3", "0x4"), [], MEAN),
        ("maen/empty-axis/x:0x3", [], "did you mean mean/empty-axis?"),
        (MEAN, ["unexpected-error", "always", "dtype=float32"], "is unsupported"),
    ],
)
def test_there_is_no_script_for(repro, name, options, cause):
    status, script, said = repro(name, toy(*options), "--cases", CASES)
    assert (status, script) == (2, "")
    assert cause in said


def test_an_unbound_op_is_named(repro):
    status, script, said = repro("min/empty-axis/x:0x1x2/float32", toy())
    assert (status, script) == (2, "")
    assert "no binding for min" in said


def test_a_large_case_gives_a_short_script_on_torch(repro):
    if not find_spec("torch"):
        pytest.skip("needs torch")
    _, script, said = repro(LARGE, "torch")
    assert said.startswith("pass")
    assert len(script) < 5000 and max(map(len, script.splitlines())) <= 120
    assert piped(script).returncode == 0


def test_a_script_made_on_old_paddle_passes_on_new(repro, framework):
    old, new = framework("paddle-3.0.0"), framework("paddle")
    status, script, said = repro(LARGE.partition("/wrt")[0], f"paddle@{old}")
    assert status == 0 and not said.startswith("pass")
    assert piped(script, old).returncode
    assert piped(script, new).returncode == 0


def row_sums(outputs, input):
    assert outputs[0].dtype == "float64"
    return [outputs[0].sum(axis=1), outputs[0][0] - input]


@pytest.mark.parametrize(
    ("field", "value", "fault", "verdict"),
    [
        ("invariants", row_sums, [], "pass"),
        ("invariants", row_sums, ["wrong-value"], "wrong-value"),
        ("unwritten", True, ["uninitialised"], "pass"),
        ("unwritten", True, ["wrong-shape"], "wrong-shape"),
    ],
)
def test_outputs_that_are_not_unique(repro, monkeypatch, field, value, fault, verdict):
    monkeypatch.setitem(vars(find_op("addmm")), field, value)
    _, script, said = repro(ADDMM, toy(*fault), "--cases", CASES)
    assert said.split()[0] == verdict
    assert bool(piped(script).returncode) == (verdict != "pass")


@pytest.mark.parametrize(("fault", "verdict"), [("wrong-value", "pass"), ("wrong-shape", "wrong-shape")])
def test_a_backend_without_values(repro, tmp_path, fault, verdict):
    source = "from functools import partial\nAdapter = partial(Adapter, values=False)"
    _, script, said = repro(ADDMM, toy(fault, adapter=toy_with(tmp_path, source)), "--cases", CASES)
    assert said.split()[0] == verdict and "to_numpy" not in script
    assert bool(piped(script).returncode) == (verdict != "pass")


def test_a_real_crash(repro, framework):
    _, script, said = repro(LARGE, f"paddle@{framework('paddle')}")
    assert said.startswith("crash")
    assert piped(script, framework("paddle")).returncode == -11


@pytest.mark.parametrize("layout", ["sliced", "expanded"])
def test_a_layout_is_made_by_the_backends_own_op(repro, tmp_path, layout):
    source = """
from functools import partial
Adapter = partial(Adapter, strided=True)
OPS |= {"getitem": "Tensor(x.array[key])", "broadcast_to": "Tensor(np.broadcast_to(x.array, shape))"}
def planted(phase, op, tensors):
    is_empty_view = phase == "forward" and tensors[0].array.base is not None and not tensors[0].array.size
    return "wrong-value" if is_empty_view else ""
"""
    _, script, said = repro(f"{MEAN}/layout:{layout}", toy_with(tmp_path, source), "--cases", CASES)
    assert said.startswith("wrong-value")
    assert "Not equal" in piped(script).stderr


def test_repro_adds_poison_only_if_the_plain_script_misses_the_fault(repro, tmp_path):
    assert "subprocess" not in repro(MEAN, toy("unexpected-error"), "--cases", CASES)[1]
    source = """
def planted(phase, op, tensors):
    is_empty = any(not tensor.array.size for tensor in tensors)
    return "unexpected-error" if phase == "forward" and is_empty and "MALLOC_PERTURB_" in os.environ else ""
"""
    _, script, said = repro(MEAN, toy_with(tmp_path, source), "--cases", CASES)
    assert "warning" not in said and "toy: refused" in piped(script).stderr
