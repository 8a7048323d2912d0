"""Scripts in a framework's own idiom, over the findings of real runs."""

import json
import statistics
import subprocess
import sys

from zerosize.verdicts import FAULTS

# One import of the framework serves all of the scripts. Each gives its status, and the line at which it raised.
IN_FORKS = """
import importlib, json, os, sys, traceback
importlib.import_module(sys.argv[1])
for script in json.load(sys.stdin):
    sys.stdout.flush()
    if not os.fork():
        os.dup2(2, 1)
        try:
            exec(compile(script, "script", "exec"), {"__name__": "__main__"})
        except BaseException as error:
            os._exit(traceback.extract_tb(error.__traceback__)[1].lineno)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
SWITCHED = """
import dataclasses, os
import numpy as np
import numpy_adapter
from zerosize.adapter import bind

def spoilt(result, how):
    return how(result) if not result.size and os.path.exists("broken") else result

def refuse(result):
    raise ValueError("refused")

def total(x, axis, keepdims):
    return np.sum(x, axis, keepdims=keepdims) + (not x.size and os.path.exists("broken"))

def largest(x, axis, keepdims):
    return np.max(x, axis, keepdims=keepdims, **({"initial": 3} if not x.size and os.path.exists("broken") else {}))

def load(options):
    base = numpy_adapter.load(options)
    ops = {
        "sin": "spoilt(np.sin(x), refuse)",
        "cos": "spoilt(np.cos(x), np.atleast_3d)",
        "tan": "spoilt(np.tan(x), np.int8)",
        "sum": "total(x, axis, keepdims)",
        "max": "largest(x, axis, keepdims)",
    }
    return dataclasses.replace(base, ops=bind(ops, globals()))
"""


def stops(scripts, module, python=sys.executable):
    done = subprocess.run([python, "-c", IN_FORKS, module], input=json.dumps(scripts), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return list(map(int, done.stdout.split()))


def faults(done):
    return {each["id"]: each for each in done.results if each["verdict"] in FAULTS and "script" in each}


def assert_each_fails_after_its_working_call(found, module, python=sys.executable):
    scripts = [each["script"] for each in found.values()]
    for script, stop in zip(scripts, stops(scripts, module, python), strict=True):
        assert stop < 0 or stop > script[: script.index("# works")].count("\n") + 1, script


def test_a_script_fails_until_its_fault_is_gone(here, tmp_path):
    (tmp_path / "switched.py").write_text(SWITCHED)
    (tmp_path / "broken").touch()
    found = faults(
        here("run", "sin/vector", "cos/vector", "tan/vector", "sum/any-axis", "max/any-axis", "-b", "switched.py")
    )
    verdicts = {"unexpected-error", "wrong-shape", "wrong-dtype", "wrong-value", "missing-error"}
    assert {each["verdict"] for each in found.values()} == verdicts
    assert_each_fails_after_its_working_call(found, "numpy")
    one_of_each = {each["verdict"]: name for name, each in found.items()}.values()
    tests = [here("repro", name, "-b", "switched.py", "--format", "test").out for name in one_of_each]

    def statuses():
        return {subprocess.run([sys.executable, "-c", test], capture_output=True).returncode for test in tests}

    assert statuses() == {1}
    (tmp_path / "broken").unlink()
    assert set(stops([each["script"] for each in found.values()], "numpy")) == statuses() == {0}


def test_an_idiom_is_dropped_once_a_hook_is_replaced(here, tmp_path):
    hook = (
        "def flat(call, tensors, wrt):\n    return [each if each.size else each.ravel() for each in call(*tensors)]\n"
    )
    (tmp_path / "own.py").write_text(hook + SWITCHED.replace("replace(base,", "replace(base, forward=flat,"))
    (script,) = [each["script"] for each in faults(here("run", "sin/matrix", "-b", "own.py")).values()]
    assert "def flat" in script and stops([script], "numpy") != [0]


def test_scripts_of_old_paddle_pass_on_the_new_one_where_it_does(here, framework):
    old, new = framework("paddle-3.0.0"), framework("paddle")
    cases = [f"{op}/any-dimension" for op in ("addmm", "baddbmm", "linalg.qr", "linalg.det", "take_along_axis", "sort")]
    found = faults(here("run", *cases, "mean/any-axis", "-b", f"paddle@{old}", "--no-baseline"))
    scripts = [each["script"] for each in found.values()]
    assert statistics.median(len(script.splitlines()) for script in scripts) <= 15
    assert all(stops(scripts, "paddle", old))
    # A script leaves out a gradient that the fault does not need, so it can pass where the variant fails later on.
    now = {each["id"]: each for each in here("run", *found, "-b", f"paddle@{new}", "--no-baseline").results}
    fixed = {name for name in found if now[name]["verdict"] == "pass"}
    same = {name for name in found if all(now[name][key] == found[name][key] for key in ("verdict", "phase"))}
    passed = {name for name, stop in zip(found, stops(scripts, "paddle", new), strict=True) if not stop}
    assert fixed and same and fixed <= passed and not same & passed
