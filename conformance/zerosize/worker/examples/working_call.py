"""A callable with arguments that it accepts, and the tensors, integers and modules that they hold."""

import functools
import inspect
from collections.abc import Callable, Iterator
from types import CodeType, FunctionType, MethodType
from typing import Any, NamedTuple

import numpy as np

from zerosize.objects import Objects
from zerosize.protocol.nesting import leaves, replaced
from zerosize.protocol.places import is_installed


class WorkingCall(NamedTuple):
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    names: list[str] | None = None  # of `args`, if not those in the function's signature


Copies = Callable[[], WorkingCall]  # each shares no tensor and no module with the last


def argument_names(function: Any, count: int) -> list[str]:
    """Of the first `count` positional arguments. A module's are those of its `forward` or `call`."""
    own = function if isinstance(function, FunctionType) else None
    inner = own or getattr(function, "_init_fn", None) or getattr(function, "forward", None)
    try:
        parameters = inspect.signature(inner or getattr(function, "call", function)).parameters.values()
    except (TypeError, ValueError):
        return [f"arg{n}" for n in range(count)]
    names = [each.name for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    return [names[n] if n < len(names) else f"arg{n}" for n in range(count)]


class Arguments:
    """A tensor that is passed twice has its first name only, and stays one tensor.

    `arrays` are NumPy's, in a call of another framework. They are emptied too, but no hook sees them.
    """

    def __init__(self, call: WorkingCall, objects: Objects) -> None:
        self.call = call
        self.positional = call.names or argument_names(call.function, len(call.args))
        self.tensors: dict[str, Any] = {}
        self.arrays: dict[str, Any] = {}
        self.integers: dict[str, int] = {}
        self.first_name: dict[str, str] = {}
        self.modules = dict(_modules(call.function, "", objects, set()))
        by_identity: dict[int, str] = {}
        for argument, given in (*zip(self.positional, call.args, strict=True), *call.kwargs.items()):
            for name, value in leaves(given, argument, objects.is_module):
                is_tensor = objects.is_tensor(value)
                if is_tensor or (type(value) is np.ndarray and value.dtype.kind in "biufc"):
                    self.first_name[name] = first = by_identity.setdefault(id(value), name)
                    (self.tensors if is_tensor else self.arrays)[first] = value
                elif type(value) is int:
                    self.integers[name] = value
                elif objects.is_module(value) and not any(value is known for known in self.modules.values()):
                    self.modules[name] = value

    def apply(self, given: dict[str, Any]) -> Any:
        """Makes the call with these tensors, arrays and integers in place of its own."""
        new = {**{name: given[first] for name, first in self.first_name.items() if first in given}, **given}
        args = [replaced(self.call.args[n], name, new) for n, name in enumerate(self.positional)]
        kwargs = {name: replaced(value, name, new) for name, value in self.call.kwargs.items()}
        return self.call.function(*args, **kwargs)


def _modules(value: Any, name: str, objects: Objects, seen: set[int]) -> Iterator[tuple[str, Any]]:
    """The callable itself, or those that it names, as `lambda x: model(x).logits` names `model`."""
    if id(value) in seen:
        return
    seen.add(id(value))
    if objects.is_module(value):
        yield name, value
    elif isinstance(value, MethodType):
        yield from _modules(value.__self__, name, objects, seen)
    elif isinstance(value, functools.partial):
        for held, part in (("", value.func), *(("", each) for each in value.args), *value.keywords.items()):
            yield from _modules(part, held or name, objects, seen)
    elif isinstance(value, FunctionType):
        for held, part in _named_by(value):
            is_container = type(part) in (list, tuple, dict) and len(part) < 1000
            for inner, each in (part.items() if type(part) is dict else enumerate(part)) if is_container else ():
                yield from _modules(each, f"{held}[{inner!r}]", objects, seen)
            yield from _modules(part, held, objects, seen)


def _named_by(function: FunctionType) -> Iterator[tuple[str, Any]]:
    code = function.__code__
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        try:
            yield name, cell.cell_contents
        except ValueError:  # the variable has no value yet
            continue
    yield from zip(reversed(code.co_varnames[: code.co_argcount]), reversed(function.__defaults__ or ()), strict=False)
    if not is_installed(code.co_filename):
        yield from ((name, function.__globals__[name]) for name in _global_names(code) if name in function.__globals__)


def _global_names(code: CodeType) -> list[str]:
    inner = [name for each in code.co_consts if isinstance(each, CodeType) for name in _global_names(each)]
    return [*code.co_names, *inner]
