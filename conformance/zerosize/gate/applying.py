"""Which baseline a backend is held to."""

from collections.abc import Sequence
from pathlib import Path

from packaging.version import InvalidVersion, Version

from zerosize.backend import Backend, bundled_adapters, canonical
from zerosize.bundled import BASELINES
from zerosize.errors import UsageError
from zerosize.gate.baseline import Baseline, read_baseline


def given_baselines(paths: Sequence[Path], backends: Sequence[Backend]) -> dict[str, Baseline]:
    """By label. A file goes to the backend that it names; if that is not in the run, to every one under test."""
    under_test = [backend for backend in backends if backend.name != "reference"] or backends
    given: dict[str, Baseline] = {}
    for baseline in map(read_baseline, paths):
        named = [backend for backend in backends if canonical(backend.name) == canonical(baseline.backend)]
        for backend in named or under_test:
            if given.setdefault(backend.label, baseline) is not baseline:
                raise UsageError(f"both {given[backend.label].path} and {baseline.path} apply to {backend.label}")
    return given


def bundled_baseline(backend: Backend) -> Baseline | None:
    if backend.name.partition(":")[0] not in bundled_adapters():
        return None
    path = BASELINES / f"{canonical(backend.name).replace(':', '-')}.yaml"
    return read_baseline(path) if path.is_file() else None


def same_release(made_on: str, running: str) -> bool:
    """A build's local tag, as in 2.13.0+cpu, makes no other release."""
    try:
        return Version(made_on).public == Version(running).public
    except InvalidVersion:
        return made_on == running
