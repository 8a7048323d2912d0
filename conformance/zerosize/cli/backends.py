"""`zerosize backends`"""

from argparse import Namespace
from contextlib import ExitStack, closing

from zerosize.backend import Backend, bundled_adapters
from zerosize.driver.worker import Worker
from zerosize.errors import CannotStart
from zerosize.gate.applying import bundled_baseline
from zerosize.settings import find_settings


def main(options: Namespace) -> int:
    """A backend that does not start is an error only if it was named."""
    settings = find_settings()
    labels = options.backend or dict.fromkeys([*settings.backends, *bundled_adapters(), "reference:cuda"])
    backends = [Backend.parse(label, settings) for label in labels]
    width = max(len(backend.label) for backend in backends)
    failed = False
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(Worker(backend))) for backend in backends]
        for backend, worker in zip(backends, workers, strict=True):
            try:
                worker.connect()
                state = _description(backend, worker)
            except CannotStart as error:
                state, failed = f"cannot start: {error.reason}", True
            print(f"{backend.label:<{width}}  {state}")
    return 2 if failed and options.backend else 0


def _description(backend: Backend, worker: Worker) -> str:
    info, baseline = worker.info, bundled_baseline(backend)
    known = f", baseline for {baseline.version}" if baseline else ""
    return f"{info.version} on {info.device}, {len(info.ops)} ops{known}"
