from support import CASES, toy
from support.results import result, write_results
from zerosize.cli import main
from zerosize.report import markdown, terminal, text
from zerosize.results.reading import Results


def many(count, **more):
    return [result(n, "crash", op=f"op{n}", **more) for n in range(count)]


def test_a_run_leads_with_its_finding_and_the_next_command(here):
    run = here("run", "mean", "-b", toy("wrong-value", "dtype=float64"), "--cases", CASES, "-j", 1)
    assert run.out.startswith("1 finding (1 high); worst first\n\nwrong-value: mean")
    assert "only float64" in run.out
    assert "zerosize repro mean/empty-axis/" in run.out


def test_shards_merge_to_the_whole_and_a_missing_one_is_named(here, zerosize):
    words = ("run", "-b", toy("wrong-shape"), "--cases", CASES, "-j", 1)
    whole = here(*words).results_path
    shards = [here(*words, "--shard", shard).results_path for shard in ("1/2", "2/2")]
    assert "wrong-shape: addmm" in text.render(Results([whole]))
    assert text.render(Results(shards)) == text.render(Results([whole]))
    half = zerosize("report", shards[0], "--format", "text", "-o", "/dev/stdout")
    assert half.status == 0
    assert "shard 2/2 is missing" in half.out


def test_the_terminal_is_short_and_the_text_report_is_whole(tmp_path):
    known = result("old", "wrong-shape", known=True)
    fixed = result("mended", gate="fixed", listed="timeout")
    path = write_results(tmp_path / "results.jsonl", [*many(300, gate="new", message="\x1b[2J"), known, fixed])
    summary = "\n".join(terminal.findings(path))
    assert summary.count("\n") < 60
    assert "291 more: 290 crash" in summary
    assert "1 known finding (1 high): 1 wrong-shape (mean)" in summary
    listing = text.render(Results([path]))
    assert listing.count("  id: ") == 302
    assert "now passes, listed as timeout" in listing
    assert "\x1b" not in summary + listing


def test_markdown_keeps_text_as_text_and_is_bounded(tmp_path):
    results = many(3000, gate="new", message="a | ``b`` <img>\n# @name " + "x" * 500)
    page = markdown.render(Results([write_results(tmp_path / "results.jsonl", results, finished=False)]))
    assert page.startswith("## zerosize: incomplete results")
    assert "| ``` a \\| ``b`` <img> # @name x" in page
    assert "2,950 more" in page
    assert len(page) < 100_000


def test_the_suffix_picks_the_format_and_an_input_is_never_overwritten(tmp_path):
    path = write_results(tmp_path / "results.jsonl", many(1, gate="new"))
    before = path.read_text()
    for name, start in {"a.html": "<!doctype", "a.md": "## zerosize: 1 finding", "a.txt": "toy 1: 1 crash"}.items():
        assert main(["report", str(path), "-o", str(tmp_path / name)]) == 0
        assert (tmp_path / name).read_text().startswith(start)
    assert main(["report", str(path), "-o", str(path)]) == 2
    assert path.read_text() == before


def test_the_text_report_has_the_results_of_any_check(tmp_path):
    fault = result("a", "missing-grad", observed={"tangents": {"output": None}, "unknown": {"x": [1]}})
    assert "observed: tangent of output: missing\n" in text.render(Results([write_results(tmp_path / "r", [fault])]))


def test_unsupported_calls_are_neither_a_clean_run_nor_offered_as_scripts(tmp_path):
    results = Results([write_results(tmp_path / "unbound.jsonl", [result("a", "unsupported")])])
    assert markdown.render(results).startswith("## zerosize: every variant is unsupported on ` toy `")
    results = Results([write_results(tmp_path / "lost.jsonl", [result("a", "unsupported", gate="lost")])])
    assert "zerosize repro" not in markdown.render(results) + text.render(results)
