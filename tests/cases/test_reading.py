import json
import re
from pathlib import Path

import pytest

from zerosize import yamltree
from zerosize.cases.loading import load_cases
from zerosize.cases.variants import expand
from zerosize.cases.written import contradiction
from zerosize.catalogue import Choice, Ints, Key, Scalar, Shape, Size, String, Tensors, TensorSpec
from zerosize.errors import UsageError

FILE = "op: mean\ncases:\n  c:\n    args: {x: [0, 15], axis: 1, keepdims: true}\n    dtype: float32\n    wrt: x\n"
BODY = {"args": {"x": [0, 15], "axis": 1, "keepdims": True}, "dtype": "float32", "wrt": ["x"]}
FORMS = {
    "windows": b"\xef\xbb\xbf" + FILE.replace("\n", "\r\n").encode(),
    "carriage-returns": FILE.replace("\n", "\r"),
    "no-last-newline": FILE.rstrip(),
    "markers-and-comments": f"# caf\u00e9\n---\nformat: 1\n{FILE}\n\n---\n",
    "json": json.dumps({"op": ["mean"], "cases": {"c": BODY}}, indent="\t"),
    "tuple": FILE.replace("[0, 15]", "(0, 15)"),
    "torch-size": FILE.replace("[0, 15]", "torch.Size([0, 15])"),
    "not-hexadecimal": FILE.replace("[0, 15]", "0x15"),
    "not-octal": FILE.replace("15", "015"),
    "times-sign": FILE.replace("[0, 15]", "0 \u00d7 15"),
    "torch-words": FILE.replace("axis", "dim").replace("keepdims: true", "keepdim: True"),
    "qualified-dtype": FILE.replace("float32", "torch.float32"),
    "short-dtype": FILE.replace("float32", "FP32"),
    "merge": FILE.replace("axis: 1", "<<: {axis: 1, x: [9]}"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_and_type_it(load, form):
    (case,) = load(FORMS[form])
    assert [variant.id for variant in expand(case)] == ["mean/c/x:0x15/axis:1/keepdims:true/float32/wrt:x"]


def test_a_list_of_shapes_may_have_times_signs(load):
    (case,) = load("op: concat\ncases:\n  c:\n    args: {xs: [0\u00d73, 2 \u00d7 3]}\n")
    assert [tensor.shape for tensor in case.lines[0]["xs"]] == [(0, 3), (2, 3)]


@pytest.mark.parametrize("source", ["(see the tracker)", "mean of x, (2, 0)", "shapes - (2, 0)"])
def test_brackets_in_a_source_stay_as_written(load, source):
    assert load(f"{FILE}    source: {source}\n")[0].source == source


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        (Tensors(), "[[2, 0], 2x3, []]", (TensorSpec((2, 0)), TensorSpec((2, 3)), TensorSpec(()))),
        (Size(), "0", 0),
        (Shape(), "[0, -1]", (0, -1)),
        (Ints(), "[[1, 0], [0, 2]]", ((1, 0), (0, 2))),
        (Scalar(), "1e-3", 0.001),
        (Scalar(), "-.inf", float("-inf")),
        (Scalar(), "1+2j", 1 + 2j),
        (Choice("mean", "none"), "none", "none"),
        (Choice("L", "U"), "U", "U"),
        (String(), '"ij,jk->ik"', "ij,jk->ik"),
        (Key(), '[0, null, "...", {slice: [1, 1]}, {shape: [0]}]', (0, None, ..., slice(1, 1), TensorSpec((0,)))),
    ],
)
def test_the_kind_decides_what_text_means(kind, text, value):
    assert kind.parse(yamltree.parse(text, [])[0], "a") == value


def test_a_python_slice_is_refused_with_the_right_spelling():
    with pytest.raises(yamltree.Problem, match="write a slice as"):
        Key().parse(yamltree.parse("[1:1]", [])[0], "key")


NINE_NAMES = ", ".join("ABCDEFGHI")
MANY = list(range(100))


@pytest.mark.parametrize(
    ("op", "body", "message"),
    [
        ("mean", "args: {x: [0], axsi: 0}", "axsi: .*axis"),
        ("mean", "args: {x: [0]}, expcet: {shape: []}", "expcet: .*expect"),
        ("mean", "args: {axis: 0}", "mean needs x"),
        ("mean", "args: {x: [0], x: [1, 0]}", "duplicate key"),
        ("mean", "args: {x: [0], axis: 0, dim: 0}", "axis is given twice"),
        ("mean", "args: {x: [0], axis:0}", "space after the colon"),
        ("mean", "args: {x: [0], dtype: float32}", "one level up"),
        ("mean", "args: {x: [0, -1]}", "cannot be negative"),
        ("mean", "args: {x: [n, 0]}", "capital dimension name"),
        ("mean", "args: {x: [0.5]}", "whole number"),
        ("mean", "args: {x: [0x15]}", r"write either 0x15 or \[0, 15\]"),
        ("mean", "args: {x: null}", "cannot be null"),
        ("mean", "args: {x: [0], keepdims: maybe}", "not offered"),
        ("mean", "args: {x: {shape: [3], values: [1, 2]}}", "do not fit"),
        ("mean", "args: {x: {values: [[1], [1, 2]]}}", "rows differ"),
        ("mean", "args: {x: [0]}, dtype: float", "float32 or float64"),
        ("gcd", "args: {x: [0], y: [0]}, dtype: complex64", "gcd takes"),
        ("mean", "args: {x: [0]}, wrt: y", "no differentiable input"),
        ("mean", "matrix: {x: [2, 0]}", "list of alternatives"),
        ("mean", "matrix: {x: [N, C]}", "list of alternatives"),
        ("mean", "args: {x: [0], axis: 0}, matrix: {axis: [0]}", "set both"),
        ("mean", "args: {x: [0]}, each: []", "from 1 to 5,000 calls"),
        ("mean", "args: {x: [0]}, expect: {raises: true, shape: []}", "give either"),
        ("mean", "args: {x: [N]}, expect: {shape: [M]}", "M is not in the arguments"),
        ("mean", "args: {x: [2, 3]}", "gives no variant"),
        ("mean", "args: {x: !!python/name:os.getcwd ''}", "tags"),
        ("mean", "args: *missing", "no anchor"),
        ("mean", "args: &loop {x: *loop}", "no anchor"),
        ("mean", "args: {x: [0]}, source: \x00", "not valid YAML"),
        ("mean", "args: {x: [0, 100001]}", "limit of 100,000 elements"),
        ("mean", f"args: {{x: {[0] * 17}}}", "limit of 16 dimensions"),
        ("mean", f"args: {{x: [{NINE_NAMES}]}}", "limit of 8 named dimensions"),
        ("mean", f"args: {{x: {'[' * 40}{']' * 40}}}", "limit of 32 levels"),
        ("mean", f"args: {{x: &a {MANY}, axis: [{'*a, ' * 201}]}}", "limit of 20,000 values"),
        ("addmm", f"args: {{input: [], x: 1x0, y: 0x1}}, matrix: {{alpha: {MANY}, beta: {MANY}}}", "5,000 calls"),
        ("mean", f"args: {{x: [A, B, C, D, E, F]}}, matrix: {{axis: {MANY}}}", "limit of 5,000 calls"),
        ("addmm", "args: {input: [], x: [1001, 0], y: [0, 1000]}", "limit of 1,000,000 elements"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_case_is_refused_at_its_line(case, op, body, message):
    with pytest.raises(UsageError, match=rf"cases\.yaml:3: .*{message}"):
        expand(case(op, body))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", ":1: the file is empty"),
        ("- mean\n", ":1: a case file must be a mapping"),
        ("op: mean\n", ":1: `cases` is missing"),
        (FILE.replace("mean", "maen"), ":1: .*maen.*mean"),
        (FILE + "format: 2\n", ":7: format 2"),
        (FILE.replace("    dtype", "\tdtype"), ":5: .*spaces, not tabs"),
        (FILE.replace("  c:", "  a/b:"), ":3: .*a case's name"),
        (FILE + "---\n" + FILE, r":10: duplicate case mean/c, first at .*:3"),
        ((FILE + "# caf\u00e9").encode("cp1252"), ":7: not UTF-8"),
        (FILE.replace("op: ", "op:\u00a0"), ":2: .*line 1 has a no-break space"),
        (FILE.encode("utf-16"), ":1: not UTF-8"),
        (FILE.ljust(1_000_001), ": larger than the limit of 1,000,000 bytes"),
    ],
    ids=range(12),
)
def test_a_bad_file_is_refused(load, content, message):
    with pytest.raises(UsageError, match=rf"cases\.yaml{message}"):
        load(content)


def test_what_is_just_within_the_limits_is_read(load, ids):
    assert load(FILE.ljust(1_000_000))
    for shape in ([0, 100_000], [0] * 16):
        assert ids("max", f"args: {{x: {shape}}}, dtype: int64", "quick")
    assert load("op: subtract\ncases: {c: {args: {x: [A, B, C, D], y: [E, F, G, H]}}}")


def test_too_many_variants(ids, monkeypatch):
    monkeypatch.setattr("zerosize.cases.limits.VARIANTS_IN_A_CASE", 2)
    assert len(ids("mean", "args: {x: [0]}, dtype: float32")) == 2
    with pytest.raises(UsageError, match=":3: more than the limit of 2 variants"):
        ids("mean", "args: {x: [0]}")


def test_every_problem_is_listed_at_once(load):
    with pytest.raises(UsageError) as refusal:
        load(FILE.replace("axis", "axsi").replace("float32", "f33") + "  d: {args: {}}\n")
    assert re.findall(r"yaml:(\d+):", str(refusal.value)) == ["4", "5", "7"]


def test_a_folder_is_read_without_its_hidden_files(tmp_path):
    for name in ("deep/a.YML", "deep/.#a.yaml", ".ipynb_checkpoints/a.yaml", "a.yaml.bak"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(FILE)
    assert [case.path.name for case in load_cases([tmp_path, tmp_path / "deep/a.YML"])] == ["a.YML"]


def test_the_example_in_the_manual_holds(load):
    manual = (Path(__file__).parents[2] / "docs/cases.md").read_text()
    literal, named = load(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert {contradiction(literal.expect, variant) for variant in expand(literal)} == {None}
    assert len({variant.call.id for variant in expand(named)}) == 14


@pytest.mark.parametrize(
    "args",
    [
        "\n      x: (2, 0)\n      index: (2, 0)\n      source: (2, 0)\n      axis: 0",
        " {x: (2, 0), index: (2, 0), axis: 0,\n      source: torch.Size([2, 0])}",
        " {x: (2, 0), index: (2, 0), axis: 0, source: (2, 0)}",
    ],
)
@pytest.mark.parametrize(
    ("written", "source"),
    [("(2, 0)", "(2, 0)"), ("caf\u00e9, (2, 0), seen", "caf\u00e9, (2, 0), seen"), ("|\n      x: (2, 0)", "x: (2, 0)")],
)
def test_an_argument_named_source_is_a_shape_and_a_cases_source_is_text(load, args, written, source):
    (case,) = load(f"op: scatter\ncases:\n  c:\n    source: {written}\n    args:{args}\n")
    assert case.lines[0]["source"] == TensorSpec((2, 0))
    assert case.source == source
