"""Runs the examples in a function's docstring, and sees the calls that they make of it."""

import ast
import builtins
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from zerosize.adapter import Adapter
from zerosize.protocol.expressions import names_in
from zerosize.worker.execution import error_text
from zerosize.worker.sweep.call_source import Code, Invocation, SweptFunction
from zerosize.worker.sweep.library import Library, documentation, is_method, resolve
from zerosize.worker.sweep.statements import PROMPT, statements_of

_MOST_SEEN = 8
_CALL, _METHOD, _DEFINE = "_zerosize_call", "_zerosize_method", "_zerosize_define"


class SkipCall(BaseException):
    """Ends a statement of an example without making its call."""


class Examples:
    """`see` gets each call before it is made, and may raise `SkipCall`."""

    def __init__(self, adapter: Adapter, library: Library, dotted: str, see: Callable[[Invocation], None]) -> None:
        assert adapter.objects
        self.objects, self.library, self.dotted, self.see = adapter.objects, library, dotted, see
        self.function, self.name = resolve(dotted), dotted.rpartition(".")[2]
        self.statements = statements_of(documentation(self.function))
        self.is_meant_to_run = bool(PROMPT.search(documentation(self.function)))  # other code may be only a sketch
        self.origins: dict[int, Invocation | Code] = {}
        self.error = ""  # of the first statement that failed
        self.has_worked = False  # whether a call of the function has returned
        self._kept: list[Any] = []  # so that no id is used again
        self._from_function: set[int] = set()
        self._imports: dict[str, str] = {}  # by the name that each binds
        self._definitions: dict[str, Code] = {}
        self._seen = 0
        self._is_method = is_method(dotted)

    @property
    def is_broken(self) -> bool:
        return self.is_meant_to_run and bool(self.error) and not self.has_worked

    def run(self) -> None:
        """A statement that fails does not stop the rest, as it may only draw a plot."""
        namespace = self._namespace()
        generator = np.random.default_rng  # seeded from here on, so that each sweep records the same values
        np.random.default_rng = lambda seed=None: generator(0 if seed is None else seed)
        for statement in self.statements:
            self._note_imports(statement)
            module = ast.fix_missing_locations(_Watched().visit(ast.Module([statement], [])))
            try:
                exec(compile(module, "<example>", "exec"), namespace)
            except SkipCall:
                pass
            except (Exception, SystemExit) as error:
                self.error = self.error or error_text(error)  # type: ignore[arg-type]
            if self._seen >= _MOST_SEEN:
                break

    def _namespace(self) -> dict[str, Any]:
        """As `doctest` has it, with the names that the framework's documentation takes for granted."""
        homes = [
            sys.modules.get(str(getattr(self.function, "__module__", ""))),
            resolve(self.dotted.rpartition(".")[0]),
        ]
        namespace = {name: each for home in filter(inspect.ismodule, homes) for name, each in vars(home).items()}
        namespace = {name: each for name, each in namespace.items() if not hasattr(builtins, name)}
        for alias, module in self.library.aliases.items():
            with suppress(ImportError, AttributeError):
                namespace[alias], self._imports[alias] = resolve(module), self.library.spelt(module)[1]
        root = self.dotted.partition(".")[0]
        namespace.setdefault(root, sys.modules[root])
        hooks = {_CALL: self._callee, _METHOD: self._method, _DEFINE: self._define}
        return namespace | hooks | {"__name__": "example", "print": lambda *args, **kwargs: None}

    def _note_imports(self, statement: ast.stmt) -> None:
        for each in statement.names if isinstance(statement, ast.Import | ast.ImportFrom) else ():
            start = f"from {statement.module} " if isinstance(statement, ast.ImportFrom) else ""
            self._imports[each.asname or each.name.partition(".")[0]] = f"{start}import {ast.unparse(each)}"

    def _define(self, name: str, text: str, function: Any) -> Any:
        used = sorted(names_in(text))
        helpers = [self._definitions[each] for each in used if each in self._definitions and each != name]
        imports = [self._imports[each] for each in used if each in self._imports]
        imports += [each for helper in helpers for each in helper.imports]
        code = Code(
            name or text, imports, [*(each for helper in helpers for each in helper.definitions), *[text] * bool(name)]
        )
        self._definitions[name] = self.origins[id(function)] = code
        self._kept.append(function)
        return function

    def _callee(self, callee: Any) -> Callable[..., Any]:
        named = SweptFunction(self.dotted) if callee is self.function else callee
        return lambda *args, **kwargs: self._make(Invocation(named, args, kwargs), partial(callee, *args, **kwargs))

    def _method(self, owner: Any, name: str) -> Callable[..., Any]:
        bound = getattr(owner, name)
        if inspect.ismodule(owner) or bound is self.function:
            return self._callee(bound)
        is_named = self._is_method and name == self.name and self.objects.is_tensor(owner)

        def call(*args: Any, **kwargs: Any) -> Any:
            if is_named or getattr(type(owner), name, None) is self.function:
                invocation = Invocation(SweptFunction(self.dotted), (owner, *args), kwargs)
            else:
                invocation = Invocation(
                    SweptFunction(self.dotted) if owner is self.function else owner, args, kwargs, name
                )
            return self._make(invocation, partial(bound, *args, **kwargs))

        return call

    def _make(self, invocation: Invocation, call: Callable[[], Any]) -> Any:
        """What the function makes counts as the function: an instance of a layer, or the result of `vmap`."""
        is_direct = isinstance(invocation.callee, SweptFunction)
        is_own = is_direct or id(invocation.callee) in self._from_function
        if is_own and not (is_direct and inspect.isclass(self.function)) and self._seen < _MOST_SEEN:
            self._seen += 1
            self.see(invocation)
        result = call()
        self.has_worked |= is_own
        is_data = result is None or type(result) in (bool, int, float, str, dict, np.ndarray)
        is_data |= isinstance(result, list | tuple) and not hasattr(result, "_fields")
        if not (is_data or isinstance(result, np.generic) or self.objects.is_tensor(result)):
            if id(result) not in self.origins:
                self.origins[id(result)] = invocation
                self._from_function.update([id(result)] * is_direct)
            self._kept.append(result)
        return result


class _Watched(ast.NodeTransformer):
    """Sends each call, and each new function, through a hook."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute):
            node.func = _hook(_METHOD, node.func.value, ast.Constant(node.func.attr))
        elif not (isinstance(node.func, ast.Name) and node.func.id in ("super", "locals", "globals", "vars")):
            node.func = _hook(_CALL, node.func)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        text = ast.unparse(node)
        return _hook(_DEFINE, ast.Constant(""), ast.Constant(f"({text})"), self.generic_visit(node))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        text = ast.unparse(node)
        self.generic_visit(node)
        noting = ast.parse(f"lambda function: {_DEFINE}({node.name!r}, {text!r}, function)", mode="eval")
        node.decorator_list.insert(0, noting.body)
        return node


def _hook(name: str, *args: Any) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(args), [])
