import pytest

from support.results import result, write_results
from zerosize.cli import main


@pytest.fixture
def diff(tmp_path, capsys):
    def run(old, new, finished=(True, True)):
        paths = map(write_results, (tmp_path / "old.jsonl", tmp_path / "new.jsonl"), (old, new), finished)
        return main(["diff", *map(str, paths)]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("before", "after", "heading", "status"),
    [
        ("pass", "wrong-shape", "Regressed", 1),
        ("pass", "unsupported", "Regressed", 1),
        ("unexpected-error", "wrong-value", "Regressed", 1),
        ("wrong-value", "crash", "Regressed", 1),
        ("unsupported", "crash", "Regressed", 1),
        ("unexpected-error", "unsupported", "Regressed", 1),
        ("unexpected-error", "bad-control", "Regressed", 1),
        ("divergent", "unsupported", "Regressed", 1),
        ("crash", "unexpected-error", "Changed", 0),
        ("wrong-shape", "wrong-value", "Changed", 0),
        ("crash", "pass", "Fixed", 0),
        (None, "crash", "Added", 0),
        ("crash", None, "Removed", 0),
    ],
)
def test_each_kind_of_change(diff, before, after, heading, status):
    old, new = ([result("same", "timeout"), *([result("a", each)] if each else [])] for each in (before, after))
    code, out = diff(old, new)
    assert code == status
    assert out.startswith(f"{heading}: 1 finding, 1 variant\n")
    assert "mean/a" in out
    assert "mean/same" not in out


@pytest.mark.parametrize("finished", [(True, False), (False, True)])
def test_incomplete_results_never_pass(diff, finished):
    status, out = diff([result("a")], [result("a")], finished)
    assert status == 1
    assert "INCOMPLETE" in out


def test_backends_pair_by_name_and_a_lone_one_with_a_lone_one(diff):
    old = [result("a", backend="one@old"), result("a", "crash", backend="two@old")]
    new = [result("a", "crash", backend="two@new"), result("a", backend="one@new")]
    assert diff(old, new)[0] == 0
    assert diff(old[:1], new[:1])[0] == 1


def test_runs_with_nothing_in_common_are_refused(diff):
    status, out = diff([result("a")], [result("b")])
    assert status == 2
    assert "nothing to compare" in out


@pytest.mark.parametrize("moved", ["new/mine.py", "new/renamed.py"])
def test_an_adapter_that_moved_is_still_compared(diff, moved):
    reference = result("a", backend="reference")
    status, out = diff(
        [reference, result("a", backend="old/mine.py")], [reference, result("a", "crash", backend=moved)]
    )
    assert status == 1 and "pass -> crash" in out


def test_a_backend_that_is_gone_fails(diff):
    old = [result("a", backend="torch"), result("a", backend="numpy")]
    for new in (old[:1], [old[0], result("a", backend="jax")]):
        status, out = diff(old, new)
        assert status == 1 and "only in OLD, which fails the comparison: numpy" in out
    assert diff(old[:1], old)[0] == 0


def test_another_error_is_a_change(diff):
    old, new = (
        [result("a", "unexpected-error", observed={"error": f"{name}: no"})] for name in ("OSError", "KeyError")
    )
    assert diff(old, new)[1].startswith("Changed: 1 finding")
