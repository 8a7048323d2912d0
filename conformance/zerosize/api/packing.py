"""Pickles a callable and its arguments for a worker.

The script or test file that calls `check` goes by value, so that it is not run again. Any other module is imported
by the worker, which is then given that module's numbers, tensors, layers and patched functions as they are now.
"""

import ctypes
import functools
import io
import marshal
import os
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

import cloudpickle

from zerosize.objects import Objects
from zerosize.protocol.parcel import Parcel, cached
from zerosize.protocol.places import file_of, is_installed, is_ours

_PLAIN = (bool, int, float, str, type(None))
_DEFINED = (ModuleType, FunctionType, type)  # what an import statement usually brings in
_CACHED: Any = type(functools.cache(id))


class CannotSend(Exception):
    pass


class Packed(NamedTuple):
    parcel: Parcel
    libraries: list[str]  # the installed modules that it names


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, objects: Objects, imported: Iterable[ModuleType] = ()) -> None:
        """A variable of an `imported` module that cannot be pickled goes by its name."""
        self.file = io.BytesIO()
        super().__init__(self.file)
        self._objects = objects
        self._homes = {id(value): (module, name) for module in imported for name, value in vars(module).items()}
        self.named: dict[str, ModuleType] = {}

    def reducer_override(self, value: Any) -> Any:
        if id(value) in self._homes and _pickled(value, self._objects) is None:
            return getattr, self._homes[id(value)]
        if (own := self._objects.reduce(value)) is not NotImplemented:
            return own
        if isinstance(value, CodeType):  # cloudpickle would drop the file's name, which a failure has to give
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, ctypes.CDLL):
            raise TypeError("a C library cannot be pickled; load it in a module that can be imported")
        if type(value) is _CACHED and value.__module__ in ("__main__", *cloudpickle.list_registry_pickle_by_value()):
            return cached, (value.cache_parameters(), value.__wrapped__)
        if isinstance(value, ModuleType | FunctionType | type):
            name = value.__name__ if isinstance(value, ModuleType) else value.__module__
            if file_of(module := sys.modules.get(name)):
                self.named[name] = module  # type: ignore[assignment]
        return super().reducer_override(value)


def packings(call: tuple[Any, ...], objects: Objects, caller: str, environment: Mapping[str, str]) -> Iterator[Packed]:
    """The ways to send a call, the best first. Raises CannotSend if there is none.

    `caller` names a module, and `environment` is the one that the worker started with.
    """
    own = {name: module for name, module in list(sys.modules.items()) if _is_users(name, module)}
    files = {name: "" if _can_be_imported(name, module) else file_of(module) for name, module in own.items()}
    local = {name for name, file in files.items() if file or name == caller}
    names = {*environment, *os.environ}
    changes = {name: os.getenv(name) for name in names if os.getenv(name) != environment.get(name)}
    errors = []
    # If a file cannot go by value, as it holds a lock or a C library, the worker runs it after all.
    attempts = [local, set()] if local else [local]
    for by_value in attempts:
        try:
            with _by_value([own[name] for name in by_value]):
                pickler = _Pickler(objects, [own[name] for name in local - by_value])
                pickler.dump(call)
                imported = [name for name in pickler.named if name in own and name not in by_value]
                reached = _with_their_imports(imported, own) - by_value
                pickler.dump({name: _variables(own[name], objects, local) for name in sorted(reached)})
                registered = [_pickled(each, objects) for each in objects.registered().values()]
        except Exception as error:  # an object's own `__reduce__` may raise anything
            errors.append(error)
            continue
        parcel = Parcel(
            folder=os.getcwd(),
            path=[os.path.abspath(folder) for folder in sys.path],
            environment=changes,
            settings=cloudpickle.dumps(objects.settings()),
            imports=[(name, files[name]) for name in imported],
            registered=list(filter(None, registered)),  # the call may not need the others, and fails if it does
            call=pickler.file.getvalue(),
        )
        libraries = [name for name, module in pickler.named.items() if is_installed(file_of(module))]
        yield Packed(parcel, libraries)
        if not by_value:
            # A call can rely on what an import registers, as `torch.ops.mine.op` does, without naming that module.
            installed = [name for name, each in list(sys.modules.items()) if is_installed(file_of(each))]
            every = [(name, "") for name in installed if "." not in name and not name.startswith("_")]
            yield Packed(parcel._replace(imports=[*every, *files.items()]), libraries)
    if len(errors) == len(attempts):
        raise CannotSend(f"{type(errors[0]).__name__}: {errors[0]}")


def _with_their_imports(names: list[str], own: Mapping[str, ModuleType]) -> set[str]:
    held = (value for name in names for value in vars(own[name]).values())
    others = (each.__name__ if type(each) is ModuleType else each.__module__ for each in held if type(each) in _DEFINED)
    return {*names, *(own.keys() & others)}


def _is_users(name: str, module: ModuleType) -> bool:
    file = file_of(module)
    return bool(file) and name not in ("__main__", "__mp_main__") and not is_installed(file) and not is_ours(file)


def _can_be_imported(name: str, module: ModuleType) -> bool:
    """A test file often cannot, as pytest loads it by its path."""
    top = name.partition(".")[0]
    spec = _found_on_the_path(top)
    places = [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
    return any(Path(file_of(module)).is_relative_to(place) for place in places if place)


def _found_on_the_path(name: str) -> ModuleSpec | None:
    """By the finders that a worker has too, which those of pytest are not."""
    finders = (each for each in sys.meta_path if "_pytest" not in type(each).__module__)
    return next(filter(None, (finder.find_spec(name, None) for finder in finders)), None)


@contextmanager
def _by_value(modules: list[ModuleType]) -> Iterator[None]:
    already = cloudpickle.list_registry_pickle_by_value()
    added = [each for each in modules if each.__name__ not in already and sys.modules.get(each.__name__) is each]
    added = [module for module in added if file_of(module).endswith(".py")]
    for module in added:
        cloudpickle.register_pickle_by_value(module)
    try:
        yield
    finally:
        for module in added:
            cloudpickle.unregister_pickle_by_value(module)


def _variables(module: ModuleType, objects: Objects, local: set[str]) -> dict[str, Any]:
    """A private flag may say that something else is set up, which it is not in the worker, so those stay behind."""
    patchers = {"__main__", *local} - {module.__name__}
    return {
        name: value
        for name, value in vars(module).items()
        if (type(value) in _PLAIN and not name.startswith("_"))
        or (type(value) is FunctionType and value.__module__ in patchers)
        or objects.is_tensor(value)
        or objects.is_module(value)
    }


def _pickled(value: Any, objects: Objects) -> bytes | None:
    with suppress(Exception):
        pickler = _Pickler(objects)
        pickler.dump(value)
        return pickler.file.getvalue()
    return None
