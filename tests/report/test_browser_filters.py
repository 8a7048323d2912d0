"""The report's filters, search, links and keys, in Chromium."""

from playwright.sync_api import expect

from support.results import result

OLD = "toy@old"
BACKENDS = {
    "toy": {"name": "toy", "version": "2"},
    OLD: {"name": "toy", "version": "1"},
    "other": {"name": "other", "version": "1"},
}
MANY = [result(f"add{n}", "missing-error", op=f"add{n}") for n in range(30)]


def verdicts(page):
    return page.locator("summary .badge")


def go(page, view):
    page.evaluate("view => { location.hash = view }", view)


def test_the_call_and_script_that_are_shown_match_the_filters(show):
    def refusal(name, **more):
        line = result(name, "unexpected-error", message="no zeros", script=f"script of {name}", **more)
        return line | {"params": {"name": name}}

    results = [
        refusal("a"),
        refusal("wide", dtype="float64"),
        refusal("other-op", op="sum"),
        refusal("back", phase="backward"),
        refusal("ruled", rule="bounds"),
        refusal("known", known=True),
        refusal("mapped", check="vmap"),
        refusal("lonely"),
        result("lonely", backend="other"),
        refusal("worse"),
        result("worse", backend=OLD),
        refusal("a", backend=OLD),
        refusal("mended", backend=OLD),
        result("mended"),
    ]
    page = show(results, backends=BACKENDS, ops={"mean": {"family": "reductions"}, "sum": {"family": "sums"}})
    for key, value, name in [
        ("dtype", "float64", "wide"),
        ("op", "sum", "other-op"),
        ("family", "sums", "other-op"),
        ("phase", "backward", "back"),
        ("rule", "bounds", "ruled"),
        ("status", "known", "known"),
        ("check", "vmap", "mapped"),
        ("only", "alone", "lonely"),
        ("only", "regressed", "worse"),
        ("only", "fixed", "mended"),
    ]:
        page.get_by_label(key, exact=True).select_option(value)
        assert page.url.endswith(f"#{key}={value}")
        expect(page.locator("summary")).to_contain_text("1 of ")
        page.locator("summary").click()
        expect(page.locator("dd").nth(1)).to_contain_text(f"name={name})")
        expect(page.locator("pre").first).to_have_text(f"script of {name}")
        page.get_by_label(key, exact=True).select_option("")

    go(page, "dtype=float64&op=sum")  # each holds for some variant, but none has both
    expect(page.locator("#shown")).to_contain_text("0 of 2 findings")


def test_a_search_for_an_id_shows_that_variant_and_never_another_s_outcome(show):
    results = [result(name, "crash", message=f"died in {n}") for n, name in enumerate(["a", "a/b", "a/b/c"])]
    page = show(results, "#text=mean/a/b&open=toy+mean/a")
    expect(page.locator("dd").first).to_have_text("mean/a/b")
    expect(page.locator("pre").last).to_have_text("zerosize run mean/a/b -b toy")
    expect(page.locator("dl")).not_to_contain_text("died in")
    page.get_by_role("link", name="mean/a", exact=True).click()
    expect(page.locator(".message")).to_have_text("died in 0")


def test_a_search_finds_calls_reasons_and_words_in_any_order(show):
    results = [
        result("a", "crash", op="stack", call="toy.stack(xs)", listed="crash", reason="it divides by the rank"),
        result("b", "wrong-shape", op="addmm", call="F.addmm(x)", message="Output has shape [0]"),
        result("c", "timeout", backend=OLD),
        result("c", "wrong-value", backend="other"),
    ]
    page = show(results, backends=BACKENDS)
    for text, found in [
        ("toy.stack", ["✕ crash"]),
        (" addmm", ["✕ wrong-shape"]),
        ("DIVIDES", ["✕ crash"]),
        ("toy.nn.functional.addmm", ["✕ wrong-shape"]),
        ("rank stack ", ["✕ crash"]),
        ("shape output", ["✕ wrong-shape"]),
        ("other.stack", []),
    ]:
        page.get_by_label("text", exact=True).fill(text)
        expect(verdicts(page)).to_have_text(found)
    go(page, "backend=toy")
    expect(verdicts(page)).to_have_text(["✕ crash", "✕ timeout", "✕ wrong-shape"])


def test_a_newer_release_shows_what_it_fixed_and_what_regressed(show):
    results = [
        *(result(name, "crash", backend=OLD) for name in "abc"),
        result("a"),
        result("b"),
        result("c", "crash"),
        result("d", backend=OLD),
        result("d", "unsupported"),
    ]
    page = show(results, backends=BACKENDS)
    expect(page.locator(".changes")).to_have_text("Variants since toy 1: 2 fixed, 1 regressed")
    page.get_by_label("backend", exact=True).select_option("toy 2")
    page.get_by_label("only", exact=True).select_option("fixed")
    expect(page.locator("summary")).to_contain_text("fixed in toy 2")
    expect(page.locator("#shown")).to_have_text("1 of 3 findings, with 2 variants")
    page.get_by_role("link", name="1 regressed").click()
    expect(verdicts(page)).to_have_text(["○ unsupported"])
    page.get_by_role("link", name="2 fixed").click()
    expect(verdicts(page)).to_have_text(["✕ crash"])


def test_back_gives_the_view_before(show):
    page = show([result("a", "crash"), result("b", "unsupported"), *MANY])
    search, opened = page.get_by_label("text", exact=True), page.locator(".finding[open]")
    page.get_by_role("link", name="reductions on toy").click()
    expect(verdicts(page)).to_have_text(["✕ crash", "○ unsupported"])
    page.get_by_label("family", exact=True).select_option("")
    search.press_sequentially("add")
    page.locator("#findings > .more").click()
    page.locator("summary").last.click()
    page.wait_for_function("() => location.hash.includes('open=')")
    page.get_by_role("link", name="Backends").dispatch_event("click")  # `click` would scroll the page first
    expect(opened).not_to_be_in_viewport()

    page.go_back()
    expect(opened).to_be_in_viewport()
    page.go_back()
    expect(opened).to_have_count(0)
    expect(page.locator("summary").nth(29)).to_be_in_viewport()
    page.go_back()  # the whole word at once
    expect(search).to_have_value("")
    page.go_back()
    expect(page.get_by_label("family", exact=True)).to_have_value("reductions")
    expect(verdicts(page)).to_have_count(2)
    page.go_back()
    expect(page.locator("#shown")).to_contain_text("31 of 32")
    page.go_forward()
    expect(verdicts(page)).to_have_count(2)


def test_the_keyboard_reaches_every_finding(show):
    page = show([result("large", "crash"), result("b", "timeout"), *MANY])

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    summaries = page.locator("summary")
    press("j", "j", "j", "k", "Enter")
    expect(page.locator(".finding[open]")).to_contain_text("zerosize run mean/")
    press("Tab", "Escape")
    expect(page.locator(".finding[open]")).to_have_count(0)
    expect(summaries.nth(1)).to_be_focused()
    summaries.nth(24).focus()
    press("j", "Enter")
    expect(summaries.nth(25)).to_be_focused()
    press("/", "j")
    expect(page.get_by_label("text", exact=True)).to_have_value("j")
    press("Backspace", *"large", "Enter")
    expect(summaries).to_be_focused()
