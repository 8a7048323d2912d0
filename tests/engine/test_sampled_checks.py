"""The checks that `full` makes on a sample of calls. The toy's hooks are right but for one planted fault each."""

import subprocess
import sys

import numpy as np
import pytest

from zerosize.cases.layouts import SAMPLED_LAYOUTS, view_of
from zerosize.protocol.expressions import with_keyword

HOOKS = """
import dataclasses
def subtract(x, y, out=None):
    result = Tensor(np.asarray(getattr(x, "array", x) - getattr(y, "array", y)))
    if out is not None and result.array.size:
        vars(out).update(vars(result))
    return result
def total(x, out=None):
    result = Tensor(np.asarray(x.array.sum()))
    if out is not None and x.array.size:
        vars(out).update(vars(result))
    return result
def vmap(call, batches):
    each = [call(*(Tensor(batch.array[n]) for batch in batches))[0].array for n in range(batches[0].shape[0])]
    return [Tensor(np.stack(each))]
def jvp(call, tensors, tangents, positions):
    (tangent,) = call(*tangents.values())
    return [tangent if tensors[0].array.size else Tensor(np.asarray(tangent.array * np.float32("nan")))]
def second_backward(call, tensors, outputs, cotangents, weights):
    filling = 0 if outputs[0].array.size else 1
    return [*(Tensor(np.full_like(tensors[n].array, filling)) for n in weights), *call(*weights.values())]
def into(call, tensors, buffers):
    call(buffers[0], *tensors)
def with_numbers(call, operands):
    (output,) = call(*operands)
    return [output if output.array.size else Tensor(output.array.reshape(-1))]
_load = load
def load(options):
    base = _load(options)
    ops = base.ops | bind({"subtract": "subtract(x, y)", "sum": "total(x)"}, globals())
    hooks = dict(vmap=vmap, jvp=jvp, second_backward=second_backward, into=into, into_resized=into)
    return dataclasses.replace(base, ops=ops, hooks=hooks | {"with_numbers": with_numbers}, backward=pulled_back)
def pulled_back(call, tensors, wrt, outputs, cotangents):
    weights = cotangents[0].array
    if len(tensors) == 1:
        return [Tensor(np.full_like(tensors[0].array, weights))]
    return [Tensor(weights if n == 0 else np.asarray(-weights.sum())) for n in wrt]
"""
CASES = """\
op: subtract
cases: {a: {each: [{x: [0, 3], y: []}, {x: [0, 4], y: []}], dtype: float32, wrt: all}}
---
op: sum
cases: {a: {args: {x: [0, 3]}, dtype: float32, wrt: all}}
"""


def test_each_check_finds_its_fault_and_has_a_working_control_and_a_script(judged):
    checked = judged("", "**/check:*", cases=CASES, source=HOOKS, tier="full")
    results = {(each["op"], each["check"]): each for each in checked}
    faults = {key: each for key, each in results.items() if each["verdict"] != "pass"}
    assert {key: each["verdict"] for key, each in faults.items()} == {
        ("subtract", "vmap-empty"): "unexpected-error",
        ("subtract", "second-order"): "wrong-value",
        ("subtract", "out-resized"): "wrong-shape",
        ("subtract", "number"): "wrong-shape",
        ("sum", "vmap-empty"): "unexpected-error",
        ("sum", "forward-mode"): "wrong-value",
        ("sum", "out"): "uninitialised",
        ("sum", "out-resized"): "wrong-shape",
    }
    assert results["sum", "vmap"]["verdict"] == "pass"
    assert results["subtract", "number"]["id"] == "subtract/a/x:0x3/y:scalar/float32/check:number"  # 0x4 adds nothing
    assert results["sum", "vmap-empty"]["control"]["id"].endswith("/check:vmap")
    assert all(each["control"]["verdict"] == "pass" and each["in_check"] for each in faults.values())
    for each in {check: each for (_, check), each in faults.items()}.values():
        alone = subprocess.run([sys.executable, "-c", each["script"]], capture_output=True, text=True)
        assert ("need at least one array" if each["check"] == "vmap-empty" else "AssertionError") in alone.stderr


def test_a_fault_of_the_plain_backward_pass_is_not_found_again(judged):
    source = HOOKS.replace("-weights.sum()", "-weights.sum() + (weights.size == 0)")
    results = judged(
        "", "subtract/**/wrt:x,y", "subtract/**/check:second-order", cases=CASES, source=source, tier="full"
    )
    verdicts = {each.get("check"): each["verdict"] for each in results}
    assert (verdicts[None], verdicts["second-order"]) == ("wrong-value", "unsupported")


@pytest.mark.parametrize("layout", SAMPLED_LAYOUTS)
def test_a_layout_holds_the_values_of_the_tensor_that_it_stands_for(layout):
    wanted = np.arange(120.0).reshape(2, 3, 4, 5)
    view = view_of(wanted.shape, layout)
    base = view.base("float64", wanted)
    made = base[view.arguments["key"]] if "key" in view.arguments else base.transpose(view.arguments["axes"])
    assert np.array_equal(made, wanted)
    assert made.flags.c_contiguous == (layout == "offset")


def test_a_keyword_goes_only_to_the_call_that_gives_the_result():
    assert with_keyword("f(g(x)) if a else h(x)", "out", "b") == "f(g(x), out=b) if a else h(x, out=b)"
    assert with_keyword("f(x).values", "out", "b") is None
    assert with_keyword("f(x, out=x)", "out", "b") is None
