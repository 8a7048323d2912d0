"""`zerosize run`"""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from zerosize.backend import parse_backends
from zerosize.cases.loading import case_files
from zerosize.cli import INTERRUPTED
from zerosize.engine.plan import Plan, parse_shard
from zerosize.engine.run import run
from zerosize.files import require_writable
from zerosize.gate.status import BREACHES
from zerosize.report import terminal


def main(options: Namespace) -> int:
    plan = Plan(
        backends=parse_backends(options.backend),
        selectors=tuple(options.selectors),
        tier=options.tier,
        shard=parse_shard(options.shard),
        baselines=tuple(options.baseline),
        use_baselines=not options.no_baseline,
        timeout=options.timeout,
        case_paths=tuple(options.cases),
    )
    inputs = [*plan.baselines, *case_files(plan.case_paths), *(backend.adapter for backend in plan.backends)]
    require_writable([options.results, options.html], kept=inputs)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled CI job ends as Ctrl-C does
    with TemporaryDirectory(prefix="zerosize-") as scratch:
        results = options.results or Path(scratch, "results.jsonl")
        with _progress_bar() as progress:
            outcome = run(plan, results, options.jobs, progress)
        if any(map(outcome.tally.total, (*BREACHES, "known"))):
            for line in terminal.findings(results, kept=bool(options.results)):
                print(line)
        print(*terminal.totals(outcome), sep="\n")
        if options.html:
            from zerosize.report.html import write_report  # Jinja2 is slow to import

            write_report([results], options.html)
            print(f"report: {options.html}")
    return 0 if outcome.passed else 1 if outcome.complete else INTERRUPTED


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int, str], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    # No refreshing thread: the jobs are forked from this process.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("starting".ljust(24), total=None)
        shown = ""

        def show(done: int, total: int, op: str) -> None:
            nonlocal shown
            bar.update(
                task, completed=done, total=total, description=op[:24].ljust(24), refresh=op != shown or total < 200
            )
            shown = op

        yield show
