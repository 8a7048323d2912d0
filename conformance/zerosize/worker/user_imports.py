"""The folders of a user's own modules, and how a script imports from them."""

import os
import sys

# In a binding's namespace: for each name that was imported for it, the statement by which a script gets the same.
IMPORTED = "__zerosize_imported__"

_folders: list[str] = []


def add_folder(folder: str) -> None:
    """In front, as for a script, or an installed package would stand in for the user's module of the same name."""
    _folders.append(folder)
    sys.path.insert(0, folder)


def with_user_imports_last(imports: list[str]) -> list[str]:
    """A script's imports, for it to be run in the folder that zerosize runs in.

    The user's modules come after the framework, as in a worker, since a compiled one needs that.
    """
    homes = {statement: _homes(statement.split()[1].partition(".")[0]) for statement in imports}
    own = [statement for statement in imports if set(homes[statement]) & set(_folders)]
    needed = [folder for folder in dict.fromkeys(_folders) if any(folder in homes[statement] for statement in own)]
    paths = [f"sys.path.insert(0, {os.path.relpath(folder)!r})" for folder in needed]
    others = [statement for statement in imports if statement not in own]
    return [*others, *["import sys"] * bool(own), *paths, *own]


def _homes(name: str) -> list[str]:
    module = sys.modules.get(name)
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
    return [os.path.dirname(place) for place in places]
