"""A binding's expressions: the source of their arguments, and the names in them."""

import ast
import builtins
import math
from collections.abc import Iterable
from functools import cache
from types import ModuleType
from typing import Any, NamedTuple


class Name(NamedTuple):
    """A variable among the values that `source` writes."""

    text: str


def source(value: Any) -> str:
    """Python source for an argument."""
    if isinstance(value, Name):
        return value.text
    if isinstance(value, list):
        return f"[{', '.join(map(source, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(source, value))}{',' * (len(value) == 1)})"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{source(key)}: {source(item)}' for key, item in value.items())}}}"
    if isinstance(value, complex):
        return f"complex({source(value.real)}, {source(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    return "..." if value is Ellipsis else repr(value)


@cache
def with_keyword(expression: str, keyword: str, value: str) -> str | None:
    """`expression` with a further argument to the call that gives its result. None if there is no place for it."""

    def add(node: ast.expr) -> bool:
        if isinstance(node, ast.IfExp):
            return add(node.body) and add(node.orelse)
        if not isinstance(node, ast.Call) or any(each.arg == keyword for each in node.keywords):
            return False
        node.keywords.append(ast.keyword(keyword, ast.parse(value, mode="eval").body))
        return True

    tree = ast.parse(expression.strip(), mode="eval")
    return ast.unparse(tree) if add(tree.body) else None


@cache
def _dotted_names(text: str) -> frozenset[tuple[str, ...]]:
    """Each name that is read, with its attributes. The variables of a comprehension or a lambda are left out."""
    read, local = set(), set()
    pending: list[ast.AST] = [ast.parse(text.strip(), mode="eval")] if text else []
    while pending:
        node = pending.pop()
        attributes: list[str] = []
        while isinstance(node, ast.Attribute):
            attributes.insert(0, node.attr)
            node = node.value
        if isinstance(node, ast.arg):
            local.add(node.arg)
        elif not isinstance(node, ast.Name):
            pending += ast.iter_child_nodes(node)
        elif isinstance(node.ctx, ast.Load):
            read.add((node.id, *attributes))
        else:
            local.add(node.id)
    return frozenset(name for name in read if name[0] not in local)


@cache
def names_in(text: str) -> frozenset[str]:
    """Every name in the text, so an argument counts even where a comprehension uses its name again."""
    return frozenset(node.id for node in ast.walk(ast.parse(text.strip())) if isinstance(node, ast.Name))


def free_names(sources: Iterable[str], namespace: dict[str, Any]) -> list[str]:
    """Those that neither `namespace` nor Python defines."""
    roots = {name[0] for text in sources for name in _dotted_names(text)}
    return sorted(root for root in roots if root not in namespace and not hasattr(builtins, root))


def missing_members(sources: Iterable[str], namespace: dict[str, Any]) -> list[str]:
    """Dotted names that lead into a module of `namespace`, and that it lacks."""
    names = {name for text in sources for name in _dotted_names(text)}
    if ("hasattr",) in names:  # the binding itself checks what its framework has
        return []
    missing = []
    for root, *attributes in names:
        owner = namespace.get(root)
        for count, attribute in enumerate(attributes, 1):
            if not isinstance(owner, ModuleType):
                break
            if not hasattr(owner, attribute):
                missing.append(".".join([root, *attributes[:count]]))
            owner = getattr(owner, attribute, None)
    return sorted(missing)
