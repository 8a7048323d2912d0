"""Reads single values from a file's text, in the spellings that people use."""

import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from zerosize import dtypes as dt
from zerosize.errors import Problem, suggestion

Number = bool | int | float | complex

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_DTYPES = {name: name for name in dt.ALL} | {
    **dict.fromkeys(("fp16", "f16", "half"), "float16"),
    **dict.fromkeys(("bf16",), "bfloat16"),
    **dict.fromkeys(("fp32", "f32", "single"), "float32"),
    **dict.fromkeys(("fp64", "f64", "double"), "float64"),
    **dict.fromkeys(("i32",), "int32"),
    **dict.fromkeys(("i64", "long"), "int64"),
    **dict.fromkeys(("c64", "cfloat"), "complex64"),
    **dict.fromkeys(("bool_", "boolean"), "bool"),
}
_AMBIGUOUS_DTYPES = {"float": "float32 or float64", "int": "int32 or int64", "complex": "complex64"}


def text(node: Any, what: str) -> str:
    if not isinstance(node, str):
        raise Problem(node, f"{what}: expected one value, not a list or mapping")
    return node.strip()


def is_none(node: Any) -> bool:
    return isinstance(node, str) and node.strip().lower() in ("null", "none", "~")


def boolean(node: Any, what: str) -> bool:
    if (word := text(node, what).lower()) not in _BOOLEANS:
        raise Problem(node, f"{what}: expected true or false, not {word!r}")
    return _BOOLEANS[word]


def integer(node: Any, what: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,18}", word := text(node, what)):
        raise Problem(node, f"{what}: expected a whole number, not {word[:40]!r}")
    return int(word)


def number(node: Any, what: str) -> Number:
    word = text(node, what).lower()
    if word in ("true", "false"):
        return word == "true"
    if re.fullmatch(r"[+-]?[0-9]{1,18}", word):
        return int(word)
    for convert in (float, complex):
        with suppress(ValueError):
            value: Number = convert(re.sub(r"^([+-]?)(?:np|numpy|math|torch)?\.(?=inf|nan)", r"\1", word))
            return value
    raise Problem(node, f"{what}: expected a number, not {word[:40]!r}")


def numbers(node: Any, what: str) -> tuple[tuple[int, ...], tuple[Number, ...]]:
    """The shape of a number or of nested lists of them, and the numbers in order."""
    if not isinstance(node, list):
        return (), (number(node, what),)
    rows = [numbers(item, what) for item in node]
    if len({shape for shape, _ in rows}) > 1:
        raise Problem(node, f"{what}: the rows differ in length")
    return (len(rows), *(rows[0][0] if rows else ())), tuple(value for _, values in rows for value in values)


def dtype(node: Any, what: str) -> str:
    word = text(node, what).lower().rpartition(".")[2]
    if word in _AMBIGUOUS_DTYPES:
        raise Problem(node, f"{what}: {word} differs between frameworks; write {_AMBIGUOUS_DTYPES[word]}")
    if word not in _DTYPES:
        raise Problem(node, f"{what}: unknown dtype {word!r}; the dtypes are {', '.join(dt.ALL)}")
    return _DTYPES[word]


def choice(node: Any, options: Collection[Any], what: str) -> Any:
    word = text(node, what)
    if all(option in dt.ALL for option in options):
        word = dtype(node, what)
    readings: list[Any] = [word, word.lower(), word.upper(), *([None] if is_none(node) else [])]
    for read in (boolean, number):
        with suppress(Problem):
            readings.append(read(node, what))
    for reading in readings:
        for option in options:
            if option == reading:
                return option
    raise Problem(node, f"{what}: {word!r} is not offered; {suggestion(word, map(str, options))}")


def check_keys(node: dict[str, Any], known: Collection[str]) -> list[Problem]:
    return [Problem(key, f"{key}: {suggestion(key, known)}") for key in node if key not in known]
