"""Measures the scripts in results files: the lines in that of each finding, comments and blank lines included.

    python benchmarks/script_length.py RESULTS...

It exits with 1 if a backend's median is over 15 lines, which is the target for eager paths.
"""

import statistics
import sys
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

from zerosize.errors import UsageError
from zerosize.results.findings import Findings
from zerosize.results.reading import Results
from zerosize.verdicts import FAULTS

MOST_LINES = 15


def lengths(results: Results) -> dict[str, list[int]]:
    found = defaultdict(list)
    for finding in Findings.of(results, without_passes=True).worst_first():
        if finding.verdict in FAULTS and "script" in finding.example:
            found[finding.example["backend"]].append(len(finding.example["script"].splitlines()))
    return found


def main() -> int:
    parser = ArgumentParser(description="Measure the length of the scripts in results files.")
    parser.add_argument("results", type=Path, nargs="+")
    status = 0
    print("| Backend | Findings | Median | Longest |\n|---|--:|--:|--:|")
    for path in parser.parse_args().results:
        try:
            results = Results([path])
            found = lengths(results)
        except UsageError as error:
            parser.error(str(error))
        if not found:
            parser.error(f"{path} has no finding with a script")
        for label, lines in found.items():
            backend, median = results.columns[label], statistics.median(lines)
            print(f"| {backend['name']} {backend['version']} | {len(lines)} | {median:g} | {max(lines)} |")
            status |= median > MOST_LINES
    return status


if __name__ == "__main__":
    sys.exit(main())
