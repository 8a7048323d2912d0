"""Reads a call that is written as in Python, such as `max(x=[0, 3], axis=0)`. The text is parsed, and never run."""

import ast
import re
from pathlib import Path
from typing import Any

from zerosize.cases.calls import Outcome
from zerosize.cases.model import Case, dimension_names
from zerosize.cases.reading import read_case
from zerosize.cases.variants import Variant, calls_of, wrt_sets
from zerosize.catalogue import Op
from zerosize.errors import CaseProblem, FileProblem, Problem, UsageError
from zerosize.reference import all_ops, find_op
from zerosize.yamltree import MAX_DEPTH, Map, Text

MOST_CHARACTERS = 10_000
_EXAMPLE = "write a call such as 'max(x=[0, 3], axis=0)'"
_CASE_KEYS = ("dtype", "wrt")
_SHAPE_WITH_X = re.compile(r"""("[^"]*"|'[^']*')|\b\d+(?:[x\u00d7]\d+)+\b""")  # to Python, 0x3 is the number 3


def variant_asked(text: str) -> Variant:
    """In the first dtype that a rule covers, and with no gradient unless `wrt` asks for one. Raises UsageError."""
    case = _case(text)
    try:
        found = next(calls_of(case, "full"), None)
    except FileProblem as problem:
        raise UsageError(problem.message) from None
    if not found:
        raise UsageError("a tensor cannot have a negative length")
    call, dtypes, _ = found
    for dtype in dtypes:
        if outcome := call.outcome(dtype):
            wrt = wrt_sets(outcome, case)[0] if case.wrt else ()
            if slow := [name for name in wrt if name in outcome.slow_gradients]:
                raise UsageError(f"the gradient of {slow[0]} is past the limit for central differences")
            return Variant(case.id, outcome, dtype, wrt)
    return Variant(case.id, Outcome.unspecified(call, dtypes[0], ()), dtypes[0])


def _case(text: str) -> Case:
    """With one line, which has no named dimension."""
    call = _parsed(text)
    op = _op(ast.unparse(call.func))
    body = _body(op, call)
    problems: list[Problem] = []
    case = read_case(op, Text(op.name), body, Path(), problems)
    if not case:
        raise UsageError("\n".join(each.unnamed if isinstance(each, CaseProblem) else str(each) for each in problems))
    if names := dimension_names(case.lines[0]):
        raise UsageError(f"give a number for {names[0]}; named dimensions belong in a case file")
    if len(case.dtypes or ()) > 1 or len(case.wrt or ()) > 1:
        raise UsageError("give one dtype and one set of gradients; several belong in a case file")
    return case


def _op(name: str) -> Op:
    bare = name.rpartition(".")[2]
    if name not in all_ops() and bare in all_ops():  # as in torch.max, whose arguments are not the op's
        raise UsageError(f"unknown op {name}: did you mean {bare}?")
    return find_op(name)


def _parsed(text: str) -> ast.Call:
    if len(text) > MOST_CHARACTERS:
        raise UsageError(f"the call is longer than the limit of {MOST_CHARACTERS:,} characters")
    source = _SHAPE_WITH_X.sub(lambda match: match[1] or repr(match[0]), " ".join(text.split()))
    try:
        call = ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        hint = "write a slice as slice(1, 1)" if re.search(r"\[[^\]{}]*:", source) else _EXAMPLE
        raise UsageError(f"cannot read the call: {getattr(error, 'msg', 'it is nested too deeply')}; {hint}") from None
    if not isinstance(call, ast.Call) or not _is_name(call.func):
        raise UsageError(_EXAMPLE)
    return call


def _is_name(node: ast.expr) -> bool:
    for _ in range(MAX_DEPTH):
        node = node.value if isinstance(node, ast.Attribute) else node
    return isinstance(node, ast.Name)


def _body(op: Op, call: ast.Call) -> dict[str, Any]:
    """As a case file would have it."""
    if len(call.args) > len(op.args):
        raise UsageError(f"too many arguments: {op.name} takes {', '.join(op.args)}")
    body: dict[str, Any] = {"args": Map()}
    for name, value in [*zip(op.args, call.args, strict=False), *((each.arg, each.value) for each in call.keywords)]:
        home = body if name in _CASE_KEYS and name not in op.args else body["args"]
        if name is None or name in home:
            raise UsageError(f"{name} is given twice" if name else _EXAMPLE)
        home[name] = _node(value, name)
    return body


def _node(value: ast.expr, what: str, depth: int = 0) -> Any:
    """Text, or a list or mapping of nodes, which the argument's kind reads as it does YAML."""
    if depth > MAX_DEPTH:
        raise UsageError(f"{what}: nested deeper than the limit of {MAX_DEPTH} levels")

    def inner(node: ast.expr) -> Any:
        return _node(node, what, depth + 1)

    match value:
        case ast.Constant(constant):
            return "..." if constant is Ellipsis else str(constant)
        case ast.Name() | ast.Attribute() if _is_name(value):
            return ast.unparse(value)
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return f"{'-' * isinstance(sign, ast.USub)}{inner(operand)}"
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):  # a complex number
            return f"{inner(left)}{'-' if isinstance(sign, ast.Sub) else '+'}{inner(right)}"
        case ast.List(items) | ast.Tuple(items):
            return list(map(inner, items))
        case ast.Dict(keys, values) if all(isinstance(key, ast.Name | ast.Constant) for key in keys):
            return Map((inner(key), inner(item)) for key, item in zip(keys, values, strict=True) if key)
        case ast.Subscript(ast.Name(dtype), shape):  # float32[2, 0], as results print a tensor
            return Map(shape=inner(shape if isinstance(shape, ast.Tuple) else ast.List([shape])), dtype=dtype)
        case ast.Call(ast.Name("slice"), bounds, []):
            return Map(slice=["null"] * (len(bounds) == 1) + list(map(inner, bounds)))
        case ast.Call(ast.Attribute(ast.Name("torch"), "Size"), [shape], []):
            return inner(shape)
        case ast.Call(ast.Name("float"), [ast.Constant(str(number))], []):
            return number
    raise UsageError(f"{what}: only numbers, names, text and lists are read; a tensor is its shape, such as [0, 3]")
