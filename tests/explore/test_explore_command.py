import signal
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from hypothesis.configuration import set_hypothesis_home_dir

from zerosize.cli import main

TOY = Path(__file__).parents[1] / "support" / "toy.py"
CASES = "op: mean\ncases:\n  plain: {args: {x: [N, C], axis: 1}, dtype: float32}\n"


@pytest.fixture
def explore(tmp_path, monkeypatch, capsys):
    """In this process, as Hypothesis takes a second to start."""
    (tmp_path / "mean.yaml").write_text(CASES)
    monkeypatch.chdir(tmp_path)

    def command(op, toy, *flags, adapter=TOY):
        status = main(
            ["explore", op, "-b", f"{adapter}:{toy}", "--cases", "mean.yaml", "--calls", "40", *map(str, flags)]
        )
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    handler = signal.getsignal(signal.SIGTERM)
    yield command
    signal.signal(signal.SIGTERM, handler)
    set_hypothesis_home_dir(None)


def found(done):
    return [case for document in yaml.safe_load_all(done.out) for case in document["cases"].values()]


def test_a_crash_is_shrunk_to_a_case_that_reproduces_it(zerosize, tmp_path):
    toy = "segfault+backward+op=mean"
    done = zerosize("explore", "m[e]an", "-b", f"{TOY}:{toy}", "--calls", 20)
    assert done.status == 1
    assert found(done) == [{"args": {"x": [0]}, "dtype": "float32", "wrt": ["x"]}]
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "found.yaml").write_text(done.out)
    assert list(zerosize("run", "-b", f"{TOY}:{toy}", "--cases", "found.yaml").verdicts.values()) == ["crash"]


def test_an_invalid_call_is_printed_as_one_that_raises(explore):
    (case,) = found(explore("subtract", "missing-error", "--calls", 150))
    assert sorted(case["args"].values()) == [[0], [2]]
    assert case["expect"] == {"raises": True}


def test_divergence_and_bad_controls_are_no_faults(explore):
    done = explore("m*", "identity+control=wrong-value+op=max+dtype=float32", "--calls", 20)
    assert (done.status, done.out) == (0, "")
    assert "bad-control" in done.err
    done = explore("max", "identity+dtype=float32")
    assert (done.status, done.out) == (0, "")
    assert "divergent" in done.err


def test_a_baseline_covers_the_faults_that_its_variants_show_and_no_others(explore, tmp_path):
    (tmp_path / "known.yaml").write_text("format: 1\nentries: [{select: mean, verdict: wrong-shape}]")
    done = explore("mean", "wrong-shape", "--baseline", "known.yaml")
    assert (done.status, done.out) == (0, "")
    assert "0 new, 1 known" in done.err
    # The entry matches any id of the op, but no written variant shows this fault.
    done = explore("mean", "wrong-shape+dtype=float64", "--baseline", "known.yaml", "--calls", 150)
    assert found(done) == [{"args": {"x": [0]}, "dtype": "float64", "wrt": "none"}]


def test_a_refusal_that_other_lengths_get_too_is_not_blamed_on_the_zero(explore, tmp_path):
    odd_only = "    interrupt(fault or ('unexpected-error' if tensors[0].array.size % 2 == 0 else ''))\n    arrays"
    (tmp_path / "odd.py").write_text(TOY.read_text().replace("    interrupt(fault)\n    arrays", odd_only))
    done = explore("mean", "", adapter="odd.py")
    assert (done.status, done.out) == (0, "")
    assert "also happens with nothing empty: x:2" in done.err


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["maen"], "did you mean mean"),
        (["nothing*"], "no op matches"),
        (["sum"], "no binding for sum"),
        (["mean", "--seconds", "nan"], "positive number"),
    ],
)
def test_nothing_to_run_is_an_error(explore, words, said):
    done = explore(words[0], "", *words[1:])
    assert (done.status, done.out) == (2, "")
    assert said in done.err


def test_a_backend_that_refuses_every_call_is_not_found_clean(explore):
    done = explore("mean", "unexpected-error+always")
    assert done.status == 2
    assert "no call could be judged" in done.err


def test_it_finds_and_shrinks_paddles_addmm_segfault(zerosize, framework):
    done = zerosize("explore", "addmm", "-b", f"paddle@{framework('paddle')}", "--no-baseline", "--calls", 100)
    assert done.status == 1
    assert "# crash in backward on paddle 3.3.1" in done.out
    smallest = [{"input": shape, "x": [1, 0], "y": [0, 1]} for shape in ([1], [1, 1])]  # they differ in `wrt`
    assert any(case["args"] in smallest for case in found(done))
