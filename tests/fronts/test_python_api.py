import subprocess
import sys
from pathlib import Path

import pytest

import zerosize as package
from support import toy

FILE = "my cases.yaml"
BROKEN = toy("wrong-value", "op=mean")


def test_a_program_gets_what_the_command_line_gives(here):
    done = here("run", "-b", BROKEN, "--cases", FILE, "--results", "r.jsonl")
    verdicts, gates = done.verdicts, done.gates
    run = package.run(backend=BROKEN, cases=FILE, results="r.jsonl", html="r.html")
    Path("r.jsonl").write_text("overwritten by a later run")
    assert not run and not run.passed
    assert run.summary + "\n" == done.out
    assert {result["id"]: result["verdict"] for result in run} == verdicts
    assert [result["id"] for result in run.failures] == list(gates)
    assert run.backends[BROKEN].verdicts == {package.Verdict.WRONG_VALUE: 2, package.Verdict.PASS: 1}
    assert [(finding.verdict, finding.count) for finding in run.findings] == [("wrong-value", 2)]
    assert Path("r.html").read_text().startswith("<!doctype html>")
    assert package.run("subtract", backend=BROKEN, cases=[Path(FILE)]).passed


@pytest.mark.parametrize(("keywords", "message"), [({"tier": "ful"}, "did you mean full"), ({"jobs": 0}, "from 1 up")])
def test_a_run_that_cannot_be_made_raises(keywords, message):
    with pytest.raises(package.UsageError, match=message):
        package.run(backend=toy(), cases=FILE, **keywords)


def test_windows_is_refused(monkeypatch):
    run = package.run
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(package.UsageError, match="Windows is not supported"):
        run()


def test_importing_the_package_imports_nothing_else():
    program = "import sys; before = set(sys.modules); import zerosize; print(*set(sys.modules) - before)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "zerosize\n"
