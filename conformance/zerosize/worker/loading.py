"""Loads an adapter. It can import the bundled adapters by name, and the modules that lie beside it."""

import importlib
import importlib.util
import sys
from pathlib import Path
from types import ModuleType

from zerosize.adapter import Adapter
from zerosize.bundled import ADAPTERS

_OWN_NAME = "zerosize_adapter"  # of an adapter that is not bundled, whose file may have any name
_folders = [ADAPTERS]


def load_adapter(path: Path, options: list[str]) -> Adapter:
    _folders.append(path.parent)
    # At the end of the path, so that nothing in these folders can hide an installed package.
    sys.path += [folder for folder in dict.fromkeys(map(str, _folders)) if folder not in sys.path]
    module = _module_at(path, path.stem if path.parent == ADAPTERS else _OWN_NAME)
    adapter = module.load(options) if hasattr(module, "load") else None
    if not isinstance(adapter, Adapter):
        raise ValueError(f"{path} must define load(options), which returns a zerosize.adapter.Adapter")
    return adapter


def _module_at(path: Path, name: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(name, path / "__init__.py" if path.is_dir() else path)
    if not spec or not spec.loader:
        raise ValueError(f"{path} is not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def is_adapter_code(module: str) -> bool:
    """Whether the module is part of an adapter, so that a script could not import it."""
    top = module.partition(".")[0]
    file = Path(getattr(sys.modules.get(top), "__file__", None) or "")
    folder = file.parents[1] if file.name == "__init__.py" else file.parent
    return top == _OWN_NAME or folder in _folders
