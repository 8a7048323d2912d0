"""Which baseline a backend is held to, and what a run should say about that."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from packaging.version import InvalidVersion, Version

from zerosize.backend import Backend, canonical, is_bundled_backend, without_folder
from zerosize.bundled import BASELINES, BUNDLED, RETIRED, SWEEP, means_bundled
from zerosize.errors import UsageError
from zerosize.gate.baseline import Baseline, read_baseline

_OURS = (BUNDLED, RETIRED, SWEEP)  # the origins that a bundled baseline may be for


def given_baselines(paths: Sequence[Path], backends: Sequence[Backend], of_sweep: bool = False) -> dict[str, Baseline]:
    """By label. A file goes to the backend that it names; if that is not in the run, to every one under test."""
    given = _assigned([read_baseline(path) for path in paths if not means_bundled(path)], backends, to_any=True)
    if any(map(means_bundled, paths)):
        for backend in _under_test(backends):
            if backend.label not in given and (baseline := bundled_baseline(backend, of_sweep)):
                given[backend.label] = baseline
            elif backend.label not in given and backend.name != "reference":
                raise UsageError(f"--baseline bundled: zerosize has no baseline for {backend.name}")
    return given


def baselines_from_settings(
    paths: Sequence[Path], backends: Sequence[Backend], of_sweep: bool = False
) -> dict[str, Baseline]:
    """Nobody chose these for this run, so one framework's file never goes to another."""
    own = {each.label: each.baseline for each in backends if each.baseline}
    for path in (*paths, *own.values()):
        if not means_bundled(path) and not path.exists():
            raise UsageError(
                f"the settings name the baseline {path}, which is not there; to make it, use --no-baseline"
            )
    others = [backend for backend in backends if backend.label not in own]
    given = _assigned([read_baseline(path) for path in paths if not means_bundled(path)], others, to_any=False)
    for backend in backends:
        if backend.baseline:
            given |= given_baselines([backend.baseline], [backend], of_sweep)
        elif (
            backend.label not in given
            and any(map(means_bundled, paths))
            and (found := bundled_baseline(backend, of_sweep))
        ):
            given[backend.label] = found
    return given


def _under_test(backends: Sequence[Backend]) -> Sequence[Backend]:
    return [backend for backend in backends if backend.name != "reference"] or backends


def _assigned(baselines: Sequence[Baseline], backends: Sequence[Backend], to_any: bool) -> dict[str, Baseline]:
    def named_by(baseline: Baseline) -> list[Backend]:
        exact = [backend for backend in backends if canonical(backend.name) == canonical(baseline.backend)]
        return exact or [each for each in backends if without_folder(each.name) == without_folder(baseline.backend)]

    named = {backend.label for baseline in baselines for backend in named_by(baseline)}
    given: dict[str, Baseline] = {}
    for baseline in baselines:
        others = _under_test(backends)
        if not to_any:
            suits = len(baselines) == 1 or not baseline.backend
            others = [
                each for each in others if suits and each.label not in named and _may_be_meant_for(each, baseline)
            ]
        for backend in named_by(baseline) or others:
            if given.setdefault(backend.label, baseline) is not baseline:
                raise UsageError(f"both {given[backend.label].path} and {baseline.path} apply to {backend.label}")
    return given


def _may_be_meant_for(backend: Backend, baseline: Baseline) -> bool:
    """A team's own adapter may have been renamed. A bundled backend has a bundled baseline to fall back on."""
    return not baseline.backend or not (is_bundled_backend(backend.name) or is_bundled_backend(baseline.backend))


def bundled_baseline(backend: Backend, of_sweep: bool = False) -> Baseline | None:
    if not is_bundled_backend(backend.name):
        return None
    name = canonical(backend.name).replace(":", "-")
    path = BASELINES / (f"sweeps/{name}-sweep.yaml" if of_sweep else f"{name}.yaml")
    return replace(read_baseline(path), is_bundled=True) if path.is_file() else None


class BaselineChoice:
    """For one backend: the baseline that was given, or else the bundled one where that fits."""

    def __init__(self, backend: Backend, given: Baseline | None, use_bundled: bool, of_sweep: bool = False) -> None:
        self._of_sweep = of_sweep
        self._backend = backend
        self.given = given
        self._use_bundled = use_bundled and not given

    @cached_property
    def bundled(self) -> Baseline | None:
        return bundled_baseline(self._backend, self._of_sweep) if self._use_bundled else None

    @property
    def as_given(self) -> str | None:
        """What --baseline would take to choose it again."""
        return None if not self.given else BUNDLED if self.given.is_bundled else str(self.given.path)

    def baseline(self, version: str, origins: Collection[str]) -> Baseline | None:
        """For cases with these origins, on this version of the framework."""
        if self.given or not any(each in origins for each in _OURS):
            return self.given
        return self.bundled if self.bundled and same_release(self.bundled.version, version) else None

    def notes(self, version: str, origins: Collection[str]) -> list[str]:
        if given := self.given:
            is_other_backend = given.backend and canonical(given.backend) != canonical(self._backend.name)
            is_other_version = given.version and not same_release(given.version, version)
            made_on = f"{given.backend if is_other_backend else 'version'} {given.version}".strip()
            applies = f"{given.title} was made on {made_on}, not on {self._backend.name} {version}; it applies anyway"
            return [applies] if is_other_backend or is_other_version else []
        if not self.bundled:
            return []
        own = [origin for origin in origins if origin not in _OURS]
        notes = []
        if len(own) < len(origins) and not self.baseline(version, origins):
            notes.append(f"the bundled baseline is for version {self.bundled.version}, so it does not apply")
        if own:
            more = f" and {len(own) - 1:,} more" if own[1:] else ""
            notes.append(f"the bundled baseline is for the bundled cases, so it does not apply to {own[0]}{more}")
        return [f"{note}; to apply it, add --baseline bundled" for note in notes]


def same_release(made_on: str, running: str) -> bool:
    """A build's local tag, as in 2.13.0+cpu, makes no other release."""
    try:
        return Version(made_on).public == Version(running).public
    except InvalidVersion:
        return made_on == running
