import copy
import gc
import json
import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

from zerosize.bundled import CASES
from zerosize.cases import loading
from zerosize.cli import OBJECTS_PER_COLLECTION, main

ROOT = Path(__file__).parents[1]

collect_ignore = ["support"]  # its case file is for the toy adapter

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# As the command line does. The first also holds for the scripts that tests run.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(OBJECTS_PER_COLLECTION)


def pytest_itemcollected(item):
    """`make test-frameworks` takes the tests that are about a real framework, or need one's environment."""
    if "framework" in item.fixturenames or "frameworks" in item.path.relative_to(ROOT).as_posix():
        item.add_marker("frameworks")


@pytest.fixture(scope="session", autouse=True)
def bundled_files_are_read_once():
    """Each load still gets cases of its own, since joining them to a suite changes them."""
    read = loading._read_file

    @cache
    def bundled(path):
        problems = []
        return read(path, problems), problems

    def read_file(path, problems):
        if not path.is_relative_to(CASES):
            return read(path, problems)
        cases, found = bundled(path)
        problems += found
        return list(map(copy.copy, cases))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loading, "_read_file", read_file)
        yield


@dataclass
class Finished:
    status: int
    out: str
    err: str
    results_path: Path

    @property
    def lines(self):
        return [json.loads(line) for line in self.results_path.read_text().splitlines()]

    @property
    def results(self):
        return [line for line in self.lines if "verdict" in line]

    @property
    def gates(self):
        return {result["id"]: result["gate"] for result in self.results if "gate" in result}

    @property
    def verdicts(self):
        return {result["id"]: result["verdict"] for result in self.results}


@pytest.fixture
def zerosize(tmp_path):
    """Runs the command line in `tmp_path`. `run` writes results, which the returned object reads."""
    calls = []

    def command(*words):
        words = list(map(str, words))
        calls.append(words)
        results = tmp_path / f"results-{len(calls)}.jsonl"
        if "--results" in words:
            results = tmp_path / words[words.index("--results") + 1]
        elif words[0] == "run":
            words += ["--results", str(results)]
        done = subprocess.run([sys.executable, "-m", "zerosize", *words], cwd=tmp_path, capture_output=True, text=True)
        assert "Traceback" not in done.stderr, done.stderr
        return Finished(done.returncode, done.stdout, done.stderr, results)

    return command


@pytest.fixture(scope="session")
def framework():
    """The interpreter of an environment that `make envs` builds. The test is skipped without it."""

    def python(name):
        path = ROOT / ".envs" / name / "bin" / "python"
        if not path.exists():
            pytest.skip(f"needs `make .envs/{name}`")
        return path

    return python


@pytest.fixture
def here(tmp_path, monkeypatch, capsys):
    """Like `zerosize`, but in this process and with one job, which is much quicker."""
    monkeypatch.chdir(tmp_path)
    handler = signal.getsignal(signal.SIGTERM)
    runs = count(1)

    def command(*words):
        words = list(map(str, words))
        if words[0] == "run":
            words += [] if "--results" in words else ["--results", f"results-{next(runs)}.jsonl"]
            words += [] if "-j" in words else ["-j", "1"]
        results = tmp_path / (words[words.index("--results") + 1] if "--results" in words else "")
        try:
            status = main(words)
        except SystemExit as stop:
            status = stop.code
        return Finished(status, *capsys.readouterr(), results)

    yield command
    signal.signal(signal.SIGTERM, handler)
