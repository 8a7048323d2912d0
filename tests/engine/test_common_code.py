"""An adapter can say that the faults of several ops lie in one place."""

import pytest

from zerosize.errors import UsageError
from zerosize.results.findings import Findings
from zerosize.results.reading import Results

ADAPTER = """
from zerosize.adapter import CommonCode
def wrong_if_empty(x, right):
    return right() if x.size else np.float32(7)
def load(options):
    table = {{op: f"wrong_if_empty(x, lambda: np.{{op}}(x))" for op in ("sum", "prod", "mean", "max", "negative")}}
    hooks = dict(to_tensor=lambda a, _: a.copy(), to_numpy=np.asarray, describe=lambda t: (t.shape, t.dtype.name))
    return Adapter(version="1", ops=bind(table, globals()), fork_safe=True, common_code=[{declared}], **hooks)
"""
CASES = "---\n".join(
    f"op: {op}\ncases: {{a: {{args: {{x: [N]}}, dtype: float32}}}}\n"
    for op in ("sum", "prod", "mean", "max", "negative")
)


@pytest.fixture
def findings(judged, tmp_path):
    def found(declared):
        judged("", cases=CASES, source=ADAPTER.format(declared=declared))
        faults = Findings.of(Results([tmp_path / "results.jsonl"])).worst_first()
        return {" ".join(sorted(each.ops)): each for each in faults}

    return found


@pytest.mark.parametrize(
    ("declared", "expected"),
    [
        ("", {"sum", "prod", "mean", "max", "negative"}),
        ("CommonCode('the loop', 'wrong-value')", {"mean prod sum", "max", "negative"}),
        ("CommonCode('the loop', 'wrong-value', ('sum', 'p*'))", {"prod sum", "mean", "max", "negative"}),
        ("CommonCode('the loop', 'wrong-value', error='never said')", {"sum", "prod", "mean", "max", "negative"}),
    ],
)
def test_only_faults_with_its_verdict_and_ops_are_joined(findings, declared, expected):
    assert set(findings(declared)) == expected


def test_the_finding_names_the_place_and_still_fails_the_gate(findings):
    joined = findings("CommonCode('the loop', 'wrong-value')")["mean prod sum"]
    assert joined.traits()[0] == "all in the loop"
    assert joined.gate == {"new": 3}


@pytest.mark.parametrize(
    ("declared", "said"),
    [
        ("CommonCode('a', 'uninitialized')", "did you mean uninitialised"),
        ("CommonCode('a', 'pass')", "pass is not the verdict of a fault"),
        ("CommonCode('a', 'crash', ('summ',))", "no op matches summ"),
        ("CommonCode('a', 'crash', 'sum')", "`ops` is a tuple"),
        ("CommonCode('a', 'crash', error='(')", "not a regular expression"),
    ],
)
def test_a_mistake_is_an_error_at_load(findings, declared, said):
    with pytest.raises(UsageError, match=said):
        findings(declared)
