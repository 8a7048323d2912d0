import base64
import json
import re
import zlib

import pytest

from zerosize.cli import main
from zerosize.errors import UsageError
from zerosize.report.html import write_report


def result(name, verdict, backend="toy", length=2, **more):
    inputs = {"x": {"shape": [length, 0], "dtype": "float32"}}
    line = {"id": f"mean/{name}", "op": "mean", "backend": backend, "verdict": verdict, "phase": "forward"}
    return line | {"known": False, "inputs": inputs, "params": {}, "message": f"length {length}"} | more


def outputs(shape):
    return {"outputs": [{"shape": shape, "dtype": "float32", "values": None}]}


RESULTS = [
    result("large", "wrong-shape", length=9),
    result("small", "wrong-shape", script="print(0)", rule="mean", expected=outputs([2]), observed=outputs([0])),
    result("fatal", "crash", phase="backward"),
    result("half", "unsupported"),
    result("fine", "pass"),
    result("small", "pass", backend="other"),
]


@pytest.fixture
def report(tmp_path):
    def write(results=RESULTS, finished=True, **header):
        backends = {name: {"name": name, "version": "1.2", "device": "cpu"} for name in ("toy", "other")}
        rules = {"mean": {"basis": "standard", "text": "The mean of nothing is NaN."}}
        lines = [{"format": 1, "backends": backends, "rules": rules} | header, *results]
        lines += [{"complete": True, "results": sum("verdict" in line for line in results)}] if finished else []
        (tmp_path / "results.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
        write_report([tmp_path / "results.jsonl"], tmp_path / "report.html")
        return tmp_path / "report.html"

    return write


def data_of(path):
    return json.loads(zlib.decompress(base64.b64decode(re.search(r'id="data"[^>]*>([^<]*)', path.read_text())[1])))


def test_findings_are_grouped_by_cause_worst_first_and_show_the_plainest_variant(report):
    findings = data_of(report())["findings"]
    counts = [(each["verdict"], each["count"]) for each in findings]
    assert counts == [("crash", 1), ("wrong-shape", 2), ("unsupported", 1)]
    assert findings[1]["groups"][0]["example"]["comparison"] == [["output", "float32[2]", "float32[0]"]]


def test_a_run_that_is_not_whole_says_so(report):
    def limits(*results, **options):
        return data_of(report([*RESULTS, *results], **options))["backends"][0]["limits"]

    assert limits() == []
    assert limits(finished=False) == ["Incomplete: the run did not finish"]
    assert limits(selectors=["mean"]) == ["Partial: only mean"]
    one_case = {"case": "mean/small", "backend": "toy"}
    assert limits(one_case, ops={"mean": {"cases": 3}}) == ["Partial: 1 of 3 cases"]
    assert "shard 2/2 is missing" in data_of(report(shard=[1, 2]))["gate"]["gaps"][0]


def test_a_malformed_result_is_refused_and_the_old_report_is_kept(report):
    path = report()
    before = path.read_text()
    with pytest.raises(UsageError, match=r"results\.jsonl.*mean/odd"):
        report([result("odd", "no-such-verdict")])
    assert path.read_text() == before


def contrasts(report, verdicts, control=None, **versions):
    """Of the findings on one variant, which contrasts each column's has. A label is NAME or NAME@PYTHON."""
    backends = {label: {"name": label.split("@")[0], "version": versions.get(label[-3:], "1")} for label in verdicts}
    results = [result("one", verdict, backend=label, control=control) for label, verdict in verdicts.items()]
    findings = data_of(report(results, backends=backends))["findings"]
    return {each["backend"]: found for each in findings if (found := each["groups"][0]["contrasts"])}


@pytest.mark.parametrize(
    ("others", "alone"),
    [
        ({"a": "pass"}, True),
        ({"a": "pass", "b": "unsupported", "c": "divergent"}, True),
        ({"a": "pass", "toy@old": "crash"}, True),
        ({"a": "pass", "b": "wrong-shape"}, False),
        ({"a": "pass", "b": "bad-control"}, False),
        ({"a": "unsupported"}, False),
        ({"reference": "pass"}, False),
    ],
)
def test_a_backend_fails_alone_if_another_passes_and_none_fails(report, others, alone):
    found = contrasts(report, {"toy": "crash"} | others, old="0")
    assert ("alone" in found.get("toy 1" if "toy@old" in others else "toy", [])) == alone


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("pass", "wrong-shape", {"toy 3.10": ["regressed"]}),
        ("pass", "unsupported", {"toy 3.10": ["regressed"]}),
        ("unexpected-error", "crash", {"toy 3.10": ["regressed"]}),
        ("crash", "pass", {"toy 3.9": ["fixed"]}),
        ("crash", "wrong-shape", {}),
    ],
)
def test_versions_are_compared_oldest_first_as_the_diff_does(report, old, new, expected):
    assert contrasts(report, {"toy@new": new, "toy@old": old}, old="3.9", new="3.10") == expected


def test_versions_with_no_order_are_taken_as_given(report):
    found = contrasts(report, {"toy@old": "pass", "toy@new": "crash"}, old="git-f", new="git-a")
    assert found == {"toy git-a": ["regressed"]}


def test_a_crash_that_becomes_a_refusal_has_not_regressed_if_its_control_was_refused_too(report):
    verdicts, control = {"toy@old": "crash", "toy@new": "unsupported"}, {"id": "c", "verdict": "unexpected-error"}
    assert contrasts(report, verdicts, control, old="1", new="2") == {}
    assert contrasts(report, verdicts, old="1", new="2") == {"toy 2": ["regressed"]}


@pytest.mark.parametrize(
    ("results", "baseline", "state", "objection"),
    [
        ([result("a", "pass"), result("b", "crash", known=True)], "known.yaml", "passed", None),
        ([result("a", "pass", gate="fixed", tolerated=True)], "known.yaml", "passed", None),
        ([result("a", "unsupported", gate="lost")], "known.yaml", "failed", None),
        ([result("a", "unsupported")], None, "failed", "no variant passed"),
        (
            [result("a", "pass", covered=False), result("b", "crash", covered=False, gate="uncovered", tolerated=True)],
            "known.yaml",
            "failed",
            "covers none of this run",
        ),
    ],
)
def test_the_gate_is_decided_as_the_run_decides_it(report, results, baseline, state, objection):
    gate = data_of(report(results, backends={"toy": {"baseline": baseline}}))["gate"]
    assert gate["state"] == state
    assert [objection in each for each in gate["objections"]] == [True] * bool(objection)


def test_a_fault_that_a_later_file_overrules_is_not_shown_but_is_warned_of(report, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    report([result("a", "crash"), result("b", "crash")])
    earlier = (tmp_path / "results.jsonl").rename(tmp_path / "earlier.jsonl")
    page = report([result("a", "pass")])
    assert main(["report", str(earlier), str(tmp_path / "results.jsonl"), "-o", str(page)]) == 0
    ((group,),) = (each["groups"] for each in data_of(page)["findings"])
    assert (group["example"]["id"], len(group["variants"])) == ("mean/b", 1)
    (warning,) = capsys.readouterr().err.splitlines()
    assert "overrules 1 crash" in warning


def test_a_fault_on_a_path_with_dynamic_shapes_is_shown(report):
    wanted, seen = ({"tangents": {"output": outputs(shape)["outputs"][0]}} for shape in ([2], [0]))
    fault = result("a", "wrong-shape", expected=wanted, observed=seen | {"unknown": {"x": [1]}})
    example = data_of(report([fault]))["findings"][0]["groups"][0]["example"]
    assert example["comparison"] == [["tangent of output", "float32[2]", "float32[0]"]]
    assert "## Got\n\n- tangent of output: `float32[0]`\n" in example["issue"]
