"""Modules, gradients and paths. Each framework's checks are one program, so that it is imported as seldom as can be."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import zerosize

PROGRAMS = Path(__file__).parent / "programs"
PAGE = Path(__file__).parents[2] / "docs" / "your-code.md"
SOUND = {"sound": ["pass rows"]}
NAN = ["wrong-value output"]  # tracing with an unknown length drops a guard against 0
EXPECTED = {
    "torch": {
        "sound": ["pass like-any-length", "pass no-harm", "pass rows"],
        "state": ["wrong-value self.average"],
        "parametrized": ["pass rows"],
        "scripted": ["pass rows"],
        "in_a_closure": ["wrong-value centre.average"],
        "behind_dropout": ["unexpected-error"],
        "idle_experts": ["bad-control gradient"],
        "detached": ["missing-grad every gradient"],
        "unwritten": ["uninitialised the gradient of w"],
        "not_zero": ["wrong-value the gradient of w"],
        "backward_raises": ["unexpected-error"],
        "custom_op": ["crash"],
        "exported": NAN,
    },
    "paddle": SOUND | {"state": ["wrong-value self.average"], "dynamic": NAN, "path": ["wrong-shape output"]},
    "jax": SOUND | {"path": ["unexpected-error"]},
    "tensorflow": SOUND
    | {"state": ["wrong-value self.centre/average"], "dynamic": NAN, "path": ["wrong-shape output"]},
    "mlx": SOUND | {"state": ["wrong-value self._average"]},
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_frameworks_own_modules_and_functions(name, framework):
    python = sys.executable if name == "torch" else framework(name)
    path = os.pathsep.join([str(Path(zerosize.__file__).parents[1]), *sys.path])
    done = subprocess.run(
        [python, PROGRAMS / f"on_{name}.py"], env=os.environ | {"HOST_PATH": path}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == EXPECTED[name]


def test_the_guide_works_as_written(tmp_path):
    """Its files are run under pytest. Only its first test fails, and with the text that the page shows."""
    blocks = re.findall(r"^```(\w+)\n(.*?)^```", PAGE.read_text(), re.MULTILINE | re.DOTALL)
    for name, _, code in (body.partition("\n") for language, body in blocks if language == "python"):
        (tmp_path / name.removeprefix("# ")).write_text(f"{name}\n{code}")
    done = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "1 failed, 2 passed" in done.stdout, done.stdout
    printed = " ".join(done.stdout.replace(f"{tmp_path}/", "").replace("\nE ", " ").split())
    (shown,) = (body for language, body in blocks if language == "text")
    assert " ".join(shown.split()) in printed
