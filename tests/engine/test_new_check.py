"""A kind of check is one class and one hook. Forward-mode gradients are added here, and nothing else is touched."""

import subprocess
import sys

import numpy as np
import pytest

from zerosize.checks.base import CHECKS, Check
from zerosize.checks.expectation import expected_tensor
from zerosize.cotangents import cotangent
from zerosize.reference.book import core
from zerosize.reference.evaluation import evaluate
from zerosize.verdicts import Phase


class ForwardMode(Check):
    name, hook, results = "jvp", "push_forward", "tangents"
    phase, rule = Phase.FORWARD, core.GRADIENT

    def variants(self, of_call, tier, has_hook):
        last = of_call[-1]
        wanted = has_hook and last.wrt and last.outcome.outputs is not None
        return [*of_call, last._replace(check=self.name)] if wanted else of_call

    def step_argument(self, variant):
        return ()

    @staticmethod
    def step(hook, made, argument):
        return hook(made.call, made.tensors, [made.input_weights(n) for n in range(len(made.tensors))])

    def names(self, variant):
        return ["output"]

    def expected(self, variant):
        """The ops of this test are linear."""
        arrays = variant.outcome.arrays.items()
        tangents = {name: cotangent(array.shape, n) for n, (name, array) in enumerate(arrays)}
        (output,) = evaluate(variant.call.op, np, variant.outcome.args | tangents)
        return [expected_tensor("the tangent", output, variant.dtype, is_unique=True)]

    def script_lines(self, variant, terms):
        weights = ", ".join(terms.input_weights(n) for n in range(len(variant.call.leaves)))
        return [f"tangents = push_forward(call, inputs, [{weights}])"]


HOOK = """
import dataclasses
def push_forward(call, tensors, tangents):
    (output,) = call(*tangents)
    return [Tensor(output.array.reshape(-1)) if tensors[0].shape == (0, 3) else output]
_load = load
def load(options):
    return dataclasses.replace(_load(options), hooks={"push_forward": push_forward})
"""
CASE = "op: subtract\ncases: {a: {each: [{x: [0, 3], y: [3]}, {x: [2, 0], y: [0]}], dtype: float32, wrt: all}}"


@pytest.fixture(autouse=True)
def forward_mode(monkeypatch):
    monkeypatch.setitem(CHECKS, "jvp", ForwardMode())


def test_it_has_variants_verdicts_controls_and_a_script(judged):
    results = judged("", cases=CASE, source=HOOK)
    assert [(result["id"].removeprefix("subtract/a/"), result["verdict"]) for result in results] == [
        ("x:0x3/y:3/float32/wrt:x,y", "pass"),
        ("x:0x3/y:3/float32/wrt:x,y/check:jvp", "wrong-shape"),
        ("x:2x0/y:0/float32/wrt:x,y", "pass"),
        ("x:2x0/y:0/float32/wrt:x,y/check:jvp", "pass"),
    ]
    fault = results[1]
    assert (fault["control"]["verdict"], fault["control"]["id"].endswith("/check:jvp")) == ("pass", True)
    assert [fault[side]["tangents"]["output"]["shape"] for side in ("expected", "observed")] == [[0, 3], [0]]
    alone = subprocess.run([sys.executable, "-c", fault["script"]], capture_output=True, text=True)
    assert "AssertionError" in alone.stderr


def test_a_backend_without_the_hook_has_none_of_its_variants(judged):
    assert [result.get("check") for result in judged("", cases=CASE)] == [None, None]
