import subprocess
import sys
from contextlib import closing

import pytest

from zerosize.backend import Backend
from zerosize.driver.worker import Worker
from zerosize.errors import UsageError

STRICT = "array-api:array_api_strict"
RANK_OF_NOTHING = "linalg.matrix_rank/any-dimension/x:0x3/float32"
LAST_ROWS = "abs/matrix/x:0x3/float32/layout:offset"


def test_a_selection_is_green_on_the_bundled_baseline(zerosize):
    done = zerosize("run", "isin", RANK_OF_NOTHING, LAST_ROWS, "tile/negative", "-b", STRICT, "--tier", "full", "-j1")
    assert done.status == 0, done.out
    assert done.lines[0]["backends"][STRICT]["poisoned"]
    assert done.verdicts[RANK_OF_NOTHING] == "unexpected-error"
    assert done.verdicts[LAST_ROWS] == "pass"
    assert {"pass", "missing-error", "bad-control"} <= set(done.verdicts.values())


def test_a_script_stands_alone_and_uses_the_named_device(zerosize):
    script = zerosize("repro", RANK_OF_NOTHING, "-b", "array-api:array-api-strict+device1").out
    report_device = "import atexit; atexit.register(lambda: print(to_tensor(np.ones(1), 'float32').device))\n"
    done = subprocess.run([sys.executable, "-c", report_device + script], capture_output=True, text=True)
    assert done.returncode == 1
    assert "zero-size array to reduction" in done.stdout + done.stderr
    assert "Device('device1')" in done.stdout


def test_what_a_library_lacks_is_unsupported(zerosize, tmp_path, monkeypatch):
    (tmp_path / "tiny.py").write_text("from array_api_strict import asarray, float32, sum\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = zerosize("run", "sum/vector", "prod/vector", "linalg.det", "-b", "array-api:tiny", "-j1")
    assert done.status == 0, done.out + done.err
    ran = {(result["op"], result["dtype"]) for result in done.results if result["verdict"] != "unsupported"}
    assert ran == {("sum", "float32")}


@pytest.mark.parametrize(
    ("backend", "reason"),
    [
        ("array-api", "name a module"),
        ("array-api:.relative", "is not the name of a module"),
        ("array-api:no_such_library", "no_such_library is not installed"),
        ("array-api:json", "json is not an Array API namespace"),
        (f"{STRICT}+cuda0", "has no device cuda0 here; it has cpu_device, device1"),
    ],
)
def test_a_backend_that_cannot_start_says_why(backend, reason):
    with pytest.raises(UsageError, match=reason), closing(Worker(Backend.parse(backend))) as worker:
        worker.connect()
