"""Makes a function of a binding and a call's arguments."""

import __future__

from collections.abc import Mapping, Sequence
from typing import Any

from zerosize.protocol.expressions import names_in


def function_text(name: str, expression: str, tensors: Sequence[str], arguments: Mapping[str, str]) -> str:
    """`arguments` holds the source of each argument that is not itself one of the tensors."""
    used = names_in(expression)
    lines = [
        f"def {name}({', '.join(tensors)}):",
        *(f"    {argument} = {source}" for argument, source in arguments.items() if argument in used),
        f"    result = {expression.strip()}",
        "    return list(result) if isinstance(result, (tuple, list)) else [result]",
    ]
    return "\n".join(lines)


_COMPILED: dict[tuple[int, str], Any] = {}


def compiled(text: str, namespace: dict[str, Any]) -> Any:
    key = (id(namespace), text)
    if key not in _COMPILED:
        defined: dict[str, Any] = {}
        # Annotations stay unevaluated, since a step's name types that only the host imports.
        exec(compile(text, "<binding>", "exec", __future__.annotations.compiler_flag), namespace, defined)
        _COMPILED[key] = defined.popitem()[1]
    return _COMPILED[key]
