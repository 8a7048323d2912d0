import itertools
import json

import pytest

from support.results import result, write_results
from zerosize.report import findings_json
from zerosize.results.causes import normalised
from zerosize.results.findings import Findings
from zerosize.results.reading import Results

AXES = {
    "shapes": [{"x": x, "y": y} for x in ([0, 3], [2, 0], [2, 3]) for y in ([0], [3])],
    "params": [{"axis": axis, "mode": mode} for axis in (0, 1) for mode in ("clip", "wrap")],
    "dtype": ["float16", "float32"],
    "wrt": [[], ["x"], ["y"], ["x", "y"]],
    "layout": ["", "strided"],
    "spelling": ["", "method"],
}
GRID = [dict(zip(AXES, values, strict=True)) for values in itertools.product(*AXES.values())]
RAISES = {"raises": True}


def findings(tmp_path, results):
    return Findings.of(Results([write_results(tmp_path / "results.jsonl", results)])).worst_first()


@pytest.mark.parametrize(
    ("fails", "traits"),
    [
        (lambda v: v["dtype"] == "float16", ["only float16"]),
        (lambda v: v["shapes"]["x"][v["params"]["axis"]] == 0, ["only when the reduced axis is empty"]),
        (lambda v: v["wrt"] == ["x"], ["only when x needs a gradient and y does not"]),
        (lambda v: v["wrt"], ["only when an input needs a gradient"]),
        (lambda v: v["shapes"]["y"] == [0], ["only when y is empty"]),
        (lambda v: v["params"]["mode"] == "clip" and v["dtype"] == "float16", ["only with mode=clip", "only float16"]),
        (lambda v: v["layout"] and v["spelling"], ["only with the method spelling", "only with the strided layout"]),
        (lambda v: True, []),
    ],
)
def test_traits_name_the_planted_condition_and_nothing_else(tmp_path, fails, traits):
    (finding,) = findings(tmp_path, [result(n, "crash" if fails(v) else "pass", **v) for n, v in enumerate(GRID)])
    assert finding.traits() == traits


def test_a_dtype_is_not_blamed_when_the_failing_call_ran_in_no_other(tmp_path):
    (finding,) = findings(tmp_path, [result("a", "crash"), result("b", shapes={"x": [0]}, dtype="float16")])
    assert finding.traits() == []


def test_a_backward_fault_is_not_said_to_need_a_gradient(tmp_path):
    (finding,) = findings(tmp_path, [result("a", "crash", phase="backward", wrt=["x"]), result("b")])
    assert finding.traits() == []


def test_worst_first_by_the_plainest_variant_that_fails_the_gate(tmp_path):
    found = findings(
        tmp_path,
        [
            result("refused", "unexpected-error"),
            result("large", "wrong-value", {"x": [9, 9, 0]}, message="the output is 7, not nan", gate="new"),
            result("medium", "wrong-value", {"x": [9, 0]}, message="the output is all 0, not all 1", gate="new"),
            result("small", "wrong-value", {"x": [0]}, message="the output is 1, not 0", known=True),
        ],
    )
    assert [(each.example["id"], each.count, each.known) for each in found] == [
        ("mean/medium", 3, 1),
        ("mean/refused", 1, 0),
    ]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("cannot multiply (2x0 and 3x4)", "cannot multiply (0x0 and 0x12)", True),
        ("not implemented for 'Half'", "not implemented for 'ComplexFloat'", True),
        ("shape [0] of tmp_1", "shape [2, 0, -1] of tmp_27", True),
        ("E: {{function_node f_1}} Bad.\n\t [[{{node sort/range}}]] [Op:f_1]", "E: Bad. [Op:Range] name:", True),
        ("E: {{function_node f_1}} Bad.\n\nStack trace for op definition: a", "E: {{function_node f_1}} No.", False),
        ("Bad.\n  [Hint: got 0 <= 0.] (at /a/k.cc:1)", "Bad.\n  [Hint: got 2 > 1.] (at /b/k.cc:9)", True),
        ("E: Bad for '{{node a}} = AvgPool[T=DT_FLOAT](x)'", "E: Bad for '{{node b}} = MaxPool[T=DT_HALF](y)'", True),
        ("Window goo.gle/debugonly  \ndimensions", "Window goo.gle/debugproto \ndimensions", True),
        ("Bad. (at /a/sum.cc:1)", "Bad. (at /a/pad.cc:1)", False),
        ("an internal error", "an integer error", False),
    ],
)
def test_messages_of_one_cause_are_alike(one, other, same):
    assert (normalised(one) == normalised(other)) is same


def refusal(op, said, name="a", **more):
    fields = {"op": op, "why": "raised", "severity": "medium", "said": said, "message": said}
    return result(f"{op}/{name}", "unexpected-error", **fields | more)


def wrong(op, name="a", **more):
    return result(f"{op}/{name}", "wrong-shape", **{"op": op, "why": "shape", "severity": "high", "rule": "r"} | more)


@pytest.mark.parametrize(
    ("results", "ops"),
    [
        (
            [refusal("fft", "E: no plan for 0"), refusal("diag", "E: no plan for 3", phase="backward")],
            [["diag", "fft"]],
        ),
        (
            [refusal("argmax", "E: [argmax] is empty"), refusal("argmin", "E: [argmin] is empty")],
            [["argmax", "argmin"]],
        ),
        ([refusal("sort", "E: [sort] is empty"), refusal("pad", "E: [pad] is empty")], [["pad"], ["sort"]]),
        ([refusal("pad", "E: cannot reshape"), refusal("sort", "E: cannot reshape")], [["pad"], ["sort"]]),
        ([refusal("conv1d", "IndexError: x"), refusal("conv3d", "IndexError: x")], [["conv1d", "conv3d"]]),
        ([refusal("fft", "E: no FFT plan"), refusal("stft", "E: no FFT plan")], [["fft", "stft"]]),
        ([refusal("mm", f"E: '{name}' is bad.{' And so on.' * 20}", name) for name in ("x", "input")], [["mm"]]),
        ([refusal(op, "E: zero-size array to reduction") for op in ("pad", "sort")], [["pad"], ["sort"]]),
        ([refusal(op, "E: Expected reduction dim to be specified") for op in ("pad", "sort")], [["pad"], ["sort"]]),
        ([refusal(op, "CompilerFailed: ZeroDivisionError: by 0") for op in ("pad", "sort")], [["pad"], ["sort"]]),
        ([wrong(op) for op in ("cov", "corrcoef", "gru", "rnn")], [["corrcoef", "cov"], ["gru", "rnn"]]),
        ([wrong("conv1d"), wrong("conv2d"), wrong("max_pool2d")], [["conv1d", "conv2d"], ["max_pool2d"]]),
        ([wrong("pad", expected=RAISES), wrong("pad", "b", expected=RAISES, rule="another")], [["pad"], ["pad"]]),
        ([wrong("pad"), wrong("pad", "b", observed={"outputs": [{"shape": [0, -1]}]})], [["pad"], ["pad"]]),
        ([wrong("pad"), wrong("pad", "b", expected=RAISES)], [["pad"], ["pad"]]),
    ],
)
def test_one_cause_is_one_finding_across_ops(tmp_path, results, ops):
    assert sorted(sorted(each.ops) for each in findings(tmp_path, results)) == ops


@pytest.mark.parametrize(("anyway", "count"), [("crash", 2), ("unexpected-error", 1)])
def test_controls_that_die_with_the_same_words_are_not_one_cause(tmp_path, anyway, count):
    fields = {"why": "control-wrong", "subject": "in any words", "anyway": anyway, "said": "the same words"}
    results = [result(f"{op}/a", "bad-control", op=op, **fields) for op in ("pad", "sort")]
    assert len(findings(tmp_path, results)) == count


def test_the_example_is_an_ordinary_empty_batch(tmp_path):
    shapes = [[0], [0, 0, 0], [3, 0], [0, 1, 1], [0, 3, 4]]
    (finding,) = findings(tmp_path, [wrong("pad", str(n), shapes={"x": x}) for n, x in enumerate(shapes)])
    assert finding.example["inputs"]["x"]["shape"] == [0, 3, 4]


def test_the_example_asks_for_few_zeros_in_a_size(tmp_path):
    everything = wrong("affine_grid", "a", shapes={"theta": [0, 2, 3]}, params={"size": [0, 0, 0, 0]})
    no_width = wrong("affine_grid", "b", shapes={"theta": [2, 2, 3]}, params={"size": [2, 3, 4, 0]})
    (finding,) = findings(tmp_path, [everything, no_width])
    assert finding.example["id"] == no_width["id"]


def test_the_example_has_one_zero_in_its_result_too(tmp_path):
    no_frames = wrong("stft", "a", shapes={"x": [0, 3]}, expected={"outputs": [{"shape": [0, 3, 0]}]})
    some_frames = wrong("stft", "b", shapes={"x": [0, 6]}, expected={"outputs": [{"shape": [0, 3, 3]}]})
    (finding,) = findings(tmp_path, [no_frames, some_frames])
    assert finding.example["id"] == some_frames["id"]


RANKED = [
    result("crash", "crash", {"x": [0, 0]}, op="crashes", why="died", severity="high"),
    wrong("wrong_batch", shapes={"x": [0, 3]}),
    refusal("refuses_batch", "E: one", shapes={"x": [0, 3]}),
    wrong("no_filters", shapes={"x": [2, 3], "weight": [0, 3]}),
    wrong("nan_query", shapes={"x": [0, 3]}, not_finite=True),
    refusal("no_channels", "E: two", shapes={"x": [2, 0]}),
    result("lax", "missing-error", {"x": [0, 3]}, op="lax", why="accepted", severity="low"),
]


def test_what_a_real_model_meets_comes_first(tmp_path):
    assert [each.ops[0] for each in findings(tmp_path, RANKED[::-1])] == [each["op"] for each in RANKED]


def test_json_lists_the_faults_by_severity(tmp_path):
    path = write_results(tmp_path / "results.jsonl", [*RANKED, result("fine"), result("gap", "unsupported")])
    listed = json.loads(findings_json.render(Results([path])))
    assert [each["severity"] for each in listed] == ["high"] * 4 + ["medium"] * 2 + ["low"]
    wanted = {"backend": "toy", "verdict": "crash", "ops": ["crashes"], "example": "mean/crash", "variants": 1}
    assert listed[0].items() >= wanted.items()


def test_the_usual_layout_is_no_trait(tmp_path):
    (finding,) = findings(tmp_path, [result("a", "crash"), result("b", layout="strided")])
    assert finding.traits() == []
