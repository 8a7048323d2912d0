"""Finds and replaces the values that are nested in lists, tuples, mappings and dataclasses.

`torch.compile` traces these functions, so they keep to plain Python.
"""

import copy
import dataclasses
from collections.abc import Callable, Mapping
from typing import Any

IsLeaf = Callable[[Any], bool]


def _parts(value: Any) -> list[tuple[str, Any, Any]] | None:
    """What follows the container's name to name each part, its key, and the part."""
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return [(f".{name}", n, value[n]) for n, name in enumerate(value._fields)]
    if isinstance(value, (list, tuple)):
        return [(f"[{n}]", n, part) for n, part in enumerate(value)]
    if isinstance(value, Mapping):
        return [(f"[{key!r}]", key, part) for key, part in value.items()]
    if hasattr(type(value), "__dataclass_fields__"):
        return [(f".{each.name}", each.name, getattr(value, each.name, None)) for each in dataclasses.fields(value)]
    return None


def leaves(value: Any, name: str, is_leaf: IsLeaf) -> list[tuple[str, Any]]:
    """Each with its name, such as `targets[0]['boxes']`. What `is_leaf` accepts is not looked into."""
    parts = None if is_leaf(value) else _parts(value)
    if parts is None:
        return [(name, value)]
    return [leaf for suffix, _, part in parts for leaf in leaves(part, name + suffix, is_leaf)]


def replaced(value: Any, name: str, new: dict[str, Any]) -> Any:
    """A copy with the leaves that `new` names in place of its own. Parts that hold none of them are shared."""
    if name in new:
        return new[name]
    if not [key for key in new if key.startswith(name + "[") or key.startswith(name + ".")]:
        return value
    parts = [(key, replaced(part, name + suffix, new)) for suffix, key, part in _parts(value) or ()]
    if isinstance(value, tuple):
        items = [part for _, part in parts]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if type(value) is list:
        return [part for _, part in parts]
    if type(value) is dict:
        return dict(parts)
    if isinstance(value, Mapping) and not hasattr(value, "__setitem__"):
        return type(value)(dict(parts))  # type: ignore[call-arg]
    changed = copy.copy(value)
    for key, part in parts:
        if isinstance(value, (list, Mapping)):
            changed[key] = part
        else:
            object.__setattr__(changed, key, part)  # the dataclass may be frozen
    return changed
