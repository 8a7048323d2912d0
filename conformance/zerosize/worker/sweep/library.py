"""A library's public functions, and the names by which source can reach its objects."""

import importlib
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import Enum
from fnmatch import fnmatchcase
from functools import cached_property
from types import ModuleType
from typing import Any

from zerosize.public import Public


def resolve(dotted: str) -> Any:
    """As an expression would: where a function hides the submodule that defines it, this is the function."""
    owner, _, name = dotted.rpartition(".")
    found = getattr(resolve(owner), name, None) if owner else None
    return importlib.import_module(dotted) if found is None else found


def root_of(dotted: str) -> str:
    return dotted.partition(".")[0]


def is_method(dotted: str) -> bool:
    return inspect.isclass(resolve(dotted.rpartition(".")[0]))


def documentation(function: Any) -> str:
    text = getattr(function, "__doc__", None)
    return text if isinstance(text, str) else ""


class Library:
    """The framework, and the modules of any other library that is being swept."""

    def __init__(self, public: Public, modules: Sequence[str] = ()) -> None:
        self.public = public
        self.aliases = {"np": "numpy", **public.aliases}
        self._modules = list(dict.fromkeys([*public.modules, *modules]))

    def is_own(self, dotted: str) -> bool:
        return dotted.rpartition(".")[0] in self.public.modules

    def spelt(self, dotted: str) -> tuple[str, str]:
        """The name as users write it, and the import that it needs."""
        for alias, module in sorted(self.aliases.items(), key=lambda pair: -len(pair[1])):
            if dotted == module or dotted.startswith(f"{module}."):
                return alias + dotted.removeprefix(module), f"import {module}" + f" as {alias}" * (alias != module)
        owner = dotted.rpartition(".")[0]
        return dotted, f"import {owner.rpartition('.')[0] if is_method(dotted) else owner}"

    def functions(self, modules: Sequence[str]) -> list[list[str]]:
        """All the names of each. The first is the one that its own docstring uses most."""
        found: dict[int, tuple[Any, list[str]]] = {}
        for module in modules:
            for name, value in _members(resolve(module)):
                if _is_swept(value, root_of(module)):
                    found.setdefault(id(value), (value, []))[1].append(f"{module}.{name}")
        kept = (each for each in found.values() if not any(map(self._is_left_out, each[1])))
        return sorted(sorted(names, key=lambda name: -self._mentions(name, value)) for value, names in kept)

    def _is_left_out(self, dotted: str) -> bool:
        return any(fnmatchcase(dotted, glob) for glob in self.public.left_out)

    def _mentions(self, dotted: str, function: Any) -> int:
        return sum(documentation(function).count(f"{name}(") for name in {dotted, self.spelt(dotted)[0]})

    def namesakes(self, dotted: str) -> Iterator[str]:
        """Functions that probably take the same arguments: `add` for `add_`, and for `Tensor.add`."""
        owner, _, name = dotted.rpartition(".")
        owners = [
            owner,
            *([root_of(dotted), *self.public.modules] if self.is_own(dotted) and is_method(dotted) else []),
        ]
        function = resolve(dotted)
        for each in dict.fromkeys(owners) if not inspect.isclass(function) else ():
            with suppress(ImportError, AttributeError):
                other = getattr(resolve(each), name.rstrip("_"))
                if other is not function and callable(other) and not inspect.isclass(other):
                    yield f"{each}.{name.rstrip('_')}"

    def name_of(self, value: Any) -> str | None:
        """The dotted name of a function, class, dtype or constant."""
        if isinstance(value, Enum) and (kind := self._named.get(id(type(value)))):
            return self._named.get(id(value)) or f"{kind}.{value.name}"
        return self._named.get(id(value)) or self._named.get(_dtype_key(value)) or _own_name(value)

    @cached_property
    def _named(self) -> dict[object, str]:
        named: dict[object, str] = {}
        for module in dict.fromkeys([*self.aliases.values(), *self._modules]):
            with suppress(ImportError, AttributeError):
                owner = resolve(module)
                for name, value in list(vars(owner).items()) if isinstance(owner, ModuleType) else ():
                    if not name.startswith("_"):
                        named.setdefault(id(value), f"{module}.{name}")
                        if (key := _dtype_key(value)) and name in key:
                            named[key] = f"{module}.{name}"
        return named


def _own_name(value: Any) -> str | None:
    """That of a function or class of any other library, unless it is private."""
    with suppress(Exception):
        dotted = f"{value.__module__}.{value.__qualname__}"
        if "._" not in f".{dotted}" and root_of(dotted) in sys.modules and resolve(dotted) is value:
            return dotted
    return None


def _dtype_key(value: Any) -> str | None:
    """Some frameworks make a new object each time that a tensor is asked for its dtype."""
    kind = type(value)
    return f"{kind.__module__} {value} " if re.search("dtype|datatype", kind.__name__, re.IGNORECASE) else None


def _members(owner: Any) -> Iterator[tuple[str, Any]]:
    names = getattr(owner, "__all__", None) if isinstance(owner, ModuleType) else None
    for name in sorted({*(names or ()), *dir(owner)}):
        with suppress(Exception):  # a name that has been removed may raise anything
            value = getattr(owner, name)
            if not name.startswith("_") and (not names or name in names or _is_documented_in(value, owner)):
                yield name, value


def _is_documented_in(value: Any, module: ModuleType) -> bool:
    """An `__all__` may be incomplete."""
    return bool(documentation(value)) and str(getattr(value, "__module__", "")).startswith(module.__name__)


def _is_swept(value: Any, root: str) -> bool:
    """A class counts if it is a layer, or has examples."""
    if not callable(value) or isinstance(value, ModuleType):
        return False
    home = getattr(value, "__module__", None) or (root if type(value).__module__ != "typing" else "")
    if not isinstance(home, str) or root_of(home).lstrip("_") not in (root, f"{root}lib"):
        return False  # the module only imports it
    if not inspect.isclass(value):
        return True
    is_layer = any("__call__" in vars(each) for each in value.__mro__)
    return not issubclass(value, (BaseException, Enum)) and (is_layer or ">>>" in documentation(value))
