"""A function's parameters, and what their names say of them."""

import ast
import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from zerosize.worker.sweep.library import documentation

AXIS = re.compile(r"(?:\w+_)?(?:axis|axes|dims?|dimensions?)(?:\d|_?[a-c])?|source|destination|perm\w*")
SHAPE = re.compile(r"\w*(?:shape|sizes?|strides?|padding|paddings|dilations?|rates)|reps|multiples|repeat_times|ksize")


class Parameter(NamedTuple):
    name: str
    annotation: str = ""
    is_required: bool = True
    by_keyword: bool = False  # only
    is_starred: bool = False


def parameters_of(function: Any, is_method: bool = False) -> list[Parameter] | None:
    """None if they cannot be told. A compiled function states them at the top of its docstring."""
    with suppress(TypeError, ValueError):
        declared = list(inspect.signature(function).parameters.values())
        if any(each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD) and each.name != "self" for each in declared):
            return [
                Parameter(
                    each.name,
                    "" if each.annotation is each.empty else str(each.annotation),
                    each.default is each.empty,
                    each.kind is each.KEYWORD_ONLY,
                    each.kind is each.VAR_POSITIONAL,
                )
                for each in declared
                if each.kind is not each.VAR_KEYWORD
            ]
    stated = re.match(r"\s*[\w.]+(\(.*?\))\s*(?:->|$)", documentation(function), re.DOTALL | re.MULTILINE)
    with suppress(SyntaxError, ValueError):
        if stated and isinstance(
            node := ast.parse("def f" + stated[1].replace("\\", "") + ": 0").body[0], ast.FunctionDef
        ):
            found = list(_stated(node.args))
            return [Parameter("self")] * (is_method and [each.name for each in found[:1]] != ["self"]) + found
    return None


def instance_parameters(kind: Any, method: str = "") -> list[Parameter] | None:
    """Of a call of an instance of this class, or of its method."""
    name = method or next((each for each in ("forward", "call") if hasattr(kind, each)), "__call__")
    found = parameters_of(getattr(kind, name, None), is_method=True)
    return found and found[1:]


def _stated(arguments: ast.arguments) -> Iterator[Parameter]:
    def annotation(each: ast.arg) -> str:
        return ast.unparse(each.annotation) if each.annotation else ""

    positional = [*arguments.posonlyargs, *arguments.args]
    required = len(positional) - len(arguments.defaults)
    yield from (Parameter(each.arg, annotation(each), n < required) for n, each in enumerate(positional))
    if arguments.vararg:
        yield Parameter(arguments.vararg.arg, annotation(arguments.vararg), is_starred=True)
    for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        yield Parameter(each.arg, annotation(each), default is None, by_keyword=True)


def positional_names(parameters: list[Parameter] | None, count: int) -> list[str]:
    positional = [each for each in parameters or () if not each.by_keyword]
    rest = positional[-1].name if positional and positional[-1].is_starred else "x"
    return [positional[n].name if n < len(positional) else rest for n in range(count)]
