"""Jobs, interruptions, and what runs in which process."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support import CASES, toy, toy_with


def test_two_jobs_give_the_results_of_one(zerosize):
    backends = ["-b", toy("segfault", "backward", "op=mean"), "-b", toy("wrong-value")]
    one, two = (zerosize("run", *backends, "--cases", CASES, "-j", jobs) for jobs in (1, 2))
    assert {result["verdict"] for result in one.results} == {"pass", "crash", "wrong-value"}
    printed = [each.out.replace(str(each.results_path), "RESULTS") for each in (one, two)]
    assert (one.status, printed[0], one.lines[1:]) == (two.status, printed[1], two.lines[1:])


@pytest.mark.parametrize("jobs", [1, 2])
def test_only_workers_import_the_framework(zerosize, tmp_path, jobs):
    imports = tmp_path / "imports"
    source = f"import sys\nwith open({str(imports)!r}, 'a') as file:\n    print(sys.argv[0], file=file)"
    assert zerosize("run", "-b", toy_with(tmp_path, source), "--cases", CASES, "-j", jobs).status == 0
    assert {Path(program).name for program in imports.read_text().splitlines()} == {"boot.py"}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def family(pid):
    """A process and all its descendants."""
    children = [child for path in Path(f"/proc/{pid}/task").glob("*/children") for child in path.read_text().split()]
    return [pid, *(member for child in children for member in family(int(child)))]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("start", [[], ["respawn"]], ids=["fork", "respawn"])
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_an_interrupted_run_keeps_its_results_and_leaves_no_process(tmp_path, ending, jobs, start):
    hung, results = tmp_path / "hung", tmp_path / "results.jsonl"
    source = f"""
def interrupt(fault):
    if fault:
        with open({str(hung)!r}, "w") as file:
            print(os.getpid(), file=file)
        time.sleep(120)
"""
    backend = toy("hang", "op=subtract", *start, adapter=toy_with(tmp_path, source))
    words = ["run", "addmm", "subtract/broadcast/*", "-b", backend, "--cases", CASES, "--results", results]
    with subprocess.Popen(
        [sys.executable, "-m", "zerosize", *words, "-j", str(jobs)],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background shell job ignores it
    ) as host:
        try:
            wait_until(lambda: hung.exists() and hung.read_text() and results.exists())
            wait_until(lambda: '"case":"addmm/empty-inner"' in results.read_text())
            started = family(host.pid)
            assert int(hung.read_text()) in started
            (os.killpg if ending == signal.SIGINT else os.kill)(host.pid, ending)
            output, _ = host.communicate(timeout=20)
        finally:
            host.kill()
    wait_until(lambda: not any(map(is_running, started)))
    assert host.returncode == (130 if ending == signal.SIGINT else -ending)
    assert "Traceback" not in output
    lines = [json.loads(line) for line in results.read_text().splitlines()]
    assert [(line["op"], line["verdict"]) for line in lines if "verdict" in line] == [("addmm", "pass")] * 8
    assert not lines[-1].get("complete")
