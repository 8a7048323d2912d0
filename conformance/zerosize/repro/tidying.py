"""Leaves a script with only what it uses, and in one style."""

import ast
import io
import tokenize
from collections.abc import Iterable, Sequence
from functools import lru_cache

from zerosize.protocol.expressions import names_in
from zerosize.worker.inlining import substituted

WIDTH = 120
_OPENING, _CLOSING = "([{", ")]}"


def used_only(preamble: Sequence[str], definitions: Sequence[str], body: str) -> tuple[list[str], list[str]]:
    """Raises ValueError if two modules define one name, since they would share the script's namespace."""
    needed = set(names_in(body))
    kept: set[str] = set()
    while new := {block for block in definitions if block not in kept and defined_names([block]) & needed}:
        kept |= new
        needed.update(*map(names_in, new))
    blocks = [block for block in dict.fromkeys(definitions) if block in kept]
    names = [name for block in blocks for name in defined_names([block])]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"the script would need two definitions of {twice[0]}; rename one")
    needed.update(*map(names_in, preamble))
    lines = [line for line in dict.fromkeys(preamble) if not (bound := _imported(line)) or bound & needed]
    return lines, blocks


def without_result(lines: list[str]) -> list[str]:
    """For a call whose result nothing looks at: `out = f(x)` and `out.backward()` become `f(x).backward()`."""
    match ast.parse("\n".join(lines)).body[-2:]:
        case [*_, ast.Assign([ast.Name() | ast.Tuple()], value)] if not lines[-1].startswith(" "):
            return without_result([*lines[:-1], ast.unparse(value)])
        case [ast.Assign([ast.Name(name)], value), ast.Expr(use)] if "\n" not in lines[-2]:
            if sum(isinstance(node, ast.Name) and node.id == name for node in ast.walk(use)) == 1:
                return [*lines[:-2], ast.unparse(substituted(use, {name: value}))]
    return lines


def defined_names(blocks: Iterable[str]) -> set[str]:
    return {name for block in blocks for name in _defined_in(block)}


@lru_cache(maxsize=256)
def _defined_in(block: str) -> set[str]:
    names = set()
    for statement in ast.parse(block).body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names.add(statement.name)
        for target in statement.targets if isinstance(statement, ast.Assign) else ():
            stored = (node for node in ast.walk(target) if isinstance(node, ast.Name))
            names |= {node.id for node in stored if isinstance(node.ctx, ast.Store)}
    return names


@lru_cache(maxsize=256)
def _imported(line: str) -> set[str]:
    aliases = (node for node in ast.walk(ast.parse(line)) if isinstance(node, ast.alias))
    return {each.asname or each.name.partition(".")[0] for each in aliases}


def tidied(text: str) -> str:
    """With double quotes, and long lines broken after a comma inside brackets."""
    lines = text.split("\n")
    breaks: list[list[int]] = [[] for _ in lines]
    depth = in_format = 0
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        row, start, end, kind = token.start[0] - 1, token.start[1], token.end[1], tokenize.tok_name[token.type]
        in_format += (kind == "FSTRING_START") - (kind == "FSTRING_END")
        if in_format:
            continue
        if kind == "STRING" and token.string[0] == "'" and not {'"', "\\", "\n", "'"} & set(token.string[1:-1]):
            lines[row] = f'{lines[row][:start]}"{token.string[1:-1]}"{lines[row][end:]}'
        elif kind == "OP":
            depth += (token.string in _OPENING) - (token.string in _CLOSING)
            breaks[row] += [end] * (token.string == "," and depth > 0)
    return "\n".join(map(_broken, lines, breaks))


def _broken(line: str, breaks: list[int]) -> str:
    if len(line) <= WIDTH:
        return line
    indent = " " * (len(line) - len(line.lstrip()) + 4)
    rows = [""]
    for start, end in zip([0, *breaks], [*breaks, len(line)], strict=True):
        if rows[-1] and len(rows[-1]) + end - start > WIDTH:
            rows.append(indent + line[start:end].lstrip())
        else:
            rows[-1] += line[start:end]
    return "\n".join(rows)
