"""Pickles a callable and its arguments for a worker.

The script or test file that calls `check` goes by value, so that it is not run again. Any other module is imported
by the worker, which is then given that module's numbers, tensors and layers as the caller has them now.
"""

import io
import marshal
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

import cloudpickle

from zerosize.objects import Objects
from zerosize.protocol.parcel import Parcel
from zerosize.protocol.places import file_of, is_installed, is_ours

_PLAIN = (bool, int, float, str, type(None))


class CannotSend(Exception):
    pass


class Packed(NamedTuple):
    parcel: Parcel
    libraries: list[str]  # the installed modules that it names


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, objects: Objects) -> None:
        self.file = io.BytesIO()
        super().__init__(self.file)
        self._reduce = objects.reduce
        self.named: dict[str, ModuleType] = {}

    def reducer_override(self, value: Any) -> Any:
        if (own := self._reduce(value)) is not NotImplemented:
            return own
        if isinstance(value, CodeType):  # cloudpickle would drop the file's name, which a failure has to give
            return marshal.loads, (marshal.dumps(value),)
        if isinstance(value, ModuleType | FunctionType | type):
            name = value.__name__ if isinstance(value, ModuleType) else value.__module__
            if file_of(module := sys.modules.get(name)):
                self.named[name] = module  # type: ignore[assignment]
        return super().reducer_override(value)


def pack(call: tuple[Any, ...], objects: Objects, caller: str, environment: Mapping[str, str]) -> Packed:
    """`caller` names a module. `environment` is the one that the worker started with. Raises CannotSend."""
    own = {name: module for name, module in list(sys.modules.items()) if _is_users(name, module)}
    unreachable = {name for name, module in own.items() if not _can_be_imported(name, module)}
    first_error = None
    # A file that holds a lock or a loaded C library cannot go by value, so then the worker runs it after all.
    for by_value in (unreachable | ({caller} & own.keys()), set[str]()):
        try:
            with _by_value([own[name] for name in by_value]):
                pickler = _Pickler(objects)
                pickler.dump(call)
                imported = [name for name in pickler.named if name in own and name not in by_value]
                pickler.dump({name: _variables(own[name], objects) for name in imported})
                registered = list(_registered(objects))
        except Exception as error:  # an object's own `__reduce__` may raise anything
            first_error = first_error or error
            continue
        names = {*environment, *os.environ}
        parcel = Parcel(
            folder=os.getcwd(),
            path=[os.path.abspath(folder) for folder in sys.path],
            environment={name: os.getenv(name) for name in names if os.getenv(name) != environment.get(name)},
            settings=cloudpickle.dumps(objects.settings()),
            imports=[(name, file_of(own[name]) if name in unreachable else "") for name in imported],
            registered=registered,
            call=pickler.file.getvalue(),
        )
        return Packed(parcel, [name for name, module in pickler.named.items() if is_installed(file_of(module))])
    raise CannotSend(f"{type(first_error).__name__}: {first_error}") from first_error


def with_every_import(parcel: Parcel) -> Parcel:
    """For a call that relies on what an import registers, as `torch.ops.mine.op` may, without naming the module."""
    imports = [
        (name, file_of(module) if _is_users(name, module) and not _can_be_imported(name, module) else "")
        for name, module in list(sys.modules.items())
        if _is_users(name, module) or ("." not in name and name != "__main__" and is_installed(file_of(module)))
    ]
    return parcel._replace(imports=imports)


def _is_users(name: str, module: ModuleType) -> bool:
    file = file_of(module)
    return bool(file) and name not in ("__main__", "__mp_main__") and not is_installed(file) and not is_ours(file)


def _can_be_imported(name: str, module: ModuleType) -> bool:
    """A test file often cannot, as pytest loads it by its path."""
    top = name.partition(".")[0]
    spec = _found_on_the_path(top)
    places = [spec.origin, *(spec.submodule_search_locations or ())] if spec else []
    return any(file_of(module).startswith(place) for place in places if place)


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


def _variables(module: ModuleType, objects: Objects) -> dict[str, Any]:
    return {
        name: value
        for name, value in vars(module).items()
        if not name.startswith("__") and (type(value) in _PLAIN or objects.is_tensor(value) or objects.is_module(value))
    }


def _registered(objects: Objects) -> Iterator[bytes]:
    for value in objects.registered().values():
        with suppress(Exception):  # the call may not need it, and will fail if it does
            pickler = _Pickler(objects)
            pickler.dump(value)
            yield pickler.file.getvalue()
