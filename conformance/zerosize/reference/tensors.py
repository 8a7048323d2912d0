"""Finds the tensors among a call's arguments, also inside lists and index keys, and gives each a name."""

from collections.abc import Callable, Mapping
from typing import Any

from zerosize.catalogue import Leaf, Op

__all__ = ["Leaf", "leaves", "map_leaves", "with_tuples"]


def map_leaves(op: Op, args: Mapping[str, Any], change: Callable[[Leaf], Any]) -> dict[str, Any]:
    """`args` with each tensor replaced by what `change` makes of it."""
    changed = dict(args)
    for name, kind in op.args_with_tensors:
        if args[name] is not None:
            changed[name] = kind.map_leaves(name, args[name], change)
    return changed


def with_tuples(args: Mapping[str, Any]) -> dict[str, Any]:
    """`args` with a tuple in place of each list, such as those that `map_leaves` gives."""
    return {name: tuple(value) if isinstance(value, list) else value for name, value in args.items()}


def leaves(op: Op, args: Mapping[str, Any]) -> list[Leaf]:
    found: list[Leaf] = []
    map_leaves(op, args, found.append)
    return found
