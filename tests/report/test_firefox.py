"""The report in a second browser. Playwright drives only its own build of Firefox, so this uses Selenium."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait

from support.results import result, write_results
from zerosize.report.html import write_report

FOLDER = Path(__file__).parents[2] / ".envs" / "firefox" / "bin"
FIREFOX = shutil.which("firefox", path=FOLDER / "FirefoxApp") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver", path=FOLDER) or shutil.which("geckodriver")


@pytest.mark.skipif(not (FIREFOX and GECKODRIVER), reason="needs firefox and geckodriver")
def test_the_report_can_be_read_filtered_and_gone_back_in(tmp_path):
    results = [result("a", "crash", gate="new", script="print(0)"), result("b", "missing-grad", gate="new")]
    write_report([write_results(tmp_path / "results.jsonl", results)], tmp_path / "report.html")
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("--headless")
    # It would call its maker's services.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)

    with webdriver.Firefox(options, webdriver.FirefoxService(GECKODRIVER)) as browser:

        def wait_until(condition):
            WebDriverWait(browser, 60, 0.05).until(lambda _: browser.execute_script(f"return {condition}"))

        def find(selector):
            return browser.find_element(By.CSS_SELECTOR, selector)

        browser.get((tmp_path / "report.html").as_uri())
        wait_until("document.querySelectorAll('.finding').length === 2")
        assert "Failed 2 variants fail the gate" in find("#gate").text
        find("#matrix button").click()
        assert find("#matrix .op").text == "mean"
        Select(find("[name=severity]")).select_by_value("high")
        wait_until("document.querySelectorAll('.finding').length === 1")
        find("summary").click()
        wait_until("location.hash.includes('open=')")
        assert find(".finding pre").text == "print(0)"
        browser.back()
        wait_until("!document.querySelector('.finding[open]')")
        browser.back()
        wait_until("document.querySelectorAll('.finding').length === 2")
