"""Puts known values into an adapter's definitions, and drops the branches that they rule out."""

import ast
import warnings
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

_PURE = {"len": len, "bool": bool, "isinstance": isinstance, "int": int, "tuple": tuple, "list": list, "float": float}


def folded(blocks: Sequence[str], dtypes: Collection[str]) -> list[str]:
    """`dtypes` are all those that the script passes to `to_tensor`."""
    statements = [ast.parse(block).body[0] for block in blocks]
    nodes = [node for statement in statements for node in ast.walk(statement)]
    bound = _bound(nodes)
    constants = {
        name: each.value
        for each in statements
        if isinstance(each, ast.Assign) and isinstance(each.value, ast.Constant) and len(each.targets) == 1
        if bound.count(name := ast.unparse(each.targets[0])) == 1
    }
    shadowed = not _PURE.keys().isdisjoint(bound)
    reused = any(isinstance(node, ast.Name) and node.id == "to_tensor" for node in nodes)
    result = []
    for block, statement in zip(blocks, statements, strict=True):
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) in constants:
            result.append(block)
            continue
        before = ast.dump(statement)
        statement = _Substitute(constants).visit(statement)
        scopes: list[dict[str, object]] = [{}]
        match statement:
            case ast.FunctionDef("to_tensor", ast.arguments(args=[_, ast.arg(parameter)])) if not reused:
                if _bound(list(ast.walk(statement))).count(parameter) == 1:
                    scopes = [{parameter: dtype} for dtype in dtypes]
        statement = _Fold([scope if shadowed else _PURE | scope for scope in scopes]).visit(statement)
        text = ast.unparse(ast.fix_missing_locations(statement))
        result.append(text if ast.dump(statement) != before and _compiles_quietly(text) else block)
    return result


def _compiles_quietly(text: str) -> bool:
    """Python warns of `1 is None` and `None[0]`, even where they are never run."""
    with warnings.catch_warnings(action="error"), suppress(SyntaxError):
        compile(text, "<script>", "exec")
        return True
    return False


def _bound(nodes: Sequence[ast.AST]) -> list[str]:
    """A name for each time that one is given a value."""
    names = [node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)]
    names += [node.arg for node in nodes if isinstance(node, ast.arg)]
    return names + [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]


class _Substitute(ast.NodeTransformer):
    def __init__(self, values: Mapping[str, ast.expr]) -> None:
        self.values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self.values.get(node.id, node)


class _Fold(ast.NodeTransformer):
    """A branch goes if its test needs no other names than those of `scopes`, and is the same in each."""

    def __init__(self, scopes: Sequence[Mapping[str, object]]) -> None:
        self.scopes = scopes

    def truth(self, test: ast.expr) -> bool | None:
        with suppress(Exception):  # a name that only the framework knows, or an error for the script to raise
            with warnings.catch_warnings(action="ignore"):  # `1 is None` is meant
                code = compile(ast.unparse(test), "<test>", "eval")
            answers = {bool(eval(code, {"__builtins__": {}, **scope})) for scope in self.scopes}
            return answers.pop() if len(answers) == 1 else None
        return None

    def visit_IfExp(self, node: ast.IfExp) -> ast.AST:
        self.generic_visit(node)
        truth = self.truth(node.test)
        return node if truth is None else node.body if truth else node.orelse

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        body: list[ast.stmt] = []
        for each in node.body:
            if isinstance(each, ast.If) and (truth := self.truth(each.test)) is not None:
                body += each.body if truth else each.orelse
            else:
                body.append(each)
        node.body = body or [ast.Pass()]
        return node
