"""Where the cases, adapters and templates that ship with zerosize are."""

import filecmp
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

CASES = _ROOT / "cases"
RETIRED_CASES = CASES / "retired"  # in no tier, and run only when named
RETIRED_NAMES = "corner*"  # matches the name of each
ADAPTERS = _ROOT / "adapters"
BASELINES = ADAPTERS / "baselines"
TEMPLATES = _ROOT / "reports" / "templates"

BUNDLED = "bundled"  # in place of a path: the cases, or a backend's baseline, that ship with zerosize
# A case's origin is BUNDLED, one of these, or the path of its file.
RETIRED = "retired"
SWEEP = "sweep"  # a call that a sweep recorded


def means_bundled(path: Path) -> bool:
    """Whether the path is the word `bundled`, and no file or folder has that name."""
    return str(path) == BUNDLED and not path.exists()


@cache
def bundled_original(path: Path) -> Path | None:
    """The bundled case file that this one is, or is an exact copy of, as in a clone after `pip install .`"""
    path = path.resolve()
    if path.is_relative_to(CASES):
        return path
    for folder in path.parents:
        original = CASES / path.relative_to(folder)
        if folder.name == CASES.name and original.is_file() and filecmp.cmp(path, original, shallow=False):
            return original
    return None


def is_bundled_case_file(path: Path) -> bool:
    return bundled_original(path) is not None


@cache
def is_retired(path: Path) -> bool:
    if path.is_dir():
        return path.resolve().parts[-2:] == RETIRED_CASES.parts[-2:]
    original = bundled_original(path)
    return original is not None and original.is_relative_to(RETIRED_CASES)
