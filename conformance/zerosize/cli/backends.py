"""`zerosize backends`"""

from argparse import Namespace
from contextlib import ExitStack, closing

from zerosize.backend import Backend, bundled_adapters
from zerosize.driver.worker import Worker
from zerosize.errors import CannotStart, UsageError
from zerosize.gate.applying import bundled_baseline
from zerosize.settings import find_settings


def main(options: Namespace) -> int:
    """A backend that does not start is an error only if it was named."""
    settings = find_settings()
    labels = dict.fromkeys(options.backend or [*settings.backends, *bundled_adapters(), "reference:cuda"])
    width = max(map(len, labels))
    failed = False
    with ExitStack() as stack:
        started: dict[str, tuple[Backend, Worker]] = {}
        problems: dict[str, UsageError] = {}
        for label in labels:  # all start at once
            try:
                backend = Backend.parse(label, settings)
            except UsageError as error:  # such as an environment of the settings that this machine lacks
                if options.backend:
                    raise
                problems[label] = error
            else:
                started[label] = backend, stack.enter_context(closing(Worker(backend)))
        for label in labels:
            try:
                state = _description(*started[label]) if label in started else f"cannot start: {problems[label]}"
            except CannotStart as error:
                state, failed = f"cannot start: {error.reason}", True
            print(f"{label:<{width}}  {state}")
    return 2 if failed and options.backend else 0


def _description(backend: Backend, worker: Worker) -> str:
    worker.connect()
    info, baseline = worker.info, bundled_baseline(backend)
    known = f", baseline for {baseline.version}" if baseline else ""
    return f"{info.version} on {info.device}, {len(info.ops)} ops{known}"
