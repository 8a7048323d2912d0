"""Reads one case for one op."""

import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from zerosize import dtypes as dt
from zerosize import scalars
from zerosize.cases import limits
from zerosize.cases.arguments import argument_name
from zerosize.cases.model import Args, Case, Expect, at_sizes, dimension_names, usual_sizes
from zerosize.catalogue import REQUIRED, Op, TensorSpec
from zerosize.catalogue.specs import parse_shape
from zerosize.errors import CaseProblem, suggestion
from zerosize.reference.tensors import leaves
from zerosize.yamltree import Problem, as_list, expect_map

CASE_KEYS = ("args", "each", "matrix", "dtype", "wrt", "expect", "source")
DTYPE_CLASSES = {"floats": dt.FLOATS, "ints": dt.INTS, "reals": dt.REALS, "inexact": dt.INEXACT, "all": dt.ALL}


@contextmanager
def _noting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problems.append(problem)


def read_case(op: Op, name: str, body: dict[str, Any], path: Path, problems: list[Problem]) -> Case | None:
    """None if the case has problems, which are all added to `problems`."""
    before = len(problems)
    case = Case(op, str(name), [], path, getattr(name, "line", 0))
    with _noting(problems):
        case.lines = _lines(op, name, body, problems)
    with _noting(problems):
        case.source = str(scalars.text(body.get("source", ""), "source"))
    with _noting(problems):
        case.dtypes = _dtypes(op, body["dtype"]) if "dtype" in body else None
    with _noting(problems):
        case.wrt = _wrt(case, body["wrt"]) if "wrt" in body else None
    with _noting(problems):
        case.expect = _expect(case, body["expect"]) if "expect" in body else None
    return case if len(problems) == before else None


def _lines(op: Op, name: str, body: dict[str, Any], problems: list[Problem]) -> list[Args]:
    before = len(problems)
    common = _args(op, body["args"], "args", problems) if "args" in body else {}
    each = [_args(op, item, "each item", problems) for item in as_list(body["each"])] if "each" in body else [{}]
    axes = _matrix(op, body["matrix"], problems) if "matrix" in body else {}
    if len(problems) > before:
        return []
    if not 0 < len(each) * math.prod(map(len, axes.values())) <= limits.CALLS_IN_A_CASE:
        raise CaseProblem(name, f"`each` and `matrix` must give from 1 to {limits.CALLS_IN_A_CASE:,} calls")
    for twice in axes.keys() & {key for given in (common, *each) for key in given}:
        raise Problem(body["matrix"], f"{twice} is set both in `matrix` and in `args` or `each`")
    lines: list[Args] = []
    calls = 0
    for item, row in itertools.product(each, itertools.product(*axes.values())):
        given = common | item | dict(zip(axes, row, strict=True))
        line = {key: given.get(key, kind.default) for key, kind in op.args.items()}
        if missing := [key for key, value in line.items() if value is REQUIRED]:
            raise CaseProblem(name, f"{op.name} needs {', '.join(missing)}")
        sizes = usual_sizes(line)
        if len(sizes) > limits.NAMES_IN_A_LINE:
            raise CaseProblem(name, f"more than the limit of {limits.NAMES_IN_A_LINE} named dimensions")
        calls += 2 ** len(sizes)
        if calls > limits.CALLS_IN_A_CASE:
            raise CaseProblem(name, f"more than the limit of {limits.CALLS_IN_A_CASE:,} calls in a case")
        _check_sizes(op, at_sizes(line, sizes), name)
        lines.append(line)
    return lines


def _args(op: Op, node: Any, what: str, problems: list[Problem]) -> dict[str, Any]:
    args: dict[str, Any] = {}
    for key, value in expect_map(node, what).items():
        with _noting(problems):
            name = _new_name(op, key, args)
            args[name] = op.args[name].parse(value, key)
    return args


def _matrix(op: Op, node: Any, problems: list[Problem]) -> dict[str, list[Any]]:
    axes: dict[str, list[Any]] = {}
    for key, values in expect_map(node, "matrix").items():
        with _noting(problems):
            name = _new_name(op, key, axes)
            kind = op.args[name]
            if not isinstance(values, list) or kind.is_one_value(values):
                raise Problem(key, f"{key}: `matrix` takes a list of alternatives; a single value goes in `args`")
            axes[name] = [kind.parse(value, key) for value in values]
    return axes


def _new_name(op: Op, key: str, taken: dict[str, Any]) -> str:
    if key in ("dtype", "wrt", "expect") and key not in op.args:
        raise Problem(key, f"{key} is not an argument: put it beside `args`, one level up")
    if ":" in key:
        raise Problem(key, f"{key}: put a space after the colon")
    if (name := argument_name(op, key)) in taken:
        raise Problem(key, f"{key}: {name} is given twice")
    return name


def _check_sizes(op: Op, args: Args, where: str) -> None:
    shapes = [(leaf.name, leaf.value.shape) for leaf in leaves(op, args)]
    shapes += [(name, lengths) for name, kind in op.args.items() for lengths in kind.limited_shapes(args[name])]
    for name, lengths in shapes:
        if len(lengths) > limits.RANK:
            raise CaseProblem(where, f"{name} has more than the limit of {limits.RANK} dimensions")
        if math.prod(max(abs(length), 1) for length in lengths) > limits.ELEMENTS:
            message = f"{name} is past the limit of {limits.ELEMENTS:,} elements (a zero length counts as 1)"
            raise CaseProblem(where, message)


def _dtypes(op: Op, node: Any) -> tuple[str, ...]:
    chosen: list[str] = []
    for item in as_list(node):
        if (word := scalars.text(item, "dtype")) in DTYPE_CLASSES:
            chosen += [name for name in op.main_dtypes if name in DTYPE_CLASSES[word]]
        elif (name := scalars.dtype(item, "dtype")) in op.dtypes:
            chosen.append(name)
        else:
            raise Problem(item, f"dtype: {op.name} takes {', '.join(op.dtypes)}, not {name}")
    if not chosen:
        raise Problem(node, f"dtype: names none that {op.name} takes")
    return tuple(dict.fromkeys(chosen))


def _gradient_input(case: Case, node: Any, what: str) -> str:
    known = dict.fromkeys(leaf.name for line in case.lines for leaf in leaves(case.op, line) if leaf.grad)
    if (name := scalars.text(node, what)) not in known and case.lines:
        raise Problem(node, f"{what}: {name} is no differentiable input of {case.op.name}; {suggestion(name, known)}")
    return str(name)


def _wrt(case: Case, node: Any) -> tuple[tuple[str, ...] | None, ...]:
    """`[x, y]` is one set of inputs; `[[x], [y]]` and `[none, all]` are two."""

    def is_set(item: Any) -> bool:
        return isinstance(item, list) or item == "all" or scalars.is_none(item)

    def one_set(item: Any) -> tuple[str, ...] | None:
        if item == "all":
            return None
        return () if scalars.is_none(item) else tuple(_gradient_input(case, name, "wrt") for name in as_list(item))

    several = isinstance(node, list) and any(map(is_set, node))
    return tuple(map(one_set, node if several else [node]))


def _expect(case: Case, node: Any) -> Expect:
    written = expect_map(node, "expect")
    for problem in scalars.check_keys(written, ("shape", "value", "grad", "raises")):
        raise problem
    raises = "raises" in written and scalars.boolean(written["raises"], "raises")
    if not written or (raises and len(written) > 1):
        raise Problem(node, "expect: give either `raises: true`, or some of shape, value and grad")
    shapes = None
    if "shape" in written:
        several = isinstance(written["shape"], list) and any(isinstance(item, list) for item in written["shape"])
        shapes = tuple(parse_shape(item, "shape") for item in (written["shape"] if several else [written["shape"]]))
    grad_shapes, grad_values = {}, {}
    for key, item in (expect_map(written["grad"], "grad") if "grad" in written else {}).items():
        name = _gradient_input(case, key, "grad")
        parts = item if isinstance(item, dict) else {"value": item}
        for problem in scalars.check_keys(parts, ("shape", "value")):
            raise problem
        if "shape" in parts:
            grad_shapes[name] = parse_shape(parts["shape"], "grad")
        if "value" in parts:
            grad_values[name] = scalars.numbers(parts["value"], "grad")[1]
    used = dimension_names({"": tuple(TensorSpec(each) for each in (*(shapes or ()), *grad_shapes.values()))})
    for unknown in (name for line in case.lines for name in used if name not in dimension_names(line)):
        raise Problem(node, f"expect: the dimension {unknown} is not in the arguments")
    value = scalars.numbers(written["value"], "value")[1] if "value" in written else None
    return Expect(written.line, raises, shapes, value, grad_shapes, grad_values)
