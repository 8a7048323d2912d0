import shutil
import sys
from pathlib import Path

import pytest

from support import TOY
from zerosize.backend import Backend

SETTINGS = """\
[tool.zerosize]
cases = ["my cases.yaml"]
baseline = "known.yaml"
default-backends = ["old"]

[tool.zerosize.backends]
old = "toy.py:wrong-value+op=mean"
new = {backend = "toy.py", baseline = "new.yaml"}
numpy = "numpy@env/bin/python"
"""


@pytest.fixture(autouse=True)
def settings(project):
    shutil.copy(TOY, project)
    Path("pyproject.toml").write_text(SETTINGS)
    Path("env/bin").mkdir(parents=True)
    Path("env/bin/python").symlink_to(sys.executable)


def test_a_team_types_nothing_but_the_commands_from_any_of_its_folders(here, monkeypatch, project):
    assert "to make it, use --no-baseline" in here("run").err
    first = here("run", "--no-baseline")
    assert first.status == 1 and "old 1.0: 1 pass, 2 wrong-value" in first.out
    assert here("baseline", first.results_path, "-b", "old").status == 0
    assert here("baseline", here("run", "-b", "new", "--no-baseline").results_path, "-b", "new").status == 0
    monkeypatch.chdir("env")
    done = here("run", "-b", "old", "-b", "new")
    assert done.status == 0 and "2 listed in ../known.yaml" in done.out and "note" not in done.out
    assert here("repro", next(iter(first.gates)), "-b", "old").status == 0


def test_a_name_takes_further_options_and_keeps_its_interpreter(project):
    backend = Backend.parse("numpy:fast")
    assert (backend.name, backend.python) == ("numpy:fast", str(project / "env/bin/python"))
    assert Backend.parse(f"old:backward@{sys.executable}").options == ("wrong-value", "op=mean", "backward")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[tool.zerosize]\nbaselines = 'a'", "has no key baselines: did you mean baseline?"),
        ("[tool.zerosize]\ncases = 3", "tool.zerosize.cases must be text"),
        ("[tool.zerosize]\ntier = 'ful'", "did you mean full?"),
        ("[tool.zerosize.backends]\nours = {python = 'x'}", "backends.ours has no key python"),
        ("[tool.zerosize.backends]\nours = 'troch'", "unknown backend troch"),
        ("[tool.zerosize]\ncases = cases", "not valid TOML"),
    ],
)
def test_bad_settings_are_named(here, text, message):
    Path("pyproject.toml").write_text(text)
    done = here("run")
    assert done.status == 2 and done.err.startswith("zerosize: pyproject.toml: ") and message in done.err


def test_backends_goes_on_past_an_environment_that_is_not_there(here, monkeypatch):
    monkeypatch.setattr("zerosize.cli.backends.bundled_adapters", dict)
    Path("pyproject.toml").write_text("[tool.zerosize.backends]\ngone = 'numpy@gone/bin/python'\nours = 'toy.py'")
    done = here("backends")
    gone, ours, *_ = done.out.splitlines()
    assert done.status == 0 and "no Python interpreter" in gone and "1.0 on cpu" in ours
    assert here("backends", "-b", "gone").status == 2
