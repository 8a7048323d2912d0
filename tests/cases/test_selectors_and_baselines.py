import pytest
from hypothesis import given
from hypothesis import strategies as st

from zerosize.errors import UsageError
from zerosize.gate.baseline import read_baseline
from zerosize.selection import Selectors

IDS = {
    "a": "max/c/x:0/float32",
    "b": "max/c/x:0/float32/wrt:x",
    "c": "max/c2/x:0x3/axis:0,1/bfloat16",
    "d": "maximum/c/x:0/y:1/float16/wrt:x,y",
}


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("max", "abc"),
        ("max/", "abc"),
        ("max/c", "ab"),
        ("max*", "abcd"),
        ("*", "abcd"),
        (IDS["a"], "a"),
        ("max/c/x:0", ""),
        ("*/float32", "a"),
        ("*/float16*", "d"),
        ("max/**/float32/**", "ab"),
        ("**/max/c/**", "ab"),
        ("m??/c[0-9]/*", "c"),
        ("*wrt:x,y", "d"),
        ("max/(c|c2)/*", ""),
        ("max/*/x:0[xyz]3/**", "c"),
        ("max/*/x:[!123456789]/**", "ab"),
        ("max/**/float3?/**", "ab"),
        ("m[a]x/**/wrt:x", "b"),
        ("max/c/**", "ab"),
    ],
)
def test_selector(selector, expected):
    assert "".join(key for key, name in IDS.items() if Selectors([selector]).match(name)) == expected


@given(st.lists(st.sampled_from(["max", "ma?", "c", "c*", "*", "**", "x:0", "float32", ""]), min_size=1, max_size=4))
def test_a_case_is_never_skipped_if_a_variant_matches(segments):
    selectors = Selectors(["/".join(segments)])
    for name in IDS.values():
        assert selectors.may_match_case("/".join(name.split("/")[:2])) or not selectors.match(name)


@pytest.fixture
def baseline(tmp_path):
    def read(text):
        (tmp_path / "known.yaml").write_bytes(text.encode())
        return read_baseline(tmp_path / "known.yaml")

    return read


def test_a_hand_written_baseline(baseline):
    known = baseline(
        "\ufeffformat: 1\r\nversion: 2.10\r\nentries:\r\n"
        "- {select: max/c, except: '*/wrt:x', verdict: crash, reason: no}\r\n"
        f"- select: [mean, '{IDS['d']}']\r\n  verdict: divergent\r\n"
        "- select: '*/x:0/*'\r\n  verdict: unsupported\r\n"
    )
    entries = [known.entry_for(name) for name in IDS.values()]
    assert [entry and entry.verdict for entry in entries] == ["crash", "unsupported", None, "divergent"]
    assert (known.version, entries[0].reason) == ("2.10", "no")


@pytest.mark.parametrize("entries", ["", "entries:", "entries: []", "entries: null"])
def test_a_baseline_with_no_entries(baseline, entries):
    assert baseline(f"format: 1\n{entries}\n").entries == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", ":1: a baseline is one YAML document"),
        ("entries: []", ":1: `format: 1` is missing"),
        ("format: 2", ":1: baseline format 2"),
        ("format: 1\nentires: []", ":2: entires: .*entries"),
        ("format: 1\nentries:\n- {select: max}", ":3: the entry has no `verdict`"),
        ("format: 1\nentries:\n- {select: max, verdict: wrong_shape}", ":3: .*wrong-shape"),
        ("format: 1\nentries:\n- select: */float16\n  verdict: crash", ":3: .*quote"),
        (f"format: 1\nentries:\n- {{select: [{IDS['d']}], verdict: crash}}", ":3: .*put it in quotes"),
    ],
)
def test_a_bad_baseline_is_refused_at_its_line(baseline, text, message):
    with pytest.raises(UsageError, match=rf"known\.yaml{message}"):
        baseline(text)
