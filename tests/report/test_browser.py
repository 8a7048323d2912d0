"""What the report says, in Chromium. Its filters and links are in test_browser_filters.py."""

import json
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support.results import result, write_results
from zerosize.verdicts import WORST_FIRST

MARKUP = '</script><img src=x onerror="document.title=1"> {{ 7 * 7 }} &amp;#=\''
WITH_BASELINE = {"toy": {"name": "toy", "version": "1", "baseline": "known.yaml"}}
KNOWN = {"known": True, "listed": "crash", "reason": "it reads past the end"}
RELEASED = Path(__file__).parents[1] / "gate" / "released" / "results.jsonl"


def outputs(shape, **more):
    return {"outputs": [{"shape": shape, "dtype": "float32", "values": None}], **more}


def rules(text="It is 0."):
    alternatives = {"zero": {"text": text, "followers": ["other"], "source": "the manual of other"}}
    return {
        "nothing": {"text": "The mean of nothing is NaN.", "source": "IEEE 754", "alternatives": alternatives},
        "bounds": {"text": "A bad index raises.", "alternatives": {"clamped": {"text": "It is clamped."}}},
    }


def verdicts(page):
    return page.locator("summary .badge")


def copied(page, what):
    button = page.get_by_label(f"Copy the {what}", exact=True)
    button.click()
    expect(button).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_the_gate_leads_and_only_a_run_that_passed_says_no_faults(show):
    page = show([result("a", gate="fixed", listed="crash"), result("b")], backends=WITH_BASELINE)
    expect(page.locator("#gate")).to_contain_text("✕ Failed 1 variant fails the gate.")
    expect(page.locator("#gate li")).to_contain_text("1 fixed (1 on toy) · it passes, but the baseline lists it")
    expect(page.locator("#gate")).to_be_in_viewport()
    expect(page.locator("header")).not_to_contain_text("No faults")

    show([result("a")], finished=False)
    expect(page.locator("#gate")).to_contain_text("! Incomplete")
    expect(page.locator("#gaps")).to_contain_text("did not finish")
    expect(page.locator("header")).not_to_contain_text("No faults")

    show([result("a")])
    expect(page.locator("#gate")).to_contain_text("✓ Passed")
    expect(page.locator("#headline")).to_contain_text("No faults in 1 result")


def test_what_fails_the_gate_comes_first_is_marked_and_has_its_script(show):
    results = [
        *(result(f"old{n}", "crash", script="old()", **KNOWN) for n in range(3)),
        result("new", "crash", shapes={"x": [0, 0]}, gate="new", script="new()"),
        result("hang", "timeout", **KNOWN),
        result("fixed", gate="fixed", listed="crash", script="fixed()"),
        result("lost", "unsupported", gate="lost"),
        result("gap", "unsupported", message="no float16", known=True),
        result("later", "wrong-shape", gate="uncovered", tolerated=True),
        result("new", "wrong-value", backend="bare", gate="new"),
    ]
    page = show(results, backends=WITH_BASELINE | {"bare": {"name": "bare"}})
    tags = ["1 new", "1 lost", "1 fixed", "1 new", "1 uncovered, tolerated"]
    expect(page.locator("summary .tag")).to_have_text(tags)
    expect(verdicts(page)).to_contain_text(["crash", "unsupported", "pass", "wrong-value", "wrong-shape", "timeout"])
    expect(page.locator("summary").first).to_contain_text("3 known · 4 variants")
    page.locator("summary").first.click()
    assert copied(page, "script") == "new()"

    page.locator(".card").get_by_role("link", name="1 fixed").click()
    expect(verdicts(page)).to_have_text(["✓ pass"])
    page.locator("summary").click()
    expect(page.locator(".finding[open]")).to_contain_text("fixed()")
    page.locator("#gate li", has_text="lost").get_by_role("link").click()
    expect(verdicts(page)).to_have_text(["○ unsupported"])
    page.get_by_role("link", name="4 variants fail the gate").click()
    expect(page.locator("#shown")).to_have_text("4 of 7 findings, with 4 variants")


def test_cards_count_findings_by_severity_with_the_worst_backend_first(show):
    refusal = {"verdict": "unexpected-error", "backend": "picky"}
    page = show(
        [
            result("a", backend="reference"),
            *(result(f"a{n}", backend="sound") for n in range(5)),
            result("a", message="no", **refusal),
            result("b", message="never", **refusal),
            result("c", "missing-error", backend="picky"),
            *(result(f"a{n}", "crash") for n in range(3)),
        ]
    )
    order = ["toy", "picky", "sound", "reference"]
    expect(page.locator(".card h3")).to_have_text(order)
    expect(page.locator("#matrix thead th")).to_have_text(["Family", *order])
    expect(page.locator(".score strong")).to_have_text(list("100021000000"))
    expect(page.locator("#headline strong")).to_have_text("3 findings (1 high, 2 medium), 1 of low severity")
    page.get_by_role("link", name="2 medium").click()
    expect(verdicts(page)).to_have_text(["✕ unexpected-error"] * 2)


def test_every_number_can_be_read_on_a_laptop_and_on_a_phone(show):
    names = ["reference", "torch", "paddle", "tensorflow:graph", "jax", "array-api:array_api_strict"]
    op = "adaptive_avg_pool3d_with_indices"
    common = {"op": op, "rule": "nothing", "alternative": "negative-length-refused"}
    results = [result(verdict, verdict, backend=name, **common) for name in names for verdict in WORST_FIRST]
    page = show(results, rules=rules(), ops={op: {"family": "normalisation"}})
    page.get_by_role("button", name="normalisation").click()
    # As long as the counts of a full run.
    page.locator("#matrix td :is(b, small)").evaluate_all("all => all.forEach((each) => each.append('4,567'))")
    cut_off = """all => all.filter((each) => {
        const own = each.getBoundingClientRect(), cell = each.closest('td, th, .card').getBoundingClientRect();
        return own.left < cell.left || own.right > Math.min(cell.right, innerWidth);
    }).map((each) => each.textContent)"""
    for width in (1280, 360):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.locator(".grid :is(b, small, button), .card :is(li, strong)").evaluate_all(cut_off) == []
        assert page.locator("html, .scroll, .card li").evaluate_all(
            "all => all.every((each) => each.scrollWidth <= each.clientWidth)"
        )
    assert page.locator("#matrix td").first.evaluate("cell => getComputedStyle(cell, '::before').content") == '"torch"'


def test_differences_show_their_sources_and_can_be_searched_by_op(show):
    results = [
        result("a", rule="nothing"),
        result("a", "divergent", backend="other", rule="nothing", alternative="zero"),
        result("b", op="nanmean", rule="nothing"),
        result("c", op="take", rule="bounds"),
    ]
    page = show(results, rules=rules())
    expect(page.locator("#contested cite:visible")).to_have_text(["Source: IEEE 754", "Source: the manual of other"])
    cells, search = page.locator("#contested td"), page.get_by_label("Search the rules")
    expect(cells).to_have_text(["✓ rule 1", "not run", "✓ rule 2", "≠ zero 1"])
    search.fill("take")
    expect(page.locator("#contested tbody th")).to_contain_text("A bad index")
    search.fill(" Mean")
    page.reload()
    expect(cells).to_have_text(["✓ rule 1", "≠ zero 1"])
    cells.last.get_by_role("link").click()
    expect(verdicts(page)).to_have_text(["≠ divergent"])


def test_a_finding_has_its_evidence_and_a_bug_report_but_no_interpreter(show):
    label = "toy@/home/ci/env/bin/python"
    seen = {"backend": label, "rule": "nothing", "expected": outputs([2]), "observed": outputs([0])}
    results = [
        result("small", "wrong-shape", script="print(0)", **seen),
        result("wide", "wrong-shape", dtype="float64", **seen),
        result("small", backend="other"),
    ]
    backends = {label: {"name": "toy", "version": "3", "baseline_given": "known.yaml"}, "other": {"version": "1"}}
    page = show(results, "#open=toy+mean/small", rules=rules(), backends=backends)
    for text in ("mean(x=float32[2, 0])", "The mean of nothing", "other ✓ pass", "mean/wide", "-b toy@PYTHON"):
        expect(page.locator(".finding[open]")).to_contain_text(text)
    expect(page.locator(".comparison code")).to_have_text(["float32[2]", "float32[0]"])
    assert copied(page, "command") == "zerosize run mean/small -b toy --baseline known.yaml"
    report = copied(page, "bug report")
    for text in ("gives the wrong shape", "toy 3", "```python\nprint(0)\n```", "other 1: gives what is expected"):
        assert text in report
    page.get_by_role("link", name="mean/wide").click()
    expect(page.locator("pre", has_text="zerosize repro mean/wide -b toy")).to_have_count(2)
    assert "/home/ci" not in page.locator("body").inner_text()


def test_sweeps_and_further_checks_have_rows_and_filters(show, tmp_path):
    function = "toy.nn.pad"
    where = {"file": "nn.py", "line": 7, "function": "pad", "code": "return x[0]"}
    swept = [
        result("", "wrong-dtype", id=f"{function}/doc1/x:0x3", op=function, emptied={}, expected={})
        | {"observed": outputs([0], names=["out.mask"], where=where)},
        result("", "unsupported", id="toy.load/unreached", op="toy.load", why="no-working-call"),
    ]
    ops = {function: {"family": "toy.nn"}, "toy.load": {"family": "toy"}}
    sweep = write_results(tmp_path / "sweep.jsonl", swept, sweep={"modules": []}, selectors=["toy.*/**"], ops=ops)
    header, *lines = sweep.read_text().splitlines(keepends=True)
    cases = [json.dumps({"case": op, "op": op, "backend": "toy", "origin": "sweep"}) + "\n" for op in ops]
    sweep.write_text("".join([header, *cases, *lines]))
    tangent = {"tangents": {"output": {"shape": [2], "dtype": "float32", "values": "all 0"}}}
    results = [
        result("a", "crash"),
        result("a/jvp", "wrong-value", check="jvp", expected=tangent),
        result("a/vmap", check="vmap"),
        result("a", backend="other"),
    ]
    page = show(results, files=[sweep], backends=WITH_BASELINE | {"other": {}})
    expect(page.locator(".changes")).to_contain_text("Against the baseline")
    heads = ["Family", "toy", "other", "Check", "toy", "Swept module", "toy"]
    expect(page.locator("#matrix thead th")).to_have_text(heads)
    expect(page.locator("#matrix button")).to_have_text(["reductions", "jvp", "vmap", "toy", "toy.nn"])
    expect(page.locator(".card").first).to_contain_text("The sweep judged 1 of 2 functions")
    expect(page.locator(".warning")).to_have_count(0)

    page.get_by_role("button", name="jvp").click()
    page.get_by_role("link", name="jvp of mean on toy: 1 wrong-value").click()
    page.locator("summary", has_text="jvp").click()
    expect(page.locator(".comparison")).to_contain_text("tangent of output")
    page.get_by_label("check", exact=True).select_option("none")
    expect(verdicts(page)).to_have_text(["✕ crash"])

    page.get_by_role("link", name="toy.nn on toy").click()
    page.locator("summary").click()
    for text in (f"zerosize sweep {function}/doc1/x:0x3 -b toy", "nn.py:7 in pad", "out.mask", "not predicted"):
        expect(page.locator(".finding[open]")).to_contain_text(text)


def test_results_of_the_first_release_give_a_whole_report(show):
    page = show(files=[RELEASED])
    lines = [json.loads(line) for line in RELEASED.read_text().splitlines()]
    failing = sum("gate" in line for line in lines)
    expect(page.locator("#gate")).to_contain_text(f"Failed {failing} variants fail the gate")
    expect(page.locator("#headline")).to_contain_text("high")
    expect(page.locator("#matrix button")).to_have_text(["elementwise", "reductions"])
    page.locator("summary").evaluate_all("all => all.forEach((each) => each.click())")
    expect(page.locator(".finding dl")).to_have_count(page.locator(".finding").count())
    assert "undefined" not in page.locator("body").inner_text()
    for name in ("Outcome", "Script", "Bug report", "Rule", "Control"):
        expect(page.locator(".finding").first.locator("dt", has_text=name)).to_be_visible()


@pytest.mark.parametrize(("link", "links"), [("javascript:alert(1)", 0), ("https://example.org/issues/1", 1)])
def test_markup_stays_text_and_fits_a_phone(show, link, links):
    listed = KNOWN | {"reason": MARKUP, "link": link}
    results = [result(MARKUP, "crash", message=MARKUP, script=MARKUP, rule="nothing", check=MARKUP, **listed)]
    page = show(results, backends={"toy": {"device": MARKUP}}, rules=rules(MARKUP))
    page.set_viewport_size({"width": 360, "height": 700})
    page.locator("summary").click()
    page.wait_for_function("() => location.hash.includes('open=')")
    page.reload()
    expect(page.locator(".message")).to_have_text(MARKUP)
    for place in ("#backends", "#matrix", "#contested"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    expect(page.locator("a:not([href^='#'])")).to_have_count(links)
    assert shlex.split(copied(page, "command"))[2] == f"mean/{MARKUP}"
    assert page.evaluate("document.documentElement.scrollWidth") == 360
