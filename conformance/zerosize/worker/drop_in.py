"""Works out how to call a kernel that stands in for an op."""

import ast
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from zerosize.adapter import Binding
from zerosize.protocol.expressions import names_in
from zerosize.protocol.messages import DropIn


def call_of(
    function: Callable[..., Any], name: str, kernel: DropIn, arguments: Sequence[str], usual: Binding | None
) -> Binding:
    """The first of these that the function's signature allows:

    1. with the op's arguments by name;
    2. as the adapter calls the framework's own function;
    3. with some of the op's arguments by name, for calls that leave the others at their defaults;
    4. with the op's arguments in order.
    """
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # compiled code need not have one
        signature = inspect.signature(lambda *args, **keywords: None)
    named = [argument for argument in arguments if argument in signature.parameters]
    lacking = [argument for argument in arguments if argument not in named]
    by_name = f"{name}({', '.join(f'{argument}={argument}' for argument in named)})"
    needs_dtype = usual and "dtype" not in arguments and "dtype" in names_in(usual.expression)
    candidates = [] if lacking or needs_dtype else [Binding(by_name)]
    if usual and not usual.in_place and (passed := _passed_by(usual.expression, arguments)):
        candidates.append(Binding(f"{name}({', '.join(map(ast.unparse, passed))})", usual.when, gap=usual.gap))
    if named and kernel.defaults.keys() >= set(lacking):
        candidates.append(Binding(by_name, " and ".join(_is(each, kernel.defaults[each]) for each in lacking)))
    candidates.append(Binding(f"{name}({', '.join(arguments)})"))
    for binding in candidates:
        if _accepts(signature, binding.expression, arguments):
            return binding
    native = f", or those of {usual.expression}" if usual else ""
    wanted = f"{kernel.op}({', '.join(arguments)}){native}"
    raise ValueError(f"--bind {kernel.op}: {name}{signature} does not take the arguments of {wanted}")


def _is(argument: str, default: str) -> str:
    return f"{argument} is None" if default == "None" else f"{argument} == {default}"


def _passed_by(expression: str, arguments: Sequence[str]) -> list[ast.AST]:
    """What a binding passes, if it is one call of a function, or of a method of one of the op's tensors."""
    call = ast.parse(expression.strip(), mode="eval").body
    if not isinstance(call, ast.Call):
        return []
    callee = ast.unparse(call.func).split(".")
    if not all(part.isidentifier() for part in callee):
        return []
    receiver: list[ast.AST] = [ast.Name(callee[0])] if callee[0] in arguments else []
    return [*receiver, *call.args, *call.keywords]


def _accepts(signature: inspect.Signature, expression: str, arguments: Sequence[str]) -> bool:
    """Not if one of the op's arguments would land in a parameter that is named for another."""
    call = ast.parse(expression, mode="eval").body
    assert isinstance(call, ast.Call)
    positional = [each for each in call.args if not isinstance(each, ast.Starred)]
    keywords = {each.arg: None for each in call.keywords if each.arg}
    is_complete = len(positional) + len(keywords) == len(call.args) + len(call.keywords)
    try:
        landed = (signature.bind if is_complete else signature.bind_partial)(*positional, **keywords)
    except TypeError:
        return False
    passed = {name: node.id for name, node in landed.arguments.items() if isinstance(node, ast.Name)}
    return all(name == given for name, given in passed.items() if name in arguments and given in arguments)
