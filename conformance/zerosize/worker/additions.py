"""Lays the user's own bindings over an adapter's."""

import ast
import importlib
import importlib.util
import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import Any

from zerosize.adapter import Adapter, Binding, Bound, bind
from zerosize.protocol.expressions import free_names
from zerosize.protocol.messages import Additions, DropIn
from zerosize.protocol.user_files import import_file, place_of
from zerosize.worker.drop_in import call_of
from zerosize.worker.loading import load_adapter
from zerosize.worker.user_imports import IMPORTED, add_folder


def load_with_additions(path: Path, options: list[str], additions: Additions | None) -> Adapter:
    """The reference needs the user's ops before it loads. Any other adapter must set its framework up first."""
    if not additions:
        return load_adapter(path, options)
    if additions.framework == "reference":
        for file in additions.files:
            _namespace_of(file)
        return load_adapter(path, options)
    adapter = load_adapter(path, options)
    for folder in reversed(additions.folders):
        add_folder(folder)
    ops = dict(adapter.ops)
    for file in additions.files:
        ops |= _bindings_in(file, additions)
    for kernel in additions.kernels:
        usual = ops.get(kernel.op, {}).get("")
        ops[kernel.op] = {"": _binding_of(kernel, additions.arguments[kernel.op], usual)}
    return replace(adapter, ops=ops)


def _namespace_of(file: str) -> dict[str, Any]:
    try:
        return dict(vars(import_file(Path(file))))
    except Exception as error:
        raise ValueError(f"{file}:{place_of(error, Path(file))}: {type(error).__name__}: {error}") from None


def _bindings_in(file: str, additions: Additions) -> Bound:
    """A name that is neither an argument nor the file's is a module, so that the file need import no framework."""
    namespace = _namespace_of(file)
    table = namespace["BINDINGS"][additions.framework]
    bound: Bound = {}
    for op, entry in table.items():
        own = {**namespace, IMPORTED: {}}
        for name in _names_used(op, entry, own):
            if name not in (*additions.arguments[op], "dtype") and importlib.util.find_spec(name):
                own[name] = _imported(name)
                own[IMPORTED][name] = ast.Import([ast.alias(name)])
        bound |= bind({op: entry}, own)
    return bound


def _names_used(op: str, entry: Any, namespace: dict[str, Any]) -> list[str]:
    texts: list[str] = []
    for given in entry.values() if isinstance(entry, Mapping) else [entry]:
        if not isinstance(given, str | Binding):
            raise ValueError(f'the binding of {op} must be an expression in quotes, such as "kernels.{op}(x)"')
        texts += [given] if isinstance(given, str) else [given.expression, given.when, given.needs]
    try:
        return free_names(texts, namespace)
    except SyntaxError:  # `bind` reports it
        return []


def _binding_of(kernel: DropIn, arguments: Sequence[str], usual: Binding | None) -> Binding:
    module_name = kernel.module
    if module_name.endswith(".py"):
        file = Path(module_name).expanduser().resolve()
        if not file.is_file():
            raise ValueError(f"--bind {kernel.op}: there is no file {kernel.module}")
        add_folder(str(file.parent))
        module_name = file.stem
    module = _imported(module_name)
    if kernel.module.endswith(".py") and getattr(module, "__file__", None) != str(file):
        raise ValueError(f"--bind {kernel.op}: {kernel.module} has the name of {module!r}; rename the file")
    try:
        function = reduce(getattr, kernel.function.split("."), module)
    except AttributeError:
        raise ValueError(f"--bind {kernel.op}: {module!r} has no {kernel.function}") from None
    if not callable(function):
        raise ValueError(f"--bind {kernel.op}: {kernel.function} is not a function")
    namespace: dict[str, Any] = dict(usual.namespace) if usual else {"__name__": __name__}
    name = module_name.rpartition(".")[2]
    while name in (*arguments, "dtype") or namespace.get(name, module) is not module:
        name += "_"
    statement = ast.Import([ast.alias(module_name, None if name == module_name else name)])
    namespace[IMPORTED] = {**namespace.get(IMPORTED, {}), name: statement}
    namespace[name] = module
    return replace(call_of(function, f"{name}.{kernel.function}", kernel, arguments, usual), namespace=namespace)


def _imported(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise ValueError(f"there is no module {name} in {os.getcwd()}, or installed for {sys.executable}") from None
        raise ValueError(f"{name} cannot be imported: {type(error).__name__}: {error}") from None
