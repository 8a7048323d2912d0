"""Measures the HTML report of 500,000 results: its size, and how soon Chromium makes it usable.

    python benchmarks/report_size.py RESULTS...

Give it real results. If they are too few, they are repeated under other backend names.
It exits with 1 if the page takes 10 MB or more, or over 2 seconds.
"""

import json
import shutil
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from zerosize.errors import UsageError
from zerosize.report.html import write_report
from zerosize.results.reading import Results, ResultsFile

RESULTS = 500_000
MAX_MEGABYTES = 10
MAX_SECONDS = 2
LOADS = 5


def renamed_copy(source: Path, target: Path, suffix: str) -> int:
    file = ResultsFile(source)
    backends = {label: info | {"name": info["name"] + suffix} for label, info in file.header["backends"].items()}
    count = 0
    with target.open("w") as out:
        print(json.dumps(file.header | {"backends": backends}), file=out)
        for record in file.records():
            count += "verdict" in record
            print(json.dumps(record), file=out)
        print(json.dumps({"complete": True, "results": count}), file=out)
    return count


def enough_results(given: list[Path], folder: Path) -> list[Path]:
    count = sum(1 for _ in Results(given))
    if not count:
        raise UsageError("the files hold no results")
    paths, sources = list(given), cycle(given)
    while count < RESULTS:
        paths.append(folder / f"{len(paths)}.jsonl")
        count += renamed_copy(next(sources), paths[-1], f"-{len(paths)}")
    print(f"{count:,} results, with {len(paths) - len(given)} repeated files")
    return paths


def seconds_in_browser(browser: Browser, report: Path) -> tuple[float, ...]:
    """Until the findings are painted, and for a search that must look at every id; then both in processor time."""
    painted = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
    with browser.new_context() as context:
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Performance.enable")

        def busy() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "ProcessTime"))

        start = time.perf_counter()
        page.goto(report.as_uri())
        page.wait_for_selector("#shown:not(:empty)")
        page.evaluate(painted)
        loaded, busy_loading = time.perf_counter(), busy()
        page.locator("#filters input").fill("no such text")
        page.evaluate(painted)
        return loaded - start, time.perf_counter() - loaded, busy_loading, busy() - busy_loading


def measure(given: list[Path], folder: Path) -> bool:
    paths, report = enough_results(given, folder), folder / "report.html"
    start = time.process_time()
    write_report(paths, report)
    megabytes = report.stat().st_size / 1e6
    print(f"written in {time.process_time() - start:.1f} s of processor time: {megabytes:.2f} MB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        loads, searches, *busy = zip(*(seconds_in_browser(browser, report) for _ in range(LOADS)), strict=True)
        print(f"Chromium {browser.version}, median of {LOADS} loads")
    usable: float = statistics.median(loads)
    print(
        f"usable after {usable:.2f} s (slowest {max(loads):.2f} s); a search takes {statistics.median(searches):.2f} s"
    )
    print("the page's process took {:.2f} s and {:.2f} s of processor time".format(*map(statistics.median, busy)))
    return megabytes < MAX_MEGABYTES and usable <= MAX_SECONDS


if __name__ == "__main__":
    parser = ArgumentParser(description="Measures the HTML report of 500,000 results.")
    parser.add_argument("results", nargs="+", type=Path)
    with tempfile.TemporaryDirectory() as temporary:
        try:
            sys.exit(0 if measure(parser.parse_args().results, Path(temporary)) else 1)
        except UsageError as error:
            parser.error(str(error))
