"""A path must choose the outcome that its eager mode does, where a rule allows two."""

import pytest

from support import CASES, toy_with

TWO_MODES = """
import dataclasses

from zerosize.adapter import Refuses

_load = load


def in_mode(fault, call, tensors):
    global FAULT
    FAULT = fault
    return call(*tensors)


def on_path(call, tensors, wrt):
    return in_mode({path!r}, call, tensors)


def eagerly(call, tensors):
    return in_mode({eager!r}, call, tensors)


def load(options):
    return dataclasses.replace(_load(options), forward=on_path, eager=eagerly, conventions={conventions})
"""


@pytest.fixture
def run(here, tmp_path):
    def results(case, path, eager, tier="full", conventions=None):
        adapter = toy_with(tmp_path, TWO_MODES.format(path=path, eager=eager, conventions=conventions))
        return here("run", case, "--cases", CASES, "-b", adapter, "--tier", tier).results

    return results


@pytest.mark.parametrize(
    ("case", "path", "eager", "verdict"),
    [
        ("max/empty-axis", "", "", "pass"),
        ("max/empty-axis", "identity", "identity", "pass"),
        ("max/empty-axis", "", "identity", "unexpected-error"),
        ("max/empty-axis", "identity", "", "missing-error"),
        ("max/empty-axis", "", "missing-error", "unsupported"),
        ("max/no-axes", "all-axes", "", "unexpected-error"),
    ],
)
def test_only_the_new_variant_minds_a_difference(run, case, path, eager, verdict):
    *usual, compared = run(case, path, eager)
    assert (compared["id"], compared["verdict"]) == (f"{usual[0]['id']}/check:eager", verdict)
    assert {each["verdict"] for each in usual} == {"divergent" if path else "pass"}


def test_a_refusal_that_the_adapter_declares_stays_divergent(run):
    declared = "[Refuses(('max',), 'zero-size array', 'a graph takes no empty tensor', 'its check')]"
    compared = run("max/no-axes", "all-axes", "", conventions=declared)[-1]
    assert (compared["check"], compared["verdict"], compared["why"]) == ("eager", "divergent", "deliberate")


def test_a_result_says_what_eager_mode_gave(run):
    compared = run("max/empty-axis", "", "identity")[-1]
    assert compared["rule"] == "same-as-eager"
    assert compared["message"].startswith("eager mode gives a result, and this path must agree: ValueError")
    assert compared["expected"]["outputs"][0]["shape"] == [3]


def test_a_call_with_one_outcome_and_a_smaller_tier_get_no_such_variant(run):
    results = [*run("max/other-axis", "", ""), *run("max/empty-axis", "", "identity", "quick")]
    assert results
    assert not [each for each in results if "check" in each]
