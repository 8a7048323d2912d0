"""Whether code is installed or is the user's own."""

import os
import site
import sysconfig
from functools import cache
from pathlib import Path

from zerosize.bundled import ADAPTERS

_OURS = (f"{Path(__file__).resolve().parents[1]}{os.sep}", f"{ADAPTERS}{os.sep}")
_INSTALLED = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages())


@cache
def is_ours(file: str) -> bool:
    return os.path.realpath(file).startswith(_OURS)


@cache
def is_installed(file: str) -> bool:
    """The standard library counts, and a package that is installed as editable does not."""
    if file.startswith("<frozen ") or any(f"{os.sep}{kind}-packages{os.sep}" in file for kind in ("site", "dist")):
        return True
    return file.startswith(tuple(f"{folder}{os.sep}" for folder in _INSTALLED))


def file_of(module: object) -> str:
    """It is "" if the module has none. This does not wake a module that loads lazily."""
    try:
        file = object.__getattribute__(module, "__dict__").get("__file__")
    except AttributeError:
        return ""
    return file if isinstance(file, str) else ""
