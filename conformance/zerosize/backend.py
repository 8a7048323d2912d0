"""A backend's name, `NAME[:OPTION[+OPTION]][@PYTHON]`, and the adapter and interpreter that it stands for."""

import importlib.util
import os
import re
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from zerosize.bundled import ADAPTERS
from zerosize.errors import UsageError, suggestion
from zerosize.settings import Settings, find_settings


@dataclass(frozen=True)
class Backend:
    label: str  # as the user wrote it
    name: str  # without @PYTHON
    adapter: Path
    options: tuple[str, ...]
    python: str
    baseline: Path | None = None  # its own, from the settings

    @property
    def framework(self) -> str:
        return self.name.partition(":")[0]

    @classmethod
    def parse(cls, label: str, settings: Settings | None = None) -> "Backend":
        """A name from the settings can take further options, and another interpreter."""
        settings = settings or find_settings()
        here = Path()
        typed = _split(label, lambda name: name in settings.backends or bool(_adapter(name, here)))
        if typed is None:
            raise _unknown(label, list(settings.backends))
        parts, adapter_folder, python_folder, baseline = typed, here, here, None
        if named := settings.backends.get(typed.framework):
            stored = _split(named.backend, lambda name: bool(_adapter(name, settings.folder)))
            if stored is None:
                raise UsageError(f"{settings.file}: {_unknown(named.backend, [])}")
            python = stored.python if typed.python is None else typed.python
            parts = _Parts(stored.framework, stored.options + typed.options, python)
            adapter_folder, python_folder = settings.folder, settings.folder if typed.python is None else here
            baseline = None if typed.options else named.baseline
        adapter = _adapter(parts.framework, adapter_folder)
        assert adapter
        name = ":".join(filter(None, (parts.framework, "+".join(parts.options))))
        return cls(label, name, adapter, parts.options, _interpreter(label, parts.python, python_folder), baseline)


class _Parts(NamedTuple):
    framework: str
    options: tuple[str, ...]
    python: str | None


def _split(label: str, is_known: Callable[[str], bool]) -> _Parts | None:
    """A path may hold `:` and `@` itself, so the framework is the longest start of the label that names one."""
    for end in reversed([match.start() for match in re.finditer(r"[:@]|\Z", label)]):
        if is_known(label[:end]):
            options, at, python = label[end:].partition("@")
            return _Parts(label[:end], tuple(filter(None, options[1:].split("+"))), python if at else None)
    return None


def _adapter(name: str, folder: Path) -> Path | None:
    if name in bundled_adapters():
        return bundled_adapters()[name]
    path = folder / os.path.expanduser(name)
    return path.resolve() if name and (os.path.isfile(path) or os.path.isfile(path / "__init__.py")) else None


def _unknown(label: str, named: Sequence[str]) -> UsageError:
    name = re.split("[:@]", label)[0]
    if name.endswith(".py") or os.sep in name:
        path = match[0] if (match := re.match(r".*?\.py(?=[:@]|$)", label)) else label
        return UsageError(f"{path}: there is no adapter file, or folder with an __init__.py, at this path")
    return UsageError(f"unknown backend {name}: {suggestion(name, dict.fromkeys([*named, *bundled_adapters()]))}")


def _interpreter(label: str, python: str | None, folder: Path) -> str:
    if python is None:
        return sys.executable
    path = os.path.expanduser(python)
    if not (found := shutil.which(os.path.join(folder, path) if os.sep in path else path)):
        hint = f"; did you mean {Path(python, 'bin/python')}?" if os.path.exists(folder / path / "bin/python") else ""
        raise UsageError(f"backend {label}: there is no Python interpreter at {python!r}{hint}")
    return os.path.abspath(found)  # not resolved: a virtual environment's python is a link to one without its packages


def parse_backends(labels: Sequence[str], settings: Settings | None = None) -> tuple[Backend, ...]:
    """With none named: those of the settings, or else the reference, and torch where it is installed."""
    settings = settings or find_settings()
    usual = settings.default_backends or ["reference", *["torch"] * bool(importlib.util.find_spec("torch"))]
    return tuple(Backend.parse(label, settings) for label in dict.fromkeys(labels or usual))


def canonical(name: str) -> str:
    """The name with its options in a fixed order and spelling."""
    framework, _, options = name.partition(":")
    return f"{framework}:{'+'.join(sorted(options.replace('-', '_').split('+')))}" if options else framework


def without_folder(name: str) -> str:
    """A name that stays the same when an adapter is moved."""
    return canonical(os.path.basename(re.sub(r"/+(?=:|$)", "", name)))


def is_bundled_backend(name: str) -> bool:
    return name.partition(":")[0] in bundled_adapters()


@cache
def bundled_adapters() -> dict[str, Path]:
    paths = sorted(path for path in ADAPTERS.glob("*_adapter*") if path.suffix in ("", ".py"))
    return {path.stem.removesuffix("_adapter").replace("_", "-"): path for path in paths}
