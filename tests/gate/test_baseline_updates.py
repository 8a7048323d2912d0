"""Writing, updating and merging, on made-up results."""

import itertools
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zerosize.errors import UsageError
from zerosize.gate.baseline import read_baseline
from zerosize.gate.merging import merge_baselines
from zerosize.gate.saving import write_baseline

IDS = [
    "/".join(filter(None, parts))
    for parts in itertools.product(
        ("max", "mean"), ("a", "b"), ("x:0x3", "x:2x0"), ("", "axis:0"), ("float16", "float32"), ("", "wrt:x")
    )
]
QUICK = [name for name in IDS if "x:0x3" in name]


def results(folder, verdicts, ids=IDS, tier="full", backend="toy", message="it broke", more=None, **header):
    lines = [
        {"id": name, "op": name.split("/")[0], "backend": backend, "verdict": verdicts.get(name, "pass")}
        | {"phase": None, "inputs": {}, "params": {}, "message": message, "dtype": "float32", "wrt": []}
        | (more or {}).get(name, {})
        for name in ids
    ]
    for case in sorted({"/".join(name.split("/")[:2]) for name in ids}):
        whole = all(name in ids for name in (IDS if tier == "full" else QUICK) if name.startswith(case + "/"))
        lines.append({"case": case, "op": case.split("/")[0], "backend": backend, "whole": whole})
    first = {"format": 1, "backends": {backend: {"name": backend, "version": "1.0+cpu"}}, "tier": tier}
    first |= {"ops": {"max": {"cases": 2}, "mean": {"cases": 2}}, **header}
    path = folder / f"{len(list(folder.iterdir()))}.jsonl"
    path.write_text("".join(json.dumps(x) + "\n" for x in (first, *lines, {"complete": True, "results": len(ids)})))
    return [path]


def having(*parts, verdict="crash"):
    return {name: verdict for name in IDS if all(part in name for part in parts)}


def listed(path):
    baseline = read_baseline(path)
    return {
        name: entry.verdict for name in IDS if (entry := baseline.entry_for(name, lambda name, tier: name in QUICK))
    }


@pytest.fixture
def out(tmp_path):
    return tmp_path / "known.yaml"


PARTS = st.lists(st.sampled_from(["max/", "/a/", "x:2x0", "x:0x3", "axis", "float16", "wrt", *IDS[::9]]), max_size=3)
FAULTS = st.lists(st.tuples(PARTS, st.sampled_from(["crash", "wrong-value", "unsupported", "pass"])), max_size=5)


@settings(max_examples=150)
@given(st.lists(st.tuples(FAULTS, st.sampled_from(["full", "quick"]), PARTS), min_size=1, max_size=4), st.text())
def test_any_series_of_runs_lists_what_was_last_seen_and_nothing_else(runs, message):
    expected = {}
    with tempfile.TemporaryDirectory() as name:
        out = Path(name, "known.yaml")
        for faults, tier, selection in runs:
            verdicts = {k: v for parts, verdict in faults for k, v in having(*parts, verdict=verdict).items()}
            ids = [name for name in having(*selection) if tier == "full" or name in QUICK] or QUICK
            paths = results(out.parent, verdicts, ids, tier, message=message)
            write_baseline(paths, out)
            expected |= {name: verdicts.get(name, "pass") for name in ids}
            assert listed(out) == {name: verdict for name, verdict in expected.items() if verdict != "pass"}
            before = out.read_bytes()
            write_baseline(paths, out)
            assert out.read_bytes() == before


def test_globs_are_compact_and_unsupported_is_shared_between_ops(tmp_path, out):
    verdicts = having("max/", "x:2x0") | having("float16", verdict="unsupported")
    write_baseline(results(tmp_path, verdicts), out)
    baseline = read_baseline(out)
    assert (baseline.backend, baseline.version, baseline.covers) == ("toy", "1.0", "the full tier")
    assert [entry.select for entry in baseline.entries] == [
        ("max/**/x:2x0/**/float32/**",),
        ("max/**/float16/**", "mean/**/float16/**"),
    ]


def test_the_start_of_an_id_says_that_an_argument_is_absent(tmp_path, out):
    verdicts = {name: "crash" for name in having("max/a/x:0x3") if "axis" not in name}
    write_baseline(results(tmp_path, verdicts), out)
    assert [(e.select, e.excepted) for e in read_baseline(out).entries] == [(("max/a/x:0x3/float*/**",), ())]


def test_a_quick_entry_is_small_and_keeps_its_words_at_full(tmp_path, out):
    write_baseline(results(tmp_path, having("max/"), QUICK, "quick"), out)
    assert [(entry.select, entry.tier) for entry in read_baseline(out).entries] == [(("max",), "quick")]
    out.write_text(out.read_text().replace("it broke", "mine  # note"))
    write_baseline(results(tmp_path, having("max/")), out)
    assert [(e.select, e.tier, e.reason) for e in read_baseline(out).entries] == [(("max",), "full", "mine")]
    assert "# note" in out.read_text()


BY_HAND = """\
# ours
format: 1
entries:
# about max
- select: [max]  # all of it
  verdict: crash
  reason: "bug #7"
  link: https://example.org/7

# about mean
- {select: mean/a, verdict: crash, reason: other}
"""


def test_an_update_keeps_what_people_wrote_and_prints_what_it_drops(tmp_path, out):
    out.write_text(BY_HAND)
    write_baseline(results(tmp_path, having("max/", "wrt") | having("mean/a")), out)
    for kept in ("# ours", "# about max", "# all of it", BY_HAND[BY_HAND.index("\n# about mean") :]):
        assert kept in out.read_text()
    assert read_baseline(out).entries[0].words == ("crash", "bug #7", "https://example.org/7")
    said = "\n".join(write_baseline(results(tmp_path, having("mean/a")), out))
    assert all(word in said for word in ("dropped", "bug #7", "https://example.org/7", "# about max"))
    assert listed(out) == having("mean/a")


def test_a_renamed_case_keeps_its_reason(tmp_path, out):
    out.write_text("format: 1\nentries: [{select: max/old, verdict: crash, reason: mine}]  # note\n")
    write_baseline(results(tmp_path, having("max/b")), out)
    assert [(entry.select, entry.reason) for entry in read_baseline(out).entries] == [(("max/b",), "mine")]
    assert "# note" in out.read_text()


def test_a_sentence_replaces_a_quoted_condition_in_the_ops_that_were_run(tmp_path, out):
    verdicts, quoted = having("axis:0", verdict="unsupported"), "the framework's call needs: axis is None"
    write_baseline(results(tmp_path, verdicts, message=quoted), out)
    write_baseline(results(tmp_path, verdicts, QUICK, "quick", message="it takes no axis"), out)
    assert [entry.reason for entry in read_baseline(out).entries] == ["it takes no axis"]
    out.write_text(out.read_text().replace("it takes no axis", json.dumps(quoted)))
    write_baseline(results(tmp_path, verdicts, list(having("max/")), message="it takes no axis"), out)
    assert {entry.reason: entry.select for entry in read_baseline(out).entries} == {
        "it takes no axis": ("max/**/axis:0/**",),
        quoted: ("mean/**/axis:0/**",),
    }


def test_a_selector_that_must_stay_does_not_turn_globs_into_ids(tmp_path, out):
    out.write_text("format: 1\nentries: [{select: [max/retired, max/a/**/wrt:x], verdict: crash}]\n")
    without_axis = {name: "crash" for name in having("max/") if "axis" not in name}
    write_baseline(results(tmp_path, without_axis), out, is_retired=lambda selector: selector == "max/retired")
    (entry,) = read_baseline(out).entries
    assert (entry.select, entry.excepted) == (("max", "max/retired"), ("max/**/axis:0/**",))


@pytest.mark.parametrize(
    ("covers", "prune", "stays"),
    [
        ("covers: the full tier", False, True),
        ("covers: the full tier", True, False),
        ("covered: [{select: '*', tier: full, suite: 2, cases: bundled}]", False, False),  # it never ran them
    ],
)
def test_a_replaced_glob_goes_on_listing_the_retired_variants_that_it_covered(tmp_path, out, covers, prune, stays):
    out.write_text(f"format: 1\n{covers}\nentries: [{{select: max/**/wrt:x, verdict: crash}}]\n")
    now = having("max/", "axis:0")
    write_baseline(results(tmp_path, now, suite=2), out, is_retired=lambda selector: True, prune=prune)
    assert listed(out) == now
    assert bool(read_baseline(out).entry_for("max/corner/x:0/float32/wrt:x")) is stays


def test_an_unconfirmed_crash_is_not_listed(tmp_path, out):
    said = write_baseline(results(tmp_path, having("max/"), more={IDS[0]: {"unconfirmed": True}}), out)
    assert set(having("max/")) - set(listed(out)) == {IDS[0]}
    assert any("did not repeat alone" in line for line in said)


def test_refusals_change_nothing(tmp_path, out):
    write_baseline(results(tmp_path, having("max/")), out)
    before = out.read_bytes()
    (cut,) = results(tmp_path, {})
    cut.write_text(cut.read_text()[:-10])
    first = results(tmp_path, {}, IDS[::2], shard=[1, 2])
    for paths, why in [
        ([cut], "did not finish"),
        (first, "shard 2/2 is missing"),
        (first + results(tmp_path, {}, QUICK[1::2], "quick", shard=[2, 2]), "different selections"),
        (results(tmp_path, {}, backend="other"), "baseline of toy"),
        (results(tmp_path, {}) + results(tmp_path, {}, backend="other"), "choose one with -b"),
    ]:
        with pytest.raises(UsageError, match=why):
            write_baseline(paths, out)
        assert out.read_bytes() == before


def test_merging_gives_what_one_run_would(tmp_path, out):
    verdicts = having("x:2x0") | having("float16", verdict="unsupported")
    parts = [tmp_path / "mean.yaml", tmp_path / "max.yaml"]
    for part in parts:
        write_baseline(results(tmp_path, verdicts, list(having(part.stem + "/"))), part)
    write_baseline(results(tmp_path, verdicts), out)
    merge_baselines(parts, tmp_path / "merged.yaml")
    assert (tmp_path / "merged.yaml").read_text() == out.read_text()
    with pytest.raises(UsageError, match="list max"):
        merge_baselines([out, parts[1]], out)
