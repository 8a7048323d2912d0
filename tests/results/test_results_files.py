import pytest

from support.results import result, write_results
from zerosize.errors import UsageError
from zerosize.results.reading import Results


def test_a_killed_run_opens_wherever_it_was_cut_and_is_incomplete(tmp_path):
    path = write_results(tmp_path / "results.jsonl", [result("a"), result("b", "crash")])
    whole = path.read_bytes()
    for end in range(whole.index(b"\n") + 1, len(whole) - 1):
        path.write_bytes(whole[:end])
        results = Results([path])
        assert len(list(results)) == whole[: end + 1].count(b"\n") - 1
        assert "did not finish" in results.gaps()[0]


def test_a_lost_line_makes_results_incomplete(tmp_path):
    path = write_results(tmp_path / "results.jsonl", [result("a"), result("b", "crash")])
    path.write_text("".join(line for line in path.read_text().splitlines(True) if "crash" not in line))
    results = Results([path])
    assert len(list(results)) == 1
    assert results.gaps()


def test_a_newer_format_is_refused_by_name(tmp_path):
    with pytest.raises(UsageError, match="format 2 is newer"):
        Results([write_results(tmp_path / "results.jsonl", [result("a")], format=2)])


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_a_report_says_what_a_later_run_hides(tmp_path, here, kind):
    earlier = write_results(tmp_path / "earlier.jsonl", [result("a", "crash"), result("b", "timeout"), result("c")])
    later = write_results(tmp_path / "later.jsonl", [result("a"), result("b", "timeout"), result("c")])
    done = here("report", earlier, later, "--format", kind, "-o", "-")
    for text in (done.out, done.err):
        assert f"overrules 1 crash of {earlier}, such as mean/a" in text
    assert here("report", later, later, "-o", "r.html").err == ""


@pytest.mark.parametrize(
    ("header", "lacking", "said"),
    [
        ({"backends": {"toy": "1.0"}}, "", "`backends` is not as"),
        ({"rules": None}, "", "`rules` is not as"),
        ({}, "phase", "has no `phase`"),
        ({}, "message", "has no `message`"),
    ],
)
def test_results_that_a_script_has_edited_are_refused_with_the_key(tmp_path, here, header, lacking, said):
    line = {key: value for key, value in result("a", "crash").items() if key != lacking}
    path = write_results(tmp_path / "results.jsonl", [line], **header)
    for done in (here("diff", path, path), here("report", path, "-o", "report.txt")):
        assert done.status == 2 and said in done.err
