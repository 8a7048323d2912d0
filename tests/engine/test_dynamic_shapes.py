"""Programs that are built from an example with some lengths unknown, on the toy."""

import subprocess
import sys

import pytest

DYNAMIC = """
import dataclasses

_load = load
OPS["reshape"] = "Tensor(x.array.reshape(shape))"


def build(call, examples, unknown, wrt):
    pairs = zip(examples, unknown)
    declared = [[None if axis in axes else n for axis, n in enumerate(each.shape)] for each, axes in pairs]
    with open(LOG, "a") as log:
        print([each.shape for each in examples], declared, file=log)
    if sum(map(len, unknown)) > MOST_UNKNOWN:
        raise TypeError("toy: too much is unknown")
    return call, declared, call(*examples)[0].shape


def run(program, tensors, wrt):
    call, declared, traced_shape = program
    for tensor, lengths in zip(tensors, declared, strict=True):
        assert all(length in (None, n) for length, n in zip(lengths, tensor.shape, strict=True)), "another program"
    (output,) = call(*tensors)
    output.shape = INFERRED
    return [output]


def load(options):
    return dataclasses.replace(_load(options), build=build, forward=run, backward=None)
"""
LINE = "op: subtract\ncases:\n  rows:\n    args: {x: [A, B, 4], y: [B, 4]}\n    dtype: float32\n"


@pytest.fixture
def dynamic(judged, tmp_path):
    """The results, and a line for each program that was built."""

    def run(*selectors, options="", cases=LINE, most_unknown=9, inferred="output.shape"):
        log = tmp_path / "built.log"
        log.write_text("")
        source = DYNAMIC.replace("LOG", repr(str(log))).replace("MOST_UNKNOWN", str(most_unknown))
        results = judged(options, *selectors, source=source.replace("INFERRED", inferred), cases=cases)
        return results, log.read_text().splitlines()

    return run


def verdicts(results):
    return [each["verdict"] for each in results]


def test_one_program_from_the_usual_sizes_serves_a_whole_line(dynamic):
    results, built = dynamic()
    assert verdicts(results) == ["pass"] * 3
    assert built == ["[(2, 3, 4), (3, 4)] [[None, None, 4], [None, 4]]"]


def test_a_framework_that_needs_more_lengths_is_told_all_but_the_emptied(dynamic):
    results, built = dynamic(most_unknown=2)
    assert verdicts(results) == ["pass", "pass", "unsupported"]
    assert [line.partition(")] ")[2] for line in built[1:]] == ["[[None, 3, 4], [3, 4]]", "[[2, None, 4], [None, 4]]"]
    assert results[2]["message"].endswith("with these lengths unknown: TypeError: toy: too much is unknown")


def test_controls_run_in_the_program_of_their_variant(dynamic):
    results, built = dynamic(options="unexpected-error")
    assert {(each["verdict"], each["control"]["verdict"]) for each in results} == {("unexpected-error", "pass")}
    assert results[0]["observed"]["unknown"] == {"x": [0, 1], "y": [0]}
    assert len(built) == 1


def test_a_mistake_meets_a_program_from_a_valid_call(dynamic):
    results, built = dynamic("subtract/mismatch", cases="")
    assert (verdicts(results), built) == (["pass"], ["[(2, 3), (2, 3)] [[None, 3], [2, 3]]"])
    assert verdicts(dynamic("subtract/mismatch", cases="", options="missing-error")[0]) == ["missing-error"]


def test_a_mistake_may_be_refused_as_the_program_is_built(dynamic):
    assert verdicts(dynamic("mean/bad-axis", cases="")[0]) == ["pass"]


def test_a_call_that_is_valid_only_while_it_is_empty_has_no_program(dynamic):
    cases = "op: reshape\ncases:\n  none:\n    args: {x: [0, 3], shape: [0, 5]}\n    dtype: float32\n"
    (result,), built = dynamic(cases=cases)
    assert (result["verdict"], built) == ("unsupported", [])
    assert "a constant of the program" in result["message"]


def test_a_length_that_is_inferred_as_1_is_a_fault_at_0(dynamic):
    (result,), _ = dynamic("subtract/rows/x:0x3x4/**", inferred="(1, *output.shape[1:])")
    assert (result["verdict"], result["message"]) == (
        "wrong-shape",
        "the output is declared as [1, 3, 4], but its data is [0, 3, 4]",
    )
    alone = subprocess.run([sys.executable, "-c", result["script"]], capture_output=True, text=True)
    assert "AssertionError: (1, 3, 4)" in alone.stderr


def test_an_inferred_shape_that_is_wrong_at_1_too_is_not_the_zeros_fault(dynamic):
    (result,), _ = dynamic("subtract/rows/x:0x3x4/**", inferred="traced_shape")
    assert (result["verdict"], result["why"]) == ("bad-control", "nearest-fails")
