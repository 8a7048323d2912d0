"""Imports installed libraries once, in the server, so that no child has to. The user's own code is never among them."""

import gc
import importlib
import os
import sys
from contextlib import suppress

from zerosize.protocol.messages import Done, Preload
from zerosize.protocol.places import file_of, is_installed


def preload(request: Preload) -> Done:
    """A library that starts a thread leaves the server spent, since a child would lack that thread."""
    with suppress(FileNotFoundError):  # threads can be counted only on Linux
        threads = len(os.listdir("/proc/self/task"))
        for name in request.modules:
            with suppress(Exception):  # the child will meet the error again, and report it
                importlib.import_module(name)
        gc.freeze()
        return Done(spent=len(os.listdir("/proc/self/task")) > threads)
    return Done()


class Imports:
    """Notes which installed modules this process imports."""

    def __init__(self) -> None:
        self._known = set(sys.modules)

    def new(self) -> list[str]:
        if len(sys.modules) == len(self._known):
            return []
        names = [name for name in list(sys.modules) if name not in self._known]
        self._known = set(sys.modules)
        return [name for name in names if is_installed(file_of(sys.modules.get(name)))]
