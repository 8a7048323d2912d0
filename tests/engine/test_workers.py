"""Whatever a framework does to its process, each variant gets its own verdict and the run goes on."""

import pytest

from support import CASES, toy, toy_with

MEAN = "mean/empty-axis/*/float32/wrt:x"
AROUND = ("max/other-axis/*/float32", MEAN, "subtract/broadcast/x:0x3/*")
DEATHS = {"segfault": "SIGSEGV", "sigfpe": "SIGFPE", "exit": "exited with status 0", "hang": "no result in"}


@pytest.mark.parametrize("start", ["", "respawn"])
@pytest.mark.parametrize("phase", ["forward", "backward"])
@pytest.mark.parametrize("fault", DEATHS)
def test_a_death_belongs_to_the_variant_in_flight(judged, fault, phase, start):
    options = f"{fault} op=mean {start} {phase.removeprefix('forward')}"
    before, result, *after = judged(options, *AROUND, timeout=0.4 if fault == "hang" else None)
    assert (result["verdict"], result["phase"]) == ("timeout" if fault == "hang" else "crash", phase)
    assert DEATHS[fault] in result["message"]
    assert "unconfirmed" not in result
    assert [each["verdict"] for each in (before, *after)] == ["pass"] * 5


@pytest.mark.parametrize(("fault", "verdict"), [("segfault", "crash"), ("hang", "timeout")])
def test_a_death_on_creation(judged, fault, verdict):
    (result,) = judged(f"{fault} create", MEAN, timeout=0.4 if fault == "hang" else None)
    assert (result["verdict"], result["phase"]) == (verdict, "create")


@pytest.mark.parametrize("start", ["", "respawn"])
def test_the_rest_of_a_batch_is_run_after_a_crash(judged, start):
    results = judged(f"segfault backward dtype=float32 {start}", "mean/empty-axis/*")
    assert [result["verdict"] for result in results] == ["pass", "crash", "pass", "pass"]


def test_last_words_are_kept_as_evidence(judged):
    (result,) = judged("exit", MEAN)
    assert result["observed"]["log"] == "toy: giving up"


def test_sys_exit_is_a_crash(judged):
    (result,) = judged("exit", MEAN, source="def interrupt(fault):\n    if fault:\n        raise SystemExit(0)")
    assert (result["verdict"], result["message"]) == ("crash", "the process exited with status 0")


@pytest.mark.parametrize("start", ["", "respawn"])
def test_a_crash_that_does_not_repeat_alone_is_unconfirmed(judged, start):
    culprit, victim = judged(f"overrun {start}", "index_select")
    assert culprit["verdict"] == "pass"
    assert (victim["verdict"], victim["unconfirmed"], victim["ran_before"]) == ("crash", True, [culprit["id"]])


@pytest.mark.parametrize(("dying", "shared"), [(1, True), (4, False)])
def test_new_processes_follow_an_op_that_crashed_and_every_op_once_several_have(judged, tmp_path, dying, shared):
    calls = tmp_path / "calls"
    source = f"""
def planted(phase, op, tensors):
    print(op or "creation", os.getpid(), file=open({str(calls)!r}, "a"))
    is_dying = op in ["mean", "max", "index_select", "addmm"][:{dying}]
    return "segfault" * (is_dying and any(tensor.array.size == 0 for tensor in tensors))
"""
    another = "---\nop: subtract\ncases: {another: {args: {x: [0, 7], y: [0, 7]}}}\n"  # ops run in sorted order
    judged("", source=source, cases=CASES.read_text() + another)
    lines = [line.split() for line in calls.read_text().splitlines()]
    last_op = {pid for op, pid in lines if op == "subtract"}
    assert (len(last_op) == 1) == shared
    assert last_op.isdisjoint(pid for op, pid in lines if op == "mean")


def test_noise_on_standard_output_disturbs_nothing(judged, capfd):
    assert {result["verdict"] for result in judged("noise always", source="print('loading')")} == {"pass"}
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("start", ["", "respawn"])
def test_a_worker_that_has_grown_is_replaced(judged, tmp_path, start):
    pids = tmp_path / "pids"
    source = f"""
import time
from zerosize.worker import memory
memory.GROWTH_BYTES //= 100
def interrupt(fault):
    with open({str(pids)!r}, "a") as file:
        print(os.getpid(), file=file)
    peak = memory.peak_bytes()  # a new process starts with the peak of its parent
    while fault and memory.peak_bytes() <= peak + memory.GROWTH_BYTES:
        OVERRUNS.append(b"x" * 2**22)
    time.sleep(memory.LOOK_SECONDS if fault else 0)
"""
    results = judged(f"noise op=index_select {start}", "index_select", "subtract/broadcast/*", source=source)
    assert [result["verdict"] for result in results] == ["pass"] * 14
    assert len(set(pids.read_text().split())) == 3  # one for each call that leaks, and one for all the rest


def test_a_worker_runs_on_the_oldest_python_and_numpy(judged, framework):
    def verdicts(**where):
        return [(each["id"], each["verdict"], "script" in each) for each in judged("wrong-value", **where)]

    check = "import sys\nassert sys.version_info[:2] == (3, 10) and np.__version__.startswith('1.24.')"
    old = verdicts(python=framework("py310"), source=check)
    assert old == verdicts()
    assert {verdict for _, verdict, _ in old} == {"pass", "wrong-value"}


def test_hooks_may_describe_a_tensor_with_numpy_types(judged):
    source = "def describe(tensor):\n    return np.array(tensor.shape, int), tensor.array.dtype"
    assert [each["verdict"] for each in judged("", MEAN, source=source)] == ["pass"]
    assert [each["verdict"] for each in judged("wrong-shape create", MEAN, source=source)] == ["wrong-shape"]


def test_a_backward_hook_that_gives_too_few_gradients_is_named(judged):
    (result,) = judged("", MEAN, source="def backward(*_):\n    return []")
    assert result["verdict"] == "unsupported"
    assert "backward gave 0 gradients for 1 inputs" in result["message"]


SETUP = "import dataclasses\n_load = load\ndef load(options):\n    return dataclasses.replace(_load(options), setup={})"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import no_such_framework", "no_such_framework is not installed"),
        ("def broken(:", "changed_toy.py"),
        ("1 / 0", "ZeroDivisionError"),
        ("del load", "must define load(options)"),
        ("def load(options):\n    raise ValueError('there is no such device')", "there is no such device"),
        ("raise SystemExit('no licence')", "no licence"),
        ("print('a harmless warning')\nctypes.string_at(0)", "SIGSEGV"),
        (SETUP.format("lambda: 1 / 0"), "ZeroDivisionError"),
        (SETUP.format("lambda: ctypes.string_at(0)"), "SIGSEGV"),
    ],
)
def test_an_adapter_that_cannot_start_gives_status_2_and_the_cause(here, tmp_path, source, cause):
    done = here("run", "-b", toy_with(tmp_path, source), "--cases", CASES)
    assert done.status == 2
    assert cause in done.err


def test_a_job_passes_on_why_its_adapter_cannot_start(zerosize):
    done = zerosize("run", "-b", toy("no-such-option"), "--cases", CASES, "-j", 2)
    assert done.status == 2
    assert "the toy has no option no-such-option" in done.err


def test_an_op_that_has_hung_is_held_to_a_limit_on_processor_time(here, tmp_path):
    source = """
def spin(x):
    while x.size == 0:
        pass
    return x
def load(options):
    numpy = dict(to_tensor=lambda a, _: a, to_numpy=np.asarray, describe=lambda a: (a.shape, a.dtype.name))
    return Adapter(version="1", ops=bind({"positive": "spin(x)"}, globals()), fork_safe=True, **numpy)
"""
    (tmp_path / "c.yaml").write_text("op: positive\ncases: {a: {each: [{x: [0]}, {x: [0, 1]}], dtype: float32}}")
    done = here("run", "-b", toy_with(tmp_path, source), "--cases", "c.yaml", "--timeout", "3")
    assert [(result["verdict"], result["message"]) for result in done.results] == [
        ("timeout", "no result in 3 seconds"),
        ("timeout", "no result in 0.3 seconds"),
    ]
