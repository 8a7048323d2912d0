"""What `run` and `sweep` do with their results: the files, the progress bar, the summary and the exit status."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from zerosize.cli import INTERRUPTED
from zerosize.engine.plan import Plan
from zerosize.engine.run import Progress, input_files
from zerosize.files import is_standard_output, require_writable
from zerosize.gate.status import Run
from zerosize.report import terminal
from zerosize.results.writing import ResultsWriter

Runner = Callable[[ResultsWriter, int | None, Progress | None], Run]


def run_and_report(plan: Plan, options: Namespace, runner: Runner) -> int:
    outputs = [options.results, options.html]
    require_writable(outputs, kept=[*input_files(plan), *filter(None, [options.failed])])
    screen = sys.stderr if any(map(is_standard_output, outputs)) else sys.stdout
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a cancelled CI job ends as Ctrl-C does
    with closing(ResultsWriter(options.results)) as writer:
        with _progress_bar() as progress:
            outcome = runner(writer, options.jobs, progress)
        lines = [f"nothing failed in {options.failed}"] if plan.failed == {} else []
        lines += terminal.summary(outcome, writer)
        try:
            if options.html:  # before anything is printed, since the reader of a pipe may leave early
                from zerosize.report.html import write_report  # Jinja2 is slow to import

                write_report([writer.readable], options.html)
                lines.append(f"report: {options.html}")
        finally:
            print(*lines, sep="\n", file=screen)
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
