import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from support import toy
from zerosize.bundled import CASES

FILE = "my cases.yaml"
CORRECT = f"--backend={toy()}"  # with a space, pytest would take the path for a test to collect
BROKEN = toy("wrong-value", "op=mean")
ALONE_AND_PARALLEL = pytest.mark.parametrize("workers", [[], ["-n", "2"]], ids=["alone", "n2"])


@pytest.fixture(autouse=True)
def opt_in(project):
    (project / "conftest.py").write_text('pytest_plugins = ["zerosize.plugin"]\n')


def run_pytest(*words):
    """Gives the status and all output. Other plugins are left out, as they are slow to start."""
    command = [sys.executable, "-m", "pytest", "-q", *(["-p", "xdist.plugin"] if "-n" in words else []), *words]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert "Traceback" not in done.stdout and "INTERNALERROR" not in done.stdout, done.stdout
    return done.returncode, done.stdout


def lines(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def verdicts(path):
    return sorted((line["op"], line["verdict"]) for line in lines(path) if "verdict" in line)


@ALONE_AND_PARALLEL
def test_a_clean_run_leaves_other_yaml_alone(workers):
    Path("compose.yaml").write_text("services:\n  web: {op: 1}\n")
    Path("suite.yaml").write_text("cases:\n  - {name: login}\n")
    Path("test_own.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")
    status, out = run_pytest(CORRECT, "--results", "r.jsonl", *workers)
    assert status == 0 and "3 passed" in out, out
    assert lines("r.jsonl")[0]["format"] == 1
    assert verdicts("r.jsonl") == [("mean", "pass"), ("mean", "pass"), ("subtract", "pass")]


@ALONE_AND_PARALLEL
def test_a_fault_reads_like_a_bug_report_whose_command_works(workers):
    status, out = run_pytest("--backend", BROKEN, "--junitxml", "junit.xml", "--html-report", "r.html", *workers)
    assert status == 1 and "1 failed, 1 passed" in out
    assert Path("r.html").read_text().startswith("<!doctype html>")
    (failure,) = ElementTree.parse("junit.xml").iter("failure")
    for part in ("mean(x=float32[2, 0], axis=1", "expected:", "nan", "rule:", "observed:"):
        assert part in failure.text
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = re.search(r"run alone: +(.*)", out)[1]
    alone = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
    assert alone.returncode == 1 and "1.0: 1 wrong-value\n" in alone.stdout


@ALONE_AND_PARALLEL
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--backend", "troch"], "unknown backend troch"),
        (["--backend", toy("warp")], "no option warp"),
        ([CORRECT, "--select", "mean", "--select", "subtract/plian"], "did you mean subtract/plain?"),
        ([CORRECT, "broken.txt.yml"], "broken.txt.yml:3: "),
    ],
    ids=["unknown-backend", "does-not-start", "nothing-selected", "broken-file"],
)
def test_a_run_that_cannot_be_made(workers, words, message):
    if "broken.txt.yml" in words:
        Path("broken.txt.yml").write_text("op: mean\ncases:\n  c: {args: {x: [zero]}}\n")
    status, out = run_pytest(*words, *workers)
    assert status == 2 and message in out, out


def test_results_never_overwrite_a_case_file():
    before = Path(FILE).read_text()
    assert run_pytest(FILE, CORRECT, "--results", FILE)[0] == 2
    assert Path(FILE).read_text() == before


@pytest.mark.parametrize("words", [["-k", "(mean or subtract) and not written"], ["--select", "*/wrt:x,y"]])
def test_selection(words):
    assert run_pytest("--backend", toy("wrong-shape"), "--results", "r.jsonl", *words)[0] == 1
    assert [op for op, _ in verdicts("r.jsonl")] == ["subtract"]


def test_a_listed_fault_is_an_expected_failure():
    Path("known.yaml").write_text("format: 1\nentries:\n- {select: mean, verdict: wrong-value, reason: known}\n")
    status, out = run_pytest("--backend", BROKEN, "--baseline", "known.yaml")
    assert status == 0 and "1 passed, 1 xfailed" in out


def test_stopping_early_keeps_the_results_and_says_they_are_incomplete():
    status, out = run_pytest("--backend", BROKEN, "-x", "--results", "r.jsonl")
    assert status == 1 and "INCOMPLETE" in out
    assert verdicts("r.jsonl") == [("mean", "wrong-value")] * 2


@pytest.mark.parametrize("workers", [[], ["-n", "1"]], ids=["alone", "xdist"])
def test_bundled_cases_run_from_any_folder(workers):
    words = ["--bundled-cases", "--backend", "reference", "--select", "addmm", "--results", "r.jsonl"]
    status, out = run_pytest(*words, *workers)
    assert status == 0, out
    assert set(verdicts("r.jsonl")) == {("addmm", "pass")}


def test_the_plugin_is_opt_in():
    Path("conftest.py").unlink()
    done = subprocess.run([sys.executable, "-m", "pytest", "--backend", "reference"], capture_output=True, text=True)
    assert "unrecognized arguments: --backend" in done.stderr


def test_last_failed_runs_only_what_failed():
    assert "1 failed, 1 passed" in run_pytest("--backend", BROKEN)[1]
    status, out = run_pytest("--backend", BROKEN, "--lf")
    assert status == 1 and re.search(r"^1 failed(, \d+ deselected)? in", out, re.MULTILINE), out


def test_the_settings_serve_pytest_too(project):
    (project / "tests").mkdir()
    Path("tests/test_own.py").write_text("def test_own():\n    assert 1 + 1 == 2\n")
    Path("known.yaml").write_text("format: 1\nentries:\n- {select: mean, verdict: wrong-value}\n")
    settings = f"[tool.zerosize]\ncases = '{FILE}'\nbaseline = 'known.yaml'\nbackends.ours = '{BROKEN}'\n"
    Path("pyproject.toml").write_text(f"[tool.pytest.ini_options]\ntestpaths = ['tests']\n{settings}")
    status, out = run_pytest()
    assert status == 0 and "2 passed, 1 xfailed" in out and "ours 1.0" in out, out
    Path("pyproject.toml").write_text(settings.replace(BROKEN, "torch@not/made/yet"))
    assert run_pytest("tests")[0] == 0


def test_a_copy_of_one_bundled_file_is_bundled_and_does_not_pass_for_its_ops(here):
    """As in a clone after `pip install .`"""
    Path("cases/reductions").mkdir(parents=True)
    shutil.copy(CASES / "reductions/literals.yaml", "cases/reductions")
    status, out = run_pytest("cases", CORRECT, "--select", "mean", "--tier", "full", "--results", "r.jsonl")
    assert status == 0, out
    assert {line["origin"] for line in lines("r.jsonl") if "case" in line} == {"bundled"}
    entries = "entries:\n- {select: mean/matrix, verdict: crash, reason: ours}\n"
    Path("known.yaml").write_text(f"format: 1\n{entries}")
    assert here("baseline", "r.jsonl", "-o", "known.yaml").status == 0
    assert "reason: ours" in Path("known.yaml").read_text()
