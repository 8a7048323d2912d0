"""A JSON Schema of case files, for completion in editors. What a value means is left to lint."""

from typing import Any

from zerosize import dtypes as dt
from zerosize.cases.arguments import argument_names
from zerosize.cases.derived import DERIVATIONS
from zerosize.cases.loading import EVERY_OP, FORMAT
from zerosize.cases.reading import DTYPE_CLASSES
from zerosize.catalogue import Op
from zerosize.reference import all_ops

Schema = dict[str, Any]


def case_file_schema() -> Schema:
    ops = sorted(all_ops().values(), key=lambda op: op.name)
    cases = {"type": "object", "minProperties": 1, "additionalProperties": _ref("case")}
    revision = {"description": "For a bundled case: the first revision of the suite that had it.", "type": "integer"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "zerosize case file",
        **_only({"format": {"const": FORMAT}, "op": _one_or_more(_ref("op")), "cases": cases, "added_in": revision}),
        "required": ["op", "cases"],
        "allOf": [_cases_of(op) for op in ops],
        "definitions": {
            "op": {"enum": [*(op.name for op in ops), EVERY_OP]},
            "case": _case(),
            "tensor": {
                **_only({"shape": {}, "dtype": _offered(dt.ALL), "values": {}}),
                "type": ["array", "object", "string", "integer", "null"],
            },
            **{f"args-{op.name}": _only(_arguments(op)) for op in ops},
        },
    }


def _case() -> Schema:
    expect = {
        "shape": {"description": "Of the first output, or a list of shapes for all outputs."},
        "value": {"description": "Of the first output: one number for every element, or all of them."},
        "grad": {"description": "By input: a value, or {shape, value}.", "type": "object"},
        "raises": {"description": "The call is invalid.", "type": "boolean"},
    }
    return _only(
        {
            "args": {"description": "The arguments. One that is left out takes its default."},
            "each": {"description": "Alternative arguments, each laid over args."},
            "matrix": {"description": "A list of values for each argument named."},
            "dtype": _one_or_more(_offered((*dt.ALL, *DTYPE_CLASSES))),
            "wrt": {"description": "The inputs that need a gradient: names, none or all."},
            "expect": _only(expect),
            "source": {"description": "Where the case comes from."},
            "derive": {"description": "Alone: how to derive calls from the op's other cases.", "enum": [*DERIVATIONS]},
        }
    )


def _cases_of(op: Op) -> Schema:
    name, args = {"const": op.name}, _ref(f"args-{op.name}")
    matrix = _only({key: {"type": "array", "items": value} for key, value in _arguments(op).items()})
    case = {"properties": {"args": args, "each": _one_or_more(args), "matrix": matrix}}
    return {
        "if": {"properties": {"op": {"anyOf": [name, {"type": "array", "contains": name}]}}, "required": ["op"]},
        "then": {"properties": {"cases": {"additionalProperties": case}}},
    }


def _arguments(op: Op) -> dict[str, Schema]:
    """`doNotSuggest` is the YAML language server's word for a key that is accepted but not offered."""
    return {
        key: op.args[name].schema(_ref("tensor")) | ({} if key == name else {"doNotSuggest": True})
        for key, name in argument_names(op).items()
    }


def _offered(words: tuple[str, ...]) -> Schema:
    """Completes to `words`, and accepts other spellings such as fp16."""
    return {"anyOf": [{"enum": list(words)}, {"type": "string"}]}


def _only(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _one_or_more(item: Schema) -> Schema:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}
