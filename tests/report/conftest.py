import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.results import write_results
from zerosize.report.html import write_report

# Tests wait for a condition. This only bounds the wait on a busy machine.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def context():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        yield browser.new_context(permissions=["clipboard-read", "clipboard-write"])


@pytest.fixture
def show(context, tmp_path):
    """Opens the report of hand-made results, or of files. The console must stay silent, and nothing be fetched."""
    page, report = context.new_page(), tmp_path / "report.html"
    problems, requests = [], set()
    page.on("console", lambda message: problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(error))
    page.on("request", lambda request: requests.add(request.url.partition("#")[0]))

    def opened(results=(), view="", files=(), **header):
        own = [write_results(tmp_path / "results.jsonl", results, **header)] if results else []
        write_report([*own, *files], report)
        page.goto("about:blank")
        page.goto(report.as_uri() + view)
        page.wait_for_selector("#shown:not(:empty)")
        return page

    yield opened
    page.close()
    assert problems == []
    assert requests == {report.as_uri()}
