"""Where the cases, adapters and templates that ship with zerosize are."""

from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

CASES = _ROOT / "cases"
RETIRED_CASES = CASES / "retired"  # in no tier, and run only when named
ADAPTERS = _ROOT / "adapters"
BASELINES = ADAPTERS / "baselines"
TEMPLATES = _ROOT / "reports" / "templates"


@cache
def is_bundled_case_file(path: Path) -> bool:
    return path.resolve().is_relative_to(CASES)


@cache
def is_retired(path: Path) -> bool:
    return path.resolve().is_relative_to(RETIRED_CASES)
