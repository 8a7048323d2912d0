"""Results files, pipes, terminals and paths as users really have them."""

import gzip
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from support import TOY, toy, toy_with
from zerosize.backend import Backend
from zerosize.results.writing import ResultsWriter

CASES = ["--cases", "my cases.yaml"]
BROKEN = toy("wrong-value", "op=mean")
MEAN = "mean/written/x:2x0/axis:1/float32"


def shell(command, **environment):
    """`run` stands for a run of the broken toy."""
    zerosize = shlex.join([sys.executable, "-m", "zerosize"])
    names = f'zerosize() {{ {zerosize} "$@"; }}; run() {{ zerosize run {shlex.join(["-b", BROKEN, *CASES])} "$@"; }}'
    line = ["bash", "-o", "pipefail", "-c", f"{names}; {command}"]
    done = subprocess.run(line, env=os.environ | environment, capture_output=True, encoding="latin-1", timeout=100)
    assert "Traceback" not in done.stderr and "Exception ignored" not in done.stderr, done.stderr
    return done


@pytest.mark.parametrize(
    ("selector", "advice"),
    [
        ("subtract/plian", "did you mean subtract/plain?"),
        ("subtract/**/flaot32/**", "did you mean 'subtract/**/float32/**'?"),
        ("subtract/**/x:0", "did you mean 'subtract/**/x:0/**'?"),
        ("subtract/plain/x:0/y:2/float32/wrt:x,y", "did you mean subtract/plain/x:0/y:1/float32/wrt:x,y?"),
        ("subtrcat*", "did you mean subtract?"),
    ],
)
def test_one_selector_that_matches_nothing_stops_the_run_and_spares_the_results(here, selector, advice):
    Path("r.jsonl").write_text("earlier")
    done = here("run", "mean", selector, "-b", toy(), *CASES, "--results", "r.jsonl")
    assert done.status == 2 and advice in done.err, done.err
    assert Path("r.jsonl").read_text() == "earlier"


def test_a_named_id_is_found_in_any_tier_and_a_glob_says_which_tier_has_it(here):
    Path("wide.yaml").write_text("op: [mean, max]\ncases: {any: {args: {x: [A, B, C], axis: 0}, dtype: float32}}")
    words = ["-b", toy("wrong-shape"), "--cases", "wide.yaml"]
    assert "add --tier full" in here("run", "max", "mean/**/x:0x0x4/**", *words).err
    named = "mean/any/x:0x0x4/axis:0/float32"
    done = here("run", "max", named, *words)
    assert done.verdicts[named] == "wrong-shape"
    here("baseline", done.results_path, "-o", "known.yaml")
    assert here("run", "max", named, *words, "--baseline", "known.yaml").status == 0


def test_a_backend_with_nothing_to_run_stops_the_run(here, project):
    without_gradients = toy_with(project, "backward = None")
    for idle in (without_gradients, "reference"):
        done = here("run", "subtract/*/wrt:*", "-b", toy(), "-b", idle, *CASES)
        assert done.status == 2 and f"nothing selected for {idle}" in done.err


def test_a_run_that_fails_on_the_way_puts_the_earlier_results_back(here):
    Path("r.jsonl").write_text("earlier")
    Path("wrong.yaml").write_text("op: subtract\ncases: {c: {args: {x: [0], y: [1]}, expect: {shape: [7]}}}")
    done = here("run", "-b", toy(), *CASES, "--cases", "wrong.yaml", "--results", "r.jsonl")
    assert done.status == 2 and "`expect` says" in done.err
    assert Path("r.jsonl").read_text() == "earlier"


def test_two_runs_cannot_write_one_file(here):
    with closing(ResultsWriter(Path("r.jsonl"))) as first:
        first.begin({"backends": {}})
        done = here("run", "-b", toy(), *CASES, "--results", "r.jsonl")
    assert done.status == 2 and "another run is writing it" in done.err
    assert Path("r.jsonl").read_text() == '{"format":1,"backends":{}}\n'


def test_packed_results_serve_every_command_also_when_cut_short(here):
    assert here("run", "-b", BROKEN, *CASES, "--results", "r.jsonl.gz").status == 1
    packed = Path("r.jsonl.gz").read_bytes()
    assert json.loads(gzip.decompress(packed).splitlines()[-1]) == {"complete": True, "results": 3}
    assert here("baseline", "r.jsonl.gz", "-o", "known.yaml").status == 0
    Path("cut").write_bytes(packed[:-40])
    done = here("diff", "r.jsonl.gz", "cut")
    assert done.status == 1 and "INCOMPLETE" in done.out


def test_results_go_through_pipes():
    done = shell("run --results /dev/stdout | tee r.jsonl | gzip | zerosize report - --format text -o -")
    assert "1 pass, 2 wrong-value" in done.stdout and "INCOMPLETE" not in done.stdout
    assert done.stderr.endswith("FAILED\n")
    assert "3 same\nPASSED" in shell("zerosize diff <(cat r.jsonl) /dev/stdin < <(cat r.jsonl)").stdout


def test_results_can_be_thrown_away(here):
    done = here("run", "-b", BROKEN, *CASES, "--results", os.devnull, "--html", os.devnull)
    assert done.status == 1 and MEAN in done.out


@pytest.mark.parametrize(("redirection", "status"), [("| true", 141), ("> /dev/full", 2), (">&-", 1)])
def test_the_report_is_written_whatever_becomes_of_the_output(redirection, status):
    assert shell(f"run --html r.html {redirection}").returncode == status
    assert Path("r.html").read_text().startswith("<!doctype html>")


def test_a_missing_temporary_folder_is_named(here, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", "no/such/folder")
    done = here("run", "-b", toy(), *CASES)
    assert done.status == 2 and "temporary" in done.err


def test_a_latin_1_terminal_gets_neither_a_traceback_nor_escape_codes(project):
    source = r"""
def interrupt(fault):
    if fault:
        raise RuntimeError("\x1b]0;title\x07\x1b[1;31mé → refused\x1b[0m")
"""
    backend = toy("unexpected-error", "version=1\x1b[2J", adapter=toy_with(project, source))
    Path("pyproject.toml").write_text(f"[tool.zerosize.backends]\nours = {json.dumps(backend)}")
    done = shell(f"zerosize run -b ours {shlex.join(CASES)}", PYTHONIOENCODING="latin-1")
    assert done.returncode == 1 and "RuntimeError: é \\u2192 refused\n" in done.stdout and "\x1b" not in done.stdout


def test_odd_paths_work_also_in_printed_commands(here, project):
    folder = project / "job@2" / "two  spaces: one"
    folder.mkdir(parents=True)
    (project / "job").mkdir()
    (project / "job" / "__init__.py").touch()
    shutil.copy(TOY, folder)
    shutil.copy("my cases.yaml", folder)
    (folder / "python").write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
    (folder / "python").chmod(0o755)
    label = f"{folder}/toy.py:wrong-value@{folder}/python"
    backend = Backend.parse(label)
    assert (backend.adapter, backend.options, backend.python) == (
        folder / "toy.py",
        ("wrong-value",),
        f"{folder}/python",
    )
    done = here("run", "-b", label, "--cases", folder / "my cases.yaml", "--results", folder / "r.jsonl")
    listing = here("report", done.results_path, "--format", "text", "-o", "-").out
    script, again = re.findall(r": zerosize (.*)", done.out)
    assert script in listing and here(*shlex.split(script)).status == 0
    assert here(*shlex.split(again)).gates == done.gates


def test_failed_runs_only_what_failed_against_the_same_baseline(here):
    Path("known.yaml").write_text(f"format: 1\nentries: [{{select: {MEAN}, verdict: wrong-value}}]")
    first = here("run", "-b", BROKEN, "-b", toy("version=2"), *CASES, "--no-baseline")
    again = here("run", "--failed", first.results_path)
    assert again.status == 1 and {(r["backend"], r["id"]) for r in again.results} == {(BROKEN, n) for n in first.gates}
    mended = here("run", "--failed", first.results_path, "-b", toy())
    assert mended.status == 0 and mended.verdicts == dict.fromkeys(first.gates, "pass")
    nothing = here("run", "--failed", mended.results_path)
    assert nothing.status == 0 and "nothing failed" in nothing.out
    stale = here("run", "-b", toy(), *CASES, "--baseline", "known.yaml")
    assert here("run", "--failed", stale.results_path).gates == {MEAN: "fixed"}


def test_windows_is_refused_in_one_line(here, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    done = here("run", "mean")
    assert done.status == 2 and re.fullmatch("zerosize: Windows is not supported.*\n", done.err)
