"""Finds the code in a docstring."""

import ast
import re
import textwrap
from collections.abc import Iterator

PROMPT = re.compile(r"^\s*>>>(?: |$)", re.MULTILINE)
_PROMPTED = re.compile(r"\s*(>>>|\.\.\.)(?: |$)(.*)")
_FENCED = re.compile(r"^\s*```(?:python|py)?\s*\n(.*?)^\s*```", re.MULTILINE | re.DOTALL)
_BLOCK_START = re.compile(r"\s*(?:\.\. code(?:-block)?:: *py\w*|Examples?::)\s*")
_CONTINUES = re.compile(r"\s|(?:else|elif|except|finally)\b")
_MOST_LINES = 40  # of one statement


def statements_of(docstring: str) -> list[ast.stmt]:
    """Those after prompts or, with none, those in blocks of code. What is not Python is passed over."""
    lines = list(_prompted(docstring) if PROMPT.search(docstring) else _in_blocks(docstring))
    found: list[ast.stmt] = []
    start = 0
    while start < len(lines):
        ends = range(start + 1, min(len(lines), start + _MOST_LINES) + 1)
        whole = (end for end in ends if end == len(lines) or not _CONTINUES.match(lines[end]))
        end, parsed = next(((end, tree) for end in whole if (tree := _parsed(lines[start:end]))), (start + 1, None))
        found += parsed.body if parsed else []
        start = end
    return found


def _parsed(lines: list[str]) -> ast.Module | None:
    try:
        return ast.parse(textwrap.dedent("\n".join(lines)))
    except (SyntaxError, ValueError):
        return None


def _prompted(docstring: str) -> Iterator[str]:
    """A line with no prompt is output, unless a bracket is still open."""
    depth, is_code = 0, False
    for line in docstring.splitlines():
        match = _PROMPTED.fullmatch(line)
        is_code = bool(match and (match[1] == ">>>" or is_code)) or (depth > 0 and bool(line.strip()))
        if not is_code:
            depth = 0
        elif (code := match[2] if match else line).strip():
            depth += sum((each in "([{") - (each in ")]}") for each in re.sub(r"#.*|'.*?'|\".*?\"", "", code))
            yield code


def _in_blocks(docstring: str) -> Iterator[str]:
    blocks, lines = _FENCED.findall(docstring), docstring.splitlines()
    for start, line in enumerate(lines):
        if _BLOCK_START.fullmatch(line):
            ends = (n for n in range(start + 1, len(lines)) if lines[n].strip() and _indent(lines[n]) <= _indent(line))
            blocks.append("\n".join(lines[start + 1 : next(ends, None)]))
    yield from (line for block in blocks for line in textwrap.dedent(block).splitlines() if line.strip())


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
