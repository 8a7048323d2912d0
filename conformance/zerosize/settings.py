"""`[tool.zerosize]` in the project's pyproject.toml: what a team would otherwise type on every command."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomllib

from zerosize.bundled import BUNDLED
from zerosize.errors import UsageError, suggestion
from zerosize.files import read_text
from zerosize.flags import FAIL_ON
from zerosize.tiers import TIERS

_KEYS = ("backends", "default-backends", "baseline", "cases", "ops", "bind", "tier", "fail-on")
_FILE_BYTES = 4_000_000


@dataclass(frozen=True)
class NamedBackend:
    backend: str  # as it would be given to -b, with paths from the project's folder
    baseline: Path | None = None


@dataclass(frozen=True)
class Settings:
    """Paths are from the working directory."""

    file: Path | None = None
    backends: Mapping[str, NamedBackend] = field(default_factory=dict)
    default_backends: tuple[str, ...] = ()
    baselines: tuple[Path, ...] = ()
    cases: tuple[Path, ...] = ()
    ops: tuple[Path, ...] = ()
    binds: tuple[str, ...] = ()  # as they would be given to --bind, with paths from the project's folder
    tier: str | None = None
    fail_on: str | None = None

    @property
    def folder(self) -> Path:
        return self.file.parent if self.file else Path()


def find_settings(start: Path | None = None) -> Settings:
    """From the nearest pyproject.toml that has the table, in `start` or the working directory, or above it."""
    start = (start or Path()).absolute()
    for folder in (start, *start.parents):
        path = Path(os.path.relpath(folder / "pyproject.toml"))
        if not os.path.isfile(path) or not os.access(path, os.R_OK) or b"zerosize" not in path.read_bytes():
            continue
        try:
            tools = tomllib.loads(read_text(path, _FILE_BYTES)).get("tool")
        except tomllib.TOMLDecodeError as error:
            raise UsageError(f"{path}: not valid TOML: {error}") from None
        if isinstance(tools, dict) and "zerosize" in tools:
            return _Reader(path).settings(tools["zerosize"])
    return Settings()


class _Reader:
    def __init__(self, file: Path) -> None:
        self.file = file

    def settings(self, value: Any) -> Settings:
        table = self.table(value, "", _KEYS)
        given = table.get("backends", {})
        if isinstance(given, dict):
            named = {name: self.named_backend(name, each) for name, each in given.items()}
        else:
            named = {each: NamedBackend(each) for each in self.texts(given, "backends")}
        return Settings(
            file=self.file,
            backends=named,
            default_backends=self.texts(table.get("default-backends", list(named)), "default-backends"),
            baselines=self.paths(table.get("baseline", []), "baseline"),
            cases=self.paths(table.get("cases", []), "cases"),
            ops=self.paths(table.get("ops", []), "ops"),
            binds=self.binds(table.get("bind", {})),
            tier=self.choice(table.get("tier"), "tier", TIERS),
            fail_on=self.choice(table.get("fail-on"), "fail-on", FAIL_ON),
        )

    def named_backend(self, name: str, value: Any) -> NamedBackend:
        key = f"backends.{name}"
        if not isinstance(value, dict):
            return NamedBackend(self.text(value, key))
        table = self.table(value, key, ("backend", "baseline"))
        baseline = self.path(self.text(table["baseline"], f"{key}.baseline")) if "baseline" in table else None
        return NamedBackend(self.text(table.get("backend", name), f"{key}.backend"), baseline)

    def binds(self, value: Any, op: str = "") -> tuple[str, ...]:
        """A table by op, in which TOML nests a name such as linalg.solve, or a list of what --bind takes."""
        if isinstance(value, dict):
            return tuple(text for key, each in value.items() for text in self.binds(each, f"{op}.{key}".lstrip(".")))
        return (f"{op}={self.text(value, f'bind.{op}')}",) if op else self.texts(value, "bind")

    def table(self, value: Any, key: str, known: Collection[str]) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self.problem(key, "must be a table")
        for name in value:
            if name not in known:
                raise self.problem(key, f"has no key {name}: {suggestion(name, known)}")
        return value

    def text(self, value: Any, key: str) -> str:
        if not isinstance(value, str) or not value.strip() or "\0" in value:
            raise self.problem(key, f"must be text in quotes, not {value!r}")
        return value.strip()

    def texts(self, value: Any, key: str) -> tuple[str, ...]:
        return tuple(self.text(each, key) for each in (value if isinstance(value, list) else [value]))

    def path(self, text: str) -> Path:
        if text == BUNDLED and not (self.file.parent / text).exists():
            return Path(text)
        return self.file.parent / os.path.expanduser(text)

    def paths(self, value: Any, key: str) -> tuple[Path, ...]:
        return tuple(map(self.path, self.texts(value, key)))

    def choice(self, value: Any, key: str, known: Collection[str]) -> str | None:
        if value is not None and self.text(value, key) not in known:
            raise self.problem(key, f"cannot be {value}: {suggestion(value, known)}")
        return value and str(value).strip()

    def problem(self, key: str, message: str) -> UsageError:
        return UsageError(f"{self.file}: tool.zerosize{'.' if key else ''}{key} {message}")
