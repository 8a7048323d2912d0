"""The gate from end to end, on the toy."""

import pytest

from support import CASES, TOY, toy
from zerosize.bundled import RETIRED_CASES
from zerosize.cases.loading import load_cases
from zerosize.cli import main
from zerosize.gate import applying
from zerosize.gate.status import BREACHES


def run(here, backend, *more, cases=CASES):
    return here("run", "-b", backend, "--cases", cases, "-j", 1, *more)


def test_a_baseline_turns_a_run_green_and_any_change_turns_it_red(here):
    faulty = toy("wrong-shape", "op=mean")
    first = run(here, faulty, "-b", "reference", "mean")
    assert first.status == 1
    assert here("baseline", first.results_path, "-o", "known.yaml").status == 0
    assert run(here, faulty, "mean", "--baseline", "known.yaml").status == 0
    for breach, op, backend in [
        ("uncovered", "addmm", toy("wrong-shape")),
        ("changed", "mean", toy("wrong-value", "version=2.0")),
        ("fixed", "mean", toy()),
        ("lost", "mean", toy("unexpected-error", "always", "dtype=float64")),
    ]:
        done = run(here, backend, op, "--baseline", "known.yaml")
        assert done.status == 1
        assert breach in {result.get("gate") for result in done.results}
        assert BREACHES[breach] in " ".join(done.out.split())


def test_a_full_run_does_not_call_variants_beyond_a_quick_baseline_fixed(here, tmp_path):
    cases = tmp_path / "cases.yaml"
    cases.write_text("op: mean\ncases:\n  any: {args: {x: [A, B, C], axis: 0}, dtype: float32}\n")
    quick = run(here, toy("wrong-shape"), cases=cases)
    here("baseline", quick.results_path, "-o", "known.yaml")
    full = run(here, toy(), "--tier", "full", "--baseline", "known.yaml", cases=cases)
    assert len(full.results) > len(quick.results)
    assert {result["id"] for result in full.results if "gate" in result} == set(quick.verdicts)


@pytest.mark.parametrize(("version", "status"), [("1.0+cpu", 1), ("2.0", 0)])
def test_a_bundled_baseline_applies_only_on_its_version(version, status, tmp_path, monkeypatch, capsys):
    path = tmp_path / "toy.yaml"
    path.write_text("format: 1\nversion: '1.0'\nentries: [{select: subtract, verdict: crash}]\n")
    monkeypatch.setattr("zerosize.gate.applying.bundled_baseline", lambda *_: applying.read_baseline(path))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    backend = tmp_path / "versioned.py"
    backend.write_text(TOY.read_text().replace('"1.0"', repr(version)))
    assert main(["run", "subtract/**/float32", "-b", str(backend), "-j", "1"]) == status
    assert ("is for version 1.0, so it does not apply" in capsys.readouterr().out) == (status == 0)
    assert main(["run", "subtract/**/float32", "-b", str(backend), "-j", "1", "--baseline", "bundled"]) == 1
    assert ("was made on version 1.0" in capsys.readouterr().out) == (status == 0)


def test_entries_of_retired_cases_outlive_an_update_until_they_are_pruned(here, tmp_path):
    retired = next(case for case in load_cases([RETIRED_CASES]) if case.op.name == "addmm")
    selectors = [retired.id, "addmm/no-such-case", "addmm/**/x:77x77/**"]
    known = tmp_path / "known.yaml"
    known.write_text("format: 1\nentries:\n" + "".join(f"- {{select: {s}, verdict: timeout}}\n" for s in selectors))
    done = here("run", "addmm", "-b", toy(), "--tier", "full", "--baseline", known)
    assert "2 baseline entries match nothing" in done.out
    for flags, left in [([], [(retired.id,)]), (["--prune"], [])]:
        assert here("baseline", done.results_path, "-o", known, *flags).status == 0
        assert [entry.select for entry in applying.read_baseline(known).entries if entry.verdict == "timeout"] == left


def test_a_new_or_fixed_variant_has_a_script_of_its_own(here, tmp_path):
    cases = tmp_path / "cases.yaml"
    cases.write_text("op: mean\ncases:\n  one: {args: {x: [0, 3], axis: 1}, dtype: [float32, float64]}\n")
    (tmp_path / "known.yaml").write_text("format: 1\nentries: [{select: mean/**/float32/**, verdict: wrong-shape}]\n")
    for backend, expected in [(toy("wrong-shape"), {None, "new"}), (toy(), {"fixed"})]:
        done = run(here, backend, "--baseline", "known.yaml", cases=cases)
        assert {each.get("gate") for each in done.results if each["id"] in each.get("script", "")} == expected
