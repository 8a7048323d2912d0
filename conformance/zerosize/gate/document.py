"""A baseline as text, so that what people wrote in it outlives an update.

A round-trip YAML library will not do. ruamel.yaml ties a comment to the entry before it, so when an entry is dropped
or inserted, the comment above the next one is deleted or ends up above the wrong entry.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

import yaml

from zerosize.errors import UsageError
from zerosize.files import read_text
from zerosize.gate.baseline import FILE_BYTES, FORMAT, Baseline, Entry, parse_baseline
from zerosize.gate.coverage import Covered
from zerosize.tiers import WIDEST_TIER
from zerosize.verdicts import UNSUPPORTED, WORST_FIRST
from zerosize.yamltree import LOADER

_PLAIN = re.compile(r"[A-Za-z][ -~]*")
_NOT_PLAIN = re.compile(r": | #|[: ]$|^(?:y|n|yes|no|on|off|true|false|null)$", re.IGNORECASE)
_FIELDS = ("backend", "version", "covers")


@dataclass(frozen=True)
class Block:
    """An entry, the comments above and in it, and its text for as long as it is unchanged."""

    entry: Entry
    comments: tuple[str, ...] = ()
    text: str = ""

    def holding(self, entry: Entry) -> "Block":
        if entry == self.entry:
            return self
        if self.text and replace(entry, phases=(), errors=()) == self.entry:
            return self._with_pins(entry)
        return Block(entry, self.comments)

    def _with_pins(self, entry: Entry) -> "Block":
        """Adds lines below the entry's text. An entry that people wrote in braces has no room for them."""
        if not (first_key := re.search(r"^ *- +(?=[a-z]+:)", self.text, re.MULTILINE)):
            return self
        lines = self.text.splitlines(keepends=True)
        indent = " " * len(first_key[0])
        end = max(n for n, line in enumerate(lines, 1) if line.strip() and line.startswith((indent, first_key[0])))
        lines[end:end] = (f"{indent}{line}\n" for line in _pins(entry))
        return Block(entry, self.comments, "".join(lines))

    @property
    def order(self) -> tuple[object, ...]:
        entry = self.entry
        if entry.verdict == UNSUPPORTED:
            return True, entry.reason, entry.tier, entry.select
        return False, entry.select[0].partition("/")[0], WORST_FIRST.index(entry.verdict), entry.select


@dataclass
class Document:
    baseline: Baseline
    blocks: list[Block] = field(default_factory=list)
    comments: tuple[str, ...] = ()  # those above the entries
    head: str = ""
    source: str = ""

    def rewritten(
        self, blocks: Sequence[Block], backend: str, version: str, covers: str, covered: list[Covered]
    ) -> "Document":
        """With other entries and fields. Its `baseline` is what its `source` reads as."""
        wanted = Baseline(self.baseline.path, [block.entry for block in blocks], backend, version, covers, covered)
        if wanted == self.baseline and self.source:
            return self
        fields = "".join(f"{key}: {_scalar(getattr(wanted, key))}\n" for key in _FIELDS)
        if covered:
            fields += "covered:\n" + "".join(_list_item(_covered(item), "  ") for item in covered)
        head = "".join(f"{line}\n" for line in self.comments) + f"format: {FORMAT}\n{fields}entries:\n"
        same_head = all(getattr(wanted, key) == getattr(self.baseline, key) for key in (*_FIELDS, "covered"))
        indent = next((m[1] for block in blocks if (m := re.search(r"^( *)- ", block.text, re.MULTILINE))), "  ")
        source = (same_head and self.head) or head
        source += "".join(block.text or _rendered(block, indent) for block in blocks)
        try:
            baseline = parse_baseline(source, wanted.path)
        except UsageError:
            baseline = None
        if baseline != wanted:  # anchors, or a list in brackets, cannot be cut up by lines
            source = head + "".join(_rendered(block, "  ") for block in blocks)
        if len(source.encode()) > FILE_BYTES:
            raise UsageError(f"{wanted.path} would pass the limit of {FILE_BYTES:,} bytes; run whole cases")
        baseline = baseline if baseline and baseline == wanted else parse_baseline(source, wanted.path)
        return replace(self, baseline=baseline, blocks=list(blocks), head="", source=source)


def read_document(path: Path) -> Document:
    source = read_text(path, FILE_BYTES)
    baseline = parse_baseline(source, path)
    lines = [line + "\n" for line in source.removesuffix("\n").split("\n")]
    comments = _comments(source, lines)
    starts = [0]
    for entry in baseline.entries:
        start = max(min(entry.line, len(lines)) - 1, starts[-1])
        while start > starts[-1] and (lines[start - 1].strip() in ("", "-", comments.get(start - 1))):
            start -= 1
        starts.append(start)
    (above, head), *parts = (
        (tuple(comments[n] for n in range(start, end) if n in comments), "".join(lines[start:end]))
        for start, end in pairwise([*starts, len(lines)])
    )
    blocks = [Block(entry, *part) for entry, part in zip(baseline.entries, parts, strict=True)]
    return Document(baseline, blocks, above, head, source)


def _comments(source: str, lines: Sequence[str]) -> dict[int, str]:
    """By line, from 0: what follows a # that is in no scalar."""
    if "#" not in source:
        return {}
    free_from: dict[int, int] = defaultdict(int)
    for token in yaml.scan(source, LOADER):
        if isinstance(token, yaml.ScalarToken) and (start := token.start_mark) and (end := token.end_mark):
            first = start.line + (token.style in ("|", ">"))  # a comment may follow those signs
            free_from.update(dict.fromkeys(range(first, end.line), len(source)))
            free_from[end.line] = end.column
    found = {n: line.find("#", free_from[n]) for n, line in enumerate(lines)}
    return {n: lines[n][column:].strip() for n, column in found.items() if column >= 0}


def _scalar(text: str) -> str:
    if _PLAIN.fullmatch(text) and not _NOT_PLAIN.search(text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)


def _key(key: str, *values: str) -> Iterable[str]:
    """The lines for no value, one, or a list."""
    if len(values) > 1:
        yield f"{key}:"
        yield from (f"  - {_scalar(value)}" for value in values)
    elif any(values):
        yield f"{key}: {_scalar(values[0])}"


def _pins(entry: Entry) -> list[str]:
    return [*_key("phase", *entry.phases), *_key("error", *entry.errors)]


def _covered(item: Covered) -> Iterable[str]:
    yield from _key("cases", item.cases)
    yield from (f"tier: {item.tier}", f"suite: {item.suite}")
    if item.features:
        yield f"with: [{', '.join(map(_scalar, item.features))}]"
    yield from _key("select", *item.select)


def _list_item(lines: Iterable[str], indent: str) -> str:
    return "".join(f"{indent}{' ' if n else '-'} {line}\n" for n, line in enumerate(lines))


def _rendered(block: Block, indent: str) -> str:
    entry = block.entry
    lines = (
        *_key("select", *entry.select),
        *_key("except", *entry.excepted),
        *_key("tier", "" if entry.tier == WIDEST_TIER else entry.tier),
        *_key("verdict", entry.verdict),
        *_key("or", *entry.others),
        *_pins(entry),
        *_key("reason", entry.reason),
        *_key("link", entry.link),
    )
    return "".join(f"{indent}{comment}\n" for comment in block.comments) + _list_item(lines, indent)
