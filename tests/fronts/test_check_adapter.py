"""`zerosize check-adapter`, on the toy with faults planted and with its table edited."""

from pathlib import Path

import pytest

from zerosize.reference import all_ops

TOY = Path(__file__).parents[1] / "support" / "toy.py"


@pytest.fixture
def toy_with(tmp_path):
    def adapter(table):
        path = tmp_path / "edited.py"
        path.write_text(f"{TOY.read_text()}\nfrom zerosize.adapter import Binding\nOPS = {table}\n")
        return path

    return adapter


def lines(done, start):
    return [line for line in done.out.splitlines() if line.startswith(start)]


def test_zero_size_faults_do_not_make_a_binding_wrong(here):
    done = here("check-adapter", f"{TOY}:segfault")
    assert done.status == 0
    assert "bindings right: 5, wrong: 0" in done.out
    unbound, totals = done.out.splitlines()[-2:]
    assert unbound.startswith(f"missing  {len(all_ops()) - 5} ops") and "matmul" not in done.out
    assert f"5 of {len(all_ops())} ops bound" in totals


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("control=wrong-value", "wrong-value in forward: the output is"),
        ("control=wrong-value+backward", "wrong-value in backward: the gradient of x"),
        ("control=segfault", "crash in forward"),
        ("control=unexpected-error", "RuntimeError: toy: refused"),
    ],
)
def test_a_wrong_binding_is_named_with_a_call(here, options, said):
    done = here("check-adapter", "mean", "subtract", "-b", f"{TOY}:{options}+op=mean")
    assert done.status == 1
    (wrong,) = lines(done, "WRONG")
    assert wrong.startswith("WRONG  mean") and wrong.endswith("apply(mean, [x], axis, keepdims)")
    assert ("raises in every dtype" in wrong) == ("unexpected-error" in options)
    assert said in lines(done, "    x:")[0]


def test_refusing_one_dtype_is_not_wrong(here):
    done = here("check-adapter", "mean", "topk", "-b", f"{TOY}:control=unexpected-error+dtype=float32")
    assert done.status == 0
    assert "toy: refused" in lines(done, "refuses  mean")[0]
    assert lines(done, "missing") == ["missing  topk(x, k, axis, largest)"]


def test_each_choice_and_spelling_is_tried(here, toy_with):
    table = """{
        "mean": "apply(mean, [x], axis, False)",
        "subtract": {"function": "apply(subtract, [x, y])", "swapped": "apply(subtract, [y, x])"},
        "max": Binding("1 / 0", when="False"),
    }"""
    done = here("check-adapter", toy_with(table))
    assert done.status == 1
    assert [line.partition(":")[0] for line in lines(done, "WRONG")] == ["WRONG  mean", "WRONG  subtract (swapped)"]
    assert lines(done, "not exercised")[0].endswith("(1): max")


def test_a_key_that_names_no_op_fails_the_check(here, toy_with):
    done = here("check-adapter", toy_with("""{"mean": OPS["mean"], "subtrct": OPS["subtract"]}"""))
    assert done.status == 1
    assert done.out.startswith("no such op  subtrct: did you mean subtract?\n")


@pytest.mark.parametrize("words", [[], ["mean", "max"], ["maen", "-b", TOY], [f"{TOY}:nonsense"]])
def test_bad_input_is_status_2(here, words):
    done = here("check-adapter", *words)
    assert done.status == 2
    assert done.err.startswith("zerosize: ")
