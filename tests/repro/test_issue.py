"""A bug report, from `repro` and from results alone."""

import re

from support import CASES, toy
from zerosize.report.issue import issue_text

GATHER = "index_select/empty-index/x:3x4/index:0/float32/wrt:x"
MEDIAN = "median/several-axes/x:2x0x4/axis:0,2/float32"


def test_it_has_the_script_both_outcomes_and_other_frameworks(here):
    done = here("repro", MEDIAN, "-b", "numpy", "--format", "issue", "--compare", "reference")
    script = here("repro", MEDIAN, "-b", "numpy").out
    assert done.status == 0
    assert done.out.startswith("# `median` raises on an empty x of shape [2, 0, 4]\n\n**Versions:** numpy 2.")
    assert f"```python\n{script}```" in done.out and len(script.splitlines()) <= 15
    expected, got, others = re.split("## (?:Expected|Got|Other frameworks)", done.out)[1:]
    assert "float32[0]" in expected and "cannot reshape array of size 0" in got
    assert re.search("- reference .*: gives what is expected", others)


def test_it_is_made_from_results_alone_and_keeps_text_as_text(here):
    done = here("run", GATHER, "--cases", CASES, "-b", toy("wrong-value", "backward"))
    header, (result,) = done.lines[0], done.results
    result |= {"message": "<b>@team</b> [x](y)", "script": "print('```')"}
    text = issue_text(result, header)
    assert "gives wrong values in the backward pass" in text.partition("\n")[0]
    assert re.findall(r"- gradient of x: `float32\[3, 4\] = all (\d)`", text) == ["0", "7"]
    assert "````python\nprint('```')\n````" in text
    assert not re.search(r"<b>|@team|[^\\]\]\(", text)
    del result["script"]
    assert f"zerosize repro {GATHER} -b" in issue_text(result, header)


def test_only_an_issue_compares(here):
    done = here("repro", MEDIAN, "-b", "numpy", "--compare", "reference")
    assert (done.status, done.out) == (2, "") and "--format issue" in done.err
