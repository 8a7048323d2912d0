"""The cases that a run draws on, and where each comes from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from zerosize.bundled import BUNDLED, CASES, RETIRED, RETIRED_CASES, bundled_original, is_retired, means_bundled
from zerosize.cases.loading import case_files, join_suite, load_cases
from zerosize.cases.model import Case
from zerosize.cases.variants import expand
from zerosize.extensions import active
from zerosize.files import from_here
from zerosize.selection import Selectors, named_case, named_op


@dataclass
class Suite:
    cases: Sequence[Case]  # those in the paths that were given
    others: Sequence[Case] = ()  # the rest of the bundled cases, if only some were given

    @classmethod
    def of(cls, cases: Sequence[Case]) -> "Suite":
        """An op's bundled cases may lie in several files, and a run of one file must not pass for the whole op."""
        given = {bundled_original(case.path) for case in cases if origin(case) == BUNDLED}
        missing = [path for path in case_files([CASES]) if path not in given] if given else []
        others = load_cases(missing) if missing else []
        if others:  # which case leads an op, and so what is in its quick tier, depends on all of them
            bundled = [case for case in (*cases, *others) if origin(case) == BUNDLED]
            join_suite(sorted(bundled, key=lambda case: bundled_original(case.path) or case.path))
        return cls(cases, others)

    @cached_property
    def by_op(self) -> dict[str, list[Case]]:
        """All the cases that each op has in its tiers."""
        found: dict[str, list[Case]] = defaultdict(list)
        for case in (*self.cases, *self.others):
            found[case.op.name] += [] if origin(case) == RETIRED else [case]
        return dict(found)

    @cached_property
    def origins(self) -> list[str]:
        return list(dict.fromkeys(map(origin, self.cases)))


def case_sources(paths: Sequence[Path]) -> list[Path]:
    """The files and folders to read for the paths that a user gave. A user's ops come with the bundled cases."""
    usual = [CASES, *(file.path for file in active().files)]
    return [each for path in paths for each in (usual if means_bundled(path) else [path])] or usual


def load_suite(paths: Sequence[Path], selectors: Iterable[str] = ()) -> Suite:
    return Suite.of(load_cases(case_sources(paths), selectors))


def origin(case: Case) -> str:
    """BUNDLED, RETIRED, or the path of the case's file."""
    return _origin(case.path.absolute())


@cache
def _origin(path: Path) -> str:
    return RETIRED if is_retired(path) else BUNDLED if bundled_original(path) else from_here(path)


def selects_retired(selector: str) -> bool:
    """Whether the selector can match a variant of a retired case, on some backend."""
    cases = _retired_cases().get(named_op(selector) or "", [])
    if name := named_case(selector):
        return any(case.id == name for case in cases)
    plain = "/".join("**" if part.startswith(("via:", "layout:")) else part for part in selector.split("/"))
    return any(map(Selectors([plain]).match, (name for case in cases for name in _ids(case))))


@cache
def _retired_cases() -> dict[str, list[Case]]:
    found: dict[str, list[Case]] = defaultdict(list)
    for case in load_cases([RETIRED_CASES]):
        found[case.op.name].append(case)
    return found


@cache
def _ids(case: Case) -> list[str]:
    return [variant.id for variant in expand(case)]
