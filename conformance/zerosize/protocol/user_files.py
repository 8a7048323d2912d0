"""Imports a user's Python file, in the same way on the host and in a worker."""

import importlib.machinery
import importlib.util
import sys
import traceback
import zlib
from pathlib import Path
from types import ModuleType


def import_file(path: Path) -> ModuleType:
    """Under its own name if that is free, so that `import` finds the same module. It can import its neighbours."""
    path = path.resolve()
    source = path.read_bytes()
    for module in list(sys.modules.values()):
        known = vars(module) if isinstance(module, ModuleType) else {}
        if known.get("__file__") == str(path) and known.get("__zerosize_source__", source) == source:
            return module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    name = path.stem if _has_free_name(path) else f"zerosize_user_{zlib.crc32(bytes(path)):08x}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(source, path, "exec"), vars(module))  # not from a cached .pyc, which may be stale
    except BaseException:
        del sys.modules[name]
        raise
    vars(module)["__zerosize_source__"] = source
    return module


def _has_free_name(path: Path) -> bool:
    """Whether `import` of the file's name would find no other module."""
    if not path.stem.isidentifier() or path.stem in sys.modules:
        return False
    found = importlib.util.find_spec(path.stem)
    return not found or found.origin == str(path)


def place_of(error: BaseException, path: Path) -> int:
    """The line of the file that the error came from, or 0."""
    file = str(path.resolve())
    if isinstance(error, SyntaxError) and str(error.filename) == file:
        return error.lineno or 0
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return (lines[-1] or 0) if lines else 0
