"""Frameworks that fork, hang, shout or return far too much."""

import time
from pathlib import Path

import pytest

from support import CASES, toy_with

ONE = "mean/empty-axis/x:0x3/axis:0/float32"


def instead_of_the_fault(*lines):
    return "CALLS = []\ndef interrupt(fault):\n    if fault:\n" + "".join(f"        {line}\n" for line in lines)


def has_ended(pid):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        try:
            if Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z":
                return True
        except (FileNotFoundError, ProcessLookupError):
            return True
        time.sleep(0.02)
    return False


def test_a_hang_on_the_second_call_is_unconfirmed(judged):
    source = instead_of_the_fault("CALLS.append(1)", "time.sleep(600 * (len(CALLS) == 2))")
    first, second = judged("hang", ONE, f"{ONE}/wrt:x", source=source, timeout=1.5)
    assert (first["verdict"], second["verdict"], second["gate"]) == ("pass", "timeout", "unconfirmed")
    assert ONE in second["ran_before"]


@pytest.mark.parametrize("start", ["", "respawn"], ids=["fork", "respawn"])
def test_a_crash_after_a_fork_is_a_crash_and_leaves_no_process(judged, tmp_path, start):
    source = instead_of_the_fault(
        "child = ctypes.CDLL(None).fork()",
        "time.sleep(60 * (not child))",
        f"print(child, file=open({str(tmp_path / 'children')!r}, 'a'), flush=True)",
        "ctypes.string_at(0)",
    )
    (result,) = judged(f"segfault {start}", ONE, source=source, timeout=10)
    assert result["verdict"] == "crash" and "SIGSEGV" in result["message"]
    assert all(map(has_ended, (tmp_path / "children").read_text().split()))


def test_an_adapter_that_hangs_at_import_says_where(here, tmp_path, monkeypatch):
    monkeypatch.setattr("zerosize.driver.process._PATIENCE_SECONDS", 0.3)
    monkeypatch.setattr("zerosize.driver.process._START_SECONDS", 3)
    adapter = tmp_path / "stuck.py"
    adapter.write_text("import time\ntime.sleep(600)  # for a licence\n")
    done = here("run", "-b", adapter, "--cases", CASES)
    what = f"for {adapter} to load, which is at {adapter}:2: time.sleep(600)  # for a licence\n"
    assert done.status == 2 and f"waiting up to 3 seconds {what}" in done.err and done.err.endswith(what)


def test_a_huge_output_is_judged_by_its_shape_alone(here, tmp_path):
    source = """
def spoiled(tensor, fault):
    return Tensor(np.broadcast_to(np.float32(0), 50_000_000)) if fault else tensor

def to_numpy(tensor):
    assert tensor.array.size < 1000
    return tensor.array
"""
    done = here("run", f"{ONE}*", "-b", f"{toy_with(tmp_path, source)}:wrong-shape", "--cases", CASES)
    assert [result["message"] for result in done.results] == ["the output has shape [50000000], not [3]"] * 2


def test_a_crash_keeps_the_start_and_the_end_of_its_log_without_escape_codes(judged):
    shout = r"os.write(2, b'\x1b[31mERROR: heap-buffer-overflow\x1b[0m\n' + b'shadow bytes\n' * 9000 + b'ABORTING')"
    (result,) = judged("segfault", ONE, source=instead_of_the_fault(shout, "os.abort()"))
    log = result["observed"]["log"]
    assert log.startswith("ERROR: heap-buffer-overflow\n") and log.endswith("ABORTING")
    assert "bytes left out" in log and len(log) < 13_000
