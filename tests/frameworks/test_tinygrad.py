"""The adapter that docs/adapters.md builds."""

import subprocess
from pathlib import Path

import pytest

ADAPTER = Path(__file__).parents[2] / "docs" / "examples" / "tinygrad_adapter.py"


@pytest.fixture
def backend(framework):
    return f"{ADAPTER}@{framework('tinygrad')}"


def test_it_is_under_100_lines():
    assert len(ADAPTER.read_text().splitlines()) < 100


def test_its_bindings_are_right(zerosize, backend):
    done = zerosize("check-adapter", "add", "argmax", "mean", "zeros", "tril", "-b", backend)
    assert done.status == 0
    assert done.out.splitlines()[:-1] == ["missing  tril(x, k)"]
    assert "bindings right: 5," in done.out


def test_it_finds_a_divergence_and_its_script_shows_it(zerosize, backend, framework):
    expected = {"mean/any-axis/x:0x3x4/float32/wrt:x": "pass", "max/any-axis/x:0x3x4/float32": "divergent"}
    done = zerosize("run", *expected, "-b", backend)
    assert done.verdicts == expected
    (script,) = [result["script"] for result in done.results if "script" in result]
    shown = subprocess.run([framework("tinygrad"), "-c", script], capture_output=True, text=True)
    assert "Exception not raised" in shown.stderr
