import subprocess
import sys
from contextlib import closing

import pytest

from zerosize.backend import Backend
from zerosize.driver.worker import Worker
from zerosize.errors import UsageError


def test_a_selection_is_green_on_the_bundled_baseline(zerosize):
    done = zerosize("run", "bincount", "fft.irfft/given-length", "mean/matrix", "-b", "numpy", "--tier", "full", "-j1")
    assert done.status == 0, done.out
    assert {"pass", "wrong-value", "wrong-dtype", "missing-error"} <= set(done.verdicts.values())
    means = {variant: verdict for variant, verdict in done.verdicts.items() if variant.startswith("mean/")}
    assert means["mean/matrix/x:0x0/axis:0/int64"] == "pass"  # a float with no elements is no cast integer
    assert all((verdict == "unsupported") == ("bfloat16" in variant) for variant, verdict in means.items())


def test_a_device_is_refused():
    with pytest.raises(UsageError, match="only on the cpu"), closing(Worker(Backend.parse("numpy:cuda"))) as worker:
        worker.connect()


def test_a_script_stands_alone(zerosize):
    script = zerosize("repro", "median/several-axes/x:2x0x4/axis:0,2/float32", "-b", "numpy").out
    assert "out = np.median(x" in script
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.returncode == 1
    assert "cannot reshape array of size 0" in done.stdout + done.stderr


def test_blocks_that_numpy_keeps_are_poisoned(zerosize, tmp_path):
    """A sum that is never written would find the zeros of the array freed before it."""
    (tmp_path / "unwritten.py").write_text(
        "from dataclasses import replace\n"
        "import numpy as np\n"
        "from zerosize.adapter import bind\n"
        "from zerosize.bundled import ADAPTERS\n"
        "from zerosize.worker.loading import load_adapter\n"
        "def total(x, axis, keepdims):\n"
        "    right = np.sum(x, axis=axis, keepdims=keepdims)\n"
        "    return right if x.size else np.empty_like(right)\n"
        "def load(options):\n"
        "    adapter = load_adapter(ADAPTERS / 'numpy_adapter', [])\n"
        "    return replace(adapter, ops=bind({'sum': 'total(x, axis, keepdims)'}, globals()))\n"
    )
    done = zerosize("run", "sum/matrix/x:0x3/axis:0/*", "-b", tmp_path / "unwritten.py", "--tier", "full", "-j1")
    assert set(done.verdicts.values()) - {"unsupported"} == {"uninitialised"}


def test_numpy_1_runs_with_what_it_has(zerosize, framework):
    done = zerosize("run", "unstack", "linalg.cholesky", "-b", f"numpy@{framework('py310')}", "-j1")
    assert done.status == 0, done.out
    assert {result["op"] for result in done.results if result["verdict"] == "pass"} == {"linalg.cholesky"}
