"""The page of high findings says only what a baseline's own words say."""

import runpy
from pathlib import Path

import pytest

from support.results import result, write_results
from zerosize.errors import UsageError
from zerosize.results.reading import Results

page = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "findings_page.py"))["page"]
BACKENDS = {"toy": {"name": "toy", "version": "1.2", "baseline": "bundled toy.yaml"}}


def page_of(folder, results, **header):
    path = write_results(folder / "results.jsonl", results, **{"backends": BACKENDS, "tier": "quick"} | header)
    return page(Results([path]))


def listed(op, verdict, reason, **more):
    return result("", verdict, id=f"{op}/a", op=op, known=True, listed=verdict, reason=reason) | more


def test_only_high_faults_with_a_written_reason_are_listed(tmp_path):
    results = [
        listed("max", "crash", "it reads <b>x[0]</b> | y", link="https://example.org/toy/issues/7"),
        listed("min", "crash", "the first is read"),  # one finding with max, but its reason is its own
        listed("sum", "wrong-shape", "output has shape [3], not [0]", message="output has shape [2, 1], not [2, 0]"),
        listed("prod", "crash", "the process was ...", message="the process was killed by SIGFPE"),
        listed("mean", "wrong-value", "that of another verdict", known=False, gate="changed"),
        result("new", "timeout", gate="new"),
        listed("std", "unexpected-error", "it refuses"),
    ]
    text = page_of(tmp_path, results).partition("## toy 1.2\n")[2]
    assert "5 high findings in the quick tier. Left out, as the baseline gives no reason: 4." in text
    assert [line for line in text.splitlines() if "/a" in line] == [
        r"| ` max ` | crash | it reads \<b\>x[0]\</b\> \| y | ` max/a ` | [#7](https://example.org/toy/issues/7) |",
        "| ` min ` | crash | the first is read | ` min/a ` |  |",
    ]


def test_a_path_lists_only_what_eager_mode_and_earlier_paths_do_not_show(tmp_path):
    backends = {
        name: {"name": name, "version": "3", "baseline": "bundled"} for name in ("paddle:static", "paddle:prim")
    }
    eager = {"id": "segment_reduce/any-dimension/x:0x3/ids:0/reduce:mean/float32/wrt:x"}
    results = [
        listed("segment_reduce", "crash", "eager mode's", backend="paddle:static", **eager),
        listed("max", "crash", "the graph's", backend="paddle:static"),
        listed("max", "crash", "the graph's", backend="paddle:prim"),
        listed("sum", "crash", "the decomposition's", backend="paddle:prim"),
    ]
    _, static, prim = page_of(tmp_path, results, backends=backends).split("\n## ")
    assert "1 further high finding in" in static and "max/a" in static and "segment_reduce" not in static
    assert "sum/a" in prim and "max/a" not in prim


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({"finished": False}, "incomplete"),
        ({"backends": {"toy": {"name": "toy"}}}, "no baseline"),
        ({"cases": ["mine.yaml"]}, "a reader does not have"),
    ],
)
def test_results_that_would_give_an_untrue_page_are_refused(tmp_path, header, cause):
    with pytest.raises(UsageError, match=cause):
        page_of(tmp_path, [listed("max", "crash", "it reads x")], **header)
