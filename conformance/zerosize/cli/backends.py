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
    labels = options.backend or dict.fromkeys([*settings.backends, *bundled_adapters(), "reference:cuda"])
    width = max(map(len, labels))
    failed = False
    with ExitStack() as stack:
        workers: dict[str, Worker | UsageError] = {}
        for label in labels:  # all start at once
            try:
                workers[label] = stack.enter_context(closing(Worker(Backend.parse(label, settings))))
            except UsageError as error:  # such as an environment of the settings that this machine lacks
                if options.backend:
                    raise
                workers[label] = error
        for label, worker in workers.items():
            try:
                state = _description(worker) if isinstance(worker, Worker) else f"cannot start: {worker}"
            except CannotStart as error:
                state, failed = f"cannot start: {error.reason}", True
            print(f"{label:<{width}}  {state}")
    return 2 if failed and options.backend else 0


def _description(worker: Worker) -> str:
    worker.connect()
    info, baseline = worker.info, bundled_baseline(worker.backend)
    known = f", baseline for {baseline.version}" if baseline else ""
    return f"{info.version} on {info.device}, {len(info.ops)} ops{known}"
