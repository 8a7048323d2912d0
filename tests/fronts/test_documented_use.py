"""The pages about the gate, held against the product."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import yaml

from zerosize.gate.baseline import FILE_BYTES, parse_baseline
from zerosize.gate.status import BREACHES
from zerosize.results.result import CaseLine, Result
from zerosize.settings import find_settings
from zerosize.verdicts import Why

DOCS = Path(__file__).parents[2] / "docs"
ONE_FAULT = """\
op: median
cases:
  several-axes: {args: {x: [2, 0, 4], axis: [0, 2]}, dtype: float32}
  any: {args: {x: [A, 4], axis: 1}}
"""


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text(), re.MULTILINE | re.DOTALL)


def test_the_ci_page_and_its_workflow_work_as_typed(here, monkeypatch):
    """With two cases in place of the bundled ones, to be quick."""
    Path("few.yaml").write_text(ONE_FAULT)
    Path("pyproject.toml").write_text(blocks("ci.md", "toml")[0] + "cases = 'few.yaml'\n")

    def type_in(line):
        command, _, target = os.path.expandvars(line.partition("#")[0]).partition(" > ")
        program, *words = (each for word in shlex.split(command) for each in sorted(Path().glob(word)) or [word])
        if program == "python":
            return subprocess.run([sys.executable, *words], capture_output=True).returncode
        done = here(*words)
        if target:
            Path(target.strip()).write_text(done.out)
        return done.status

    for line in "".join(blocks("ci.md", "sh")).splitlines():
        assert type_in(line) == ("exits with 1" in line), line

    jobs = yaml.safe_load((DOCS / "examples/zerosize.yml").read_text())["jobs"]
    monkeypatch.setenv("FAIL_ON", "any")
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", "summary")
    for job in jobs.values():
        for shard in job.get("strategy", {}).get("matrix", {}).get("shard", [0]):
            monkeypatch.setenv("SHARD", str(shard))
            for line in (step["run"] for step in job["steps"] if step.get("run", "").startswith("zerosize")):
                assert type_in(line) == 0, line
    summary = Path("summary").read_text()
    assert "median" in summary and "incomplete" not in summary.lower()


def test_the_results_page_names_every_key(here):
    header = here("run", "mean", "-b", "reference", "--cases", "my cases.yaml").lines[0]
    keys = {*header, *header["backends"]["reference"], *Result.__annotations__, *BREACHES, *Why}
    page = (DOCS / "results.md").read_text()
    assert keys - set(re.findall(r"`([\w-]+)`", page)) == set()
    assert f"`{{{', '.join(CaseLine.__annotations__)}}}`" in page


def test_the_examples_of_a_baseline_and_of_settings_are_valid():
    (entry,) = parse_baseline(blocks("baselines.md", "yaml")[0], Path("example")).entries
    assert entry.is_pinned and f"{FILE_BYTES:,} bytes" in (DOCS / "baselines.md").read_text()
    Path("pyproject.toml").write_text(blocks("running.md", "toml")[0])
    assert find_settings().backends["released"].baseline == Path("baselines/1.4.yaml")
