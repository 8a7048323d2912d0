"""Collects the source of an adapter's hooks and helpers, so that a script can stand without the adapter."""

import ast
import inspect
import symtable
import sys
from collections.abc import Callable, Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Any

from zerosize.worker.loading import is_adapter_code
from zerosize.worker.user_imports import IMPORTED

_COPIED = ("zerosize.adapter", "zerosize.dtypes", "zerosize.reference.ops")


class Definitions:
    """Top-level statements, each after those that it needs. Annotations and docstrings are left out."""

    def __init__(self, copied: tuple[str, ...] = _COPIED, given: Collection[str] = ()) -> None:
        self._copied = copied  # modules whose definitions are copied, not imported, as those of adapters are
        self._given = given  # names that the script imports for itself
        self.namespaces: list[dict[str, Any]] = []  # of the modules that the blocks come from
        self.imports: list[str] = []
        self.blocks: list[str] = []
        self._visited: set[tuple[str, str]] = set()

    def add_function(self, function: Callable[..., Any], name: str) -> None:
        if function.__globals__.get(function.__name__) is not function:
            raise ValueError(f"{name} must be a function at the top level of a module, to be copied into a script")
        self.add_names([function.__name__], function.__globals__)
        if name != function.__name__:
            self.blocks.append(f"{name} = {function.__name__}")

    def add_names(self, names: Iterable[str], namespace: dict[str, Any]) -> None:
        for name in sorted(names):
            own = namespace.get(IMPORTED, {}).get(name)
            statements = [own] if own else _top_level(namespace.get("__file__")).get(name, [])
            if statements and name not in self._given and (namespace["__name__"], name) not in self._visited:
                self._visited.add((namespace["__name__"], name))
                for statement in statements:
                    self._add(name, statement, namespace)

    def _add(self, name: str, statement: ast.stmt, namespace: dict[str, Any]) -> None:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            self._add_import(name, statement, namespace)
            return
        value = namespace.get(name)
        if isinstance(statement, ast.Assign) and (value is None or type(value) in (str, int, bool)):
            text = f"{name} = {value!r}"  # as `load` set it from the options
        else:
            text = ast.unparse(statement)
            self.add_names(_free_names(statement), namespace)
        if text not in self.blocks:
            self.blocks.append(text)
            self.namespaces.append(namespace)

    def _add_import(self, name: str, statement: ast.Import | ast.ImportFrom, namespace: dict[str, Any]) -> None:
        if isinstance(statement, ast.Import) and is_adapter_code(statement.names[0].name):
            raise ValueError(f"import names from {name}, not the module, to be copied into a script")
        if isinstance(statement, ast.ImportFrom):
            package = namespace["__package__"].rsplit(".", statement.level - 1)[0] if statement.level else ""
            module = ".".join(filter(None, (package, statement.module)))
            if module.startswith(self._copied) or is_adapter_code(module):
                original = statement.names[0].name
                if inspect.ismodule(namespace[name]):
                    raise ValueError(
                        f"import names from {module}.{original}, not the module, to be copied into a script"
                    )
                self.add_names([original], vars(sys.modules[module]))
                self.blocks += [f"{name} = {original}"] * (name != original)
                return
            if statement.level:
                raise ValueError(f"{name} comes by a relative import, which a script cannot make")
        self.imports += [ast.unparse(statement)] * (ast.unparse(statement) not in self.imports)


def _free_names(statement: ast.stmt) -> set[str]:
    """The module's names that a statement reads. A local of the same name is not one."""
    names: set[str] = set()
    scopes = [symtable.symtable(ast.unparse(statement), "<definition>", "exec")]
    while scopes:
        scope = scopes.pop()
        scopes += scope.get_children()
        names |= {each.get_name() for each in scope.get_symbols() if each.is_global() and each.is_referenced()}
    return names


@cache
def _top_level(file: str | None) -> dict[str, list[ast.stmt]]:
    """The statement that defines each of a module's names. A package has one for each submodule that is imported."""
    defined: dict[str, list[ast.stmt]] = {}
    for statement in _Plain().visit(ast.parse(Path(file).read_bytes())).body if file else ():
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                name = alias.asname or alias.name.partition(".")[0]
                earlier = [each for each in defined.get(name, ()) if isinstance(each, ast.Import) and not alias.asname]
                defined[name] = [*earlier, ast.Import([alias])]
        elif isinstance(statement, ast.ImportFrom):
            for alias in statement.names:
                defined[alias.asname or alias.name] = [ast.ImportFrom(statement.module, [alias], statement.level)]
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            defined[statement.name] = [statement]
        elif isinstance(statement, ast.Assign):
            defined |= {n.id: [statement] for t in statement.targets for n in ast.walk(t) if isinstance(n, ast.Name)}
    return defined


class _Plain(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        if ast.get_docstring(node) and len(node.body) > 1:
            del node.body[0]
        return self.generic_visit(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        # A class keeps its annotated fields, which a dataclass or a NamedTuple is made from.
        node.body = [part if isinstance(part, ast.AnnAssign) else self.visit(part) for part in node.body]
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt:
        return ast.copy_location(ast.Assign([node.target], node.value) if node.value else ast.Pass(), node)
