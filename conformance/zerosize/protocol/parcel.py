"""What `zerosize.check` sends to a worker. It is pickled, as both run the same interpreter."""

import functools
import importlib
import importlib.util
import sys
from types import ModuleType
from typing import Any, NamedTuple

IN_WORKER = "ZEROSIZE_CHECKING"  # an environment variable, which holds the id of the process that makes the calls


class Parcel(NamedTuple):
    """Its bytes are pickles, which can be loaded only once the folder, path and environment are in place."""

    folder: str
    path: list[str]
    environment: dict[str, str | None]  # what has changed since the worker started
    settings: bytes  # functions to call
    imports: list[tuple[str, str]]  # for `module_at`
    registered: list[bytes]
    call: bytes  # two pickles: (function, reference, args, kwargs), then the variables of each module in `imports`


def module_at(name: str, file: str) -> Any:
    """Imports a module. `file` is "" if an import can find it."""
    if name in sys.modules or not file:
        return importlib.import_module(name)
    sys.modules.setdefault(top := name.partition(".")[0], ModuleType(top))  # pickle looks for it
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def cached(parameters: dict[str, Any], function: Any) -> Any:
    """Unpickles a function with an `lru_cache`, which pickle itself can send only by name."""
    return functools.lru_cache(**parameters)(function)
