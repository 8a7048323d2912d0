"""Reads a user's Python file of `@op` declarations and `BINDINGS`."""

import inspect
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from zerosize import dtypes
from zerosize.backend import bundled_adapters
from zerosize.cases.calls import ReferenceFailure
from zerosize.cases.controls import example
from zerosize.catalogue import Kind, Op, Rule
from zerosize.catalogue.op import REGISTRY
from zerosize.catalogue.rules import RULES
from zerosize.errors import FileProblem, Problem, UsageError, suggestion
from zerosize.files import read_text
from zerosize.protocol.user_files import import_file, place_of
from zerosize.reference import all_ops

_FILE_BYTES = 1_000_000


class OpsFile(NamedTuple):
    path: Path  # as the user gave it
    ops: tuple[Op, ...]
    rules: tuple[Rule, ...]
    bound: Mapping[str, tuple[str, ...]]  # the ops that it binds, by framework


def read_ops_file(path: Path) -> OpsFile:
    """Runs the file, and leaves the catalogue as it was. Raises FileProblem."""
    if path.suffix != ".py":
        raise FileProblem(path, 0, "--ops takes a Python file; case files go with --cases")
    try:
        file = _imported(path.resolve(), read_text(path, _FILE_BYTES))._replace(path=path)
    except FileProblem:
        raise
    except (Exception, SystemExit) as error:
        raise FileProblem(path, place_of(error, path), _said(error)) from None
    for op in file.ops:
        if mistake := next(_mistakes(op), None):
            raise FileProblem(path, line_of(op), f"{op.name}: {mistake}")
    return file


def line_of(op: Op) -> int:
    code = getattr(inspect.unwrap(op.function), "__code__", None)
    return code.co_firstlineno if code else 1


@contextmanager
def registered(file: OpsFile) -> Iterator[OpsFile]:
    """What the user's own program has already put in the catalogue stays there afterwards."""
    ops = [op for op in file.ops if REGISTRY.get(op.name) is not op]
    rules = [rule for rule in file.rules if RULES.get(rule.id) is not rule]
    if taken := [*(op.name for op in ops if op.name in REGISTRY), *(rule.id for rule in rules if rule.id in RULES)]:
        raise FileProblem(file.path, 0, f"{taken[0]} is declared twice")
    REGISTRY.update((op.name, op) for op in ops)
    RULES.update((rule.id, rule) for rule in rules)
    try:
        yield file
    finally:
        _unregister(ops, rules)


def _unregister(ops: Sequence[Op], rules: Sequence[Rule]) -> None:
    for op in ops:
        del REGISTRY[op.name]
    for rule in rules:
        del RULES[rule.id]


def _said(error: BaseException) -> str:
    if isinstance(error, UsageError):
        return str(error)
    if isinstance(error, ModuleNotFoundError):
        return f"{error} (zerosize itself imports this file; the modules that a binding names need no import)"
    return f"{type(error).__name__}: {error.msg if isinstance(error, SyntaxError) else error}"


@cache
def _imported(path: Path, text: str) -> OpsFile:
    """Python runs a module once, so what it declared is kept for the next reading, until its text changes."""
    ops_before, rules_before = set(all_ops().values()), set(RULES.values())
    try:
        module = import_file(path)
    finally:
        ops = [op for op in REGISTRY.values() if op not in ops_before]
        rules = [rule for rule in RULES.values() if rule not in rules_before]
        _unregister(ops, rules)
    ops += [op for op in REGISTRY.values() if op.function.__module__ == module.__name__]  # it was imported earlier
    bound = _bound(getattr(module, "BINDINGS", {}))
    if not ops and not bound:
        raise UsageError("the file declares no @op and has no BINDINGS")
    return OpsFile(path, tuple(ops), tuple(rules), bound)


def _bound(tables: Any) -> dict[str, tuple[str, ...]]:
    if not isinstance(tables, Mapping) or not all(isinstance(table, Mapping) for table in tables.values()):
        raise UsageError('BINDINGS has a table for each framework, as in {"torch": {"my_op": "kernels.my_op(x)"}}')
    known = [name for name in bundled_adapters() if name != "reference"]
    for name in (name for name in tables if name not in known):
        raise UsageError(f"BINDINGS names the unknown framework {name}: {suggestion(str(name), known)}")
    return {framework: tuple(table) for framework, table in tables.items()}


def _mistakes(op: Op) -> Iterator[str]:
    """Only the first is meant to be read: each check relies on those before it."""
    if not isinstance(op.name, str) or not re.fullmatch(r"\w+(\.\w+)*", op.name, re.ASCII):
        yield "an op's name is made of letters, digits, _ and ."
    if not isinstance(op.args, Mapping) or not all(isinstance(kind, Kind) for kind in op.args.values()):
        yield 'give each argument a kind, as in {"x": Tensor("N, C"), "axis": Axis(default=-1)}'
    if not isinstance(op.rule, Rule):
        yield "`rule` must be a Rule: one of zerosize.reference.book, or your own"
    if not isinstance(op.dtypes, tuple | list) or not op.dtypes or not all(name in dtypes.ALL for name in op.dtypes):
        yield f"`dtypes` is a tuple of some of {', '.join(dtypes.ALL)}"
    for name in (name for name in op.example if name not in op.args):
        yield f"its example has {name}, which is no argument; {suggestion(name, op.args)}"
    try:
        inspect.signature(op.function).bind(None, **dict.fromkeys([*op.args, *["dtype"] * op.takes_dtype]))
    except TypeError:
        yield f"the function must take (xp, {', '.join(op.args)}), where xp is NumPy or CuPy"
    try:
        outcome = example(op).outcome(op.dtypes[0])
    except (ValueError, Problem, ReferenceFailure) as error:
        yield str(error)
        return
    if outcome is None or outcome.outputs is None or outcome.is_zero_size:
        yield f"its usual call, {example(op).id}, must be valid and have nothing empty; mend `dims` or `example`"
