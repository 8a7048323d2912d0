"""What a baseline holds a run to, from end to end on the toy."""

import shutil
from pathlib import Path

import pytest

from support import CASES, TOY
from zerosize.cases.variants import SUITE_REVISION
from zerosize.gate.baseline import read_baseline
from zerosize.results.pins import masked

KNOWN = Path("known.yaml")
RELEASED = Path(__file__).with_name("released") / "toy.yaml"  # written by zerosize 0.1
REFUSES = 'FAULT, PHASE, OP = "unexpected-error", "backward", "mean"'
NO_BACKWARD = "backward = None"
NO_FLOAT64 = 'FAULT = CONTROL = "unexpected-error"; DTYPE = "float64"'


def raising(error):
    return f"def interrupt(fault):\n    if fault:\n        raise {error}"


@pytest.fixture
def run(here):
    """Runs the toy under one name, as a team would while its framework changes. `planted` sets the toy's globals."""
    shutil.copy(CASES, "cases.yaml")

    def command(*words, planted="pass", source="", cases="cases.yaml"):
        text = TOY.read_text().replace("    return Adapter(", f"    {planted}\n    return Adapter(")
        Path("toy.py").write_text(f"{text}\n{source}\n")
        shutil.rmtree("__pycache__", ignore_errors=True)
        return here("run", "-b", "toy.py", "--cases", cases, *words)

    return command


@pytest.fixture
def accept(here):
    def command(done, *words):
        saved = here("baseline", done.results_path, "-o", KNOWN, *words)
        assert saved.status == 0, saved.err
        return saved.out

    return command


@pytest.mark.parametrize("released", [False, True], ids=["recorded", "released"])
def test_gradient_variants_are_lost_with_the_backward_hook(run, accept, here, released):
    before = run("mean", planted=REFUSES)
    shutil.copy(RELEASED, KNOWN) if released else accept(before)
    after = run("mean", "--baseline", KNOWN, planted=REFUSES, source=NO_BACKWARD)
    assert after.status == 1
    assert after.gates == {name: "lost" for name in before.verdicts if "wrt:" in name}
    ungated = run("mean", planted=REFUSES, source=NO_BACKWARD)
    compared = here("diff", before.results_path, ungated.results_path)
    assert compared.status == 1 and "unexpected-error -> lost" in compared.out and "pass -> lost" in compared.out
    if not released:
        accept(after)
        assert run("mean", "--baseline", KNOWN, source=NO_BACKWARD).status == 0


def test_a_listed_spelling_is_lost_with_its_binding(run, accept, here):
    spelt = "OPS['mean'] = {'usual': OPS['mean'], 'method': 'spoiled(' + OPS['mean'] + ', \"wrong-shape\")'}"
    before = run("mean/empty-axis", "--tier", "full", source=spelt)
    accept(before)
    after = run("mean/empty-axis", "--tier", "full", "--baseline", KNOWN)
    assert after.gates == dict.fromkeys(before.gates, "lost") != {}
    assert here("diff", before.results_path, run("mean/empty-axis", "--tier", "full").results_path).status == 1


@pytest.mark.parametrize(
    ("planted", "error", "status"),
    [
        (REFUSES, 'RuntimeError("size 12 of [4, 0, 1] is bad in float64, at /build/two/kernel.cc:9")', 0),
        (REFUSES, 'MemoryError("size 3 of [0] is bad in float32, at /tmp/one/kernel.cc:70")', 1),
        (REFUSES, 'RuntimeError("out of handles")', 1),
        (REFUSES.replace("backward", "forward"), 'RuntimeError("size 3 of [0] is bad in int8, at /a/b.cc:1")', 1),
    ],
    ids=["numbers", "class", "words", "phase"],
)
def test_a_baseline_pins_the_phase_and_the_error(run, accept, planted, error, status):
    first = 'RuntimeError("size 3 of [0] is bad in float32, at /tmp/one/kernel.cc:70")'
    accept(run("mean/empty-axis", planted=REFUSES, source=raising(first)))
    assert '    phase: backward\n    error: "RuntimeError: size # of [#] is bad in <dtype>, at <path>:#"\n' in (
        KNOWN.read_text()
    )
    words = ["mean/empty-axis/*/wrt:x", "--baseline", KNOWN, "--fail-on", "regressions"]
    done = run(*words, planted=planted, source=raising(error))
    assert (done.status, set(done.gates.values())) == (status, {"changed"} if status else set())
    assert ("the baseline lists: backward; RuntimeError: size #" in done.out) == bool(status)


def test_a_reworded_error_keeps_the_link_and_gets_a_new_pin(run, accept):
    accept(run("mean", planted=REFUSES))
    KNOWN.write_text(KNOWN.read_text() + "    link: https://example.org/7  # ours\n")
    accept(run("mean", planted=REFUSES, source=raising('ValueError("no")')))
    (entry,) = read_baseline(KNOWN).entries
    assert (entry.errors, entry.link) == (("ValueError: no",), "https://example.org/7")
    assert "# ours" in KNOWN.read_text()


@pytest.mark.parametrize(("error", "status"), [("Runtime*", 0), ("'RuntimeError: toy: refused'", 0), ("Value*", 1)])
def test_an_error_written_by_hand(run, error, status):
    KNOWN.write_text(f"format: 1\nentries:\n- select: mean/*/wrt:x\n  verdict: unexpected-error\n  error: {error}\n")
    assert run("mean/empty-axis", "--baseline", KNOWN, planted=REFUSES).status == status


@pytest.mark.parametrize(
    ("error", "pin"),
    [
        ("\x1b[31mValueError: conv2d got (2, 0, -1)\x1b[0m\n  [Hint: 3]", "ValueError: conv2d got (#)"),
        (
            "RuntimeError: \"mean\" not implemented for 'ComplexHalf'",
            "RuntimeError: \"mean\" not implemented for '<dtype>'",
        ),
        ("Error: tmp_12 at 0x7ffe12ab is 2x0, not 1e-05", "Error: tmp_# at # is #, not #"),
        ("TypeError: f32[0,3] and bf16[]", "TypeError: <dtype>[#] and <dtype>[#]"),
        ("Error: Window goo.gle/debugonly  \ndimensions {", "Error: Window <proto>"),
    ],
)
def test_stored_pins_keep_their_meaning(error, pin):
    assert masked(error) == pin


def test_a_released_baseline_applies_as_before_and_an_update_only_adds_to_its_entries(run, accept):
    old = RELEASED.read_text().replace("toy.py:backward+op=mean+unexpected_error", "toy.py")
    KNOWN.write_text(old)
    assert run("--baseline", KNOWN, planted=REFUSES, source=raising("MemoryError()")).status == 0
    assert "lost" in run("mean", "--baseline", KNOWN, planted=NO_FLOAT64).gates.values()
    assert "now hold their phase and error too: 1" in accept(run(planted=REFUSES))
    assert old[old.index("entries:") :] + "    phase: backward\n" in KNOWN.read_text()
    assert run("--baseline", KNOWN, planted=REFUSES, source=raising("MemoryError()")).status == 1


def test_pruning_narrows_what_a_released_file_covers_only_if_it_was_of_a_selection(run, accept):
    one_op = run("max")
    for part, flags, status in [("a selection of", [], 1), ("a selection of", ["--prune"], 0), ("", ["--prune"], 1)]:
        KNOWN.write_text(f"format: 1\nbackend: toy.py\ncovers: {part} the quick tier\nentries: []\n")
        accept(one_op, *flags)
        assert run("max", "mean", "--baseline", KNOWN, planted=NO_FLOAT64).status == status


def test_what_was_never_run_is_not_covered_rather_than_lost(run, accept):
    accept(run("max"))
    done = run("max", "mean", "--baseline", KNOWN, planted=NO_FLOAT64)
    assert done.status == 0 and "unsupported" in done.verdicts.values()
    assert {result["op"] for result in done.results if result.get("covered") is False} == {"mean"}
    assert "not covered by known.yaml" in done.out and "restore" not in done.out
    assert f"zerosize baseline {done.results_path.name} -o known.yaml" in done.out
    accept(run("mean"))
    assert set(run("max", "mean", "--baseline", KNOWN, planted=NO_FLOAT64).gates.values()) == {"lost"}


def test_a_fault_that_is_not_covered_fails_unless_only_regressions_do(run, accept):
    accept(run("max"))
    done = run("max", "mean", "--baseline", KNOWN, planted=REFUSES)
    assert (done.status, set(done.gates.values())) == (1, {"uncovered"})
    tolerant = ["--baseline", KNOWN, "--fail-on", "regressions"]
    assert run("max", "mean", *tolerant, planted=REFUSES).status == 0
    assert "covers none of this run" in run("mean", *tolerant, planted=REFUSES).out


@pytest.mark.parametrize(("made_at", "run_at"), [("smoke", "quick"), ("quick", "full")])
def test_a_wider_tier_is_not_covered(run, accept, made_at, run_at):
    Path("wide.yaml").write_text("op: mean\ncases:\n  any: {args: {x: [A, B, C], axis: 0}}\n")
    narrow = run("--tier", made_at, cases="wide.yaml", planted='FAULT = "wrong-shape"')
    accept(narrow)
    wide = run("--tier", run_at, "--baseline", KNOWN, cases="wide.yaml")
    assert wide.gates == dict.fromkeys(narrow.verdicts, "fixed")
    assert {each["id"] for each in wide.results if "covered" in each} == wide.verdicts.keys() - narrow.verdicts != set()


def test_a_case_with_nothing_in_the_tier_was_run_whole(run, accept):
    twins = "".join(f"  {name}: {{args: {{x: [0, 3], axis: 0}}}}\n" for name in ("first", "second"))
    Path("twins.yaml").write_text(f"op: mean\ncases:\n{twins}")
    done = run("--tier", "smoke", cases="twins.yaml", planted='FAULT = "wrong-shape"')
    assert {name.split("/")[1] for name in done.verdicts} == {"first"}
    accept(done)
    assert [entry.select for entry in read_baseline(KNOWN).entries] == [("mean",)]


def test_variants_of_a_newer_zerosize_are_not_covered(run):
    Path("new.yaml").write_text(f"added_in: {SUITE_REVISION}\nop: mean\ncases: {{new: {{args: {{x: [0]}}}}}}")
    KNOWN.write_text("format: 1\ncovers: the quick tier\nentries: [{select: mean/**/float32, verdict: crash}]\n")
    done = run("--baseline", KNOWN, cases="new.yaml", planted=NO_FLOAT64)
    assert done.status == 0 and "covers the quick tier of an earlier zerosize" in done.out


@pytest.mark.parametrize(
    ("listed", "planted", "status"),
    [
        ("crash", "pass", 0),
        ("crash", 'FAULT = "unexpected-error"', 0),
        ("unexpected-error", 'FAULT = "wrong-shape"', 1),
        ("wrong-value", 'FAULT = "wrong-shape"', 1),
        ("unexpected-error", NO_FLOAT64, 1),
        ("pass", 'FAULT = "wrong-shape"', 1),
    ],
)
def test_only_improvements_are_tolerated(run, listed, planted, status):
    KNOWN.write_text(f"format: 1\nentries: [{{select: mean, verdict: {listed}}}]\n")
    done = run("mean/empty-axis/*/float64", "--baseline", KNOWN, "--fail-on", "regressions", planted=planted)
    assert done.gates and done.status == status
    assert ("not fail the run" in done.out) == (status == 0)


def test_the_run_says_what_is_odd_about_its_baseline(run):
    entries = ["mean/no-such-case", "mean/**/x:9x9/**", "meen", "max/**/x:9x9/**"]
    listing = "".join(f"- {{select: {each}, verdict: crash}}\n" for each in entries)
    KNOWN.write_text(f"format: 1\nbackend: torch\nversion: '0.9'\nentries:\n{listing}")
    done = run("mean", "--baseline", KNOWN)
    assert done.status == 0
    assert "known.yaml was made on torch 0.9, not on toy.py 1.0; it applies anyway" in done.out
    assert "3 baseline entries match nothing in this run: line 5 (mean/no-such-case), line 6" in done.out


def test_an_entry_for_another_shard_is_not_said_to_match_nothing(run):
    KNOWN.write_text("format: 1\nentries: [{select: mean/empty-axis/x:0x3/axis:0/float32, verdict: pass}]\n")
    assert all("note" not in run("mean", "--baseline", KNOWN, "--shard", f"{n}/2").out for n in (1, 2))


def test_an_update_from_one_of_an_ops_files_keeps_the_entries_of_the_other(run, accept):
    Path("ours").mkdir()
    for name in "ab":
        Path(f"ours/{name}.yaml").write_text(f"op: mean\ncases: {{{name}: {{args: {{x: [0]}}, dtype: float32}}}}")
    accept(run(cases="ours", planted=REFUSES))
    accept(run(cases="ours/a.yaml"))
    assert run("--baseline", KNOWN, cases="ours/a.yaml").status == 0
    assert run("--baseline", KNOWN, cases="ours/b.yaml", planted=REFUSES).status == 0
    Path("ours/b.yaml").unlink()
    assert "dropped" in accept(run(cases="ours"))
    assert [item.select for item in read_baseline(KNOWN).covered] == [("mean/a",)]


def test_an_entry_may_list_the_verdicts_that_vary(run, accept):
    accept(run("mean", planted=REFUSES))
    listed = "    verdict: unexpected-error\n"
    KNOWN.write_text(KNOWN.read_text().replace(listed, f"{listed}    or: [crash]\n"))
    crashing = run("mean", "--baseline", KNOWN, planted=REFUSES.replace("unexpected-error", "segfault"))
    assert crashing.status == 0 and "crash" in crashing.verdicts.values()
    accept(crashing)
    assert run("mean", "--baseline", KNOWN, planted=REFUSES).status == 0
    assert run("mean", "--baseline", KNOWN).status == 1
