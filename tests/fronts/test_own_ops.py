"""`--ops` and `--bind`, in a user's folder that holds the files of docs/own-ops.md."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

import zerosize as api
from zerosize.adapter import Binding
from zerosize.bundled import BASELINES
from zerosize.bundled import CASES as BUNDLED_CASES
from zerosize.cases.loading import load_cases
from zerosize.cli import op_table
from zerosize.extensions import using
from zerosize.protocol.messages import DropIn
from zerosize.reference import all_ops, all_rules
from zerosize.settings import find_settings
from zerosize.worker.drop_in import call_of

GUIDE = (Path(__file__).parents[2] / "docs" / "own-ops.md").read_text()
FILES = dict(re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL))
COMMANDS = re.findall(r"^\$ zerosize (.*)\n((?:[^$`].*\n)*)", GUIDE, re.MULTILINE)
OPS = ("--ops", "my_ops.py")
NO_ROWS = "segment_sum/declared/x:0x3/ids:0/count:4/float32"


@pytest.fixture(autouse=True)
def users_files(project, monkeypatch):
    for name in ("mykernels.py", "my_ops.py"):
        (project / name).write_text(FILES[name])
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_ops", None)


def python(*words):
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run([sys.executable, *words], env=environment, capture_output=True, text=True)


def printed(title, text):
    return shlex.split(re.search(rf"{title}: +zerosize (.*)", text)[1])


@pytest.mark.parametrize(("command", "shown"), COMMANDS, ids=[command for command, _ in COMMANDS])
def test_the_guide_shows_what_is_printed(here, command, shown):
    if "--" not in command:
        Path("pyproject.toml").write_text(FILES["pyproject.toml"])
    done = here(*shlex.split(command))
    assert done.status == (0 if command.startswith("check-adapter") else 1), done.err
    assert [line for line in shown.splitlines() if line not in done.out] == [], done.out


@pytest.mark.parametrize("flags", [OPS, ("--ops", "only_op.py", "--bind", "segment_sum=mykernels.py:segment_sum")])
def test_printed_commands_and_scripts_show_the_fault_until_it_is_mended(here, flags):
    Path("only_op.py").write_text(FILES["my_ops.py"].partition("BINDINGS")[0])
    first = here("run", NO_ROWS, "-b", "numpy", "--cases", flags[1], *flags)
    assert first.verdicts == {NO_ROWS: "unexpected-error"}
    Path("script.py").write_text(here(*printed("script of the first", first.out)).out)
    assert "zero-size array" in python("script.py").stderr
    Path("mykernels.py").write_text(FILES["mykernels.py"].replace("if ids.min() < 0 or", "if ids.size and"))
    assert python("script.py").returncode == 0
    assert here("run", "--failed", first.results_path).verdicts == {NO_ROWS: "pass"}


def test_a_script_copies_a_helper_of_the_ops_file_and_finds_its_neighbours(here):
    Path("lib").mkdir()
    Path("lib/halves.py").write_text("def half(x):\n    return x / 2\n")
    helper = "from halves import half\n\ndef twice(x):\n    return half(x)[:, None]\n\n"
    Path("lib/more.py").write_text(helper + 'BINDINGS = {"numpy": {"mean": "twice(x)"}}')
    name = "mean/written/x:2x0/axis:1/float32"
    Path("script.py").write_text(
        here("repro", name, "-b", "numpy", "--cases", "my cases.yaml", "--ops", "lib/more.py").out
    )
    assert "AssertionError" in python("script.py").stderr


def test_pytest_collects_an_ops_file_and_prints_a_command_that_works(here):
    Path("conftest.py").write_text('pytest_plugins = ["zerosize.plugin"]\n')
    done = python("-m", "pytest", "-q", "--backend=numpy", "--ops=my_ops.py", "--bind", "mean=mykernels:mean")
    assert done.returncode == 1
    failed = re.findall(r"^FAILED .*::(\S+)\[numpy\]", done.stdout, re.MULTILINE)
    assert sorted(failed) == ["mean/written", "segment_sum/declared", "segment_sum/declared.other-forms"]
    for line in re.findall("run alone: .*", done.stdout):
        alone = here(*printed("run alone", line))
        assert alone.status == 1 and len(alone.gates) == 1


def test_a_broken_ops_file_in_the_settings_leaves_other_tests_running():
    Path("conftest.py").write_text('pytest_plugins = ["zerosize.plugin"]\n')
    Path("pyproject.toml").write_text('[tool.zerosize]\nops = "gone.py"\n')
    Path("test_own.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")
    assert python("-m", "pytest", "-q", "test_own.py").returncode == 0
    assert "gone.py" in python("-m", "pytest", "-q", "my cases.yaml").stdout


def test_the_python_api_takes_both_and_leaves_the_catalogue_as_it_was():
    Path("fixed.py").write_text(FILES["mykernels.py"].replace("if ids.min() < 0 or", "if ids.size and"))
    asked = {"backend": "numpy", "ops": "my_ops.py", "cases": "my_ops.py"}
    assert not api.run(NO_ROWS, **asked)
    assert api.run(NO_ROWS, **asked, bind={"segment_sum": "fixed:segment_sum"})
    assert "segment_sum" not in all_ops() and "empty-segment" not in all_rules()


def test_the_bundled_baseline_excuses_no_fault_of_a_kernel(here):
    Path("lenient.py").write_text("def mean(x, axis, keepdims):\n    return x.mean(axis, keepdims=keepdims)\n")
    done = here("run", "mean", "sum", "-b", "numpy", "--bind", "mean=lenient:mean")
    unsupported = [result for result in done.results if result["verdict"] == "unsupported"]  # NumPy has no bfloat16
    assert {result["op"]: result["known"] for result in unsupported} == {"mean": False, "sum": True}
    assert "match no" not in done.out


def test_settings_hold_below_their_folder_and_a_flag_wins(monkeypatch):
    Path("pyproject.toml").write_text('[tool.zerosize.bind]\nlinalg.det = "k.py:det"\nmean = "mykernels:mean"\n')
    Path("below").mkdir()
    monkeypatch.chdir("below")
    with using(find_settings(), binds=["mean=numpy:mean"]) as found:
        assert list(map(str, found.kernels)) == ["linalg.det=../k.py:det", "mean=numpy:mean"]


def test_an_ops_file_reaches_workers_that_have_only_numpy_on_python_310(here, framework):
    backends = [word for name in ("numpy", "reference") for word in ("-b", f"{name}@{framework('py310')}")]
    done = here("try", "segment_sum([0, 3], [0], 2)", *backends, *OPS)
    assert [row.split()[2] for row in done.out.splitlines()[-2:]] == ["unexpected-error", "pass"], done.out


def test_commands_that_start_no_backend_know_the_op(here):
    assert "`empty-segment` | arithmetic" in here("rules", *OPS).out.partition("## Your own")[2]
    assert "segment_sum" in here("schema", *OPS).out
    assert here("lint", "my_ops.py", *OPS).out == "3 cases, no problems\n"
    assert "declared.near-misses" in here("list", "segment_sum", "--cases", "my_ops.py", *OPS).out


@pytest.mark.parametrize(
    ("function", "call", "when"),
    [
        (lambda x, eps, weight, shape: 0, "f(x=x, shape=shape, weight=weight, eps=eps)", ""),
        (lambda input, size, gain, epsilon: 0, "f(x, list(shape), weight, eps)", ""),
        (lambda x, shape: 0, "f(x=x, shape=shape)", "weight is None and eps == 0.5"),
        (lambda x, shape, eps, more=None: 0, "f(x=x, shape=shape, eps=eps)", "weight is None"),
    ],
)
def test_a_kernel_is_called_as_its_signature_allows(function, call, when):
    kernel = DropIn("norm", "kernels", "f", {"weight": "None", "eps": "0.5"})
    native = Binding("lib.norm(x, list(shape), weight, eps)")
    binding = call_of(function, "f", kernel, ["x", "shape", "weight", "eps"], native)
    assert (binding.expression, binding.when) == (call, when)


@pytest.mark.parametrize(
    ("bind", "said"),
    [
        ("mean=mykernels", "write OP=MODULE:FUNCTION"),
        ("maen=mykernels:mean", "did you mean mean?"),
        ("mean=mykernel:mean", "there is no module mykernel"),
        ("mean=mykernels:maen", "has no maen"),
        ("negative=mykernels:segment_sum", "does not take the arguments of negative(x)"),
    ],
)
def test_a_bad_kernel_is_named(here, bind, said):
    done = here("try", "mean([0])", "-b", "numpy", "--bind", bind)
    assert done.status == 2 and said in done.out + done.err


def test_the_reference_alone_cannot_pass_for_a_kernel(here):
    done = here("run", "mean", "-b", "reference", "--bind", "mean=mykernels:mean")
    assert done.status == 2 and "name the kernel's framework" in done.err


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def segment_sum(xp, ", "def segment_sum(", "my_ops.py:11: segment_sum: the function must take (xp, x, ids"),
        ('Size("S")', '"S"', "my_ops.py:11: segment_sum: give each argument a kind"),
        ("rule=EMPTY_SEGMENT", 'rule="empty-segment"', "`rule` must be a Rule"),
        ("rule=EMPTY_SEGMENT", 'rule=EMPTY_SEGMENT, dtypes="float32"', "`dtypes` is a tuple"),
        ('Tensor("N", ', 'Tensor("M", ', "must be valid and have nothing empty"),
        ("a.count", "a.cuont", "AttributeError"),
        ('@op("segment_sum"', '@op("mean"', "my_ops.py:11: ValueError: the op mean is declared twice"),
        ("return total", "return total)", "my_ops.py:19: SyntaxError"),
        ("from zerosize.reference.book import core", "import absent", "my_ops.py:3: No module named 'absent'"),
        ('{"numpy"', '{"pytorch"', "unknown framework pytorch: did you mean torch?"),
        ('{"segment_sum": "my', '{"segmentsum": "my', "unknown op segmentsum: did you mean segment_sum?"),
    ],
)
def test_a_mistake_in_an_ops_file_is_named(here, old, new, said):
    Path("my_ops.py").write_text(FILES["my_ops.py"].replace(old, new))
    done = here("list", "segment_sum", *OPS)
    assert done.status == 2 and said in done.err
    assert "segment_sum" not in all_ops() and "empty-segment" not in all_rules()


def test_an_ops_file_may_be_saved_on_windows(here):
    Path("my_ops.py").write_text(FILES["my_ops.py"], encoding="utf-8-sig", newline="\r\n")
    assert here("lint", "my_ops.py", *OPS).out == "3 cases, no problems\n"


def test_list_claims_no_framework_for_an_op_that_no_baseline_covers(monkeypatch, project):
    monkeypatch.setattr(op_table, "BASELINES", project / "only")
    (project / "only").mkdir()
    (project / "only/numpy.yaml").symlink_to(BASELINES / "numpy.yaml")
    with using(find_settings(), [Path("my_ops.py")]):
        cases = load_cases([Path("my_ops.py"), BUNDLED_CASES / "reductions/literals.yaml"])
        passing = op_table.passing_by_baseline(cases)["numpy"]
    assert "mean" in passing and "segment_sum" not in passing
