"""Writes a call's arguments into its binding, and drops the branches and helpers that do nothing for that call."""

import ast
import builtins
import copy
import inspect
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from zerosize.protocol.expressions import Name, source
from zerosize.protocol.scripts import OUT

_PURE_NAMES = "abs all any bool complex dict enumerate float int isinstance len list max min range reversed set slice"
_PURE = {name: getattr(builtins, name) for name in (*_PURE_NAMES.split(), "sorted", "str", "sum", "tuple", "zip")}
_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_EVALUATED = (
    ast.Call,
    ast.Attribute,
    ast.Subscript,
    ast.UnaryOp,
    ast.BinOp,
    ast.BoolOp,
    ast.Compare,
    ast.IfExp,
    *_SCOPES[1:],
)
_UNKNOWN = object()
_DEEPEST = 8  # helpers inside helpers


class _Outline:
    """Stands for a tensor. Anything but its shape is unknown, so using it raises."""

    def __init__(self, name: str, shape: Sequence[int]) -> None:
        self._name, self.shape, self.ndim = name, tuple(shape), len(shape)

    def __bool__(self) -> bool:
        raise TypeError

    def __eq__(self, other: object) -> bool:
        raise TypeError


class Helpers:
    """An adapter's functions and constants, cut off from the framework: whatever needs it raises NameError."""

    def __init__(self, definitions: Sequence[str]) -> None:
        self.functions: dict[str, ast.FunctionDef] = {}
        self.known: dict[str, Any] = {"__builtins__": _PURE}
        for text in definitions:
            statement = ast.parse(text).body[0]
            if any(isinstance(node, ast.Try | ast.Global) for node in ast.walk(statement)):
                continue
            with suppress(Exception):
                if isinstance(statement, ast.FunctionDef) and not statement.decorator_list:
                    exec(text, self.known)
                    self.functions[statement.name] = statement
                elif isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Constant):
                    exec(text, self.known)


def inlined(
    expression: str,
    arguments: Mapping[str, str],
    shapes: Mapping[str, Sequence[int]],
    helpers: Helpers,
    as_expression: bool = False,
) -> tuple[list[ast.stmt], ast.expr]:
    """Statements, mostly none, and then an expression. `arguments` holds source, and `shapes` names the tensors."""
    tree = parsed(expression)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    tree = substituted(tree, {name: parsed(text) for name, text in arguments.items() if name in used})
    folder = _Folder(helpers, {name: _Outline(name, shape) for name, shape in shapes.items()})
    tree = folder.visit(tree)
    return (not as_expression and folder.as_statements(tree)) or ([], tree)


def parsed(expression: str) -> ast.expr:
    return ast.parse(expression.strip(), mode="eval").body


def substituted(node: Any, values: Mapping[str, ast.expr]) -> Any:
    return _Substitute(values).visit(node) if values else node


class _Substitute(ast.NodeTransformer):
    def __init__(self, values: Mapping[str, ast.expr]) -> None:
        self.values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return copy.deepcopy(self.values[node.id]) if node.id in self.values else node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if not isinstance(node, _SCOPES) or self.values.keys().isdisjoint(own := _variables(node)):
            return super().generic_visit(node)
        inner = _Substitute({name: value for name, value in self.values.items() if name not in own})
        if isinstance(node, ast.Lambda):
            return ast.NodeTransformer.generic_visit(inner, node)
        first = self.visit(copy.deepcopy(node.generators[0].iter))  # it is evaluated outside the comprehension
        ast.NodeTransformer.generic_visit(inner, node)
        node.generators[0].iter = first
        return node


def _variables(scope: ast.AST) -> set[str]:
    nodes = list(ast.walk(scope))
    stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return stored | {node.arg for node in nodes if isinstance(node, ast.arg)}


class _Folder(ast.NodeTransformer):
    def __init__(self, helpers: Helpers, tensors: Mapping[str, _Outline]) -> None:
        self.helpers = helpers
        self.tensors = tensors
        self.known = {**helpers.known, **tensors}
        self.depth = 0
        self.temporaries = 0

    def value(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Constant):
            return node.value
        names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)} - self.known.keys() - _PURE.keys()
        if not names or names <= _variables(node):
            with suppress(Exception), warnings.catch_warnings():  # any error is for the script to raise
                warnings.simplefilter("ignore")  # `1 is None` is meant
                return eval(ast.unparse(node), self.known)
        return _UNKNOWN

    def truth(self, test: ast.expr) -> bool | None:
        value = self.value(test)
        return None if value is _UNKNOWN or isinstance(value, _Outline) else bool(value)

    def visit(self, node: ast.AST) -> Any:
        if _is_evaluated(node) or (isinstance(node, ast.Name) and node.id in self.helpers.known):
            with suppress(TypeError):
                return parsed(source(_plain(self.value(node))))
        return node if isinstance(node, _SCOPES) else super().visit(node)

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        truth = self.truth(node.test)
        return self.generic_visit(node) if truth is None else self.visit(node.body if truth else node.orelse)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.slice, ast.Tuple):
            node.slice.elts = list(map(_as_slice, node.slice.elts))
        node.slice = _as_slice(node.slice)
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        self.generic_visit(node)
        node.args = [each for argument in node.args for each in _spread(argument)]
        node.keywords = [each for keyword in node.keywords for each in _spread_keyword(keyword)]
        match node:
            case ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(name))]) if name.isidentifier():
                return ast.Attribute(owner, name, ast.Load())
        match self.expanded(node):
            case (statements, result) if all(map(_is_temporary, statements)):
                for statement in reversed(statements):
                    name = statement.targets[0].id
                    if sum(isinstance(each, ast.Name) and each.id == name for each in ast.walk(result)) != 1:
                        return node
                    result = substituted(result, {name: statement.value})
                return result
        return node

    def as_statements(self, node: ast.expr) -> tuple[list[ast.stmt], ast.expr] | None:
        """The outermost helper can give way to its own statements, as in `out = x.copy()` and `out[key] = value`."""
        if not isinstance(node, ast.Call) or not (found := self.expanded(node)):
            return None
        statements, result = found
        temporaries = [each.targets[0].id for each in statements if _is_temporary(each)]
        if len(temporaries) > 1:
            return None
        names = {name: ast.Name(OUT, ast.Load()) for name in temporaries}
        return [ast.fix_missing_locations(substituted(each, names)) for each in statements], substituted(result, names)

    def expanded(self, call: ast.Call) -> tuple[list[Any], ast.expr] | None:
        """A helper's statements and result for this call, if its every branch can be decided."""
        name = call.func.id if isinstance(call.func, ast.Name) else ""
        if name not in self.helpers.functions or self.depth >= _DEEPEST:
            return None
        self.depth += 1
        try:
            statements: list[ast.stmt] = []
            given = _parameters(self.helpers.known[name], call)
            values = {parameter: self.held(value, statements) for parameter, value in given.items()}
            return statements, self.run(copy.deepcopy(self.helpers.functions[name].body), values, statements)
        except TypeError:
            return None
        finally:
            self.depth -= 1

    def run(self, body: list[ast.stmt], values: dict[str, ast.expr], statements: list[ast.stmt]) -> ast.expr:
        """Raises TypeError at a statement that it cannot follow."""
        while body:
            match statement := body.pop(0):
                case ast.Return(ast.expr() as result):
                    return self.visit(substituted(result, values))  # type: ignore[no-any-return]
                case ast.If(test, then, otherwise) if (truth := self.truth(substituted(test, values))) is not None:
                    body[:0] = then if truth else otherwise
                case ast.Assign([ast.Name(name)], value):
                    values[name] = self.held(self.visit(substituted(value, values)), statements)
                case ast.Assign([ast.Subscript() | ast.Attribute()]) | ast.Expr():
                    statements.append(self.visit(substituted(statement, values)))
                case _:
                    break
        raise TypeError

    def held(self, value: ast.expr, statements: list[ast.stmt]) -> ast.expr:
        """A value that takes a call to make must be made once, so it gets a name."""
        if not any(isinstance(each, ast.Call) for each in ast.walk(value)) or self.value(value) is not _UNKNOWN:
            return value
        self.temporaries += 1
        name = f"__{self.temporaries}"
        statements.append(ast.Assign([ast.Name(name, ast.Store())], value, lineno=0))
        return ast.Name(name, ast.Load())


def _is_evaluated(node: ast.AST) -> bool:
    is_spread = isinstance(node, ast.List | ast.Tuple) and any(isinstance(each, ast.Starred) for each in node.elts)
    return is_spread or isinstance(node, _EVALUATED)


def _is_temporary(statement: Any) -> bool:
    return isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name)


def _plain(value: Any) -> Any:
    """The value as `source` takes it. Raises TypeError if it has no literal."""
    if isinstance(value, _Outline):
        return Name(value._name)
    if type(value) in (list, tuple):
        return type(value)(map(_plain, value))
    if type(value) is dict:
        return {_plain(key): _plain(item) for key, item in value.items()}
    if value is None or value is Ellipsis or type(value) in (bool, int, float, complex, str, slice):
        return value
    raise TypeError


def _parameters(function: Any, call: ast.Call) -> dict[str, ast.expr]:
    """Raises TypeError if the arguments cannot be matched to them."""
    if any(isinstance(each, ast.Starred) for each in call.args) or not all(each.arg for each in call.keywords):
        raise TypeError
    bound = _signature(function).bind(*call.args, **{str(each.arg): each.value for each in call.keywords})
    bound.apply_defaults()
    values: dict[str, ast.expr] = {}
    for name, value in bound.arguments.items():
        kind = bound.signature.parameters[name].kind
        if kind is inspect.Parameter.VAR_POSITIONAL:
            values[name] = ast.Tuple(list(value), ast.Load())
        elif kind is inspect.Parameter.VAR_KEYWORD:
            values[name] = ast.Dict([ast.Constant(key) for key in value], list(value.values()))
        else:
            values[name] = value if isinstance(value, ast.expr) else parsed(source(_plain(value)))
    return values


_signature = cache(inspect.signature)


def _spread(argument: ast.expr) -> list[ast.expr]:
    if isinstance(argument, ast.Starred) and isinstance(argument.value, ast.Tuple | ast.List):
        return argument.value.elts
    return [argument]


def _spread_keyword(keyword: ast.keyword) -> list[ast.keyword]:
    if keyword.arg or not isinstance(keyword.value, ast.Dict):
        return [keyword]
    names = [key.value for key in keyword.value.keys if isinstance(key, ast.Constant) and isinstance(key.value, str)]
    if len(names) < len(keyword.value.keys):
        return [keyword]
    return [ast.keyword(name, value) for name, value in zip(names, keyword.value.values, strict=True)]


def _as_slice(node: ast.expr) -> ast.expr:
    match node:
        case ast.Call(ast.Name("slice"), [_, _, _] as parts):
            start, stop, step = (None if isinstance(p, ast.Constant) and p.value is None else p for p in parts)
            return ast.Slice(start, stop, step)
    return node


def without_defaults(tree: ast.AST, namespace: Mapping[str, Any]) -> None:
    """Leaves out each argument that equals its default, where the framework's function tells its defaults."""
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            parameters = _signature(_named(call.func, namespace)).parameters
            call.keywords = [
                each for each in call.keywords if not _is_default(each.value, parameters.get(each.arg or ""))
            ]
            if not any(isinstance(each, ast.Starred) for each in call.args):
                positional = [each for each in parameters.values() if each.kind <= each.POSITIONAL_OR_KEYWORD]
                while 0 < len(call.args) <= len(positional):
                    if not _is_default(call.args[-1], positional[len(call.args) - 1]):
                        break
                    call.args.pop()


def _named(node: ast.expr, namespace: Mapping[str, Any]) -> Any:
    if isinstance(node, ast.Attribute):
        return getattr(_named(node.value, namespace), node.attr)
    return namespace[node.id if isinstance(node, ast.Name) else ""]


def _is_default(node: ast.expr, parameter: inspect.Parameter | None) -> bool:
    if parameter is None or not (parameter.default is None or type(parameter.default) in (bool, int, float, str)):
        return False
    return isinstance(node, ast.Constant | ast.UnaryOp) and ast.unparse(node) == repr(parameter.default)
