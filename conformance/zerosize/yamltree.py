"""YAML as a tree of text with line numbers.

Scalars stay text, because only the reader of a value knows what it means: `0x15` is a shape, not 21, and
`none` may be a reduction's name. Nothing is constructed from a tag, so a file cannot run code.
"""

from collections.abc import Iterator
from typing import Any

import yaml

from zerosize.errors import Problem

__all__ = ["LOADER", "MAX_DEPTH", "Map", "Problem", "Seq", "Text", "as_list", "expect_map", "parse"]

MAX_DEPTH = 32
MAX_ALIAS_NODES = 20_000

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Text(str):
    line = 0


class Seq(list[Any]):
    line = 0


class Map(dict[str, Any]):
    line = 0


def parse(text: str, problems: list[Problem]) -> list[Any]:
    """Each document in `text`. Problems that leave the rest readable go to `problems`; others are raised."""
    try:
        return _Builder(yaml.parse(text, LOADER), problems).documents()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Problem(line, "not valid YAML: " + _cause(error, text.split("\n")[:line])) from None
    except yaml.reader.ReaderError as error:
        raise Problem(text.count("\n", 0, error.position) + 1, f"not valid YAML: {error.reason}") from None


def _cause(error: yaml.MarkedYAMLError, lines_so_far: list[str]) -> str:
    if lines_so_far[-1].lstrip(" ").startswith("\t"):
        return "indent with spaces, not tabs"
    if lines_so_far[-1].lstrip().startswith("```"):
        return "remove the Markdown fence (```)"
    if error.context == "while scanning an alias":
        return "quote text that starts with *"
    pasted = [number for number, line in enumerate(lines_so_far, 1) if "\u00a0" in line]
    hint = f" (line {pasted[0]} has a no-break space)" if pasted else ""
    return f"{error.problem} {error.context or ''}".strip() + hint


def expect_map(node: Any, what: str) -> Map:
    if not isinstance(node, Map):
        hint = " (put a space after the colon)" if isinstance(node, str) and ":" in node else ""
        raise Problem(node, f"{what} must be a mapping of names to values{hint}")
    return node


def as_list(node: Any) -> list[Any]:
    return node if isinstance(node, list) else [node]


class _Builder:
    def __init__(self, events: Iterator[Any], problems: list[Problem]) -> None:
        self.events = events
        self.problems = problems
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = 0
        self.aliased = 0

    def documents(self) -> list[Any]:
        roots = [self.node(next(self.events), 0) for e in self.events if isinstance(e, yaml.DocumentStartEvent)]
        return [root for root in roots if root != ""]

    def node(self, event: Any, depth: int) -> Any:
        line = event.start_mark.line + 1
        if depth > MAX_DEPTH:
            raise Problem(line, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line)
        if event.tag not in (None, "!"):
            raise Problem(line, f"YAML tags such as {event.tag} are not read; write the plain value")
        before = self.nodes
        self.nodes += 1
        node: Text | Seq | Map
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Seq(self.children(depth))
        else:
            node = self.mapping(list(self.children(depth)))
        node.line = line
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - before)
        return node

    def children(self, depth: int) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def mapping(self, children: list[Any]) -> Map:
        own, merged = Map(), Map()
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                raise Problem(key, "a key must be a name")
            if key == "<<":
                for source in reversed(as_list(value)):
                    merged.update(expect_map(source, "what << merges"))
            elif key in own:
                first = next(name for name in children[::2] if name == key)
                self.problems.append(Problem(key, f"{key}: duplicate key, first on line {first.line}"))
            else:
                own[key] = value
        return Map(merged | own)

    def alias(self, name: str, line: int) -> Any:
        if name not in self.anchors:
            raise Problem(line, f"*{name}: no anchor of that name ends above; quote text that starts with *")
        node, size = self.anchors[name]
        self.nodes += size
        self.aliased += size
        if self.aliased > MAX_ALIAS_NODES:
            raise Problem(line, f"aliases expand to more than the limit of {MAX_ALIAS_NODES:,} values")
        return node
