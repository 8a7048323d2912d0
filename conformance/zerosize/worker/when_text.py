"""A binding's `when` as a sentence, for results and baselines."""

import ast
from functools import cache

from zerosize.stored_words import QUOTED_CONDITION

_RELATIONS = {
    ast.Eq: "is",
    ast.Is: "is",
    ast.NotEq: "is not",
    ast.IsNot: "is not",
    ast.Lt: "is below",
    ast.LtE: "is at most",
    ast.Gt: "is above",
    ast.GtE: "is at least",
    ast.In: "is",
    ast.NotIn: "is not",
}


class _TooInvolved(Exception):
    pass


@cache
def when_text(condition: str) -> str:
    """A condition that is too involved for words is quoted. Its binding should have a `gap` instead."""
    try:
        return f"the framework has this call only when {_clause(ast.parse(condition.strip(), mode='eval').body)}"
    except _TooInvolved:
        return QUOTED_CONDITION + condition


def _clause(node: ast.expr, within: bool = False) -> str:
    match node:
        case ast.BoolOp(op=op, values=values):
            text = (" and " if isinstance(op, ast.And) else " or ").join(_clause(each, True) for each in values)
            return f"({text})" if within else text
        case ast.Name(id=name):
            return f"{name} is on"
        case ast.UnaryOp(op=ast.Not(), operand=ast.Name(id=name)):
            return f"{name} is off"
        case ast.Call(func=ast.Name(id="isinstance"), args=[ast.Name(id=name), ast.Name(id="int")]):
            return f"{name} is one number"
        case ast.UnaryOp(op=ast.Not(), operand=ast.Call(func=ast.Name(id="isinstance")) as test):
            return _clause(test).replace(" is ", " is not ")
        case ast.Compare(left=ast.Name(id=name), ops=[ast.Is() | ast.IsNot() as op], comparators=[ast.Constant(None)]):
            return f"{name} is {'left out' if isinstance(op, ast.Is) else 'given'}"
        case ast.Compare(left=left, ops=ops, comparators=others):
            pairs = zip([left, *others], ops, others, strict=False)
            return " and ".join(f"{_term(a)} {_RELATIONS[type(op)]} {_term(b, op)}" for a, op, b in pairs)
    raise _TooInvolved


def _term(node: ast.expr, relation: ast.cmpop | None = None) -> str:
    match node:
        case ast.Name() | ast.Constant() | ast.UnaryOp(operand=ast.Constant() | ast.Name()):
            return ast.unparse(node).strip("'")
        case ast.Attribute(value=ast.Name(id=name), attr="ndim" | "dtype" as attribute):
            return f"{name}'s {'rank' if attribute == 'ndim' else attribute}"
        case ast.Call(func=ast.Name(id="len"), args=[ast.Name(id=name)]):
            return f"the length of {name}"
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub() as op, right=right):
            return f"{_term(left)} {'plus' if isinstance(op, ast.Add) else 'minus'} {_term(right)}"
        case ast.Tuple(elts=items) if isinstance(relation, ast.In | ast.NotIn):
            return " or ".join(map(_term, items))
    raise _TooInvolved
