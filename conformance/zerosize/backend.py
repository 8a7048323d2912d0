"""A backend's name, `NAME[:OPTION[+OPTION]][@PYTHON]`, and the adapter and interpreter that it stands for."""

import importlib.util
import os
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from zerosize.bundled import ADAPTERS
from zerosize.errors import UsageError, suggestion


@dataclass(frozen=True)
class Backend:
    label: str  # as the user wrote it
    name: str  # without @PYTHON
    adapter: Path
    options: tuple[str, ...]
    python: str

    @classmethod
    def parse(cls, label: str) -> "Backend":
        name, at, python = label.partition("@")
        framework, _, options = name.partition(":")
        found = shutil.which(os.path.expanduser(python)) if at else sys.executable
        if not found:
            hint = f"; did you mean {Path(python, 'bin/python')}?" if Path(python, "bin/python").exists() else ""
            raise UsageError(f"backend {label}: there is no Python interpreter at {python!r}{hint}")
        # Not resolved: a virtual environment's python is a link to one that lacks its packages.
        return cls(label, name, _adapter(framework), tuple(filter(None, options.split("+"))), os.path.abspath(found))


def canonical(name: str) -> str:
    """The name with its options in a fixed order and spelling."""
    framework, _, options = name.partition(":")
    return f"{framework}:{'+'.join(sorted(options.replace('-', '_').split('+')))}" if options else framework


def bundled_adapters() -> dict[str, Path]:
    paths = sorted(path for path in ADAPTERS.glob("*_adapter*") if path.suffix in ("", ".py"))
    return {path.stem.removesuffix("_adapter").replace("_", "-"): path for path in paths}


def parse_backends(labels: list[str]) -> tuple[Backend, ...]:
    """With none named: the reference, and torch where it is installed."""
    default = ["reference", *["torch"] * bool(importlib.util.find_spec("torch"))]
    return tuple(Backend.parse(label) for label in dict.fromkeys(labels or default))


def _adapter(name: str) -> Path:
    if name in bundled_adapters():
        return bundled_adapters()[name]
    path = Path(name).expanduser()
    if path.is_file() or (name and (path / "__init__.py").is_file()):
        return path.resolve()
    if path.suffix == ".py" or os.sep in name:
        raise UsageError(f"{name}: there is no adapter file, or folder with an __init__.py, at this path")
    raise UsageError(f"unknown backend {name}: {suggestion(name, bundled_adapters())}")
