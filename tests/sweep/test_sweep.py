"""One sweep of a toy library, and the commands that work on its results."""

import json
import os
import select
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

TOY = ("-b", "numpy", "--module", "toylib")
FAULTS = {
    "toylib.crashes/doc1/values:0x3": "crash",
    "toylib.refuses/doc1/x:0x4": "unexpected-error",
    "toylib.total/doc1/x:0x4": "uninitialised",
    "toylib.loses_an_axis/plain1/count:0": "wrong-shape",
    "toylib.applied/doc1/x:0x4": "unexpected-error",
    "toylib.Scale/doc1/x:0x4": "wrong-dtype",
    "toylib.Scale/doc1/x:2x0": "wrong-dtype",
}


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sweep")
    shutil.copy(Path(__file__).with_name("toylib.py"), folder)
    with socket.create_server(("127.0.0.1", 0)) as server, socket.create_server(("127.0.0.1", 0)) as other:
        servers = {"TOYLIB_PORT": server, "TOYLIB_COMPILED_PORT": other}
        command = [sys.executable, "-m", "zerosize", "sweep", *TOY, "-j", "2", "--results", "whole.jsonl"]
        environment = os.environ | {name: str(each.getsockname()[1]) for name, each in servers.items()}
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        called = {name for name, each in servers.items() if select.select([each], [], [], 0)[0]}
    assert done.returncode == 1, done.stderr
    header, *lines = map(json.loads, (folder / "whole.jsonl").read_text().splitlines())
    results = {each["id"]: each for each in lines if "verdict" in each}
    return SimpleNamespace(folder=folder, out=done.stdout, header=header, results=results, called=called)


@pytest.fixture
def toy(here, swept, tmp_path):
    for name in ("toylib.py", "whole.jsonl"):
        shutil.copy(swept.folder / name, tmp_path)
    return here


def of(swept, function):
    return {name: each for name, each in swept.results.items() if each["op"] == f"toylib.{function}"}


def test_it_finds_each_fault_and_raises_no_other_alarm(swept):
    assert {name: each["verdict"] for name, each in swept.results.items() if "severity" in each} == FAULTS
    for function in ("scratch", "largest", "changes_a_setting", "distinct_rows", "picked", "whole_norm"):
        assert {each["verdict"] for each in of(swept, function).values()} == {"pass"}


def test_what_also_comes_with_no_zero_does_not_fail_the_gate(swept):
    (result,) = of(swept, "resized").values()
    assert (result["verdict"], result["why"], "gate" in result) == ("unsupported", "nearest-fails", False)


def test_calls_come_from_examples_then_namesakes_then_signatures(swept):
    assert list(of(swept, "doubled")) == ["toylib.doubled/doc1/x:0x5", "toylib.doubled/doc1/x:4x0"]
    assert list(of(swept, "doubled_")) == ["toylib.doubled_/like1/x:0x5", "toylib.doubled_/like1/x:4x0"]
    assert "toylib.largest/plain1/x:0x4" in swept.results
    assert not of(swept, "twice")
    assert swept.header["ops"]["toylib.Scale"]["family"] == "toylib"


@pytest.mark.parametrize(
    ("function", "why", "words"),
    [
        ("outdated", "example-fails", "unexpected keyword argument 'mode'"),
        ("ends_its_example", "example-fails", "SIGABRT"),
        ("downloads", "example-fails", "does not let an example use the network"),
        ("downloads_in_a_program", "example-fails", "does not let an example start a program"),
        ("needs_a_name", "no-working-call", "no plain value for its parameter mode"),
    ],
)
def test_it_says_what_it_could_not_reach(swept, function, why, words):
    (result,) = of(swept, function).values()
    assert (result["id"], result["verdict"], result["why"]) == (f"toylib.{function}/unreached", "unsupported", why)
    assert words in result["message"]
    assert "judged 16 of 23 functions" in swept.out


def test_examples_reach_no_server_and_leave_no_file(swept):
    assert of(swept, "downloads_when_empty") and "TOYLIB_PORT" not in swept.called
    assert {each.name for each in swept.folder.iterdir()} - {"__pycache__"} == {"toylib.py", "whole.jsonl"}


@pytest.mark.skipif(sys.platform != "linux", reason="network namespaces are Linux's")
def test_compiled_code_reaches_no_server_unless_the_sweep_says_that_it_may(swept):
    is_warned = "no network namespace can be made here" in swept.out
    assert ("TOYLIB_COMPILED_PORT" in swept.called) == is_warned
    probes = (["unshare", flags, "true"] for flags in ("-n", "-Un") if shutil.which("unshare"))
    assert not (is_warned and any(subprocess.run(each, capture_output=True).returncode == 0 for each in probes))


@pytest.mark.parametrize("name", list(FAULTS)[:-1])
def test_a_script_fails_until_the_fault_is_mended(swept, name):
    def status(**environment):
        command = [sys.executable, "-c", swept.results[name]["script"]]
        return subprocess.run(command, cwd=swept.folder, env=os.environ | environment, capture_output=True).returncode

    assert status() != 0
    assert status(TOYLIB_MENDED="1") == 0


def test_repro_needs_only_the_id(toy, swept):
    name = "toylib.refuses/doc1/x:0x4"
    done = toy("repro", name, "-b", "numpy")
    assert done.out == swept.results[name]["script"]
    assert "out = toylib.refuses(x)\nassert np.shape(out) == (0, 4)" in done.out
    assert "the nearest are" in toy("repro", f"{name}x9", "-b", "numpy").err


def test_a_baseline_holds_a_sweep_and_notices_a_fix(toy, monkeypatch):
    assert toy("baseline", "whole.jsonl", "-o", "known.yaml").status == 0
    again = (
        "sweep",
        "*.total",
        "*.outdated",
        "*.doubled",
        *TOY,
        "--baseline",
        "known.yaml",
        "--results",
        "again.jsonl",
    )
    assert toy(*again).status == 0
    monkeypatch.setenv("TOYLIB_MENDED", "1")
    assert toy(*again).gates == {"toylib.total/doc1/x:0x4": "fixed"}
    assert toy("sweep", "--failed", "again.jsonl", "--results", "failed.jsonl").verdicts == {
        "toylib.total/doc1/x:0x4": "pass"
    }
    assert "zerosize sweep --failed" in toy("run", "--failed", "again.jsonl").err
    assert "toylib.total" in toy("diff", "whole.jsonl", "again.jsonl").out
    assert toy("baseline", "again.jsonl", "-o", "known.yaml").status == 0
    text = Path("known.yaml").read_text()
    assert "verdict: uninitialised" not in text and "toylib.crashes" in text


def test_shards_give_the_ids_and_verdicts_of_the_whole(toy, swept):
    globs = ("toylib.[a-c]*", "toylib.twice")
    shards = [toy("sweep", *globs, *TOY, "--shard", f"{n}/2", "--results", f"{n}.jsonl").verdicts for n in (1, 2)]
    functions = ("applied", "changes_a_setting", "crashes", "doubled")
    assert all(shards) and not shards[0].keys() & shards[1].keys()
    assert shards[0] | shards[1] == {name: r["verdict"] for each in functions for name, r in of(swept, each).items()}


def test_the_report_names_commands_that_sweep(toy):
    assert toy("report", "whole.jsonl", "-o", "report.html").status == 0
    worst, *_ = json.loads(toy("report", "whole.jsonl", "--format", "json", "-o", "-").out)
    assert (worst["verdict"], worst["ops"]) == ("crash", ["toylib.crashes"])
    text = toy("report", "whole.jsonl", "--format", "text", "-o", "-").out
    assert "zerosize repro toylib.crashes/doc1/values:0x3 -b numpy" in text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "name the framework"),
        (("total", *TOY), "did you mean toylib.total?"),
        (("toylib.total/doc7", *TOY), "has no id that matches"),
        (("toylib.total", "-b", "numpy"), "add --module toylib"),
        (("-b", "numpy", "--module", "toylib.py/"), "as `import` takes it"),
        (("-b", "numpy", "--module", "toylid"), "cannot import it"),
    ],
)
def test_a_mistake_is_named(toy, words, message):
    done = toy("sweep", *words)
    assert done.status == 2 and message in done.err
